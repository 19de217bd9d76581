//! The keys of a legend, which say what the colours and marks of a picture mean.

use super::look::{Look, Role, StepMark};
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
pub struct LegendKey {
    pub looks: Vec<Look>,
    /// A character to show in place of the looks' own, or alone if there are no looks.
    pub symbol: Option<char>,
    pub name: String,
    /// The name to use in a legend that is short of room.
    pub short_name: Option<&'static str>,
}

impl LegendKey {
    pub fn new(roles: impl IntoIterator<Item = Role>, name: impl Into<String>) -> Self {
        Self::of_looks(roles.into_iter().map(Look::of), name)
    }

    fn of_looks(looks: impl IntoIterator<Item = Look>, name: impl Into<String>) -> Self {
        Self {
            looks: looks.into_iter().collect(),
            symbol: None,
            name: name.into(),
            short_name: None,
        }
    }

    /// The key for cells that cost more than plain floor.
    pub fn terrain() -> Self {
        Self::of_looks([Look::of_cell(SAMPLE_TERRAIN)], "costly")
    }

    pub fn with_short_name(self, short_name: &'static str) -> Self {
        Self {
            short_name: Some(short_name),
            ..self
        }
    }

    pub fn with_symbol(self, character: char) -> Self {
        Self {
            symbol: Some(character),
            ..self
        }
    }

    /// The mark that this key explains, unless it explains a colour.
    pub fn mark(&self) -> Option<StepMark> {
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
pub(super) fn taken_keys(searches: &[Rules]) -> Vec<LegendKey> {
    let shades = |side| SAMPLE_RECENCIES.map(|recency| Role::Taken { recency, side });
    let mut keys = vec![LegendKey::new(shades(Side::Start), "taken")];
    let is_bidirectional = |rules: &Rules| rules.method().sides == Sides::Both;
    if searches.iter().any(is_bidirectional) {
        keys.push(
            LegendKey::new(shades(Side::End), "taken from the end").with_short_name("from end"),
        );
    }
    keys
}

/// The `overlay_keys`, and then the keys for the colours that a search of any space shows.
pub fn search_colours(overlay_keys: Vec<LegendKey>, start_count: usize) -> Vec<LegendKey> {
    let path_roles = (0..start_count.clamp(1, START_COLOURS)).map(Role::Path);
    let path_key = if start_count <= 1 {
        LegendKey::new(path_roles, "start and path").with_short_name("path")
    } else {
        LegendKey::new(path_roles, "starts and paths").with_short_name("paths")
    };
    let mut keys = overlay_keys;
    keys.push(LegendKey::new([Role::Frontier], "frontier"));
    keys.push(path_key);
    keys.push(LegendKey::new([Role::End], "end"));
    keys
}

/// The keys of [`search_colours`], and then those for the walls and terrain of `grid`.
pub fn maze_colours(
    overlay_keys: Vec<LegendKey>,
    grid: &Grid,
    start_count: usize,
) -> Vec<LegendKey> {
    let role_tinted_by_terrain = overlay_keys
        .iter()
        .filter_map(|key| Some(key.looks.last()?.role))
        .find(|role| matches!(role, Role::Taken { .. } | Role::Shared));
    let mut keys = search_colours(overlay_keys, start_count);
    keys.push(LegendKey::new([Role::Wall], "wall"));
    if !grid.has_terrain() {
        return keys;
    }
    // A cost that is too long for its cell is drawn as a symbol, which the key should then show.
    let sample_cost = if grid.max_cell_cost() > MAX_DIGIT {
        grid.max_cell_cost()
    } else {
        SAMPLE_TERRAIN
    };
    let costly = Look::of_cell(sample_cost);
    keys.push(LegendKey {
        looks: vec![costly],
        ..LegendKey::terrain()
    });
    if let Some(role) = role_tinted_by_terrain {
        keys.push(LegendKey::of_looks(
            [Look { role, ..costly }],
            "costly, taken",
        ));
    }
    keys
}

/// The keys for the marks that `searches` from the start with this index can make, most needed first.
pub fn marks(searches: &[Rules], start: usize) -> Vec<LegendKey> {
    let key = |role, mark, name: &str| LegendKey::of_looks([Look::marked(role, mark)], name);
    let mut keys = vec![
        key(Role::Path(start), StepMark::Current, "just taken"),
        key(Role::Frontier, StepMark::Next, "next"),
        key(Role::Frontier, StepMark::Added, "added"),
    ];
    if searches.iter().any(|&rules| may_change_parents(rules)) {
        keys.push(key(Role::Frontier, StepMark::Improved, "new parent"));
    }
    let has_jumps = |rules: &Rules| rules.method().reach == Reach::JumpPoints;
    if searches.iter().any(has_jumps) {
        keys.push(key(Role::Floor, StepMark::Scanned, "jump"));
        keys.push(key(Role::Path(start), StepMark::JumpPoint, "jump point"));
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
