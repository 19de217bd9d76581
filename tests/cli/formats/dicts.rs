//! Graphs in DOT, JSON and programs.

use super::*;

fn solve(input: &str, options: &str) -> Ran {
    let mut arguments = vec!["solve", "-", "--details"];
    arguments.extend(options.split_whitespace());
    run_with(&arguments, input)
}

/// Checks the cost of the path that is found. `None` is no way out.
#[track_caller]
fn costs(input: &str, options: &str, cost: impl Into<Option<u32>>) {
    let ran = solve(input, options);
    assert_ne!(ran.code, 2, "{input}: {}", ran.err);
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        json[0]["cost"].as_f64(),
        cost.into().map(f64::from),
        "{input}"
    );
}

/// Checks that the file is asked about, and the cost under each answer.
#[track_caller]
fn asks(input: &str, answers: &[(&str, u32)]) {
    let ran = solve(input, "");
    for &(flags, cost) in answers {
        assert!(ran.code == 2 && ran.err.contains(flags), "{input}: {ran:?}");
        costs(input, flags, cost);
    }
}

#[test]
fn what_networkx_and_pandas_write_is_read() {
    let records = r#"[{"source": "S", "target": "A", "weight": 2}, {"source": "G", "target": "A", "weight": 3}]"#;
    let nodes = r#""nodes": [{"id": "S"}, {"id": "A"}, {"id": "G"}]"#;
    for text in [
        records,
        &format!(r#"{{{nodes}, "links": {records}}}"#),
        &format!(r#"{{"directed": false, "graph": {{"name": "S"}}, {nodes}, "edges": {records}}}"#),
        &format!(r#"{{"graph": {{{nodes}, "edges": {records}}}}}"#),
        &format!(
            r#"{{"directed": true, "graph": [], {nodes},
            "adjacency": [[{{"weight": 2, "id": "A"}}], [{{"weight": 3, "id": "G"}}], []]}}"#
        ),
        &format!(
            r#"{{{nodes}, "links": [{{"source": 0, "target": 1, "cost": 2}}, {{"source": 1, "target": 2, "cost": 3}}]}}"#
        ),
        r#"{"source": {"0": "S", "1": "G"}, "target": {"0": "A", "1": "A"}, "weight": {"0": 2, "1": 3}}"#,
        r#"[{"fromNode": "S", "toNodeId": "A", "Distance": "2"}, {"fromNode": "A", "toNodeId": "G", "Distance": "3"}]"#,
        "{'source': ['S', 'G'], 'target': ['A', 'A'], 'weight': [2, 3]}",
        r#"{"columns": ["source", "target", "weight"], "index": [0, 1], "data": [["S", "A", 2], ["G", "A", 3]]}"#,
        "{'S': {'A': {'weight': 2, 'color': 'red'}}, 'A': {'G': {0: {'weight': 3}, 1: {'weight': 4}}}}",
        "[('S', 'A', {'weight': 2}), ('G', 'A', {'weight': 3})]",
        r#"{"S": {"S": 0, "A": 2, "G": 0}, "A": {"S": 2, "A": 0, "G": 3}, "G": {"S": 0, "A": 3, "G": 0}}"#,
        r#"[{"id": "S", "neighbors": [{"to": "A", "cost": 2}]}, {"id": "A", "neighbors": {"G": 3}}]"#,
    ] {
        costs(text, "", 5);
    }
    let one_way = format!(r#"{{"directed": true, {nodes}, "links": {records}}}"#);
    costs(&one_way, "", None);
    costs(&one_way, "--directed=false", 5);
    costs(records, "--directed", None);
    costs(
        "[(0, 1, {'weight': 2}), (1, 2, {'weight': 3})]",
        "--start 0 --end 2",
        5,
    );
}

#[test]
fn a_number_that_may_be_the_cost_is_asked_about() {
    let none = ("--cost-column none", 1);
    asks(
        r#"[{"source": "S", "target": "G", "value": 4}]"#,
        &[("--cost-column value", 4), none],
    );
    asks(
        "digraph { S -> G [label=2, weight=7] }",
        &[("--cost-column label", 2), ("--cost-column weight", 7)],
    );
    asks(
        r#"digraph { S -> G [label="5 km"] }"#,
        &[("--cost-column label", 5), none],
    );
    asks(r#"digraph { S -> G [label="3/5"] }"#, &[none]);
    asks(
        "digraph { S -> G [weight=9]; G -> A }",
        &[("--cost-column weight", 9), none],
    );
    asks(
        "graph = {'S': ['G'], 'G': []}\ncost = {('S', 'G'): 4}",
        &[none],
    );
    asks(
        r#"{"S": {"neighbors": ["G"], "weights": [4]}, "G": {"neighbors": []}}"#,
        &[none],
    );
    costs("digraph { S -> G [label=e1, penwidth=3] }", "", 1);
    refuses(
        "digraph { S -> G [km=2] }",
        "--cost-column time",
        "give --cost-column km or none",
    );
}

#[test]
fn edges_listed_both_ways_speak_of_their_direction() {
    asks(
        "[('S', 'G', 5), ('G', 'S', 2)]",
        &[("--directed", 5), ("--directed=false", 2)],
    );
    asks(
        "[('S', 'A', 1), ('A', 'S', 1), ('G', 'S', 1), ('A', 'G', 4)]",
        &[("--directed=false", 1), ("--directed", 5)],
    );
}

#[test]
fn a_pair_of_numbers_is_read_in_the_order_that_fits() {
    let points = "\nstart = 0\ngoal = 2";
    costs(
        &format!("graph = {{0: [(7, 1)], 1: [(5, 2)], 2: []}}{points}"),
        "",
        12,
    );
    costs(
        &format!("graph = {{0: [(1, 7)], 1: [(2, 5)], 2: []}}{points}"),
        "",
        12,
    );
    asks(
        &format!("graph = {{0: [(1, 2)], 1: [(2, 3)], 2: [], 3: []}}{points}"),
        &[("--cost-column 2", 5), ("--cost-column 1", 1)],
    );
}

#[test]
fn another_dict_is_h_only_on_evidence() {
    let graph = "graph = {'S': {'A': 1, 'G': 9}, 'A': {'G': 1}, 'G': {}}\n";
    let has_h = |table: &str| {
        convert(format!("{graph}{table}"), "--end G")
            .out
            .contains("\"h\"")
    };
    assert!(has_h("heuristic = {'S': 2, 'A': 1, 'G': 1}"));
    assert!(has_h("table = {'S': 2, 'A': 1, 'G': 0}"));
    assert!(!has_h("dist = {'S': 0, 'A': 999, 'G': 999}"));
}

#[test]
fn two_graphs_in_a_program_are_asked_about() {
    asks(
        "import sys\ngraph1 = {'S': {'G': 2}, 'G': {}}\ngraph2 = {'S': {'G': 3}, 'G': {}}",
        &[("--lines 2", 2), ("--lines 3", 3)],
    );
}

#[test]
fn a_mistake_in_a_graph_is_final() {
    for (text, options, message) in [
        (
            "{graph: ['S A 2', 'A G 3']\n h: {S: 4}}",
            "",
            "a comma or } is missing",
        ),
        ("{graph: ['S A 2', 'A G 3']}", "--start Q", "no node 'Q'"),
        (
            "{graph: ['S A 2', 'A G 3']}",
            "--h-file nope.txt",
            "nope.txt",
        ),
        (
            "import sys\ngraph = {'S': ['A'] 'A': ['G']}",
            "",
            "a comma or } is missing",
        ),
        (r#"{"S": ["A"] "A": ["G"]}"#, "", "a comma or } is missing"),
        (
            r#"{"graph": [[0, 4, 0], [4, 0, 1], [0, 1, 0]]}"#,
            "",
            "a row of a matrix",
        ),
        (
            r#"{"graph": [[1, 2], [0], [0]]}"#,
            "",
            "each node's neighbours",
        ),
        ("digraph my graph { S -> G }", "", "'{' is missing"),
        ("graph { S -- G } graph { A -- B }", "", "a second graph"),
    ] {
        refuses(text, options, message);
    }
}

#[test]
fn a_config_may_call_its_end_the_goal() {
    costs(
        r#"{"graph": {"S": {"G": 1}, "G": {"Z": 2}}, "goal": "Z"}"#,
        "",
        3,
    );
}

#[test]
fn dot_is_read_as_it_is_drawn() {
    costs(
        "graph { S -- A [len=1]; A -- G [len=1]; S -- G [len=9] }",
        "",
        2,
    );
    costs("digraph { S -> A -> G; S -> G [style=invis] }", "", 2);
    costs("digraph { edge [arrowhead=none]; G -> S }", "", 1);
    costs("graph { G -- S [dir=forward] }", "", None);
    costs("digraph { G -> S }", "--directed=false", 1);
    costs(
        "strict graph { S -- G [weight=1]; G -- S [weight=4] }",
        "",
        4,
    );
    costs("digraph { subgraph a { G } S -> subgraph a { B } }", "", 1);
    let ran = convert(
        r#"graph { G [h=0]; node [h=5]; S [pos="(1, 2)"]; S -- G }"#,
        "",
    );
    assert!(ran.out.contains(r#""h": {"G": 0, "S": 5}"#), "{ran:?}");
    assert!(ran.out.contains(r#""at": {"S": [1, -2]}"#), "{ran:?}");
}

#[test]
fn a_node_may_hold_its_neighbours_under_a_key() {
    let listed = r#"{"S": {"adjacencyList": ["A"]}, "A": {"adjacencyList": ["G"]}, "G": {"adjacencyList": []}}"#;
    costs(listed, "", 2);
    let labelled =
        r#"{"7": {"adj": {"left": 8}}, "8": {"adj": {"back": 7, "on": 9}}, "9": {"adj": {}}}"#;
    costs(labelled, "--start 7 --end 9", 2);
    let weighted =
        r#"{"1": {"adjacent": {"2": 3}}, "2": {"adjacent": {"3": 2}}, "3": {"adjacent": {}}}"#;
    costs(weighted, "--start 1 --end 3", 5);
}
