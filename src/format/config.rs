//! Our own format: an object with a maze, its points and how to show it.

use std::borrow::Cow;
use std::collections::HashSet;

use serde_json::{Map, Value};

use super::draft::{Details, Draft};
use super::error::quoted;
use super::heading::HeaderOrder;
use super::input::{Span, gather};
use super::literal::{self, Entry, Kind, Node};
use super::matrix::{self, Style};
use super::sheet::Sheet;
use super::symbols::{DIGITS, DRAWING, MATRIX};
use super::{Format, Locator, ReadError, ReadOptions, rows};
use crate::document::Note;
use crate::maze::{MAX_POINTS, MazeError, Point, PointKind, give_labels};
use crate::search::Options;
use crate::text::nearest;

/// The version that we write, and the highest that we read.
pub(super) const VERSION: u32 = 1;
const KEYS: [&str; 9] = ["version", "maze", "start", "end", "title", "about", "search", "notes", "generated"];
/// A file with a slip in each of its points gets no more remarks than this.
const MAX_REMARKS: usize = 10;

/// A config, or a bare list of rows.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let (root, lost) = literal::parse(text)?;
    let Kind::Object(entries) = root.kind else {
        let (sheet, style) = sheet(root, text, options)?;
        let format = options.format.filter(|&format| format != Format::Config);
        return matrix::read(&sheet, style, &ReadOptions { format, ..options.clone() });
    };
    let mut reader = Reader { lost, ..Reader::default() };
    // First, since a later version may mean something else by any other key.
    if let Some(entry) = entries.iter().find(|entry| entry.key.eq_ignore_ascii_case("version")) {
        check_version(&entry.value)?;
    }
    let mut maze = None;
    let mut seen = HashSet::new();
    for entry in entries {
        match known(&entry.key, &KEYS) {
            Some(key) if !seen.insert(key) => {
                return Err(ReadError::at(entry.at, format!("the key '{key}' is repeated; keep one of the two")));
            }
            Some("maze") => maze = Some(entry.value),
            key => reader.entry(key, &entry)?,
        }
    }
    let maze = maze.ok_or_else(|| {
        let fix = match nearest("maze", reader.details.extra.keys().map(String::as_str)) {
            Some(key) => format!("rename {}", quoted(key)),
            None => "put the rows under it, as in maze: ['101', '111']".to_owned(),
        };
        ReadError::at(root.at, format!("the config has no 'maze' key; {fix}"))
    })?;
    let (sheet, _) = sheet(maze, text, options)?;
    let legend = match matrix::kind(&sheet) {
        Format::Matrix if reader.points.iter().any(Vec::is_empty) => MATRIX,
        Format::Drawing if !sheet.has(b'0') && (!sheet.has(b'1') || sheet.has(b'#')) => DRAWING,
        _ => DIGITS,
    };
    // `--start 1` means the point with that label, if there is one, and not every cell with that digit.
    let mut marks = options.clone();
    for locators in [&mut marks.starts, &mut marks.ends] {
        let is_label = |name: &String| reader.points.iter().flatten().any(|point| point.label == *name);
        locators.retain(|locator| !matches!(locator, Locator::Named(name) if is_label(name)));
    }
    Ok(reader.complete(legend.read(&sheet, &marks)?))
}

fn check_version(node: &Node) -> Result<(), ReadError> {
    match whole_number(node, "version")? {
        VERSION => Ok(()),
        0 => Err(ReadError::at(node.at, "there is no version 0; write version: 1")),
        version => Err(ReadError::at(
            node.at,
            format!("the file is version {version}, but this mazescope reads up to version {VERSION}; upgrade it"),
        )),
    }
}

fn sheet(maze: Node, text: &str, options: &ReadOptions) -> Result<(Sheet, Style), ReadError> {
    let lines = match maze.kind {
        Kind::Cells(sheet) => return Ok((*sheet, Style { packed: false, has_header: false })),
        Kind::Text(ref rows) => dedented(lines_of(rows, maze.at + 1, text)?),
        Kind::List(ref rows) => {
            let row = |node| Ok(Span { text: string(node, "a row")?, at: node.at + 1 });
            rows.iter().map(row).collect::<Result<_, ReadError>>()?
        }
        _ => return Err(ReadError::at(maze.at, "'maze' is not text or a list of rows; write it as ['101', '111']")),
    };
    if lines.iter().all(|line| line.is_blank()) {
        return Err(ReadError::at(maze.at, "the maze has no rows; add some, as in ['101', '111']"));
    }
    rows::sheet(&lines, HeaderOrder::WidthFirst, options)
}

/// The lines of a string whose source begins at `at`, each with its place in the file.
#[expect(clippy::ptr_arg, reason = "an owned string is one that had escapes")]
fn lines_of<'a>(rows: &'a Cow<str>, at: usize, text: &str) -> Result<Vec<Span<'a>>, ReadError> {
    let mut lines = gather(Span { at, text: rows }.lines())?;
    if let Cow::Owned(_) = rows {
        let mut from = at;
        for line in &mut lines {
            // A row that itself has escapes is not found, and neither are the ones after it looked for.
            let Some(found) = text[from..].find(line.text) else { break };
            line.at = from + found;
            from = line.end();
        }
    }
    Ok(lines)
}

fn dedented(lines: Vec<Span<'_>>) -> Vec<Span<'_>> {
    let indent = |line: &Span| line.text.len() - line.text.trim_ascii_start().len();
    // A header right after the opening quote has no indent.
    let rows = lines.iter().filter(|line| !line.is_blank() && super::heading::numbers(**line).is_none());
    let common = rows.map(indent).min().unwrap_or(0);
    lines.iter().map(|line| line.part(&line.text[common.min(indent(line))..])).collect()
}

fn known(key: &str, keys: &[&'static str]) -> Option<&'static str> {
    keys.iter().copied().find(|known| known.eq_ignore_ascii_case(key))
}

/// Everything in a config but its maze.
#[derive(Default)]
struct Reader {
    details: Details,
    points: [Vec<Point>; 2],
    offsets: [Vec<usize>; 2],
    remarks: Vec<String>,
    lost: Option<&'static str>,
}

impl Reader {
    fn entry(&mut self, key: Option<&str>, entry: &Entry) -> Result<(), ReadError> {
        let node = &entry.value;
        match key {
            None | Some("generated") => {
                if key.is_none() {
                    self.unknown(entry, &KEYS);
                }
                self.details.extra.insert(entry.key.to_string(), node.to_json());
            }
            _ if matches!(node.kind, Kind::Null) => {}
            Some("start") => self.points(node, PointKind::Start)?,
            Some("end") => self.points(node, PointKind::End)?,
            Some("title") => self.details.title = Some(string(node, "'title'")?.to_owned()),
            Some("about") => self.details.about = Some(string(node, "'about'")?.to_owned()),
            Some("search") => self.search(node)?,
            Some("notes") => self.details.notes = items(node).iter().map(|n| self.note(n)).collect::<Result<_, _>>()?,
            Some(_) => {}
        }
        Ok(())
    }

    fn unknown(&mut self, entry: &Entry, keys: &[&str]) {
        if self.remarks.len() == MAX_REMARKS {
            return;
        }
        let hint = nearest(&entry.key, keys.iter().copied()).map(|key| format!("; did you mean '{key}'?"));
        let remark = format!("the key {} is unknown and has no effect{}", quoted(&entry.key), hint.unwrap_or_default());
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    fn points(&mut self, node: &Node, kind: PointKind) -> Result<(), ReadError> {
        const KEYS: [&str; 3] = ["x", "y", "label"];
        if let Some(extra) = items(node).get(MAX_POINTS) {
            return Err(ReadError::at(extra.at, MazeError::TooManyPoints(kind)));
        }
        for node in items(node) {
            let (mut x, mut y, mut label) = (None, None, "");
            for entry in object(node, "a point", r#"{"x": 0, "y": 0, "label": "A"}"#)? {
                match known(&entry.key, &KEYS) {
                    Some("x") => x = Some(whole_number(&entry.value, "x")?),
                    Some("y") => y = Some(whole_number(&entry.value, "y")?),
                    Some(_) if matches!(entry.value.kind, Kind::Null) => {}
                    Some(_) => label = string(&entry.value, "a label")?,
                    None => {
                        self.unknown(entry, &KEYS);
                        self.lost.get_or_insert("the unknown keys of its points");
                    }
                }
            }
            let lacking = |key| ReadError::at(node.at, format!("this {kind} has no {key}; write it as {{x: 0, y: 0}}"));
            let point = Point::new(x.ok_or_else(|| lacking("x"))?, y.ok_or_else(|| lacking("y"))?, label);
            self.points[kind as usize].push(point);
            self.offsets[kind as usize].push(node.at);
        }
        Ok(())
    }

    fn search(&mut self, node: &Node) -> Result<(), ReadError> {
        let (options, others) = self.options(node)?;
        self.details.search = options;
        let mut unknown = Map::new();
        for entry in others {
            if !entry.key.eq_ignore_ascii_case("compare") {
                unknown.insert(entry.key.to_string(), entry.value.to_json());
            } else if let Kind::Text(list) = &entry.value.kind {
                let parsed = list.split(',').take(MAX_POINTS).map(str::parse).collect::<Result<_, _>>();
                self.details.compare = parsed.map_err(|error| ReadError::at(entry.value.at, error))?;
            } else {
                for item in items(&entry.value) {
                    let (options, others) = self.options(item)?;
                    self.details.compare.push(options);
                    if !others.is_empty() {
                        self.lost.get_or_insert("the unknown keys of its compared searches");
                    }
                }
            }
        }
        if !unknown.is_empty() {
            self.details.extra.insert("search".to_owned(), Value::Object(unknown));
        }
        Ok(())
    }

    /// Search options, as text or as an object, and the entries that are something else.
    fn options<'n, 'a>(&mut self, node: &'n Node<'a>) -> Result<(Options, Vec<&'n Entry<'a>>), ReadError> {
        if let Kind::Text(text) = &node.kind {
            return Ok((text.parse().map_err(|error| ReadError::at(node.at, error))?, Vec::new()));
        }
        let (mut options, mut others) = (Options::default(), Vec::new());
        for entry in object(node, "a search", "{algorithm: 'astar'}")? {
            let value = match (Options::flag_name(&entry.key), &entry.value.kind) {
                (None, _) => {
                    if !entry.key.eq_ignore_ascii_case("compare") {
                        self.unknown(entry, &[&Options::NAMES[..], &["compare"]].concat());
                    }
                    others.push(entry);
                    continue;
                }
                (_, Kind::Null) => continue,
                (_, Kind::Bool(value)) => &value.to_string(),
                _ => string(&entry.value, "an option's value")?,
            };
            options.set(&entry.key, value).map_err(|error| ReadError::at(entry.value.at, error))?;
        }
        Ok((options, others))
    }

    fn note(&mut self, node: &Node) -> Result<Note, ReadError> {
        const KEYS: [&str; 3] = ["step", "text", "label"];
        const EXAMPLE: &str = "{step: 1, text: 'Look here'}";
        let (mut step, mut text, mut label, mut extra) = (None, None, None, Map::new());
        for entry in object(node, "a note", EXAMPLE)? {
            match known(&entry.key, &KEYS) {
                Some("step") => step = Some(whole_number(&entry.value, "step")?),
                Some("text") => text = Some(string(&entry.value, "a note's text")?.to_owned()),
                Some(_) if matches!(entry.value.kind, Kind::Null) => {}
                Some(_) => label = Some(string(&entry.value, "a label")?.to_owned()),
                None => {
                    self.unknown(entry, &KEYS);
                    extra.insert(entry.key.to_string(), entry.value.to_json());
                }
            }
        }
        let lacking = |key| ReadError::at(node.at, format!("this note has no {key}; write it as {EXAMPLE}"));
        Ok(Note {
            step: step.ok_or_else(|| lacking("step"))?,
            text: text.ok_or_else(|| lacking("text"))?,
            label,
            extra,
        })
    }

    fn complete(mut self, mut draft: Draft) -> Draft {
        for (kind, points) in [PointKind::Start, PointKind::End].into_iter().zip(self.points) {
            if !points.is_empty() {
                *draft.points_mut(kind) = points;
            }
        }
        if !self.details.notes.is_empty() && !draft.starts.is_empty() {
            let mut starts = draft.starts.clone();
            give_labels(&mut starts, &draft.ends, PointKind::Start);
            let labels: HashSet<_> = starts.iter().map(|start| &start.label).collect();
            let mut wanted = self.details.notes.iter().filter_map(|note| note.label.as_ref());
            if let Some(label) = wanted.find(|label| !labels.contains(label)) {
                self.remarks
                    .push(format!("a note is for {}, which is no start's label, so it never shows", quoted(label)));
            }
        }
        draft.remarks.append(&mut self.remarks);
        Draft {
            format: Format::Config,
            offsets: self.offsets,
            details: self.details,
            lost_by_saving: self.lost,
            ..draft
        }
    }
}

/// The items of a list, or a single value as a list of one.
fn items<'n, 'a>(node: &'n Node<'a>) -> &'n [Node<'a>] {
    if let Kind::List(items) = &node.kind { items } else { std::slice::from_ref(node) }
}

fn object<'n, 'a>(node: &'n Node<'a>, what: &str, example: &str) -> Result<&'n [Entry<'a>], ReadError> {
    match &node.kind {
        Kind::Object(entries) => Ok(entries),
        _ => Err(ReadError::at(node.at, format!("this is not {what}; write it as {example}"))),
    }
}

fn string<'n>(node: &'n Node, what: &str) -> Result<&'n str, ReadError> {
    match &node.kind {
        Kind::Text(text) => Ok(text),
        Kind::Number(text) => Ok(text),
        _ => Err(ReadError::at(node.at, format!("{what} must be text; put it in quotes"))),
    }
}

fn whole_number(node: &Node, key: &str) -> Result<u32, ReadError> {
    let number = string(node, key).ok().and_then(|text| text.trim().parse::<f64>().ok());
    let whole = number.filter(|number| number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(number));
    whole.map(|number| number as u32).ok_or_else(|| {
        ReadError::at(node.at, format!("this is not a value for {key}; write a whole number, 0 or more"))
    })
}
