//! Whether a guess is the cell that a step takes, and if not, why.

use crate::present::explain::{Phrase, mention, phrase, why_not_next, why_taken};
use crate::search::{Place, PlaceStatus, Run};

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
    pub text: Phrase,
}

/// Judges `guess` as the place that `step` takes, counting from 1. The run must have reached that step or ended.
pub fn judge(run: &Run, step: u32, guess: Place) -> Judgement {
    let Some(right) = run.step(step) else {
        return Judgement {
            grade: Grade::Wrong,
            text: phrase!["The search stops at step ", run.steps(), "."],
        };
    };
    if right.taken.at == guess {
        return Judgement {
            grade: Grade::Right,
            text: why_taken(run, &right),
        };
    }
    let (at, why) = (
        mention(run, guess),
        why_not_next(run, step, &right.taken, guess),
    );
    match run.status(guess, step - 1) {
        PlaceStatus::Waiting(entry) if entry.ties_with(&right.taken, run.rules()) => Judgement {
            grade: Grade::Tie,
            text: phrase![at, " only loses a tie: ", why, "."],
        },
        _ => Judgement {
            grade: Grade::Wrong,
            text: phrase!["Not ", at, ": ", why, "."],
        },
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::maze::{Maze, Position};
    use crate::search::Rules;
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
            let run = Run::of(
                &maze,
                0,
                Rules::for_grid(options.parse().unwrap(), maze.grid()).unwrap(),
            );
            let Judgement { grade, text } = judge(&run, step, Position::new(x, y).into());
            format!("{options}, step {step}: {grade:?}. {text}")
        });
        insta::assert_snapshot!(lines.join("\n"));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn one_cell_is_right_and_those_that_tie_are_next_in_the_frontier(maze in any_maze(), rules in any_rules()) {
            let run = Run::of(&maze, 0, rules);
            for step in 1..=run.steps().min(25) {
                let frontier = run.frontier(step - 1, usize::MAX);
                let grades: Vec<_> = frontier.iter().map(|entry| judge(&run, step, entry.at).grade as u8).collect();
                prop_assert!(grades.is_sorted() && grades[0] == 0 && !grades[1..].contains(&0), "{:?}", grades);
                let mut others = maze.grid().positions().filter(|&at| !run.is_waiting(at, step - 1));
                prop_assert!(others.all(|at| judge(&run, step, at.into()).grade == Grade::Wrong));
            }
        }
    }
}
