//! The entry point for every event, and the events that are not input: time, resizes and reports.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::screen::app::popup::Popup;
use crate::screen::app::{App, Event, Screen};

impl App {
    /// Changes the state as `event` requires. The caller should then take the effects and draw.
    pub fn update(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Resize { columns, rows } => self.resize(Rect::new(0, 0, columns, rows)),
            Event::Tick(elapsed) => self.tick(elapsed),
            Event::Progress => self.poll_jobs(),
            Event::FileChanged => self.reload_if_changed(),
        }
        // Whatever the event changed, the views start the jobs that bring them up to date.
        match &mut self.screen {
            Screen::Chooser(chooser) => chooser.refresh(&mut self.cx),
            Screen::Import(import) => import.refresh(&mut self.cx),
            _ => {}
        }
        self.sync_with_workspace();
        self.watch.update_drawing(&mut self.cx);
        self.record_finished_lesson();
    }

    /// Brings the editor, or else the watch screen, up to the workspace's revision.
    pub(super) fn sync_with_workspace(&mut self) {
        if matches!(self.screen, Screen::Edit) {
            self.edit.catch_up(&self.workspace.editor);
        } else if let Screen::EditGraph(edit) = &mut self.screen
            && let Some(editor) = &self.workspace.graph
        {
            edit.catch_up(editor, &mut self.cx);
        } else if self.watch.snapshot.revision != self.workspace.revision() {
            let snapshot = self.workspace.snapshot();
            self.watch.show_revision(snapshot, None, &mut self.cx);
        }
    }

    fn resize(&mut self, area: Rect) {
        self.cx.screen = area;
        self.watch.follow_point_of_interest(&self.cx);
        match &mut self.screen {
            Screen::Watch | Screen::EditGraph(_) | Screen::Chooser(_) | Screen::Import(_) => {}
            Screen::Edit => self.edit.follow(&self.workspace.editor, &self.cx),
            Screen::Picker(picker) => picker.refresh(&mut self.cx),
            Screen::Play(play) => play.follow(&self.cx),
            Screen::Carve(carve) => carve.follow(&self.cx),
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.type_ahead.tick(elapsed);
        if let Some(loading) = &mut self.loading {
            loading.waited += elapsed;
        }
        // A screen stands still under a popup.
        if self.popup.is_some() {
            return;
        }
        match &mut self.screen {
            Screen::Watch => self.watch.tick(elapsed, &mut self.cx),
            Screen::Edit => self.edit.tick(&self.workspace.editor, &mut self.cx),
            Screen::EditGraph(_) | Screen::Picker(_) | Screen::Chooser(_) | Screen::Import(_) => {}
            Screen::Play(play) => play.tick(elapsed),
            Screen::Carve(carve) => {
                carve.tick(elapsed, &self.cx);
                self.open_carved_maze_if_finished();
            }
        }
    }

    /// Takes in the reports of every task, as `Event::Progress` does not say which job reported.
    pub(super) fn poll_jobs(&mut self) {
        self.watch.poll(&mut self.cx);
        self.edit.poll();
        if let Screen::EditGraph(edit) = &mut self.screen {
            edit.poll();
        }
        self.poll_saving();
        self.poll_loading();
        self.poll_game();
        self.poll_carving();
        if let Screen::Picker(picker) = &mut self.screen {
            picker.poll(&mut self.cx);
        }
        if let Some(Popup::Export(prompt)) = &mut self.popup
            && let Some(message) = prompt.poll()
        {
            self.cx.show_status(message);
            self.popup = None;
        }
    }
}
