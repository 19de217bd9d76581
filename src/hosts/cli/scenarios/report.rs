//! The result of a problem set, as text for people and as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::trials::ScenarioResult;
use crate::hosts::cli::output::CommandResult;
use crate::present::export::json::{CellJson, CostJson};
use crate::search::{Algorithm, Rules};
use crate::support::text::{counted, printable_json, with_commas};

/// How many mismatches are listed for people. JSON has them all.
const MAX_MISMATCHES_SHOWN: usize = 10;

/// The results of the problems solved so far.
pub struct ScenarioReport<'a> {
    /// How many problems the file has, of which perhaps only some are solved.
    problems_in_file: usize,
    /// The rules on the map that was added last.
    rules: Rules,
    matches: usize,
    /// In the order of the file.
    mismatches: Vec<ScenarioResult<'a>>,
    steps: u64,
    /// Wall-clock time, without the reading of maps.
    time: Duration,
}

impl<'a> ScenarioReport<'a> {
    pub fn new(problems_in_file: usize) -> Self {
        Self {
            problems_in_file,
            rules: Rules::maze_defaults(Algorithm::AStar),
            matches: 0,
            mismatches: Vec::new(),
            steps: 0,
            time: Duration::ZERO,
        }
    }

    /// Adds the results on one map, which took `time`.
    pub fn add(&mut self, rules: Rules, results: Vec<ScenarioResult<'a>>, time: Duration) {
        self.rules = rules;
        self.time += time;
        for result in results {
            self.steps += u64::from(result.steps);
            if result.matches_published_cost() {
                self.matches += 1;
            } else {
                self.mismatches.push(result);
            }
        }
        self.mismatches.sort_by_key(|result| result.number);
    }

    pub fn verdict(&self) -> CommandResult {
        self.mismatches.is_empty().into()
    }

    fn problems_run(&self) -> usize {
        self.matches + self.mismatches.len()
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{} on ", self.rules.with_standard_name().title())?;
        if self.problems_run() < self.problems_in_file {
            write!(out, "{} of ", with_commas(self.problems_run()))?;
        }
        writeln!(out, "{}", counted(self.problems_in_file, "problem"))?;
        writeln!(out, "Matches     {}", with_commas(self.matches))?;
        writeln!(out, "Mismatches  {}", with_commas(self.mismatches.len()))?;
        writeln!(out, "Steps       {}", with_commas(self.steps))?;
        writeln!(out, "Time        {:.3} s", self.time.as_secs_f64())?;
        for mismatch in self.mismatches.iter().take(MAX_MISMATCHES_SHOWN) {
            self.write_mismatch(mismatch, out)?;
        }
        if self.mismatches.len() > MAX_MISMATCHES_SHOWN {
            let more = with_commas(self.mismatches.len() - MAX_MISMATCHES_SHOWN);
            writeln!(out, "... and {more} more (--json lists all)")?;
        }
        if let Some(first) = self.mismatches.first() {
            writeln!(out, "To watch one, add --problem {} --show", first.number)?;
        }
        Ok(())
    }

    fn write_mismatch(&self, mismatch: &ScenarioResult, out: &mut impl Write) -> io::Result<()> {
        let scenario = mismatch.scenario;
        let start = mismatch.cell_names.format(scenario.start);
        let goal = mismatch.cell_names.format(scenario.goal);
        let found = match (mismatch.cost, mismatch.gave_up) {
            (Some(cost), _) => format!("found {cost}"),
            (None, Some(stopped)) => stopped.to_string(),
            (None, None) => "found no way".to_owned(),
        };
        writeln!(
            out,
            "Problem {} (line {}), {start} to {goal}: {found}, published {}",
            mismatch.number, scenario.line, scenario.cost
        )
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let mismatched = self.mismatches.iter().map(|mismatch| MismatchJson {
            problem: mismatch.number,
            line: mismatch.scenario.line,
            map: &mismatch.scenario.map,
            start: mismatch.scenario.start.into(),
            end: mismatch.scenario.goal.into(),
            cost: mismatch.cost.map(CostJson),
            published: mismatch.scenario.cost,
            gave_up: mismatch.gave_up.is_some(),
        });
        let report = ReportJson {
            algorithm: self.rules.algorithm.name(),
            search: self.rules.options().to_string(),
            problems: self.problems_run(),
            matches: self.matches,
            mismatches: self.mismatches.len(),
            steps: self.steps,
            seconds: self.time.as_secs_f64(),
            mismatched: mismatched.collect(),
        };
        writeln!(out, "{}", printable_json(&report))
    }
}

/// A [`ScenarioReport`] as `--json` prints it.
#[derive(Serialize)]
struct ReportJson<'a> {
    algorithm: &'static str,
    search: String,
    problems: usize,
    matches: usize,
    mismatches: usize,
    steps: u64,
    seconds: f64,
    mismatched: Vec<MismatchJson<'a>>,
}

/// A problem whose published cost was not found.
#[derive(Serialize)]
struct MismatchJson<'a> {
    problem: usize,
    line: usize,
    map: &'a str,
    start: CellJson,
    end: CellJson,
    cost: Option<CostJson>,
    published: f64,
    gave_up: bool,
}
