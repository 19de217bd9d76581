//! The sentence that says what expanding a place did to its neighbours.

use super::ending::took_an_end;
use super::phrase::{Phrase, mention, phrase};
use super::terms::{move_noun, reparent_verb};
use crate::search::{Cost, Entry, Fate, Place, Reach, Repeat, Rules, Run, Step};

/// How much the sentence says. Each level adds to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum ExpansionDetail {
    /// The names of the neighbours that were added, changed or cut off.
    Names,
    /// Their costs too.
    Costs,
    /// The neighbours that were skipped too.
    Skips,
}

/// The neighbours of one step, grouped by what became of them. Blocked and taken ones go unmentioned.
#[derive(Default)]
struct NeighbourGroups {
    added: Vec<Phrase>,
    reparented: Vec<Phrase>,
    reopened: Vec<Phrase>,
    cut_off: Vec<Phrase>,
    skipped: Vec<Phrase>,
}

/// `Expanded it: added A and B; skipped C (no cheaper).` It is empty if the search ended first.
pub(super) fn expansion(run: &Run, step: &Step<Place>, detail: ExpansionDetail) -> Phrase {
    let rules = run.rules();
    let groups = NeighbourGroups::of(run, step, detail);
    let skipped_any = !groups.skipped.is_empty();

    let mut clauses = vec![
        clause("added", groups.added),
        clause(reparent_verb(rules), groups.reparented),
        clause("reopened", groups.reopened),
        clause("cut off", groups.cut_off),
    ];
    if skipped_any && detail >= ExpansionDetail::Skips {
        let reason = format!(" ({})", why_skipped(rules));
        clauses.push(clause("skipped", groups.skipped).then(reason));
    }
    let changes = Phrase::joined(clauses, "; ");
    if !changes.is_empty() {
        return phrase!["Expanded it: ", changes, "."];
    }

    let sides_met = step.fates().any(|fate| matches!(fate, Fate::Met(_)));
    let has_failed = run.space().mistake_at(step.taken.at).is_some();
    if sides_met || has_failed || took_an_end(run, step) {
        return Phrase::default();
    }
    let reason = match rules.method().reach {
        Reach::JumpPoints => "no scan found a new jump point".into(),
        Reach::Neighbours if skipped_any => "nothing changed".into(),
        Reach::Neighbours => why_no_neighbour_counts(rules, step),
    };
    format!("Expanded it: {reason}.").into()
}

impl NeighbourGroups {
    fn of(run: &Run, step: &Step<Place>, detail: ExpansionDetail) -> Self {
        let shows_costs = detail >= ExpansionDetail::Costs;
        let plain = |entry: Entry<Place>| mention(run, entry.at);
        let made_cheaper = |entry: Entry<Place>, old_g: Cost| {
            if shows_costs {
                plain(entry).then(format!(" from g = {old_g} to {}", entry.g))
            } else {
                plain(entry)
            }
        };
        let with_action = |entry: Entry<Place>| {
            let action = run.space().action(step.taken.at, entry.at);
            match action {
                Some(action) if shows_costs => plain(entry).then(format!(" ({action})")),
                _ => plain(entry),
            }
        };
        let beyond_limit = |entry: Entry<Place>| match entry.f {
            Some(f) if shows_costs => plain(entry).then(format!(" (f = {f})")),
            _ => plain(entry),
        };

        let mut groups = Self::default();
        for &fate in step.fates() {
            match fate {
                Fate::Added(entry) => groups.added.push(with_action(entry)),
                Fate::Improved { entry, was } => groups.reparented.push(made_cheaper(entry, was)),
                Fate::Restacked(entry) => groups.reparented.push(plain(entry)),
                Fate::Reopened { entry, was } => groups.reopened.push(made_cheaper(entry, was)),
                Fate::CutOff(entry) => groups.cut_off.push(beyond_limit(entry)),
                Fate::Kept { entry, .. } | Fate::OnWay(entry) => groups.skipped.push(plain(entry)),
                Fate::Blocked(_) | Fate::Taken(_) | Fate::Met(_) => {}
            }
        }
        groups
    }
}

/// `added A and B`, or nothing if there are no `places`.
fn clause(verb: &str, places: Vec<Phrase>) -> Phrase {
    if places.is_empty() {
        return Phrase::default();
    }
    phrase![verb, " ", Phrase::listed(places)]
}

fn why_skipped(rules: Rules) -> &'static str {
    match rules.repeat() {
        Repeat::Relax | Repeat::Reopen => "no cheaper",
        Repeat::UnlessOnWay => "on the way here",
        Repeat::Drop | Repeat::Restack | Repeat::Copy | Repeat::Always => "already added",
    }
}

/// The reason for a step that neither changed nor skipped any neighbour.
fn why_no_neighbour_counts(rules: Rules, step: &Step<Place>) -> String {
    if step.neighbours.is_empty() {
        format!("no {} leaves it", move_noun(rules))
    } else if rules.space_kind.has_cells() {
        "every neighbour is blocked or taken".into()
    } else {
        "every neighbour has been taken".into()
    }
}
