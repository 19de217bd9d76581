//! The facts about a heuristic, in words.

use super::phrase::{Phrase, phrase};
use super::sentences::times;
use crate::search::{
    Audit, Cost, Heuristic, Inconsistency, Overestimate, Place, Problem, Rules, SpaceKind,
};
use crate::support::text::{counted, grouped};

/// What h is, and then a line for each thing that the audit found.
pub fn findings(problem: &Problem, rules: Rules, audit: Audit) -> Vec<String> {
    let name = |place: Place| match problem {
        Problem::Maze(_) => Phrase::from(rules.coordinates.written(place.cell())),
        Problem::Graph(graph) => graph.name(place.node()).into(),
    };
    let (h, noun) = (format!("{}h", times(rules.weight)), rules.noun());
    let way_on = if rules.space_kind == SpaceKind::Maze {
        "move"
    } else {
        "edge"
    };
    let subject = match rules.heuristic {
        Heuristic::Formula => format!("h = {}", rules.heuristic_title()),
        Heuristic::Given => "h is the graph's own".into(),
        Heuristic::Zero => "h = 0".into(),
        named => format!("h is the {} distance", named.title()),
    };
    let admissible = match audit.overestimate {
        None => format!("Admissible: {h} is never above the true cost left."),
        Some(found) => format!(
            "Not admissible: {}. It is too high at {} of {}.",
            overestimate(rules, found, name),
            grouped(audit.overestimated),
            counted(audit.places, noun)
        ),
    };
    let consistent = match (audit.inconsistency, audit.overestimate) {
        (Some(found), _) => format!("Not consistent: {}.", inconsistency(rules, found, name)),
        (None, None) => format!("Consistent: no {way_on} lowers {h} by more than it costs."),
        (None, Some(_)) => {
            format!("Consistent along every {way_on}, but {h} should be 0 at an end.")
        }
    };
    let stranded = (audit.stranded > 0).then(|| {
        format!(
            "From {} there is no way to an end, so no h is too high there.",
            counted(audit.stranded, noun)
        )
    });
    [subject, admissible, consistent]
        .into_iter()
        .chain(stranded)
        .collect()
}

pub(super) fn overestimate(
    rules: Rules,
    found: Overestimate,
    name: impl Fn(Place) -> Phrase,
) -> Phrase {
    let [h, left] = shown([found.h, found.left], found.excess());
    phrase![
        times(rules.weight),
        "h = ",
        h,
        " at ",
        name(found.at),
        ", where only ",
        left,
        " is left"
    ]
}

pub(super) fn inconsistency(
    rules: Rules,
    found: Inconsistency,
    name: impl Fn(Place) -> Phrase,
) -> Phrase {
    let ([from, to], weight) = (found.places.map(name), times(rules.weight));
    let [high, low, cost] = shown([found.h[0], found.h[1], found.cost], found.excess());
    phrase![
        "from ",
        from,
        " to ",
        to,
        ", ",
        weight,
        "h falls from ",
        high,
        " to ",
        low,
        " at a cost of ",
        cost
    ]
}

/// With more decimals than usual, if those would hide the `excess`.
fn shown<const N: usize>(costs: [Cost; N], excess: Cost) -> [String; N] {
    let decimals = if excess.to_f64() < 2e-6 { 7 } else { 6 };
    let in_full = |cost: Cost| {
        format!("{:.decimals$}", cost.to_f64())
            .trim_end_matches('0')
            .trim_end_matches('.')
            .into()
    };
    costs.map(|cost| {
        if excess.to_f64() < 0.002 {
            in_full(cost)
        } else {
            cost.to_string()
        }
    })
}
