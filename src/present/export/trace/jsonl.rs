//! A trace as JSON Lines, with one object for each step.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;

use super::json_fields::{ActionJson, PlaceJson, RoundJson};
use super::writer::TraceWriter;
use crate::present::export::json::{CellJson, CostJson};
use crate::search::{Entry, Place, Repeat, Run, Step};
use crate::support::text::printable_json;

/// Writes the steps of all the searches, each with the label of its start.
pub struct JsonlTrace<'o> {
    out: &'o mut dyn Write,
}

impl<'o> JsonlTrace<'o> {
    pub fn new(out: &'o mut dyn Write) -> Self {
        Self { out }
    }
}

impl TraceWriter for JsonlTrace<'_> {
    fn write_step(&mut self, run: &Run, step: &Step<Place>, why: Option<String>) -> io::Result<()> {
        let object = StepJson::of(run, step, why);
        writeln!(self.out, "{}", printable_json(&object))
    }
}

/// One line of the trace.
#[derive(Serialize)]
struct StepJson<'a> {
    /// The label of the search's start.
    label: &'a str,
    step: u32,
    #[serde(flatten)]
    taken: EntryJson<'a>,
    h: Option<CostJson>,
    f: Option<CostJson>,
    parent: Option<ParentJson<'a>>,
    side: &'static str,
    added: Vec<EntryJson<'a>>,
    updated: Vec<EntryJson<'a>>,
    /// The length of the frontier after the step.
    waiting: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(flatten)]
    round: Option<RoundJson>,
    /// Present if the search has rounds or a beam.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<Vec<EntryJson<'a>>>,
    /// Present if the search throws copies away when they come up.
    #[serde(skip_serializing_if = "Option::is_none")]
    discarded: Option<Vec<EntryJson<'a>>>,
}

impl<'a> StepJson<'a> {
    fn of(run: &'a Run, step: &Step<Place>, why: Option<String>) -> Self {
        let taken = &step.taken;
        let entry_json = |entry: &Entry<Place>| EntryJson {
            place: PlaceJson::of(run, entry.at),
            action: ActionJson::of(run, entry),
            g: CostJson(entry.g),
        };
        let round = RoundJson::of(run, step.number);
        let cuts_off = run.rules().method().cuts_off();
        let discards_copies = run.rules().repeat() == Repeat::Copy;
        Self {
            label: run.start().label(),
            step: step.number,
            taken: entry_json(taken),
            h: taken.h.map(CostJson),
            f: taken.f.map(CostJson),
            parent: taken.parent.map(|parent| ParentJson::of(run, parent)),
            side: taken.side.name(),
            added: step.added().map(entry_json).collect(),
            updated: step.updated().map(entry_json).collect(),
            waiting: run.frontier_len(step.number),
            why,
            round,
            cut_off: cuts_off.then(|| step.cut_off().map(entry_json).collect()),
            discarded: discards_copies.then(|| step.discarded.iter().map(entry_json).collect()),
        }
    }
}

/// An entry of the frontier.
#[derive(Serialize)]
struct EntryJson<'a> {
    #[serde(flatten)]
    place: PlaceJson<'a>,
    #[serde(flatten)]
    action: Option<ActionJson<'a>>,
    g: CostJson,
}

/// A parent, as an object with `x` and `y` or as a bare name.
#[derive(Serialize)]
#[serde(untagged)]
enum ParentJson<'a> {
    Cell(CellJson),
    Name(Cow<'a, str>),
}

impl<'a> ParentJson<'a> {
    fn of(run: &'a Run, parent: Place) -> Self {
        match PlaceJson::of(run, parent) {
            PlaceJson::Cell(cell) => Self::Cell(cell),
            PlaceJson::Named { node } => Self::Name(node),
            PlaceJson::State { state, .. } => Self::Name(state.into()),
        }
    }
}
