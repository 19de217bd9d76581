//! The facts about a finished search that take further searches to find, such as the best cost.
//!
//! They are kept apart from the verdict's words because finding them is slow work.

use crate::search::{Algorithm, Corners, Effort, HeuristicAudit, Outcome, Problem, Rules, Solver};

/// A cheapest way out from `start`. It searches only if what `rules` have `found` might not be one.
pub fn best_outcome(
    problem: impl Into<Problem>,
    start: usize,
    rules: Rules,
    found: &Outcome,
) -> Outcome {
    let problem = problem.into();
    if is_surely_best(&problem, rules, found) {
        return found.clone();
    }
    Solver::new(&problem, rules.optimal()).solve(start).outcome
}

/// Whether the rules alone guarantee that no search could do better than what they `found`.
pub fn is_surely_best(problem: &Problem, rules: Rules, found: &Outcome) -> bool {
    match found {
        Outcome::Found { .. } => rules.is_optimal_on(problem),
        Outcome::NoWayOut => true,
        Outcome::GaveUp(_) => false,
    }
}

/// The advice for a start with no way out, if a looser rule for corners would give it one.
pub fn corner_hint(problem: &Problem, start: usize, rules: Rules) -> Option<String> {
    let corners = corners_that_open(problem, start, rules)?;
    Some(corner_advice(&format!("--corners {corners}")))
}

fn corner_advice(setting: &str) -> String {
    format!("only the corners of walls shut the way; with {setting} a diagonal move gets through")
}

/// A looser rule for corners, under which `start` has a way out.
fn corners_that_open(problem: &Problem, start: usize, rules: Rules) -> Option<Corners> {
    if !rules.diagonal {
        return None;
    }
    for &corners in Corners::ALL {
        let is_looser = corners.open_sides() < rules.corners.open_sides();
        if !is_looser {
            continue;
        }
        let looser_rules = Rules {
            algorithm: Algorithm::Bfs,
            corners,
            ..rules.optimal()
        };
        let outcome = Solver::new(problem, looser_rules).solve(start).outcome;
        if outcome.way().is_some() {
            return Some(corners);
        }
    }
    None
}

/// The results of the further searches that a verdict is based on.
pub struct Hindsight {
    /// The outcome of an optimal search.
    pub(super) best: Outcome,
    /// The search to compare with, if this one may take a place more than once.
    pub(super) baseline: Option<BaselineSearch>,
    pub(super) corner_hint: Option<String>,
    /// What is wrong with h, where the search relies on h.
    pub(super) audit: HeuristicAudit,
}

/// The nearest search that takes each place only once, and the work that it does.
pub(super) struct BaselineSearch {
    pub rules: Rules,
    pub effort: Effort,
}

impl Hindsight {
    /// Runs the further searches. `best` comes from [`best_outcome`].
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules, best: Outcome) -> Self {
        let problem = &problem.into();
        let baseline = rules.may_retake().then(|| {
            let rules = rules.as_graph_search();
            let effort = Solver::new(problem, rules).measure(start);
            BaselineSearch { rules, effort }
        });
        let corner_hint = if best == Outcome::NoWayOut {
            // A verdict is also read on screen, where the option is a row of a menu.
            corners_that_open(problem, start, rules)
                .map(|corners| corner_advice(&format!("corners set to {corners},")))
        } else {
            None
        };
        Self {
            best,
            baseline,
            corner_hint,
            audit: HeuristicAudit::of_harmful_flaws(problem, rules),
        }
    }
}
