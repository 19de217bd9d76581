//! A table of steps whose first line names its columns: a spreadsheet's, or what `trace` prints.

use super::notation;
use crate::maze::Position;

pub struct Table {
    /// A space stands for any run of white space.
    separator: char,
    place: Place,
    step: Option<usize>,
    label: Option<usize>,
}

/// The columns that hold the cell taken.
#[derive(Clone, Copy)]
enum Place {
    Apart { x: usize, y: usize },
    Together(usize),
}

pub struct Row<'t> {
    pub cell: Position,
    pub step: Option<u64>,
    pub label: Option<&'t str>,
}

fn fields(line: &str, separator: char) -> Vec<&str> {
    const MOST: usize = 64;
    if separator == ' ' {
        return line.split_whitespace().take(MOST).collect();
    }
    let mut quoted = false;
    let ends_field = move |c: char| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    line.split(ends_field).take(MOST).map(|field| field.trim().trim_matches('"')).collect()
}

/// Programs that keep their numbers as floats write `2.0`.
fn whole(field: &str) -> Option<u32> {
    let number: f64 = field.parse().ok()?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

impl Table {
    pub fn from_header(line: &str) -> Option<Self> {
        if line.contains(|c: char| c.is_ascii_digit() || c == ':') {
            return None;
        }
        let separator = ['|', '\t', ';', ','].into_iter().find(|&c| line.contains(c)).unwrap_or(' ');
        let names = fields(line, separator);
        let column = |known: &[&str]| names.iter().position(|name| known.iter().any(|k| k.eq_ignore_ascii_case(name)));
        let step = column(&["step", "#"]);
        let place = match column(&["x", "col", "column"]).zip(column(&["y", "row"])) {
            Some((x, y)) => Place::Apart { x, y },
            None => Place::Together(column(&["cell", "cell taken", "taken", "node"]).filter(|_| step.is_some())?),
        };
        Some(Self { separator, place, step, label: column(&["label", "start"]) })
    }

    /// Whether `line` is a row with nothing in it but its step's number.
    pub fn is_unused_row(&self, line: &str) -> bool {
        let is_step = |column: usize, field: &str| Some(column) == self.step && field.parse::<u64>().is_ok();
        (0..).zip(fields(line, self.separator)).all(|(column, field)| field.is_empty() || is_step(column, field))
    }

    /// Whether `line` has a number where a row has its step or its cell, and so cannot be prose.
    pub fn is_meant_as_row(&self, line: &str) -> bool {
        let [x, y] = match self.place {
            Place::Apart { x, y } => [x, y],
            Place::Together(cell) => [cell; 2],
        };
        let fields = fields(line, self.separator);
        let is_number = |column: usize| fields.get(column).is_some_and(|field| whole(field).is_some());
        // Any sentence has as many words as a row with spaces has fields.
        let has_cell = self.separator != ' ' && (is_number(x) || is_number(y));
        fields.len() > x.max(y) && (has_cell || self.step.is_some_and(is_number))
    }

    pub fn row<'t>(&self, line: &'t str) -> Option<Row<'t>> {
        let fields = fields(line, self.separator);
        let one_cell = |text: &str| match notation::cells(text).ok()?.concat()[..] {
            [cell] => Some(cell),
            _ => None,
        };
        let cell = match self.place {
            Place::Apart { x, y } => Position::new(whole(fields.get(x)?)?, whole(fields.get(y)?)?),
            // The cell's own comma or space may have been taken for the table's.
            Place::Together(column) => one_cell(fields.get(column)?)
                .or_else(|| one_cell(&fields.get(column..column + 2)?.join(&self.separator.to_string())))?,
        };
        let step = match self.step {
            Some(column) => Some(whole(fields.get(column)?)?.into()),
            None => None,
        };
        Some(Row { cell, step, label: self.label.and_then(|column| fields.get(column).copied()) })
    }
}
