//! The line of text that is being typed under a graph, and what that text asks for.

use crate::model::graph::Graph;
use crate::screen::app::keys::{Action, Mode};
use crate::screen::app::widgets::edit_text;
use crate::screen::editor::{EdgeName, GraphChange, LineCommand, parse_line, short_name};

/// What the typed text is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldPurpose {
    /// Edges, h and other commands, one after another.
    Line,
    /// The h of the node with this name.
    H(String),
    Cost(EdgeName),
    /// A new name for the node with this name.
    Name(String),
}

/// A field that is open.
pub struct GraphField {
    pub purpose: FieldPurpose,
    pub text: String,
    /// Whether the text is still the old value, which the first key replaces.
    pub is_old_value: bool,
}

impl GraphField {
    pub(super) fn new(purpose: FieldPurpose, old_value: String) -> Self {
        Self {
            purpose,
            is_old_value: !old_value.is_empty(),
            text: old_value,
        }
    }

    /// Applies `action` to the text, if it is one of typing.
    pub(super) fn edit(&mut self, action: Action) {
        if self.is_old_value && matches!(action, Action::Type(_)) {
            self.text.clear();
        }
        if edit_text(&mut self.text, action) {
            self.is_old_value = false;
        }
    }

    pub(super) const fn mode(&self) -> Mode {
        match self.purpose {
            FieldPurpose::Line | FieldPurpose::Name(_) => Mode::GraphLine,
            FieldPurpose::H(_) | FieldPurpose::Cost(_) => Mode::GraphNumber,
        }
    }

    /// The words before the text.
    pub fn prompt(&self, graph: &Graph) -> String {
        match &self.purpose {
            FieldPurpose::Line => "›".to_owned(),
            FieldPurpose::H(node) => format!("h({}) =", short_name(node)),
            FieldPurpose::Cost(edge) => format!("{} costs", edge.written(graph)),
            FieldPurpose::Name(node) => format!("Rename {} to", short_name(node)),
        }
    }

    /// What the text asks to be done to `graph`, or else a clause that says what is wrong with it.
    pub(super) fn command(&self, graph: &Graph) -> Result<LineCommand, String> {
        let text = self.text.trim();
        let amount = || text.parse().map_err(|error| format!("{error}"));
        let change = match &self.purpose {
            FieldPurpose::Line => {
                return parse_line(text, graph).map_err(|error| error.to_string());
            }
            FieldPurpose::H(node) if text.is_empty() => {
                GraphChange::SetH(vec![(node.clone(), None)])
            }
            FieldPurpose::H(node) => GraphChange::SetH(vec![(node.clone(), Some(amount()?))]),
            FieldPurpose::Cost(_) if text.is_empty() => {
                return Err("type a cost, such as 2 or 1.5".to_owned());
            }
            FieldPurpose::Cost(edge) => GraphChange::SetEdge {
                edge: edge.clone(),
                cost: Some(amount()?),
                direction: None,
            },
            FieldPurpose::Name(node) => GraphChange::RenameNode {
                old: node.clone(),
                new: text.to_owned(),
            },
        };
        Ok(LineCommand::Change(change))
    }

    /// The change to show before Enter is pressed. Only an h or a cost is shown so soon, as half of
    /// a name would add a node.
    pub(super) fn change_to_preview(&self, graph: &Graph) -> Option<GraphChange> {
        let Ok(LineCommand::Change(change)) = self.command(graph) else {
            return None;
        };
        let sets_a_number = match &change {
            GraphChange::SetH(_) => true,
            GraphChange::SetEdge { edge, cost, .. } => {
                cost.is_some() && edge.cost_in(graph).is_some()
            }
            _ => false,
        };
        sets_a_number.then_some(change)
    }
}
