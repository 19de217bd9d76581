//! Placing a state with its neighbours, beside it or under it.

use ratatui::layout::{Position as ScreenPosition, Rect, Size};

use super::layout::{CardLayout, Fork, PlacedCard};
use super::size::CardScale;
use crate::present::scene::StepCards;
use crate::screen::app::chrome::centred;

/// Room is kept for this many neighbours, which is the most that a board has, so that the cards
/// keep their size from step to step.
const MIN_SLOTS: usize = 4;
/// The columns between a state and the first of the neighbours beside it.
const ARROW_COLUMNS: u16 = 5;
/// Neighbours stand up to this far apart if there is room, so that no two read as one.
const MAX_GAP: u16 = 5;

/// Where the neighbours stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NeighbourSide {
    Beside,
    Below,
}

/// One way to set out the cards of a step.
#[derive(Clone, Copy)]
pub struct StepArrangement {
    pub scale: CardScale,
    side: NeighbourSide,
    /// The room for each card.
    slot: Size,
    /// How many neighbours there is room for.
    slot_count: u16,
    /// The columns between two neighbours.
    gap: u16,
}

impl StepArrangement {
    fn new(cards: &StepCards, scale: CardScale, side: NeighbourSide) -> Self {
        let slot_count = if cards.is_expansion {
            cards.to.len().max(MIN_SLOTS)
        } else {
            cards.to.len()
        };
        Self {
            scale,
            side,
            slot: scale.slot_size(cards.to.iter().chain([&cards.from])),
            slot_count: slot_count.min(u8::MAX.into()) as u16,
            gap: scale.gap(),
        }
    }

    /// The largest arrangement in one row that fits in `room`, as any step of the search would.
    pub fn in_one_row(cards: &StepCards, room: Size, max_scale: CardScale) -> Option<Self> {
        let arrangements = max_scale.and_smaller();
        arrangements
            .map(|scale| Self::new(cards, scale, NeighbourSide::Beside))
            .find(|arrangement| {
                let slot_count = arrangement.slot_count.max(MIN_SLOTS as u16);
                Self {
                    slot_count,
                    ..*arrangement
                }
                .fits(room)
            })
    }

    /// The largest arrangement that fits in `room`. Failing that, some neighbours are left out.
    pub fn best(cards: &StepCards, room: Size, max_scale: CardScale) -> Self {
        for scale in max_scale.and_smaller() {
            for side in [NeighbourSide::Beside, NeighbourSide::Below] {
                let arrangement = Self::new(cards, scale, side);
                if arrangement.fits(room) {
                    return arrangement;
                }
            }
        }
        let mut smallest = Self::new(cards, CardScale::Tiny, NeighbourSide::Below);
        if smallest.size().height > room.height {
            smallest.side = NeighbourSide::Beside;
        }
        while smallest.slot_count > 0 && smallest.size().width > room.width {
            smallest.slot_count -= 1;
        }
        smallest
    }

    /// Whether every neighbour has a slot.
    pub fn holds_all(self, cards: &StepCards) -> bool {
        usize::from(self.slot_count) >= cards.to.len()
    }

    fn fits(self, room: Size) -> bool {
        let size = self.size();
        size.width <= room.width && size.height <= room.height
    }

    /// The width of `count` neighbours in a row.
    fn row_width(self, count: u16) -> u16 {
        (self.slot.width + self.gap)
            .saturating_mul(count)
            .saturating_sub(self.gap)
    }

    pub fn size(self) -> Size {
        if self.slot_count == 0 {
            return self.slot;
        }
        let row = self.row_width(self.slot_count);
        match self.side {
            NeighbourSide::Beside => {
                let width = row.saturating_add(self.slot.width + ARROW_COLUMNS);
                Size::new(width, self.slot.height)
            }
            NeighbourSide::Below => Size::new(row, 2 * self.slot.height + 1),
        }
    }

    /// Drops the slots beyond `count`, and parts the others with some of the `columns` that are free.
    fn close_up(&mut self, count: u16, columns: u16) {
        self.slot_count = count;
        let free = columns.saturating_sub(self.size().width + 2);
        self.gap = MAX_GAP.min(self.gap + free / count.max(1));
    }

    /// Adds `cards` to `layout`, in the middle of `room`.
    pub fn place(mut self, mut cards: StepCards, room: Rect, layout: &mut CardLayout) {
        let count = cards.to.len().min(self.slot_count.into());
        layout.hidden += cards.to.len() - count;
        cards.to.truncate(count);
        self.close_up(count as u16, room.width);
        let size = self.size();
        let area = centred(room, size.width, size.height);

        let slot_at = |x, y| Rect::new(x, y, self.slot.width, self.slot.height);
        let centred_x = |width: u16| area.x + area.width.saturating_sub(width) / 2;
        let (from_slot, first_slot) = match self.side {
            NeighbourSide::Beside => {
                let first_x = area.x + self.slot.width + ARROW_COLUMNS;
                (slot_at(area.x, area.y), slot_at(first_x, area.y))
            }
            NeighbourSide::Below => {
                let first_x = centred_x(self.row_width(count as u16));
                let first = slot_at(first_x, area.y + self.slot.height + 1);
                (slot_at(centred_x(self.slot.width), area.y), first)
            }
        };
        let from = PlacedCard::new(cards.from, self.scale, from_slot);
        let mut neighbours = Vec::new();
        for (index, card) in (0..).zip(cards.to) {
            let x = first_slot.x + index * (self.slot.width + self.gap);
            neighbours.push(PlacedCard::new(card, self.scale, slot_at(x, first_slot.y)));
        }
        match self.side {
            _ if neighbours.is_empty() => {}
            NeighbourSide::Beside => {
                let x = from_slot.right() + ARROW_COLUMNS / 2;
                layout.arrow = Some(ScreenPosition::new(x, area.y + self.slot.height / 2));
            }
            NeighbourSide::Below => layout.forks.push(Fork {
                row: from_slot.bottom(),
                parent_column: from.centre(),
                child_columns: neighbours.iter().map(PlacedCard::centre).collect(),
            }),
        }
        layout.cards.push(from);
        layout.cards.extend(neighbours);
    }
}
