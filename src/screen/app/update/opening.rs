//! Opens documents: the picker, starting to read a file, and what is done with the result.

use std::path::PathBuf;

use crate::files::bundled;
use crate::files::format::ReadOptions;
use crate::files::save::folder_of;
use crate::files::source::Source;
use crate::screen::app::keys::Action;
use crate::screen::app::known_readings::KnownReadings;
use crate::screen::app::loading::{LoadPurpose, Loading};
use crate::screen::app::picker::{ItemTarget, Picker, Preselection};
use crate::screen::app::popup::Popup;
use crate::screen::app::unopened::Remedy;
use crate::screen::app::workspace::PendingAction;
use crate::screen::app::{App, OpenError, Opened, Screen};

impl App {
    /// Opens the picker on the first maze of `folder`, an absolute path.
    pub fn browse(&mut self, folder: PathBuf) {
        self.show_picker(folder, Preselection::FirstInFolder);
    }

    /// Opens the picker, with the open file or lesson selected.
    pub(super) fn open_picker(&mut self) {
        let default_folder = self.defaults.folder.clone();
        match self.workspace.origin().map(|origin| &origin.source) {
            Some(Source::File(path)) => {
                let folder = match self.cx.host.resolve(folder_of(path)) {
                    Some(entry) => entry.path,
                    None => default_folder,
                };
                let file = folder.join(path.file_name().unwrap_or_default());
                self.show_picker(folder, Preselection::On(ItemTarget::File(file)));
            }
            Some(&Source::Bundled(maze)) if maze.is_lesson() => {
                self.show_picker(default_folder, Preselection::On(ItemTarget::Bundled(maze)));
            }
            _ => {
                let first_lesson = bundled::lessons().next().map(ItemTarget::Bundled);
                let selection = first_lesson.map_or(Preselection::Nothing, Preselection::On);
                self.show_picker(default_folder, selection);
            }
        }
    }

    fn show_picker(&mut self, folder: PathBuf, selection: Preselection) {
        let picker = Picker::new(folder, selection, self.readings(), &mut self.cx);
        self.go_to(Screen::Picker(Box::new(picker)));
    }

    pub(super) fn act_in_picker(&mut self, action: Action) {
        let Screen::Picker(picker) = &mut self.screen else {
            return;
        };
        // Esc first clears the filter, and then leaves.
        let chosen = match action {
            Action::Back if picker.filter.is_empty() => return self.go_to(Screen::Watch),
            Action::Back => picker.act(Action::EraseAll, &mut self.cx),
            _ => picker.act(action, &mut self.cx),
        };
        if let Some(item) = chosen {
            self.open_picked(&item);
        }
    }

    pub(super) fn open_picked(&mut self, item: &ItemTarget) {
        if let ItemTarget::Blank(kind) = *item {
            self.confirm_unsaved(PendingAction::StartBlank(kind));
        } else if let Some(source) = item.source() {
            self.open(source);
        }
    }

    /// Begins to read `source`, to show in place of the open document.
    pub fn open(&mut self, source: Source) {
        let options = self.readings().options_for(&source, &*self.cx.host);
        self.start_loading(LoadPurpose::Open, source, options);
    }

    /// The options to read each file with, the open one included.
    pub(super) fn readings(&self) -> KnownReadings {
        let mut readings = self.known_readings.clone();
        if let Some(origin) = self.workspace.origin() {
            readings.remember(origin, &*self.cx.host);
        }
        readings
    }

    /// Opens the nearest maze after this one that will open, or before it if `sign` is negative.
    /// From a question, it goes on from the file that is asked about.
    pub(super) fn open_sibling(&mut self, sign: i32) {
        let open_source = self.workspace.origin().map(|origin| &origin.source);
        let current = match self.screen.source_being_read().or(open_source) {
            Some(source) => source.clone(),
            // Like piped text, a maze that was made here has the bundled mazes for siblings.
            None => Source::Piped(Default::default()),
        };
        let loading = Loading::start_sibling(current, sign, self.readings(), &mut self.cx);
        self.loading = Some(loading);
    }

    /// Begins to read the open file again, if another program has changed it.
    pub(super) fn reload_if_changed(&mut self) {
        let Some(origin) = self.workspace.origin().cloned() else {
            return;
        };
        // A change during a save is the app's own.
        if self.workspace.is_saving() {
            return;
        }
        let stamp = self
            .followed_file()
            .and_then(|file| self.cx.host.stamp(file));
        if stamp == origin.stamp {
            return;
        }
        // A reading that the user asked for is not cancelled for this one.
        if let Some(loading) = &self.loading
            && loading.purpose != LoadPurpose::Reload
        {
            return;
        }
        self.type_ahead.expects_popup = false;
        self.loading = Some(Loading::start_reload(origin, &mut self.cx));
    }

    /// Begins to read `source`, and cancels any other reading.
    pub(super) fn start_loading(
        &mut self,
        purpose: LoadPurpose,
        source: Source,
        options: ReadOptions,
    ) {
        if purpose == LoadPurpose::Open {
            // A drop or a click comes with no key, which would clear the last file's note.
            self.cx.status_message = None;
        }
        self.loading = Some(Loading::start(purpose, source, options, &mut self.cx));
    }

    /// Cancels any reading of the open file. When that file is about to be written or closed, the
    /// result would be stale.
    pub(super) fn cancel_reading_open_file(&mut self) {
        if self.loading.as_ref().is_some_and(Loading::is_of_open_file) {
            self.loading = None;
        }
    }

    /// Acts on the result of the reading, if it has ended.
    pub(super) fn poll_loading(&mut self) {
        let Some(loading) = &self.loading else {
            return;
        };
        let Some(result) = loading.poll() else {
            return;
        };
        let purpose = loading.purpose;
        let opens_at_last_note = loading.opens_at_last_note;
        self.loading = None;
        if purpose == LoadPurpose::Reload {
            self.withdraw_questions();
        }
        match result {
            Ok(opened) => {
                self.finish_loading(purpose, opened);
                // A popup here asks about unsaved edits, and the old document is still open.
                if opens_at_last_note && self.popup.is_none() {
                    self.watch.go_to_last_note(&mut self.cx);
                }
            }
            Err(failure) if purpose == LoadPurpose::Reload => self.report_failed_reload(failure),
            Err(failure) => self.show_open_error(failure),
        }
    }

    fn finish_loading(&mut self, purpose: LoadPurpose, opened: Opened) {
        match purpose {
            LoadPurpose::Open => self.switch_document(opened),
            LoadPurpose::Drop => self.finish_drop(opened),
            LoadPurpose::Recover => self.restore_edits(opened),
            LoadPurpose::Reload if self.workspace.was_read_as(&opened) => {
                self.accept_unchanged_file(opened);
            }
            LoadPurpose::Reload => self.confirm_unsaved(PendingAction::Reload(Box::new(opened))),
            LoadPurpose::Reimport { revision } if revision == self.workspace.revision() => {
                self.close_reading_screens();
                self.reload_document(opened);
            }
            // The maze was edited during the reading, and nobody has agreed to lose those edits.
            LoadPurpose::Reimport { .. } => self.confirm_unsaved(PendingAction::Reimport),
        }
    }

    /// The open file was written, but holds what it held when it was last read or saved. So any
    /// question or error about an earlier change is withdrawn.
    fn accept_unchanged_file(&mut self, opened: Opened) {
        if let Some(Popup::Dialog(dialog)) = &self.popup
            && dialog.offers_reload()
        {
            self.popup = None;
        }
        self.workspace.set_origin(opened.origin);
        self.watch.reload_error = None;
    }

    /// A file that is being edited elsewhere is often broken for a while, so this opens no popup.
    fn report_failed_reload(&mut self, failure: OpenError) {
        let noun = self.workspace.kind().noun();
        let reason = if let Remedy::Choose(file) = failure.remedy {
            self.ask_after_reload(*file, &failure.error);
            "The file has changed, and needs a choice: press w.".to_owned()
        } else {
            failure.error.headline()
        };
        self.watch.reload_error = Some(format!("Showing the last good {noun}. {reason}"));
    }
}
