//! What a file says of a node by name, and how a message lists names.

use crate::files::format::input::Span;
use crate::support::text::{clipped, listed_up_to};

/// How many names a message shows.
pub const SHOWN: usize = 6;

/// What a file says of a node, and where.
pub struct Named<T = ()> {
    pub name: String,
    pub at: usize,
    pub value: T,
}

impl<T> Named<T> {
    pub fn new(name: Span, value: T) -> Self {
        Self {
            name: name.text.to_owned(),
            at: name.at,
            value,
        }
    }
}

/// `A, B and C`, or the first few and how many more there are.
pub fn some_names<'a>(names: impl Iterator<Item = &'a str>) -> String {
    listed_up_to(names.map(|name| clipped(name, 30)), SHOWN, "and")
}
