//! What a whole run did to one place, and where runs part.

use super::sentences::revisited;
use crate::search::{Cost, Entry, Outcome, Place, Reach, Run, Sides, SpaceKind};
use crate::support::text::counted;

/// No more of a place's entries, or of its takings, are told.
const MOST_TOLD: usize = 50;

/// The steps at which the place was added, got a new parent and was taken, in order.
pub fn milestones(run: &Run, place: Place) -> Vec<u32> {
    let entries = run
        .history(place, usize::MAX)
        .into_iter()
        .map(|entry| entry.since);
    let mut steps: Vec<u32> = entries
        .chain(run.takings(place, u32::MAX).iter().copied())
        .collect();
    steps.sort_unstable();
    steps
}

/// A line for each of those steps, then, with no step, why the place was never added or never taken.
///
/// `distance` is the true cost from the place to an end, where that is known and there is a way.
pub fn story(run: &Run, place: Place, distance: Option<Cost>) -> Vec<(Option<u32>, String)> {
    if run.space().obstacle(place).is_some() {
        return vec![(None, "A wall is never added.".into())];
    }
    let (history, takings) = (run.history(place, MOST_TOLD), run.takings(place, u32::MAX));
    let line = |(index, entry): (usize, &Entry)| {
        let verb = match index {
            0 => "added",
            _ if run.rules().repeat().keeps_copies() => "added again",
            _ if run.replaced(place, entry.since).is_none() => "reopened",
            _ => revisited(run.rules()),
        };
        let text = match entry.parent {
            None if entry.since > 0 => "added for the next round".to_owned(),
            None => "in the frontier at first".to_owned(),
            Some(parent) => format!("{verb} from {}, g = {}", run.space().name(parent), entry.g),
        };
        (Some(entry.since), text)
    };
    let mut lines: Vec<_> = history.iter().enumerate().map(line).collect();
    let taking = |&step: &u32| {
        (
            Some(step),
            if step > run.possible_steps() {
                "listed"
            } else {
                "taken"
            }
            .into(),
        )
    };
    lines.splice(..0, takings.iter().take(MOST_TOLD).map(taking));
    lines.sort_by_key(|(step, _)| *step);
    let is_cut_short = lines.len() > MOST_TOLD;
    lines.truncate(MOST_TOLD);
    lines.push(match (takings.first(), run.outcome(), history.last()) {
        (Some(_), ..) if is_cut_short => (
            None,
            format!("And so on: it is taken {}.", counted(takings.len(), "time")),
        ),
        (Some(_), ..) => return lines,
        (None, None, _) if run.is_complete() => (None, "It is not in the list.".into()),
        (None, None, _) => (None, "The search is still being computed.".into()),
        (None, Some(outcome), None) => (
            None,
            format!(
                "Never added: {}.",
                why_not_added(run, place, outcome, distance)
            ),
        ),
        (None, Some(_), Some(entry)) => {
            (None, format!("Never taken: {}.", why_not_taken(run, entry)))
        }
    });
    lines
}

fn why_not_added(run: &Run, place: Place, outcome: &Outcome, distance: Option<Cost>) -> String {
    let (method, space) = (run.rules().method(), run.space());
    match outcome {
        _ if method.reach == Reach::JumpPoints => "no scan stopped at it".into(),
        Outcome::NoWayOut if run.rules().space_kind == SpaceKind::Graph => {
            "no edges lead to it from the start".into()
        }
        Outcome::NoWayOut if method.sides == Sides::Start => {
            "walls cut it off from the start".into()
        }
        _ if run.cut_off(run.steps()).any(|cut| cut == place) => {
            "it is beyond the last round's limit".into()
        }
        Outcome::Found { .. }
            if distance.is_none() && run.rules().space_kind == SpaceKind::Maze =>
        {
            "no cell beside it was expanded".into()
        }
        _ => match space
            .approaches(place)
            .into_iter()
            .find(|&next| !run.history(next, 1).is_empty())
        {
            Some(next) if run.taken_at(next).is_none() => {
                format!(
                    "its neighbour {} was still in the frontier at the last step",
                    space.name(next)
                )
            }
            Some(next) => format!("the search stopped at its neighbour {}", space.name(next)),
            None => "the search stopped before it came near".into(),
        },
    }
}

fn why_not_taken(run: &Run, entry: &Entry) -> String {
    let last = run
        .step(run.possible_steps())
        .filter(|last| entry.since < last.number);
    let Some((measure, last)) = run.rules().method().ranked_by().zip(last) else {
        return "the search stopped before its turn came".into();
    };
    let (name, ours, theirs) = (measure.name(), entry.key(), last.taken.key());
    if ours == theirs {
        format!(
            "its {name} of {ours} lost a tie with the last {} taken",
            run.rules().noun()
        )
    } else {
        format!("its {name} is {ours}, and the search stopped at {theirs}")
    }
}

/// The first step at which the runs do not all take the same place, among the steps that all have computed.
pub fn first_difference(runs: &[&Run]) -> Option<u32> {
    let known = runs
        .iter()
        .map(|run| run.steps() + u32::from(run.is_complete()))
        .min()?;
    (1..=known).find(|&step| {
        runs.windows(2)
            .any(|pair| pair[0].taken(step) != pair[1].taken(step))
    })
}
