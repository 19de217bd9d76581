//! The name of one of a problem's own heuristics, interned so that options and rules can be `Copy`.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use super::error::OptionError;
use super::named::Heuristic;

/// The names of the heuristics of sliding tiles, the default first.
pub const TILE_HEURISTICS: [&str; 2] = ["manhattan", "misplaced"];
/// The names of the heuristics of a walk through every end, the default first.
pub const TOUR_HEURISTICS: [&str; 2] = ["farthest", "spanning-tree"];

const MAX_CHARACTERS: usize = 24;

/// A name such as `h2` or `spanning-tree`. It needs no quoting in a command, a link or markup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeuristicName(&'static str);

impl HeuristicName {
    pub const fn text(self) -> &'static str {
        self.0
    }
}

impl FromStr for HeuristicName {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        static INTERNED: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

        let name = typed.trim();
        let is_allowed = |character: char| character.is_alphanumeric() || "_-".contains(character);
        let is_well_formed = name.starts_with(char::is_alphabetic)
            && name.chars().all(is_allowed)
            && name.chars().count() <= MAX_CHARACTERS;
        if !is_well_formed {
            let advice = format!(
                "use a letter and then letters, digits, _ or -, as in h2, up to {MAX_CHARACTERS} in all"
            );
            return Err(OptionError::invalid(
                typed,
                "a name for a heuristic",
                &advice,
            ));
        }
        if let Ok(taken @ (Heuristic::Zero | Heuristic::Given)) = name.parse() {
            return Err(OptionError(format!(
                "the name '{name}' is taken by --heuristic {taken}; choose another, such as h2"
            )));
        }

        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = interned.get(name) {
            return Ok(Self(known));
        }
        let stored: &'static str = String::leak(name.to_owned());
        interned.insert(stored);
        Ok(Self(stored))
    }
}

impl fmt::Display for HeuristicName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
