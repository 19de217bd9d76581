//! Deciding whether a text is a maze or a graph.
//!
//! A text that declares its kind, or whose format is given, has one reader whose errors are final.
//! In any other, a maze is weighed against each graph format that the text could be in.

use std::path::Path;

use super::error::ReadError;
use super::file_format::Format;
use super::graph::{self, CellSample, dict, dot};
use super::loaded::Loaded;
use super::options::ReadOptions;
use super::weighing::evidence::graphs::GRAPH_NOTATION;
use super::weighing::{Candidate, weigh};
use super::{config, maze, puzzle};
use crate::search::Problem;

pub(super) fn read(
    text: &str,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let names_symbols = options.walls.is_some() || !options.costs.is_empty();
    match options.format.or_else(|| declared_format(text)) {
        Some(Format::Config) => config::read(text, options),
        Some(Format::Dot) => dot::read(text, options)?.finish(options),
        Some(format) if format.is_graph() => read_graph(text, format, options),
        None if !names_symbols => read_either(text, path, options),
        _ => maze::text::read(text, path, options),
    }
}

fn declared_format(text: &str) -> Option<Format> {
    if config::is_declared(text) || puzzle::is_declared(text) {
        Some(Format::Config)
    } else {
        dot::is_declared(text).then_some(Format::Dot)
    }
}

/// Reads a graph whose format is given. Edges and neighbours may be in a dict or a list, or in lines.
fn read_graph(
    text: &str,
    format: Format,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let in_dicts = dict::candidates(text, options);
    if in_dicts.is_empty() {
        graph::read_lines(text, format, options)
    } else {
        // The format is the answer to any doubt whether this is a graph.
        let given = in_dicts
            .into_iter()
            .map(|candidate| candidate.with_evidence([GRAPH_NOTATION]));
        Ok(weigh(given.collect(), have_one_document)?.value)
    }
}

/// Reads a text that may be a maze or a graph.
fn read_either(
    text: &str,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let cells = CellSample::of(text);
    let mut candidates = dict::candidates(text, options);
    let has_a_dict = !candidates.is_empty();
    if !has_a_dict && let Some(refusal) = graph::refusal(text) {
        return Err(refusal);
    }
    let is_code = has_a_dict || config::literal::opening(text).is_some();
    candidates.extend(graph::line_candidates(text, &cells, is_code, options));
    if candidates.is_empty() {
        if cells.needs_nodes(options) {
            return Err(ReadError::new(NEITHER_MARKS_NOR_NODES));
        }
        return maze::text::read(text, path, options);
    }
    if !options.is_for_a_graph() {
        let evidence = if has_a_dict {
            cells.evidence_in_program(options)
        } else {
            cells.evidence(options)
        };
        let maze = Candidate::new("a maze", || maze::text::read(text, path, options))
            .with_flag("format", cells.format().name())
            .with_evidence(evidence);
        candidates.push(maze);
    }
    Ok(weigh(candidates, have_one_document)?.value)
}

const NEITHER_MARKS_NOR_NODES: &str = "the start and the end seem to be nodes, but this is no graph \
    that can be read; write the graph with an edge a line, as in 1 2 5, or for a maze give X,Y or \
    add --format matrix";

fn have_one_document(a: &Loaded<Problem>, b: &Loaded<Problem>) -> bool {
    a.document == b.document
}
