//! What a change to a problem did to its search: where the steps part, and what became of the path.

use crate::present::explain::first_difference;
use crate::search::{Outcome, Run};
use crate::support::text::{clipped, with_commas};

/// A longer path is cut short in the sentence.
const MAX_PATH_COLUMNS: usize = 70;

/// Two sentences on how the search `after` a change differs from the same search `before` it.
/// The first begins in lower case, to follow the change. Both runs must have ended.
pub fn effect_of_change(before: &Run, after: &Run) -> Option<String> {
    let path = effect_on_path(before.outcome()?, after.outcome()?);
    Some(format!("{} {path}", effect_on_steps(before, after)))
}

fn effect_on_steps(before: &Run, after: &Run) -> String {
    let noun = after.rules().place_noun();
    let Some(step) = first_difference(&[before, after]) else {
        return format!("the same {noun}s are taken, in the same order.");
    };
    let name_in = |run: &Run| Some(run.space().name(run.taken(step)?));
    let what_happens = match (name_in(before), name_in(after)) {
        (Some(old), Some(new)) => format!("takes {new} in place of {old}"),
        (None, Some(new)) => format!("takes {new}, where the search used to be over"),
        (_, None) => "is no longer needed".to_owned(),
    };
    format!(
        "step {} is the first to differ, and {what_happens}.",
        with_commas(step)
    )
}

fn effect_on_path(before: &Outcome, after: &Outcome) -> String {
    let (Some(way), Some(cost)) = (after.way(), after.cost()) else {
        return format!("The result is: {}.", after.no_path_text());
    };
    let text = way.to_string();
    let path = clipped(&text, MAX_PATH_COLUMNS);
    let is_same_path = before.way() == Some(way);
    match before.cost() {
        None => format!("There is now a path, {path}, at cost {cost}."),
        Some(old) if old == cost && is_same_path => {
            format!("The path is still {path}, at cost {cost}.")
        }
        Some(old) if old == cost => format!("The path is now {path}, also at cost {cost}."),
        Some(old) if is_same_path => {
            format!("The path is still {path}, but costs {cost}, not {old}.")
        }
        Some(old) => format!("The path is now {path}, at cost {cost}, not {old}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::graph::Graph;
    use crate::search::{Algorithm, Rules};

    fn effect(before: &str, after: &str) -> String {
        let run = |sketch| {
            let graph = Graph::sketch(sketch);
            Run::of(
                &graph,
                0,
                Rules::for_graph(Algorithm::AStar.into(), &graph).unwrap(),
            )
        };
        effect_of_change(&run(before), &run(after)).unwrap()
    }

    #[test]
    fn the_sentence_names_the_step_the_path_and_its_cost() {
        let graph = "S>A 1, S>B 2, A>G 2, B>G 2";
        let same_steps = "the same nodes are taken, in the same order.";
        let step_2 = "step 2 is the first to differ, and takes B in place of A.";
        for (after, steps, path) in [
            (graph, same_steps, "still S → A → G, at cost 3."),
            (
                "S>A 1, S>B 2, A>G 2.5, B>G 2",
                same_steps,
                "still S → A → G, but costs 3.5, not 3.",
            ),
            (
                "S>A 1, S>B 2, A>G 2, B>G 2 | A 9",
                step_2,
                "now S → B → G, at cost 4, not 3.",
            ),
            (
                "S>A 1, S>B 0, A>G 3, B>G 3",
                step_2,
                "now S → B → G, also at cost 3.",
            ),
        ] {
            assert_eq!(effect(graph, after), format!("{steps} The path is {path}"));
        }
        assert!(effect("S>A 1, G", "S>A 2, G").ends_with("The result is: no way out."));
    }
}
