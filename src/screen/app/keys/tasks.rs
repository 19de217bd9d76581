//! Sorts the keys of the help by the task that they serve, after the ten that matter most.

use super::action::Action;
use super::binding::Binding;
use super::mode::Mode;
use crate::model::maze::{PointKind, WALL};

const FIRST_KEYS_TITLE: &str = "The keys to know first";
const FIRST_KEY_COUNT: usize = 10;
/// A help with no more keys than this can be taken in at once, and singles none out.
const MAX_KEYS_AT_A_GLANCE: usize = 20;

/// The actions that a newcomer needs, the most useful first. A screen has only some of them.
const FIRST_ACTIONS: &[Action] = &[
    Action::TurnNote(1),
    Action::TogglePlay,
    Action::Step(1),
    Action::Paint,
    Action::Brush(WALL),
    Action::SwitchTool(1),
    Action::Undo,
    Action::Save,
    Action::ChooseSearch,
    Action::Compare,
    Action::WhatIf,
    Action::Quiz,
    Action::Inspect,
    Action::Place(PointKind::Start),
    Action::Open,
    Action::Back,
    Action::Zoom(1),
    Action::NextLesson,
];

/// The keys under one heading of the help.
pub(super) struct KeyGroup {
    pub title: &'static str,
    pub bindings: Vec<&'static Binding>,
}

/// Puts each of `bindings` in one group. The tasks keep the order of their first keys.
pub(super) fn group_by_task(mut bindings: Vec<&'static Binding>, modes: &[Mode]) -> Vec<KeyGroup> {
    let mut groups = Vec::new();
    if bindings.len() > MAX_KEYS_AT_A_GLANCE {
        groups.push(KeyGroup {
            title: FIRST_KEYS_TITLE,
            bindings: take_first_keys(&mut bindings),
        });
    }
    for binding in bindings {
        let title = task_of(binding, modes);
        match groups.iter_mut().find(|group| group.title == title) {
            Some(group) => group.bindings.push(binding),
            None => groups.push(KeyGroup {
                title,
                bindings: vec![binding],
            }),
        }
    }
    groups
}

fn take_first_keys(bindings: &mut Vec<&'static Binding>) -> Vec<&'static Binding> {
    let mut first = Vec::new();
    for &action in FIRST_ACTIONS {
        let has_action = |binding: &&Binding| binding.keys.iter().any(|key| key.1 == action);
        if first.len() < FIRST_KEY_COUNT
            && let Some(index) = bindings.iter().position(has_action)
        {
            first.push(bindings.remove(index));
        }
    }
    first
}

/// The heading for a binding. Most modes serve one task, and give their own title.
fn task_of(binding: &Binding, modes: &[Mode]) -> &'static str {
    const MOVING: &str = "Moving through the steps";

    let action = binding.keys.first().map(|&(_, action)| action);
    match (binding.mode, action) {
        (Mode::Playback, _) => MOVING,
        (
            Mode::Search,
            Some(
                Action::StepLine(_)
                | Action::SwitchStart(_)
                | Action::NextTie
                | Action::NextImprovement,
            ),
        ) => MOVING,
        (Mode::Search, Some(Action::Export | Action::CopyPaths)) => "Sharing",
        (Mode::Search | Mode::View, _) => "Choosing what is shown",
        (Mode::Mazes, _) => "Opening and making",
        (Mode::Always, _) if modes.contains(&Mode::General) => Mode::General.title(),
        (mode, _) => mode.title(),
    }
}
