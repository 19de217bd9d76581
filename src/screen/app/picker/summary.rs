//! What the picker knows of a bundled file without opening it: its title, and the words that find
//! it. All of that comes from the file itself.

use std::sync::LazyLock;

use crate::files::bundled::{self, Bundled};
use crate::files::format::{ReadOptions, read_any};
use crate::search::Algorithm;

/// A typed character that is found scores this much. The fuzzy matcher gives more to the start of a
/// file's name, and less to letters that are scattered through one.
const TITLE_SCORE: u32 = 24;
const ALGORITHM_SCORE: u32 = 23;
const DESCRIPTION_SCORE: u32 = 22;

static SUMMARIES: LazyLock<Vec<BundledSummary>> =
    LazyLock::new(|| bundled::ALL.iter().filter_map(summarise).collect());

/// The title, the description and the algorithms of a bundled file.
pub struct BundledSummary {
    file: &'static Bundled,
    pub title: String,
    description: String,
    algorithms: Vec<Algorithm>,
}

impl BundledSummary {
    pub fn of(file: &Bundled) -> Option<&'static Self> {
        SUMMARIES
            .iter()
            .find(|summary| summary.file.name == file.name)
    }

    /// How well the file matches `filter`, if it matches every word of it.
    pub(super) fn score(&self, filter: &str) -> Option<u32> {
        let filter = filter.to_lowercase();
        let scores = filter.split_whitespace().map(|word| {
            let length = word.chars().count() as u32;
            Some(self.score_per_character(word)? * length)
        });
        scores.sum()
    }

    fn score_per_character(&self, word: &str) -> Option<u32> {
        let is_number = self
            .file
            .lesson_number()
            .is_some_and(|number| word.parse() == Ok(number));
        let names_algorithm = |algorithm: &Algorithm| {
            word.parse().ok() == Some(*algorithm) || begins_a_word(word, algorithm.title())
        };
        if is_number || begins_a_word(word, &self.title) {
            Some(TITLE_SCORE)
        } else if self.algorithms.iter().any(names_algorithm) {
            Some(ALGORITHM_SCORE)
        } else if begins_a_word(word, &self.description) {
            Some(DESCRIPTION_SCORE)
        } else {
            None
        }
    }
}

fn summarise(file: &'static Bundled) -> Option<BundledSummary> {
    let loaded = read_any(file.text.as_bytes(), &ReadOptions::default()).ok()?;
    let document = loaded.document;
    let searches = document.compare.iter().chain([&document.search]);
    let algorithms = searches.filter_map(|search| search.algorithm).collect();
    let about = document.about.unwrap_or_default();
    let group = file.lesson_group().unwrap_or_default();
    Some(BundledSummary {
        file,
        title: document.title.unwrap_or_else(|| file.name.to_owned()),
        description: format!("{about} {group}"),
        algorithms,
    })
}

/// Whether `text`, in any case, has the lower-case `prefix` at the start of a word.
fn begins_a_word(prefix: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    let mut matches = text.match_indices(prefix);
    matches.any(|(offset, _)| !text[..offset].ends_with(char::is_alphanumeric))
}
