//! The lessons as a course: going from note to note and on to the next lesson, and remembering
//! which lessons have been finished.

use crate::files::bundled::{self, Bundled};
use crate::files::source::Source;
use crate::screen::app::{App, Screen};

impl App {
    /// After a lesson's last note comes the next lesson, and before its first note the last note of
    /// the previous one.
    pub(super) fn turn_note(&mut self, sign: i32) {
        if self.watch.go_to_next_note(sign, &mut self.cx) {
            return;
        }
        match self.watch.snapshot.lesson_number {
            Some((1, _)) if sign < 0 => {}
            Some((number, count)) if number == count && sign > 0 => {
                self.cx
                    .show_status("That was the last lesson. For the list of them, press o.");
            }
            _ => {
                self.open_sibling(sign);
                if let Some(loading) = &mut self.loading {
                    loading.opens_at_last_note = sign < 0;
                }
            }
        }
    }

    /// Tells the host that the open lesson is finished, if its last note is on screen.
    pub(super) fn record_finished_lesson(&mut self) {
        let source = self.workspace.origin().map(|origin| &origin.source);
        let Some(&Source::Bundled(lesson)) = source else {
            return;
        };
        if self.last_finished_lesson != Some(lesson.name)
            && matches!(self.screen, Screen::Watch)
            && self.watch.shows_last_note()
        {
            self.cx.host.mark_lesson_finished(lesson.name);
            self.last_finished_lesson = Some(lesson.name);
        }
    }

    /// The first lesson that has not been finished.
    pub(super) fn next_lesson(&self) -> Option<&'static Bundled> {
        let finished = self.cx.host.finished_lessons();
        bundled::lessons().find(|lesson| !finished.iter().any(|name| name == lesson.name))
    }

    /// Opens the first lesson that has not been finished or, once all have been, the very first.
    pub(super) fn open_next_lesson(&mut self) {
        if let Some(lesson) = self.next_lesson().or(bundled::lessons().next()) {
            self.open(Source::Bundled(lesson));
        }
    }

    /// Shows a message that opens the first unfinished lesson when it is clicked.
    #[cfg(any(test, feature = "browser"))]
    pub fn offer_next_lesson(&mut self) {
        let Some(lesson) = self.next_lesson() else {
            return;
        };
        let Some(summary) = crate::screen::app::picker::BundledSummary::of(lesson) else {
            return;
        };
        let number = lesson.lesson_number().unwrap_or(1);
        let verb = if number == 1 { "Start" } else { "Go on" };
        let title = &summary.title;
        self.cx.show_status(format!(
            "{verb} with lesson {number}, {title}: tap here, or press L."
        ));
    }
}
