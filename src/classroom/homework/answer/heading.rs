//! What the words in front of a piece of work say about it.

use std::collections::HashMap;

use super::notation::unescaped;
use crate::search::{Coordinates, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Order,
    Path,
    Cost,
    /// Figures and lists that programs print beside their answer.
    Other,
}

/// Shape cannot tell an order from a path or a frontier, so these few words do. One may have an ending.
const TOPICS: [(Topic, &str); 4] = [
    (
        Topic::Order,
        "order take taking took visit expand expansion explor pop closed travers",
    ),
    (Topic::Path, "path route solution moves"),
    (Topic::Cost, "cost"),
    (
        Topic::Other,
        "length count time frontier fringe queue stack open add push neighbor neighbour parent",
    ),
];
const ENDINGS: [&str; 11] = [
    "", "s", "e", "n", "ed", "ing", "ped", "ping", "al", "ation", "ations",
];

impl Topic {
    pub fn of(word: &str) -> Option<Self> {
        let is_form = |stem: &str| {
            let split = word.split_at_checked(stem.len());
            split.is_some_and(|(own, ending)| {
                own.eq_ignore_ascii_case(stem)
                    && ENDINGS
                        .iter()
                        .any(|known| known.eq_ignore_ascii_case(ending))
            })
        };
        TOPICS
            .iter()
            .find(|(_, stems)| stems.split(' ').any(is_form))
            .map(|&(topic, _)| topic)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// The index of the start that it names.
    pub start: Option<usize>,
    pub topic: Option<Topic>,
}

impl Heading {
    pub fn is_known(self) -> bool {
        self != Self::default()
    }

    /// This heading, with `outer` filling in what it leaves open.
    pub fn within(self, outer: Self) -> Self {
        Self {
            start: self.start.or(outer.start),
            topic: self.topic.or(outer.topic),
        }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text
        .split(|c: char| !c.is_alphanumeric() && c != '*')
        .take(80);
    // The star of `A*` is its own, and those of `**A**` are Markdown's.
    words
        .map(|word| word.trim_start_matches('*').trim_end_matches("**"))
        .filter(|word| !word.is_empty())
}

/// The labels of a problem's starts.
pub struct Labels {
    exact: HashMap<String, usize>,
    by_lower_case: HashMap<String, usize>,
    /// As `trace` heads each start's table.
    titles: HashMap<String, usize>,
}

impl Labels {
    pub fn new(problem: &Problem, coordinates: Coordinates) -> Self {
        let starts = || problem.starts().enumerate().rev();
        Self {
            exact: starts()
                .map(|(index, start)| (start.label().to_owned(), index))
                .collect(),
            by_lower_case: starts()
                .map(|(index, start)| (start.label().to_lowercase(), index))
                .collect(),
            titles: starts()
                .map(|(index, start)| (format!("Start {}", start.written(coordinates)), index))
                .collect(),
        }
    }

    /// The start whose label `text` is, in any letter case.
    pub fn find(&self, text: &str) -> Option<usize> {
        self.exact
            .get(text)
            .or_else(|| self.by_lower_case.get(&text.to_lowercase()))
            .copied()
    }

    /// The start whose table `line` heads.
    pub fn titled(&self, line: &str) -> Option<usize> {
        let (title, _) = line.trim_start_matches(['#', ' ']).rsplit_once(": ")?;
        self.titles
            .get(title)
            .or_else(|| self.titles.get(&unescaped(title)))
            .copied()
    }

    /// Reads `A`, `Cells visited` or `Path from A`. A word that is a topic is never a label.
    pub fn heading(&self, text: &str) -> Heading {
        let topic = words(text).filter_map(Topic::of).max();
        let bare = text.trim_matches(|c: char| c.is_whitespace() || ":=,*".contains(c));
        let whole = self
            .find(bare)
            .filter(|_| topic.is_none() && !text.trim().ends_with("A*"));
        let after_from = || self.exact.get(bare.rsplit_once("from ")?.1).copied();
        // Among other words the case counts, or "a path" would be A's. `Step 1` names no start.
        let is_label =
            |word: &&str| word.contains(char::is_alphabetic) && Topic::of(word).is_none();
        let among = || {
            words(text)
                .filter(is_label)
                .find_map(|word| self.exact.get(word))
                .copied()
        };
        Heading {
            start: whole.or_else(after_from).or_else(among),
            topic,
        }
    }
}
