//! Decides whose a file's one value is, and hands it to the reader for that.

use super::keys::known;
use super::node::{Kind, Member, Node, whole_number};
use super::sheet::MazeSheet;
use super::{foreign, literal, own_maze};
use crate::files::format::error::quoted;
use crate::files::format::{Format, Loaded, ReadError, ReadOptions, graph, puzzle};
use crate::search::Problem;
use crate::support::text::closest_name;

/// The highest version that we read.
const VERSION: u32 = 2;

/// Reads a config, a bare list of rows, or another program's JSON.
pub fn read(text: &str, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
    let (root, lost) = literal::parse(text)?;
    if is_bare_rows(&root) {
        let draft = MazeSheet::of(&root, text, options)?.read_as_foreign(options)?;
        return Ok(draft.finish(options)?.into_any());
    }
    let members = root.as_object().unwrap_or_default();
    let find = |key| members.iter().find(|member| member.is(key));
    // First, since a later version may mean something else by any other key.
    if let Some(version) = find("version")
        && !is_another_programs(members)
    {
        check_version(&version.value)?;
    }
    if let Some(result) = puzzle::read(members, lost, options) {
        return result;
    }
    if let Some(maze) = find("maze") {
        if own_maze::is_ours(maze, members, text) {
            let loaded = own_maze::read(maze, members, lost, text, options)?;
            return puzzle::with_visit_key(loaded, members, options);
        }
    } else if (find("graph").is_some() || options.format == Some(Format::Config))
        && let Some(result) = graph::read_config(&root, lost, options)
    {
        return result;
    }
    match foreign::read(&root, text, options) {
        Some(result) if puzzle::stated_visit(members).is_some() => {
            puzzle::with_visit_key(result?, members, options)
        }
        Some(result) => Ok(result?.into_any()),
        None => Err(misspelt_key(&root).unwrap_or_else(|| foreign::refusal(&root))),
    }
}

fn is_bare_rows(root: &Node) -> bool {
    match &root.kind {
        Kind::Cells(_) => true,
        Kind::List(rows) => rows.iter().all(|row| matches!(row.kind, Kind::Text(_))),
        _ => false,
    }
}

/// Whether an object has keys that show that its version is not ours.
fn is_another_programs(members: &[Member]) -> bool {
    let keys = ["nodes", "grid", "layers", "cells", "width"];
    members
        .iter()
        .any(|member| known(&member.key, &keys).is_some())
}

/// The error for a key that is nearly `maze` or `graph`.
fn misspelt_key(root: &Node) -> Option<ReadError> {
    let members = root.as_object()?;
    ["maze", "graph"].into_iter().find_map(|wanted| {
        let key = closest_name(wanted, members.iter().map(|member| &*member.key))?;
        // `name` is one letter from `maze`, and is no misspelling of it.
        if key.eq_ignore_ascii_case(wanted) || key.eq_ignore_ascii_case("name") {
            return None;
        }
        let cause = format!("the config has no '{wanted}' key; rename {}", quoted(key));
        Some(ReadError::at(root.at, cause))
    })
}

fn check_version(node: &Node) -> Result<(), ReadError> {
    match whole_number(node, "version")? {
        1..=VERSION => Ok(()),
        0 => Err(ReadError::at(
            node.at,
            "there is no version 0; write version: 1",
        )),
        version => Err(ReadError::at(
            node.at,
            format!(
                "the file is version {version}, but this mazescope reads up to version {VERSION}; upgrade it"
            ),
        )),
    }
}
