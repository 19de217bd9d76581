//! What other searches of the same problem show about one that is over.

use crate::search::*;

/// A cheapest way out from `start`, given what `rules` found. It searches only if that might not be one.
pub fn best_outcome(
    problem: impl Into<Problem>,
    start: usize,
    rules: Rules,
    found: &Outcome,
) -> Outcome {
    let problem = problem.into();
    if is_best(&problem, rules, found) {
        found.clone()
    } else {
        route(&problem, start, rules.optimal()).0
    }
}

/// Whether what `rules` found is sure to be a cheapest way out, with no search to tell.
pub fn is_best(problem: &Problem, rules: Rules, found: &Outcome) -> bool {
    match found {
        Outcome::Found { .. } => rules.is_optimal_on(problem),
        Outcome::NoWayOut => true,
        Outcome::GaveUp(_) => false,
    }
}

/// For a start with no way out: what to say if only the rule for corners shuts it in.
pub fn corner_hint(problem: &Problem, start: usize, rules: Rules) -> Option<String> {
    let is_looser =
        |corners: &Corners| rules.diagonal && corners.open_sides() < rules.corners.open_sides();
    let opens = |&corners: &Corners| {
        route(
            problem,
            start,
            Rules {
                algorithm: Algorithm::Bfs,
                corners,
                ..rules.optimal()
            },
        )
        .0
        .way()
        .is_some()
    };
    let corners = Corners::ALL.iter().copied().filter(is_looser).find(opens)?;
    Some(format!(
        "only the corners of walls shut the way; with --corners {corners} a diagonal move gets through"
    ))
}

/// All that a verdict needs and that takes a search to know.
pub struct Hindsight {
    pub(super) best: Outcome,
    /// Of the search that remembers where it has been, if this one does not.
    pub(super) remembering: Option<(Rules, Effort)>,
    pub(super) corner_hint: Option<String>,
    /// What is wrong with h, where the search counts on it.
    pub(super) audit: Audit,
}

impl Hindsight {
    /// `best` comes from [`best_outcome`].
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules, best: Outcome) -> Self {
        let problem = &problem.into();
        let remembering = rules.may_retake().then(|| rules.remembering());
        let remembering = remembering.map(|rules| (rules, efforts(problem, rules)(start)));
        let corner_hint = (best == Outcome::NoWayOut).then(|| corner_hint(problem, start, rules));
        Self {
            best,
            remembering,
            corner_hint: corner_hint.flatten(),
            audit: Audit::of_dangers(problem, rules),
        }
    }
}
