//! What to say about the maze being drawn.

use super::stroke::Stroke;
use super::{Edit, Solved, Tool};
use crate::model::maze::{FLOOR, PointKind, WALL};
use crate::screen::app::camera::Zoom;
use crate::screen::app::watch::{Passage, Tone};
use crate::screen::editor::{Editor, Shape};
use crate::search::Outcome;
use crate::support::text::{counted, excerpt, grouped, listed};

const MOST_NAMED: usize = 4;

pub fn ground_name(value: u8) -> String {
    match value {
        WALL => "wall".into(),
        FLOOR => "floor".into(),
        cost => format!("cost {cost}"),
    }
}

impl Edit {
    /// What the search found, and then how to go on.
    pub fn passages(&self, zoom: Zoom, editor: &Editor) -> Vec<Passage> {
        let lacks = |kind| editor.points(kind).is_empty();
        let finding = match self.solved(editor) {
            Some(solved) => self.finding(solved, editor),
            None if lacks(PointKind::Start) => Passage::new(
                Tone::Warning,
                "There is no start. S puts one at the cursor.",
            ),
            None if lacks(PointKind::End) => {
                Passage::new(Tone::Warning, "There is no end. E puts one at the cursor.")
            }
            None => Passage::new(Tone::Note, "Searching…"),
        };
        let running = self.rules(editor).algorithm;
        let advice = match (self.formula_fault(editor), self.search.algorithm) {
            (Some(fault), _) => format!("The usual h stands in, as {fault}."),
            (_, Some(asked)) if asked != running => {
                format!(
                    "{} cannot run on this maze, so {} stands in.",
                    asked.title(),
                    running.title()
                )
            }
            _ => self.advice(zoom).into(),
        };
        vec![finding, Passage::new(Tone::Plain, advice)]
    }

    fn finding(&self, solved: &Solved, editor: &Editor) -> Passage {
        let name = |start: usize| excerpt(&editor.points(PointKind::Start)[start].label, 12);
        let cut_off: Vec<usize> = (0..solved.outcomes.len())
            .filter(|&start| solved.outcomes[start] == Outcome::NoWayOut)
            .collect();
        let text = match (&cut_off[..], &solved.outcomes[self.start]) {
            ([], Outcome::Found { way, cost, .. }) => {
                let (title, steps) = (
                    self.rules(editor).algorithm.title(),
                    counted(solved.run.steps(), "step"),
                );
                let (start, moves) = (name(self.start), counted(way.moves(), "move"));
                let cost = (cost.to_whole() != Some(way.moves() as u64))
                    .then(|| format!(", costing {cost}"));
                let text = format!(
                    "From {start}, {title} uses {steps} to find a path of {moves}{}.",
                    cost.unwrap_or_default()
                );
                return Passage::new(Tone::Good, text);
            }
            (_, Outcome::GaveUp(stopped)) => {
                let title = self.rules(editor).algorithm.title();
                format!(
                    "From {}, {title} {stopped}, so there may be a path or not.",
                    name(self.start)
                )
            }
            (&[start], _) => format!(
                "{} is cut off: no way leads from it to an end.",
                name(start)
            ),
            (starts, _) if starts.len() <= MOST_NAMED => {
                format!(
                    "{} are cut off from every end.",
                    listed(starts.iter().map(|&start| name(start)), "and")
                )
            }
            (starts, _) => format!(
                "{} starts are cut off from every end.",
                grouped(starts.len())
            ),
        };
        Passage::new(Tone::Warning, text)
    }

    fn advice(&self, zoom: Zoom) -> &'static str {
        match (self.stroke, self.tool) {
            (Some(_), _) if self.drag.is_some() => "Let go to finish.",
            (Some(Stroke::Pen { .. }), _) => "The pen is down: the arrows draw.",
            (Some(Stroke::Shape { .. }), _) => "Move to the other end, then press Space.",
            (Some(Stroke::Carry(_)), _) => "Move it with the arrows, then press Space.",
            (None, _) if matches!(zoom, Zoom::HalfBlocks(_) | Zoom::Glyphs(2..)) => {
                "Drag to draw. Zoom in, with z or the wheel, for the mouse to reach every cell."
            }
            (None, Tool::Pen) => "Drag to draw, right-drag to erase. Or use the arrows and Space.",
            (None, Tool::Shape(Shape::Line)) => "Drag from end to end, or press Space at each.",
            (None, Tool::Shape(_)) => "Drag from corner to corner, or press Space at each.",
        }
    }
}
