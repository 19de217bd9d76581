//! The words and short formulas that depend on the rules, and that many explanations share.

use crate::search::{Bound, Cost, Entry, Place, Repeat, Round, Rules, SpaceKind, Weight};

/// The noun for the frontier: `queue`, `stack` or `priority queue`.
pub(super) const fn frontier_noun(rules: Rules) -> &'static str {
    rules.method().priority.structure()
}

/// The noun for the way from a place to its neighbour: `move` or `edge`.
pub(super) const fn move_noun(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze | SpaceKind::States | SpaceKind::Tiles | SpaceKind::Tour => "move",
        SpaceKind::Graph => "edge",
    }
}

/// The noun for the space: `maze`, `graph` or `puzzle`.
pub(super) const fn space_noun(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze | SpaceKind::Tour => "maze",
        SpaceKind::Graph => "graph",
        SpaceKind::States | SpaceKind::Tiles => "puzzle",
    }
}

/// What is true of a place at which a search is over. The words follow the place's name.
pub(super) const fn goal_test(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze | SpaceKind::Graph => "is an end",
        SpaceKind::States => "is a goal",
        SpaceKind::Tiles => "is the goal",
        SpaceKind::Tour => "has no ends left",
    }
}

/// Why a place wins a tie under `ties=name`. The words complete "it is …".
pub(super) const fn name_tie_reason(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze => "first in reading order",
        SpaceKind::Graph => "first by name",
        SpaceKind::States | SpaceKind::Tiles => "first by its numbers",
        SpaceKind::Tour => "first by its cell, and then by the ends left",
    }
}

/// The verb for giving a place in the frontier a new parent: `improved` if the rules compared
/// the two paths' costs, and otherwise `re-added`.
pub const fn reparent_verb(rules: Rules) -> &'static str {
    match rules.repeat() {
        Repeat::Relax | Repeat::Reopen => "improved",
        Repeat::Restack | Repeat::Copy | Repeat::UnlessOnWay | Repeat::Always => "re-added",
        // These rules never give a place a new parent, so the verb is never shown.
        Repeat::Drop => "re-added",
    }
}

/// The factor to write before h: `2·`, or nothing for a weight of 1.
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

/// Words for a round's limit, or for a value that is compared with the limit: `3 moves` if the
/// rules limit the depth, and `f = 7` if they limit f.
pub(super) fn describe_limit_value(rules: Rules, value: Cost) -> String {
    match rules.method().bound {
        Some(Bound::Moves) if value == Cost::whole(1) => format!("{value} move"),
        Some(Bound::Moves) => format!("{value} moves"),
        Some(Bound::F) | None => format!("f = {value}"),
    }
}

/// A round's number and limit: `round 3, up to 2 moves`.
pub fn round_title(rules: Rules, round: Round) -> String {
    let limit = describe_limit_value(rules, round.limit);
    format!("round {}, up to {limit}", round.number)
}
