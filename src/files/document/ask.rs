//! The parts that a homework answer must hold, as `--ask` and a config's `ask` key list them.

use std::fmt;
use std::str::FromStr;

use crate::support::text::{excerpt, suggestion};

const PART_NAMES: [&str; 4] = ["order", "numbers", "path", "cost"];
/// How many characters of an unknown part an error repeats.
const MAX_QUOTED_CHARS: usize = 40;

/// What an answer must hold for every start. It parses from and displays as `order,path,cost`.
///
/// By default nothing is asked, and then any part is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ask {
    /// The places in the order in which the search takes them.
    pub order: bool,
    /// The g, h and f of each step of the order.
    pub numbers: bool,
    pub path: bool,
    pub cost: bool,
}

impl Ask {
    /// What a worksheet asks, unless it is told otherwise.
    pub const WORKSHEET_DEFAULT: Self = Self {
        order: true,
        numbers: false,
        path: true,
        cost: true,
    };

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The names of the parts that are asked for.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let asked = [self.order, self.numbers, self.path, self.cost];
        PART_NAMES
            .into_iter()
            .zip(asked)
            .filter_map(|(name, is_asked)| is_asked.then_some(name))
    }
}

impl FromStr for Ask {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let mut ask = Self::default();
        for part in typed.split([',', ' ']).filter(|part| !part.is_empty()) {
            match part.to_ascii_lowercase().as_str() {
                "order" => ask.order = true,
                // The numbers are written beside the steps of the order, so they need it.
                "numbers" => {
                    ask.order = true;
                    ask.numbers = true;
                }
                "path" => ask.path = true,
                "cost" => ask.cost = true,
                _ => {
                    return Err(format!(
                        "'{}' is not a part of an answer; {}",
                        excerpt(part, MAX_QUOTED_CHARS),
                        suggestion(part, &PART_NAMES)
                    ));
                }
            }
        }
        Ok(ask)
    }
}

impl fmt::Display for Ask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.names().collect();
        f.pad(&names.join(","))
    }
}
