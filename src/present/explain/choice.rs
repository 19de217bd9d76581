//! Says why a step took one entry of the frontier, and which rivals that entry beat.

use super::objection::why_not_next;
use super::phrase::{Phrase, mention, phrase};
use super::terms::{frontier_noun, name_tie_reason, rank_equation};
use crate::search::{Entry, Place, Priority, Rules, Run, Sides, Step, Ties};
use crate::support::text::with_commas;

/// The most rivals that are counted in a tie. With more, the sentence says "many".
const MAX_RIVALS_COUNTED: usize = 20;
/// The most discarded copies that are named. More are only counted.
const MAX_COPIES_NAMED: usize = 3;

/// Whether step `number` of a search that sorts its frontier had to choose between entries of equal rank.
pub fn is_tie(run: &Run, number: u32) -> bool {
    if run.rules().method().sorted_by().is_none() {
        return false;
    }
    match &live_entries(run, number - 1, 2)[..] {
        [first, second, ..] => first.ties_with(second, run.rules()),
        _ => false,
    }
}

/// The front of the frontier after `step`, without spent copies: at least `count` entries, or all.
fn live_entries(run: &Run, step: u32, count: usize) -> Vec<Entry<Place>> {
    const GROWTH: usize = 4;
    let mut limit = count;
    loop {
        let mut entries = run.frontier(step, limit);
        let is_whole_frontier = entries.len() < limit;
        entries.retain(|entry| !run.is_stale(entry.at, step));
        if is_whole_frontier || entries.len() >= count {
            return entries;
        }
        limit *= GROWTH;
    }
}

/// The sentence about the copies that came up before the entry taken. It is empty if none did.
pub(super) fn discarded_copies(run: &Run, step: &Step<Place>) -> Phrase {
    let count = step.discarded.len();
    if count == 0 {
        return Phrase::default();
    }
    if count > MAX_COPIES_NAMED {
        let noun = run.rules().place_noun();
        return format!(
            "Threw away {} copies of {noun}s taken before.",
            with_commas(count)
        )
        .into();
    }
    let copies = if count == 1 { "a copy" } else { "copies" };
    let names = step.discarded.iter().map(|entry| mention(run, entry.at));
    let names = Phrase::listed(names.collect());
    phrase!["Threw away ", copies, " of ", names, ", taken before."]
}

/// Why `step` took its entry. If a student took the wrong one, says why it was wrong instead.
pub fn why_taken(run: &Run, step: &Step<Place>) -> Phrase {
    let taken = &step.taken;
    let place = mention(run, taken.at);
    if let Some(expected) = run.next_entry(step.number - 1)
        && expected.at != taken.at
    {
        let mistake = if taken.ties_with(&expected, run.rules()) {
            ", which only loses a tie: "
        } else {
            " out of turn: "
        };
        let reason = why_not_next(run, step.number, &expected, taken.at);
        return phrase!["Took ", place, mistake, reason, "."];
    }
    if taken.parent.is_none()
        && let Some(round) = run.round(step.number)
    {
        return phrase!["Took the start, ", place, ", in round ", round.number, "."];
    }
    if step.number == 1 {
        return phrase!["Took the start, ", place, "."];
    }
    phrase!["Took ", place, why_it_came_first(run, step), "."]
}

/// The words that follow the name of the place taken, with the punctuation that joins them to it.
fn why_it_came_first(run: &Run, step: &Step<Place>) -> Phrase {
    let rules = run.rules();
    let noun = rules.place_noun();
    let taken = &step.taken;
    let previous_step = step.number - 1;
    if rules.method().sides == Sides::Both {
        let side = taken.side.name();
        return format!(": it is the {side}'s turn, and this is its oldest {noun}").into();
    }
    let size = run.frontier_len(previous_step) - step.discarded.len();
    if size == 1 {
        let frontier = frontier_noun(rules);
        let rank = rank_equation(rules, taken);
        return format!(", the only {noun} in the {frontier} ({rank})").into();
    }
    let added_at = taken.since;
    match rules.method().priority {
        Priority::Oldest => {
            format!(": the oldest of {size} in the queue, added at step {added_at}").into()
        }
        Priority::Newest if added_at < previous_step => {
            format!(", backtracking: it is the newest left on the stack, added at step {added_at}")
                .into()
        }
        Priority::Newest => format!(": the newest of {size}, on top of the stack").into(),
        Priority::NewestThenH if added_at < previous_step => {
            let rank = rank_equation(rules, taken);
            let lowest = format!(", backtracking: {rank} is the lowest left from step {added_at}");
            phrase![lowest, tie_by_age(run, step)]
        }
        Priority::NewestThenH => {
            let rank = rank_equation(rules, taken);
            let lowest = format!(": {rank} is the lowest of those just added");
            phrase![lowest, tie_by_age(run, step)]
        }
        Priority::LayerThenH => {
            let rank = rank_equation(rules, taken);
            let lowest = format!(": {rank} is the lowest left in layer {}", taken.layer);
            phrase![lowest, tie_by_age(run, step)]
        }
        Priority::Lowest(_) => {
            // These are the winner, the rivals to count, and one more to tell if there are "many".
            let entries = live_entries(run, previous_step, 1 + MAX_RIVALS_COUNTED + 1);
            phrase![": ", how_it_won(run, taken, &entries[1..])]
        }
    }
}

/// `, and it was added before B`, if the entry that `step` took had to win a tie by its age.
fn tie_by_age(run: &Run, step: &Step<Place>) -> Phrase {
    match &live_entries(run, step.number - 1, 2)[..] {
        [_, rival, ..]
            if rival.at != step.taken.at && rival.ties_with(&step.taken, run.rules()) =>
        {
            phrase![", and it was added before ", mention(run, rival.at)]
        }
        _ => Phrase::default(),
    }
}

/// How `winner` beat `others`, which are the rest of a best-first frontier, in order.
fn how_it_won(run: &Run, winner: &Entry<Place>, others: &[Entry<Place>]) -> Phrase {
    let rules = run.rules();
    let rank = rank_equation(rules, winner);
    let Some(runner_up) = others.first() else {
        return format!(
            "{rank}, and the rest are copies of taken {}s",
            rules.place_noun()
        )
        .into();
    };
    let rival_name = |rival: &Entry<Place>| {
        if rival.at == winner.at {
            phrase!["another ", mention(run, rival.at)]
        } else {
            mention(run, rival.at)
        }
    };
    let first_rival = rival_name(runner_up);
    if runner_up.key() != winner.key() {
        let lead = phrase!["ahead of ", first_rival, " with ", runner_up.key()];
        return phrase![rank, " is the lowest, ", lead];
    }

    let is_tied = |other: &&Entry<Place>| other.key() == winner.key();
    let rivals = match others.iter().take_while(is_tied).count() {
        1 => first_rival,
        2 => phrase![first_rival, " and ", rival_name(&others[1])],
        tied @ ..=MAX_RIVALS_COUNTED => phrase![first_rival, " and ", tied - 1, " more"],
        _ => phrase![first_rival, " and many more"],
    };
    let reason = why_it_won_the_tie(rules, winner, runner_up);
    phrase![rank, " ties with ", rivals, "; ", reason]
}

fn why_it_won_the_tie(rules: Rules, winner: &Entry<Place>, runner_up: &Entry<Place>) -> String {
    match rules.tie_rule() {
        Ties::LowerH => match (winner.h, runner_up.h) {
            (Some(lower), Some(higher)) if lower < higher => {
                format!("its h is lower ({lower} < {higher})")
            }
            _ => "it is the oldest with the lowest h".into(),
        },
        Ties::Newest => "it was added last".into(),
        Ties::Path => "its way from the start comes first".into(),
        Ties::Name if winner.at != runner_up.at => format!("it is {}", name_tie_reason(rules)),
        // Two entries for one place have the same name, so their age decides.
        Ties::Name | Ties::Oldest => "it was added first".into(),
    }
}
