//! Files as people save them: what each is read as, what is said about a guess, and each refusal.

mod configs;
mod dicts;
mod graphs;
mod layout;
mod pictures;
mod symbols;

use serde_json::Value;

use crate::support::{Ran, run, run_with};

/// The maze that `convert` printed: its rows with `/` between them, then its starts and its ends.
pub fn summary(ran: &Ran) -> String {
    assert_eq!(ran.code, 0, "{}", ran.err);
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    let list = |key: &str, item: fn(&Value) -> String| {
        json[key]
            .as_array()
            .unwrap()
            .iter()
            .map(item)
            .collect::<Vec<_>>()
    };
    let points = |key| list(key, |point| format!("{},{}", point["x"], point["y"])).join(" ");
    format!(
        "{} {} > {}",
        list("maze", |row| row.as_str().unwrap().to_owned()).join("/"),
        points("start"),
        points("end")
    )
}

fn convert(input: impl Into<Vec<u8>>, options: &str) -> Ran {
    run_with(
        &["convert", "-"]
            .into_iter()
            .chain(options.split_whitespace())
            .collect::<Vec<_>>(),
        input,
    )
}

/// Checks the maze, and that the notes have `note` in them, or that there are none if it is empty.
#[track_caller]
fn reads(input: &str, options: &str, maze: &str, note: &str) {
    let ran = convert(input, options);
    assert_eq!(ran.code, 0, "{input:?}: {}", ran.err);
    assert_eq!(summary(&ran), maze, "{input:?}");
    assert!(
        ran.err.contains(note) && ran.err.is_empty() == note.is_empty(),
        "{input:?}: {}",
        ran.err
    );
}

#[track_caller]
fn refuses(input: &str, options: &str, message: &str) {
    let ran = convert(input, options);
    assert!(
        ran.code == 2 && ran.out.is_empty() && ran.err.contains(message),
        "{input:?}: {ran:?}"
    );
}
