//! Arranges the cards in the grid that leaves their pictures the most room.
//!
//! ```text
//!            prompt
//! ╭ 1 ─── size ╮╭ 2 ─── size ╮
//! │ description││ description│
//! │ picture    ││ picture    │
//! ╰──── result ╯╰──── result ╯
//!  flags
//! ```

use ratatui::layout::Rect;

use crate::files::format::Choice;
use crate::screen::app::chrome::{self, cut_bottom, cut_top};
use crate::screen::app::context::Context;
use crate::support::text::wrap;

const MIN_CARD_WIDTH: u16 = 20;
const MAX_CARD_WIDTH: u16 = 80;
const MAX_CARD_HEIGHT: u16 = 36;
/// A description gives way until the picture has this many rows.
const MIN_PICTURE_ROWS: u16 = 3;
/// A description keeps this many rows, even if the picture then has none.
const MIN_DESCRIPTION_ROWS: u16 = 2;
/// A lower screen has no row for the prompt or the flags.
const MIN_HEIGHT_FOR_TEXT: u16 = 18;
/// The prompt is at most this many rows above the cards.
const PROMPT_DISTANCE: u16 = 2;
/// A character is about this many times as high as it is wide.
const CHARACTER_ASPECT: u16 = 2;

/// The parts of the screen that asks for a reading.
pub struct ChooserLayout {
    pub prompt: Rect,
    pub cards: Vec<CardLayout>,
    /// How many cards stand side by side.
    pub columns: usize,
    /// The row for the flags of the selected card. A web page has none.
    pub flags: Rect,
}

/// The parts of one card.
#[derive(Clone, Copy)]
pub struct CardLayout {
    pub pane: Rect,
    pub picture: Rect,
    pub description: Rect,
}

impl ChooserLayout {
    pub fn new(choices: &[Choice], cx: &Context) -> Self {
        let mut body = chrome::body(cx.screen);
        let text_rows = u16::from(cx.screen.height >= MIN_HEIGHT_FOR_TEXT);
        let mut prompt = cut_top(&mut body, text_rows);
        let flags = cut_bottom(&mut body, if cx.has_shell { text_rows } else { 0 });

        let max_columns = usize::from(body.width / MIN_CARD_WIDTH).min(choices.len());
        // Of two grids that are as good, `max_by_key` takes the later, which has more columns.
        let columns = (1..=max_columns)
            .filter(|&columns| is_balanced(choices.len(), columns))
            .max_by_key(|&columns| picture_side(&arrange(choices, columns, body)))
            .unwrap_or(1);
        let cards = arrange(choices, columns, body);
        // Where the cards leave room above them, the prompt comes down to stand over them.
        if let Some(first) = cards.first() {
            prompt.y = prompt.y.max(first.pane.y.saturating_sub(PROMPT_DISTANCE));
        }
        Self {
            prompt,
            cards,
            columns,
            flags,
        }
    }
}

/// Whether `count` cards would need more rows with a column fewer.
fn is_balanced(count: usize, columns: usize) -> bool {
    count.div_ceil(count.div_ceil(columns)) == columns
}

/// The side, in rows, of the largest square that fits in a card's picture.
fn picture_side(cards: &[CardLayout]) -> u16 {
    cards.first().map_or(0, |card| {
        card.picture
            .height
            .min(card.picture.width / CHARACTER_ASPECT)
    })
}

/// Places a card for each choice, all of one size, in rows of `columns` in the middle of `area`.
fn arrange(choices: &[Choice], columns: usize, area: Rect) -> Vec<CardLayout> {
    let rows = choices.len().div_ceil(columns).max(1) as u16;
    let width = (area.width / columns as u16).min(MAX_CARD_WIDTH);
    let height = (area.height / rows).min(MAX_CARD_HEIGHT);
    let description_rows = description_rows(choices, Rect::new(0, 0, width, height));

    let mut cards = Vec::new();
    let mut y = area.y + (area.height - rows * height) / 2;
    for row in choices.chunks(columns) {
        let mut x = area.x + (area.width - row.len() as u16 * width) / 2;
        for _ in row {
            cards.push(card_layout(
                Rect::new(x, y, width, height),
                description_rows,
            ));
            x += width;
        }
        y += height;
    }
    cards
}

/// The rows that each card gives to its description, so that the pictures are all of one size.
fn description_rows(choices: &[Choice], pane: Rect) -> u16 {
    let area = chrome::text_area(pane);
    let needed = choices
        .iter()
        .map(|choice| wrap(choice.description(), area.width.max(1)).len())
        .max()
        .unwrap_or(0);
    let available = area
        .height
        .saturating_sub(MIN_PICTURE_ROWS)
        .max(MIN_DESCRIPTION_ROWS);
    needed.min(available.into()) as u16
}

fn card_layout(pane: Rect, description_rows: u16) -> CardLayout {
    let mut picture = chrome::inside(pane);
    cut_top(&mut picture, description_rows);
    CardLayout {
        pane,
        picture,
        description: cut_top(&mut chrome::text_area(pane), description_rows),
    }
}
