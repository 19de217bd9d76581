//! The table of search options. Each option is declared here once, in a block like this:
//!
//! ```text
//! /// The documentation of the field.
//! pub weight: Weight as WEIGHT {   // `Options::weight: Option<Weight>`, and `OptionSpec::WEIGHT`
//!     in_force: Weight = |chosen, context| …,   // `Rules::weight`: the choice, or the default
//!     applies: …, flag: …, title: …, menu: …,   // the fields of `OptionSpec`
//! }
//! ```
//!
//! The blocks stand in the order in which options are written out as text. The help, the title and
//! the menu each have an order of their own, which the `position` numbers give.

use super::before_course::BeforeCourse;
use super::declare::{accessors, search_options};
use super::flag::{Flag, FlagValue};
use super::menu_text::{self, NONE, ROOT_TWO, name_or, names};
use crate::search::choices::{
    Algorithm, AlgorithmAlias, BeamWidth, Coordinates, Corners, Course, DepthLimit, DiagonalCost,
    EdgeOrder, Heuristic, HeuristicName, Limit, MaxSteps, OptionError, Order, Repeats, SpaceKind,
    StopOn, Ties, Weight,
};
use crate::search::formula::Formula;
use crate::search::method::{Bound, Reach, Sides};
use crate::support::text::{clipped, with_commas};

/// Everything about one option but its typed value, for code that goes through all the options.
pub struct OptionSpec {
    /// Whether the option matters to a search with these rules. An option that does not matter is
    /// left out of titles, saved files and the menu.
    pub applies: fn(Rules) -> bool,
    /// A block leaves these out unless its option needs special parsing.
    pub accessors: Accessors,
    pub flag: Flag,
    pub title: Option<TitlePart>,
    pub menu: MenuSpec,
}

impl PartialEq for OptionSpec {
    fn eq(&self, other: &Self) -> bool {
        self.flag.name == other.flag.name
    }
}

/// Reads and writes one option of [`Options`] as text.
pub struct Accessors {
    pub get: fn(&Options) -> Option<String>,
    pub set: fn(&mut Options, &str) -> Result<(), OptionError>,
    pub clear: fn(&mut Options),
}

/// What an option adds to a title such as `A* · w 2`, when it differs from its default.
pub struct TitlePart {
    pub position: u32,
    pub words: fn(Rules) -> String,
}

/// An option's row in the search menu.
pub struct MenuSpec {
    pub position: u32,
    pub label: &'static str,
    /// Whether the row is worth showing, given that the option applies.
    pub is_offered: fn(Rules) -> bool,
    /// The value in force, as the flag takes it. A default that no flag can name has a word too.
    pub value: fn(Rules) -> String,
    /// The value as the row shows it, where that differs from `value`.
    pub shown_as: Option<fn(Rules) -> String>,
    /// The values that the arrow keys cycle through, written like `value`.
    pub values: fn(Rules) -> Vec<String>,
    /// A sentence that says what the value in force means.
    pub explanation: fn(Rules) -> String,
}

/// The facts that an option's default may depend on.
#[derive(Clone, Copy)]
struct DefaultsContext {
    space_kind: SpaceKind,
    algorithm: Algorithm,
    course: Option<Course>,
    diagonal: bool,
}

impl Rules {
    /// `options` with every default filled in. The caller has applied the course already.
    pub(in crate::search) fn with_defaults_filled(
        options: Options,
        algorithm: Algorithm,
        space_kind: SpaceKind,
    ) -> Self {
        let context = DefaultsContext {
            space_kind,
            algorithm,
            course: options.course,
            diagonal: options.asks_for_diagonals().unwrap_or(false),
        };
        // This drops a `Heuristic::Formula` that has no formula, and a formula that is not in use.
        let options = options.with_heuristic(options.heuristic_choice());
        let mut rules = Self::from_each_option(options, context);
        rules.algorithm_alias = options.algorithm_alias;
        if rules.heuristic == Heuristic::Formula {
            rules.formula = options.formula;
        }
        if rules.heuristic == Heuristic::Given && rules.method().uses_h() {
            rules.heuristic_name = options.heuristic_name;
        }
        rules
    }
}

const fn always(_: Rules) -> bool {
    true
}

/// A long formula is cut to this width in a title.
const MAX_FORMULA_COLUMNS: usize = 40;

search_options! {
    /// The algorithm. By default BFS where every move costs the same, otherwise A*. On a graph A* is
    /// the default only with an admissible h, and it reopens nodes if that h is not consistent.
    /// Dijkstra takes its place otherwise.
    pub algorithm: Algorithm as ALGORITHM {
        // The default depends on the maze or graph itself, so `search/rules` picks it.
        in_force: Algorithm = |_, context| context.algorithm,
        applies: always,
        // The text may be another course's name for the algorithm, which is kept.
        accessors: Accessors {
            get: |options| {
                let algorithm = options.algorithm?;
                Some(match options.algorithm_alias {
                    Some(alias) if alias.algorithm() == algorithm => alias.to_string(),
                    _ => algorithm.to_string(),
                })
            },
            set: |options, text| {
                options.algorithm = Some(text.parse()?);
                options.algorithm_alias = text.parse().ok();
                Ok(())
            },
            clear: |options| options.algorithm = None,
        },
        flag: Flag {
            name: "algorithm",
            short: Some('a'),
            value: FlagValue::Word("NAME"),
            position: 10,
            help: "bfs, dfs, dijkstra, astar, greedy, bidirectional, jps, iddfs, idastar, \
                   hill-climbing or beam [default: bfs if all moves cost the same]\n\n\
                   Otherwise it is astar. \
                   On a graph it is astar if there is an admissible h, with reopening if that h \
                   is not consistent, and else dijkstra or bfs.\n\n\
                   uniform-cost, ucs and branch-and-bound also name dijkstra, and best-first \
                   names greedy.",
        },
        title: Some(TitlePart { position: 10, words: |rules| rules.algorithm_title().into() }),
        menu: MenuSpec {
            position: 10,
            label: "Algorithm",
            is_offered: always,
            value: |rules| rules.algorithm.to_string(),
            shown_as: Some(|rules| rules.algorithm_title().into()),
            values: |rules| names(Algorithm::available_in(rules.space_kind)),
            explanation: |rules| rules.method().description.into(),
        },
    }

    /// The estimate h. By default Manhattan, or octile with diagonal moves; outside a maze, the
    /// space's own h.
    pub heuristic: Heuristic as HEURISTIC {
        in_force: Heuristic = |chosen, context| match chosen {
            Some(Heuristic::Zero) => Heuristic::Zero,
            _ if !context.space_kind.has_cells() => Heuristic::Given,
            None | Some(Heuristic::Given) if context.diagonal => Heuristic::Octile,
            None | Some(Heuristic::Given) => Heuristic::Manhattan,
            Some(heuristic) => heuristic,
        },
        applies: |rules| rules.method().uses_h(),
        // The text is a name or a formula, so it stands for three fields.
        accessors: Accessors {
            get: |options| options.heuristic_choice().map(|choice| choice.to_string()),
            set: |options, text| {
                *options = options.with_heuristic(Some(text.parse()?));
                Ok(())
            },
            clear: |options| *options = options.with_heuristic(None),
        },
        flag: Flag {
            name: "heuristic",
            short: None,
            value: FlagValue::Formula("H"),
            position: 40,
            help: "manhattan, octile, euclidean, chebyshev, zero, \
                   or a formula of dx, dy, x and y such as 'max(dx,dy)' \
                   [default: manhattan; octile with --diagonal; on a graph, its own h]\n\n\
                   Where a file names several heuristics, give one of those names. \
                   Sliding tiles have manhattan and misplaced, \
                   and --visit all has farthest and spanning-tree.",
        },
        title: Some(TitlePart {
            position: 50,
            words: |rules| clipped(rules.heuristic_title(), MAX_FORMULA_COLUMNS).into(),
        }),
        menu: MenuSpec {
            position: 80,
            label: "Heuristic",
            is_offered: always,
            value: |rules| rules.heuristic_choice().to_string(),
            shown_as: Some(|rules| rules.heuristic_title().into()),
            values: |rules| match rules.space_kind {
                SpaceKind::Maze => names(Heuristic::FOR_MAZES),
                SpaceKind::Graph | SpaceKind::States | SpaceKind::Tiles | SpaceKind::Tour => {
                    names([Heuristic::Given, Heuristic::Zero])
                }
            },
            explanation: |rules| menu_text::explain_heuristic(rules.heuristic_choice(), rules.space_kind),
        },
    }

    /// The w in f = g + w·h. By default 1.
    pub weight: Weight as WEIGHT {
        in_force: Weight = |chosen, _| chosen.unwrap_or(Weight::ONE),
        applies: |rules| rules.method().uses_f(),
        flag: Flag {
            name: "weight",
            short: None,
            value: FlagValue::Number("W"),
            position: 50,
            help: "The w in A*'s f = g + w*h [default: 1]",
        },
        title: Some(TitlePart { position: 60, words: |rules| format!("w {}", rules.weight) }),
        menu: MenuSpec {
            position: 90,
            label: "Weight",
            is_offered: always,
            value: |rules| rules.weight.to_string(),
            shown_as: None,
            values: |rules| menu_text::weights(rules.weight),
            explanation: |_| {
                "The w in f = g + w·h. Above 1 the search is quicker, but h is not admissible."
                    .into()
            },
        },
    }

    /// How ties are broken. By default by the lower h in a maze, by name on a graph, and for the
    /// oldest entry in a state space.
    pub ties: Ties as TIES {
        in_force: Ties = |chosen, context| chosen.unwrap_or(match context.space_kind {
            SpaceKind::Maze => Ties::LowerH,
            SpaceKind::Graph => Ties::Name,
            SpaceKind::States | SpaceKind::Tiles | SpaceKind::Tour => Ties::Oldest,
        }),
        applies: |rules| rules.method().ranked_by().is_some(),
        flag: Flag {
            name: "ties",
            short: None,
            value: FlagValue::Word("RULE"),
            position: 60,
            help: "How a tie is broken: lower-h, oldest, newest, name or path \
                   [default: lower-h; on a graph, name]",
        },
        title: Some(TitlePart { position: 70, words: |rules| format!("ties {}", rules.ties) }),
        menu: MenuSpec {
            position: 40,
            label: "Ties",
            is_offered: always,
            value: |rules| rules.tie_rule().to_string(),
            shown_as: None,
            values: |rules| names(Ties::ALL.iter().filter(|&&ties| rules.can_follow(ties))),
            explanation: |rules| menu_text::explain_ties(rules.tie_rule(), rules.algorithm),
        },
    }

    /// The order of neighbours. By default `ULRD` in a maze, `names` on a graph, and `listed` in a
    /// state space.
    pub order: Order as ORDER {
        in_force: Order = |chosen, context| chosen.unwrap_or(match context.space_kind {
            SpaceKind::Maze | SpaceKind::Tiles | SpaceKind::Tour => Order::READING,
            SpaceKind::Graph => Order::of_edges(EdgeOrder::Names),
            SpaceKind::States => Order::of_edges(EdgeOrder::Listed),
        }),
        applies: always,
        flag: Flag {
            name: "order",
            short: None,
            value: FlagValue::Word("ORDER"),
            position: 70,
            help: "The order in which neighbours are looked at \
                   [default: ULRD; on a graph, names]\n\n\
                   On a graph: names, listed, reverse-names or reverse-listed.",
        },
        title: Some(TitlePart { position: 80, words: |rules| rules.order.to_string() }),
        menu: MenuSpec {
            position: 50,
            label: "Neighbour order",
            is_offered: always,
            value: |rules| rules.order.to_string(),
            shown_as: None,
            values: |rules| match rules.space_kind {
                SpaceKind::Maze | SpaceKind::Tiles | SpaceKind::Tour => names(Order::all()),
                SpaceKind::Graph | SpaceKind::States => names(EdgeOrder::ALL),
            },
            explanation: |rules| menu_text::explain_order(rules.order),
        },
    }

    /// When the search is over. By default when an end is taken.
    pub stop_on: StopOn as STOP_ON {
        in_force: StopOn = |chosen, _| chosen.unwrap_or(StopOn::Taken),
        applies: |rules| rules.method().sides == Sides::Start,
        flag: Flag {
            name: "stop-on",
            short: None,
            value: FlagValue::Word("WHEN"),
            position: 80,
            help: "Stop when an end is taken, or when it is first added [default: taken]",
        },
        title: Some(TitlePart {
            position: 90,
            words: |rules| format!("stop on {}", rules.stop_on),
        }),
        menu: MenuSpec {
            position: 70,
            label: "Stop when end is",
            is_offered: always,
            value: |rules| rules.stop_on.to_string(),
            shown_as: None,
            values: |_| names(StopOn::ALL),
            explanation: |rules| menu_text::explain_stop_on(rules.stop_on).into(),
        },
    }

    /// Whether diagonal moves are allowed. By default they are not, unless another option sets a
    /// rule for them.
    pub diagonal: bool as DIAGONAL {
        in_force: bool = |_, context| context.diagonal,
        applies: always,
        // `bool`'s own parser is strict about case, and its error suggests nothing.
        accessors: Accessors {
            get: |options| options.diagonal.map(|value| value.to_string()),
            set: |options, text| {
                let Ok(value) = text.trim().to_lowercase().parse() else {
                    let known = ["true", "false"];
                    return Err(OptionError::unknown("value for diagonal", text, &known));
                };
                options.diagonal = Some(value);
                Ok(())
            },
            clear: |options| options.diagonal = None,
        },
        flag: Flag {
            name: "diagonal",
            short: None,
            value: FlagValue::Switch("BOOL"),
            position: 90,
            help: "Allow diagonal moves; --diagonal=false forbids those a file asks for",
        },
        title: Some(TitlePart {
            position: 100,
            words: |rules| match rules.diagonal_cost {
                Some(cost) => format!("diagonal {cost}"),
                None => "diagonal".into(),
            },
        }),
        menu: MenuSpec {
            position: 100,
            label: "Diagonal moves",
            is_offered: |rules| rules.space_kind.walks_a_maze(),
            value: |rules| rules.diagonal.to_string(),
            shown_as: Some(|rules| if rules.diagonal { "yes".into() } else { "no".into() }),
            values: |_| names([false, true]),
            explanation: |rules| {
                let count = if rules.diagonal { "eight" } else { "four" };
                format!("A cell has {count} neighbours.")
            },
        },
    }

    /// What becomes of a neighbour that was met before. By default its entry is updated, but
    /// iterative deepening, hill climbing and beam search only avoid the path that led to it.
    pub(crate) repeats: Repeats as REPEATS {
        in_force: Repeats = |chosen, context| match chosen {
            Some(repeats) => repeats,
            None if context.algorithm.method().is_tree_search() => Repeats::Path,
            None => Repeats::Update,
        },
        applies: always,
        flag: Flag {
            name: "repeats",
            short: None,
            value: FlagValue::Word("RULE"),
            position: 30,
            help: "What becomes of a neighbour met before: \
                   update, first, reopen, copies, path or tree [default: update]",
        },
        title: Some(TitlePart {
            position: 40,
            words: |rules| format!("repeats {}", rules.repeats),
        }),
        menu: MenuSpec {
            position: 30,
            label: "Repeats",
            // A value that the algorithm refuses stays in view, so that it can be changed back.
            is_offered: |rules| !rules.algorithm.is_maze_only() || rules.repeats != Repeats::Update,
            value: |rules| rules.repeats.to_string(),
            shown_as: None,
            values: |_| names(Repeats::ALL),
            explanation: |rules| menu_text::explain_repeat(rules.repeat()).into(),
        },
    }

    /// The course whose conventions set the repeats, order, ties and stop rule. By default none.
    pub(crate) course: Course as COURSE {
        in_force: Option<Course> = |chosen, _| chosen,
        applies: always,
        flag: Flag {
            name: "course",
            short: None,
            value: FlagValue::Word("NAME"),
            position: 20,
            help: "A course's rules: cs188, cs50, aima or mit. The options below override them",
        },
        title: Some(TitlePart { position: 20, words: |rules| name_or(rules.course, NONE) }),
        menu: MenuSpec {
            position: 20,
            label: "Course",
            is_offered: |rules| !rules.algorithm.is_maze_only(),
            value: |rules| name_or(rules.course, NONE),
            shown_as: None,
            values: |_| menu_text::courses(),
            explanation: |rules| menu_text::explain_course(rules.course, rules.algorithm),
        },
    }

    /// Whether a diagonal move may cut a corner. By default it may not.
    pub(crate) corners: Corners as CORNERS {
        in_force: Corners = |chosen, context| match chosen {
            Some(corners) if context.diagonal => corners,
            _ => Corners::Keep,
        },
        applies: |rules| rules.diagonal,
        flag: Flag {
            name: "corners",
            short: None,
            value: FlagValue::Word("RULE"),
            position: 100,
            help: "Whether a diagonal move needs both cells beside it open, one or neither: \
                   keep, cut or squeeze [default: keep]",
        },
        title: Some(TitlePart {
            position: 110,
            words: |rules| format!("corners {}", rules.corners),
        }),
        menu: MenuSpec {
            position: 110,
            label: "Corners",
            is_offered: |rules| {
                rules.method().reach == Reach::Neighbours || rules.corners != Corners::Keep
            },
            value: |rules| rules.corners.to_string(),
            shown_as: None,
            values: |_| names(Corners::ALL),
            explanation: |rules| menu_text::explain_corners(rules.corners).into(),
        },
    }

    /// What a diagonal move costs. `None` stands for √2.
    pub(crate) diagonal_cost: DiagonalCost as DIAGONAL_COST {
        in_force: Option<DiagonalCost> = |chosen, context| {
            if context.diagonal { chosen } else { None }
        },
        applies: |rules| rules.diagonal,
        flag: Flag {
            name: "diagonal-cost",
            short: None,
            value: FlagValue::Number("N"),
            position: 110,
            help: "What a diagonal move costs, from 1 to 2 [default: the square root of 2]",
        },
        // The words of `diagonal` include the cost.
        title: None,
        menu: MenuSpec {
            position: 120,
            label: "Diagonal cost",
            is_offered: |rules| {
                rules.method().reach == Reach::Neighbours || rules.diagonal_cost.is_some()
            },
            value: |rules| name_or(rules.diagonal_cost, ROOT_TWO),
            shown_as: None,
            values: |rules| menu_text::diagonal_costs(rules.diagonal_cost),
            explanation: |rules| {
                let cost = name_or(rules.diagonal_cost, ROOT_TWO);
                format!("A diagonal move costs {cost} times the cell entered.")
            },
        },
    }

    /// Makes iterative deepening run only the round with this limit. By default all rounds run.
    pub(crate) depth_limit: DepthLimit as DEPTH_LIMIT {
        in_force: Option<DepthLimit> = |chosen, context| match context.algorithm.method().bound {
            Some(Bound::Moves) => chosen,
            Some(Bound::F) | None => None,
        },
        applies: |rules| rules.method().bound == Some(Bound::Moves),
        flag: Flag {
            name: "depth-limit",
            short: None,
            value: FlagValue::Number("MOVES"),
            position: 120,
            help: "With iddfs, run only the round with this limit",
        },
        title: Some(TitlePart {
            position: 30,
            words: |rules| format!("limit {}", name_or(rules.depth_limit, NONE)),
        }),
        menu: MenuSpec {
            position: 130,
            label: "Depth limit",
            is_offered: always,
            value: |rules| name_or(rules.depth_limit, NONE),
            shown_as: None,
            values: |rules| menu_text::depth_limits(rules.depth_limit),
            explanation: |rules| menu_text::explain_depth_limit(rules.depth_limit),
        },
    }

    /// How many entries of each layer beam search keeps. By default 2.
    pub(crate) beam_width: BeamWidth as BEAM_WIDTH {
        in_force: BeamWidth = |chosen, context| match chosen {
            Some(width) if context.algorithm.method().has_beam() => width,
            _ => Limit(2),
        },
        applies: |rules| rules.method().has_beam(),
        flag: Flag {
            name: "beam-width",
            short: None,
            value: FlagValue::Number("N"),
            position: 125,
            help: "With beam, how many of each layer are kept [default: 2]",
        },
        title: Some(TitlePart {
            position: 35,
            words: |rules| format!("width {}", with_commas(rules.beam_width)),
        }),
        menu: MenuSpec {
            position: 15,
            label: "Beam width",
            is_offered: always,
            value: |rules| rules.beam_width.to_string(),
            shown_as: None,
            values: |rules| menu_text::beam_widths(rules.beam_width),
            explanation: |rules| {
                let width = with_commas(rules.beam_width);
                format!("Each layer is sorted by h, and all but its first {width} are cut off.")
            },
        },
    }

    /// When a search that might never end gives up. By default after a million steps.
    pub(crate) max_steps: MaxSteps as MAX_STEPS {
        in_force: MaxSteps = |chosen, _| chosen.unwrap_or(Limit(1_000_000)),
        applies: Rules::may_give_up,
        flag: Flag {
            name: "max-steps",
            short: None,
            value: FlagValue::Number("N"),
            position: 130,
            help: "When a search that may take a place twice gives up [default: 1000000]",
        },
        title: Some(TitlePart {
            position: 120,
            words: |rules| format!("at most {}", with_commas(rules.max_steps)),
        }),
        menu: MenuSpec {
            position: 140,
            label: "Most steps",
            is_offered: always,
            value: |rules| rules.max_steps.to_string(),
            shown_as: Some(|rules| with_commas(rules.max_steps)),
            values: |rules| menu_text::step_limits(rules.max_steps),
            explanation: |rules| menu_text::explain_max_steps(rules.max_steps, rules.may_retake()),
        },
    }

    /// How cells are named, which changes no step. By default `x,y`, or `row,col` for CS50.
    pub(crate) coordinates: Coordinates as COORDINATES {
        in_force: Coordinates = |chosen, context| {
            chosen.unwrap_or(Coordinates::default_for(context.course))
        },
        applies: always,
        flag: Flag {
            name: "coordinates",
            short: None,
            value: FlagValue::Word("AXES"),
            position: 140,
            help: "How cells are shown, and read in answers: xy, row-col, or xy-up with y \
                   from the bottom [default: xy; row-col with --course cs50]\n\n\
                   --start, --end and fields named x and y keep their meaning.",
        },
        title: None,
        menu: MenuSpec {
            position: 60,
            label: "Coordinates",
            is_offered: |rules| rules.space_kind.walks_a_maze(),
            value: |rules| rules.coordinates.to_string(),
            shown_as: None,
            values: |_| names(Coordinates::ALL),
            explanation: |rules| rules.coordinates.explanation().into(),
        },
    }
}
