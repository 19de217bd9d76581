//! A search at one step, or in the middle of one, and the questions that every view asks of it.
//!
//! A run knows only whole steps. To show part of a step, a scene takes the state after the step and
//! leaves out what is still to come.

use super::look::StepMark;
use super::tiles::Tiles;
use crate::model::maze::Path;
use crate::search::{Entry, Fate, Measure, Outcome, Place, Repeat, Run, Step, Way};

/// What the colours of the searched places show.
#[derive(Clone, Copy, Debug)]
pub enum Shading<'a> {
    /// When each place was taken.
    Recency,
    /// How often each place was taken, over all rounds.
    Times,
    /// The place's g, h or f.
    By(Measure),
    /// How near h comes to the true cost left.
    Accuracy,
    /// Whether any of the `others` has taken the place too by `step`, which may be past this run's last.
    Against { others: &'a [&'a Run], step: u32 },
}

/// What to show of a search. Start from [`Scene::at`] and change what differs.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub run: &'a Run,
    pub step: u32,
    pub tiles: Option<&'a Tiles>,
    pub shading: Shading<'a>,
    /// The paths of other starts, each with its start's index. They are drawn under this run's path.
    pub other_paths: &'a [(usize, &'a Path)],
    /// A cheaper path to show beside the one found.
    pub best: Option<&'a Way>,
    /// How much of the finished path has been traced back from the end, from 0 to 1.
    pub traced: f32,
    /// While a puzzle's finished path is played through, how many of its moves have been made.
    pub played_moves: Option<usize>,
    /// In the middle of a step, the places that the step has yet to add or give a new parent.
    pub pending: &'a [Place],
    /// In the middle of a step, the neighbour that is being looked at.
    pub looked_at: Option<Place>,
    /// In the middle of a step, how many neighbours have been dealt with.
    pub neighbours_done: Option<usize>,
    /// In the middle of a step, whether what the step cuts off from the beam is still there.
    pub is_before_pruning: bool,
    /// Whether to point out the place that will be taken next.
    pub shows_next: bool,
    /// Whether the cells are large enough for marks.
    pub has_marks: bool,
    /// Whether playback is too fast to follow, so that what changes with every step would only flicker.
    pub is_too_fast: bool,
}

impl<'a> Scene<'a> {
    /// The most steps a second that the eye can follow one by one.
    pub const MAX_FOLLOWABLE_SPEED: u32 = 10;

    /// The default scene after `step`. A step past the last one means the last.
    pub fn at(run: &'a Run, step: u32) -> Self {
        Self {
            run,
            step: step.min(run.steps()),
            tiles: None,
            shading: Shading::Recency,
            other_paths: &[],
            best: None,
            traced: 1.0,
            played_moves: None,
            pending: &[],
            looked_at: None,
            neighbours_done: None,
            is_before_pruning: false,
            shows_next: true,
            has_marks: true,
            is_too_fast: false,
        }
    }

    /// Whether `place` has an entry that can be taken, leaving out what this step has yet to add.
    pub fn is_waiting(&self, place: Place) -> bool {
        if self.pending.contains(&place) {
            self.run.is_waiting(place, self.step - 1)
        } else {
            self.run.is_waiting(place, self.step)
                || self.not_yet_pruned().iter().any(|entry| entry.at == place)
        }
    }

    /// The first `limit` entries of the frontier, as far as this step has got.
    pub fn frontier(&self, limit: usize) -> Vec<Entry<Place>> {
        let mut entries = self.run.frontier_during(self.step, self.pending, limit);
        let not_yet_pruned = self.not_yet_pruned();
        if !not_yet_pruned.is_empty() {
            entries.extend(not_yet_pruned);
            entries.sort_by(|a, b| self.run.compare_entries(a, b));
            entries.truncate(limit);
        }
        entries
    }

    /// How many entries the frontier holds, as far as this step has got.
    pub fn frontier_len(&self) -> usize {
        let Self { run, step, .. } = *self;
        let is_new = |place: &&Place| run.replaced(**place, step).is_none();
        let yet_to_add = self.pending.iter().filter(is_new).count();
        (run.frontier_len(step) + self.prunings_to_come().len()).saturating_sub(yet_to_add)
    }

    /// The entries that this step has cut off from the beam so far.
    pub fn pruned(&self) -> Vec<Entry<Place>> {
        if self.is_before_pruning {
            Vec::new()
        } else {
            self.run.pruned(self.step)
        }
    }

    /// The entries that the rest of this step will cut off from the beam.
    fn prunings_to_come(&self) -> Vec<Entry<Place>> {
        if self.is_before_pruning {
            self.run.pruned(self.step)
        } else {
            Vec::new()
        }
    }

    /// The entries that are in the frontier by now, and that the rest of this step will cut off.
    pub(super) fn not_yet_pruned(&self) -> Vec<Entry<Place>> {
        let mut entries = self.prunings_to_come();
        entries.retain(|entry| entry.since < self.step || !self.pending.contains(&entry.at));
        entries
    }

    /// The places that the beam, or this round, has cut off so far.
    pub fn cut_places(&self) -> impl Iterator<Item = Place> {
        let Self { run, step, .. } = *self;
        let mut not_cut_yet = self.cuts_to_come();
        if !not_cut_yet.is_empty() && run.round(step - 1) == run.round(step) {
            // An earlier step of the round may have cut the same place off already.
            not_cut_yet.retain(|&place| run.cut_off(step - 1).all(|earlier| earlier != place));
        }
        run.cut_off(step)
            .filter(move |place| !not_cut_yet.contains(place))
    }

    /// How many paths this round has cut off so far. Several may lead to one place.
    pub fn cut_count(&self) -> usize {
        self.run
            .cut_count(self.step)
            .saturating_sub(self.cuts_to_come().len())
    }

    /// In the middle of a step, the places that the rest of the step will cut off.
    fn cuts_to_come(&self) -> Vec<Place> {
        let mut places = Vec::new();
        if let Some(done) = self.neighbours_done
            && let Some(step) = self.run.step(self.step)
        {
            for fate in step.fates().skip(done) {
                if let Fate::CutOff(entry) = fate {
                    places.push(entry.at);
                }
            }
        }
        places.extend(self.prunings_to_come().iter().map(|entry| entry.at));
        places
    }

    /// The first entry of the frontier that will not be thrown away.
    pub fn next_entry(&self) -> Option<Entry<Place>> {
        if self.pending.is_empty() {
            return self.run.next_entry(self.step);
        }
        // Any number of spent copies may come before the answer.
        let limit = if self.run.rules().repeat() == Repeat::Copy {
            usize::MAX
        } else {
            1
        };
        self.frontier(limit)
            .into_iter()
            .find(|entry| !self.run.is_stale(entry.at, self.step))
    }

    /// How the search ended, once the step that ended it is over.
    pub(super) fn outcome(&self) -> Option<&'a Outcome> {
        let is_mid_step = !self.pending.is_empty() || self.looked_at.is_some();
        if is_mid_step {
            return None;
        }
        self.run.outcome_at(self.step)
    }

    /// The marks for what this step has done to the frontier so far, and for what comes next.
    pub(super) fn frontier_marks(&self) -> Vec<(Place, StepMark)> {
        let mut marks = Vec::new();
        let step = self.run.step(self.step);
        for fate in step.iter().flat_map(Step::fates) {
            if let Some(entry) = fate.pushed()
                && !self.pending.contains(&entry.at)
                && (self.is_before_pruning || self.run.pruning_step(entry) != Some(self.step))
            {
                let mark = match fate {
                    Fate::Added(_) => StepMark::Added,
                    _ => StepMark::Improved,
                };
                marks.push((entry.at, mark));
            }
        }
        if self.shows_next
            && let Some(next) = self.next_entry()
        {
            marks.push((next.at, StepMark::Next));
        }
        marks
    }

    /// How many places at the start of a path with so many `moves` have yet to be traced.
    pub(super) fn untraced_places(&self, moves: usize) -> usize {
        (moves as f32 * (1.0 - self.traced)) as usize
    }
}
