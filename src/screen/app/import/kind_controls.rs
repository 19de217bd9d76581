//! The controls of the import screen that set the kind of document, its format, and how a graph's
//! edges and names are read.

use super::formats::{fallback_format, formats_of};
use super::state::Import;
use crate::files::format::{Format, ReadOptions, Reading};
use crate::screen::app::widgets::wrap_index;
use crate::screen::app::workspace::DocumentKind;
use crate::support::text::excerpt;

/// The choices of the kind, from the left.
pub const KINDS: [DocumentKind; 2] = [DocumentKind::Maze, DocumentKind::Graph];

/// The value of the option for the column of costs that makes every edge cost 1.
const NO_COST_COLUMN: &str = "none";
/// The columns of a table are counted on this many of its lines.
const SAMPLED_LINES: usize = 20;
const MAX_NAME_COLUMNS: usize = 16;

impl Import {
    /// Reads the file as another kind of document. No option of the old kind is kept.
    pub(super) fn set_kind(&mut self, kind: DocumentKind) {
        if kind == self.kind {
            return;
        }
        self.kind = kind;
        self.is_seeking_format = true;
        self.reading = Reading::default();
        self.options = ReadOptions {
            format: Some(fallback_format(kind)),
            missing: self.options.missing,
            ..ReadOptions::default()
        };
    }

    /// The format that was chosen or else found, if there is one.
    pub(super) fn format_in_use(&self) -> Option<Format> {
        self.options.format.or(self.format)
    }

    /// Takes the next format of this kind of document, or the one before if `sign` is negative.
    pub(super) fn step_format(&mut self, sign: i32) {
        let formats = formats_of(self.kind);
        let in_use = self.format_in_use();
        let next = match formats.iter().position(|&format| Some(format) == in_use) {
            Some(index) => wrap_index(index, sign, formats.len()),
            None => 0,
        };
        self.options.format = formats.get(next).copied();
        self.is_seeking_format = false;
    }

    /// Whether the graph's edges are one-way, if that is known. A file that declares its direction
    /// may overrule the option.
    pub(super) fn is_directed(&self) -> Option<bool> {
        let as_read = self.attempt.as_ref().and_then(|last| last.is_directed);
        if self.is_reading() {
            self.options.directed.or(as_read)
        } else {
            as_read.or(self.options.directed)
        }
    }

    pub(super) fn cost_column_label(&self) -> String {
        match self.options.cost_column.as_deref() {
            None => "auto".to_owned(),
            Some(NO_COST_COLUMN) => "all 1".to_owned(),
            Some(number) if number.parse::<usize>().is_ok() => format!("column {number}"),
            Some(name) => excerpt(name, MAX_NAME_COLUMNS),
        }
    }

    /// Takes the next column of costs, or the one before if `sign` is negative.
    pub(super) fn step_cost_column(&mut self, sign: i32) {
        let mut columns = self.cost_columns();
        let in_use = &self.options.cost_column;
        let index = columns.iter().position(|column| column == in_use);
        let next = wrap_index(index.unwrap_or(0), sign, columns.len());
        self.options.cost_column = columns.swap_remove(next);
    }

    /// The values to offer for the column of costs: those that the reader asks about, or else the
    /// numbers of a table's columns.
    fn cost_columns(&self) -> Vec<Option<String>> {
        let mut names = match &self.attempt {
            Some(attempt) => attempt.cost_columns.clone(),
            None => Vec::new(),
        };
        names.retain(|name| name != NO_COST_COLUMN);
        if names.is_empty() && self.format_in_use() == Some(Format::Edges) {
            names.extend((1..=self.column_count()).map(|number| number.to_string()));
        }
        let mut columns = vec![None, Some(NO_COST_COLUMN.to_owned())];
        columns.extend(names.into_iter().map(Some));
        columns
    }

    /// About how many columns the text has. A tab is shown as an arrow.
    fn column_count(&self) -> usize {
        let lines = self.lines().iter().take(SAMPLED_LINES);
        let counts = lines.map(|line| {
            let fields = line.split([',', ';', '→', ' ']);
            fields.filter(|field| !field.is_empty()).count()
        });
        counts.max().unwrap_or(0)
    }
}
