//! Puts the audit of a heuristic into words: whether h is admissible and consistent, with an example if not.

use super::phrase::{Phrase, phrase};
use super::terms::{move_noun, space_noun, weight_prefix};
use crate::search::meaning_of_built_in;
use crate::search::{
    Cost, Heuristic, HeuristicAudit, Inconsistency, Overestimate, Place, Problem, Rules,
};
use crate::support::text::{counted, with_commas};

/// The smallest difference that is sure to show between two costs that are written with the
/// default three decimals, and with six.
const VISIBLE_BY_DEFAULT: f64 = 0.002;
const VISIBLE_WITH_SIX_DECIMALS: f64 = 2e-6;

/// A line that says what h is, and then a line for each thing that the audit found.
pub fn audit_report(problem: &Problem, rules: Rules, audit: HeuristicAudit) -> Vec<String> {
    let name_of = |place| place_name(problem, rules, place).unwrap_or_default();
    let mut lines = vec![
        what_h_is(rules),
        admissibility(rules, &audit, name_of),
        consistency(rules, &audit, name_of),
    ];
    if audit.stranded > 0 {
        let places = counted(audit.stranded, rules.place_noun());
        lines.push(format!(
            "From {places} there is no way to an end, so no h is too high there."
        ));
    }
    lines
}

impl HeuristicAudit {
    /// Says that the default search is Dijkstra's because of what this audit of A*'s h found.
    pub fn why_dijkstra_runs(self, problem: &Problem, rules: Rules) -> String {
        let Some(found) = self.overestimate else {
            return "this is Dijkstra, as h is not consistent and reopening would take too long"
                .into();
        };
        let name_of = |place| place_name(problem, rules, place).unwrap_or_default();
        let example = describe_overestimate(rules, found, name_of);
        format!("this is Dijkstra, as h is not admissible: {example}")
    }
}

/// The name of a place of `problem`. An audit has no run, whose space could be asked.
fn place_name(problem: &Problem, rules: Rules, place: Place) -> Option<Phrase> {
    match problem {
        Problem::Maze(maze) => Some(
            rules
                .coordinates
                .in_grid(maze.grid())
                .format(place.as_cell()?)
                .into(),
        ),
        Problem::Graph(graph) => Some(graph.name(place.as_node()?).into()),
        Problem::Puzzle(puzzle) => Some(puzzle.name(place, rules.coordinates)?.into()),
    }
}

fn what_h_is(rules: Rules) -> String {
    match rules.heuristic {
        Heuristic::Formula => format!("h = {}", rules.heuristic_title()),
        Heuristic::Given => match rules.heuristic_name {
            Some(name) if rules.space_kind.has_built_in_h() => {
                format!("h is {name}: {}", meaning_of_built_in(name.text()))
            }
            Some(name) => format!("h is the {}'s {name}", space_noun(rules)),
            None => format!("h is the {}'s own", space_noun(rules)),
        },
        Heuristic::Zero => "h = 0".into(),
        distance => format!("h is the {} distance", distance.title()),
    }
}

/// `h`, or `2·h` with a weight of 2.
fn weighted_h(rules: Rules) -> String {
    format!("{}h", weight_prefix(rules.weight))
}

fn admissibility(
    rules: Rules,
    audit: &HeuristicAudit,
    name_of: impl Fn(Place) -> Phrase,
) -> String {
    let Some(found) = audit.overestimate else {
        let h = weighted_h(rules);
        return format!("Admissible: {h} is never above the true cost left.");
    };
    format!(
        "Not admissible: {}. It is too high at {} of {}.",
        describe_overestimate(rules, found, name_of),
        with_commas(audit.overestimated),
        counted(audit.places, rules.place_noun())
    )
}

fn consistency(rules: Rules, audit: &HeuristicAudit, name_of: impl Fn(Place) -> Phrase) -> String {
    if let Some(found) = audit.inconsistency {
        let example = describe_inconsistency(rules, found, name_of);
        return format!("Not consistent: {example}.");
    }
    let h = weighted_h(rules);
    let edge = move_noun(rules);
    // A consistent h that is 0 at every end is admissible, so an overestimate begins at an end.
    if audit.overestimate.is_some() {
        format!("Consistent along every {edge}, but {h} should be 0 at an end.")
    } else {
        format!("Consistent: no {edge} lowers {h} by more than it costs.")
    }
}

/// `h = 6 at A, where only 3 is left`.
pub(super) fn describe_overestimate(
    rules: Rules,
    found: Overestimate,
    name_of: impl Fn(Place) -> Phrase,
) -> Phrase {
    let precise = |cost| precise_enough(cost, found.excess());
    phrase![
        format!("{} = {} at ", weighted_h(rules), precise(found.h)),
        name_of(found.at),
        format!(", where only {} is left", precise(found.true_cost))
    ]
}

/// `from A to C, h falls from 7 to 1 at a cost of 1`.
pub(super) fn describe_inconsistency(
    rules: Rules,
    found: Inconsistency,
    name_of: impl Fn(Place) -> Phrase,
) -> Phrase {
    let precise = |cost| precise_enough(cost, found.excess());
    let [from, to] = found.places.map(name_of);
    let [high, low] = found.h.map(precise);
    let cost = precise(found.cost);
    let h = weighted_h(rules);
    let fall = format!(", {h} falls from {high} to {low} at a cost of {cost}");
    phrase!["from ", from, " to ", to, fall]
}

/// `cost`, with enough decimals to show a difference as small as `excess`.
fn precise_enough(cost: Cost, excess: Cost) -> String {
    let excess = excess.to_f64();
    if excess >= VISIBLE_BY_DEFAULT {
        return cost.to_string();
    }
    let decimals = if excess >= VISIBLE_WITH_SIX_DECIMALS {
        6
    } else {
        7
    };
    let digits = format!("{:.decimals$}", cost.to_f64());
    digits.trim_end_matches('0').trim_end_matches('.').into()
}
