//! The ways to write the name of one of a puzzle's actions.

use std::collections::HashSet;

use super::characters::{folded, plain};
use super::names::may_end_at;
use crate::search::RuleAction;

/// What may part the words of a name, as in `fill a`, `fill_a` and `fill(a)`. It may also be left out.
const WORD_GAPS: [char; 7] = [' ', '\t', '_', '-', '(', ')', ','];
/// How many characters may stand between two words of a name.
const MAX_GAP_LENGTH: usize = 4;
/// A shorter word of a name, such as the `a` of `fill a`, is also found in prose.
const MIN_TELLING_LENGTH: usize = 3;

/// The names of a puzzle's actions, arranged for finding them in text.
pub struct ActionNames<'p> {
    actions: &'p [RuleAction],
    /// Each action's name in lower case, with one space for each gap between words.
    patterns: Vec<String>,
    words: HashSet<String>,
}

impl<'p> ActionNames<'p> {
    pub fn new(actions: &'p [RuleAction]) -> Self {
        let patterns: Vec<String> = actions.iter().map(|action| pattern(&action.name)).collect();
        let words = patterns
            .iter()
            .flat_map(|pattern| pattern.split(' '))
            .filter(|word| word.len() >= MIN_TELLING_LENGTH)
            .map(folded)
            .collect();
        Self {
            actions,
            patterns,
            words,
        }
    }

    pub fn name(&self, action: usize) -> &'p str {
        &self.actions[action].name
    }

    /// The longest name that `text` begins with: its bytes and the index of its action. Of names
    /// that are written alike, only the exact one is found.
    pub fn at(&self, text: &str) -> Option<(usize, usize)> {
        let mut found = Vec::new();
        for (action, pattern) in self.patterns.iter().enumerate() {
            let name = self.name(action);
            let bytes = if text.starts_with(name) {
                Some(name.len())
            } else {
                matched_length(text, pattern)
            };
            if let Some(bytes) = bytes.filter(|&bytes| bytes > 0 && may_end_at(text, bytes)) {
                found.push((bytes, action));
            }
        }
        let longest = found.iter().map(|&(bytes, _)| bytes).max()?;
        found.retain(|&(bytes, _)| bytes == longest);
        if found.len() > 1 {
            found.retain(|&(bytes, action)| self.name(action) == &text[..bytes]);
        }
        found.first().copied()
    }

    /// Whether `word` is part of a name, so that its line may be an action in other words.
    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(&folded(word))
    }
}

/// A sign in front, as in `-1`, is part of the name.
fn pattern(name: &str) -> String {
    let name = plain(name).to_lowercase();
    let words: Vec<&str> = name
        .split(WORD_GAPS)
        .filter(|word| !word.is_empty())
        .collect();
    let has_sign = name.split_whitespace().any(|word| word.starts_with('-'));
    if has_sign { name } else { words.join(" ") }
}

/// How many bytes at the start of `text` spell `pattern`, perhaps with Markdown's escapes.
fn matched_length(text: &str, pattern: &str) -> Option<usize> {
    let mut rest = text;
    for wanted in pattern.chars() {
        if wanted == ' ' {
            for _ in 0..MAX_GAP_LENGTH {
                let unescaped = rest.strip_prefix('\\').unwrap_or(rest);
                rest = unescaped.strip_prefix(WORD_GAPS).unwrap_or(rest);
            }
        } else {
            let unescaped = rest.strip_prefix('\\').unwrap_or(rest);
            rest = unescaped.strip_prefix(|c: char| c.to_lowercase().next() == Some(wanted))?;
        }
    }
    Some(text.len() - rest.len())
}
