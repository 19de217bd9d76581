//! Partial credit for an order.
//!
//! Only a *choice* earns points: a step that has two or more entries in the frontier to choose from.
//! Any other step earns nothing, and counts against the order if it is wrong. `replay` works out which
//! steps of a wrong list are right, and `rows` checks what is written beside them.

mod replay;
pub mod rows;

use super::answer::Listed;
use super::conventions::search_taking;
use super::marking::Marker;
use crate::search::{ManualSearch, Place, Run};
use replay::{Replay, Verdict};
use rows::{RowChecker, RowMistake, RowPart};

/// What a wrong choice costs, in steps. It is more than the step earns, because a guess among a few
/// entries is often right.
const WRONG_CHOICE_COST: f64 = 2.0;
const LOST_TIE_COST: f64 = WRONG_CHOICE_COST / 2.0;
/// What a step costs if it is left out or has a wrong number, and what a place too many costs.
const STEP_COST: f64 = 1.0;
const COLUMN_COST: f64 = 0.5;

/// An order as a student gave it.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub places: &'a [Place],
    /// What is written beside each place. A goal that was rightly left out has no row.
    pub rows: &'a [Listed],
    /// Whether the cells make sense only in other coordinates, in which `places` has them.
    pub is_renumbered: bool,
}

/// The points of a list that takes just the places of `key`, with these mistakes in its rows.
pub fn for_right_places(key: &Run, mistakes: &[RowMistake]) -> f64 {
    if mistakes.is_empty() {
        return 1.0;
    }
    let mut costs = vec![0.0; key.steps() as usize];
    for mistake in mistakes {
        if let Some(cost) = costs.get_mut(mistake.step as usize - 1) {
            *cost = row_cost(mistake);
        }
    }
    Tally::of(key, &costs).points()
}

/// The points of a list that differs from `key`. They are always less than 1.
pub fn for_wrong_places(marker: Marker, key: &Run, order: Order) -> f64 {
    let start = key.start_index();
    let key_search = finished_search(marker, start, &key.order().collect::<Vec<_>>());
    let key_run = key_search.run();
    let replay = Replay::of(marker, start, order.places, key_run.steps() as usize);
    let mut tally = Tally::of(replay.run(), &step_costs(marker, &replay, order));
    tally.possible += STEP_COST * replay.extra_places as f64;
    if order.is_renumbered {
        tally.earned -= STEP_COST;
    }
    // A wrong choice that cuts the search short must not spare the student the rest of its choices.
    if replay
        .steps
        .iter()
        .any(|step| step.verdict == Verdict::WrongChoice)
    {
        tally.possible = tally.possible.max(count_choices(key_run) as f64);
    }
    // The replay may settle a tie between copies of one place otherwise than the key, and miss the mistake.
    if tally.earned >= tally.possible {
        tally.possible += STEP_COST;
    }
    tally.points()
}

/// The places of the search that begins with `right` and then goes by the rules.
pub fn whole_key(marker: Marker, start: usize, right: &[Place]) -> Vec<Place> {
    finished_search(marker, start, right)
        .run()
        .order()
        .collect()
}

fn finished_search(marker: Marker, start: usize, right: &[Place]) -> ManualSearch {
    let mut search = search_taking(marker, start, right);
    while let Some(next) = search.next_place() {
        search.take(next);
    }
    search
}

/// What each step of `replay` costs.
fn step_costs(marker: Marker, replay: &Replay, order: Order) -> Vec<f64> {
    let mut checker = RowChecker::new(marker);
    let mut costs = Vec::new();
    for (number, step) in (1..).zip(&replay.steps) {
        let place_cost = match step.verdict {
            Verdict::Right => 0.0,
            Verdict::LostTie => LOST_TIE_COST,
            Verdict::WrongChoice => WRONG_CHOICE_COST,
            Verdict::Omitted => STEP_COST,
        };
        let row = step.row.and_then(|row| order.rows.get(row));
        let mistake = row.and_then(|row| checker.check(replay.run(), number, row));
        costs.push(mistake.as_ref().map_or(0.0, row_cost).max(place_cost));
    }
    costs
}

fn row_cost(mistake: &RowMistake) -> f64 {
    match mistake.part {
        RowPart::WrongNumber | RowPart::MissingNumber => STEP_COST,
        RowPart::Column => COLUMN_COST,
    }
}

fn is_choice(run: &Run, step: u32) -> bool {
    run.frontier_len(step - 1) >= 2
}

fn count_choices(run: &Run) -> usize {
    (1..=run.steps())
        .filter(|&step| is_choice(run, step))
        .count()
}

/// The steps that an order has earned, and those that it is marked out of.
#[derive(Default)]
struct Tally {
    earned: f64,
    possible: f64,
}

impl Tally {
    /// Adds up the steps of `run`, which have these `costs`. If it has no choice, every step counts as one.
    fn of(run: &Run, costs: &[f64]) -> Self {
        let has_choices = count_choices(run) > 0;
        let mut tally = Self::default();
        for (step, &cost) in (1..).zip(costs) {
            if is_choice(run, step) {
                tally.earned += 1.0 - cost;
                tally.possible += 1.0;
            } else if has_choices {
                tally.possible += cost.min(STEP_COST);
            } else {
                tally.earned += 1.0 - cost.min(STEP_COST);
                tally.possible += 1.0;
            }
        }
        tally
    }

    fn points(&self) -> f64 {
        if self.earned > 0.0 {
            self.earned / self.possible
        } else {
            0.0
        }
    }
}
