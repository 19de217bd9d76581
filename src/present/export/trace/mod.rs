//! Every step of every start's search, written as the search runs.

mod csv;
mod jsonl;
mod posthoc;
mod table;

pub(super) use table::frontier;

use std::io::{self, Write};

pub use csv::spreadsheet_text;

use crate::search::{Outcome, Problem, Rules, Run, Runner, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Table,
    Jsonl,
    Csv,
    Markdown,
    Posthoc,
}

/// Whether each step comes with the sentences that the screen shows for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Numbers,
    Reasons,
}

/// One style's writer. The run that it is given has reached the step, and knows if that is the last.
trait Tracer {
    fn begin(&mut self, _recording: &Run) -> io::Result<()> {
        Ok(())
    }

    fn step(&mut self, run: &Run, step: &Step, why: Option<String>) -> io::Result<()>;

    fn end(&mut self, _recording: &Run) -> io::Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes the searches one after another. It gives the first start that found no path, or one that gave up.
pub fn write(
    problem: &Problem,
    rules: Rules,
    style: Style,
    detail: Detail,
    out: &mut dyn Write,
) -> io::Result<Option<(usize, Outcome)>> {
    let mut tracer: Box<dyn Tracer> = match style {
        Style::Table => Box::new(table::Table::new(
            table::Markup::Plain,
            problem,
            rules,
            detail,
            out,
        )),
        Style::Markdown => Box::new(table::Table::new(
            table::Markup::Markdown,
            problem,
            rules,
            detail,
            out,
        )),
        Style::Jsonl => Box::new(jsonl::Jsonl(out)),
        Style::Csv => Box::new(csv::Csv::new(rules, detail, out)?),
        Style::Posthoc => Box::new(posthoc::Posthoc::new(rules.space_kind, out)?),
    };
    let mut unsolved = None;
    for start in 0..problem.start_count() {
        let mut runner = Runner::new(problem, start, rules);
        tracer.begin(runner.run())?;
        for number in 1.. {
            // Staying a step ahead shows whether this one is the last.
            if runner.run().steps() <= number {
                runner.advance();
            }
            let run = runner.run();
            let Some(step) = run.step(number) else { break };
            let why = (detail == Detail::Reasons)
                .then(|| crate::present::explain::sentence(run, number).to_string());
            tracer.step(run, &step, why)?;
        }
        tracer.end(runner.run())?;
        match runner.run().outcome() {
            Some(outcome @ Outcome::GaveUp(_)) => unsolved = Some((start, outcome.clone())),
            Some(Outcome::NoWayOut) => _ = unsolved.get_or_insert((start, Outcome::NoWayOut)),
            _ => {}
        }
    }
    tracer.finish()?;
    Ok(unsolved)
}
