//! `--visit` and the key `visit`, which ask for a walk through every end of a maze.

use crate::files::document::Document;
use crate::files::format::config::node::{Member, string};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions};
use crate::model::maze::Maze;
use crate::search::{Problem, Visit};

fn tour_of(maze: &Maze) -> Result<Problem, ReadError> {
    Problem::tour_of(maze.clone()).map_err(ReadError::new)
}

/// The value of a config's `visit`, if it has one that makes sense.
pub fn stated_visit(members: &[Member]) -> Option<Visit> {
    let member = members.iter().find(|member| member.is("visit"))?;
    member.value.span()?.text.parse().ok()
}

/// Drops the heuristics and the notes of a file whose `visit` an option has changed, as they were
/// meant for a search of other states.
fn drop_details_of_search(document: &mut Document<Problem>) {
    document.notes.clear();
    for options in document.compare.iter_mut().chain([&mut document.search]) {
        *options = options.with_heuristic(None);
    }
}

/// The maze of a config with these `members`, as a tour if its `visit` asks for one and `options`
/// say nothing else.
pub fn with_visit_key(
    loaded: Loaded,
    members: &[Member],
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let maze = loaded.document.maze.clone();
    let mut loaded = loaded.into_any();
    let Some(member) = members.iter().find(|member| member.is("visit")) else {
        return Ok(loaded);
    };
    let typed = string(&member.value, "").unwrap_or_default();
    let is_version_1 = members
        .iter()
        .any(|other| other.is("version") && other.value.as_u32() == Some(1));
    match typed.parse() {
        Ok(Visit::All) if options.visit == Some(Visit::Any) => {
            drop_details_of_search(&mut loaded.document);
        }
        Ok(Visit::All) => loaded.document.maze = tour_of(&maze)?,
        Ok(Visit::Any) => {}
        // A file that an earlier release saved may have the key for a use of its own.
        Err(error) if is_version_1 => {
            loaded
                .remarks
                .push(format!("the key 'visit' has no effect: {error}"));
            let extra = &mut loaded.document.extra;
            extra.insert(member.key.to_string(), member.value.to_json());
        }
        Err(error) => return Err(ReadError::at(member.value.at, error)),
    }
    Ok(loaded)
}

/// Makes a tour of the maze if `--visit all` asks for one, and points Pacman's players to that.
pub fn apply_visit_option(
    loaded: &mut Loaded<Problem>,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    match (options.visit, loaded.document.problem()) {
        (Some(Visit::All), Problem::Maze(maze)) => {
            loaded.document.maze = tour_of(maze)?;
            drop_details_of_search(&mut loaded.document);
        }
        (Some(Visit::All), Problem::Puzzle(puzzle)) if puzzle.maze().is_some() => {}
        (Some(Visit::All), other @ (Problem::Graph(_) | Problem::Puzzle(_))) => {
            let noun = other.noun();
            return Err(ReadError::new(format!(
                "--visit all is for mazes, and this is a {noun}; leave it out"
            )));
        }
        (None, Problem::Maze(maze)) if loaded.format == Format::Pacman => {
            let dots = maze.ends().len();
            if dots > 1 && options.ends.is_empty() && !options.needs_maze {
                loaded.remarks.push(format!(
                    "the search stops at the first of the {dots} dots; --visit all goes through them all"
                ));
            }
        }
        (Some(Visit::Any) | None, _) => {}
    }
    if let Problem::Puzzle(puzzle) = loaded.document.problem()
        && options.junctions.is_some()
    {
        return Err(ReadError::new(puzzle.refusal("--junctions")));
    }
    Ok(())
}
