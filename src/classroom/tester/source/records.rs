//! Runs of records in a program, such as `g.add_edge('A', 'B', 3)` line after line, or the pairs of a dict.
//!
//! A run is found by its period: the text between its literals repeats after so many of them.

use std::ops::Range;
use std::sync::Arc;

use super::lexer::{Code, LexemeKind};
use super::listing::{EdgeListing, GraphPart, NameQuote, SourceEdge, amount, is_literal};
use crate::classroom::tester::setup::Replacement;
use crate::model::graph::{Amount, Graph};

const MAX_FIELDS: usize = 4;
const MIN_RECORDS: usize = 3;
/// The most lexemes between two literals of a run.
const MAX_GAP_LEXEMES: usize = 16;

/// Records with the same number of literals, and the same text round them.
pub struct RecordRun {
    /// The lexeme of each field of each record.
    pub records: Vec<Vec<usize>>,
    pub lexemes: Range<usize>,
    pub template: RecordTemplate,
}

/// The text of a run without its literals.
#[derive(Clone)]
pub struct RecordTemplate {
    span: Range<usize>,
    field_gaps: Vec<String>,
    record_gap: String,
    quotes: Vec<NameQuote>,
}

impl RecordTemplate {
    /// The run with these records, each of which has a name or a number for every field.
    pub fn write(&self, records: impl Iterator<Item = Vec<String>>) -> Replacement {
        let mut lines = Vec::new();
        for record in records {
            let gaps = self.field_gaps.iter().map(String::as_str).chain([""]);
            let fields = record.iter().zip(&self.quotes).zip(gaps);
            lines.push(
                fields
                    .map(|((field, quote), gap)| quote.around(field) + gap)
                    .collect::<String>(),
            );
        }
        Replacement::new(&self.span, lines.join(&self.record_gap))
    }
}

/// How firmly some text parts two literals, so that a run is cut between records and not within them.
fn strength(gap: &str) -> (bool, bool, bool) {
    let ends_item =
        gap.contains(';') || gap.contains(',') && gap.contains([')', ']', '}', '(', '[', '{']);
    (gap.contains('\n'), ends_item, gap.contains(','))
}

impl RecordRun {
    /// The runs among the literals and the lexemes that pass `is_name`.
    pub fn all_in(code: &Code, is_name: impl Fn(usize) -> bool) -> Vec<Self> {
        let is_field = |&index: &usize| {
            // The 'cost' of `{'cost': 3}` repeats in every record, so it belongs to the text between the fields.
            let is_label = code.is(index, LexemeKind::String)
                && code.at(index + 1) == ":"
                && code.value(index).len() > 1;
            is_name(index) || is_literal(code, index) && !is_label
        };
        let fields: Vec<usize> = (0..code.lexemes.len()).filter(is_field).collect();
        let shapes: Vec<Option<String>> = fields
            .windows(2)
            .map(|pair| {
                (pair[1] - pair[0] <= MAX_GAP_LEXEMES)
                    .then(|| (pair[0] + 1..pair[1]).map(|index| code.at(index)).collect())
            })
            .collect();
        let mut runs = Vec::new();
        let mut first = 0;
        while first < fields.len() {
            let found = (1..=MAX_FIELDS)
                .rev()
                .filter_map(|period| Self::at(code, &fields[first..], &shapes[first..], period));
            match found.max_by_key(|run| run.lexemes.len()) {
                Some(run) => {
                    first += run.records.len() * run.records[0].len();
                    runs.push(run);
                }
                None => first += 1,
            }
        }
        runs
    }

    /// The run with `period` fields that `fields` begin with. `shapes` is the text after each, without spaces.
    fn at(code: &Code, fields: &[usize], shapes: &[Option<String>], period: usize) -> Option<Self> {
        let repeats = |&index: &usize| {
            let model = index % period;
            let has_same_gap = index == 0
                || shapes[index - 1].is_some() && shapes[index - 1] == shapes[(index - 1) % period];
            has_same_gap
                && code.is(fields[index], LexemeKind::Number)
                    == code.is(fields[model], LexemeKind::Number)
        };
        let count = (0..fields.len()).take_while(repeats).count() / period;
        if count < MIN_RECORDS || shapes[..period - 1].contains(&shapes[period - 1]) {
            return None;
        }
        let gap = |index: usize| code.between(fields[index], fields[index + 1]);
        let field_gaps: Vec<String> = (0..period - 1).map(gap).collect();
        let record_gap = (1..count)
            .map(|record| gap(record * period - 1))
            .max_by_key(|gap| strength(gap))?;
        if field_gaps
            .iter()
            .any(|gap| strength(gap) >= strength(&record_gap))
        {
            return None;
        }
        let lexemes = fields[0]..fields[count * period - 1] + 1;
        Some(Self {
            records: fields[..count * period]
                .chunks(period)
                .map(<[usize]>::to_vec)
                .collect(),
            template: RecordTemplate {
                span: code.span(&lexemes),
                field_gaps,
                record_gap,
                quotes: fields[..period]
                    .iter()
                    .map(|&index| NameQuote::of(code, index))
                    .collect(),
            },
            lexemes,
        })
    }

    /// The graph of the run, if each record is an edge.
    pub fn edge_listing(&self, code: &Code) -> Option<EdgeListing> {
        use EdgeField::{Cost, From, To};
        let is_number: Vec<bool> = self.records[0]
            .iter()
            .map(|&index| code.is(index, LexemeKind::Number))
            .collect();
        let repeats_first = self.records.iter().all(|record| {
            record
                .get(1)
                .is_some_and(|&second| code.at(second) == code.at(record[0]))
        });
        let fields = match is_number[..] {
            // As in `graph[0].add(new Edge(0, 1, 4))`.
            [_, _, _, true] if repeats_first => vec![From, From, To, Cost],
            [_, _, _] if repeats_first => vec![From, From, To],
            [true, true, true] | [false, false, true] => vec![From, To, Cost],
            [true, false, false] => vec![Cost, From, To],
            [false, true, false] => vec![From, Cost, To],
            [true, true] | [false, false] => vec![From, To],
            _ => return None,
        };
        let mut edges = Vec::new();
        for record in &self.records {
            let field = |wanted| {
                fields
                    .iter()
                    .position(|&field| field == wanted)
                    .map(|position| record[position])
            };
            edges.push(SourceEdge {
                from: code.value(field(From)?).to_owned(),
                to: code.value(field(To)?).to_owned(),
                cost: field(Cost).map_or(Some(Amount::whole(1)), |cost| amount(code, cost))?,
            });
        }
        Some(EdgeListing {
            lexemes: self.lexemes.clone(),
            nodes: Vec::new(),
            name_tables: Vec::new(),
            edges,
            is_usually_two_way: true,
            part: Arc::new(EdgeRecords {
                template: self.template.clone(),
                fields,
            }),
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EdgeField {
    From,
    To,
    Cost,
}

/// A run with a record for each edge.
struct EdgeRecords {
    template: RecordTemplate,
    fields: Vec<EdgeField>,
}

impl GraphPart for EdgeRecords {
    fn write(&self, graph: &Graph) -> Option<Replacement> {
        let records = graph.edges().iter().map(|edge| {
            let text = |field: &EdgeField| match field {
                EdgeField::From => graph.name(edge.from).to_owned(),
                EdgeField::To => graph.name(edge.to).to_owned(),
                EdgeField::Cost => edge.cost.to_string(),
            };
            self.fields.iter().map(text).collect()
        });
        Some(self.template.write(records))
    }
}
