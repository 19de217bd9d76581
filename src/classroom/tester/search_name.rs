//! The search that a program says it is, by its file's name, its output or its source.
//!
//! A correct depth-first search finds long paths, so what is right depends on what the program set out to do.

use std::collections::BTreeSet;

use crate::search::Algorithm;

/// A search as students name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SearchName {
    Bfs,
    Dijkstra,
    AStar,
    Dfs,
    Greedy,
    /// A search that may rightly give up, such as one with a depth limit.
    Limited,
}

/// The beginnings of names, in lower case and with their words run together. The first match counts.
const NAMES: [(SearchName, &str); 6] = [
    (
        SearchName::Limited,
        "dls iddfs dfid depthlimit iterativedeep beamsearch hillclimb",
    ),
    (
        SearchName::Greedy,
        "greedy gbfs befs bestfirst bestfs weightedastar voraz gulos",
    ),
    (SearchName::AStar, "astar idastar aestrel aetoile"),
    (
        SearchName::Dijkstra,
        "dijk djik dijs dikj ucs uniformcost bellman floyd",
    ),
    (SearchName::Bfs, "bfs breadth"),
    (SearchName::Dfs, "dfs depthfirst"),
];
/// A name has at most this many words.
const MAX_NAME_WORDS: usize = 3;
/// Words that promise a best path without naming a search.
const SUPERLATIVES: [&str; 5] = ["shortest", "cheapest", "fewest", "minimum", "optimal"];

/// The words of `text` in lower case. `aStar`, `a_star` and `A*` are each two words.
pub fn words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut previous = ' ';
    for c in text.chars() {
        let is_star = c == '*' && previous == 'A';
        if !c.is_alphabetic() || c.is_uppercase() && previous.is_lowercase() {
            words.push(String::new());
        }
        if is_star {
            words.extend(["star".to_owned(), String::new()]);
        } else if let Some(word) = words.last_mut().filter(|_| c.is_alphabetic()) {
            word.extend(c.to_lowercase());
        }
        previous = c;
    }
    words.retain(|word| !word.is_empty());
    words
}

impl SearchName {
    /// The searches that `text` names.
    pub fn all_in(text: &str) -> BTreeSet<Self> {
        let words = words(text);
        let mut names = BTreeSet::new();
        let mut index = 0;
        while index < words.len() {
            let (name, length) = Self::at_start_of(&words[index..]).unzip();
            names.extend(name);
            index += length.unwrap_or(1);
        }
        names
    }

    /// The name that `words` begin with, and how many words it takes.
    fn at_start_of(words: &[String]) -> Option<(Self, usize)> {
        (1..=words.len().min(MAX_NAME_WORDS)).find_map(|length| {
            let joined = words[..length].concat();
            // `A start` is not A*.
            let is_match =
                |spelling: &str| joined.starts_with(spelling) && !joined.starts_with("astart");
            let (name, _) = NAMES
                .iter()
                .find(|(_, spellings)| spellings.split(' ').any(is_match))?;
            Some((*name, length))
        })
    }

    /// The one search that a line of output names, if it names just one.
    pub fn of_line(line: &str) -> Option<Self> {
        let mut names = Self::all_in(line);
        // `Best-first search (BFS)` and `depth-limited DFS` each name one search.
        if names.contains(&Self::Greedy) {
            names.remove(&Self::Bfs);
        }
        if names.contains(&Self::Limited) {
            names.remove(&Self::Dfs);
        }
        names.pop_first().filter(|_| names.is_empty())
    }

    /// The algorithm whose promise is held against the program.
    pub const fn algorithm(self) -> Algorithm {
        match self {
            Self::Bfs => Algorithm::Bfs,
            Self::Dijkstra => Algorithm::Dijkstra,
            Self::AStar => Algorithm::AStar,
            Self::Dfs | Self::Limited => Algorithm::Dfs,
            Self::Greedy => Algorithm::Greedy,
        }
    }

    pub const fn promises_best(self) -> bool {
        matches!(self, Self::Bfs | Self::Dijkstra | Self::AStar)
    }
}

/// The texts in which a program may name its search.
#[derive(Default)]
pub struct SelfDescription {
    pub file_names: String,
    /// The names in its source, without comments and strings.
    pub identifiers: String,
    /// Its whole source, which is empty for a compiled program.
    pub source: String,
}

/// What a program says that it is.
#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub names: BTreeSet<SearchName>,
    /// Whether a path that is not a best one is surely a failure.
    pub promises_best: bool,
}

impl SelfDescription {
    /// The most telling text that names any search decides. `output` is what the program printed for the sample.
    pub fn intent(&self, output: &str) -> Intent {
        let texts = [&*self.file_names, output, &self.identifiers, &self.source];
        let mut names = texts
            .into_iter()
            .map(SearchName::all_in)
            .find(|names| !names.is_empty())
            .unwrap_or_default();
        let source = self.source.to_lowercase();
        // Best-first search is shortened to BFS too.
        if names.iter().eq([&SearchName::Bfs])
            && (source.contains("heuristic")
                || SearchName::all_in(&self.source).contains(&SearchName::Greedy))
        {
            names.insert(SearchName::Greedy);
        }
        let output = output.to_lowercase();
        let has_superlative = SUPERLATIVES
            .iter()
            .any(|word| source.contains(word) || output.contains(word));
        if names.is_empty() && !has_superlative && source.contains("backtrack") {
            names.insert(SearchName::Dfs);
        }
        let promises_best = if names.is_empty() {
            has_superlative
        } else {
            names.iter().all(|name| name.promises_best())
        };
        Intent {
            names,
            promises_best,
        }
    }
}

impl Intent {
    /// The intent of a part of the output that is headed with `name`.
    pub fn of_name(name: SearchName) -> Self {
        Self {
            names: BTreeSet::from([name]),
            promises_best: name.promises_best(),
        }
    }

    /// The search to hold the program to, if the names agree on what is right.
    pub fn search(&self) -> Option<SearchName> {
        let accepts_any_path = self.names.iter().all(|name| !name.promises_best());
        if self.names.len() == 1 || accepts_any_path {
            self.names.last().copied()
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_is_known_however_its_name_is_written() {
        for (text, expected) in [
            ("def aStarAlgo(start)", Some(SearchName::AStar)),
            ("A* path:", Some(SearchName::AStar)),
            ("a_star.py", Some(SearchName::AStar)),
            ("Weighted A* Search", Some(SearchName::Greedy)),
            ("Best First Search (BFS)", Some(SearchName::Greedy)),
            ("Depth-First Search", Some(SearchName::Dfs)),
            ("depth_limited_dfs", Some(SearchName::Limited)),
            ("Pick a start, with area = a*b", None),
            ("BFS against DFS", None),
        ] {
            assert_eq!(SearchName::of_line(text), expected, "{text}");
        }
    }
}
