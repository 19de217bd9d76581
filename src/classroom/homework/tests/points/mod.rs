//! Partial credit: the key gets 1, any one slip gets less, and one slip does not cost the rest.

use proptest::prelude::*;
use proptest::sample::Index;

mod asked;

use super::*;
use crate::files::generate::{MazeKind as Generator, Recipe};
use crate::search::tests::graphs::{any_graph, every_graph_rule};
use crate::search::tests::{any_maze, every_rule, seeded};
use crate::search::{Coordinates, Outcome, Place, Run};

const NOTATIONS: usize = 5;

/// An answer before it is written down.
#[derive(Clone)]
pub struct Sheet {
    steps: Vec<(Place, Vec<f64>)>,
    /// Empty if there is no way out.
    path: Option<Vec<Place>>,
    cost: Option<f64>,
}

impl Sheet {
    pub fn of(run: &Run) -> Self {
        let measures = run.rules().method().measures();
        let entries = (1..)
            .map_while(|step| run.step(step))
            .map(|step| step.taken);
        Self {
            steps: entries
                .map(|entry| {
                    (
                        entry.at,
                        measures
                            .iter()
                            .map(|&measure| entry.value(measure).unwrap().to_f64())
                            .collect(),
                    )
                })
                .collect(),
            path: Some(
                run.way()
                    .map_or(Vec::new(), |way| way.places(run.space().start()).collect()),
            ),
            cost: run
                .outcome()
                .and_then(Outcome::cost)
                .map(|cost| cost.to_f64()),
        }
    }

    pub fn written(&self, run: &Run, notation: usize) -> String {
        let name = |place: &Place| run.space().name(*place);
        let joined = |numbers: &[f64], each: &dyn Fn(char, f64) -> String| {
            "ghf"
                .chars()
                .zip(numbers)
                .map(|(letter, &number)| each(letter, number))
                .collect::<String>()
        };
        let step = |(step, (place, numbers)): (usize, &(Place, Vec<f64>))| match notation {
            0 => {
                format!(
                    "{step}. {}{}\n",
                    name(place),
                    joined(numbers, &|letter, number| format!(" {letter}={number}"))
                )
            }
            1 => format!(
                "{step},\"{}\"{}\r\n",
                name(place),
                joined(numbers, &|_, number| format!(",{number:.6}"))
            ),
            2 => format!(
                "| {step} | {} |{}\n",
                name(place),
                joined(numbers, &|_, number| format!(" {number:.2} |"))
            ),
            3 => format!(
                "Looking at: ({}){}\n",
                name(place),
                joined(numbers, &|letter, number| format!(
                    ", {letter}(n): {number:.3}"
                ))
            ),
            _ => format!(
                "{step}\t{}{}\n",
                name(place),
                joined(numbers, &|_, number| format!("\t{number}"))
            ),
        };
        let header = [
            "",
            "step,node,g,h,f\r\n",
            "| Step | Taken | g | h | f |\n|-|-|-|-|-|\n",
            "",
            "Step\tCell\tg(n)\th(n)\tf(n)\n",
        ][notation];
        let header = if notation == 3 && self.steps.len() == 1 {
            "Order:\n"
        } else {
            header
        };
        let steps: String = (1..).zip(&self.steps).map(step).collect();
        let steps = if header == "Order:\n" {
            steps.replace("Looking at: ", "")
        } else {
            steps
        };
        let path = self.path.as_ref().map(|path| {
            match path
                .iter()
                .map(name)
                .collect::<Vec<_>>()
                .join([" → ", " ", " -> ", "; ", "\n"][notation])
            {
                none if none.is_empty() => "Path: none\n".to_owned(),
                path => format!(
                    "{} {path}\n",
                    ["Path:", "Path =", "**Path:**", "My route is", "Solution:"][notation]
                ),
            }
        });
        let cost = self.cost.map(|cost| {
            format!(
                "{} {cost}\n",
                [
                    "Cost:",
                    "cost =",
                    "**Total cost:**",
                    "Its cost is",
                    "Path cost"
                ][notation]
            )
        });
        format!(
            "{header}{steps}{}{}",
            path.unwrap_or_default(),
            cost.unwrap_or_default()
        )
    }
}

fn check_points(
    problem: &Problem,
    rules: Rules,
    spot: Index,
    choice: Index,
) -> Result<(), TestCaseError> {
    let run = Run::of(problem, 0, rules);
    if matches!(run.outcome(), Some(Outcome::GaveUp(_))) || run.steps() > 80 {
        return Ok(());
    }
    let marker = Marker {
        problem,
        rules,
        strictness: Strictness::Exact,
        ask: "numbers,path,cost".parse().unwrap(),
        is_algorithm_named: false,
        plain_a_star: None,
    };
    let key = Sheet::of(&run);
    let points = |notation: usize, change: &dyn Fn(&mut Sheet)| {
        let mut sheet = key.clone();
        change(&mut sheet);
        let answer = sheet.written(&run, notation);
        marker
            .mark(answer.as_bytes())
            .map_or_else(|error| panic!("{answer}{error}"), |report| report.points())
    };
    for notation in 0..NOTATIONS {
        prop_assert_eq!(
            points(notation, &|_| {}),
            1.0,
            "{}",
            key.written(&run, notation)
        );
    }
    let (notation, step) = (choice.index(NOTATIONS), spot.index(key.steps.len()));
    let points = |change: &dyn Fn(&mut Sheet)| points(notation, change);
    let wrong_number =
        points(&|sheet| sheet.steps[step].1[choice.index(key.steps[0].1.len())] += 1.0);
    prop_assert!(
        wrong_number < 1.0 && points(&|sheet| sheet.steps[step].1.clear()) <= wrong_number
    );
    let other = key.steps[choice.index(key.steps.len())].0;
    if other != key.steps[step].0 && step > 0 {
        let wrong_place = points(&|sheet| sheet.steps[step].0 = other);
        prop_assert!(wrong_place < 1.0 && points(&|sheet| sheet.steps.clear()) <= wrong_place);
    }
    if let Some((cost, path)) = key.cost.zip(key.path.clone()) {
        let wrong_cost = points(&|sheet| sheet.cost = Some(cost + 0.25));
        prop_assert!(wrong_cost < 1.0 && points(&|sheet| sheet.cost = None) <= wrong_cost);
        let stray = key
            .steps
            .iter()
            .map(|&(place, _)| place)
            .find(|&place| !run.space().is_end(place));
        if let Some(stray) = stray.filter(|_| path.len() > 1) {
            let wrong_move =
                points(&|sheet| sheet.path = Some([&path[..path.len() - 1], &[stray]].concat()));
            prop_assert!(wrong_move < 1.0 && points(&|sheet| sheet.path = None) <= wrong_move);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn in_a_maze_the_key_gets_1_and_any_slip_less(maze in any_maze(), rules in every_rule(), spot: Index, choice: Index) {
        let one_start = Maze::new(maze.grid().clone(), maze.starts()[..1].to_vec(), maze.ends().to_vec()).unwrap();
        check_points(&one_start.into(), Rules { coordinates: *choice.get(Coordinates::ALL), ..rules }, spot, choice)?;
    }

    #[test]
    fn on_a_graph_the_key_gets_1_and_any_slip_less(listed in any_graph(), rules in every_graph_rule(), spot: Index, choice: Index) {
        check_points(&Problem::Graph(listed.build()), rules, spot, choice)?;
    }
}

fn order_points(problem: &Problem, options: &str, list: &[Place]) -> f64 {
    let answer: String = list
        .iter()
        .map(|place| format!("{}\n", place.as_cell().unwrap()))
        .collect();
    checked(problem, options, "order", &answer)
        .unwrap()
        .points()
}

#[test]
fn one_slip_in_twenty_steps_keeps_most_of_the_mark_and_the_ends_alone_little() {
    let mut tried = 0;
    for (seed, options) in (0..18).zip(
        ["bfs", "dfs", "dijkstra", "astar", "greedy", "bfs:any-ties"]
            .into_iter()
            .cycle(),
    ) {
        let recipe = Recipe {
            kind: Generator::Rocks,
            width: 11,
            height: 7,
            seed,
            loops: Default::default(),
            terrain: Default::default(),
        };
        let problem: Problem = recipe.maze().unwrap().into();
        let rules = problem
            .rules(options.trim_end_matches(":any-ties").parse().unwrap())
            .unwrap();
        let key: Vec<Place> = Run::of(&problem, 0, rules).order().collect();
        let (steps, points) = (key.len(), |list: &[Place]| {
            order_points(&problem, options, list)
        });
        if steps < 20 {
            continue;
        }
        tried += 1;
        for (first, second) in [(2, 1), (3, 2), (5, 4), (5, 3), (6, 2), (7, 1)] {
            let mut swapped = key.clone();
            swapped.swap(steps - first, steps - second);
            assert!(
                points(&swapped) > 0.8,
                "{seed} {options} {first} {second}: {}",
                points(&swapped)
            );
        }
        for early in 0..5 {
            let shorter = [&key[..early], &key[early + 1..]].concat();
            assert!(
                (0.8..1.0).contains(&points(&shorter)),
                "{seed} {options} {early}: {}",
                points(&shorter)
            );
        }
        assert!(points(&[key[0], key[steps - 1]]) < 0.2, "{seed} {options}");
    }
    assert!(tried >= 9, "{tried}");
}

#[test]
fn after_a_wrong_choice_steps_are_judged_from_the_students_own() {
    let problem: Problem = Maze::sketch("....S..../.#######./....G....").into();
    let right: Vec<Place> = Run::of(
        &problem,
        0,
        problem.rules("dfs:order=RDLU".parse().unwrap()).unwrap(),
    )
    .order()
    .collect();
    // It loses one tie in ten choices.
    assert_eq!(order_points(&problem, "dfs", &right), 9.0 / 10.0);
}

/// The points of `list` as the order of a sheet.
fn sheet_points(marker: Marker, list: &[Place]) -> f64 {
    let key = Run::of(marker.problem, 0, marker.rules);
    if key.order().eq(list.iter().copied()) {
        return 1.0;
    }
    let order = credit::Order {
        places: list,
        rows: &[],
        is_renumbered: false,
    };
    credit::for_wrong_places(marker, &key, order)
}

/// Every order that loses one tie of `key`, and otherwise keeps to the rules.
fn orders_with_a_lost_tie(marker: Marker, key: &Run) -> Vec<Vec<Place>> {
    let taken: Vec<Place> = key.order().collect();
    let mut orders = Vec::new();
    for step in 1..key.steps() {
        let frontier = key.frontier(step, usize::MAX);
        for entry in &frontier[1..] {
            if entry.ties_with(&frontier[0], marker.rules) {
                let beginning = [&taken[..step as usize], &[entry.at]].concat();
                orders.push(credit::whole_key(marker, 0, &beginning));
            }
        }
    }
    orders
}

/// The start, then the other places in the alphabet's or in reading order, and then the goal.
fn recited_order(key: &Run) -> Vec<Place> {
    let space = key.space().as_finite().unwrap();
    let mut places: Vec<Place> = space.places().collect();
    places.sort_by_key(|&place| (place != space.start(), space.is_end(place), place));
    places
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn on_generated_sheets_a_lost_tie_keeps_most_of_the_mark_and_the_alphabet_little() {
    let mazes = Stock::Mazes(Recipe {
        kind: Generator::Rocks,
        width: 7,
        height: 5,
        seed: 1,
        loops: Default::default(),
        terrain: Default::default(),
    });
    for (name, stock) in [("mazes", mazes), ("graphs", Stock::Graphs { seed: 1 })] {
        let mut lost_ties = Vec::new();
        let mut recited = Vec::new();
        for sheet in exercises(stock, "astar".parse().unwrap(), 50, 500).unwrap() {
            let marker = Marker::new(&sheet, Default::default(), Strictness::Exact).unwrap();
            let key = Run::of(marker.problem, 0, marker.rules);
            let points: Vec<f64> = orders_with_a_lost_tie(marker, &key)
                .iter()
                .map(|order| sheet_points(marker, order))
                .collect();
            assert!(points.iter().all(|&points| points < 1.0));
            if !points.is_empty() {
                lost_ties.push(mean(&points));
            }
            recited.push(sheet_points(marker, &recited_order(&key)));
        }
        let summary = format!(
            "{name}: a lost tie {:.3} on {} sheets, the alphabet {:.3}",
            mean(&lost_ties),
            lost_ties.len(),
            mean(&recited)
        );
        println!("{summary}");
        assert!(mean(&lost_ties) > 0.8 && mean(&recited) < 0.4, "{summary}");
    }
}
