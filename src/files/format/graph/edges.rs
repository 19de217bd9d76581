//! An edge a line, perhaps under a title, a header or counts.

use std::collections::HashSet;

use super::columns::Columns;
use super::line::{self, Arrow, Stated, content, fields, is_name, is_number};
use super::listing::Listing;
use super::{Likeness, head};
use crate::files::format::input::Span;
use crate::files::format::maze::symbols::DRAWING;
use crate::files::format::{Format, ReadError, ReadOptions};

/// A matrix of walls, floor, a start and an end has fewer different numbers.
const LEAST_NUMBERED_NODES: usize = 5;

fn has_cost(edge: &Stated) -> bool {
    edge.cost.is_some_and(|cost| is_number(cost.text))
}

/// Whether a line has an arrow between two names, unlike the `o--o` of a drawn wall.
fn has_arrow(line: Span) -> bool {
    line::at_arrow(line).is_some_and(|(from, _, rest)| {
        let is_clear = line.text.contains(['>', '→', '↔'])
            || rest.text.starts_with(' ') && !rest.text.contains("--");
        is_clear
            && [from, rest.trim()].iter().all(|side| {
                side.text
                    .trim_matches('"')
                    .starts_with(char::is_alphanumeric)
            })
    })
}

pub fn likeness(head: &[Span], options: &ReadOptions) -> Option<Likeness> {
    let is_word = |text: &str| {
        is_name(text) && !text.contains([':', '|']) && !text.contains("--") || is_number(text)
    };
    let edges: Vec<_> = (head.iter().filter_map(|&line| line::edge(line).ok()))
        .filter_map(|edge| {
            Some((
                edge.from.text,
                edge.to?.text,
                has_cost(&edge),
                edge.cost.is_none(),
            ))
        })
        .filter(|&(from, to, has_cost, has_none)| {
            is_word(from) && is_word(to) && (has_cost || has_none)
        })
        .collect();
    let is_most = |count: usize| count > 0 && 2 * count >= head.len();
    let arrows = head.iter().filter(|&&line| has_arrow(line)).count();
    if is_most(arrows)
        || head.iter().take(3).any(|&line| Columns::of(line).is_some()) && head.len() > 1
    {
        return Some(Likeness::Certain);
    }
    // The rows of a narrow maze repeat themselves, and their cells.
    let pairs: HashSet<_> = edges
        .iter()
        .filter(|(from, to, ..)| from != to)
        .map(|&(from, to, ..)| (from, to))
        .collect();
    let nodes: HashSet<_> = pairs.iter().flat_map(|&(from, to)| [from, to]).collect();
    let named = edges
        .iter()
        .filter(|&&(from, to, has_cost, _)| has_cost && is_name(from) && is_name(to))
        .count();
    let has_no_symbol = |name: &&str| {
        name.matches(char::is_alphabetic)
            .any(|letter| DRAWING.meaning(letter).is_none())
    };
    let has_odd_names = nodes.iter().any(has_no_symbol);
    if named >= 3 && has_odd_names || is_most(named) && (has_odd_names || named > 1) {
        return Some(Likeness::Certain);
    }
    let is_joined = nodes.len() > 2 && nodes.len() < 2 * pairs.len();
    if !(is_most(edges.len()) && 4 * pairs.len() > 3 * edges.len() && is_joined) {
        return is_most(named).then_some(Likeness::Possible);
    }
    let is_among_words = edges.len() < head.len()
        && head
            .iter()
            .any(|line| line.text.contains(char::is_alphabetic));
    let asks_for_nodes =
        is_among_words && nodes.len() >= LEAST_NUMBERED_NODES && options.names().any(is_number);
    let is_all_edges = edges.len() + 1 >= head.len() && pairs.len() == edges.len();
    let is_certain = asks_for_nodes
        || has_odd_names && is_all_edges && nodes.iter().filter(|name| is_name(name)).count() > 2;
    let is_possible = nodes.len() > 3 || nodes.iter().all(|name| is_name(name));
    if is_certain {
        Some(Likeness::Certain)
    } else {
        is_possible.then_some(Likeness::Possible)
    }
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Listing, ReadError> {
    let is_one_way = |line| line::at_arrow(line).is_some_and(|(_, way, _)| way == Arrow::Forward);
    let has_arrows = text.contains(['>', '→']) && content(text).any(is_one_way);
    let mut listing = Listing::new(Format::Edges, options.directed.unwrap_or(has_arrows));
    let mut is_weighted = head(text)
        .into_iter()
        .any(|line| line::edge(line).is_ok_and(|edge| has_cost(&edge)));
    let (mut above, mut kinds, mut columns) = (Vec::new(), Kinds::default(), None::<Columns>);
    for line in content(text) {
        if let Some((kind, names)) = line::points(line) {
            listing.name_points(kind, &names);
            continue;
        }
        let edge = columns
            .as_ref()
            .map_or_else(|| line::edge(line), |columns| columns.edge(line));
        if columns.is_none() && listing.is_empty() && above.len() < super::HEAD_LINES {
            let is_edge = edge.as_ref().is_ok_and(|edge| match edge.way {
                Arrow::Unstated if is_weighted => has_cost(edge),
                Arrow::Unstated => {
                    edge.to.is_some() && edge.cost.is_none() && !counts_the_rest(line, text)
                }
                _ => has_arrow(line) || has_cost(edge) || !is_weighted,
            });
            if let Some(header) = Columns::of(line).transpose()? {
                let below = head(&text[line.end()..]);
                is_weighted = below
                    .into_iter()
                    .any(|line| header.edge(line).is_ok_and(|edge| has_cost(&edge)));
                listing.remarks.extend(header.remark());
                columns = Some(header);
                continue;
            } else if !is_edge && !has_arrow(line) {
                above.push(line);
                continue;
            }
        }
        let edge = edge?;
        edge.cost.map(line::amount).transpose()?;
        if edge.way == Arrow::Unstated && edge.to.is_some() && edge.cost.is_some() != is_weighted {
            return Err(ReadError::at(line.at, SOME_COSTS));
        } else if edge.to.is_none() && edge.from.text.ends_with(':') {
            return Err(ReadError::at(
                line.at,
                "another part begins here; choose the lines of the edges with --lines",
            ));
        }
        kinds.count(&edge);
        listing.add(edge)?;
    }
    kinds.check()?;
    listing.pass_over(&above)?;
    if !listing.is_directed && kinds.has_unstated {
        listing.remarks.push(TWO_WAY.to_owned());
    }
    Ok(listing)
}

pub const TWO_WAY: &str = "read each edge as two-way; if they are one-way, add --directed";
pub const SOME_COSTS: &str = "some edges have a cost and some do not; give each one, or choose the lines of the edges with --lines";

/// Whether a line of two numbers says how many nodes and edges follow.
fn counts_the_rest(line: Span, text: &str) -> bool {
    let counts: Vec<usize> = fields(line, 3)
        .iter()
        .filter_map(|field| field.text.parse().ok())
        .collect();
    let rest = || content(&text[line.end()..]);
    let is_within = |field: &Span| {
        field
            .text
            .parse()
            .ok()
            .is_none_or(|node: usize| node <= counts[0])
    };
    counts.len() == 2
        && counts[1] == rest().count()
        && rest().all(|line| fields(line, 2).iter().all(is_within))
}

/// What the edges so far were like. Lines of a name and two numbers look like edges, but are where the nodes lie.
#[derive(Default)]
struct Kinds {
    has_unstated: bool,
    leaves_a_number: bool,
    to_numbers: usize,
    first_to_a_number: usize,
}

impl Kinds {
    fn count(&mut self, edge: &Stated) {
        let Some(to) = edge.to.filter(|_| edge.way == Arrow::Unstated) else {
            return;
        };
        self.has_unstated = true;
        self.leaves_a_number |= is_number(edge.from.text);
        if is_number(to.text) {
            self.to_numbers += 1;
            self.first_to_a_number = if self.to_numbers == 1 {
                to.at
            } else {
                self.first_to_a_number
            };
        }
    }

    fn check(&self) -> Result<(), ReadError> {
        let cause = "this is a number where other lines have a node; choose the lines of the edges with --lines, \
            and give h with --h-file";
        if self.to_numbers > 2 && !self.leaves_a_number {
            Err(ReadError::at(self.first_to_a_number, cause))
        } else {
            Ok(())
        }
    }
}
