//! Graphs on the watch screen, and the search tree.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use insta::assert_snapshot;
use ratatui::layout::Position as Spot;

use super::Rig;
use crate::files::document::Document;
use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Direction, Position};
use crate::present::diagram::CellOwner;
use crate::screen::app::watch::captions::notices;
use crate::screen::app::{Charset, Event, Opened, Screen};
use crate::screen::host::MemoryHost;
use crate::search::{Algorithm, Options, Problem};
use crate::support::random::Random;

const DETOUR: &str =
    "S>A 2, S>B 1, A>C 1, B>C 4, B>D 3, C>G 6, D>G 9 | S 4, A 7, B 2, C 1, D 6, G 0";

fn sketch(text: &str) -> Rig {
    Rig::new(Document::from(Problem::Graph(Graph::sketch(text))).into())
}

/// Plain A* on [`DETOUR`], whose h is not consistent and misleads it.
fn detour() -> Rig {
    let mut document = Document::from(Problem::Graph(Graph::sketch(DETOUR)));
    document.search = Algorithm::AStar.into();
    Rig::new(document.into())
}

fn file(text: &str) -> (Rig, Arc<MemoryHost>) {
    let host = Arc::new(MemoryHost::default());
    host.put("graph.json", text);
    (
        Rig::reading(Source::File("graph.json".into()), host.clone()),
        host,
    )
}

fn cursor(rig: &Rig) -> String {
    rig.app
        .watch
        .run()
        .space()
        .name(rig.app.watch.cursor().unwrap())
}

fn spot_of(rig: &Rig, at: Position) -> Option<Spot> {
    Some(
        rig.app.watch.layout(&rig.app.cx).lanes[0]
            .camera
            .area_of(at)?
            .as_position(),
    )
}

fn click_on(rig: &mut Rig, name: &str) {
    let node = rig.app.watch.problem().graph().unwrap().find(name).unwrap();
    let spot = spot_of(
        rig,
        rig.app
            .watch
            .space_view
            .drawing()
            .unwrap()
            .centre(node)
            .unwrap(),
    )
    .unwrap();
    rig.click(spot.x, spot.y);
}

/// A row of nodes from S to G, too long to draw.
fn chain() -> Rig {
    let middle: Vec<String> = (1..400)
        .map(|node| format!("n{node}-n{}, n{node}-leaf{node} 9", node + 1))
        .collect();
    sketch(&format!("S-n1, {}, n400-G", middle.join(", ")))
}

#[test]
fn screens() {
    assert_snapshot!("step", detour().press("Home Right*3").text());
    assert_snapshot!("best", detour().resize(120, 36).press("B").text());
    assert_snapshot!("compare", detour().resize(120, 36).press("c End").text());
    assert_snapshot!("too_large", chain().press("Home Right*30").text());
    assert_snapshot!(
        "maze_tree",
        Rig::sketch("S.../.#../...G").press("Home Right*6 Y").text()
    );
    let mut plain = detour();
    plain.app.cx.appearance.charset = Charset::Ascii;
    assert_snapshot!("ascii", plain.press("End").text());
}

/// Every name, h and cost, and the g of each node that has one, is on the screen where the drawing has it.
#[track_caller]
fn assert_legible(rig: &Rig) {
    let (watch, buffer, text) = (&rig.app.watch, rig.buffer(), rig.text());
    let (graph, diagram) = (
        watch.problem().graph().unwrap(),
        &watch.space_view.drawing().unwrap().diagram,
    );
    let read = |part: CellOwner| -> String {
        let cells = (0..)
            .zip(diagram.rows())
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (x, y, cell)));
        let spots = cells
            .filter(|(.., cell)| cell.owner == part)
            .map(|(x, y, _)| spot_of(rig, Position::new(x, y)));
        spots
            .map(|spot| buffer[spot.unwrap_or_else(|| panic!("not whole:\n{text}"))].symbol())
            .collect()
    };
    for node in graph.nodes() {
        assert_eq!(
            read(CellOwner::Name(node)).trim(),
            graph.name(node),
            "\n{text}"
        );
        let shows_h = graph.has_h() && watch.focused_lane().rules().method().uses_h();
        assert!(
            !shows_h || read(CellOwner::H(node)) == format!("h={}", graph.h(node)),
            "\n{text}"
        );
    }
    for (index, link) in graph.drawn_edges().enumerate() {
        assert_eq!(
            read(CellOwner::Cost(index)),
            link.edge.cost.to_string(),
            "\n{text}"
        );
    }
    let area = watch.layout(&rig.app.cx).lanes[0].camera.room;
    let figure: String = area.positions().map(|spot| buffer[spot].symbol()).collect();
    let shown = figure
        .match_indices('g')
        .filter(|&(at, _)| figure[at + 1..].starts_with(|c: char| c == '=' || c.is_ascii_digit()));
    let reached = graph
        .nodes()
        .filter(|&node| watch.run().entry(node, watch.step()).is_some());
    assert_eq!(shown.count(), reached.count(), "a g is missing:\n{text}");
    assert!(
        text.contains(" size ") || text.contains(" more "),
        "no frontier:\n{text}"
    );
}

/// The nodes that the arrow keys lead to from the first.
fn within_reach(rig: &Rig) -> usize {
    let (drawing, mut reached, mut due) = (
        rig.app.watch.space_view.drawing().unwrap(),
        HashSet::new(),
        vec![NodeId(0)],
    );
    while let Some(node) = due.pop() {
        if reached.insert(node) {
            due.extend(
                Direction::STRAIGHT
                    .into_iter()
                    .filter_map(|way| drawing.node_towards(node, way)),
            );
        }
    }
    reached.len()
}

#[test]
fn sparse_graphs_are_whole_at_80x24() {
    draw_sparse_graphs(15);
}

#[test]
#[ignore = "slow unless optimised"]
fn two_hundred_sparse_graphs_are_whole_at_80x24() {
    draw_sparse_graphs(200);
}

fn draw_sparse_graphs(graphs: u32) {
    let mut random = Random::new(1);
    for _ in 0..graphs {
        let count = 5 + random.below(6);
        let name = |node: u32| {
            if node + 1 == count {
                'G'
            } else {
                char::from(b"SABCDEFHI"[node as usize])
            }
        };
        let mut pairs: BTreeSet<(u32, u32)> =
            (1..count).map(|node| (random.below(node), node)).collect();
        pairs.extend(
            (0..count / 2)
                .map(|_| (random.below(count), random.below(count)))
                .filter(|(a, b)| a < b),
        );
        let sign = if random.below(2) == 0 { '-' } else { '>' };
        let edges: Vec<_> = pairs
            .iter()
            .map(|&(a, b)| format!("{}{sign}{} {}", name(a), name(b), 1 + random.below(15)))
            .collect();
        let has_h = random.below(3) > 0;
        let h: Vec<_> = (0..count)
            .filter(|_| has_h)
            .map(|node| format!("{} {}", name(node), random.below(13)))
            .collect();
        let mut rig = sketch(&format!("{} | {}", edges.join(", "), h.join(", ")));
        assert_legible(rig.press("End"));
        assert_eq!(within_reach(&rig), count as usize, "\n{}", rig.text());
    }
}

#[test]
fn twenty_towns_are_whole_at_120x36_and_pan_and_zoom_at_80x24() {
    let mut rig = Rig::open("towns");
    assert_legible(rig.resize(120, 36).press("End"));
    rig.lacks("hjkl pan")
        .press("Z")
        .shows("The whole graph is in view");
    let first = rig
        .resize(80, 24)
        .press("Home")
        .shows("hjkl pan")
        .shows("f fit")
        .text();
    assert_ne!(rig.press("l*3").text(), first);
    rig.press("f")
        .lacks("hjkl pan")
        .shows("1:")
        .press("z*5")
        .shows("hjkl pan")
        .lacks("1:");
}

#[test]
#[ignore = "reads the public problems in MAZESCOPE_CORPUS"]
fn every_problem_of_the_corpus_is_legible() {
    let corpus = std::path::PathBuf::from(
        std::env::var_os("MAZESCOPE_CORPUS").expect("MAZESCOPE_CORPUS is set"),
    );
    for line in std::fs::read_to_string(corpus.join("graphs/problems.jsonl"))
        .unwrap()
        .lines()
    {
        let mut rig =
            file(&serde_json::from_str::<serde_json::Value>(line).unwrap()["config"].to_string()).0;
        if rig.app.watch.problem().graph().unwrap().node_count() > 10 {
            rig.resize(120, 36);
        }
        assert_legible(rig.press("End"));
    }
}

#[test]
fn the_screen_answers_while_the_drawing_is_being_made_and_the_nodes_then_hold_still() {
    let (mut rig, host) = file(r#"{"graph": ["P Q"], "start": "P", "end": "Q"}"#);
    host.put("graph.json", r#"{"graph": ["S A 2", "A G 3"]}"#);
    rig.holds_jobs = true;
    rig.send(Event::FileChanged)
        .advance_jobs(|| true)
        .shows("drawing…")
        .press("End")
        .shows("S → A → G");
    rig.holds_jobs = false;
    let boxes = |rig: &mut Rig| {
        rig.app
            .watch
            .space_view
            .drawing()
            .unwrap()
            .diagram
            .boxes
            .clone()
    };
    let first = boxes(rig.settle());
    assert_eq!(boxes(rig.press("i Right S Esc Home Right")), first);
}

#[test]
fn the_inspector_and_the_quiz_go_by_arrows_and_clicks() {
    let mut rig = detour();
    rig.press("Home Right");
    click_on(&mut rig, "C");
    rig.shows("Node C")
        .shows("end 6")
        .shows("→ G 6")
        .press("b")
        .shows("when C is added")
        .press("Esc Space")
        .play_out();
    rig.shows("Stopped at a breakpoint")
        .shows("step 2/")
        .press("u")
        .shows("Which node will A* take at step 3?");
    click_on(&mut rig, "A");
    rig.shows("0 of 1 right");
    click_on(&mut rig, "C");
    rig.shows("Right. Took C").press("Right");
    assert_ne!(cursor(&rig), "C");
}

#[test]
fn a_graph_too_large_to_draw_is_inspected_and_quizzed_through_its_lists() {
    let mut rig = chain();
    rig.press("Home Right*2 i Down").shows("too large to draw");
    assert_eq!(cursor(&rig), "n2");
    assert_eq!(cursor(rig.press("Down")), "leaf1");
    assert_eq!(cursor(rig.press("Right")), "leaf2");
    assert_eq!(cursor(rig.click(6, 3)), "S");
    rig.press("Esc u Down*2 Enter").shows("1 of 1 right");
}

#[test]
fn a_save_keeps_the_step_and_finds_the_cursor_and_the_breakpoints_by_name() {
    let (mut rig, host) = file(r#"{"graph": ["S M 2", "M N 1", "N G 3"]}"#);
    rig.press("Home Right*2 i b");
    host.put(
        "graph.json",
        r#"{"graph": ["S M 2", "M N 1", "N G 7", "A G 1"]}"#,
    );
    rig.send(Event::FileChanged)
        .shows("5 nodes")
        .shows("step 2/")
        .shows("Node M")
        .shows("◆ breakpoint");
    host.put("graph.json", r#"{"graph": ["S M -2"]}"#);
    rig.send(Event::FileChanged)
        .shows("Showing the last good graph");
    host.put("graph.json", r#"{"maze": ["S.G"]}"#);
    rig.send(Event::FileChanged).shows("Maze 3×1");
}

#[test]
fn points_that_the_file_lacks_are_picked_and_outlast_a_save() {
    let (mut rig, host) = file(r#"{"graph": ["P Q 2", "Q R 1", "R T 3"]}"#);
    rig.shows("The file names no start or end")
        .shows("S E place");
    click_on(&mut rig, "T");
    rig.press("S").shows("The file names no end");
    click_on(&mut rig, "Q");
    rig.press("E Esc End").lacks("names no").shows("T → R → Q");
    host.put(
        "graph.json",
        r#"{"graph": ["A Q 1", "Q T 1", "Q R 1", "R T 3"]}"#,
    );
    rig.send(Event::FileChanged).shows("T → Q").press("q");
    assert!(rig.has_quit);
}

#[test]
fn several_starts_take_turns() {
    let mut rig = file(r#"{"graph": ["S A", "T A", "A G"], "start": ["S", "T"]}"#).0;
    rig.press("Space").play_out();
    assert_eq!(rig.app.exit_summary(), "S: S → A → G\nT: T → A → G\n");
}

#[test]
fn what_needs_a_maze_says_so_and_is_not_offered() {
    let mut rig = detour();
    rig.resize(200, 50).press("P").shows("played on a maze");
    rig.press("G")
        .shows("a graph already")
        .press("w")
        .shows("not read from a file");
    rig.press("?")
        .shows("inspect a node")
        .lacks("Pathfinder")
        .lacks("cell");
    rig.press("Esc a")
        .lacks("JPS")
        .lacks("Bidirectional")
        .press("Up*4 Enter")
        .shows("names")
        .shows("given")
        .lacks("Diagonal");
    assert!(matches!(rig.app.screen, Screen::Watch));
}

#[test]
fn a_note_points_out_the_nodes_that_it_names_and_may_ask_for_the_tree() {
    let note = r#"{"step": 0, "text": "A way to New York leads through A. A is 1 away.", "panel": "tree"}"#;
    let graph = r#"[["S", "A"], ["A", "New York"], ["S", "1"], ["New York", "G"]]"#;
    let mut rig = file(&format!(r#"{{"graph": {graph}, "notes": [{note}]}}"#)).0;
    let text = notices(&rig.shows("Search tree").app.watch).remove(0).text;
    let named: Vec<_> = text
        .mentions()
        .iter()
        .map(|(name, _)| (name.start, &text[name.clone()]))
        .collect();
    assert_eq!(named, [(9, "New York"), (32, "A"), (35, "A")]);
}

#[test]
fn the_tree_keeps_the_current_entry_in_view_and_scrolls() {
    let mut rig = Rig::open("three-entrances");
    rig.press("Home Y");
    for _ in 0..30 {
        let name = rig
            .press("Right*11")
            .app
            .watch
            .point_of_interest()
            .as_cell()
            .unwrap()
            .to_string();
        let has_it = |line: &str| {
            line.rsplit("││")
                .next()
                .is_some_and(|row| row.starts_with('●') && row.contains(&name))
        };
        assert!(rig.text().lines().any(has_it), "{}", rig.text());
    }
    rig.press("K*40")
        .lacks("│●")
        .press("Right")
        .shows("│●")
        .press("Y")
        .lacks("Search tree");
}

#[test]
fn junctions_have_the_edits_and_give_them_back() {
    let mut rig = Rig::sketch("S..../.#.#./....G");
    let edited = rig.press("e Up 7 Space Esc").app.watch.maze().clone();
    rig.press("G")
        .shows("Junctions")
        .shows("unsaved")
        .shows("G maze")
        .shows("A*");
    let costs: Vec<_> = rig
        .app
        .watch
        .problem()
        .graph()
        .unwrap()
        .edges()
        .iter()
        .map(|edge| edge.cost.to_string())
        .collect();
    assert!(costs.contains(&"8".into()), "{costs:?}");
    assert_eq!(rig.press("G").app.watch.maze(), &edited);
    rig.press("G q")
        .shows("save")
        .press("Esc e u Esc")
        .lacks("unsaved");
    rig.press("G Home");
    click_on(&mut rig, "2,0");
    assert_eq!(
        rig.press("E G").app.watch.maze().ends()[0].at,
        Position::new(2, 0)
    );
}

#[test]
fn junctions_can_be_asked_for_on_opening_and_refuse_diagonals() {
    let host = Arc::new(MemoryHost::default());
    host.put("maze.txt", "S..\n.#.\n..G\n");
    let options = ReadOptions {
        junctions: Some(Options::default()),
        ..ReadOptions::default()
    };
    let mut rig = Rig::hosted(
        Opened::read(Source::File("maze.txt".into()), &options, &*host).unwrap(),
        host.clone(),
    );
    host.put("maze.txt", "S...\n.#.#\n..G#\n");
    rig.shows("Junctions · 2 nodes")
        .send(Event::FileChanged)
        .shows("Junctions · 4 nodes")
        .press("G")
        .shows("Maze 4×3");
    rig.press("a Up Enter Up Right Enter G")
        .shows("no corridors")
        .shows("Maze 4×3");
}

#[test]
fn edits_discarded_for_a_graph_come_back() {
    let (mut rig, host) = file(r#"{"maze": ["S..", "...", "..G"]}"#);
    let edited = rig.press("e Space Esc").app.watch.maze().clone();
    host.put("other.json", r#"{"graph": ["S G"]}"#);
    rig.press("] d")
        .shows("2 nodes")
        .shows("e and then u bring them back")
        .press("e u Esc");
    assert_eq!(rig.app.watch.maze(), &edited);
}

#[test]
fn the_picker_previews_a_graph_and_a_picture_is_exported() {
    let (mut rig, host) = file(r#"{"graph": ["S Arad 140", "Arad G 1"]}"#);
    rig.press("o")
        .shows("3 nodes, 2 edges")
        .shows("Arad")
        .shows("140")
        .press("Esc x Tab Tab Enter")
        .shows("Wrote");
    assert!(
        String::from_utf8(host.get("graph-json.svg").unwrap())
            .unwrap()
            .contains("Arad")
    );
}

#[test]
fn only_a_search_that_uses_h_shows_it() {
    let mut rig = detour();
    rig.press("Home")
        .shows("h=")
        .press("a Up*3 Enter")
        .shows("BFS")
        .lacks("h=");
}

/// A config whose h is consistent if `h_at_a` is 1, and not admissible if it is more.
fn config_with_h(h_at_a: u32, more_keys: &str) -> String {
    format!("{{graph: ['S A 1', 'S G 5', 'A G 1'], h: {{S: 2, A: {h_at_a}, G: 0}}, {more_keys}}}")
}

fn search_title(rig: &Rig) -> String {
    rig.app.watch.focused_lane().title()
}

#[test]
fn an_h_that_overestimates_opens_with_dijkstra_and_a_note() {
    let (mut rig, _) = file(&config_with_h(9, ""));
    assert_eq!(search_title(&rig), "Dijkstra");
    rig.shows("h is not admissible").shows("press a");

    let (mut rig, _) = file(&config_with_h(9, "search: {algorithm: 'dijkstra'}"));
    rig.lacks("admissible");
}

#[test]
fn a_change_to_the_file_keeps_the_algorithm_unless_it_names_another() {
    let (mut rig, host) = file(&config_with_h(1, ""));
    for _ in 0..2 {
        host.put("graph.json", config_with_h(1, ""));
        rig.send(Event::FileChanged);
        host.put("graph.json", config_with_h(9, ""));
        rig.send(Event::FileChanged).press("End");
        assert_eq!(search_title(&rig), "A*");
        rig.shows("Not optimal").shows("h = 9 at A");
    }
    host.put("graph.json", config_with_h(9, "search: {algorithm: 'bfs'}"));
    rig.send(Event::FileChanged);
    assert_eq!(search_title(&rig), "BFS");

    host.put("graph.json", config_with_h(9, ""));
    rig.send(Event::FileChanged).shows("This is Dijkstra");
    host.put("graph.json", config_with_h(1, ""));
    rig.send(Event::FileChanged);
    assert_eq!(search_title(&rig), "Dijkstra");
}

#[test]
fn reading_the_file_in_another_way_picks_the_default_afresh() {
    // Only if the edge from G to S leads both ways is the h of S too high.
    let (mut rig, host) = file("{graph: ['S A', 'A G', 'G S'], h: {S: 2, A: 1, G: 0}}");
    assert_eq!(search_title(&rig), "Dijkstra");
    let options = ReadOptions {
        directed: Some(true),
        ..ReadOptions::default()
    };
    let opened = Opened::read(Source::File("graph.json".into()), &options, &*host).unwrap();
    rig.app.workspace.reload(opened);
    rig.press("Home");
    assert_eq!(search_title(&rig), "A*");
}

#[test]
fn another_algorithm_does_not_inherit_the_reopening_of_the_default() {
    let inconsistent = "S>A 1, S>B 4, A>B 1, B>G 5 | A 6";
    for (keys, title) in [
        ("a Enter", "A* · repeats reopen"),
        ("a Up Enter", "Dijkstra"),
        ("a Down Down Down Enter", "IDA*"),
    ] {
        let mut rig = sketch(inconsistent);
        rig.press(keys);
        assert_eq!(search_title(&rig), title);
    }
}

#[test]
fn each_lane_shows_its_own_table_of_h_and_the_menu_goes_through_them() {
    let config = |search: &str| {
        format!(
            "{{graph: ['S A 1', 'A G 300'], search: {search}, \
             heuristics: {{low: {{S: 2, A: 1, G: 0}}, high: {{S: 301, A: 300, G: 0}}}}}}"
        )
    };
    let (mut rig, _) = file(&config("{}"));
    rig.shows("A* · low").shows("h=2");
    rig.press("a Down*6 Right").shows("Heuristic");
    rig.press("Enter").shows("A* · high").shows("h=301");

    let (mut rig, _) = file(&config("{compare: 'astar,astar:heuristic=high'}"));
    rig.shows("h=2").shows("h=301");
}
