//! What a whole run did to one cell, and where runs part.

use crate::maze::Position;
use crate::search::{Algorithm, Cost, Outcome, Recording};

/// The steps at which the cell was added, got a new parent and was taken.
pub fn milestones(recording: &Recording, at: Position) -> Vec<u32> {
    recording.history(at).iter().map(|node| node.since).chain(recording.taken_at(at)).collect()
}

/// A line for each of those steps, then, with no step, why the cell was never added or never taken.
///
/// `distance` is the true cost from the cell to an end, where that is known and there is a way.
pub fn story(recording: &Recording, at: Position, distance: Option<Cost>) -> Vec<(Option<u32>, String)> {
    if !recording.maze().grid().is_open(at) {
        return vec![(None, "A wall is never added.".into())];
    }
    let history = recording.history(at);
    let again = if recording.rules().algorithm == Algorithm::Dfs { "restacked" } else { "improved" };
    let mut lines: Vec<_> = (history.iter().enumerate())
        .map(|(index, node)| {
            let text = match node.parent {
                None => "in the first frontier".to_owned(),
                Some(parent) => format!("{} from {parent}, g = {}", if index == 0 { "added" } else { again }, node.g),
            };
            (Some(node.since), text)
        })
        .collect();
    lines.push(match (recording.taken_at(at), recording.outcome()) {
        (Some(step), _) => (Some(step), "taken".into()),
        (None, None) => (None, "The search is still being computed.".into()),
        (None, Some(outcome)) if history.is_empty() => {
            (None, format!("Never added: {}.", why_not_added(recording, at, outcome, distance)))
        }
        (None, Some(_)) => (None, format!("Never taken: {}.", why_not_taken(recording, at))),
    });
    lines
}

fn why_not_added(recording: &Recording, at: Position, outcome: &Outcome, distance: Option<Cost>) -> String {
    let rules = recording.rules();
    let mut beside = rules.directions().filter_map(|direction| recording.maze().grid().walk(at, direction));
    match outcome {
        _ if rules.algorithm == Algorithm::Jps => "no scan stopped at it".into(),
        Outcome::NoWayOut if rules.algorithm != Algorithm::Bidirectional => "walls cut it off from the start".into(),
        Outcome::Found { .. } if distance.is_none() => "no step took a cell beside it".into(),
        _ => match beside.find(|&next| recording.node(next, u32::MAX).is_some()) {
            Some(next) if recording.taken_at(next).is_none() => {
                format!("its neighbour {next} was still waiting when the search ended")
            }
            Some(next) => format!("the search ended at its neighbour {next}"),
            None => "the search ended before it came near".into(),
        },
    }
}

fn why_not_taken(recording: &Recording, at: Position) -> String {
    let rules = recording.rules();
    let last = recording.step(recording.steps()).map(|step| step.taken);
    match recording.node(at, u32::MAX).zip(last) {
        Some((node, last)) if rules.algorithm.is_best_first() && node.since < recording.steps() => {
            let (name, ours, theirs) = (node.key_name(), node.key(), last.key());
            if ours == theirs {
                format!("its {name} of {ours} lost a tie with the last cell taken")
            } else {
                format!("its {name} is {ours}, and the search ended at {theirs}")
            }
        }
        _ => "the search ended before its turn came".into(),
    }
}

/// The first step at which the recordings do not all take the same cell, among the steps that all have computed.
pub fn first_difference(recordings: &[&Recording]) -> Option<u32> {
    let known =
        recordings.iter().map(|recording| recording.steps() + u32::from(recording.outcome().is_some())).min()?;
    (1..=known).find(|&step| recordings.windows(2).any(|pair| pair[0].taken(step) != pair[1].taken(step)))
}
