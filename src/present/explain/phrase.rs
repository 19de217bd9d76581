//! Words that know which of them name places, so that a screen can point those out.

use std::fmt;
use std::ops::{Deref, Range};

use crate::model::graph::Graph;
use crate::model::maze::Position;
use crate::search::{Coordinates, Cost, Place, Run};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    text: String,
    /// In order, with the bytes of each name.
    mentions: Vec<(Range<usize>, Place)>,
}

/// Joins words, numbers and phrases into a [`Phrase`].
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {
        $crate::present::explain::Phrase::default()$(.then($part))+
    };
}
pub(crate) use phrase;

/// What the run's space calls `place`.
pub fn name(run: &Run, place: Place) -> Phrase {
    Phrase::naming(place, run.space().name(place))
}

impl Phrase {
    fn naming(place: Place, text: String) -> Self {
        Self {
            mentions: vec![(0..text.len(), place)],
            text,
        }
    }

    /// Text that a person wrote, in which each word such as `10,6` is a cell in these `coordinates`.
    /// It is named as `run` names it.
    pub fn written(text: &str, coordinates: Coordinates, run: &Run) -> Self {
        let mut phrase = Self::default();
        for word in text.split_inclusive(' ') {
            let (opening, inner, closing) = unpunctuated(word);
            phrase = match cell_named(inner, coordinates) {
                Some(at) => phrase
                    .then(opening)
                    .then(name(run, at.into()))
                    .then(closing),
                None => phrase.then(word),
            };
        }
        phrase
    }

    /// Text that a person wrote, in which the words that are names in `graph` are its nodes.
    pub fn written_on(text: &str, graph: &Graph) -> Self {
        const LONGEST_NAME: usize = 4;
        let (mut phrase, words) = (
            Self::default(),
            text.split_inclusive(' ').collect::<Vec<_>>(),
        );
        let mut rest = &words[..];
        while let [word, after @ ..] = rest {
            let begins_sentence = phrase.is_empty() || phrase.trim_end().ends_with(['.', '?', '!']);
            let is_verb = |next: &&str| {
                ["is", "has", "was", "and", "or", "costs", "comes", "→"].contains(&next.trim())
            };
            let is_article = *word == "a "
                || *word == "A " && begins_sentence && !after.first().is_some_and(is_verb);
            let named = (1..=rest.len().min(LONGEST_NAME))
                .rev()
                .filter(|_| !is_article)
                .find_map(|count| {
                    let words = rest[..count].concat();
                    let (opening, name, closing) = unpunctuated(&words);
                    // A bare number is far more often a cost than a name.
                    let node = graph.find(name).filter(|_| {
                        name.parse::<f64>().is_err() && !["g", "h", "f"].contains(&name)
                    })?;
                    Some((
                        count,
                        phrase![opening, Self::naming(node.into(), name.into()), closing],
                    ))
                });
            let (count, part) = named.unwrap_or_else(|| (1, (*word).into()));
            (phrase, rest) = (phrase.then(part), &rest[count..]);
        }
        phrase
    }

    #[must_use]
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        let (more, offset) = (more.into(), self.text.len());
        let moved = |(bytes, place): (Range<usize>, Place)| {
            (bytes.start + offset..bytes.end + offset, place)
        };
        self.mentions.extend(more.mentions.into_iter().map(moved));
        self.text += &more.text;
        self
    }

    /// Those of `parts` that are not empty, with `gap` between them.
    pub fn joined(parts: impl IntoIterator<Item = Self>, gap: &str) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts
            .reduce(|so_far, part| so_far.then(gap).then(part))
            .unwrap_or_default()
    }

    /// `a`, `a and b`, `a, b and c`.
    pub fn listed(mut items: Vec<Self>) -> Self {
        let last = items.pop().unwrap_or_default();
        Self::joined([Self::joined(items, ", "), last], " and ")
    }

    pub fn mentions(&self) -> &[(Range<usize>, Place)] {
        &self.mentions
    }

    /// Leaves off the last sentence, unless it is the only one. `…` then takes the place of the full stop.
    pub fn shorten(&mut self) -> bool {
        let Some(stop) = self.text.rfind(". ") else {
            return false;
        };
        self.text.replace_range(stop.., "…");
        self.mentions.retain(|(bytes, _)| bytes.end <= stop);
        true
    }
}

/// What comes before a word, the word, and what comes after it.
fn unpunctuated(word: &str) -> (&str, &str, &str) {
    let bare = word.trim_end_matches([' ', ',', '.', ':', ';', '?', '!', ')']);
    let (opening, inner) = bare.split_at(usize::from(bare.starts_with('(')));
    (opening, inner, &word[bare.len()..])
}

fn cell_named(word: &str, coordinates: Coordinates) -> Option<Position> {
    // 1,000 is a number: a row is not written with a 0 in front.
    let number = |text: &str| {
        text.parse::<u16>()
            .ok()
            .filter(|number| number.to_string() == text)
            .map(u32::from)
    };
    let (first, second) = word.split_once(',')?;
    Some(coordinates.cell(number(first)?, number(second)?))
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Self) -> Self {
        phrase.clone()
    }
}

macro_rules! plain_words {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Phrase {
            fn from(words: $kind) -> Self {
                Self { text: words.to_string(), mentions: Vec::new() }
            }
        }
    )+};
}
plain_words!(&str, &String, String, u32, usize, Cost);

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
