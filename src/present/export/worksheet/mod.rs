//! An exercise to print, and its answer key.

mod graph;
mod handing_in;
mod maze;
mod steps;
mod wording;

use std::io::{self, Write};

use super::markup::escape;
use super::pictures;
use crate::files::document::{Ask, Document};
use crate::model::maze::Maze;
use crate::present::diagram::VectorDiagram;
use crate::search::{Measure, OptionError, Outcome, Problem, Rules, Run, Runner};
use crate::support::text::{counted, excerpt, grouped, printable};

/// Past this a cell is under 4 mm wide on the page.
const MAX_SIDE: u32 = 41;
pub const MAX_STEPS: u32 = 500;
/// A search that is too long is run this far, to say by how much.
const COUNTED_STEPS: u32 = 10_000;
const MAX_STARTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Exercise,
    Key,
}

enum Figure {
    Maze(Maze),
    Graph(VectorDiagram),
}

/// What tells a sheet from the others of its set.
pub struct Label {
    /// The name of the config that marks it.
    pub config: String,
    pub number: Option<usize>,
    pub student: Option<String>,
}

/// A maze or a graph that fits on paper, with the search from each of its starts.
pub struct Sheet {
    title: String,
    label: Label,
    ask: Ask,
    figure: Figure,
    runs: Vec<Run>,
}

/// Refuses a size that cannot be printed legibly.
pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    if width.max(height) <= MAX_SIDE {
        return Ok(());
    }
    Err(format!(
        "{width}x{height} is too large for paper: the limit is {MAX_SIDE} cells a side; use a smaller maze"
    ))
}

/// The search, unless it gives up or is too long to do by hand.
fn short_run(problem: &Problem, start: usize, rules: Rules) -> Result<Run, String> {
    let mut runner = Runner::new(problem, start, rules);
    runner.advance_by(COUNTED_STEPS);
    let (run, label) = (runner.run(), problem.start(start).label());
    let more = match run.outcome() {
        Some(&Outcome::GaveUp(stopped)) => {
            return Err(format!("from {label}, {}", OptionError::from(stopped)));
        }
        Some(_) if run.steps() <= MAX_STEPS => return Ok(runner.finish()),
        Some(_) => "",
        None => "more than ",
    };
    let flags = if rules.may_retake() {
        "--algorithm or --repeats"
    } else {
        "--algorithm"
    };
    Err(format!(
        "the search from {label} needs {more}{} steps, too many for paper: the limit is {MAX_STEPS}; \
         use a smaller {} or another {flags}",
        grouped(run.steps()),
        problem.noun()
    ))
}

impl Sheet {
    pub fn new(document: &Document<Problem>, label: Label) -> Result<Self, String> {
        let problem = document.problem();
        let rules = problem
            .rules(document.search)
            .map_err(|error| error.to_string())?;
        let figure = match problem {
            Problem::Maze(maze) => check_size(maze.grid().width(), maze.grid().height())
                .map(|()| Figure::Maze(maze.clone()))?,
            Problem::Graph(graph) => {
                let diagram =
                    pictures::diagram(graph, &[rules]).map_err(|reason| reason.to_string())?;
                graph::check_size(&diagram).map(|()| Figure::Graph(diagram))?
            }
        };
        if problem.start_count() > MAX_STARTS {
            let starts = grouped(problem.start_count());
            return Err(format!(
                "{starts} starts are too many for paper: the limit is {MAX_STARTS}; pick with --start"
            ));
        }
        let runs = (0..problem.start_count())
            .map(|start| short_run(problem, start, rules))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            title: document.title.clone().unwrap_or_default(),
            label,
            ask: document.ask,
            figure,
            runs,
        })
    }

    /// The key in the form that `check` reads.
    pub fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        self.label
            .number
            .iter()
            .try_for_each(|number| writeln!(out, "# Sheet {number}"))?;
        for run in &self.runs {
            // A label may be anything, so it goes in a comment: lists and paths are matched by their order.
            writeln!(
                out,
                "# {}, from {}",
                run.rules().title(),
                printable(run.start().label())
            )?;
            writeln!(out, "Order:")?;
            let measures = if self.ask.numbers {
                run.rules().method().measures()
            } else {
                &[]
            };
            for taken in (1..)
                .map_while(|step| run.step(step))
                .map(|step| step.taken)
            {
                let number = |&measure: &Measure| {
                    Some(format!(" {}={}", measure.name(), taken.value(measure)?))
                };
                writeln!(
                    out,
                    "{}{}",
                    run.space().name(taken.place),
                    String::from_iter(measures.iter().filter_map(number))
                )?;
            }
            writeln!(out, "Path: {}", path_text(run))?;
            run.outcome()
                .and_then(Outcome::cost)
                .iter()
                .try_for_each(|cost| writeln!(out, "Cost: {cost}"))?;
        }
        Ok(())
    }

    fn write_section(&self, run: &Run, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
        let (title, algorithm) = (text(&self.title, 120), run.rules().algorithm.title());
        let from = if self.runs.len() > 1 {
            format!(" from {}", text(run.start().label(), 24))
        } else {
            String::new()
        };
        let student = self.label.student.as_ref().map(|name| text(name, 60));
        let corner = match (edition, student) {
            (Edition::Exercise, None) => {
                r#"<p class="name">Name <span class="blank"></span></p>"#.into()
            }
            (Edition::Exercise, Some(name)) => format!(r#"<p class="student">{name}</p>"#),
            (Edition::Key, None) => r#"<p class="stamp">Answer key</p>"#.into(),
            (Edition::Key, Some(name)) => {
                format!(r#"<p class="student">{name}</p><p class="stamp">Answer key</p>"#)
            }
        };
        writeln!(
            out,
            "<section>\n<header><div><h1>{algorithm}{from} by hand</h1><p>{title}</p></div>{corner}</header>"
        )?;
        let is_wide = match &self.figure {
            Figure::Maze(maze) => maze::is_wide(maze.grid()),
            Figure::Graph(diagram) => graph::is_wide(diagram),
        };
        let layout = if is_wide { "stacked" } else { "beside" };
        writeln!(out, "<div class=\"{layout}\">\n<figure>")?;
        match &self.figure {
            Figure::Maze(maze) => maze::write(maze, run, edition, out)?,
            Figure::Graph(diagram) => graph::write(diagram, run, edition, out)?,
        }
        writeln!(
            out,
            "<figcaption>{}</figcaption>\n</figure>\n<div><h2>Rules</h2>\n<ul>",
            wording::legend(run, edition)
        )?;
        wording::rules(run)
            .iter()
            .try_for_each(|rule| writeln!(out, "<li>{rule}</li>"))?;
        writeln!(out, "</ul></div>\n</div>")?;
        self.write_tasks(run, edition, out)?;
        writeln!(out, "</section>")
    }

    fn write_tasks(&self, run: &Run, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
        let config = escape(&self.label.config);
        if edition == Edition::Exercise {
            writeln!(
                out,
                "<h2>1. Run the search <small>Step 1 is done for you. You will not need every row.</small></h2>"
            )?;
            steps::write(run, self.ask, edition, out)?;
            return handing_in::write(run, self.ask, &self.label, out);
        }
        writeln!(
            out,
            "<h2>1. The search <small>{}</small></h2>",
            counted(run.steps(), "step")
        )?;
        steps::write(run, self.ask, edition, out)?;
        let figures = match run.outcome() {
            Some(Outcome::Found { way, cost, .. }) => {
                format!("{}, cost {cost}", counted(way.moves(), "move"))
            }
            _ => "there is no way out".into(),
        };
        writeln!(
            out,
            "<footer><h2>2. The path</h2>\n<p class=\"result\"><code>{}</code> ({figures})</p>\n\
             <p class=\"hint\">To mark typed answers, run <code>mazescope check {config} ANSWER...</code></p></footer>",
            escape(&path_text(run))
        )
    }
}

/// A page that needs no other file, with each search beginning a new sheet of paper.
pub fn write_html(sheets: &[Sheet], edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let kind = if edition == Edition::Key {
        "Answer key"
    } else {
        "Exercise"
    };
    let title = if let [sheet] = sheets {
        format!("{kind}: {}", text(&sheet.title, 120))
    } else {
        format!("{kind}s")
    };
    writeln!(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">"
    )?;
    writeln!(
        out,
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>"
    )?;
    writeln!(
        out,
        "<style>\n{}</style>\n</head>\n<body>",
        include_str!("style.css")
    )?;
    for sheet in sheets {
        sheet
            .runs
            .iter()
            .try_for_each(|run| sheet.write_section(run, edition, out))?;
    }
    writeln!(out, "</body>\n</html>")
}

/// Users' text as markup, at most `columns` long.
fn text(text: &str, columns: usize) -> String {
    escape(&excerpt(text, columns))
}

fn path_text(run: &Run) -> String {
    match run.way().map(ToString::to_string) {
        Some(way) if way.is_empty() => "\"\"".into(),
        Some(way) => way,
        None => "none".into(),
    }
}
