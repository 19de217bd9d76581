//! `mazescope heuristic`: says whether h is admissible and consistent, and what A* gains by it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::comparison::{Measurement, MeasurementJson, measure, write_tables};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, CommandResult, Failure};
use super::search_args::SearchArgs;
use crate::files::document::Document;
use crate::present::explain::audit_report;
use crate::present::export::json::{CostJson, LocationJson};
use crate::search::{
    Algorithm, Heuristic, HeuristicAudit, Inconsistency, Options, Overestimate, Problem, Rules,
};
use crate::support::text::{printable, printable_json};

#[derive(clap::Args)]
pub struct HeuristicCommand {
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

pub fn run(args: &HeuristicCommand) -> Result<CommandResult, Failure> {
    let flags = args.search.options();
    let (_, document) = args.maze.load_for_search(&args.file, flags)?;
    let problem = document.problem();
    let rules = audited_rules(flags, &document)?;
    if problem.graph().is_some_and(|graph| !graph.has_h()) {
        output::note("the graph gives no h, so it is 0 at every node");
    }
    if problem.puzzle().is_some_and(|puzzle| !puzzle.has_h()) {
        output::note("the puzzle gives no h, so it is 0 in every state");
    }
    let audit = output::with_spinner("Finding the true costs", || {
        HeuristicAudit::try_of(problem, rules)
    })?;
    let mut searches = vec![rules];
    searches.extend(baseline(problem, rules));
    let measurements = measure(problem, &searches);
    output::print(|out| {
        if args.json {
            let json = AuditJson::new(problem, rules, audit, &measurements);
            writeln!(out, "{}", printable_json(&json))
        } else {
            write_findings(problem, rules, audit, out)?;
            write_tables(&measurements, searches.len(), out)
        }
    })?;
    let is_admissible = audit.overestimate.is_none();
    Ok(is_admissible.into())
}

/// The search whose h is audited. It is A* whatever the file asks for, unless the flags name
/// another search that ranks by f.
fn audited_rules(flags: Options, document: &Document<Problem>) -> Result<Rules, Failure> {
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

/// The search to measure against: the same one with the default h or, if it has that already,
/// with an h of zero.
fn baseline(problem: &Problem, rules: Rules) -> Option<Rules> {
    let with_heuristic = |heuristic| {
        let options = Options {
            heuristic,
            formula: None,
            weight: None,
            ..rules.options()
        };
        problem.rules(options).ok()
    };
    [with_heuristic(None), with_heuristic(Some(Heuristic::Zero))]
        .into_iter()
        .flatten()
        .find(|other| other.options() != rules.options())
}

fn write_findings(
    problem: &Problem,
    rules: Rules,
    audit: HeuristicAudit,
    out: &mut impl Write,
) -> io::Result<()> {
    for line in audit_report(problem, rules, audit) {
        writeln!(out, "{}", printable(&line))?;
    }
    writeln!(out)
}

/// What `--json` prints.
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
    searches: Vec<MeasurementJson<'a>>,
}

/// A place whose h is above the true cost that is `left`.
#[derive(Serialize)]
struct OverestimateJson<'a> {
    at: LocationJson<'a>,
    h: CostJson,
    left: CostJson,
}

/// An edge along which h falls by more than its cost.
#[derive(Serialize)]
struct InconsistencyJson<'a> {
    from: LocationJson<'a>,
    to: LocationJson<'a>,
    h_from: CostJson,
    h_to: CostJson,
    cost: CostJson,
}

impl<'a> AuditJson<'a> {
    fn new(
        problem: &'a Problem,
        rules: Rules,
        audit: HeuristicAudit,
        measurements: &[Measurement<'a>],
    ) -> Self {
        Self {
            heuristic: rules.heuristic_choice().to_string(),
            admissible: audit.overestimate.is_none(),
            consistent: audit.inconsistency.is_none(),
            overestimate: audit
                .overestimate
                .map(|worst| OverestimateJson::new(problem, worst)),
            inconsistency: audit
                .inconsistency
                .map(|worst| InconsistencyJson::new(problem, worst)),
            places: audit.places,
            overestimated: audit.overestimated,
            no_way_out: audit.stranded,
            searches: measurements.iter().map(Measurement::to_json).collect(),
        }
    }
}

impl<'a> OverestimateJson<'a> {
    fn new(problem: &'a Problem, overestimate: Overestimate) -> Self {
        Self {
            at: LocationJson::of(problem, overestimate.at),
            h: CostJson(overestimate.h),
            left: CostJson(overestimate.true_cost),
        }
    }
}

impl<'a> InconsistencyJson<'a> {
    fn new(problem: &'a Problem, inconsistency: Inconsistency) -> Self {
        let [from, to] = inconsistency.places;
        let [h_from, h_to] = inconsistency.h;
        Self {
            from: LocationJson::of(problem, from),
            to: LocationJson::of(problem, to),
            h_from: CostJson(h_from),
            h_to: CostJson(h_to),
            cost: CostJson(inconsistency.cost),
        }
    }
}
