//! What `mazescope test` asks when it has no verdict, each time with the flag or the change that answers.

use std::time::Duration;

use super::report::{failure_text, program_output};
use crate::classroom::bot::{Ending, StartError};
use crate::classroom::tester::{
    Attempt, Counterexample, Program, SetupDoubt, TestQuestion, Uncertainty,
};

const READABLE_OUTPUTS: &str = "It may print a path (2R1D, right right down, its cells or nodes, or the maze with the path \
    drawn in), the places in the order taken, or the cost.";

/// The message for `question`, which follows `error: `.
pub fn message(
    question: TestQuestion,
    program: &Program,
    sample_name: &str,
    timeout: Duration,
) -> String {
    match question {
        TestQuestion::CannotStart(cause) => StartError::of_solver(program.name(), cause).to_string(),
        TestQuestion::CannotWrite => {
            format!("{sample_name}: mazescope cannot write others that are read back as they were made; try a plainer sample")
        }
        TestQuestion::Unreadable(attempt, summary) => unreadable(&attempt, summary, sample_name),
        TestQuestion::SameOutput if program.runs_in_place() => "the program did the same every time. Does it read what it is given?\n\
            This folder is too large to copy, so the sample cannot be replaced under its own name. Write {} in the command \
            where the file goes, or move the program to a folder of its own."
            .to_owned(),
        TestQuestion::SameOutput => format!(
            "the program did the same every time. Does it read what it is given?\n\
             Each problem takes the place of {sample_name}, and of {{}} in the command; with no {{}} it comes on standard input too. \
             If the program holds several mazes or graphs, choose one with --lines A-B."
        ),
        TestQuestion::OtherFlags(flags) => {
            format!("the program's answer fits other points than those given, which are x,y with the column first; if it means row, column, write:\n  {flags}")
        }
        TestQuestion::Slow => "the program ran out of time once, but not when run again; raise --timeout".to_owned(),
        TestQuestion::CountsPlaces { tried, noun } => {
            let places = if noun == "maze" { "cells" } else { "nodes" };
            format!(
                "all else is right on {tried} {noun}s, but the length is always one more than the moves; choose one:\n  \
                 --length cells   it should count the {places}, with both the start and the end\n  \
                 --length moves   it should count the moves, so this is a bug"
            )
        }
        TestQuestion::Unsure(example, uncertainty) => unsure(&example, uncertainty, timeout),
    }
}

fn unreadable(attempt: &Attempt, summary: Option<String>, sample_name: &str) -> String {
    let output = program_output(&attempt.ran);
    match attempt.ran.ending {
        Ending::Hung => format!(
            "the program did not finish on {sample_name} itself\n{output}If it is slow, raise --timeout. If it waits for a key or a window, take that out."
        ),
        Ending::Flooded => format!(
            "the program flooded its output on {sample_name} itself\n{output}Does it loop for ever?"
        ),
        Ending::Exited(status) if attempt.has_crashed() => {
            format!(
                "the program crashed on {sample_name} itself ({status})\n{output}Make it run on its sample first."
            )
        }
        Ending::Exited(_) => {
            let summary = summary.map(|summary| summary + "\n").unwrap_or_default();
            format!(
                "found no right answer in the program's output for {sample_name}\n{output}{summary}{READABLE_OUTPUTS}\n\
                 If it reads the sample in another way, say so with --walls, --start, --end or --directed."
            )
        }
    }
}

fn unsure(example: &Counterexample, uncertainty: Uncertainty, timeout: Duration) -> String {
    let question = match uncertainty {
        Uncertainty::WhichSearch => {
            "The program does not say which search it is. Choose one:\n  \
            -a astar   its path must be a cheapest one\n  \
            -a bfs     its path must have the fewest moves\n  \
            -a dfs     any path is right, as for greedy search too"
        }
        Uncertainty::WhichOrder => {
            "The list was read as the order of a search. Name that search with -a, or print the path."
        }
        Uncertainty::MayGiveUp => {
            "The search may have a limit, and so may rightly give up. If it must always find a way, add -a dfs."
        }
        Uncertainty::BuiltIn => {
            "It is right on every maze with the sample's own size, start and end. Choose one:\n  \
            --same-size         the program is only meant for that size\n  \
            --same-points       it is only meant for that size, start and end\n  \
            --same-size=false   it is meant for any maze, so this is a bug"
        }
        Uncertainty::Setup(SetupDoubt::UnreadNumbers) => {
            "The sample has numbers that were not read. If they are its points, give those with --start X,Y and --end X,Y."
        }
        Uncertainty::Setup(SetupDoubt::OtherQueries) => {
            "The program names other points too, which this problem may not suit. Leave it one start and one end, and test again."
        }
        Uncertainty::Setup(SetupDoubt::UnreadTable) => {
            "The program has an h or other numbers of its own that could not be changed to suit this problem. \
             Give h as a table with a number for each node, or compute it from the cell."
        }
        Uncertainty::Misread => {
            "The output no longer fits the way in which it was read. If the program finds no way here, let it print: no path"
        }
        Uncertainty::SeldomRight => {
            "It is wrong on nearly everything but its sample, so it may read its input or move in some other way. \
            See --walls, --start, --end, --directed and --diagonal."
        }
        Uncertainty::WhichLength => {
            "Every path is right. Is that number meant as the path's length? Choose one:\n  \
            --length none    it is something else\n  \
            --length moves   it is the length, so this is a bug"
        }
        Uncertainty::OtherCosts => {
            "The cost that it prints is not what its path costs here, so its moves may have costs of their own. \
            If that number is something else, add --length none."
        }
        Uncertainty::MayBeSlow => "It may only be slow. Raise --timeout, or add --same-size.",
        Uncertainty::Unrepeatable => {
            "It did not do so again. If its runs share a file outside its folder, add --jobs 1."
        }
    };
    let noun = example.attempt.case.problem.noun();
    format!(
        "cannot tell whether the program is wrong on this {noun}:\n\n{}\n{question}",
        failure_text(example, timeout)
    )
}
