//! How large a card is at each scale.
//!
//! ```text
//!    left        the heading
//!   7  2  4
//!      5  6      the face
//!   8  3  1
//!  1+17=18       the footer
//! ```

use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

use crate::present::scene::{CardFooter, StateCard, StateFace};
use crate::screen::app::context::Appearance;

/// The rows of a card's heading and footer together.
pub(super) const TEXT_ROWS: u16 = 2;
/// A longer heading is clipped.
const MAX_HEADING_COLUMNS: usize = 18;
/// A variable's name widens its tile up to this many columns.
const MAX_NAME_COLUMNS: usize = 8;
const MAX_NUMBER_COLUMNS: usize = 6;

/// How large the tiles of a face are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardScale {
    /// A tile is its number and one more column.
    Tiny,
    /// A tile is its number with a column on each side. Variables are written as `(0,3)`.
    Small,
    /// A tile is two rows high, which takes half blocks.
    Medium,
    /// A tile is four rows high, and its digits are made of half blocks.
    Large,
}

impl CardScale {
    /// The largest scale that `appearance` can draw.
    pub fn largest_for(appearance: Appearance) -> Self {
        if appearance.has_half_blocks() {
            Self::Large
        } else {
            Self::Small
        }
    }

    /// This scale and those below it, the largest first.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        let all = [Self::Large, Self::Medium, Self::Small, Self::Tiny];
        all.into_iter().filter(move |&scale| scale <= self)
    }

    /// The columns between two cards, where the mark of the second goes.
    pub(super) const fn gap(self) -> u16 {
        match self {
            Self::Tiny => 1,
            Self::Small | Self::Medium | Self::Large => 2,
        }
    }

    /// The size of `face`.
    pub(super) fn face_size(self, face: &StateFace) -> Size {
        let tiles: u16 = tile_widths(face, self).iter().sum();
        let columns = face.columns as u16;
        let rows = face.rows() as u16;
        let name_rows = if face.is_board() { 0 } else { 1 };
        match self {
            Self::Tiny | Self::Small if face.is_board() => Size::new(tiles, rows),
            // The commas and the brackets.
            Self::Tiny | Self::Small => Size::new(tiles + columns + 1, 1),
            Self::Medium => Size::new(tiles, 2 * rows + 1 + name_rows),
            Self::Large => Size::new(tiles + columns.saturating_sub(1), 4 * rows + name_rows),
        }
    }

    /// The size of `card`, with its heading and its footer.
    pub(super) fn card_size(self, card: &StateCard) -> Size {
        let face = self.face_size(&card.face);
        let heading = card.heading.width().min(MAX_HEADING_COLUMNS);
        let parts = footer_parts(&card.footer, self);
        let footer: usize = parts.iter().map(FooterPart::width).sum();
        let text_width = heading.max(footer) as u16;
        Size::new(face.width.max(text_width), face.height + TEXT_ROWS)
    }

    /// A size that holds any of `cards`.
    pub(super) fn slot_size<'c>(self, cards: impl Iterator<Item = &'c StateCard>) -> Size {
        let mut slot = Size::ZERO;
        for size in cards.map(|card| self.card_size(card)) {
            slot.width = slot.width.max(size.width);
            slot.height = slot.height.max(size.height);
        }
        slot
    }
}

/// The width of the tiles in each column of `face`.
pub fn tile_widths(face: &StateFace, scale: CardScale) -> Vec<u16> {
    if face.is_board() {
        let digits = (face.tiles.len().max(2) - 1).ilog10() as u16 + 1;
        let width = match scale {
            CardScale::Tiny => digits + 1,
            CardScale::Small => digits + 2,
            CardScale::Medium => digits + 4,
            CardScale::Large => 2 * digits + 5,
        };
        return vec![width; face.columns];
    }
    let mut widths = Vec::new();
    for (tile, name) in face.tiles.iter().zip(&face.variables) {
        let digits = tile.number.unwrap_or_default().to_string().len();
        let name = name.width().min(MAX_NAME_COLUMNS);
        widths.push(match scale {
            CardScale::Tiny | CardScale::Small => digits,
            CardScale::Medium => (digits + 4).max(name + 1),
            CardScale::Large => (4 * digits + 1).max(name),
        } as u16);
    }
    widths
}

/// A part of a card's footer: quiet words or signs, and then a number.
pub struct FooterPart {
    pub label: String,
    pub number: String,
}

impl FooterPart {
    fn width(&self) -> usize {
        self.label.width() + self.number.len()
    }
}

/// The text of a footer: `g 1 h 17 f 18` or, under a small card, `1+17=18`.
pub fn footer_parts(footer: &CardFooter, scale: CardScale) -> Vec<FooterPart> {
    let numbers = match footer {
        CardFooter::Numbers(numbers) => numbers,
        CardFooter::Remark(remark) => {
            return vec![FooterPart {
                label: remark.clone(),
                number: String::new(),
            }];
        }
    };
    let is_sum = is_written_as_sum(footer, scale);
    let mut parts = Vec::new();
    for (index, (measure, value)) in numbers.iter().enumerate() {
        let name = measure.name();
        let label = match index {
            _ if is_sum => ["", "+", "="][index].to_owned(),
            0 => format!("{name} "),
            _ if scale == CardScale::Large => format!("  {name} "),
            _ => format!(" {name} "),
        };
        let number = value.fitted(MAX_NUMBER_COLUMNS);
        parts.push(FooterPart { label, number });
    }
    parts
}

/// Whether the footer is `g+h=f` in bare numbers. A weighted f is no such sum.
pub(super) fn is_written_as_sum(footer: &CardFooter, scale: CardScale) -> bool {
    let CardFooter::Numbers(numbers) = footer else {
        return false;
    };
    scale <= CardScale::Small && matches!(numbers[..], [(_, g), (_, h), (_, f)] if g + h == f)
}
