//! The search tree at one step, of a maze or a graph: as much of it as lies near the entry just taken.

use std::collections::{HashMap, HashSet, VecDeque};

use super::picture::{Look, Mark, Role, share};
use super::search::Scene;
use crate::search::{Entry, Fate, Repeat, Round, Side, Step};

/// The roots hang from this step, which takes nothing.
const GROUND: u32 = 0;

/// What has become of an entry by the step shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    Waiting,
    Taken {
        step: u32,
    },
    /// Never added, as its place had been reached already.
    Dropped,
    /// Another way to its place took its seat in the frontier.
    Replaced,
    /// A copy that came up after its place had been taken.
    ThrownAway,
    /// Beyond the round's limit.
    CutOff,
    /// Where the two sides met.
    Met,
}

impl Fortune {
    /// What to call it, if it leads nowhere and is drawn dimmed.
    pub const fn loss(self) -> Option<&'static str> {
        match self {
            Self::Waiting | Self::Taken { .. } | Self::Met => None,
            Self::Dropped => Some("dropped"),
            Self::Replaced => Some("replaced"),
            Self::ThrownAway => Some("thrown away"),
            Self::CutOff => Some("cut off"),
        }
    }
}

/// One entry of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// With the numbers of this way to its place, even if it was dropped.
    pub entry: Entry,
    pub fortune: Fortune,
    /// As a cell or a node would have it; [`Role::Floor`] if it was dropped, replaced or thrown away.
    pub look: Look,
    /// Its parent's index among the branches, and how many ancestors it has among them.
    pub parent: Option<usize>,
    pub depth: usize,
    /// Whether it is the last of its parent's children.
    pub is_last: bool,
    /// Whether what lies under it is left out, in whole or in part.
    pub is_folded: bool,
}

/// A dropped step straight back to the parent is not in it, as nearly every entry has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// Each before its children, and those in the order in which they were looked at.
    pub branches: Vec<Branch>,
    /// The index of the entry just taken.
    pub current: Option<usize>,
    /// The only round that it holds, if the search goes in rounds.
    pub round: Option<Round>,
    /// Whether the first branch's ancestors, or some roots, are left out.
    pub is_cut_above: bool,
}

impl Tree {
    /// The whole tree if it has at most `limit` branches, or else about that many. The work is bounded by `limit`
    /// and by the number of neighbours that a place has, whatever the step.
    pub fn of(scene: Scene<'_>, limit: usize) -> Self {
        let possible = scene.run.possible_steps();
        let scene = if scene.step > possible {
            Scene::at(scene.run, possible)
        } else {
            scene
        };
        let mut grower = Grower {
            scene,
            limit: limit.max(1),
            families: HashMap::new(),
            top: None,
        };
        grower.grow();
        grower.into_tree()
    }

    pub fn is_whole(&self) -> bool {
        !self.is_cut_above && self.branches.iter().all(|branch| !branch.is_folded)
    }
}

/// The children of the entry that one step took.
struct Family {
    children: Vec<(Entry, Fortune)>,
    is_whole: bool,
}

struct Grower<'a> {
    scene: Scene<'a>,
    limit: usize,
    /// By the step that made them.
    families: HashMap<u32, Family>,
    /// The highest entry reached and the step that took it, unless the roots have been reached.
    top: Option<(Entry, u32)>,
}

impl Grower<'_> {
    /// Spreads from the current entry, up and down, the nearest first.
    fn grow(&mut self) {
        let (mut due, mut count) = (VecDeque::from([self.scene.step]), 0);
        let mut next_up = self.scene.step;
        while let Some(number) = due.pop_front().filter(|_| count <= self.limit) {
            let step = self.scene.run.step(number);
            let mut children = step
                .as_ref()
                .map_or_else(|| self.roots(), |step| self.children(step));
            let below = self
                .top
                .filter(|_| number == next_up)
                .map(|(entry, _)| entry);
            let (all, kept) = (
                children.len(),
                children.iter().position(|&(child, _)| Some(child) == below),
            );
            children.drain(
                ..kept
                    .unwrap_or(0)
                    .saturating_sub(self.limit / 2)
                    .min(all.saturating_sub(self.limit)),
            );
            children.truncate(self.limit);
            count += children.len();
            due.extend(children.iter().filter_map(|(_, fortune)| match fortune {
                Fortune::Taken { step } if !self.families.contains_key(step) => Some(*step),
                _ => None,
            }));
            self.families.insert(
                number,
                Family {
                    is_whole: children.len() == all,
                    children,
                },
            );
            if number == next_up {
                self.top = step.map(|step| (step.taken, number));
                if let Some((entry, _)) = self.top {
                    next_up = entry.parent.map_or(GROUND, |_| entry.since);
                    // The way here matters most, so it has the first half of the room.
                    if count < self.limit / 2 {
                        due.push_front(next_up)
                    } else {
                        due.push_back(next_up)
                    }
                }
            }
        }
    }

    fn roots(&self) -> Vec<(Entry, Fortune)> {
        let run = self.scene.run;
        let before = run.before_round(self.scene.step);
        run.frontier(before, usize::MAX)
            .into_iter()
            .map(|root| (root, self.fortune(&root)))
            .collect()
    }

    fn children(&self, step: &Step) -> Vec<(Entry, Fortune)> {
        let (run, settled) = (
            self.scene.run,
            self.scene
                .settled
                .filter(|_| step.number == self.scene.step),
        );
        let seen = &step.neighbours[..settled.unwrap_or(step.neighbours.len())];
        let from = step.taken;
        let by_this_way = |entry: Entry, g| Entry {
            g,
            f: run.rules().f(g, entry.h),
            parent: Some(from.place),
            since: step.number,
            side: from.side,
            ..entry
        };
        let paid_for = |entry: Entry| {
            let (a, b) = if from.side == Side::Start {
                (from.place, entry.place)
            } else {
                (entry.place, from.place)
            };
            Some(by_this_way(entry, from.g + run.space().cost(a, b)?))
        };
        let child = |fate: Fate| match fate {
            Fate::Blocked(_) => None,
            Fate::Added(entry)
            | Fate::Restacked(entry)
            | Fate::Improved { entry, .. }
            | Fate::Reopened { entry, .. } => Some((entry, self.fortune(&entry))),
            Fate::CutOff(entry) => Some((entry, Fortune::CutOff)),
            Fate::Met(entry) => Some((paid_for(entry)?, Fortune::Met)),
            Fate::Taken(entry) => Some((paid_for(entry)?, Fortune::Dropped)),
            Fate::Kept { entry, offered } => Some((by_this_way(entry, offered), Fortune::Dropped)),
            Fate::OnWay(entry) => Some((entry, Fortune::Dropped)),
        };
        let children = seen.iter().filter_map(|neighbour| child(neighbour.fate));
        children
            .filter(|(entry, fortune)| {
                *fortune != Fortune::Dropped || Some(entry.place) != from.parent
            })
            .collect()
    }

    /// Of an entry that joined the frontier.
    fn fortune(&self, entry: &Entry) -> Fortune {
        let Scene {
            run,
            step: now,
            pending,
            ..
        } = self.scene;
        let Some(step) = run.departure(entry).filter(|&step| step <= now) else {
            return Fortune::Waiting;
        };
        if run.taken(step) == Some(entry.place) && run.entry(entry.place, step) == Some(*entry) {
            Fortune::Taken { step }
        } else if run.rules().repeat() == Repeat::Copy {
            Fortune::ThrownAway
        } else if step == now && pending.contains(&entry.place) {
            Fortune::Waiting
        } else {
            Fortune::Replaced
        }
    }

    fn into_tree(mut self) -> Tree {
        let (tops, is_cut_above) = match (self.top, self.families.remove(&GROUND)) {
            (_, Some(roots)) => (roots.children, !roots.is_whole),
            (top, None) => (
                Vec::from_iter(top.map(|(entry, step)| (entry, Fortune::Taken { step }))),
                true,
            ),
        };
        let mut branches: Vec<Branch> = Vec::new();
        let siblings = |children: Vec<(Entry, Fortune)>, parent: Option<usize>| {
            children
                .into_iter()
                .rev()
                .enumerate()
                .map(move |(from_last, child)| (child, parent, from_last == 0))
        };
        let mut stack: Vec<_> = siblings(tops, None).collect();
        while let Some(((entry, fortune), parent, is_last)) = stack.pop() {
            let mut is_folded = false;
            if let Fortune::Taken { step } = fortune {
                let family = self.families.remove(&step);
                is_folded = family.as_ref().is_none_or(|family| !family.is_whole);
                stack.extend(
                    family
                        .into_iter()
                        .flat_map(|family| siblings(family.children, Some(branches.len()))),
                );
            }
            let (depth, look) = (
                parent.map_or(0, |parent| branches[parent].depth + 1),
                Look::of(Role::Floor),
            );
            branches.push(Branch {
                entry,
                fortune,
                look,
                parent,
                depth,
                is_last,
                is_folded,
            });
        }
        let current = branches.iter().position(|branch| {
            branch.fortune
                == Fortune::Taken {
                    step: self.scene.step,
                }
        });
        let mut tree = Tree {
            branches,
            current,
            round: self.scene.run.round(self.scene.step),
            is_cut_above,
        };
        tree.colour(self.scene);
        tree
    }
}

impl Tree {
    fn colour(&mut self, scene: Scene<'_>) {
        let (run, outcome) = (scene.run, scene.outcome());
        let earlier = run.before_round(scene.step);
        let upwards = std::iter::successors(self.current, |&index| self.branches[index].parent);
        let way: HashSet<usize> = upwards
            .filter(|_| outcome.is_none_or(|outcome| outcome.way().is_some()))
            .collect();
        // A search may stop as it adds an end, or as its sides meet.
        let end = outcome.and_then(|outcome| outcome.end());
        // Ranking a large frontier is not bounded work, so only a step that is known is foretold.
        let foretells = scene.foretell && outcome.is_none() && scene.pending.is_empty();
        let next = run
            .taken(scene.step + 1)
            .filter(|_| foretells)
            .and_then(|place| run.entry(place, scene.step + 1));
        for (
            index,
            Branch {
                entry,
                fortune,
                look,
                ..
            },
        ) in self.branches.iter_mut().enumerate()
        {
            let (path, is_new) = (
                Role::Path(run.start_index()),
                entry.since == scene.step && entry.parent.is_some(),
            );
            *look = match *fortune {
                Fortune::Taken { step } if step == scene.step && outcome.is_none() => {
                    Look::marked(path, Mark::Current)
                }
                _ if way.contains(&index) => Look::of(path),
                Fortune::Met => Look::of(path),
                Fortune::Waiting if is_new && end == Some(entry.place) => Look::of(path),
                Fortune::Waiting if next == Some(*entry) => {
                    Look::marked(Role::Frontier, Mark::Next)
                }
                Fortune::Waiting if is_new && outcome.is_none() => {
                    Look::marked(Role::Frontier, Mark::Added)
                }
                Fortune::Waiting => Look::of(Role::Frontier),
                Fortune::Taken { step } => {
                    let recency = share((step - earlier).into(), (scene.step - earlier).into());
                    Look::of(Role::Taken {
                        recency,
                        side: entry.side,
                    })
                }
                Fortune::CutOff => Look::of(Role::CutOff),
                Fortune::Dropped | Fortune::Replaced | Fortune::ThrownAway => Look::of(Role::Floor),
            };
        }
    }
}

#[cfg(test)]
mod tests;
