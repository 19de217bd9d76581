//! Acts on the user's reply to a question or a prompt.

use std::path::PathBuf;

use crate::screen::app::App;
use crate::screen::app::dialog::{
    Dialog, FileNameNote, InputPurpose, Question, QuestionTopic, Response, TextInput,
    parse_file_name, parse_size,
};
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::workspace::{Overwrite, PendingAction, SaveRequest};
use crate::screen::editor::PointId;
use crate::support::text::sentence_case;

impl App {
    /// The dialog is taken out while it is handled, because a reply may open another in its place.
    /// One that still needs a reply is put back.
    pub(super) fn act_in_dialog(&mut self, action: Action) {
        let Some(Popup::Dialog(dialog)) = self.popup.take() else {
            return;
        };
        match dialog {
            Dialog::Question(question) => self.act_in_question(question, action),
            Dialog::Recoveries(list) => self.act_in_recovery_list(list, action),
            Dialog::Input(input) if action == Action::Confirm => self.submit(input),
            Dialog::Input(mut input) => {
                input.edit(action);
                self.popup = Some(Dialog::Input(input).into());
            }
        }
    }

    fn act_in_question(&mut self, mut question: Question, action: Action) {
        match question.act(action) {
            Some(Response::Keep) => self.respond_keep(question.topic),
            Some(Response::Discard) => self.respond_discard(question.topic),
            Some(Response::Cancel) => {}
            None => self.popup = Some(Dialog::Question(question).into()),
        }
    }

    fn respond_keep(&mut self, topic: QuestionTopic) {
        match topic {
            QuestionTopic::Unsaved { pending, .. } => self.save(Some(pending)),
            QuestionTopic::LossySave { request, .. } => {
                let json_file = self.workspace.suggested_file();
                let dialog = Dialog::save_as(&json_file, FileNameNote::None, request.pending);
                self.popup = Some(dialog.into());
            }
            QuestionTopic::Recover { edits, .. } => self.load_recovery_file(edits.file),
        }
    }

    fn respond_discard(&mut self, topic: QuestionTopic) {
        match topic {
            QuestionTopic::Unsaved { pending, .. } => self.discard_edits(pending),
            QuestionTopic::LossySave { request, warning } => self.start_saving(SaveRequest {
                accepted_warning: Some(warning),
                ..request
            }),
            QuestionTopic::Recover { edits, others } => {
                self.delete_recovery_file(&edits.file);
                self.offer_recovery(others);
            }
        }
    }

    /// Applies the typed text, or opens the prompt again with what is wrong with the text.
    fn submit(&mut self, mut input: TextInput) {
        let result = match &mut input.purpose {
            InputPurpose::FileName { note, pending } => match self.parse_save_path(&input.text) {
                Ok(path) => {
                    self.save_as(path, note, pending.take());
                    Ok(())
                }
                Err(error) => Err(error.to_owned()),
            },
            InputPurpose::Label(point) => self.rename_point(*point, &input.text),
            InputPurpose::Size => self.resize_maze(&input.text),
        };
        if let Err(error) = result {
            input.error = Some(error);
            self.popup = Some(Dialog::Input(input).into());
        }
    }

    fn parse_save_path(&self, text: &str) -> Result<PathBuf, &'static str> {
        parse_file_name(text, self.workspace.template_file(), &*self.cx.host)
    }

    /// Saves to `path`. A file there is replaced only if `note` has warned the user of that.
    fn save_as(&mut self, path: PathBuf, note: &FileNameNote, pending: Option<PendingAction>) {
        let overwrite = match note {
            FileNameNote::FileExists(_) => Overwrite::Always,
            FileNameNote::None | FileNameNote::Reason(_) => Overwrite::Never,
        };
        self.start_saving(SaveRequest::new(path, overwrite, pending));
    }

    fn rename_point(&mut self, point: PointId, label: &str) -> Result<(), String> {
        let editor = &mut self.workspace.editor;
        let renamed = editor.rename_point(point, label).map_err(as_sentence)?;
        editor.commit();
        self.edit.focus_on(renamed);
        Ok(())
    }

    fn resize_maze(&mut self, text: &str) -> Result<(), String> {
        let Some((width, height)) = parse_size(text) else {
            return Err(as_sentence("type a width and a height, such as 41x21"));
        };
        let editor = &mut self.workspace.editor;
        editor.resize(width, height).map_err(as_sentence)?;
        editor.commit();
        Ok(())
    }
}

fn as_sentence(error: impl ToString) -> String {
    sentence_case(&error.to_string())
}
