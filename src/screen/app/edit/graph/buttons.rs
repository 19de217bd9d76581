//! The buttons under the graph, and the keys that the footer offers.
//!
//! The buttons are what can be done to the selection and to the whole graph. Each shows its key, so
//! they teach the keyboard too. While a number or a name is typed, they are a keypad.

use ratatui::layout::Rect;

use super::field::FieldPurpose;
use super::layout::{EditButton, GraphEditLayout};
use super::selection::{GraphSelection, GraphStroke};
use super::state::GraphEdit;
use crate::model::maze::{Direction, PointKind};
use crate::screen::app::keys::{Action, Hint, KeyLabel};
use crate::screen::editor::EdgeDirection;

/// One arrow stands for all four.
const ARROWS: Action = Action::Move(Direction::Up);

impl GraphEdit {
    pub fn layout(&self, screen: Rect) -> GraphEditLayout {
        let purpose = self.field.as_ref().map(|field| &field.purpose);
        GraphEditLayout::new(screen, purpose, self.button_rows())
    }

    /// The buttons, in groups that each begin a row.
    fn button_rows(&self) -> Vec<Vec<EditButton>> {
        let Some(field) = &self.field else {
            return match self.stroke {
                Some(_) => vec![vec![self.button(Action::Back, "cancel")]],
                None => vec![self.selection_buttons(), self.graph_buttons()],
            };
        };
        let digits = '0'..='9';
        let characters: Vec<char> = match field.purpose {
            FieldPurpose::Line => return Vec::new(),
            FieldPurpose::H(_) | FieldPurpose::Cost(_) => digits.chain(['.']).collect(),
            FieldPurpose::Name(_) => ('A'..='Z').chain(digits).collect(),
        };
        let mut keypad: Vec<EditButton> = characters
            .into_iter()
            .map(|character| EditButton::plain(Action::Type(character), character))
            .collect();
        keypad.push(EditButton::plain(Action::Erase, "erase"));
        keypad.push(EditButton {
            is_on: true,
            ..EditButton::plain(Action::Confirm, "OK")
        });
        vec![keypad]
    }

    fn button(&self, action: Action, name: &str) -> EditButton {
        let label = KeyLabel::for_action(action, &self.modes());
        EditButton {
            key: label.map(|label| label.text),
            ..EditButton::plain(action, name)
        }
    }

    fn selection_buttons(&self) -> Vec<EditButton> {
        match &self.selection {
            GraphSelection::Node(name) => {
                let content = &self.analysis.content;
                let point = |kind, word| EditButton {
                    is_on: content.point_names(kind).contains(name),
                    ..self.button(Action::Place(kind), word)
                };
                vec![
                    self.button(Action::Join, "join"),
                    self.button(Action::TypeH, "set h"),
                    self.button(Action::Carry, "move"),
                    self.button(Action::Rename, "rename"),
                    point(PointKind::Start, "start"),
                    point(PointKind::End, "end"),
                    self.button(Action::Erase, "remove"),
                ]
            }
            GraphSelection::Edge { edge, .. } => {
                let mut buttons = vec![self.button(Action::TypeCost, "set cost")];
                if edge.direction_in(self.graph()) == Some(EdgeDirection::OneWay) {
                    buttons.push(self.button(Action::Reverse, "turn round"));
                    buttons.push(self.button(Action::SwitchDirection, "make two-way"));
                } else {
                    buttons.push(self.button(Action::SwitchDirection, "make one-way"));
                }
                buttons.push(self.button(Action::Erase, "remove"));
                buttons
            }
            GraphSelection::Spot(_) => vec![self.button(Action::AddNode, "add a node here")],
        }
    }

    fn graph_buttons(&self) -> Vec<EditButton> {
        let other_direction = EdgeDirection::default_in(self.graph()).other();
        let switch_all = format!("all {}", other_direction.name());
        vec![
            self.button(Action::Confirm, "type edges"),
            self.button(Action::AddNode, "node"),
            self.button(Action::LayOut, "tidy"),
            EditButton {
                is_on: self.shows_true_costs,
                ..self.button(Action::ToggleTrueCosts, "true costs")
            },
            self.button(Action::SwitchAllDirections, &switch_all),
            self.button(Action::ChooseSearch, "search"),
        ]
    }

    /// The keys for the footer, the most important first.
    pub fn hints(&self) -> Vec<Hint> {
        let cancel = (Action::Back, "cancel");
        match (&self.field, &self.stroke) {
            (Some(_), _) if self.is_typing_lines() => vec![
                (Action::Confirm, "next line"),
                (Action::Back, "done"),
                (Action::Save, "save"),
                (Action::EraseAll, "erase all"),
            ],
            (Some(_), _) => vec![(Action::Confirm, "set"), cancel],
            (None, Some(GraphStroke::Join(_))) => {
                vec![(ARROWS, "select"), (Action::Confirm, "join"), cancel]
            }
            (None, Some(GraphStroke::Carry(_))) => {
                vec![(ARROWS, "move"), (Action::Confirm, "put down"), cancel]
            }
            (None, None) => self.hints_between_strokes(),
        }
    }

    fn hints_between_strokes(&self) -> Vec<Hint> {
        let mut hints = vec![
            (Action::Back, "watch"),
            (Action::Undo, "undo"),
            (Action::Save, "save"),
            (ARROWS, "node"),
            (Action::NextEdge(1), "edge"),
        ];
        if let Some(placed) = self.canvas.current()
            && (placed.scale() > 1 || !placed.fits(self.canvas.room()))
        {
            hints.push((Action::Zoom(1), "zoom"));
        }
        if self.graph().starts().len() > 1 {
            hints.push((Action::ScrollLists(1), "start"));
        }
        hints
    }
}
