//! A class at a glance: how many were right, and the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::row::{Row, Status};
use crate::classroom::homework::{Fault, Mark};
use crate::support::text::counted;

const MOST_MISTAKES: usize = 5;

pub fn summary(rows: &[Row]) -> String {
    let students = || rows.iter().filter(|row| row.status != Status::Unmatched);
    let statuses = tally(students().map(|row| row.status));
    let statuses: Vec<_> = statuses
        .iter()
        .map(|(status, count)| format!("{count} {}", status.name()))
        .collect();
    let mut text = format!(
        "{}: {}.",
        counted(students().count(), "student"),
        statuses.join(", ")
    );
    if let unmatched @ 1.. = rows.len() - students().count() {
        text += &format!(" {}.", counted(unmatched, "unmatched file"));
    }
    let points: Vec<f64> = rows.iter().filter_map(Row::points).collect();
    if !points.is_empty() {
        text += &format!(
            "\nMean points of those marked: {:.2}.",
            points.iter().sum::<f64>() / points.len() as f64
        );
    }
    let has_doubt = |row: &&Row| {
        row.report
            .as_ref()
            .is_some_and(|(report, _)| report.doubted.is_some())
    };
    if let doubted @ 1.. = rows.iter().filter(has_doubt).count() {
        text += &format!(
            "\nLook at {} with a line that was not marked.",
            counted(doubted, "answer")
        );
    }
    let mut mistakes = Vec::from_iter(tally(
        rows.iter().filter_map(Row::first_fault).filter_map(mistake),
    ));
    mistakes.sort_by_key(|&(_, count)| Reverse(count));
    if !mistakes.is_empty() {
        text += "\nCommonest first mistakes:";
    }
    text.extend(
        mistakes
            .iter()
            .take(MOST_MISTAKES)
            .map(|(mistake, count)| format!("\n{count:>4}  {mistake}")),
    );
    text
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// The kind of mistake, in words that are the same for every sheet.
fn mistake(mark: &Mark) -> Option<String> {
    let usual = match mark.fault? {
        Fault::Missing => "is left out",
        Fault::Blocked => "has a move that cannot be made",
        Fault::Unfinished => "stops early",
        Fault::Longer => "is not the best",
        Fault::Convention => "follows other rules",
        Fault::Step => "has a wrong step",
        Fault::Numbers => "has a wrong g, h or f",
        Fault::Cost => "has a wrong cost",
    };
    Some(format!(
        "The {} {}.",
        mark.kind.name(),
        mark.habit.as_deref().unwrap_or(usual)
    ))
}
