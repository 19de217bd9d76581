//! Every step of every start's search, written as the search runs.

mod csv;
mod jsonl;
mod posthoc;
mod table;

use std::io::{self, Write};

pub use csv::spreadsheet_text;

use crate::maze::Maze;
use crate::search::{Fate, Node, Recorder, Recording, Rules, Side, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Table,
    Jsonl,
    Csv,
    Markdown,
    Posthoc,
}

/// Whether each step comes with the sentences that the screen shows for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Numbers,
    Reasons,
}

/// One style's writer. The recording that it is given has reached the step, and knows if that is the last.
trait Tracer {
    fn begin(&mut self, _recording: &Recording) -> io::Result<()> {
        Ok(())
    }

    fn step(&mut self, recording: &Recording, step: &Step, why: Option<String>) -> io::Result<()>;

    fn end(&mut self, _recording: &Recording) -> io::Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes the searches one after another, and says whether all of them found a way out.
pub fn write(maze: &Maze, rules: Rules, style: Style, detail: Detail, out: &mut dyn Write) -> io::Result<bool> {
    let mut tracer: Box<dyn Tracer> = match style {
        Style::Table => Box::new(table::Table::new(table::Markup::Plain, maze, rules, detail, out)),
        Style::Markdown => Box::new(table::Table::new(table::Markup::Markdown, maze, rules, detail, out)),
        Style::Jsonl => Box::new(jsonl::Jsonl(out)),
        Style::Csv => Box::new(csv::Csv::new(detail, out)?),
        Style::Posthoc => Box::new(posthoc::Posthoc::new(out)?),
    };
    let mut all_solved = true;
    for start in 0..maze.starts().len() {
        let (mut recorder, mut recording) = (Recorder::new(maze, start, rules), Recording::empty(maze, start, rules));
        tracer.begin(&recording)?;
        for number in 1.. {
            // Staying a step ahead shows whether this one is the last.
            if recording.steps() <= number {
                recorder.record(Recorder::CHUNK).into_iter().for_each(|chunk| recording.append(chunk));
            }
            let Some(step) = recording.step(number) else { break };
            let why = (detail == Detail::Reasons).then(|| crate::explain::sentence(&recording, number));
            tracer.step(&recording, &step, why)?;
        }
        tracer.end(&recording)?;
        all_solved &= recording.path().is_some();
    }
    tracer.finish()?;
    Ok(all_solved)
}

impl Step {
    /// The cells that joined the frontier.
    pub(super) fn added(&self) -> impl Iterator<Item = &Node> {
        self.neighbours.iter().filter(|look| matches!(look.fate, Fate::Added(_))).filter_map(|look| look.fate.node())
    }

    /// The cells that were in the frontier, and got a new parent.
    pub(super) fn updated(&self) -> impl Iterator<Item = &Node> {
        self.neighbours
            .iter()
            .filter(|look| !matches!(look.fate, Fate::Added(_)))
            .filter_map(|look| look.fate.changed())
    }
}

fn side_name(node: &Node) -> &'static str {
    if node.side == Side::Start { "start" } else { "end" }
}
