//! Graphs in lines of text: each is read rightly, asked about, or refused by its true cause.

use serde_json::Value;

use super::convert;
use crate::support::Ran;

/// What `convert` made of a text: `maze`, a graph's edges and h, or `?` and the choices of a question.
fn outcome(ran: &Ran) -> String {
    // A question about the walls is the maze reader's.
    if ran.err.contains("is the wall") {
        return "maze".to_owned();
    }
    if ran.code != 0 {
        let choices = ran.err.lines().filter(|line| line.starts_with("  --"));
        let flags: Vec<&str> = choices
            .filter_map(|line| line.trim().split("   ").next())
            .collect();
        return format!("?{}", flags.join(" | "));
    }
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    let Some(edges) = json["graph"].as_array() else {
        return "maze".to_owned();
    };
    let way = if json["directed"] == true { '>' } else { '-' };
    let edge = |edge: &Value| format!("{}{way}{} {}", edge[0], edge[1], edge[2]).replace('"', "");
    let edges = edges.iter().map(edge).collect::<Vec<_>>().join(", ");
    let Some(table) = json["h"].as_object() else {
        return edges;
    };
    let mut h: Vec<String> = table
        .iter()
        .map(|(name, h)| format!("{name} {h}"))
        .collect();
    h.sort();
    format!("{edges} | {}", h.join(", "))
}

/// Checks the [`outcome`], or after `!` a part of the refusal. Each choice must settle its question.
#[track_caller]
fn gives(text: &str, options: &str, wanted: &str) {
    let ran = convert(text, options);
    if let Some(cause) = wanted.strip_prefix('!') {
        assert!(
            ran.code == 2 && ran.err.contains(cause),
            "{text:?}: {ran:?}"
        );
        return;
    }
    assert_eq!(outcome(&ran), wanted, "{text:?}: {ran:?}");
    for flags in wanted
        .strip_prefix('?')
        .into_iter()
        .flat_map(|all| all.split(" | "))
    {
        let again = outcome(&convert(text, &format!("{options} {flags}")));
        assert!(
            again.split(['?', '|']).all(|choice| choice.trim() != flags),
            "{text:?}: {again}"
        );
    }
}

#[test]
fn edges_are_read_as_people_type_them() {
    gives("S A 2\nA G 3", "", "S-A 2, A-G 3");
    gives("S-A 2\nA-G 3", "", "S-A 2, A-G 3");
    gives("S-A: 2\nA-G: 3", "", "S-A 2, A-G 3");
    gives("S-A-2\nA-G-3", "", "S-A 2, A-G 3");
    gives("S - A - 2\nA - G - 3", "", "S-A 2, A-G 3");
    gives("S - A = 2\nA - G = 3", "", "S-A 2, A-G 3");
    gives("(S, A, 2)\n(A, G, 3)", "", "S-A 2, A-G 3");
    gives("(S,A): 2\n(A,G): 3", "", "S-A 2, A-G 3");
    gives("S A, 2\nA G, 3", "", "S-A 2, A-G 3");
    gives("S, A 2\nA, G 3", "", "S-A 2, A-G 3");
    gives("S:A:2\nA:G:3", "", "S-A 2, A-G 3");
    gives("S A (2)\nA G (3)", "", "S-A 2, A-G 3");
    gives("S A weight=2\nA G weight=3", "", "S-A 2, A-G 3");
    gives("S A 2;\nA G 3;", "", "S-A 2, A-G 3");
    gives(
        "| from | to | cost |\n|---|---|---|\n| S | A | 2 |\n| A | G | 3 |",
        "",
        "S-A 2, A-G 3",
    );
    gives(
        "S A {'weight': 2}\nA G {'color': 'red', 'weight': 3}",
        "",
        "S-A 2, A-G 3",
    );
    gives(
        ",source,target,weight\n0,S,A,2\n1,A,G,3",
        "",
        "S-A 2, A-G 3",
    );
    gives(",0,1,2\n0,S,A,2\n1,A,G,3", "", "S-A 2, A-G 3");
    gives("0,1,2\nS,A,2\nA,G,3", "", "S-A 2, A-G 3");
    gives("S A G\nS A 2\nA G 3", "", "S-A 2, A-G 3");
    gives(
        "3\nS\nA\nG\n2\nS A 2\nA G 3",
        "--directed=false",
        "S-A 2, A-G 3",
    );
    gives("Our roads\nS A 2\nA G 3\nThat is all", "", "S-A 2, A-G 3");
    gives("S\tA\t1,5\nA\tG\t3", "", "S-A 1.5, A-G 3");
    gives("S;A;1,5\nA;G;3", "", "S-A 1.5, A-G 3");
    gives("S A 1,5\nA G 3", "", "S-A 1.5, A-G 3");
    gives("S-A\nA-G", "", "S-A 1, A-G 1");
    gives(
        r#"{"edges": [["S", "A", "{}"], ["A", "G", "{}"]]}"#,
        "",
        "S-A 1, A-G 1",
    );
    gives(
        "EdgeID;VertexID1;VertexID2\n0;5;7\n1;7;9",
        "--start 5 --end 9",
        "5-7 1, 7-9 1",
    );
    gives("S A {}\nA G {}", "", "S-A 1, A-G 1");
    gives("S #1 2\n#1 G 3", "", "S-#1 2, #1-G 3");
    gives("S A 2\n#S G 1\nA G 3", "", "S-A 2, A-G 3");
    gives(
        "S 1 2\n1 2 1\n2 G 3",
        "--start S --end G",
        "S-1 2, 1-2 1, 2-G 3",
    );
    gives("S\tA\t1,200\nA\tG\t3", "", "!thousands or decimals");
}

#[test]
fn counts_above_the_edges_are_no_edge() {
    let points = "--start 0 --end 3 --directed=false";
    gives("4\n0 1 2\n1 2 3\n2 3 4", points, "0-1 2, 1-2 3, 2-3 4");
    gives("3\n0 1 2\n1 2 3\n2 3 4", points, "0-1 2, 1-2 3, 2-3 4");
    gives("4 3\n0 1 2\n1 2 3\n2 3 4", points, "0-1 2, 1-2 3, 2-3 4");
    gives("4\n3\n0 1 2\n1 2 3\n2 3 4", points, "0-1 2, 1-2 3, 2-3 4");
    gives("9 3\n0 1 2\n1 2 3\n2 3 4", points, "0-1 2, 1-2 3, 2-3 4");
    gives(
        "4 3 0 3\n0 1 2\n1 2 3\n2 3 4",
        points,
        "0-1 2, 1-2 3, 2-3 4",
    );
    gives(
        "nodes: 4\nedges: 3\n0 1 2\n1 2 3\n2 3 4",
        points,
        "0-1 2, 1-2 3, 2-3 4",
    );
    gives(
        "4 3\n0 1\n1 2\n2 3",
        "--start 1 --end 3 --directed=false",
        "0-1 1, 1-2 1, 2-3 1",
    );
    gives(
        "3 4\n1 2\n2 3\n1 3\n2 1",
        "--start 1 --end 3 --directed",
        "1>2 1, 2>3 1, 1>3 1, 2>1 1",
    );
    gives(
        "4 3\n1 2\n2 3\n3 4",
        "--start 1 --end 3",
        "?--lines 2-4 | --lines 1-4",
    );
    gives(
        "4 3 0\n1 2 5\n2 3 5\n3 4 5",
        "--start 1 --end 3",
        "?--lines 2-4 | --lines 1-4",
    );
    gives("3 5\n1 2 5\n2 3 5", "--start 1 --end 3", "?--lines 2-3");
    gives(
        "3 2\n1 2 5\n2 3 5\n1 3",
        "--start 1 --end 3 --directed=false",
        "1-2 5, 2-3 5",
    );
    gives(
        "3 2\n1 2 5\n2 3 5\n1 3 9",
        "--start 1 --end 3",
        "?--lines 2-3 | --lines 2-4",
    );
    gives("who,whom\nS,A\nA,B\nB,G", "", "?--lines 2-4 | --lines 1-4");
    gives("start,end\n1,2\n2,3", "--start 1 --end 3", "1-2 1, 2-3 1");
    gives(
        "start end\nstart A\nA end",
        "--end end",
        "start-end 1, start-A 1, A-end 1",
    );
}

#[test]
fn the_direction_is_the_usual_one_until_the_file_speaks_against_it() {
    gives("S A 2\nA S 2\nA G 3\nG A 3", "", "S-A 2, A-G 3");
    gives("S A 2\nA S 5\nA G 3", "", "?--directed | --directed=false");
    gives("S A 2\nA S 2\nA G 3", "", "?--directed=false | --directed");
    gives("# Directed graph\nS A 2\nA G 3", "", "S>A 2, A>G 3");
    gives("directed: false\nS A 2\nA G 3", "", "S-A 2, A-G 3");
    gives("directed\nS A 2\nA G 3", "--directed=false", "S-A 2, A-G 3");
    gives(
        "Source,Target,Type,Weight\nS,A,Directed,2\nA,G,Directed,3",
        "",
        "S>A 2, A>G 3",
    );
    gives("S -> A 2\nA -> G 3", "", "S>A 2, A>G 3");
    gives("S: A 2\nA: G 3", "", "S>A 2, A>G 3");
    gives("S: A 2\nA: G 3", "--directed=false", "S-A 2, A-G 3");
    gives("S A B\nA G\nB G\nG", "", "?--directed=false | --directed");
    gives(
        "S A B\nA G\nB G\nG",
        "--directed=false",
        "S-A 1, S-B 1, A-G 1, B-G 1",
    );
    gives(
        ",S,A,G\nS,0,,\nA,2,0,\nG,,3,0",
        "",
        "?--directed=false | --directed",
    );
}

#[test]
fn a_column_is_the_cost_by_its_name_or_is_asked_about() {
    gives(
        "Source,Target,Id,Weight\nS,A,7,2\nA,G,9,3",
        "",
        "S-A 2, A-G 3",
    );
    gives("id,from,to\n1,S,A\n2,A,G", "", "S-A 1, A-G 1");
    gives("u,v,Length (m)\nS,A,2\nA,G,3", "", "S-A 2, A-G 3");
    gives(
        "from,to,year\nS,A,2\nA,G,3",
        "",
        "?--cost-column year | --cost-column none",
    );
    gives(
        "from,to,cost,length\nS,A,2,5\nA,G,3,5",
        "",
        "?--cost-column cost | --cost-column length",
    );
    gives(
        "S A 2 7\nA G 3 8",
        "",
        "?--cost-column 3 | --cost-column 4 | --cost-column none",
    );
    gives(
        "S A {'time': 2}\nA G {'time': 3}",
        "",
        "?--cost-column time | --cost-column none",
    );
    gives("S A 7 2\nA G 8 3", "--cost-column 4", "S-A 2, A-G 3");
    gives("S A 2\nA G 3", "--cost-column none", "S-A 1, A-G 1");
    gives("from,to,label\nS,A,road\nA,G,rail", "", "S-A 1, A-G 1");
    gives(
        "from,to,km\nS,A,2\nA,G,3",
        "--cost-column miles",
        "!give --cost-column 'km' or none",
    );
}

#[test]
fn names_that_differ_by_case_are_asked_about() {
    gives("S A 2\na G 3", "", "?--ignore-case | --ignore-case=false");
    gives("S A 2\na G 3", "--ignore-case --start s", "S-A 2, A-G 3");
    gives("S A 2\na G 3", "--ignore-case=false", "S-A 2, a-G 3");
    gives("{graph: ['S A 2', 'a G 3']}", "", "S-A 2, a-G 3");
}

#[test]
fn h_may_stand_in_the_same_file() {
    gives(
        "S A 2\nA G 3\nh(S)=4\nh(A) = 3\nh(G)=0",
        "",
        "S-A 2, A-G 3 | A 3, G 0, S 4",
    );
    gives(
        "S A 2\nA G 3\nh(S)=4, h(A)=3, h(G)=0",
        "",
        "S-A 2, A-G 3 | A 3, G 0, S 4",
    );
    gives(
        "S A 2\nA G 3\n\nHeuristics:\nS: 4\nA: 3\nG: 0",
        "",
        "S-A 2, A-G 3 | A 3, G 0, S 4",
    );
    gives(
        "S A 2\nA G 3\nnode,h\nS,4\nA,3\nG,0",
        "",
        "S-A 2, A-G 3 | A 3, G 0, S 4",
    );
    gives(
        "S A 2\nA G 3\nS 4\nA 3\nG 0",
        "",
        "S-A 2, A-G 3 | A 3, G 0, S 4",
    );
    gives(
        "S A 2\nA G 3\nh S 4\nh A 3\nh G 0",
        "",
        "S-A 2, A-G 3 | A 3, G 0, S 4",
    );
    gives(
        "S: A 2\nA: G 3\n\nS 4\nA 3\nG 0",
        "",
        "S>A 2, A>G 3 | A 3, G 0, S 4",
    );
    gives(
        "from,to,cost\nS,A,2\nA,G,3\nS,4\nA,3\nG,0",
        "",
        "S-A 2, A-G 3 | A 3, G 0, S 4",
    );
    gives(
        "1 2\n2 3\n# h\n1 2\n2 1\n3 0",
        "--start 1",
        "1-2 1, 2-3 1 | 1 2, 2 1, 3 0",
    );
}

#[test]
fn numbers_are_a_maze_or_a_graph_by_the_evidence() {
    gives(
        "0 1 5\n1 0 1\n5 1 0",
        "--start 0 --end 2",
        "0>1 1, 0>2 5, 1>0 1, 1>2 1, 2>0 5, 2>1 1",
    );
    gives("0 1 5\n1 0 1\n5 1 0", "--start 1,0 --end 2,1", "maze");
    gives(
        "0 1 1\n1 0 1\n1 1 0",
        "",
        "?--format adjacency | --format matrix",
    );
    gives(
        "1 2 4\n2 3 1\n3 4 2\n1 4 3",
        "",
        "?--format edges | --format matrix",
    );
    gives("1 2 4\n2 3 1", "--start 1 --end 3", "1-2 4, 2-3 1");
    gives("1 0 1\n1 1 1\n0 0 1", "", "maze");
    gives("S,1,1\n0,0,1\nE,1,1", "", "maze");
    gives("2 1 1\n0 0 1\n3 1 1", "--start 2 --end 3 --walls 0", "maze");
    gives("3 5\n1 1\n3 1\n#####\n#S.E#\n#####", "--lines 4-6", "maze");
    gives(
        "1 1 0 1\n0 1 1 1\n1 0 1 5",
        "--start 0 --end 2",
        "!write the graph with an edge a line",
    );
    gives(
        "1: 2 3\n2: 3\n3:",
        "--start 1 --end 3",
        "1>2 1, 1>3 1, 2>3 1",
    );
    gives(
        "1 2,5 3,9\n2 3,1\n3",
        "--start 1 --end 3 --directed",
        "1>2 5, 1>3 9, 2>3 1",
    );
    gives(
        "1: 2 3\n2: 3 1\n3: 1 2",
        "--start 1 --end 3",
        "?--cost-column none | --cost-column 2",
    );
}

#[test]
fn a_matrix_may_be_a_half_and_have_a_number_for_no_edge() {
    gives("S 0\nA 2 0\nG 0 3 0", "", "A-S 2, G-A 3");
    gives(
        "4\n2 0 9\n3 0\n1",
        "--start 0 --end 2",
        "0-1 2, 0-3 9, 1-2 3, 2-3 1",
    );
    gives(
        "S 0 2 9999\nA 2 0 3\nG 9999 3 0",
        "",
        "S>A 2, A>S 2, A>G 3, G>A 3",
    );
    gives(
        "S 0 2 -1\nA 2 0 3\nG -1 3 0",
        "",
        "S>A 2, A>S 2, A>G 3, G>A 3",
    );
    gives(
        "S 0 20 99\nA 20 0 30\nG 99 30 0",
        "",
        "?--format adjacency --walls 99 | --format adjacency --walls 0",
    );
    gives(
        ";1;2;3\n1;0;1;0\n2;0;0;1\n3;2;0;0",
        "--start 1 --end 3",
        "1>2 1, 2>3 1, 3>1 2",
    );
}

#[test]
fn other_parts_and_kinds_are_asked_about_or_refused_by_name() {
    gives(
        "Graph 1\nS A 2\nA G 3\nGraph 2\nS B 1\nB G 1",
        "",
        "?--lines 2-3 | --lines 5-6",
    );
    gives("S A 2\nA G 3\nS G", "", "?--lines 1-2");
    gives(
        "S 0 0\nA 1 0\nG 2 0\nEdges:\nS A 2\nA G 3",
        "",
        "S-A 2, A-G 3",
    );
    gives("S 0 0\nA 1 0\nG 2 0\nEdges:\nS A\nA G", "", "?--lines 5-6");
    gives("S A 2\nA B\nB G 3", "", "!2:1: some edges have a cost");
    gives("S A x\nA B 1\nB G 2", "", "!1:5: 'x' is not a number");
    gives(
        "1 a\n2 b\n3 c\n#\n1 2\n2 3",
        "--start 1 --end 3",
        "!TGF, whose labels are not read; choose its edges with --lines 5-6",
    );
    gives("graph LR\n  S --> G", "", "!this is a Mermaid graph");
}

#[test]
fn a_drawing_whose_wall_is_a_letter_is_a_maze() {
    let drawing = "HHHHHHHHH\nHS  H  HH\nH H   H H\nH   HH  H\nHH H   EH\nH   H   H\nHHHHHHHHH";
    gives(drawing, "", "maze");
}

#[test]
fn two_numbers_after_each_arrow_are_asked_about() {
    for text in ["1 -> 2 3\n2 -> 4 5", "1: 2 3\n2: 4 5"] {
        gives(text, "", "?--cost-column none | --cost-column 2");
        gives(text, "--start 1 --end 2 --cost-column 2", "1>2 3, 2>4 5");
        gives(
            text,
            "--start 1 --end 2 --cost-column none",
            "1>2 1, 1>3 1, 2>4 1, 2>5 1",
        );
    }
    // A node with two lines shows that each line is an edge.
    gives("1 -> 2 3\n1 -> 4 5", "--start 1 --end 2", "1>2 3, 1>4 5");
}

#[test]
fn edges_under_counts_do_not_say_which_way_they_lead() {
    let either = "?--directed=false | --directed";
    gives("3 3\nA B 5\nB C 2\nC A 1\n", "", either);
    gives("4 3\n0 1\n1 2\n2 3\n", "--start 0 --end 3", either);
    gives("3 2\nS B 5\nB G 2\n", "--directed", "S>B 5, B>G 2");
    gives("2 2\nS G 5\nG S 5\n", "", "S-G 5");
}

#[test]
fn a_graph_may_be_one_line_of_numbers() {
    let counted = "4 3 1 2 5 2 3 6 3 4 7";
    gives(
        counted,
        "--start 1 --end 4 --directed",
        "1>2 5, 2>3 6, 3>4 7",
    );
    let bare = "1 2 2 3 3 4 4 5 5 6 6 7";
    let points = "--start 1 --end 7";
    gives(bare, points, "?--cost-column none | --cost-column 3");
    gives(
        bare,
        &format!("{points} --cost-column none"),
        "1-2 1, 2-3 1, 3-4 1, 4-5 1, 5-6 1, 6-7 1",
    );
    gives("S 1 1 1 1 1 1 1 1 E", "", "maze");
}

#[test]
fn a_time_beside_a_distance_may_be_the_cost() {
    gives(
        "source,target,distance,time_min\nS,A,2,6\nA,G,4,11\n",
        "",
        "?--cost-column distance | --cost-column time_min",
    );
}

#[test]
fn numbered_edges_that_are_not_all_lower_node_first_may_be_one_way() {
    let points = "--start 1 --end 4";
    gives(
        "1,2,5\n2,3,1\n1,4,7\n3,4,2",
        points,
        "1-2 5, 2-3 1, 1-4 7, 3-4 2",
    );
    gives(
        "1,2,5\n2,3,1\n4,1,7\n3,4,2",
        points,
        "?--directed=false | --directed",
    );
}

#[test]
fn lines_of_neighbours_need_no_node_in_front_if_they_are_symmetric() {
    gives(
        "5\n1\n0,2,4\n1,3\n2,4\n1,3",
        "--start 0 --end 3",
        "0-1 1, 1-2 1, 1-4 1, 2-3 1, 3-4 1",
    );
}

#[test]
fn one_small_weight_on_every_edge_may_only_shape_the_drawing() {
    let dot = "digraph { edge [weight=0.1]; S -> A; A -> B; B -> G }";
    gives(dot, "", "?--cost-column weight | --cost-column none");
    gives(&dot.replace("0.1", "2"), "", "S>A 2, A>B 2, B>G 2");
}

#[test]
fn numbers_are_not_solved_as_a_maze_under_options_for_a_graph() {
    let numbers = "5 3\n11111\n00001\n11111";
    gives(numbers, "--directed", "!the options are for a graph");
    gives(numbers, "--directed --format matrix", "maze");
}
