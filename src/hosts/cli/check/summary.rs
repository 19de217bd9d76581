//! A class at a glance: how many were right, and the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::row::{AnswerStatus, ResultRow};
use crate::classroom::homework::{Fault, Mark};
use crate::support::text::counted;

/// How many kinds of mistake are listed.
const MAX_MISTAKES_SHOWN: usize = 5;

pub fn summary(rows: &[ResultRow]) -> String {
    let mut lines = vec![count_by_status(rows)];
    let points: Vec<f64> = rows.iter().filter_map(ResultRow::points).collect();
    if !points.is_empty() {
        let mean = points.iter().sum::<f64>() / points.len() as f64;
        lines.push(format!("Mean points of those marked: {mean:.2}."));
    }
    let mistakes = rows
        .iter()
        .filter_map(ResultRow::first_fault)
        .filter_map(describe_mistake);
    let mut mistakes = Vec::from_iter(tally(mistakes));
    mistakes.sort_by_key(|&(_, count)| Reverse(count));
    if !mistakes.is_empty() {
        lines.push("Commonest first mistakes:".to_owned());
    }
    for (mistake, count) in mistakes.iter().take(MAX_MISTAKES_SHOWN) {
        lines.push(format!("{count:>4}  {mistake}"));
    }
    lines.join("\n")
}

/// `3 students: 2 right, 1 wrong. 1 unmatched file.`
fn count_by_status(rows: &[ResultRow]) -> String {
    let mut counts = tally(rows.iter().map(|row| row.status));
    let unmatched = counts.remove(&AnswerStatus::Unmatched).unwrap_or(0);
    let students = counted(rows.len() - unmatched, "student");
    let statuses: Vec<String> = counts
        .iter()
        .map(|(status, count)| match status {
            AnswerStatus::Review => format!("{count} to review"),
            _ => format!("{count} {}", status.name()),
        })
        .collect();
    let mut text = format!("{students}: {}.", statuses.join(", "));
    if unmatched > 0 {
        text += &format!(" {}.", counted(unmatched, "unmatched file"));
    }
    text
}

/// How often each item occurs.
fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The kind of mistake, in words that are the same for every sheet.
fn describe_mistake(mark: &Mark) -> Option<String> {
    let general = match mark.fault? {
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
        mark.habit.as_deref().unwrap_or(general)
    ))
}
