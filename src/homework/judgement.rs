//! Whether a guess is the cell that a step takes, and if not, why.

use crate::explain::why_taken;
use crate::maze::{Grid, Position};
use crate::search::{Algorithm, Cost, Node, Recording, Rules, Side, Ties};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// The algorithm allows it, but the tie rule or the neighbour order chose another cell.
    Tie,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub grade: Grade,
    /// Why, in a sentence that names the right cell.
    pub text: String,
}

/// Judges `guess` as the cell that `step` takes, counting from 1. The recording must have reached that step or ended.
pub fn judge(recording: &Recording, step: u32, guess: Position) -> Judgement {
    let Some(right) = recording.step(step) else {
        return Judgement { grade: Grade::Wrong, text: format!("The search ends at step {}.", recording.steps()) };
    };
    if right.taken.at == guess {
        return Judgement { grade: Grade::Right, text: why_taken(recording, &right) };
    }
    let taken_at = recording.taken_at(guess).filter(|&earlier| earlier < step);
    let standing = Standing::of(recording.maze().grid(), guess, recording.node(guess, step - 1), taken_at);
    refute(recording.rules(), &right.taken, guess, standing)
}

/// What a search knows of a cell just before a step.
#[derive(Clone, Copy, Debug)]
pub(super) enum Standing {
    Outside,
    Wall,
    Unreached,
    Waiting(Node),
    Taken { step: u32 },
}

impl Standing {
    pub fn of(grid: &Grid, at: Position, node: Option<Node>, taken_at: Option<u32>) -> Self {
        match (taken_at, node) {
            (Some(step), _) => Self::Taken { step },
            (None, Some(node)) => Self::Waiting(node),
            _ if grid.is_open(at) => Self::Unreached,
            _ if grid.contains(at) => Self::Wall,
            _ => Self::Outside,
        }
    }
}

/// Orders a frontier by what the algorithm itself insists on. Cells of equal priority tie.
pub(super) type Priority = (Cost, u32, bool);

pub(super) fn priority(algorithm: Algorithm, node: &Node) -> Priority {
    match algorithm {
        _ if algorithm.is_best_first() => (node.key(), 0, false),
        Algorithm::Dfs => (Cost::ZERO, !node.since, false),
        _ => (Cost::ZERO, node.since, node.side == Side::End),
    }
}

/// Why `right` comes next and `guess`, another cell, does not.
pub(super) fn refute(rules: Rules, right: &Node, guess: Position, standing: Standing) -> Judgement {
    let fault = |fault: &str| format!("it {fault}, and {} {}", right.at, merit(rules, right));
    let reason = match standing {
        Standing::Waiting(node) if priority(rules.algorithm, &node) == priority(rules.algorithm, right) => {
            let text = format!("{guess} only loses a tie: {}.", tie_break(rules, right, &node));
            return Judgement { grade: Grade::Tie, text };
        }
        Standing::Waiting(node) => outranked(rules, right, &node),
        Standing::Outside => fault("is outside the maze"),
        Standing::Wall => fault("is a wall"),
        Standing::Taken { step } => fault(&format!("was already taken at step {step}")),
        Standing::Unreached if rules.algorithm == Algorithm::Jps => fault("is not a jump point found so far"),
        Standing::Unreached => fault("has not been reached yet"),
    };
    Judgement { grade: Grade::Wrong, text: format!("Not {guess}: {reason}.") }
}

/// What makes `right` the next cell.
pub(super) fn merit(rules: Rules, right: &Node) -> String {
    match rules.algorithm {
        _ if right.since == 0 && right.side == Side::Start => "is the start, which is taken first".into(),
        Algorithm::Bfs => "is the oldest cell waiting".into(),
        Algorithm::Dfs => "is the newest cell waiting".into(),
        Algorithm::Bidirectional => format!("is the oldest cell of the {} side, whose turn it is", owner(right.side)),
        _ => format!("has the lowest {}, {}", right.key_name(), right.key()),
    }
}

fn owner(side: Side) -> &'static str {
    if side == Side::Start { "start's" } else { "end's" }
}

fn outranked(rules: Rules, right: &Node, guess: &Node) -> String {
    let (at, theirs, ours) = (right.at, right.since, guess.since);
    match rules.algorithm {
        _ if rules.algorithm.is_best_first() => {
            format!("its {} is {}, and {at} has {}", guess.key_name(), guess.key(), right.key())
        }
        Algorithm::Dfs => format!("it was stacked at step {ours}, and {at} is newer, from step {theirs}"),
        _ if guess.side != right.side => {
            format!("it is on the {} side, and {at} {}", owner(guess.side), merit(rules, right))
        }
        _ => format!("it was added at step {ours}, and {at} is older, from step {theirs}"),
    }
}

fn tie_break(rules: Rules, right: &Node, guess: &Node) -> String {
    let at = right.at;
    let way = |node: &Node| Some(node.parent?.towards(node.at)?.0.word());
    let by_order = way(right).zip(way(guess)).map(|(theirs, ours)| {
        let (first, second) =
            if rules.algorithm.uses_f() && rules.ties == Ties::Newest { (ours, theirs) } else { (theirs, ours) };
        let diagonals = if rules.diagonal { ", then the diagonals," } else { "" };
        format!("the order {}{diagonals} puts {first} before {second}", rules.order)
    });
    let Some(by_order) = by_order else { return format!("both are ends, and the file lists {at} first") };
    if !rules.algorithm.is_best_first() {
        let verb = if rules.algorithm == Algorithm::Dfs { "stacked" } else { "added" };
        return format!("it and {at} were both {verb} at step {}, and {by_order}", right.since);
    }
    let by_age = |age: &str| match (right.since, guess.since) {
        (theirs, ours) if theirs == ours => format!("the {age} wins; step {ours} added both, and {by_order}"),
        (theirs, ours) => format!("the {age} wins; {at} was added at step {theirs}, and {} at step {ours}", guess.at),
    };
    let ties = if rules.algorithm.uses_f() { rules.ties } else { Ties::Oldest };
    let rule = match (ties, right.h.zip(guess.h)) {
        (Ties::LowerH, Some((theirs, ours))) if theirs < ours => {
            format!(", and the lower h wins; {at} has {theirs} against {ours}")
        }
        (Ties::LowerH, _) => format!(" and the same h, so {}", by_age("oldest")),
        (Ties::Oldest, _) => format!(", and {}", by_age("oldest")),
        (Ties::Newest, _) => format!(", and {}", by_age("newest")),
    };
    format!("it and {at} both have {} = {}{rule}", right.key_name(), right.key())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Maze;
    use crate::search::tests::{any_maze, any_rules, seeded};

    #[test]
    fn each_kind_of_guess_gets_its_own_reason() {
        let maze = Maze::sketch("..#./.S../...G");
        let guesses = [
            ("bfs", 1, (0, 0)),
            ("bfs", 2, (1, 0)),
            ("bfs", 2, (2, 1)),
            ("bfs", 3, (0, 0)),
            ("bfs", 3, (1, 0)),
            ("bfs", 3, (2, 0)),
            ("bfs", 3, (4, 0)),
            ("bfs", 99, (0, 0)),
            ("dfs", 3, (2, 1)),
            ("dfs:order=DRLU", 2, (1, 0)),
            ("bidirectional", 2, (1, 0)),
            ("dijkstra", 3, (0, 0)),
            ("greedy", 2, (0, 1)),
            ("astar", 2, (1, 0)),
            ("astar", 2, (1, 2)),
            ("astar", 3, (1, 2)),
            ("astar:ties=oldest", 3, (3, 1)),
            ("astar:ties=newest", 2, (2, 1)),
            ("jps:diagonal", 2, (0, 1)),
        ];
        let lines = guesses.map(|(options, step, (x, y))| {
            let recording = Recording::of(&maze, 0, Rules::new(options.parse().unwrap(), maze.grid()).unwrap());
            let Judgement { grade, text } = judge(&recording, step, Position::new(x, y));
            format!("{options}, step {step}: {grade:?}. {text}")
        });
        insta::assert_snapshot!(lines.join("\n"));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn one_cell_is_right_and_those_that_tie_are_next_in_the_frontier(maze in any_maze(), rules in any_rules()) {
            let recording = Recording::of(&maze, 0, rules);
            for step in 1..=recording.steps().min(25) {
                let frontier = recording.frontier(step - 1, usize::MAX);
                let grades: Vec<_> = frontier.iter().map(|node| judge(&recording, step, node.at).grade as u8).collect();
                prop_assert!(grades.is_sorted() && grades[0] == 0 && !grades[1..].contains(&0), "{:?}", grades);
                let mut others = maze.grid().positions().filter(|&at| !recording.is_waiting(at, step - 1));
                prop_assert!(others.all(|at| judge(&recording, step, at).grade == Grade::Wrong));
            }
        }
    }
}
