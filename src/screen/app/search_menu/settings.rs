//! A row for each option: when it matters, the values that it offers, and what each means.

use crate::screen::app::popup::wrapped;
use crate::search::*;
use crate::support::text::{counted, grouped, listed};

/// Values are written as their flags take them, but for a default that no flag can name.
pub struct Setting {
    pub flag: &'static str,
    pub name: &'static str,
    pub applies: fn(Rules) -> bool,
    /// The value in force.
    value: fn(Rules) -> String,
    values: fn(Rules) -> Vec<String>,
    /// What the value in force means.
    pub about: fn(Rules) -> String,
}

const NONE: &str = "none";
const ROOT_TWO: &str = "√2";

/// The rules of a draft, whether or not they can run. A draft always names its algorithm.
pub fn filled(draft: Options, space_kind: SpaceKind) -> Rules {
    Rules::filled_on(space_kind, draft, draft.algorithm.unwrap_or(Algorithm::Bfs))
}

/// Those that can search this kind of space.
pub fn algorithms(space_kind: SpaceKind) -> impl Iterator<Item = Algorithm> {
    let runs = move |algorithm: &Algorithm| {
        space_kind == SpaceKind::Maze || has_choice_of_repeats(Rules::plain(*algorithm))
    };
    Algorithm::ALL.iter().copied().filter(runs)
}

impl Setting {
    /// `draft` with the value `sign` places on. A default is left open.
    pub fn changed(&self, draft: Options, space_kind: SpaceKind, sign: i32) -> Options {
        let filled = |options| filled(options, space_kind);
        let (values, now) = ((self.values)(filled(draft)), (self.value)(filled(draft)));
        let place = values.iter().position(|value| *value == now);
        let next = &values[place.map_or(0, |place| wrapped(place, sign, values.len()))];
        let mut open = Options::default();
        // A course that is chosen now has the last word on its rules.
        let gives_way = |flag: &str| {
            self.flag == "course" && ["repeats", "order", "ties", "stop-on"].contains(&flag)
        };
        let mut kept = draft
            .entries()
            .filter(|&(flag, _)| flag != self.flag && !gives_way(flag));
        let changed = kept
            .try_for_each(|(flag, value)| open.set(flag, &value))
            .and_then(|()| {
                let is_default = open.algorithm.is_some() && (self.value)(filled(open)) == *next;
                if is_default {
                    Ok(())
                } else {
                    open.set(self.flag, next)
                }
            });
        changed.map_or(draft, |()| open)
    }

    /// The value in force, as a reader would write it.
    pub fn shown(&self, rules: Rules) -> String {
        match self.flag {
            "algorithm" => rules.algorithm.title().into(),
            "heuristic" => rules.heuristic_title().into(),
            "diagonal" => if rules.diagonal { "yes" } else { "no" }.into(),
            "max-steps" => grouped(rules.max_steps),
            _ => (self.value)(rules),
        }
    }
}

fn names(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn name_or(value: Option<impl ToString>, default: &str) -> String {
    value.map_or_else(|| default.into(), |value| value.to_string())
}

fn after(default: &str, values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    [vec![default.into()], names(values)].concat()
}

/// The usual numbers, with the one in force in its place among them.
fn scale(usual: impl IntoIterator<Item = u32>, now: Option<u32>) -> impl Iterator<Item = u32> {
    usual
        .into_iter()
        .chain(now)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
}

/// The place of the course among the settings.
pub const COURSE: usize = 1;

pub const SETTINGS: &[Setting] = &[
    Setting {
        flag: "algorithm",
        name: "Algorithm",
        applies: |_| true,
        value: |rules| rules.algorithm.to_string(),
        values: |rules| names(algorithms(rules.space_kind)),
        about: |rules| rules.method().about.into(),
    },
    Setting {
        flag: "course",
        name: "Course",
        applies: has_choice_of_repeats,
        value: |rules| name_or(rules.course, NONE),
        values: |_| after(NONE, Course::ALL),
        about: |rules| match rules.course {
            None => {
                "Courses differ on repeats, order and ties. Choose yours, and its rules are set."
                    .into()
            }
            Some(_) if !has_choice_of_repeats(rules) => {
                format!("No course changes {}.", rules.algorithm.title())
            }
            Some(_) if rules.method().bound.is_some() => {
                "A search in rounds takes only its order from a course.".into()
            }
            Some(course) => course.about().into(),
        },
    },
    Setting {
        flag: "repeats",
        name: "Repeats",
        applies: |rules| has_choice_of_repeats(rules) || rules.repeats != Repeats::Update,
        value: |rules| rules.repeats.to_string(),
        values: |_| names(Repeats::ALL),
        about: |rules| about_repeats(rules.repeat()).into(),
    },
    Setting {
        flag: "ties",
        name: "Ties",
        applies: |rules| rules.method().ranked_by().is_some(),
        value: |rules| rules.tie_rule().to_string(),
        values: |rules| {
            names(
                Ties::ALL
                    .iter()
                    .filter(|&&ties| Rules { ties, ..rules }.tie_rule() == ties),
            )
        },
        about: |rules| {
            let measure = rules.method().ranked_by().map_or("rank", Measure::name);
            format!(
                "Of several with the lowest {measure}, {}.",
                tie_winner(rules.tie_rule())
            )
        },
    },
    Setting {
        flag: "order",
        name: "Neighbour order",
        applies: |_| true,
        value: |rules| rules.order.to_string(),
        values: |rules| match rules.space_kind {
            SpaceKind::Maze => names(Order::all()),
            SpaceKind::Graph | SpaceKind::States => names(Listing::ALL),
        },
        about: |rules| match rules.order.listing() {
            None => {
                format!(
                    "Expanding a cell looks {}.",
                    listed(rules.order.moves().map(|way| way.word()), "and then")
                )
            }
            Some(Listing::Names) => {
                "A node's neighbours are looked at by name, from A to Z.".into()
            }
            Some(Listing::ReverseNames) => {
                "A node's neighbours are looked at by name, from Z to A.".into()
            }
            Some(Listing::Listed) => "A node's edges are looked at as the file lists them.".into(),
            Some(Listing::ReverseListed) => {
                "A node's edges are looked at from the last in the file to the first.".into()
            }
        },
    },
    Setting {
        flag: "coordinates",
        name: "Coordinates",
        applies: |rules| rules.space_kind == SpaceKind::Maze,
        value: |rules| rules.coordinates.to_string(),
        values: |_| names(Coordinates::ALL),
        about: |rules| rules.coordinates.about().into(),
    },
    Setting {
        flag: "stop-on",
        name: "Stop when end is",
        applies: |rules| rules.method().sides == Sides::Start,
        value: |rules| rules.stop_on.to_string(),
        values: |_| names(StopOn::ALL),
        about: |rules| match rules.stop_on {
            StopOn::Taken => "The search is over when an end is taken from the frontier.".into(),
            StopOn::Added => {
                "It is over as soon as an end is added, as in some textbooks' BFS.".into()
            }
        },
    },
    Setting {
        flag: "heuristic",
        name: "Heuristic",
        applies: |rules| rules.method().uses_h(),
        value: |rules| rules.heuristic_choice().to_string(),
        values: |rules| match rules.space_kind {
            SpaceKind::Maze => names(Heuristic::OF_MAZES),
            SpaceKind::Graph | SpaceKind::States => names([Heuristic::Given, Heuristic::Zero]),
        },
        about: |rules| format!("h estimates the cost left as {}.", estimate(rules)),
    },
    Setting {
        flag: "weight",
        name: "Weight",
        applies: |rules| rules.method().uses_f(),
        value: |rules| rules.weight.to_string(),
        values: |rules| {
            let usual = [0, 500, 1000, 1200, 1500, 2000, 3000, 5000, 10_000];
            names(
                scale(usual, Some(rules.weight.thousandths))
                    .map(|thousandths| Weight { thousandths }),
            )
        },
        about: |_| {
            "The w in f = g + w·h. Above 1 the search is quicker, but h is not admissible.".into()
        },
    },
    Setting {
        flag: "diagonal",
        name: "Diagonal moves",
        applies: |rules| rules.space_kind == SpaceKind::Maze,
        value: |rules| rules.diagonal.to_string(),
        values: |_| names([false, true]),
        about: |rules| {
            format!(
                "A cell has {} neighbours.",
                if rules.diagonal { "eight" } else { "four" }
            )
        },
    },
    Setting {
        flag: "corners",
        name: "Corners",
        applies: |rules| {
            rules.diagonal
                && (rules.method().reach == Reach::Neighbours || rules.corners != Corners::Keep)
        },
        value: |rules| rules.corners.to_string(),
        values: |_| names(Corners::ALL),
        about: |rules| match rules.corners {
            Corners::Keep => "A diagonal move needs both cells beside it open.".into(),
            Corners::Cut => "A diagonal move needs one of the two cells beside it open.".into(),
            Corners::Squeeze => "A diagonal move may pass between two walls.".into(),
        },
    },
    Setting {
        flag: "diagonal-cost",
        name: "Diagonal cost",
        applies: |rules| {
            rules.diagonal
                && (rules.method().reach == Reach::Neighbours || rules.diagonal_cost.is_some())
        },
        value: |rules| name_or(rules.diagonal_cost, ROOT_TWO),
        values: |rules| {
            let costs = scale(
                [1000, 1400, 1500, 2000],
                rules.diagonal_cost.map(|cost| cost.thousandths),
            );
            after(
                ROOT_TWO,
                costs.map(|thousandths| DiagonalCost { thousandths }),
            )
        },
        about: |rules| {
            format!(
                "A diagonal move costs {} times the cell entered.",
                name_or(rules.diagonal_cost, ROOT_TWO)
            )
        },
    },
    Setting {
        flag: "depth-limit",
        name: "Depth limit",
        applies: |rules| rules.method().bound == Some(Bound::Moves),
        value: |rules| name_or(rules.depth_limit, NONE),
        values: |rules| {
            after(
                NONE,
                scale(
                    (0..=12).chain([15, 20, 30, 50, 100]),
                    rules.depth_limit.map(|most| most.0),
                ),
            )
        },
        about: |rules| match rules.depth_limit {
            None => "Round follows round, each a move deeper, until one finds an end.".into(),
            Some(most) => format!(
                "Depth-limited search: one round, which goes at most {}.",
                counted(most, "move")
            ),
        },
    },
    Setting {
        flag: "max-steps",
        name: "Most steps",
        applies: Rules::may_give_up,
        value: |rules| rules.max_steps.to_string(),
        values: |rules| {
            names(scale(
                [100, 1000, 10_000, 100_000, 1_000_000, MaxSteps::MOST],
                Some(rules.max_steps.0),
            ))
        },
        about: |rules| {
            format!(
                "It may take a cell again and again, so it gives up after {}.",
                counted(rules.max_steps, "step")
            )
        },
    },
];

fn has_choice_of_repeats(rules: Rules) -> bool {
    rules.method().sides == Sides::Start && rules.method().reach == Reach::Neighbours
}

const fn about_repeats(repeat: Repeat) -> &'static str {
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

const fn tie_winner(ties: Ties) -> &'static str {
    match ties {
        Ties::LowerH => "the one with the lowest h is taken",
        Ties::Oldest => "the one added first is taken",
        Ties::Newest => "the one added last is taken",
        Ties::Name => "the first in reading order is taken",
        Ties::Path => "the one whose way from the start comes first in reading order is taken",
    }
}

fn estimate(rules: Rules) -> &'static str {
    match rules.heuristic {
        Heuristic::Formula => rules.heuristic_title(),
        Heuristic::Manhattan => "dx + dy",
        Heuristic::Octile => "the best walk over open ground with diagonal moves",
        Heuristic::Euclidean => "the straight line",
        Heuristic::Chebyshev => "the larger of dx and dy",
        Heuristic::Zero => "0, which tells the search nothing",
        Heuristic::Given => "the file gives it",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_has_a_row_that_goes_through_its_values_and_back_to_its_default() {
        assert!(
            Options::NAMES
                .iter()
                .all(|&flag| SETTINGS.iter().any(|setting| setting.flag == flag))
        );
        let on_grids = ["astar:diagonal", "dijkstra", "iddfs", "dfs:course=cs50"]
            .map(|first| (first, SpaceKind::Maze));
        for (first, space_kind) in on_grids
            .into_iter()
            .chain([("astar", SpaceKind::Graph), ("iddfs", SpaceKind::Graph)])
        {
            let (first, filled) = (first.parse::<Options>().unwrap(), |options| {
                filled(options, space_kind)
            });
            for setting in SETTINGS
                .iter()
                .filter(|setting| (setting.applies)(filled(first)))
            {
                let (mut draft, mut seen, mut values) =
                    (first, Vec::new(), (setting.values)(filled(first)));
                for _ in 0..values.len() {
                    draft = setting.changed(draft, space_kind, 1);
                    seen.push((setting.value)(filled(draft)));
                }
                seen.sort();
                values.sort();
                assert_eq!((seen, draft), (values, first), "{}", setting.flag);
            }
        }
    }
}
