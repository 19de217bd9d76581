//! Enters and leaves the import screen, which shows how a file is read.

use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::screen::app::import::Import;
use crate::screen::app::keys::Action;
use crate::screen::app::loading::LoadPurpose;
use crate::screen::app::workspace::{DocumentKind, PendingAction};
use crate::screen::app::{App, Effect, Event, Screen};

impl App {
    /// Shows how `source` is read with `options`, over the screen that is in use.
    pub fn import(&mut self, source: Source, options: ReadOptions) {
        self.edit.end_stroke(&mut self.workspace.editor);
        let mut import = Import::new(source, options);
        import.refresh(&mut self.cx);
        let previous = std::mem::replace(&mut self.screen, Screen::Import(Box::new(import)));
        // If one import screen replaces another, Esc still leads to the screen behind the first.
        if !matches!(previous, Screen::Import(_)) {
            self.behind_import = Some(previous);
        }
        self.popup = None;
    }

    /// Opens the import screen on the open file, or says why that cannot be done.
    pub(super) fn import_open_file(&mut self) {
        match self.workspace.kind() {
            DocumentKind::Maze => {}
            DocumentKind::Graph => {
                self.cx.show_status(
                    "That screen is for a maze's symbols. --format says how a graph is read.",
                );
                return;
            }
        }
        match self.workspace.origin() {
            Some(origin) if !origin.is_new_file() => {
                self.import(origin.source.clone(), origin.options.clone());
            }
            _ => self.cx.show_status("This maze was not read from a file."),
        }
    }

    pub(super) fn act_in_import(&mut self, action: Action) {
        let Screen::Import(import) = &mut self.screen else {
            return;
        };
        import.message = None;
        match action {
            Action::Back => self.cancel_import(),
            Action::CopyFlags => {
                self.cx.effects.push(Effect::Copy(import.flags().join(" ")));
                import.message = Some("Copied the flags.".into());
            }
            Action::Confirm if import.error().is_some() && !import.is_reading() => {
                import.message = Some("It cannot open yet.".into());
            }
            Action::Confirm => {
                let source = import.source.clone();
                let options = import.options.clone();
                self.accept_import(source, options);
            }
            _ => import.act(action, &self.cx),
        }
    }

    /// Opens `source` with `options`. The open file is read again only if its options have changed.
    fn accept_import(&mut self, source: Source, options: ReadOptions) {
        match self.workspace.origin() {
            Some(origin) if origin.source == source => {
                if origin.options == options {
                    self.close_import();
                } else {
                    self.confirm_unsaved(PendingAction::Reimport);
                }
            }
            _ => self.start_loading(LoadPurpose::Open, source, options),
        }
    }

    /// Begins to read the open file again, with the options of the import screen.
    pub(super) fn reimport(&mut self) {
        if let Screen::Import(import) = &self.screen {
            let revision = self.workspace.revision();
            let purpose = LoadPurpose::Reimport { revision };
            self.start_loading(purpose, import.source.clone(), import.options.clone());
        }
    }

    pub(super) fn is_importing_over_editor(&self) -> bool {
        matches!(self.behind_import, Some(Screen::Edit))
    }

    /// Goes from the import screen to the open maze: in the editor if the user came from there.
    pub(super) fn close_import(&mut self) {
        if self.is_importing_over_editor() {
            self.replace_screen(Screen::Edit);
        } else if matches!(self.screen, Screen::Import(_)) {
            self.replace_screen(Screen::Watch);
        }
    }

    /// Goes back to the screen behind the import screen.
    fn cancel_import(&mut self) {
        self.screen = self.behind_import.take().unwrap_or(Screen::Watch);
        // While it was covered, that screen missed any reload, resize and report.
        self.sync_with_workspace();
        self.update(Event::Resize {
            columns: self.cx.screen.width,
            rows: self.cx.screen.height,
        });
        self.poll_jobs();
    }
}
