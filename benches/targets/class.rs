//! Times the real program as it marks a large class, from the folders to the grade book.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::table::{Row, Table};
use crate::timing::best;

const STUDENTS: usize = 500;
/// A student's id is this plus the student's number in the roster.
const ID_BASE: usize = 7000;
/// One student in this many has the right answer. Wrong ones take longer, as they are explained.
const STUDENTS_PER_RIGHT_ANSWER: usize = 5;

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    table.row("Marking 500 submissions [mazes]", || {
        time_marking(&["--terrain", "--width", "9", "--height", "7"])
    });
    table.row("Marking 500 submissions [graphs]", || {
        time_marking(&["--graph"])
    });
}

/// `exercise_flags` tell `mazescope worksheet` what kind of exercise to make.
fn time_marking(exercise_flags: &[&str]) -> Row {
    let temporary = tempfile::tempdir().expect("a temporary folder should be available");
    let folder = temporary.path();
    make_worksheets(folder, exercise_flags);
    write_submissions(folder);

    let [marking] = best([&|| run_in(folder, &["check", "sheets", "in", "--as", "csv"])]);
    let right = STUDENTS / STUDENTS_PER_RIGHT_ANSWER;
    assert_eq!(marking.result.matches(",right,2,").count(), right);
    assert_eq!(marking.result.matches(",wrong,").count(), STUDENTS - right);
    Row::time(marking.time)
}

/// Runs mazescope in `folder`, and returns its output.
fn run_in(folder: &Path, arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_mazescope"))
        .args(arguments)
        .current_dir(folder)
        .output()
        .expect("mazescope should start");
    String::from_utf8(output.stdout).expect("the output should be UTF-8")
}

/// Writes a roster, and then a worksheet and an answer key for each student in `sheets`.
fn make_worksheets(folder: &Path, exercise_flags: &[&str]) {
    let mut roster = String::from("name,id\n");
    for number in 1..=STUDENTS {
        roster += &format!("Student {number},{}\n", ID_BASE + number);
    }
    fs::write(folder.join("names.csv"), roster).expect("the folder should be writable");

    let command = "worksheet --roster names.csv --seed 1 -a astar -o sheets";
    let mut arguments: Vec<&str> = command.split(' ').collect();
    arguments.extend(exercise_flags);
    run_in(folder, &arguments);
}

/// Writes each student's answer in `in`, under a name such as a course website gives it.
fn write_submissions(folder: &Path) {
    fs::create_dir(folder.join("in")).expect("the folder should be writable");
    for number in 1..=STUDENTS {
        let answer_key = fs::read_to_string(folder.join(format!("sheets/key-{number:02}.txt")))
            .expect("each student should have an answer key");
        let name = format!("in/student{number}_{}_90000_answer.txt", ID_BASE + number);
        fs::write(folder.join(name), answer_of(number, &answer_key))
            .expect("the folder should be writable");
    }
}

/// The answer key as student `number` hands it in: unchanged, or with one of four mistakes in the
/// order of the steps.
fn answer_of(number: usize, answer_key: &str) -> String {
    let mut lines: Vec<&str> = answer_key.lines().collect();
    // The mistakes keep clear of the answer key's opening and closing lines.
    let first = 3;
    let last = lines.len() - 3;
    match number % STUDENTS_PER_RIGHT_ANSWER {
        0 => {}
        1 => lines.swap(last - 1, last - 2),
        2 => {
            lines.remove(first + 1);
        }
        3 => lines.insert(last, lines[first + 1]),
        _ => lines[first + 1..last].reverse(),
    }
    lines.join("\n")
}
