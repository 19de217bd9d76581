//! The sentences under the edited maze: what the search found, and what to do next.

use super::solving::EditSolution;
use super::state::Edit;
use super::stroke::{Stroke, Tool};
use crate::model::maze::{FLOOR, PointKind, WALL};
use crate::screen::app::camera::Zoom;
use crate::screen::app::watch::{Passage, Tone};
use crate::screen::editor::{MazeEditor, StrokeShape};
use crate::search::Outcome;
use crate::support::text::{counted, excerpt, listed, with_commas};

/// More starts than this are counted instead of named.
const MAX_NAMED_STARTS: usize = 4;
const MAX_LABEL_COLUMNS: usize = 12;

/// The name of a cell's value, or of a brush: `wall`, `floor` or `cost 5`.
pub fn cell_value_name(value: u8) -> String {
    match value {
        WALL => "wall".into(),
        FLOOR => "floor".into(),
        cost => format!("cost {cost}"),
    }
}

impl Edit {
    /// What the search found, and then how to go on.
    pub fn messages(&self, zoom: Zoom, editor: &MazeEditor) -> [Passage; 2] {
        let status = self.search_status(editor);
        let advice = match self.fallback_notice(editor) {
            Some(notice) => notice,
            None => self.tool_advice(zoom).into(),
        };
        [status, Passage::new(Tone::Plain, advice)]
    }

    fn search_status(&self, editor: &MazeEditor) -> Passage {
        if let Some(solution) = self.solution(editor) {
            self.search_result(solution, editor)
        } else if editor.points(PointKind::Start).is_empty() {
            Passage::new(
                Tone::Warning,
                "There is no start. S puts one at the cursor.",
            )
        } else if editor.points(PointKind::End).is_empty() {
            Passage::new(Tone::Warning, "There is no end. E puts one at the cursor.")
        } else {
            Passage::new(Tone::Note, "Searching…")
        }
    }

    /// Describes the path from the start that has the focus, unless any start is cut off.
    fn search_result(&self, solution: &EditSolution, editor: &MazeEditor) -> Passage {
        let cut_off: Vec<usize> = (0..solution.outcomes.len())
            .filter(|&start| solution.outcomes[start] == Outcome::NoWayOut)
            .collect();
        let start = start_label(self.start, editor);
        match &solution.outcomes[self.start] {
            Outcome::Found { way, cost, .. } if cut_off.is_empty() => {
                let title = self.rules(editor).algorithm_title();
                let steps = counted(solution.run.steps(), "step");
                let moves = counted(way.moves(), "move");
                let costing = if cost.to_whole() == Some(way.moves() as u64) {
                    String::new()
                } else {
                    format!(", costing {cost}")
                };
                let text = format!(
                    "From {start}, {title} uses {steps} to find a path of {moves}{costing}."
                );
                Passage::new(Tone::Good, text)
            }
            Outcome::GaveUp(stopped) => {
                let title = self.rules(editor).algorithm_title();
                let text =
                    format!("From {start}, {title} {stopped}, so there may be a path or not.");
                Passage::new(Tone::Warning, text)
            }
            Outcome::Found { .. } | Outcome::NoWayOut => {
                Passage::new(Tone::Warning, cut_off_sentence(&cut_off, editor))
            }
        }
    }

    /// Explains why the search on screen is not the one that was asked for, if it is not.
    fn fallback_notice(&self, editor: &MazeEditor) -> Option<String> {
        if let Some(error) = self.formula_error(editor) {
            return Some(format!("The usual h stands in, as {error}."));
        }
        let asked = self.search.algorithm?;
        let running = self.rules(editor).algorithm;
        if asked == running {
            return None;
        }
        Some(format!(
            "{} cannot run on this maze, so {} stands in.",
            asked.title(),
            running.title()
        ))
    }

    fn tool_advice(&self, zoom: Zoom) -> &'static str {
        let cells_share_characters = matches!(zoom, Zoom::HalfBlocks(_) | Zoom::Glyphs(2..));
        match (self.stroke, self.tool) {
            (Some(_), _) if self.drag.is_some() => "Let go to finish.",
            (Some(Stroke::Pen { .. }), _) => "The pen is down: the arrows draw.",
            (Some(Stroke::Shape { .. }), _) => "Move to the other end, then press Space.",
            (Some(Stroke::Carry(_)), _) => "Move it with the arrows, then press Space.",
            (None, _) if cells_share_characters => {
                "Drag to draw. Zoom in, with z or the wheel, for the mouse to reach every cell."
            }
            (None, Tool::Pen) => "Drag to draw, right-drag to erase. Or use the arrows and Space.",
            (None, Tool::Shape(StrokeShape::Line)) => {
                "Drag from end to end, or press Space at each."
            }
            (None, Tool::Shape(_)) => "Drag from corner to corner, or press Space at each.",
        }
    }
}

/// Names or counts the `starts` from which no end can be reached.
fn cut_off_sentence(starts: &[usize], editor: &MazeEditor) -> String {
    if let [start] = *starts {
        let label = start_label(start, editor);
        format!("{label} is cut off: no way leads from it to an end.")
    } else if starts.len() <= MAX_NAMED_STARTS {
        let labels = starts.iter().map(|&start| start_label(start, editor));
        format!("{} are cut off from every end.", listed(labels, "and"))
    } else {
        let count = with_commas(starts.len());
        format!("{count} starts are cut off from every end.")
    }
}

fn start_label(start: usize, editor: &MazeEditor) -> String {
    let label = &editor.points(PointKind::Start)[start].label;
    excerpt(label, MAX_LABEL_COLUMNS)
}
