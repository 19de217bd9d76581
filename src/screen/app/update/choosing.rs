//! Enters and leaves the screen that asks which reading of a file is meant.

use crate::files::format::{Choice, ReadError};
use crate::screen::app::chooser::ReadingChooser;
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::unopened::{OpenError, Remedy, UnopenedFile};
use crate::screen::app::{App, Screen};

impl App {
    /// Asks how the file is to be read if that could help, and otherwise shows the error.
    pub fn show_open_error(&mut self, failure: OpenError) {
        match failure.remedy {
            Remedy::Choose(file) => self.ask_for_reading(*file, failure.error.choices()),
            Remedy::Import(file) => self.import(file.source, file.options),
            Remedy::OfferImport(_) | Remedy::None => {
                self.interrupt_with(Popup::Unreadable(failure));
            }
        }
    }

    /// Shows `choices` over the screen that is in use, which may be an earlier question.
    pub(super) fn ask_for_reading(&mut self, file: UnopenedFile, choices: &[Choice]) {
        let chooser = ReadingChooser::new(file, choices.to_vec(), &mut self.cx);
        self.cover_screen(Screen::Chooser(Box::new(chooser)));
    }

    /// The open file has changed, and can be read in several ways. The question comes up by itself
    /// only if the user is doing nothing but watching.
    pub(super) fn ask_after_reload(&mut self, file: UnopenedFile, question: &ReadError) {
        let is_watching = matches!(self.screen, Screen::Watch) && self.popup.is_none();
        if is_watching && !self.has_unsaved_edits() {
            self.ask_for_reading(file, question.choices());
            self.type_ahead.popup_opened();
        }
    }

    /// Takes away any question about the open file, as the file has changed since it was asked.
    pub(super) fn withdraw_questions(&mut self) {
        while let Screen::Chooser(chooser) = &self.screen
            && self.is_open_source(&chooser.file.source)
        {
            self.uncover_screen();
        }
    }

    pub(super) fn act_in_chooser(&mut self, action: Action) {
        let Screen::Chooser(chooser) = &mut self.screen else {
            return;
        };
        if action == Action::Back {
            self.uncover_screen();
        } else if chooser.act(action, &self.cx) {
            self.open_reading_on_screen();
        }
    }
}
