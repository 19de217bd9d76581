//! The combinations of options that cannot run. Each error gives the reason and a way out.

use crate::model::graph::Graph;
use crate::model::maze::Grid;
use crate::search::choices::{Algorithm, Corners, OptionError, Repeats, SpaceKind};
use crate::search::formula::Formula;
use crate::search::method::{Reach, Sides};
use crate::search::options::{Options, Rules};

impl Algorithm {
    /// Whether this is bidirectional search or jump point search. Both need a maze and one entry
    /// for each cell, so neither has a choice of repeats or follows a course.
    pub(crate) fn is_maze_only(self) -> bool {
        let method = self.method();
        method.sides == Sides::Both || method.reach == Reach::JumpPoints
    }

    /// The algorithms that can search this kind of space.
    pub(crate) fn available_in(space_kind: SpaceKind) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied();
        all.filter(move |algorithm| space_kind.has_cells() || !algorithm.is_maze_only())
    }
}

/// Checks that `rules` can run on a maze with this grid.
pub fn check_on_grid(rules: Rules, grid: &Grid) -> Result<(), OptionError> {
    check_iterative_deepening(rules)?;
    if rules.order.edge_order().is_some() {
        return refuse(format!(
            "the order {} is for graphs; in a maze use each of U, L, R and D once, such as UDRL",
            rules.order
        ));
    }
    if rules.method().reach == Reach::JumpPoints {
        check_one_entry_per_cell(rules, "jump point search")?;
        check_jump_points(rules, grid)?;
    }
    if rules.method().sides == Sides::Both {
        check_one_entry_per_cell(rules, "bidirectional search")?;
    }
    Ok(())
}

/// Checks that `rules`, which were resolved from `options`, can run on `graph`.
pub fn check_on_graph(rules: Rules, options: Options, graph: &Graph) -> Result<(), OptionError> {
    check_iterative_deepening(rules)?;
    // A graph of a maze's junctions has the formula worked out already in its table of h.
    if let Some(formula) = chosen_formula(options)
        && graph.h_formula != Some(formula.text())
    {
        return refuse_formula(&GRAPH);
    }
    check_needs_no_cells(rules, &GRAPH)
}

/// Checks that `rules`, which were resolved from `options`, can run in a space of states.
pub fn check_on_states(rules: Rules, options: Options) -> Result<(), OptionError> {
    check_iterative_deepening(rules)?;
    let words = match rules.space_kind {
        SpaceKind::Tiles => &TILES,
        SpaceKind::Tour => &TOUR,
        SpaceKind::Maze | SpaceKind::Graph | SpaceKind::States => &STATE_SPACE,
    };
    if chosen_formula(options).is_some() {
        return refuse_formula(words);
    }
    check_needs_no_cells(rules, words)
}

fn refuse(reason: impl Into<String>) -> Result<(), OptionError> {
    Err(OptionError(reason.into()))
}

fn check_iterative_deepening(rules: Rules) -> Result<(), OptionError> {
    let needs_memory = !matches!(rules.repeats, Repeats::Path | Repeats::Tree);
    if rules.method().bound.is_some() && needs_memory {
        return refuse(format!(
            "{} keeps only the way that it is on, so it cannot follow --repeats {}; \
             use path or tree",
            rules.algorithm_title(),
            rules.repeats
        ));
    }
    Ok(())
}

fn check_one_entry_per_cell(rules: Rules, algorithm_name: &str) -> Result<(), OptionError> {
    if rules.repeats != Repeats::Update {
        return refuse(format!(
            "{algorithm_name} needs one entry for each cell, so it cannot follow --repeats {}; \
             use update",
            rules.repeats
        ));
    }
    Ok(())
}

fn check_jump_points(rules: Rules, grid: &Grid) -> Result<(), OptionError> {
    if grid.has_terrain() {
        return refuse(
            "jump point search leaps over cells on the promise that all cost 1, \
             and this maze has terrain; use A* (astar)",
        );
    }
    if !rules.diagonal {
        return refuse(
            "jump point search prunes paths by their diagonal moves, so it needs them; \
             turn them on (--diagonal)",
        );
    }
    if rules.corners != Corners::Keep || rules.diagonal_cost.is_some() {
        return refuse(
            "jump point search prunes paths on the promise that diagonals cost √2 \
             and cut no corner; use A* (astar)",
        );
    }
    Ok(())
}

/// How the errors speak of a space that has no cells.
struct SpaceWords {
    name: &'static str,
    /// The name with its preposition.
    within: &'static str,
    own_h: &'static str,
    moves: &'static str,
    /// The orders of neighbours, the default first.
    orders: &'static str,
}

const GRAPH: SpaceWords = SpaceWords {
    name: "a graph",
    within: "on a graph",
    own_h: "its own table",
    moves: "edges",
    orders: "names, listed, reverse-names or reverse-listed",
};

const STATE_SPACE: SpaceWords = SpaceWords {
    name: "a state space",
    within: "in a state space",
    own_h: "its own",
    moves: "moves",
    orders: "listed, names, reverse-listed or reverse-names",
};

const TILES: SpaceWords = SpaceWords {
    name: "a sliding-tile puzzle",
    within: "for sliding tiles",
    own_h: "manhattan or misplaced",
    moves: "four moves",
    orders: MOVE_ORDERS,
};

const TOUR: SpaceWords = SpaceWords {
    name: "a search with --visit all",
    within: "with --visit all",
    own_h: "farthest or spanning-tree",
    moves: "moves",
    orders: MOVE_ORDERS,
};

const MOVE_ORDERS: &str = "each of U, L, R and D once, such as UDRL";

/// Only the options still have the formula, because rules drop it outside a maze.
fn chosen_formula(options: Options) -> Option<Formula> {
    options.heuristic_choice()?.formula
}

fn refuse_formula(words: &SpaceWords) -> Result<(), OptionError> {
    refuse(format!(
        "a formula needs a maze's cells; {}'s h is {} (given), or zero",
        words.name, words.own_h
    ))
}

fn check_needs_no_cells(rules: Rules, words: &SpaceWords) -> Result<(), OptionError> {
    if rules.algorithm.is_maze_only() && rules.space_kind.walks_a_maze() {
        return refuse(format!(
            "{} looks for one end, and cannot visit them all; use astar or bfs, or --visit any",
            rules.algorithm.title()
        ));
    }
    if rules.method().reach == Reach::JumpPoints {
        return refuse(format!(
            "jump point search leaps along rows of cells, and {} has none; use A* (astar)",
            words.name
        ));
    }
    if rules.method().sides == Sides::Both {
        return refuse(format!(
            "bidirectional search is for mazes; {} use bfs",
            words.within
        ));
    }
    if rules.diagonal && !rules.space_kind.walks_a_maze() {
        return refuse(format!(
            "{} has no diagonals, only its {}; turn them off (--diagonal=false)",
            words.name, words.moves
        ));
    }
    let is_order_of_moves = rules.order.edge_order().is_none();
    if is_order_of_moves != rules.space_kind.has_directions() {
        let owners = if is_order_of_moves { "mazes" } else { "graphs" };
        return refuse(format!(
            "the order {} is for {owners}; {} use {}",
            rules.order, words.within, words.orders
        ));
    }
    Ok(())
}
