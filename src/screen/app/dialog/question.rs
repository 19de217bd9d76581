//! A question about edits that could be lost, shown as a menu of three responses.

use crate::files::recovery::WaitingEdits;
use crate::model::maze::Direction;
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::widgets::{MenuRow, MenuView, wrap_index};
use crate::screen::app::workspace::{PendingAction, SaveRequest};
use crate::support::text::{clipped, excerpt};

/// A question quotes at most this much of the name of a maze, and of a warning.
const MAX_NAME_LENGTH: usize = 30;
const MAX_WARNING_LENGTH: usize = 200;

/// What a question is about.
pub enum QuestionTopic {
    /// The edits to the maze called `title` are not saved, and `pending` would drop them.
    Unsaved {
        pending: PendingAction,
        title: String,
    },
    /// The file's own format cannot hold everything, as `warning` says.
    LossySave {
        request: SaveRequest,
        warning: String,
    },
    /// An earlier run left these `edits` in a recovery file, and perhaps `others` in more files.
    Recover {
        edits: WaitingEdits,
        others: Vec<WaitingEdits>,
    },
}

/// The rows of a question. Each topic has its own words for them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Response {
    /// Loses nothing: "Save", "Save as JSON" or "Restore".
    Keep,
    /// Accepts the loss: "Discard" or "Save anyway".
    Discard,
    /// Decides nothing: "Cancel" or "Later".
    Cancel,
}

impl Response {
    /// The rows, from the top.
    const ALL: [Self; 3] = [Self::Keep, Self::Discard, Self::Cancel];
}

/// A question that is on screen.
pub struct Question {
    pub topic: QuestionTopic,
    /// The index of the selected row.
    selected: usize,
}

impl Question {
    pub fn new(topic: QuestionTopic) -> Self {
        Self { topic, selected: 0 }
    }

    /// Applies a key's action. Returns the response if the action gives one.
    pub fn act(&mut self, action: Action) -> Option<Response> {
        match action {
            Action::Move(direction) => {
                let (_, down) = direction.delta();
                self.selected = wrap_index(self.selected, down, Response::ALL.len());
                None
            }
            Action::Confirm => Some(Response::ALL[self.selected]),
            Action::Save => Some(Response::Keep),
            Action::Discard => Some(Response::Discard),
            _ => None,
        }
    }

    pub fn modes(&self) -> Vec<Mode> {
        match self.topic {
            QuestionTopic::Unsaved { .. } => vec![Mode::Unsaved, Mode::Menu],
            QuestionTopic::LossySave { .. } | QuestionTopic::Recover { .. } => {
                vec![Mode::Menu, Mode::General]
            }
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let choose = (Action::Move(Direction::Up), "choose");
        let confirm = (Action::Confirm, "go ahead");
        let cancel = (Action::Back, "cancel");
        match self.topic {
            QuestionTopic::Unsaved { .. } => {
                let save = (Action::Save, "save");
                let discard = (Action::Discard, "discard");
                vec![save, discard, cancel, choose, confirm]
            }
            QuestionTopic::LossySave { .. } => vec![choose, confirm, cancel],
            QuestionTopic::Recover { .. } => vec![choose, confirm, (Action::Back, "later")],
        }
    }

    /// The question as it is to be drawn.
    pub fn menu(&self) -> MenuView {
        let row = |response| {
            let (name, summary) = self.topic.name_and_summary(response);
            MenuRow::Choice {
                name,
                summary,
                chosen: response == Response::ALL[self.selected],
            }
        };
        MenuView {
            title: self.topic.title().into(),
            rows: Response::ALL.map(row).into(),
            selected: self.selected,
            explanation: Err(self.topic.warning()),
        }
    }
}

impl QuestionTopic {
    fn title(&self) -> &'static str {
        match self {
            Self::Unsaved { .. } => "Unsaved edits",
            Self::LossySave { .. } => "Before saving",
            Self::Recover { .. } => "Recovered edits",
        }
    }

    /// The words of the row for `response`.
    fn name_and_summary(&self, response: Response) -> (&'static str, &'static str) {
        match self {
            Self::Unsaved { pending, .. } => match response {
                Response::Keep => ("Save", "keep the edits"),
                Response::Discard => ("Discard", discard_summary(pending)),
                Response::Cancel => ("Cancel", "stay here"),
            },
            Self::LossySave { .. } => match response {
                Response::Keep => ("Save as JSON", "keep everything"),
                Response::Discard => ("Save anyway", "keep the file's own form"),
                Response::Cancel => ("Cancel", "stay here"),
            },
            Self::Recover { .. } => match response {
                Response::Keep => ("Restore", "open them in the editor"),
                Response::Discard => ("Discard", "delete them for good"),
                Response::Cancel => ("Later", "ask again next time"),
            },
        }
    }

    /// The sentence under the rows, which says why the question is asked.
    fn warning(&self) -> String {
        match self {
            Self::Unsaved { pending, title } => unsaved_warning(pending, title),
            Self::LossySave { warning, .. } => excerpt(warning, MAX_WARNING_LENGTH),
            Self::Recover { edits, .. } => {
                let name = excerpt(&edits.name(), MAX_NAME_LENGTH);
                let when = edits.when();
                format!("Your edits to {name}, made {when}, were not saved. mazescope kept them.")
            }
        }
    }
}

fn discard_summary(pending: &PendingAction) -> &'static str {
    match pending {
        PendingAction::Quit => "quit without them",
        PendingAction::Reload(_) => "load the file as it is",
        PendingAction::Open(_) | PendingAction::StartBlank(_) | PendingAction::Reimport => {
            "go on without them"
        }
    }
}

fn unsaved_warning(pending: &PendingAction, title: &str) -> String {
    let title = clipped(title, MAX_NAME_LENGTH);
    match pending {
        PendingAction::Quit => format!("Your edits to {title} are not saved."),
        PendingAction::Reload(_) => {
            "The file has changed on disk, and your edits are not saved.".into()
        }
        PendingAction::Open(_) | PendingAction::StartBlank(_) | PendingAction::Reimport => {
            format!("Going on would replace {title}, and your edits are not saved.")
        }
    }
}
