//! A value of a config with its place in the file, and reading it as what a key needs.

use std::borrow::Cow;

use serde_json::Value;

use crate::files::format::ReadError;
use crate::files::format::table::sheet::Sheet;

/// A value and the offset at which it begins.
pub struct Node<'a> {
    pub at: usize,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Null,
    Bool(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Object(Vec<Member<'a>>),
    /// A list of lists of cells.
    Cells(Box<Sheet>),
}

pub struct Member<'a> {
    pub at: usize,
    pub key: Cow<'a, str>,
    pub value: Node<'a>,
}

impl Node<'_> {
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
    let number = string(node, key)
        .ok()
        .and_then(|text| text.trim().parse::<f64>().ok());
    let whole = number
        .filter(|number| number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(number));
    whole.map(|number| number as u32).ok_or_else(|| {
        ReadError::at(
            node.at,
            format!("this is not a value for {key}; write a whole number, 0 or more"),
        )
    })
}
