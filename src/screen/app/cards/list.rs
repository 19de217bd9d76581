//! Placing a list of cards in rows. A list may be very long, so only the page in view is made.

use ratatui::layout::{Rect, Size};

use super::layout::{CardLayout, PlacedCard};
use super::size::CardScale;
use crate::present::scene::StateCard;
use crate::screen::app::chrome::centred;

/// This many cards from each end of a list are measured for the size of all.
const MAX_MEASURED: usize = 16;

/// A list of cards that are made when they are needed.
pub struct CardList<'a> {
    pub count: usize,
    /// The index of the card that must be in view.
    pub focus: usize,
    pub card_at: &'a dyn Fn(usize) -> StateCard,
}

/// How the cards of a list fill a room.
struct ListPage {
    scale: CardScale,
    slot: Size,
    columns: usize,
    rows: usize,
}

impl ListPage {
    fn new(samples: &[StateCard], room: Size, scale: CardScale) -> Self {
        let slot = scale.slot_size(samples.iter());
        Self {
            scale,
            slot,
            // Each card has a gap before it, and each row but the last a blank row after it.
            columns: usize::from(room.width / (slot.width + scale.gap())),
            rows: usize::from((room.height + 1) / (slot.height + 1)),
        }
    }

    const fn capacity(&self) -> usize {
        self.columns * self.rows
    }
}

impl CardList<'_> {
    /// Adds the page that has the focus to `layout`, in the middle of `room`. The scale is the
    /// largest that shows the whole list. Returns how many cards are left out.
    pub fn place(&self, room: Rect, max_scale: CardScale, layout: &mut CardLayout) -> usize {
        let page = self.best_page(room.as_size(), max_scale);
        let capacity = page.capacity().max(1);
        let first = self.focus - self.focus % capacity;
        let shown = first..self.count.min(first + capacity);

        let columns = page.columns.clamp(1, self.count.max(1));
        let rows = self.count.min(capacity).div_ceil(columns);
        let pitch = Size::new(page.slot.width + page.scale.gap(), page.slot.height + 1);
        let width = columns as u16 * pitch.width - page.scale.gap();
        let height = (rows as u16 * pitch.height).saturating_sub(1);
        let area = centred(room, width, height);
        for (position, index) in shown.clone().enumerate() {
            let x = area.x + (position % columns) as u16 * pitch.width;
            let y = area.y + (position / columns) as u16 * pitch.height;
            let slot = Rect::new(x, y, page.slot.width, page.slot.height);
            let card = (self.card_at)(index);
            layout.cards.push(PlacedCard::new(card, page.scale, slot));
        }
        self.count - shown.len()
    }

    /// The height of one card at `scale`.
    pub fn card_rows(&self, scale: CardScale) -> u16 {
        scale.card_size(&(self.card_at)(self.focus)).height
    }

    fn best_page(&self, room: Size, max_scale: CardScale) -> ListPage {
        let head = 0..self.count.min(MAX_MEASURED);
        let tail = self.count.saturating_sub(MAX_MEASURED).max(head.end)..self.count;
        let samples: Vec<StateCard> = head.chain(tail).map(self.card_at).collect();
        let page_at = |scale| ListPage::new(&samples, room, scale);
        let mut pages = max_scale.and_smaller().map(page_at);
        pages
            .find(|page| page.capacity() >= self.count)
            .unwrap_or_else(|| page_at(CardScale::Small))
    }
}
