//! The rules in force and the legend, as markup: all that a student needs to get the key's answer.

use super::{Edition, text};
use crate::maze::{Direction, Point};
use crate::search::{Algorithm, Heuristic, Recording, Rules, StopOn, Ties, Weight};
use crate::text::{counted, listed};

pub fn legend(recording: &Recording, edition: Edition) -> String {
    let point = |point: &Point| format!("{} at {}", text(&point.label, 24), point.at);
    let ends = match recording.maze().ends() {
        [end] => format!("The end is {} (square)", point(end)),
        ends if ends.len() <= 4 => format!("The ends are {} (squares)", listed(ends.iter().map(point), "and")),
        ends => format!("There are {} (squares)", counted(ends.len(), "end")),
    };
    let more = match edition {
        Edition::Exercise => "A cell is written x,y: column, then row.",
        Edition::Key => "A cell shows the step that took it, and the band is the path.",
    };
    format!("The start is {} (circle). {ends}. Dark cells are walls. {more}", point(recording.start()))
}

pub fn rules(recording: &Recording) -> Vec<String> {
    let (rules, maze) = (recording.rules(), recording.maze());
    let first = match rules.algorithm {
        Algorithm::Bidirectional => "Two frontiers begin, with the start and with the ends.",
        _ => "The frontier begins with the start.",
    };
    let order = rules.directions().map(Direction::word).collect::<Vec<_>>().join(", ");
    let cost = match (maze.grid().has_terrain(), rules.diagonal) {
        (false, false) => "A move costs 1.",
        (true, false) => "A move costs the small number in the cell entered, or 1 if it has none.",
        (false, true) => "A straight move costs 1. A diagonal one costs √2, and needs both cells beside it open.",
        (true, true) => {
            "A move costs the small number in the cell entered, or 1 if it has none. \
             A diagonal one costs √2 times that, and needs both cells beside it open."
        }
    };
    let stop = match (rules.algorithm, rules.stop_on) {
        (Algorithm::Bidirectional, _) => "Stop at the first neighbour that the other side has reached.",
        (_, StopOn::Taken) => "Stop when an end is <b>taken</b>. That step adds nothing.",
        (_, StopOn::Added) => "Stop as soon as an end is <b>added</b>.",
    };
    let lines = [
        Some(format!("{first} Each step takes one cell and adds its open neighbours, in the order <b>{order}</b>.")),
        Some(choice(rules)),
        Some(cost.into()),
        rules.algorithm.uses_h().then(|| estimate(rules.heuristic, maze.ends().len())),
        (rules.algorithm == Algorithm::Jps).then(|| JUMPS.into()),
        Some(format!("A cell that was taken is never added again. {}", waiting(rules.algorithm))),
        Some(stop.into()),
    ];
    lines.into_iter().flatten().collect()
}

const JUMPS: &str = "In place of a neighbour, add the next <b>jump point</b> that way: an end, a cell where a wall \
    beside a straight line has just ended, or a cell on a diagonal from which a straight scan finds one. \
    Look only onwards, and round such a wall.";

fn choice(rules: Rules) -> String {
    let weight = if rules.weight == Weight::ONE { String::new() } else { format!("{}·", rules.weight) };
    let ties = match rules.ties {
        Ties::LowerH => "the lowest h, then the one added first",
        Ties::Oldest => "the one added first",
        Ties::Newest => "the one added last",
    };
    match rules.algorithm {
        Algorithm::Bfs => "Take the <b>oldest</b> cell in the frontier.".into(),
        Algorithm::Dfs => "Take the <b>newest</b> cell. Of those that one step added, the first is on top.".into(),
        Algorithm::Dijkstra => {
            "Take the <b>lowest g</b>, the cost from the start. In a tie, take the one added first.".into()
        }
        Algorithm::Greedy => "Take the <b>lowest h</b>. In a tie, take the one added first.".into(),
        Algorithm::Bidirectional => {
            "The sides take turns, the start’s first. In its turn a side takes its <b>whole layer</b>, oldest first."
                .into()
        }
        Algorithm::AStar | Algorithm::Jps => {
            format!(
                "Take the <b>lowest f = g + {weight}h</b>, where g is the cost from the start. In a tie, take {ties}."
            )
        }
    }
}

fn estimate(heuristic: Heuristic, ends: usize) -> String {
    let formula = match heuristic {
        Heuristic::Manhattan => "dx + dy",
        Heuristic::Octile => "max(dx, dy) + (√2 − 1)·min(dx, dy)",
        Heuristic::Euclidean => "√(dx² + dy²)",
        Heuristic::Chebyshev => "max(dx, dy)",
        Heuristic::Zero => return "<b>h = 0</b> everywhere.".into(),
    };
    let end = if ends == 1 { "the end" } else { "the end that gives the least h" };
    format!("<b>h = {formula}</b>, where dx and dy count the columns and rows to {end}.")
}

fn waiting(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Dfs => "One that is waiting moves to the top, as if newly added: mark it with *.",
        Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Jps => {
            "One that is waiting changes only if its g gets lower. It then counts as newly added: mark it with *."
        }
        Algorithm::Bfs | Algorithm::Greedy | Algorithm::Bidirectional => "One that is waiting is left alone.",
    }
}
