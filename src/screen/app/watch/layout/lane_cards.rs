//! Choosing what a lane shows of sliding tiles or of a puzzle by rules, for the room that it has.
//!
//! A large lane has the step in large cards, above the search tree. A smaller lane has the tree
//! alone, since the step is a part of the tree, and the smallest has the step alone. The quiz shows
//! the frontier instead, and a path that is being played shows its states.

use ratatui::layout::Rect;

use super::arrangement::LanePanes;
use crate::present::scene::{CardFooter, Look, Role, Scene, StateCard, StepCards};
use crate::screen::app::cards::{
    CardLayout, CardList, CardScale, StepArrangement, min_tree_rows, place_tree,
};
use crate::screen::app::chrome::{self, cut_bottom, cut_top};
use crate::screen::app::watch::parts::quiz::{self, Quiz};
use crate::screen::app::watch::state::Watch;
use crate::search::Place;

/// Cards that change more often than this each second are a blur, so a fast search skips steps.
const MAX_PICTURES_PER_SECOND: u32 = 4;

/// The cards of the lane with this index.
pub fn lane_cards(watch: &Watch, index: usize, panes: &LanePanes) -> CardLayout {
    let beat = watch.beat();
    let mut scene = watch.scene(index, beat.as_ref());
    if watch.is_too_fast_to_follow() && scene.step < scene.run.steps() {
        scene.step -= scene.step % (watch.transport.speed / MAX_PICTURES_PER_SECOND).max(1);
    }
    let max_scale = panes.max_card_scale;
    let mut layout = CardLayout::new(chrome::inside(panes.pane));
    if let (Some(moves), Some(states)) = (scene.played_moves, scene.found_states()) {
        place_path(scene, states, moves, max_scale, &mut layout);
    } else if let Some(quiz) = watch.activity.quiz()
        && !watch.transport.is_at_end()
    {
        place_candidates(scene, quiz, max_scale, &mut layout);
    } else if watch.shows_tree == Some(false) {
        place_step(StepCards::of(scene), max_scale, &mut layout);
    } else {
        place_step_and_tree(scene, max_scale, &mut layout);
    }
    layout
}

fn place_step(mut cards: StepCards, max_scale: CardScale, layout: &mut CardLayout) {
    let room = layout.room;
    let mut arrangement = StepArrangement::best(&cards, room.as_size(), max_scale);
    if !arrangement.holds_all(&cards) {
        // What the step added matters most, so what it dropped and the widest heading give way.
        cards.to.retain(|card| card.look.role != Role::Floor);
        cards.from.heading.clear();
        arrangement = StepArrangement::best(&cards, room.as_size(), max_scale);
    }
    arrangement.place(cards, room, layout);
}

fn place_step_and_tree(scene: Scene<'_>, max_scale: CardScale, layout: &mut CardLayout) {
    let mut room = layout.room;
    let cards = StepCards::of(scene);
    let tree_rows = min_tree_rows(&cards.from);
    let above_tree = Rect {
        height: room.height.saturating_sub(tree_rows + 1),
        ..room
    };
    let row = StepArrangement::in_one_row(&cards, above_tree.as_size(), max_scale);
    if let Some(row) = row.filter(|row| row.scale > CardScale::Small) {
        row.place(cards, cut_top(&mut room, row.size().height), layout);
        layout.divider = Some((cut_top(&mut room, 1).y, "Search tree"));
        place_tree(scene, room, layout);
    } else if room.height >= tree_rows && scene.step > 0 {
        place_tree(scene, room, layout);
    } else {
        place_step(cards, max_scale, layout);
    }
}

/// The states that the quiz lets the user choose from, in an order that gives nothing away.
fn place_candidates(scene: Scene<'_>, quiz: &Quiz, max_scale: CardScale, layout: &mut CardLayout) {
    let run = scene.run;
    let mut entries = quiz::candidates(run, scene.step);
    entries.retain(|entry| !run.is_stale(entry.at, scene.step));
    let card_at = |index: usize| {
        let entry = &entries[index];
        let is_mistake = quiz.mistake == Some(entry.at);
        let role = if is_mistake {
            Role::Mistake
        } else {
            Role::Frontier
        };
        let card = StateCard::of_entry(run, entry, Look::of(role));
        match run.rules().method().ranked_by() {
            Some(_) => card,
            // A queue and a stack go by age.
            None => card.with_remark(format!("since {}", entry.since)),
        }
    };
    let under_cursor = entries.iter().position(|entry| entry.at == quiz.cursor);
    let list = CardList {
        count: entries.len(),
        focus: under_cursor.unwrap_or(0),
        card_at: &card_at,
    };
    layout.hidden = list.place(layout.room, max_scale, layout);
}

/// The state after this many `moves` of the path, as large as can be, above the path's `states`.
fn place_path(
    scene: Scene<'_>,
    states: &[Place],
    moves: usize,
    max_scale: CardScale,
    layout: &mut CardLayout,
) {
    let run = scene.run;
    let current = moves.min(states.len() - 1);
    let card_at = |index: usize| {
        let role = if index <= current {
            Role::Path(run.start_index())
        } else {
            Role::Floor
        };
        let before = index.checked_sub(1).map(|before| states[before]);
        let mut card = StateCard::after_move(run, before, states[index], Look::of(role));
        if index > 0 {
            card.footer = CardFooter::Remark(format!("move {index}"));
        }
        card
    };
    let path = CardList {
        count: states.len(),
        focus: current,
        card_at: &card_at,
    };
    let alone = CardList {
        count: 1,
        focus: 0,
        card_at: &|_| card_at(current),
    };

    let mut room = layout.room;
    let strip_rows = path.card_rows(CardScale::Small);
    let leaves_a_strip =
        |&scale: &CardScale| alone.card_rows(scale) + 1 + strip_rows <= room.height;
    if let Some(scale) = max_scale.and_smaller().find(leaves_a_strip) {
        let rows_below = room.height - alone.card_rows(scale) - 1;
        let strip_scale = if scale == CardScale::Large {
            CardScale::Medium
        } else {
            CardScale::Small
        };
        path.place(cut_bottom(&mut room, rows_below), strip_scale, layout);
        layout.divider = Some((cut_bottom(&mut room, 1).y, "The path"));
    }
    alone.place(room, max_scale, layout);
}
