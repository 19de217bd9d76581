//! A table of steps whose first line names its columns: a spreadsheet's, or what `trace` prints.

use std::collections::HashSet;

use super::cells::Axis;
use super::context::tokenise;
use super::figure::Figure;
use super::heading::{GoalRule, Topic, meanings, words};
use super::notation::Notation;
use super::shapes::{self, Shape};
use super::states::States;
use super::tokens::{Token, TokenKind, measure};
use super::vocabulary::Meaning;
use super::work::Listed;
use crate::model::maze::Position;
use crate::search::{Measure, Place};

const MAX_FIELDS: usize = 64;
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
    /// It is `None` if the rows may as well be the states of a path, each with its action.
    pub topic: Option<Topic>,
    /// The places of the closed lists so far.
    closed: HashSet<Place>,
}

/// The columns that hold the place taken.
#[derive(Clone, Copy)]
enum Columns {
    Apart {
        x: usize,
        y: usize,
    },
    Together(usize),
    /// A column for each of a puzzle's variables, in their order.
    Variables {
        first: usize,
        last: usize,
    },
    /// The place taken is the one that is new in the closed list.
    Closed(usize),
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
        .take(MAX_FIELDS)
        .map(str::trim)
        .collect()
}

/// The fields of a line whose columns are two spaces apart or more, as single spaces may be inside them.
fn aligned(line: &str) -> Vec<&str> {
    line.split("  ")
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .take(MAX_FIELDS)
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

/// The names of a header's columns, in lower case.
struct Header {
    separator: char,
    names: Vec<String>,
}

impl Header {
    fn of(line: &str) -> Self {
        let separators = ['|', '\t', ';', ','];
        // The sheet's own heading for the frontier has a comma in it.
        let is_aligned = aligned(line).len() > 2 && !line.contains(['|', '\t']);
        let separator = separators
            .into_iter()
            .find(|&c| line.contains(c) && !is_aligned)
            .unwrap_or(' ');
        let is_one_name =
            |name: &&str| words(name).filter_map(measure).count() < 2 || name.contains('=');
        let names = if is_aligned && aligned(line).iter().all(is_one_name) {
            aligned(line)
        } else {
            fields(line, separator)
        };
        let names = names
            .iter()
            .map(|name| name.trim_matches(['"', '*']).to_lowercase());
        Self {
            separator,
            names: names.collect(),
        }
    }

    fn named(&self, wanted: &[&str]) -> Option<usize> {
        self.names.iter().position(|name| wanted.contains(&&**name))
    }

    /// The columns whose first telling word has the `wanted` meaning.
    fn about(&self, wanted: Meaning) -> impl Iterator<Item = usize> {
        let subject = |name: &str| {
            let is_vague = |meaning: &Meaning| {
                matches!(meaning, Meaning::Node | Meaning::Link | Meaning::Unrelated)
            };
            meanings(name)
                .find(|meaning| !is_vague(meaning))
                .or_else(|| meanings(name).next())
        };
        (0..self.names.len()).filter(move |&column| subject(&self.names[column]) == Some(wanted))
    }

    fn figures(&self) -> Vec<(usize, Option<Measure>)> {
        let figure =
            |(column, name): (usize, &String)| match measure(name.split('=').next()?.trim()) {
                None => (Meaning::of(name) == Some(Meaning::Cost)).then_some((column, None)),
                measure => Some((column, measure)),
            };
        self.names.iter().enumerate().filter_map(figure).collect()
    }

    fn cell_columns(&self) -> Option<Columns> {
        let along = |axis| {
            self.names
                .iter()
                .position(|name| Axis::named(name) == Some(axis))
        };
        Some(Columns::Apart {
            x: along(Axis::X)?,
            y: along(Axis::Y)?,
        })
    }

    fn variable_columns(&self, states: States) -> Option<Columns> {
        let count = states.variables().len();
        let are_variables = |names: &[String]| {
            let mut pairs = names.iter().zip(states.variables());
            pairs.all(|(name, variable)| name.eq_ignore_ascii_case(&variable.name))
        };
        if count == 0 || self.names.len() < 2 {
            return None;
        }
        let first = self.names.windows(count).position(are_variables)?;
        Some(Columns::Variables {
            first,
            last: first + count - 1,
        })
    }

    /// Whether a column names the action of each row, as a path's table does.
    fn has_actions(&self) -> bool {
        self.named(&["action", "operator", "rule"]).is_some()
            || self.about(Meaning::Moves).next().is_some()
    }

    fn place_columns(&self) -> Option<Columns> {
        // A first column called Order may only number the rows.
        let taken = self.about(Meaning::Order).filter(|&column| column > 0);
        let named = self
            .about(Meaning::Node)
            .chain(self.about(Meaning::Expanded))
            .chain(taken)
            .min();
        named
            .or_else(|| self.about(Meaning::Order).next())
            .map(Columns::Together)
            .or_else(|| self.about(Meaning::Closed).next().map(Columns::Closed))
    }

    fn goal_rule(&self, place: Columns) -> GoalRule {
        match place {
            Columns::Together(column) => GoalRule::of(meanings(&self.names[column])),
            Columns::Closed(_) => GoalRule::Unsure,
            Columns::Apart { .. } | Columns::Variables { .. } => GoalRule::Listed,
        }
    }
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

/// Why `line` cannot head a maze's table, if it names the column of one coordinate and not the other.
pub fn missing_axis(line: &str, notation: &Notation) -> Option<String> {
    if !notation.is_maze() || line.contains(|c: char| c.is_ascii_digit() || c == ':') {
        return None;
    }
    let header = Header::of(line);
    let axes: Vec<Axis> = header
        .names
        .iter()
        .filter_map(|name| Axis::named(name))
        .collect();
    // A sentence may have a `y` or a `row` in it too.
    let is_column = |name: &String| {
        name == "#"
            || Axis::named(name).is_some()
            || measure(name).is_some()
            || Meaning::of(name) == Some(Meaning::Step)
    };
    let is_header = match header.separator {
        ' ' if aligned(line).len() < 2 => header.names.iter().all(is_column),
        _ => header.names.iter().all(|name| words(name).count() <= 1),
    };
    let missing = match axes[..] {
        [] => return None,
        [first, ..] if axes.iter().any(|&other| other != first) => return None,
        [Axis::X, ..] => "y",
        [Axis::Y, ..] => "x",
    };
    (is_header && header.names.len() > 1).then(|| {
        format!(
            "the table has no column for {missing}; name the columns in a line such as step,x,y"
        )
    })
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
            topic: (!has_actions || is_trace || frontier.or(added).is_some())
                .then_some(Topic::Order),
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
