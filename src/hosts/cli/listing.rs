//! Many results as a table for people, or as a JSON array.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::support::text::printable_json;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Columns that are as wide as their widest field.
pub struct Table<const N: usize> {
    columns: [(&'static str, Align); N],
    widths: [usize; N],
}

impl<const N: usize> Table<N> {
    pub fn fitting(columns: [(&'static str, Align); N], rows: &[[String; N]]) -> Self {
        let width = |at: usize| {
            rows.iter()
                .map(|row| row[at].width())
                .fold(columns[at].0.width(), usize::max)
        };
        Self {
            columns,
            widths: std::array::from_fn(width),
        }
    }

    /// Writes the headings and then `rows`.
    pub fn write(&self, rows: &[[String; N]], out: &mut impl Write) -> io::Result<()> {
        let headings = self.columns.map(|(heading, _)| heading.to_owned());
        std::iter::once(&headings).chain(rows).try_for_each(|row| {
            let padded = row.iter().zip(self.columns).zip(self.widths).map(
                |((field, (_, align)), width)| {
                    let gap = " ".repeat(width.saturating_sub(field.width()));
                    match align {
                        Align::Left => format!("{field}{gap}  "),
                        Align::Right => format!("{gap}{field}  "),
                    }
                },
            );
            writeln!(out, "{}", padded.collect::<String>().trim_end())
        })
    }
}

/// An array with an object on each line.
pub fn write_objects(
    objects: impl Iterator<Item = impl Serialize>,
    out: &mut impl Write,
) -> io::Result<()> {
    write_array(objects.map(|object| printable_json(&object)), ",\n ", out)
}

/// Writes each entry as it comes.
pub fn write_array(
    entries: impl Iterator<Item = String>,
    separator: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "[")?;
    for (index, entry) in entries.enumerate() {
        write!(out, "{}{entry}", if index == 0 { "" } else { separator })?;
    }
    writeln!(out, "]")
}
