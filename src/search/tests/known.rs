//! Cases whose right answers are known, most of them faults that similar tools have had.

use crate::model::maze::Maze;

use crate::search::*;

fn solved(sketch: &str, options: &str) -> Solution {
    solve(&Maze::sketch(sketch), options.parse().unwrap())
        .unwrap()
        .remove(0)
}

fn cost(sketch: &str, options: &str) -> String {
    solved(sketch, options).route.unwrap().cost.to_string()
}

#[test]
fn the_search_does_not_stop_when_it_first_sees_the_end() {
    assert_eq!(cost("223/G3S", "dijkstra:diagonal"), "4");
    assert_eq!(cost("223/G3S", "astar:diagonal"), "4");
}

#[test]
fn a_cheaper_way_to_a_frontier_cell_is_used() {
    assert_eq!(cost("323./3#2S/G#..", "astar"), "13");
}

#[test]
fn manhattan_with_diagonals_is_known_to_overestimate() {
    let sketch = "....../S#..../...#.G/...#..";
    assert_eq!(cost(sketch, "astar:diagonal"), "6.828");
    let rules = |options: &str| {
        Rules::for_grid(options.parse().unwrap(), Maze::sketch(sketch).grid()).unwrap()
    };
    assert!(
        rules("astar:diagonal:heuristic=manhattan")
            .overestimate_warning()
            .is_some()
    );
    assert!(rules("astar:diagonal").overestimate_warning().is_none());
}

#[test]
fn the_tie_rule_decides_whether_a_star_floods_an_open_field() {
    let field = format!("S........./{}.........G", "........../".repeat(8));
    assert_eq!(solved(&field, "astar").steps, 19);
    assert_eq!(solved(&field, "astar:ties=oldest").steps, 100);
}

#[test]
fn a_start_on_the_end_takes_one_step() {
    let cell = Maze::sketch("SG");
    let maze = Maze::new(
        cell.grid().clone(),
        cell.starts().to_vec(),
        cell.starts().to_vec(),
    )
    .unwrap();
    for algorithm in Algorithm::ALL {
        let run = Run::of(
            &maze,
            0,
            Rules::for_grid(
                format!("{algorithm}:diagonal").parse().unwrap(),
                maze.grid(),
            )
            .unwrap(),
        );
        assert_eq!(
            (run.path().unwrap().to_string(), run.steps()),
            (String::new(), 1)
        );
        assert_eq!(run.step(1).unwrap().neighbours, []);
    }
}

#[test]
fn a_walled_in_start_has_no_path() {
    for algorithm in Algorithm::ALL {
        for sketch in ["S#G", "S..#G"] {
            assert_eq!(solved(sketch, &format!("{algorithm}:diagonal")).route, None);
        }
    }
}

#[test]
fn the_default_algorithm_suits_the_costs() {
    assert_eq!(solved("S.G", "order=ULRD").algorithm, Algorithm::Bfs);
    assert_eq!(solved("S2G", "order=ULRD").algorithm, Algorithm::AStar);
    assert_eq!(solved("S.G", "diagonal").algorithm, Algorithm::AStar);
}

#[test]
fn jump_point_search_says_why_it_does_not_apply() {
    let refusal = |sketch, options: &str| {
        solve(&Maze::sketch(sketch), options.parse().unwrap())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("S.G", "jps").contains("--diagonal"));
    assert!(refusal("S2G", "jps:diagonal").contains("terrain"));
}

#[test]
fn each_neighbour_has_its_fate() {
    let step = Search::new(
        &Maze::sketch("S#/../.G"),
        0,
        "bfs:diagonal".parse().unwrap(),
    )
    .unwrap()
    .next()
    .unwrap();
    let fates: Vec<_> = step.fates().collect();
    use Fate::{Added, Blocked};
    use Obstacle::*;
    assert!(
        matches!(
            fates[..],
            [
                Blocked(Outside),
                Blocked(Outside),
                Blocked(Wall),
                Added(_),
                Blocked(Outside),
                Blocked(Outside),
                Blocked(Outside),
                Blocked(Corner)
            ]
        ),
        "{fates:?}"
    );
}
