//! `mazescope heuristic`: whether h is admissible and consistent, and what A* gains by it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::compare::{Row, RowJson, measure, write_tables};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::search_args::SearchArgs;
use crate::files::document::Document;
use crate::present::explain::findings;
use crate::present::export::json::{Location, Number};
use crate::search::*;
use crate::support::text::{printable, printable_json};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let flags = args.search.options();
    let (_, document) = args.maze.load_for(&args.file, flags)?;
    let (problem, rules) = (document.problem(), a_star(flags, &document)?);
    if problem.graph().is_some_and(|graph| !graph.has_h()) {
        output::note("the graph gives no h, so it is 0 at every node");
    }
    let audit = output::with_spinner("Finding the true costs", || Audit::of(problem, rules));
    let searches: Vec<Rules> = [rules].into_iter().chain(yardstick(rules)).collect();
    let rows = measure(problem, &searches);
    output::print(|out| {
        if args.json {
            return writeln!(
                out,
                "{}",
                printable_json(&to_json(problem, rules, audit, &rows))
            );
        }
        write_findings(problem, rules, audit, out)?;
        write_tables(&rows, searches.len(), out)
    })?;
    Ok(audit.overestimate.is_none().into())
}

/// A*, whatever the file asks for, unless the flags name another search by f.
fn a_star(flags: Options, document: &Document<Problem>) -> Result<Rules, Failure> {
    let algorithm = flags.algorithm.unwrap_or(Algorithm::AStar);
    if !algorithm.method().uses_f() {
        let title = algorithm.title();
        return Err(Failure::new(format!(
            "{title} does not count on an admissible h; leave out --algorithm, for A*"
        )));
    }
    Ok(document.rules(Options {
        algorithm: Some(algorithm),
        ..flags
    })?)
}

/// The same search with the default h or, if it has that already, with none.
fn yardstick(rules: Rules) -> Option<Rules> {
    let with = |heuristic| {
        let options = Options {
            heuristic,
            formula: None,
            weight: None,
            ..rules.options()
        };
        Rules::filled_on(rules.space_kind, options, rules.algorithm)
    };
    [with(None), with(Some(Heuristic::Zero))]
        .into_iter()
        .find(|other| other.options() != rules.options())
}

fn write_findings(
    problem: &Problem,
    rules: Rules,
    audit: Audit,
    out: &mut impl Write,
) -> io::Result<()> {
    findings(problem, rules, audit)
        .iter()
        .try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    writeln!(out)
}

#[derive(Serialize)]
struct AuditJson<'a> {
    heuristic: String,
    admissible: bool,
    consistent: bool,
    overestimate: Option<OverestimateJson<'a>>,
    inconsistency: Option<InconsistencyJson<'a>>,
    places: usize,
    overestimated: usize,
    no_way_out: usize,
    searches: Vec<RowJson<'a>>,
}

#[derive(Serialize)]
struct OverestimateJson<'a> {
    at: Location<'a>,
    h: Number,
    left: Number,
}

#[derive(Serialize)]
struct InconsistencyJson<'a> {
    from: Location<'a>,
    to: Location<'a>,
    h_from: Number,
    h_to: Number,
    cost: Number,
}

fn to_json<'a>(
    problem: &'a Problem,
    rules: Rules,
    audit: Audit,
    rows: &[Row<'a>],
) -> AuditJson<'a> {
    let locate = |place| Location::of(problem, place);
    let overestimate = |Overestimate { at, h, left }| OverestimateJson {
        at: locate(at),
        h: Number(h),
        left: Number(left),
    };
    let inconsistency = |Inconsistency { places, h, cost }| {
        let ([from, to], [h_from, h_to]) = (places.map(locate), h.map(Number));
        InconsistencyJson {
            from,
            to,
            h_from,
            h_to,
            cost: Number(cost),
        }
    };
    AuditJson {
        heuristic: rules.heuristic_choice().to_string(),
        admissible: audit.overestimate.is_none(),
        consistent: audit.inconsistency.is_none(),
        overestimate: audit.overestimate.map(overestimate),
        inconsistency: audit.inconsistency.map(inconsistency),
        places: audit.places,
        overestimated: audit.overestimated,
        no_way_out: audit.stranded,
        searches: rows.iter().map(Row::to_json).collect(),
    }
}
