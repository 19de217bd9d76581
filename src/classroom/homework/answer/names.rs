//! The ways to write a graph's nodes.

use std::collections::HashMap;

use super::heading::Topic;
use super::notation::{Part, QUOTES, Slip, first_word, no_way_out_at, take_while, unescaped};
use super::{Figure, Listed};
use crate::model::graph::{Graph, NodeId};
use crate::search::{Algorithm, Place};
use crate::support::text::{closest_name, suggestion};

pub struct Names<'g> {
    graph: &'g Graph,
    exact: HashMap<&'g str, NodeId>,
    /// `None` where two names differ only in what [`loose`] drops.
    loose: HashMap<String, Option<NodeId>>,
    /// The most bytes that a name may take, with escapes and spaces.
    reach: usize,
}

/// Without letter case, or the space in `3, 4`.
fn loose(name: &str) -> String {
    let lower = name.to_lowercase();
    if name.starts_with(|c: char| c.is_ascii_digit()) {
        lower.replace(", ", ",")
    } else {
        lower
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || QUOTES.contains(&c) || ",;.()[]{}<>|-=*–—→⇒⟶➔➜".contains(c)
}

impl<'g> Names<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        let exact: HashMap<_, _> = graph.nodes().map(|node| (graph.name(node), node)).collect();
        let mut by_loose = HashMap::new();
        for (name, &node) in &exact {
            by_loose
                .entry(loose(name))
                .and_modify(|found| *found = None)
                .or_insert(Some(node));
        }
        let written =
            |name: &&str| name.len() + 4 * name.matches(|c: char| c.is_ascii_punctuation()).count();
        Self {
            graph,
            reach: exact.keys().map(written).max().unwrap_or(0),
            exact,
            loose: by_loose,
        }
    }

    pub fn find(&self, name: &str) -> Option<NodeId> {
        let escaped = || {
            name.contains(['\\', '&'])
                .then(|| self.exact.get(&*unescaped(name)).copied())?
        };
        self.exact
            .get(name)
            .copied()
            .or_else(escaped)
            .or_else(|| *self.loose.get(&loose(name))?)
    }

    /// The longest name that `text` begins with, or else one-letter names run together: their bytes and nodes.
    pub fn at(&self, text: &str) -> Option<(usize, Vec<NodeId>)> {
        let may_end = |&end: &usize| {
            text.split_at_checked(end).is_some_and(|(name, rest)| {
                let is_digit = |c: char| c.is_ascii_digit();
                let is_decimal = name.ends_with(is_digit)
                    && rest
                        .strip_prefix('.')
                        .is_some_and(|r| r.starts_with(is_digit));
                let is_star = rest.starts_with('*') && !rest.starts_with("**");
                let runs_on = name.ends_with(char::is_alphanumeric)
                    && rest.starts_with(char::is_alphanumeric);
                !(runs_on || is_decimal || is_star)
            })
        };
        let mut ends = (1..=self.reach.min(text.len())).rev().filter(may_end);
        ends.find_map(|end| Some((end, vec![self.find(&text[..end])?])))
            .or_else(|| self.run_together(text))
    }

    fn run_together(&self, text: &str) -> Option<(usize, Vec<NodeId>)> {
        let (word, _) = take_while(text, char::is_alphabetic);
        let nodes: Vec<_> = word
            .chars()
            .map(|c| self.find(c.encode_utf8(&mut [0; 4])))
            .collect::<Option<_>>()?;
        let is_title = |algorithm: &Algorithm| {
            algorithm
                .title()
                .trim_end_matches('*')
                .eq_ignore_ascii_case(word)
        };
        let is_word = Topic::of(word).is_some() || Algorithm::ALL.iter().any(is_title);
        let is_list =
            self.graph.starts().contains(nodes.first()?) || !word.contains(char::is_lowercase);
        (nodes.len() > 1 && is_list && !is_word).then_some((word.len(), nodes))
    }

    /// Lists such as `S A`, `S-A`, `["S", "A"]` or `S(0) A(2)`. A closing square bracket ends one.
    pub fn parse<'t>(&self, text: &'t str) -> Result<Vec<Part>, Slip<'t>> {
        let (mut parts, mut list, mut rest) = (Vec::new(), Vec::<Listed>::new(), text);
        while let Some(next) = rest.chars().next() {
            let name = self.at(rest);
            let bracketed = rest
                .strip_prefix('(')
                .and_then(Figure::take)
                .filter(|(_, after)| after.starts_with(')'));
            let is_attached = text[..text.len() - rest.len()].ends_with(char::is_alphanumeric);
            if let Some(((figure, after), last)) =
                bracketed.filter(|_| is_attached).zip(list.last_mut())
            {
                last.figures.push((None, figure));
                rest = after;
            } else if let (Some(figure), [only], false) = (
                rest.strip_prefix(':').and_then(Figure::whole),
                &mut list[..],
                self.has_numbers(),
            ) {
                only.figures.push((None, figure));
                break;
            } else if let Some((bytes, nodes)) = name {
                list.extend(
                    nodes
                        .into_iter()
                        .map(|node| Listed::from(Place::from(node))),
                );
                rest = &rest[bytes..];
            } else if let Some(bytes) = no_way_out_at(rest) {
                parts.extend((!list.is_empty()).then(|| Part::List(std::mem::take(&mut list))));
                parts.push(Part::Path(None));
                rest = &rest[bytes..];
            } else if is_gap(next) {
                if next == ']' && !list.is_empty() {
                    parts.extend([
                        Part::List(std::mem::take(&mut list)),
                        Part::List(Vec::new()),
                    ]);
                }
                rest = &rest[next.len_utf8()..];
            } else {
                // A number closes its node's bracket, as in `('B', 3)`, or counts the step in front of its node.
                let opens = text[..text.len() - rest.len()]
                    .trim_end()
                    .ends_with(['(', ',']);
                rest = match (Figure::take(rest), list.last_mut()) {
                    (Some((figure, after)), Some(last)) if opens && after.starts_with(')') => {
                        last.figures.push((None, figure));
                        after
                    }
                    (Some((figure, after)), None)
                        if opens && after.starts_with(')') && !parts.is_empty() =>
                    {
                        parts.push(Part::Cost(figure));
                        after
                    }
                    (Some((_, after)), last)
                        if after.starts_with(['.', ')']) && after.len() > 1
                            || last.is_none()
                                && after.starts_with([' ', '\t'])
                                && !self.has_numbers() =>
                    {
                        after
                    }
                    _ => {
                        return Err(Slip {
                            at: rest,
                            message: self.unknown(rest),
                            begun: !list.is_empty(),
                        });
                    }
                };
            }
        }
        parts.extend((!list.is_empty()).then_some(Part::List(list)));
        Ok(parts)
    }

    fn has_numbers(&self) -> bool {
        // Names are in order, and digits come before letters.
        self.graph
            .nodes()
            .next()
            .is_some_and(|node| self.graph.name(node).parse::<u32>().is_ok())
    }

    fn all(&self) -> impl Iterator<Item = &'g str> {
        self.graph.nodes().map(|node| self.graph.name(node))
    }

    /// Whether `words` look like a name misspelt.
    pub fn is_near(&self, words: &str) -> bool {
        let is_alike = |name: &&str| name.len().abs_diff(words.len()) <= 2 && name.len() > 2;
        closest_name(words, self.all().filter(is_alike)).is_some()
    }

    /// What to say of the word that `text` begins with.
    pub fn unknown(&self, text: &str) -> String {
        const MOST_LISTED: usize = 12;
        let (word, names) = (first_word(text), self.all().collect::<Vec<_>>());
        let is_helpful = names.len() <= MOST_LISTED || closest_name(&word, self.all()).is_some();
        let fix = if is_helpful {
            suggestion(&word, &names)
        } else {
            "use the names in the graph's file".into()
        };
        format!("'{word}' is not a node of the graph; {fix}")
    }
}
