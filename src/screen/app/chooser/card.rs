//! The job that makes the picture of one reading of a file.

use ratatui::layout::Rect;

use crate::files::format::{Choice, Missing, ReadError, ReadOptions};
use crate::screen::app::context::Appearance;
use crate::screen::app::picker::{GraphDetail, Preview};
use crate::screen::app::unopened::{UnopenedFile, load_provisionally};
use crate::screen::host::Host;

/// What one choice makes of a file.
pub struct CardPreview {
    pub preview: Preview,
    /// Whether the choice leads to another question. The preview is then of that question's first
    /// choice.
    pub has_next_question: bool,
}

impl CardPreview {
    /// Reads `file` with `choice`, and makes a picture that fits in `room`.
    pub fn read(
        file: &UnopenedFile,
        choice: &Choice,
        room: Rect,
        appearance: Appearance,
        host: &dyn Host,
    ) -> Result<Self, ReadError> {
        let options = ReadOptions {
            missing: Missing::Guess,
            junctions: None,
            ..file.options.with_choice(choice)?
        };
        let provisional = load_provisionally(&file.source, options, host)?;
        Ok(Self {
            preview: Preview::of(&provisional.loaded, room, appearance, GraphDetail::Edges)?,
            has_next_question: !provisional.questions.is_empty(),
        })
    }
}
