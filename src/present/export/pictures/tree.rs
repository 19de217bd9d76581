//! The search tree in a figure, from the top down.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::ink::{Ink, LINE};
use crate::present::diagram::{Point, Rect};
use crate::present::scene::{Branch, Fortune, LinkRole, Palette, Role, Scene, Tree};
use crate::search::{Entry, Place, Rules, Run, Weight};
use crate::support::text::wrap;

/// More than this cannot be read on a page or a slide.
pub const MOST_ENTRIES: usize = 150;
const NAME_COLUMNS: u16 = 14;
/// In letters: the room between neighbours, between levels, and round it all.
const GAP: f64 = 1.6;
const DROP: f64 = 4.5;
const MARGIN: f64 = 1.5;
/// The sizes of the numbers, and of what is written outside a box.
const NUMBERS: f64 = 0.85;
const ASIDE: f64 = 0.7;

/// Where each entry of one round goes. Its earlier steps use the same places, so nothing moves as the tree grows.
pub struct Plan {
    pub width: f64,
    pub height: f64,
    boxes: HashMap<(Option<u32>, Place), Rect>,
}

/// Which round it is, and what the numbers at a box are.
pub fn key(Scene { run, step, .. }: Scene<'_>) -> String {
    let (rules, round) = (
        run.rules(),
        run.round(step)
            .map(|round| format!("round {}, ", round.number)),
    );
    let numbers = if rules.method().uses_f() {
        format!("g+{}h=f, ", factor(rules.weight))
    } else {
        String::new()
    };
    format!("{}{numbers}#step that took it", round.unwrap_or_default())
}

fn factor(weight: Weight) -> String {
    if weight == Weight::ONE {
        String::new()
    } else {
        format!("{weight}×")
    }
}

fn numbers(rules: Rules, entry: &Entry) -> String {
    let g = entry.g.fitted(7);
    match (entry.h, entry.f) {
        (Some(h), Some(f)) => format!(
            "{g}+{}{}={}",
            factor(rules.weight),
            h.fitted(7),
            f.fitted(7)
        ),
        (Some(h), None) => format!("g={g} h={}", h.fitted(7)),
        (None, _) => format!("g={g}"),
    }
}

/// No two entries of a round have the same.
fn identity(entry: &Entry) -> (Option<u32>, Place) {
    (entry.parent.map(|_| entry.since), entry.place)
}

pub fn whole(scene: Scene<'_>) -> Option<Tree> {
    Some(Tree::of(scene, MOST_ENTRIES))
        .filter(|tree| tree.is_whole() && tree.branches.len() <= MOST_ENTRIES)
}

impl Plan {
    /// For the tree as it stands after `step`, unless that has too many entries.
    pub fn of(run: &Run, step: u32) -> Option<Self> {
        let Tree { branches, .. } = whole(Scene::at(run, step))?;
        let name_sizes = branches.iter().map(|branch| {
            let name = run.space().name(branch.entry.place);
            let lines = wrap(&name, NAME_COLUMNS);
            (
                lines.iter().map(|line| line.width()).max().unwrap_or(0) as f64,
                lines.len(),
            )
        });
        let (name_widths, line_counts): (Vec<f64>, Vec<usize>) = name_sizes.unzip();
        let half_height =
            (line_counts.into_iter().max().unwrap_or(1) + 1) as f64 * LINE / 2.0 + 0.1;
        let half_width = |(branch, name): (&Branch, f64)| {
            name.max(numbers(run.rules(), &branch.entry).width() as f64 * NUMBERS)
                .max(3.0)
                / 2.0
                + 0.7
        };
        let halves: Vec<f64> = branches.iter().zip(name_widths).map(half_width).collect();
        let reach = |(branch, &half): (&Branch, &f64)| {
            half.max(
                branch
                    .fortune
                    .loss()
                    .map_or(0.0, |loss| loss.len() as f64 * ASIDE / 2.0),
            )
        };
        let (xs, width) = spread(
            &branches,
            &branches.iter().zip(&halves).map(reach).collect::<Vec<_>>(),
        );
        let middle =
            |depth: usize| MARGIN + half_height + depth as f64 * (2.0 * half_height + DROP);
        let placed = branches
            .iter()
            .zip(xs)
            .zip(halves)
            .map(|((branch, x), half)| {
                let centre = Point {
                    x: MARGIN + x,
                    y: middle(branch.depth),
                };
                (
                    identity(&branch.entry),
                    Rect {
                        centre,
                        half: Point {
                            x: half,
                            y: half_height,
                        },
                    },
                )
            });
        let height = middle(
            branches
                .iter()
                .map(|branch| branch.depth)
                .max()
                .unwrap_or(0),
        ) + half_height
            + LINE;
        Some(Self {
            width: width + 2.0 * MARGIN,
            height,
            boxes: placed.collect(),
        })
    }

    /// Draws `scene`, which is at the step that the plan was made for or earlier in its round.
    pub fn draw(&self, ink: &mut Ink<'_>, scene: Scene<'_>, palette: &Palette) {
        let (run, branches) = (scene.run, branches(scene));
        let rect = |branch: &Branch| {
            self.boxes
                .get(&identity(&branch.entry))
                .copied()
                .unwrap_or_default()
        };
        let below = |rect: Rect, x: f64, y: f64| rect.centre + Point { x, y };
        for (branch, parent) in branches
            .iter()
            .filter_map(|branch| Some((branch, &branches[branch.parent?])))
        {
            let (width, colour) = match branch.look.role {
                Role::Path(start) => (0.3, LinkRole::Path(start).colour(palette)),
                _ if branch.fortune.loss().is_some() => (0.1, palette.faint),
                _ => (0.12, palette.muted),
            };
            let (from, to) = (rect(parent), rect(branch));
            ink.line(
                &[below(from, 0.0, from.half.y), below(to, 0.0, -to.half.y)],
                width,
                colour,
            );
        }
        for branch in &branches {
            let (rect, loss) = (rect(branch), branch.fortune.loss());
            let ground = if branch.look.role == Role::Floor {
                palette.paper
            } else {
                palette.look(branch.look)
            };
            let text = if branch.look.role == Role::Floor {
                palette.muted
            } else {
                ground.ink()
            };
            let rim: &[_] = match loss {
                Some(_) => &[(0.0, palette.faint), (0.1, ground)],
                None if run.space().is_end(branch.entry.place) => &[
                    (-0.3, palette.role(Role::End)),
                    (-0.1, palette.paper),
                    (0.0, ground),
                ],
                None => &[(0.0, ground)],
            };
            ink.plate(rect, 0.8, rim);
            let name = run.space().name(branch.entry.place);
            let lines = wrap(&name, NAME_COLUMNS);
            let row = |row: usize| {
                below(
                    rect,
                    0.0,
                    (row as f64 - lines.len() as f64 / 2.0) * 0.92 * LINE,
                )
            };
            lines
                .iter()
                .enumerate()
                .for_each(|(index, line)| ink.write(row(index), 1.0, text, line));
            ink.write(
                row(lines.len()),
                NUMBERS,
                text,
                &numbers(run.rules(), &branch.entry),
            );
            if let Some(loss) = loss {
                ink.write(
                    below(rect, 0.0, rect.half.y + 0.9),
                    ASIDE,
                    palette.muted,
                    loss,
                );
            } else if let Fortune::Taken { step } = branch.fortune {
                let tag = format!("#{step}");
                let half = Point {
                    x: tag.len() as f64 * ASIDE / 2.0 + 0.3,
                    y: 0.75,
                };
                let centre = below(rect, 0.9 - rect.half.x - half.x / 2.0, -rect.half.y - 0.5);
                ink.plate(
                    Rect { centre, half },
                    half.y,
                    &[(0.0, palette.muted), (0.08, palette.paper)],
                );
                ink.write(centre, ASIDE, palette.text, &tag);
            }
            branch
                .look
                .mark
                .into_iter()
                .for_each(|mark| ink.badge(below(rect, rect.half.x, -rect.half.y), mark, ground));
        }
    }
}

/// Those of a tree that has a plan.
pub fn branches(scene: Scene<'_>) -> Vec<Branch> {
    Tree::of(scene, MOST_ENTRIES).branches
}

/// The left and the right edge of each level of some subtrees, from their top.
type Contour = Vec<(f64, f64)>;

/// Puts the subtrees `members` side by side, as close as they can be, round 0.
fn pack(members: &[usize], contours: &[Contour], xs: &mut [f64]) -> Contour {
    let mut all = Contour::new();
    for &member in members {
        let apart = all
            .iter()
            .zip(&contours[member])
            .map(|(ours, theirs)| ours.1 + GAP - theirs.0);
        xs[member] = apart.fold(0.0, f64::max);
        for (level, (left, right)) in contours[member].iter().enumerate() {
            match all.get_mut(level) {
                Some(edges) => edges.1 = right + xs[member],
                None => all.push((left + xs[member], right + xs[member])),
            }
        }
    }
    let middle = members.last().map_or(0.0, |&last| xs[last] / 2.0);
    members.iter().for_each(|&member| xs[member] -= middle);
    all.into_iter()
        .map(|(left, right)| (left - middle, right - middle))
        .collect()
}

/// The middle of each branch, over the middle of its children, and the width of them all.
fn spread(branches: &[Branch], reaches: &[f64]) -> (Vec<f64>, f64) {
    let under = |parent| {
        (0..branches.len())
            .filter(|&index| branches[index].parent == parent)
            .collect::<Vec<_>>()
    };
    let (mut xs, mut contours) = (
        vec![0.0; branches.len()],
        vec![Contour::new(); branches.len()],
    );
    for (index, &reach) in reaches.iter().enumerate().rev() {
        contours[index] = [
            vec![(-reach, reach)],
            pack(&under(Some(index)), &contours, &mut xs),
        ]
        .concat();
    }
    let edges = pack(&under(None), &contours, &mut xs);
    let (left, right) = edges.into_iter().fold((0.0_f64, 0.0_f64), |all, edge| {
        (all.0.min(edge.0), all.1.max(edge.1))
    });
    for (index, branch) in branches.iter().enumerate() {
        xs[index] += branch.parent.map_or(-left, |parent| xs[parent]);
    }
    (xs, right - left)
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
            let Some(plan) = Plan::of(&run, step) else { return Ok(()) };
            let boxes: Vec<Rect> = plan.boxes.values().copied().collect();
            prop_assert_eq!(boxes.len(), branches(Scene::at(&run, step)).len());
            for (index, a) in boxes.iter().enumerate() {
                let corner = a.centre + a.half;
                prop_assert!(a.top_left().x > 0.0 && corner.x < plan.width && corner.y < plan.height);
                let mut level = boxes[..index].iter().filter(|b| a.centre.y == b.centre.y);
                prop_assert!(level.all(|b| (a.centre.x - b.centre.x).abs() > a.half.x + b.half.x));
            }
        }
    }
}
