//! A JSON object a step.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Tracer, side_name};
use crate::maze::Position;
use crate::search::{Cost, Node, Recording, Step};
use crate::text::printable_json;

pub struct Jsonl<'o>(pub &'o mut dyn Write);

impl Tracer for Jsonl<'_> {
    fn step(&mut self, recording: &Recording, step: &Step, why: Option<String>) -> io::Result<()> {
        let (taken, cell) = (&step.taken, |node: &Node| json!({"x": node.at.x, "y": node.at.y, "g": node.g.to_json()}));
        let mut object = json!({
            "label": recording.start().label,
            "step": step.number,
            "x": taken.at.x,
            "y": taken.at.y,
            "g": taken.g.to_json(),
            "h": taken.h.map(Cost::to_json),
            "f": taken.f.map(Cost::to_json),
            "parent": taken.parent.map(Position::to_json),
            "side": side_name(taken),
            "added": Value::from_iter(step.added().map(cell)),
            "updated": Value::from_iter(step.updated().map(cell)),
            "waiting": recording.frontier_len(step.number),
        });
        if let Some(why) = why {
            object["why"] = why.into();
        }
        writeln!(self.0, "{}", printable_json(&object))
    }
}
