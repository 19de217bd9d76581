//! What a whole run did to one place, and the first step at which several runs differ.

use super::terms::{move_noun, reparent_verb};
use crate::search::{Cost, Entry, LAST_STEP, Outcome, Place, Reach, Run, Sides};
use crate::support::text::counted;

/// The most events that are listed for one place. A tree search may take a place thousands of times.
const MAX_EVENTS: usize = 50;

/// One line of what a run did to a place.
pub struct StoryLine {
    /// The step of the event. A closing remark has none.
    pub step: Option<u32>,
    pub text: String,
}

impl StoryLine {
    fn event(step: u32, text: String) -> Self {
        Self {
            step: Some(step),
            text,
        }
    }

    fn remark(text: String) -> Self {
        Self { step: None, text }
    }
}

/// The steps at which `place` was added, got a new parent or was taken, in order.
pub fn event_steps(run: &Run, place: Place) -> Vec<u32> {
    let entries = run.entries_of(place, usize::MAX);
    let mut steps: Vec<u32> = entries.iter().map(|entry| entry.since).collect();
    steps.extend(run.steps_taking(place, LAST_STEP).iter());
    steps.sort_unstable();
    steps
}

/// A line for each event at `place`, with its step. A last line with no step may say why the place
/// was never added or never taken.
///
/// `distance` is the true cost from the place to an end, if that is known and there is a path.
pub fn place_story(run: &Run, place: Place, distance: Option<Cost>) -> Vec<StoryLine> {
    if run.space().obstacle(place).is_some() {
        return vec![StoryLine::remark("A wall is never added.".into())];
    }
    let entries = run.entries_of(place, MAX_EVENTS);
    let steps_taken = run.steps_taking(place, LAST_STEP);

    // Within one step the taking comes first. The sort is stable, and so keeps that order.
    let mut lines = Vec::new();
    for &step in steps_taken.iter().take(MAX_EVENTS) {
        let is_impossible = step > run.valid_steps();
        let verb = if is_impossible { "listed" } else { "taken" };
        lines.push(StoryLine::event(step, verb.into()));
    }
    for (index, entry) in entries.iter().enumerate() {
        lines.push(StoryLine::event(
            entry.since,
            describe_entry(run, entry, index),
        ));
    }
    lines.sort_by_key(|line| line.step);
    let is_cut_short = lines.len() > MAX_EVENTS;
    lines.truncate(MAX_EVENTS);

    if steps_taken.is_empty() {
        lines.push(StoryLine::remark(never_taken(
            run,
            place,
            entries.last(),
            distance,
        )));
    } else if is_cut_short {
        let times = counted(steps_taken.len(), "time");
        lines.push(StoryLine::remark(format!(
            "And so on: it is taken {times}."
        )));
    }
    lines
}

/// How a place got `entry`, after it had had `earlier_entries` others.
fn describe_entry(run: &Run, entry: &Entry<Place>, earlier_entries: usize) -> String {
    let Some(parent) = entry.parent else {
        return if entry.since == 0 {
            "in the frontier at first".into()
        } else {
            "added for the next round".into()
        };
    };
    let verb = if earlier_entries == 0 {
        "added"
    } else if run.rules().repeat().keeps_copies() || run.rules().method().has_beam() {
        "added again"
    } else if run.replaced(entry.at, entry.since).is_none() {
        "reopened"
    } else {
        reparent_verb(run.rules())
    };
    format!("{verb} from {}, g = {}", run.space().name(parent), entry.g)
}

/// The last line for a place that no step has taken.
fn never_taken(
    run: &Run,
    place: Place,
    last_entry: Option<&Entry<Place>>,
    distance: Option<Cost>,
) -> String {
    let Some(outcome) = run.outcome() else {
        // Only a student's list can be complete and yet have no outcome.
        return if run.is_complete() {
            "It is not in the list.".into()
        } else {
            "The search is still being computed.".into()
        };
    };
    match last_entry {
        Some(entry) => format!("Never taken: {}.", why_not_taken(run, entry)),
        None => format!(
            "Never added: {}.",
            why_not_added(run, place, outcome, distance)
        ),
    }
}

fn why_not_added(run: &Run, place: Place, outcome: &Outcome, distance: Option<Cost>) -> String {
    let rules = run.rules();
    let has_cells = rules.space_kind.has_cells();
    if rules.method().reach == Reach::JumpPoints {
        return "no scan stopped at it".into();
    }
    if *outcome == Outcome::NoWayOut {
        if !has_cells {
            return format!("no {}s lead to it from the start", move_noun(rules));
        }
        // A bidirectional search may stop because the ends are shut in, with the start's side unfinished.
        if rules.method().sides == Sides::Start {
            return "walls cut it off from the start".into();
        }
    }
    if run.cut_off(run.steps()).any(|cut| cut == place) {
        return "it is beyond the last round's limit".into();
    }
    if has_cells && outcome.way().is_some() && distance.is_none() {
        return "no cell beside it was expanded".into();
    }
    how_near_the_search_came(run, place)
}

fn how_near_the_search_came(run: &Run, place: Place) -> String {
    let was_added = |&neighbour: &Place| !run.entries_of(neighbour, 1).is_empty();
    let predecessors = run
        .space()
        .as_finite()
        .map(|space| space.predecessors(place));
    let Some(neighbour) = predecessors.unwrap_or_default().into_iter().find(was_added) else {
        return "the search stopped before it came near".into();
    };
    let name = run.space().name(neighbour);
    if run.taken_at(neighbour).is_some() {
        format!("the search stopped at its neighbour {name}")
    } else if !run.is_waiting(neighbour, run.steps()) && run.rules().method().has_beam() {
        format!("its neighbour {name} was cut off from the beam")
    } else {
        format!("its neighbour {name} was still in the frontier at the last step")
    }
}

/// Why no step took `entry`.
fn why_not_taken(run: &Run, entry: &Entry<Place>) -> String {
    if let Some(step) = run.pruning_step(entry) {
        return format!(
            "with h = {}, it was cut off from the beam at step {step}",
            entry.key()
        );
    }
    // Comparing ranks makes sense only if the entry was already there for the last step to choose.
    if let Some(measure) = run.rules().method().ranked_by()
        && let Some(last_step) = run.step(run.valid_steps())
        && entry.since < last_step.number
    {
        let measure = measure.name();
        let rank = entry.key();
        let last_rank = last_step.taken.key();
        return if rank == last_rank {
            let noun = run.rules().place_noun();
            format!("its {measure} of {rank} lost a tie with the last {noun} taken")
        } else {
            format!("its {measure} is {rank}, and the search stopped at {last_rank}")
        };
    }
    "the search stopped before its turn came".into()
}

/// The first step at which the runs do not all take the same place, among the steps known of all.
pub fn first_difference(runs: &[&Run]) -> Option<u32> {
    // A complete run is known to take nothing at the step after its last.
    let known_steps = |run: &&Run| {
        if run.is_complete() {
            run.steps() + 1
        } else {
            run.steps()
        }
    };
    let last_known = runs.iter().map(known_steps).min()?;
    (1..=last_known).find(|&step| {
        runs.windows(2)
            .any(|pair| pair[0].taken(step) != pair[1].taken(step))
    })
}
