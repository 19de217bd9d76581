//! Enters and leaves the import screen, which shows how a file is read, and opens the reading that
//! the user settles on there or in a question.

use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::screen::app::import::Import;
use crate::screen::app::keys::Action;
use crate::screen::app::known_readings::canonical;
use crate::screen::app::loading::LoadPurpose;
use crate::screen::app::unopened::UnopenedFile;
use crate::screen::app::workspace::{DocumentKind, PendingAction};
use crate::screen::app::{App, Effect, Event, Screen};

impl App {
    /// Shows how `source` is read with `options`, over the screen that is in use.
    pub(super) fn import(&mut self, source: Source, options: ReadOptions) {
        let kind = if self.is_open_source(&source) {
            self.workspace.kind()
        } else {
            DocumentKind::Maze
        };
        let mut import = Import::new(source, options, kind);
        import.refresh(&mut self.cx);
        self.cover_screen(Screen::Import(Box::new(import)));
    }

    /// Opens the import screen on the file that is being asked about, or else on the open file.
    pub(super) fn show_import(&mut self) {
        if let Some(file) = self.screen.reading() {
            self.import(file.source, file.options);
            return;
        }
        match self.workspace.origin() {
            Some(origin) if !origin.is_new_file() => {
                self.import(origin.source.clone(), origin.options.clone());
            }
            _ => {
                let noun = self.workspace.kind().noun();
                self.cx
                    .show_status(format!("This {noun} was not read from a file."));
            }
        }
    }

    pub(super) fn act_in_import(&mut self, action: Action) {
        let Screen::Import(import) = &mut self.screen else {
            return;
        };
        import.message = None;
        match action {
            Action::Back => self.uncover_screen(),
            Action::CopyFlags => {
                self.cx.effects.push(Effect::Copy(import.flags().join(" ")));
                import.message = Some("Copied the flags.".into());
            }
            Action::Confirm => match import.error() {
                Some(error) if !import.is_reading() && error.choices().is_empty() => {
                    import.message = Some("It cannot open yet.".into());
                }
                Some(question) if !import.is_reading() => {
                    let choices = question.choices().to_vec();
                    let file = UnopenedFile {
                        source: import.source.clone(),
                        options: import.options.clone(),
                    };
                    self.ask_for_reading(file, &choices);
                }
                _ => self.open_reading_on_screen(),
            },
            _ => import.act(action, &self.cx),
        }
    }

    /// Whether `source` is where the open document came from.
    pub(super) fn is_open_source(&self, source: &Source) -> bool {
        let host = &*self.cx.host;
        self.workspace
            .origin()
            .is_some_and(|origin| canonical(&origin.source, host) == canonical(source, host))
    }

    /// Opens the file as the import screen or the selected card reads it. The open file is read
    /// again only if that could change something.
    pub(super) fn open_reading_on_screen(&mut self) {
        let Some(file) = self.screen.reading() else {
            return;
        };
        match self.workspace.origin() {
            Some(origin) if origin.source == file.source => {
                let is_current =
                    origin.options == file.options && !origin.has_changed_on_disk(&*self.cx.host);
                if is_current {
                    self.close_reading_screens();
                } else {
                    self.confirm_unsaved(PendingAction::Reimport);
                }
            }
            _ => self.start_loading(LoadPurpose::Open, file.source, file.options),
        }
    }

    /// Begins to read the open file again, as the import screen or the selected card reads it.
    pub(super) fn reimport(&mut self) {
        if let Some(file) = self.screen.reading() {
            let revision = self.workspace.revision();
            let purpose = LoadPurpose::Reimport { revision };
            self.start_loading(purpose, file.source, file.options);
        }
    }

    pub(super) fn is_editor_covered(&self) -> bool {
        self.covered_screens.first().is_some_and(Screen::is_editor)
    }

    /// Goes from the import screen or a question to the open document: in the editor if the user
    /// came from there.
    pub(super) fn close_reading_screens(&mut self) {
        if self.is_editor_covered() {
            self.covered_screens.truncate(1);
            self.uncover_screen();
        } else if self.screen.source_being_read().is_some() {
            self.replace_screen(Screen::Watch);
        }
    }

    /// Shows the import screen or a question over the screen in use. Esc does not lead back
    /// through those about another file, nor through an earlier visit to the same one.
    pub(super) fn cover_screen(&mut self, screen: Screen) {
        self.end_stroke();
        let previous = std::mem::replace(&mut self.screen, screen);
        self.covered_screens.push(previous);
        let source = self.screen.source_being_read();
        self.covered_screens.retain(|covered| {
            covered.source_being_read().is_none() || covered.source_being_read() == source
        });
        let mut covered = self.covered_screens.iter();
        if let Some(index) = covered.position(|covered| self.screen.repeats(covered)) {
            self.covered_screens.truncate(index);
        }
        self.popup = None;
    }

    /// Goes back to the screen that the one in use covers.
    pub(super) fn uncover_screen(&mut self) {
        self.screen = self.covered_screens.pop().unwrap_or(Screen::Watch);
        // While it was covered, that screen missed any reload, resize and report.
        self.sync_with_workspace();
        self.update(Event::Resize {
            columns: self.cx.screen.width,
            rows: self.cx.screen.height,
        });
        self.poll_jobs();
    }
}
