//! A search trace for the Posthoc viewer, in its version 1.4.0.

use std::io::{self, Write};

use serde::Serialize;

use super::Tracer;
use super::jsonl::{PlaceJson, RoundJson};
use crate::present::export::json::Number;
use crate::search::{Entry, Outcome, Place, Repeat, Run, Side, SpaceKind, Step, Terminus};
use crate::support::text::printable_json;

/// A graph has none, and is seen in the viewer's tree.
const GRID_VIEW: &str = r#""views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"#;

pub struct Posthoc<'o> {
    out: &'o mut dyn Write,
    separator: &'static str,
}

impl<'o> Posthoc<'o> {
    pub fn new(space_kind: SpaceKind, out: &'o mut dyn Write) -> io::Result<Self> {
        let view = if space_kind == SpaceKind::Maze {
            GRID_VIEW
        } else {
            ""
        };
        write!(out, "{{\"version\": \"1.4.0\",\n{view}\"events\": [")?;
        Ok(Self {
            out,
            separator: "\n",
        })
    }

    fn write(&mut self, event: &Event) -> io::Result<()> {
        // The viewer runs what follows `${{` as code.
        let event = printable_json(event).replace("${", "$ {");
        write!(
            self.out,
            "{}{event}",
            std::mem::replace(&mut self.separator, ",\n")
        )
    }
}

/// Ids are text, as the id 0 cuts the drawn path short, and each start's search has its own.
fn id(run: &Run, at: Place) -> String {
    format!("{}:{}", run.start_index() + 1, run.space().name(at))
}

#[derive(Serialize)]
struct Event<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    id: String,
    #[serde(rename = "pId")]
    parent_id: Option<String>,
    #[serde(flatten)]
    place: PlaceJson<'a>,
    #[serde(flatten)]
    measures: Measures,
    #[serde(flatten)]
    detail: Option<Detail<'a>>,
}

#[derive(Default, Serialize)]
struct Measures {
    #[serde(skip_serializing_if = "Option::is_none")]
    g: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<Number>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail<'a> {
    Point {
        label: &'a str,
    },
    Copy {
        discarded: bool,
    },
    Step {
        step: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        why: Option<String>,
        #[serde(flatten)]
        round: Option<RoundJson>,
    },
}

fn event<'a>(run: &'a Run, kind: &'static str, at: Place, parent: Option<Place>) -> Event<'a> {
    let (parent_id, place) = (parent.map(|parent| id(run, parent)), PlaceJson::of(run, at));
    Event {
        kind,
        id: id(run, at),
        parent_id,
        place,
        measures: Measures::default(),
        detail: None,
    }
}

fn point_event<'a>(run: &'a Run, kind: &'static str, point: Terminus<'a>) -> Event<'a> {
    Event {
        detail: Some(Detail::Point {
            label: point.label(),
        }),
        ..event(run, kind, point.place(), None)
    }
}

/// Where one cell may be reached by several ways, each entry has an id of its own, so that its parents are its way.
fn name_entries(run: &Run, event: &mut Event, entry: &Entry, parent: Option<&Entry>) {
    if run.rules().repeat().keeps_copies() || run.rules().repeat() == Repeat::Reopen {
        let own_id = |entry: &Entry| format!("{}@{}", id(run, entry.place), entry.since);
        let earlier = || Some(own_id(&run.step(entry.parent.map(|_| entry.since)?)?.taken));
        (event.id, event.parent_id) = (own_id(entry), parent.map(own_id).or_else(earlier));
    }
}

/// The `parent` is looked up if it is not at hand.
fn entry_event<'a>(
    run: &'a Run,
    kind: &'static str,
    entry: &Entry,
    parent: Option<&Entry>,
) -> Event<'a> {
    let mut event = event(run, kind, entry.place, entry.parent);
    name_entries(run, &mut event, entry, parent);
    Event {
        measures: Measures {
            g: Some(Number(entry.g)),
            h: entry.h.map(Number),
            f: entry.f.map(Number),
        },
        ..event
    }
}

impl Tracer for Posthoc<'_> {
    fn begin(&mut self, run: &Run) -> io::Result<()> {
        self.write(&point_event(run, "source", run.start()))?;
        run.problem()
            .ends()
            .into_iter()
            .try_for_each(|end| self.write(&point_event(run, "destination", end)))
    }

    fn step(&mut self, run: &Run, step: &Step, why: Option<String>) -> io::Result<()> {
        for copy in &step.discarded {
            let detail = Some(Detail::Copy { discarded: true });
            self.write(&Event {
                detail,
                ..entry_event(run, "closing", copy, None)
            })?;
        }
        let detail = Some(Detail::Step {
            step: step.number,
            why,
            round: RoundJson::of(run, step.number),
        });
        self.write(&Event {
            detail,
            ..entry_event(run, "expanding", &step.taken, None)
        })?;
        step.added().try_for_each(|entry| {
            self.write(&entry_event(run, "generating", entry, Some(&step.taken)))
        })?;
        step.updated().try_for_each(|entry| {
            self.write(&entry_event(run, "updating", entry, Some(&step.taken)))
        })?;
        self.write(&entry_event(run, "closing", &step.taken, None))
    }

    fn end(&mut self, run: &Run) -> io::Result<()> {
        let Some(Outcome::Found { end, way, cost }) = run.outcome() else {
            return Ok(());
        };
        let mut parent = run.entry(*end, u32::MAX).and_then(|entry| entry.parent);
        // The viewer draws the path by parents, and those of a search from the end point the other way.
        let mut previous = None;
        for at in way.places(run.start().place()) {
            if run
                .entry(at, u32::MAX)
                .is_some_and(|entry| entry.side == Side::End)
            {
                self.write(&event(run, "updating", at, previous))?;
                parent = previous;
            }
            previous = Some(at);
        }
        let mut event = event(run, "end", *end, parent);
        if let Some(last) = run.step(run.steps()) {
            let added = last.fates().filter_map(|fate| fate.changed()).next_back();
            name_entries(run, &mut event, added.unwrap_or(&last.taken), None);
        }
        event.measures.g = Some(Number(*cost));
        self.write(&event)
    }

    fn finish(&mut self) -> io::Result<()> {
        writeln!(self.out, "\n]}}")
    }
}
