//! The question "what if?" while it is being put: the number that is picked, and its new value as
//! far as that has been typed.

use super::graph_number::GraphNumber;
use crate::model::graph::{Amount, NodeId};
use crate::support::text::sentence_case;

/// The largest amount has seven digits, and the finest six decimals.
const MAX_TYPED_CHARACTERS: usize = 14;

pub struct WhatIfPrompt {
    pub number: GraphNumber,
    pub typed: String,
    /// Why the last key or click did nothing. The next one clears this.
    pub error: Option<String>,
}

impl WhatIfPrompt {
    pub const fn new(number: GraphNumber) -> Self {
        Self {
            number,
            typed: String::new(),
            error: None,
        }
    }

    /// The node whose h is picked.
    pub const fn node(&self) -> Option<NodeId> {
        match self.number {
            GraphNumber::H(node) => Some(node),
            GraphNumber::Cost { .. } => None,
        }
    }

    pub fn type_character(&mut self, character: char) {
        self.error = None;
        if self.typed.len() < MAX_TYPED_CHARACTERS {
            // Much of the world writes a decimal comma.
            self.typed
                .push(if character == ',' { '.' } else { character });
        }
    }

    pub fn erase(&mut self) {
        self.error = None;
        self.typed.pop();
    }

    /// The value that has been typed. If there is none, this notes why.
    pub fn parse(&mut self) -> Option<Amount> {
        if self.typed.is_empty() {
            self.error = Some("Type the new number first.".into());
            return None;
        }
        match self.typed.parse::<Amount>() {
            Ok(value) => Some(value),
            Err(error) => {
                self.error = Some(sentence_case(&error.to_string()));
                None
            }
        }
    }
}
