//! `mazescope solve`: prints the path from each start, as JSON.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::Serialize;

use super::listing::{write_array, write_objects};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, CommandResult, Failure};
use super::search_args::SearchArgs;
use crate::present::explain::{SearchVerdict, corner_hint};
use crate::present::export::json::{CostJson, LocationJson, PathJson};
use crate::search::{
    ActionList, Cost, Endpoint, HeuristicAudit, Outcome, Place, Problem, Rules, Run, SearchResult,
    Solver, Way,
};
use crate::support::text::{counted, printable_json};

/// No more starts than this get a note of their own about a missed cheapest path.
const MAX_MISSES_EXPLAINED: usize = 3;

#[derive(clap::Args)]
pub struct SolveCommand {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Print an object for each start, with its end, moves, cost and steps
    #[arg(long)]
    details: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &SolveCommand) -> Result<CommandResult, Failure> {
    let (_, document) = args
        .maze
        .load_for_search(&args.file, args.search.options())?;
    let rules = args.search.rules_with_warning(&document)?;
    if args.details {
        print_details(document.problem(), rules)
    } else {
        print_paths(document.problem(), rules)
    }
}

/// Prints a JSON array with the path from each start, or `null` where there is no way out.
pub fn print_paths(problem: &Problem, rules: Rules) -> Result<CommandResult, Failure> {
    let mut outcomes: Box<dyn Iterator<Item = Outcome>> =
        Box::new(Solver::new(problem, rules).outcomes());
    if rules.may_give_up() {
        // Such a search may give up, which is an error. So that the array is printed whole or not
        // at all, every start is searched first.
        let answered: Vec<Outcome> = outcomes
            .map(Outcome::into_result)
            .collect::<Result<_, _>>()?;
        outcomes = Box::new(answered.into_iter());
    }
    let mut costs = Vec::new();
    let paths = outcomes.map(|outcome| {
        costs.push(outcome.cost());
        path_json(outcome.way())
    });
    output::print(|out| write_array(paths, ", ", out))?;
    let first_unsolved = costs.iter().position(Option::is_none);
    note_misses(problem, rules, costs);
    Ok(conclude(problem, rules, first_unsolved))
}

/// Compact moves such as `"2R1D"`, or the names of the nodes or the actions, as in `["S", "G"]`.
fn path_json(way: Option<&Way>) -> String {
    match way {
        None => "null".to_owned(),
        Some(Way::Moves(moves)) => format!("\"{moves}\""),
        Some(Way::Places(places)) => names_json(places.iter().map(|place| &place.name)),
        Some(Way::Actions { actions, .. }) => match actions {
            ActionList::Directions(moves) => format!("\"{moves}\""),
            ActionList::Names(names) => names_json(names.iter()),
        },
    }
}

fn names_json<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let names: Vec<String> = names.map(printable_json).collect();
    format!("[{}]", names.join(", "))
}

/// What `--details` prints for one start.
#[derive(Serialize)]
struct DetailsJson<'a> {
    start: LocationJson<'a>,
    end: Option<LocationJson<'a>>,
    algorithm: &'static str,
    path: Option<PathJson<'a>>,
    moves: Option<usize>,
    cost: Option<CostJson>,
    steps: u32,
}

fn print_details(problem: &Problem, rules: Rules) -> Result<CommandResult, Failure> {
    let mut results = Vec::new();
    let mut solver = Solver::new(problem, rules);
    for start in 0..problem.start_count() {
        let SearchResult { outcome, steps } = solver.solve(start);
        results.push((outcome.into_result()?, steps));
    }
    let ends = ends_by_place(problem);
    let details = results.iter().enumerate().map(|(start, (outcome, steps))| {
        let end = outcome.end().map(|place| {
            match ends.get(&place).copied().or_else(|| problem.end_at(place)) {
                Some(end) => end.into(),
                None => LocationJson::of(problem, place),
            }
        });
        DetailsJson {
            start: problem.start(start).into(),
            end,
            algorithm: rules.algorithm.name(),
            path: outcome.way().map(PathJson),
            moves: outcome.way().map(Way::moves),
            cost: outcome.cost().map(CostJson),
            steps: *steps,
        }
    });
    output::print(|out| write_objects(details, out))?;
    let costs = results.iter().map(|(outcome, _)| outcome.cost());
    note_misses(problem, rules, costs);
    let first_unsolved = results
        .iter()
        .position(|(outcome, _)| outcome.way().is_none());
    Ok(conclude(problem, rules, first_unsolved))
}

/// The ends, by where they are. Of several in one place, the first counts.
fn ends_by_place(problem: &Problem) -> HashMap<Place, Endpoint<'_>> {
    let mut ends = HashMap::new();
    for end in problem.ends() {
        ends.entry(end.place()).or_insert(end);
    }
    ends
}

/// Tells the user of each start from which a file's flawed h made the search miss the cheapest
/// path. `costs` are what the search found from each start, and are read only if h is flawed.
pub fn note_misses(problem: &Problem, rules: Rules, costs: impl IntoIterator<Item = Option<Cost>>) {
    let may_miss = match problem {
        Problem::Maze(_) => false,
        Problem::Graph(graph) => !HeuristicAudit::is_surely_flawless(graph, rules),
        Problem::Puzzle(_) => rules.needs_audit(),
    };
    if !may_miss {
        return;
    }
    let mut optimal_solver = Solver::new(problem, rules.optimal());
    let mut miss_count = 0;
    for (start, cost) in costs.into_iter().enumerate() {
        let Some(cost) = cost else { continue };
        let best = optimal_solver.solve(start).outcome;
        if best.cost().is_some_and(|best_cost| best_cost < cost) {
            miss_count += 1;
            if miss_count <= MAX_MISSES_EXPLAINED {
                explain_miss(&Run::of(problem, start, rules), &best);
            }
        }
    }
    if miss_count > MAX_MISSES_EXPLAINED {
        let others = counted(miss_count - MAX_MISSES_EXPLAINED, "more start");
        output::note(format_args!("the path is not optimal from {others}"));
    }
}

fn explain_miss(run: &Run, best: &Outcome) {
    let Some(verdict) = SearchVerdict::words_for_miss(run, best) else {
        return;
    };
    if run.problem().start_count() == 1 {
        output::note(verdict);
    } else {
        output::note(format_args!("Start {}: {verdict}", run.start().label()));
    }
}

/// The verdict on a problem, from the index of its first start with no way out. It tells the user
/// why, if that is plain without a search, or if only the rule for corners shuts that start in.
pub fn conclude(problem: &Problem, rules: Rules, first_unsolved: Option<usize>) -> CommandResult {
    let Some(start) = first_unsolved else {
        return CommandResult::Success;
    };
    if let Some(reason) = problem.why_no_way_out(problem.start(start).place(), rules) {
        output::note(format_args!("there is no way out, as {reason}"));
    }
    if let Some(hint) = corner_hint(problem, start, rules) {
        output::note(hint);
    }
    CommandResult::Negative
}
