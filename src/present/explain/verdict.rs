//! Whether a finished search found a cheapest path, and if not, why.

use super::flaws::{cause, flaw};
use super::hindsight::Hindsight;
use super::phrase::{Phrase, phrase};
use crate::search::{Effort, Outcome, Rules, Run, Way};
use crate::support::text::{counted, grouped, sentence_case};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// A cheaper path than the one found, if there is one.
    pub better: Option<Way>,
    pub is_optimal: bool,
    pub text: Phrase,
}

impl Verdict {
    /// There is none on a search that rightly found no way out, unless another rule would have.
    pub fn new(run: &Run, hindsight: &Hindsight) -> Option<Self> {
        let (best, best_cost) = (hindsight.best.way(), hindsight.best.cost());
        let (is_optimal, text) = match (run.outcome()?, best.zip(best_cost)) {
            (Outcome::NoWayOut, _) => {
                (false, sentence_case(hindsight.corner_hint.as_ref()?).into())
            }
            (Outcome::GaveUp(stopped), None) => (
                false,
                format!("It {stopped}, and cannot tell that no path exists.").into(),
            ),
            (Outcome::GaveUp(stopped), Some((_, cost))) => (
                false,
                format!("It {stopped}, though there is a path of cost {cost}.").into(),
            ),
            (&Outcome::Found { cost, .. }, Some((way, least))) if cost > least => {
                let reason = cause(run, way, least).or_else(|| flaw(run, hindsight))?;
                let excess = cost.saturating_sub(least);
                (
                    false,
                    phrase![
                        "Not optimal: cost ",
                        cost,
                        " is ",
                        excess,
                        " more than the best, ",
                        least,
                        ". ",
                        reason
                    ],
                )
            }
            (Outcome::Found { cost, .. }, _) => match flaw(run, hindsight) {
                None => (
                    true,
                    format!("Optimal: no path costs less than {cost}.").into(),
                ),
                Some(flaw) => (
                    true,
                    phrase!["Optimal at cost ", *cost, ", but with no guarantee. ", flaw],
                ),
            },
        };
        let price = hindsight
            .remembering
            .as_ref()
            .and_then(|other| price(run, other))
            .unwrap_or_default();
        let text = Phrase::joined([text, price.into()], " ");
        Some(Self {
            better: best.filter(|_| !is_optimal).cloned(),
            is_optimal,
            text,
        })
    }
}

/// What taking places again has cost and saved, against the `other` search, which does not.
fn price(run: &Run, (rules, other): &(Rules, Effort)) -> Option<String> {
    let (places, peak, title) = (
        run.places_taken(),
        run.peak_frontier(),
        rules.algorithm.title(),
    );
    let who = if rules.algorithm == run.rules().algorithm {
        format!("{title} that takes each once")
    } else {
        title.into()
    };
    (run.steps() as usize > places).then(|| {
        format!(
            "It took {} in {}, with at most {} in its frontier; {who} needs {} and a frontier of {}.",
            counted(places, run.rules().noun()),
            counted(run.steps(), "step"),
            grouped(peak),
            counted(other.steps, "step"),
            grouped(other.peak_frontier),
        )
    })
}
