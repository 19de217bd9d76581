//! The editor on a graph: by keys, by clicks, and what it saves.

use std::sync::Arc;

use ratatui::layout::Position as ScreenPosition;

use super::Rig;
use super::hard_use::random_event;
use crate::files::document::Document;
use crate::files::source::Source;
use crate::model::graph::Graph;
use crate::screen::app::edit::{GraphEdit, blank_maze};
use crate::screen::app::keys::{Action, action_for};
use crate::screen::app::{Button, Event, Gesture, Key, Screen, chrome};
use crate::screen::host::MemoryHost;
use crate::search::Problem;
use crate::support::random::Random;

const DIAMOND: &str = r#"{"graph": ["S A 2", "S B 1", "A G 3", "B G 6"], "directed": true,
    "h": {"S": 4, "A": 3, "B": 2, "G": 0}}"#;

/// An exam's graph of 8 nodes and 14 edges, as a teacher would type it.
const EXAM: &str = "S>A 3|S B 2|S C 6|A D 4|A C 1|B C 5|B E 4|C D 2|C F 6|C E 3|D G 7|D F 1|\
    E F 3|F G 12|h S 9|h A 7|h B 8|h C 6|h D 6|h E 5|h F 2|h G 0";

fn blank() -> (Rig, Arc<MemoryHost>) {
    let host = Arc::new(MemoryHost::default());
    let mut rig = Rig::hosted(blank_maze().unwrap().into(), host.clone());
    rig.press("o Up Enter").shows("New graph").shows("editing");
    (rig, host)
}

fn editing(file: &str, text: &str) -> (Rig, Arc<MemoryHost>) {
    let host = Arc::new(MemoryHost::default());
    host.put(file, text);
    let mut rig = Rig::reading(Source::File(file.into()), host.clone());
    rig.press("e");
    (rig, host)
}

fn document(rig: &Rig) -> Document<Problem> {
    rig.app.workspace.graph.as_ref().unwrap().document()
}

fn graph(rig: &Rig) -> Graph {
    document(rig).problem().graph().unwrap().clone()
}

fn reopened(file: &str, host: &Arc<MemoryHost>) -> Rig {
    Rig::reading(Source::File(file.into()), host.clone())
}

fn text_of(file: &str, host: &MemoryHost) -> String {
    String::from_utf8(host.get(file).unwrap()).unwrap()
}

impl Rig {
    fn graph_edit(&self) -> &GraphEdit {
        match &self.app.screen {
            Screen::EditGraph(edit) => edit,
            _ => panic!("the graph editor is not open:\n{}", self.text()),
        }
    }

    /// Types each of the `lines`, which bars set apart, and Enter after it.
    fn enter_lines(&mut self, lines: &str) -> &mut Self {
        for line in lines.split('|') {
            for character in line.chars() {
                self.send(Event::Key(Key::Char(character)));
            }
            self.press("Enter");
        }
        self
    }

    /// Opens the line, enters `lines` and closes it.
    fn edit_by_lines(&mut self, lines: &str) -> &mut Self {
        self.press("Enter").enter_lines(lines).press("Esc")
    }

    fn on_screen(&self, x: usize, y: usize) -> ScreenPosition {
        let edit = self.graph_edit();
        let room = chrome::inside(edit.layout(self.app.cx.screen).pane);
        let camera = edit.canvas.current().unwrap().camera(room);
        let cell = crate::model::maze::Position::new(x as u32, y as u32);
        camera.area_of(cell).unwrap().as_position()
    }

    fn node_on_screen(&self, name: &str) -> ScreenPosition {
        let placed = self.graph_edit().canvas.current().unwrap();
        let centre = placed.drawing.centre(placed.graph.find(name).unwrap());
        let centre = centre.unwrap();
        self.on_screen(centre.x as usize, centre.y as usize)
    }

    fn tap_node(&mut self, name: &str) -> &mut Self {
        let at = self.node_on_screen(name);
        self.click(at.x, at.y)
    }

    fn tap_edge(&mut self, index: usize) -> &mut Self {
        let placed = self.graph_edit().canvas.current().unwrap();
        let (x, y) = placed.drawing.diagram.edge_middle(index).unwrap();
        let at = self.on_screen(x, y);
        self.click(at.x, at.y)
    }

    /// Taps the buttons with these names, which commas set apart.
    #[track_caller]
    fn tap_buttons(&mut self, names: &str) -> &mut Self {
        for name in names.split(',') {
            let buttons = self.graph_edit().layout(self.app.cx.screen).buttons;
            let Some((_, area)) = buttons.iter().find(|(button, _)| button.name == name) else {
                panic!("there is no button {name:?}:\n{}", self.text());
            };
            self.click(area.x, area.y);
        }
        self
    }

    fn tap_in_footer(&mut self, name: &str) -> &mut Self {
        let items = self.app.footer().items;
        let area = items.iter().find(|item| item.name == name).unwrap().area;
        self.click(area.x, area.y)
    }
}

#[test]
fn an_exam_is_typed_in_under_200_keys_and_reopens_the_same() {
    let (mut rig, host) = blank();
    rig.shows("Press Enter and type edges such as S A 2");
    rig.press("Enter").shows("A>G 4 one-way").shows("h A 6");
    rig.enter_lines(EXAM).press("Esc s Enter");
    // Enter comes before the first line and after each, and three keys save.
    let keys = EXAM.len() + 2 + 3;
    assert!(keys < 200, "{keys}");

    rig.shows("Saved graph.json")
        .shows("8 nodes, 14 edges")
        .shows("A* finds S → A → C → D → G, cost 13");
    assert_eq!(document(&reopened("graph.json", &host)), document(&rig));
    assert_eq!(rig.app.workspace.as_opened().document, document(&rig));
    insta::assert_snapshot!(rig.press("t").text());
}

#[test]
fn every_edit_can_be_made_by_taps_on_a_phone() {
    let (mut rig, host) = blank();
    rig.resize(44, 40);
    rig.tap_node("S").tap_buttons("join").click(22, 5);
    rig.tap_buttons("2,.,5,OK");
    rig.tap_node("A").tap_buttons("join").tap_node("G");
    rig.tap_buttons("4,OK,make one-way,turn round,turn round");
    rig.tap_node("A").tap_buttons("set h,9,erase,3,OK");
    rig.tap_buttons("rename,X,1,OK,start");
    rig.tap_node("S").tap_buttons("start,end");
    rig.click(22, 21).tap_buttons("add a node here,move");
    rig.click(8, 21).tap_buttons("remove");
    rig.tap_edge(0).tap_buttons("set cost,7,OK");
    rig.shows("A* finds X1 → G, cost 4");
    rig.tap_in_footer("save").tap_in_footer("save");

    let expected = r#"{"graph": ["S X1 7", "X1 S 7", "X1 G 4"], "directed": true, "h": {"X1": 3},
        "start": "X1", "end": ["G", "S"]}"#;
    assert_eq!(
        graph(&reopened("graph.json", &host)).with_positions([]),
        graph(&editing("expected.json", expected).0)
    );
}

#[test]
fn every_edit_can_be_made_by_keys_without_the_line() {
    let (mut rig, _) = editing("g.json", DIAMOND);
    rig.press("Tab 9 Enter").shows("S → A · cost 9");
    rig.shows("A* finds S → B → G, cost 7");
    rig.press("r").shows("A → S · cost 9");
    rig.press("b").shows("A ─ S · cost 9");
    rig.press("Delete").shows("3 edges").shows("S · h 4");
    rig.press("j Right Down Enter 5 Enter");
    rig.shows("A* finds S → G, cost 5");
    rig.press("+ n 'Far Enter h 8 Enter E").shows("Far · h 8");
    rig.shows("The ends are G and Far.");
    rig.press("u*20").lacks("unsaved").shows("nothing to undo");
}

#[test]
fn h_is_judged_before_enter_and_esc_takes_it_back() {
    let (mut rig, _) = editing("g.json", DIAMOND);
    rig.resize(100, 30)
        .shows("not consistent on S → B (4 > 1 + 2)");
    rig.edit_by_lines("h B 3")
        .shows("h is admissible and consistent");
    assert!(!rig.text().contains('!'));

    rig.press("Enter h Space A Space 9");
    rig.shows("not admissible at A (9 > 3), nor consistent on A → G (9 > 3 + 0)");
    rig.shows("A* finds S → B → G, cost 7, in 3 steps. The best costs 5.");
    // One mark is on the node, one on the edge, one in the border and one in the sentence.
    assert_eq!(rig.text().matches('!').count(), 4, "{}", rig.text());
    rig.shows("! 1 node, 1 edge");
    rig.press("Esc").shows("h is admissible and consistent");
    rig.press("t").shows("h*=5").shows("h*=6").shows("h*=0");
}

#[test]
fn the_table_of_h_that_the_search_uses_is_edited_and_the_others_are_kept() {
    let tables = r#"{"graph": ["S A 2", "A G 3"], "search": {"heuristic": "h2"},
        "heuristics": {"h1": {"S": 1, "A": 1}, "h2": {"S": 5, "A": 3}}}"#;
    let (mut rig, host) = editing("g.json", tables);
    rig.edit_by_lines("h A 4|A B 1")
        .shows("h2 is not admissible at A");
    rig.press("s");
    let saved = graph(&reopened("g.json", &host));
    let node = saved.find("A").unwrap();
    let h = ["h1", "h2"].map(|table| saved.clone().using_h(table).h(node).to_string());
    assert_eq!(h, ["1", "4"]);
}

#[test]
fn a_mistake_stays_on_the_line_to_be_corrected() {
    let (mut rig, _) = editing("g.json", DIAMOND);
    rig.press("Enter").enter_lines("A G -4");
    rig.shows("-4 is negative")
        .shows("› A G -4")
        .lacks("unsaved");
    rig.press("Backspace*2 4 Enter").shows("costs 4");
    rig.press("Esc Left*4 n A Enter");
    rig.shows("There is a node called A already")
        .shows("Rename S to A");
}

#[test]
fn a_graph_with_no_start_says_so_and_is_not_saved() {
    let (mut rig, host) = editing("g.json", DIAMOND);
    rig.press("Delete")
        .shows("Deleted the start S and its 2 edges.");
    rig.shows("There is no start. Select a node and press S.");
    rig.press("s")
        .shows("cannot be saved while the graph has no start");
    assert_eq!(text_of("g.json", &host), DIAMOND);
    rig.press("Esc u")
        .lacks("unsaved")
        .lacks("There is no start");
}

#[test]
fn a_moved_node_is_saved_in_at_and_undo_gives_back_the_picture() {
    let (mut rig, host) = editing("g.json", DIAMOND);
    rig.resize(100, 30);
    let places = |rig: &Rig| ["S", "A", "B", "G"].map(|name| rig.node_on_screen(name));
    let before = places(&rig);
    let mut after = before;
    after[3] = ScreenPosition::new(before[3].x + 9, before[3].y + 2);
    rig.mouse(Gesture::Press(Button::Left), before[3].x, before[3].y)
        .mouse(Gesture::Drag, after[3].x, after[3].y)
        .mouse(Gesture::Release, after[3].x, after[3].y);
    assert_eq!(places(&rig), after);
    assert_eq!(places(rig.press("m Left*3 Esc")), after);
    assert_eq!(places(rig.press("u")), before);

    let boxes = |rig: &Rig| {
        rig.app
            .watch
            .space_view
            .drawing()
            .unwrap()
            .diagram
            .boxes
            .clone()
    };
    let offsets = |rig: &Rig| {
        let boxes = boxes(rig);
        let offset =
            |x: usize, y: usize| [x as i64 - boxes[0].x as i64, y as i64 - boxes[0].y as i64];
        Vec::from_iter(boxes.iter().map(|at| offset(at.x, at.y)))
    };
    rig.press("U s");
    let edited = rig.graph_edit().canvas.current().unwrap().drawing.clone();
    assert_eq!(boxes(rig.press("Esc")), edited.diagram.boxes);
    assert!(text_of("g.json", &host).contains("\"at\""));
    assert_eq!(
        offsets(reopened("g.json", &host).resize(100, 30)),
        offsets(&rig)
    );
}

#[test]
fn edits_to_a_graph_are_guarded_recovered_and_brought_back() {
    let (mut rig, host) = editing("g.json", DIAMOND);
    rig.edit_by_lines("A B 7");
    let edited = document(&rig);
    assert_eq!(rig.app.edits_to_rescue().unwrap().document, edited);
    assert!(!rig.press("q").shows("Unsaved edits").has_quit);

    rig.rest().press("Esc");
    host.put("g.json", DIAMOND.replace("B G 6", "B G 16"));
    rig.send(Event::FileChanged).shows("changed on disk");
    rig.rest()
        .press("d")
        .shows("16")
        .shows("u brings them back");
    assert_eq!(document(rig.press("u")), edited);

    rig.press("Esc");
    rig.app.paste("h(S)=1, h(A)=1, h(B)=1, h(G)=0");
    rig.send(Event::Progress).shows("S  h=1").shows("unsaved");
    assert_eq!(graph(&rig).edges().len(), 5);
}

#[test]
fn pasted_lines_are_entered_up_to_a_mistake() {
    let (mut rig, _) = blank();
    rig.press("Enter")
        .app
        .paste("S\tA\t2\r\n\r\nA G 3\nA B -1\nB G 1\n");
    rig.send(Event::Progress)
        .shows("3 nodes, 2 edges")
        .shows("› A B -1");
}

#[test]
fn an_edge_list_keeps_its_form() {
    for (file, before, lines, after) in [
        (
            "g.csv",
            "# roads\nfrom,to,cost\nS,A,2\nS,B,1.0\nA,G,3\n",
            "A G 4|B G 6|delete S A",
            "# roads\nfrom,to,cost\nS,B,1.0\nA,G,4\nB,G,6\n",
        ),
        (
            "g.txt",
            "S -> A 2  # first\r\nA -> G 3\r\nh(S)=4, h(A)=3, h(G)=0\r\n",
            "S A 5|S G 9",
            "S -> A 5  # first\r\nA -> G 3\r\nS -> G 9\r\nh(S)=4, h(A)=3, h(G)=0\r\n",
        ),
        (
            "g.txt",
            "S A 2\nA G 3\n",
            "h A 3|start A|rename G Z",
            "S A 2\nA Z 3\nh(A)=3\nStart: A\nGoal: Z\n",
        ),
        (
            "g.txt",
            "S A 2\nA G 3\n",
            "directed",
            "S -> A 2\nA -> G 3\n",
        ),
    ] {
        let (mut rig, host) = editing(file, before);
        rig.edit_by_lines(lines)
            .press("s")
            .shows("Saved")
            .lacks("unsaved");
        assert_eq!(text_of(file, &host), after);
        assert_eq!(document(&reopened(file, &host)), document(&rig));
    }
}

#[test]
fn dot_is_saved_as_dot() {
    let (mut rig, host) = editing("g.dot", "digraph { S -> A [label=2]; A -> G [label=3] }");
    rig.edit_by_lines("S G 9|h A 3")
        .press("m Down*2 Enter s")
        .shows("Saved");
    rig.edit_by_lines("S G 8").press("s").shows("Saved");
    assert!(text_of("g.dot", &host).starts_with("digraph"));
    assert_eq!(document(&reopened("g.dot", &host)), document(&rig));
}

#[test]
fn a_form_that_cannot_hold_the_graph_says_so_first() {
    for (file, text, keys, warning) in [
        (
            "g.txt",
            "S A 2\nA G 3\n",
            "m Down*2 Enter",
            "would lose the positions",
        ),
        (
            "g.dot",
            "graph { S [color=red]; S -- G }",
            "Tab 5 Enter",
            "its comments and styles",
        ),
        (
            "g.txt",
            "S: A 2\nA: G 3\n",
            "Tab 5 Enter",
            "would lose its format",
        ),
        (
            "g.txt",
            "[('S', 'A', 2), ('A', 'G', 3)]",
            "Tab 5 Enter",
            "cannot hold",
        ),
    ] {
        let (mut rig, host) = editing(file, text);
        rig.resize(120, 30).press(keys).press("s").shows(warning);
        assert_eq!(text_of(file, &host), text);
        while rig.app.popup.is_some() {
            rig.press("Enter");
        }
        assert_eq!(document(&reopened("g.json", &host)), document(&rig));
    }
}

#[test]
fn a_graph_too_large_to_draw_is_edited_by_the_line() {
    let chain = |count: usize| {
        let edges = (1..count).map(|node| format!("N{} N{node} 2\n", node - 1));
        format!("Start: N0\nGoal: N9\n{}", String::from_iter(edges))
    };
    let (mut rig, _) = editing("g.txt", &chain(200));
    rig.shows("too large to draw").edit_by_lines("N0 N9 3|N0");
    rig.shows("N0 ─ N1 2   N0 ─ N9 3")
        .shows("finds N0 → N9, cost 3");
    editing("g.txt", &chain(1001))
        .0
        .shows("The editor takes 1,000 nodes");
}

/// Keys that edit more often than chance would.
const HABITS: [&str; 14] = [
    "j Right Enter 7 Enter",
    "j Left Down Enter Enter",
    "Tab b",
    "Tab r",
    "Tab Delete",
    "Delete",
    "+ S",
    "+ E",
    "h '12 Enter",
    "m Right*3 Down*2 Enter",
    "n 'x-y Enter",
    "Enter 'A>Q Space 3 Enter Esc",
    "u",
    "U",
];

/// Whether `event` would leave the graph or its file, which the app's own monkey tries.
fn leaves_the_graph(event: Event, rig: &Rig) -> bool {
    let key = match event {
        Event::Key(key) => Some(key),
        Event::Mouse(mouse) => rig.app.footer().key_at(mouse.position),
        _ => None,
    };
    let action = key.and_then(|key| action_for(key, &rig.app.modes()));
    action.is_some_and(|action| {
        use Action::*;
        matches!(
            action,
            Open | NextLesson | SwitchMaze(_) | Generate | ShowImport | Quit | Help | Save | SaveAs
        )
    })
}

#[test]
fn after_a_monkey_what_is_saved_reopens_the_same_and_undo_gives_the_first_graph() {
    const SPREE: u64 = 100;
    let events =
        std::env::var("MAZESCOPE_MONKEY_EVENTS").map_or(800, |events| events.parse().unwrap());
    let mut edited_sprees = 0;
    for seed in 0..events / SPREE {
        let mut random = Random::new(seed);
        let (mut rig, host) = editing("g.json", DIAMOND);
        let first = document(&rig);
        for _ in 0..SPREE {
            if !matches!(rig.app.screen, Screen::EditGraph(_)) {
                rig.press("e");
            }
            rig.holds_jobs = random.below(3) == 0;
            let event = random_event(&mut random, rig.app.cx.screen);
            if random.below(4) == 0 {
                rig.press(random.pick(HABITS.into_iter()).unwrap());
            } else if !leaves_the_graph(event, &rig) {
                rig.send(event);
            }
            rig.buffer();
        }
        rig.holds_jobs = false;
        rig.resize(80, 24).press("Esc*4 e");
        for (kind, key) in [("start", "S"), ("end", "E")] {
            if rig.text().contains(&format!("There is no {kind}")) {
                rig.press(key);
            }
        }
        edited_sprees += u64::from(document(&rig) != first);
        rig.press("s").shows("Saved");
        // The keys of a habit can fall outside the line, where A saves under another name.
        let file = rig.app.workspace.file().unwrap().to_string_lossy();
        assert_eq!(
            document(&reopened(&file, &host)),
            document(&rig),
            "seed {seed}"
        );
        while !rig.press("u").text().contains("nothing to undo") {}
        assert_eq!(document(&rig), first, "seed {seed}");
    }
    assert!(2 * edited_sprees >= events / SPREE);
}

#[test]
fn replacing_or_dropping_the_positions_of_a_map_is_reported() {
    let mut rig = Rig::open("towns");
    rig.resize(160, 45).press("e m Up Enter");
    rig.shows("Moved Corve. Every node's position is now the one in this drawing.");
    rig.press("m Down Enter")
        .shows("Moved Corve.")
        .lacks("Every node's");
    rig.press("l").shows("Dropped the nodes' positions");
    rig.press("u*3").lacks("unsaved");
}

#[test]
fn edits_discarded_for_a_graph_too_large_to_edit_come_back_with_one_key() {
    let (mut rig, host) = editing("g.json", DIAMOND);
    let edited = document(rig.edit_by_lines("A B 7"));
    let edges = (0..1001).map(|node| format!("N{node} G 2\n"));
    host.put(
        "large.txt",
        format!("Start: N0\n{}", String::from_iter(edges)),
    );
    rig.press("] d").shows("e brings them back").press("e");
    assert_eq!(document(&rig), edited);
}
