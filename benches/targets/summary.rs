//! The Markdown table: each row's range over its cases and over separate runs of this program.

use std::process::{Command, Stdio};

pub const ONE_RUN: &str = "--one-run";
const RUNS: usize = 3;

/// A number and the words that follow it.
type Figure = (f64, String);
/// A name, our figure and its ratio to something else.
type Line = (String, Figure, Option<Figure>);

pub fn print(words: &[String]) {
    let lines: Vec<Line> = (0..RUNS).flat_map(|_| run(words)).collect();
    println!("| Work | mazescope | In the same run |\n|---|--:|---|");
    let mut printed = std::collections::HashSet::new();
    for (name, ..) in lines.iter().filter(|line| printed.insert(&line.0)) {
        let same = || lines.iter().filter(|line| line.0 == *name);
        let ours = range(same().map(|line| &line.1), " ");
        println!(
            "| {name} | {ours} | {} |",
            range(same().filter_map(|line| line.2.as_ref()), "x ")
        );
    }
}

fn run(words: &[String]) -> Vec<Line> {
    let program = std::env::current_exe().expect("this program's path");
    let output = Command::new(program)
        .arg(ONE_RUN)
        .args(words)
        .stderr(Stdio::inherit())
        .output()
        .expect("it runs");
    assert!(output.status.success(), "a run failed");
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(|line| line.expect("a row"))
        .collect()
}

fn range<'a>(figures: impl Iterator<Item = &'a Figure>, joint: &str) -> String {
    let mut figures: Vec<&Figure> = figures.collect();
    figures.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (Some((least, words)), Some((most, _))) = (figures.first(), figures.last()) else {
        return String::new();
    };
    let [least, most] = [*least, *most].map(|value| {
        let decimals = [10.0, 2.0, 0.1]
            .into_iter()
            .filter(|&limit| value < limit)
            .count();
        format!("{value:.decimals$}")
    });
    if least == most {
        format!("{least}{joint}{words}")
    } else {
        format!("{least}–{most}{joint}{words}")
    }
}
