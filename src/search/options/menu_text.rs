//! The longer lists of values and the longer explanations for the menu rows in `table.rs`.

use std::collections::BTreeSet;

use crate::search::choices::{
    Algorithm, BeamWidth, Corners, Course, DepthLimit, DiagonalCost, EdgeOrder, Heuristic,
    MaxSteps, Order, SpaceKind, StopOn, Ties, Weight,
};
use crate::search::formula::HeuristicChoice;
use crate::search::method::Repeat;
use crate::support::text::{counted, listed};

/// How the menu writes an option that is unset.
pub const NONE: &str = "none";
/// How the menu writes the default cost of a diagonal move.
pub const ROOT_TWO: &str = "√2";

/// Each of `values` as text.
pub fn names(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// `value` as text, or `unset` if there is none.
pub fn name_or(value: Option<impl ToString>, unset: &str) -> String {
    match value {
        Some(value) => value.to_string(),
        None => unset.into(),
    }
}

/// `unset`, and then each of `values` as text.
fn unset_then(unset: &str, values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut all = vec![unset.to_owned()];
    all.extend(names(values));
    all
}

/// The presets in ascending order, with the current number among them if it is not a preset.
fn presets_with(presets: &[u32], current: Option<u32>) -> impl Iterator<Item = u32> + use<> {
    let numbers: BTreeSet<u32> = presets.iter().copied().chain(current).collect();
    numbers.into_iter()
}

pub fn courses() -> Vec<String> {
    unset_then(NONE, Course::ALL)
}

pub fn weights(current: Weight) -> Vec<String> {
    let presets = [0, 500, 1000, 1200, 1500, 2000, 3000, 5000, 10_000];
    let all = presets_with(&presets, Some(current.thousandths));
    names(all.map(|thousandths| Weight { thousandths }))
}

pub fn diagonal_costs(current: Option<DiagonalCost>) -> Vec<String> {
    let presets = [1000, 1400, 1500, 2000];
    let all = presets_with(&presets, current.map(|cost| cost.thousandths));
    unset_then(
        ROOT_TWO,
        all.map(|thousandths| DiagonalCost { thousandths }),
    )
}

pub fn depth_limits(current: Option<DepthLimit>) -> Vec<String> {
    let presets: Vec<u32> = (0..=12).chain([15, 20, 30, 50, 100]).collect();
    unset_then(NONE, presets_with(&presets, current.map(|limit| limit.0)))
}

pub fn beam_widths(current: BeamWidth) -> Vec<String> {
    let presets = [1, 2, 3, 4, 5, 6, 8, 10, 20, 50, 100, 1000];
    names(presets_with(&presets, Some(current.0)))
}

pub fn step_limits(current: MaxSteps) -> Vec<String> {
    let presets = [100, 1000, 10_000, 100_000, 1_000_000, MaxSteps::MAX];
    names(presets_with(&presets, Some(current.0)))
}

pub fn explain_course(course: Option<Course>, algorithm: Algorithm) -> String {
    let Some(course) = course else {
        return "Courses differ on repeats, order and ties. Choose yours, and its rules are set."
            .into();
    };
    if algorithm.is_maze_only() {
        format!("No course changes {}.", algorithm.title())
    } else if algorithm.method().bound.is_some() {
        "A search in rounds takes only its order from a course.".into()
    } else {
        course.explanation().into()
    }
}

pub const fn explain_repeat(repeat: Repeat) -> &'static str {
    match repeat {
        Repeat::Drop => "A neighbour that is waiting or taken is dropped.",
        Repeat::Restack => {
            "A waiting neighbour moves to the top of the stack. A taken one never returns."
        }
        Repeat::Relax => "A cheaper way replaces a waiting neighbour's. A taken one never returns.",
        Repeat::Reopen => "A cheaper way replaces a waiting neighbour's, or puts a taken one back.",
        Repeat::Copy => {
            "Every neighbour is added. A copy that comes up after its cell was taken is thrown away."
        }
        Repeat::UnlessOnWay => "Every neighbour is added, unless it lies on the way that led here.",
        Repeat::Always => "Tree search: every neighbour is added, and nothing is remembered.",
    }
}

pub fn explain_ties(ties: Ties, algorithm: Algorithm) -> String {
    let measure = match algorithm.method().ranked_by() {
        Some(measure) => measure.name(),
        None => "rank",
    };
    let winner = match ties {
        Ties::LowerH => "the one with the lowest h",
        Ties::Oldest => "the one added first",
        Ties::Newest => "the one added last",
        Ties::Name => "the first in reading order",
        Ties::Path => "the one whose way from the start comes first in reading order",
    };
    format!("Of several with the lowest {measure}, {winner} is taken.")
}

pub fn explain_order(order: Order) -> String {
    let Some(edge_order) = order.edge_order() else {
        let directions = order.moves().map(|direction| direction.word());
        return format!("Expanding a cell looks {}.", listed(directions, "and then"));
    };
    let sentence = match edge_order {
        EdgeOrder::Names => "A node's neighbours are looked at by name, from A to Z.",
        EdgeOrder::ReverseNames => "A node's neighbours are looked at by name, from Z to A.",
        EdgeOrder::Listed => "A node's edges are looked at as the file lists them.",
        EdgeOrder::ReverseListed => {
            "A node's edges are looked at from the last in the file to the first."
        }
    };
    sentence.into()
}

pub const fn explain_stop_on(stop_on: StopOn) -> &'static str {
    match stop_on {
        StopOn::Taken => "The search is over when an end is taken from the frontier.",
        StopOn::Added => "It is over as soon as an end is added, as in some textbooks' BFS.",
    }
}

pub fn explain_heuristic(choice: HeuristicChoice, space_kind: SpaceKind) -> String {
    let estimate = match choice.heuristic {
        Heuristic::Formula => &choice.to_string(),
        Heuristic::Manhattan => "dx + dy",
        Heuristic::Octile => "the best walk over open ground with diagonal moves",
        Heuristic::Euclidean => "the straight line",
        Heuristic::Chebyshev => "the larger of dx and dy",
        Heuristic::Zero => "0, which tells the search nothing",
        Heuristic::Given => match choice.name {
            Some(name) if space_kind.has_built_in_h() => meaning_of_built_in(name.text()),
            Some(name) => &format!("{name} gives it"),
            None => "the file gives it",
        },
    };
    format!("h estimates the cost left as {estimate}.")
}

pub const fn explain_corners(corners: Corners) -> &'static str {
    match corners {
        Corners::Keep => "A diagonal move needs both cells beside it open.",
        Corners::Cut => "A diagonal move needs one of the two cells beside it open.",
        Corners::Squeeze => "A diagonal move may pass between two walls.",
    }
}

pub fn explain_depth_limit(limit: Option<DepthLimit>) -> String {
    match limit {
        None => "Round follows round, each a move deeper, until one finds an end.".into(),
        Some(limit) => {
            let moves = counted(limit, "move");
            format!("Depth-limited search: one round, which goes at most {moves}.")
        }
    }
}

/// A search gives up either because it may retake places, or because its space may be endless.
pub fn explain_max_steps(max_steps: MaxSteps, may_retake: bool) -> String {
    let steps = counted(max_steps, "step");
    if may_retake {
        format!("It may take a cell again and again, so it gives up after {steps}.")
    } else {
        format!("The space may be endless, so the search gives up after {steps}.")
    }
}

/// What the built-in heuristic of tiles or of a tour with this `name` measures.
pub fn meaning_of_built_in(name: &str) -> &'static str {
    match name {
        "misplaced" => "the number of tiles that are not where the goal has them",
        "farthest" => "the true cost to the farthest end that is left",
        "spanning-tree" => {
            "the true cost to the nearest end, plus a minimum spanning tree over those left"
        }
        _ => "the rows and columns between each tile and its place in the goal, added up",
    }
}
