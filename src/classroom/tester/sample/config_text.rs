//! A config's text with another maze and other points in it, as a program expects its very keys and brackets.

use std::ops::Range;

use crate::classroom::tester::setup::{Replacement, spliced};
use crate::files::format::{Form, Format, ReadOptions, Symbols};
use crate::model::maze::{Maze, Point, PointKind, Position};

const QUOTES: [char; 3] = ['"', '\'', '`'];
const WIDTH_KEYS: [&str; 3] = ["width", "cols", "columns"];
const HEIGHT_KEYS: [&str; 3] = ["height", "rows", "size"];

/// Where the text gives one point.
struct PointSpans {
    kind: PointKind,
    /// Which of the sample's points of that kind it is.
    index: usize,
    x: Range<usize>,
    y: Range<usize>,
}

/// A config, with the places of its rows, its points and its size.
pub struct ConfigText {
    text: String,
    rows: Range<usize>,
    /// Whether the rows are one string, with `\n` written out between them.
    is_escaped: bool,
    form: Form,
    points: Vec<PointSpans>,
    widths: Vec<Range<usize>>,
    heights: Vec<Range<usize>>,
}

/// Where the value of `key` stands, with its brackets or quotes.
fn value_span(text: &str, key: &str) -> Option<Range<usize>> {
    let value_start = |(at, _): (usize, &str)| {
        let rest = text[at + key.len()..]
            .trim_start_matches(['"', '\''])
            .trim_start()
            .strip_prefix(':')?;
        let is_whole_key = !text[..at].ends_with(char::is_alphanumeric);
        is_whole_key.then(|| text.len() - rest.trim_start().len())
    };
    let start = text
        .to_ascii_lowercase()
        .match_indices(key)
        .find_map(value_start)?;
    let mut depth = 0usize;
    let mut open_quote = None;
    for (offset, c) in text[start..].char_indices() {
        match c {
            _ if open_quote == Some(c) => open_quote = None,
            _ if open_quote.is_some() => {}
            ',' | '}' | '\r' | '\n' if depth == 0 => {
                return Some(start..start + text[start..start + offset].trim_end().len());
            }
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' => depth = depth.saturating_sub(1),
            _ if QUOTES.contains(&c) => open_quote = Some(c),
            _ => {}
        }
    }
    None
}

/// The numbers in a part of `text`, but for those in labels.
fn number_spans(text: &str, part: Range<usize>) -> Vec<Range<usize>> {
    let words = text[part].split(|c: char| !c.is_alphanumeric() && !"\"'".contains(c));
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words
        .filter(|word| word.parse::<u32>().is_ok())
        .map(|word| offset(word)..offset(word) + word.len())
        .collect()
}

fn points_of(maze: &Maze, kind: PointKind) -> &[Point] {
    match kind {
        PointKind::Start => maze.starts(),
        PointKind::End => maze.ends(),
    }
}

/// The spans of each point that `text` gives, unless one is not a point of `sample`.
fn point_spans(text: &str, sample: &Maze) -> Option<Vec<PointSpans>> {
    let mut points = Vec::new();
    for (kind, key) in [(PointKind::Start, "start"), (PointKind::End, "end")] {
        let Some(value) = value_span(text, key) else {
            continue;
        };
        for [first, second] in number_spans(text, value).as_chunks().0.iter().cloned() {
            let is_y_first = text[..first.start]
                .trim_end_matches([' ', ':', '"', '\''])
                .ends_with(['y', 'Y']);
            let [x, y] = if is_y_first {
                [second, first]
            } else {
                [first, second]
            };
            let at = Position::new(text[x.clone()].parse().ok()?, text[y.clone()].parse().ok()?);
            let index = points_of(sample, kind)
                .iter()
                .position(|point| point.at == at)?;
            points.push(PointSpans { kind, index, x, y });
        }
    }
    Some(points)
}

fn size_spans(text: &str, keys: [&str; 3]) -> Vec<Range<usize>> {
    let values = keys.into_iter().filter_map(|key| value_span(text, key));
    values
        .filter(|span| text[span.clone()].parse::<u32>().is_ok())
        .collect()
}

/// The form of a config's rows, which are read as a file of their own.
fn rows_form(rows: &str, sample: &Maze, options: &ReadOptions) -> Option<Form> {
    [Format::Matrix, Format::Drawing]
        .into_iter()
        .find_map(|format| {
            let options = ReadOptions {
                format: Some(format),
                lines: None,
                starts: Vec::new(),
                ends: Vec::new(),
                ..options.clone()
            };
            let form = Form::learn(rows.as_bytes(), &options).ok()?;
            (form.sample.document.maze.grid() == sample.grid()).then_some(form)
        })
}

impl ConfigText {
    pub fn learn(text: &str, sample: &Maze, options: &ReadOptions) -> Option<Self> {
        let mut rows = match value_span(text, "maze") {
            Some(span) => span,
            None => text.find('[')?..text.rfind(']')? + 1,
        };
        let is_string = text.get(rows.clone())?.starts_with(QUOTES) && rows.len() > 1;
        if is_string {
            rows = rows.start + 1..rows.end - 1;
        }
        let rows_text = text.get(rows.clone())?;
        Some(Self {
            text: text.to_owned(),
            is_escaped: is_string && rows_text.contains("\\n"),
            form: rows_form(&rows_text.replace("\\n", "\n"), sample, options)?,
            rows,
            points: point_spans(text, sample)?,
            widths: size_spans(text, WIDTH_KEYS),
            heights: size_spans(text, HEIGHT_KEYS),
        })
    }

    /// Whether the text gives the points of this kind by their coordinates.
    pub fn has_points(&self, kind: PointKind) -> bool {
        self.points.iter().any(|point| point.kind == kind)
    }

    pub fn write(&self, maze: &Maze) -> Option<String> {
        let written = self.form.write(&maze.clone().into(), Symbols::Usual).ok()?;
        let mut rows = String::from_utf8(written.bytes).ok()?;
        if self.is_escaped {
            rows = rows.replace('\n', "\\n");
        }
        let mut replacements = vec![Replacement::new(&self.rows, rows)];
        for spans in &self.points {
            let at = points_of(maze, spans.kind).get(spans.index)?.at;
            replacements.extend([
                Replacement::new(&spans.x, at.x),
                Replacement::new(&spans.y, at.y),
            ]);
        }
        replacements.extend(
            self.widths
                .iter()
                .map(|span| Replacement::new(span, maze.grid().width())),
        );
        replacements.extend(
            self.heights
                .iter()
                .map(|span| Replacement::new(span, maze.grid().height())),
        );
        spliced(&self.text, replacements)
    }
}
