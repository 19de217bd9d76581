//! Which steps of a wrong list are right, so that one slip does not cost every later step.

use super::marking::{Marker, Strictness};
use crate::search::{Entry, ManualSearch, Place};

/// What a place out of turn may mean.
#[derive(Clone, Copy)]
enum Slip {
    /// The student took it, and went on from there.
    Chosen,
    /// The places due before it were left out.
    PassedOver,
    /// It was written in place of the one that was due.
    Miswritten,
    /// It is one too many.
    Extra,
}

/// A search as a student is thought to have made it.
struct Attempt<'p> {
    marker: Marker<'p>,
    follower: ManualSearch,
}

impl<'p> Attempt<'p> {
    fn new(marker: Marker<'p>, start: usize) -> Self {
        Self {
            marker,
            follower: ManualSearch::new(marker.problem, start, marker.rules),
        }
    }

    /// Takes `place` if that is right now.
    fn take_in_turn(&mut self, place: Place) -> Option<Entry<Place>> {
        let is_right = match self.marker.strictness {
            Strictness::Exact => self.follower.next_place() == Some(place),
            Strictness::AnyTies => self.follower.allows(place),
        };
        is_right.then(|| self.follower.take(place))?
    }

    fn take_due(&mut self) -> Option<Entry<Place>> {
        self.follower
            .next_place()
            .and_then(|due| self.follower.take(due))
    }

    /// Goes past `place`, which is out of turn. It gives its entry if it is a right step after all.
    fn get_past(&mut self, place: Place, slip: Slip, most_passed: usize) -> Option<Entry<Place>> {
        match slip {
            Slip::Chosen => _ = self.follower.take(place),
            Slip::PassedOver => {
                return (0..most_passed)
                    .map_while(|_| self.take_due().map(|_| self.take_in_turn(place)))
                    .flatten()
                    .next();
            }
            Slip::Miswritten => _ = self.take_due(),
            Slip::Extra => {}
        }
        None
    }

    /// How many of `list` are right before it goes wrong a few times.
    fn right_for(&mut self, list: &[Place]) -> usize {
        const MOST_SLIPS: usize = 3;
        let (mut right, mut slips) = (0, 0);
        for &place in list {
            match self.take_in_turn(place) {
                Some(_) => right += 1,
                None if slips == MOST_SLIPS => break,
                None => slips += 1,
            }
        }
        right
    }
}

/// For each place of `list` that is a right step, its entry. Each slip is read in the way that makes the most of what follows.
pub fn right_steps(
    marker: Marker,
    start: usize,
    list: &[Place],
    key_length: usize,
) -> Vec<Option<Entry<Place>>> {
    let mut attempt = Attempt::new(marker, start);
    // Trying a reading replays the search. Once that has cost too much, each slip is a wrong choice.
    let mut budget = 50_000 + 30 * key_length;
    let step = |(index, &place): (usize, &Place)| {
        attempt.take_in_turn(place).or_else(|| {
            let run = attempt.follower.run();
            let price = 4 * (key_length + run.steps() as usize) + run.space().size() / 64;
            budget = budget.saturating_sub(price);
            let worth = |&slip: &Slip| {
                let mut trial = Attempt::new(marker, start);
                run.order().for_each(|taken| _ = trial.follower.take(taken));
                usize::from(trial.get_past(place, slip, key_length).is_some())
                    + trial.right_for(&list[index + 1..])
            };
            // Of equals the last wins, so the reading that moves the search least is last.
            let slips = [
                Slip::PassedOver,
                Slip::Miswritten,
                Slip::Extra,
                Slip::Chosen,
            ]
            .into_iter();
            let slip = slips
                .filter(|_| budget > 0)
                .max_by_key(worth)
                .unwrap_or(Slip::Chosen);
            attempt.get_past(place, slip, key_length)
        })
    };
    list.iter().enumerate().map(step).collect()
}

/// The places of the search that begins with `right` and then goes by the rules.
pub fn whole_key(marker: Marker, start: usize, right: &[Place]) -> Vec<Place> {
    let mut attempt = Attempt::new(marker, start);
    right
        .iter()
        .for_each(|&place| _ = attempt.follower.take(place));
    while attempt.take_due().is_some() {}
    attempt.follower.run().order().collect()
}
