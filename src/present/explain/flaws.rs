//! Why a search may miss the best path, and why one did.

use super::findings::{inconsistency, overestimate};
use super::hindsight::Hindsight;
use super::phrase::{Phrase, name, phrase};
use crate::search::*;
use crate::support::text::sentence_case;

/// What keeps the run's rules from promising a cheapest path here.
pub(super) fn flaw(run: &Run, hindsight: &Hindsight) -> Option<Phrase> {
    let Audit {
        overestimate,
        inconsistency,
        ..
    } = hindsight.audit;
    let caveat = run
        .rules()
        .caveat(run.problem())
        .map(|clause| sentence_case(&clause).into());
    caveat
        .or_else(|| Some(not_admissible(run, overestimate?)))
        .or_else(|| Some(not_consistent(run, inconsistency?).then(".")))
}

/// How h led the search off `best`, which costs `least`, if it did.
pub(super) fn cause(run: &Run, best: &Way, least: Cost) -> Option<Phrase> {
    let (rules, space) = (run.rules(), run.space());
    if !rules.needs_audit() && rules.overestimate_warning().is_none() {
        return None;
    }
    let places: Vec<Place> = best.places(space.start()).collect();
    let mut spent = Cost::ZERO;
    let mut legs = places.windows(2).filter_map(|pair| {
        let cost = space.cost(pair[0], pair[1])?;
        spent = spent + cost;
        Some(([pair[0], pair[1]], cost, spent))
    });
    let too_high = |at, g| Overestimate::at(space, rules, at, least.saturating_sub(g));
    if !rules.needs_audit()
        || rules.method().bound.is_some()
        || rules.method().reach == Reach::JumpPoints
    {
        // Best of all is one that was left in the frontier.
        let is_passed_by = |at| run.taken_at(at).is_some() || run.entry(at, u32::MAX).is_none();
        let found = legs
            .filter_map(|([_, at], _, g)| too_high(at, g))
            .min_by_key(|found| is_passed_by(found.at));
        return found.map(|found| not_admissible(run, found));
    }
    // The search left the best path at the first node that it never took with its best g.
    let mut inconsistency = None;
    let ([before, at], _, g) = legs.find(|&(places, cost, g)| {
        inconsistency = Inconsistency::on(space, rules, places, cost).or(inconsistency);
        run.takings(places[1], u32::MAX)
            .iter()
            .all(|&step| run.entry(places[1], step).is_none_or(|taken| taken.g > g))
    })?;
    let too_early = run
        .taken_at(at)
        .filter(|&step| !rules.may_retake() && Some(step) < run.taken_at(before));
    match too_early
        .and_then(|step| run.entry(at, step))
        .zip(inconsistency)
    {
        Some((taken, edge)) => Some(phrase![
            not_consistent(run, edge),
            ". So ",
            name(run, at),
            " was taken with g = ",
            taken.g,
            ", before the way that costs ",
            g,
            "."
        ]),
        None if run.history(at, usize::MAX).iter().all(|entry| entry.g > g) => None,
        None => too_high(at, g).map(|found| not_admissible(run, found)),
    }
}

fn not_admissible(run: &Run, found: Overestimate) -> Phrase {
    phrase![
        "The heuristic is not admissible: ",
        overestimate(run.rules(), found, |place| name(run, place)),
        "."
    ]
}

fn not_consistent(run: &Run, found: Inconsistency) -> Phrase {
    phrase![
        "The heuristic is not consistent: ",
        inconsistency(run.rules(), found, |place| name(run, place))
    ]
}
