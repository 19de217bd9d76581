//! One search from one start, computed here or, for a large maze, by a job.

use ratatui::layout::Size;

use super::{Answer, tree_list};
use crate::present::explain::{Hindsight, Verdict, is_best};
use crate::present::scene::Tiles;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::search::{Chunk, Outcome, Place, Problem, Recorder, Rules, Run, route_in_pieces};
use crate::support::text::printable;

/// A maze of up to this many cells is searched between two frames.
const INSTANT_CELLS: usize = 100_000;
/// A node or an edge is as much work as this many cells.
const CELLS_PER_EDGE: usize = 10;
/// Unless its search takes cells again and again: after this many pieces, a job does the rest.
const INSTANT_PIECES: usize = 10;

/// Whether so many searches of `problem` fit between two frames.
pub fn is_instant(problem: &Problem, searches: usize) -> bool {
    let cells = match problem {
        Problem::Maze(maze) => maze.grid().cell_count() as usize,
        Problem::Graph(graph) => (graph.node_count() + graph.edges().len()) * CELLS_PER_EDGE,
    };
    cells.saturating_mul(searches) <= INSTANT_CELLS
}

enum Report {
    Steps(Chunk),
    Over(Box<Hindsight>),
}

pub struct Lane {
    pub run: Run,
    pub tiles: Option<Tiles>,
    pub verdict: Option<Verdict>,
    /// The most entries that its frontier holds, if the run is short enough to tell at once.
    pub peak_frontier: Option<usize>,
    /// The room that its search tree will fill.
    pub tree_size: Size,
    /// The student's work that the run follows, if it does not follow the rules.
    pub answer: Option<Answer>,
    task: Option<Task<Report>>,
}

impl Lane {
    pub fn new(problem: &Problem, start: usize, rules: Rules, cx: &mut Context) -> Self {
        let mut lane = Self {
            run: Run::empty(problem, start, rules),
            tiles: tiles_of(problem),
            verdict: None,
            peak_frontier: None,
            tree_size: tree_list::PLENTY,
            answer: None,
            task: None,
        };
        let mut work = search(problem.clone(), start, rules);
        let pieces = if is_instant(problem, 1) {
            INSTANT_PIECES
        } else {
            0
        };
        let mut is_over = false;
        for report in work.by_ref().take(pieces).flatten() {
            is_over = matches!(report, Report::Over(_));
            lane.receive(report);
        }
        if is_over {
            lane.peak_frontier = Some(lane.run.peak_frontier());
            lane.tree_size = tree_list::size_of(&lane.run);
        } else {
            lane.task = Some(cx.spawn(work));
        }
        lane
    }

    pub fn following(answer: Answer, problem: &Problem, rules: Rules) -> Self {
        let run = answer.run(problem, rules);
        Self {
            answer: Some(answer),
            ..Self::finished(run)
        }
    }

    /// A run that is already whole.
    pub fn finished(run: Run) -> Self {
        let mut tiles = tiles_of(run.problem());
        tiles.iter_mut().for_each(|tiles| tiles.catch_up(&run));
        let (peak_frontier, tree_size) = (Some(run.peak_frontier()), tree_list::size_of(&run));
        Self {
            peak_frontier,
            tree_size,
            run,
            tiles,
            verdict: None,
            answer: None,
            task: None,
        }
    }

    /// Whether it shows its result at `step`, and no longer a search under way.
    pub fn is_over_at(&self, step: u32) -> bool {
        self.run.outcome_at(step).is_some() || self.answer.as_ref().is_some_and(Answer::is_path)
    }

    /// The place taken last by `step`, unless a student has listed one that is not there.
    pub fn latest_place(&self, step: u32) -> Option<Place> {
        self.run
            .taken(step.min(self.run.steps()))
            .filter(|&place| self.run.problem().contains(place))
    }

    /// Safe to print.
    pub fn title(&self) -> String {
        self.answer.as_ref().map_or_else(
            || self.rules().title(),
            |answer| printable(&answer.title).into_owned(),
        )
    }

    pub fn rules(&self) -> Rules {
        self.run.rules()
    }

    /// Whether more steps are on their way.
    pub fn is_growing(&self) -> bool {
        self.task.is_some() && !self.run.is_complete()
    }

    /// Keeps the steps so far, and computes no more.
    pub fn cancel(&mut self) {
        self.task = None;
    }

    pub fn is_cancelled(&self) -> bool {
        self.task.is_none() && !self.run.is_complete()
    }

    pub fn poll(&mut self) {
        if let Some(report) = self.task.as_ref().and_then(|task| task.reports().next()) {
            self.receive(report);
        }
    }

    fn receive(&mut self, report: Report) {
        match report {
            Report::Steps(chunk) => {
                self.run.append(chunk);
                self.tiles
                    .iter_mut()
                    .for_each(|tiles| tiles.catch_up(&self.run));
            }
            Report::Over(hindsight) => {
                (self.verdict, self.task) = (Verdict::new(&self.run, &hindsight), None)
            }
        }
    }
}

fn tiles_of(problem: &Problem) -> Option<Tiles> {
    Tiles::new(problem.maze()?.grid())
}

/// Reports every step, and then what the verdict needs.
fn search(
    problem: Problem,
    start: usize,
    rules: Rules,
) -> impl Iterator<Item = Option<Report>> + Send {
    let mut recorder = None;
    let mut best: Option<Box<dyn Iterator<Item = Option<Outcome>> + Send>> = None;
    std::iter::from_fn(move || {
        if let Some(best) = &mut best {
            return Some(
                best.next()?.map(|best| {
                    Report::Over(Box::new(Hindsight::new(&problem, start, rules, best)))
                }),
            );
        }
        let chunk = recorder
            .get_or_insert_with(|| Recorder::new(&problem, start, rules))
            .next()?;
        if let Some(found) = chunk.outcome() {
            // Its memory is free before the second search needs as much.
            recorder = None;
            best = Some(match is_best(&problem, rules, found) {
                true => Box::new(std::iter::once(Some(found.clone()))),
                false => Box::new(route_in_pieces(
                    problem.clone(),
                    problem.start(start).place(),
                    rules.optimal(),
                )),
            });
        }
        Some(Some(Report::Steps(chunk)))
    })
}
