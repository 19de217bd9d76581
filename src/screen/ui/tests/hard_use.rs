//! Every size, and a monkey at the keyboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ratatui::style::Color;

use super::puzzles::{AWKWARD, EASY_TILES, JUGS, LARGE_TILES, TOUR};
use super::rig::NAMED_KEYS;
use super::{GRAPH_SCREENS, PUZZLE_SCREENS, Rig, SCREENS};
use crate::files::bundled;
use crate::files::document::Document;
use crate::files::format::{ReadOptions, Target};
use crate::files::source::Source;
use crate::model::maze;
use crate::screen::app::keys::Mode;
use crate::screen::app::watch::Activity;
use crate::screen::app::*;
use crate::screen::host::Host;
use crate::screen::host::MemoryHost;
use crate::search::Rules;
use crate::support::random::Random;

fn each_screen() -> impl Iterator<Item = Rig> {
    let of = |name, screens: &'static [&str]| screens.iter().map(move |keys| (name, keys));
    of("three-entrances", SCREENS)
        .chain(of("exam-graph", GRAPH_SCREENS))
        .map(|(name, keys)| {
            let mut rig = Rig::open(name).coloured();
            rig.press(keys);
            rig
        })
}

/// The largest terminal that the sweep of sizes tries.
const MAX_COLUMNS: u16 = 100;
const MAX_ROWS: u16 = 30;
/// The smallest terminal in which a screen is drawn.
const MIN_COLUMNS: u16 = 36;
const MIN_ROWS: u16 = 12;

/// Draws the screen at one size, and checks that it asks for more room just when it is too small.
fn draw_at_size(rig: &mut Rig, columns: u16, rows: u16) {
    // Laying a graph out is slow, so at most sizes the last drawing is still on screen.
    let is_laid_out_again = (columns + 7 * rows).is_multiple_of(16);
    rig.holds_jobs = rig.app.watch.problem().graph().is_some() && !is_laid_out_again;
    let text = rig.resize(columns, rows).text();

    let asks_for_room = text.split_whitespace().take(2).eq(["mazescope", "needs"]);
    let has_room_to_ask = columns >= 9 && rows >= 2;
    let is_too_small = columns < MIN_COLUMNS || rows < MIN_ROWS;
    assert!(
        !has_room_to_ask || asks_for_room == is_too_small,
        "at {columns}x{rows}:\n{text}"
    );
}

/// Each screen gets the sizes at both sides of each limit, and a seeded sample of its own.
#[test]
fn no_screen_panics_at_a_boundary_size_or_a_sample_of_others() {
    const SAMPLES_PER_SCREEN: usize = 16;
    let mut random = Random::new(1);
    let mut between = |low: u16, high: u16| random.between(low.into(), high.into()) as u16;
    for mut rig in each_screen() {
        for columns in [0, 1, 2, 8, 9, MIN_COLUMNS - 1, MIN_COLUMNS, MAX_COLUMNS] {
            for rows in [0, 1, 2, MIN_ROWS - 1, MIN_ROWS, MAX_ROWS] {
                draw_at_size(&mut rig, columns, rows);
            }
        }
        for _ in 0..SAMPLES_PER_SCREEN {
            let columns = between(MIN_COLUMNS, MAX_COLUMNS);
            let rows = between(MIN_ROWS, MAX_ROWS);
            draw_at_size(&mut rig, columns, rows);
        }
    }
}

#[test]
#[ignore = "exhaustive, so .ci/release runs it"]
fn no_screen_panics_at_any_size() {
    for mut rig in each_screen() {
        for columns in 0..=MAX_COLUMNS {
            for rows in 0..=MAX_ROWS {
                draw_at_size(&mut rig, columns, rows);
            }
        }
    }
}

#[test]
fn every_screen_keeps_to_what_the_terminal_has() {
    for mut rig in each_screen() {
        let colours = |rig: &Rig| {
            rig.buffer()
                .content
                .iter()
                .flat_map(|cell| [cell.fg, cell.bg])
                .collect::<Vec<_>>()
        };
        rig.app.cx.appearance.depth = ColourDepth::Indexed;
        assert!(
            !colours(&rig)
                .iter()
                .any(|colour| matches!(colour, Color::Rgb(..)))
        );
        rig.app.cx.appearance.theme = Theme::Mono;
        rig.app.cx.appearance.charset = Charset::Ascii;
        assert!(colours(&rig).iter().all(|&colour| colour == Color::Reset));
        assert!(rig.text().is_ascii(), "{}", rig.text());
    }
}

#[test]
fn a_window_that_shrinks_before_the_app_hears_of_it_is_drawn_clipped() {
    for rig in each_screen() {
        let mut shrunk = ratatui::buffer::Buffer::empty(ratatui::layout::Rect::new(0, 0, 30, 9));
        crate::screen::ui::draw(&rig.app, &mut shrunk);
        assert_eq!(shrunk[(1, 0)], rig.buffer()[(1, 0)]);
    }
}

/// By the WCAG's formula, near enough.
fn contrast(a: Color, b: Color) -> f32 {
    let luminance = |colour| match colour {
        Color::Rgb(red, green, blue) => {
            [(red, 0.2126), (green, 0.7152), (blue, 0.0722)]
                .map(|(channel, weight)| (f32::from(channel) / 255.0).powf(2.2) * weight)
                .iter()
                .sum::<f32>()
                + 0.05
        }
        other => panic!("{other} is not 24-bit"),
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

/// The dark theme is tried on white too, as it is what a light terminal gets if it does not answer.
#[test]
fn all_text_reads_on_a_light_background() {
    for mut rig in each_screen() {
        for theme in [Theme::Light, Theme::Dark] {
            rig.app.cx.appearance.theme = theme;
            for cell in rig
                .buffer()
                .content
                .iter()
                .filter(|cell| cell.symbol().chars().all(char::is_alphanumeric))
            {
                let or = |colour, default| {
                    if colour == Color::Reset {
                        default
                    } else {
                        colour
                    }
                };
                let (ink, paper) = (
                    or(cell.fg, Color::Rgb(30, 30, 30)),
                    or(cell.bg, Color::Rgb(255, 255, 255)),
                );
                assert!(
                    contrast(ink, paper) >= 2.7,
                    "{cell:?} in {theme:?}:\n{}",
                    rig.text()
                );
            }
        }
    }
}

pub fn random_event(random: &mut Random, screen: ratatui::layout::Rect) -> Event {
    let mut below = |bound: usize| random.below(bound as u32) as usize;
    match below(100) {
        0..40 => Event::Key(NAMED_KEYS[below(NAMED_KEYS.len())].1),
        40..72 => Event::Key(Key::Char(char::from(b' ' + below(95) as u8))),
        72 => Event::Key(
            [
                Key::Char('迷'),
                Key::Char('\u{301}'),
                Key::Ctrl('u'),
                Key::Ctrl('y'),
                Key::Ctrl('z'),
            ][below(5)],
        ),
        73..88 => {
            use Gesture::*;
            let gesture = [
                Press(Button::Left),
                Press(Button::Left),
                Press(Button::Right),
                Drag,
                Drag,
                Release,
                Release,
                Scroll(1),
                Scroll(-1),
            ][below(9)];
            Event::Mouse(Mouse {
                gesture,
                position: (
                    below(usize::from(screen.width) + 2) as u16,
                    below(usize::from(screen.height) + 2) as u16,
                )
                    .into(),
            })
        }
        88..97 => Event::Tick(Duration::from_millis(below(2000) as u64)),
        97 => Event::FileChanged,
        _ => Event::Resize {
            columns: below(170) as u16,
            rows: below(50) as u16,
        },
    }
}

/// Keys that lead to a job, or to a question about edits, more often than chance would.
const HABITS: &[&str] = &[
    "e Space",
    "e 5 Space",
    "e Enter 'A>Q Enter Esc",
    "s",
    "s Enter",
    "A Enter",
    "Enter",
    "d",
    "u",
    "]",
    "w 3 Enter",
    "open-ambiguous",
    "q",
    "Esc",
    "G",
    "Y",
    "i Right E",
    "x Tab Tab Enter",
    "a Up*2 Right Enter",
    "a Up Enter Down*2 Right*3 Enter",
];

const GRAPHS: [&str; 4] = [
    r#"{"graph": ["S A 2", "S B 1", "A C 1", "B C 4", "C G 6"], "directed": true, "h": {"S": 4, "A": 7}}"#,
    r#"{"graph": [["迷路", "a b", 0.5], ["a b", "a b", 1], ["x", "y", 0]], "search": {"algorithm": "idastar"}}"#,
    r#"{"graph": ["S A", "T A", "A G"], "start": ["S", "T"], "notes": [{"step": 1, "text": "Is A next?", "panel": "tree"}]}"#,
    r#"{"graph": ["S G", "S A", "A S"], "search": {"compare": ["dfs:repeats=tree:max-steps=50", "bfs"]}}"#,
];

const PUZZLES: [&str; 5] = [EASY_TILES, JUGS, TOUR, AWKWARD, LARGE_TILES];

const FILES: [&str; 7] = [
    r#"{"maze": ["111", "111", "101"], "start": [{"x": 0, "y": 0}, {"x": 0, "y": 2}], "end": [{"x": 2, "y": 2}]}"#,
    r#"{"maze": ["S...", "...G"], "search": {"algorithm": "jps", "diagonal": true}, "notes": [{"step": 1, "text": "Look"}]}"#,
    r#"{"maze": ["S.3", ".#.", "G9S"], "search": {"compare": ["bfs", "astar"]}}"#,
    r#"{"maze": ["S..#.", "...#G"], "search": {"repeats": "tree", "maxSteps": 300}}"#,
    r#"{"maze": ["S.3.", ".#.S", "..9G"], "search": {"course": "cs188", "compare": ["dfs", "astar:ties=path"]}}"#,
    r#"{"maze": ["S...", ".#5.", "S.#G"], "search": {"algorithm": "idastar", "corners": "cut", "diagonalCost": 1}}"#,
    r#"{"maze": ["S...", "..9G"], "search": {"compare": ["iddfs:depth-limit=2", "greedy:repeats=reopen"]}}"#,
];

fn pick<T: Copy>(random: &mut Random, all: &[T]) -> T {
    all[random.below(all.len() as u32) as usize]
}

/// The mazes and graphs among the host's files, each of which must open by one of the `readings` that the user has chosen, and
/// ask for searches that can run.
fn saved_problems(host: &MemoryHost, readings: &[ReadOptions]) -> Vec<crate::search::Problem> {
    let files = host
        .files()
        .into_iter()
        .filter(|file| Target::of(file) == Some(Target::Json));
    let mut problems = Vec::new();
    for file in files {
        let mut opened = readings
            .iter()
            .filter_map(|options| host.read_maze(&file, options).ok());
        let first = opened
            .next()
            .unwrap_or_else(|| panic!("{} does not open", file.display()))
            .document;
        if let Some(maze) = first.problem().maze() {
            let mut lanes = first.compare.iter().chain([&first.search]);
            assert!(lanes.all(|lane| Rules::for_grid(lane.or(first.search), maze.grid()).is_ok()));
        }
        problems.push(first.maze);
        problems.extend(opened.map(|loaded| loaded.document.maze));
    }
    problems
}

fn note_reading(rig: &Rig, readings: &mut Vec<ReadOptions>) {
    let options = rig
        .app
        .workspace
        .origin()
        .map(|origin| origin.options.clone());
    readings.extend(options.filter(|options| !readings.contains(options)));
}

/// Advances some of the jobs a little. That may drop edits only if they are in a file, or the user `has_answered`
/// the question about them.
fn work_a_little(
    rig: &mut Rig,
    host: &MemoryHost,
    readings: &mut Vec<ReadOptions>,
    random: &mut Random,
    has_answered: bool,
) {
    let draft = |rig: &Rig| rig.app.workspace.as_opened().document.maze;
    let (edits, had_edits) = (draft(rig), rig.app.workspace.has_unsaved_edits());
    for _ in 0..random.below(4) {
        rig.advance_jobs(|| random.below(3) == 0);
        note_reading(rig, readings);
    }
    let is_kept = rig.app.has_unsaved_edits() && draft(rig) == edits;
    let is_safe =
        !had_edits || is_kept || has_answered || saved_problems(host, readings).contains(&edits);
    assert!(is_safe, "edits were lost:\n{}", rig.text());
}

/// Gives the files that it leaves.
fn monkey_spree(seed: u64, events: u64) -> Vec<PathBuf> {
    let (mut random, host) = (Random::new(seed), Arc::new(MemoryHost::default()));
    let file = Path::new("maze.json");
    // In some sprees the file is mostly a graph or a puzzle, and now and then turns into a maze.
    let has_puzzles = seed % 6 == 5;
    let content = |random: &mut Random| {
        let is_maze = random.below(4) == 0;
        if has_puzzles && !is_maze {
            pick(random, &PUZZLES)
        } else if seed % 6 == 2 && !is_maze {
            pick(random, &GRAPHS)
        } else {
            pick(random, &FILES)
        }
    };
    host.put(file, content(&mut random));
    let mut rig = match seed % 6 {
        0 => Rig::hosted(
            Document::from(maze::Maze::sketch("S#G")).into(),
            host.clone(),
        ),
        1 | 2 | 5 => Rig::reading(Source::File(file.into()), host.clone()).coloured(),
        _ => {
            let maze = &bundled::ALL[random.below(bundled::ALL.len() as u32) as usize];
            Rig::reading(Source::Bundled(maze), host.clone()).coloured()
        }
    };
    // Now and then a maze so large that searching it is a job.
    let large = if seed % 20 == 6 {
        "e r C-u '330x330 Enter Esc"
    } else {
        ""
    };
    let screens = if has_puzzles { PUZZLE_SCREENS } else { SCREENS };
    rig.press(large)
        .press(screens[seed as usize % screens.len()])
        .holds_jobs = true;
    let (mut has_answered, mut readings) = (false, vec![ReadOptions::default()]);
    for _ in 0..events {
        has_answered =
            rig.app.modes()[0] == Mode::Unsaved || has_answered && rig.app.loading.is_some();
        match random_event(&mut random, rig.app.cx.screen) {
            _ if random.below(6) == 0 => rig.press(pick(&mut random, HABITS)),
            Event::FileChanged => {
                host.put(file, content(&mut random));
                rig.send(Event::FileChanged)
            }
            event => rig.send(event),
        };
        work_a_little(&mut rig, &host, &mut readings, &mut random, has_answered);
        let App {
            screen,
            watch,
            workspace,
            ..
        } = &rig.app;
        let is_current = watch.snapshot.revision == workspace.revision()
            && watch
                .problem()
                .maze()
                .is_none_or(|maze| *maze == workspace.editor.document_with_default_points().maze);
        assert!(
            is_current || screen.is_editor(),
            "an old maze is watched, with seed {seed}"
        );
        let frame = rig.buffer();
        assert!(
            random.below(8) > 0 || frame == rig.buffer(),
            "drawing changed something, with seed {seed}"
        );
    }
    rig.holds_jobs = false;
    rig.press("Esc").rest().has_quit = false;
    rig.press("Esc*8");
    let App {
        screen,
        popup,
        watch,
        ..
    } = &rig.app;
    let is_home = matches!(
        (screen, popup, &watch.activity),
        (Screen::Watch, None, Activity::Playback)
    ) && (!watch.is_comparing() || watch.is_in_lesson());
    assert!(
        is_home && !rig.has_quit,
        "with seed {seed}:\n{}",
        rig.text()
    );
    note_reading(&rig, &mut readings);
    saved_problems(&host, &readings);
    host.files()
}

/// `MAZESCOPE_MONKEY_EVENTS` sets how long it goes on.
#[test]
fn a_monkey_breaks_nothing_loses_no_edits_and_escape_leads_home() {
    const SPREE: u64 = 150;
    let events =
        std::env::var("MAZESCOPE_MONKEY_EVENTS").map_or(3600, |events| events.parse().unwrap());
    let (mut saves, mut exports) = (0, 0);
    for seed in 0..events / SPREE {
        let files = monkey_spree(seed, SPREE);
        let mazes = files
            .iter()
            .filter(|file| Target::of(file) == Some(Target::Json))
            .count();
        saves += mazes.saturating_sub(1);
        exports += files.len() - mazes;
    }
    assert!(
        events < 3600 || saves > 0 && exports > 0,
        "it made {saves} new mazes and {exports} pictures"
    );
}
