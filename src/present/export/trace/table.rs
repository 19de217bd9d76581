//! A trace as one table for each start, in aligned plain text or in Markdown.

use std::io::{self, Write};

use super::table_columns::{TraceColumn, fixed_columns, last_column_heading};
use super::writer::{TraceDetail, TraceWriter};
use crate::present::explain::reparent_verb;
use crate::present::export::frontier_text::frontier_and_pruned_text;
use crate::search::{Entry, Outcome, Place, Problem, Rules, Run, Step};
use crate::support::text::{counted, printable};

/// The characters that a backslash must keep Markdown from interpreting.
const MARKDOWN_SPECIALS: &str = "\\`*_[]|#~$!>@:";

/// How a table is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableSyntax {
    Plain,
    Markdown,
}

impl TableSyntax {
    /// Makes users' text safe to put in a table.
    fn escape(self, text: &str) -> String {
        let text = printable(text);
        if self == Self::Plain {
            return text.into();
        }
        let mut escaped = String::new();
        for character in text.chars() {
            match character {
                '<' => escaped.push_str("&lt;"),
                '&' => escaped.push_str("&amp;"),
                _ if MARKDOWN_SPECIALS.contains(character) => escaped.extend(['\\', character]),
                _ => escaped.push(character),
            }
        }
        escaped
    }
}

/// Writes each search as a title, a table and a line with the outcome.
pub struct TableTrace<'o> {
    syntax: TableSyntax,
    /// Every column but the last.
    columns: Vec<TraceColumn>,
    last_heading: &'static str,
    out: &'o mut dyn Write,
}

impl<'o> TableTrace<'o> {
    pub fn new(
        syntax: TableSyntax,
        problem: &Problem,
        rules: Rules,
        detail: TraceDetail,
        out: &'o mut dyn Write,
    ) -> Self {
        Self {
            syntax,
            columns: fixed_columns(problem, rules, detail),
            last_heading: last_column_heading(rules, detail),
            out,
        }
    }

    /// Writes a row that has `text_for` each fixed column, and then `last_text`.
    fn write_row(
        &mut self,
        text_for: impl Fn(&TraceColumn) -> String,
        last_text: &str,
    ) -> io::Result<()> {
        let mut fields: Vec<String> = self
            .columns
            .iter()
            .map(|column| column.pad(text_for(column)))
            .collect();
        fields.push(last_text.to_owned());
        match self.syntax {
            TableSyntax::Plain => writeln!(self.out, "{}", fields.join("  ").trim_end()),
            TableSyntax::Markdown => writeln!(self.out, "| {} |", fields.join(" | ")),
        }
    }

    fn write_headings(&mut self) -> io::Result<()> {
        self.write_row(|column| column.heading.into(), self.last_heading)
    }

    fn outcome_line(&self, run: &Run) -> String {
        let steps = counted(run.steps(), "step");
        match run.outcome() {
            Some(Outcome::Found { end, way, cost }) => {
                let mut path = self.syntax.escape(&way.to_string());
                if path.is_empty() {
                    path = "\"\"".into();
                }
                let end = self.syntax.escape(&run.space().name(*end));
                let moves = counted(way.moves(), "move");
                format!("Path: {path} (to {end} in {moves}, cost {cost}, {steps})")
            }
            Some(Outcome::GaveUp(stopped)) => format!("The search {stopped}."),
            Some(Outcome::NoWayOut) | None => format!("Path: none (no way out, after {steps})"),
        }
    }
}

impl TraceWriter for TableTrace<'_> {
    fn begin_search(&mut self, run: &Run) -> io::Result<()> {
        if run.start_index() > 0 {
            writeln!(self.out)?;
        }
        let rules = run.rules();
        let cell_names = rules.coordinates.in_problem(run.problem());
        let start = self.syntax.escape(&run.start().written(cell_names));
        let algorithm = self.syntax.escape(&rules.with_standard_name().title());
        match self.syntax {
            TableSyntax::Plain => {
                writeln!(self.out, "Start {start}: {algorithm}")?;
                self.write_headings()
            }
            TableSyntax::Markdown => {
                writeln!(self.out, "### Start {start}: {algorithm}\n")?;
                self.write_headings()?;
                // A delimiter such as `---:` aligns its column to the right.
                self.write_row(|column| "-".repeat(column.width.max(2) - 1) + ":", "---")
            }
        }
    }

    fn write_step(&mut self, run: &Run, step: &Step<Place>, why: Option<String>) -> io::Result<()> {
        let has_cells = run.rules().space_kind.has_cells();
        let last_text = match why {
            Some(why) => why,
            None if run.rules().space_kind.has_directions() => frontier_changes(run, step),
            None => frontier_and_pruned_text(run, step.number),
        };
        // Cells are named by their coordinates, so their rows hold none of the users' text.
        let escaping = if has_cells {
            TableSyntax::Plain
        } else {
            self.syntax
        };
        self.write_row(
            |column| escaping.escape(&column.field.text(run, step)),
            &escaping.escape(&last_text),
        )
    }

    fn end_search(&mut self, run: &Run) -> io::Result<()> {
        if self.syntax == TableSyntax::Markdown {
            writeln!(self.out)?;
        }
        let line = self.outcome_line(run);
        writeln!(self.out, "{line}")
    }
}

/// The places that `step` added, updated and cut off.
fn frontier_changes(run: &Run, step: &Step<Place>) -> String {
    let name = |entry: &Entry<Place>| run.space().name(entry.at);
    let mut changes: Vec<String> = step.added().map(name).collect();
    for entry in step.updated() {
        changes.push(format!("{} ({})", name(entry), reparent_verb(run.rules())));
    }
    for entry in step.cut_off() {
        changes.push(format!("{} (cut off)", name(entry)));
    }
    changes.join(" ")
}
