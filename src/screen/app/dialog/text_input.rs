//! A prompt for a file name, a label or a size, and the parsers of what is typed there.

use std::path::{Path, PathBuf};

use crate::files::format::Target;
use crate::screen::app::keys::{Action, Hint};
use crate::screen::app::widgets::{PromptView, edit_text, typed_path};
use crate::screen::app::workspace::PendingAction;
use crate::screen::editor::PointId;
use crate::screen::host::Host;
use crate::support::text::printable;

/// What the typed text is for.
pub enum InputPurpose {
    /// The file to save to.
    FileName {
        note: FileNameNote,
        /// The action to go on with once the file is saved.
        pending: Option<PendingAction>,
    },
    /// The label of this start or end.
    Label(PointId),
    /// The size of the maze.
    Size,
}

/// What the prompt says about the file name that it offers. Editing the name removes the note.
pub enum FileNameNote {
    None,
    /// Why the prompt asks for a name.
    Reason(String),
    /// A warning that the file exists. Confirming the name then replaces the file.
    FileExists(String),
}

/// A prompt that is on screen.
pub struct TextInput {
    pub purpose: InputPurpose,
    pub text: String,
    /// Why the text was not accepted. It is shown until the text is edited.
    pub error: Option<String>,
    /// Whether the text is still the one that was offered.
    is_untouched: bool,
}

impl TextInput {
    pub fn new(purpose: InputPurpose, initial_text: &str) -> Self {
        Self {
            purpose,
            text: printable(initial_text).into_owned(),
            error: None,
            is_untouched: true,
        }
    }

    /// Applies `action` to the text, if it is one of typing.
    pub fn edit(&mut self, action: Action) {
        // Nobody means to type on after `maze.json`, so a first character replaces that name.
        if self.is_untouched
            && matches!(action, Action::Type(_))
            && matches!(self.purpose, InputPurpose::FileName { .. })
        {
            let folder = self.text.trim_end_matches(|c| !std::path::is_separator(c));
            self.text.truncate(folder.len());
        }
        if !edit_text(&mut self.text, action) {
            return;
        }
        self.is_untouched = false;
        self.error = None;
        if let InputPurpose::FileName { note, .. } = &mut self.purpose {
            *note = FileNameNote::None;
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let verb = match self.purpose {
            InputPurpose::FileName { .. } => "save",
            InputPurpose::Label(_) => "rename",
            InputPurpose::Size => "resize",
        };
        vec![
            (Action::Confirm, verb),
            (Action::Back, "cancel"),
            (Action::EraseAll, "erase all"),
        ]
    }

    /// The prompt as it is to be drawn.
    pub fn prompt(&self) -> PromptView<'_> {
        let title = match self.purpose {
            InputPurpose::FileName { .. } => "Save as",
            InputPurpose::Label(_) => "Rename",
            InputPurpose::Size => "Resize",
        };
        PromptView {
            title,
            text: &self.text,
            explanation: self.explanation(),
        }
    }

    /// The text under the input: advice, or else a warning.
    fn explanation(&self) -> Result<String, String> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        match &self.purpose {
            InputPurpose::FileName { note, .. } => match note {
                FileNameNote::None => {
                    Ok("A .json file holds everything, with any title and notes.".into())
                }
                FileNameNote::Reason(text) | FileNameNote::FileExists(text) => Err(text.clone()),
            },
            InputPurpose::Label(point) => Ok(format!("A name for this {}.", point.kind)),
            InputPurpose::Size => {
                let advice = "Width x height. The right and bottom edges move, \
                              and undo brings back what is cut off.";
                Ok(advice.into())
            }
        }
    }
}

/// Parses a width and a height, such as `41x21`, `41 * 21` or `41, 21`.
pub fn parse_size(text: &str) -> Option<(u32, u32)> {
    let mut tokens = text
        .split(['x', 'X', '×', '*', ',', ' '])
        .filter(|token| !token.is_empty());
    let width = tokens.next()?.parse().ok()?;
    let height = tokens.next()?.parse().ok()?;
    if tokens.next().is_some() {
        return None;
    }
    Some((width, height))
}

/// The file that a typed name stands for, or what is wrong with the name.
///
/// A name that ends as that of `template` does is taken as it is, and is saved in that file's
/// format. Any other file is JSON, and `.json` may be left off its name.
pub fn parse_file_name(
    text: &str,
    template: Option<&Path>,
    host: &dyn Host,
) -> Result<PathBuf, &'static str> {
    let typed = Path::new(text.trim());
    if typed.file_name().is_none() || text.ends_with(std::path::is_separator) {
        return Err("Type a name for the file.");
    }
    let path = typed_path(text, host);
    if template.is_some_and(|template| has_same_ending(typed, template)) {
        return Ok(path);
    }
    match Target::of(typed) {
        Some(Target::Json) => Ok(path),
        None => Ok(path.with_added_extension("json")),
        Some(_) => Err("End the name in .json. `mazescope convert` makes other formats from that."),
    }
}

/// Whether `path` has the extension of `template`, or its whole name if that has no extension.
fn has_same_ending(path: &Path, template: &Path) -> bool {
    match template.extension() {
        Some(extension) => path.extension() == Some(extension),
        None => path.file_name() == template.file_name(),
    }
}
