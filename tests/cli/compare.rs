//! `mazescope compare`.

use serde_json::{Value, json};

use crate::support::{run, run_with};

/// One field of each row.
fn column(args: &[&str], input: &str, field: &str) -> Value {
    let ran = run_with(&[&["compare", "--json"], args].concat(), input);
    serde_json::from_str::<Vec<Value>>(&ran.out)
        .expect(&ran.err)
        .iter()
        .map(|row| row[field].clone())
        .collect()
}

#[test]
fn the_defining_example_has_its_known_steps() {
    let steps = column(
        &["three-entrances", "--compare", "bfs,dfs,astar,greedy"],
        "",
        "steps",
    );
    assert_eq!(
        steps,
        json!([343, 113, 135, 123, 435, 125, 215, 145, 374, 109, 149, 121])
    );
}

#[test]
fn the_table_says_by_how_much_a_path_is_too_dear() {
    let ran = run_with(&["compare", "-", "--compare", "bfs,dijkstra"], "S9G\n...");
    let table = "\
From S at 0,0
Search    Steps  Peak frontier  Moves  Cost  Optimal
BFS           4              3      2    10  no, 6 over
Dijkstra      5              2      4     4  yes
";
    assert_eq!((ran.code, ran.out.as_str()), (0, table));
}

#[test]
fn by_default_every_algorithm_that_applies_is_run() {
    let all = [
        "bfs",
        "dfs",
        "dijkstra",
        "astar",
        "greedy",
        "bidirectional",
        "jps",
    ];
    assert_eq!(column(&["small-matrix"], "", "algorithm"), json!(all[..6]));
    assert_eq!(
        column(&["small-matrix", "--diagonal"], "", "algorithm"),
        json!(all)
    );
    assert_eq!(
        column(&["mud", "-a", "dfs"], "", "algorithm"),
        json!(["dfs"])
    );
}

#[test]
fn an_entry_goes_on_top_of_the_flags_and_those_on_top_of_the_file() {
    let file = "{maze: ['11'], start: {x: 0, y: 0}, end: {x: 1, y: 0}, search: {weight: 2, ties: 'oldest'}}";
    let searches = column(
        &["-", "--weight", "3", "--compare", "astar,astar:weight=4"],
        file,
        "search",
    );
    assert_eq!(
        searches,
        json!(["astar:weight=3:ties=oldest", "astar:weight=4:ties=oldest"])
    );
}

#[test]
fn a_search_is_judged_against_the_best_with_its_own_moves() {
    let args = ["-", "--compare", "astar:diagonal,bfs"];
    assert_eq!(
        column(&args, "S.\n.G", "best_cost").to_string(),
        "[1.414214,2]"
    );
    assert_eq!(column(&args, "S.\n.G", "optimal"), json!([true, true]));
}

#[test]
fn no_way_out_is_a_no_and_a_search_that_cannot_run_is_an_error() {
    assert_eq!(run_with(&["compare", "-"], "S#G").code, 1);
    assert_eq!(column(&["-", "-a", "bfs"], "S#G", "optimal"), json!([null]));
    for (searches, cause) in [
        ("bfs,jps", "--diagonal"),
        ("bfs,astra", "did you mean astar?"),
    ] {
        let ran = run(&["compare", "small-matrix", "--compare", searches]);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{ran:?}"
        );
    }
}
