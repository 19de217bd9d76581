//! Reading the values of JSON or of a program as names, attributes, h and positions.

use std::rc::Rc;

use super::edge_set::{Attribute, Word};
use crate::files::format::ReadError;
use crate::files::format::config::names::{is_one_of, names_costs, node_member};
use crate::files::format::config::node::{Kind, Member, Node};
use crate::files::format::graph::line::amount;
use crate::files::format::graph::listing::Named;
use crate::model::graph::Amount;

/// The keys of an object that holds more of a node's or an edge's attributes.
const ATTRIBUTE_HOLDERS: &str = "data attributes attrs properties metadata";

/// The text or the number as a word.
pub fn scalar<'n>(node: &'n Node) -> Option<Word<'n>> {
    node.span().map(Word::from)
}

/// The name of a node. networkx names those of a grid by pairs, which become `3,4`.
pub fn node_name<'n>(node: &'n Node) -> Result<Word<'n>, ReadError> {
    if let Some(word) = scalar(node) {
        return Ok(word);
    }
    if let Some([x, y]) = node.as_list()
        && let (Kind::Number(x), Kind::Number(y)) = (&x.kind, &y.kind)
    {
        return Ok(Word {
            at: node.at,
            text: format!("{x},{y}").into(),
        });
    }
    Err(ReadError::at(
        node.at,
        "a node's name must be text; put it in quotes",
    ))
}

/// A value that must be a number.
pub fn number<'n>(node: &'n Node) -> Result<Word<'n>, ReadError> {
    scalar(node)
        .ok_or_else(|| ReadError::at(node.at, "this is not a number; write one such as 2 or 1.5"))
}

/// The attributes in `members`, but for those whose keys are `used` already.
pub fn attributes<'n>(members: &'n [Member], used: &[&str]) -> Rc<[Attribute<'n>]> {
    let mut attributes = Vec::new();
    for member in members {
        let own = match member.value.as_object() {
            Some(inner) if is_one_of(&member.key, ATTRIBUTE_HOLDERS) => inner,
            _ => std::slice::from_ref(member),
        };
        for member in own.iter().filter(|member| !used.contains(&&*member.key)) {
            if let Some(value) = scalar(&member.value) {
                let name = (*member.key).into();
                attributes.push(Attribute { name, value });
            } else if names_costs(&member.key) && !matches!(member.value.kind, Kind::Null) {
                // A cost that is a list or an object must be refused, and not taken for a missing one.
                let value = Word {
                    at: member.value.at,
                    text: "…".into(),
                };
                attributes.push(Attribute {
                    name: "cost".into(),
                    value,
                });
            }
        }
    }
    attributes.into()
}

/// The attributes of an edge that is followed by `node`: a cost, or a dict such as `{'weight': 2}`.
pub fn cost_or_attributes<'n>(node: &'n Node) -> Result<Rc<[Attribute<'n>]>, ReadError> {
    if let Some(members) = node.as_object() {
        return Ok(attributes(members, &[]));
    }
    // A program that writes networkx's attributes as text writes this for none.
    if node.span().is_some_and(|span| span.text == "{}") {
        return Ok(Rc::default());
    }
    Ok(Rc::new([Attribute {
        name: "cost".into(),
        value: number(node)?,
    }]))
}

/// The members of a node's or an edge's record. Cytoscape wraps each in `{"data": …}`.
pub fn record<'n, 'a>(node: &'n Node<'a>, key_names: &str) -> Option<&'n [Member<'a>]> {
    let has_key = |members: &[Member]| node_member(members, key_names).is_some();
    let members = node.as_object()?;
    if has_key(members) {
        return Some(members);
    }
    let wrapper = members.iter().find(|member| member.key == "data")?;
    wrapper.value.as_object().filter(|inner| has_key(inner))
}

/// A dict from nodes to numbers, as h.
pub fn h_table(members: &[Member]) -> Result<Vec<Named<Amount>>, ReadError> {
    members
        .iter()
        .map(|member| {
            let h = amount(number(&member.value)?.span())?;
            Ok(Named::new(member.key_span(), h))
        })
        .collect()
}

/// The x or the y of a node's position.
pub fn coordinate(typed: &str) -> Option<f64> {
    let value: f64 = typed.trim().parse().ok()?;
    (value.abs() <= 1e12).then_some(value)
}
