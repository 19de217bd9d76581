//! Says whether a finished search found a cheapest path, and if not, why.

use super::flaws::{how_h_misled, why_no_guarantee};
use super::hindsight::{BaselineSearch, Hindsight};
use super::phrase::{Phrase, phrase};
use crate::search::{Cost, HeuristicAudit, LimitReached, Outcome, Run, Way};
use crate::support::text::{counted, sentence_case, with_commas};

/// The judgement on a finished search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchVerdict {
    /// A cheaper path than the one found, if there is one.
    pub better: Option<Way>,
    pub is_optimal: bool,
    pub text: Phrase,
}

impl SearchVerdict {
    /// Judges `run`. There is no verdict on an unfinished search, nor on one that rightly found no
    /// way out, unless another rule for corners would have found one.
    pub fn new(run: &Run, hindsight: &Hindsight) -> Option<Self> {
        let mut verdict = match *run.outcome()? {
            Outcome::Found { cost, .. } => Self::of_path(run, cost, hindsight)?,
            Outcome::NoWayOut => {
                let hint = hindsight.corner_hint.as_ref()?;
                Self::not_optimal(sentence_case(hint), hindsight)
            }
            Outcome::GaveUp(stopped) => {
                Self::not_optimal(gave_up(stopped, &hindsight.best), hindsight)
            }
        };
        if let Some(baseline) = &hindsight.baseline
            && let Some(comparison) = cost_of_retaking(run, baseline)
        {
            verdict.text = phrase![verdict.text, " ", comparison];
        }
        Some(verdict)
    }

    /// The words of the verdict on a `run` whose path costs more than `best`. Unlike a whole
    /// verdict, they seldom need an audit of h.
    pub fn words_for_miss(run: &Run, best: &Outcome) -> Option<Phrase> {
        let cost = run.outcome()?.cost()?;
        let best_cost = best.cost()?;
        let reason = match how_h_misled(run, best.way()?, best_cost) {
            Some(reason) => reason,
            None => {
                let audit = HeuristicAudit::of_harmful_flaws(run.problem(), run.rules());
                why_no_guarantee(run, &audit)?
            }
        };
        Some(too_dear(cost, best_cost, reason))
    }

    /// The verdict on a search that found a path of this `cost`.
    fn of_path(run: &Run, cost: Cost, hindsight: &Hindsight) -> Option<Self> {
        if let Some(best_way) = hindsight.best.way()
            && let Some(best_cost) = hindsight.best.cost()
            && cost > best_cost
        {
            let reason = how_h_misled(run, best_way, best_cost)
                .or_else(|| why_no_guarantee(run, &hindsight.audit))?;
            return Some(Self::not_optimal(
                too_dear(cost, best_cost, reason),
                hindsight,
            ));
        }
        if let Outcome::GaveUp(stopped) = hindsight.best {
            let text = format!(
                "The path costs {cost}. There may be a cheaper one: the search for that {stopped}."
            );
            return Some(Self::not_optimal(text, hindsight));
        }
        let text = match why_no_guarantee(run, &hindsight.audit) {
            Some(reason) => phrase![
                "Optimal at cost ",
                cost,
                ", but with no guarantee. ",
                reason
            ],
            None if run.rules().needs_audit() && hindsight.audit.places == 0 => format!(
                "Optimal at cost {cost}. The space is too large to check that h guarantees it."
            )
            .into(),
            None => format!("Optimal: no path costs less than {cost}.").into(),
        };
        Some(Self {
            better: None,
            is_optimal: true,
            text,
        })
    }

    fn not_optimal(text: impl Into<Phrase>, hindsight: &Hindsight) -> Self {
        Self {
            better: hindsight.best.way().cloned(),
            is_optimal: false,
            text: text.into(),
        }
    }
}

fn too_dear(cost: Cost, best_cost: Cost, reason: Phrase) -> Phrase {
    let excess = cost.saturating_sub(best_cost);
    let claim = format!("Not optimal: cost {cost} is {excess} more than the best, {best_cost}. ");
    phrase![claim, reason]
}

fn gave_up(stopped: LimitReached, best: &Outcome) -> String {
    if let LimitReached::Mistake(mistake) = stopped {
        return sentence_case(mistake.message());
    }
    match best.cost() {
        Some(cost) => format!("It {stopped}, though there is a path of cost {cost}."),
        None => format!("It {stopped}, and cannot tell that no path exists."),
    }
}

/// Compares the steps and the memory of `run` with the `baseline`, if the run took any place twice.
fn cost_of_retaking(run: &Run, baseline: &BaselineSearch) -> Option<String> {
    let places_taken = run.places_taken();
    if run.steps() as usize <= places_taken {
        return None;
    }
    let title = baseline.rules.algorithm_title();
    let baseline_name = if baseline.rules.algorithm == run.rules().algorithm {
        format!("{title} that takes each once")
    } else {
        title.into()
    };
    Some(format!(
        "It took {places} in {steps}, with at most {frontier} in its frontier; \
         {baseline_name} needs {baseline_steps} and a frontier of {baseline_frontier}.",
        places = counted(places_taken, run.rules().place_noun()),
        steps = counted(run.steps(), "step"),
        frontier = with_commas(run.peak_frontier()),
        baseline_steps = counted(baseline.effort.steps, "step"),
        baseline_frontier = with_commas(baseline.effort.peak_frontier),
    ))
}
