//! `mazescope check`.

mod puzzles;

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::{run, run_with};

#[test]
fn what_solve_and_trace_print_is_right() {
    let printers: [&[&str]; 6] = [
        &["solve"],
        &["solve", "--details"],
        &["trace", "--explain"],
        &["trace", "--as", "csv"],
        &["trace", "--as", "jsonl"],
        &["trace", "--as", "markdown"],
    ];
    for printer in printers {
        for search in [
            &["three-entrances", "-a", "astar"][..],
            &["three-entrances", "-a", "jps", "--diagonal"],
        ] {
            let answer = run(&[printer, search].concat()).out;
            let ran = run_with(&[&["check"], search, &["-"]].concat(), answer);
            assert_eq!(ran.code, 0, "{printer:?} {search:?}: {ran:?}");
            assert!(
                ran.out.ends_with("3 of 3 right.\n") || ran.out.ends_with("6 of 6 right.\n"),
                "{}",
                ran.out
            );
        }
    }
}

#[test]
fn the_python_example_passes() {
    let config = run(&["convert", "three-entrances"]).out;
    let answer = Command::new(if cfg!(windows) { "python" } else { "python3" })
        .arg("examples/bfs.py")
        .write_stdin(config)
        .unwrap()
        .stdout;
    let ran = run_with(&["check", "three-entrances", "-"], answer);
    assert!(
        ran.code == 0 && ran.out.ends_with("3 of 3 right.\n"),
        "{ran:?}"
    );
}

/// Elsewhere the shell does it.
#[cfg(windows)]
#[test]
fn wildcards_are_expanded() {
    let (folder, answer) = (
        tempfile::tempdir().unwrap(),
        run(&["solve", "small-matrix"]).out,
    );
    for name in ["ada.txt", "bob.txt"] {
        fs::write(folder.path().join(name), &answer).unwrap();
    }
    let mut check = Command::new(crate::support::BINARY);
    let printed = check
        .args(["check", "small-matrix", "*.txt"])
        .current_dir(folder.path())
        .unwrap()
        .stdout;
    let printed = String::from_utf8(printed).unwrap();
    assert!(
        printed.contains("ada") && printed.contains("bob"),
        "{printed}"
    );
}

#[test]
fn any_ties_accepts_another_neighbour_order() {
    let answer = run(&["trace", "small-matrix", "--order", "RDUL", "--as", "csv"]).out;
    let strict = run_with(&["check", "small-matrix", "-"], &*answer);
    assert!(
        strict.code == 1 && strict.out.contains("The whole list is right with --order"),
        "{strict:?}"
    );
    assert_eq!(
        run_with(&["check", "small-matrix", "-", "--any-ties"], answer).code,
        0
    );
}

#[test]
fn one_list_is_marked_as_its_own_start_s() {
    let answer = run(&["trace", "three-entrances", "--start", "B", "--as", "jsonl"]).out;
    let ran = run_with(&["check", "three-entrances", "-"], answer);
    assert_eq!(
        ran.out,
        "B's order is right. It is what BFS takes, in 435 steps.\nNo list was given for A or C.\n"
    );
}

#[test]
fn a_class_gets_a_row_each_whatever_is_in_the_files() {
    let folder = tempfile::tempdir().unwrap();
    let answers = [
        ("=ada.txt", "2R2D4R2D"),
        ("bad.txt", "2R2X"),
        ("cy.txt", "2R2D"),
    ];
    answers
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let check = |args: &[&str]| {
        let mut command = Command::new(crate::support::BINARY);
        let output = command
            .current_dir(&folder)
            .args(["check", "small-matrix"])
            .args(args)
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    let all = ["=ada.txt", "bad.txt", "gone.txt", "cy.txt"];
    let ((code, table), (_, csv)) = (check(&all), check(&[&all[..], &["--as", "csv"]].concat()));
    assert_eq!(code, 2);
    insta::assert_snapshot!(format!("{table}\n{csv}"));

    let (code, rows) = check(&["=ada.txt", "cy.txt", "--json"]);
    let rows: Value = serde_json::from_str(&rows).unwrap();
    assert_eq!((code, &rows[0]["result"]), (1, &json!("right")));
    let message = "It stops at 2,2 after 4 moves, not on an end.";
    let mark = json!({"label": "A", "kind": "path", "right": false, "fault": "unfinished", "first_wrong": 5, "message": message, "points": 0.0});
    assert_eq!(rows[1]["marks"], json!([mark]));
}

#[test]
fn bad_usage_and_huge_answers_are_refused() {
    let twice = run(&["check", "-", "-"]);
    assert!(
        twice.code == 2 && twice.err.contains("only once"),
        "{twice:?}"
    );
    let huge = run_with(&["check", "small-matrix", "-"], vec![b'R'; (16 << 20) + 1]);
    assert_eq!(
        (huge.code, &*huge.err),
        (
            2,
            "error: standard input: the answer is too large: the limit is 16 MiB\n"
        )
    );
}

#[test]
fn a_trace_with_rounds_or_copies_is_right_in_every_style() {
    for search in [
        "-a iddfs",
        "-a idastar --corners cut",
        "-a astar --course cs188",
        "-a bfs --repeats path",
    ] {
        let search: Vec<_> = ["small-matrix"]
            .into_iter()
            .chain(search.split(' '))
            .collect();
        for style in ["table", "markdown", "csv", "jsonl"] {
            let answer = run(&[&["trace", "--explain", "--as", style], &search[..]].concat()).out;
            let ran = run_with(&[&["check"], &search[..], &["-"]].concat(), answer);
            assert!(
                ran.code == 0 && ran.out.contains("order is right"),
                "{search:?} {style}: {ran:?}"
            );
        }
    }
}

#[test]
fn a_search_that_gives_up_marks_nothing() {
    for search in [
        "-a dfs --repeats tree --max-steps 50",
        "-a iddfs --depth-limit 2 --any-ties --json",
    ] {
        for answer in ["null", "0,0 1,0", "2R2D4R2D"] {
            let args: Vec<_> = ["check", "small-matrix", "-"]
                .into_iter()
                .chain(search.split(' '))
                .collect();
            let ran = run_with(&args, answer);
            assert!(
                ran.code == 2 && ran.out.is_empty() && ran.err.contains("the search gave up"),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn what_solve_and_trace_print_is_right_whatever_the_names() {
    let graph = r#"{graph: [['Start', 'a|b', 2], ['Start', '=1', 1], ['=1', 'New York (NY)', 4], ['a|b', 'New York (NY)', 1],
        ['New York (NY)', '3,4', 6], ['3,4', 'say "<hi>"', 0.5], ['path', 'x_y', 1], ['x_y', 'a|b', 1]], directed: true,
        h: {'a|b': 7}, start: ['Start', 'path', 'say "<hi>"'], end: '3,4'}"#;
    let maze = "{maze: ['1111', '1011'], start: [{x: 0, y: 0, label: 'Start'}, {x: 0, y: 1, label: 'path'}], end: {x: 3, y: 1}}";
    let folder = tempfile::tempdir().unwrap();
    let files = [("graph.js", graph), ("maze.js", maze)].map(|(name, text)| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    });
    let searches: [&[&str]; 4] = [
        &[&files[0], "-a", "astar"],
        &[&files[0], "-a", "iddfs"],
        &[&files[1]],
        &["three-entrances", "--junctions"],
    ];
    for search in searches {
        let styles =
            ["table", "markdown", "csv", "jsonl"].map(|style| format!("trace --as {style}"));
        for printer in
            styles
                .iter()
                .map(String::as_str)
                .chain(["solve", "solve --details", "trace --explain"])
        {
            let answer = run(&[&printer.split(' ').collect::<Vec<_>>(), search].concat()).out;
            let ran = run_with(&[&["check"], search, &["-"]].concat(), &*answer);
            let has_orders = ran.out.contains("'s order");
            assert!(
                ran.code == 0 && ran.err.matches("ignored").count() == 0,
                "{printer} {search:?}\n{answer}{ran:?}"
            );
            assert!(
                has_orders == printer.starts_with("trace") && ran.out.ends_with(" right.\n"),
                "{printer} {search:?}: {ran:?}"
            );
        }
    }
}

#[test]
fn what_is_asked_is_kept_by_a_file_and_replaced_by_the_flag() {
    let config = run_with(&["convert", "-"], "{maze: ['111'], ask: 'Path, cost'}").out;
    assert!(config.contains(r#""ask": ["path", "cost"]"#), "{config}");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.json");
    fs::write(&file, config).unwrap();
    let check = |args: &[&str]| {
        run_with(
            &[&["check", file.to_str().unwrap(), "-"], args].concat(),
            "2R",
        )
    };
    let csv = check(&["--as", "csv"]).out;
    assert!(
        csv.contains(",missing,") && csv.ends_with(",0.5\n"),
        "{csv}"
    );
    assert_eq!(check(&["--ask", "path"]).code, 0);
    assert!(check(&["--ask", "pth"]).err.contains("did you mean path?"));
}

const ANSWERS: &str = "tests/fixtures/answers";

/// The row that `check` gives an answer to a problem in [`ANSWERS`].
fn row(problem: &str, options: &str, answer: &str) -> Value {
    let problem = format!("{ANSWERS}/{problem}");
    let mut args = vec!["check", &problem, "-", "--json"];
    args.extend(options.split_whitespace());
    let rows: Value = serde_json::from_str(&run_with(&args, answer).out).unwrap();
    rows[0].clone()
}

#[test]
fn each_sample_answer_gets_a_result_that_its_table_allows() {
    let table = fs::read_to_string(format!("{ANSWERS}/expected.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let [problem, file, options, results] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let row = row(
            problem,
            options,
            &fs::read_to_string(format!("{ANSWERS}/{file}")).unwrap(),
        );
        assert!(
            results.split(' ').any(|result| row["result"] == result),
            "{file}: {row}"
        );
    }
}

/// Each answer in `typed.txt` follows a line with its problem, its options, and `right`, `review` or its faults.
#[test]
fn typed_answers_get_the_marks_that_a_teacher_would_give() {
    let text = fs::read_to_string(format!("{ANSWERS}/typed.txt")).unwrap();
    let mut failures = Vec::new();
    for case in text.split("=== ").skip(1) {
        let (title, answer) = case.split_once('\n').unwrap();
        let [problem, options, expected] = title.trim().split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{title}");
        };
        let row = row(problem, &format!("--ask order,path,cost {options}"), answer);
        let marks = row["marks"].as_array().unwrap().iter();
        let wrong: Vec<&str> = marks
            .filter(|mark| mark["right"] == false)
            .filter_map(|mark| mark["kind"].as_str())
            .collect();
        let got = if wrong.is_empty() {
            row["result"].as_str().unwrap().to_owned()
        } else {
            wrong.join(" ")
        };
        if got != expected {
            failures.push(format!("{case}got {got}: {}", row["comment"]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn an_answer_for_review_has_no_points_and_quotes_its_line() {
    let answer = "2R2D4R2D\nor maybe 2R3D";
    let one = run_with(&["check", "small-matrix", "-"], answer);
    assert!(
        one.code == 2 && one.out.contains("needs review. Look at 'or maybe 2R3D'"),
        "{one:?}"
    );
    let rows = run_with(&["check", "small-matrix", "-", "--json"], answer);
    let row = &serde_json::from_str::<Value>(&rows.out).unwrap()[0];
    assert_eq!(
        (rows.code, &row["result"], &row["points"]),
        (2, &json!("review"), &Value::Null)
    );
}
