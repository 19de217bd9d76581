//! The variables, formulas and actions of a puzzle that is given by rules.

use std::sync::Arc;

use crate::files::format::ReadError;
use crate::files::format::config::keys::{check_repeats, known};
use crate::files::format::config::node::{Kind, Member, Node, items, object, string};
use crate::files::format::error::quoted;
use crate::search::{
    Assignment, HeuristicName, NamedFormula, PuzzleKind, RuleAction, RuleFormula, RulePuzzle,
    StateVariable,
};
use crate::support::text::{closest_name, printable, suggestion, with_commas};

pub const KEYS: [&str; 6] = ["state", "goal", "legal", "actions", "h", "heuristics"];
const ACTION_KEYS: [&str; 4] = ["name", "when", "set", "cost"];

/// Keys that show an object to be another program's maze or graph, though it has a state or actions.
pub const FOREIGN_KEYS: [&str; 7] = ["grid", "map", "cells", "walls", "nodes", "edges", "links"];

const STATE_EXAMPLE: &str = "{a: 0, b: 0}";
const ACTION_EXAMPLE: &str = "{name: 'fill a', when: 'a < 4', set: {a: 4}}";
const MAX_NAME_CHARS: usize = 100;

/// The value of one of our keys, unless it is null.
fn value<'n, 'a>(members: &'n [Member<'a>], key: &str) -> Option<&'n Node<'a>> {
    let member = members.iter().find(|member| member.is(key))?;
    (!matches!(member.value.kind, Kind::Null)).then_some(&member.value)
}

/// Whether an object is meant as a puzzle by rules: it has two of the three keys that one needs.
pub fn are_meant(members: &[Member]) -> bool {
    if members
        .iter()
        .any(|member| known(&member.key, &FOREIGN_KEYS).is_some())
    {
        return false;
    }
    let has_state = value(members, "state").is_some_and(|state| state.as_object().is_some());
    let has_goal = value(members, "goal").is_some_and(|goal| matches!(goal.kind, Kind::Text(_)));
    let has_actions = value(members, "actions").is_some_and(|actions| {
        let first = items(actions).first().and_then(Node::as_object);
        first.is_some_and(|action| value(action, "set").is_some())
    });
    let has_both_keys = value(members, "state").is_some() && value(members, "actions").is_some();
    has_both_keys || (has_goal && (has_state || has_actions))
}

pub fn read(members: &[Member]) -> Result<PuzzleKind, ReadError> {
    let variables = read_variables(required(members, "state", STATE_EXAMPLE)?)?;
    let names: Vec<&str> = variables.iter().map(|variable| &*variable.name).collect();
    let goal_example = format!("'{} == 2'", names[0]);
    let goal = read_goal(required(members, "goal", &goal_example)?, &names)?;
    let actions = required(members, "actions", &format!("[{ACTION_EXAMPLE}]"))?;
    let actions = read_actions(actions, &names)?;
    let legal = optional_formula(members, "legal", &names)?;
    let h = optional_formula(members, "h", &names)?;
    let heuristics = match value(members, "heuristics") {
        Some(node) if h.is_some() => {
            let cause = "the config has both 'h' and 'heuristics'; give h a name among the others";
            return Err(ReadError::at(node.at, cause));
        }
        Some(node) => read_heuristics(node, &names)?,
        None => Vec::new(),
    };
    Ok(PuzzleKind::Rules(Arc::new(RulePuzzle {
        variables,
        goal,
        legal,
        actions,
        h,
        heuristics,
    })))
}

fn required<'n, 'a>(
    members: &'n [Member<'a>],
    key: &str,
    example: &str,
) -> Result<&'n Node<'a>, ReadError> {
    value(members, key).ok_or_else(|| {
        let is_misspelling = |member: &&Member| {
            known(&member.key, &KEYS).is_none() && closest_name(&member.key, [key]).is_some()
        };
        match members.iter().find(is_misspelling) {
            Some(member) => ReadError::at(
                member.at,
                format!("the puzzle has no '{key}'; rename {}", quoted(&member.key)),
            ),
            None => ReadError::new(format!("the puzzle has no '{key}'; add {key}: {example}")),
        }
    })
}

fn read_variables(node: &Node) -> Result<Vec<StateVariable>, ReadError> {
    let members = object(node, "a state", STATE_EXAMPLE)?;
    if members.is_empty() {
        let cause = format!("the state has no variables; write it as {STATE_EXAMPLE}");
        return Err(ReadError::at(node.at, cause));
    }
    if let Some(extra) = members.get(RulePuzzle::MAX_VARIABLES) {
        let count = members.len();
        let limit = RulePuzzle::MAX_VARIABLES;
        let cause = format!("the state has {count} variables; the limit is {limit}");
        return Err(ReadError::at(extra.at, cause));
    }
    members.iter().map(read_variable).collect()
}

fn read_variable(member: &Member) -> Result<StateVariable, ReadError> {
    let name = quoted(&member.key);
    if !RuleFormula::is_free_name(&member.key) {
        return Err(ReadError::at(
            member.at,
            format!(
                "{name} cannot name a variable; use a letter and then letters, digits or _, \
                 and no word of a formula such as min or not"
            ),
        ));
    }
    let constant = formula(&member.value, &[])
        .ok()
        .and_then(|start| start.value(&[]).ok());
    match constant.and_then(|number| number.to_whole()) {
        Some(start) => Ok(StateVariable {
            name: member.key.to_string(),
            start,
        }),
        None => Err(ReadError::at(
            member.value.at,
            format!("{name} must begin as a whole number, such as 0"),
        )),
    }
}

/// A formula in quotes, a number, or `true` or `false`.
fn formula(node: &Node, variables: &[&str]) -> Result<RuleFormula, ReadError> {
    let text = match &node.kind {
        Kind::Bool(true) => "1",
        Kind::Bool(false) => "0",
        _ => string(node, "a formula")?,
    };
    RuleFormula::parse(text, variables).map_err(|error| ReadError::at(node.at, error))
}

fn optional_formula(
    members: &[Member],
    key: &str,
    variables: &[&str],
) -> Result<Option<RuleFormula>, ReadError> {
    let node = value(members, key);
    node.map(|node| formula(node, variables)).transpose()
}

fn read_goal(node: &Node, variables: &[&str]) -> Result<RuleFormula, ReadError> {
    if node.span().is_none() && !matches!(node.kind, Kind::Bool(_)) {
        let cause = format!("the goal is a formula; write it as '{} == 2'", variables[0]);
        return Err(ReadError::at(node.at, cause));
    }
    formula(node, variables)
}

fn read_heuristics(node: &Node, variables: &[&str]) -> Result<Vec<NamedFormula>, ReadError> {
    let example = format!("{{h1: '{0}', h2: '2 * {0}'}}", variables[0]);
    let mut heuristics = Vec::new();
    for member in object(node, "a table of heuristics", &example)? {
        let name = member.key.parse::<HeuristicName>();
        let name = name
            .map_err(|error| ReadError::at(member.at, error))?
            .text();
        let is_same = |other: &NamedFormula| other.name.to_lowercase() == name.to_lowercase();
        if heuristics.iter().any(is_same) {
            let cause = format!("the heuristic '{name}' is repeated; rename one of the two");
            return Err(ReadError::at(member.at, cause));
        }
        heuristics.push(NamedFormula {
            name: name.to_owned(),
            formula: formula(&member.value, variables)?,
        });
    }
    Ok(heuristics)
}

fn read_actions(node: &Node, variables: &[&str]) -> Result<Vec<RuleAction>, ReadError> {
    let Some(nodes) = node.as_list().filter(|nodes| !nodes.is_empty()) else {
        let cause = format!("'actions' lists at least one action, as in [{ACTION_EXAMPLE}]");
        return Err(ReadError::at(node.at, cause));
    };
    if let Some(extra) = nodes.get(RulePuzzle::MAX_ACTIONS) {
        let count = with_commas(nodes.len());
        let limit = with_commas(RulePuzzle::MAX_ACTIONS);
        let cause = format!("the puzzle has {count} actions; the limit is {limit}");
        return Err(ReadError::at(extra.at, cause));
    }
    let actions = nodes.iter().map(|node| read_action(node, variables));
    actions.collect()
}

fn read_action(node: &Node, variables: &[&str]) -> Result<RuleAction, ReadError> {
    let members = object(node, "an action", ACTION_EXAMPLE)?;
    check_repeats(members, &ACTION_KEYS)?;
    // A misspelt `when` or `cost` would change the puzzle, so a remark would not be enough.
    let mut others = members.iter();
    if let Some(other) = others.find(|member| known(&member.key, &ACTION_KEYS).is_none()) {
        let advice = suggestion(&other.key, &ACTION_KEYS);
        let cause = format!("{} is not a key of an action; {advice}", quoted(&other.key));
        return Err(ReadError::at(other.at, cause));
    }
    let needed = |key: &str| {
        value(members, key).ok_or_else(|| {
            let cause = format!("this action has no '{key}'; write it as {ACTION_EXAMPLE}");
            ReadError::at(node.at, cause)
        })
    };
    let assignments = object(needed("set")?, "what an action sets", "{a: 4, b: 'b + 1'}")?;
    Ok(RuleAction {
        name: action_name(needed("name")?)?,
        when: optional_formula(members, "when", variables)?,
        set: assignments
            .iter()
            .map(|member| read_assignment(member, variables))
            .collect::<Result<_, _>>()?,
        cost: optional_formula(members, "cost", variables)?,
    })
}

/// The name, which is safe to print wherever a path is.
fn action_name(node: &Node) -> Result<String, ReadError> {
    let name = string(node, "an action's name")?.trim();
    if name.is_empty() || name.chars().count() > MAX_NAME_CHARS || printable(name) != name {
        let cause = format!("give the action a name of 1 to {MAX_NAME_CHARS} printable characters");
        return Err(ReadError::at(node.at, cause));
    }
    Ok(name.to_owned())
}

fn read_assignment(member: &Member, variables: &[&str]) -> Result<Assignment, ReadError> {
    let Some(variable) = variables.iter().position(|&name| name == member.key) else {
        let advice = suggestion(&member.key, variables);
        let cause = format!(
            "{} is not a variable of the state; {advice}",
            quoted(&member.key)
        );
        return Err(ReadError::at(member.at, cause));
    };
    Ok(Assignment {
        variable,
        value: formula(&member.value, variables)?,
    })
}
