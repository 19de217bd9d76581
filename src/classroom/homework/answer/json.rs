//! An answer made of JSON objects: what `solve --details` and `trace --as jsonl` print, or work under named keys.
//!
//! Plain arrays are read as lines, as the lists that other languages print are.

use serde_json::{Deserializer, Map, Value};

use super::cells::Axis;
use super::context::tokenise;
use super::figure::Figure;
use super::findings::{Concern, Content, Quote, Step};
use super::heading::{Heading, Topic, meanings};
use super::notation::Notation;
use super::reader::Reader;
use super::states::States;
use super::tokens::{Token, measure};
use super::vocabulary::Meaning;
use super::work::{Listed, Work};
use crate::model::maze::Position;
use crate::search::Place;

/// Other languages print their dictionaries with other quotes, and those are read as lines.
pub fn recognises(text: &str) -> bool {
    let object = text
        .trim_start_matches(|c: char| c.is_whitespace() || c == '[')
        .strip_prefix('{');
    object.is_some_and(|object| object.trim_start().starts_with(['"', '}']))
}

pub fn read(text: &str, reader: &mut Reader) {
    for value in Deserializer::from_str(text).into_iter() {
        match value {
            Ok(value) => add(&value, Heading::default(), reader),
            Err(error) => {
                let line = text
                    .lines()
                    .nth(error.line().saturating_sub(1))
                    .unwrap_or(text);
                let reason = format!(
                    "this is not valid JSON: {error}; mend it, or give one path or cell a line"
                );
                return leave(line, Concern::Broken(reason), reader);
            }
        }
    }
}

fn leave(text: &str, concern: Concern, reader: &mut Reader) {
    reader.push(
        &Quote::new(0, text),
        Heading::default(),
        Content::Leftover(concern),
    );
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

fn add(value: &Value, heading: Heading, reader: &mut Reader) {
    let is_cost = heading.topic == Some(Topic::Cost);
    match value {
        Value::Object(fields) => add_object(fields, heading, reader),
        Value::Array(items) if holds_object(value) || is_cost => {
            for item in items {
                add(item, heading, reader);
            }
            reader.push(&Quote::new(0, ""), heading, Content::Break);
        }
        Value::Null if is_cost => {}
        _ if is_cost => match figure(value) {
            Some(cost) => reader.push(
                &Quote::new(0, &value.to_string()),
                heading,
                Content::Work(Work::Cost(cost)),
            ),
            None => leave(&value.to_string(), Concern::NamesCost, reader),
        },
        Value::Number(_) | Value::Bool(_) => {}
        _ => reader.read_value(&value.to_string(), heading),
    }
}

/// The state that an object is a step to, under the key `state` or a key for each variable.
fn state(
    fields: &Map<String, Value>,
    states: States,
    notation: &Notation,
) -> Option<Result<Place, String>> {
    let place = if let Some(state) = fields.get("state") {
        let text = state.to_string();
        let places: Vec<Place> = tokenise(&text, notation)
            .iter()
            .filter_map(Token::place)
            .collect();
        match (&places[..], state.as_i64()) {
            ([only], _) => Some(*only),
            (_, Some(value)) => states.with_numbers(&[value]),
            (_, None) => None,
        }
    } else {
        let variables = states.variables();
        fields.get(&variables.first()?.name)?;
        let values = variables
            .iter()
            .map(|variable| fields.get(&variable.name)?.as_i64());
        states.with_numbers(&values.collect::<Option<Vec<i64>>>().unwrap_or_default())
    };
    Some(place.ok_or_else(|| states.advice()))
}

/// The place that an object is a step to, or why it is none.
fn place(fields: &Map<String, Value>, notation: &Notation) -> Option<Result<Place, String>> {
    if let Some(states) = notation.states {
        return state(fields, states, notation);
    }
    if let Some(names) = &notation.names {
        let node = fields.get("node")?;
        let name = node
            .as_str()
            .map_or_else(|| node.to_string(), str::to_owned);
        return Some(
            names
                .find(&name)
                .map(Place::from)
                .ok_or_else(|| names.unknown(&name)),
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
    Some(cell.ok_or_else(|| "a cell's x and y must be whole numbers, counted from 0".into()))
}

fn add_step(fields: &Map<String, Value>, place: Place, outer: Heading, reader: &mut Reader) {
    let mut listed = Listed::from(place);
    let states = reader.notation.states;
    let figures = fields
        .iter()
        .filter(|(key, _)| states.is_none_or(|states| states.variable_named(key).is_none()))
        .filter_map(|(key, value)| Some((Some(measure(key)?), figure(value)?)));
    listed.figures.extend(figures);
    let number = fields.get("step").and_then(Value::as_u64);
    let heading = Heading {
        topic: outer.topic.or(Some(Topic::Order)),
        ..outer
    };
    let quote = Quote::new(0, &Value::Object(fields.clone()).to_string());
    reader.push(
        &quote,
        heading,
        Content::Step(Step {
            listed,
            pattern: String::new(),
            number,
        }),
    );
}

fn add_object(fields: &Map<String, Value>, outer: Heading, reader: &mut Reader) {
    let notation = reader.notation;
    let start = fields
        .get("start")
        .map(|start| start.get("label").unwrap_or(start));
    let start = fields
        .get("label")
        .or(start)
        .and_then(Value::as_str)
        .and_then(|label| notation.label(label));
    let outer = Heading {
        start: start.or(outer.start),
        ..outer
    };
    match place(fields, notation) {
        Some(Ok(place)) => return add_step(fields, place, outer, reader),
        Some(Err(reason)) => {
            return leave(
                &Value::Object(fields.clone()).to_string(),
                Concern::Broken(reason),
                reader,
            );
        }
        None => {}
    }
    // Beside a path, a key that is also a label, such as `start`, is not one.
    let has_path = fields.contains_key("path");
    for (key, value) in fields {
        let meanings: Vec<Meaning> = meanings(key).collect();
        let mut heading = Heading::of_meanings(&meanings);
        if meanings.contains(&Meaning::Cost) {
            heading.topic = Some(Topic::Cost);
        } else if heading.topic.is_none() {
            heading.start = notation.label(key);
        }
        let is_work = match heading.topic {
            // With no way out, `moves` is null too, beside the path.
            Some(topic) => topic != Topic::Working && !(has_path && key == "moves"),
            None => {
                let is_label = heading.start.is_some() && start.is_none();
                !has_path && (is_label || ["answer", "result", "steps"].contains(&&**key))
            }
        };
        if meanings.contains(&Meaning::Length) && value.is_number() {
            reader.read_value(&format!("length: {value}"), outer);
        } else if is_work {
            add(value, heading.within(outer), reader);
        } else if meanings.is_empty() && value.is_array() {
            leave(&format!("{key}: {value}"), Concern::LooseWork, reader);
        }
    }
}
