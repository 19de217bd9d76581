//! Measures several searches on one problem, and prints the results. `compare` and `heuristic`
//! share this table.

use std::io::{self, Write};

use serde::Serialize;

use super::listing::{TextColumn, TextTable};
use super::output;
use crate::present::explain::is_surely_best;
use crate::present::export::json::{CostJson, LocationJson};
use crate::search::{
    CellNames, Cost, Effort, Endpoint, LimitReached, Outcome, Problem, Rules, Solver,
};
use crate::support::text::with_commas;

const COLUMNS: [TextColumn; 6] = [
    TextColumn::left("Search"),
    TextColumn::right("Steps"),
    TextColumn::right("Peak frontier"),
    TextColumn::right("Moves"),
    TextColumn::right("Cost"),
    TextColumn::left("Optimal"),
];

/// How one search did from one start.
pub struct Measurement<'a> {
    start_index: usize,
    start: Endpoint<'a>,
    cell_names: CellNames,
    rules: Rules,
    steps: u32,
    peak_frontier: usize,
    path: Option<MeasuredPath>,
    gave_up_at: Option<LimitReached>,
}

/// The path that a search found, beside the best one.
#[derive(Clone, Copy)]
struct MeasuredPath {
    moves: usize,
    cost: Cost,
    /// The cost of the cheapest way out with the same kinds of move, unless the search for that
    /// gave up.
    best_cost: Option<Cost>,
}

impl MeasuredPath {
    fn of(outcome: &Outcome, best_cost: Option<Cost>) -> Option<Self> {
        Some(Self {
            moves: outcome.way()?.moves(),
            cost: outcome.cost()?,
            best_cost,
        })
    }

    fn is_optimal(self) -> Option<bool> {
        Some(self.cost <= self.best_cost?)
    }
}

/// Runs each search from each start. The results are ordered by start, and then as `searches` are.
pub fn measure<'a>(problem: &'a Problem, searches: &[Rules]) -> Vec<Measurement<'a>> {
    let start_count = problem.start_count();
    let bar = output::progress((start_count * searches.len()) as u64, "searches");
    let mut best_costs = BestCosts::default();
    let mut measurements = Vec::new();
    for &rules in searches {
        let mut solver = Solver::new(problem, rules);
        let mut efforts = Vec::new();
        for start in 0..start_count {
            efforts.push(solver.measure(start));
            bar.inc(1);
        }
        let best_costs = best_costs.by_start(problem, rules, &efforts);
        for (start_index, (effort, &best_cost)) in efforts.iter().zip(best_costs).enumerate() {
            measurements.push(Measurement {
                start_index,
                start: problem.start(start_index),
                cell_names: rules.coordinates.in_problem(problem),
                rules,
                steps: effort.steps,
                peak_frontier: effort.peak_frontier,
                path: MeasuredPath::of(&effort.outcome, best_cost),
                gave_up_at: match effort.outcome {
                    Outcome::GaveUp(limit) => Some(limit),
                    Outcome::Found { .. } | Outcome::NoWayOut => None,
                },
            });
        }
    }
    measurements.sort_by_key(|measurement| measurement.start_index);
    measurements
}

/// A cache of the cheapest cost from each start. Searches that allow the same moves have the same
/// optimal rules, which are its key.
#[derive(Default)]
struct BestCosts {
    by_optimal_rules: Vec<(Rules, Vec<Option<Cost>>)>,
}

impl BestCosts {
    /// The cheapest costs for a search by `rules`, whose results are `efforts`.
    fn by_start(&mut self, problem: &Problem, rules: Rules, efforts: &[Effort]) -> &[Option<Cost>] {
        let cache = &mut self.by_optimal_rules;
        let known = cache.iter().position(|(key, _)| *key == rules.optimal());
        let index = known.unwrap_or(cache.len());
        if known.is_none() {
            cache.push((rules.optimal(), find_best_costs(problem, rules, efforts)));
        }
        let (_, costs) = &cache[index];
        costs
    }
}

/// The cheapest cost from each start. It searches again only if `efforts` may not be the best.
fn find_best_costs(problem: &Problem, rules: Rules, efforts: &[Effort]) -> Vec<Option<Cost>> {
    let are_all_best = efforts
        .iter()
        .all(|effort| is_surely_best(problem, rules, &effort.outcome));
    if are_all_best {
        efforts.iter().map(|effort| effort.outcome.cost()).collect()
    } else {
        Solver::new(problem, rules.optimal())
            .outcomes()
            .map(|outcome| outcome.cost())
            .collect()
    }
}

/// A [`Measurement`] as `--json` prints it.
#[derive(Serialize)]
pub struct MeasurementJson<'a> {
    start: LocationJson<'a>,
    algorithm: &'static str,
    search: String,
    steps: u32,
    peak_frontier: usize,
    moves: Option<usize>,
    cost: Option<CostJson>,
    best_cost: Option<CostJson>,
    optimal: Option<bool>,
    gave_up: bool,
}

impl<'a> Measurement<'a> {
    pub const fn has_path(&self) -> bool {
        self.path.is_some()
    }

    /// The mistake in a puzzle's rules at which the search stopped, if it did.
    pub fn mistake(&self) -> Option<LimitReached> {
        self.gave_up_at
            .filter(|limit| matches!(limit, LimitReached::Mistake(_)))
    }

    pub fn to_json(&self) -> MeasurementJson<'a> {
        MeasurementJson {
            start: self.start.into(),
            algorithm: self.rules.algorithm.name(),
            search: self.rules.with_standard_name().options().to_string(),
            steps: self.steps,
            peak_frontier: self.peak_frontier,
            moves: self.path.map(|path| path.moves),
            cost: self.path.map(|path| CostJson(path.cost)),
            best_cost: self.path.and_then(|path| path.best_cost).map(CostJson),
            optimal: self.path.and_then(MeasuredPath::is_optimal),
            gave_up: self.gave_up_at.is_some(),
        }
    }

    /// A field for each of [`COLUMNS`].
    fn table_row(&self) -> [String; 6] {
        let dash = || "-".to_owned();
        [
            self.rules.with_standard_name().title(),
            with_commas(self.steps),
            with_commas(self.peak_frontier),
            self.path.map_or_else(dash, |path| with_commas(path.moves)),
            self.path.map_or_else(dash, |path| format_cost(path.cost)),
            self.optimal_field(),
        ]
    }

    fn optimal_field(&self) -> String {
        match self.path {
            Some(path) => match path.best_cost {
                Some(best) if path.cost <= best => "yes".to_owned(),
                Some(best) => format!("no, {} over", format_cost(path.cost.saturating_sub(best))),
                None => "unknown".to_owned(),
            },
            None if self.gave_up_at.is_some() => "gave up".to_owned(),
            None => "no way out".to_owned(),
        }
    }
}

/// A whole cost gets thousands separators, like the counts beside it.
fn format_cost(cost: Cost) -> String {
    match cost.to_whole() {
        Some(whole) => with_commas(whole),
        None => cost.to_string(),
    }
}

/// Writes a table for each start, all with the same column widths.
pub fn write_tables(
    measurements: &[Measurement],
    search_count: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let rows: Vec<_> = measurements.iter().map(Measurement::table_row).collect();
    let table = TextTable::fitting(COLUMNS, &rows);
    for (start_index, rows) in rows.chunks(search_count).enumerate() {
        if start_index > 0 {
            writeln!(out)?;
        }
        let first = &measurements[start_index * search_count];
        writeln!(out, "From {}", first.start.written(first.cell_names))?;
        table.write(rows, out)?;
    }
    Ok(())
}
