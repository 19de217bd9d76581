//! Deciding which columns of a table of edges hold the nodes, the cost and the direction.

use std::collections::HashSet;

use super::edge_table::{EdgeTable, SAMPLE_LINES};
use super::fields::{counts_up, is_amount, lowercase_words};
use super::header::is_index_name;
use super::line::{Arrow, EdgeRow, MAX_FIELDS, Stated, is_cost_name};
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{
    CONVENTION, COST_NAME, RIVAL_MEASURE, UNEXPLAINED,
};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::support::text::listed_up_to;

pub const SOME_COSTS: &str = "some edges have a cost and some do not; give each one, or choose the lines of the edges with --lines";

/// A table of roads may have a column of each kind, and a search may minimise either.
const DISTANCES: [&str; 2] = ["distance", "length"];
const TIMES_AND_PRICES: [&str; 6] = ["time", "duration", "minutes", "hours", "price", "fare"];

/// Where a row has its cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CostSource<'a> {
    /// Every edge costs 1.
    Nowhere,
    Column(usize),
    Attribute(&'a str),
}

/// What the columns of a table of edges hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Columns<'a> {
    pub from: usize,
    pub to: usize,
    pub cost: CostSource<'a>,
    way: Option<WayColumn>,
}

/// A column that says of each edge whether it is one-way, as Gephi's `Type` does.
#[derive(Clone, Copy, PartialEq, Eq)]
struct WayColumn {
    index: usize,
    /// What `true` in it means.
    if_true: Arrow,
}

impl WayColumn {
    fn of(index: usize, name: &str) -> Option<Self> {
        let if_true = match lowercase_words(name)
            .collect::<String>()
            .trim_start_matches("is")
        {
            "directed" | "oneway" => Arrow::Forward,
            "undirected" | "twoway" | "bidirectional" => Arrow::Both,
            "type" | "direction" => Arrow::Unstated,
            _ => return None,
        };
        Some(Self { index, if_true })
    }

    fn way_of(self, row: &EdgeRow) -> Option<Arrow> {
        let value = row.fields.get(self.index)?.text.to_lowercase();
        match (value.replace(['-', '_', ' '], "").as_str(), self.if_true) {
            ("directed" | "oneway", _) => Some(Arrow::Forward),
            ("undirected" | "twoway" | "bidirectional" | "both", _) => Some(Arrow::Both),
            (_, Arrow::Unstated) => None,
            ("true" | "yes" | "1", way) => Some(way),
            ("false" | "no" | "0", Arrow::Forward) => Some(Arrow::Both),
            ("false" | "no" | "0", Arrow::Both) => Some(Arrow::Forward),
            _ => None,
        }
    }
}

impl<'a> Columns<'a> {
    /// Chooses the columns of `table`, or asks which is the cost.
    pub fn choose(table: &EdgeTable<'a>, options: &ReadOptions) -> Result<Self, ReadError> {
        let sample = ColumnSample::of(table);
        let columns = match &options.cost_column {
            Some(asked) => sample.with_cost(sample.source_called(asked)?),
            None => weigh(sample.candidates(), Self::eq)?.value,
        };
        sample.check_that_nodes_meet(columns)?;
        Ok(columns)
    }

    /// The columns if the cost is in the last, which is enough to tell what the nodes are like.
    pub fn likeliest(table: &EdgeTable<'a>) -> Self {
        let last = table.shape.width.max(3) - 1;
        ColumnSample::of(table).with_cost(CostSource::Column(last))
    }

    pub fn edge(&self, row: &EdgeRow<'a>, line: Span) -> Result<Stated<'a>, ReadError> {
        let cell = |index: usize| {
            row.fields
                .get(index)
                .copied()
                .filter(|cell| !cell.is_blank())
        };
        let Some(from) = cell(self.from) else {
            return Err(ReadError::at(
                line.at,
                "this edge has no first node; name it",
            ));
        };
        let to = cell(self.to);
        let cost = match self.cost {
            CostSource::Nowhere => None,
            CostSource::Column(index) => cell(index),
            CostSource::Attribute(wanted) => {
                let mut attributes = row.attributes();
                attributes
                    .find(|(name, _)| name.text == wanted)
                    .map(|(_, value)| value)
            }
        };
        if to.is_some() && cost.is_none() && self.cost != CostSource::Nowhere {
            return Err(ReadError::at(line.at, SOME_COSTS));
        }
        let way = self.way_of(row).ok_or_else(|| {
            ReadError::at(
                line.at,
                "this edge does not say whether it is one-way, as the others do",
            )
        })?;
        Ok(Stated {
            from,
            to,
            cost,
            way,
        })
    }

    /// `None` if a column gives the direction, and this row has something else there.
    pub fn way_of(&self, row: &EdgeRow) -> Option<Arrow> {
        match self.way {
            Some(column) => column.way_of(row),
            None => Some(row.way),
        }
    }

    pub fn has_way_column(&self) -> bool {
        self.way.is_some()
    }

    /// Tells of the named columns that are not read, if there are any.
    pub fn remark(&self, table: &EdgeTable) -> Option<String> {
        let is_read = |index: usize| {
            [self.from, self.to].contains(&index)
                || self.cost == CostSource::Column(index)
                || self.way.is_some_and(|way| way.index == index)
        };
        let names = table.header.as_ref()?.names.iter().enumerate();
        let unread: Vec<String> = names
            .filter(|&(index, name)| !is_read(index) && !name.is_blank())
            .map(|(_, name)| quoted(name.text))
            .collect();
        (!unread.is_empty()).then(|| {
            format!(
                "passed over what is under {}",
                listed_up_to(&unread, 6, "and")
            )
        })
    }
}

fn has_word(name: &str, words: &[&str]) -> bool {
    lowercase_words(name).any(|word| words.contains(&word.as_str()))
}

/// The first rows of a table, by which its columns are judged.
struct ColumnSample<'t, 'a> {
    table: &'t EdgeTable<'a>,
    rows: Vec<EdgeRow<'a>>,
}

impl<'t, 'a> ColumnSample<'t, 'a> {
    fn of(table: &'t EdgeTable<'a>) -> Self {
        let rows = table.edge_rows().take(SAMPLE_LINES).collect();
        Self { table, rows }
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &'a str> {
        self.rows
            .iter()
            .filter_map(move |row| Some(row.fields.get(index)?.text))
    }

    /// The name above a column. pandas' `0`, `1` and `2` are none.
    fn name(&self, index: usize) -> Option<&'a str> {
        let name = self.table.header.as_ref()?.names.get(index)?.text;
        (!name.is_empty() && !is_amount(name)).then_some(name)
    }

    /// Whether a table with no header may begin with a column that only numbers its rows.
    fn may_begin_with_index(&self) -> bool {
        const MIN_ROWS: usize = 5;
        // The edges of a path count up too, but each leads to where the next begins.
        let links = self.column(1).zip(self.column(0).skip(1));
        let links = links.filter(|(to, next)| to == next).count();
        self.table.header.is_none()
            && self.table.shape.width > 2
            && self.rows.len() >= MIN_ROWS
            && self.rows.iter().all(|row| row.way == Arrow::Unstated)
            && counts_up(self.column(0))
            && 2 * links < self.rows.len()
    }

    /// Of three or more columns of words, the two that have the most in common, as in `A knows B`.
    fn columns_that_share_names(&self) -> Option<(usize, usize)> {
        let is_words = |&index: &usize| !self.column(index).any(is_amount);
        let words: Vec<usize> = (0..self.table.shape.width).filter(is_words).collect();
        let mut best = None;
        let mut most_shared = 0;
        for (place, &from) in words.iter().enumerate() {
            let names: HashSet<&str> = self.column(from).filter(|name| !name.is_empty()).collect();
            for &to in &words[place + 1..] {
                let others: HashSet<&str> = self.column(to).collect();
                let shared = names.intersection(&others).count();
                if words.len() > 2 && shared > most_shared {
                    most_shared = shared;
                    best = Some((from, to));
                }
            }
        }
        best
    }

    /// The columns, given where the cost is.
    fn with_cost(&self, cost: CostSource<'a>) -> Columns<'a> {
        let (from, to) = self.node_columns(cost);
        let way = (0..self.table.shape.width)
            .filter_map(|index| WayColumn::of(index, self.name(index)?))
            .find(|column| self.rows.iter().any(|row| column.way_of(row).is_some()));
        Columns {
            from,
            to,
            cost,
            way,
        }
    }

    fn node_columns(&self, cost: CostSource) -> (usize, usize) {
        let header = self.table.header.as_ref();
        if header.is_none_or(|header| !header.names_the_nodes)
            && let Some(pair) = self.columns_that_share_names()
        {
            return pair;
        }
        if let Some(header) = header {
            return (header.from, header.to);
        }
        let shape = self.table.shape;
        let are_numbers = [
            shape.is_from_a_number,
            shape.is_to_a_number,
            shape.is_third_a_number,
        ];
        match (cost, are_numbers) {
            _ if shape.width < 3 => (0, 1),
            (CostSource::Column(0), _) | (_, [true, false, false]) => (1, 2),
            (CostSource::Column(1), _) | (_, [false, true, false]) => (0, 2),
            // In `e1 1 2 5` the name is the edge's own.
            (_, [false, true, true]) if shape.width > 3 => (1, 2),
            (CostSource::Nowhere | CostSource::Column(3..), _) if self.may_begin_with_index() => {
                (1, 2)
            }
            _ => (0, 1),
        }
    }

    /// The attributes that are a number on some edge.
    fn numeric_attributes(&self) -> Vec<&'a str> {
        let mut names = Vec::new();
        if self.rows.iter().all(|row| row.attributes.is_none()) {
            return names;
        }
        for (name, value) in self.table.edge_rows().flat_map(|row| row.attributes()) {
            if is_amount(value.text) && names.len() < MAX_FIELDS && !names.contains(&name.text) {
                names.push(name.text);
            }
        }
        names
    }

    /// The columns other than the nodes' that may be the cost.
    fn numeric_columns(&self) -> Vec<usize> {
        let usual = self.with_cost(CostSource::Column(2));
        let is_other = |&index: &usize| {
            index != usual.from
                && index != usual.to
                && usual.way.is_none_or(|way| way.index != index)
        };
        let may_be_cost = |&index: &usize| {
            let title = self
                .table
                .header
                .as_ref()
                .and_then(|header| header.names.get(index));
            if title.is_some_and(|title| is_index_name(title.text))
                && (index == 0 || counts_up(self.column(index)))
            {
                return false;
            }
            // A label is often a word, but any other cost that is no number is a fault to report.
            let must_be_cost = self
                .name(index)
                .is_some_and(|name| is_cost_name(name) && !name.eq_ignore_ascii_case("label"));
            must_be_cost || self.column(index).any(is_amount)
        };
        (0..self.table.shape.width)
            .filter(is_other)
            .filter(may_be_cost)
            .collect()
    }

    fn candidates(&self) -> Vec<Candidate<'a, Columns<'a>>> {
        let width = self.table.shape.width;
        let mut names = (0..width).filter_map(|index| self.name(index));
        let has_distance = names.any(|name| has_word(name, &DISTANCES));
        let mut candidates = Vec::new();
        for index in self.numeric_columns() {
            let is_usual = match &self.table.header {
                Some(header) => {
                    self.name(index).is_none() && index == header.to + 1 && index + 1 == width
                }
                None => index == 2 && width == 3 && !self.may_begin_with_index(),
            };
            let evidence = match self.name(index) {
                Some(name) if is_cost_name(name) => Some(COST_NAME),
                Some(name) if has_distance && has_word(name, &TIMES_AND_PRICES) => {
                    Some(RIVAL_MEASURE)
                }
                _ => is_usual.then_some(CONVENTION),
            };
            candidates.push(self.candidate(CostSource::Column(index), evidence));
        }
        for name in self.numeric_attributes() {
            let evidence = is_cost_name(name).then_some(COST_NAME);
            candidates.push(self.candidate(CostSource::Attribute(name), evidence));
        }
        let leaves_a_column = !candidates.is_empty() || self.table.header.is_none() && width > 2;
        candidates
            .push(self.candidate(CostSource::Nowhere, leaves_a_column.then_some(UNEXPLAINED)));
        candidates
    }

    fn candidate(
        &self,
        cost: CostSource<'a>,
        evidence: Option<Evidence>,
    ) -> Candidate<'a, Columns<'a>> {
        let columns = self.with_cost(cost);
        let name = match cost {
            CostSource::Nowhere => None,
            CostSource::Column(index) => self.name(index),
            CostSource::Attribute(name) => Some(name),
        };
        let (value, mut claim) = match (name, cost) {
            (Some(name), _) => (
                name.to_owned(),
                format!("an edge's cost is its {}", quoted(name)),
            ),
            (None, CostSource::Column(index)) => {
                let number = index + 1;
                (
                    number.to_string(),
                    format!("an edge's cost is in column {number}"),
                )
            }
            (None, _) => ("none".to_owned(), "every edge costs 1".to_owned()),
        };
        if self.table.header.is_none() && self.table.shape.width > 2 {
            claim = format!(
                "{claim}, and its nodes are in columns {} and {}",
                columns.from + 1,
                columns.to + 1
            );
        }
        Candidate::new(claim, move || Ok(columns))
            .with_flag("cost-column", value)
            .with_evidence(evidence)
    }

    /// The source that `--cost-column` names.
    fn source_called(&self, asked: &str) -> Result<CostSource<'a>, ReadError> {
        let width = self.table.shape.width;
        let attributes = self.numeric_attributes();
        let is_asked = |name: &str| name.eq_ignore_ascii_case(asked);
        let holds_nodes = |index: usize| match &self.table.header {
            Some(header) => index == header.from || index == header.to,
            None => width < 3,
        };
        let by_name = (0..width).find(|&index| self.name(index).is_some_and(is_asked));
        let by_number = asked
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        match by_name.or(by_number) {
            Some(index) if index < width && !holds_nodes(index) => {
                return Ok(CostSource::Column(index));
            }
            _ if is_asked("none") => return Ok(CostSource::Nowhere),
            _ => {}
        }
        if let Some(name) = attributes.iter().find(|name| is_asked(name)) {
            return Ok(CostSource::Attribute(name));
        }
        let columns = self.numeric_columns().into_iter();
        let mut known: Vec<String> = columns
            .map(|index| {
                self.name(index)
                    .map_or_else(|| (index + 1).to_string(), quoted)
            })
            .collect();
        known.extend(attributes.into_iter().map(quoted));
        known.push("none".to_owned());
        Err(ReadError::new(format!(
            "the edges have no column of costs {}; give --cost-column {}",
            quoted(asked),
            listed_up_to(&known, 6, "or")
        )))
    }

    /// Refuses a wide table whose supposed columns of nodes have no name in common.
    fn check_that_nodes_meet(&self, columns: Columns) -> Result<(), ReadError> {
        const MIN_ROWS: usize = 5;
        let is_guessed = self
            .table
            .header
            .as_ref()
            .is_none_or(|header| !header.names_the_nodes);
        if !is_guessed || self.table.shape.width < 4 || self.rows.len() < MIN_ROWS {
            return Ok(());
        }
        let cell = |row: EdgeRow<'a>, index: usize| Some(row.fields.get(index)?.text);
        let rows = || self.table.edge_rows();
        let sources: HashSet<&str> = rows().filter_map(|row| cell(row, columns.from)).collect();
        if rows()
            .filter_map(|row| cell(row, columns.to))
            .any(|to| sources.contains(to))
        {
            return Ok(());
        }
        Err(ReadError::at(
            self.table.lines[self.table.top()].at,
            "it is not clear which columns hold an edge's nodes; call them source and target in a header",
        ))
    }
}
