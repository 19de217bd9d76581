//! What the words in front of a piece of work say about it.

use std::collections::{HashMap, HashSet};

use crate::maze::Maze;
use crate::search::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// Words such as `answer` or `step`, which fit any work.
    Any,
    Order,
    Path,
    /// Figures and lists that programs print beside their answer.
    Other,
}

const TOPICS: [(Topic, &str); 4] = [
    (Topic::Any, "answer answers result step cell cells node nodes from for"),
    (Topic::Order, "order taken take took visited visit visiting expanded expand expanding explored popped pop closed"),
    (Topic::Path, "path paths route solution moves"),
    (Topic::Other, "cost length count total time frontier queue stack open added neighbours neighbors"),
];

impl Topic {
    pub fn of(word: &str) -> Option<Self> {
        let listed = TOPICS.iter().find(|(_, words)| words.split(' ').any(|known| known.eq_ignore_ascii_case(word)));
        let is_algorithm = || Algorithm::ALL.iter().any(|algorithm| algorithm.title().eq_ignore_ascii_case(word));
        listed.map(|&(topic, _)| topic).or_else(|| is_algorithm().then_some(Self::Any))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Heading<'m> {
    pub label: Option<&'m str>,
    pub topic: Option<Topic>,
}

impl Heading<'_> {
    pub fn is_known(self) -> bool {
        self.label.is_some() || self.topic.is_some()
    }

    /// This heading, with `outer` filling in what it leaves open.
    pub fn within(self, outer: Self) -> Self {
        let topic = self.topic.filter(|&topic| topic != Topic::Any).or(outer.topic).or(self.topic);
        Self { label: self.label.or(outer.label), topic }
    }
}

/// The labels of a maze's starts.
pub struct Labels<'m> {
    exact: HashSet<&'m str>,
    by_lower_case: HashMap<String, &'m str>,
}

impl<'m> Labels<'m> {
    pub fn new(maze: &'m Maze) -> Self {
        let labels = || maze.starts().iter().map(|start| start.label.as_str());
        Self { exact: labels().collect(), by_lower_case: labels().map(|label| (label.to_lowercase(), label)).collect() }
    }

    /// The label that `text` is, in any letter case.
    pub fn find(&self, text: &str) -> Option<&'m str> {
        self.exact.get(text).or_else(|| self.by_lower_case.get(&text.to_lowercase())).copied()
    }

    /// Reads `A`, `Cells visited` or `Path from A`.
    pub fn heading(&self, text: &str) -> Heading<'m> {
        if let Some(label) = self.find(text.trim()) {
            return Heading { label: Some(label), topic: None };
        }
        // Among other words the case counts, or "a path" would be A's. `A*` and `Step 1` name no start.
        let words = || text.split(|c: char| !c.is_alphanumeric() && c != '*').take(40);
        let label = words().filter(|word| word.contains(char::is_alphabetic)).find_map(|word| self.exact.get(word));
        let topic = words().filter_map(Topic::of).max();
        Heading { label: label.copied(), topic }
    }
}
