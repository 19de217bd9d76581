//! Text that knows which of its words name places, so that a screen can point those places out.

use std::fmt;
use std::ops::{Deref, Range};

use crate::search::{Cost, Place, Run};

/// One name in a phrase: the bytes of the text that it covers, and the place that it names.
pub type PlaceMention = (Range<usize>, Place);

/// A string, and the places that it mentions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    text: String,
    /// The names in `text`, in order.
    mentions: Vec<PlaceMention>,
}

/// Joins strings, numbers and phrases into a [`Phrase`], as in `phrase!["Took ", place_name, "."]`.
///
/// `format!` would lose a phrase's mentions, so use it only for the parts that name no place.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {
        $crate::present::explain::Phrase::default()$(.then($part))+
    };
}
pub(crate) use phrase;

/// The name of `place` in the run's space, as a mention.
pub fn mention(run: &Run, place: Place) -> Phrase {
    Phrase::naming(place, run.space().name(place))
}

impl Phrase {
    /// A phrase whose whole `text` is the name of `place`.
    pub(super) fn naming(place: Place, text: String) -> Self {
        Self {
            mentions: vec![(0..text.len(), place)],
            text,
        }
    }

    /// This phrase with `more` appended.
    #[must_use]
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        let offset = self.text.len();
        for (bytes, place) in more.mentions {
            self.mentions
                .push((bytes.start + offset..bytes.end + offset, place));
        }
        self.text += &more.text;
        self
    }

    /// The `parts` that are not empty, with `separator` between them.
    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .reduce(|so_far, part| so_far.then(separator).then(part))
            .unwrap_or_default()
    }

    /// The `items` as a list in prose: `a`, `a and b`, `a, b and c`.
    pub fn listed(mut items: Vec<Self>) -> Self {
        let last = items.pop().unwrap_or_default();
        Self::joined([Self::joined(items, ", "), last], " and ")
    }

    /// The names of places in the text, in order.
    pub fn mentions(&self) -> &[PlaceMention] {
        &self.mentions
    }

    /// Leaves off the last sentence, and ends the one before it in `…`.
    ///
    /// Returns false, and changes nothing, if there is only one sentence.
    pub fn drop_last_sentence(&mut self) -> bool {
        let Some(full_stop) = self.last_sentence_break() else {
            return false;
        };
        self.text.replace_range(full_stop.., "…");
        self.mentions.retain(|(bytes, _)| bytes.end <= full_stop);
        true
    }

    /// The offset of the full stop before the last sentence. A full stop in a name, as in
    /// "St. Louis", ends no sentence.
    fn last_sentence_break(&self) -> Option<usize> {
        let is_in_name = |offset| {
            self.mentions
                .iter()
                .any(|(bytes, _)| bytes.contains(&offset))
        };
        self.text
            .rmatch_indices(". ")
            .map(|(offset, _)| offset)
            .find(|&offset| !is_in_name(offset))
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Self) -> Self {
        phrase.clone()
    }
}

/// Lets each of these types become a phrase that mentions no place.
macro_rules! impl_from_plain_text {
    ($($type:ty),+) => {$(
        impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                Self { text: value.to_string(), mentions: Vec::new() }
            }
        }
    )+};
}
impl_from_plain_text!(&str, &String, String, u32, usize, Cost);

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::Position;

    #[test]
    fn a_full_stop_in_a_name_ends_no_sentence() {
        let city = Phrase::naming(Position::new(0, 0).into(), "St. Louis".into());
        let mut text = phrase!["Took ", &city, " first. Added ", &city, " again."];
        assert!(text.drop_last_sentence());
        assert_eq!(&*text, "Took St. Louis first…");
        assert_eq!(text.mentions().len(), 1);
        assert!(!text.drop_last_sentence());
    }
}
