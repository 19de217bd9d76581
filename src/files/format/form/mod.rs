//! The form of a sample file, in which any maze can be written: its symbols, its [`sample_text`] and its encoding.
//!
//! Nothing is given out that has not been read back: see [`proof`].

mod proof;
mod row_ending;
mod sample_text;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::input::Span;
use super::maze::symbols::{DRAWING, Meaning};
use super::table::cut::Cut;
use super::table::sheet::{BLANK, SYMBOLS, Sheet};
use super::{Format, Loaded, Missing, ReadError, ReadOptions, Target, decode, read, write};
use crate::files::document::Document;
use crate::model::maze::{FLOOR, MAX_TERRAIN, Maze, PointKind, Position, WALL};
pub use proof::Written;
use sample_text::SampleText;

const BROKEN: &str = "some of its letters are not UTF-8, and would be lost; save it as UTF-8";
const KINDS: [PointKind; 2] = [PointKind::Start, PointKind::End];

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

struct Table {
    sample_text: SampleText,
    encoder: Encoder,
    sheet: Sheet,
    /// What each of the sheet's symbols stands for.
    meanings: [Meaning; SYMBOLS],
    /// The commonest first, and then those that the sample had no use for.
    spellings: Vec<Spelling>,
}

struct Spelling {
    meaning: Meaning,
    /// As an option names it.
    name: String,
    text: String,
}

/// Whether a cell that means what it did in the sample keeps its own symbol, such as a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Kept,
    Usual,
}

/// What becomes of the sample's marks when an option puts the starts or ends at an `X,Y`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OtherMarks {
    /// The marks are written wherever the maze has its points.
    Moved,
    /// The marks stay in the text as floor, like those that an option passes over by name.
    Kept,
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
        let back = written.prove(table, &text, self)?;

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

impl Table {
    fn learn(
        bytes: &[u8],
        sample: &Loaded,
        options: &ReadOptions,
        other_marks: OtherMarks,
    ) -> Result<Self, ReadError> {
        let (text, encoder) = (decode(bytes)?.into_owned(), Encoder::of(bytes));
        if encoder.encode(&text)? != bytes {
            return Err(ReadError::new(BROKEN));
        }
        let sample_text =
            SampleText::of(text, sample.format, sample.document.maze.grid(), options)?;
        let sheet = sample_text.sheet()?;
        let (mut meanings, mut spellings) = ([Meaning::Cell(FLOOR); SYMBOLS], Vec::new());
        let passes_over_marks = |kind| match other_marks {
            OtherMarks::Moved => options.names_of(kind).next().is_some(),
            OtherMarks::Kept => !options.locators(kind).is_empty(),
        };
        let mut uses: Vec<_> = sample.reading.symbols.iter().collect();
        uses.sort_by_key(|used| std::cmp::Reverse(used.count));
        for used in uses {
            let (Some(symbol), Some(meaning)) = (sheet.find(&used.name), used.meaning) else {
                continue;
            };
            let is_asked = |kind| {
                options
                    .names_of(kind)
                    .any(|name| sheet.find(name) == Some(symbol))
            };
            // Marks that an option passed over are floor.
            if matches!(meaning, Meaning::Mark(kind) if passes_over_marks(kind) && !is_asked(kind))
            {
                continue;
            }
            meanings[usize::from(symbol)] = meaning;
            let (x, y) = sheet
                .places(|other| other == symbol)
                .next()
                .map_or((0, 0), |(_, at)| (at.x, at.y));
            let text = match sample_text.cells(y as usize).get(x as usize) {
                Some(&cell) => sample_text.spelling(cell).text,
                None if symbol == BLANK && sample_text.cut != Cut::Packed => " ",
                None => continue,
            };
            // A ghost is floor, but floor is no ghost.
            if sample.format != Format::Pacman || meaning != Meaning::Cell(FLOOR) || symbol == BLANK
            {
                spellings.push(Spelling {
                    meaning,
                    name: used.name.clone(),
                    text: text.to_owned(),
                });
            }
        }
        let mut table = Self {
            sample_text,
            encoder,
            sheet,
            meanings,
            spellings,
        };
        table.add_unused_symbols(sample.format, options);
        if other_marks == OtherMarks::Kept {
            // Pacman's food can mark no end while the text keeps it as floor.
            table.spellings.retain(|spelling| match spelling.meaning {
                Meaning::Mark(kind) if passes_over_marks(kind) => {
                    let symbol = table.sheet.find(&spelling.name);
                    symbol.is_some_and(|symbol| meanings[usize::from(symbol)] == spelling.meaning)
                }
                Meaning::Mark(_) | Meaning::Cell(_) => true,
            });
        }
        Ok(table)
    }

    /// A sample without walls, floor or terrain can still have them. One without marks has none.
    fn add_unused_symbols(&mut self, format: Format, options: &ReadOptions) {
        let (floors, walls) = match format {
            Format::Matrix => ("10", "01"),
            Format::Pacman => (" ", "%"),
            Format::MovingAi => (".", "@"),
            _ => (". ", "#X"),
        };
        let mut unused: Vec<_> = options
            .costs
            .iter()
            .map(|cost| (Meaning::Cell(cost.cost), cost.symbol.clone()))
            .collect();
        unused.extend(floors.chars().map(|c| (Meaning::Cell(FLOOR), c.into())));
        unused.extend(walls.chars().map(|c| (Meaning::Cell(WALL), c.into())));
        match format {
            Format::Pacman => unused.push((Meaning::Mark(PointKind::End), ".".into())),
            Format::MovingAi => {}
            _ => unused.extend(
                (FLOOR + 1..=MAX_TERRAIN).map(|cost| (Meaning::Cell(cost), cost.to_string())),
            ),
        }
        let quote = self
            .spellings
            .first()
            .and_then(|usual| usual.text.matches(['"', '\'']).nth(1))
            .unwrap_or("")
            .to_owned();
        for (meaning, name) in unused {
            let is_free = !self
                .spellings
                .iter()
                .any(|spelling| spelling.name == name || spelling.meaning == meaning);
            if is_free && (self.sample_text.is_separated() || name.chars().count() == 1) {
                self.spellings.push(Spelling {
                    meaning,
                    text: format!("{quote}{name}{quote}"),
                    name,
                });
            }
        }
    }

    fn spellings_of(&self, meaning: Meaning) -> impl Iterator<Item = &Spelling> {
        self.spellings
            .iter()
            .filter(move |spelling| spelling.meaning == meaning)
    }
}

/// How a sample's text is stored.
struct Encoder {
    encoding: &'static Encoding,
    mark: Vec<u8>,
    /// The bytes behind each U+FFFD of the text, such as a Latin-1 letter in a title.
    broken: Vec<Vec<u8>>,
}

impl Encoder {
    fn of(bytes: &[u8]) -> Self {
        let (encoding, length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let chunks = bytes.utf8_chunks().take_while(|_| encoding == UTF_8);
        let broken = chunks
            .map(|chunk| chunk.invalid().to_vec())
            .filter(|bytes| !bytes.is_empty())
            .collect();
        Self {
            encoding,
            mark: bytes[..length].to_vec(),
            broken,
        }
    }

    fn encode(&self, text: &str) -> Result<Vec<u8>, ReadError> {
        let mut bytes = self.mark.clone();
        if self.encoding != UTF_8 {
            let order = if self.encoding == UTF_16LE {
                u16::to_le_bytes
            } else {
                u16::to_be_bytes
            };
            bytes.extend(text.encode_utf16().flat_map(order));
            return Ok(bytes);
        } else if !self.broken.is_empty()
            && text.matches(char::REPLACEMENT_CHARACTER).count() != self.broken.len()
        {
            return Err(ReadError::new(BROKEN));
        }
        let mut pieces = text.splitn(self.broken.len() + 1, char::REPLACEMENT_CHARACTER);
        bytes.extend(pieces.next().unwrap_or_default().as_bytes());
        pieces
            .zip(&self.broken)
            .for_each(|(piece, broken)| bytes.extend(broken.iter().chain(piece.as_bytes())));
        Ok(bytes)
    }
}
