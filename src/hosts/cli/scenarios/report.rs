//! The result of a problem set, for people and as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::trials::Trial;
use crate::files::format::scenario::Scenario;
use crate::hosts::cli::output::Verdict;
use crate::present::export::json::{Cell, Number};
use crate::search::{Algorithm, Rules};
use crate::support::text::{counted, grouped, printable_json};

/// How many mismatches are listed for people. JSON has them all.
const SHOWN: usize = 10;

pub struct Report<'a> {
    in_file: usize,
    rules: Rules,
    matches: usize,
    /// In the order of the file.
    mismatches: Vec<Trial<'a>>,
    steps: u64,
    /// On the clock, without the reading of maps.
    time: Duration,
}

impl<'a> Report<'a> {
    pub fn new(in_file: usize) -> Self {
        let rules = Rules::plain(Algorithm::AStar);
        Self {
            in_file,
            rules,
            matches: 0,
            mismatches: Vec::new(),
            steps: 0,
            time: Duration::ZERO,
        }
    }

    pub fn add(&mut self, rules: Rules, trials: Vec<Trial<'a>>, time: Duration) {
        self.rules = rules;
        self.time += time;
        self.steps += trials
            .iter()
            .map(|trial| u64::from(trial.steps))
            .sum::<u64>();
        self.matches += trials.iter().filter(|trial| trial.matches()).count();
        self.mismatches
            .extend(trials.into_iter().filter(|trial| !trial.matches()));
        self.mismatches.sort_by_key(|trial| trial.number);
    }

    pub fn verdict(&self) -> Verdict {
        self.mismatches.is_empty().into()
    }

    fn problems(&self) -> usize {
        self.matches + self.mismatches.len()
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let part = if self.problems() < self.in_file {
            format!("{} of ", grouped(self.problems()))
        } else {
            "".into()
        };
        writeln!(
            out,
            "{} on {part}{}",
            self.rules.title(),
            counted(self.in_file, "problem")
        )?;
        writeln!(out, "Matches     {}", grouped(self.matches))?;
        writeln!(out, "Mismatches  {}", grouped(self.mismatches.len()))?;
        writeln!(out, "Steps       {}", grouped(self.steps))?;
        writeln!(out, "Time        {:.3} s", self.time.as_secs_f64())?;
        for Trial {
            number,
            problem,
            cost,
            gave_up,
            ..
        } in self.mismatches.iter().take(SHOWN)
        {
            let Scenario {
                line,
                start,
                goal,
                cost: published,
                ..
            } = problem;
            let [start, goal] = [start, goal].map(|&at| self.rules.coordinates.written(at));
            let found = match (cost, gave_up) {
                (Some(cost), _) => format!("found {cost}"),
                (None, Some(stopped)) => stopped.to_string(),
                (None, None) => "found no way".to_owned(),
            };
            writeln!(
                out,
                "Problem {number} (line {line}), {start} to {goal}: {found}, published {published}"
            )?;
        }
        if self.mismatches.len() > SHOWN {
            writeln!(
                out,
                "... and {} more (--json lists all)",
                grouped(self.mismatches.len() - SHOWN)
            )?;
        }
        if let Some(first) = self.mismatches.first() {
            writeln!(out, "To watch one, add --problem {} --show", first.number)?;
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let mismatched = self.mismatches.iter().map(
            |&Trial {
                 number,
                 problem,
                 cost,
                 gave_up,
                 ..
             }| MismatchJson {
                problem: number,
                line: problem.line,
                map: &problem.map,
                start: problem.start.into(),
                end: problem.goal.into(),
                cost: cost.map(Number),
                published: problem.cost,
                gave_up: gave_up.is_some(),
            },
        );
        let report = ReportJson {
            algorithm: self.rules.algorithm.name(),
            search: self.rules.options().to_string(),
            problems: self.problems(),
            matches: self.matches,
            mismatches: self.mismatches.len(),
            steps: self.steps,
            seconds: self.time.as_secs_f64(),
            mismatched: mismatched.collect(),
        };
        writeln!(out, "{}", printable_json(&report))
    }
}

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

#[derive(Serialize)]
struct MismatchJson<'a> {
    problem: usize,
    line: usize,
    map: &'a str,
    start: Cell,
    end: Cell,
    cost: Option<Number>,
    published: f64,
    gave_up: bool,
}
