//! The menu's rows for single options: which rows show, and how an arrow key changes a value.
//!
//! Each row's label, values and explanation are declared in `search/options/table.rs`.

use crate::screen::app::widgets::wrap_index;
use crate::search::{Algorithm, Heuristic, OptionSpec, Options, Rules, SpaceKind};

/// The rules of a draft, whether or not they can run. A draft always names its algorithm.
pub fn draft_rules(draft: Options, space_kind: SpaceKind) -> Rules {
    let algorithm = draft.algorithm.unwrap_or(Algorithm::Bfs);
    Rules::unchecked(space_kind, draft, algorithm)
}

/// Every option, from the top of the menu to the bottom.
pub fn in_menu_order() -> Vec<&'static OptionSpec> {
    let mut specs: Vec<_> = OptionSpec::ALL.iter().collect();
    specs.sort_by_key(|spec| spec.menu.position);
    specs
}

/// Whether the option has a row under these rules.
pub fn has_row(spec: &OptionSpec, rules: Rules) -> bool {
    (spec.applies)(rules) && (spec.menu.is_offered)(rules)
}

/// The value that the option's row shows.
pub fn shown_value(spec: &OptionSpec, rules: Rules) -> String {
    let show = spec.menu.shown_as.unwrap_or(spec.menu.value);
    show(rules)
}

/// `draft` with the option moved `offset` places along its list of values.
pub fn cycle(spec: &OptionSpec, draft: Options, space_kind: SpaceKind, offset: i32) -> Options {
    let rules = draft_rules(draft, space_kind);
    let values = (spec.menu.values)(rules);
    let current = (spec.menu.value)(rules);
    let next_index = match values.iter().position(|value| *value == current) {
        Some(index) => wrap_index(index, offset, values.len()),
        None => 0,
    };
    with_value(spec, draft, space_kind, &values[next_index])
}

/// `draft` with its heuristic moved `offset` places along the problem's own `names`, and zero.
pub fn cycle_named_heuristic(mut draft: Options, names: &[&str], offset: i32) -> Options {
    let values = [names, &[Heuristic::Zero.name()]].concat();
    let current = draft.heuristic_choice().map(|choice| choice.text());
    let index = values.iter().position(|&value| Some(value) == current);
    let next = values[wrap_index(index.unwrap_or(0), offset, values.len())];
    match draft.set(OptionSpec::HEURISTIC.flag.name, next) {
        Ok(()) => draft.with_heuristic_among(names).unwrap_or(draft),
        Err(_) => draft,
    }
}

/// `draft` with the option at `value`. A default value leaves the option unset, so that it goes on
/// following the algorithm and the course.
fn with_value(spec: &OptionSpec, draft: Options, space_kind: SpaceKind, value: &str) -> Options {
    let mut changed = draft;
    (spec.accessors.clear)(&mut changed);
    // A newly chosen course overrides the options that it sets.
    if *spec == OptionSpec::COURSE {
        changed = changed.without_course_conventions();
    }
    let default_value = (spec.menu.value)(draft_rules(changed, space_kind));
    if value == default_value && *spec != OptionSpec::ALGORITHM {
        return changed;
    }
    match (spec.accessors.set)(&mut changed, value) {
        Ok(()) => changed,
        Err(_) => draft,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_has_a_row_that_goes_through_its_values_and_back_to_its_default() {
        let specs = in_menu_order();
        for name in Options::NAMES {
            assert!(specs.iter().any(|spec| spec.flag.name == *name));
        }
        let cases = [
            ("astar:diagonal", SpaceKind::Maze),
            ("dijkstra", SpaceKind::Maze),
            ("iddfs", SpaceKind::Maze),
            ("dfs:course=cs50", SpaceKind::Maze),
            ("astar", SpaceKind::Graph),
            ("iddfs", SpaceKind::Graph),
            ("astar", SpaceKind::States),
        ];
        for (text, space_kind) in cases {
            let first: Options = text.parse().unwrap();
            let rules = draft_rules(first, space_kind);
            for spec in specs.iter().filter(|spec| has_row(spec, rules)) {
                let mut values = (spec.menu.values)(rules);
                let mut draft = first;
                let mut seen = Vec::new();
                for _ in 0..values.len() {
                    draft = cycle(spec, draft, space_kind, 1);
                    seen.push((spec.menu.value)(draft_rules(draft, space_kind)));
                }
                seen.sort();
                values.sort();
                assert_eq!((seen, draft), (values, first), "{}", spec.flag.name);
            }
        }
    }
}
