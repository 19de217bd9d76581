//! Cards at their places on the screen, with the lines between them, and finding a card by position.

use ratatui::layout::{Position as ScreenPosition, Rect};

use super::size::{CardScale, TEXT_ROWS, is_written_as_sum};
use crate::model::maze::Direction;
use crate::present::scene::StateCard;
use crate::search::Place;

/// For an arrow key, a row counts as this many columns.
const ROW_WEIGHT: i32 = 2;
/// For an arrow key, distance to the side counts this many times as much as distance ahead.
const SIDEWAYS_PENALTY: i32 = 3;

/// A card on the screen.
pub struct PlacedCard {
    pub card: StateCard,
    pub scale: CardScale,
    /// The heading, the face and the footer. The heading of a tree's top card lies above the room.
    pub area: Rect,
    /// Whether some of the state's children in the search tree are left out.
    pub is_folded: bool,
}

impl PlacedCard {
    pub(super) fn new(card: StateCard, scale: CardScale, area: Rect) -> Self {
        Self {
            card,
            scale,
            area,
            is_folded: false,
        }
    }

    /// Where the face is drawn, in the middle of the card.
    pub fn face_area(&self) -> Rect {
        let size = self.scale.face_size(&self.card.face);
        let x = self.area.x + self.area.width.saturating_sub(size.width) / 2;
        let height = self.area.height.saturating_sub(TEXT_ROWS);
        Rect::new(x, self.area.y + 1, size.width, height)
    }

    /// The column that lines to and from the card meet.
    pub(super) const fn centre(&self) -> u16 {
        self.area.x + self.area.width.saturating_sub(1) / 2
    }
}

/// A line in one row that joins a parent above to its children below.
pub struct Fork {
    pub row: u16,
    pub parent_column: u16,
    /// From left to right.
    pub child_columns: Vec<u16>,
}

/// All that a pane shows of a puzzle.
#[derive(Default)]
pub struct CardLayout {
    /// Nothing is drawn outside this.
    pub room: Rect,
    pub cards: Vec<PlacedCard>,
    pub forks: Vec<Fork>,
    /// Where an arrow leads from one card to those beside it.
    pub arrow: Option<ScreenPosition>,
    /// A row that parts two arrangements, and the title of the lower one.
    pub divider: Option<(u16, &'static str)>,
    /// How many of the neighbours, or of the states to choose from, have no room.
    pub hidden: usize,
}

impl CardLayout {
    pub fn new(room: Rect) -> Self {
        Self {
            room,
            ..Self::default()
        }
    }

    /// Whether any card has its g, h and f as a bare sum, which needs a key.
    pub fn has_sums(&self) -> bool {
        self.cards
            .iter()
            .any(|placed| is_written_as_sum(&placed.card.footer, placed.scale))
    }

    /// The state whose card lies at `position`.
    pub fn place_at(&self, position: ScreenPosition) -> Option<Place> {
        let mut cards = self.cards.iter();
        let hit = cards.find(|placed| placed.area.intersection(self.room).contains(position))?;
        Some(hit.card.place)
    }

    /// The state of the first card, if `place` has none. A cursor that is out of view goes there.
    pub fn first_unless_shown(&self, place: Place) -> Option<Place> {
        let mut places = self.cards.iter().map(|placed| placed.card.place);
        if places.clone().any(|other| other == place) {
            return None;
        }
        places.next()
    }

    /// The state to which an arrow key leads from the card of `from`: the nearest on that side.
    pub fn place_towards(&self, from: Place, direction: Direction) -> Option<Place> {
        // A state that shows twice is moved from in the tree, which comes last.
        let origin = self
            .cards
            .iter()
            .rfind(|placed| placed.card.place == from)?;
        let (dx, dy) = direction.delta();
        let distance = |placed: &PlacedCard| {
            let across = i32::from(placed.centre()) - i32::from(origin.centre());
            let down = ROW_WEIGHT * (i32::from(placed.area.y) - i32::from(origin.area.y));
            let ahead = across * dx + down * dy;
            let sideways = (across * dy + down * dx).abs();
            let is_ahead = ahead > 0 && placed.scale == origin.scale;
            is_ahead.then_some(ahead + SIDEWAYS_PENALTY * sideways)
        };
        let others = self.cards.iter().filter(|placed| placed.card.place != from);
        let ahead = others.filter_map(|placed| Some((distance(placed)?, placed.card.place)));
        ahead.min().map(|(_, place)| place)
    }
}
