//! What the words in front of some work say about it.

use super::characters::is_word_char;
use super::notation::Notation;
use super::tokens::Token;
use super::vocabulary::Meaning;

/// How many words of a text are looked at.
const MAX_WORDS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Order,
    Path,
    /// `Order and path`, of a search that takes only the places of its path.
    OrderAndPath,
    Cost,
    /// A frontier, some neighbours or the like, which are not marked.
    Working,
}

/// Whether an order must end with the goal, by what the student calls it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum GoalRule {
    #[default]
    Listed,
    /// A closed list may be meant either way.
    Unsure,
    MayBeOmitted,
}

impl GoalRule {
    pub fn of(meanings: impl Iterator<Item = Meaning>) -> Self {
        let rule = |meaning| match meaning {
            Meaning::Expanded => Self::MayBeOmitted,
            Meaning::Closed => Self::Unsure,
            _ => Self::Listed,
        };
        meanings.map(rule).max().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// The index of the start that it names.
    pub start: Option<usize>,
    pub topic: Option<Topic>,
    pub goal: GoalRule,
}

impl Heading {
    /// Reads `Cells visited` or `Path from A`.
    pub fn of(lead: &[Token], notation: &Notation) -> Self {
        let meanings: Vec<Meaning> = lead.iter().filter_map(Token::meaning).collect();
        let is_label =
            |token: &&Token| !token.is_number() && topic(token.meaning().as_slice()).is_none();
        let mut labels = lead.iter().filter(is_label);
        Self {
            start: labels.find_map(|token| notation.exact_label(token.text.trim_end_matches("'s"))),
            ..Self::of_meanings(&meanings)
        }
    }

    pub fn of_meanings(meanings: &[Meaning]) -> Self {
        Self {
            start: None,
            topic: topic(meanings),
            goal: GoalRule::of(meanings.iter().copied()),
        }
    }

    /// This heading, with `outer` filling in what it leaves open.
    pub fn within(self, outer: Self) -> Self {
        Self {
            start: self.start.or(outer.start),
            topic: self.topic.or(outer.topic),
            goal: self.goal.max(outer.goal),
        }
    }
}

/// The first topic that is named. In `path taken` there are two, so the shape must decide.
fn topic(meanings: &[Meaning]) -> Option<Topic> {
    let of_meaning = |meaning: &Meaning| match meaning {
        Meaning::Expanded | Meaning::Closed | Meaning::Order => Some(Topic::Order),
        Meaning::Path | Meaning::Moves => Some(Topic::Path),
        Meaning::Frontier | Meaning::Added | Meaning::Background => Some(Topic::Working),
        _ => None,
    };
    let topics: Vec<Topic> = meanings.iter().filter_map(of_meaning).collect();
    match topics.first() {
        None => meanings.contains(&Meaning::Cost).then_some(Topic::Cost),
        Some(Topic::Working) => Some(Topic::Working),
        Some(_) if topics.contains(&Topic::Order) && topics.contains(&Topic::Path) => {
            let is_pair = |three: &[Meaning]| {
                three[1] == Meaning::Link
                    && of_meaning(&three[0]).is_some()
                    && of_meaning(&three[2]).is_some()
            };
            meanings
                .windows(3)
                .any(is_pair)
                .then_some(Topic::OrderAndPath)
        }
        Some(&first) => Some(first),
    }
}

/// The words of a column's name or of a key.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !is_word_char(c) && !c.is_alphabetic());
    words.filter(|word| !word.is_empty()).take(MAX_WORDS)
}

/// What the known words of a column's name or of a key mean.
pub fn meanings(text: &str) -> impl Iterator<Item = Meaning> {
    words(text).filter_map(|word| {
        // A script without spaces may have run two words together.
        let first_two = || word.char_indices().nth(2).map(|(at, _)| &word[..at]);
        Meaning::of(word).or_else(|| {
            first_two()
                .filter(|own| own.len() == 6)
                .and_then(Meaning::of)
        })
    })
}
