//! Reading answers, the message for each kind of mistake, and which orders an algorithm allows.

mod allowed;
mod courses;
mod graphs;
mod mistakes;
mod points;
mod reading;
mod stated;

use super::*;
use crate::files::document::Ask;
use crate::model::maze::Maze;
use crate::search::{Problem, Rules};

fn rules(maze: &Maze, options: &str) -> Rules {
    Rules::for_grid(options.parse().unwrap(), maze.grid()).unwrap()
}

/// The report, or why the answer needs review.
fn unless_review(report: Report) -> Result<Report, String> {
    match &report.review {
        Some(reason) => Err(format!("review: {reason}")),
        None => Ok(report),
    }
}

fn marked(
    maze: &Maze,
    rules: Rules,
    strictness: Strictness,
    answer: &[u8],
) -> Result<Report, String> {
    Marker {
        problem: &maze.into(),
        rules,
        strictness,
        ask: Ask::default(),
        is_algorithm_named: false,
        plain_a_star: None,
    }
    .mark(answer)
    .map_err(|error| error.to_string())
    .and_then(unless_review)
}

/// The marks as `check` would give them with these options, of which `any-ties` may be one, and this `--ask`.
fn checked(problem: &Problem, options: &str, ask: &str, answer: &str) -> Result<Report, String> {
    let (options, strictness) = options
        .strip_suffix(":any-ties")
        .map_or((options, Strictness::Exact), |rest| {
            (rest, Strictness::AnyTies)
        });
    let rules = problem.rules(options.parse().unwrap()).unwrap();
    Marker {
        problem,
        rules,
        strictness,
        ask: ask.parse().unwrap(),
        is_algorithm_named: false,
        plain_a_star: None,
    }
    .mark(answer.as_bytes())
    .map_err(|error| error.to_string())
    .and_then(unless_review)
}

/// Each mark's kind and fault, as in `order right, path cost`, or else the error.
fn summary(report: Result<Report, String>) -> String {
    let mark = |mark: &Mark| {
        format!(
            "{} {}",
            mark.kind.name(),
            mark.fault.map_or("right", Fault::name)
        )
    };
    report.map_or_else(
        |error| error,
        |report| report.marks.iter().map(mark).collect::<Vec<_>>().join(", "),
    )
}
