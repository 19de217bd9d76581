//! Prints many results: as a table for people, or as a JSON array for programs.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::support::text::printable_json;

const COLUMN_GAP: &str = "  ";

/// A column of a [`TextTable`].
#[derive(Clone, Copy)]
pub struct TextColumn {
    heading: &'static str,
    is_right_aligned: bool,
}

impl TextColumn {
    pub const fn left(heading: &'static str) -> Self {
        Self {
            heading,
            is_right_aligned: false,
        }
    }

    pub const fn right(heading: &'static str) -> Self {
        Self {
            heading,
            is_right_aligned: true,
        }
    }
}

/// The layout of a plain-text table with `N` columns.
pub struct TextTable<const N: usize> {
    columns: [TextColumn; N],
    widths: [usize; N],
}

impl<const N: usize> TextTable<N> {
    /// Makes each column as wide as its heading or its widest field in `rows`.
    pub fn fitting(columns: [TextColumn; N], rows: &[[String; N]]) -> Self {
        let mut widths = columns.map(|column| column.heading.width());
        for row in rows {
            for (width, field) in widths.iter_mut().zip(row) {
                *width = field.width().max(*width);
            }
        }
        Self { columns, widths }
    }

    /// Writes the headings and then `rows`.
    pub fn write(&self, rows: &[[String; N]], out: &mut impl Write) -> io::Result<()> {
        self.write_row(&self.columns.map(|column| column.heading.to_owned()), out)?;
        for row in rows {
            self.write_row(row, out)?;
        }
        Ok(())
    }

    fn write_row(&self, row: &[String; N], out: &mut impl Write) -> io::Result<()> {
        let mut line = String::new();
        for (index, field) in row.iter().enumerate() {
            // `format!` would pad by characters, and some characters are two columns wide.
            let padding = " ".repeat(self.widths[index].saturating_sub(field.width()));
            if self.columns[index].is_right_aligned {
                line.extend([&padding, field, COLUMN_GAP]);
            } else {
                line.extend([field, &padding, COLUMN_GAP]);
            }
        }
        writeln!(out, "{}", line.trim_end())
    }
}

/// Writes a JSON array with an object on each line.
pub fn write_objects(
    objects: impl Iterator<Item = impl Serialize>,
    out: &mut impl Write,
) -> io::Result<()> {
    write_array(objects.map(|object| printable_json(&object)), ",\n ", out)
}

/// Writes a JSON array of `elements`, each as it comes, so that a long array is never in memory.
pub fn write_array(
    elements: impl Iterator<Item = String>,
    separator: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "[")?;
    for (index, element) in elements.enumerate() {
        if index > 0 {
            write!(out, "{separator}")?;
        }
        write!(out, "{element}")?;
    }
    writeln!(out, "]")
}
