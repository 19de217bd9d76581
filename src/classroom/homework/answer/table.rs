//! A table of steps whose first line names its columns: a spreadsheet's, or what `trace` prints.

use std::collections::HashSet;

use super::context::tokenise;
use super::figure::Figure;
use super::heading::{GoalRule, Topic, meanings, words};
use super::notation::Notation;
use super::shapes::{self, Shape};
use super::table_header::{Columns, Header, aligned, fields};
use super::tokens::{Token, TokenKind, measure};
use super::vocabulary::Meaning;
use super::work::Listed;
use crate::model::maze::Position;
use crate::search::{Measure, Place};

/// Over how many more fields a place's own commas or spaces may spread it.
const MAX_SPREAD: usize = 3;

/// What a header says about the rows under it.
pub struct Table {
    /// A space stands for any run of white space.
    separator: char,
    width: usize,
    place: Columns,
    step: Option<usize>,
    label: Option<usize>,
    figures: Vec<(usize, Option<Measure>)>,
    added: Option<usize>,
    frontier: Option<usize>,
    pub goal: GoalRule,
    /// It is `None` if the rows may as well be the states of a puzzle's path.
    pub topic: Option<Topic>,
    /// The places of the closed lists so far.
    closed: HashSet<Place>,
}

#[derive(Default)]
pub struct Row {
    /// Empty, if the row takes no step.
    pub taken: Vec<Listed>,
    pub step: Option<u64>,
    pub start: Option<usize>,
    /// Whether its place took several fields, so that the later ones are not in their columns.
    is_spread: bool,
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

/// All the places in a field, unless it holds something else.
fn places_in(field: &str, notation: &Notation) -> Option<Vec<Listed>> {
    let text = unquoted(field);
    // Under its heading, a bare number can only be the one variable.
    if notation.has_one_variable()
        && let Some((states, value)) = notation.states.zip(text.parse().ok())
    {
        return Some(vec![states.with_numbers(&[value])?.into()]);
    }
    let tokens = tokenise(&text, notation);
    let mut rest = &tokens[..];
    let mut places = Vec::new();
    while let Some((first, after)) = rest.split_first() {
        if let Some(found) = shapes::first(rest, notation)
            && let Shape::Places(list) = found.shape
        {
            places.extend(list);
            rest = &rest[found.length..];
        } else if first.is_gap()
            || first.kind == TokenKind::NoWayOut
            || first.text == "empty"
            || matches!(first.meaning(), Some(Meaning::Start | Meaning::Goal)) && !places.is_empty()
        {
            rest = after;
        } else {
            return None;
        }
    }
    Some(places)
}

impl Table {
    pub fn from_header(line: &str, tokens: &[Token], notation: &Notation) -> Option<Self> {
        let is_node = |token: &Token| token.place().is_some() && measure(token.text).is_none();
        let is_list = tokens.iter().any(is_node) && !tokens.iter().any(Token::is_word);
        if line.contains(|c: char| c.is_ascii_digit() || c == ':') || is_list {
            return None;
        }
        let header = Header::of(line);
        let step = header
            .named(&["#", "no", "no.", "nr", "nr.", "n", "№", "iteration"])
            .into_iter()
            .chain(header.about(Meaning::Step))
            .min();
        let mut figures = header.figures();
        let frontier = header.about(Meaning::Frontier).next();
        let added = header.about(Meaning::Added).next();
        // `Visiting G` and many a sentence have the shape of a header too.
        let is_spaced = header.separator == ' ' && aligned(line).len() < 2;
        let is_name = |word| {
            notation
                .names
                .as_ref()
                .is_some_and(|names| names.is_exact(word))
        };
        let has_figures = figures.len() > usize::from(is_spaced) && !words(line).any(is_name);
        let has_lists = frontier.is_some() && !is_spaced && header.separator != ',';
        let is_table = step.is_some_and(|step| step <= 2) || has_figures || has_lists;
        let has_actions = notation.states.is_some() && header.has_actions();
        let coordinates = match notation.states {
            Some(states) => header.variable_columns(states).filter(|_| {
                is_table || !is_spaced || header.names.len() == states.variables().len()
            }),
            None if notation.is_maze() => header.cell_columns(),
            None => None,
        };
        let place = match coordinates {
            Some(columns) => columns,
            None if is_table || has_actions && !is_spaced => header.place_columns()?,
            None => return None,
        };
        if let Columns::Variables { first, last } = place {
            figures.retain(|(column, _)| !(first..=last).contains(column));
        }
        // Only the sheet's columns say when and how they are filled in. A trace has the same names for others.
        let is_trace = header.named(&["from", "parent", "waiting"]).is_some();
        let is_sheet = added.is_some() && !is_trace && !notation.has_rounds();
        let has_estimates = figures
            .iter()
            .any(|&(_, measure)| matches!(measure, Some(Measure::H | Measure::F)));
        let is_search = is_trace || has_estimates || frontier.or(added).is_some();
        let may_be_path =
            notation.states.is_some() && !is_search && header.goal_rule(place) == GoalRule::Listed;
        let says_after =
            frontier.is_some_and(|column| header.names[column].starts_with("frontier after"));
        Some(Self {
            separator: header.separator,
            width: header.names.len(),
            place,
            step,
            label: header.named(&["label", "start"]),
            figures,
            added: added.filter(|&column| is_sheet && header.names[column].starts_with("added")),
            frontier: frontier.filter(|_| is_sheet || says_after && !is_trace),
            goal: header.goal_rule(place),
            topic: (!may_be_path).then_some(Topic::Order),
            closed: HashSet::new(),
        })
    }

    pub const fn has_steps(&self) -> bool {
        self.step.is_some() || !self.figures.is_empty()
    }

    /// Fails if `line` has a number where a row has its step or its cell, and so cannot be prose, but no place.
    pub fn row(&mut self, line: &str, notation: &Notation) -> Result<Option<Row>, String> {
        if self.separator == ' ' {
            let apart = aligned(line);
            if let Some(row) = self.read(&apart, notation, 0) {
                return self.with_lists(row, &apart, notation).map(Some);
            }
        }
        let plain = fields(line, self.separator);
        if let Some(row) = self.read(&plain, notation, MAX_SPREAD) {
            if self.separator == ' ' || row.is_spread {
                return Ok(Some(row));
            }
            return self.with_lists(row, &plain, notation).map(Some);
        }
        let [x, y] = match self.place {
            Columns::Apart { x, y } => [x, y],
            Columns::Variables { first, last } => [first, last],
            Columns::Together(place) | Columns::Closed(place) => [place; 2],
        };
        let is_number = |column: usize| {
            plain
                .get(column)
                .is_some_and(|field| whole(field).is_some())
        };
        let is_unused = |(column, field): (usize, &&str)| {
            field.is_empty() || Some(column) == self.step && is_number(column)
        };
        let is_dash =
            plain.get(x).is_some_and(|field| *field == "-") && self.step.is_some_and(is_number);
        if is_dash || plain.iter().enumerate().all(is_unused) {
            return Ok(Some(Row::default()));
        }
        // Any sentence has as many words as a row with spaces has fields.
        let has_cell = self.separator != ' ' && (is_number(x) || is_number(y));
        let is_heading = |meaning: Meaning| {
            meaning.is_order() || matches!(meaning, Meaning::Path | Meaning::Cost)
        };
        let is_headed = meanings(line).take(2).any(is_heading);
        if is_headed || plain.len() <= x.max(y) || !has_cell && !self.step.is_some_and(is_number) {
            return Ok(None);
        }
        Err(match (&notation.names, notation.states) {
            (Some(names), _) => names.unknown(&unquoted(plain[x])),
            (None, Some(states)) => states.advice(),
            (None, None) => "this row's cell is not two whole numbers, counted from 0".into(),
        })
    }

    /// The places that a row takes, the last column that names them, and over how many more fields they spread.
    fn taken(&mut self, fields: &[&str], notation: &Notation, max_spread: usize) -> Option<Taken> {
        match self.place {
            Columns::Apart { x, y } => {
                let at = Position::new(whole(fields.get(x)?)?, whole(fields.get(y)?)?);
                Some(Taken {
                    places: vec![Place::from(at).into()],
                    column: x.max(y),
                    spread: 0,
                })
            }
            Columns::Variables { first, last } => {
                let values = fields
                    .get(first..=last)?
                    .iter()
                    .map(|field| unquoted(field).parse().ok());
                let place = notation
                    .states?
                    .with_numbers(&values.collect::<Option<Vec<i64>>>()?)?;
                Some(Taken {
                    places: vec![place.into()],
                    column: last,
                    spread: 0,
                })
            }
            Columns::Together(column) => (0..=max_spread).find_map(|spread| {
                let text = fields
                    .get(column..=column + spread)?
                    .join(&self.separator.to_string());
                let mut places = places_in(&text, notation)?;
                // A partial path, or all that has been visited, stands for its last place.
                let is_from_start = notation.is_start(places.first()?.place) && spread == 0;
                let is_one = places.len() == 1 || is_from_start && fields.len() >= self.width;
                is_one.then(|| Taken {
                    places: places.split_off(places.len() - 1),
                    column,
                    spread,
                })
            }),
            Columns::Closed(column) => {
                let field = fields.get(column).filter(|_| fields.len() == self.width)?;
                let mut places = places_in(field, notation)?;
                places.retain(|listed| self.closed.insert(listed.place));
                Some(Taken {
                    places,
                    column,
                    spread: 0,
                })
            }
        }
    }

    /// With no `max_spread`, each field must be there and the place must be in one.
    fn read(&mut self, fields: &[&str], notation: &Notation, max_spread: usize) -> Option<Row> {
        let is_strict = max_spread == 0;
        let Taken {
            mut places,
            column: last,
            spread,
        } = self.taken(fields, notation, max_spread)?;
        let field = |column: usize| {
            fields
                .get(if column > last {
                    column + spread
                } else {
                    column
                })
                .copied()
        };
        let mut figures = Vec::new();
        for &(column, measure) in &self.figures {
            let text = unquoted(field(column).or((!is_strict).then_some(""))?);
            match Figure::whole(&text) {
                Some(figure) => figures.push((measure, figure)),
                None if text.contains(char::is_alphanumeric)
                    && (is_strict || self.step.is_none()) =>
                {
                    return None;
                }
                None => {}
            }
        }
        // A place with its numbers is a step, whatever has become of its own number.
        let needs_no_step = self.separator != ' '
            && !figures.is_empty()
            && !fields[0].contains(char::is_whitespace);
        let step = self.step.and_then(field).and_then(whole);
        if self.step.is_some() && step.is_none() && !needs_no_step {
            return None;
        }
        if let Some(listed) = places.last_mut() {
            listed.figures.extend(figures);
        }
        // A spreadsheet's apostrophe keeps a label from being a formula.
        let find = |label: String| {
            notation
                .label(&label)
                .or_else(|| notation.label(label.strip_prefix('\'')?))
        };
        let start = self.label.and_then(field).map(unquoted).and_then(find);
        Some(Row {
            taken: places,
            step: step.map(u64::from),
            start,
            is_spread: spread > 0,
        })
    }

    /// `row` with its Added and Frontier fields, if each field is plainly in its column.
    fn with_lists(
        &self,
        mut row: Row,
        fields: &[&str],
        notation: &Notation,
    ) -> Result<Row, String> {
        let Some(listed) = row.taken.last_mut().filter(|_| fields.len() == self.width) else {
            return Ok(row);
        };
        let list = |column: Option<usize>| match column.map(|column| fields[column]) {
            None | Some("") => Ok(None),
            Some(field) => places_in(field, notation)
                .map(Some)
                .ok_or("this row's added places or frontier cannot be read"),
        };
        listed.added = list(self.added)?;
        listed.frontier = list(self.frontier)?;
        Ok(row)
    }
}

/// Where in a row its step's place was found.
struct Taken {
    places: Vec<Listed>,
    column: usize,
    spread: usize,
}
