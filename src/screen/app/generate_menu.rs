//! The menu in which the user chooses what maze to generate.

use ratatui::layout::Rect;

use super::keys::Action;
use super::widgets::{MenuRow, MenuView, cycle_item, wrap_index};
use crate::files::generate::{MazeKind, Recipe, Share};
use crate::model::maze::Direction;
use crate::support::text::with_commas;

/// The shortest side that the arrows offer.
const MIN_PRESET_SIDE: u32 = 5;
/// The longest side. The animation of a maze this wide and high takes some hundreds of megabytes.
const MAX_SIDE: u32 = 4095;
/// How many percent one press of an arrow adds to a share.
const SHARE_STEP: i8 = 10;

/// A row of the menu, which is one field of the recipe.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RecipeField {
    Kind,
    Width,
    Height,
    Loops,
    Terrain,
    Seed,
}

impl RecipeField {
    /// The rows, from the top.
    const ALL: [Self; 6] = [
        Self::Kind,
        Self::Width,
        Self::Height,
        Self::Loops,
        Self::Terrain,
        Self::Seed,
    ];

    fn row(self, recipe: &Recipe) -> MenuRow {
        let (name, value) = match self {
            Self::Kind => ("Kind", recipe.kind.to_string()),
            Self::Width => ("Width", recipe.width.to_string()),
            Self::Height => ("Height", recipe.height.to_string()),
            Self::Loops => ("Loops", recipe.loops.to_string()),
            Self::Terrain => ("Terrain", recipe.terrain.to_string()),
            Self::Seed => ("Seed", recipe.seed.to_string()),
        };
        MenuRow::Setting { name, value }
    }

    fn explanation(self, recipe: &Recipe) -> String {
        let text = match self {
            Self::Kind => return format!("{}.", recipe.kind.description()),
            Self::Width | Self::Height => "In cells, walls included. You can type a number.",
            Self::Loops => {
                "The share of dead ends to open. With loops, searches can find different paths."
            }
            Self::Terrain => "The share of the ground that costs more to cross.",
            Self::Seed => {
                "The same seed and settings always give the same maze. You can type a number."
            }
        };
        text.into()
    }
}

/// The state of the menu.
pub struct GenerateMenu {
    /// The recipe as the menu shows it, which may not be valid.
    draft: Recipe,
    /// The index of the selected row.
    selected: usize,
    /// Whether the last key typed or erased a digit. The first digit typed on a row replaces its
    /// number, and later digits are appended.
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

    fn selected_field(&self) -> RecipeField {
        RecipeField::ALL[self.selected]
    }

    /// Applies a key's action. Returns the recipe once it is confirmed and valid.
    pub fn act(&mut self, action: Action) -> Option<Recipe> {
        let was_typing = self.is_typing;
        self.is_typing = matches!(action, Action::Type(_) | Action::Erase);
        match action {
            Action::Move(Direction::Up) => self.select(-1),
            Action::Move(Direction::Down) => self.select(1),
            Action::Move(Direction::Left) => self.adjust(-1),
            Action::Move(Direction::Right) => self.adjust(1),
            Action::Type(character) => {
                let digit = u64::from(character.to_digit(10)?);
                if was_typing {
                    self.edit_number(|number| number.checked_mul(10)?.checked_add(digit));
                } else {
                    self.edit_number(|_| Some(digit));
                }
            }
            Action::Erase => self.edit_number(|number| Some(number / 10)),
            Action::Confirm if self.validate().is_ok() => return Some(self.draft),
            _ => {}
        }
        None
    }

    fn select(&mut self, offset: i32) {
        self.selected = wrap_index(self.selected, offset, RecipeField::ALL.len());
    }

    /// Changes the selected field to its next value, or to the one before if `sign` is negative.
    fn adjust(&mut self, sign: i32) {
        let field = self.selected_field();
        let draft = &mut self.draft;
        match field {
            RecipeField::Kind => draft.kind = cycle_item(&MazeKind::ALL, draft.kind, sign),
            RecipeField::Width => draft.width = next_side(draft.width, sign),
            RecipeField::Height => draft.height = next_side(draft.height, sign),
            RecipeField::Loops => draft.loops = next_share(draft.loops, sign),
            RecipeField::Terrain => draft.terrain = next_share(draft.terrain, sign),
            RecipeField::Seed => draft.seed = draft.seed.saturating_add_signed(sign.into()),
        }
    }

    /// Puts the selected number through `edit`. The number stays if the result would overflow.
    fn edit_number(&mut self, edit: impl Fn(u64) -> Option<u64>) {
        let edit_side = |side: u32| match edit(side.into()) {
            Some(typed) => u32::try_from(typed).unwrap_or(side),
            None => side,
        };
        let edit_share = |share: Share| match edit(share.percent().into()) {
            Some(typed) => Share::from_percent(typed.min(100) as u8),
            None => share,
        };
        let field = self.selected_field();
        let draft = &mut self.draft;
        match field {
            RecipeField::Kind => {}
            RecipeField::Width => draft.width = edit_side(draft.width),
            RecipeField::Height => draft.height = edit_side(draft.height),
            RecipeField::Loops => draft.loops = edit_share(draft.loops),
            RecipeField::Terrain => draft.terrain = edit_share(draft.terrain),
            RecipeField::Seed => draft.seed = edit(draft.seed).unwrap_or(draft.seed),
        }
    }

    /// Says what is wrong with the draft, if anything is.
    fn validate(&self) -> Result<(), String> {
        validate_side("width", self.draft.width)?;
        validate_side("height", self.draft.height)
    }

    /// The menu as it is to be drawn.
    pub fn menu(&self) -> MenuView {
        let explanation = match self.validate() {
            Ok(()) => Ok(self.selected_field().explanation(&self.draft)),
            Err(error) => Err(error),
        };
        MenuView {
            title: "Generate a maze".into(),
            rows: RecipeField::ALL.map(|field| field.row(&self.draft)).into(),
            selected: self.selected,
            explanation,
        }
    }
}

/// The recipe to offer first: a maze that the watch screen can show whole, beside its panels.
pub fn default_recipe(screen: Rect) -> Recipe {
    const PANEL_COLUMNS: u32 = 60;
    const COLUMNS_PER_CELL: u32 = 2;
    const ROWS_AROUND_MAZE: u32 = 9;
    const MIN_WIDTH: u32 = 31;

    let columns = u32::from(screen.width).saturating_sub(PANEL_COLUMNS);
    let rows = u32::from(screen.height).saturating_sub(ROWS_AROUND_MAZE);
    let width = longest_side_within((columns / COLUMNS_PER_CELL).max(MIN_WIDTH));
    Recipe {
        width,
        height: longest_side_within(rows.min(width)),
        ..Recipe::default()
    }
}

/// The sides that the arrows go through, rising. They are odd, which suits corridors one cell wide.
fn preset_sides() -> impl DoubleEndedIterator<Item = u32> {
    let small = (MIN_PRESET_SIDE..62).step_by(2);
    let medium = (71..152).step_by(10);
    let large = [201, 255, 383, 511, 767, 1023, 2047, MAX_SIDE];
    small.chain(medium).chain(large)
}

fn longest_side_within(limit: u32) -> u32 {
    let side = preset_sides().rfind(|&side| side <= limit);
    side.unwrap_or(MIN_PRESET_SIDE)
}

/// The nearest preset side above `current`, or below it if `sign` is negative.
fn next_side(current: u32, sign: i32) -> u32 {
    let next = if sign > 0 {
        preset_sides().find(|&side| side > current)
    } else {
        preset_sides().rfind(|&side| side < current)
    };
    next.unwrap_or(current)
}

fn next_share(current: Share, sign: i32) -> Share {
    let change = SHARE_STEP * sign as i8;
    Share::from_percent(current.percent().saturating_add_signed(change))
}

fn validate_side(name: &str, side: u32) -> Result<(), String> {
    let advice = match side {
        0 => "",
        1..=MAX_SIDE => return Ok(()),
        _ => " mazescope generate makes larger mazes.",
    };
    let max = with_commas(MAX_SIDE);
    Err(format!("The {name} must be from 1 to {max}.{advice}"))
}
