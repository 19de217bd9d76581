//! A value of a config with its place in the file, and reading it as what a key needs.

use std::borrow::Cow;
use std::rc::Rc;

use serde_json::Value;

use crate::files::format::ReadError;
use crate::files::format::input::Span;
use crate::files::format::table::sheet::Sheet;

/// A value and the offset at which it begins.
pub struct Node<'a> {
    pub at: usize,
    pub kind: Kind<'a>,
}

/// The kinds of value. A tuple or a set of Python's is a list.
pub enum Kind<'a> {
    Null,
    Bool(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Object(Vec<Member<'a>>),
    /// A list of lists of cells.
    Cells(Rc<Sheet>),
}

/// A key of an object with its value, and the offset of the key.
pub struct Member<'a> {
    pub at: usize,
    pub key: Cow<'a, str>,
    pub value: Node<'a>,
}

impl Member<'_> {
    /// Whether this is its key, but for case.
    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    pub fn key_span(&self) -> Span<'_> {
        Span {
            at: self.at,
            text: &self.key,
        }
    }
}

impl<'a> Node<'a> {
    /// The text of a string or a number.
    pub fn span(&self) -> Option<Span<'_>> {
        match &self.kind {
            Kind::Text(text) => Some(Span {
                at: self.at + 1,
                text,
            }),
            Kind::Number(text) => Some(Span { at: self.at, text }),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_object(&self) -> Option<&[Member<'a>]> {
        match &self.kind {
            Kind::Object(members) => Some(members),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// The value of a number, which may stand in quotes.
    pub fn as_f64(&self) -> Option<f64> {
        self.span()?.text.trim().parse().ok()
    }

    /// The value of a whole number, 0 or more.
    pub fn as_u32(&self) -> Option<u32> {
        let number = self.as_f64()?;
        let is_whole = number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&number);
        is_whole.then_some(number as u32)
    }

    pub fn to_json(&self) -> Value {
        match &self.kind {
            Kind::Null | Kind::Cells(_) => Value::Null,
            Kind::Bool(value) => (*value).into(),
            Kind::Number(text) => (text.parse().map(Value::Number)).unwrap_or_else(|_| {
                text.parse::<f64>()
                    .map_or_else(|_| (*text).into(), Value::from)
            }),
            Kind::Text(text) => text.as_ref().into(),
            Kind::List(items) => items.iter().map(Self::to_json).collect(),
            Kind::Object(entries) => entries
                .iter()
                .map(|entry| (entry.key.as_ref(), entry.value.to_json()))
                .collect(),
        }
    }
}

/// The items of a list, or a single value as a list of one.
pub fn items<'n, 'a>(node: &'n Node<'a>) -> &'n [Node<'a>] {
    if let Kind::List(items) = &node.kind {
        items
    } else {
        std::slice::from_ref(node)
    }
}

/// The members of an object. The error says that it is not `what`, and shows an `example`.
pub fn object<'n, 'a>(
    node: &'n Node<'a>,
    what: &str,
    example: &str,
) -> Result<&'n [Member<'a>], ReadError> {
    match &node.kind {
        Kind::Object(entries) => Ok(entries),
        _ => Err(ReadError::at(
            node.at,
            format!("this is not {what}; write it as {example}"),
        )),
    }
}

/// The text of a string or a number. The error calls the value `what`.
pub fn string<'n>(node: &'n Node, what: &str) -> Result<&'n str, ReadError> {
    match &node.kind {
        Kind::Text(text) => Ok(text),
        Kind::Number(text) => Ok(text),
        _ => Err(ReadError::at(
            node.at,
            format!("{what} must be text; put it in quotes"),
        )),
    }
}

pub fn whole_number(node: &Node, key: &str) -> Result<u32, ReadError> {
    node.as_u32().ok_or_else(|| {
        ReadError::at(
            node.at,
            format!("this is not a value for {key}; write a whole number, 0 or more"),
        )
    })
}
