//! The form of a sample file, in which any maze can be written: its [`table`] of symbols, its
//! [`sample_text`] and its [`encoder`].
//!
//! Nothing is given out that has not been read back: see [`proof`].

mod encoder;
mod proof;
mod row_ending;
mod sample_text;
mod table;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use super::input::Span;
use super::maze::symbols::{DRAWING, Meaning};
use super::{Format, Loaded, Missing, ReadError, ReadOptions, Target, read, write};
use crate::files::document::Document;
use crate::model::maze::{FLOOR, MAX_TERRAIN, Maze, Position};
pub use proof::Written;
use table::{KINDS, OtherMarks, Table};

pub struct Form {
    /// The sample as it was read.
    pub sample: Loaded,
    options: ReadOptions,
    writer: Writer,
}

enum Writer {
    Ours(Target),
    Table(Box<Table>),
}

/// Whether a cell that means what it did in the sample keeps its own symbol, such as a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Kept,
    Usual,
}

impl Format {
    /// Whether an edit can be written into a file of this format with all else left as it is.
    pub(crate) fn is_edited_in_place(self) -> bool {
        matches!(
            self,
            Self::Matrix | Self::Drawing | Self::Pacman | Self::MovingAi
        )
    }
}

impl Form {
    pub fn learn(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        Self::learn_with(bytes, options, OtherMarks::Moved)
    }

    /// As [`Self::learn`], for saving edits to the sample itself, whose hidden marks must stay.
    pub fn learn_for_edits(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        Self::learn_with(bytes, options, OtherMarks::Kept)
    }

    fn learn_with(
        bytes: &[u8],
        options: &ReadOptions,
        other_marks: OtherMarks,
    ) -> Result<Self, ReadError> {
        // A sample shows its form without a start or an end too.
        let missing = if options.missing == Missing::Ask {
            Missing::Guess
        } else {
            options.missing
        };
        let options = ReadOptions {
            missing,
            ..options.clone()
        };
        let sample = read(bytes, &options)?;
        let writer = match sample.format {
            Format::Config => Writer::Ours(Target::Json),
            _ if bytes.starts_with(b"\x89PNG") && options.cell_size.is_none() => {
                Writer::Ours(Target::Png)
            }
            format if format.is_edited_in_place() => {
                Writer::Table(Table::learn(bytes, &sample, &options, other_marks)?.into())
            }
            format => {
                let forms = "a drawing, a matrix, a Pacman layout, a Moving AI map, a config or a PNG with a pixel a cell";
                return Err(ReadError::new(format!(
                    "mazescope cannot write this kind of {format}; give {forms}"
                )));
            }
        };
        Ok(Self {
            sample,
            options,
            writer,
        })
    }

    /// `document` in this form with what that leaves out, or why it would be read as another maze.
    pub fn write(&self, document: &Document, symbols: Symbols) -> Result<Written, ReadError> {
        let target = match &self.writer {
            Writer::Table(table) => return self.write_table(table, document, symbols),
            Writer::Ours(target) => *target,
        };
        let mut bytes = Vec::new();
        write(document, target, &mut bytes).map_err(ReadError::new)?;
        Ok(Written::new(
            bytes,
            document.maze.clone(),
            target.losses(document),
        ))
    }

    fn write_table(
        &self,
        table: &Table,
        document: &Document,
        symbols: Symbols,
    ) -> Result<Written, ReadError> {
        let (maze, mut losses) = (&document.maze, Vec::new());
        let mut points = [maze.starts().to_vec(), maze.ends().to_vec()];
        if self.sample.format == Format::Pacman
            && points[0].len() > self.sample.document.maze.starts().len()
        {
            points[0].truncate(self.sample.document.maze.starts().len());
            losses.push("several starts");
        }
        let (mut grid, mut marks) = (maze.grid().clone(), HashMap::new());
        for (kind, point) in KINDS
            .into_iter()
            .flat_map(|kind| points[kind as usize].iter().map(move |point| (kind, point)))
        {
            let labelled = table
                .spellings_of(Meaning::Mark(kind))
                .find(|mark| mark.name == point.label);
            let Some(mark) = labelled.or(table.spellings_of(Meaning::Mark(kind)).next()) else {
                continue;
            };
            if marks.insert(point.at, mark).is_some() {
                return Err(ReadError::new(format!(
                    "two points are at {}, and a cell has only one symbol",
                    point.at
                )));
            }
            grid.set(point.at, FLOOR);
        }
        let usual: Vec<_> = (0..=MAX_TERRAIN)
            .map(|value| table.spellings_of(Meaning::Cell(value)).next())
            .collect();
        let is_marked_over = grid != *maze.grid();
        let mut is_flattened = false;
        for at in maze
            .grid()
            .positions()
            .filter(|&at| usual[usize::from(maze.grid().row(at.y)[at.x as usize])].is_none())
        {
            grid.set(at, FLOOR);
            is_flattened = true;
        }
        losses.extend(if is_flattened {
            Some("the terrain")
        } else {
            is_marked_over.then_some("the terrain under a point")
        });

        let (size, sample_text) = (
            (grid.width() as usize, grid.height() as usize),
            &table.sample_text,
        );
        let spell = |y: usize, old: &[Span]| {
            let wanted = |x: usize| {
                let at = Position::new(x as u32, y as u32);
                marks
                    .get(&at)
                    .copied()
                    .or(usual[usize::from(grid.row(at.y)[x])])
                    .unwrap_or(&table.spellings[0])
            };
            let is_kept = |x: usize| {
                let is_inside =
                    symbols == Symbols::Kept && x < sample_text.size.0 && y < sample_text.size.1;
                is_inside
                    && table.meanings[usize::from(table.sheet.cells[y * sample_text.size.0 + x])]
                        == wanted(x).meaning
            };
            // A short row stays short while the cells that it leaves out stay floor.
            let needed = (old.len()..size.0).rfind(|&x| !is_kept(x) || size != sample_text.size);
            let cell = |x| {
                old.get(x)
                    .filter(|_| is_kept(x))
                    .map_or(&*wanted(x).text, |&cell| sample_text.spelling(cell).text)
            };
            (0..needed.map_or(old.len().min(size.0), |x| x + 1))
                .map(cell)
                .collect()
        };
        let text = sample_text.with_rows(size, spell)?;
        let [starts, ends] = points;
        let mut written = Written::new(
            table.encoder.encode(&text)?,
            Maze::new(grid, starts, ends)?,
            losses,
        );
        written.doubt = sample_text.doubt(size);
        written.lost_comment = sample_text.first_lost_comment(size.1);
        let back = written.prove(table, &text, &self.sample, &self.options)?;

        let (old, back_maze) = (&self.sample.document.maze, &back.maze);
        let is_placed_by_flag = |kind| written.options.locators(kind).iter().any(proof::is_place);
        let is_lost =
            |kind| is_placed_by_flag(kind) && proof::places(maze, kind) != proof::places(old, kind);
        let lost_points = match KINDS.map(is_lost) {
            [true, true] => Some("the starts and ends"),
            [true, false] => Some("the starts"),
            [false, true] => Some("the ends"),
            [false, false] => None,
        };
        written.losses.extend(lost_points);
        written
            .losses
            .extend(loses_names(maze, [back_maze, old]).then_some("the labels"));
        let title = document
            .title
            .clone()
            .filter(|_| document.title != back.title);
        written.losses.extend(super::writer::details(&Document {
            title,
            ..document.clone()
        }));
        Ok(written)
    }
}

/// Whether `maze` has a label that somebody chose, and that the `others` lack.
fn loses_names(maze: &Maze, others: [&Maze; 2]) -> bool {
    fn labels(maze: &Maze) -> impl Iterator<Item = &str> {
        maze.starts()
            .iter()
            .chain(maze.ends())
            .map(|point| &*point.label)
    }
    let plain = maze.relabelled();
    let known: HashSet<&str> = others
        .into_iter()
        .chain([&plain])
        .flat_map(labels)
        .collect();
    labels(maze).any(|label| {
        !known.contains(label) && !matches!(DRAWING.meaning(label), Some(Meaning::Mark(_)))
    })
}
