//! Options as text: single `name=value` pairs, and whole searches such as `astar:weight=2`.

use std::fmt;
use std::str::FromStr;

use super::flag::FlagValue;
use super::table::{OptionSpec, Options};
use crate::search::choices::OptionError;

impl OptionSpec {
    /// The option that `typed` names, in any case and as `stop-on`, `stop_on` or `stopOn`.
    fn named(typed: &str) -> Option<&'static Self> {
        let normalize = |name: &str| name.trim().replace(['-', '_'], "").to_lowercase();
        let wanted = normalize(typed);
        Self::ALL
            .iter()
            .find(|spec| normalize(spec.flag.name) == wanted)
    }
}

impl Options {
    /// The flag name that `typed` spells, in any case and as `stop-on`, `stop_on` or `stopOn`.
    pub(crate) fn flag_name(typed: &str) -> Option<&'static str> {
        OptionSpec::named(typed).map(|spec| spec.flag.name)
    }

    /// Sets one option by its flag name.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        match OptionSpec::named(name) {
            Some(spec) => (spec.accessors.set)(self, value),
            None => Err(OptionError::unknown("search option", name, Self::NAMES)),
        }
    }

    /// The options that are set, as the flag names and values that [`Self::set`] takes.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let options = *self;
        OptionSpec::ALL.iter().filter_map(move |spec| {
            let value = (spec.accessors.get)(&options)?;
            Some((spec.flag.name, value))
        })
    }

    /// Parses each search of a list such as `bfs,astar:heuristic=max(dx,dy)`. A comma inside
    /// brackets belongs to a formula, and does not separate searches.
    pub(crate) fn parse_list(list: &str) -> impl Iterator<Item = Result<Self, OptionError>> {
        let mut open_brackets = 0usize;
        let is_separator = move |character| {
            match character {
                '(' => open_brackets += 1,
                ')' => open_brackets = open_brackets.saturating_sub(1),
                _ => {}
            }
            character == ',' && open_brackets == 0
        };
        list.split(is_separator).map(str::parse)
    }
}

/// Whether `word` names an option that needs no value, such as `diagonal`.
fn is_switch(word: &str) -> bool {
    OptionSpec::named(word).is_some_and(|spec| matches!(spec.flag.value, FlagValue::Switch(_)))
}

impl FromStr for Options {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let mut options = Self::default();
        for part in typed.split(':') {
            match part.split_once('=') {
                Some((name, value)) => options.set(name, value)?,
                None if is_switch(part) => options.set(part, "true")?,
                None => options.set(OptionSpec::ALGORITHM.flag.name, part)?,
            }
        }
        Ok(options)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for (name, value) in self.entries() {
            if name == OptionSpec::ALGORITHM.flag.name {
                parts.push(value);
            } else {
                parts.push(format!("{name}={value}"));
            }
        }
        f.pad(&parts.join(":"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_read_back_as_they_display() {
        let text = "astar:heuristic=octile:weight=1.5:ties=oldest:order=UDRL:stop-on=added:diagonal=true:\
                    repeats=tree:course=cs50:corners=cut:diagonal-cost=1.4:depth-limit=0:max-steps=9";
        assert_eq!(text.parse::<Options>().unwrap().to_string(), text);
        assert_eq!(
            "A*:stopOn=Added".parse::<Options>().unwrap().to_string(),
            "astar:stop-on=added"
        );
    }

    #[test]
    fn a_wrong_value_says_what_would_be_right() {
        let message = |text: &str| text.parse::<Options>().unwrap_err().to_string();
        assert_eq!(
            message("djikstra"),
            "'djikstra' is not a known algorithm; did you mean dijkstra?"
        );
        assert_eq!(
            message("astar:wieght=2"),
            "'wieght' is not a known search option; did you mean weight?"
        );
        assert!(message("bfs:order=UURL").contains("each of U, L, R and D once"));
        assert!(message("bfs:diagonal-cost=1.4142").contains("up to three decimals"));
        assert!(message("bfs:max-steps=0").contains("from 1 to 5,000,000"));
        assert!(message("astar:weight=NaN").contains("from 0 to 1000"));
    }
}
