//! Marking a large class with the program itself, from its folders to the grade book.

use std::fs;
use std::process::Command;

use crate::table::{Row, Table};
use crate::timing::best;

const STUDENTS: usize = 500;

pub fn rows(table: &Table) {
    table.row("Marking 500 submissions [mazes]", || {
        row(&["--terrain", "--width", "9", "--height", "7"])
    });
    table.row("Marking 500 submissions [graphs]", || row(&["--graph"]));
}

fn row(making: &[&str]) -> Row {
    let folder = tempfile::tempdir().expect("a folder");
    let run = |args: &[&str]| {
        let ran = Command::new(env!("CARGO_BIN_EXE_mazescope"))
            .args(args)
            .current_dir(&folder)
            .output();
        String::from_utf8(ran.expect("the program runs").stdout).expect("text")
    };
    let write = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).expect("a writable folder")
    };
    let roster: String = (1..=STUDENTS)
        .map(|number| format!("Student {number},{}\n", 7000 + number))
        .collect();
    write("names.csv", &format!("name,id\n{roster}"));
    run(&[
        &[
            "worksheet",
            "--roster",
            "names.csv",
            "--seed",
            "1",
            "-a",
            "astar",
            "-o",
            "sheets",
        ],
        making,
    ]
    .concat());
    fs::create_dir(folder.path().join("in")).expect("a writable folder");
    for number in 1..=STUDENTS {
        let key = fs::read_to_string(folder.path().join(format!("sheets/key-{number:02}.txt")))
            .expect("a key");
        write(
            &format!("in/student{number}_{}_90000_answer.txt", 7000 + number),
            &with_slip(&key, number),
        );
    }
    let ([time], [marks]) = best([&|| run(&["check", "sheets", "in", "--as", "csv"])]);
    assert_eq!(
        (
            marks.matches(",right,2,").count(),
            marks.matches(",wrong,").count()
        ),
        (100, 400)
    );
    Row::time(time)
}

/// Four answers in five have a wrong order, as it is those that take time to explain.
fn with_slip(key: &str, number: usize) -> String {
    let mut lines: Vec<&str> = key.lines().collect();
    let (first, last) = (3, lines.len() - 3);
    match number % 5 {
        0 => {}
        1 => lines.swap(last - 1, last - 2),
        2 => _ = lines.remove(first + 1),
        3 => lines.insert(last, lines[first + 1]),
        _ => lines[first + 1..last].reverse(),
    }
    lines.join("\n")
}
