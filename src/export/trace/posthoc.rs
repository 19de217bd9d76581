//! A search trace for the Posthoc viewer, in its version 1.4.0.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Tracer;
use crate::maze::{Point, Position};
use crate::search::{Node, Outcome, Recording, Side, Step};
use crate::text::printable_json;

const OPENING: &str = r#"{"version": "1.4.0",
"views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"events": ["#;

pub struct Posthoc<'o> {
    out: &'o mut dyn Write,
    separator: &'static str,
}

impl<'o> Posthoc<'o> {
    pub fn new(out: &'o mut dyn Write) -> io::Result<Self> {
        write!(out, "{OPENING}")?;
        Ok(Self { out, separator: "\n" })
    }

    fn write(&mut self, event: &Value) -> io::Result<()> {
        write!(self.out, "{}{}", std::mem::replace(&mut self.separator, ",\n"), printable_json(event))
    }
}

/// Ids are text, as the id 0 cuts the drawn path short, and each start's search has its own.
fn id(recording: &Recording, at: Position) -> String {
    format!("{}:{at}", recording.start_index() + 1)
}

fn event(recording: &Recording, kind: &str, at: Position, parent: Option<Position>) -> Value {
    let parent = parent.map(|parent| id(recording, parent));
    json!({"type": kind, "id": id(recording, at), "pId": parent, "x": at.x, "y": at.y})
}

fn point_event(recording: &Recording, kind: &str, point: &Point) -> Value {
    let mut event = event(recording, kind, point.at, None);
    // The viewer runs what follows `${{` as code.
    event["label"] = point.label.replace("${", "$ {").into();
    event
}

fn node_event(recording: &Recording, kind: &str, node: &Node) -> Value {
    let mut event = event(recording, kind, node.at, node.parent);
    for (name, cost) in [("g", Some(node.g)), ("h", node.h), ("f", node.f)] {
        if let Some(cost) = cost {
            event[name] = cost.to_json();
        }
    }
    event
}

impl Tracer for Posthoc<'_> {
    fn begin(&mut self, recording: &Recording) -> io::Result<()> {
        self.write(&point_event(recording, "source", recording.start()))?;
        recording.maze().ends().iter().try_for_each(|end| self.write(&point_event(recording, "destination", end)))
    }

    fn step(&mut self, recording: &Recording, step: &Step, why: Option<String>) -> io::Result<()> {
        let mut expanding = node_event(recording, "expanding", &step.taken);
        expanding["step"] = step.number.into();
        if let Some(why) = why {
            expanding["why"] = why.into();
        }
        self.write(&expanding)?;
        step.added().try_for_each(|node| self.write(&node_event(recording, "generating", node)))?;
        step.updated().try_for_each(|node| self.write(&node_event(recording, "updating", node)))?;
        self.write(&node_event(recording, "closing", &step.taken))
    }

    fn end(&mut self, recording: &Recording) -> io::Result<()> {
        let Some(Outcome::Found { end, path, cost }) = recording.outcome() else { return Ok(()) };
        let mut parent = recording.node(*end, u32::MAX).and_then(|node| node.parent);
        // The viewer draws the path by parents, and those of a search from the end point the other way.
        let mut previous = None;
        for at in path.cells(recording.start().at) {
            if recording.node(at, u32::MAX).is_some_and(|node| node.side == Side::End) {
                self.write(&event(recording, "updating", at, previous))?;
                parent = previous;
            }
            previous = Some(at);
        }
        let mut event = event(recording, "end", *end, parent);
        event["g"] = cost.to_json();
        self.write(&event)
    }

    fn finish(&mut self) -> io::Result<()> {
        writeln!(self.out, "\n]}}")
    }
}
