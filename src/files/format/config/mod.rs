//! Our own format: an object with a maze, its points and how to show it.

mod declared;
pub mod keys;
pub mod literal;
pub mod node;
pub mod notes;

use std::borrow::Cow;
use std::collections::HashSet;

use super::error::quoted;
use super::input::{Line, Span, gather};
use super::maze::matrix::{self, Packing};
use super::maze::rows;
use super::maze::rows::{EmptyLines, Rows};
use super::maze::symbols::{DIGITS, DRAWING, MATRIX};
use super::table::heading::HeaderOrder;
use super::table::sheet::Sheet;
use super::table::{self, Table};
use super::{Format, Loaded, Locator, ReadError, ReadOptions, graph};
use crate::search::Problem;
use crate::support::text::closest_name;
pub(super) use declared::is_declared;
use keys::{KEYS, Reader, known};
use node::{Kind, Member, Node, string, whole_number};

/// The version that we write, and the highest that we read.
pub(super) const VERSION: u32 = 1;

/// Whether a text that fails as one value is rather a program, or other data, with rows in it.
pub(super) fn is_something_else(text: &str, options: &ReadOptions) -> bool {
    let Some(start) = literal::opening(text) else {
        return false;
    };
    let has_maze_key = text.match_indices(':').take(100_000).any(|(colon, _)| {
        let key = text[..colon]
            .trim_end_matches([' ', '"', '\''])
            .rsplit(|c: char| !c.is_alphabetic())
            .next();
        key.is_some_and(|key| key.len() < 8 && closest_name(key, ["maze"]).is_some())
    });
    let is_object = text[start..]
        .strip_prefix('{')
        .is_some_and(|rest| !rest.trim_start().starts_with(['{', '"']) || has_key(rest));
    let is_whole_list =
        !is_object && text[..start].trim().is_empty() && text.trim_end().ends_with([']', '}']);
    !(is_object && has_maze_key)
        && (!is_whole_list || options.lines.is_some())
        && table::has_embedded(text, options)
}

/// Whether a text is an object with the key `maze` or `graph` near its top.
pub(super) fn has_our_keys(text: &str) -> bool {
    let Some(object) = literal::opening(text).and_then(|start| text[start..].strip_prefix('{'))
    else {
        return false;
    };
    object[..object.floor_char_boundary(1 << 20)]
        .split_inclusive(':')
        .any(|before| {
            let key = before
                .strip_suffix(':')
                .unwrap_or_default()
                .trim_end_matches([' ', '"', '\'']);
            let mut words = key.rsplitn(2, |c: char| !c.is_alphanumeric());
            known(words.next().unwrap_or_default(), &["maze", "graph"]).is_some()
        })
}

/// Whether what follows a brace begins with a quoted key.
fn has_key(rest: &str) -> bool {
    rest.trim_start()
        .splitn(3, '"')
        .nth(2)
        .is_some_and(|after| after.trim_start().starts_with(':'))
}

/// A config, or a bare list of rows.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
    let (root, lost) = literal::parse(text)?;
    let Kind::Object(entries) = root.kind else {
        let (sheet, packing) = sheet(root, text, options)?;
        let format = options.format.filter(|&format| format != Format::Config);
        return matrix::read(
            &sheet,
            packing,
            &ReadOptions {
                format,
                ..options.clone()
            },
        )?
        .finish(options)
        .map(Loaded::into_any);
    };
    // First, since a later version may mean something else by any other key.
    if let Some(entry) = entries
        .iter()
        .find(|entry| entry.key.eq_ignore_ascii_case("version"))
    {
        check_version(&entry.value)?;
    }
    let has = |key| {
        entries
            .iter()
            .any(|entry| entry.key.eq_ignore_ascii_case(key))
    };
    if has("graph") && !has("maze") {
        check_repeats(&entries, &graph::KEYS)?;
        return graph::read_config(&entries, lost, options);
    }
    check_repeats(&entries, &KEYS)?;
    let (mut reader, mut maze) = (Reader::new(lost), None);
    for entry in entries {
        match known(&entry.key, &KEYS) {
            Some("maze") => maze = Some(entry.value),
            key => reader.entry(key, &entry)?,
        }
    }
    let maze = maze.ok_or_else(|| {
        let slip = |wanted| Some((wanted, closest_name(wanted, reader.details.extra.keys().map(String::as_str))?));
        let cause = match slip("maze").or_else(|| slip("graph")) {
            Some((wanted, key)) => format!("'{wanted}' key; rename {}", quoted(key)),
            None => "'maze' key; put the rows under it, as in maze: ['101', '111'], or write graph: ['S G 2']".into(),
        };
        ReadError::at(root.at, format!("the config has no {cause}"))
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
        let is_label = |name: &String| {
            reader
                .points
                .iter()
                .flatten()
                .any(|point| point.label == *name)
        };
        locators.retain(|locator| !matches!(locator, Locator::Named(name) if is_label(name)));
    }
    reader
        .complete(legend.read(&sheet, &marks)?)
        .finish(options)
        .map(Loaded::into_any)
}

fn check_repeats(entries: &[Member], keys: &[&'static str]) -> Result<(), ReadError> {
    let mut seen = HashSet::new();
    entries
        .iter()
        .try_for_each(|entry| match known(&entry.key, keys) {
            Some(key) if !seen.insert(key) => Err(ReadError::at(
                entry.at,
                format!("the key '{key}' is repeated; keep one of the two"),
            )),
            _ => Ok(()),
        })
}

fn check_version(node: &Node) -> Result<(), ReadError> {
    match whole_number(node, "version")? {
        VERSION => Ok(()),
        0 => Err(ReadError::at(
            node.at,
            "there is no version 0; write version: 1",
        )),
        version => Err(ReadError::at(
            node.at,
            format!(
                "the file is version {version}, but this mazescope reads up to version {VERSION}; upgrade it"
            ),
        )),
    }
}

fn sheet(maze: Node, text: &str, options: &ReadOptions) -> Result<(Sheet, Packing), ReadError> {
    let is_text = matches!(maze.kind, Kind::Text(_));
    let lines = match maze.kind {
        Kind::Cells(sheet) => {
            return Ok((
                *sheet,
                Packing {
                    packed: false,
                    has_header: false,
                },
            ));
        }
        Kind::Text(ref rows) => lines_of(rows, maze.at + 1, text)?,
        Kind::List(ref rows) => {
            let row = |node| {
                Ok(Span {
                    text: string(node, "a row")?,
                    at: node.at + 1,
                })
            };
            rows.iter().map(row).collect::<Result<_, ReadError>>()?
        }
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
    if is_text {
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
    Ok((rows.sheet, rows.packing))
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
