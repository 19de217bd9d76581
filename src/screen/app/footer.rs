//! The keys that the footer offers, and where, so that a click on one can stand for the key.

use ratatui::layout::{Margin, Position as Spot, Rect};
use unicode_width::UnicodeWidthStr;

use super::event::Key;
use super::keys::{Action, Hint, Label};
use super::{App, chrome};

const GAP: u16 = 2;

pub struct Offer {
    pub label: Label,
    pub name: &'static str,
    pub area: Rect,
}

impl App {
    /// The keys that matter now, as many as fit, and always the ways to help and out.
    pub fn footer(&self) -> Vec<Offer> {
        let screen = self.cx.screen;
        if !self.has_footer() || !chrome::is_large_enough(screen) {
            return Vec::new();
        }
        let row = chrome::split(screen)[2].inner(Margin::new(1, 0));
        let always = [
            self.popup.is_none().then_some((Action::Help, "help")),
            Some((Action::Quit, "quit")).filter(|_| row.width >= 60),
        ];
        let mut right = self.offers(always.into_iter().flatten(), row);
        let used = right.last().map_or(0, |last| last.area.right() - row.x);
        right
            .iter_mut()
            .for_each(|offer| offer.area.x += row.width - used);
        let mut offers = self.offers(
            self.hints(),
            Rect {
                width: row.width.saturating_sub(used + GAP),
                ..row
            },
        );
        offers.append(&mut right);
        offers
    }

    /// As many of `hints` as fit in `room`, from its left.
    fn offers(&self, hints: impl IntoIterator<Item = Hint>, room: Rect) -> Vec<Offer> {
        let (modes, mut x) = (self.modes(), room.x);
        let offers = hints
            .into_iter()
            .filter(|&(action, _)| self.cx.offers(action))
            .filter_map(|(action, name)| {
                let label = Label::of(action, &modes)?;
                let area = Rect {
                    x,
                    width: (label.text.width() + 1 + name.width()) as u16,
                    ..room
                };
                x = area.right().saturating_add(GAP);
                Some(Offer { label, name, area })
            });
        offers
            .take_while(|offer| offer.area.right() <= room.right())
            .collect()
    }

    /// The key that a click on `spot` stands for. A finger is wide, so the column on each side of an offer counts.
    pub(super) fn key_in_footer(&self, spot: Spot) -> Option<Key> {
        let is_hit = |offer: &Offer| {
            spot.y == offer.area.y && (offer.area.x - 1..=offer.area.right()).contains(&spot.x)
        };
        let offer = self.footer().into_iter().find(is_hit)?;
        Some(
            offer
                .label
                .key_at(spot.x.saturating_sub(offer.area.x).into()),
        )
    }
}
