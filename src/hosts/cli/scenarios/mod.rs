//! `mazescope scenarios`: a Moving AI problem set against its published costs.

mod report;
mod trials;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::output::{self, Failure, Verdict};
use super::screen::{LookArgs, has_terminal};
use super::search_args::SearchArgs;
use super::solve;
use crate::files::document::Document;
use crate::files::format::scenario::{self, Scenario};
use crate::files::format::{self, ReadOptions};
use crate::model::maze::{Grid, Maze, Point};
use crate::screen::app::watch::Setup;
use crate::search::{Options, Rules};
use crate::support::text::{counted, grouped};
use report::Report;

#[derive(clap::Args)]
pub struct Args {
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
    look: LookArgs,
}

/// A problem with its place in the file, counting from 1.
type Numbered<'a> = (usize, &'a Scenario);

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let problems = scenario::open(&args.file)?;
    let mut chosen = args.choose(&problems)?;
    let options = args.search.options().or(Options {
        diagonal: Some(true),
        ..Options::default()
    });
    if args.show {
        return show(document(&args.file, chosen[0], options)?, &args.look);
    }
    // Each map is read once, even if its problems are scattered.
    chosen.sort_by_key(|(_, problem)| &problem.map);
    let bar = output::progress(chosen.len() as u64, "problems");
    let mut report = Report::new(problems.len());
    for problems in chosen.chunk_by(|(_, a), (_, b)| a.map == b.map) {
        let grid = map_of(&args.file, problems)?;
        let (rules, began) = (Rules::new(options, &grid)?, Instant::now());
        problems.iter().try_for_each(|(_, problem)| {
            rules
                .towards(&grid, std::iter::once(problem.goal))
                .map(drop)
        })?;
        let trials = trials::run(&grid, rules, problems, &bar);
        report.add(rules, trials, began.elapsed());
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

/// With no terminal it prints the path, as `mazescope FILE` does.
fn show(document: Document, look: &LookArgs) -> Result<Verdict, Failure> {
    let rules = Rules::for_maze(document.search, &document.maze)?;
    if has_terminal() {
        look.watch(document.into(), Setup::default())
    } else {
        solve::print_paths(&document.maze.into(), rules)
    }
}

impl Args {
    /// At least one problem.
    fn choose<'a>(&self, problems: &'a [Scenario]) -> Result<Vec<Numbered<'a>>, Failure> {
        let total = problems.len();
        if let Some(number) = self.problem.map(NonZeroUsize::get) {
            let problem = problems.get(number - 1).ok_or_else(|| {
                let (file, count) = (self.file.display(), counted(total, "problem"));
                Failure::new(format!(
                    "{file} has {count}; give --problem a number from 1 to {total}"
                ))
            })?;
            return Ok(vec![(number, problem)]);
        }
        let count = self.sample.map_or(total, |sample| sample.get().min(total)) as u64;
        // The last of each share, as problems grow harder down the file.
        let numbers = (1..=count).map(|share| (share * total as u64 / count) as usize);
        Ok(numbers
            .map(|number| (number, &problems[number - 1]))
            .collect())
    }
}

/// The map that `problems` share, once each of them is known to fit it.
fn map_of(file: &Path, problems: &[Numbered]) -> Result<Grid, Failure> {
    let fault = |problem: &Scenario, cause| {
        Failure::new(format!("{}:{}: {cause}", file.display(), problem.line))
    };
    let (_, first) = problems[0];
    let path = first.find_map(file).ok_or_else(|| {
        fault(
            first,
            format!(
                "cannot find the map {}; put it in the same folder as this file",
                first.map
            ),
        )
    })?;
    let grid = format::open(&path, &ReadOptions::default())?
        .document
        .maze
        .grid()
        .clone();
    let (map, size) = (path.display(), (grid.width(), grid.height()));
    for &(_, problem) in problems {
        let Scenario {
            width,
            height,
            start,
            goal,
            ..
        } = *problem;
        if (width, height) != size {
            let (across, down) = size;
            let cause = format!(
                "the problem is for a {width}x{height} map, but {map} is {across}x{down}; check the map"
            );
            return Err(fault(problem, cause));
        }
        if let Some(at) = [start, goal].into_iter().find(|&at| !grid.is_open(at)) {
            return Err(fault(
                problem,
                format!("{at} is not an open cell of {map}; check the line and the map"),
            ));
        }
    }
    Ok(grid)
}

/// One problem as a maze.
fn document(
    file: &Path,
    (number, problem): Numbered,
    search: Options,
) -> Result<Document, Failure> {
    let (starts, ends) = (
        vec![Point::unlabelled(problem.start)],
        vec![Point::unlabelled(problem.goal)],
    );
    let maze =
        Maze::new(map_of(file, &[(number, problem)])?, starts, ends).map_err(Failure::new)?;
    let name = file.file_name().unwrap_or_default().display();
    Ok(Document {
        title: Some(format!("{name}, problem {}", grouped(number))),
        about: Some(format!("The published cost is {}.", problem.cost)),
        search,
        ..maze.into()
    })
}
