//! The ways to write one node of a graph.

use std::collections::{BTreeSet, HashMap};

use super::characters::{is_word_char, latin_twin, plain, take_while, unescaped};
use super::vocabulary::Meaning;
use crate::model::graph::{Graph, NodeId};
use crate::search::Algorithm;
use crate::support::text::{closest_name, excerpt, suggestion};

/// How many names a message may list.
const MAX_LISTED: usize = 12;

/// The names of a graph's nodes, arranged for finding them in text.
pub struct Names<'g> {
    graph: &'g Graph,
    /// `None` where two names differ only in what [`loose`] drops.
    loose: HashMap<String, Option<NodeId>>,
    /// The most bytes that a name may take, with escapes and spaces.
    max_bytes: usize,
    /// The characters that names begin with, in lower case.
    initials: BTreeSet<char>,
}

/// Without letter case, or the space in `3, 4`.
fn loose(name: &str) -> String {
    let lower = plain(name).to_lowercase();
    if name.starts_with(|c: char| c.is_ascii_digit()) {
        lower.replace(", ", ",")
    } else {
        lower
    }
}

impl<'g> Names<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        let mut names = Self {
            graph,
            loose: HashMap::new(),
            max_bytes: 2,
            initials: BTreeSet::new(),
        };
        for node in graph.nodes() {
            let name = graph.name(node);
            let key = loose(name);
            names.initials.extend(key.chars().next());
            names
                .loose
                .entry(key)
                .and_modify(|found| *found = None)
                .or_insert(Some(node));
            let escapes = 4 * name.matches(|c: char| c.is_ascii_punctuation()).count();
            names.max_bytes = names.max_bytes.max(name.len() + escapes);
        }
        names
    }

    pub fn is_exact(&self, name: &str) -> bool {
        self.graph.find(name).is_some()
    }

    pub fn find(&self, name: &str) -> Option<NodeId> {
        if let Some(node) = self.graph.find(name) {
            return Some(node);
        }
        if name.contains(['\\', '&'])
            && let Some(node) = self.graph.find(&unescaped(name))
        {
            return Some(node);
        }
        match self.loose.get(&loose(name)) {
            Some(&node) => node,
            None => self.graph.find(latin_twin(name)?),
        }
    }

    /// The longest name that `text` begins with: its bytes and its node.
    pub fn at(&self, text: &str) -> Option<(usize, NodeId)> {
        let initial = text.chars().next()?;
        let may_begin = !initial.is_ascii()
            || "\\&".contains(initial)
            || self.initials.contains(&initial.to_ascii_lowercase());
        if !may_begin {
            return None;
        }
        let ends = (1..=self.max_bytes.min(text.len())).rev();
        ends.filter(|&end| may_end_at(text, end))
            .find_map(|end| Some((end, self.find(&text[..end])?)))
    }

    /// The one-letter names that `word` is made of, unless it is more likely a word.
    pub fn run_together(&self, word: &str) -> Option<Vec<NodeId>> {
        let letters = word.split_inclusive(|_| true);
        let nodes: Vec<_> = letters
            .map(|letter| self.find(letter))
            .collect::<Option<_>>()?;
        let is_title = |algorithm: &Algorithm| {
            algorithm
                .title()
                .trim_end_matches('*')
                .eq_ignore_ascii_case(word)
        };
        let is_word = Meaning::of(word).is_some() || Algorithm::ALL.iter().any(is_title);
        // In lower case, only a long list or a whole one can be told from a word such as `see`.
        let is_whole = nodes.len() > 4 || self.graph.ends().contains(nodes.last()?);
        let is_list = !word.contains(char::is_lowercase)
            || is_whole && self.graph.starts().contains(nodes.first()?);
        let is_letters = take_while(word, char::is_alphabetic).1.is_empty();
        (nodes.len() > 1 && is_letters && is_list && !is_word).then_some(nodes)
    }

    fn all(&self) -> impl Iterator<Item = &'g str> {
        self.graph.nodes().map(|node| self.graph.name(node))
    }

    /// Whether `word` looks like a name misspelt.
    pub fn is_near(&self, word: &str) -> bool {
        let is_alike = |name: &&str| name.len().abs_diff(word.len()) <= 2 && name.len() > 2;
        word.len() > 2 && closest_name(word, self.all().filter(is_alike)).is_some()
    }

    /// What to say of a word that is no name.
    pub fn unknown(&self, word: &str) -> String {
        let word = excerpt(word, 20);
        let names: Vec<_> = self.all().collect();
        let fix = if names.len() <= MAX_LISTED || closest_name(&word, self.all()).is_some() {
            suggestion(&word, &names)
        } else {
            "use the names in the graph's file".into()
        };
        format!("'{word}' is not a node of the graph; {fix}")
    }
}

/// Whether a name may stop after `end` bytes of `text`, and not in the middle of a word or a number.
pub fn may_end_at(text: &str, end: usize) -> bool {
    let Some((name, rest)) = text.split_at_checked(end) else {
        return false;
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let is_decimal = name.ends_with(is_digit)
        && rest
            .strip_prefix('.')
            .is_some_and(|rest| rest.starts_with(is_digit));
    let is_a_star =
        name.eq_ignore_ascii_case("A") && rest.starts_with('*') && !rest.starts_with("**");
    let goes_on = rest
        .strip_prefix('\'')
        .unwrap_or(rest)
        .starts_with(is_word_char);
    !(name.ends_with(is_word_char) && goes_on || is_decimal || is_a_star)
}
