//! Traces: every step of the search from every start, written while the search runs.
//!
//! Begin with [`write()`], which runs the searches and hands each step to a [`TraceWriter`]. The
//! writers are [`table`] (plain text and Markdown), [`csv`](self::csv), [`jsonl`] and [`posthoc`].

mod csv;
mod json_fields;
mod jsonl;
mod posthoc;
mod table;
mod table_columns;
mod writer;

use std::io::{self, Write};

pub use csv::spreadsheet_text;
pub use writer::TraceDetail;

use crate::present::explain;
use crate::search::{GrowingRun, Outcome, Problem, Rules, Run};
use csv::CsvTrace;
use jsonl::JsonlTrace;
use posthoc::PosthocTrace;
use table::{TableSyntax, TableTrace};
use writer::TraceWriter;

/// The file format of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceFormat {
    Table,
    Jsonl,
    Csv,
    Markdown,
    Posthoc,
}

/// Traces the search from each start in turn.
///
/// If a search found no path, this returns the index of its start and its outcome. That is the last
/// search that gave up, or else the first that found no way out.
pub fn write(
    problem: &Problem,
    rules: Rules,
    format: TraceFormat,
    detail: TraceDetail,
    out: &mut dyn Write,
) -> io::Result<Option<(usize, Outcome)>> {
    let table = |syntax, out| TableTrace::new(syntax, problem, rules, detail, out);
    let mut writer: Box<dyn TraceWriter> = match format {
        TraceFormat::Table => Box::new(table(TableSyntax::Plain, out)),
        TraceFormat::Markdown => Box::new(table(TableSyntax::Markdown, out)),
        TraceFormat::Jsonl => Box::new(JsonlTrace::new(out)),
        TraceFormat::Csv => Box::new(CsvTrace::new(rules, detail, out)?),
        TraceFormat::Posthoc => Box::new(PosthocTrace::new(rules.space_kind, out)?),
    };
    let mut unsolved = None;
    for start in 0..problem.start_count() {
        let mut runner = GrowingRun::new(problem, start, rules);
        trace_search(&mut runner, detail, writer.as_mut())?;
        match runner.run().outcome() {
            Some(outcome @ Outcome::GaveUp(_)) => unsolved = Some((start, outcome.clone())),
            Some(Outcome::NoWayOut) if unsolved.is_none() => {
                unsolved = Some((start, Outcome::NoWayOut));
            }
            _ => {}
        }
    }
    writer.finish()?;
    Ok(unsolved)
}

/// Runs one search to its end, writing each step as soon as it is known.
fn trace_search(
    runner: &mut GrowingRun,
    detail: TraceDetail,
    writer: &mut dyn TraceWriter,
) -> io::Result<()> {
    writer.begin_search(runner.run())?;
    for number in 1.. {
        // The search stays a step ahead, so that the run knows whether this step is the last.
        if runner.run().steps() <= number {
            runner.advance();
        }
        let run = runner.run();
        let Some(step) = run.step(number) else { break };
        writer.write_step(run, &step, explanation(run, number, detail))?;
    }
    writer.end_search(runner.run())
}

fn explanation(run: &Run, step: u32, detail: TraceDetail) -> Option<String> {
    match detail {
        TraceDetail::Numbers => None,
        TraceDetail::Reasons => Some(explain::sentence(run, step).to_string()),
    }
}
