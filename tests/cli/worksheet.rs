//! `mazescope worksheet`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::support::{Ran, run, run_with};

fn worksheet(folder: &Path, args: &[&str], input: &str) -> Ran {
    run_with(
        &[&["worksheet", "-o", folder.to_str().unwrap()], args].concat(),
        input,
    )
}

fn check(folder: &Path, maze: &str, answer: &str) -> Ran {
    run(&[
        "check",
        folder.join(maze).to_str().unwrap(),
        folder.join(answer).to_str().unwrap(),
    ])
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

/// What a page shows on paper: its sections, without the script that fills them in.
fn printed_part(folder: &Path, name: &str) -> String {
    let page = read(folder, name);
    page[page.find("<section>").unwrap()..page.rfind("</section>").unwrap()].to_owned()
}

#[test]
fn only_a_single_exercise_is_filled_in_and_each_has_its_own_storage() {
    let mut storage_keys = HashSet::new();
    for search in ["bfs", "dfs"] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        worksheet(folder, &["--count", "2", "--seed", "1", "-a", search], "");
        for name in ["key-01.html", "all-exercises.html", "all-keys.html"] {
            assert!(!read(folder, name).contains("<script"), "{name}");
        }
        for name in ["exercise-01.html", "exercise-02.html"] {
            let page = read(folder, name);
            assert!(page.contains("download the file and open it"));
            let (_, rest) = page.split_once("mazescope-sheet-").unwrap();
            storage_keys.insert(rest[..16].to_owned());
        }
    }
    assert_eq!(storage_keys.len(), 4);
}

#[test]
fn the_script_is_told_nothing_that_depends_on_the_answer() {
    // These searches take the same first step, and then go different ways.
    let [first, second] = ["ULRD", "DRLU"].map(|order| {
        let folder = tempfile::tempdir().unwrap();
        let args = ["-", "-a", "dfs", "--order", order];
        worksheet(folder.path(), &args, "S..\n...\n..G");
        let page = read(folder.path(), "exercise.html");
        let (_, rest) = page.split_once("mazescope-sheet-").unwrap();
        rest[16..].to_owned()
    });
    assert_eq!(first, second);
}

#[test]
fn each_key_gets_full_marks_on_its_own_maze_alone() {
    let searches: [&[&str]; 11] = [
        &["-a", "bfs", "--stop-on", "added", "--terrain"],
        &["-a", "dfs", "--order", "DRUL"],
        &[
            "-a",
            "astar",
            "--terrain",
            "--ties",
            "newest",
            "--weight",
            "2",
        ],
        &[
            "-a", "greedy", "--kind", "kruskal", "--width", "9", "--height", "9", "--loops",
        ],
        &["-a", "bidirectional"],
        &["-a", "dfs", "--course", "cs50"],
        &[
            "-a",
            "dijkstra",
            "--course",
            "cs188",
            "--order",
            "ULRD",
            "--terrain",
        ],
        &["-a", "iddfs", "--width", "4", "--height", "4"],
        &[
            "-a",
            "idastar",
            "--corners",
            "cut",
            "--diagonal-cost",
            "1.5",
        ],
        &["-a", "greedy", "--repeats", "path", "--ties", "name"],
        &["-a", "jps", "--diagonal"],
    ];
    for search in searches {
        let folder = tempfile::tempdir().unwrap();
        let made = worksheet(
            folder.path(),
            &[&["--count", "2", "--seed", "5"], search].concat(),
            "",
        );
        assert_eq!((made.code, made.out.lines().count()), (0, 10), "{made:?}");
        let own = check(folder.path(), "maze-02.json", "key-02.txt");
        assert!(
            own.code == 0 && own.out.ends_with("2 of 2 right.\n"),
            "{search:?}: {own:?}"
        );
        assert_eq!(
            check(folder.path(), "maze-01.json", "key-02.txt").code,
            1,
            "{search:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_different_sheets_of_about_equal_length() {
    let (few, many) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    worksheet(few.path(), &["--count", "1", "--seed", "1"], "");
    worksheet(many.path(), &["--count", "12", "--seed", "1"], "");
    assert_eq!(
        read(few.path(), "exercise-01.html"),
        read(many.path(), "exercise-01.html")
    );
    insta::assert_snapshot!(read(many.path(), "maze-12.json"));

    let keys: HashSet<_> = (1..=12)
        .map(|sheet| read(many.path(), &format!("key-{sheet:02}.txt")))
        .collect();
    let lengths = || keys.iter().map(|key| key.lines().count());
    assert_eq!(keys.len(), 12);
    assert!(lengths().max().unwrap() - lengths().min().unwrap() <= 4);
    assert_eq!(
        read(many.path(), "all-exercises.html")
            .matches("<section>")
            .count(),
        12
    );
}

#[test]
fn users_text_stays_text_and_only_the_key_has_the_answer() {
    let maze = r#"{"title": "<script>&", "maze": ["1110", "0010", "1011"], "notes": [{"step": 1, "text": "secret"}],
        "start": [{"x": 0, "y": 0, "label": "<i"}, {"x": 0, "y": 2, "label": "path: 1\n"}, {"x": 3, "y": 2, "label": "z"}],
        "end": {"x": 3, "y": 2, "label": "</svg>"}}"#;
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(worksheet(folder.path(), &["-"], maze).code, 0);
    let (exercise, key) = (
        read(folder.path(), "exercise.html"),
        read(folder.path(), "key.html"),
    );
    for page in [&exercise, &key] {
        assert!(
            page.contains("&lt;script&gt;&amp;")
                && !page.contains("<script>")
                && !page.contains("<i")
        );
        assert_eq!(page.matches("</svg>").count(), 3);
    }
    assert!(key.contains("2R2D1R") && !exercise.contains("2R2D1R"));
    assert!(key.contains("<td>2,1</td>"));
    assert!(!printed_part(folder.path(), "exercise.html").contains("2,1"));
    assert!(!read(folder.path(), "maze.json").contains("secret"));
    assert!(
        check(folder.path(), "maze.json", "key.txt")
            .out
            .ends_with("6 of 6 right.\n")
    );
}

#[test]
fn a_sheet_states_its_rules_and_the_key_shows_their_effects() {
    for (search, rule, effect) in [
        ("-a bfs --repeats copies", "throw it away", "<s>0,0</s>"),
        ("-a iddfs", "The first limit is 0", "<span>(1,0)</span>"),
        (
            "-a astar --corners squeeze --diagonal-cost 1.5",
            "costs 1.5, and may pass between",
            "<td>1.5",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let args: Vec<_> = ["-"].into_iter().chain(search.split(' ')).collect();
        assert_eq!(worksheet(folder.path(), &args, "S..\n...\n..G").code, 0);
        let exercise = read(folder.path(), "exercise.html");
        assert!(
            exercise.contains(rule) && read(folder.path(), "key.html").contains(effect),
            "{search}"
        );
    }
}

#[test]
fn nothing_is_written_if_one_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("key.txt"), "mine").unwrap();
    let refused = worksheet(folder.path(), &["small-matrix"], "");
    assert!(
        refused.code == 2
            && refused
                .err
                .ends_with("key.txt exists; add --force to replace it\n"),
        "{refused:?}"
    );
    assert_eq!(
        (
            fs::read_dir(&folder).unwrap().count(),
            &*read(folder.path(), "key.txt")
        ),
        (1, "mine")
    );
    assert_eq!(
        worksheet(folder.path(), &["small-matrix", "--force"], "").code,
        0
    );
}

#[test]
fn what_does_not_fit_on_paper_is_refused() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("sheets");
    let field = format!("{}\n", "1".repeat(30)).repeat(30);
    let refusals: [(&[&str], &str, &str); 8] = [
        (
            &["-", "--repeats", "tree"],
            &field,
            "needs more than 10,000 steps",
        ),
        (
            &["small-matrix", "-a", "iddfs", "--depth-limit", "3"],
            "",
            "gave up at the limit of 3 moves",
        ),
        (
            &[
                "--count",
                "2",
                "--seed",
                "1",
                "--repeats",
                "tree",
                "--max-steps",
                "2",
            ],
            "",
            "this search gives up",
        ),
        (
            &["--count", "2", "--width", "16000"],
            "",
            "16000x5 is too large for paper",
        ),
        (&["-"], &field, "needs 900 steps, too many for paper"),
        (
            &["--count", "9", "--width", "2", "--height", "1"],
            "",
            "2x1 gives only 1 different exercise",
        ),
        (&["small-matrix", "--seed", "1"], "", "cannot be used with"),
        (&[], "", "required"),
    ];
    for (args, input, message) in refusals {
        let ran = worksheet(&folder, args, input);
        assert!(
            ran.code == 2 && ran.err.contains(message) && !folder.exists(),
            "{ran:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_graph_and_its_file_gives_the_key() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        worksheet(
            folder.path(),
            &["--graph", "--seed", "1", "-a", "dijkstra"],
            ""
        )
        .code,
        0
    );
    insta::assert_snapshot!(read(folder.path(), "graph-01.json"));
    let solved = run(&[
        "solve",
        folder.path().join("graph-01.json").to_str().unwrap(),
    ]);
    let path = serde_json::from_str::<Vec<Vec<String>>>(&solved.out).unwrap()[0].join(" → ");
    assert!(
        read(folder.path(), "key-01.txt").contains(&path)
            && !read(folder.path(), "exercise-01.html").contains(&path)
    );
}

#[test]
fn a_graph_s_sheet_states_its_order_and_its_key_has_each_frontier_as_text() {
    let graph = r#"{"graph": [["S", "G", 9], ["S", "<i>", 1], ["<i>", "G", 2]]}"#;
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        worksheet(folder.path(), &["-", "--order", "reverse-listed"], graph).code,
        0
    );
    let (exercise, key) = (
        read(folder.path(), "exercise.html"),
        read(folder.path(), "key.html"),
    );
    assert!(
        exercise.contains("<b>S:</b> &lt;i&gt;, G")
            && exercise.contains("<td>&lt;i&gt;(1), G(9)</td>")
    );
    assert!(key.contains("<span>G*</span></td><td>G(3)</td>") && !exercise.contains("G(3)"));
    assert!(!exercise.contains("<i>") && !key.contains("<i>"));
    assert!(!printed_part(folder.path(), "exercise.html").contains(" cell"));
}

#[test]
fn a_sheet_says_what_it_asks_and_its_key_holds_it_all() {
    for (args, asked, path_alone) in [
        (
            "--count 1",
            "<b>Hand in the cells in the order taken, the path and the path’s cost.</b>",
            1,
        ),
        (
            "--count 1 --ask numbers,cost -a astar --diagonal --terrain",
            "with their g, h and f and the path’s cost",
            1,
        ),
        (
            "--count 1 --ask numbers -a iddfs --width 4 --height 4",
            "<code>3,1 g=2</code>",
            1,
        ),
        (
            "--graph --ask numbers,path -a greedy",
            "the nodes in the order taken with their g and h and the path.",
            1,
        ),
        ("--graph --ask path", "<b>Hand in the path.</b>", 0),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        worksheet(
            folder,
            &Vec::from_iter(args.split(' ').chain(["--seed", "2"])),
            "",
        );
        assert!(read(folder, "exercise-01.html").contains(asked), "{args}");
        let config = if args.contains("--graph") {
            "graph-01.json"
        } else {
            "maze-01.json"
        };
        let own = check(folder, config, "key-01.txt");
        assert_eq!((own.code, &*own.err), (0, ""), "{args}: {own:?}");
        let key = read(folder, "key-01.txt");
        fs::write(
            folder.join("part.txt"),
            key.lines().find(|line| line.starts_with("Path")).unwrap(),
        )
        .unwrap();
        assert_eq!(check(folder, config, "part.txt").code, path_alone, "{args}");
        // The first release wrote no `ask`.
        let mut older: serde_json::Value = serde_json::from_str(&read(folder, config)).unwrap();
        older.as_object_mut().unwrap().remove("ask").unwrap();
        fs::write(folder.join("older.json"), older.to_string()).unwrap();
        assert_eq!(check(folder, "older.json", "part.txt").code, 0, "{args}");
    }
}
