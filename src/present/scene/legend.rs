//! The keys of a legend, which say what the colours and marks of a picture mean.

use super::look::{Look, Mark, Role};
use super::palette::START_COLOURS;
use crate::model::maze::{FLOOR, Grid, MAX_DIGIT};
use crate::search::{Measure, Reach, Repeat, Rules, Side, Sides};

/// The cost of the cell that stands for all terrain.
const SAMPLE_TERRAIN: u8 = 5;
/// The shades that are shown of taken places: oldest, middle and latest. The palette squares a
/// recency, which puts the middle at 180.
const SAMPLE_RECENCIES: [u8; 3] = [0, 180, 255];

/// One item of a legend: a look, or several shades of a ramp, and the meaning.
#[derive(Clone, Debug)]
// RENAME: LegendKey
pub struct Key {
    pub looks: Vec<Look>,
    /// A character to show in place of the looks' own, or alone if there are no looks.
    // RENAME: symbol
    pub sign: Option<char>,
    pub name: String,
    /// The name to use in a legend that is short of room.
    pub short_name: Option<&'static str>,
}

impl Key {
    pub fn new(roles: impl IntoIterator<Item = Role>, name: impl Into<String>) -> Self {
        Self::of_looks(roles.into_iter().map(Look::of), name)
    }

    fn of_looks(looks: impl IntoIterator<Item = Look>, name: impl Into<String>) -> Self {
        Self {
            looks: looks.into_iter().collect(),
            sign: None,
            name: name.into(),
            short_name: None,
        }
    }

    /// The key for cells that cost more than plain floor.
    pub fn terrain() -> Self {
        Self::of_looks([Look::of_cell(SAMPLE_TERRAIN)], "costly")
    }

    // RENAME: with_short_name
    pub fn or_just(self, short_name: &'static str) -> Self {
        Self {
            short_name: Some(short_name),
            ..self
        }
    }

    // RENAME: with_symbol
    pub fn signed(self, character: char) -> Self {
        Self {
            sign: Some(character),
            ..self
        }
    }

    /// The mark that this key explains, unless it explains a colour.
    pub fn mark(&self) -> Option<Mark> {
        self.looks.first()?.mark
    }

    /// Whether this key explains the mark or the colour of `look`.
    pub fn explains(&self, look: Look) -> bool {
        match self.mark() {
            Some(mark) => look.mark == Some(mark),
            None => self.looks.iter().any(|&own| Hue::of(own) == Hue::of(look)),
        }
    }
}

/// What all the shades of one colour have in common.
#[derive(PartialEq)]
enum Hue {
    Terrain,
    TakenTerrain,
    /// The colour of this role, and of all roles that differ from it only in shade.
    LikeRole(Role),
}

impl Hue {
    fn of(look: Look) -> Self {
        let is_costly = look.terrain > FLOOR;
        match look.role {
            Role::Floor if is_costly => Self::Terrain,
            Role::Taken { .. } | Role::Shared if is_costly => Self::TakenTerrain,
            Role::Taken { side, .. } => Self::LikeRole(Role::Taken { recency: 0, side }),
            Role::Shaded(_) => Self::LikeRole(Role::Shaded(0)),
            Role::Start(start) | Role::Path(start) => {
                Self::LikeRole(Role::Path(start % START_COLOURS))
            }
            role => Self::LikeRole(role),
        }
    }
}

/// The keys for the places that `searches` have taken, when they are shaded by recency.
pub(super) fn taken_keys(searches: &[Rules]) -> Vec<Key> {
    let shades = |side| SAMPLE_RECENCIES.map(|recency| Role::Taken { recency, side });
    let mut keys = vec![Key::new(shades(Side::Start), "taken")];
    let is_bidirectional = |rules: &Rules| rules.method().sides == Sides::Both;
    if searches.iter().any(is_bidirectional) {
        keys.push(Key::new(shades(Side::End), "taken from the end").or_just("from end"));
    }
    keys
}

/// The `overlay_keys`, and then the keys for the colours that a search of any space shows.
pub fn search_colours(overlay_keys: Vec<Key>, start_count: usize) -> Vec<Key> {
    let path_roles = (0..start_count.clamp(1, START_COLOURS)).map(Role::Path);
    let path_key = if start_count <= 1 {
        Key::new(path_roles, "start and path").or_just("path")
    } else {
        Key::new(path_roles, "starts and paths").or_just("paths")
    };
    let mut keys = overlay_keys;
    keys.push(Key::new([Role::Frontier], "frontier"));
    keys.push(path_key);
    keys.push(Key::new([Role::End], "end"));
    keys
}

/// The keys of [`search_colours`], and then those for the walls and terrain of `grid`.
// RENAME: maze_colours
pub fn colours(overlay_keys: Vec<Key>, grid: &Grid, start_count: usize) -> Vec<Key> {
    let role_tinted_by_terrain = overlay_keys
        .iter()
        .filter_map(|key| Some(key.looks.last()?.role))
        .find(|role| matches!(role, Role::Taken { .. } | Role::Shared));
    let mut keys = search_colours(overlay_keys, start_count);
    keys.push(Key::new([Role::Wall], "wall"));
    if !grid.has_terrain() {
        return keys;
    }
    // A cost that is too long for its cell is drawn as a symbol, which the key should then show.
    let sample_cost = if grid.dearest() > MAX_DIGIT {
        grid.dearest()
    } else {
        SAMPLE_TERRAIN
    };
    let costly = Look::of_cell(sample_cost);
    keys.push(Key {
        looks: vec![costly],
        ..Key::terrain()
    });
    if let Some(role) = role_tinted_by_terrain {
        keys.push(Key::of_looks([Look { role, ..costly }], "costly, taken"));
    }
    keys
}

/// The keys for the marks that `searches` from the start with this index can make, most needed first.
pub fn marks(searches: &[Rules], start: usize) -> Vec<Key> {
    let key = |role, mark, name: &str| Key::of_looks([Look::marked(role, mark)], name);
    let mut keys = vec![
        key(Role::Path(start), Mark::Current, "just taken"),
        key(Role::Frontier, Mark::Next, "next"),
        key(Role::Frontier, Mark::Added, "added"),
    ];
    if searches.iter().any(|&rules| may_change_parents(rules)) {
        keys.push(key(Role::Frontier, Mark::Improved, "new parent"));
    }
    let has_jumps = |rules: &Rules| rules.method().reach == Reach::JumpPoints;
    if searches.iter().any(has_jumps) {
        keys.push(key(Role::Floor, Mark::Scanned, "jump"));
        keys.push(key(Role::Path(start), Mark::JumpPoint, "jump point"));
    }
    keys
}

/// Whether a search by these rules can give a place in the frontier a new parent.
fn may_change_parents(rules: Rules) -> bool {
    match rules.repeat() {
        Repeat::Drop | Repeat::Copy | Repeat::UnlessOnWay | Repeat::Always => false,
        Repeat::Restack => true,
        Repeat::Relax | Repeat::Reopen => {
            // Without diagonals, every move into a cell costs the same. If g alone ranks the
            // frontier, the first path to a cell is then a cheapest one.
            let first_path_is_cheapest = rules.space_kind.has_cells()
                && !rules.diagonal
                && rules.method().ranked_by() == Some(Measure::G);
            !first_path_is_cheapest
        }
    }
}
