//! A lesson's notes: whether they apply, the step at which each shows, and how each sets the view.

use super::lane_rules;
use super::lane_set::LaneSet;
use crate::files::document::{Note, NoteMoment, NotePanel, NoteShading, NoteZoom};
use crate::screen::app::workspace::Snapshot;
use crate::search::{LAST_STEP, Options, Place, Rules};

/// A document's notes, read against the searches on screen. A document that is not a lesson, or
/// whose searches the user has changed, has no notes to show.
#[derive(Clone, Copy)]
pub struct Lesson<'a> {
    pub snapshot: &'a Snapshot,
    pub lanes: &'a LaneSet,
    /// The index of the start being searched from.
    pub start: usize,
    /// The last step of the timeline so far.
    pub last_step: u32,
}

/// How the notes set the view at one step. A setting that no note mentions is `None`, and is left
/// to the user.
pub struct NoteView {
    pub zoom: Option<NoteZoom>,
    pub shading: Option<NoteShading>,
    pub panel: Option<NotePanel>,
    /// The place whose taking the note is about.
    pub place: Option<Place>,
}

/// A note with the step at which it shows.
struct TimedNote<'a> {
    step: u32,
    note: &'a Note,
}

impl<'a> Lesson<'a> {
    /// The searches that the notes describe, if the document is a lesson.
    fn rules(self) -> Option<Vec<Rules>> {
        if !self.snapshot.is_lesson {
            return None;
        }
        let mut searches =
            lane_rules::requested_by(&self.snapshot.document, Options::default()).ok()?;
        // Naming cells the other way round does not leave the lesson.
        for rules in &mut searches {
            rules.coordinates = self.lanes.focused().rules().coordinates;
        }
        Some(searches)
    }

    fn lanes_run(self, searches: &[Rules]) -> bool {
        let running = self.lanes.search_rules().into_iter().map(Rules::options);
        running.eq(searches.iter().map(|rules| rules.options()))
    }

    /// Whether the lanes run the searches that the notes describe.
    pub fn is_running(self) -> bool {
        self.rules().is_some_and(|rules| self.lanes_run(&rules))
    }

    /// The lesson's searches, if the user has left them for others.
    pub fn rules_to_return_to(self) -> Option<Vec<Rules>> {
        self.rules().filter(|rules| !self.lanes_run(rules))
    }

    /// The notes on the current start.
    pub fn notes(self) -> impl Iterator<Item = &'a Note> {
        let notes: &[Note] = if self.is_running() {
            &self.snapshot.document.notes
        } else {
            &[]
        };
        notes
            .iter()
            .filter(move |note| self.is_about(note, self.start))
    }

    /// The notes that show at `step`.
    pub fn notes_at(self, step: u32) -> impl Iterator<Item = &'a Note> {
        self.notes().filter(move |note| self.step_of(note) == step)
    }

    pub fn has_note_at(self, step: u32) -> bool {
        self.notes_at(step).next().is_some()
    }

    /// The step of each note on the current start.
    pub fn note_steps(self) -> impl Iterator<Item = u32> {
        self.notes().map(move |note| self.step_of(note))
    }

    /// A note that names no start is about the first one.
    fn is_about(self, note: &Note, start: usize) -> bool {
        match &note.label {
            Some(label) => label == self.snapshot.document.problem().start(start).label(),
            None => start == 0,
        }
    }

    /// The step at which a note shows. A note whose moment never comes shows at the last step.
    fn step_of(self, note: &Note) -> u32 {
        let step = match note.moment {
            NoteMoment::Step(step) => step,
            NoteMoment::End => LAST_STEP,
            NoteMoment::Taking(place) => {
                let rules = self.lanes.search_rules();
                let lane = lane_rules::main_lane(&self.snapshot.document, &rules);
                // A note about a place that is never taken shows at the last step.
                self.lanes[lane].run.taken_at(place).unwrap_or(LAST_STEP)
            }
        };
        if self.lanes.iter().all(|lane| lane.run.is_complete()) {
            step.min(self.last_step)
        } else {
            step
        }
    }

    /// The step of the nearest note after `from`, or before `from` if `sign` is negative.
    pub fn next_note_step(self, from: u32, sign: i32) -> Option<u32> {
        if sign > 0 {
            self.note_steps().filter(|&step| step > from).min()
        } else {
            self.note_steps().filter(|&step| step < from).max()
        }
    }

    /// Whether a note comes after `step`, on this start or a later one.
    pub fn has_note_after(self, step: u32) -> bool {
        self.next_note_step(step, 1).is_some() || self.next_start_with_notes(1).is_some()
    }

    /// The step of this start's first note, or of its last if `sign` is negative.
    pub fn first_note_step(self, sign: i32) -> Option<u32> {
        if sign > 0 {
            self.note_steps().min()
        } else {
            self.note_steps().max()
        }
    }

    /// The nearest later start that has notes, or the nearest earlier one if `sign` is negative.
    pub fn next_start_with_notes(self, sign: i32) -> Option<usize> {
        let document = &self.snapshot.document;
        let has_notes =
            |&start: &usize| document.notes.iter().any(|note| self.is_about(note, start));
        if sign > 0 {
            (self.start + 1..document.problem().start_count()).find(has_notes)
        } else {
            (0..self.start).rfind(has_notes)
        }
    }

    /// The view for the note at `step`, if there is such a note. A setting lasts until a later
    /// note changes it, so a note looks the same from whichever side it is reached.
    pub fn view_at(self, step: u32) -> Option<NoteView> {
        let timed = |note| TimedNote {
            step: self.step_of(note),
            note,
        };
        let mut notes: Vec<TimedNote<'a>> = self.notes().map(timed).collect();
        if notes.iter().all(|timed| timed.step != step) {
            return None;
        }
        notes.sort_by_key(|timed| timed.step);

        let problem = self.snapshot.document.problem();
        let place = notes.iter().find_map(|timed| match timed.note.moment {
            NoteMoment::Taking(place) if timed.step == step && problem.contains(place) => {
                Some(place)
            }
            _ => None,
        });
        Some(NoteView {
            zoom: setting_at(step, &notes, |note| note.zoom, NoteZoom::Fit),
            shading: setting_at(step, &notes, |note| note.shading, NoteShading::Taken),
            panel: setting_at(step, &notes, |note| note.panel, NotePanel::Lists),
            place,
        })
    }
}

/// The value that the latest note up to `step` gives a setting, or else `default`. The result is
/// `None` if no note at any step mentions the setting.
fn setting_at<T>(
    step: u32,
    sorted_notes: &[TimedNote<'_>],
    setting_of: impl Fn(&Note) -> Option<T>,
    default: T,
) -> Option<T> {
    if sorted_notes
        .iter()
        .all(|timed| setting_of(timed.note).is_none())
    {
        return None;
    }
    let latest = sorted_notes
        .iter()
        .rev()
        .filter(|timed| timed.step <= step)
        .find_map(|timed| setting_of(timed.note));
    Some(latest.unwrap_or(default))
}
