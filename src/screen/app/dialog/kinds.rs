//! The [`Dialog`] type, with a constructor for each dialog that the app can open.

use std::path::{Path, PathBuf};

use super::question::{Question, QuestionTopic};
use super::text_input::{FileNameNote, InputPurpose, TextInput};
use crate::model::maze::Grid;
use crate::screen::app::keys::{Hint, Mode};
use crate::screen::app::widgets::{MenuView, PromptView};
use crate::screen::app::workspace::{PendingAction, SaveRequest};
use crate::screen::editor::{Editor, PointId};

/// A popup that waits for one reply.
pub enum Dialog {
    Question(Question),
    Input(TextInput),
}

/// A dialog as it is to be drawn.
pub enum DialogView<'a> {
    Menu(MenuView),
    Prompt(PromptView<'a>),
}

impl Dialog {
    /// Asks whether to save the edits to the maze called `title` before `pending` goes ahead.
    pub fn unsaved(pending: PendingAction, title: String) -> Self {
        Self::Question(Question::new(QuestionTopic::Unsaved { pending, title }))
    }

    /// Asks whether to go on with a save that would lose what `warning` says.
    pub fn lossy_save(request: SaveRequest, warning: String) -> Self {
        Self::Question(Question::new(QuestionTopic::LossySave { request, warning }))
    }

    /// Asks what to do with the last of these recovery files.
    pub fn recover(files: Vec<PathBuf>) -> Self {
        Self::Question(Question::new(QuestionTopic::Recover(files)))
    }

    /// Asks for the name of a file to save to, beginning with `path`.
    pub fn save_as(path: &Path, note: FileNameNote, pending: Option<PendingAction>) -> Self {
        let purpose = InputPurpose::FileName { note, pending };
        Self::Input(TextInput::new(purpose, &path.to_string_lossy()))
    }

    /// Asks for a new label for a start or an end.
    pub fn rename(editor: &Editor, point: PointId) -> Self {
        let label = &editor.points(point.kind)[point.index].label;
        Self::Input(TextInput::new(InputPurpose::Label(point), label))
    }

    /// Asks for a new size for `grid`.
    pub fn resize(grid: &Grid) -> Self {
        let size = format!("{}x{}", grid.width(), grid.height());
        Self::Input(TextInput::new(InputPurpose::Size, &size))
    }

    /// The action that is waiting for this dialog, if any.
    pub fn pending(&self) -> Option<&PendingAction> {
        match self {
            Self::Question(question) => match &question.topic {
                QuestionTopic::Unsaved { pending, .. } => Some(pending),
                QuestionTopic::LossySave { request, .. } => request.pending.as_ref(),
                QuestionTopic::Recover(_) => None,
            },
            Self::Input(input) => match &input.purpose {
                InputPurpose::FileName { pending, .. } => pending.as_ref(),
                InputPurpose::Label(_) | InputPurpose::Size => None,
            },
        }
    }

    fn topic(&self) -> Option<&QuestionTopic> {
        match self {
            Self::Question(question) => Some(&question.topic),
            Self::Input(_) => None,
        }
    }

    /// Whether this is the question about a recovery file.
    pub fn offers_recovery(&self) -> bool {
        matches!(self.topic(), Some(QuestionTopic::Recover(_)))
    }

    /// Whether this is the question that follows a change to the open file on disk.
    pub fn offers_reload(&self) -> bool {
        let Some(QuestionTopic::Unsaved { pending, .. }) = self.topic() else {
            return false;
        };
        matches!(pending, PendingAction::Reload(_))
    }

    pub fn modes(&self) -> Vec<Mode> {
        match self {
            Self::Question(question) => question.modes(),
            Self::Input(_) => vec![Mode::Prompt],
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Question(question) => question.hints(),
            Self::Input(input) => input.hints(),
        }
    }

    pub fn view(&self) -> DialogView<'_> {
        match self {
            Self::Question(question) => DialogView::Menu(question.menu()),
            Self::Input(input) => DialogView::Prompt(input.prompt()),
        }
    }
}
