//! The claims of the bundled graphs.

use serde_json::{Value, json};

use super::lesson::{Lesson, trace_lines};
use super::notes::{Notes, config};
use crate::support::run;

/// The notes and the steps of a lesson's searches, which must be `expected`.
pub fn open<const N: usize>(name: &str, expected: [&str; N]) -> (Notes, [Vec<Value>; N]) {
    let search = &config(name)["search"];
    assert_eq!(
        search
            .get("compare")
            .cloned()
            .unwrap_or(json!([search["algorithm"]])),
        json!(expected[..])
    );
    let runs = expected.map(|search| trace_lines(name, search));
    (
        Notes::of(
            name,
            runs.iter().map(Vec::len).max().unwrap() as u32,
            |_| None,
        ),
        runs,
    )
}

/// The g that a step gave `node`.
fn offered<'a>(step: &'a Value, node: &str) -> &'a Value {
    let mut changed = ["added", "updated"]
        .into_iter()
        .flat_map(|list| step[list].as_array().unwrap());
    &changed.find(|entry| entry["node"] == node).unwrap()["g"]
}

fn solved(args: &str) -> Value {
    let ran = run(&format!("solve --details {args}")
        .split(' ')
        .collect::<Vec<_>>());
    serde_json::from_str::<Value>(&ran.out).unwrap()[0].clone()
}

pub fn order(run: &[Value]) -> String {
    run.iter()
        .map(|step| step["node"].as_str().unwrap())
        .collect()
}

#[test]
fn a_mazes_junctions_keep_its_cost() {
    let (mut lesson, [cells]) = Lesson::open("maze-as-graph", ["dijkstra"]);
    let (nodes, fork) = (
        trace_lines("maze-as-graph", "dijkstra:junctions"),
        mazescope::Position::new(3, 4),
    );
    assert_eq!(nodes[1]["node"], fork.to_string());
    lesson.says(
        cells.step_of(fork).unwrap() as u32,
        format!(
            "fork {fork}. All that matters about the corridor behind it is that it costs {}",
            nodes[1]["g"]
        ),
    );
    assert_eq!(
        nodes.last().unwrap()["g"].to_string(),
        cells.route.cost.to_string()
    );
    lesson.says(
        cells.steps,
        format!("{} steps for a cost of {}.", cells.steps, cells.route.cost),
    );
    assert_eq!(nodes.last().unwrap()["waiting"], 0);
    lesson.says(cells.steps, format!("{} nodes", nodes.len()));
    lesson.says(
        cells.steps,
        format!(
            "6,2 get a g of {} and then of {}",
            offered(&nodes[0], "6,2"),
            offered(&nodes[1], "6,2")
        ),
    );
}

#[test]
fn dijkstra_finds_a_cheaper_way() {
    let (mut notes, [steps]) = open("cheaper-way", ["dijkstra"]);
    assert_eq!(order(&steps), "SABCDG");
    let (a, b) = (
        steps[1]["g"].as_u64().unwrap(),
        steps[2]["g"].as_u64().unwrap(),
    );
    notes.say(1, format!("waits with g = {}", offered(&steps[0], "B")));
    notes.say(1, format!("A has g = {a}"));
    notes.say(2, format!("{a} + {} = {b}", b - a));
    notes.say(3, format!("g of {b} is final"));
    notes.say(
        3,
        format!(
            "C from {} to {}",
            offered(&steps[1], "C"),
            offered(&steps[2], "C")
        ),
    );
    let (best, bfs) = (solved("cheaper-way"), solved("cheaper-way -a bfs"));
    notes.say(
        6,
        format!("costs {} and has {} edges", best["cost"], best["moves"]),
    );
    notes.say(
        6,
        format!("one with {} that costs {}", bfs["moves"], bfs["cost"]),
    );
}

#[test]
fn a_goal_that_is_seen_may_still_get_cheaper() {
    let (mut notes, [hasty, patient]) =
        open("stop-when-taken", ["dijkstra:stop-on=added", "dijkstra"]);
    assert_eq!([order(&hasty), order(&patient)], ["SA", "SABCG"]);
    let (seen, taken) = (offered(&hasty[1], "G"), &patient[4]["g"]);
    notes.say(2, format!("adds G with g = {seen}"));
    notes.say(2, format!("waiting with g = {}", patient[2]["g"]));
    notes.say(4, format!("costs only {}", offered(&patient[3], "G")));
    notes.say(5, format!("{taken} against {seen}"));
}

#[test]
fn an_admissible_h_misleads_unless_nodes_are_reopened() {
    let (mut notes, [closed, reopening]) =
        open("not-consistent", ["astar", "astar:repeats=reopen"]);
    assert_eq!([order(&closed), order(&reopening)], ["SBCAG", "SBCACG"]);
    for (node, h) in config("not-consistent")["h"].as_object().unwrap() {
        assert!(
            h.as_u64()
                <= solved(&format!("not-consistent -a dijkstra --start {node}"))["cost"].as_u64(),
            "{node}"
        );
    }
    let (c, a, again) = (&closed[2], &closed[3], &reopening[4]);
    let edge = again["g"].as_u64().unwrap() - a["g"].as_u64().unwrap();
    notes.say(
        0,
        format!(
            "from {} to {} along an edge that costs {edge}",
            a["h"], c["h"]
        ),
    );
    notes.say(
        3,
        format!(
            "at f = {}, so both searches take C first, by the dear way, with g = {}",
            a["f"], c["g"]
        ),
    );
    notes.say(4, format!("C at g = {}", again["g"]));
    notes.say(
        6,
        format!(
            "costs {} and the second {}",
            closed[4]["g"], reopening[5]["g"]
        ),
    );
}

#[test]
fn on_the_other_graphs_astar_is_right_and_greedy_search_is_not() {
    for graph in ["exam-graph", "towns"] {
        let [dijkstra, astar, greedy] =
            ["dijkstra", "astar", "greedy"].map(|search| solved(&format!("{graph} -a {search}")));
        assert!(
            astar["cost"] == dijkstra["cost"] && greedy["cost"] != dijkstra["cost"],
            "{graph}"
        );
        assert!(
            astar["steps"].as_u64() < dijkstra["steps"].as_u64(),
            "{graph}"
        );
    }
}
