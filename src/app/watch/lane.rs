//! One search from one start, computed here or, for a large maze, on another thread.

use crate::app::context::Context;
use crate::app::task::Task;
use crate::explain::{Verdict, best_outcome};
use crate::maze::Maze;
use crate::scene::Tiles;
use crate::search::{Chunk, Outcome, Recorder, Recording, Rules};

/// A maze of up to this many cells is searched between two frames.
pub const INSTANT_CELLS: u32 = 100_000;

enum Report {
    Steps(Chunk),
    Best(Outcome),
}

pub struct Lane {
    pub recording: Recording,
    pub tiles: Option<Tiles>,
    pub verdict: Option<Verdict>,
    task: Option<Task<Report>>,
}

impl Lane {
    pub fn new(maze: &Maze, start: usize, rules: Rules, cx: &mut Context) -> Self {
        let mut lane = Self {
            recording: Recording::empty(maze, start, rules),
            tiles: Tiles::new(maze.grid()),
            verdict: None,
            task: None,
        };
        if maze.grid().cell_count() <= INSTANT_CELLS {
            search(maze, start, rules, |report| {
                lane.receive(report);
                true
            });
        } else {
            let maze = maze.clone();
            lane.task = Some(cx.spawn(move |reporter| search(&maze, start, rules, |report| reporter.report(report))));
        }
        lane
    }

    pub fn rules(&self) -> Rules {
        self.recording.rules()
    }

    /// Whether more steps are on their way.
    pub fn is_growing(&self) -> bool {
        self.task.is_some() && self.recording.outcome().is_none()
    }

    /// Keeps the steps so far, and computes no more.
    pub fn cancel(&mut self) {
        self.task = None;
    }

    pub fn is_cancelled(&self) -> bool {
        self.task.is_none() && self.recording.outcome().is_none()
    }

    pub fn poll(&mut self) {
        if let Some(report) = self.task.as_ref().and_then(|task| task.reports().next()) {
            self.receive(report);
        }
    }

    fn receive(&mut self, report: Report) {
        match report {
            Report::Steps(chunk) => {
                self.recording.append(chunk);
                self.tiles.iter_mut().for_each(|tiles| tiles.catch_up(&self.recording));
            }
            Report::Best(best) => (self.verdict, self.task) = (Verdict::new(&self.recording, &best), None),
        }
    }
}

/// Reports every step and then a cheapest outcome, for as long as `report` says that it is heard.
fn search(maze: &Maze, start: usize, rules: Rules, mut report: impl FnMut(Report) -> bool) {
    let mut recorder = Recorder::new(maze, start, rules);
    let mut found = Outcome::NoWayOut;
    while let Some(chunk) = recorder.record(Recorder::CHUNK) {
        if let Some(outcome) = chunk.outcome() {
            found = outcome.clone();
        }
        if !report(Report::Steps(chunk)) {
            return;
        }
    }
    drop(recorder);
    report(Report::Best(best_outcome(maze, maze.starts()[start].at, rules, &found)));
}
