//! Seeded random numbers that are the same on every platform and in every release.
//!
//! A seed on a homework sheet must give the same maze for ever. The ChaCha8 generator's 32-bit
//! output is fixed by its specification, but a library may change how it makes ranges and shuffles
//! from that output. So this file makes its own.

use std::hash::{BuildHasher, RandomState};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seed that the program chooses is below this bound, so it is short enough to read out to a
/// class.
const SHORT_SEED_BOUND: u32 = 1_000_000;

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    // The standard library gives each `RandomState` random keys, so any hash that it makes is
    // random. That saves a dependency on the system's source of randomness.
    RandomState::new().hash_one(()) % u64::from(SHORT_SEED_BOUND)
}

/// A seeded generator of random numbers.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's independent sequences. Two uses of one seed take a stream each, so that
    /// neither depends on how many numbers the other has drawn.
    pub fn stream(seed: u64, stream: u8) -> Self {
        // The key is the seed's eight bytes, then the stream's one, then zeros.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = stream;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to but not including `bound`, without bias (Lemire's method).
    /// A `bound` of 0 gives 0, and still uses up one draw.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            // The product is a fixed-point number below `bound`, with 32 bits after the point.
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let whole_part = (product >> 32) as u32;
            let fraction = product as u32;
            // The threshold is below `bound`, so the first comparison nearly always saves its
            // division. That comparison also keeps a bound of 0 from being divided by.
            if fraction >= bound || fraction >= rejection_threshold(bound) {
                return whole_part;
            }
        }
    }

    /// A short seed for another generator.
    pub fn next_seed(&mut self) -> u64 {
        self.below(SHORT_SEED_BOUND).into()
    }

    /// A number between `a` and `b`, both included. They may come in either order.
    pub fn between(&mut self, a: u32, b: u32) -> u32 {
        a.min(b) + self.below(a.abs_diff(b) + 1)
    }

    /// One of `items`, or `None` if there are none. The iterator is run twice.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count() as u32;
        items.nth(self.below(count) as usize)
    }

    /// Puts `items` in a random order (the Fisher-Yates shuffle).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let chosen = self.below(last as u32 + 1) as usize;
            items.swap(last, chosen);
        }
    }
}

/// 2^32 mod `bound`: how many of the 2^32 possible draws must be rejected, so that the rest divide
/// evenly among `bound` results.
fn rejection_threshold(bound: u32) -> u32 {
    bound.wrapping_neg() % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_published_chacha8_keystream() {
        let mut random = Random::new(0);
        let bytes = [random.0.next_u32(), random.0.next_u32()].map(u32::to_le_bytes);
        assert_eq!(bytes, [[0x3e, 0x00, 0xef, 0x2f], [0x89, 0x5f, 0x40, 0xd6]]);
    }

    #[test]
    fn ranges_and_shuffles_are_pinned() {
        let mut random = Random::new(42);
        let draws = [
            random.below(10),
            random.below(3_000_000_000),
            random.between(9, 5),
        ];
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        random.shuffle(&mut items);
        assert_eq!(
            (draws, items, Random::stream(42, 1).below(1000)),
            ([0, 1_044_763_405, 5], [0, 4, 3, 1, 5, 6, 7, 2], 613)
        );
    }

    #[test]
    fn a_bound_that_does_not_divide_the_word_is_not_biased() {
        // With no rejection, half of the draws would be multiples of 3.
        let mut random = Random::new(1);
        let multiples = (0..3000)
            .filter(|_| random.below(3 << 30).is_multiple_of(3))
            .count();
        assert!((900..1100).contains(&multiples), "{multiples}");
    }
}
