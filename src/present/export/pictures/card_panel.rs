//! Draws the states of sliding tiles or of a puzzle by rules, as cards. Each has its action above
//! its face, and its numbers below. Lengths are in characters.

use unicode_width::UnicodeWidthStr;

use super::card_layout::{CARD_TEXT_SIZE, CardLayout, CardSlot, MAX_HEADING_COLUMNS};
use super::diagram_painter::{DiagramPainter, LINE_HEIGHT};
use super::face_painter;
use super::tree_panel::{BoxOutline, draw_frame, draw_link};
use crate::present::diagram::{DiagramPoint, Rect};
use crate::present::scene::{CardFooter, Palette, Role, Scene, StateCard};
use crate::search::{Run, SpaceKind};
use crate::support::text::{clipped, with_commas};

const MAX_NUMBER_COLUMNS: usize = 6;
/// The least space between a card's text and its two sides together.
const TEXT_MARGIN: f64 = 1.0;

/// Says how to read the panel.
pub fn hint(scene: Scene<'_>) -> &'static str {
    if scene.run.rules().space_kind == SpaceKind::Tiles {
        "the solid tile has moved"
    } else {
        "solid values have changed"
    }
}

pub fn draw(painter: &mut DiagramPainter<'_>, layout: &CardLayout, run: &Run, palette: &Palette) {
    for (ends, role) in &layout.links {
        draw_link(
            painter,
            ends,
            *role,
            BoxOutline::unless_dropped(*role),
            palette,
        );
    }
    for (rect, slot) in &layout.slots {
        match slot {
            CardSlot::Card(card) => draw_card(painter, *rect, card, run, palette),
            CardSlot::Omitted(count) => {
                let text = format!("{} more", with_commas(*count));
                painter.text(rect.centre, CARD_TEXT_SIZE, palette.muted, &text);
            }
        }
    }
}

fn draw_card(
    painter: &mut DiagramPainter<'_>,
    rect: Rect,
    card: &StateCard,
    run: &Run,
    palette: &Palette,
) {
    let outline = if card.look.role != Role::Floor && run.space().is_end(card.place) {
        BoxOutline::End
    } else {
        BoxOutline::unless_dropped(card.look.role)
    };
    let colours = draw_frame(painter, rect, card.look, outline, palette);
    face_painter::draw(
        painter,
        rect.centre,
        &card.face,
        colours.face_strength,
        palette,
    );
    let to_text = DiagramPoint {
        x: 0.0,
        y: (face_painter::size(&card.face).y + LINE_HEIGHT) / 2.0,
    };
    let heading = clipped(&card.heading, MAX_HEADING_COLUMNS);
    let footer = footer_text(&card.footer);
    for (centre, text) in [
        (rect.centre - to_text, &*heading),
        (rect.centre + to_text, &*footer),
    ] {
        let fitting_size = (2.0 * rect.half_size.x - TEXT_MARGIN) / text.width().max(1) as f64;
        painter.text(centre, CARD_TEXT_SIZE.min(fitting_size), colours.text, text);
    }
    if let Some(mark) = card.look.mark {
        let to_top_right = DiagramPoint {
            x: rect.half_size.x,
            y: -rect.half_size.y,
        };
        painter.badge(rect.centre + to_top_right, mark, colours.fill);
    }
}

fn footer_text(footer: &CardFooter) -> String {
    match footer {
        CardFooter::Remark(remark) => remark.clone(),
        CardFooter::Numbers(numbers) => {
            let named: Vec<String> = numbers
                .iter()
                .map(|(measure, value)| {
                    format!("{}={}", measure.name(), value.fitted(MAX_NUMBER_COLUMNS))
                })
                .collect();
            named.join(" ")
        }
    }
}
