//! A JSON object a step.

use std::io::{self, Write};

use serde::Serialize;

use super::Tracer;
use crate::present::export::json::{Cell, Number};
use crate::search::{Entry, Place, Repeat, Run, Step};
use crate::support::text::printable_json;

pub struct Jsonl<'o>(pub &'o mut dyn Write);

#[derive(Serialize)]
struct StepJson<'a> {
    label: &'a str,
    step: u32,
    #[serde(flatten)]
    taken: EntryJson<'a>,
    h: Option<Number>,
    f: Option<Number>,
    parent: Option<ParentJson<'a>>,
    side: &'static str,
    added: Vec<EntryJson<'a>>,
    updated: Vec<EntryJson<'a>>,
    waiting: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(flatten)]
    round: Option<RoundJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<Vec<EntryJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    discarded: Option<Vec<EntryJson<'a>>>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    #[serde(flatten)]
    place: PlaceJson<'a>,
    g: Number,
}

/// The fields that say where a place is.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum PlaceJson<'a> {
    Cell(Cell),
    Node { node: &'a str },
}

impl<'a> PlaceJson<'a> {
    pub fn of(run: &'a Run, place: Place) -> Self {
        match run.problem().graph() {
            None => Self::Cell(place.cell().into()),
            Some(graph) => Self::Node {
                node: graph.name(place.node()),
            },
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum ParentJson<'a> {
    Cell(Cell),
    Name(&'a str),
}

#[derive(Serialize)]
pub(super) struct RoundJson {
    round: u32,
    limit: Number,
}

impl RoundJson {
    pub fn of(run: &Run, step: u32) -> Option<Self> {
        run.round(step).map(|round| Self {
            round: round.number,
            limit: Number(round.limit),
        })
    }
}

impl Tracer for Jsonl<'_> {
    fn step(&mut self, run: &Run, step: &Step, why: Option<String>) -> io::Result<()> {
        let (taken, round) = (&step.taken, RoundJson::of(run, step.number));
        let entry = |entry: &Entry| EntryJson {
            place: PlaceJson::of(run, entry.place),
            g: Number(entry.g),
        };
        let parent = |parent| match PlaceJson::of(run, parent) {
            PlaceJson::Cell(cell) => ParentJson::Cell(cell),
            PlaceJson::Node { node } => ParentJson::Name(node),
        };
        let object = StepJson {
            label: run.start().label(),
            step: step.number,
            taken: entry(taken),
            h: taken.h.map(Number),
            f: taken.f.map(Number),
            parent: taken.parent.map(parent),
            side: taken.side.name(),
            added: step.added().map(entry).collect(),
            updated: step.updated().map(entry).collect(),
            waiting: run.frontier_len(step.number),
            why,
            cut_off: round.is_some().then(|| step.cut_off().map(entry).collect()),
            round,
            discarded: (run.rules().repeat() == Repeat::Copy)
                .then(|| step.discarded.iter().map(entry).collect()),
        };
        writeln!(self.0, "{}", printable_json(&object))
    }
}
