//! Reading back what was written, and the options that this takes.

use super::table::{KINDS, Table};
use crate::files::document::Document;
use crate::files::format::input::numbered_lines;
use crate::files::format::maze::symbols::Meaning;
use crate::files::format::{Lines, Loaded, Locator, Missing, ReadError, ReadOptions, read};
use crate::model::maze::{Maze, PointKind, Position, WALL};
use crate::support::text::listed;

/// A maze in a sample's form.
pub struct Written {
    pub bytes: Vec<u8>,
    /// What the bytes are read as, with `options`.
    pub maze: Maze,
    /// The default if that will do.
    pub options: ReadOptions,
    /// What the form cannot hold, such as `the terrain`.
    pub losses: Vec<&'static str>,
    /// What another program may misread, to follow the file's name.
    pub doubt: Option<&'static str>,
    /// The line of the first row whose comment is gone, as rows were removed.
    pub lost_comment: Option<usize>,
}

impl Written {
    pub(super) fn new(bytes: Vec<u8>, maze: Maze, losses: Vec<&'static str>) -> Self {
        Self {
            bytes,
            maze,
            options: ReadOptions::default(),
            losses,
            doubt: None,
            lost_comment: None,
        }
    }

    /// A line each for the losses, the lost comments and the doubt, of a file called `name`.
    pub fn warnings(&self, name: &str) -> Vec<String> {
        let losses = (!self.losses.is_empty())
            .then(|| format!("{name} cannot hold {}", listed(&self.losses, "or")));
        let comments = self.lost_comment.map(|line| {
            format!("{name} loses the comments of the removed rows, beginning with the text after the row in line {line}")
        });
        losses
            .into_iter()
            .chain(comments)
            .chain(self.doubt.map(|doubt| format!("{name} {doubt}")))
            .collect()
    }

    /// The document that `options` read, if it has this maze.
    pub fn read_with(&self, options: &ReadOptions) -> Option<Document> {
        let is_same = |back: &Document| {
            back.maze.grid() == self.maze.grid()
                && KINDS
                    .iter()
                    .all(|&kind| places(&back.maze, kind) == places(&self.maze, kind))
        };
        read(&self.bytes, options)
            .ok()
            .map(|loaded| loaded.document)
            .filter(is_same)
    }

    /// `options` with each answer to the question that they leave open, if they leave one.
    fn answers(&self, options: &ReadOptions) -> Vec<ReadOptions> {
        let Err(question) = read(&self.bytes, options) else {
            return Vec::new();
        };
        let choices = question.choices().iter();
        choices
            .filter_map(|choice| options.with_choice(choice).ok())
            .collect()
    }

    /// Finds options that read the maze back, stating more and more: none, the sample's, the symbols, the layout.
    pub(super) fn prove(
        &mut self,
        table: &Table,
        text: &str,
        sample: &Loaded,
        given: &ReadOptions,
    ) -> Result<Document, ReadError> {
        let names = |meaning| {
            table
                .spellings_of(meaning)
                .map(|spelling| spelling.name.clone())
        };
        let last_line = |text| numbered_lines(text).last().map_or(0, |line| line.number);
        let (before, now) = (last_line(&table.sample_text.text), last_line(text));
        let moved = |Lines { first, last }| Lines {
            first,
            last: (last + now).saturating_sub(before).max(first),
        };

        let mut stated = ReadOptions {
            lines: given.lines.map(moved),
            missing: Missing::Ask,
            ..given.clone()
        };
        [&mut stated.starts, &mut stated.ends]
            .into_iter()
            .for_each(|list| list.retain(|locator| !is_place(locator)));
        let mut readings = vec![ReadOptions::default(), stated.clone()];
        stated.walls = Some(names(Meaning::Cell(WALL)).collect::<Vec<_>>().join(","));
        readings.push(stated.clone());
        [stated.starts, stated.ends] =
            KINDS.map(|kind| names(Meaning::Mark(kind)).map(Locator::Named).collect());
        readings.push(stated.clone());
        stated.separator = Some(table.sample_text.cut.separator());
        readings.push(stated.clone());
        readings.push(ReadOptions {
            lines: sample.reading.lines.map(moved),
            ..stated
        });
        readings.dedup();

        // Points that have no mark are placed by hand, unless some reading puts them there by itself.
        let placed = |mut options: ReadOptions| {
            for (kind, list) in KINDS
                .into_iter()
                .zip([&mut options.starts, &mut options.ends])
            {
                if names(Meaning::Mark(kind)).next().is_none() {
                    *list = places(&self.maze, kind)
                        .into_iter()
                        .map(Locator::At)
                        .collect();
                }
            }
            options
        };
        let all_placed = readings
            .iter()
            .cloned()
            .map(placed)
            .filter(|options| !readings.contains(options));
        let readings: Vec<ReadOptions> = readings.iter().cloned().chain(all_placed).collect();
        let answered = readings.iter().flat_map(|options| self.answers(options));
        let found = readings
            .iter()
            .cloned()
            .chain(answered)
            .find_map(|options| Some((self.read_with(&options)?, options)));
        let (back, options) = found.ok_or_else(|| {
            ReadError::new("written that way, this maze would not be read back as it is")
        })?;
        self.options = options;
        Ok(back)
    }
}

pub(super) fn is_place(locator: &Locator) -> bool {
    matches!(locator, Locator::At(_))
}

/// Where the points of one kind are, in reading order.
pub(super) fn places(maze: &Maze, kind: PointKind) -> Vec<Position> {
    let mut places: Vec<_> = [maze.starts(), maze.ends()][kind as usize]
        .iter()
        .map(|point| point.at)
        .collect();
    places.sort_by_key(|at| (at.y, at.x));
    places
}
