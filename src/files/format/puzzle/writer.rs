//! Writes the members of a config that hold sliding tiles or rules.

use std::io::{self, Write};

use crate::files::format::writer::{string, write_list};
use crate::model::tiles::TileBoard;
use crate::search::{RuleAction, RuleFormula, RulePuzzle, TilePuzzle};

pub fn write_tiles(puzzle: &TilePuzzle, out: &mut dyn Write) -> io::Result<()> {
    write_list(out, "tiles", rows(puzzle.start()))?;
    write_list(out, "goal", rows(puzzle.goal()))
}

fn rows(board: &TileBoard) -> impl Iterator<Item = String> {
    board.rows().map(|row| format!("{row:?}"))
}

pub fn write_rules(puzzle: &RulePuzzle, out: &mut dyn Write) -> io::Result<()> {
    let variables = puzzle.variables.iter();
    let state = variables.map(|variable| (&*variable.name, variable.start.to_string()));
    write!(out, ",\n  \"state\": {}", object(state))?;
    write!(out, ",\n  \"goal\": {}", string(puzzle.goal.text()))?;
    for (key, given) in [("legal", &puzzle.legal), ("h", &puzzle.h)] {
        if let Some(given) = given {
            write!(out, ",\n  \"{key}\": {}", formula(given))?;
        }
    }
    if !puzzle.heuristics.is_empty() {
        let heuristics = puzzle.heuristics.iter();
        let named = heuristics.map(|h| (&*h.name, formula(&h.formula)));
        write!(out, ",\n  \"heuristics\": {}", object(named))?;
    }
    let actions = puzzle.actions.iter().map(|one| action(one, puzzle));
    write_list(out, "actions", actions)
}

fn action(action: &RuleAction, puzzle: &RulePuzzle) -> String {
    let set = action.set.iter().map(|assignment| {
        let name = &*puzzle.variables[assignment.variable].name;
        (name, formula(&assignment.value))
    });
    let mut members = vec![("name", string(&action.name))];
    members.extend(action.when.as_ref().map(|when| ("when", formula(when))));
    members.push(("set", object(set)));
    members.extend(action.cost.as_ref().map(|cost| ("cost", formula(cost))));
    object(members.into_iter())
}

/// A formula in quotes, or bare if JSON reads it as a number.
fn formula(formula: &RuleFormula) -> String {
    let text = formula.text();
    if text.parse::<serde_json::Number>().is_ok() {
        text.to_owned()
    } else {
        string(text)
    }
}

/// An object on one line, from its keys and the JSON of their values.
fn object<'a>(members: impl Iterator<Item = (&'a str, String)>) -> String {
    let members: Vec<String> = members
        .map(|(key, value)| format!("{}: {value}", string(key)))
        .collect();
    format!("{{{}}}", members.join(", "))
}
