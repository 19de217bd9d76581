//! Formulas: how they are read, what is refused, and the runs that they give.

use proptest::prelude::*;
use proptest::sample::select;

use super::properties::{PLAIN, any_maze, any_rules, maze_of, seeded};
use crate::model::maze::{FLOOR, Grid, Maze, Point, Position};
use crate::search::estimate::Estimator;
use crate::search::formula::HeuristicChoice;
use crate::search::*;

/// Of dx, dy, x and y.
type Meaning = fn([f64; 4]) -> f64;

/// Formulas with what each means: some whole, some fractional, some inconsistent and some far too high.
pub const FORMULAS: &[(&str, Meaning)] = &[
    ("0.1*dx + 0.7*dy", |[dx, dy, ..]| (dx + 7.0 * dy) / 10.0),
    ("max(dx,dy) + 0.41*min(dx,dy)", |[dx, dy, ..]| {
        dx.max(dy) + 0.41 * dx.min(dy)
    }),
    ("dx^2 + dy**2", |[dx, dy, ..]| dx * dx + dy * dy),
    ("(dx+dy) * (x - 2*floor(x/2))", |[dx, dy, x, _]| {
        (dx + dy) * (x % 2.0)
    }),
    ("abs(7 - dx*y)/8", |[dx, _, _, y]| {
        (7.0 - dx * y).abs() / 8.0
    }),
    ("40000 + 9000*dy", |[_, dy, ..]| 40000.0 + 9000.0 * dy),
];

pub fn with(rules: Rules, heuristic: &str) -> Rules {
    let HeuristicChoice {
        heuristic, formula, ..
    } = heuristic.parse().unwrap();
    Rules {
        heuristic,
        formula,
        ..rules
    }
}

fn mistake(typed: &str) -> String {
    let choice = typed.parse::<HeuristicChoice>();
    let checked = choice.and_then(HeuristicChoice::check_for_maze);
    checked.unwrap_err().to_string()
}

fn on(maze: &Maze, formula: &str) -> Result<Rules, OptionError> {
    Rules::for_maze(format!("astar:heuristic={formula}").parse().unwrap(), maze)
}

#[test]
fn a_formula_has_the_value_that_it_has_on_paper() {
    let values = [
        ("1 + 2*3 - 4/2 - 1", "4"),
        ("2^3**2", "512"),
        ("10 + -2^2", "6"),
        ("2^-1", "0.5"),
        ("MAX(dx, dy, 1) * 10 + min(x, y)", "41"),
        ("floor(0.29*100)", "29"),
        ("sqrt(0.3 - 0.1*3)", "0"),
        ("1e2 + .5 + 25e-2", "100.75"),
    ];
    for (formula, value) in values {
        let rules = with(Rules::maze_defaults(Algorithm::AStar), formula);
        let h = Estimator::new(rules, std::iter::once(Position::new(4, 6))).at(Position::new(1, 2));
        assert_eq!(h.to_string(), value, "{formula}");
    }
}

#[test]
fn a_mistake_is_pointed_at_with_its_fix() {
    assert_eq!(
        mistake("dx + sqr(dy)"),
        "the 'sqr' at column 6 of 'dx + sqr(dy)' is not known; did you mean sqrt?"
    );
    let mistakes = [
        ("manhatan", "did you mean manhattan?"),
        ("formula", "or a formula such as"),
        ("", "is not a known heuristic"),
        ("2dx", "'dx' at column 2 of '2dx' needs a sign"),
        (
            "max(dx,dy",
            "'(' at column 4 of 'max(dx,dy' is never closed",
        ),
        ("dx)", "closes no bracket"),
        ("dx +", "the end of 'dx +' comes too soon"),
        ("dx + * dy", "column 6 of 'dx + * dy' needs a value"),
        ("min(dx)", "takes two values"),
        ("abs(dx,dy)", "takes one value"),
        ("0,5*dx", "with a point"),
        ("1.2.3", "is not a number"),
        ("dx² + 1", "write ^2"),
        ("math.sqrt(dx)", "did you mean sqrt?"),
        ("dx\x1b[2J", "is not known"),
        (
            &format!("{}1{}", "(".repeat(21), ")".repeat(21)),
            "more than 20 deep",
        ),
        (&"1+".repeat(101), "202 characters"),
    ];
    for (typed, words) in mistakes {
        assert!(
            mistake(typed).contains(words) && !mistake(typed).contains('\x1b'),
            "{}",
            mistake(typed)
        );
    }
}

#[test]
fn options_carry_a_formula_until_another_heuristic_is_chosen() {
    let options: Options = "astar:heuristic=Max(dx,  dy)/2:weight=2".parse().unwrap();
    assert_eq!(
        options.to_string(),
        "astar:heuristic=max(dx, dy)/2:weight=2"
    );
    assert_eq!(options.to_string().parse(), Ok(options));
    assert_eq!(Options::default().or(options), options);
    assert_eq!(
        Options {
            heuristic: Some(Heuristic::Zero),
            ..options
        }
        .to_string(),
        "astar:heuristic=zero:weight=2"
    );
    assert!(
        "heuristic=dy"
            .parse::<Options>()
            .unwrap()
            .or(options)
            .to_string()
            .contains("heuristic=dy:")
    );
    let bare = Options {
        heuristic: Some(Heuristic::Formula),
        ..Algorithm::AStar.into()
    };
    assert_eq!(
        Rules::unchecked_for_maze(bare, Algorithm::AStar),
        Rules::maze_defaults(Algorithm::AStar)
    );
    assert_eq!(
        Options::parse_list("bfs,astar:heuristic=min(dx,max(1,dy)),dfs")
            .flatten()
            .count(),
        3
    );
}

#[test]
fn a_value_that_cannot_be_an_h_names_its_cell() {
    let maze = Maze::sketch("S.#./...G");
    let refusal = |formula| on(&maze, formula).unwrap_err().to_string();
    assert!(refusal("dx - 1").contains("is negative at 3,0, where dx = 0 and dy = 1"));
    assert!(refusal("min(1, 1/(dx+dy))").contains("is undefined at 3,1"));
    assert!(refusal("10^(dx*dx*99)").contains("above the limit of 1,000,000 at 0,0"));
    assert!(
        on(&maze, "1/(abs(x-2) + y)").is_ok(),
        "no search is ever in a wall"
    );
    let options = "greedy:heuristic=-dx".parse().unwrap();
    assert!(solve(&maze, options).is_err() && Search::new(&maze, 0, options).is_err());
    assert!(junctions(&maze, options).is_err());

    let ends = (0..20).map(|x| Point::new(x, 0, "")).collect();
    let crowded = Maze::new(
        Grid::filled(1000, 1000, FLOOR).unwrap(),
        vec![Point::new(0, 9, "")],
        ends,
    )
    .unwrap();
    assert!(
        on(&crowded, "dx")
            .unwrap_err()
            .to_string()
            .contains("1,000,000 × 20 is more than the limit")
    );
}

fn any_formula() -> impl Strategy<Value = String> {
    let leaf =
        select(&["dx", "dy", "x", "y", "0", "0.5", "3", "17", "40"][..]).prop_map(String::from);
    leaf.prop_recursive(3, 12, 2, |part| {
        let shapes = [
            "(A+B)", "(A-B)", "(A*B)", "(A/B)", "(A^B)", "min(A,B)", "max(A,B)", "abs(A-B)",
            "sqrt(A)", "floor(A)",
        ];
        (select(shapes.to_vec()), part.clone(), part)
            .prop_map(|(shape, a, b)| shape.replace('A', &a).replace('B', &b))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_formula_that_spells_a_name_gives_its_run(maze in any_maze(), rules in any_rules()) {
        let diagonal = rules.diagonal_cost.map_or("sqrt(2)".into(), |cost| cost.to_string());
        let octile = format!("max(dx,dy) + ({diagonal}-1)*min(dx,dy)");
        for (name, formula) in [("manhattan", "dx+dy"), ("manhattan", "0.1*dx + 0.9*dx + dy/3*3"), ("octile", &octile)] {
            let [named, spelt] = [name, formula].map(|heuristic| Run::of(&maze, 0, with(rules, heuristic)));
            prop_assert!((1..=named.steps() + 1).all(|step| named.step(step) == spelt.step(step)), "{}", formula);
        }
    }

    #[test]
    fn bounds_clear_only_what_a_look_at_every_cell_would(maze in maze_of(30, 20, PLAIN), formula in any_formula()) {
        let (grid, tiny) = (maze.grid(), Maze::sketch("SG"));
        let is_fine_at = |at: Position| {
            maze.ends().iter().all(|end| {
                let numbers = [at.x.abs_diff(end.at.x), at.y.abs_diff(end.at.y), at.x, at.y];
                let names = ["dx", "dy", "x", "y"].into_iter().zip(numbers);
                let constant = names.fold(formula.replace("max", "MAX"), |text, (name, n)| text.replace(name, &n.to_string()));
                on(&tiny, &constant).is_ok()
            })
        };
        let is_fine = grid.positions().filter(|&at| grid.is_open(at)).all(is_fine_at);
        prop_assert_eq!(on(&maze, &formula).is_ok(), is_fine);
    }

    #[test]
    fn no_text_upsets_the_parser(text in "[-dxye0-9.,()*/^+ ²]{0,12}") {
        if let Ok(choice) = text.parse::<HeuristicChoice>() {
            prop_assert_eq!(choice.to_string().parse(), Ok(choice));
        }
    }
}
