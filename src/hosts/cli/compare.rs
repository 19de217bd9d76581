//! `mazescope compare`: how several searches do on one maze or graph.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::compare_args::CompareArgs;
use super::listing::{Align, Table, write_objects};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::search_args::SearchArgs;
use crate::files::document::Document;
use crate::present::explain::is_best;
use crate::present::export::json::{Location, Number};
use crate::search::{
    Algorithm, Cost, Effort, Options, Outcome, Problem, Rules, Terminus, efforts, routes,
};
use crate::support::text::grouped;

const COLUMNS: [(&str, Align); 6] = [
    ("Search", Align::Left),
    ("Steps", Align::Right),
    ("Peak frontier", Align::Right),
    ("Moves", Align::Right),
    ("Cost", Align::Right),
    ("Optimal", Align::Left),
];

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Print a JSON array, with an object for each start and search
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

/// How one search did from one start.
pub struct Row<'a> {
    start: Terminus<'a>,
    rules: Rules,
    steps: u32,
    peak_frontier: usize,
    found: Option<Found>,
    has_given_up: bool,
}

#[derive(Clone, Copy)]
struct Found {
    moves: usize,
    cost: Cost,
    /// The least that a way out costs with the same moves.
    best: Cost,
}

#[derive(Serialize)]
pub struct RowJson<'a> {
    start: Location<'a>,
    algorithm: &'static str,
    search: String,
    steps: u32,
    peak_frontier: usize,
    moves: Option<usize>,
    cost: Option<Number>,
    best_cost: Option<Number>,
    optimal: Option<bool>,
    gave_up: bool,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let (_, document) = args.maze.load_for(&args.file, args.search.options())?;
    let (problem, searches) = (document.problem(), searches(args, &document)?);
    let rows = measure(problem, &searches);
    output::print(|out| {
        if args.json {
            write_objects(rows.iter().map(Row::to_json), out)
        } else {
            write_tables(&rows, searches.len(), out)
        }
    })?;
    Ok(rows.iter().all(|row| row.found.is_some()).into())
}

/// A row for each search, from each start in turn.
pub fn measure<'a>(problem: &'a Problem, searches: &[Rules]) -> Vec<Row<'a>> {
    let bar = output::progress((problem.start_count() * searches.len()) as u64, "searches");
    let (starts, mut rows) = (0..problem.start_count(), Vec::new());
    let mut best_costs: Vec<(Rules, Vec<Option<Cost>>)> = Vec::new();
    for &rules in searches {
        let efforts: Vec<Effort> = starts
            .clone()
            .map(efforts(problem, rules))
            .inspect(|_| bar.inc(1))
            .collect();
        let known = best_costs
            .iter()
            .position(|(optimal, _)| *optimal == rules.optimal())
            .unwrap_or_else(|| {
                best_costs.push((
                    rules.optimal(),
                    best_from_each_start(problem, rules, &efforts),
                ));
                best_costs.len() - 1
            });
        let measured = efforts.iter().zip(&best_costs[known].1).enumerate();
        rows.extend(measured.map(|(start, (effort, &best))| {
            (start, Row::new(problem.start(start), rules, effort, best))
        }));
    }
    rows.sort_by_key(|&(start, _)| start);
    rows.into_iter().map(|(_, row)| row).collect()
}

/// It searches only if what `rules` found might not be the best.
fn best_from_each_start(problem: &Problem, rules: Rules, efforts: &[Effort]) -> Vec<Option<Cost>> {
    if efforts
        .iter()
        .all(|effort| is_best(problem, rules, &effort.outcome))
    {
        efforts.iter().map(|effort| effort.outcome.cost()).collect()
    } else {
        routes(problem, rules.optimal())
            .map(|outcome| outcome.cost())
            .collect()
    }
}

/// Those that are asked for, or else every algorithm that can run on the maze, but those that go in rounds:
/// on all but the smallest mazes they only give up.
fn searches(args: &Args, document: &Document<Problem>) -> Result<Vec<Rules>, Failure> {
    let (named, flags) = (
        args.compare.rules(&args.search, document)?,
        args.search.options(),
    );
    if !named.is_empty() {
        return Ok(named);
    }
    if flags.algorithm.is_some() {
        return Ok(vec![args.search.rules(document)?]);
    }
    let rules = |&algorithm| document.rules(Options::from(algorithm).or(flags));
    let all = Algorithm::ALL
        .iter()
        .filter(|algorithm| algorithm.method().bound.is_none());
    let runnable: Vec<Rules> = all.flat_map(rules).collect();
    // If none can run, the default says why.
    if runnable.is_empty() {
        Ok(vec![args.search.rules(document)?])
    } else {
        Ok(runnable)
    }
}

impl<'a> Row<'a> {
    fn new(start: Terminus<'a>, rules: Rules, effort: &Effort, best: Option<Cost>) -> Self {
        let &Effort {
            ref outcome,
            steps,
            peak_frontier,
        } = effort;
        let found = || {
            Some(Found {
                moves: outcome.way()?.moves(),
                cost: outcome.cost()?,
                best: best?,
            })
        };
        Self {
            start,
            rules,
            steps,
            peak_frontier,
            found: found(),
            has_given_up: matches!(outcome, Outcome::GaveUp(_)),
        }
    }

    fn cells(&self) -> [String; 6] {
        let [moves, cost, optimal] = match self.found {
            None => [
                "-",
                "-",
                if self.has_given_up {
                    "gave up"
                } else {
                    "no way out"
                },
            ]
            .map(String::from),
            Some(Found { moves, cost, best }) => {
                let optimal = if cost <= best {
                    "yes".into()
                } else {
                    format!("no, {} over", cost.saturating_sub(best))
                };
                [
                    grouped(moves),
                    cost.to_whole().map_or_else(|| cost.to_string(), grouped),
                    optimal,
                ]
            }
        };
        [
            self.rules.title(),
            grouped(self.steps),
            grouped(self.peak_frontier),
            moves,
            cost,
            optimal,
        ]
    }

    pub fn to_json(&self) -> RowJson<'a> {
        RowJson {
            start: self.start.into(),
            algorithm: self.rules.algorithm.name(),
            search: self.rules.options().to_string(),
            steps: self.steps,
            peak_frontier: self.peak_frontier,
            moves: self.found.map(|found| found.moves),
            cost: self.found.map(|found| Number(found.cost)),
            best_cost: self.found.map(|found| Number(found.best)),
            optimal: self.found.map(|found| found.cost <= found.best),
            gave_up: self.has_given_up,
        }
    }
}

/// A table for each start, all with the same columns.
pub fn write_tables(rows: &[Row], per_start: usize, out: &mut impl Write) -> io::Result<()> {
    let cells: Vec<_> = rows.iter().map(Row::cells).collect();
    let table = Table::fitting(COLUMNS, &cells);
    for (index, cells) in cells.chunks(per_start).enumerate() {
        let Row { start, rules, .. } = &rows[index * per_start];
        writeln!(
            out,
            "{}From {}",
            if index == 0 { "" } else { "\n" },
            start.written(rules.coordinates)
        )?;
        table.write(cells, out)?;
    }
    Ok(())
}
