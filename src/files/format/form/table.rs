//! Learning how a sample spells each kind of cell and mark.

use super::encoder::{BROKEN, Encoder};
use super::sample_text::SampleText;
use crate::files::format::reading::Meaning;
use crate::files::format::table::cut::Cut;
use crate::files::format::table::sheet::{BLANK, SYMBOLS, Sheet};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions, decode};
use crate::model::maze::{FLOOR, MAX_TERRAIN, PointKind, WALL};

pub const KINDS: [PointKind; 2] = [PointKind::Start, PointKind::End];

/// A sample that has rows of cells.
pub struct Table {
    pub sample_text: SampleText,
    pub encoder: Encoder,
    pub sheet: Sheet,
    /// What each of the sheet's symbols stands for.
    pub meanings: [Meaning; SYMBOLS],
    /// The commonest first, and then those that the sample had no use for.
    pub spellings: Vec<Spelling>,
}

/// One way in which a sample writes a wall, floor, a cost or a mark.
pub struct Spelling {
    pub meaning: Meaning,
    /// As an option names it.
    pub name: String,
    pub text: String,
}

/// What becomes of the sample's marks when an option puts the starts or ends at an `X,Y`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherMarks {
    /// The marks are written wherever the maze has its points.
    Moved,
    /// The marks stay in the text as floor, like those that an option passes over by name.
    Kept,
}

impl Table {
    pub fn learn(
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

    pub fn spellings_of(&self, meaning: Meaning) -> impl Iterator<Item = &Spelling> {
        self.spellings
            .iter()
            .filter(move |spelling| spelling.meaning == meaning)
    }
}
