//! A graph that is one line of numbers, as a program that calls `scanf` in a loop may be given.
//!
//! The line is cut into the rows that it would have had, which are then read as any others are.

use super::fields::is_number;
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{COUNTS_MATCH, UNEXPLAINED};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::graph::MAX_EDGES;

/// With fewer numbers, a line may be a single edge with several columns.
const MIN_NUMBERS: usize = 8;
/// The counts of the nodes and of the edges.
const COUNTS: usize = 2;
const PAIR: usize = 2;
const TRIPLE: usize = 3;

/// The numbers of a text that has only one line.
pub struct NumberStream<'a> {
    line: Span<'a>,
    numbers: Vec<Span<'a>>,
}

/// One way to cut the numbers into rows.
#[derive(Clone, Copy, PartialEq)]
pub struct Grouping {
    pub has_counts: bool,
    /// How many numbers each edge has.
    width: usize,
}

impl<'a> NumberStream<'a> {
    /// `None` unless `lines` is one long line of numbers.
    pub fn of(lines: &[Span<'a>]) -> Option<Self> {
        let &[line] = lines else {
            return None;
        };
        let numbers: Vec<Span> = line.words().take(TRIPLE * MAX_EDGES + COUNTS + 1).collect();
        let is_stream =
            numbers.len() >= MIN_NUMBERS && numbers.iter().all(|word| is_number(word.text));
        is_stream.then_some(Self { line, numbers })
    }

    /// The groupings that leave no number over, with the likeliest first.
    pub fn groupings(&self) -> Vec<Grouping> {
        let edge_count = self.numbers[1].text.parse::<usize>().ok();
        let after_counts = self.numbers.len() - COUNTS;
        let mut groupings = Vec::new();
        for width in [PAIR, TRIPLE] {
            if edge_count.and_then(|edges| edges.checked_mul(width)) == Some(after_counts) {
                return vec![Grouping {
                    has_counts: true,
                    width,
                }];
            }
            if self.numbers.len().is_multiple_of(width) {
                groupings.push(Grouping {
                    has_counts: false,
                    width,
                });
            }
        }
        groupings
    }

    /// Chooses a grouping, or asks. `--cost-column` answers the question.
    pub fn choose(&self, options: &ReadOptions) -> Result<Grouping, ReadError> {
        let mut groupings = self.groupings();
        if let Some(column) = &options.cost_column
            && groupings.len() > 1
        {
            let has_costs = !column.eq_ignore_ascii_case("none");
            groupings.retain(|grouping| (grouping.width == TRIPLE) == has_costs);
        }
        match groupings[..] {
            [] => Err(ReadError::at(
                self.line.at,
                "these numbers are neither pairs nor triples; write an edge a line, as in 1 2 5",
            )),
            [only] if options.cost_column.is_some() => Ok(only),
            _ => {
                let candidates = groupings.into_iter().map(Grouping::candidate);
                Ok(weigh(candidates.collect(), Grouping::eq)?.value)
            }
        }
    }

    /// The parts of the line that are its counts, if it has them, and each of its edges.
    pub fn rows(&self, grouping: Grouping) -> Vec<Span<'a>> {
        let first_edge = if grouping.has_counts { COUNTS } else { 0 };
        let (counts, edges) = self.numbers.split_at(first_edge);
        let rows = std::iter::once(counts).chain(edges.chunks(grouping.width));
        rows.filter_map(|numbers| self.part_with(numbers)).collect()
    }

    fn part_with(&self, numbers: &[Span]) -> Option<Span<'a>> {
        let start = numbers.first()?.at - self.line.at;
        let end = numbers.last()?.end() - self.line.at;
        Some(self.line.part(&self.line.text[start..end]))
    }
}

impl Grouping {
    fn candidate(self) -> Candidate<'static, Self> {
        let (claim, column) = if self.width == TRIPLE {
            ("each three numbers are an edge and its cost", "3")
        } else {
            ("each two numbers are an edge", "none")
        };
        let evidence = if self.has_counts {
            COUNTS_MATCH
        } else {
            UNEXPLAINED
        };
        Candidate::new(claim, move || Ok(self))
            .with_flag("cost-column", column)
            .with_evidence([evidence])
    }
}
