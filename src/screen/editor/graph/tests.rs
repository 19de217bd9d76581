use proptest::prelude::*;

use super::*;
use crate::files::document::{Document, NoteMoment};
use crate::files::format::{self, ReadOptions, Target};
use crate::model::graph::Graph;
use crate::model::maze::PointKind;
use crate::screen::editor::DocumentEditor;
use crate::search::Problem;
use crate::search::tests::seeded;

const LESSON: &str = r#"{
  "graph": ["S A 2", "S B 1", "A G 3", "B G 6"],
  "heuristics": {"h1": {"S": 4, "A": 3, "B": 2}, "h2": {"S": 5, "B": 6}},
  "at": {"B": [1, 2]},
  "notes": [{"node": "B", "text": "on B"}, {"step": 1, "label": "S", "text": "from S"}]
}"#;

fn read(text: &str) -> Document<Problem> {
    let loaded = format::read_any(text.as_bytes(), &ReadOptions::default());
    loaded
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
        .document
}

fn editing(text: &str) -> GraphEditor {
    GraphEditor::new(read(text), &[]).unwrap()
}

/// Enters a line, and gives its report or its error.
fn enter(editor: &mut GraphEditor, line: &str) -> String {
    let change = match parse_line(line, &editor.content().graph) {
        Ok(LineCommand::Change(change)) => change,
        Ok(other) => return format!("{other:?}"),
        Err(error) => return error.to_string(),
    };
    make(editor, &change)
}

fn make(editor: &mut GraphEditor, change: &GraphChange) -> String {
    match editor.content().changed(change, None) {
        Ok(changed) => {
            editor.set_content(changed.content);
            changed.report
        }
        Err(error) => error.to_string(),
    }
}

fn lines_of(graph: &Graph) -> String {
    let lines: Vec<String> = graph
        .drawn_edges()
        .map(|line| {
            let way = if line.is_one_way { '>' } else { '-' };
            let [from, to] = [line.edge.from, line.edge.to].map(|node| graph.name(node));
            format!("{from}{way}{to} {}", line.edge.cost)
        })
        .collect();
    lines.join(", ")
}

#[test]
fn a_line_adds_or_changes_an_edge() {
    for (lines, expected) in [
        ("A G 4", "S-A 2, A-G 4"),
        ("a g", "S-A 2, A-G 1"),
        ("A S 7", "S-A 7"),
        ("(A, G, 1.5)", "S-A 2, A-G 1.5"),
        ("A>G 4", "A-S 2, A>G 4"),
        ("A -> S", "A>S 2"),
        ("S>A|A G 4", "S>A 2, A>G 4"),
        ("S>A|A S 3", "S>A 2, A>S 3"),
        ("S>A|A S 3|A-S", "S-A 3"),
        ("A-G 1|G-B 1|B>C|C D", "A-S 2, A-G 1, B-G 1, B>C 1, C-D 1"),
        ("A G 4|directed|G S 1", "S>A 2, A>G 4, G>S 1"),
        ("directed|A S 2|undirected", "S-A 2"),
        (
            "\"New York\" G 3|New York S 4",
            "S-A 2, New York-G 3, New York-S 4",
        ),
        ("\"a\" A 3", "S-A 2, a-A 3"),
        ("H A 6|h-G 2", "S-A 2, H-A 6, H-G 2"),
        ("\"end\" A 1|end G 2", "S-A 2, end-A 1, end-G 2"),
        ("1 2 3|2-3", "S-A 2, 1-2 3, 2-3 1"),
        ("A G 4|delete a s", "A-G 4"),
        ("rename A Z|z G 1", "S-Z 2, Z-G 1"),
    ] {
        let mut editor = editing(r#"{"graph": ["S A 2", "G"]}"#);
        for line in lines.split('|') {
            enter(&mut editor, line);
        }
        assert_eq!(lines_of(&editor.content().graph), expected, "{lines}");
    }
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    for (line, expected) in [
        ("A G -4", "-4 is negative"),
        ("h A -1", "-1 is negative"),
        ("A G four", "'four' is not a number"),
        ("A G 2000000", "more than 1,000,000"),
        ("rename A B", "there is a node called B already"),
        ("rename A \"\"", "has no name"),
        ("h A 1 X 2", "there is no node called X"),
        ("h A", "write it as h A 6"),
        ("A 4", "an h is set with h A 6"),
        ("New York G 4", "\"New York\""),
        ("\"A G 4", "quote is not closed"),
        ("delete A B", "there is no edge from A to B"),
        ("start X", "there is no node called X"),
    ] {
        let mut editor = editing(LESSON);
        let message = enter(&mut editor, line);
        assert!(message.contains(expected), "{line}: {message}");
        assert!(!editor.is_modified() && !editor.undo(), "{line}");
    }
}

#[test]
fn an_edge_made_one_way_and_two_way_again_leaves_no_trace() {
    let mut editor = editing(LESSON);
    enter(&mut editor, "A>G");
    assert!(editor.content().graph.is_directed());
    enter(&mut editor, "A-G");
    assert!(!editor.is_modified());
}

#[test]
fn a_renamed_node_keeps_its_h_in_every_table_its_position_and_its_notes() {
    let mut editor = editing(LESSON);
    enter(&mut editor, "rename B Z");
    enter(&mut editor, "rename S 0");
    let GraphContent { graph, notes, .. } = editor.content();
    let node = graph.find("Z").unwrap();
    let h = ["h1", "h2"].map(|table| graph.clone().using_h(table).h(node).to_string());
    assert_eq!(h, ["2", "6"]);
    assert_eq!(graph.position(node), Some([1.0, 2.0]));
    assert_eq!(notes[0].moment, NoteMoment::Taking(node.into()));
    assert_eq!(notes[1].label.as_deref(), Some("0"));
    assert_eq!(editor.content().point_names(PointKind::Start), ["0"]);
}

#[test]
fn a_deletion_says_what_went_with_the_node_and_undo_brings_it_back() {
    for (node, expected, missing) in [
        ("B", "Deleted B, its 2 edges and its note.", None),
        (
            "S",
            "Deleted the start S, its 2 edges and its note.",
            Some(PointKind::Start),
        ),
        (
            "G",
            "Deleted the end G and its 2 edges.",
            Some(PointKind::End),
        ),
    ] {
        let mut editor = editing(LESSON);
        let report = enter(&mut editor, &format!("delete {node}"));
        assert_eq!(report, format!("{expected} Undo brings them back."));
        assert_eq!(editor.content().missing, Vec::from_iter(missing));
        editor.undo();
        assert_eq!(editor.document(), read(LESSON));
    }
    let mut editor = editing(r#"{"graph": ["S G"]}"#);
    enter(&mut editor, "delete S");
    assert!(enter(&mut editor, "delete G").contains("the last one stays"));
}

fn any_change() -> impl Strategy<Value = GraphChange> {
    const NAMES: [&str; 12] = [
        "S", "A", "B", "G", "a", "h", "1", "2", "New York", "x->y", "迷", "3,4",
    ];
    let name = || prop::sample::select(&NAMES[..]).prop_map(String::from);
    let edge = || (name(), name()).prop_map(|(from, to)| EdgeName { from, to });
    let amount = || {
        let amounts = prop::sample::select(&["0", "1", "2", "0.25", "1000000"][..]);
        prop::option::of(amounts.prop_map(|text| text.parse().unwrap()))
    };
    let direction = || prop::sample::select(&[EdgeDirection::OneWay, EdgeDirection::TwoWay][..]);
    let kind = prop::sample::select(&[PointKind::Start, PointKind::End][..]);
    prop_oneof![
        1 => name().prop_map(GraphChange::AddNode),
        1 => (name(), name()).prop_map(|(old, new)| GraphChange::RenameNode { old, new }),
        2 => name().prop_map(GraphChange::DeleteNode),
        2 => (name(), amount()).prop_map(|value| GraphChange::SetH(vec![value])),
        2 => (kind, prop::collection::vec(name(), 0..3)).prop_map(|(kind, names)| GraphChange::SetPoints(kind, names)),
        4 => (edge(), amount(), prop::option::of(direction()))
            .prop_map(|(edge, cost, direction)| GraphChange::SetEdge { edge, cost, direction }),
        2 => edge().prop_map(GraphChange::ReverseEdge),
        2 => edge().prop_map(GraphChange::DeleteEdge),
        1 => direction().prop_map(GraphChange::SetAllEdges),
    ]
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_version_reopens_the_same_and_undoing_all_gives_the_first(
        first in prop::sample::select(&[LESSON, r#"{"graph": ["S -> G"]}"#][..]),
        changes in prop::collection::vec(any_change(), 0..24),
    ) {
        let mut editor = editing(first);
        for change in &changes {
            make(&mut editor, change);
            let mut json = Vec::new();
            format::write(&editor.document(), Target::Json, &mut json).unwrap();
            prop_assert_eq!(read(&String::from_utf8(json).unwrap()), editor.document());
        }
        let last = editor.content().clone();
        while editor.undo() {}
        prop_assert_eq!(editor.document(), read(first));
        while editor.redo() {}
        prop_assert_eq!(editor.content(), &last);
    }

    #[test]
    fn no_line_panics(line in r#"[AGSh迷 "(),>→=.0-9-]{0,12}|(h|start|end|rename|delete) [AG迷" >-]{0,6}"#) {
        let mut editor = editing(LESSON);
        prop_assert!(!enter(&mut editor, &line).is_empty());
    }
}
