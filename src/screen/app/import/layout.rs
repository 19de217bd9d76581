//! Where the parts of the import screen go. A picture has no text, so its maze takes the full
//! width.
//!
//! ```text
//! ╭ text ──────╮╭ maze ──────╮
//! ╰────────────╯╰────────────╯
//! ╭ controls ─────╮╭ notes ──╮
//! ╰───────────────╯╰─────────╯
//!  flags
//! ```

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::controls::Control;
use super::state::Import;
use crate::screen::app::chrome::{self, cut_bottom, cut_left};
use crate::screen::app::context::Context;

/// The columns for a control's name, or for a symbol and its count.
pub const LABEL_COLUMNS: u16 = 13;
/// The most rows for the controls, the notes and the flags.
const MAX_LOWER_HEIGHT: u16 = 14;
/// Room for the words before the flags, and for what wrapping wastes.
const FLAGS_OVERHEAD: usize = 20;

/// The parts of the import screen.
pub struct ImportLayout {
    pub text: Rect,
    pub maze: Rect,
    pub controls: Rect,
    pub notes: Rect,
    pub flags: Rect,
}

/// A control that is in view.
#[derive(Clone, Copy)]
pub struct ControlRow {
    /// The control's index among all the controls.
    pub index: usize,
    pub control: Control,
    pub area: Rect,
}

impl Import {
    pub fn layout(&self, cx: &Context) -> ImportLayout {
        let screen = cx.screen;
        let [_, mut upper, _] = chrome::split(screen);
        let just_under_half = screen.height / 2 - screen.height / 24;
        let mut lower = cut_bottom(&mut upper, just_under_half.min(MAX_LOWER_HEIGHT));

        let text_width = if self.is_picture() {
            0
        } else {
            screen.width / 2
        };
        let text = cut_left(&mut upper, text_width);

        let flags_width = self.flags().join(" ").width() + FLAGS_OVERHEAD;
        let flag_rows = 1 + flags_width / usize::from(screen.width.max(1));
        // A web page has no command line to give the flags to.
        let max_flag_rows = if cx.has_shell {
            usize::from(screen.height / 8)
        } else {
            0
        };
        let flags = cut_bottom(&mut lower, flag_rows.min(max_flag_rows) as u16);

        let controls_width = (screen.width * 5 / 8).min(50).max(screen.width / 2);
        let controls = cut_left(&mut lower, controls_width);
        ImportLayout {
            text,
            maze: upper,
            controls,
            notes: lower,
            flags,
        }
    }

    /// The controls that are in view in `pane`.
    pub fn control_rows(&self, pane: Rect) -> impl Iterator<Item = ControlRow> + use<> {
        self.controls()
            .into_iter()
            .enumerate()
            .skip(self.top_control)
            .zip(chrome::inside(pane).rows())
            .map(|((index, control), area)| ControlRow {
                index,
                control,
                area,
            })
    }

    /// The index and the area of each choice in a row. In a narrow row, the first choices are left
    /// out so that the chosen one shows.
    pub fn buttons(&self, row: ControlRow) -> Vec<(usize, Rect)> {
        let choices = self.choices(row.control);
        let mut area = row.area;
        cut_left(&mut area, LABEL_COLUMNS);
        let width = |choice: usize| choices.labels[choice].width() as u16 + 2;
        let chosen = choices.chosen.unwrap_or(0);
        let first = (0..chosen)
            .find(|&first| (first..=chosen).map(width).sum::<u16>() <= area.width)
            .unwrap_or(chosen);
        (first..choices.labels.len())
            .map(|choice| (choice, cut_left(&mut area, width(choice))))
            .collect()
    }
}
