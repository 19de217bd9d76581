//! The page's logic, with a terminal emulator in place of xterm.js. `web/test` drives the page
//! itself.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::*;
use crate::files::bundled;
use crate::support::random::Random;

struct Tab {
    page: Page,
    terminal: vt100::Parser,
}

fn terminal() -> vt100::Parser {
    vt100::Parser::new(30.try_into().unwrap(), 100.try_into().unwrap(), 0)
}

impl Tab {
    fn open(linked: &str, saved: &str, seed: u32) -> Self {
        Self {
            page: Page::open(linked, saved, Vec::new(), 100, 30, seed).unwrap(),
            terminal: terminal(),
        }
    }

    fn at(fragment: &str) -> Self {
        Self::open(fragment, "", 7)
    }

    fn with_file(name: &str, text: &str) -> Self {
        let mut tab = Self::at("");
        tab.page.add_file(name, text.into(), true);
        tab.text();
        tab
    }

    /// Keys apart by spaces, as a `KeyboardEvent` names them.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            if !self.page.press(key, false) {
                self.page.type_text(if key == "Space" { " " } else { key });
            }
            self.text();
        }
        self
    }

    fn text(&mut self) -> String {
        while self.page.work() {}
        self.terminal.process(self.page.draw().as_bytes());
        self.terminal
            .screen()
            .rows(0, 100)
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        let words: Vec<&str> = text
            .split([' ', '\n', '│'])
            .filter(|word| !word.is_empty())
            .collect();
        assert!(
            words.join(" ").contains(wanted),
            "{wanted:?} is not on screen:\n{text}"
        );
        self
    }

    /// Offers these stored edits, each with its age in minutes.
    fn recover(&mut self, kept: &[(&Errand, f64)]) -> &mut Self {
        for (errand, minutes) in kept {
            let json = str::from_utf8(&errand.bytes).unwrap();
            self.page
                .add_recovery_file(&errand.name, json, Some(minutes * 60_000.0));
        }
        self.page.offer_recovery();
        self.page.tick(1000.0);
        self
    }

    /// Without any passing message, or the speed, which a link does not carry.
    fn steady_text(&mut self) -> String {
        self.page.app.cx.status_message = None;
        self.page.app.watch.transport.speed = 1;
        self.text()
    }

    #[track_caller]
    fn assert_reopens(&mut self) -> String {
        let fragment = self.page.share(false).unwrap();
        assert!(
            fragment
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_.,:=&%".contains(c)),
            "{fragment}"
        );
        for mut other in [Self::at(&fragment), Self::open("", &fragment, 7)] {
            other.text();
            let facts = |tab: &Self| {
                let watch = &tab.page.app.watch;
                (
                    watch.problem().clone(),
                    watch.search_rules(),
                    watch.start,
                    watch.step(),
                    watch.is_in_lesson(),
                )
            };
            assert_eq!(facts(&other), facts(self), "{fragment}");
        }
        fragment
    }
}

fn packed(json: &[u8]) -> String {
    format!(
        "maze={}",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json, 6))
    )
}

#[test]
fn frames_add_up_to_the_last() {
    let mut tab = Tab::with_file(
        "a.json",
        r#"{"title": "迷路 maze", "maze": ["0001", "0100"]}"#,
    );
    for key in "ArrowRight ? Escape c End T z o Escape e Space a Escape Escape T T P".split(' ') {
        tab.press(key);
        let mut fresh = terminal();
        fresh.process(ansi::difference(&Buffer::default(), &tab.page.last_frame).as_bytes());
        for spot in tab.page.last_frame.area.positions() {
            let [stepwise, at_once] =
                [&tab.terminal, &fresh].map(|it| it.screen().cell(spot.y, spot.x).unwrap());
            let wanted = &tab.page.last_frame[spot];
            assert_eq!(
                [stepwise.contents().trim(), at_once.contents().trim()],
                [wanted.symbol().trim(); 2],
                "{key}"
            );
            if let ratatui::style::Color::Rgb(red, green, blue) = wanted.bg {
                assert_eq!(
                    stepwise.bgcolor(),
                    vt100::Color::Rgb(red, green, blue),
                    "{key} at {spot}"
                );
            }
        }
    }
}

#[test]
fn a_link_names_a_bundled_maze_and_shows_the_same_screen() {
    let mut tab = Tab::at("");
    let fragment = tab.press("Tab Home ArrowRight ArrowRight").assert_reopens();
    assert_eq!(
        fragment,
        checksum::add("three-entrances&search=bfs&start=2&step=2")
    );
    assert_eq!(Tab::at(&fragment).steady_text(), tab.steady_text());
}

#[test]
fn every_bundled_maze_is_shared_as_it_is_and_as_a_file() {
    for maze in bundled::ALL {
        let fragment = Tab::at(maze.name).press("Home ArrowRight").assert_reopens();
        assert!(fragment.contains(&format!("&{}&", maze.name)), "{fragment}");
        Tab::with_file(maze.file, maze.text)
            .press("c Home ArrowRight ArrowRight")
            .assert_reopens();
    }
}

#[test]
fn a_link_carries_edits_junctions_and_formulas() {
    Tab::at("small-matrix")
        .press("e ArrowRight Space Escape End")
        .assert_reopens();
    Tab::at("bfs-wave")
        .press("i ArrowRight S Escape End")
        .assert_reopens();
    let mut tab = Tab::at("");
    tab.page.app.act(keys::Action::ToggleJunctions);
    assert!(tab.press("Tab End").assert_reopens().contains("junctions="));
    let mut tab = Tab::at("more-than-a-place");
    tab.page.app.act(keys::Action::ToggleJunctions);
    assert!(tab.press("End").assert_reopens().contains("junctions="));
    let fragment = Tab::at("orchard&search=astar:heuristic=max(dx,dy)%2B1,bfs&step=3")
        .press("")
        .assert_reopens();
    assert!(fragment.contains("max%28dx"), "{fragment}");
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    Tab::at("bfs-wav").shows("did you mean bfs-wave?");
    Tab::at("mud&step=x").shows("It is damaged");
    Tab::at("mud&start=2").shows("It asks for start 2, and the maze has 1.");
    Tab::at("mud&search=djikstra").shows("did you mean dijkstra?");
    Tab::at(&packed(b"S.G")).shows("This link would not open");
    Tab::at(&"a".repeat(100_001)).shows("too large for a link");
    Tab::at(&packed(&vec![b' '; 4_000_001])).shows("too large for a link");
    Tab::open("", "maze=AAAA", 7).shows("This page would not open");
}

#[test]
fn a_link_that_is_cut_or_changed_never_shows_another_maze() {
    let mut tab = Tab::with_file("mine.txt", "S..#\n.#..\n...G");
    let host = MemoryHost::new(FOLDER);
    let fragment = tab.page.share(false).unwrap();
    let first = fragment.find("maze=").unwrap() + 5;
    for end in 1..fragment.len() {
        assert!(
            link::decode(&fragment[..end], SharedAs::Link, &host).is_err(),
            "{}",
            &fragment[..end]
        );
    }
    for place in first..fragment.len() {
        let changed = format!("{}x{}", &fragment[..place], &fragment[place + 1..]);
        if let Ok((opened, _)) = link::decode(&changed, SharedAs::Link, &host) {
            assert_eq!(opened.document.problem(), tab.page.app.watch.problem());
        }
    }
}

#[test]
fn every_cut_of_a_copied_link_says_that_it_is_damaged() {
    let host = MemoryHost::new(FOLDER);
    for mut tab in [
        Tab::at("three-entrances&search=bfs,astar:weight=2&start=2&step=12"),
        Tab::with_file("mine.txt", "S..#\n.#..\n...G"),
    ] {
        let fragment = tab.press("").assert_reopens();
        for end in 1..fragment.len() {
            let cut = &fragment[..end];
            let result = link::decode(cut, SharedAs::Link, &host);
            assert!(
                matches!(result, Err(link::LinkError::Invalid(cause)) if cause.contains("damaged")),
                "{cut}"
            );
        }
    }
}

#[test]
fn a_link_survives_the_escaping_of_sites_and_mail() {
    let typed = "three-entrances&search=bfs,astar&step=12";
    let expected = Tab::at(typed).steady_text();
    assert!(expected.contains("step 12/"), "{expected}");
    for link in [typed.to_owned(), checksum::add(typed)] {
        for (plain, escaped) in [("&", "&amp;"), ("&", "&amp;amp;"), (",", "%2C")] {
            assert_eq!(
                Tab::at(&link.replace(plain, escaped)).steady_text(),
                expected
            );
        }
    }
    Tab::at(&checksum::add(typed).replace("step=12", "step=13")).shows("remove its check=");
}

#[test]
fn a_link_of_the_first_release_opens() {
    Tab::at("search=bfs&step=3&name=mine.txt&maze=eJxdy7EKgCAQxvHdp5CbHbzaeoEeoDEajBwCM1CJSnz3rhKJbrn_N_wi4xw27fy8Wmg4insv6tQ0empaiChB5JaIpemAcniMD8qFgiLs1FJwOPI3atSGGjpIBWk7_UidSfUl7UtYYhe59iU9").shows("mine.json").shows("step 3/");
}

#[test]
fn going_back_to_a_file_finds_it_and_replaces_no_other() {
    let mut tab = Tab::with_file("mine.txt", "S..#\n.#..\n...G");
    let address = tab.shows("step ").page.address().unwrap();
    tab.page.reopen("mud", "", 1).unwrap();
    tab.shows("mud").page.reopen(&address, "", 1).unwrap();
    tab.shows("mine.txt");

    let other = r#"{"maze": ["000"]}"#;
    let mut tab = Tab::with_file("mine.json", other);
    tab.page.reopen(&address, "", 1).unwrap();
    tab.shows("mine-2.json");
    assert_eq!(tab.page.host.get("mine.json").unwrap(), other.as_bytes());
}

#[test]
fn all_edits_are_offered_and_keep_their_name_and_form() {
    let edit = |name, text| {
        Tab::with_file(name, text)
            .press("e Space")
            .page
            .keep_edits()
    };
    let older = edit("older.csv", "S;0;0;0;0\r\n0;0;0;0;0\r\n1;1;0;0;G\r\n");
    let newer = edit("newer.txt", "S....\n.....\n##..G\n");
    let mut tab = Tab::at("");
    let text = tab.recover(&[(&older[0], 180.0), (&newer[0], 5.0)]).text();
    assert!(text.find("5 minutes ago").unwrap() < text.find("3 hours ago").unwrap());

    tab.press("ArrowDown Enter")
        .shows("edits to older, made 3 hours ago");
    let saved = tab
        .press("Enter")
        .shows("older.csv")
        .press("s")
        .page
        .take_errands();
    assert_eq!(saved[0].name, "older.csv");
    assert_eq!(saved[0].bytes, b"S;0;0;0;0\r\n0;0;1;0;0\r\n1;1;0;0;G\r\n");
}

#[test]
fn a_sentence_pasted_by_mistake_changes_nothing() {
    let maze = "S.#\n..G";
    let mut tab = Tab::at("");
    tab.page.paste(maze);
    tab.shows("pasted.txt");
    for sentence in [
        "See you in the lab at ten, and bring a laptop.",
        "hello there my friend",
    ] {
        tab.page.paste(sentence);
        tab.text();
        tab.page.tick(1000.0);
        tab.press("Escape").shows("pasted.txt");
        assert_eq!(tab.page.host.files().len(), 1, "{sentence}");
        assert_eq!(tab.page.host.get("pasted.txt").unwrap(), maze.as_bytes());
    }
}

/// Opens each of the readers' samples, and its reading screen.
#[test]
fn no_message_names_a_flag_or_a_subcommand() {
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let mut reworded = 0;
    for folder in ["files", "reading"] {
        for entry in fixtures.join(folder).read_dir().unwrap() {
            let bytes = std::fs::read(entry.as_ref().unwrap().path()).unwrap_or_default();
            let options = crate::files::format::ReadOptions::default();
            let messages = match crate::files::format::read_any(&bytes, &options) {
                Ok(loaded) => loaded.remarks,
                Err(error) => vec![error.headline()],
            };
            if !messages.concat().contains(" --") {
                continue;
            }
            reworded += 1;
            let mut tab = Tab::at("mud&step=0");
            tab.page.add_file("sample", bytes, true);
            for text in [tab.text(), tab.press("w").text()] {
                let is_flag =
                    |word: &str| word.starts_with("--") && word.contains(char::is_alphabetic);
                assert!(
                    !text.split([' ', '│']).any(is_flag) && !text.contains("`mazescope"),
                    "{text}"
                );
            }
        }
    }
    assert!(reworded >= 10, "{reworded}");
}

#[test]
fn the_bar_the_pad_and_the_keyboard_follow_the_screen() {
    let mut tab = Tab::at("orchard&step=3");
    for (button, step) in [
        (BarButton::Forward, "step 4/"),
        (BarButton::Back, "step 3/"),
    ] {
        tab.text();
        tab.page.touch(button);
        tab.shows(step);
    }
    let label = |tab: &Tab, button| tab.page.touch_label(button).unwrap();
    assert_eq!(label(&tab, BarButton::Play), "play");
    assert_eq!(label(&tab, BarButton::Menu), "menu");
    assert!(!tab.page.wants_text() && !tab.page.wants_arrows());
    assert!(tab.press("x").page.wants_text());
    assert!(!tab.press("Escape o").page.wants_text());
    assert!(tab.press("Escape P").page.wants_arrows());
    let mut tab = Tab::at("exam-graph");
    assert!(!tab.press("W").page.wants_text());
    assert!(!tab.press("Escape e").page.wants_text());
    assert_eq!(label(&tab, BarButton::Play), "type edges");
    assert_eq!(label(&tab, BarButton::Forward), "undo");
    assert!(tab.press("h").page.wants_text());
}

#[test]
fn a_button_of_the_touch_menu_does_what_it_says() {
    let mut tab = Tab::at("orchard&search=bfs&step=3");
    assert_eq!(tab.page.touch_menu(), None);
    let tap = |tab: &mut Tab, label: &str| {
        let menu: serde_json::Value =
            serde_json::from_str(&tab.page.touch_menu().unwrap()).unwrap();
        let mut rows = menu["rows"].as_array().unwrap().iter().enumerate();
        let found = rows.find_map(|(row, value)| {
            let mut buttons = value["buttons"].as_array()?.iter();
            Some((row, buttons.position(|button| button["label"] == label)?))
        });
        let (row, button) = found.unwrap();
        tab.page.press_in_menu(row, button);
    };
    tap(tab.press("?"), "one step back");
    tap(tab.shows("step 2/").press("?"), "algorithm and options");
    tap(&mut tab, "○ Greedy");
    assert!(tab.shows("Greedy").page.app.popup.is_none());
}

#[test]
fn a_maze_too_large_for_a_link_fits_a_page() {
    let mut random = Random::new(1);
    let row = |_| {
        (0..500)
            .map(|_| char::from(b'1' + random.below(9) as u8))
            .collect()
    };
    let rows: Vec<String> = (0..500).map(row).collect();
    let mut tab = Tab::with_file("big.json", &serde_json::json!({ "maze": rows }).to_string());
    assert_eq!(tab.page.share(false), None);
    let fragment = tab
        .shows("a saved page holds more")
        .page
        .share(true)
        .unwrap();
    assert_eq!(
        Tab::open("", &fragment, 7).page.app.watch.problem(),
        tab.page.app.watch.problem()
    );
}

#[test]
fn what_a_link_says_stays_text() {
    let json = br#"{"title": "\u001b]0;x\u0007", "maze": ["000"], "notes": [{"step": 0, "text": "\u001b[5m hi"}]}"#;
    for fragment in [
        format!("name=..%2F%1B%5B5m&step=0&{}", packed(json)),
        "mud&search=%1B%5B5m".into(),
    ] {
        let frame = Tab::at(&fragment).page.draw();
        assert!(
            frame.contains("[5m") && !frame.contains("\x1b[5m") && !frame.contains(['\x07']),
            "{frame:?}"
        );
    }
}

#[test]
fn edits_are_kept_until_they_are_saved_and_then_download() {
    let kinds = |errands: &[Errand]| {
        errands
            .iter()
            .map(|it| format!("{:?} {}", it.kind, it.name))
            .collect::<Vec<_>>()
    };
    let mut tab = Tab::at("small-matrix");
    assert!(!tab.page.has_edits_to_keep());
    assert!(tab.press("e ArrowRight Space").page.has_edits_to_keep());
    let kept = tab.page.keep_edits();
    assert_eq!(kinds(&kept), ["Keep small-matrix.7.json"]);
    assert!(!tab.page.has_edits_to_keep());

    let mut again = Tab::open("", "", 8);
    again.recover(&[(&kept[0], 0.0)]);
    again.press("Enter").shows("Your edits are back");
    assert_eq!(
        kinds(&again.page.keep_edits()),
        ["Forget small-matrix.7.json", "Keep small-matrix.8.json"]
    );
    // The first tab is still open, and may write its file again.
    assert_eq!(
        kinds(&again.page.keep_edits()),
        ["Keep small-matrix.8.json"]
    );
    let errands = again.press("s Enter").page.take_errands();
    assert_eq!(kinds(&errands), ["Download small-matrix.json"]);
    assert_eq!(
        kinds(&again.page.keep_edits()),
        ["Forget small-matrix.8.json"]
    );
    let saved = crate::read(&errands[0].bytes, &Default::default()).unwrap();
    assert_eq!(
        saved.document.maze.grid(),
        tab.page.app.workspace.editor.grid()
    );

    assert!(tab.page.command('Z', false));
    assert_eq!(
        kinds(&tab.page.keep_edits()),
        ["Forget small-matrix.7.json"]
    );
    assert!(tab.page.command('Z', true));
    assert_eq!(kinds(&tab.page.keep_edits()), ["Keep small-matrix.7.json"]);
}

#[test]
fn pasted_text_is_a_name_in_a_prompt_and_otherwise_a_maze() {
    let mut tab = Tab::at("");
    tab.page.paste("S.#\n..G");
    tab.shows("pasted.txt").press("o");
    tab.page
        .paste(r#"{"maze": ["111"], "start": {"x": 0, "y": 0}, "end": {"x": 2, "y": 0}}"#);
    tab.shows("pasted.json").press("x");
    assert!(tab.page.command('u', false));
    tab.page.paste("mine.svg");
    assert_eq!(tab.press("Enter").page.take_errands()[0].name, "mine.svg");
}

#[test]
fn there_is_no_quitting_and_no_folder() {
    let mut tab = Tab::at("");
    assert!(!tab.page.command('c', false) && !tab.page.command('z', false));
    for keys in ["q", "? PageDown PageDown", "Escape o End"] {
        let text = tab.press(keys).text().replace("never quit", "");
        assert!(
            ["quit", "suspend", "folder", "../"]
                .iter()
                .all(|word| !text.contains(word)),
            "{text}"
        );
    }
    assert!(!tab.page.runner.has_quit);
}

/// One pair is listed both ways at different costs, so the edges may be one-way.
const ARCS: &str = "from,to,cost\nS,G,9\nG,S,1\nS,A,2\nA,G,2\n";

#[test]
fn a_tap_answers_a_question_and_a_link_keeps_the_answer() {
    let mut tab = Tab::with_file("arcs.csv", ARCS);
    let text = tab.shows("needs a choice").text();
    assert!(!text.contains("--"), "{text}");
    let (row, column) = (0..)
        .zip(text.lines())
        .find_map(|(row, line)| Some((row, line[..line.find("cost 4")?].chars().count())))
        .unwrap();
    tab.page.point("pointerdown", 0, column as u16, row);
    tab.page.point("pointerup", 0, column as u16, row);
    tab.shows("step 0/")
        .press("End")
        .shows("S → A → G")
        .assert_reopens();
    let text = tab.press("w").shows("[one-way]").text();
    assert!(!text.contains("--") && !text.contains("flag"), "{text}");
}

#[test]
fn a_table_that_is_pasted_or_dropped_on_a_graph_is_its_h_and_a_link_carries_it() {
    let h_of_a = |tab: &Tab| {
        let graph = tab.page.app.watch.problem().graph().unwrap();
        graph.h(graph.find("A").unwrap()).to_string()
    };
    let mut tab = Tab::at("");
    tab.page.paste("S A 2\nS B 1\nA G 3\nB G 6\n");
    tab.shows("pasted.txt").page.paste("S 4\nA 3\nB 2\nG 0\n");
    tab.shows("now the graph's h");
    assert_eq!(h_of_a(&tab), "3");
    tab.page
        .add_file("h.csv", "S,4\nA,1\nB,2\nG,0\n".into(), true);
    let fragment = tab.shows("pasted.txt").assert_reopens();
    assert_eq!(h_of_a(&Tab::at(&fragment)), "1");
}

#[test]
fn a_file_that_is_opened_with_no_key_between_has_its_own_note() {
    let mut tab = Tab::with_file("first.txt", "#####\n#...#\n#####\n");
    assert!(tab.page.app.cx.status_message.is_some());
    tab.page.add_file("second.txt", "S.G".into(), true);
    tab.shows("second.txt");
    assert_eq!(tab.page.app.cx.status_message, None);
}

#[test]
fn a_graph_typed_in_the_page_is_shared_recovered_and_saved() {
    let mut tab = Tab::at("");
    tab.press("o Home ArrowDown Enter Enter");
    for line in ["S>A 2", "A G 3", "S G 9", "h S 4 A 3"] {
        tab.page.type_text(line);
        tab.press("Enter");
    }
    tab.press("Escape m ArrowUp Enter Delete");
    assert!(tab.page.command('z', false));
    tab.shows("A* finds S → A → G, cost 5");
    let problem = |tab: &Tab| tab.page.app.workspace.as_opened().document.maze;

    // The link is made with the editor still open.
    let mut linked = Tab::at(&tab.page.share(false).unwrap());
    linked.shows("A*");
    assert_eq!(problem(&linked), problem(&tab));

    let kept = tab.page.keep_edits();
    let mut again = Tab::open("", "", 8);
    again.recover(&[(&kept[0], 0.0)]);
    again.press("Enter").shows("Your edits are back");
    assert_eq!(problem(&again), problem(&tab));
    again.press("s Enter").shows("graph.json");
    assert!(!again.page.app.has_unsaved_edits());
}
