//! Keeps the import screen up to date after each event, reading the file again when it must.

use std::sync::Arc;

use super::attempt::{ReadAttempt, ReadRequest};
use super::controls::Control;
use super::layout::ImportLayout;
use super::state::Import;
use crate::files::format::ReadError;
use crate::screen::app::chrome::inside;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;

impl Import {
    /// Takes a finished attempt, starts another if the options or the screen have changed, and
    /// keeps the selection in view.
    pub fn refresh(&mut self, cx: &mut Context) {
        let is_current = self
            .request
            .as_ref()
            .is_some_and(|request| request.options == self.options);
        if is_current && let Some(attempt) = Task::take_result(&mut self.task) {
            self.accept(attempt, cx);
        }

        let layout = self.layout(cx);
        let request = ReadRequest {
            options: self.options.clone(),
            sought_kind: self.is_seeking_format.then_some(self.kind),
            room: inside(layout.maze),
            appearance: cx.appearance,
        };
        if self.request.as_ref() != Some(&request) {
            self.start_attempt(request, cx);
        }
        self.limit_scrolling(&layout);
    }

    fn start_attempt(&mut self, request: ReadRequest, cx: &mut Context) {
        self.request = Some(request.clone());
        let source = self.source.clone();
        let host = Arc::clone(&cx.host);
        let cached_text = self.attempt.as_ref().map(|last| Arc::clone(&last.text));
        let read = move || Some(ReadAttempt::new(&source, request, cached_text, &*host));
        self.task = Some(cx.spawn_serial(std::iter::once_with(read)));
    }

    fn accept(&mut self, mut attempt: ReadAttempt, cx: &Context) {
        if std::mem::take(&mut self.is_seeking_format) {
            self.options.format = attempt.explicit_options.format;
        }
        if let Some(found) = attempt.found.take() {
            self.kind = found.kind;
            self.format = Some(found.format);
            self.reading = found.reading;
        }
        let is_first = self.attempt.is_none();
        self.attempt = Some(attempt);
        if is_first {
            self.select_first_control();
            // Two lines show above the first that is used.
            self.top_line = self.lines_in_use().first.saturating_sub(3);
        }
        if self.drag_anchor.is_none()
            && let Some((line, _)) = self.error().and_then(ReadError::place)
        {
            self.reveal_line(line, cx);
        }
    }

    /// Selects the control that is likeliest to need a change: a symbol with no role if there is one.
    fn select_first_control(&mut self) {
        let symbols = &self.reading.symbols;
        let unknown = symbols.iter().position(|symbol| symbol.meaning.is_none());
        let wanted = [
            Control::Symbol(unknown.unwrap_or(0)),
            Control::Direction,
            Control::FirstLine,
        ];
        let controls = self.controls();
        self.selected = wanted
            .iter()
            .find_map(|wanted| controls.iter().position(|control| control == wanted))
            .unwrap_or(0);
    }

    /// Keeps the selected control in view, and stops either pane from scrolling past its end.
    fn limit_scrolling(&mut self, layout: &ImportLayout) {
        let control_count = self.controls().len();
        let control_rows = usize::from(inside(layout.controls).height);
        self.selected = self.selected.min(control_count - 1);
        let min_top = (self.selected + 1).saturating_sub(control_rows);
        let max_top = self
            .selected
            .min(control_count.saturating_sub(control_rows));
        self.top_control = self.top_control.max(min_top).min(max_top);

        let text_rows = usize::from(inside(layout.text).height);
        let max_top_line = self.lines().len().saturating_sub(text_rows);
        self.top_line = self.top_line.min(max_top_line);
    }
}
