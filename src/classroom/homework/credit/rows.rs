//! Checking what a row of a table has beside its place: g, h and f, and the Added and Frontier columns.
//!
//! A row is checked against the run that the student's own steps make. A cell's items may come in any
//! order, except that a worksheet asks for its frontier with the next entry first.

use std::collections::{BTreeMap, BTreeSet};

use crate::classroom::homework::answer::{Figure, Listed};
use crate::classroom::homework::marking::{Fault, Marker, Strictness};
use crate::present::explain::{Phrase, mention, phrase};
use crate::search::{Entry, Measure, Place, Run, Step};
use crate::support::text::with_commas;

/// An answer key lists no more of a frontier than this, so a longer one may be given in part.
const MAX_WHOLE_FRONTIER: usize = 30;

/// The part of a row that is wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowPart {
    WrongNumber,
    MissingNumber,
    /// The Added or the Frontier column.
    Column,
}

/// The first mistake in a row whose place is right.
pub struct RowMistake {
    pub step: u32,
    pub part: RowPart,
    pub message: Phrase,
}

impl RowMistake {
    pub fn fault(&self) -> Fault {
        match self.part {
            RowPart::WrongNumber | RowPart::Column => Fault::Numbers,
            RowPart::MissingNumber => Fault::Missing,
        }
    }

    /// The mistake in words that follow "The order", where they say more than the fault.
    pub fn habit(&self) -> Option<String> {
        match self.part {
            RowPart::WrongNumber => None,
            RowPart::MissingNumber => Some("lacks numbers that are asked for".into()),
            RowPart::Column => Some("has a mistake under Added or Frontier".into()),
        }
    }
}

/// The mistakes in `rows`, which are the first steps of `run`.
pub fn row_mistakes(marker: Marker, run: &Run, rows: &[Listed]) -> Vec<RowMistake> {
    let mut checker = RowChecker::new(marker);
    (1..)
        .zip(rows)
        .filter_map(|(step, row)| checker.check(run, step, row))
        .collect()
}

/// Checks the rows of one table, in order.
pub struct RowChecker<'p> {
    marker: Marker<'p>,
    /// The places that the last Frontier cell had wrong. A mistake that is carried down the column
    /// counts once.
    wrong_in_frontier: BTreeSet<Place>,
}

impl<'p> RowChecker<'p> {
    pub fn new(marker: Marker<'p>) -> Self {
        Self {
            marker,
            wrong_in_frontier: BTreeSet::new(),
        }
    }

    /// The first mistake in `row`, which is the step of `run` with this `number`.
    pub fn check(&mut self, run: &Run, number: u32, row: &Listed) -> Option<RowMistake> {
        let is_bare = row.figures.is_empty() && row.added.is_none() && row.frontier.is_none();
        if is_bare && !self.marker.ask.numbers {
            return None;
        }
        let step = run.step(number)?;
        let column_mistake = self.column_mistake(run, &step, row);
        let place = || mention(run, row.place);
        let (part, problem) = if let Some(wrong) = wrong_number(&step.taken, row) {
            (RowPart::WrongNumber, phrase![place(), " has ", wrong])
        } else if let Some(measure) = self.missing_number(&step.taken, row) {
            let missing = format!(" has no {} beside it, which is asked for", measure.name());
            (RowPart::MissingNumber, phrase![place(), missing])
        } else {
            (RowPart::Column, column_mistake?)
        };
        Some(RowMistake {
            step: number,
            part,
            message: phrase!["At step ", with_commas(number), ", ", problem, "."],
        })
    }

    fn missing_number(&self, entry: &Entry<Place>, row: &Listed) -> Option<Measure> {
        if !self.marker.ask.numbers {
            return None;
        }
        let is_stated = |asked| stated_numbers(entry, row).any(|(measure, _)| measure == asked);
        let asked = self.marker.rules.method().measures();
        asked.iter().copied().find(|&measure| !is_stated(measure))
    }

    fn column_mistake(&mut self, run: &Run, step: &Step<Place>, row: &Listed) -> Option<Phrase> {
        let in_added = row
            .added
            .as_deref()
            .and_then(|items| self.added_mistake(run, step, items));
        let in_frontier = row
            .frontier
            .as_deref()
            .and_then(|items| self.frontier_mistake(run, step, items));
        in_added.or(in_frontier)
    }

    /// Places that the step updated or cut off may be left out, as a trace has other columns for them.
    fn added_mistake(&self, run: &Run, step: &Step<Place>, items: &[Listed]) -> Option<Phrase> {
        let mut expected = ExpectedCell::default();
        for entry in step.added() {
            expected.allow(*entry);
            if !self.may_be_left_out(run, step, entry) {
                expected.required.insert(entry.at);
            }
        }
        for entry in step.updated().chain(step.cut_off()) {
            expected.allow(*entry);
        }
        let mistakes = expected.mistakes(run, step, items, "Added");
        mistakes.into_iter().next().map(|(_, message)| message)
    }

    fn frontier_mistake(
        &mut self,
        run: &Run,
        step: &Step<Place>,
        items: &[Listed],
    ) -> Option<Phrase> {
        let is_over = run.outcome_at(step.number).is_some();
        if is_over && items.is_empty() {
            return None;
        }
        let expected = self.expected_frontier(run, step, items);
        let mistakes = expected.mistakes(run, step, items, "Frontier");
        let wrong_now = mistakes.iter().map(|&(place, _)| place).collect();
        let wrong_before = std::mem::replace(&mut self.wrong_in_frontier, wrong_now);
        if mistakes.is_empty() && !is_over {
            return self.misplaced_first(run, step.number, items, &expected);
        }
        let mut new_mistakes = mistakes
            .into_iter()
            .filter(|(place, _)| !wrong_before.contains(place));
        new_mistakes.next().map(|(_, message)| message)
    }

    fn expected_frontier(&self, run: &Run, step: &Step<Place>, items: &[Listed]) -> ExpectedCell {
        let mut expected = ExpectedCell::default();
        if run.frontier_len(step.number) > MAX_WHOLE_FRONTIER {
            expected.unchecked = items
                .iter()
                .map(|item| item.place)
                .filter(|&at| run.is_waiting(at, step.number) || run.is_stale(at, step.number))
                .collect();
            return expected;
        }
        for entry in run.frontier(step.number, MAX_WHOLE_FRONTIER) {
            expected.allow(entry);
            if !self.may_be_left_out(run, step, &entry) {
                expected.required.insert(entry.at);
            }
        }
        expected
    }

    /// Whether a student may fairly omit `entry`: a copy that will be thrown away, the root of the
    /// next round, or a neighbour that another order would have put after the goal.
    fn may_be_left_out(&self, run: &Run, step: &Step<Place>, entry: &Entry<Place>) -> bool {
        let is_new = entry.since == step.number;
        let could_follow_goal =
            self.marker.strictness == Strictness::AnyTies && ends_while_adding(run, step);
        run.is_stale(entry.at, step.number)
            || is_new && (entry.parent.is_none() || could_follow_goal)
    }

    /// Says so if a worksheet's frontier does not begin with an entry that could be next.
    ///
    /// A student's own table cannot be told from a worksheet's, so a frontier that is kept in order
    /// of adding or of names is right too.
    fn misplaced_first(
        &self,
        run: &Run,
        step: u32,
        items: &[Listed],
        expected: &ExpectedCell,
    ) -> Option<Phrase> {
        let marker = self.marker;
        let may_be_worksheet =
            marker.is_algorithm_named && marker.ask.order && !marker.rules.space_kind.has_cells();
        if !may_be_worksheet {
            return None;
        }
        let next = run.next_entry(step)?;
        let first = items.iter().find(|item| !run.is_stale(item.place, step))?;
        let first_entries = expected.allowed.get(&first.place)?;
        let could_be_next = first_entries
            .iter()
            .any(|entry| entry.ties_with(&next, marker.rules));
        let last_added = |item: &Listed| run.entry(item.place, step).map(|entry| entry.since);
        let first_added =
            |item: &Listed| run.entries_of(item.place, 1).pop().map(|entry| entry.since);
        let has_other_order = marker.rules.repeat().keeps_copies()
            || items.is_sorted_by_key(|item| item.place)
            || items.is_sorted_by_key(last_added)
            || items.is_sorted_by_key(first_added);
        if could_be_next || has_other_order {
            return None;
        }
        Some(phrase![
            "Frontier should begin with ",
            mention(run, next.at),
            ", which is next"
        ])
    }
}

/// What a cell under Added or Frontier must and may hold.
#[derive(Default)]
struct ExpectedCell {
    allowed: BTreeMap<Place, Vec<Entry<Place>>>,
    required: BTreeSet<Place>,
    /// Places that are allowed with any numbers.
    unchecked: BTreeSet<Place>,
}

impl ExpectedCell {
    fn allow(&mut self, entry: Entry<Place>) {
        self.allowed.entry(entry.at).or_default().push(entry);
    }

    /// Each place that is wrong in a cell of this `column`, with what is wrong.
    fn mistakes(
        &self,
        run: &Run,
        step: &Step<Place>,
        items: &[Listed],
        column: &'static str,
    ) -> Vec<(Place, Phrase)> {
        // Many students add all the neighbours before they look for the goal among them.
        let may_add_more = ends_while_adding(run, step);
        let mut mistakes = Vec::new();
        for item in items {
            let name = || mention(run, item.place);
            let is_neighbour = || run.space().cost(step.taken.at, item.place).is_some();
            if self.unchecked.contains(&item.place) || may_add_more && is_neighbour() {
                continue;
            }
            let Some(entries) = self.allowed.get(&item.place) else {
                mistakes.push((item.place, phrase![column, " should not have ", name()]));
                continue;
            };
            let wrong_for_each: Option<Vec<String>> = entries
                .iter()
                .map(|entry| wrong_number(entry, item))
                .collect();
            if let Some(wrong) = wrong_for_each.and_then(|mut wrong| wrong.pop()) {
                let message = phrase![name(), " under ", column, " has ", wrong];
                mistakes.push((item.place, message));
            }
        }
        let listed: BTreeSet<Place> = items.iter().map(|item| item.place).collect();
        for &place in self.required.difference(&listed) {
            mistakes.push((place, phrase![column, " lacks ", mention(run, place)]));
        }
        mistakes
    }
}

/// Whether `step` found its path among the neighbours, and so did not look at them all.
fn ends_while_adding(run: &Run, step: &Step<Place>) -> bool {
    run.outcome_at(step.number).is_some() && run.way().is_some() && !step.neighbours.is_empty()
}

/// The numbers beside a place. One with no name may be the g or the number that ranks the entry.
fn stated_numbers(entry: &Entry<Place>, item: &Listed) -> impl Iterator<Item = (Measure, Figure)> {
    item.figures.iter().map(move |&(measure, number)| {
        let is_only_g = number.is(entry.g) && !number.is(entry.key());
        let implied = if is_only_g {
            Measure::G
        } else {
            entry.key_measure()
        };
        (measure.unwrap_or(implied), number)
    })
}

/// The first wrong number beside a place, as in `g = 3, not 4`.
fn wrong_number(entry: &Entry<Place>, item: &Listed) -> Option<String> {
    stated_numbers(entry, item).find_map(|(measure, number)| {
        let value = entry.value(measure).filter(|&value| !number.is(value))?;
        Some(format!("{} = {value}, not {number}", measure.name()))
    })
}
