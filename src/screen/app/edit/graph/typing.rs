//! Opens the field under the graph, and acts on what is typed there.

use super::field::{FieldPurpose, GraphField};
use super::selection::GraphSelection;
use super::state::GraphEdit;
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::editor::{GraphEditor, LineCommand};
use crate::support::text::sentence_case;

impl GraphEdit {
    /// Opens the field with the value that it is to replace.
    pub(super) fn open_field(&mut self, purpose: FieldPurpose) {
        let graph = self.graph();
        let old_value = match &purpose {
            FieldPurpose::Line => None,
            FieldPurpose::H(name) => {
                let h = graph.find(name).and_then(|node| graph.given_h(node));
                h.map(|h| h.to_string())
            }
            FieldPurpose::Cost(edge) => edge.cost_in(graph).map(|cost| cost.to_string()),
            FieldPurpose::Name(name) => Some(name.clone()),
        };
        self.lines_before_typing = graph.drawn_edges().count();
        self.field = Some(GraphField::new(purpose, old_value.unwrap_or_default()));
    }

    pub(super) fn type_in_field(&mut self, action: Action) {
        if let Some(field) = &mut self.field {
            field.edit(action);
        }
    }

    /// Returns the action that is left for the app.
    pub(super) fn act_in_field(
        &mut self,
        action: Action,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> Option<Action> {
        match action {
            Action::Confirm => return self.submit(editor, cx),
            Action::Back => self.field = None,
            Action::Save => {
                // What has been typed is saved too, so a mistake in it must be mended first.
                self.submit(editor, cx);
                if cx.status_message.is_none() {
                    self.field = None;
                    return Some(action);
                }
            }
            _ => self.type_in_field(action),
        }
        None
    }

    /// Does what the field's text asks for. If that fails, the text stays to be corrected. Returns
    /// the action that is left for the app.
    pub(super) fn submit(&mut self, editor: &mut GraphEditor, cx: &mut Context) -> Option<Action> {
        let field = self.field.as_ref()?;
        let stays_open = self.is_typing_lines();
        if stays_open && field.text.trim().is_empty() {
            self.field = None;
            return None;
        }
        let mut for_app = None;
        match field.command(&editor.content().graph) {
            Err(error) => {
                cx.show_status(sentence_case(&error));
                return None;
            }
            Ok(LineCommand::Change(change)) => {
                if !self.change(&change, editor, cx) {
                    return None;
                }
            }
            Ok(LineCommand::Select(name)) => {
                self.report = None;
                self.selection = GraphSelection::Node(name);
                self.follow_selection();
            }
            Ok(LineCommand::Undo) => for_app = Some(Action::Undo),
            Ok(LineCommand::Redo) => for_app = Some(Action::Redo),
        }
        if for_app.is_some() {
            self.report = None;
        }
        self.field = stays_open.then(|| GraphField::new(FieldPurpose::Line, String::new()));
        for_app
    }
}
