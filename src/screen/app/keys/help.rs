//! The keys in force, arranged in columns.

use ratatui::layout::{Position as Spot, Rect};

use super::{Binding, Label, Mode, in_force};
use crate::screen::app::{Context, Key, chrome};

/// The widths of a key and of its description.
pub const KEY_COLUMNS: u16 = 11;
pub const COLUMN: u16 = 38;

#[derive(Clone, Copy)]
pub enum HelpLine {
    Heading(Mode),
    Keys(&'static Binding),
}

pub struct HelpPage {
    pub columns: Vec<Vec<HelpLine>>,
    pub modes: Vec<Mode>,
    /// The popup, with its border.
    pub area: Rect,
}

impl HelpPage {
    pub fn new(modes: &[Mode], cx: &Context) -> Self {
        let is_offered =
            |binding: &&Binding| binding.keys.iter().all(|&(_, action)| cx.offers(action));
        let (bindings, screen): (Vec<&Binding>, _) =
            (in_force(modes).filter(is_offered).collect(), cx.screen);
        let mut lines = Vec::new();
        for (index, binding) in bindings.iter().enumerate() {
            let begins_group = index == 0 || bindings[index - 1].mode != binding.mode;
            // The keys that work everywhere carry on the general ones, without repeating them.
            let carries_on = binding.mode == Mode::Always && modes.contains(&Mode::General);
            lines.extend((begins_group && !carries_on).then_some(HelpLine::Heading(binding.mode)));
            if !(carries_on
                && bindings[..index]
                    .iter()
                    .any(|earlier| earlier.help == binding.help))
            {
                lines.push(HelpLine::Keys(binding));
            }
        }
        let count = usize::from((screen.width.saturating_sub(3) / COLUMN).clamp(1, 3))
            .min(lines.len().div_ceil(12));
        let mut columns: Vec<Vec<HelpLine>> = Vec::new();
        let mut rest = &lines[..];
        for left in (1..=count).rev() {
            let share = rest.len().div_ceil(left);
            let strands_heading = matches!(
                rest.get(share.saturating_sub(1)),
                Some(HelpLine::Heading(_))
            );
            columns.extend(
                rest.split_off(..share - usize::from(strands_heading))
                    .map(<[_]>::to_vec),
            );
        }
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let snug = count as u16 * COLUMN + 3;
        // A sliver of the screen beside it would only be clutter.
        let (width, height) = (
            if snug + 8 > screen.width {
                screen.width
            } else {
                snug
            },
            (rows + 2).min(screen.height.saturating_sub(1)),
        );
        let area = Rect::new(
            (screen.width - width) / 2,
            screen.height.saturating_sub(height + 1) / 2,
            width,
            height,
        );
        Self {
            columns,
            modes: modes.into(),
            area,
        }
    }

    /// The key that a click on `spot` stands for.
    pub fn key_at(&self, spot: Spot, scroll: u16) -> Option<Key> {
        let room = Some(chrome::text_area(self.area)).filter(|room| room.contains(spot))?;
        let (x, row) = (
            spot.x - room.x,
            spot.y - room.y + scroll.min(self.hidden_rows()),
        );
        let HelpLine::Keys(binding) = self
            .columns
            .get(usize::from(x / COLUMN))?
            .get(usize::from(row))?
        else {
            return None;
        };
        Some(Label::of_binding(binding, binding.keys.first()?.0).key_at((x % COLUMN).into()))
    }

    pub fn hidden_rows(&self) -> u16 {
        (self.columns.iter().map(Vec::len).max().unwrap_or(0) as u16 + 2)
            .saturating_sub(self.area.height)
    }
}
