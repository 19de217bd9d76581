//! The legend in one row, as closely set as it has to be.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::maze_view::glyph;
use super::paint;
use super::skin::Skin;
use crate::model::maze::FLOOR;
pub use crate::present::scene::legend::Key;
use crate::present::scene::{Look, Role};

/// Stands for the keys that have no room.
const MORE: &str = " …";

#[derive(Clone, Copy)]
struct Setting {
    has_full_names: bool,
    /// The columns of a swatch of one colour.
    swatch: usize,
    gap: &'static str,
}

const FULL: Setting = Setting {
    has_full_names: true,
    swatch: 2,
    gap: "  ",
};
const SHORT: Setting = Setting {
    has_full_names: false,
    ..FULL
};
const NARROW: Setting = Setting { swatch: 1, ..SHORT };
const TIGHT: Setting = Setting { gap: " ", ..NARROW };

/// `keys` has the colours first. The last keys are left out if even the tightest setting has no room for all.
pub fn draw(buf: &mut Buffer, row: Rect, mut keys: Vec<Key>, skin: Skin) {
    if skin.is_mono() {
        // A point shows its label, and taken ground has one glyph whatever it costs.
        let is_needless =
            |look: Look| look.role == Role::End || look.role != Role::Floor && look.terrain > FLOOR;
        keys.retain(|key| key.sign.is_some() || !key.looks.iter().copied().all(is_needless));
    }
    let row = paint::padded(row);
    let line = |keys: &[Key], setting: Setting, columns| {
        paint::fitting(
            keys.iter().map(|key| spans(key, setting, skin)),
            setting.gap,
            columns,
        )
    };
    let mut whole = [FULL, SHORT, NARROW]
        .into_iter()
        .map(|setting| line(&keys, setting, u16::MAX));
    let fitting = whole
        .find(|line| line.width() <= row.width.into())
        .unwrap_or_else(|| {
            let (tight, room) = (line(&keys, TIGHT, u16::MAX), row.width.saturating_sub(2));
            if tight.width() <= row.width.into() {
                return tight;
            }
            let colours = keys
                .iter()
                .take_while(|key| key.mark().is_none() && !key.looks.is_empty())
                .count();
            let setting = if line(&keys[..colours], NARROW, u16::MAX).width() <= room.into() {
                NARROW
            } else {
                TIGHT
            };
            line(&keys, setting, room) + Span::styled(MORE, skin.muted())
        });
    paint::line(buf, row, fitting);
}

/// The sample of `role`, and a space.
pub fn swatch(role: Role, skin: Skin) -> Vec<Span<'static>> {
    spans(&Key::new([role], ""), FULL, skin)
}

fn spans(key: &Key, setting: Setting, skin: Skin) -> Vec<Span<'static>> {
    let columns = if key.looks.len() == 1 && !skin.is_mono() {
        setting.swatch
    } else {
        1
    };
    let swatch = |&look: &Look| {
        Span::styled(
            format!("{:columns$}", key.sign.unwrap_or(glyph(look, skin))),
            skin.cell(look, 0),
        )
    };
    let mut spans: Vec<Span<'_>> = key.looks.iter().map(swatch).collect();
    spans.dedup();
    spans.extend(
        key.sign
            .filter(|_| key.looks.is_empty())
            .map(|sign| Span::raw(sign.to_string())),
    );
    let name = key
        .short_name
        .filter(|_| !setting.has_full_names)
        .unwrap_or(&key.name);
    spans.push(Span::styled(format!(" {name}"), skin.muted()));
    spans
}
