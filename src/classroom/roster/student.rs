//! One student of a roster.

use unicode_normalization::UnicodeNormalization;

use super::words::words;

/// How many characters of a name go into a file's name.
const MAX_SLUG_LENGTH: usize = 40;

/// A student, as a roster or a course's site describes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    /// Numbers, logins and e-mail addresses, by their columns. A blank one keeps its place.
    pub ids: Vec<String>,
    /// The number of the student's sheet.
    pub sheet: usize,
}

impl Student {
    /// The words of the name in sorted order, so that the surname may lead or follow.
    pub(super) fn name_key(&self) -> String {
        let mut words = words(&self.name);
        if words.is_empty() {
            return self.name.clone();
        }
        words.sort();
        words.join(" ")
    }

    pub fn is_namesake(&self, other: &Self) -> bool {
        self.name_key() == other.name_key()
    }

    /// The name, with an id if another student of the `class` has the same name.
    pub fn distinct_name(&self, class: &[Self]) -> String {
        let is_shared = class
            .iter()
            .any(|other| other.name == self.name && other != self);
        match self.ids.iter().find(|id| !id.is_empty()) {
            Some(id) if is_shared => format!("{} ({id})", self.name),
            _ => self.name.clone(),
        }
    }

    /// The name as part of a file's name: only letters, digits and hyphens, and short.
    pub fn slug(&self) -> String {
        let hyphenated = words(&self.name).join("-");
        let slug: String = hyphenated.nfc().take(MAX_SLUG_LENGTH).collect();
        slug.trim_end_matches('-').to_owned()
    }
}
