//! A table for each start, in aligned text or in Markdown.

use std::io::{self, Write};

use super::{Detail, Tracer, side_name};
use crate::maze::{Maze, Position};
use crate::search::{Algorithm, Heuristic, Node, Outcome, Recording, Rules, Step, Weight};
use crate::text::{counted, printable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Plain,
    Markdown,
}

impl Markup {
    fn text(self, text: &str) -> String {
        let escaped = |c: char| match c {
            _ if self == Self::Plain => c.into(),
            '<' => "&lt;".into(),
            '&' => "&amp;".into(),
            _ if "\\`*_[]|#~$!>@:".contains(c) => format!("\\{c}"),
            _ => c.to_string(),
        };
        printable(text).chars().map(escaped).collect()
    }
}

struct Column {
    name: &'static str,
    /// Rows are written before later ones are known, so this is reckoned from the maze's size.
    width: usize,
    value: fn(&Recording, &Step) -> String,
}

pub struct Table<'o> {
    markup: Markup,
    columns: Vec<Column>,
    /// The name of the last column, which is as wide as it needs to be.
    last: &'static str,
    out: &'o mut dyn Write,
}

impl<'o> Table<'o> {
    pub fn new(markup: Markup, maze: &Maze, rules: Rules, detail: Detail, out: &'o mut dyn Write) -> Self {
        let (grid, algorithm) = (maze.grid(), rules.algorithm);
        let count = grid.open_count().to_string().len();
        let cell = Position::new(grid.width() - 1, grid.height() - 1).to_string().len();
        let has_fractions = rules.diagonal
            || algorithm.uses_h() && matches!(rules.heuristic, Heuristic::Euclidean | Heuristic::Octile)
            || algorithm.uses_f() && !rules.weight.thousandths.is_multiple_of(Weight::ONE.thousandths);
        let cost = count + usize::from(grid.has_terrain()) + if has_fractions { 4 } else { 0 };
        let column = |name: &'static str, width: usize, value| Column { name, width: width.max(name.len()), value };
        let columns = [
            Some(column("step", count, |_, step| step.number.to_string())),
            Some(column("cell", cell, |_, step| step.taken.at.to_string())),
            (algorithm == Algorithm::Bidirectional).then(|| column("side", 5, |_, step| side_name(&step.taken).into())),
            Some(column("from", cell, |_, step| step.taken.parent.map_or("-".into(), |at| at.to_string()))),
            Some(column("g", cost, |_, step| step.taken.g.to_string())),
            algorithm.uses_h().then(|| column("h", cost, |_, step| step.taken.h.unwrap_or_default().to_string())),
            algorithm.uses_f().then(|| column("f", cost, |_, step| step.taken.key().to_string())),
            Some(column("waiting", count, |recording, step| recording.frontier_len(step.number).to_string())),
        ];
        let last = if detail == Detail::Reasons { "why" } else { "added" };
        Self { markup, columns: columns.into_iter().flatten().collect(), last, out }
    }

    fn row(&mut self, value: impl Fn(&Column) -> String, last: &str) -> io::Result<()> {
        let fields = self.columns.iter().map(|column| format!("{:>1$}", value(column), column.width));
        let fields: Vec<String> = fields.chain([last.to_owned()]).collect();
        match self.markup {
            Markup::Plain => writeln!(self.out, "{}", fields.join("  ").trim_end()),
            Markup::Markdown => writeln!(self.out, "| {} |", fields.join(" | ")),
        }
    }
}

impl Tracer for Table<'_> {
    fn begin(&mut self, recording: &Recording) -> io::Result<()> {
        if recording.start_index() > 0 {
            writeln!(self.out)?;
        }
        let (start, rules) = (recording.start(), self.markup.text(&recording.rules().title()));
        let heading = format!("Start {} at {}: {rules}", self.markup.text(&start.label), start.at);
        if self.markup == Markup::Plain {
            writeln!(self.out, "{heading}")?;
            return self.row(|column| column.name.into(), self.last);
        }
        writeln!(self.out, "### {heading}\n")?;
        self.row(|column| column.name.into(), self.last)?;
        self.row(|column| format!("{:->1$}", ":", column.width.max(2)), "---")
    }

    fn step(&mut self, recording: &Recording, step: &Step, why: Option<String>) -> io::Result<()> {
        let changes = why.unwrap_or_else(|| {
            let again = if recording.rules().algorithm == Algorithm::Dfs { "restacked" } else { "improved" };
            let updated = |node: &Node| format!("{} ({again})", node.at);
            step.added()
                .map(|node| node.at.to_string())
                .chain(step.updated().map(updated))
                .collect::<Vec<_>>()
                .join(" ")
        });
        self.row(|column| (column.value)(recording, step), &changes)
    }

    fn end(&mut self, recording: &Recording) -> io::Result<()> {
        let gap = if self.markup == Markup::Markdown { "\n" } else { "" };
        let steps = counted(recording.steps(), "step");
        let Some(Outcome::Found { end, path, cost }) = recording.outcome() else {
            return writeln!(self.out, "{gap}Path: none (no way out, after {steps})");
        };
        let shown = if path.is_empty() { "\"\"".to_owned() } else { path.to_string() };
        writeln!(self.out, "{gap}Path: {shown} (to {end} in {}, cost {cost}, {steps})", counted(path.len(), "move"))
    }
}
