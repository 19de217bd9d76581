//! Tests of reading and writing graphs. Those of the questions are with the command line's tests.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::files::document::{Document, NoteMoment};
use crate::files::format::{Format, Loaded, Missing, ReadOptions, Target, read, read_any, write};
use crate::model::graph::{Amount, Graph, GraphBuilder, NodeId};
use crate::model::maze::PointKind;
use crate::search::Problem;
use crate::search::tests::seeded;

fn load(text: &str, options: &ReadOptions) -> Loaded<Problem> {
    read_any(text.as_bytes(), options).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn graph_with(text: &str, options: &ReadOptions) -> Graph {
    load(text, options)
        .document
        .problem()
        .graph()
        .unwrap_or_else(|| panic!("a maze: {text}"))
        .clone()
}

fn graph(text: &str) -> Graph {
    graph_with(text, &ReadOptions::default())
}

fn remarks(text: &str) -> String {
    load(text, &ReadOptions::default()).remarks.join("\n")
}

fn refusal(text: &str) -> String {
    read_any(text.as_bytes(), &ReadOptions::default())
        .expect_err(text)
        .headline()
}

#[test]
fn a_graph_in_a_format_that_is_not_read_is_named() {
    assert!(
        refusal("c nine nodes\np sp 2 1\na 1 2 7\n")
            .starts_with("this is a DIMACS graph; write an edge a line")
    );
    assert!(
        refusal("<?xml version='1.0'?>\n<graphml><graph/></graphml>")
            .starts_with("this is GraphML")
    );
}

fn between(start: &str, end: &str) -> ReadOptions {
    ReadOptions {
        starts: vec![start.parse().unwrap()],
        ends: vec![end.parse().unwrap()],
        ..ReadOptions::default()
    }
}

fn points(graph: &Graph) -> [Vec<&str>; 2] {
    [graph.starts(), graph.ends()].map(|nodes| nodes.iter().map(|&node| graph.name(node)).collect())
}

#[test]
fn a_config_lists_edges_in_any_of_its_ways() {
    let wanted = Graph::sketch("S>A 2, A>G, Z | S 3, A 0.5");
    for edges in [
        "'S A 2', 'A G', 'Z'",
        "['S', 'A', 2], ['A', 'G'], ['Z']",
        "`S, A, 2\n A,G\nZ`",
    ] {
        assert_eq!(
            graph(&format!(
                "{{graph: [{edges}], directed: true, h: {{S: 3, A: 0.5}}}}"
            )),
            wanted
        );
    }
    assert_eq!(
        graph("{graph: ['S -> A: 2', 'A <-> G']}"),
        Graph::sketch("S>A 2, A>G, G>A")
    );
    assert_eq!(
        graph("{graph: ['S A 2', 'A G']}"),
        Graph::sketch("S-A 2, A-G")
    );
    assert_eq!(
        graph("{graph: [], start: 'S', end: 'G'}"),
        Graph::sketch("S, G")
    );
}

#[test]
fn the_points_are_asked_for_given_usual_or_guessed() {
    assert_eq!(
        points(&graph(
            "{graph: ['Start G', 'G X', 'X Y'], h: {G: 1, X: 0, Y: 0}}"
        )),
        [vec!["Start"], vec!["X", "Y"]]
    );
    let text = "{graph: [['3,4', '(5, 6)'], 'S G'], start: 'nowhere'}";
    assert_eq!(
        points(&graph_with(text, &between("3,4", "(5, 6)"))),
        [["3,4"], ["(5, 6)"]]
    );
    let guessed = load(
        "{graph: ['A S', 'S B']}",
        &ReadOptions {
            missing: Missing::Guess,
            ..ReadOptions::default()
        },
    );
    assert_eq!(guessed.guessed, [PointKind::End]);
}

#[test]
fn a_header_says_what_each_column_holds() {
    let one_way = ReadOptions {
        directed: Some(true),
        ..ReadOptions::default()
    };
    for text in [
        "cost,to,from\n3,A,S\n2,G,A",
        "Roads from S to G\nto from cost\nA S 3\nG A 2",
        "From;To;Remarks;Distance (km)\nS;A;;3\nA;G;steep, narrow;2",
        ",source,target,weight\n0,S,A,3\n1,A,G,2",
        "\tfrom\tto\tlen\n\tS\tA\t3\n\tA\tG\t2",
    ] {
        assert_eq!(
            graph_with(text, &one_way),
            Graph::sketch("S>A 3, A>G 2"),
            "{text}"
        );
        assert!(
            load(text, &ReadOptions::default())
                .document
                .problem()
                .graph()
                .is_some(),
            "{text}"
        );
    }
    assert!(
        remarks("Source,Target,Id,Weight\nS,G,7,2").starts_with("passed over what is under 'Id'")
    );
    let edge_like_a_header = graph_with("source,target,3\ntarget,G,2\nS,source,1", &one_way);
    assert_eq!(
        edge_like_a_header,
        Graph::sketch("source>target 3, target>G 2, S>source 1")
    );
}

#[test]
fn a_note_stops_at_a_node_and_leaves_with_its_start() {
    let text = "{graph: ['S A', 'A G'], notes: [{node: 'A', text: 'Here'}]}";
    let node = graph(text).find("A").unwrap();
    assert_eq!(
        load(text, &ReadOptions::default()).document.notes[0].moment,
        NoteMoment::Taking(node.into())
    );
    assert!(load(text, &between("A", "G")).document.notes.is_empty());
}

#[test]
fn what_was_settled_is_said() {
    assert_eq!(remarks("{graph: ['S G 3', 'G S 3']}"), "");
    assert_eq!(
        remarks("{graph: ['S G 3', 'G S 2']}"),
        "the edge between S and G is listed at 2 and at 3; the cheaper is kept"
    );
    assert_eq!(
        remarks("{graph: ['S G'], h: {S: 1, X: 2}, direted: true}"),
        "there is an h but no edge for X; no h is given for G, so it is 0 there; \
         the key 'direted' is unknown and has no effect; did you mean 'directed'?"
    );
}

#[test]
fn a_fault_is_named_with_its_place_and_fix() {
    for (text, wanted) in [
        ("{graph: ['S G -2']}", "1:15: -2 is negative"),
        ("{graph: ['S G x']}", "1:15: 'x' is not a number"),
        (
            "{graph: ['New York Boston 2']}",
            "1:11: this is more than two names and a cost",
        ),
        (
            "{graph: ['Arad G'], start: 'Arda'}",
            "1:29: the graph has no node 'Arda'; did you mean Arad?",
        ),
        (
            "{graph: ['Sibiu G'], h: {Sibu: 1}}",
            "1:26: no edge has the node 'Sibu'; did you mean Sibiu?",
        ),
        (
            "{graph: ['A B']}",
            "the graph has no start or end; give --start NAME and --end NAME, from A and B",
        ),
        (
            "{graph: [['S', 'a\\u001b']]}",
            "1:17: the name 'a?' holds a control character",
        ),
        (
            "{graph: ['S -> G'], directed: false}",
            "1:11: this edge has an arrow",
        ),
        (
            "{graph: ['S G'], at: {S: [1]}}",
            "1:26: this is not a position",
        ),
        (
            "{graph: ['S G'], notes: [{node: 'X', text: ''}]}",
            "1:33: the graph has no node 'X'; it has G and S",
        ),
        (
            "{grahp: ['S G']}",
            "1:1: the config has no 'graph' key; rename 'grahp'",
        ),
        ("{graph: []}", "the graph has no nodes"),
    ] {
        assert!(
            refusal(text).starts_with(wanted),
            "{text}: {}",
            refusal(text)
        );
    }
}

#[test]
fn what_needs_a_maze_says_so_before_it_asks_for_a_start() {
    let error = read(b"{graph: ['A B']}", &ReadOptions::default()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "this is a graph, and what was asked for needs a maze"
    );
}

fn as_format(format: Format) -> ReadOptions {
    ReadOptions {
        format: Some(format),
        ..ReadOptions::default()
    }
}

#[test]
fn each_form_is_known_by_its_content() {
    let (two_way, one_way) = (
        Graph::sketch("S-A 2, S-G 5, A-G 1.5"),
        Graph::sketch("S>A 2, S>G 5, A>G 1.5"),
    );
    for text in [
        "S A 2\nS G 5\nA G 1.5\nEND OF INPUT\nanything",
        "Our roads\r\n\r\nfrom;to;distance\r\nS;A;2\r\n\"S\";G;5;\r\n;;\r\nA;G;1.5",
        "3 3\n# undirected roads\nS\tA\t2\nS G\t5\nA G 1.5 # new",
        "roads = [('S', 'A', 2), ('S', 'G', 5), ('A', 'G', 1.5)]",
        "graph { node [shape=box] S -- A [label=2] S -- G [weight=\"5\"]; edge [label=1.5] A -- G }",
    ] {
        assert_eq!(graph(text), two_way, "{text}");
    }
    for text in [
        "S -> A 2\nS -> G: 5\nA → G (1.5)",
        "S: A 2, G 5\nA: G 1.5\nG:",
        "S\nG\nS: A,2 G,5\nA: G,1.5",
        "S: (A, 2), (G, 5)\nA: (G, 1.5)",
        "{\"S\": {\"A\": 2, \"G\": 5}, \"A\": [[\"G\", 1.5]]}",
        "import heapq\ng = { # roads\n 'S': [('A', 2), (5, 'G')], 'A': {'G': {'weight': 1.5}}, 'G': set()}\nrun(g)",
        "{graph: {S: {A: 2, G: 5}, A: {G: 1.5}}}",
    ] {
        assert_eq!(graph(text), one_way, "{text}");
    }
    let directed = ReadOptions {
        directed: Some(true),
        ..ReadOptions::default()
    };
    for text in [
        ",S,A,G\nS,,2,5\nA,inf,0,1.5\nG,,,",
        "S A G\n0 2 5\n0 0 1.5\n0 0 0",
        "3\nS 0 2 5\nA - 0 1.5\nG 0 0 0",
    ] {
        assert_eq!(graph_with(text, &directed), one_way, "{text}");
    }
    assert_eq!(
        graph("digraph { S -> {A B} -> G; B -> A [dir=back] }"),
        Graph::sketch("S>A, S>B, A>G, B>G, A>B")
    );
    assert_eq!(
        graph("g = {'S': {'A'}, 'A': ['G']}\nh = {'S': 2, 'A': 1}"),
        Graph::sketch("S>A, A>G | S 2, A 1")
    );
    assert_eq!(
        points(&graph("Start: A\nGoal: B C\nA: B 1, C 2\nB: C 1\nC: A 1")),
        [vec!["A"], vec!["B", "C"]]
    );
}

#[test]
fn a_pasted_table_of_h_replaces_any_other() {
    let wanted = Graph::sketch("S-A 2, A-G 3 | S 4.5, A 3, G 0");
    for table in [
        "S 4.5\nA 3\nG 0",
        "h(S) = 4.5\nh(A) = 3\nh(G) = 0",
        "{'S': 4.5, 'A': 3, 'G': 0}",
        "4.5 S\n3 A\n0 G",
        "\"node\",\"h\"\n\"S\",\"4.5\"\n\"A\",\"3\"\n\"G\",\"0\"",
        "node;h\nS;4,5\nA;3\nG;0",
        "S\t4,5\nA\t3\nG\t0",
        "x,h,node,y\n7,4.5,S,1\n8,3,A,1\n9,0,G,1",
        ",node,estimate\n0,S,4.5\n1,A,3\n2,G,0",
    ] {
        let options = ReadOptions {
            h_table: Some(table.into()),
            ..ReadOptions::default()
        };
        assert_eq!(
            graph_with("S A 2\nA G 3\nh(S)=1", &options),
            wanted,
            "{table}"
        );
        assert!(super::is_h_table_for(table, &wanted), "{table}");
    }
    for other in [
        "S A 2\nA G 3",
        "S: A 2\nA: G 3",
        "S-A 2\nA-G 3",
        "X 1\nY 2",
        "S 1 1\n0 0 G",
        "Hello",
    ] {
        assert!(!super::is_h_table_for(other, &wanted), "{other}");
    }
    assert!(!super::is_h_table_for(
        "1 2\n2 3",
        &Graph::sketch("1-2, 2-3")
    ));
}

#[test]
fn what_could_be_misread_is_refused_or_said() {
    for (text, wanted) in [
        ("S A x\nA B 1\nB G 2", "1:5: 'x' is not a number"),
        ("S A 1\nA B\nB G 2", "2:1: some edges have a cost"),
        ("from,to,cost\nS,G,2 km", "2:5: '2 km' is not a number"),
        (
            "cost,from,to\n1,S,G,2",
            "2:1: this line does not have the header's columns",
        ),
        (
            "Edges from to cost\nS G 2",
            "2:1: this line does not have the header's columns",
        ),
        (
            "cost,from,to\n1,S,G\n2,,G",
            "3:1: this edge has no first node",
        ),
        (
            "cost,from,to\n1,S,A\n,A,G",
            "3:1: some edges have a cost and some do not",
        ),
        (",S,G\nS,0,-1\nG,1,0", "2:5: -1 is negative"),
        ("digraph { S -- G }", "1:13: this edge does not fit"),
    ] {
        assert!(
            refusal(text).starts_with(wanted),
            "{text}: {}",
            refusal(text)
        );
    }
    for text in [
        "S 0 2 9999\nA 2 0 3\nG 9999 3 0",
        "S 9999 2 9999\nA 2 9999 3\nG 9999 3 9999",
    ] {
        assert_eq!(remarks(text), "read 9999 as no edge");
    }
}

/// Graphs whose nodes have these names, with h and positions for some.
fn graphs(names: &'static [&'static str]) -> impl Strategy<Value = Graph> {
    let amount = || {
        prop_oneof![
            (1..20u64).prop_map(Amount::whole),
            (1..9_000_000u64).prop_map(|millionths| Amount { millionths })
        ]
    };
    let edges = vec((select(names), select(names), amount()), 1..12);
    let nodes = vec((any::<Index>(), amount(), -9.0..9.0, any::<bool>()), 0..5);
    (edges, select(names), any::<bool>(), nodes).prop_map(|(edges, lone, is_directed, nodes)| {
        let mut builder = GraphBuilder::default();
        edges
            .into_iter()
            .for_each(|(from, to, cost)| builder.add_edge(from, to, cost).unwrap());
        builder.add_node(lone).unwrap();
        let graph = builder.build(is_directed).unwrap().0;
        let count = graph.node_count();
        let nodes = nodes
            .iter()
            .map(|&(node, h, x, is_end)| (NodeId(node.index(count) as u32), h, x, is_end));
        let points = |wanted| {
            nodes
                .clone()
                .filter(|node| node.3 == wanted)
                .map(|node| node.0)
                .collect::<Vec<_>>()
        };
        let graph = graph.with_h(nodes.clone().skip(1).map(|(node, h, ..)| (node, h)));
        graph
            .with_positions(nodes.clone().map(|(node, _, x, _)| (node, [x, x / 3.0])))
            .with_points(&points(false), &points(true))
    })
}

/// Each way that leads on from a node, with its cost.
fn ways(graph: &Graph) -> BTreeSet<(String, String, Amount)> {
    let exits = graph
        .nodes()
        .flat_map(|from| graph.out_edges(from).iter().map(move |exit| (from, exit)));
    exits
        .map(|(from, exit)| {
            (
                graph.name(from).into(),
                graph.name(exit.to).into(),
                exit.cost,
            )
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(
        graph in graphs(&["S", "node", "a b", " x", "3,4", "7", "\"", "a\\", "\\\"N", "<b>&amp;", "->", "é迷", "%1", "maze"]),
    ) {
        for target in [Target::Json, Target::Dot] {
            let mut bytes = Vec::new();
            write(&Document::from(Problem::from(&graph)), target, &mut bytes).unwrap();
            prop_assert_eq!(&self::graph(str::from_utf8(&bytes).unwrap()), &graph);
        }
    }

    #[test]
    fn every_form_gives_the_same_ways(graph in graphs(&["S", "A", "b2", "New York", "é", "Goal"])) {
        let (wanted, nodes) = (ways(&graph), || graph.nodes());
        let each_edge = |form: fn(&str, &str, Amount) -> String| wanted.iter().map(|(from, to, cost)| form(from, to, *cost)).collect::<String>();
        let each_node = |item: fn(&str, Amount) -> String, line: fn(&str, String) -> String| -> String {
            let items = |node| graph.out_edges(node).iter().map(|exit| item(graph.name(exit.to), exit.cost)).collect();
            nodes().map(|node| line(graph.name(node), items(node))).collect()
        };
        let cells = |from| nodes().map(|to| format!(",{}", graph.cost(from, to).unwrap_or_default())).collect::<String>();
        let header: String = nodes().map(|node| format!(",{}", graph.name(node))).collect();
        let rows: String = nodes().map(|node| format!("\n{}{}", graph.name(node), cells(node))).collect();
        for (format, text) in [
            (Format::Edges, each_edge(|from, to, cost| format!("{from},{to},{cost}\r\n"))),
            (Format::Edges, each_edge(|from, to, cost| format!("{from} -> {to} {cost}\n"))),
            (Format::Neighbours, each_node(|to, cost| format!(" {to} {cost},"), |from, to| format!("{from}:{to}\n"))),
            (Format::Neighbours, format!("g = {{{}}}", each_node(|to, cost| format!("('{to}', {cost}),"), |from, to| format!("'{from}': [{to}],")))),
            (Format::Adjacency, header + &rows),
        ] {
            let options = ReadOptions { directed: Some(true), missing: Missing::Guess, ..as_format(format) };
            prop_assert_eq!(&ways(&graph_with(&text, &options)), &wanted, "{}", text);
        }
    }
}

const TWO_TABLES: &str = "{graph: ['S A 1', 'A G 3'], \
    heuristics: {h2: {S: 4, A: 3, G: 0}, manhattan: {S: 1, G: 0}}}";

#[test]
fn named_tables_keep_their_order_and_only_they_need_version_2() {
    let saved = |text: &str| {
        let mut out = Vec::new();
        let document = load(text, &ReadOptions::default()).document;
        write(&document, Target::Json, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(graph(TWO_TABLES).h_names(), ["h2", "manhattan"]);
    assert_eq!(
        remarks(TWO_TABLES),
        "no manhattan is given for A, so it is 0 there"
    );
    assert!(saved(TWO_TABLES).contains("\"version\": 2"));
    assert_eq!(saved(TWO_TABLES).matches("heuristics").count(), 1);
    assert_eq!(graph(&saved(TWO_TABLES)), graph(TWO_TABLES));
    let document = load(TWO_TABLES, &ReadOptions::default()).document;
    assert_eq!(
        Target::Dot.losses(&document),
        ["every table of h but the first"]
    );

    let one_table = "{graph: ['S G 1'], heuristics: {S: 1, G: 0}}";
    assert!(graph(one_table).has_h() && graph(one_table).h_names().is_empty());
    assert!(saved(one_table).contains("\"version\": 1"));
}

#[test]
fn a_mistake_in_named_tables_is_named() {
    for (keys, words) in [
        ("heuristics: {Zero: {S: 1}}", "the name 'Zero' is taken"),
        ("heuristics: {'my h': {S: 1}}", "not a name for a heuristic"),
        ("heuristics: {h1: {S: 1}, H1: {S: 1}}", "are called 'H1'"),
        ("heuristics: {h1: {S: 1}, h2: 3}", "a table of h"),
        ("h: {S: 1}, heuristics: {h1: {S: 1}}", "gives h already"),
        ("heuristics: {h1: {S: -1}}", "negative"),
        (
            "heuristics: {h1: {S: 1}}, search: 'astar:heuristic=h7'",
            "'h7' is not a known heuristic",
        ),
    ] {
        let message = refusal(&format!("{{graph: ['S G 1'], {keys}}}"));
        assert!(message.contains(words), "{message}");
    }
}
