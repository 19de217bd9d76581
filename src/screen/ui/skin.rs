//! The style of each kind of text and cell, for the theme and the colours that the terminal has.

use ratatui::style::{Color, Modifier, Style};

use crate::present::scene::{LinkRole, Look, Palette, Rgb, Role, StepMark};
use crate::screen::app::{Appearance, ColourDepth, Wording};

/// Turns roles into styles. The mono theme uses bold, dim and reversed text in place of colour.
#[derive(Clone, Copy)]
pub struct Skin {
    /// The mono theme has no palette.
    palette: Option<&'static Palette>,
    depth: ColourDepth,
    /// Any message that comes from below the screen is drawn through this.
    pub wording: Wording,
}

impl Skin {
    pub fn new(appearance: Appearance) -> Self {
        Self {
            palette: appearance.theme.palette(),
            depth: appearance.depth,
            wording: Wording::Flags,
        }
    }

    pub const fn with_wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    pub fn is_mono(self) -> bool {
        self.palette.is_none()
    }

    /// The nearest colour to `rgb` that the terminal has.
    fn colour(self, rgb: Rgb) -> Color {
        match self.depth {
            ColourDepth::True => Color::Rgb(rgb.0, rgb.1, rgb.2),
            ColourDepth::Indexed => Color::Indexed(nearest_indexed(rgb)),
        }
    }

    /// Text in the colour that `pick` takes from the palette or, with no palette, in `mono`.
    fn foreground(self, pick: impl FnOnce(&Palette) -> Rgb, mono: Modifier) -> Style {
        match self.palette {
            Some(palette) => Style::new().fg(self.colour(pick(palette))),
            None => Style::new().add_modifier(mono),
        }
    }

    /// Legible text on `background`.
    fn on_background(self, background: Rgb) -> Style {
        Style::new()
            .bg(self.colour(background))
            .fg(self.colour(background.text_colour()))
    }

    /// Secondary text.
    pub fn muted(self) -> Style {
        self.foreground(|palette| palette.muted, Modifier::empty())
    }

    /// The borders of panes that do not have the focus, and other lines that should recede.
    pub fn faint(self) -> Style {
        self.foreground(|palette| palette.faint, Modifier::DIM)
    }

    /// Whatever has the focus, or is under way.
    pub fn accent(self) -> Style {
        self.foreground(|palette| palette.accent, Modifier::BOLD)
    }

    /// The name of a key, or a heading.
    pub fn key(self) -> Style {
        self.accent().bold()
    }

    pub fn warning(self) -> Style {
        self.foreground(|palette| palette.warning, Modifier::BOLD)
    }

    /// Good news, such as a path that was found.
    pub fn good(self) -> Style {
        self.foreground(|palette| palette.role(Role::Start(0)), Modifier::empty())
    }

    /// A line of a graph.
    pub fn link(self, role: LinkRole) -> Style {
        let mono = match role {
            LinkRole::Plain | LinkRole::Parent => Modifier::empty(),
            LinkRole::Best | LinkRole::Path(_) | LinkRole::LookedAt => Modifier::BOLD,
        };
        self.foreground(|palette| role.colour(palette), mono)
    }

    /// A line in the colour of `role`.
    pub fn outline(self, role: Role) -> Style {
        self.foreground(|palette| palette.role(role), Modifier::BOLD)
    }

    /// The highlighted row of a list.
    pub fn selected(self) -> Style {
        const DEEP_BLUE: Rgb = Rgb(0, 40, 140);
        let style = match self.palette {
            Some(palette) => self.on_background(palette.accent.mix(DEEP_BLUE, 90)),
            None => Style::new().reversed(),
        };
        style.bold()
    }

    /// The colour of a cell, for one half of a half block.
    pub fn fill(self, look: Look) -> Color {
        match self.palette {
            Some(palette) => self.colour(palette.look(look)),
            None => Color::Reset,
        }
    }

    /// The style of a cell and its glyph. `tint`, out of 255, sets the cell off from its
    /// neighbours.
    pub fn cell(self, look: Look, tint: u8) -> Style {
        let Some(palette) = self.palette else {
            return mono_cell(look);
        };
        let background = palette.look(look);
        let style = self.on_background(background.mix(background.text_colour(), tint));
        match look.role {
            // The digits of terrain are softened, so that they do not distract from the search.
            Role::Floor | Role::Taken { .. } | Role::Shared => {
                style.fg(self.colour(background.mix(background.text_colour(), 200)))
            }
            _ => style.bold(),
        }
    }

    /// The style for text on a cell that has already been drawn in `background`.
    pub fn text_on(self, background: Color) -> Style {
        match background {
            Color::Rgb(red, green, blue) => self.on_background(Rgb(red, green, blue)).not_bold(),
            _ => Style::new().fg(Color::Reset),
        }
    }

    /// A short label on the colour of `role`.
    pub fn chip(self, role: Role) -> Style {
        self.cell(Look::of(role), 0)
    }

    /// The cursor, which must stand out from every role.
    pub fn cursor(self) -> Style {
        self.chip(Role::Cursor)
    }
}

fn mono_cell(look: Look) -> Style {
    if look.mark == Some(StepMark::Next) {
        return Style::new().reversed().bold();
    }
    match look.role {
        Role::Start(_) | Role::End | Role::Mistake => Style::new().reversed().bold(),
        Role::Cursor => Style::new().reversed().underlined().bold(),
        Role::Frontier | Role::Path(_) | Role::Alone => Style::new().bold(),
        Role::Wall => Style::new().dim(),
        _ => Style::new(),
    }
}

// Of xterm's 256 colours, 240 do not depend on the terminal's theme: a 6x6x6 cube, and 24 greys.
const CUBE_START: u8 = 16;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const CUBE_WHITE: u8 = 231;
const GREYS_START: u8 = 232;
const GREY_COUNT: u16 = 24;
/// A colour whose channels differ by more than this is never shown as a grey. Dark blues are nearer
/// to a grey than to the cube, but must stay blue to be told from walls.
const MAX_GREY_SPREAD: u8 = 24;

/// The index of the closest colour in the cube or among the greys.
fn nearest_indexed(Rgb(red, green, blue): Rgb) -> u8 {
    let spread = red.max(green).max(blue) - red.min(green).min(blue);
    if spread > MAX_GREY_SPREAD {
        return CUBE_START + 36 * cube_level(red) + 6 * cube_level(green) + cube_level(blue);
    }
    // The greys go from 8 to 238 in steps of 10.
    let brightness = (u16::from(red) + u16::from(green) + u16::from(blue)) / 3;
    if brightness >= 244 {
        return CUBE_WHITE;
    }
    let grey = (brightness.saturating_sub(3) / 10).min(GREY_COUNT - 1);
    GREYS_START + grey as u8
}

/// The index of the level in the cube that is closest to `channel`.
fn cube_level(channel: u8) -> u8 {
    (0..CUBE_LEVELS.len() as u8)
        .min_by_key(|&level| CUBE_LEVELS[usize::from(level)].abs_diff(channel))
        .unwrap_or(0)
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
