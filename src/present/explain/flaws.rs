//! Says why a search may miss the cheapest path, and why one did.
//!
//! To find what misled a search, it walks along the cheapest path and looks for an h that is too
//! high (not admissible), or that falls by more than a move costs (not consistent).

use super::findings::{describe_inconsistency, describe_overestimate};
use super::phrase::{Phrase, mention, phrase};
use crate::search::{
    Cost, HeuristicAudit, Inconsistency, LAST_STEP, Overestimate, Place, Reach, Run, Way,
};
use crate::support::text::sentence_case;

/// What keeps the run's rules from promising a cheapest path on this problem, if anything does.
pub(super) fn why_no_guarantee(run: &Run, audit: &HeuristicAudit) -> Option<Phrase> {
    if let Some(caveat) = run.rules().caveat(run.problem()) {
        return Some(sentence_case(&caveat).into());
    }
    if let Some(overestimate) = audit.overestimate {
        return Some(not_admissible(run, overestimate));
    }
    Some(not_consistent(run, audit.inconsistency?))
}

/// How h led the search away from the path `best`, if h is to blame.
pub(super) fn how_h_misled(run: &Run, best: &Way, best_cost: Cost) -> Option<Phrase> {
    let rules = run.rules();
    if !rules.needs_audit() && rules.overestimate_warning().is_none() {
        return None;
    }
    let places: Vec<Place> = best.places(run.space().start()).collect();
    let moves = moves_along(run, &places, best_cost);
    // A built-in h can only be too high. And a search in rounds, or by jumps, has no single point
    // at which it left the path.
    let method = rules.method();
    if !rules.needs_audit() || method.bound.is_some() || method.reach == Reach::JumpPoints {
        blame_an_overestimate(run, moves)
    } else {
        blame_the_first_miss(run, moves)
    }
}

/// One move of the cheapest path.
struct BestMove {
    from: Place,
    to: Place,
    cost: Cost,
    /// The cost of the path up to `to`, which is the lowest g that `to` can have.
    best_g: Cost,
    /// The cost of the path after `to`.
    cost_left: Cost,
}

impl BestMove {
    /// The h of the place that the move leads to, if that h is too high.
    fn overestimate(&self, run: &Run) -> Option<Overestimate> {
        Overestimate::at(run.space(), run.rules(), self.to, self.cost_left)
    }

    /// Whether the search ever took the place that the move leads to with its lowest g.
    fn was_followed(&self, run: &Run) -> bool {
        let steps = run.steps_taking(self.to, LAST_STEP);
        steps
            .iter()
            .filter_map(|&step| run.entry(self.to, step))
            .any(|entry| entry.g <= self.best_g)
    }

    /// Whether that place was ever added with its lowest g.
    fn was_offered(&self, run: &Run) -> bool {
        let entries = run.entries_of(self.to, usize::MAX);
        entries.iter().any(|entry| entry.g <= self.best_g)
    }

    /// The g with which that place was taken, if this happened before the move could be tried and
    /// the search never takes a place again.
    fn g_if_taken_too_early(&self, run: &Run) -> Option<Cost> {
        let step = run.taken_at(self.to)?;
        if run.rules().may_retake() || step >= run.taken_at(self.from)? {
            return None;
        }
        Some(run.entry(self.to, step)?.g)
    }
}

fn moves_along(run: &Run, path: &[Place], total_cost: Cost) -> impl Iterator<Item = BestMove> {
    let mut best_g = Cost::ZERO;
    path.windows(2).filter_map(move |pair| {
        let cost = run.space().cost(pair[0], pair[1])?;
        best_g = best_g + cost;
        Some(BestMove {
            from: pair[0],
            to: pair[1],
            cost,
            best_g,
            cost_left: total_cost.saturating_sub(best_g),
        })
    })
}

/// Names a place on the cheapest path whose h is too high. One that was left in the frontier makes
/// the clearest example, and failing that the first does.
fn blame_an_overestimate(run: &Run, moves: impl Iterator<Item = BestMove>) -> Option<Phrase> {
    let mut first = None;
    for found in moves.filter_map(|best_move| best_move.overestimate(run)) {
        let was_added = run.entry(found.at, LAST_STEP).is_some();
        if was_added && run.taken_at(found.at).is_none() {
            return Some(not_admissible(run, found));
        }
        first.get_or_insert(found);
    }
    Some(not_admissible(run, first?))
}

/// Finds the first move of the cheapest path that the search did not follow, and says why it did not.
fn blame_the_first_miss(run: &Run, moves: impl Iterator<Item = BestMove>) -> Option<Phrase> {
    let mut last_inconsistency = None;
    for best_move in moves {
        let ends = [best_move.from, best_move.to];
        if let Some(found) = Inconsistency::on(run.space(), run.rules(), ends, best_move.cost) {
            last_inconsistency = Some(found);
        }
        if !best_move.was_followed(run) {
            return why_missed(run, &best_move, last_inconsistency);
        }
    }
    None
}

/// Why the search did not follow the move `missed`. `inconsistency` is the last one on the path so far.
fn why_missed(
    run: &Run,
    missed: &BestMove,
    inconsistency: Option<Inconsistency>,
) -> Option<Phrase> {
    if let Some(inconsistency) = inconsistency
        && let Some(g) = missed.g_if_taken_too_early(run)
    {
        let best_g = missed.best_g;
        return Some(phrase![
            not_consistent(run, inconsistency),
            " So ",
            mention(run, missed.to),
            format!(" was taken with g = {g}, before the way that costs {best_g}.")
        ]);
    }
    // If the best entry never joined the frontier, a rule other than h kept it out.
    if !missed.was_offered(run) {
        return None;
    }
    Some(not_admissible(run, missed.overestimate(run)?))
}

fn not_admissible(run: &Run, found: Overestimate) -> Phrase {
    let example = describe_overestimate(run.rules(), found, |place| mention(run, place));
    phrase!["The heuristic is not admissible: ", example, "."]
}

fn not_consistent(run: &Run, found: Inconsistency) -> Phrase {
    let example = describe_inconsistency(run.rules(), found, |place| mention(run, place));
    phrase!["The heuristic is not consistent: ", example, "."]
}
