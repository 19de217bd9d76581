//! The popups that go with editing: questions about unsaved edits, and prompts for a file name, a
//! label or a size.
//!
//! A [`Dialog`] is a [`Question`] with three answers, a [`RecoveryList`] or a [`TextInput`]. It
//! only collects the user's reply, and `update/dialogs.rs` acts on that.

mod kinds;
mod question;
mod recovery_list;
mod text_input;

pub use kinds::{Dialog, DialogView};
pub use question::{Question, QuestionTopic, Response};
pub use recovery_list::RecoveryList;
pub use text_input::{FileNameNote, InputPurpose, TextInput, parse_file_name, parse_size};
