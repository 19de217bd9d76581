//! The rows of a maze in a config, as a sheet of symbols.

use std::borrow::Cow;
use std::rc::Rc;

use super::cells::NOT_A_ROW;
use super::node::{Kind, Node};
use crate::files::format::input::{Line, Span, gather};
use crate::files::format::maze::draft::Draft;
use crate::files::format::maze::matrix::{self, Packing};
use crate::files::format::maze::rows::{self, EmptyLines, Rows};
use crate::files::format::maze::wall_codes;
use crate::files::format::table::Table;
use crate::files::format::table::heading::HeaderOrder;
use crate::files::format::table::sheet::Sheet;
use crate::files::format::{Format, ReadError, ReadOptions};

/// A maze's symbols, and how they were written.
pub struct MazeSheet {
    pub sheet: Rc<Sheet>,
    packing: Packing,
}

impl MazeSheet {
    /// The sheet of cells that were each a value of their own.
    pub fn of_cells(sheet: Rc<Sheet>) -> Self {
        let packing = Packing {
            packed: false,
            has_header: false,
        };
        Self { sheet, packing }
    }

    /// The sheet of one string, a list of strings or a list of lists in `text`.
    pub fn of(maze: &Node, text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        let lines = match &maze.kind {
            Kind::Cells(sheet) => return Ok(Self::of_cells(Rc::clone(sheet))),
            Kind::Text(rows) => lines_of(rows, maze.at + 1, text)?,
            Kind::List(rows) => rows.iter().map(row_text).collect::<Result<_, _>>()?,
            _ => {
                return Err(ReadError::at(
                    maze.at,
                    "'maze' is not text or a list of rows; write it as ['101', '111']",
                ));
            }
        };
        if lines.iter().all(|line| line.is_blank()) {
            return Err(ReadError::at(
                maze.at,
                "the maze has no rows; add some, as in ['101', '111']",
            ));
        }
        let mut lines: Vec<Line> = (1..)
            .zip(lines)
            .map(|(number, span)| Line { number, span })
            .collect();
        if matches!(maze.kind, Kind::Text(_)) {
            rows::dedent(&mut lines);
        }
        let options = ReadOptions {
            lines: None,
            ..options.clone()
        };
        let rows = Rows::of(
            &Table::bare(&lines),
            HeaderOrder::WidthFirst,
            EmptyLines::PassedOver,
            &options,
        )?;
        Ok(Self {
            sheet: Rc::new(rows.sheet),
            packing: rows.packing,
        })
    }

    /// Reads the sheet as that of any other file, with its symbols weighed.
    pub fn read_as_foreign(&self, options: &ReadOptions) -> Result<Draft, ReadError> {
        let options = ReadOptions {
            format: options.format.filter(|&format| format != Format::Config),
            ..options.clone()
        };
        if let Some(code) = wall_codes::recognise(&self.sheet, &options)? {
            return wall_codes::read(&self.sheet, code, &[], &options);
        }
        matrix::read(&self.sheet, self.packing, &options)
    }
}

fn row_text<'n>(row: &'n Node) -> Result<Span<'n>, ReadError> {
    match row.span() {
        Some(span) if !row.is_number() => Ok(span),
        _ => Err(ReadError::at(row.at, NOT_A_ROW)),
    }
}

/// The lines of a string whose source begins at `at`, each with its place in the file.
#[expect(clippy::ptr_arg, reason = "an owned string is one that had escapes")]
fn lines_of<'a>(rows: &'a Cow<str>, at: usize, text: &str) -> Result<Vec<Span<'a>>, ReadError> {
    let mut lines = gather(Span { at, text: rows }.lines())?;
    if let Cow::Owned(_) = rows {
        let mut from = at;
        for line in &mut lines {
            // A row that itself has escapes is not found, and neither are the ones after it looked for.
            let Some(found) = text[from..].find(line.text) else {
                break;
            };
            line.at = from + found;
            from = line.end();
        }
    }
    Ok(lines)
}
