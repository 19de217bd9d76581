//! Styles by role, for the theme and the colours that the terminal has.

use ratatui::style::{Color, Modifier, Style};

use crate::present::scene::{LinkRole, Look, Mark, Palette, Rgb, Role};
use crate::screen::app::{Appearance, ColourDepth};

#[derive(Clone, Copy)]
pub struct Skin {
    /// Mono has none.
    palette: Option<&'static Palette>,
    depth: ColourDepth,
}

impl Skin {
    pub fn new(appearance: Appearance) -> Self {
        Self {
            palette: appearance.theme.palette(),
            depth: appearance.depth,
        }
    }

    pub fn is_mono(self) -> bool {
        self.palette.is_none()
    }

    fn colour(self, rgb: Rgb) -> Color {
        match self.depth {
            ColourDepth::True => Color::Rgb(rgb.0, rgb.1, rgb.2),
            ColourDepth::Indexed => Color::Indexed(nearest_indexed(rgb)),
        }
    }

    fn ink(self, pick: impl FnOnce(&Palette) -> Rgb, mono: Modifier) -> Style {
        self.palette
            .map_or(Style::new().add_modifier(mono), |palette| {
                Style::new().fg(self.colour(pick(palette)))
            })
    }

    pub fn muted(self) -> Style {
        self.ink(|palette| palette.muted, Modifier::empty())
    }

    pub fn faint(self) -> Style {
        self.ink(|palette| palette.faint, Modifier::DIM)
    }

    pub fn accent(self) -> Style {
        self.ink(|palette| palette.accent, Modifier::BOLD)
    }

    pub fn key(self) -> Style {
        self.accent().bold()
    }

    pub fn warning(self) -> Style {
        self.ink(|palette| palette.warning, Modifier::BOLD)
    }

    pub fn good(self) -> Style {
        self.ink(|palette| palette.role(Role::Start(0)), Modifier::empty())
    }

    /// A line of a graph.
    pub fn link(self, role: LinkRole) -> Style {
        let mono = match role {
            LinkRole::Plain | LinkRole::Parent => Modifier::empty(),
            LinkRole::Best | LinkRole::Path(_) | LinkRole::LookedAt => Modifier::BOLD,
        };
        self.ink(|palette| role.colour(palette), mono)
    }

    /// A line in the colour of `role`.
    pub fn outline(self, role: Role) -> Style {
        self.ink(|palette| palette.role(role), Modifier::BOLD)
    }

    /// The highlighted row of a list.
    pub fn selected(self) -> Style {
        self.palette
            .map_or(Style::new().reversed(), |palette| {
                self.on(palette.accent.mix(Rgb(0, 40, 140), 90))
            })
            .bold()
    }

    fn on(self, ground: Rgb) -> Style {
        Style::new()
            .bg(self.colour(ground))
            .fg(self.colour(ground.ink()))
    }

    /// The colour of a cell, for one half of a half block.
    pub fn fill(self, look: Look) -> Color {
        self.palette
            .map_or(Color::Reset, |palette| self.colour(palette.look(look)))
    }

    /// A cell as the ground for its glyph. `tint`, out of 255, sets it off from its neighbours.
    pub fn cell(self, look: Look, tint: u8) -> Style {
        let Some(palette) = self.palette else {
            return match look.role {
                _ if look.mark == Some(Mark::Next) => Style::new().reversed().bold(),
                Role::Start(_) | Role::End | Role::Mistake => Style::new().reversed().bold(),
                Role::Cursor => Style::new().reversed().underlined().bold(),
                Role::Frontier | Role::Path(_) | Role::Alone => Style::new().bold(),
                Role::Wall => Style::new().dim(),
                _ => Style::new(),
            };
        };
        let ground = palette.look(look);
        let style = self.on(ground.mix(ground.ink(), tint));
        match look.role {
            // Terrain's digits are there to be looked up, not to shout.
            Role::Floor | Role::Taken { .. } | Role::Shared => {
                style.fg(self.colour(ground.mix(ground.ink(), 200)))
            }
            _ => style.bold(),
        }
    }

    /// For text on a cell that has been drawn already.
    pub fn written_on(self, ground: Color) -> Style {
        match ground {
            Color::Rgb(red, green, blue) => self.on(Rgb(red, green, blue)).not_bold(),
            _ => Style::new().fg(Color::Reset),
        }
    }

    pub fn chip(self, role: Role) -> Style {
        self.cell(Look::of(role), 0)
    }

    /// The cursor, which must stand out from every role.
    pub fn cursor(self) -> Style {
        self.chip(Role::Cursor)
    }
}

/// The closest of the 240 colours that do not depend on the terminal's theme.
fn nearest_indexed(Rgb(red, green, blue): Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |channel: u8| {
        (0..6u8)
            .min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(channel))
            .unwrap_or(0)
    };
    // Dark blues are nearer to a grey than to the cube, but must stay blue to be told from walls.
    if red.max(green).max(blue) - red.min(green).min(blue) > 24 {
        return 16 + 36 * level(red) + 6 * level(green) + level(blue);
    }
    match (u16::from(red) + u16::from(green) + u16::from(blue)) / 3 {
        244.. => 231,
        grey => 232 + (grey.saturating_sub(3) / 10).min(23) as u8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Side;

    #[test]
    fn roles_keep_their_own_colours_out_of_256() {
        let taken = |recency| Role::Taken {
            recency,
            side: Side::Start,
        };
        let roles = [
            Role::Wall,
            Role::Floor,
            taken(0),
            taken(255),
            Role::Frontier,
            Role::CutOff,
            Role::Best,
            Role::Cursor,
            Role::Path(2),
            Role::Path(3),
            Role::Path(0),
            Role::Path(1),
            Role::End,
        ];
        for palette in [&Palette::DARK, &Palette::LIGHT] {
            let colours: std::collections::HashSet<u8> = roles
                .iter()
                .map(|&role| nearest_indexed(palette.role(role)))
                .collect();
            assert_eq!(colours.len(), roles.len());
        }
    }
}
