//! Where the parts of the import screen go. A picture has no text, so its maze takes the full
//! width. On a narrow and tall screen, as a phone has, the notes go under the controls.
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
use crate::screen::app::chrome::{self, cut_bottom, cut_left, cut_top};
use crate::screen::app::context::Context;

/// The columns for a control's name, or for a symbol and its count.
pub const LABEL_COLUMNS: u16 = 13;
/// The most rows for the controls, the notes and the flags.
const MAX_LOWER_HEIGHT: u16 = 16;
const MIN_WIDTH_FOR_NOTES_BESIDE: u16 = 60;
const MIN_HEIGHT_FOR_NOTES_BELOW: u16 = 30;
const STACKED_NOTES_HEIGHT: u16 = 6;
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
        let is_stacked = screen.width < MIN_WIDTH_FOR_NOTES_BESIDE
            && screen.height >= MIN_HEIGHT_FOR_NOTES_BELOW;
        let mut lower_height = (screen.height / 2).min(MAX_LOWER_HEIGHT);
        if is_stacked {
            lower_height += STACKED_NOTES_HEIGHT / 2;
        }
        let mut lower = cut_bottom(&mut upper, lower_height);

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

        let controls = if is_stacked {
            let controls_height = lower.height.saturating_sub(STACKED_NOTES_HEIGHT);
            cut_top(&mut lower, controls_height)
        } else {
            let controls_width = (screen.width * 5 / 8).min(50).max(screen.width / 2);
            cut_left(&mut lower, controls_width)
        };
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
