//! Lays out a search tree from the top down, with a box for each entry.
//!
//! This is a simple form of the Reingold-Tilford algorithm. Subtrees are packed side by side as
//! closely as their contours allow, and each parent is centred over its children. Lengths are in
//! characters.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::diagram_painter::LINE_HEIGHT;
use super::face_painter;
use crate::present::diagram::{DiagramPoint, Rect};
use crate::present::scene::{Branch, Scene, SearchTree, StateFace};
use crate::search::{Entry, Place, Rules, Run, SpaceKind, Weight};
use crate::support::text::wrap;

/// A larger tree cannot be read on a page or a slide.
pub const MAX_ENTRIES: usize = 150;
/// The size of the numbers in a box, relative to the name.
pub const NUMBERS_TEXT_SIZE: f64 = 0.85;
/// The size of the text outside a box, relative to the name.
pub const NOTE_TEXT_SIZE: f64 = 0.7;

/// A longer name is wrapped.
const MAX_NAME_COLUMNS: u16 = 14;
const MAX_NUMBER_COLUMNS: usize = 7;
const MIN_TEXT_WIDTH: f64 = 3.0;
/// The space between a box's text and its edges.
const PADDING: DiagramPoint = DiagramPoint { x: 0.7, y: 0.1 };
/// The space between two boxes of one level.
const SIBLING_GAP: f64 = 1.6;
/// The space between two levels.
const LEVEL_GAP: f64 = 4.5;
/// The space around the whole tree.
const MARGIN: f64 = 1.5;

/// Where each entry of one round goes. The round's earlier steps use the same boxes, so that
/// nothing moves as the tree grows.
pub struct TreeBoxes {
    pub width: f64,
    pub height: f64,
    boxes: HashMap<TreeNodeKey, Rect>,
}

/// Tells an entry from every other of its round.
#[derive(PartialEq, Eq, Hash)]
struct TreeNodeKey {
    place: Place,
    /// The step that added the entry, or `None` for a root.
    added_at: Option<u32>,
}

impl TreeNodeKey {
    fn of(entry: &Entry<Place>) -> Self {
        let has_parent = entry.parent.is_some();
        Self {
            place: entry.at,
            added_at: has_parent.then_some(entry.since),
        }
    }
}

impl TreeBoxes {
    /// Lays out the tree as it stands after `step`, unless it has too many entries.
    pub fn new(run: &Run, step: u32) -> Option<Self> {
        let branches = whole_tree(Scene::at(run, step))?.branches;
        let half_height = box_half_height(run, &branches);
        let mut half_widths = Vec::new();
        let mut half_widths_with_notes = Vec::new();
        for branch in &branches {
            let half_width = box_half_width(run, &branch.entry);
            half_widths.push(half_width);
            half_widths_with_notes.push(half_width.max(note_half_width(branch)));
        }
        let arrangement = HorizontalArrangement::of(&branches, &half_widths_with_notes);

        let centre_y =
            |depth: usize| MARGIN + half_height + depth as f64 * (2.0 * half_height + LEVEL_GAP);
        let mut boxes = HashMap::new();
        for (index, branch) in branches.iter().enumerate() {
            let centre = DiagramPoint {
                x: MARGIN + arrangement.centres[index],
                y: centre_y(branch.depth),
            };
            let half = DiagramPoint {
                x: half_widths[index],
                y: half_height,
            };
            boxes.insert(
                TreeNodeKey::of(&branch.entry),
                Rect {
                    centre,
                    half_size: half,
                },
            );
        }
        let max_depth = branches.iter().map(|branch| branch.depth).max();
        Some(Self {
            width: arrangement.width + 2.0 * MARGIN,
            // The extra line is for the notes under the lowest boxes.
            height: centre_y(max_depth.unwrap_or(0)) + half_height + LINE_HEIGHT,
            boxes,
        })
    }

    pub fn box_of(&self, entry: &Entry<Place>) -> Rect {
        let key = TreeNodeKey::of(entry);
        self.boxes.get(&key).copied().unwrap_or_default()
    }
}

/// The search tree of `scene`, unless it has more than [`MAX_ENTRIES`].
pub fn whole_tree(scene: Scene<'_>) -> Option<SearchTree> {
    let tree = SearchTree::of(scene, MAX_ENTRIES);
    let fits = tree.is_whole() && tree.branches.len() <= MAX_ENTRIES;
    fits.then_some(tree)
}

/// The branches of a tree that is known to fit.
pub fn branches(scene: Scene<'_>) -> Vec<Branch> {
    SearchTree::of(scene, MAX_ENTRIES).branches
}

/// What a box holds, from the top down.
pub struct BoxContent {
    /// A puzzle's action, and then the name unless a board stands for it.
    pub lines: Vec<String>,
    pub board: Option<StateFace>,
    pub numbers: String,
}

impl BoxContent {
    pub fn of(run: &Run, entry: &Entry<Place>) -> Self {
        let space_kind = run.rules().space_kind;
        let mut texts = Vec::new();
        if space_kind.has_states() {
            texts.push(run.action_to(entry).unwrap_or("start").to_owned());
        }
        let mut board = None;
        if space_kind == SpaceKind::Tiles {
            board = Some(StateFace::of(run, entry.at, entry.parent));
        } else {
            texts.push(run.space().name(entry.at));
        }
        let lines = texts.iter().flat_map(|text| wrap(text, MAX_NAME_COLUMNS));
        Self {
            lines: lines.map(str::to_owned).collect(),
            board,
            numbers: numbers_line(run.rules(), entry),
        }
    }

    pub fn board_size(&self) -> DiagramPoint {
        self.board
            .as_ref()
            .map(face_painter::size)
            .unwrap_or_default()
    }

    fn height(&self) -> f64 {
        (self.lines.len() + 1) as f64 * LINE_HEIGHT + self.board_size().y
    }

    fn width(&self) -> f64 {
        let line_width = self.lines.iter().map(|line| line.width()).max();
        let numbers_width = self.numbers.width() as f64 * NUMBERS_TEXT_SIZE;
        (line_width.unwrap_or(0) as f64)
            .max(numbers_width)
            .max(self.board_size().x)
    }
}

/// The last line in a box: `3+4=7`, `g=3 h=4` or `g=3`.
fn numbers_line(rules: Rules, entry: &Entry<Place>) -> String {
    let g = entry.g.fitted(MAX_NUMBER_COLUMNS);
    let Some(h) = entry.h else {
        return format!("g={g}");
    };
    let h = h.fitted(MAX_NUMBER_COLUMNS);
    let Some(f) = entry.f else {
        return format!("g={g} h={h}");
    };
    let f = f.fitted(MAX_NUMBER_COLUMNS);
    format!("{g}+{}{h}={f}", weight_prefix(rules.weight))
}

/// What goes before h in the sum for f: `2×`, or nothing for a weight of 1.
pub fn weight_prefix(weight: Weight) -> String {
    if weight == Weight::ONE {
        String::new()
    } else {
        format!("{weight}×")
    }
}

/// All boxes are equally high, with room for the longest name and a line of numbers.
fn box_half_height(run: &Run, branches: &[Branch]) -> f64 {
    let heights = branches
        .iter()
        .map(|branch| BoxContent::of(run, &branch.entry).height());
    heights.fold(2.0 * LINE_HEIGHT, f64::max) / 2.0 + PADDING.y
}

fn box_half_width(run: &Run, entry: &Entry<Place>) -> f64 {
    BoxContent::of(run, entry).width().max(MIN_TEXT_WIDTH) / 2.0 + PADDING.x
}

/// Half the width of the note, such as `dropped`, under an entry that leads nowhere.
fn note_half_width(branch: &Branch) -> f64 {
    match branch.status.dead_end_label() {
        Some(note) => note.len() as f64 * NOTE_TEXT_SIZE / 2.0,
        None => 0.0,
    }
}

/// The left and right edges of one level of a subtree, relative to the subtree's centre.
#[derive(Clone, Copy)]
struct LevelSpan {
    left: f64,
    right: f64,
}

/// The span of each level of a subtree, from its top.
type Contour = Vec<LevelSpan>;

/// Where the branches of a tree go from left to right.
struct HorizontalArrangement {
    /// The x of each branch's centre, from the tree's left edge.
    centres: Vec<f64>,
    width: f64,
}

impl HorizontalArrangement {
    /// In `branches`, each parent comes before its children.
    fn of(branches: &[Branch], half_widths: &[f64]) -> Self {
        let children_of = |parent: Option<usize>| -> Vec<usize> {
            (0..branches.len())
                .filter(|&index| branches[index].parent == parent)
                .collect()
        };

        // From the leaves up, place each branch relative to its parent.
        let mut centres = vec![0.0; branches.len()];
        let mut contours = vec![Contour::new(); branches.len()];
        for (index, &half_width) in half_widths.iter().enumerate().rev() {
            let mut contour = vec![LevelSpan {
                left: -half_width,
                right: half_width,
            }];
            let children = children_of(Some(index));
            contour.extend(pack_siblings(&children, &contours, &mut centres));
            contours[index] = contour;
        }
        let whole = pack_siblings(&children_of(None), &contours, &mut centres);
        let left = whole.iter().map(|span| span.left).fold(0.0, f64::min);
        let right = whole.iter().map(|span| span.right).fold(0.0, f64::max);

        // From the roots down, make the positions absolute.
        for (index, branch) in branches.iter().enumerate() {
            centres[index] += match branch.parent {
                Some(parent) => centres[parent],
                None => -left,
            };
        }
        Self {
            centres,
            width: right - left,
        }
    }
}

/// Puts the subtrees of `siblings` side by side, as closely as they can go, and centres them on 0.
/// Sets their `offsets`, and returns the contour of them all.
fn pack_siblings(siblings: &[usize], contours: &[Contour], offsets: &mut [f64]) -> Contour {
    let mut packed = Contour::new();
    for &sibling in siblings {
        let contour = &contours[sibling];
        // The subtree must clear its earlier siblings at every level that they share.
        let offset = packed
            .iter()
            .zip(contour)
            .map(|(earlier, own)| earlier.right + SIBLING_GAP - own.left)
            .fold(0.0, f64::max);
        offsets[sibling] = offset;
        for (level, span) in contour.iter().enumerate() {
            let left = span.left + offset;
            let right = span.right + offset;
            match packed.get_mut(level) {
                Some(packed_span) => packed_span.right = right,
                None => packed.push(LevelSpan { left, right }),
            }
        }
    }

    let middle = siblings.last().map_or(0.0, |&last| offsets[last] / 2.0);
    for &sibling in siblings {
        offsets[sibling] -= middle;
    }
    for span in &mut packed {
        span.left -= middle;
        span.right -= middle;
    }
    packed
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::tests::graphs::{any_graph, every_graph_rule};
    use crate::search::tests::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_entry_has_a_box_of_its_own(listed in any_graph(), rules in every_graph_rule(), step: u32) {
            let run = Run::of(&listed.build(), 0, rules);
            let step = step % (run.steps() + 1);
            let Some(tree) = TreeBoxes::new(&run, step) else { return Ok(()) };
            let boxes: Vec<Rect> = tree.boxes.values().copied().collect();
            prop_assert_eq!(boxes.len(), branches(Scene::at(&run, step)).len());
            for (index, a) in boxes.iter().enumerate() {
                let corner = a.centre + a.half_size;
                prop_assert!(a.top_left().x > 0.0 && corner.x < tree.width && corner.y < tree.height);
                let mut level = boxes[..index].iter().filter(|b| a.centre.y == b.centre.y);
                prop_assert!(level.all(|b| (a.centre.x - b.centre.x).abs() > a.half_size.x + b.half_size.x));
            }
        }
    }
}
