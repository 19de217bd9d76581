//! `--coordinates`: the row may come first in all that people read and write, but never in fields named x and y.

use std::fs;

use crate::support::{Ran, run, run_with};

const ORDER: &str = "0,0 0,1 0,2 1,2 2,2 2,3 2,4 2,5 2,6 3,6 4,6";

fn ran(line: &str, input: &str) -> Ran {
    run_with(&line.split(' ').collect::<Vec<_>>(), input)
}

/// `text` with the digits on either side of each comma changed over.
fn swapped(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for at in 2..bytes.len() {
        if matches!(bytes[at - 2..=at], [b'0'..=b'9', b',', b'0'..=b'9']) {
            bytes.swap(at - 2, at);
        }
    }
    String::from_utf8(bytes).unwrap()
}

#[test]
fn what_people_read_has_the_row_first_and_named_fields_do_not_change() {
    let both = |line: &str| {
        [
            ran(line, "").out,
            ran(&format!("{line} --coordinates row-col"), "").out,
        ]
    };
    for command in [
        "trace --explain",
        "trace --as markdown",
        "compare",
        "heuristic --heuristic 3*dx+dy",
    ] {
        let [usual, row_first] = both(&format!("{command} small-matrix --start 2,0 --end 5,2"));
        assert!(
            usual != row_first && swapped(&usual) == row_first,
            "{usual}{row_first}"
        );
    }
    for command in ["trace --as jsonl", "solve --details"] {
        let [usual, row_first] = both(&format!("{command} small-matrix"));
        assert!(usual.contains("\"x\"") && usual == row_first, "{command}");
    }
    assert!(both("trace small-matrix --as csv")[1].contains("\nA,2,1,0,1,,,0,0,start,\"(0, 2)\""));
    assert!(both("solve small-matrix --junctions")[1].contains("\"2,4\""));
}

#[test]
fn answers_are_read_with_the_row_first() {
    let check =
        |flags: &str, answer: &str| ran(&format!("check small-matrix - -a astar {flags}"), answer);
    for flags in ["--coordinates row-col", "--course cs50 --order ULRD"] {
        assert_eq!(check(flags, &format!("{ORDER}\nPath: {ORDER}")).code, 0);
        assert!(
            check(flags, &swapped(ORDER))
                .out
                .contains("right with row and column swapped (the row comes first)")
        );
        for style in ["table", "markdown", "csv", "jsonl"] {
            let trace = ran(
                &format!("trace small-matrix -a astar {flags} --as {style}"),
                "",
            )
            .out;
            assert_eq!(check(flags, &trace).code, 0, "{style}");
        }
        for named in [
            "x=0, y=0\nx=1, y=0",
            "x,y\n0,0\n1,0",
            r#"[{"row": 0, "col": 0}, {"row": 0, "col": 1}]"#,
        ] {
            assert!(
                check(flags, named)
                    .out
                    .contains("right for 2 steps, then stops. Step 3 should be 0,2"),
                "{named}"
            );
        }
    }
    assert_eq!(
        check(
            "--course cs50 --order ULRD --coordinates xy",
            &swapped(ORDER)
        )
        .code,
        0
    );
}

#[test]
fn a_file_keeps_its_coordinates_and_only_the_flag_overrides_them() {
    let config = "{coordinates: 'row-col', maze: ['.S.G'], search: {algorithm: 'dfs'}}";
    let saved = ran("convert -", config).out;
    assert!(
        saved.contains("\n  \"coordinates\": \"row-col\",\n")
            && ran("convert -", &saved).out == saved,
        "{saved}"
    );
    for (flags, start) in [
        ("", "0,1"),
        (" --course aima", "0,1"),
        (" --coordinates xy", "1,0"),
    ] {
        assert!(
            ran(&format!("trace -{flags}"), &saved)
                .out
                .starts_with(&format!("Start S at {start}")),
            "{flags}"
        );
    }
    assert!(
        ran("trace -", &config.replace("row-col", "row-cal"))
            .err
            .contains("did you mean row-col?")
    );
}

#[test]
fn a_worksheet_states_its_coordinates_and_is_marked_by_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let read = |name: &str| fs::read_to_string(path(name)).unwrap();
    run(&[
        "worksheet",
        "small-matrix",
        "-a",
        "astar",
        "--course",
        "cs50",
        "--order",
        "ULRD",
        "-o",
        &path("rows"),
    ]);
    let sheet = read("rows/exercise.html");
    assert!(
        sheet.contains("written row,col")
            && sheet.contains(" at 4,6")
            && sheet.contains(">row</text>")
    );
    assert!(read("rows/key.txt").contains(&ORDER.replace(' ', "\n")));
    assert_eq!(
        run(&["check", &path("rows/maze.json"), &path("rows/key.txt")]).code,
        0
    );
    run(&[
        "worksheet",
        "small-matrix",
        "-a",
        "astar",
        "-o",
        &path("xy"),
    ]);
    assert_eq!(
        run(&[
            "check",
            &path("xy/maze.json"),
            &path("xy/key.txt"),
            "--course=cs50",
            "--order=ULRD"
        ])
        .code,
        0
    );
}

#[test]
fn y_may_count_from_the_bottom() {
    let from_top = swapped(ORDER);
    let from_bottom = "0,4 1,4 2,4 2,3 2,2 3,2 4,2 5,2 6,2 6,1 6,0";
    let check = |answer: &str| ran("check small-matrix - -a astar --coordinates xy-up", answer);
    let right = check(&format!("{from_bottom}\nPath: {from_bottom}"));
    assert_eq!(right.code, 0, "{right:?}");
    let wrong = check(&from_top);
    assert!(wrong.out.contains("y counted from the bottom"), "{wrong:?}");

    let trace = ran("trace small-matrix -a astar --coordinates xy-up", "").out;
    assert!(trace.starts_with("Start A at 0,4"), "{trace}");
    assert_eq!(check(&trace).code, 0, "{trace}");
}
