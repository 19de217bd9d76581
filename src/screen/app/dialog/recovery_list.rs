//! The list of recovery files that is shown when there are several.

use crate::files::recovery::WaitingEdits;
use crate::model::maze::Direction;
use crate::screen::app::keys::{Action, Hint};
use crate::screen::app::widgets::{MenuRow, MenuView, wrap_index};
use crate::support::text::excerpt;

/// As much of a name as fits in the left column of a menu.
const MAX_NAME_COLUMNS: usize = 16;

/// A menu with a row for each recovery file.
pub struct RecoveryList {
    /// The newest first.
    pub waiting: Vec<WaitingEdits>,
    /// The index of the selected row.
    pub selected: usize,
}

impl RecoveryList {
    pub const HINTS: [Hint; 3] = [
        (Action::Move(Direction::Up), "choose"),
        (Action::Confirm, "go ahead"),
        (Action::Back, "later"),
    ];

    pub const fn new(waiting: Vec<WaitingEdits>) -> Self {
        Self {
            waiting,
            selected: 0,
        }
    }

    pub fn move_selection(&mut self, direction: Direction) {
        let (_, down) = direction.delta();
        self.selected = wrap_index(self.selected, down, self.waiting.len());
    }

    /// The list as it is to be drawn.
    pub fn menu(&self) -> MenuView {
        let row = |edits: &WaitingEdits| MenuRow::Link {
            name: excerpt(&edits.name(), MAX_NAME_COLUMNS).into(),
            summary: edits.when().into(),
        };
        let warning = "These edits were not saved, and mazescope kept them. \
                       Choose one to restore or discard it.";
        MenuView {
            title: "Recovered edits".into(),
            rows: self.waiting.iter().map(row).collect(),
            selected: self.selected,
            explanation: Err(warning.into()),
        }
    }
}
