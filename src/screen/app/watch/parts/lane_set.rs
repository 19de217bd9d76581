//! The lanes on the screen, and which of them has the focus.

use std::ops::Index;

use super::answer::MarkedAnswer;
use super::lane::Lane;
use crate::present::scene::Overlay;
use crate::screen::app::context::Context;
use crate::screen::app::transport::TimelineLength;
use crate::search::{Problem, Rules, Run};

/// Shading by the accuracy of h finds every true cost between two frames, which would stall the
/// screen in a space of more places than this.
const MAX_PLACES_FOR_ACCURACY: usize = 1100 * 1100;

/// One to four lanes, which all search from the same start. The default value has none, and is
/// only there to be filled by [`Self::restart`].
#[derive(Default)]
pub struct LaneSet {
    lanes: Vec<Lane>,
    focus: usize,
}

impl Index<usize> for LaneSet {
    type Output = Lane;

    fn index(&self, index: usize) -> &Lane {
        &self.lanes[index]
    }
}

impl LaneSet {
    pub fn iter(&self) -> impl Iterator<Item = &Lane> {
        self.lanes.iter()
    }

    pub fn count(&self) -> usize {
        self.lanes.len()
    }

    /// The index of the lane that the menu, the inspector and the panels belong to.
    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn focused(&self) -> &Lane {
        &self.lanes[self.focus]
    }

    /// The lane, if there is exactly one.
    pub fn single(&self) -> Option<&Lane> {
        match &self.lanes[..] {
            [lane] => Some(lane),
            _ => None,
        }
    }

    /// The student's work that one of the lanes follows.
    pub fn answer(&self) -> Option<&MarkedAnswer> {
        self.iter().find_map(|lane| lane.answer.as_ref())
    }

    /// The lanes that follow the rules, and not a student's answer or the graph before a what-if.
    pub fn searches(&self) -> impl Iterator<Item = &Lane> {
        self.iter().filter(|lane| lane.is_search())
    }

    /// The rules of each search. If only a student's lane is left, the rules that it was marked by.
    pub fn search_rules(&self) -> Vec<Rules> {
        let rules: Vec<Rules> = self.searches().map(Lane::rules).collect();
        if rules.is_empty() {
            vec![self.focused().rules()]
        } else {
            rules
        }
    }

    /// The rules of every lane, a student's included.
    pub fn all_rules(&self) -> Vec<Rules> {
        self.iter().map(Lane::rules).collect()
    }

    /// Whether any search has missed a cheaper way.
    pub fn has_better_way(&self) -> bool {
        self.iter().any(|lane| lane.better_way().is_some())
    }

    /// How far the timeline reaches. A step can be shown only once every growing lane has it.
    pub fn timeline_length(&self) -> TimelineLength {
        let growing = self.iter().filter(|lane| lane.is_growing());
        if let Some(steps) = growing.map(|lane| lane.run.steps()).min() {
            return TimelineLength::Growing(steps);
        }
        let longest = self.iter().map(|lane| lane.run.steps()).max();
        TimelineLength::Complete(longest.unwrap_or(0))
    }

    /// Whether `overlay` means anything for these lanes, and is quick enough to draw.
    pub fn can_shade(&self, overlay: Overlay) -> bool {
        let focused = self.focused();
        if overlay == Overlay::Accuracy && focused.run.space().size() > MAX_PLACES_FOR_ACCURACY {
            return false;
        }
        let objection = match overlay {
            Overlay::By(_) | Overlay::Accuracy => overlay.unmet_need(&[focused.rules()]),
            Overlay::Recency | Overlay::Times | Overlay::Contrast => {
                overlay.unmet_need(&self.all_rules())
            }
        };
        objection.is_none()
    }

    /// The overlays that the shading key cycles through.
    pub fn overlay_cycle(&self) -> Vec<Overlay> {
        let measures = self.focused().rules().method().measures();
        let mut overlays = vec![Overlay::Recency, Overlay::Times];
        overlays.extend(measures.iter().copied().map(Overlay::By));
        overlays.push(Overlay::Accuracy);
        overlays.retain(|&overlay| self.can_shade(overlay));
        overlays
    }

    /// Replaces all the lanes with a search by each of `rules`.
    pub fn restart(
        &mut self,
        problem: &Problem,
        start: usize,
        rules: &[Rules],
        focus: usize,
        cx: &mut Context,
    ) {
        // The old runs are dropped first, so that old and new are never in memory together.
        self.lanes.clear();
        for &rules in rules {
            self.lanes.push(Lane::new(problem, start, rules, cx));
        }
        self.focus = focus.min(rules.len() - 1);
    }

    /// Adds a lane, and gives it the focus.
    pub fn push(&mut self, lane: Lane) {
        self.focus = self.lanes.len();
        self.lanes.push(lane);
    }

    /// Adds a student's answer. The first lane becomes the run that the answer was marked against.
    pub fn push_answer(&mut self, answer: MarkedAnswer, problem: &Problem, rules: Rules) {
        if let Some(key) = &answer.mark.key {
            let run = Run::guided_by(problem, answer.mark.start, rules, key);
            self.lanes[0] = Lane::of_complete_run(run);
        }
        self.push(Lane::of_answer(answer, problem, rules));
    }

    /// Searches by `rules` in the focused lane. A student's lane is never replaced: the focus moves
    /// to the first search, or to a new lane if there is no search.
    pub fn replace_focused(
        &mut self,
        problem: &Problem,
        start: usize,
        rules: Rules,
        cx: &mut Context,
    ) {
        if !self.focused().is_search() {
            let first_search = self.iter().position(Lane::is_search);
            self.focus = first_search.unwrap_or(self.count());
        }
        // The old run is dropped first, so that old and new are never in memory together.
        if self.focus < self.count() {
            self.lanes.remove(self.focus);
        }
        let lane = Lane::new(problem, start, rules, cx);
        self.lanes.insert(self.focus, lane);
    }

    /// The lane that searches the graph as it was before a what-if, if that is on screen.
    pub fn original(&self) -> Option<&Lane> {
        self.lanes.first().filter(|lane| lane.is_original)
    }

    /// Puts the search of the graph as it was before a what-if in front of the others.
    pub fn insert_original(&mut self, mut lane: Lane) {
        lane.is_original = true;
        self.lanes.insert(0, lane);
        self.focus += 1;
    }

    pub fn remove_original(&mut self) {
        if self.original().is_some() {
            self.lanes.remove(0);
            self.focus = self.focus.saturating_sub(1);
        }
    }

    /// Removes the focused lane, unless no other would be left.
    pub fn remove_focused(&mut self) {
        if self.count() > 1 {
            self.lanes.remove(self.focus);
            self.focus = self.focus.min(self.count() - 1);
        }
    }

    pub fn keep_only_focused(&mut self) {
        self.lanes = vec![self.lanes.swap_remove(self.focus)];
        self.focus = 0;
    }

    /// Gives the focus to the lane with this index, if there is one. Returns whether the focus moved.
    pub fn move_focus(&mut self, index: usize) -> bool {
        if index >= self.count() || index == self.focus {
            return false;
        }
        self.focus = index;
        true
    }

    /// Takes in the steps that the lanes' jobs have computed.
    pub fn poll(&mut self) {
        for lane in &mut self.lanes {
            lane.poll();
        }
    }

    /// Keeps the steps so far, and computes no more.
    pub fn cancel(&mut self) {
        for lane in &mut self.lanes {
            lane.cancel();
        }
    }
}
