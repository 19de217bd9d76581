//! The rules in force and the legend, as markup: all that a student needs to get the key's answer.

use super::{Edition, text};
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Direction, Maze, Point};
use crate::present::explain::times;
use crate::present::export::markup::escape;
use crate::search::{
    Bound, Corners, Heuristic, Listing, Measure, Priority, Problem, Reach, Repeat, Rules, Run,
    Sides, SpaceKind, StopOn, Ties,
};
use crate::support::text::{counted, listed};

pub fn legend(run: &Run, edition: Edition) -> String {
    match run.problem() {
        Problem::Maze(maze) => maze_legend(maze, run, edition),
        Problem::Graph(graph) => graph_legend(graph, run, edition),
    }
}

/// `sign` is how one is drawn.
fn ends(names: Vec<String>, sign: &str) -> String {
    match &names[..] {
        [end] => format!("The end is {end} ({sign})"),
        ends if ends.len() <= 4 => format!("The ends are {} ({sign}s)", listed(ends, "and")),
        ends => format!("There are {} ({sign}s)", counted(ends.len(), "end")),
    }
}

fn graph_legend(graph: &Graph, run: &Run, edition: Edition) -> String {
    let ends = ends(
        graph
            .ends()
            .iter()
            .map(|&end| text(graph.name(end), 24))
            .collect(),
        "double rim",
    );
    let edges = match graph.links().any(|link| link.is_one_way) {
        true => "An edge with an arrow goes only that way.",
        false => "Every edge goes both ways.",
    };
    let band = if edition == Edition::Key && run.way().is_some() {
        " The band is the path."
    } else {
        ""
    };
    format!(
        "The start is {} (thick rim). {ends}. {edges}{band}",
        text(run.start().label(), 24)
    )
}

fn maze_legend(maze: &Maze, run: &Run, edition: Edition) -> String {
    let point = |point: &Point| {
        format!(
            "{} at {}",
            text(&point.label, 24),
            run.space().name(point.at.into())
        )
    };
    let ends = ends(maze.ends().iter().map(point).collect(), "square");
    let more = match edition {
        Edition::Exercise => run.rules().coordinates.about(),
        Edition::Key if run.places_taken() < run.steps() as usize => {
            "A cell shows the first step that took it, with + if others did too. The band is the path."
        }
        Edition::Key => "A cell shows the step that took it, and the band is the path.",
    };
    format!(
        "The start is {} (circle). {ends}. Dark cells are walls. {more}",
        point(&maze.starts()[run.start_index()])
    )
}

pub fn rules(run: &Run) -> Vec<String> {
    let (rules, problem, noun) = (run.rules(), run.problem(), run.rules().noun());
    let frontier = rules.method().priority.structure();
    let first = match rules.method().sides {
        Sides::Both => {
            format!("One <b>{frontier}</b> begins with the start, and another with the ends.")
        }
        Sides::Start => format!("The frontier is a <b>{frontier}</b>, and begins with the start."),
    };
    let stop = match (rules.method().sides, rules.stop_on) {
        (Sides::Both, _) => "Stop at the first neighbour that the other side has reached.",
        (Sides::Start, StopOn::Taken) => "Stop when an end is <b>taken</b>. It is not expanded.",
        (Sides::Start, StopOn::Added) => "Stop as soon as an end is <b>added</b>.",
    };
    let lines = [
        Some(format!(
            "{first} Each step takes one {noun} and expands it, adding its {}.",
            neighbours(problem, rules)
        )),
        Some(choice(rules)),
        Some(match problem {
            Problem::Maze(maze) => costs(rules, maze.grid().has_terrain()),
            Problem::Graph(_) => {
                "A move goes along one edge, and costs the number beside it.".into()
            }
        }),
        rules.method().uses_h().then(|| estimate(rules, problem)),
        (rules.method().reach == Reach::JumpPoints).then(|| JUMPS.into()),
        Some(repeated(rules.repeat(), noun)),
        rules.method().bound.map(|bound| rounds(rules, bound)),
        Some(stop.into()),
        problem
            .graph()
            .filter(|graph| !has_plain_names(graph))
            .map(|_| {
                "In alphabetical order, capitals make no difference, and 2 comes before 10.".into()
            }),
        rules
            .method()
            .ranked_by()
            .filter(|_| problem.graph().is_some())
            .map(|measure| {
                format!(
                    "In the frontier, write each entry with its {}, as in X(4).",
                    measure.name()
                )
            }),
    ];
    lines.into_iter().flatten().collect()
}

/// Whether everybody would sort them alike.
fn has_plain_names(graph: &Graph) -> bool {
    let is_plain =
        |name: &str| name.starts_with(char::is_uppercase) && !name.contains(char::is_numeric);
    graph.nodes().all(|node| is_plain(graph.name(node)))
}

fn neighbours(problem: &Problem, rules: Rules) -> String {
    let (Some(graph), Some(listing)) = (problem.graph(), rules.order.listing()) else {
        let order: Vec<_> = rules.directions().map(Direction::word).collect();
        return format!("open neighbours in the order <b>{}</b>", order.join(", "));
    };
    match listing {
        Listing::Names => "neighbours in <b>alphabetical order</b>".into(),
        Listing::ReverseNames => "neighbours in <b>reverse alphabetical order</b>".into(),
        // The figure cannot show the file's order.
        Listing::Listed | Listing::ReverseListed => {
            let list = |node: NodeId| {
                let mut names: Vec<_> = graph
                    .exits(node)
                    .iter()
                    .map(|exit| escape(graph.name(exit.to)))
                    .collect();
                if listing == Listing::ReverseListed {
                    names.reverse();
                }
                (names.len() > 1)
                    .then(|| format!("<b>{}:</b> {}", escape(graph.name(node)), names.join(", ")))
            };
            let lists: Vec<_> = graph.nodes().filter_map(list).collect();
            if lists.is_empty() {
                "neighbour".into()
            } else {
                format!("neighbours in this order. {}", lists.join("; "))
            }
        }
    }
}

const JUMPS: &str = "In place of a neighbour, add the next <b>jump point</b> that way: an end, a cell where a wall \
    beside a straight line has just ended, or a cell on a diagonal from which a straight scan finds one. \
    Look only onwards, and round such a wall.";

fn diagonal_cost(rules: Rules) -> String {
    rules
        .diagonal_cost
        .map_or_else(|| "√2".to_owned(), |cost| cost.to_string())
}

fn costs(rules: Rules, has_terrain: bool) -> String {
    let straight = match (has_terrain, rules.diagonal) {
        (true, _) => "A move costs the small number in the cell entered, or 1 if it has none.",
        (false, true) => "A straight move costs 1.",
        (false, false) => "A move costs 1.",
    };
    if !rules.diagonal {
        return straight.into();
    }
    let corners = match rules.corners {
        Corners::Keep => "needs both cells beside it open",
        Corners::Cut => "needs at least one of the two cells beside it open",
        Corners::Squeeze => "may pass between two walls",
    };
    let times = if has_terrain { " times that" } else { "" };
    format!(
        "{straight} A diagonal one costs {}{times}, and {corners}.",
        diagonal_cost(rules)
    )
}

fn rounds(rules: Rules, bound: Bound) -> String {
    let (beyond, first, next) = match bound {
        Bound::Moves => (
            "whose way has more moves than the limit".to_owned(),
            "0",
            "one more",
        ),
        Bound::F => (
            format!(
                "whose <b>f = g + {}h</b> is over the limit, where g is the cost from the start,",
                times(rules.weight)
            ),
            "the start’s f",
            "the least f that the round cut off",
        ),
    };
    let cut = format!(
        "But an entry {beyond} is <b>cut off</b>: write it in brackets, and do not add it."
    );
    match rules.depth_limit {
        Some(limit) => format!("{cut} The limit is <b>{limit}</b>."),
        None => format!(
            "{cut} The first limit is {first}. When the stack is empty, a new <b>round</b> begins from the start, \
             with a limit of {next}, and the steps count on. If a round cuts nothing off, there is no way out."
        ),
    }
}

fn choice(rules: Rules) -> String {
    let (weight, noun, is_graph) = (
        times(rules.weight),
        rules.noun(),
        rules.space_kind == SpaceKind::Graph,
    );
    let ties = match rules.tie_rule() {
        Ties::LowerH => "the lowest h, then the one added first",
        Ties::Oldest => "the one added first",
        Ties::Newest => "the one added last",
        Ties::Name if is_graph => "the first in alphabetical order, then the one added first",
        Ties::Path if is_graph => {
            "the one whose way comes first in alphabetical order, compared node by node from the start"
        }
        Ties::Name => "the first in reading order (by row, then column), then the one added first",
        Ties::Path => {
            "the one whose way comes first in reading order (by row, then column), compared cell by cell from the start"
        }
    };
    let lowest = match rules.method().priority {
        Priority::Oldest if rules.method().sides == Sides::Both => {
            return "The sides alternate, the start’s first. In its turn a side takes its <b>whole layer</b>, oldest first."
                .into();
        }
        Priority::Oldest => {
            return format!("Take the <b>oldest</b> {noun}, at the front of the queue.");
        }
        Priority::Newest => {
            return format!(
                "Take the <b>newest</b> {noun}, on top of the stack. Of those that one step added, \
                 the first is on top."
            );
        }
        Priority::Lowest(Measure::G) => "<b>lowest g</b>, the cost from the start".into(),
        Priority::Lowest(Measure::H) => "<b>lowest h</b>".into(),
        Priority::Lowest(Measure::F) => {
            format!("<b>lowest f = g + {weight}h</b>, where g is the cost from the start")
        }
    };
    format!("Take the {lowest}. In a tie, take {ties}.")
}

fn estimate(rules: Rules, problem: &Problem) -> String {
    let formula = match rules.heuristic {
        Heuristic::Manhattan => "dx + dy",
        Heuristic::Octile => &format!("max(dx, dy) + ({} − 1)·min(dx, dy)", diagonal_cost(rules)),
        Heuristic::Euclidean => "√(dx² + dy²)",
        Heuristic::Chebyshev => "max(dx, dy)",
        Heuristic::Formula => &text(rules.heuristic_title(), 200),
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
    let has_place = formula
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word == "x" || word == "y");
    let place = if has_place {
        ", and x and y are the cell's column and row"
    } else {
        ""
    };
    format!("<b>h = {formula}</b>, where dx and dy count the columns and rows to {end}{place}.")
}

fn repeated(repeat: Repeat, noun: &str) -> String {
    match repeat {
        Repeat::Restack => {
            format!(
                "A {noun} that was taken is never added again. One already in the frontier is re-added on top: \
             mark it with *."
            )
        }
        Repeat::Relax => {
            format!(
                "A {noun} that was taken is never added again. One already in the frontier is skipped, unless its \
             g improves. It then counts as newly added: mark it with *."
            )
        }
        Repeat::Drop => {
            format!("A {noun} that was taken is never added again. One already in the frontier is skipped.")
        }
        Repeat::Reopen => {
            "A neighbour that was taken or is in the frontier is skipped, unless this way gives it a lower g, \
             the cost from the start. It then counts as newly added, <b>even if it was taken</b>: mark it with \
             *."
            .into()
        }
        Repeat::Copy => {
            format!(
                "Add <b>every</b> neighbour, even one that was taken or is in the frontier. If an entry comes up \
             whose {noun} has been taken, <b>throw it away</b>. That is not a step: strike it out, in the next \
             step’s row."
            )
        }
        Repeat::UnlessOnWay => {
            "Each entry has its own way from the start. Skip a neighbour that lies <b>on the way</b> of the \
             entry taken. Any other gets a new entry, even if it was taken or is in the frontier."
                .into()
        }
        Repeat::Always => {
            format!(
                "<b>Every</b> neighbour gets a new entry, even the {noun} just left, or one that is in the \
             frontier."
            )
        }
    }
}
