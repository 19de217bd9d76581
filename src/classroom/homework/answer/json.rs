//! An answer made of JSON objects: what `solve --details` and `trace --as jsonl` print, or work under named keys.
//!
//! Plain arrays are read as lines, as the lists that other languages print are.

use serde_json::{Deserializer, Map, Value};

use super::cells::Axis;
use super::collector::Collector;
use super::heading::{Heading, Topic};
use super::{Figure, Listed, items};
use crate::files::format::ReadError;
use crate::model::maze::Position;
use crate::search::Place;

/// Other languages print their dictionaries with other quotes, and those are read as lines.
pub fn recognises(text: &str) -> bool {
    let object = text
        .trim_start_matches(|c: char| c.is_whitespace() || c == '[')
        .strip_prefix('{');
    object.is_some_and(|object| object.trim_start().starts_with(['"', '}']))
}

pub fn read(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    for value in Deserializer::from_str(text).into_iter() {
        let value = value.map_err(|error| {
            ReadError::new(format_args!(
                "this is not valid JSON: {error}; mend it, or give one path or cell a line"
            ))
        })?;
        add(&value, Heading::default(), collector)?;
    }
    Ok(())
}

fn holds_object(value: &Value) -> bool {
    value.is_object()
        || value
            .as_array()
            .is_some_and(|items| items.iter().any(holds_object))
}

fn figure(value: &Value) -> Option<Figure> {
    value.as_f64().map_or_else(
        || Figure::whole(value.as_str()?),
        |number| Figure::whole(&number.to_string()),
    )
}

fn add(value: &Value, heading: Heading, collector: &mut Collector) -> Result<(), ReadError> {
    match value {
        Value::Object(fields) => return add_object(fields, heading, collector),
        Value::Array(items) if holds_object(value) || heading.topic == Some(Topic::Cost) => {
            items
                .iter()
                .try_for_each(|item| add(item, heading, collector))?;
        }
        _ if heading.topic == Some(Topic::Cost) => {
            figure(value)
                .into_iter()
                .for_each(|cost| collector.add_cost(heading.start, cost, &value.to_string(), true));
        }
        Value::Number(_) | Value::Bool(_) => {}
        _ => {
            let text = value.to_string();
            let parts = match collector.notation.parse(&text) {
                // Such as `"order": "ULRD"`.
                Ok(parts)
                    if heading.topic == Some(Topic::Order)
                        && !matches!(parts.first(), Some(super::notation::Part::List(_))) =>
                {
                    return Ok(());
                }
                Err(slip)
                    if heading.topic == Some(Topic::Order) && value.is_string() && !slip.begun =>
                {
                    return Ok(());
                }
                parts => parts.map_err(|slip| ReadError::new(slip.message))?,
            };
            collector.add_parts(heading, parts, &text)?;
        }
    }
    collector.end_list();
    Ok(())
}

/// The place that an object is a step to.
fn place(fields: &Map<String, Value>, collector: &Collector) -> Option<Result<Place, ReadError>> {
    if let Some(names) = &collector.notation.names {
        let node = fields.get("node")?;
        let name = node
            .as_str()
            .map_or_else(|| node.to_string(), str::to_owned);
        return Some(
            names
                .find(&name)
                .map(Place::from)
                .ok_or_else(|| ReadError::new(names.unknown(&name))),
        );
    }
    let whole = |value: &Value| u32::try_from(value.as_u64()?).ok();
    let along = |axis| {
        fields
            .iter()
            .find_map(|(key, value)| (Axis::named(key) == Some(axis)).then_some(value))
    };
    let (x, y) = along(Axis::X).zip(along(Axis::Y))?;
    let cell = whole(x)
        .zip(whole(y))
        .map(|(x, y)| Position::new(x, y).into());
    Some(
        cell.ok_or_else(|| {
            ReadError::new("a cell's x and y must be whole numbers, counted from 0")
        }),
    )
}

fn add_object(
    fields: &Map<String, Value>,
    outer: Heading,
    collector: &mut Collector,
) -> Result<(), ReadError> {
    let labels = &collector.notation.labels;
    let start = fields
        .get("start")
        .map(|start| start.get("label").unwrap_or(start));
    let start = fields
        .get("label")
        .or(start)
        .and_then(Value::as_str)
        .and_then(|label| labels.find(label));
    let outer = Heading { start, topic: None }.within(outer);
    if let Some(place) = place(fields, collector).transpose()? {
        let figures = fields
            .iter()
            .filter_map(|(key, value)| Some((Some(items::measure(key)?), figure(value)?)));
        fields
            .get("step")
            .and_then(Value::as_u64)
            .into_iter()
            .for_each(|step| collector.number_step(step));
        let heading = Heading {
            topic: outer.topic.or(Some(Topic::Order)),
            ..outer
        };
        collector.add_place(
            heading,
            Listed {
                added: None,
                frontier: None,
                place,
                figures: figures.collect(),
            },
        );
        return Ok(());
    }
    // Beside a path, a key that is also a label, such as `start`, is not one.
    let has_path = fields.contains_key("path");
    for (key, value) in fields {
        let heading = labels.heading(key);
        let is_work = match heading.topic {
            // With no way out, `moves` is null too, beside the path.
            Some(topic) => topic != Topic::Other && !(has_path && key == "moves"),
            None => {
                !has_path
                    && (heading.start.is_some() && start.is_none()
                        || ["answer", "result", "steps"].contains(&&**key))
            }
        };
        if is_work {
            add(value, heading.within(outer), collector)?;
        }
    }
    Ok(())
}
