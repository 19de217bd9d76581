//! What a user is asked when a file can be read in more than one way.

use std::fmt;

use crate::support::text::printable;

/// The flags that are switches, and so take their value after `=`.
const SWITCHES: [&str; 2] = ["directed", "ignore-case"];

/// One reading option with its value. It displays as it is typed in a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    /// The flag's name, without its dashes.
    pub name: &'static str,
    pub value: String,
}

impl Flag {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self {
            name,
            value: value.to_string(),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name;
        let value = printable(&self.value);
        // A comma means nothing to a shell, though the library would quote it.
        let is_plain = !value.is_empty()
            && value
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || ",.-_".contains(c));
        let quoted = if is_plain {
            value.clone()
        } else {
            shlex::try_quote(&value).map_err(|_| fmt::Error)?
        };
        if SWITCHES.contains(&name) && value == "true" {
            write!(f, "--{name}")
        } else if SWITCHES.contains(&name) || value.starts_with('-') {
            write!(f, "--{name}={quoted}")
        } else {
            write!(f, "--{name} {quoted}")
        }
    }
}

/// One answer to a question: a reading of the file, and the flags that choose it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    flags: Vec<Flag>,
    description: String,
}

impl Choice {
    pub fn new(flags: Vec<Flag>, description: &str) -> Self {
        Self {
            flags,
            description: printable(description).into_owned(),
        }
    }

    /// The flags to add to those that the file was read with.
    pub fn flags(&self) -> &[Flag] {
        &self.flags
    }

    /// The flags as they are typed.
    pub fn typed_flags(&self) -> String {
        let flags: Vec<String> = self.flags.iter().map(Flag::to_string).collect();
        flags.join(" ")
    }

    /// What the reading takes the file to mean, and why. It is safe to print, and names no flag.
    pub fn description(&self) -> &str {
        &self.description
    }
}
