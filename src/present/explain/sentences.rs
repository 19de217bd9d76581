//! The sentences that describe one step: why its place was taken, and what came of that.

use super::choice::{discarded_copies, why_taken};
use super::ending::ending;
use super::expansion::{ExpansionDetail, expansion};
use super::objection::why_not_next;
use super::phrase::{Phrase, mention, phrase};
use super::pruning::pruning;
use super::terms::{describe_limit_value, frontier_noun, weight_prefix};
use crate::search::{Measure, Place, Priority, Rules, Run, Sides, Step};

/// The characters that two rows of a small screen hold. A longer text leaves out what matters least.
const MAX_CHARS: usize = 150;

/// Describes step `number`. Step 0 gets an introduction to the search.
pub fn sentence(run: &Run, number: u32) -> Phrase {
    if let Some(step) = run.step(number) {
        describe_step(run, &step)
    } else if let Some(place) = run.taken(number) {
        describe_impossible_step(run, number, place)
    } else {
        introduction(run)
    }
}

/// Describes `step` in as much detail as fits.
fn describe_step(run: &Run, step: &Step<Place>) -> Phrase {
    let with_detail = |detail| {
        let parts = [
            discarded_copies(run, step),
            why_taken(run, step),
            expansion(run, step, detail),
            pruning(run, step),
            ending(run, step),
        ];
        Phrase::joined(parts, " ")
    };
    for detail in [ExpansionDetail::Skips, ExpansionDetail::Costs] {
        let text = with_detail(detail);
        if text.chars().count() <= MAX_CHARS {
            return text;
        }
    }
    with_detail(ExpansionDetail::Names)
}

/// Describes a step of a student's list that no search could make.
fn describe_impossible_step(run: &Run, number: u32, place: Place) -> Phrase {
    let last_possible = run.valid_steps();
    let first_impossible = last_possible + 1;
    let problem: Phrase = if run.outcome().is_some() {
        format!(", but the search was over at step {last_possible}.").into()
    } else if number == first_impossible
        && let Some(expected) = run.next_entry(last_possible)
    {
        let reason = why_not_next(run, number, &expected, place);
        phrase![", which cannot be taken: ", reason, "."]
    } else {
        format!(". No frontier is known, as step {first_impossible} was not possible.").into()
    };
    phrase!["The list has ", mention(run, place), problem]
}

/// Says how the search chooses, and what its frontier holds at first.
fn introduction(run: &Run) -> Phrase {
    let rules = run.rules();
    let start = mention(run, run.space().start());
    let frontier = frontier_noun(rules);
    if rules.method().sides == Sides::Both {
        return phrase![
            format!("One {frontier} holds the start, "),
            start,
            ", and another every end. The two sides take a layer each in turn."
        ];
    }
    if let Some(round) = run.round(0) {
        let limit = describe_limit_value(rules, round.limit);
        let method = if rules.depth_limit.is_some() {
            format!("This DFS cuts off what is beyond {limit}.")
        } else {
            format!("Each round is a DFS that cuts off what is beyond a limit, at first {limit}.")
        };
        return phrase![method, " The stack holds only the start, ", start, "."];
    }
    phrase![
        format!("Each step takes {}. ", what_is_taken(rules)),
        format!("The frontier is a {frontier}, holding only the start, "),
        start,
        "."
    ]
}

/// Which entry each step takes, as words to follow "takes".
fn what_is_taken(rules: Rules) -> String {
    let estimate = match rules.formula {
        Some(formula) => format!("estimate {formula}"),
        None => match rules.heuristic_name {
            Some(name) if rules.space_kind.has_built_in_h() => format!("{} estimate", name.text()),
            _ => format!("{} estimate", rules.heuristic.title()),
        },
    };
    match rules.method().priority {
        Priority::Oldest => format!("the oldest {}", rules.place_noun()),
        Priority::Newest => format!("the newest {}", rules.place_noun()),
        Priority::NewestThenH => "the lowest h of those added last".into(),
        Priority::LayerThenH => {
            let width = rules.beam_width;
            format!("the lowest h of a layer, of which only the best {width} are kept")
        }
        Priority::Lowest(Measure::G) => "the lowest g, the cost so far".into(),
        Priority::Lowest(Measure::H) => format!("the lowest h, the {estimate} of the cost left"),
        Priority::Lowest(Measure::F) => {
            let weight = weight_prefix(rules.weight);
            format!("the lowest f = g + {weight}h: cost so far plus {estimate}")
        }
    }
}
