//! The first line of a table: how its fields are parted, and what each column holds.

use super::cells::Axis;
use super::heading::{GoalRule, meanings, words};
use super::notation::Notation;
use super::states::States;
use super::tokens::measure;
use super::vocabulary::Meaning;
use crate::search::Measure;

const MAX_FIELDS: usize = 64;

/// The columns that hold the place taken.
#[derive(Clone, Copy)]
pub enum Columns {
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

/// Nothing parts a field inside quotes or round brackets, or after a backslash.
pub fn fields(line: &str, separator: char) -> Vec<&str> {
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
pub fn aligned(line: &str) -> Vec<&str> {
    line.split("  ")
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .take(MAX_FIELDS)
        .collect()
}

/// The names of a header's columns, in lower case.
pub struct Header {
    pub separator: char,
    pub names: Vec<String>,
}

impl Header {
    pub fn of(line: &str) -> Self {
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

    pub fn named(&self, wanted: &[&str]) -> Option<usize> {
        self.names.iter().position(|name| wanted.contains(&&**name))
    }

    /// The columns whose first telling word has the `wanted` meaning.
    pub fn about(&self, wanted: Meaning) -> impl Iterator<Item = usize> {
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

    pub fn figures(&self) -> Vec<(usize, Option<Measure>)> {
        let figure =
            |(column, name): (usize, &String)| match measure(name.split('=').next()?.trim()) {
                None => (Meaning::of(name) == Some(Meaning::Cost)).then_some((column, None)),
                measure => Some((column, measure)),
            };
        self.names.iter().enumerate().filter_map(figure).collect()
    }

    pub fn cell_columns(&self) -> Option<Columns> {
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

    pub fn variable_columns(&self, states: States) -> Option<Columns> {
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
    pub fn has_actions(&self) -> bool {
        self.named(&["action", "operator", "rule"]).is_some()
            || self.about(Meaning::Moves).next().is_some()
    }

    pub fn place_columns(&self) -> Option<Columns> {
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

    pub fn goal_rule(&self, place: Columns) -> GoalRule {
        match place {
            Columns::Together(column) => GoalRule::of(meanings(&self.names[column])),
            Columns::Closed(_) => GoalRule::Unsure,
            Columns::Apart { .. } | Columns::Variables { .. } => GoalRule::Listed,
        }
    }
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
