//! What reading options hide or override in a file, so that saving over the file never loses that
//! in silence.
//!
//! Some options say how a file is written, such as `--separator`. Others put something in place of
//! what the file says, such as `--start`. Reading the file again without the second kind and
//! comparing the two readings finds the loss in every format alike.

use std::collections::HashSet;

use super::input::numbered_lines;
use super::{Format, Loaded, Missing, ReadOptions, Target, decode, read, read_any, write};
use crate::files::document::Document;
use crate::model::graph::Graph;
use crate::model::maze::{FLOOR, Maze, Point, PointKind};
use crate::search::{Problem, Visit};
use crate::support::text::{clipped, listed_up_to, printable};

const KINDS: [PointKind; 2] = [PointKind::Start, PointKind::End];
/// How many lost points a message names.
const MAX_NAMED_POINTS: usize = 4;
const MAX_LABEL_WIDTH: usize = 20;

impl ReadOptions {
    /// Whether a document read with these options may differ from what its file says.
    pub(crate) fn may_override(&self) -> bool {
        !self.starts.is_empty()
            || !self.ends.is_empty()
            || self.overrides_cells()
            || self.is_for_a_graph()
            || self.lines.is_some()
            || self.junctions.is_some()
            || self.visit.is_some()
    }

    fn overrides_cells(&self) -> bool {
        self.walls.is_some() || !self.costs.is_empty()
    }

    /// Only the options that say how a file is written, with a guess for whatever it then lacks.
    fn without_overrides(&self) -> Self {
        Self {
            starts: Vec::new(),
            ends: Vec::new(),
            directed: None,
            h_table: None,
            h_file: None,
            junctions: None,
            visit: None,
            missing: Missing::Tolerate,
            ..self.clone()
        }
    }
}

/// What would be lost if the document that `options` read from `bytes` were written over them,
/// such as `the starts A and C`. What any rewriting loses, such as comments, is not listed.
pub fn overridden(bytes: &[u8], options: &ReadOptions) -> Vec<String> {
    if !options.may_override() {
        return Vec::new();
    }
    let mut losses = Vec::new();
    if leaves_lines_out(bytes, options) {
        losses.push(super::loaded::LINES_LEFT_OUT.to_owned());
    }
    match compare_readings(bytes, options) {
        Some(differences) => losses.extend(differences),
        None => losses.push("whatever the reading options override".to_owned()),
    }
    losses
}

fn leaves_lines_out(bytes: &[u8], options: &ReadOptions) -> bool {
    let (Some(lines), Ok(text)) = (options.lines, decode(bytes)) else {
        return false;
    };
    numbered_lines(&text)
        .any(|line| !(lines.first..=lines.last).contains(&line.number) && !line.span.is_blank())
}

/// What the file says that the reading by `options` lacks, or `None` if either reading fails.
fn compare_readings(bytes: &[u8], options: &ReadOptions) -> Option<Vec<String>> {
    let as_asked = ReadOptions {
        missing: Missing::Tolerate,
        ..options.clone()
    };
    let as_asked = read_any(bytes, &as_asked).ok()?;
    let mut plain = options.without_overrides();
    if as_asked.format.is_graph() {
        // `--directed` or `--h-file` may be all that showed the file to be a graph.
        plain.format = Some(as_asked.format);
    }
    let own = read_any(bytes, &plain).ok()?;
    let own_problem = own.document.problem();
    let problem = as_asked.document.problem();
    match (own_problem.walked_maze(), problem.walked_maze()) {
        (Some(own_maze), Some(maze)) => {
            let mut losses = Vec::new();
            if own_problem.puzzle().is_some() && problem.puzzle().is_none() {
                losses.push("its visit to every end".to_owned());
            }
            if own.document.notes.len() > as_asked.document.notes.len() && options.visit.is_some() {
                losses.push("its notes".to_owned());
            }
            for kind in stated_kinds(&own) {
                let hidden = hidden_points(own_maze, maze, kind);
                losses.extend(describe_points(
                    kind,
                    hidden.iter().map(|point| &*point.label),
                ));
            }
            if options.overrides_cells() && has_overridden_cells(bytes, plain, maze) {
                losses.push("the cells that --walls or --cost changed".to_owned());
            }
            Some(losses)
        }
        (Some(_), None) => Some(vec!["its cells".to_owned()]),
        (None, Some(_)) => None,
        (None, None) => match (own_problem, problem) {
            (Problem::Graph(own_graph), Problem::Graph(graph)) => {
                Some(graph_losses(own_graph, graph, stated_kinds(&own)))
            }
            _ => (own_problem == problem).then(Vec::new),
        },
    }
}

/// Whether `--walls` or `--cost` changed a value that the file states. A config states every
/// cell. Elsewhere only costs are certain, as which symbol is the wall is a guess.
fn has_overridden_cells(bytes: &[u8], mut options: ReadOptions, maze: &Maze) -> bool {
    options.walls = None;
    options.costs.clear();
    options.visit = Some(Visit::Any);
    let Ok(own) = read(bytes, &options) else {
        return false;
    };
    let grid = own.document.maze.grid();
    let is_stated = |value: u8| own.format == Format::Config || value > FLOOR;
    grid.positions()
        .any(|at| grid.get(at).is_some_and(is_stated) && grid.get(at) != maze.grid().get(at))
}

fn graph_losses(own: &Graph, graph: &Graph, stated: Vec<PointKind>) -> Vec<String> {
    let names = |graph: &'_ Graph, kind| -> Vec<String> {
        let nodes = match kind {
            PointKind::Start => graph.starts(),
            PointKind::End => graph.ends(),
        };
        nodes.iter().map(|&node| graph.name(node).into()).collect()
    };
    let mut losses = Vec::new();
    for kind in stated {
        let kept: HashSet<_> = names(graph, kind).into_iter().collect();
        let mut hidden = names(own, kind);
        hidden.retain(|name| !kept.contains(name));
        losses.extend(describe_points(kind, hidden.iter().map(String::as_str)));
    }
    let keeps_h = |node| {
        let same_node = graph.find(own.name(node));
        own.given_h(node).is_none()
            || own.given_h(node) == same_node.and_then(|node| graph.given_h(node))
    };
    if !own.nodes().all(keeps_h) || own.h_names() != graph.h_names() {
        losses.push("its own h".to_owned());
    }
    if graph.is_directed() && !own.is_directed() {
        losses.push("the way back along each edge".to_owned());
    }
    losses
}

/// The marks that `old_options` hid in the text `old`, and that the text `new` no longer has.
///
/// A save in a file's own form leaves such marks where they are, unless one is painted over or
/// cut off.
pub fn erased_marks(
    old: &[u8],
    old_options: &ReadOptions,
    new: &[u8],
    new_options: &ReadOptions,
) -> Vec<String> {
    if old_options.starts.is_empty() && old_options.ends.is_empty() {
        return Vec::new();
    }
    let own = read(old, &old_options.without_overrides());
    let (Ok(own), Ok(shown)) = (own, read(old, old_options)) else {
        return Vec::new();
    };
    let saved = read(new, &new_options.without_overrides()).ok();
    let mut losses = Vec::new();
    for kind in stated_kinds(&own) {
        let mut erased = hidden_points(&own.document.maze, &shown.document.maze, kind);
        if let Some(saved) = &saved
            && !saved.implied.contains(&kind)
        {
            erased = missing_from(&erased, points(&saved.document.maze, kind));
        }
        losses.extend(describe_points(
            kind,
            erased.iter().map(|point| &*point.label),
        ));
    }
    losses
}

/// `edited` as JSON, together with the starts and ends that `options` hid in the config `bytes`.
///
/// Gives `None` if that file would not be read as `edited` with the same options, as when a wall
/// covers a hidden start.
pub fn json_with_hidden_points(
    edited: &Document,
    bytes: &[u8],
    options: &ReadOptions,
) -> Option<Vec<u8>> {
    if options.overrides_cells() || options.lines.is_some() {
        return None;
    }
    let own = read(bytes, &options.without_overrides()).ok()?.document;
    let shown = read(bytes, options).ok()?.document;
    let merged = |kind| {
        let edited_points = points(&edited.maze, kind);
        if options.locators(kind).is_empty() {
            edited_points.to_vec()
        } else if edited_points == points(&shown.maze, kind) {
            points(&own.maze, kind).to_vec()
        } else {
            [&hidden_points(&own.maze, &shown.maze, kind), edited_points].concat()
        }
    };
    let grid = edited.maze.grid().clone();
    let whole = Document {
        maze: Maze::new(grid, merged(PointKind::Start), merged(PointKind::End)).ok()?,
        ..edited.clone()
    };
    let mut json = Vec::new();
    write(&whole, Target::Json, &mut json).ok()?;
    let read_back = read(&json, options).ok()?.document;
    (read_back == *edited && own.notes == shown.notes).then_some(json)
}

/// The kinds of point that a file gives itself, with no rule of thumb.
fn stated_kinds<P>(own: &Loaded<P>) -> Vec<PointKind> {
    let mut kinds = KINDS.to_vec();
    kinds.retain(|kind| !own.implied.contains(kind));
    kinds
}

fn points(maze: &Maze, kind: PointKind) -> &[Point] {
    match kind {
        PointKind::Start => maze.starts(),
        PointKind::End => maze.ends(),
    }
}

/// The points of the file's `own` maze that the `shown` maze lacks.
fn hidden_points(own: &Maze, shown: &Maze, kind: PointKind) -> Vec<Point> {
    missing_from(points(own, kind), points(shown, kind))
}

/// The points of `wanted` on whose cells `present` has none.
fn missing_from(wanted: &[Point], present: &[Point]) -> Vec<Point> {
    let cells: HashSet<_> = present.iter().map(|point| point.at).collect();
    let mut missing = wanted.to_vec();
    missing.retain(|point| !cells.contains(&point.at));
    missing
}

/// `the start A` or `the starts A and C`, unless there are no labels.
fn describe_points<'a>(
    kind: PointKind,
    labels: impl ExactSizeIterator<Item = &'a str>,
) -> Option<String> {
    let plural = match labels.len() {
        0 => return None,
        1 => "",
        _ => "s",
    };
    let labels = labels.map(|label| printable(&clipped(label, MAX_LABEL_WIDTH)).into_owned());
    let labels = listed_up_to(labels, MAX_NAMED_POINTS, "and");
    Some(format!("the {kind}{plural} {labels}"))
}
