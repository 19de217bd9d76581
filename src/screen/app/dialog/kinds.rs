//! The [`Dialog`] type, with a constructor for each dialog that the app can open.

use std::path::Path;

use super::question::{Question, QuestionTopic};
use super::recovery_list::RecoveryList;
use super::text_input::{FileNameNote, InputPurpose, TextInput};
use crate::files::recovery::WaitingEdits;
use crate::model::maze::Grid;
use crate::screen::app::keys::{Hint, Mode};
use crate::screen::app::widgets::{MenuView, PromptView};
use crate::screen::app::workspace::{PendingAction, SaveRequest};
use crate::screen::editor::{MazeEditor, PointId};

/// A popup that waits for one reply.
pub enum Dialog {
    Question(Question),
    Recoveries(RecoveryList),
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

    /// Asks what to do with the `edits` in a recovery file, while the `others` wait.
    pub fn recover(edits: WaitingEdits, others: Vec<WaitingEdits>) -> Self {
        Self::Question(Question::new(QuestionTopic::Recover { edits, others }))
    }

    /// Asks for the name of a file to save to, beginning with `path`.
    pub fn save_as(path: &Path, note: FileNameNote, pending: Option<PendingAction>) -> Self {
        let purpose = InputPurpose::FileName { note, pending };
        Self::Input(TextInput::new(purpose, &path.to_string_lossy()))
    }

    /// Asks for a new label for a start or an end.
    pub fn rename(editor: &MazeEditor, point: PointId) -> Self {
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
                QuestionTopic::Recover { .. } => None,
            },
            Self::Recoveries(_) => None,
            Self::Input(input) => match &input.purpose {
                InputPurpose::FileName { pending, .. } => pending.as_ref(),
                InputPurpose::Label(_) | InputPurpose::Size => None,
            },
        }
    }

    fn topic(&self) -> Option<&QuestionTopic> {
        match self {
            Self::Question(question) => Some(&question.topic),
            Self::Recoveries(_) | Self::Input(_) => None,
        }
    }

    /// Whether this is the list of recovery files, or the question about one.
    pub fn offers_recovery(&self) -> bool {
        matches!(self, Self::Recoveries(_))
            || matches!(self.topic(), Some(QuestionTopic::Recover { .. }))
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
            Self::Recoveries(_) => vec![Mode::Menu, Mode::General],
            Self::Input(_) => vec![Mode::Prompt],
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Question(question) => question.hints(),
            Self::Recoveries(_) => RecoveryList::HINTS.into(),
            Self::Input(input) => input.hints(),
        }
    }

    pub fn view(&self) -> DialogView<'_> {
        match self {
            Self::Question(question) => DialogView::Menu(question.menu()),
            Self::Recoveries(list) => DialogView::Menu(list.menu()),
            Self::Input(input) => DialogView::Prompt(input.prompt()),
        }
    }
}
