//! The fast engine's cells and steps, in the terms of any space.

use crate::search::entry::Entry;
use crate::search::fast::recording::views;
use crate::search::rules::Rules;
use crate::search::space::{Obstacle, Place};
use crate::search::step::{Fate, Neighbour, Step};

pub fn entry(node: &views::Node, rules: Rules) -> Entry {
    let views::Node {
        at,
        g,
        h,
        f,
        parent,
        since,
        side,
    } = *node;
    let direction = parent
        .and_then(|parent| parent.towards(at))
        .map(|(direction, _)| direction);
    let turn = rules
        .directions()
        .position(|other| Some(other) == direction)
        .unwrap_or(0) as u32;
    Entry {
        place: at.into(),
        g,
        h,
        f,
        parent: parent.map(Place::from),
        direction,
        since,
        turn,
        side,
    }
}

pub fn step(step: &views::Step, rules: Rules) -> Step {
    let neighbour = |seen: &views::Neighbour| Neighbour {
        direction: Some(seen.direction),
        fate: fate(&seen.fate, rules),
    };
    Step {
        number: step.number,
        discarded: Vec::new(),
        taken: entry(&step.taken, rules),
        neighbours: step.neighbours.iter().map(neighbour).collect(),
    }
}

fn fate(fate: &views::Fate, rules: Rules) -> Fate {
    match fate {
        views::Fate::Outside => Fate::Blocked(Obstacle::Outside),
        views::Fate::Wall => Fate::Blocked(Obstacle::Wall),
        views::Fate::Corner => Fate::Blocked(Obstacle::Corner),
        views::Fate::DeadEnd => Fate::Blocked(Obstacle::DeadEnd),
        views::Fate::Taken(node) => Fate::Taken(entry(node, rules)),
        views::Fate::Kept { node, offered } => Fate::Kept {
            entry: entry(node, rules),
            offered: *offered,
        },
        views::Fate::Added(node) => Fate::Added(entry(node, rules)),
        views::Fate::Improved { node, was } => Fate::Improved {
            entry: entry(node, rules),
            was: *was,
        },
        views::Fate::Restacked(node) => Fate::Restacked(entry(node, rules)),
        views::Fate::Met(node) => Fate::Met(entry(node, rules)),
    }
}
