//! Arranges the cards of a puzzle's states: a step as the state taken above its neighbours, and a
//! path that has been found as a strip that wraps like text. Lengths are in characters.

use unicode_width::UnicodeWidthStr;

use super::diagram_painter::LINE_HEIGHT;
use super::face_painter;
use crate::present::diagram::{DiagramPoint, Rect};
use crate::present::scene::{Look, Role, Scene, StateCard, StateFace, StepCards};
use crate::search::{Cost, Place, PuzzleKind, Run};

/// The size of a card's heading and footer, relative to a name in a tree.
pub const CARD_TEXT_SIZE: f64 = 0.85;
/// The room for a heading or a footer, which is enough for `taken before` and `g=10 h=10 f=20`.
const MIN_TEXT_COLUMNS: usize = 14;
/// A longer name of an action is clipped.
pub const MAX_HEADING_COLUMNS: usize = 24;
const PADDING: DiagramPoint = DiagramPoint { x: 0.6, y: 0.2 };
const COLUMN_GAP: f64 = 2.4;
/// The space between the state taken and its neighbours, and between two rows of cards.
const LEVEL_GAP: f64 = 4.0;
const ROW_GAP: f64 = 1.6;
const MARGIN: f64 = 1.0;
/// Rows are filled so that the whole is about this many times as wide as it is high.
const ASPECT: f64 = 2.2;
const MAX_NEIGHBOURS_IN_A_ROW: usize = 6;
const MAX_NEIGHBOURS: usize = 18;
/// Of a longer path, the middle is left out.
const MAX_PATH_CARDS: usize = 50;

/// What takes up one place of a layout.
pub enum CardSlot {
    Card(StateCard),
    /// So many states are left out here.
    Omitted(usize),
}

/// The cards of one panel at one step.
pub struct CardLayout {
    pub width: f64,
    pub height: f64,
    pub slots: Vec<(Rect, CardSlot)>,
    /// The lines from a state to one that it leads to, each with the role of the latter.
    pub links: Vec<([DiagramPoint; 2], Role)>,
    card_size: DiagramPoint,
}

impl CardLayout {
    pub fn of(scene: Scene<'_>) -> Self {
        let mut layout = Self {
            width: 0.0,
            height: 0.0,
            slots: Vec::new(),
            links: Vec::new(),
            card_size: card_size(scene.run),
        };
        match scene.found_states() {
            Some(states) => layout.add_path(scene, states),
            None => layout.add_step(StepCards::of(scene), max_neighbours(scene.run)),
        }
        layout
    }

    pub fn cards(&self) -> impl Iterator<Item = &StateCard> {
        self.slots.iter().filter_map(|(_, slot)| match slot {
            CardSlot::Card(card) => Some(card),
            CardSlot::Omitted(_) => None,
        })
    }

    fn row_width(&self, cards: usize) -> f64 {
        cards as f64 * (self.card_size.x + COLUMN_GAP) - COLUMN_GAP
    }

    /// Puts `slot` at this left and top, inside the margin.
    fn place(&mut self, slot: CardSlot, left: f64, top: f64) -> Rect {
        let half_size = DiagramPoint {
            x: self.card_size.x / 2.0,
            y: self.card_size.y / 2.0,
        };
        let corner = DiagramPoint {
            x: MARGIN + left,
            y: MARGIN + top,
        };
        let rect = Rect {
            centre: corner + half_size,
            half_size,
        };
        self.slots.push((rect, slot));
        rect
    }

    /// Every step of a puzzle gets the same size, so that nothing jumps in an animation.
    fn add_step(&mut self, cards: StepCards, max_neighbours: usize) {
        let card = self.card_size;
        let columns = max_neighbours.clamp(2, MAX_NEIGHBOURS_IN_A_ROW);
        let rows = max_neighbours.clamp(1, MAX_NEIGHBOURS).div_ceil(columns);
        let inner_width = self.row_width(columns);
        self.width = inner_width + 2.0 * MARGIN;
        self.height =
            card.y + LEVEL_GAP + rows as f64 * (card.y + ROW_GAP) - ROW_GAP + 2.0 * MARGIN;
        let from = self.place(
            CardSlot::Card(cards.from),
            (inner_width - card.x) / 2.0,
            0.0,
        );
        let count = cards.to.len();
        let mut slots: Vec<CardSlot> = cards.to.into_iter().map(CardSlot::Card).collect();
        if count > MAX_NEIGHBOURS {
            slots.truncate(MAX_NEIGHBOURS - 1);
            slots.push(CardSlot::Omitted(count - slots.len()));
        }
        let shown = slots.len();
        for (index, slot) in slots.into_iter().enumerate() {
            let row = index / columns;
            let in_row = columns.min(shown - row * columns);
            let left = (inner_width - self.row_width(in_row)) / 2.0
                + (index % columns) as f64 * (card.x + COLUMN_GAP);
            let top = card.y + LEVEL_GAP + row as f64 * (card.y + ROW_GAP);
            let role = role_of(&slot);
            let to = self.place(slot, left, top);
            // A line to a lower row would cross the cards above it.
            if cards.is_expansion && row == 0 {
                let down = DiagramPoint {
                    x: 0.0,
                    y: card.y / 2.0,
                };
                self.links
                    .push(([from.centre + down, to.centre - down], role));
            }
        }
    }

    /// While the path is being traced, only its first cards are there.
    fn add_path(&mut self, scene: Scene<'_>, states: &[Place]) {
        let card = self.card_size;
        let slots = path_slots(scene.run, states);
        let count = slots.len();
        let fitting = (count as f64 * ASPECT * (card.y + ROW_GAP) / (card.x + COLUMN_GAP)).sqrt();
        let rows = count.div_ceil((fitting.ceil() as usize).max(MAX_NEIGHBOURS_IN_A_ROW - 1));
        let columns = count.div_ceil(rows);
        self.width = self.row_width(columns) + 2.0 * MARGIN;
        self.height = rows as f64 * (card.y + ROW_GAP) - ROW_GAP + 2.0 * MARGIN;
        let traced = (count as f32 * scene.traced).ceil() as usize;
        for (index, slot) in slots.into_iter().take(traced).enumerate() {
            let left = (index % columns) as f64 * (card.x + COLUMN_GAP);
            let top = (index / columns) as f64 * (card.y + ROW_GAP);
            let role = role_of(&slot);
            let rect = self.place(slot, left, top);
            if index % columns > 0 {
                let to = rect.centre
                    - DiagramPoint {
                        x: card.x / 2.0,
                        y: 0.0,
                    };
                let from = to
                    - DiagramPoint {
                        x: COLUMN_GAP,
                        y: 0.0,
                    };
                self.links.push(([from, to], role));
            }
        }
    }
}

fn role_of(slot: &CardSlot) -> Role {
    match slot {
        CardSlot::Card(card) => card.look.role,
        CardSlot::Omitted(_) => Role::Floor,
    }
}

/// A card for each of the path's `states`, with its action and the cost so far.
fn path_slots(run: &Run, states: &[Place]) -> Vec<CardSlot> {
    let omitted = if states.len() > MAX_PATH_CARDS {
        let first = MAX_PATH_CARDS / 2;
        first..states.len() - (MAX_PATH_CARDS - first - 1)
    } else {
        0..0
    };
    let look = Look::of(Role::Path(run.start_index()));
    let mut slots = Vec::new();
    let mut cost = Cost::ZERO;
    let mut previous = None;
    for (index, &state) in states.iter().enumerate() {
        if let Some(move_cost) = previous.and_then(|from| run.space().cost(from, state)) {
            cost = cost + move_cost;
        }
        if !omitted.contains(&index) {
            let card = StateCard::after_move(run, previous, state, look);
            slots.push(CardSlot::Card(card.with_remark(format!("g={cost}"))));
        } else if index == omitted.start {
            slots.push(CardSlot::Omitted(omitted.len()));
        }
        previous = Some(state);
    }
    slots
}

/// The names of the actions of the run's puzzle, if it has rules.
fn action_names(run: &Run) -> Vec<&str> {
    match run.problem().puzzle().map(|puzzle| puzzle.kind()) {
        Some(PuzzleKind::Rules(rules)) => {
            rules.actions.iter().map(|action| &*action.name).collect()
        }
        Some(PuzzleKind::Tiles(_) | PuzzleKind::Tour(_)) | None => Vec::new(),
    }
}

fn max_neighbours(run: &Run) -> usize {
    if run.rules().space_kind.has_directions() {
        run.rules().directions().count()
    } else {
        action_names(run).len()
    }
}

/// The size of every card of the run's puzzle.
fn card_size(run: &Run) -> DiagramPoint {
    let face = face_painter::size(&StateFace::of(run, run.start().place(), None));
    let longest_name = action_names(run).iter().map(|name| name.width()).max();
    let columns = longest_name
        .unwrap_or(0)
        .clamp(MIN_TEXT_COLUMNS, MAX_HEADING_COLUMNS);
    DiagramPoint {
        x: face.x.max(columns as f64 * CARD_TEXT_SIZE) + 2.0 * PADDING.x,
        y: face.y + 2.0 * (LINE_HEIGHT + PADDING.y),
    }
}
