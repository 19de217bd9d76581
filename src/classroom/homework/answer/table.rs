//! A table of steps whose first line names its columns: a spreadsheet's, or what `trace` prints.

use super::cells::Axis;
use super::heading::{Topic, words};
use super::notation::{Notation, Slip};
use super::{Figure, Listed, items};
use crate::model::maze::Position;
use crate::search::{Measure, Place};

const MOST_FIELDS: usize = 64;

pub struct Table {
    /// A space stands for any run of white space.
    separator: char,
    place: Columns,
    step: Option<usize>,
    label: Option<usize>,
    figures: Vec<(usize, Option<Measure>)>,
}

/// The columns that hold the place taken.
#[derive(Clone, Copy)]
enum Columns {
    Apart { x: usize, y: usize },
    Together(usize),
}

pub struct Row {
    /// None, if the row has nothing but its step's number.
    pub listed: Option<Listed>,
    pub step: Option<u64>,
    pub start: Option<usize>,
}

/// Nothing parts a field inside quotes or round brackets, or after a backslash.
fn fields(line: &str, separator: char) -> Vec<&str> {
    let (mut quoted, mut depth, mut escaped) = (false, 0u32, false);
    let is_balanced = line.matches('(').count() == line.matches(')').count();
    let ends_field = move |c: char| {
        let is_plain = !std::mem::replace(&mut escaped, false) || separator != '|';
        escaped = c == '\\' && is_plain;
        quoted ^= c == '"' && !matches!(separator, ' ' | '|');
        depth = (depth + u32::from(c == '(' && is_balanced)).saturating_sub(u32::from(c == ')'));
        (c == separator || separator == ' ' && c.is_whitespace())
            && is_plain
            && !quoted
            && depth == 0
    };
    line.split(ends_field)
        .filter(|field| separator != ' ' || !field.is_empty())
        .take(MOST_FIELDS)
        .map(str::trim)
        .collect()
}

/// The fields of a line whose columns are two spaces apart or more, as single spaces may be inside them.
fn aligned(line: &str) -> Vec<&str> {
    line.split("  ")
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .take(MOST_FIELDS)
        .collect()
}

fn unquoted(field: &str) -> String {
    let inner = field
        .strip_prefix('"')
        .and_then(|field| field.strip_suffix('"'));
    inner.map_or_else(|| field.to_owned(), |inner| inner.replace("\"\"", "\""))
}

/// Programs that keep their numbers as floats write `2.0`.
fn whole(field: &str) -> Option<u32> {
    let number: f64 = unquoted(field).trim_end_matches(['.', ')']).parse().ok()?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

impl Table {
    pub fn from_header(line: &str, notation: &Notation) -> Option<Self> {
        if line.contains(|c: char| c.is_ascii_digit() || c == ':')
            || notation.names.is_some() && notation.parse(line).is_ok()
        {
            return None;
        }
        let separator = ['|', '\t', ';', ',']
            .into_iter()
            .find(|&c| line.contains(c))
            .unwrap_or(' ');
        let names = Some(aligned(line)).filter(|names| {
            separator == ' '
                && names.len() > 2
                && names
                    .iter()
                    .all(|name| words(name).count() < 3 && !name.starts_with("g "))
        });
        let names = names.unwrap_or_else(|| fields(line, separator));
        let names: Vec<String> = names
            .iter()
            .map(|name| name.trim_matches(['"', '*']).to_lowercase())
            .collect();
        let column = |test: &dyn Fn(&str) -> bool| names.iter().position(|name| test(name));
        let step = column(&|name| ["step", "#", "iteration", "iter", "no", "no."].contains(&name));
        let figure =
            |(column, name): (usize, &String)| match items::measure(name.split('=').next()?.trim())
            {
                None => (name == "cost").then_some((column, None)),
                measure => Some((column, measure)),
            };
        let figures: Vec<_> = names.iter().enumerate().filter_map(figure).collect();
        // `Visiting G` has the shape of a header too.
        let is_node = |word| {
            notation
                .problem
                .graph()
                .is_some_and(|graph| graph.find(word).is_some())
        };
        let measures = figures
            .iter()
            .filter(|(_, measure)| measure.is_some())
            .count();
        let has_figures = measures > usize::from(separator == ' ') && !words(line).any(is_node);
        let axis = |axis| {
            column(&|name| Axis::named(name) == Some(axis)).filter(|_| notation.names.is_none())
        };
        let is_place =
            |word: &str| ["cell", "node", "state", "current", "position"].contains(&word);
        let place = match axis(Axis::X).zip(axis(Axis::Y)) {
            Some((x, y)) => Columns::Apart { x, y },
            None if step.is_none_or(|step| step > 2) && !has_figures => {
                return None;
            }
            None => {
                let is_taken =
                    |name: &str| words(name).filter_map(Topic::of).max() == Some(Topic::Order);
                let is_plain = |name: &str| {
                    words(name).any(is_place)
                        && words(name).all(|word| Topic::of(word) <= Some(Topic::Order))
                };
                Columns::Together(column(&is_plain).or_else(|| column(&is_taken))?)
            }
        };
        Some(Self {
            separator,
            place,
            step,
            label: column(&|name| ["label", "start"].contains(&name)),
            figures,
        })
    }

    pub const fn has_steps(&self) -> bool {
        self.step.is_some() || !self.figures.is_empty()
    }

    /// Fails if `line` has a number where a row has its step or its cell, and so cannot be prose, but no place.
    pub fn row<'t>(&self, line: &'t str, notation: &Notation) -> Result<Option<Row>, Slip<'t>> {
        let plain = fields(line, self.separator);
        let apart = (self.separator == ' ')
            .then(|| self.read(&aligned(line), notation, true))
            .flatten();
        if let Some(row) = apart.or_else(|| self.read(&plain, notation, false)) {
            return Ok(Some(row));
        }
        let is_unused = |(column, field): (usize, &&str)| {
            field.is_empty() || Some(column) == self.step && whole(field).is_some()
        };
        if plain.iter().enumerate().all(is_unused) {
            return Ok(Some(Row {
                listed: None,
                step: None,
                start: None,
            }));
        }
        let [x, y] = match self.place {
            Columns::Apart { x, y } => [x, y],
            Columns::Together(place) => [place; 2],
        };
        let is_number = |column: usize| {
            plain
                .get(column)
                .is_some_and(|field| whole(field).is_some())
        };
        // Any sentence has as many words as a row with spaces has fields.
        let has_cell = self.separator != ' ' && (is_number(x) || is_number(y));
        let is_headed = plain
            .first()
            .is_some_and(|first| notation.labels.heading(first).topic.is_some());
        if is_headed || plain.len() <= x.max(y) || !has_cell && !self.step.is_some_and(is_number) {
            return Ok(None);
        }
        let (at, message) = match &notation.names {
            Some(names) => (plain[x], names.unknown(&unquoted(plain[x]))),
            None => (
                line,
                "this row's cell is not two whole numbers, counted from 0".into(),
            ),
        };
        Err(Slip {
            at,
            message,
            begun: true,
        })
    }

    /// With `is_whole`, each field must be there and the place must be in one.
    fn read(&self, fields: &[&str], notation: &Notation, is_whole: bool) -> Option<Row> {
        let (mut listed, last, spread) = match self.place {
            Columns::Apart { x, y } => {
                let at = Position::new(whole(fields.get(x)?)?, whole(fields.get(y)?)?);
                (Listed::from(Place::from(at)), x.max(y), 0)
            }
            // The place's own comma or space may have been taken for the table's.
            Columns::Together(column) => (0..if is_whole { 1 } else { 4 }).find_map(|spread| {
                let text = unquoted(
                    &fields
                        .get(column..=column + spread)?
                        .join(&self.separator.to_string()),
                );
                Some((notation.one_place(&text)?, column, spread))
            })?,
        };
        let field = |column: usize| {
            fields
                .get(if column > last {
                    column + spread
                } else {
                    column
                })
                .copied()
        };
        for &(column, measure) in &self.figures {
            let text = field(column).or((!is_whole).then_some("")).map(unquoted)?;
            match Figure::whole(&text) {
                Some(figure) => listed.figures.push((measure, figure)),
                None if text.contains(char::is_alphanumeric)
                    && (is_whole || self.step.is_none()) =>
                {
                    return None;
                }
                None => {}
            }
        }
        let step = match self.step {
            // A place with its numbers is a step, whatever has become of its own number.
            Some(column)
                if self.separator != ' '
                    && !listed.figures.is_empty()
                    && !fields[0].contains(char::is_whitespace) =>
            {
                field(column).and_then(whole).map(u64::from)
            }
            Some(column) => Some(whole(field(column)?)?.into()),
            None => None,
        };
        // A spreadsheet's apostrophe keeps a label from being a formula.
        let label = self.label.and_then(field).map(unquoted);
        let find = |label: String| {
            notation
                .labels
                .find(&label)
                .or_else(|| notation.labels.find(label.strip_prefix('\'')?))
        };
        Some(Row {
            listed: Some(listed),
            step,
            start: label.and_then(find),
        })
    }
}
