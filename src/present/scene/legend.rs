//! What the colours and marks mean.

use super::palette::START_COLOURS;
use super::picture::{Look, Mark, Role};
use crate::model::maze::{FLOOR, Grid, MAX_DIGIT};
use crate::search::{Measure, Reach, Repeat, Rules, Side, Sides, SpaceKind};

/// One or more looks, such as the stages of a ramp, and their meaning.
#[derive(Clone, Debug)]
pub struct Key {
    pub looks: Vec<Look>,
    /// A character to show in place of the looks' own, or alone if there are none.
    pub sign: Option<char>,
    pub name: String,
    /// For a legend that is short of room.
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

    pub fn terrain() -> Self {
        Self::of_looks([Look::of_cell(5)], "costly")
    }

    pub fn or_just(self, short_name: &'static str) -> Self {
        Self {
            short_name: Some(short_name),
            ..self
        }
    }

    pub fn signed(self, sign: char) -> Self {
        Self {
            sign: Some(sign),
            ..self
        }
    }

    /// The mark that it explains, if it is not the key to a colour.
    pub fn mark(&self) -> Option<Mark> {
        self.looks.first()?.mark
    }

    /// Whether it explains the colour of `look` or, if it is the key to a mark, its mark.
    pub fn explains(&self, look: Look) -> bool {
        match self.mark() {
            Some(mark) => look.mark == Some(mark),
            None => self.looks.iter().any(|&own| hue(own) == hue(look)),
        }
    }
}

/// What all the shades of one colour have in common: a role, and whether terrain tints it.
fn hue(look: Look) -> (Role, bool) {
    let is_costly = look.terrain > FLOOR;
    match look.role {
        Role::Floor => (Role::Floor, is_costly),
        Role::Taken { .. } | Role::Shared if is_costly => (Role::Shared, true),
        Role::Taken { side, .. } => (Role::Taken { recency: 0, side }, false),
        Role::Shaded(_) => (Role::Shaded(0), false),
        Role::Start(start) | Role::Path(start) => (Role::Path(start % START_COLOURS), false),
        role => (role, false),
    }
}

/// The keys to the ground that `searches` have taken, when it is shaded by recency.
pub(super) fn taken(searches: &[Rules]) -> Vec<Key> {
    let ramp = |side, name| {
        Key::new(
            [0, 180, 255].map(|recency| Role::Taken { recency, side }),
            name,
        )
    };
    let from_end = searches
        .iter()
        .any(|rules| rules.method().sides == Sides::Both);
    let mut keys = vec![ramp(Side::Start, "taken")];
    keys.extend(from_end.then(|| ramp(Side::End, "taken from the end").or_just("from end")));
    keys
}

/// The keys to the searched `ground`, and to the other colours that every search shows. A graph needs no more.
pub fn search_colours(searched: Vec<Key>, starts: usize) -> Vec<Key> {
    let paths = (0..starts.clamp(1, START_COLOURS)).map(Role::Path);
    let paths = match starts {
        ..=1 => Key::new(paths, "start and path").or_just("path"),
        _ => Key::new(paths, "starts and paths").or_just("paths"),
    };
    searched
        .into_iter()
        .chain([
            Key::new([Role::Frontier], "frontier"),
            paths,
            Key::new([Role::End], "end"),
        ])
        .collect()
}

/// Those, and the keys to every other colour that a search of `grid` shows at some step.
pub fn colours(searched: Vec<Key>, grid: &Grid, starts: usize) -> Vec<Key> {
    let mut roles = searched
        .iter()
        .filter_map(|key| Some(key.looks.last()?.role));
    let tinted = roles.find(|role| matches!(role, Role::Taken { .. } | Role::Shared));
    let mut keys = search_colours(searched, starts);
    keys.push(Key::new([Role::Wall], "wall"));
    if grid.has_terrain() {
        // A cost too long for its cell has a sign, which the key then shows.
        let costly = Look::of_cell(if grid.dearest() > MAX_DIGIT {
            grid.dearest()
        } else {
            5
        });
        keys.push(Key {
            looks: vec![costly],
            ..Key::terrain()
        });
        keys.extend(tinted.map(|role| Key::of_looks([Look { role, ..costly }], "costly, taken")));
    }
    keys
}

/// The keys to the marks that `searches` from `start` can make, the most needed first.
pub fn marks(searches: &[Rules], start: usize) -> Vec<Key> {
    let jumps = searches
        .iter()
        .any(|rules| rules.method().reach == Reach::JumpPoints);
    let reparents = searches.iter().any(|rules| match rules.repeat() {
        Repeat::Drop | Repeat::Copy | Repeat::UnlessOnWay | Repeat::Always => false,
        Repeat::Restack => true,
        // Among four-way cells, the first way to each is a cheapest if g alone decides.
        Repeat::Relax | Repeat::Reopen => {
            rules.diagonal
                || rules.space_kind == SpaceKind::Graph
                || rules.method().ranked_by() != Some(Measure::G)
        }
    });
    let marks = [
        (true, Role::Path(start), Mark::Current, "just taken"),
        (true, Role::Frontier, Mark::Next, "next"),
        (true, Role::Frontier, Mark::Added, "added"),
        (reparents, Role::Frontier, Mark::Improved, "new parent"),
        (jumps, Role::Floor, Mark::Scanned, "jump"),
        (jumps, Role::Path(start), Mark::JumpPoint, "jump point"),
    ];
    let made = marks.into_iter().filter(|&(is_made, ..)| is_made);
    made.map(|(_, role, mark, name)| Key::of_looks([Look::marked(role, mark)], name))
        .collect()
}
