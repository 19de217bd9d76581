//! Finds the names of cells and nodes in text that a person wrote, such as a lesson's note.

use super::phrase::{Phrase, mention, phrase};
use crate::model::graph::Graph;
use crate::model::maze::Position;
use crate::search::{CellNames, Coordinates, Run};

/// The most words that a node's name is looked for in.
const MAX_NAME_WORDS: usize = 4;
/// Before one of these words, a sentence's first `A` is a node: `A is cheaper`, but `A queue is…`.
const WORDS_AFTER_A_NAME: [&str; 8] = ["is", "has", "was", "and", "or", "costs", "comes", "→"];
const CLOSING_PUNCTUATION: [char; 8] = [' ', ',', '.', ':', ';', '?', '!', ')'];

impl Phrase {
    /// A note in which each word such as `10,6` is a cell in these `coordinates`.
    ///
    /// The cell is rewritten as `run` names it, which may be in other coordinates.
    pub fn with_cells_found(text: &str, coordinates: Coordinates, run: &Run) -> Self {
        let mut phrase = Self::default();
        for word in text.split_inclusive(' ') {
            let parts = Punctuated::split(word);
            phrase = match parse_cell(parts.core, coordinates.in_problem(run.problem())) {
                Some(at) => phrase.then(parts.with_core(mention(run, at.into()))),
                None => phrase.then(word),
            };
        }
        phrase
    }

    /// A note in which the words that are names in `graph` are its nodes.
    pub fn with_nodes_found(text: &str, graph: &Graph) -> Self {
        let words: Vec<&str> = text.split_inclusive(' ').collect();
        let mut phrase = Self::default();
        let mut rest = &words[..];
        while let [word, after @ ..] = rest {
            if !is_article(&phrase, word, after.first().copied())
                && let Some((mention, after_name)) = leading_node(rest, graph)
            {
                phrase = phrase.then(mention);
                rest = after_name;
            } else {
                phrase = phrase.then(*word);
                rest = after;
            }
        }
        phrase
    }
}

/// A word split from its punctuation: `(3,4). ` is `(`, `3,4` and `). `.
struct Punctuated<'a> {
    opening: &'a str,
    core: &'a str,
    closing: &'a str,
}

impl<'a> Punctuated<'a> {
    fn split(word: &'a str) -> Self {
        let trimmed = word.trim_end_matches(CLOSING_PUNCTUATION);
        let opening = if trimmed.starts_with('(') { "(" } else { "" };
        Self {
            opening,
            core: &trimmed[opening.len()..],
            closing: &word[trimmed.len()..],
        }
    }

    /// `core` between this word's opening and closing punctuation.
    fn with_core(&self, core: Phrase) -> Phrase {
        phrase![self.opening, core, self.closing]
    }
}

fn parse_cell(word: &str, names: CellNames) -> Option<Position> {
    let (first, second) = word.split_once(',')?;
    Some(names.cell(parse_coordinate(first)?, parse_coordinate(second)?))
}

/// A coordinate has no leading zero, which tells the cell `1,0` from the number `1,000`.
fn parse_coordinate(text: &str) -> Option<u32> {
    let number: u16 = text.parse().ok()?;
    (number.to_string() == text).then_some(number.into())
}

/// Whether `word` is the article "a", and not a node of that name.
fn is_article(text_before: &str, word: &str, next_word: Option<&str>) -> bool {
    let begins_sentence =
        text_before.is_empty() || text_before.trim_end().ends_with(['.', '?', '!']);
    let reads_as_name = next_word.is_some_and(|next| WORDS_AFTER_A_NAME.contains(&next.trim()));
    word == "a " || (word == "A " && begins_sentence && !reads_as_name)
}

/// The longest name of a node with which `words` begin, and the words after it.
fn leading_node<'w>(words: &'w [&'w str], graph: &Graph) -> Option<(Phrase, &'w [&'w str])> {
    for count in (1..=words.len().min(MAX_NAME_WORDS)).rev() {
        let candidate = words[..count].concat();
        let parts = Punctuated::split(&candidate);
        // A bare number is far more often a cost than a name, and g, h and f are the search's numbers.
        let is_quantity =
            parts.core.parse::<f64>().is_ok() || ["g", "h", "f"].contains(&parts.core);
        if !is_quantity && let Some(node) = graph.find(parts.core) {
            let mention = Phrase::naming(node.into(), parts.core.into());
            return Some((parts.with_core(mention), &words[count..]));
        }
    }
    None
}
