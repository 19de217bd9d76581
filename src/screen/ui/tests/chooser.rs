//! The question about how a file is read, and what becomes of the answer.

use std::sync::Arc;

use insta::assert_snapshot;

use super::Rig;
use super::rig::{AMBIGUOUS_MAZE, FOLDER};
use crate::files::format::{Choice, ReadOptions};
use crate::files::source::Source;
use crate::model::graph::Graph;
use crate::model::maze::{Grid, Maze};
use crate::screen::app::chooser::ReadingChooser;
use crate::screen::app::{Event, Screen};
use crate::screen::host::MemoryHost;

/// One pair is listed both ways at different costs, so the edges may be one-way.
const ARCS: &str = "from,to,cost\nS,G,9\nG,S,1\nS,A,2\nA,G,2\n";
/// The same, with a name that is written in two ways as well.
const ARCS_AND_CASE: &str = "from,to,cost\nS,G,9\nG,S,1\nS,A,2\na,G,2\n";
const EDGES: &str = "S A 2\nS B 1\nA G 3\nB G 6\n";
const H_TABLE: &str = "S 4\nA 3\nB 2\nG 0\n";

/// A rig whose folder has these files, of which the first has been dropped on the terminal.
fn dropping(files: &[(&str, &str)]) -> (Rig, Arc<MemoryHost>) {
    let host = Arc::new(MemoryHost::default());
    for (name, text) in files {
        host.put(name, *text);
    }
    let mut rig = Rig::open("three-entrances");
    rig.app.cx.host = host.clone();
    drop_file(&mut rig, files[0].0);
    (rig, host)
}

fn drop_file<'a>(rig: &'a mut Rig, name: &str) -> &'a mut Rig {
    rig.app.paste(&format!("{FOLDER}/{name}"));
    rig.settle()
}

#[track_caller]
fn chooser(rig: &Rig) -> &ReadingChooser {
    let Screen::Chooser(chooser) = &rig.app.screen else {
        panic!("another screen:\n{}", rig.text())
    };
    chooser
}

/// The index of the choice whose options satisfy `is_wanted`.
#[track_caller]
fn index_of(rig: &Rig, is_wanted: impl Fn(&ReadOptions) -> bool) -> usize {
    let chooser = chooser(rig);
    let leads_there = |choice| is_wanted(&chooser.file.options.with_choice(choice).unwrap());
    chooser.choices.iter().position(leads_there).unwrap()
}

#[track_caller]
fn choose(rig: &mut Rig, is_wanted: impl Fn(&ReadOptions) -> bool) -> &mut Rig {
    let number = index_of(rig, is_wanted) + 1;
    rig.press(&number.to_string())
}

fn one_is_wall(options: &ReadOptions) -> bool {
    options.walls.as_deref() == Some("1")
}

fn is_one_way(options: &ReadOptions) -> bool {
    options.directed == Some(true)
}

fn grid_with_one_as_wall() -> Grid {
    Maze::sketch("S.#/..#/#.G").grid().clone()
}

#[track_caller]
fn graph(rig: &Rig) -> &Graph {
    rig.app.watch.problem().graph().expect("a graph")
}

fn h_of(rig: &Rig, name: &str) -> String {
    let graph = graph(rig);
    graph.h(graph.find(name).unwrap()).to_string()
}

/// Puts `count` cards on screen, which take the question's choices in turn.
fn with_cards(rig: &mut Rig, count: usize) -> &mut Rig {
    let question = chooser(rig);
    let file = question.file.clone();
    let choices = (0..count).map(|index| {
        let flags = question.choices[index % question.choices.len()].flags();
        let description = format!("way{index} is meant, as it runs all round the border");
        Choice::new(flags.to_vec(), &description)
    });
    let choices = choices.collect();
    rig.app.screen = Screen::Chooser(Box::new(ReadingChooser::new(
        file,
        choices,
        &mut rig.app.cx,
    )));
    rig.settle()
}

#[test]
fn each_reading_of_a_maze_is_a_picture_and_a_digit_chooses() {
    let (mut rig, _) = dropping(&[("maze.txt", AMBIGUOUS_MAZE)]);
    assert_snapshot!("maze", rig.text());
    rig.press("6").shows("needs a choice");
    choose(&mut rig, one_is_wall).lacks("needs a choice");
    assert_eq!(*rig.app.watch.maze().grid(), grid_with_one_as_wall());
}

#[test]
fn each_reading_of_a_graph_has_its_cost() {
    let (mut rig, _) = dropping(&[("arcs.csv", ARCS)]);
    assert_snapshot!("graph", rig.text());
    rig.shows("cost 4").shows("cost 1");
    assert!(graph(choose(&mut rig, is_one_way)).is_directed());
}

#[test]
fn a_graph_that_does_not_fit_its_card_is_listed() {
    let chain: String = (0..60).map(|n| format!("n{n},n{},3\n", n + 1)).collect();
    let (mut rig, _) = dropping(&[("arcs.csv", &format!("{ARCS}{chain}"))]);
    rig.shows("S → G  9").shows("S ─ A  2").shows(" more");
}

#[test]
fn the_arrows_and_enter_choose_and_so_does_a_click() {
    let (mut rig, _) = dropping(&[("maze.txt", AMBIGUOUS_MAZE)]);
    let index = index_of(&rig, one_is_wall);
    rig.press(&format!("Right*{index} Enter"));
    assert_eq!(*rig.app.watch.maze().grid(), grid_with_one_as_wall());

    let (mut rig, _) = dropping(&[("maze.txt", AMBIGUOUS_MAZE)]);
    let picture = chooser(&rig).layout(&rig.app.cx).cards[index].picture;
    rig.click(picture.x, picture.y);
    assert_eq!(*rig.app.watch.maze().grid(), grid_with_one_as_wall());
}

#[test]
fn one_to_six_cards_fit_every_screen() {
    let (mut rig, _) = dropping(&[("maze.txt", AMBIGUOUS_MAZE)]);
    for count in (1..=6).rev() {
        with_cards(&mut rig, count);
        for (columns, rows) in [(80, 24), (160, 45), (42, 36), (40, 12)] {
            rig.resize(columns, rows);
            for index in 0..count {
                rig.shows(&format!("╭ {} ─", index + 1))
                    .shows(&format!("way{index}"));
            }
            let cards = chooser(&rig).layout(&rig.app.cx).cards;
            assert!(rows == 12 || cards.iter().all(|card| card.picture.height >= 3));
        }
        if count == 6 {
            assert_snapshot!("six", rig.resize(80, 24).text());
            assert_eq!(chooser(rig.press("Down Right")).selected, 4);
        }
    }
}

#[test]
fn a_card_can_be_chosen_before_its_picture_is_ready() {
    let (mut rig, _) = dropping(&[("maze.txt", AMBIGUOUS_MAZE)]);
    rig.holds_jobs = true;
    rig.resize(90, 30).shows("Reading…");
    choose(&mut rig, one_is_wall).settle();
    assert_eq!(*rig.app.watch.maze().grid(), grid_with_one_as_wall());
}

#[test]
fn a_second_question_follows_and_escape_goes_back_through_both() {
    let (mut rig, _) = dropping(&[("arcs.csv", ARCS_AND_CASE)]);
    let first = rig.shows("one more question").text();
    rig.press("1").shows("needs a choice");
    assert_ne!(rig.text(), first);
    assert_eq!(rig.press("Esc").text(), first);
    rig.press("1 1");
    assert!(matches!(rig.app.screen, Screen::Watch), "{}", rig.text());
}

#[test]
fn w_shows_the_selected_reading_in_detail() {
    let (mut rig, _) = dropping(&[("maze.txt", AMBIGUOUS_MAZE)]);
    let index = index_of(&rig, one_is_wall);
    let question = rig.press(&format!("Right*{index}")).text();
    rig.press("w").shows("How to read it").shows("--walls 1");
    assert_eq!(rig.press("Esc").text(), question);
    rig.press("Esc").shows("Open a maze");
}

#[test]
fn the_picker_says_that_a_choice_is_needed_until_it_is_made() {
    let (mut rig, _) = dropping(&[("a.txt", "S.G"), ("zq.txt", AMBIGUOUS_MAZE)]);
    rig.press("o 'zq")
        .shows("This needs a choice")
        .lacks("will not open")
        .press("Enter");
    choose(&mut rig, one_is_wall)
        .press("o")
        .shows("4 moves")
        .lacks("needs a choice");
}

#[test]
fn a_choice_is_kept_among_siblings_while_the_file_is_the_same() {
    let files = [
        ("a.txt", "S.G"),
        ("b.txt", AMBIGUOUS_MAZE),
        ("c.txt", "S..G"),
    ];
    let (mut rig, host) = dropping(&files);
    rig.press("]").shows("needs a choice");
    rig.press("]").shows("c.txt").press("[");
    choose(&mut rig, one_is_wall).press("] [");
    assert_eq!(*rig.app.watch.maze().grid(), grid_with_one_as_wall());
    rig.press("]");
    host.put("b.txt", AMBIGUOUS_MAZE);
    rig.press("[").shows("needs a choice");
}

#[test]
fn a_correction_is_kept_among_siblings() {
    let (mut rig, _) = dropping(&[("a.txt", "S.#\n#.G\n"), ("b.txt", "S..G")]);
    let as_read = rig.app.watch.maze().clone();
    let corrected = rig.press("w w Enter").app.watch.maze().clone();
    assert_ne!(corrected, as_read);
    assert_eq!(*rig.press("] [").app.watch.maze(), corrected);
}

#[test]
fn a_choice_outlasts_an_edit_to_the_file_and_a_save() {
    let (mut rig, host) = dropping(&[("maze.txt", AMBIGUOUS_MAZE)]);
    choose(&mut rig, one_is_wall);
    host.put("maze.txt", AMBIGUOUS_MAZE.replace("S01", "S11"));
    rig.send(Event::FileChanged).lacks("needs a choice");
    assert_eq!(
        rig.app.watch.maze().grid(),
        Maze::sketch("S##/..#/#.G").grid()
    );

    // The cursor begins in the middle. The floor that is painted is written as the chosen floor.
    rig.press("e Right 1 Space s").shows("Saved");
    assert_eq!(host.get("maze.txt").unwrap(), b"S11\n000\n10G\n");
    rig.press("Esc").send(Event::FileChanged);
    assert_eq!(
        rig.app.watch.maze().grid(),
        Maze::sketch("S##/.../#.G").grid()
    );
}

#[test]
fn lines_that_were_chosen_to_the_end_follow_the_end() {
    let (mut rig, host) = dropping(&[("g.txt", EDGES)]);
    rig.press("w Up Up 2 Enter");
    assert_eq!(graph(&rig).edges().len(), 3);
    host.put("g.txt", format!("{EDGES}S G 1\n"));
    assert_eq!(graph(rig.send(Event::FileChanged)).edges().len(), 4);
}

#[test]
fn a_reload_that_raises_a_question_asks_it_until_the_file_settles_it() {
    let (mut rig, host) = dropping(&[("g.csv", EDGES)]);
    host.put("g.csv", ARCS);
    // A key that was typed ahead does not answer.
    rig.send(Event::FileChanged)
        .press("1")
        .shows("needs a choice");
    host.put("g.csv", EDGES);
    rig.send(Event::FileChanged).lacks("needs a choice");

    host.put("g.csv", ARCS);
    rig.send(Event::FileChanged).rest().press("Esc");
    rig.shows("last good graph").press("w Enter");
    assert!(graph(choose(&mut rig, is_one_way)).is_directed());
    rig.lacks("last good graph");
}

#[test]
fn a_graph_that_is_saved_with_a_mistake_stays_and_the_mistake_shows() {
    let config = "{\n  graph: ['S A 2', 'A G 3'],\n  directed: true,\n  h: {S: 4, A: 3},\n}\n";
    let mistakes = [
        (config, config.replace("true,", "true"), "g.txt:"),
        (config, config.replace("G 3", "G -3"), "g.txt:2:"),
        (EDGES, EDGES.replace("G 3", "G -3"), "g.txt:3:"),
    ];
    for (good, bad, place) in mistakes {
        let (mut rig, host) = dropping(&[("g.txt", good)]);
        let before = graph(&rig).clone();
        host.put("g.txt", bad);
        rig.send(Event::FileChanged)
            .shows("Showing the last good graph")
            .shows(place);
        assert_eq!(*graph(&rig), before);
    }
}

#[test]
fn a_pasted_table_becomes_the_h_and_outlasts_a_reload() {
    let (mut rig, host) = dropping(&[("g.txt", EDGES)]);
    rig.app.paste(H_TABLE);
    rig.settle().shows("now the graph's h");
    assert_eq!(h_of(&rig, "A"), "3");
    host.put("g.txt", EDGES.replace("G 6", "G 7"));
    rig.send(Event::FileChanged);
    assert_eq!(h_of(&rig, "A"), "3");
    rig.press("w r Enter");
    assert!(!graph(&rig).has_h());
}

#[test]
fn a_dropped_table_becomes_the_h_and_another_graph_opens() {
    let files = [
        ("g.txt", EDGES),
        ("h.txt", H_TABLE),
        ("other.txt", "S G 1\nS A 1\n"),
    ];
    let (mut rig, _) = dropping(&files);
    drop_file(&mut rig, "h.txt").shows("g.txt");
    assert_eq!(h_of(&rig, "B"), "2");
    drop_file(&mut rig, "other.txt").shows("other.txt");
    assert!(!graph(&rig).has_h());
}

#[test]
fn the_same_question_is_not_stacked_on_itself() {
    let mut rig = Rig::open("three-entrances");
    for _ in 0..3 {
        let text = Arc::new(AMBIGUOUS_MAZE.into());
        rig.app.open(Source::Piped(text));
        rig.settle().press("w");
    }
    rig.press("Esc Esc");
    assert!(matches!(rig.app.screen, Screen::Watch));
}
