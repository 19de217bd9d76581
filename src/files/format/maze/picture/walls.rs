//! The sets of shades that may be a picture's wall, and how `--walls` names them.

use super::palette::{Palette, Shade};
use super::pixels::Hue;
use crate::files::format::error::{ReadError, quoted};
use crate::files::format::options::ReadOptions;
use crate::support::text::listed;

/// Only the commonest few colours are tried as the wall, as each costs a search for a lattice.
const MAX_WALL_COLOURS: usize = 3;

/// The shades that are wall. All others are floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct WallShades {
    /// A bit for each [`Shade`].
    bits: u8,
}

impl WallShades {
    fn of(shades: impl IntoIterator<Item = Shade>) -> Self {
        let bits = shades
            .into_iter()
            .fold(0, |bits, shade| bits | 1 << shade as u8);
        Self { bits }
    }

    fn with(self, other: Self) -> Self {
        Self {
            bits: self.bits | other.bits,
        }
    }

    pub fn contains(self, shade: Shade) -> bool {
        self.bits & 1 << shade as u8 != 0
    }

    pub fn is_only(self, shade: Shade) -> bool {
        self == Self::of([shade])
    }

    fn names(self) -> Vec<&'static str> {
        let shades = Shade::ALL.into_iter().filter(|&shade| self.contains(shade));
        shades.map(Shade::name).collect()
    }

    /// The value of `--walls` that chooses exactly these shades.
    pub fn flag_value(self) -> String {
        self.names().join(",")
    }

    /// Such as "dark and grey are the wall".
    pub fn claim(self) -> String {
        let names = self.names();
        let verb = if names.len() == 1 { "is" } else { "are" };
        format!("{} {verb} the wall", listed(names, "and"))
    }

    fn parse(typed: &str) -> Result<Self, ReadError> {
        let parse_shade = |word: &str| {
            let name = word.trim().to_lowercase();
            let name = match name.as_str() {
                "black" => "dark",
                "white" => "light",
                "gray" => "grey",
                other => other,
            };
            let shade = Shade::ALL.into_iter().find(|shade| shade.name() == name);
            shade.ok_or_else(|| {
                ReadError::new(format!(
                    "a picture has no symbols, so {} is no wall; give --walls {}, or several with commas",
                    quoted(word),
                    listed(Shade::ALL.map(Shade::name), "or")
                ))
            })
        };
        let shades: Result<Vec<Shade>, ReadError> = typed.split(',').map(parse_shade).collect();
        Ok(Self::of(shades?))
    }
}

/// Every set of shades that may be the wall and that the options allow, the plainest first.
///
/// `--walls 0` and `--walls 1` settle only dark against light, and leave other shades open.
pub fn possible_walls(
    palette: &Palette,
    options: &ReadOptions,
) -> Result<Vec<WallShades>, ReadError> {
    let dark = WallShades::of([Shade::Dark]);
    let light = WallShades::of([Shade::Light]);
    let others = other_shades(palette, options);
    let mut additions: Vec<WallShades> = others.iter().map(|&one| WallShades::of([one])).collect();
    let alone = additions.clone();
    if others.len() > 1 {
        additions.push(WallShades::of(others));
    }
    let extended = |base: WallShades| additions.iter().map(move |&more| base.with(more));

    let mut sets = Vec::new();
    match options.walls.as_deref() {
        Some("0") => {
            sets.push(dark);
            sets.extend(extended(dark));
        }
        Some("1") => {
            sets.push(light);
            sets.extend(extended(light));
        }
        Some(names) => sets.push(WallShades::parse(names)?),
        None => {
            sets.push(dark);
            if palette.has(Shade::Dark) {
                sets.extend(extended(dark));
            }
            sets.extend(alone);
            if palette.has(Shade::Light) && palette.shades.len() > 1 {
                sets.push(light);
            }
        }
    }
    Ok(sets)
}

/// The shades besides dark and light that may be wall. Spots may be, if they mark no point.
fn other_shades(palette: &Palette, options: &ReadOptions) -> Vec<Shade> {
    let hues: Vec<Hue> = palette.spots.iter().map(|spot| spot.hue).collect();
    let are_spots_points = !options.gives_both_points() || hues == [Hue::Green, Hue::Red];
    palette
        .shades
        .iter()
        .filter(|used| !matches!(used.shade, Shade::Dark | Shade::Light))
        .filter(|used| !(used.is_spots && are_spots_points))
        .map(|used| used.shade)
        .take(MAX_WALL_COLOURS)
        .collect()
}
