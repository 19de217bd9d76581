//! Lists of neighbours with no node in front: the first line is the first node's, and so on.
//!
//! Such lines look like many other tables of numbers. So they are taken for this only if every edge
//! is listed from both its ends, which hardly happens by chance.

use std::collections::HashSet;

use super::fields::fields;
use super::listing::Listing;
use crate::files::format::input::Span;
use crate::files::format::{Format, ReadError};
use crate::model::graph::{Amount, MAX_NODES};

/// Fewer lines may be symmetric by chance.
const MIN_ROWS: usize = 5;

/// For each node in turn, the numbers of its neighbours.
pub struct UnnumberedRows<'a> {
    rows: Vec<Vec<Span<'a>>>,
    /// The number of the first node, which is 0 or 1.
    first: usize,
}

impl<'a> UnnumberedRows<'a> {
    /// `None` unless `lines` are such lists, perhaps under the number of nodes.
    pub fn of(lines: &[Span<'a>]) -> Option<Self> {
        let (top, below) = lines.split_first()?;
        let is_counted = top.text.trim().parse() == Ok(below.len());
        let lines = if is_counted { below } else { lines };
        if !(MIN_ROWS..=MAX_NODES).contains(&lines.len()) {
            return None;
        }
        let mut edges = HashSet::new();
        let mut rows = Vec::new();
        for (index, &line) in lines.iter().enumerate() {
            let row: Vec<Span> = fields(line).take(lines.len()).collect();
            for neighbour in &row {
                let is_new = edges.insert((index, neighbour.text.parse::<usize>().ok()?));
                if !is_new {
                    return None;
                }
            }
            rows.push(row);
        }
        let is_symmetric = |&first: &usize| {
            edges.iter().all(|&(index, neighbour)| {
                let other = neighbour.checked_sub(first);
                other.is_some_and(|other| other != index && edges.contains(&(other, index + first)))
            })
        };
        let first = [0, 1].into_iter().find(is_symmetric)?;
        Some(Self { rows, first })
    }

    pub fn node_names(&self) -> impl Iterator<Item = String> {
        (self.first..self.first + self.rows.len()).map(|number| number.to_string())
    }

    pub fn listing(&self) -> Result<Listing, ReadError> {
        let mut listing = Listing::new(Format::Neighbours, false);
        for (name, row) in self.node_names().zip(&self.rows) {
            for &neighbour in row {
                let node = Span {
                    at: neighbour.at,
                    text: &name,
                };
                listing.edge(node, neighbour, Amount::ONE)?;
            }
        }
        let remark = format!(
            "read each line as the neighbours of a node, from {}",
            self.first
        );
        listing.remarks.push(remark);
        Ok(listing)
    }
}
