//! The rules of a search in words, as HTML: all that a student needs to arrive at the answer key.

use super::step_table::has_frontier_column;
use crate::model::graph::Graph;
use crate::model::maze::Direction;
use crate::present::explain::weight_prefix;
use crate::present::export::markup::{escape, escape_excerpt};
use crate::search::{
    Bound, Corners, EdgeOrder, Heuristic, Measure, Priority, Problem, Puzzle, PuzzleKind, Reach,
    Repeat, Rules, Sides, SpaceKind, StopOn, Ties,
};

const MAX_FORMULA_COLUMNS: usize = 200;

const JUMP_RULE: &str = "In place of a neighbour, add the next <b>jump point</b> that way: an end, \
    a cell where a wall beside a straight line has just ended, or a cell on a diagonal from which a \
    straight scan finds one. Look only onwards, and round such a wall.";

/// The items of the worksheet's list of rules.
pub fn list(problem: &Problem, rules: Rules) -> Vec<String> {
    let method = rules.method();
    let mut items = vec![
        expansion_rule(problem, rules),
        selection_rule(rules),
        cost_rule(problem, rules),
    ];
    if method.uses_h() {
        items.push(heuristic_rule(problem, rules));
    }
    if method.reach == Reach::JumpPoints {
        items.push(JUMP_RULE.into());
    }
    items.push(repeat_rule(rules.repeat(), rules.place_noun()));
    if let Some(bound) = method.bound {
        items.push(limit_rule(rules, bound));
    }
    if method.has_beam() {
        items.push(beam_rule(rules));
    }
    items.push(stop_rule(rules).into());
    if let Some(graph) = problem.graph()
        && !has_obvious_name_order(graph)
    {
        let rule = "In alphabetical order, capitals make no difference, and 2 comes before 10.";
        items.push(rule.into());
    }
    // A maze's table lists no entries with their numbers.
    if !rules.space_kind.has_cells()
        && let Some(measure) = method.sorted_by()
    {
        let measure = measure.name();
        let column = if has_frontier_column(rules) {
            "In the frontier"
        } else {
            "Under Added"
        };

        items.push(format!(
            "{column}, write each entry with its {measure}, as in X(4)."
        ));
    }
    items
}

/// Whether everybody would sort the nodes' names in the same way.
fn has_obvious_name_order(graph: &Graph) -> bool {
    graph.nodes().all(|node| {
        let name = graph.name(node);
        name.starts_with(char::is_uppercase) && !name.contains(char::is_numeric)
    })
}

/// Says what the frontier is, and what a step adds to it.
fn expansion_rule(problem: &Problem, rules: Rules) -> String {
    let structure = rules.method().priority.structure();
    let beginning = match rules.method().sides {
        Sides::Both => {
            format!("One <b>{structure}</b> begins with the start, and another with the ends.")
        }
        Sides::Start => format!("The frontier is a <b>{structure}</b>, and begins with the start."),
    };
    let neighbours = match (problem, rules.order.edge_order()) {
        (Problem::Graph(graph), Some(listing)) => neighbours_by_listing(graph, listing),
        (Problem::Puzzle(_), Some(listing)) => neighbours_by_actions(listing).into(),
        (Problem::Puzzle(_), None) => {
            let order: Vec<_> = rules.directions().map(Direction::word).collect();
            format!(
                "neighbours with the blank moved <b>{}</b>, in that order",
                order.join(", ")
            )
        }
        (Problem::Maze(_), _) | (Problem::Graph(_), None) => neighbours_by_direction(rules),
    };
    let noun = rules.place_noun();
    format!("{beginning} Each step takes one {noun} and expands it, adding its {neighbours}.")
}

fn neighbours_by_direction(rules: Rules) -> String {
    let order: Vec<_> = rules.directions().map(Direction::word).collect();
    format!("open neighbours in the order <b>{}</b>", order.join(", "))
}

const fn neighbours_by_actions(listing: EdgeOrder) -> &'static str {
    match listing {
        EdgeOrder::Listed => "neighbours in the <b>order of the actions</b>",
        EdgeOrder::ReverseListed => "neighbours in the <b>reverse order of the actions</b>",
        EdgeOrder::Names => "neighbours <b>from the lowest up</b>, compared number by number",
        EdgeOrder::ReverseNames => {
            "neighbours <b>from the highest down</b>, compared number by number"
        }
    }
}

fn neighbours_by_listing(graph: &Graph, listing: EdgeOrder) -> String {
    let is_reversed = match listing {
        EdgeOrder::Names => return "neighbours in <b>alphabetical order</b>".into(),
        EdgeOrder::ReverseNames => return "neighbours in <b>reverse alphabetical order</b>".into(),
        EdgeOrder::Listed => false,
        EdgeOrder::ReverseListed => true,
    };
    // The figure cannot show the file's order, so it is spelled out wherever there is a choice.
    let mut lists = Vec::new();
    for node in graph.nodes() {
        let exits = graph.out_edges(node);
        if exits.len() < 2 {
            continue;
        }
        let mut names: Vec<_> = exits
            .iter()
            .map(|exit| escape(graph.name(exit.to)))
            .collect();
        if is_reversed {
            names.reverse();
        }
        let name = escape(graph.name(node));
        lists.push(format!("<b>{name}:</b> {}", names.join(", ")));
    }
    if lists.is_empty() {
        "neighbour".into()
    } else {
        format!("neighbours in this order. {}", lists.join("; "))
    }
}

/// Says which entry of the frontier to take next.
fn selection_rule(rules: Rules) -> String {
    let noun = rules.place_noun();
    match rules.method().priority {
        Priority::Oldest if rules.method().sides == Sides::Both => {
            "The sides alternate, the start’s first. In its turn a side takes its \
             <b>whole layer</b>, oldest first."
                .into()
        }
        Priority::Oldest => format!("Take the <b>oldest</b> {noun}, at the front of the queue."),
        Priority::Newest => format!(
            "Take the <b>newest</b> {noun}, on top of the stack. Of those that one step added, \
             the first is on top."
        ),
        Priority::NewestThenH => format!(
            "Take the {noun} on top of the stack. Of those that one step added, the \
             <b>lowest h</b> is on top. In a tie, the one added first is."
        ),
        Priority::LayerThenH => format!(
            "A <b>layer</b> is the entries with the same number of moves from the start. Finish \
             one layer before the next. Within it, take the {noun} with the <b>lowest h</b>. In a \
             tie, take the one added first."
        ),
        Priority::Lowest(measure) => {
            let lowest = match measure {
                Measure::G => "<b>lowest g</b>, the cost from the start".into(),
                Measure::H => "<b>lowest h</b>".into(),
                Measure::F => format!(
                    "<b>lowest f = g + {}h</b>, where g is the cost from the start",
                    weight_prefix(rules.weight)
                ),
            };
            format!("Take the {lowest}. In a tie, take {}.", tie_winner(rules))
        }
    }
}

fn tie_winner(rules: Rules) -> &'static str {
    let has_cells = rules.space_kind.has_cells();
    match rules.tie_rule() {
        Ties::LowerH => "the lowest h, then the one added first",
        Ties::Oldest => "the one added first",
        Ties::Newest => "the one added last",
        Ties::Name if rules.space_kind == SpaceKind::Tiles => {
            "the lowest board, compared tile by tile with the blank as 0, then the one added first"
        }
        Ties::Name if rules.space_kind.has_states() => {
            "the lowest state, compared number by number, then the one added first"
        }
        Ties::Path if rules.space_kind.has_states() => {
            "the one whose way is the lowest, compared number by number from the start (a blank is 0)"
        }
        Ties::Name if has_cells => {
            "the first in reading order (by row, then column), then the one added first"
        }
        Ties::Name => "the first in alphabetical order, then the one added first",
        Ties::Path if has_cells => {
            "the one whose way comes first in reading order (by row, then column), compared cell \
             by cell from the start"
        }
        Ties::Path => {
            "the one whose way comes first in alphabetical order, compared node by node from the \
             start"
        }
    }
}

/// Says what a move costs.
fn cost_rule(problem: &Problem, rules: Rules) -> String {
    let has_terrain = match problem {
        Problem::Maze(maze) => maze.grid().has_terrain(),
        Problem::Graph(graph) if graph.has_unit_costs() => {
            return "A move goes along one edge, and costs 1.".into();
        }
        Problem::Puzzle(puzzle) => match puzzle.kind() {
            PuzzleKind::Rules(rules)
                if rules.actions.iter().any(|action| action.cost.is_some()) =>
            {
                return "A move costs what its action says, or else 1.".into();
            }
            PuzzleKind::Rules(_) | PuzzleKind::Tiles(_) => false,
            PuzzleKind::Tour(tour) => tour.maze().grid().has_terrain(),
        },
        Problem::Graph(_) => {
            return "A move goes along one edge, and costs the number beside it.".into();
        }
    };
    let straight = if has_terrain {
        "A move costs the small number in the cell entered, or 1 if it has none."
    } else if rules.diagonal {
        "A straight move costs 1."
    } else {
        "A move costs 1."
    };
    if !rules.diagonal {
        return straight.into();
    }
    let mut diagonal = diagonal_cost(rules);
    if has_terrain {
        diagonal += " times that";
    }
    let corners = match rules.corners {
        Corners::Keep => "needs both cells beside it open",
        Corners::Cut => "needs at least one of the two cells beside it open",
        Corners::Squeeze => "may pass between two walls",
    };
    format!("{straight} A diagonal one costs {diagonal}, and {corners}.")
}

fn diagonal_cost(rules: Rules) -> String {
    match rules.diagonal_cost {
        Some(cost) => cost.to_string(),
        None => "√2".to_owned(),
    }
}

/// Says how to work out h.
fn heuristic_rule(problem: &Problem, rules: Rules) -> String {
    if let Some(puzzle) = problem.puzzle()
        && rules.heuristic != Heuristic::Zero
    {
        return puzzle_heuristic_rule(puzzle, rules);
    }
    let formula = match rules.heuristic {
        Heuristic::Manhattan => "dx + dy",
        Heuristic::Octile => &format!("max(dx, dy) + ({} − 1)·min(dx, dy)", diagonal_cost(rules)),
        Heuristic::Euclidean => "√(dx² + dy²)",
        Heuristic::Chebyshev => "max(dx, dy)",
        Heuristic::Formula => &escape_excerpt(rules.heuristic_title(), MAX_FORMULA_COLUMNS),
        Heuristic::Given if problem.graph().is_some_and(Graph::has_h) => {
            return "<b>h</b> estimates the cost left, and is written in each node.".into();
        }
        Heuristic::Zero | Heuristic::Given => return "<b>h = 0</b> everywhere.".into(),
    };
    let end = if problem.ends().len() == 1 {
        "the end"
    } else {
        "the end that gives the least h"
    };
    let uses_x_or_y = formula
        .split(|character: char| !character.is_alphabetic())
        .any(|word| word == "x" || word == "y");
    let x_and_y = if uses_x_or_y {
        ", and x and y are the cell's column and row"
    } else {
        ""
    };
    format!("<b>h = {formula}</b>, where dx and dy count the columns and rows to {end}{x_and_y}.")
}

fn puzzle_heuristic_rule(puzzle: &Puzzle, rules: Rules) -> String {
    let name = rules.heuristic_name.map(|name| name.text());
    match puzzle.kind() {
PuzzleKind::Tiles(_) if name == Some("misplaced") => "<b>h</b> is the number of <b>misplaced tiles</b>. The blank is not counted.".into(),
PuzzleKind::Tiles(_) => "<b>h</b> is the <b>Manhattan distance</b>: the rows and columns between each tile and its place in the goal, all added up. The blank is not counted.".into(),
PuzzleKind::Rules(puzzle) => match puzzle.h_named(name) {
Some(formula) => format!("<b>h = {}</b>.", escape(formula.text())),
None => "<b>h = 0</b> everywhere.".into(),
},
PuzzleKind::Tour(_) => format!("<b>h</b> is {}.", escape(rules.heuristic_title())),
}
}

/// Says what to do with a neighbour that the search has seen before. `noun` names a place.
fn repeat_rule(repeat: Repeat, noun: &str) -> String {
    match repeat {
        Repeat::Restack => format!(
            "A {noun} that was taken is never added again. One already in the frontier is \
             re-added on top: mark it with *."
        ),
        Repeat::Relax => format!(
            "A {noun} that was taken is never added again. One already in the frontier is \
             skipped, unless its g improves. It then counts as newly added: mark it with *."
        ),
        Repeat::Drop => format!(
            "A {noun} that was taken is never added again. One already in the frontier is skipped."
        ),
        Repeat::Reopen => String::from(
            "A neighbour that was taken or is in the frontier is skipped, unless this way gives \
             it a lower g, the cost from the start. It then counts as newly added, \
             <b>even if it was taken</b>: mark it with *.",
        ),
        Repeat::Copy => format!(
            "Add <b>every</b> neighbour, even one that was taken or is in the frontier. If an \
             entry comes up whose {noun} has been taken, <b>throw it away</b>. That is not a \
             step: strike it out, in the next step’s row."
        ),
        Repeat::UnlessOnWay => String::from(
            "Each entry has its own way from the start. Skip a neighbour that lies \
             <b>on the way</b> of the entry taken. Any other gets a new entry, even if it was \
             taken or is in the frontier.",
        ),
        Repeat::Always => format!(
            "<b>Every</b> neighbour gets a new entry, even the {noun} just left, or one that is \
             in the frontier."
        ),
    }
}

/// Says which entries a depth-limited or iterative search cuts off, and how its limit grows.
fn limit_rule(rules: Rules, bound: Bound) -> String {
    let over_limit = match bound {
        Bound::Moves => "whose way has more moves than the limit".to_owned(),
        Bound::F => format!(
            "whose <b>f = g + {}h</b> is over the limit, where g is the cost from the start,",
            weight_prefix(rules.weight)
        ),
    };
    let cut_off = format!(
        "But an entry {over_limit} is <b>cut off</b>: write it in brackets, and do not add it."
    );
    if let Some(limit) = rules.depth_limit {
        return format!("{cut_off} The limit is <b>{limit}</b>.");
    }
    let (first_limit, next_limit) = match bound {
        Bound::Moves => ("0", "one more"),
        Bound::F => ("the start’s f", "the least f that the round cut off"),
    };
    format!(
        "{cut_off} The first limit is {first_limit}. When the stack is empty, a new <b>round</b> \
         begins from the start, with a limit of {next_limit}, and the steps count on. If a round \
         cuts nothing off, there is no way out."
    )
}

/// Says which entries beam search cuts off, and when.
fn beam_rule(rules: Rules) -> String {
    let width = rules.beam_width;
    format!(
        "After the last step of a layer, keep the first <b>{width}</b> of the next layer, in that \
         order. The rest are <b>cut off</b> and forgotten: write them in brackets in that step’s \
         row, after what it added. If the frontier then runs out, the search gives up, and its \
         path is none."
    )
}

fn stop_rule(rules: Rules) -> &'static str {
    match (rules.method().sides, rules.stop_on) {
        (Sides::Both, _) => "Stop at the first neighbour that the other side has reached.",
        (Sides::Start, StopOn::Taken) => "Stop when an end is <b>taken</b>. It is not expanded.",
        (Sides::Start, StopOn::Added) => "Stop as soon as an end is <b>added</b>.",
    }
}
