//! `solve`, `trace` and `compare` on graphs.

use serde_json::{Value, json};

use crate::support::{Ran, corpus, run_with};

const DETOUR: &str = "{graph: ['S A 1', 'S B 4', 'A B 1', 'B G 0.5'], directed: true}";

fn piped(command: &str, graph: &str) -> Ran {
    let mut args: Vec<&str> = command.split_whitespace().collect();
    args.insert(1, "-");
    run_with(&args, graph)
}

fn lines(ran: &Ran) -> Vec<Value> {
    ran.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_path_is_a_list_of_names() {
    assert_eq!(
        piped("solve", DETOUR).out,
        "[[\"S\", \"A\", \"B\", \"G\"]]\n"
    );
    let details: Value = serde_json::from_str(&piped("solve --details", DETOUR).out).unwrap();
    let expected = json!([{
        "start": {"label": "S"}, "end": {"label": "G"}, "algorithm": "dijkstra",
        "path": ["S", "A", "B", "G"], "moves": 3, "cost": 2.5, "steps": 4,
    }]);
    assert_eq!(details, expected);
    let rows: Value = serde_json::from_str(&piped("compare --json", DETOUR).out).unwrap();
    assert_eq!(
        (
            &rows[0]["algorithm"],
            &rows[0]["cost"],
            &rows[0]["best_cost"]
        ),
        (&json!("bfs"), &json!(4.5), &json!(2.5))
    );
}

#[test]
fn a_trace_names_nodes_and_shows_the_frontier() {
    let table = "Start S: Dijkstra\n\
                 step  node  from     g  frontier\n   \
                    1     S     -     0  A(1), B(4)\n   \
                    2     A     S     1  B(2)\n   \
                    3     B     A     2  G(2.5)\n   \
                    4     G     B   2.5\n\
                 Path: S → A → B → G (to G in 3 moves, cost 2.5, 4 steps)\n";
    assert_eq!(piped("trace", DETOUR).out, table);
    let second = &lines(&piped("trace --as jsonl", DETOUR))[1];
    assert_eq!(
        (&second["node"], &second["parent"], second.get("x")),
        (&json!("A"), &json!("S"), None)
    );
    assert_eq!(second["updated"], json!([{"node": "B", "g": 2}]));
}

#[test]
fn names_stay_text_in_every_style() {
    let graph = "{graph: [['S', '=1|<b>'], ['=1|<b>', 'G']]}";
    assert!(
        piped("trace --as csv", graph)
            .out
            .contains("\nS,2,'=1|<b>,1,,,S,start,G,,1\n")
    );
    let posthoc: Value =
        serde_json::from_str(&piped("trace --as posthoc", "{graph: ['S ${{x}}', '${{x}} G']}").out)
            .unwrap();
    assert_eq!(
        posthoc["events"].as_array().unwrap().last().unwrap()["pId"],
        "1:$ {{x}}"
    );
    for style in ["trace --as markdown", "trace --as markdown --explain"] {
        let table = piped(style, graph).out;
        assert!(
            table.contains("=1\\|&lt;b\\>") && !table.contains("<b>"),
            "{table}"
        );
    }
}

#[test]
fn odd_graphs_get_the_right_answer_or_the_reason() {
    for (graph, options, code, told) in [
        (
            "{graph: ['S S 1', 'S G 2']}",
            "--repeats tree",
            0,
            r#"[["S", "G"]]"#,
        ),
        ("{graph: ['S G 2', 'Z']}", "", 0, r#"[["S", "G"]]"#),
        ("{graph: ['S', 'G']}", "", 1, "[null]"),
        ("{graph: ['S'], end: 'S'}", "", 0, r#"[["S"]]"#),
        (
            "{graph: ['G S 1'], directed: true}",
            "-a iddfs",
            1,
            "[null]",
        ),
        (
            "{graph: [['New York', 'G', 1]], start: 'New York'}",
            "",
            0,
            r#"[["New York", "G"]]"#,
        ),
        (
            "{graph: ['S S 0', 'S G 2']}",
            "-a dijkstra --repeats tree --max-steps 50",
            2,
            "gave up after 50 steps",
        ),
        ("{graph: ['S G -2']}", "", 2, "negative"),
        (
            "{graph: [['S', 'a\\u001b[2J'], 'S G']}",
            "",
            2,
            "control character",
        ),
        ("{graph: ['Sibiu G 1']}", "--start Sibui", 2, "Sibiu"),
        ("{graph: ['S G']}", "-a jps", 2, "a graph has none"),
        ("S.\n.G", "--junctions --diagonal", 2, "no corridors"),
        ("S.9.G\n#.###", "--junctions", 0, r#"[["S", "1,0", "G"]]"#),
    ] {
        let ran = piped(&format!("solve {options}"), graph);
        assert!(
            ran.code == code && (ran.out.contains(told) || ran.err.contains(told)),
            "{graph}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "needs the worked problems in MAZESCOPE_CORPUS"]
fn every_worked_problem_of_the_corpus_gives_what_was_published() {
    let mut count = 0;
    for line in std::fs::read_to_string(corpus("graphs/problems.jsonl"))
        .unwrap()
        .lines()
    {
        let problem: Value = serde_json::from_str(line).unwrap();
        for published in problem["runs"].as_array().unwrap() {
            let (options, config) = (
                published["options"].as_str().unwrap(),
                problem["config"].to_string(),
            );
            let steps = lines(&piped(&format!("trace --as jsonl {options}"), &config));
            let details = piped(&format!("solve --details {options}"), &config);
            let mut ours = serde_json::from_str::<Value>(&details.out)
                .unwrap_or_else(|_| panic!("{details:?}"))[0]
                .clone();
            let mut limits: Vec<Value> = steps.iter().map(|step| step["limit"].clone()).collect();
            limits.dedup();
            (ours["order"], ours["limits"]) = (
                steps.iter().map(|step| step["node"].clone()).collect(),
                limits.into(),
            );
            for (key, value) in published
                .as_object()
                .unwrap()
                .iter()
                .filter(|(key, _)| *key != "options")
            {
                assert_eq!(&ours[key], value, "{key} of {} {options}", problem["name"]);
            }
            count += 1;
        }
    }
    assert_eq!(count, 70);
}

const INCONSISTENT: &str =
    "{graph: ['S A 1', 'S B 4', 'A B 1', 'B G 5'], directed: true, h: {S: 0, A: 6, B: 0, G: 0}}";
const OVERESTIMATING: &str =
    "{graph: ['S A 1', 'S G 5', 'A G 1'], directed: true, h: {S: 0, A: 9, G: 0}}";

#[test]
fn the_default_search_finds_a_cheapest_path_whatever_the_h() {
    let reopened = piped("solve", INCONSISTENT);
    assert_eq!(reopened.out, "[[\"S\", \"A\", \"B\", \"G\"]]\n");
    assert_eq!(reopened.err, "");

    let without_h = piped("solve", OVERESTIMATING);
    assert_eq!(without_h.out, "[[\"S\", \"A\", \"G\"]]\n");
    assert_eq!(
        without_h.err,
        "note: this is Dijkstra, as h is not admissible: h = 9 at A, where only 1 is left; \
         -a astar runs A*\n"
    );
    assert_eq!(piped("trace", OVERESTIMATING).err, without_h.err);
}

#[test]
fn a_search_that_its_h_misleads_says_where() {
    let too_high = "note: Not optimal: cost 5 is 3 more than the best, 2. \
                    The heuristic is not admissible: h = 9 at A, where only 1 is left.\n";
    let falls_too_fast = "note: Not optimal: cost 9 is 2 more than the best, 7. \
                          The heuristic is not consistent: from A to B, h falls from 6 to 0 at a cost of 1. \
                          So B was taken with g = 4, before the way that costs 2.\n";
    for command in ["solve", "solve --details", "trace"] {
        for (graph, options, note) in [
            (OVERESTIMATING, "-a astar", too_high),
            (OVERESTIMATING, "-a idastar", too_high),
            (OVERESTIMATING, "-a astar --start A", ""),
            (OVERESTIMATING, "-a greedy", ""),
            (INCONSISTENT, "-a astar", falls_too_fast),
            (INCONSISTENT, "--repeats update", falls_too_fast),
            (INCONSISTENT, "-a idastar", ""),
        ] {
            let ran = piped(&format!("{command} {options}"), graph);
            assert_eq!((ran.code, &*ran.err), (0, note), "{command} {options}");
        }
    }
}

#[test]
fn only_the_first_few_of_many_misled_starts_are_explained() {
    let graph = "{graph: ['P S', 'Q S', 'R S', 'T S', 'S A', 'S G 5', 'A G'], directed: true, \
                 h: {A: 9}, start: ['A', 'P', 'Q', 'R', 'S', 'T']}";
    let ran = piped("solve -a astar", graph);
    assert!(ran.err.contains("note: Start P: Not optimal"), "{ran:?}");
    assert_eq!(ran.err.matches("Not optimal").count(), 3);
    assert!(ran.err.ends_with("not optimal from 2 more starts\n"));
}

#[test]
fn an_answer_may_follow_plain_a_star_whatever_the_h() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("exam.js");
    for (graph, answer) in [
        (OVERESTIMATING, "Order: S G\nPath: S G\nCost: 5"),
        (INCONSISTENT, "Order: S B A G\nPath: S B G\nCost: 9"),
    ] {
        std::fs::write(&file, graph).unwrap();
        let ran = run_with(&["check", file.to_str().unwrap(), "-"], answer);
        assert_eq!(ran.code, 0, "{ran:?}");
    }
}
