//! A lane that shows sliding tiles or a puzzle by rules, as cards for a few of its states.

use ratatui::buffer::Buffer;

use super::frame::{LaneColours, LaneFrame};
use crate::screen::app::cards::CardLayout;
use crate::screen::ui::card_view::draw_cards;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::support::text::{joined_with_dots, with_commas};

/// Draws the pane and the cards in it.
pub fn draw(
    buf: &mut Buffer,
    mut layout: CardLayout,
    frame: &LaneFrame<'_>,
    skin: Skin,
) -> LaneColours {
    paint::pane(buf, frame.pane, &frame.title, frame.border);
    let mut notes = Vec::new();
    if layout.hidden > 0 {
        notes.push(format!("{} more", with_commas(layout.hidden)));
    }
    notes.push(frame.fitting_footnote().to_owned());
    if notes.concat().is_empty() && layout.has_sums() {
        notes.push("g+h=f".to_owned());
    }
    paint::footnote(buf, frame.pane, &joined_with_dots(notes), skin);

    let cards = layout.cards.iter_mut().map(|placed| &mut placed.card);
    let shading_range = frame.scene.shade_cards(cards);
    let highlights = &frame.highlights;
    draw_cards(buf, &layout, &highlights.cursors, &highlights.flags, skin);
    LaneColours {
        looks: layout.cards.iter().map(|placed| placed.card.look).collect(),
        shading_range,
    }
}
