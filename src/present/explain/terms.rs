//! The words and short formulas that depend on the rules, and that many explanations share.

use crate::search::{Bound, Cost, Entry, Place, Repeat, Round, Rules, SpaceKind, Weight};

/// `queue`, `stack` or `priority queue`.
pub(super) const fn frontier_noun(rules: Rules) -> &'static str {
    rules.method().priority.structure()
}

/// What leads from a place to its neighbour.
pub(super) const fn move_noun(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze | SpaceKind::States => "move",
        SpaceKind::Graph => "edge",
    }
}

/// What is being searched.
pub(super) const fn space_noun(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze => "maze",
        SpaceKind::Graph => "graph",
        SpaceKind::States => "state space",
    }
}

/// Words to follow "is", for the place that wins a tie by name.
pub(super) const fn first_by_name(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze => "first in reading order",
        SpaceKind::Graph => "first by name",
        SpaceKind::States => "the state that was met first",
    }
}

/// The verb for giving a place in the frontier a new parent: `improved` or `re-added`.
pub const fn reparent_verb(rules: Rules) -> &'static str {
    match rules.repeat() {
        Repeat::Relax | Repeat::Reopen => "improved",
        Repeat::Drop | Repeat::Restack | Repeat::Copy | Repeat::UnlessOnWay | Repeat::Always => {
            "re-added"
        }
    }
}

/// What is written before a weighted h: `2·`, or nothing for a weight of 1.
pub fn weight_prefix(weight: Weight) -> String {
    if weight == Weight::ONE {
        String::new()
    } else {
        format!("{weight}·")
    }
}

/// The number that ranks an entry, as an equation: `g = 3`, `h = 4` or `f = 3 + 4 = 7`.
pub(super) fn rank_equation(rules: Rules, entry: &Entry<Place>) -> String {
    match (entry.f, entry.h) {
        (Some(f), Some(h)) => format!("f = {} + {}{h} = {f}", entry.g, weight_prefix(rules.weight)),
        (None, Some(h)) => format!("h = {h}"),
        (_, None) => format!("g = {}", entry.g),
    }
}

/// A value in the unit of a round's limit: `3 moves` or `f = 7`.
pub(super) fn in_limit_units(rules: Rules, value: Cost) -> String {
    match rules.method().bound {
        Some(Bound::Moves) if value == Cost::whole(1) => format!("{value} move"),
        Some(Bound::Moves) => format!("{value} moves"),
        Some(Bound::F) | None => format!("f = {value}"),
    }
}

/// A round's number and limit: `round 3, up to 2 moves`.
pub fn round_title(rules: Rules, round: Round) -> String {
    let limit = in_limit_units(rules, round.limit);
    format!("round {}, up to {limit}", round.number)
}
