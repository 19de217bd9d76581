//! The home screen: one search, or several in lock-step, on a timeline.

mod actions;
mod answer;
mod comparing;
mod figure;
mod inspector;
mod lane;
mod layout;
mod lesson;
mod mouse;
mod opening;
mod path_list;
mod playback;
mod quiz;
mod sight;
mod solved;
mod tree_list;
mod words;

use std::time::Duration;

pub use answer::Answer;
pub use figure::Drawing;
pub use inspector::Inspector;
pub use lane::Lane;
pub use layout::{LanePanes, Panel, WatchLayout};
pub use mouse::list_rows;
#[cfg(any(test, feature = "browser"))]
pub use opening::MOST_LANES;
pub use opening::Setup;
pub use path_list::{PathLine, Progress, way_lines, wrapped_runs};
pub use quiz::Quiz;
pub use words::{Passage, Tone};

use super::context::Context;
use super::transport::{Extent, Transport};
use super::viewport::{Drag, Viewport};
use super::workspace::Snapshot;
use crate::present::explain::{self, Beat};
use crate::present::scene::Overlay;
use crate::search::{Place, Problem, Rules, Run};
use figure::Figure;
use solved::Solved;

/// A search of a graph that is no longer than this plays a step a second.
const READ_STEPS: u32 = 20;
/// The true costs are found between two frames, which in a larger space would stall the screen.
const MOST_FOR_ACCURACY: usize = 1100 * 1100;

/// What the arrow keys are busy with.
pub enum Activity {
    Playback,
    Inspect(Inspector),
    Quiz(Quiz),
}

/// What stands beside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The lists, and the pseudocode if there is room to spare or a step is gone through line by line.
    Usual,
    Code,
    NoCode,
    /// Nothing but the words under it.
    MazeAlone,
}

/// Who decides the speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    /// It follows the length of the run, until that is known.
    Adapting,
    Adapted,
    Chosen,
}

pub struct Watch {
    /// The revision of the workspace that the lanes search.
    pub shown: Snapshot,
    /// The index of the start being searched from.
    pub start: usize,
    /// One to four.
    pub lanes: Vec<Lane>,
    /// The lane that the menu, the inspector and the pseudocode belong to.
    pub focus: usize,
    pub transport: Transport,
    pub activity: Activity,
    pub overlay: Overlay,
    pub view: View,
    pub shows_best: bool,
    pub breakpoints: Vec<Place>,
    pub frontier_scroll: usize,
    /// Whether to show the search tree, once the user or a note has said. Until then a graph has it if there is room.
    pub shows_tree: Option<bool>,
    /// Why the file, as it is now, would not open.
    pub trouble: Option<String>,
    /// In the middle of a step, which of its beats is shown.
    beat: Option<usize>,
    /// While playing, how long ago this start's search ended.
    finale: Option<Duration>,
    pace: Pace,
    viewport: Viewport,
    /// How long since the view last followed the search.
    unfollowed_for: Duration,
    /// Set by panning, until the user next asks for a step.
    holds_view: bool,
    /// The start and the line of it at the top of the path list, once the user has scrolled.
    paths_top: Option<(usize, usize)>,
    /// The first row of the tree in view, once the user has scrolled.
    tree_top: Option<usize>,
    /// A graph has one, and a maze none.
    figure: Option<Figure>,
    drag: Option<Drag>,
    solved: Solved,
}

impl Watch {
    pub fn problem(&self) -> &Problem {
        self.shown.document.problem()
    }

    /// The lane that has the focus.
    pub fn lane(&self) -> &Lane {
        &self.lanes[self.focus]
    }

    /// What a place is called.
    pub fn noun(&self) -> &'static str {
        self.lane().rules().noun()
    }

    pub fn run(&self) -> &Run {
        &self.lane().run
    }

    pub fn step(&self) -> u32 {
        self.transport.step()
    }

    /// The step of the lane that has the focus, which may have finished before the others.
    pub fn lane_step(&self) -> u32 {
        self.step().min(self.run().steps())
    }

    pub fn is_comparing(&self) -> bool {
        self.lanes.len() > 1
    }

    /// The line of pseudocode being shown, if this is the middle of a step.
    pub fn beat(&self) -> Option<Beat> {
        self.beat.and_then(|index| {
            explain::beats(self.run(), self.step())
                .into_iter()
                .nth(index)
        })
    }

    pub fn cursor(&self) -> Option<Place> {
        match &self.activity {
            Activity::Playback => None,
            Activity::Inspect(inspector) => Some(inspector.at),
            Activity::Quiz(quiz) => Some(quiz.cursor),
        }
    }

    /// The place that matters most just now: the cursor's, or else the one just taken.
    pub fn point_of_interest(&self) -> Place {
        self.cursor()
            .or(self.lane().latest_place(self.step()))
            .unwrap_or(self.run().start().place())
    }

    /// The student's work that one of the lanes follows.
    pub fn answer(&self) -> Option<&Answer> {
        self.lanes.iter().find_map(|lane| lane.answer.as_ref())
    }

    /// The lanes that follow the rules.
    fn searches(&self) -> impl Iterator<Item = &Lane> {
        self.lanes.iter().filter(|lane| lane.answer.is_none())
    }

    /// The rules of each search or, if only a student's run is left, those that it was marked by.
    pub fn rules(&self) -> Vec<Rules> {
        let rules: Vec<Rules> = self.searches().map(Lane::rules).collect();
        if rules.is_empty() {
            vec![self.lane().rules()]
        } else {
            rules
        }
    }

    /// Takes in what its jobs have computed.
    pub fn poll(&mut self, cx: &Context) {
        let before = self.step();
        self.lanes.iter_mut().for_each(Lane::poll);
        self.solved.poll();
        if let Activity::Inspect(inspector) = &mut self.activity {
            inspector.poll();
        }
        self.measure();
        if self.step() != before {
            self.follow(cx);
        }
    }

    /// Tells the transport how far the lanes reach. All must have a step before it can be shown.
    fn measure(&mut self) {
        let steps = |lane: &Lane| lane.run.steps();
        self.transport.extent = match self
            .lanes
            .iter()
            .filter(|lane| lane.is_growing())
            .map(steps)
            .min()
        {
            Some(so_far) => Extent::Growing(so_far),
            None => Extent::Complete(self.lanes.iter().map(steps).max().unwrap_or(0)),
        };
        if self.pace == Pace::Adapting {
            // A lesson is taken more slowly.
            let slowness = if self.shown.document.notes.is_empty() {
                1
            } else {
                2
            };
            let steps = self.transport.extent.known();
            // Each step of an exam's graph is worth reading.
            let is_short = self.figure.is_some() && steps <= READ_STEPS;
            self.transport.speed = if is_short {
                1
            } else {
                Transport::speed_for(steps / slowness)
            };
            self.pace = if matches!(self.transport.extent, Extent::Growing(_)) {
                Pace::Adapting
            } else {
                Pace::Adapted
            };
        }
    }

    /// Searches afresh from `start` by each of `rules`, at step 0.
    fn restart(&mut self, start: usize, rules: &[Rules], cx: &mut Context) {
        let problem = self.problem().clone();
        if start == self.start {
            self.adapt_pace();
        }
        // The old runs go first: two of a large maze are more than need be held.
        self.lanes.clear();
        self.lanes.extend(
            rules
                .iter()
                .map(|&rules| Lane::new(&problem, start, rules, cx)),
        );
        (self.start, self.focus) = (start, self.focus.min(rules.len() - 1));
        self.rewind(cx);
    }

    /// Lets the speed follow the length of the run once more, unless the user has chosen one.
    fn adapt_pace(&mut self) {
        if self.pace == Pace::Adapted {
            self.pace = Pace::Adapting;
        }
    }

    /// Goes to step 0 of the lanes as they now are.
    fn rewind(&mut self, cx: &mut Context) {
        if let [lane] = &self.lanes[..] {
            self.solved
                .require(self.start, lane.run.problem(), lane.rules(), cx);
        }
        if !self.can_shade(self.overlay) {
            self.overlay = Overlay::Recency;
        }
        (self.beat, self.finale, self.paths_top, self.frontier_scroll) = (None, None, None, 0);
        self.tree_top = None;
        self.transport.seek(0);
        self.measure();
        if let Activity::Inspect(inspector) = &self.activity {
            self.inspect(inspector.at, cx);
        }
    }

    /// The shadings that one key goes through.
    fn overlays(&self) -> Vec<Overlay> {
        let measures = self
            .lane()
            .rules()
            .method()
            .measures()
            .iter()
            .copied()
            .map(Overlay::By);
        let all = [Overlay::Recency, Overlay::Times]
            .into_iter()
            .chain(measures)
            .chain([Overlay::Accuracy]);
        all.filter(|&overlay| self.can_shade(overlay)).collect()
    }

    fn can_shade(&self, overlay: Overlay) -> bool {
        let searches: Vec<Rules> = match overlay {
            Overlay::Accuracy if self.lane().run.space().size() > MOST_FOR_ACCURACY => {
                return false;
            }
            Overlay::By(_) | Overlay::Accuracy => vec![self.lane().rules()],
            _ => self.lanes.iter().map(Lane::rules).collect(),
        };
        overlay.objection(&searches).is_none()
    }

    /// Brings the point of interest into view, unless the user has panned away.
    pub fn follow(&mut self, cx: &Context) {
        if let Some(at) = self
            .position_of(self.point_of_interest())
            .filter(|_| !self.holds_view)
        {
            self.viewport
                .follow(self.layout(cx).lanes[self.focus].camera, at);
            self.unfollowed_for = Duration::ZERO;
        }
    }
}
