//! Finding the words with which a program begins its line for each step, such as `Visiting`.

use std::collections::HashMap;

use super::heading::Topic;
use super::items::{self, Item};
use super::lines::{without_number, without_round};
use super::notation::Notation;
use crate::search::Place;

/// The words in front of a line's first work, and that work.
fn opening<'t>(items: &[Item<'t>]) -> (String, Option<&'t str>) {
    let mut said = String::new();
    for item in items {
        match *item {
            Item::Words(words) => said.extend([words, " "]),
            Item::Work(work) => return (said, Some(work)),
            Item::Figure(..) => {}
        }
    }
    (said, None)
}

/// What stays the same in a program's line for each step.
pub fn pattern(said: &str) -> String {
    said.chars()
        .filter(|c| c.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The pattern of the lines that each give one step: those with one place, whose first is a start.
pub fn step_words<'t>(lines: impl Iterator<Item = &'t str>, notation: &Notation) -> Option<String> {
    let mut patterns: HashMap<String, (usize, Option<Topic>, Vec<Place>)> = HashMap::new();
    for (index, line) in lines.enumerate().take(20_000) {
        let (said, work) = opening(&items::split(
            without_number(without_round(line.trim(), notation)).1,
            notation,
        ));
        let topic = notation.labels.heading(&said).topic;
        if let Some(listed) = work
            .and_then(|work| notation.one_place(work))
            .filter(|_| topic <= Some(Topic::Order))
        {
            patterns
                .entry(pattern(&said))
                .or_insert((index, topic, Vec::new()))
                .2
                .push(listed.place);
        }
    }
    let ranked = patterns
        .into_iter()
        .filter_map(|(pattern, (index, topic, places))| {
            let (begins, is_named) = (notation.may_begin(places[0]), topic.is_some());
            let goes_on = places.len() > 1
                && (notation.rules.may_retake()
                    || places.iter().any(|&place| !notation.is_start(place)));
            let evidence = [begins, is_named || pattern == "step", goes_on]
                .into_iter()
                .filter(|&is| is)
                .count();
            (evidence > 1).then_some((
                (
                    begins && goes_on,
                    is_named,
                    places.len(),
                    std::cmp::Reverse(index),
                ),
                pattern,
            ))
        });
    ranked.max().map(|(_, pattern)| pattern)
}
