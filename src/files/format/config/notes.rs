//! A config's notes, read and written.

use serde_json::{Map, Value, json};

use super::keys::{ConfigKind, Reader, known};
use super::node::{Kind, Member, Node, items, object, string, whole_number};
use crate::files::document::{Note, NoteMoment, NoteSetting};
use crate::files::format::error::quoted;
use crate::files::format::{ReadError, graph};
use crate::model::maze::Position;
use crate::search::{Coordinates, Place, Problem, Puzzle};

const EXAMPLE: &str = "{step: 1, text: 'Look here'}";

impl Reader {
    pub fn notes(&mut self, node: &Node) -> Result<(), ReadError> {
        self.details.notes = items(node)
            .iter()
            .map(|note| self.note(note))
            .collect::<Result<_, _>>()?;
        Ok(())
    }

    fn note(&mut self, node: &Node) -> Result<Note, ReadError> {
        let entries = object(node, "a note", EXAMPLE)?;
        let place = match self.kind {
            ConfigKind::Maze | ConfigKind::Tour => "cell",
            ConfigKind::Puzzle(_) => "state",
            ConfigKind::Graph(_) => "node",
        };
        let keys = ["step", place, "text", "label", "zoom", "shading", "panel"];
        let value = |key| {
            entries
                .iter()
                .rfind(|entry| known(&entry.key, &keys) == Some(key))
                .map(|entry| &entry.value)
        };
        let missing = |key: &str| {
            ReadError::at(
                node.at,
                format!("this note has no {key}; write it as {EXAMPLE}"),
            )
        };
        let moment = match (value("step"), value(place)) {
            (Some(step), _)
                if string(step, "").is_ok_and(|step| step.trim().eq_ignore_ascii_case("end")) =>
            {
                NoteMoment::End
            }
            (Some(step), _) => NoteMoment::Step(whole_number(step, "step")?),
            (None, Some(place)) => NoteMoment::Taking(match &self.kind {
                ConfigKind::Graph(graph) => {
                    graph::find(graph, string(place, "a node")?, Some(place.at))?.into()
                }
                ConfigKind::Maze | ConfigKind::Tour => position(place)?.into(),
                ConfigKind::Puzzle(puzzle) => state(puzzle, place)?,
            }),
            (None, None) => return Err(missing(&format!("step or {place}"))),
        };
        let mut note = Note::new(
            moment,
            string(
                value("text").ok_or_else(|| missing("text"))?,
                "a note's text",
            )?
            .into(),
        );
        if let Some(label) = value("label").filter(|label| !matches!(label.kind, Kind::Null)) {
            note.label = Some(string(label, "a label")?.to_owned());
        }
        for entry in entries {
            // A file may have had these keys for a use of its own, so a value that means nothing is only kept.
            let is_used = match known(&entry.key, &keys) {
                Some("zoom") => self.setting(entry, &mut note.zoom),
                Some("shading") => self.setting(entry, &mut note.shading),
                Some("panel") => self.setting(entry, &mut note.panel),
                Some("cell" | "node" | "state") if value("step").is_some() => {
                    self.remark(format!(
                        "a note has both a step and a {place}, so its {place} has no effect"
                    ));
                    false
                }
                Some(_) => true,
                None => {
                    self.unknown(entry, &keys);
                    false
                }
            };
            if !is_used {
                note.extra
                    .insert(entry.key.to_string(), entry.value.to_json());
            }
        }
        Ok(note)
    }

    /// Reads a note's zoom, shading or panel, and says whether `entry` named one.
    fn setting<T: NoteSetting>(&mut self, entry: &Member, setting: &mut Option<T>) -> bool {
        *setting = string(&entry.value, "").ok().and_then(T::from_name);
        if setting.is_none() {
            self.remark(format!(
                "a note's {} has no effect; use {}",
                quoted(&entry.key),
                T::choices()
            ));
        }
        setting.is_some()
    }
}

fn state(puzzle: &Puzzle, node: &Node) -> Result<Place, ReadError> {
    let written = string(node, "a state")?;
    puzzle.find(written).ok_or_else(|| {
        let example = &puzzle.starts()[0].label;
        let cause = format!(
            "{} is not a state; write it as '{example}'",
            quoted(written)
        );
        ReadError::at(node.at, cause)
    })
}

fn position(node: &Node) -> Result<Position, ReadError> {
    const EXAMPLE: &str = "{x: 0, y: 0}";
    let entries = object(node, "a cell", EXAMPLE)?;
    let coordinate = |key: &str| match entries
        .iter()
        .rfind(|entry| entry.key.eq_ignore_ascii_case(key))
    {
        Some(entry) => whole_number(&entry.value, key),
        None => Err(ReadError::at(
            node.at,
            format!("this cell has no {key}; write it as {EXAMPLE}"),
        )),
    };
    Ok(Position::new(coordinate("x")?, coordinate("y")?))
}

/// The key and the value that say which place of `problem` a note stops at.
fn place_to_json(place: Place, problem: &Problem) -> Option<(&'static str, Value)> {
    let cell = |Position { x, y }| ("cell", json!({"x": x, "y": y}));
    match problem {
        Problem::Maze(_) => place.as_cell().map(cell),
        Problem::Puzzle(puzzle) if puzzle.maze().is_some() => place.as_cell().map(cell),
        Problem::Puzzle(puzzle) => Some(("state", json!(puzzle.name(place, Coordinates::Xy)?))),
        Problem::Graph(graph) => Some(("node", json!(graph.name(place.as_node()?)))),
    }
}

pub fn to_json(note: &Note, problem: &Problem) -> Map<String, Value> {
    let last_step = || ("step", json!("end"));
    let moment = match note.moment {
        NoteMoment::Step(step) => ("step", json!(step)),
        NoteMoment::End => last_step(),
        // A place of another kind is never taken, and such a note shows at the last step.
        NoteMoment::Taking(place) => place_to_json(place, problem).unwrap_or_else(last_step),
    };
    let known = [
        note.label.as_ref().map(|label| ("label", json!(label))),
        Some(moment),
        note.zoom.map(|zoom| ("zoom", json!(zoom.name()))),
        note.shading
            .map(|shading| ("shading", json!(shading.name()))),
        note.panel.map(|panel| ("panel", json!(panel.name()))),
        Some(("text", json!(note.text))),
    ];
    known
        .into_iter()
        .flatten()
        .map(|(key, value)| (key.to_owned(), value))
        .chain(note.extra.clone())
        .collect()
}
