//! An answer made of JSON objects: what `solve --details` and `trace --as jsonl` print, or work under named keys.
//!
//! Plain arrays are read as lines, as the lists that other languages print are.

use serde_json::{Deserializer, Map, Value};

use super::collector::Collector;
use super::heading::{Heading, Topic};
use crate::format::ReadError;
use crate::maze::Position;

pub fn recognises(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '[').starts_with('{')
}

pub fn read(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    for value in Deserializer::from_str(text).into_iter() {
        let value = value.map_err(|error| {
            ReadError::new(format_args!("this is not valid JSON: {error}; mend it, or give one path or cell a line"))
        })?;
        add(&value, Heading::default(), collector)?;
    }
    Ok(())
}

fn holds_object(value: &Value) -> bool {
    value.is_object() || value.as_array().is_some_and(|items| items.iter().any(holds_object))
}

fn add<'a>(value: &Value, heading: Heading<'a>, collector: &mut Collector<'a>) -> Result<(), ReadError> {
    match value {
        Value::Object(fields) => add_object(fields, heading, collector),
        Value::Array(items) if holds_object(value) => {
            items.iter().try_for_each(|item| add(item, heading, collector))?;
            collector.end_list();
            Ok(())
        }
        Value::Number(_) | Value::Bool(_) => Ok(()),
        _ => {
            let text = value.to_string();
            let work = collector.parse(&text).map_err(|slip| ReadError::new(slip.message))?;
            collector.add(heading, work)
        }
    }
}

fn add_object<'a>(
    fields: &Map<String, Value>,
    outer: Heading<'a>,
    collector: &mut Collector<'a>,
) -> Result<(), ReadError> {
    let start = fields.get("start").map(|start| start.get("label").unwrap_or(start));
    let label = fields.get("label").or(start).and_then(Value::as_str).and_then(|label| collector.labels.find(label));
    let outer = Heading { label, topic: None }.within(outer);
    if let Some((x, y)) = fields.get("x").zip(fields.get("y")) {
        let whole = |value: &Value| u32::try_from(value.as_u64()?).ok();
        let Some((x, y)) = whole(x).zip(whole(y)) else {
            return Err(ReadError::new("a cell's x and y must be whole numbers, counted from 0"));
        };
        fields.get("step").and_then(Value::as_u64).into_iter().for_each(|step| collector.number_step(step));
        collector.add_cell(outer, Position::new(x, y));
        return Ok(());
    }
    for (key, value) in fields {
        let heading = collector.labels.heading(key);
        // With no way out, `moves` is null too, beside the path.
        let is_count = key == "moves" && fields.contains_key("path");
        let is_about_work = heading.is_known() && heading.topic != Some(Topic::Other) && !is_count;
        if is_about_work && !(value.is_string() && heading.topic == Some(Topic::Order)) {
            add(value, heading.within(outer), collector)?;
        }
    }
    Ok(())
}
