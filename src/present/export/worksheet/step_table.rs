//! A worksheet's table of steps.
//!
//! The steps are split into bands, which are short enough that no page break need cut one. A maze's
//! band has two tables side by side. Any other space has one wide table in a band. That has a column
//! for the frontier, unless its states are boards, of which too few would fit in a row.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::edition::Edition;
use crate::files::document::Ask;
use crate::present::export::frontier_text::{entry_text, frontier_text};
use crate::present::export::markup::escape;
use crate::search::{Entry, Measure, Place, Repeat, Rules, Run, SpaceKind, Step};

/// Two bands of this many rows fill a page.
const MAX_TABLE_ROWS: u32 = 16;
/// An exercise's rows are rounded up to a multiple of this, to hide the number of steps.
const EXERCISE_ROW_MULTIPLE: u32 = 8;

/// A column of the table, after the step's number.
#[derive(Clone, Copy)]
pub enum StepColumn {
    Taken,
    Number(Measure),
    /// The limit of the step's round.
    Limit,
    Added,
    Frontier,
}

impl StepColumn {
    /// The column's name in a saved answer file.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Taken => "place",
            Self::Number(measure) => measure.name(),
            Self::Limit => "limit",
            Self::Added => "added",
            Self::Frontier => "frontier",
        }
    }
}

pub const fn has_frontier_column(rules: Rules) -> bool {
    !rules.space_kind.has_directions()
}

pub fn columns(rules: Rules, ask: Ask) -> Vec<StepColumn> {
    let measures = if ask.numbers {
        rules.method().measures()
    } else {
        measures_needed_by_hand(rules)
    };
    let mut columns = vec![StepColumn::Taken];
    columns.extend(measures.iter().copied().map(StepColumn::Number));
    if rules.method().bound.is_some() {
        columns.push(StepColumn::Limit);
    }
    columns.push(StepColumn::Added);
    if has_frontier_column(rules) {
        columns.push(StepColumn::Frontier);
    }
    columns
}

pub fn write(run: &Run, ask: Ask, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let row_count = match edition {
        Edition::Exercise => (run.steps() + 1).next_multiple_of(EXERCISE_ROW_MULTIPLE),
        Edition::AnswerKey => run.steps(),
    };
    let table = StepTable::new(run, ask, edition);
    let tables_per_band = if table.is_wide { 1 } else { 2 };
    let rows_per_band = tables_per_band * MAX_TABLE_ROWS;
    for first in (1..=row_count).step_by(rows_per_band as usize) {
        let last = row_count.min(first + rows_per_band - 1);
        let end_of_left_table = first + (last - first) / tables_per_band;
        writeln!(out, r#"<div class="band">"#)?;
        table.write(first..=end_of_left_table, out)?;
        if end_of_left_table < last {
            table.write(end_of_left_table + 1..=last, out)?;
        }
        writeln!(out, "</div>")?;
    }
    Ok(())
}

/// What all the tables of one search have in common.
struct StepTable<'a> {
    run: &'a Run,
    columns: Vec<StepColumn>,
    /// The rows after this step are blank.
    last_filled_step: u32,
    /// Whether the table is as wide as the page.
    is_wide: bool,
}

impl<'a> StepTable<'a> {
    fn new(run: &'a Run, ask: Ask, edition: Edition) -> Self {
        let rules = run.rules();
        let last_filled_step = match edition {
            Edition::Exercise => 1,
            Edition::AnswerKey => run.steps(),
        };
        Self {
            run,
            columns: columns(rules, ask),
            last_filled_step,
            is_wide: !rules.space_kind.has_cells(),
        }
    }

    /// Writes one `<table>`, with a row for each of `steps`.
    fn write(&self, steps: RangeInclusive<u32>, out: &mut dyn Write) -> io::Result<()> {
        let class = if self.run.rules().space_kind == SpaceKind::Tiles {
            "graph tiles"
        } else if self.run.rules().space_kind.has_states() {
            "graph states"
        } else if self.is_wide {
            "graph"
        } else if self.run.rules().diagonal {
            "diagonal"
        } else {
            "straight"
        };
        // A column of states is as wide as the start's written form.
        let style = if self.run.rules().space_kind.has_states() {
            format!(r#" style="--state: {}ch""#, self.run.start().label().len())
        } else {
            String::new()
        };
        let headings: String = self
            .columns
            .iter()
            .map(|&column| self.heading(column))
            .collect();
        writeln!(
            out,
            r#"<table class="{class}"{style}><thead><tr><th class="step">Step</th>{headings}</tr></thead><tbody>"#
        )?;
        for number in steps {
            let is_filled = number <= self.last_filled_step;
            let fields = match self.run.step(number) {
                Some(step) if is_filled => self
                    .columns
                    .iter()
                    .map(|&column| self.field(column, &step))
                    .collect(),
                _ => vec![String::new(); self.columns.len()],
            };
            let attributes = if is_filled && self.begins_round(number) {
                r#" class="round""#
            } else {
                ""
            };
            let fields = fields.join("</td><td>");
            writeln!(
                out,
                "<tr{attributes}><th>{number}</th><td>{fields}</td></tr>"
            )?;
        }
        writeln!(out, "</tbody></table>")
    }

    fn begins_round(&self, step: u32) -> bool {
        let round = self.run.round(step);
        round.is_some_and(|round| round.first_step == step)
    }

    /// The `<th>` of `column`.
    fn heading(&self, column: StepColumn) -> String {
        let heading = |class: &str, text: &str| format!(r#"<th class="{class}">{text}</th>"#);
        match column {
            // Copies that are thrown away are written in the same column, which needs more room.
            StepColumn::Taken if self.run.rules().repeat() == Repeat::Copy => {
                heading("copies", "Taken")
            }
            StepColumn::Taken => heading("cell", "Taken"),
            StepColumn::Number(measure) => heading("number", measure.name()),
            StepColumn::Limit => heading("number", "Limit"),
            StepColumn::Added => heading("added", "Added"),
            StepColumn::Frontier => "<th>Frontier after the step, next first</th>".into(),
        }
    }

    /// What `step` has in `column`.
    fn field(&self, column: StepColumn, step: &Step<Place>) -> String {
        let max_digits = if self.is_wide { 8 } else { 5 };
        match column {
            StepColumn::Taken => self.taken_field(step),
            StepColumn::Number(measure) => {
                let value = step.taken.value(measure).unwrap_or_default();
                value.fitted(max_digits)
            }
            StepColumn::Limit => match self.run.round(step.number) {
                Some(round) => round.limit.fitted(max_digits),
                None => String::new(),
            },
            StepColumn::Added => or_dash(self.added_field(step)),
            StepColumn::Frontier => or_dash(escape(&frontier_text(self.run, step.number))),
        }
    }

    /// The copies that `step` threw away, struck out, and then the place that it took.
    fn taken_field(&self, step: &Step<Place>) -> String {
        let mut field = String::new();
        for copy in &step.discarded {
            field += &format!("<s>{}</s> ", self.name(copy));
        }
        field + &self.name(&step.taken)
    }

    /// The places that `step` added, updated (with a star) and cut off (in brackets).
    fn added_field(&self, step: &Step<Place>) -> String {
        let mut items = Vec::new();
        for entry in step.added() {
            items.push(format!("<span>{}</span>", self.added_entry(entry)));
        }
        for entry in step.updated() {
            items.push(format!("<span>{}*</span>", self.added_entry(entry)));
        }
        for entry in step.cut_off() {
            items.push(format!("<span>({})</span>", self.name(entry)));
        }
        // A cell's name has a comma in it, and any other name may have spaces.
        let has_cells = self.run.rules().space_kind.has_cells();
        items.join(if has_cells { " " } else { ", " })
    }

    /// Where no column for the frontier can say how the entry ranks, its number stands beside it.
    fn added_entry(&self, entry: &Entry<Place>) -> String {
        if self.is_wide && !has_frontier_column(self.run.rules()) {
            escape(&entry_text(self.run, entry))
        } else {
            self.name(entry)
        }
    }

    fn name(&self, entry: &Entry<Place>) -> String {
        escape(&self.run.space().name(entry.at))
    }
}

/// The numbers that a student must keep track of to run the algorithm.
fn measures_needed_by_hand(rules: Rules) -> &'static [Measure] {
    let method = rules.method();
    match method.sorted_by() {
        None if method.uses_f() => method.measures(),
        None => &[],
        // Reopening compares paths by g, even though the frontier is ranked by h alone.
        Some(Measure::H) if rules.repeat() == Repeat::Reopen => method.measures(),
        Some(Measure::H) => &[Measure::H],
        Some(Measure::G | Measure::F) => method.measures(),
    }
}

fn or_dash(list: String) -> String {
    if list.is_empty() { "–".into() } else { list }
}
