//! `mazescope scenarios`: checks a search against the published costs of a Moving AI problem set.
//!
//! This file chooses the problems and reads their maps. `trials` solves them, and `report` prints
//! the result.

mod report;
mod trials;

use std::iter;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::output::{self, CommandResult, Failure};
use super::screen_args::{ScreenArgs, has_terminal};
use super::search_args::SearchArgs;
use super::solve;
use crate::files::document::Document;
use crate::files::format::scenario::{self, Scenario};
use crate::files::format::{self, ReadOptions};
use crate::model::maze::Grid;
use crate::screen::app::watch::WatchSetup;
use crate::search::{Options, Rules};
use crate::support::text::{counted, with_commas};
use report::ScenarioReport;
use trials::NumberedScenario;

#[derive(clap::Args)]
pub struct ScenariosCommand {
    /// A .scen file, with its maps beside it
    file: PathBuf,
    /// Run only this many problems, evenly spread through the file
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Run only this problem, counting from 1
    #[arg(long, value_name = "N", conflicts_with = "sample")]
    problem: Option<NonZeroUsize>,
    /// Open that problem on screen
    #[arg(long, requires = "problem", conflicts_with = "json")]
    show: bool,
    /// Print the result as JSON, with every mismatch
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub fn run(args: &ScenariosCommand) -> Result<CommandResult, Failure> {
    let scenarios = scenario::open(&args.file)?;
    // The published costs allow diagonal moves.
    let options = args.search.options().or(Options {
        diagonal: Some(true),
        ..Options::default()
    });
    let mut problems = match args.problem {
        Some(number) => {
            let problem = find_problem(&scenarios, number, &args.file)?;
            if args.show {
                return show(problem, options, args);
            }
            vec![problem]
        }
        None => sample_problems(&scenarios, args.sample),
    };

    let bar = output::progress(problems.len() as u64, "problems");
    let mut report = ScenarioReport::new(scenarios.len());
    // Sorting lets each map be read once, even if its problems are scattered through the file.
    problems.sort_by_key(|problem| &problem.scenario.map);
    for on_one_map in problems.chunk_by(|a, b| a.scenario.map == b.scenario.map) {
        let grid = read_map(&args.file, on_one_map)?;
        let rules = Rules::for_grid(options, &grid)?;
        let began = Instant::now();
        for problem in on_one_map {
            // A formula for h may have a bad value for some goals only.
            rules.checked_for_ends(&grid, iter::once(problem.scenario.goal))?;
        }
        let results = trials::solve_all(&grid, rules, on_one_map, &bar);
        report.add(rules, results, began.elapsed());
    }
    drop(bar);
    output::print(|out| {
        if args.json {
            report.write_json(out)
        } else {
            report.write_text(out)
        }
    })?;
    Ok(report.verdict())
}

/// The problem that `--problem` names.
fn find_problem<'a>(
    scenarios: &'a [Scenario],
    number: NonZeroUsize,
    file: &Path,
) -> Result<NumberedScenario<'a>, Failure> {
    let number = number.get();
    let Some(scenario) = scenarios.get(number - 1) else {
        let total = scenarios.len();
        return Err(Failure::new(format!(
            "{} has {}; give --problem a number from 1 to {total}",
            file.display(),
            counted(total, "problem")
        )));
    };
    Ok(NumberedScenario { number, scenario })
}

/// `sample` problems evenly spread through the file, or all of them.
fn sample_problems(
    scenarios: &[Scenario],
    sample: Option<NonZeroUsize>,
) -> Vec<NumberedScenario<'_>> {
    let total = scenarios.len() as u64;
    let count = sample.map_or(total, |sample| total.min(sample.get() as u64));
    // The file is cut into equal parts. Problems grow harder down it, so each part gives its last.
    (1..=count)
        .map(|part| {
            let number = (part * total / count) as usize;
            NumberedScenario {
                number,
                scenario: &scenarios[number - 1],
            }
        })
        .collect()
}

/// Reads the map that `problems` share, and checks that each of them fits it. There must be at
/// least one.
fn read_map(file: &Path, problems: &[NumberedScenario]) -> Result<Grid, Failure> {
    let error_in_line = |scenario: &Scenario, cause: String| {
        Failure::new(format!("{}:{}: {cause}", file.display(), scenario.line))
    };
    let first = problems[0].scenario;
    let Some(map) = first.find_map(file) else {
        let cause = format!(
            "cannot find the map {}; put it in the same folder as this file",
            first.map
        );
        return Err(error_in_line(first, cause));
    };
    let loaded = format::open(&map, &ReadOptions::default())?;
    let grid = loaded.document.maze.grid();
    for NumberedScenario { scenario, .. } in problems {
        check_fits(scenario, grid, &map).map_err(|cause| error_in_line(scenario, cause))?;
    }
    Ok(grid.clone())
}

/// Checks that a problem is for a map of this size, and that its start and goal are open.
fn check_fits(scenario: &Scenario, grid: &Grid, map: &Path) -> Result<(), String> {
    let map = map.display();
    if scenario.width != grid.width() || scenario.height != grid.height() {
        return Err(format!(
            "the problem is for a {}x{} map, but {map} is {}x{}; check the map",
            scenario.width,
            scenario.height,
            grid.width(),
            grid.height()
        ));
    }
    for at in [scenario.start, scenario.goal] {
        if !grid.is_open(at) {
            return Err(format!(
                "{at} is not an open cell of {map}; check the line and the map"
            ));
        }
    }
    Ok(())
}

/// Opens one problem on the screen. With no terminal it prints the path, as `mazescope FILE` does.
fn show(
    problem: NumberedScenario,
    search: Options,
    args: &ScenariosCommand,
) -> Result<CommandResult, Failure> {
    let grid = read_map(&args.file, &[problem])?;
    let maze = trials::maze_of(grid, problem.scenario).map_err(Failure::new)?;
    let rules = Rules::for_maze(search, &maze)?;
    if !has_terminal() {
        return solve::print_paths(&maze.into(), rules);
    }
    let file_name = args.file.file_name().unwrap_or_default().display();
    let document = Document {
        title: Some(format!(
            "{file_name}, problem {}",
            with_commas(problem.number)
        )),
        about: Some(format!("The published cost is {}.", problem.scenario.cost)),
        search,
        ..maze.into()
    };
    args.screen.watch(document.into(), WatchSetup::default())?;
    Ok(CommandResult::Success)
}
