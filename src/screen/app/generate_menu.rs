//! The menu that says what maze to make.

use ratatui::layout::Rect;

use super::keys::Action;
use super::popup::{Menu, Row, cycled, wrapped};
use crate::files::generate::{Kind, Recipe, Share};
use crate::support::text::grouped;

/// The carving of a maze this wide and high takes some hundreds of megabytes.
const LONGEST_SIDE: u32 = 4095;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Kind,
    Width,
    Height,
    Loops,
    Terrain,
    Seed,
}

const ITEMS: [Item; 6] = [
    Item::Kind,
    Item::Width,
    Item::Height,
    Item::Loops,
    Item::Terrain,
    Item::Seed,
];

/// The sides that the arrows go through. They are odd, which suits corridors one cell wide.
fn sides() -> impl DoubleEndedIterator<Item = u32> {
    (5..62).step_by(2).chain((71..152).step_by(10)).chain([
        201,
        255,
        383,
        511,
        767,
        1023,
        2047,
        LONGEST_SIDE,
    ])
}

/// A maze that the watch screen shows whole, with room for its lists.
pub fn recipe_for(screen: Rect) -> Recipe {
    let (columns, rows) = (u32::from(screen.width), u32::from(screen.height));
    let side = |room: u32| sides().rfind(|&side| side <= room).unwrap_or(5);
    let width = side((columns.saturating_sub(60) / 2).max(31));
    Recipe {
        width,
        height: side(rows.saturating_sub(9).min(width)),
        ..Recipe::default()
    }
}

pub struct GenerateMenu {
    draft: Recipe,
    selected: usize,
    /// The first digit typed on a row replaces its number, and later ones add to it.
    is_typing: bool,
}

impl GenerateMenu {
    pub fn new(draft: Recipe) -> Self {
        Self {
            draft,
            selected: 0,
            is_typing: false,
        }
    }

    /// Gives the recipe once it is confirmed and can be made.
    pub fn act(&mut self, action: Action) -> Option<Recipe> {
        let was_typing = std::mem::replace(
            &mut self.is_typing,
            matches!(action, Action::Type(_) | Action::Erase),
        );
        match action {
            Action::Move(direction) => match direction.delta() {
                (0, down) => self.selected = wrapped(self.selected, down, ITEMS.len()),
                (across, _) => self.change(across),
            },
            Action::Type(digit) => {
                let digit = u64::from(digit.to_digit(10)?);
                self.retype(|number| {
                    if was_typing {
                        number.checked_mul(10)?.checked_add(digit)
                    } else {
                        Some(digit)
                    }
                });
            }
            Action::Erase => self.retype(|number| Some(number / 10)),
            Action::Confirm => return self.problem().is_none().then_some(self.draft),
            _ => {}
        }
        None
    }

    fn change(&mut self, sign: i32) {
        let side = |now: u32| {
            let next = if sign > 0 {
                sides().find(|&side| side > now)
            } else {
                sides().rfind(|&side| side < now)
            };
            next.unwrap_or(now)
        };
        let share =
            |now: Share| Share::from_percent(now.percent().saturating_add_signed(10 * sign as i8));
        let draft = &mut self.draft;
        match ITEMS[self.selected] {
            Item::Kind => draft.kind = cycled(&Kind::ALL, draft.kind, sign),
            Item::Width => draft.width = side(draft.width),
            Item::Height => draft.height = side(draft.height),
            Item::Loops => draft.loops = share(draft.loops),
            Item::Terrain => draft.terrain = share(draft.terrain),
            Item::Seed => draft.seed = draft.seed.saturating_add_signed(sign.into()),
        }
    }

    /// Puts the selected number through `edit`, unless the result is too long to hold.
    fn retype(&mut self, edit: impl Fn(u64) -> Option<u64>) {
        let side = |now: u32| {
            edit(now.into())
                .and_then(|typed| typed.try_into().ok())
                .unwrap_or(now)
        };
        let share = |now: Share| {
            edit(now.percent().into())
                .map_or(now, |typed| Share::from_percent(typed.min(100) as u8))
        };
        let draft = &mut self.draft;
        match ITEMS[self.selected] {
            Item::Kind => {}
            Item::Width => draft.width = side(draft.width),
            Item::Height => draft.height = side(draft.height),
            Item::Loops => draft.loops = share(draft.loops),
            Item::Terrain => draft.terrain = share(draft.terrain),
            Item::Seed => draft.seed = edit(draft.seed).unwrap_or(draft.seed),
        }
    }

    fn problem(&self) -> Option<String> {
        let sides = [("width", self.draft.width), ("height", self.draft.height)];
        let (name, side) = sides
            .into_iter()
            .find(|(_, side)| !(1..=LONGEST_SIDE).contains(side))?;
        let advice = if side == 0 {
            ""
        } else {
            " mazescope generate makes larger mazes."
        };
        Some(format!(
            "The {name} must be from 1 to {}.{advice}",
            grouped(LONGEST_SIDE)
        ))
    }

    pub fn menu(&self) -> Menu {
        let Recipe {
            kind,
            width,
            height,
            seed,
            loops,
            terrain,
        } = self.draft;
        let setting = |name, value: &dyn ToString| Row::Setting {
            name,
            value: value.to_string(),
        };
        let row = |item| match item {
            Item::Kind => setting("Kind", &kind),
            Item::Width => setting("Width", &width),
            Item::Height => setting("Height", &height),
            Item::Loops => setting("Loops", &loops),
            Item::Terrain => setting("Terrain", &terrain),
            Item::Seed => setting("Seed", &seed),
        };
        let about = match ITEMS[self.selected] {
            Item::Kind => &format!("{}.", kind.description()),
            Item::Width | Item::Height => "In cells, walls included. You can type a number.",
            Item::Loops => {
                "The share of dead ends to open. With loops, searches can find different paths."
            }
            Item::Terrain => "The share of the ground that costs more to cross.",
            Item::Seed => {
                "The same seed and settings always give the same maze. You can type a number."
            }
        };
        let about = self.problem().map_or_else(|| Ok(about.into()), Err);
        Menu {
            title: "Generate a maze".into(),
            rows: ITEMS.map(row).into(),
            selected: self.selected,
            about,
        }
    }
}
