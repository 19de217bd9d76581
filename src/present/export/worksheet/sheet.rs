//! One worksheet's content: a problem that fits on paper, and the search from each of its starts.

use std::io::{self, Write};
use std::sync::Arc;

use super::{graph_svg, puzzle_figure};
use crate::files::document::{Ask, Document};
use crate::model::graph::Graph;
use crate::model::maze::Maze;
use crate::present::diagram::VectorDiagram;
use crate::search::{
    GrowingRun, OptionError, Outcome, Problem, PuzzleKind, RulePuzzle, Rules, Run, TilePuzzle,
};
use crate::support::text::{printable, with_commas};

/// The longest side of a maze. Past this a cell is under 4 mm wide on the page.
const MAX_SIDE: u32 = 41;
/// The longest search that a student is asked to do by hand.
pub const MAX_STEPS: u32 = 500;
/// A search that is too long is run this far, so that the error can say by how much.
const MAX_COUNTED_STEPS: u32 = 10_000;
const MAX_STARTS: usize = 10;

/// What tells a sheet from the others of its set.
pub struct SheetIdentity {
    /// The name of the config file against which the answers are marked.
    pub config: String,
    pub number: Option<usize>,
    pub student: Option<String>,
}

/// The drawing of the problem on a sheet.
pub(super) enum SheetFigure {
    Maze(Maze),
    Graph(Graph, VectorDiagram),
    Tiles(TilePuzzle),
    Rules(Arc<RulePuzzle>),
}

impl SheetFigure {
    /// Fails if the drawing would be too small to read.
    fn new(problem: &Problem, rules: Rules) -> Result<Self, String> {
        match problem {
            Problem::Maze(maze) => {
                check_size(maze.grid().width(), maze.grid().height())?;
                Ok(Self::Maze(maze.clone()))
            }
            Problem::Puzzle(puzzle) => match puzzle.kind() {
                PuzzleKind::Tiles(tiles) => Ok(Self::Tiles(tiles.clone())),
                PuzzleKind::Rules(rules) => {
                    puzzle_figure::check_size(rules)?;
                    Ok(Self::Rules(Arc::clone(rules)))
                }
                PuzzleKind::Tour(_) => Err(puzzle.refusal("worksheet")),
            },
            Problem::Graph(graph) => {
                let diagram =
                    graph_svg::lay_out(graph, rules).map_err(|error| error.to_string())?;
                graph_svg::check_size(&diagram)?;
                Ok(Self::Graph(graph.clone(), diagram))
            }
        }
    }
}

/// All that is needed to write an exercise and its answer key.
pub struct Worksheet {
    pub(super) title: String,
    pub(super) identity: SheetIdentity,
    pub(super) ask: Ask,
    pub(super) figure: SheetFigure,
    /// The finished search from each start.
    pub(super) runs: Vec<Run>,
}

impl Worksheet {
    /// Runs the document's searches, or says why they do not fit on paper.
    pub fn new(document: &Document<Problem>, identity: SheetIdentity) -> Result<Self, String> {
        let problem = document.problem();
        let rules = problem
            .rules(document.search)
            .map_err(|error| error.to_string())?;
        let figure = SheetFigure::new(problem, rules)?;
        if problem.start_count() > MAX_STARTS {
            let starts = with_commas(problem.start_count());
            return Err(format!(
                "{starts} starts are too many for paper: the limit is {MAX_STARTS}; pick with --start"
            ));
        }
        let runs = (0..problem.start_count())
            .map(|start| run_within_limit(problem, start, rules))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            title: document.title.clone().unwrap_or_default(),
            identity,
            ask: document.ask,
            figure,
            runs,
        })
    }

    /// Writes the answer key as plain text, in the form that `mazescope check` reads.
    pub fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(number) = self.identity.number {
            writeln!(out, "# Sheet {number}")?;
        }
        for run in &self.runs {
            // A start's label may be any text, so it goes in a comment. `check` matches lists and
            // paths to starts by their order.
            let start = printable(run.start().label());
            writeln!(out, "# {}, from {start}", run.rules().title())?;
            self.write_order(run, out)?;
            writeln!(out, "Path: {}", path_text(run))?;
            if let Some(cost) = run.outcome().and_then(Outcome::cost) {
                writeln!(out, "Cost: {cost}")?;
            }
        }
        Ok(())
    }

    /// Writes a line for each place taken, with its g, h and f if the sheet asks for them.
    fn write_order(&self, run: &Run, out: &mut dyn Write) -> io::Result<()> {
        let measures = if self.ask.numbers {
            run.rules().method().measures()
        } else {
            &[]
        };
        writeln!(out, "Order:")?;
        for step in (1..).map_while(|number| run.step(number)) {
            write!(out, "{}", run.space().name(step.taken.at))?;
            for &measure in measures {
                if let Some(value) = step.taken.value(measure) {
                    write!(out, " {}={value}", measure.name())?;
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

/// Refuses a size of maze that cannot be printed legibly.
pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    if width.max(height) <= MAX_SIDE {
        return Ok(());
    }
    Err(format!(
        "{width}x{height} is too large for paper: the limit is {MAX_SIDE} cells a side; use a smaller maze"
    ))
}

/// Runs one search. Fails if it gives up, or is too long to do by hand.
fn run_within_limit(problem: &Problem, start: usize, rules: Rules) -> Result<Run, String> {
    let mut runner = GrowingRun::new(problem, start, rules);
    runner.advance_by(MAX_COUNTED_STEPS);
    let run = runner.run();
    let label = problem.start(start).label();
    let steps = match run.outcome() {
        Some(outcome @ &Outcome::GaveUp(stopped)) if !outcome.is_answer() => {
            return Err(format!("from {label}, {}", OptionError::from(stopped)));
        }
        Some(_) if run.steps() <= MAX_STEPS => return Ok(runner.finish()),
        Some(_) => with_commas(run.steps()),
        None => format!("more than {}", with_commas(run.steps())),
    };
    let flags = if rules.may_give_up() {
        "--algorithm or --repeats"
    } else {
        "--algorithm"
    };
    Err(format!(
        "the search from {label} needs {steps} steps, too many for paper: the limit is {MAX_STEPS}; \
         use {} or another {flags}",
        match problem {
            Problem::Maze(_) => "a smaller maze",
            Problem::Graph(_) => "a smaller graph",
            Problem::Puzzle(_) => "a start nearer to the goal",
        }
    ))
}

/// The path as a student would type it.
pub(super) fn path_text(run: &Run) -> String {
    let Some(path) = run.way() else {
        return "none".into();
    };
    let text = path.to_string();
    if text.is_empty() { "\"\"".into() } else { text }
}
