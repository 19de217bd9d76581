//! Knowing the forms in which mazescope itself writes rows, whose symbols are never in doubt.

use super::census::Census;
use crate::files::format::ReadOptions;
use crate::model::maze::MAX_DIGIT;

/// How the rows were written, which says something about who wrote them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packing {
    /// Whether there is nothing between the cells, as in our own matrices.
    pub packed: bool,
    pub has_header: bool,
}

/// Whether the sheet has a size header over one of three things: packed digits with no marks, numbers
/// that would not fit in a digit, or separated cells of `#`, `.`, costs, `S` and `E`.
pub fn is_our_form(census: &Census, packing: Packing, options: &ReadOptions) -> bool {
    let names_a_mark = options
        .names()
        .filter_map(|name| census.sheet.find(name))
        .any(|mark| census.cost(mark).is_some());
    if !packing.has_header || names_a_mark {
        return false;
    }
    let has_only_costs_and = |others: &[&str]| {
        census.symbols.iter().all(|&symbol| {
            census.cost(symbol).is_some() || others.contains(&census.name(symbol).as_str())
        })
    };
    let is_our_table = has_only_costs_and(&["#", ".", "S", "E"]);
    if packing.packed {
        // A table of one column has no commas.
        return has_only_costs_and(&["0", "1"]) || is_our_table && census.sheet.width == 1;
    }
    let has_long_costs = census.symbols.iter().any(|&symbol| {
        census.count(symbol) > 1 && census.cost(symbol).is_some_and(|cost| cost > MAX_DIGIT)
    });
    is_our_table || has_long_costs && census.sheet.has(b'1') && has_only_costs_and(&["0", "1"])
}
