//! `mazescope export`.

use std::fs;

use crate::support::{Ran, run, run_with};

/// What the command did, and the file that it wrote.
fn export(name: &str, args: &[&str], input: &str) -> (Ran, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let ran = run_with(
        &[&["export", "-o", path.to_str().unwrap()], args].concat(),
        input,
    );
    (ran, fs::read(path).ok())
}

fn svg(args: &[&str], input: &str) -> String {
    let (ran, bytes) = export("out.SVG", args, input);
    String::from_utf8(bytes.expect(&ran.err)).unwrap()
}

#[test]
fn the_three_entrances_gif_is_under_a_megabyte_and_lasts_18_seconds() {
    let bytes = export("out.gif", &["three-entrances"], "").1.unwrap();
    assert!(bytes.len() < 1_000_000, "{} bytes", bytes.len());
    let frames = gif::DecodeOptions::new()
        .read_info(&bytes[..])
        .unwrap()
        .into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).sum::<u16>(), 1800);
}

#[test]
fn a_still_shows_the_last_step_of_the_last_start_or_the_step_asked_for() {
    let last = svg(&["three-entrances"], "");
    for text in [
        ">step 374/374<",
        ">BFS · from C<",
        ">374 steps · 64 moves · optimal<",
        ">starts and paths<",
        ">X<",
    ] {
        assert!(last.contains(text), "{text}");
    }
    let early = svg(
        &[
            "three-entrances",
            "--step",
            "40",
            "--start",
            "B",
            "-a",
            "astar",
        ],
        "",
    );
    assert!(
        early.contains(">step 40/215<")
            && early.contains(">just taken<")
            && !early.contains(">jump<")
    );
}

#[test]
fn a_files_comparison_is_drawn_unless_one_algorithm_is_asked_for() {
    let both = svg(&["mud"], "");
    assert!(both.contains(">Dijkstra<") && both.contains("cost 50 · the best is 22"));
    assert!(!svg(&["mud", "-a", "bfs"], "").contains(">Dijkstra<"));
}

#[test]
fn a_small_maze_has_g_h_and_f_in_its_cells() {
    let picture = svg(
        &["-", "-a", "astar", "--weight", "7", "--step", "1"],
        "S9..G",
    );
    let texts: Vec<_> = picture
        .split("</text>")
        .filter_map(|part| part.rsplit('>').next())
        .collect();
    assert!(
        texts.windows(3).any(|numbers| numbers == ["9", "3", "30"]),
        "{texts:?}"
    );
}

#[test]
fn titles_and_labels_stay_text() {
    let file = r#"{title: '<script>&\u0001', maze: ['11'], start: {x: 0, y: 0, label: '"><b'}, end: {x: 1, y: 0}}"#;
    let picture = svg(&["-"], file);
    assert!(picture.contains(">&lt;script&gt;&amp;?<") && picture.contains(">&quot;&gt;&lt;b<"));
    assert!(!picture.contains("<script") && !picture.contains("<b") && !picture.contains('\u{1}'));
}

#[test]
fn a_png_keeps_within_its_size_and_owns_up_to_missing_letters() {
    let (ran, bytes) = export(
        "out.png",
        &[
            "mud", "--size", "640x400", "--theme", "light", "--title", "迷路",
        ],
        "",
    );
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes.unwrap()))
        .read_info()
        .unwrap();
    let (width, height) = reader.info().size();
    assert!(
        (600..=640).contains(&width) && height <= 400,
        "{width}x{height}"
    );
    assert_eq!(reader.next_row().unwrap().unwrap().data()[..3], [255; 3]);
    assert!(
        ran.code == 0 && ran.err.contains("an .svg can show them"),
        "{ran:?}"
    );
}

#[test]
fn bad_requests_say_what_to_do_and_write_nothing() {
    for (name, flags, fix) in [
        ("out.jpg", &[][..], "end it in .gif, .png or .svg"),
        ("out.gif", &["--duration", "NaN"], "from 1 to 600"),
        ("out.png", &["--size", "99999x300"], "from 300 to 8192"),
        (
            "out.png",
            &["--compare", "bfs,bfs,bfs,bfs,bfs"],
            "at most 4",
        ),
    ] {
        let (ran, bytes) = export(name, &[&["mud"], flags].concat(), "");
        assert!(
            ran.code == 2 && ran.err.contains(fix) && bytes.is_none(),
            "{ran:?}"
        );
    }
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let file = tempfile::Builder::new().suffix(".svg").tempfile().unwrap();
    let path = file.path().to_str().unwrap();
    assert!(run(&["export", "mud", "-o", path]).err.contains("--force"));
    assert_eq!(fs::read(path).unwrap(), b"");
    assert_eq!(run(&["export", "mud", "-o", path, "--force"]).code, 0);
    assert!(fs::read(path).unwrap().starts_with(b"<svg"));
}

const MARKUP: &str = r#"{"graph": [["<b>&", "G", 2.5], ["S", "<b>&", 1], ["S", "G", 9]], "h": {"S": 3, "<b>&": 2, "G": 0}}"#;

#[test]
fn a_graph_has_every_name_and_cost_as_text_and_h_only_if_it_is_used() {
    let picture = svg(&["-"], MARKUP);
    for text in [
        ">&lt;b&gt;&amp;<",
        ">S<",
        ">G<",
        ">2.5<",
        ">9<",
        ">h=3<",
        "S → &lt;b&gt;&amp; → G",
    ] {
        assert!(picture.contains(text), "{text}");
    }
    let early = svg(&["-", "-a", "dijkstra", "--step", "1"], MARKUP);
    assert!(!early.contains(">h=") && early.contains("frontier &lt;b&gt;&amp;(1), G(9)"));
    for (name, flag) in [
        ("out.gif", "--compare=bfs,astar"),
        ("out.png", "--compare=bfs,idastar"),
        ("out.gif", "--tree"),
    ] {
        let (ran, bytes) = export(
            name,
            &["-", "--size", "640x480", "--duration", "1", flag],
            MARKUP,
        );
        assert!(bytes.is_some_and(|bytes| bytes.len() > 1000), "{ran:?}");
    }
}

#[test]
fn a_tree_has_each_entry_with_its_own_numbers() {
    let tree = svg(&["-", "--tree"], MARKUP);
    for text in [
        ">&lt;b&gt;&amp;<",
        ">1+2=3<",
        ">9+0=9<",
        ">replaced<",
        ">3.5+0=3.5<",
        ">#3<",
    ] {
        assert!(tree.contains(text), "{text}");
    }
    assert!(svg(&["-", "--tree", "-a", "iddfs", "--step", "1"], "S.G").contains(">cut off<"));
}

#[test]
fn what_could_not_be_read_is_refused_and_the_step_named_fits() {
    let edges: Vec<_> = (0..200)
        .map(|node| format!("\"{node} {}\"", node + 1))
        .collect();
    let chain = format!(
        r#"{{"graph": [{}], "start": "0", "end": "200"}}"#,
        edges.join(",")
    );
    for (args, input, reason) in [
        (&["-"][..], &*chain, "too large to draw"),
        (&["towns", "--size", "300x300"], "", "raise --size"),
        (&["astar-aims", "--tree"], "", "too many to read"),
    ] {
        let (ran, bytes) = export("out.svg", args, input);
        assert!(
            ran.code == 2
                && ran.err.contains(reason)
                && ran.err.lines().count() == 1
                && bytes.is_none(),
            "{ran:?}"
        );
        if let Some((_, step)) = ran.err.trim().split_once("up to --step ") {
            let at = |step: u32| {
                export(
                    "out.svg",
                    &[args, &["--step", &step.to_string()]].concat(),
                    input,
                )
                .0
                .code
            };
            assert_eq!(
                [0, 1].map(|more| at(step.parse::<u32>().unwrap() + more)),
                [0, 2]
            );
        }
    }
}
