//! A config's text with another maze and other points in it, as a program expects its very keys and brackets.

use std::ops::Range;

use super::spliced;
use crate::files::format::{Form, Format, ReadOptions, Symbols};
use crate::model::maze::{Maze, Point, Position};

#[derive(Clone, Copy)]
enum Slot {
    /// The kind of point, which one of the sample's it is, and the axis.
    Coordinate(usize, usize, usize),
    Width,
    Height,
}

pub struct Config {
    text: String,
    rows: Range<usize>,
    /// Whether the rows are one string, with `\n` written out between them.
    is_escaped: bool,
    form: Form,
    slots: Vec<(Range<usize>, Slot)>,
}

/// Where the value of `key` stands, with its brackets or quotes.
fn value(text: &str, key: &str) -> Option<Range<usize>> {
    let after_key = |(at, _): (usize, &str)| {
        let rest = text[at + key.len()..]
            .trim_start_matches(['"', '\''])
            .trim_start()
            .strip_prefix(':')?;
        (!text[..at].ends_with(char::is_alphanumeric)).then(|| text.len() - rest.trim_start().len())
    };
    let start = text
        .to_ascii_lowercase()
        .match_indices(key)
        .find_map(after_key)?;
    let (mut depth, mut quote) = (0usize, None);
    let length = text[start..].find(|c| {
        let is_over = depth == 0 && quote.is_none() && ",}\r\n".contains(c);
        match c {
            _ if quote.is_some() => quote = quote.filter(|&open| open != c),
            '"' | '\'' | '`' => quote = Some(c),
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_over
    })?;
    Some(start..start + text[start..start + length].trim_end().len())
}

/// The numbers in a part of `text`, but for those in labels.
fn numbers(text: &str, part: Range<usize>) -> Vec<Range<usize>> {
    let runs = text[part].split(|c: char| !c.is_alphanumeric() && !"\"'".contains(c));
    let place = |run: &str| run.as_ptr().addr() - text.as_ptr().addr();
    runs.filter(|run| run.parse::<u32>().is_ok())
        .map(|run| place(run)..place(run) + run.len())
        .collect()
}

fn kinds(maze: &Maze) -> [&[Point]; 2] {
    [maze.starts(), maze.ends()]
}

impl Config {
    pub fn learn(text: &str, sample: &Maze, options: &ReadOptions) -> Option<Self> {
        let whole = || {
            text.find('[')
                .zip(text.rfind(']'))
                .map(|(open, close)| open..close + 1)
        };
        let mut rows = value(text, "maze").or_else(whole)?;
        let is_string = text[rows.clone()].starts_with(['"', '\'', '`']) && rows.len() > 1;
        rows = if is_string {
            rows.start + 1..rows.end - 1
        } else {
            rows
        };
        let is_escaped = is_string && text[rows.clone()].contains("\\n");
        let inner = text[rows.clone()].replace("\\n", "\n");
        let form = [Format::Matrix, Format::Drawing]
            .into_iter()
            .find_map(|format| {
                let options = ReadOptions {
                    format: Some(format),
                    lines: None,
                    starts: vec![],
                    ends: vec![],
                    ..options.clone()
                };
                Form::learn(inner.as_bytes(), &options)
                    .ok()
                    .filter(|form| form.sample.document.maze.grid() == sample.grid())
            })?;
        let mut slots = Vec::new();
        for (kind, part) in ["start", "end"]
            .into_iter()
            .enumerate()
            .filter_map(|(kind, key)| Some((kind, value(text, key)?)))
        {
            for pair in numbers(text, part).as_chunks::<2>().0 {
                let is_y_first = text[..pair[0].start]
                    .trim_end_matches([' ', ':', '"', '\''])
                    .ends_with(['y', 'Y']);
                let [x, y] = [0, 1].map(|axis| pair[axis ^ usize::from(is_y_first)].clone());
                let at =
                    Position::new(text[x.clone()].parse().ok()?, text[y.clone()].parse().ok()?);
                let index = kinds(sample)[kind]
                    .iter()
                    .position(|point| point.at == at)?;
                slots.extend([
                    (x, Slot::Coordinate(kind, index, 0)),
                    (y, Slot::Coordinate(kind, index, 1)),
                ]);
            }
        }
        for (keys, slot) in [
            (&["width", "cols", "columns"][..], Slot::Width),
            (&["height", "rows", "size"], Slot::Height),
        ] {
            let values = keys.iter().filter_map(|key| value(text, key));
            slots.extend(
                values
                    .filter(|part| text[part.clone()].parse::<u32>().is_ok())
                    .map(|part| (part, slot)),
            );
        }
        Some(Self {
            text: text.to_owned(),
            rows,
            is_escaped,
            form,
            slots,
        })
    }

    /// Whether the text gives the starts, or the ends.
    pub fn has_points(&self, kind: usize) -> bool {
        self.slots
            .iter()
            .any(|&(_, slot)| matches!(slot, Slot::Coordinate(other, ..) if other == kind))
    }

    pub fn write(&self, maze: &Maze) -> Option<Vec<u8>> {
        let rows = String::from_utf8(
            self.form
                .write(&maze.clone().into(), Symbols::Usual)
                .ok()?
                .bytes,
        )
        .ok()?;
        let mut parts = vec![(
            self.rows.clone(),
            if self.is_escaped {
                rows.replace('\n', "\\n")
            } else {
                rows
            },
        )];
        for (part, slot) in &self.slots {
            let number = match *slot {
                Slot::Coordinate(kind, index, axis) => kinds(maze)[kind]
                    .get(index)
                    .map(|point| [point.at.x, point.at.y][axis])?,
                Slot::Width => maze.grid().width(),
                Slot::Height => maze.grid().height(),
            };
            parts.push((part.clone(), number.to_string()));
        }
        spliced(&self.text, parts)
    }
}
