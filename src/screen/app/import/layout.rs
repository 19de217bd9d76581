//! Where the text, the maze, the choices and the flags lie.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Control, Import};
use crate::screen::app::chrome::{self, cut_bottom, cut_left};

/// The columns for a row's name, or a symbol and its count.
pub const LABEL: u16 = 13;

pub struct ImportLayout {
    pub text: Rect,
    pub maze: Rect,
    pub choices: Rect,
    pub notes: Rect,
    pub flags: Rect,
}

impl Import {
    pub fn layout(&self, screen: Rect) -> ImportLayout {
        let [_, mut maze, _] = chrome::split(screen);
        let mut notes = cut_bottom(&mut maze, (screen.height / 2 - screen.height / 24).min(14));
        let text = cut_left(
            &mut maze,
            if self.is_picture() {
                0
            } else {
                screen.width / 2
            },
        );
        let flag_rows =
            1 + (self.flags().join(" ").width() + 20) / usize::from(screen.width.max(1));
        let flags = cut_bottom(&mut notes, flag_rows.min((screen.height / 8).into()) as u16);
        let choices = cut_left(
            &mut notes,
            (screen.width * 5 / 8).min(50).max(screen.width / 2),
        );
        ImportLayout {
            text,
            maze,
            choices,
            notes,
            flags,
        }
    }

    /// The rows of choices that are in view, each with its place among them all.
    pub fn rows(&self, pane: Rect) -> impl Iterator<Item = (usize, Control, Rect)> + use<> {
        let shown = self
            .controls()
            .into_iter()
            .enumerate()
            .skip(self.top_control);
        shown
            .zip(chrome::inside(pane).rows())
            .map(|((place, control), row)| (place, control, row))
    }

    /// Where a row's offers lie. In a narrow one, the first give way to the chosen.
    pub fn buttons(&self, control: Control, mut row: Rect) -> Vec<(usize, Rect)> {
        let (offers, chosen) = self.offers(control);
        cut_left(&mut row, LABEL);
        let width = |offer: usize| offers[offer].width() as u16 + 2;
        let chosen = chosen.unwrap_or(0);
        let first = (0..chosen)
            .find(|&first| (first..=chosen).map(width).sum::<u16>() <= row.width)
            .unwrap_or(chosen);
        (first..offers.len())
            .map(|offer| (offer, cut_left(&mut row, width(offer))))
            .collect()
    }
}
