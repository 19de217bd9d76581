//! Prints the Markdown table: each row's range over its cases and over separate runs of this
//! program.

use std::collections::HashSet;
use std::process::{Command, Stdio};

use crate::table::Quantity;

/// The flag that tells a copy of this program to measure each row once.
pub const ONE_RUN: &str = "--one-run";
const RUNS: usize = 3;

/// One case of one row, from one run.
struct Measurement {
    name: String,
    ours: Quantity,
    ratio: Option<Quantity>,
}

/// Measures the rows whose names hold all of `words`, and prints their table.
pub fn print(words: &[String]) {
    let measurements: Vec<Measurement> = (0..RUNS).flat_map(|_| run_once(words)).collect();
    println!("| Work | mazescope | In the same run |\n|---|--:|---|");
    let mut printed = HashSet::new();
    for Measurement { name, .. } in &measurements {
        if !printed.insert(name) {
            continue;
        }
        let cases = measurements.iter().filter(|case| case.name == *name);
        let ours = range(cases.clone().map(|case| &case.ours), " ");
        let ratio = range(cases.filter_map(|case| case.ratio.as_ref()), "x ");
        println!("| {name} | {ours} | {ratio} |");
    }
}

/// Runs a copy of this program, and reads the lines of JSON that its `Table` prints.
fn run_once(words: &[String]) -> Vec<Measurement> {
    let program = std::env::current_exe().expect("this program should know its own path");
    let output = Command::new(program)
        .arg(ONE_RUN)
        .args(words)
        .stderr(Stdio::inherit())
        .output()
        .expect("a copy of this program should start");
    assert!(output.status.success(), "a run failed");

    let quantity = |(value, unit)| Quantity { value, unit };
    let mut measurements = Vec::new();
    for line in serde_json::Deserializer::from_slice(&output.stdout).into_iter() {
        let (name, ours, ratio) = line.expect("each line should be a row");
        measurements.push(Measurement {
            name,
            ours: quantity(ours),
            ratio: Option::map(ratio, quantity),
        });
    }
    measurements
}

/// The lowest and highest of `quantities`, then `separator` and their unit: `1.2–3.4 ms`.
fn range<'a>(quantities: impl Iterator<Item = &'a Quantity>, separator: &str) -> String {
    let mut sorted: Vec<&Quantity> = quantities.collect();
    sorted.sort_by(|a, b| a.value.total_cmp(&b.value));
    let (Some(first), Some(last)) = (sorted.first(), sorted.last()) else {
        return String::new();
    };
    let lowest = rounded(first.value);
    let highest = rounded(last.value);
    let unit = &first.unit;
    if lowest == highest {
        format!("{lowest}{separator}{unit}")
    } else {
        format!("{lowest}–{highest}{separator}{unit}")
    }
}

/// `value` with more decimals the smaller it is.
fn rounded(value: f64) -> String {
    let decimals = match value {
        ..0.1 => 3,
        ..2.0 => 2,
        ..10.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}
