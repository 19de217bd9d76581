//! Cutting the screen into its horizontal bands.

use ratatui::layout::Rect;

use crate::screen::app::chrome::{self, cut_bottom, cut_top};
use crate::screen::app::context::Context;
use crate::screen::app::watch::header::overflowing_rules;
use crate::screen::app::watch::state::Watch;

/// A body of fewer rows than this has none to spare for rules that overflow the header.
const MIN_ROWS_FOR_RULES: u16 = 18;

/// The bands between the header and the footer, from the top down.
pub struct ScreenBands {
    /// For rules that are too long for the header.
    pub rules: Rect,
    /// For the lanes, the panels and the text.
    pub body: Rect,
    pub timeline: Rect,
}

impl ScreenBands {
    pub fn of(watch: &Watch, cx: &Context) -> Self {
        if watch.is_maze_alone() {
            let mut body = cx.screen;
            let _footer = cut_bottom(&mut body, 1);
            return Self {
                rules: Rect::ZERO,
                body,
                timeline: Rect::ZERO,
            };
        }
        let [_header, mut body, _footer] = chrome::split(cx.screen);
        let rule_rows = if body.height < MIN_ROWS_FOR_RULES {
            0
        } else {
            overflowing_rules(watch, body.width).len() as u16
        };
        let rules = cut_top(&mut body, rule_rows);
        let timeline = cut_bottom(&mut body, 1);
        Self {
            rules,
            body,
            timeline,
        }
    }
}
