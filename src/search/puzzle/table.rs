//! Gives each packed state a number: a hash table with linear probing over one array of words.
//!
//! A general map would need a type for each length of state, or an allocation for each state.

/// The slot that holds no state.
const EMPTY: u32 = u32::MAX;
/// The table keeps at least this many slots for each state, so that probes stay short.
const MIN_SLOTS_PER_STATE: usize = 2;
/// The slots grow by this factor, which is large because each growth hashes every state again.
const GROWTH: usize = 4;

/// The number of a state, and whether the table has only just met it.
#[derive(Clone, Copy, Debug)]
pub struct Numbered {
    pub number: u32,
    pub is_new: bool,
}

/// States of one width, numbered from 0 in the order in which they were met.
#[derive(Debug)]
pub struct StateTable {
    width: usize,
    len: usize,
    words: Vec<u64>,
    /// Each is a state's number or [`EMPTY`]. Their count is a power of two.
    slots: Vec<u32>,
}

impl StateTable {
    /// An empty table for states of `width` words.
    pub fn new(width: usize) -> Self {
        Self::with_capacity(width, 128)
    }

    /// As [`Self::new`], with room for this many states before it has to grow.
    pub fn with_capacity(width: usize, states: usize) -> Self {
        Self {
            width,
            len: 0,
            words: Vec::with_capacity(width * states),
            slots: vec![EMPTY; (states * MIN_SLOTS_PER_STATE).next_power_of_two()],
        }
    }

    #[inline]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// How many words a state has.
    pub const fn width(&self) -> usize {
        self.width
    }

    /// How much memory the table uses.
    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + size_of_val(&self.slots[..])
    }

    /// The state with this number, if there is one.
    #[inline]
    pub fn get(&self, number: u32) -> Option<&[u64]> {
        let first = number as usize * self.width;
        self.words.get(first..first + self.width)
    }

    /// The state with a number that the table has given. A caller may know `width` at compile time.
    #[inline(always)]
    pub fn at(&self, number: u32, width: usize) -> &[u64] {
        &self.words[number as usize * width..][..width]
    }

    /// The number of `state`, which gets the next one if it is new.
    #[inline(always)]
    pub fn number(&mut self, state: &[u64]) -> Numbered {
        let mut slot = self.first_slot(state);
        while self.slots[slot] != EMPTY {
            let number = self.slots[slot];
            if is_same_state(self.at(number, state.len()), state) {
                return Numbered {
                    number,
                    is_new: false,
                };
            }
            slot = self.next_slot(slot);
        }
        let number = self.len as u32;
        self.slots[slot] = number;
        for &word in state {
            self.words.push(word);
        }
        self.len += 1;
        if self.len * MIN_SLOTS_PER_STATE > self.slots.len() {
            self.grow();
        }
        Numbered {
            number,
            is_new: true,
        }
    }

    #[inline(always)]
    fn first_slot(&self, state: &[u64]) -> usize {
        hash(state) & (self.slots.len() - 1)
    }

    #[inline(always)]
    fn next_slot(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }

    #[cold]
    fn grow(&mut self) {
        let count = self.slots.len() * GROWTH;
        self.slots.clear();
        self.slots.resize(count, EMPTY);
        for (number, state) in (0..).zip(self.words.chunks_exact(self.width)) {
            let mut slot = self.first_slot(state);
            while self.slots[slot] != EMPTY {
                slot = self.next_slot(slot);
            }
            self.slots[slot] = number;
        }
    }
}

/// The same as `==`, which calls `memcmp` and is slow for a word or two.
#[inline(always)]
pub fn is_same_state(first: &[u64], second: &[u64]) -> bool {
    first.iter().zip(second).all(|(a, b)| a == b)
}

/// A folded multiplication for each word, after which every bit depends on every bit of the state.
#[inline(always)]
pub fn hash(state: &[u64]) -> usize {
    const GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C15;
    let mut hash = 0;
    for &word in state {
        let product = u128::from(hash ^ word) * GOLDEN_RATIO;
        hash = (product >> 64) as u64 ^ product as u64;
    }
    (hash ^ hash >> 32) as usize
}
