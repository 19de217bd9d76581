//! Into the screen that shows how a file is read, and out of it.

use super::Import;
use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::screen::app::context::Effect;
use crate::screen::app::keys::Action;
use crate::screen::app::opened::Origin;
use crate::screen::app::workspace::Next;
use crate::screen::app::{App, Event, Screen};

impl App {
    /// Shows how `source` is read with `options`, over the screen that is in use.
    pub fn import(&mut self, source: Source, options: ReadOptions) {
        self.edit.end_stroke(&mut self.workspace.editor);
        let back = match std::mem::replace(&mut self.screen, Screen::Watch) {
            Screen::Import(other) => other.back,
            screen => screen,
        };
        let mut import = Import::new(source, options, back);
        import.settle(&mut self.cx);
        (self.screen, self.popup) = (Screen::Import(Box::new(import)), None);
    }

    pub(in crate::screen::app) fn show_reading(&mut self) {
        if !self.watch.shown.has_maze {
            return self
                .cx
                .say("That screen is for a maze's symbols. --format says how a graph is read.");
        }
        match self.workspace.origin().cloned() {
            None
            | Some(Origin {
                source: Source::File(_),
                stamp: None,
                ..
            }) => {
                self.cx.say("This maze was not read from a file.");
            }
            Some(Origin {
                source, options, ..
            }) => self.import(source, options),
        }
    }

    pub(in crate::screen::app) fn act_in_import(&mut self, action: Action) {
        let Screen::Import(import) = &mut self.screen else {
            return;
        };
        let origin = self
            .workspace
            .origin()
            .filter(|origin| origin.source == import.source);
        import.said = None;
        match action {
            Action::Back => self.leave_import(),
            Action::CopyFlags => {
                self.cx.effects.push(Effect::Copy(import.flags().join(" ")));
                import.said = Some("Copied the flags.".into());
            }
            Action::Confirm if import.error().is_some() && !import.is_reading() => {
                import.said = Some("It cannot open yet.".into());
            }
            Action::Confirm if origin.is_some_and(|origin| origin.options == import.options) => {
                self.finish_import()
            }
            Action::Confirm if origin.is_some() => self.guard(Next::Reread),
            Action::Confirm => {
                let (source, options) = (import.source.clone(), import.options.clone());
                self.open_with(source, options);
            }
            _ => import.act(action, &self.cx),
        }
    }

    /// The file and the options that are being tried.
    pub(in crate::screen::app) fn imported(&self) -> Option<(Source, ReadOptions)> {
        let Screen::Import(import) = &self.screen else {
            return None;
        };
        Some((import.source.clone(), import.options.clone()))
    }

    pub(in crate::screen::app) fn imports_for_editor(&self) -> bool {
        matches!(&self.screen, Screen::Import(import) if matches!(import.back, Screen::Edit))
    }

    /// Goes on to the open maze.
    pub(in crate::screen::app) fn finish_import(&mut self) {
        if matches!(self.screen, Screen::Import(_)) {
            self.screen = if self.imports_for_editor() {
                Screen::Edit
            } else {
                Screen::Watch
            };
        }
    }

    /// The screen behind has missed any resize and any report.
    fn leave_import(&mut self) {
        if let Screen::Import(import) = std::mem::replace(&mut self.screen, Screen::Watch) {
            self.screen = import.back;
        }
        self.follow_workspace();
        self.update(Event::Resize {
            columns: self.cx.screen.width,
            rows: self.cx.screen.height,
        });
        self.poll();
    }
}
