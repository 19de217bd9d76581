//! Deciding whether a graph's edges are one-way or two-way.

use super::content::sample;
use super::fields::lowercase_words;
use super::listing::Listing;
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{
    CONVENTION, COSTS_DIFFER_BY_WAY, DIRECTION_IS_STATED, SOME_LISTED_BOTH_WAYS,
};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::graph::Amount;

/// How the two ways between each pair of nodes compare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    /// No pair is listed both ways.
    Absent,
    /// Some pairs are listed both ways, at one cost.
    Partial,
    /// Every pair is listed both ways, at one cost.
    Full,
    /// A pair is listed both ways at different costs.
    Unequal,
}

/// The edges that a file lists, kept only to learn their [`Symmetry`].
#[derive(Default)]
pub struct ListedPairs {
    pairs: Vec<ListedPair>,
}

struct ListedPair {
    /// A hash of the two names that is the same in either order. Sorting it is quick.
    key: u64,
    is_ascending: bool,
    cost: Amount,
}

impl ListedPairs {
    pub fn add(&mut self, from: &str, to: &str, cost: Amount) {
        if from == to {
            return;
        }
        let is_ascending = from < to;
        let names = if is_ascending { [from, to] } else { [to, from] };
        self.pairs.push(ListedPair {
            key: fnv_hash(names),
            is_ascending,
            cost,
        });
    }

    pub fn symmetry(mut self) -> Symmetry {
        self.pairs.sort_unstable_by_key(|pair| pair.key);
        let mut has_both_ways = false;
        let mut has_one_way = false;
        for same in self.pairs.chunk_by(|a, b| a.key == b.key) {
            let least = |is_ascending: bool| {
                let this_way = same.iter().filter(|pair| pair.is_ascending == is_ascending);
                this_way.map(|pair| pair.cost).min()
            };
            match (least(true), least(false)) {
                (Some(there), Some(back)) if there != back => return Symmetry::Unequal,
                (Some(_), Some(_)) => has_both_ways = true,
                _ => has_one_way = true,
            }
        }
        match (has_both_ways, has_one_way) {
            (false, _) => Symmetry::Absent,
            (true, true) => Symmetry::Partial,
            (true, false) => Symmetry::Full,
        }
    }
}

/// The FNV-1a hash of two names, each followed by a byte that UTF-8 never has.
fn fnv_hash(names: [&str; 2]) -> u64 {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = OFFSET;
    for name in names {
        for byte in name.bytes().chain([0xff]) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
    }
    hash
}

/// Whether the text above a graph says that it is one-way, as `# Directed graph` does, or two-way.
pub fn stated_above(above: &str) -> Option<bool> {
    const ONE_WAY: [&str; 8] = [
        "directed",
        "digraph",
        "oriented",
        "dirigido",
        "direcionado",
        "orientado",
        "gerichtet",
        "orienté",
    ];
    const TWO_WAY: [&str; 3] = ["undirected", "bidirectional", "ungerichtet"];
    const DENIALS: [&str; 7] = ["false", "no", "not", "non", "un", "nao", "não"];
    let text = sample(above);
    for line in (Span { at: 0, text }).lines() {
        let words: Vec<String> = lowercase_words(line.text).take(6).collect();
        let has = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
        // This heading is Pajek's for one-way edges.
        if line.text.trim().eq_ignore_ascii_case("*arcs") {
            return Some(true);
        }
        if has(&ONE_WAY) != has(&TWO_WAY) {
            let is_denied = has(&DENIALS) || words.len() == 1 && ends_in_zero(line);
            return Some(has(&ONE_WAY) != is_denied);
        }
    }
    None
}

/// Whether a line is a switch that is off, as `directed=0` is.
fn ends_in_zero(line: Span) -> bool {
    let text = line.text.trim_end();
    text.ends_with('0') && text.matches(|c: char| c.is_ascii_digit()).count() == 1
}

/// The evidence for each direction.
pub struct DirectionEvidence {
    pub one_way: Vec<Evidence>,
    pub two_way: Vec<Evidence>,
}

impl DirectionEvidence {
    /// For a list of edges, which are two-way until the file speaks against that.
    pub fn for_edges(symmetry: Symmetry) -> Self {
        let one_way = match symmetry {
            Symmetry::Unequal => vec![COSTS_DIFFER_BY_WAY],

            Symmetry::Partial => vec![SOME_LISTED_BOTH_WAYS],
            Symmetry::Absent | Symmetry::Full => Vec::new(),
        };
        Self {
            one_way,
            two_way: vec![CONVENTION],
        }
    }

    /// For lines of edges, with a `hint` that they are one-way if their layout gives one.
    pub fn for_lines_of_edges(symmetry: Symmetry, hint: Option<Evidence>) -> Self {
        let mut evidence = Self::for_edges(symmetry);
        if symmetry == Symmetry::Absent {
            evidence.one_way.extend(hint);
        }
        evidence
    }

    /// For a matrix or a list of neighbours, whose edges lead the way that they are written.
    pub fn as_written() -> Self {
        Self {
            one_way: vec![CONVENTION],
            two_way: Vec::new(),
        }
    }

    /// Gives `listing` its direction, or asks. `above` is the text above the graph.
    pub fn settle(
        mut self,
        listing: &mut Listing,
        above: &str,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        if let Some(is_directed) = options.directed {
            listing.is_directed = is_directed;
            return Ok(());
        }
        let is_one_way_by_default = self.one_way.contains(&CONVENTION);
        match stated_above(above) {
            Some(true) => self.one_way.push(DIRECTION_IS_STATED),
            Some(false) => self.two_way.push(DIRECTION_IS_STATED),
            None => {}
        }
        let candidate = |is_directed: bool, way: &str, evidence| {
            Candidate::new(format!("the graph's edges are {way}"), move || {
                Ok(is_directed)
            })
            .with_flag("directed", is_directed)
            .with_evidence(evidence)
        };
        let candidates = vec![
            candidate(false, "two-way", self.two_way),
            candidate(true, "one-way", self.one_way),
        ];
        let decision = weigh(candidates, bool::eq)?;
        listing.is_directed = decision.value;
        if decision.value != is_one_way_by_default {
            listing.remarks.push(decision.description);
        }
        Ok(())
    }
}
