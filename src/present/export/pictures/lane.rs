//! One search from one start, with all that a picture says about it.

use super::schedule::Moment;
use crate::model::maze::Path;
use crate::present::explain::{best_outcome, round_title};
use crate::present::export::trace::frontier;
use crate::present::scene::{Overlay, Scene, Tiles};
use crate::search::{self, Outcome, Problem, Rules, Run, Runner};
use crate::support::text::{counted, grouped};

/// The outcomes of the first few starts, in order.
pub type Solved = Vec<Outcome>;

pub struct Lane {
    pub run: Run,
    tiles: Option<Tiles>,
    solved: Solved,
    /// A way out that is cheaper than the one found.
    better: Option<Outcome>,
}

/// The last step of a comparison.
pub fn longest(lanes: &[Lane]) -> u32 {
    lanes.iter().map(|lane| lane.run.steps()).max().unwrap_or(0)
}

/// A lane whose search has still to end. It takes no memory until it is first advanced.
pub struct Unfinished {
    problem: Problem,
    start: usize,
    rules: Rules,
    solved: Solved,
    /// Gives the rest of `solved`.
    earlier: Option<Box<dyn Iterator<Item = Option<Outcome>> + Send>>,
    search: Option<Runner>,
}

impl Unfinished {
    /// `solved` is empty, or has every start before `start`.
    pub fn new(problem: &Problem, start: usize, rules: Rules, solved: Solved) -> Self {
        Self {
            problem: problem.clone(),
            start,
            rules,
            solved,
            earlier: None,
            search: None,
        }
    }

    /// Runs a stretch of an earlier start, or of this one. Says whether the search was still going.
    pub fn advance(&mut self) -> bool {
        if self.solved.len() < self.start {
            let routes =
                || Box::new(search::routes_in_pieces(self.problem.clone(), self.rules)) as _;
            self.solved
                .extend(self.earlier.get_or_insert_with(routes).next().flatten());
            return true;
        }
        self.earlier = None;
        self.search
            .get_or_insert_with(|| Runner::new(&self.problem, self.start, self.rules))
            .advance()
    }

    /// The part that it has made of the most steps that it could.
    pub fn progress(&self) -> f32 {
        let most = if self.rules.may_retake() {
            self.rules.max_steps.0
        } else {
            self.problem.place_count()
        };
        self.search
            .as_ref()
            .map_or(0, |search| search.run().steps()) as f32
            / most as f32
    }

    pub fn finish(self) -> Lane {
        let Self {
            problem,
            start,
            rules,
            solved,
            search,
            ..
        } = self;
        let run = search
            .unwrap_or_else(|| Runner::new(&problem, start, rules))
            .finish();
        let mut tiles = problem.maze().and_then(|maze| Tiles::new(maze.grid()));
        tiles.iter_mut().for_each(|tiles| tiles.catch_up(&run));
        let better = run.outcome().and_then(|found| {
            Some(best_outcome(&problem, run.start_index(), rules, found))
                .filter(|best| best.cost() < found.cost())
        });
        Lane {
            run,
            tiles,
            solved,
            better,
        }
    }
}

impl Lane {
    /// What the next start shows as solved.
    pub fn into_solved(mut self) -> Solved {
        self.solved.extend(self.run.outcome().cloned());
        self.solved
    }

    /// What `look` makes of its scene. It is one of `lanes`.
    pub fn view<T>(
        &self,
        lanes: &[Self],
        overlay: Overlay,
        moment: Moment,
        look: impl FnOnce(Scene<'_>) -> T,
    ) -> T {
        let others: Vec<&Run> = lanes
            .iter()
            .filter(|&lane| !std::ptr::eq(lane, self))
            .map(|lane| &lane.run)
            .collect();
        let solved: Vec<(usize, &Path)> = self
            .solved
            .iter()
            .enumerate()
            .filter_map(|(start, outcome)| Some((start, outcome.path()?)))
            .collect();
        // A search that has ended before the others keeps its whole path while theirs are traced.
        let traced = if moment.step > self.run.steps() {
            1.0
        } else {
            moment.traced
        };
        let scene = Scene {
            shading: overlay.shading(&others, moment.step),
            ..Scene::at(&self.run, moment.step)
        };
        look(Scene {
            tiles: self.tiles.as_ref(),
            solved: &solved,
            traced,
            is_brisk: moment.is_brisk,
            ..scene
        })
    }

    /// How the search stands at `step`, in phrases of which the last may be left out for room.
    pub fn standing(&self, step: u32) -> Vec<String> {
        let run = &self.run;
        let steps = counted(run.steps(), "step");
        match (run.outcome_at(step), run.round(step)) {
            (None, Some(round)) => vec![
                counted(step, "step"),
                round_title(run.rules(), round),
                format!("{} cut off", counted(run.cut_count(step), "way")),
            ],
            (None, _) if run.problem().graph().is_some() => {
                vec![
                    counted(step, "step"),
                    format!("frontier {}", frontier(run, step)),
                ]
            }
            (None, _) => {
                vec![
                    counted(step, "step"),
                    format!("frontier {}", grouped(run.frontier_len(step))),
                ]
            }
            (Some(outcome @ (Outcome::NoWayOut | Outcome::GaveUp(_))), _) => {
                vec![steps, outcome.lack().to_owned()]
            }
            (Some(Outcome::Found { way, cost, .. }), _) => {
                let verdict = match self.better.as_ref().and_then(Outcome::cost) {
                    Some(best) => format!("the best is {best}"),
                    None => "optimal".to_owned(),
                };
                let moves = counted(way.moves(), "move");
                match run.problem() {
                    Problem::Graph(_) => {
                        vec![steps, format!("cost {cost}"), verdict, way.to_string()]
                    }
                    Problem::Maze(maze)
                        if cost.to_whole() == Some(way.moves() as u64)
                            && !maze.grid().has_terrain() =>
                    {
                        vec![steps, moves, verdict]
                    }
                    Problem::Maze(_) => vec![steps, format!("cost {cost}"), verdict, moves],
                }
            }
        }
    }

    /// Whether it has ended by `step` with no path, or with one that is not the cheapest.
    pub fn has_failed(&self, step: u32) -> bool {
        self.run
            .outcome_at(step)
            .is_some_and(|outcome| outcome.way().is_none() || self.better.is_some())
    }
}
