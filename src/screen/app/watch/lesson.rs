//! A lesson's notes: when each shows, how it sets the view, and going from one to the next.

use super::opening::{focus_of, rules_of};
use super::{Activity, Overlay, View, Watch};
use crate::files::document::{Moment, Note, NotePanel, NoteShading, NoteZoom};
use crate::screen::app::camera::Zoom;
use crate::screen::app::context::Context;
use crate::search::{Options, Rules};

impl Watch {
    /// The searches that the notes describe, if there are notes and the maze is still the one that they describe.
    fn lesson(&self) -> Option<Vec<Rules>> {
        let lesson = self
            .shown
            .is_lesson
            .then(|| rules_of(&self.shown.document, Options::default()).ok())??;
        let coordinates = self.lane().rules().coordinates;
        Some(
            lesson
                .into_iter()
                .map(|rules| Rules {
                    coordinates,
                    ..rules
                })
                .collect(),
        )
    }

    /// Whether these are the searches that the notes describe.
    pub fn is_in_lesson(&self) -> bool {
        self.lesson().is_some_and(|lesson| {
            lesson
                .into_iter()
                .map(Rules::options)
                .eq(self.rules().into_iter().map(Rules::options))
        })
    }

    /// The lesson's searches, if the user has gone on to others.
    pub(super) fn lesson_left(&self) -> Option<Vec<Rules>> {
        self.lesson().filter(|_| !self.is_in_lesson())
    }

    /// The notes on this start.
    pub(super) fn notes(&self) -> impl Iterator<Item = &Note> {
        let applies = self.is_in_lesson();
        self.shown
            .document
            .notes
            .iter()
            .filter(move |note| applies && self.is_about(note, self.start))
    }

    fn is_about(&self, note: &Note, start: usize) -> bool {
        note.label.as_ref().map_or(start == 0, |label| {
            label == self.problem().start(start).label()
        })
    }

    /// The step at which a note shows. One whose moment never comes shows at the last.
    pub(super) fn step_of(&self, note: &Note) -> u32 {
        let step = match note.moment {
            Moment::Step(step) => step,
            Moment::End => u32::MAX,
            Moment::Taking(cell) => self.lanes[focus_of(&self.shown.document, &self.rules())]
                .run
                .taken_at(cell)
                .unwrap_or(u32::MAX),
        };
        if self.lanes.iter().all(|lane| lane.run.is_complete()) {
            step.min(self.transport.extent.known())
        } else {
            step
        }
    }

    /// Goes to the next note or the one before, on this start or another, and says whether there is one.
    pub fn turn_note(&mut self, sign: i32, cx: &mut Context) -> bool {
        let (forward, now) = (sign > 0, self.step());
        let mut step = self.nearest_note(
            forward,
            |step| if forward { step > now } else { step < now },
        );
        if step.is_none() {
            let has_notes = |&start: &usize| {
                self.shown
                    .document
                    .notes
                    .iter()
                    .any(|note| self.is_about(note, start))
            };
            let other = match forward {
                true => (self.start + 1..self.problem().start_count()).find(has_notes),
                false => (0..self.start).rfind(has_notes),
            };
            let Some(start) = other else { return false };
            self.go_to_start(start, cx);
            step = self.nearest_note(forward, |_| true);
        }
        self.transport.pause_at(step.unwrap_or(0));
        (self.beat, self.finale, self.holds_view) = (None, None, false);
        self.set_view_by_note(cx);
        self.follow(cx);
        true
    }

    fn nearest_note(&self, forward: bool, counts: impl Fn(u32) -> bool) -> Option<u32> {
        let steps = self
            .notes()
            .map(|note| self.step_of(note))
            .filter(|&step| counts(step));
        if forward { steps.min() } else { steps.max() }
    }

    /// If a note shows at this step, sets what any of the notes sets, as the last of those so far has it.
    /// So a note looks the same whichever way it is reached.
    pub(super) fn set_view_by_note(&mut self, cx: &mut Context) {
        let mut notes: Vec<(u32, &Note)> = self
            .notes()
            .map(|note| (self.step_of(note), note))
            .collect();
        if matches!(self.activity, Activity::Quiz(_))
            || notes.iter().all(|&(step, _)| step != self.step())
        {
            return;
        }
        notes.sort_by_key(|&(step, _)| step);
        let zoom = setting(&notes, self.step(), |note| note.zoom, NoteZoom::Fit);
        let shading = setting(&notes, self.step(), |note| note.shading, NoteShading::Taken);
        let panel = setting(&notes, self.step(), |note| note.panel, NotePanel::Lists);
        let cell = notes.iter().find_map(|&(step, note)| match note.moment {
            Moment::Taking(at) if step == self.step() && self.problem().contains(at) => Some(at),
            _ => None,
        });

        if let Some(zoom) = zoom.filter(|_| self.figure.is_none()) {
            self.viewport.zoom = match zoom {
                NoteZoom::Fit => None,
                NoteZoom::Blocks => Some(Zoom::Blocks(2)),
                NoteZoom::Numbers => Some(Zoom::Numbers),
            };
        }
        if let Some(overlay) = shading.map(Overlay::from) {
            self.overlay = if self.can_shade(overlay) {
                overlay
            } else {
                Overlay::Recency
            };
        }
        if let Some(panel) = panel {
            self.activity = Activity::Playback;
            self.view = match panel {
                NotePanel::Lists | NotePanel::Inspector | NotePanel::Tree => View::Usual,
                NotePanel::Pseudocode => View::Code,
                NotePanel::None => View::MazeAlone,
            };
            self.shows_tree = (panel == NotePanel::Tree).then_some(true);
            if panel == NotePanel::Inspector {
                self.inspect(cell.unwrap_or(self.point_of_interest()), cx);
            }
        }
    }
}

/// What the last note up to `step` gives, or else `usual`. Nothing if no note gives anything.
fn setting<T>(
    notes: &[(u32, &Note)],
    step: u32,
    of: impl Fn(&Note) -> Option<T>,
    usual: T,
) -> Option<T> {
    notes.iter().find_map(|(_, note)| of(note))?;
    Some(
        notes
            .iter()
            .rev()
            .filter(|&&(at, _)| at <= step)
            .find_map(|(_, note)| of(note))
            .unwrap_or(usual),
    )
}
