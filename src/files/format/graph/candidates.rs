//! The graph formats of lines that a text could be in, each with its evidence.

use super::cell_sample::{CellSample, suggests_cells};
use super::content::sample;
use super::fields::{is_amount, is_same_name};
use super::survey::Survey;
use super::{adjacency, edge_survey, edges, neighbours};
use crate::files::format::loaded::NEEDS_A_MAZE;
use crate::files::format::weighing::Candidate;
use crate::files::format::weighing::evidence::graphs::{GRAPH_NOTATION, POINTS_ARE_NODES};
use crate::files::format::{Format, Loaded, Locator, ReadError, ReadOptions};
use crate::search::Problem;

/// Reads a text as lines in `format`.
pub fn read_lines(
    text: &str,
    format: Format,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    if options.needs_maze {
        return Err(ReadError::new(NEEDS_A_MAZE));
    }
    let listing = match format {
        Format::Adjacency => adjacency::read(text, options)?,
        Format::Neighbours => neighbours::read(text, options)?,
        _ => edges::read(text, options)?,
    };
    listing.finish(options)
}

/// A candidate for each format of lines that `text` could be in. `cells` is the same text as a maze.
///
/// The lines of a text that `is_code` are JSON's or a program's, so only its lists can be a graph here.
pub fn line_candidates<'a>(
    text: &'a str,
    cells: &CellSample,
    is_code: bool,
    options: &'a ReadOptions,
) -> Vec<Candidate<'a, Loaded<Problem>>> {
    if cells.is_drawn() {
        return Vec::new();
    }
    let start = sample(text);
    let is_complete = start.len() == text.len();
    let may_name_nodes = options.names().next().is_some() && !cells.has_marks(options);
    let is_suggested = options.is_for_a_graph() || may_name_nodes && options.names().all(is_amount);
    let mut surveys = vec![(
        Format::Adjacency,
        "a graph's matrix of costs",
        adjacency::survey(text, is_suggested, options),
    )];
    if !is_code {
        let neighbours = neighbours::survey(start, is_complete);
        // A line such as `A: B 2` is also an edge, but its colon says which way that leads.
        if !neighbours
            .as_ref()
            .is_some_and(|survey| survey.evidence.contains(&GRAPH_NOTATION))
        {
            surveys.push((
                Format::Edges,
                "a graph with an edge a line",
                edge_survey::survey(start, is_suggested, options),
            ));
        }
        surveys.push((
            Format::Neighbours,
            "a graph with a line of neighbours for each node",
            neighbours,
        ));
    }
    let mut candidates = Vec::new();
    for (format, claim, survey) in surveys {
        let Some(survey) = survey.filter(|survey| !is_ruled_out(survey, options)) else {
            continue;
        };
        let is_node = |name: &str| {
            survey.nodes.iter().any(|node| is_same_name(node, name))
                || !is_complete && format != Format::Adjacency
        };
        let has_the_points = may_name_nodes && options.names().all(is_node);
        let candidate = Candidate::new(claim, move || read_lines(text, format, options))
            .with_flag("format", format.name())
            .with_evidence(survey.evidence)
            .with_evidence(has_the_points.then_some(POINTS_ARE_NODES));
        candidates.push(candidate);
    }
    candidates
}

/// Whether the options are for cells, and nothing but its numbers makes the text like a graph.
fn is_ruled_out(survey: &Survey, options: &ReadOptions) -> bool {
    let is_a_point = |node: &String| {
        node.parse::<Locator>()
            .is_ok_and(|at| matches!(at, Locator::At(_)) && options.starts.contains(&at))
    };
    let is_for_cells = options.needs_maze || suggests_cells(options);
    is_for_cells
        && !options.is_for_a_graph()
        && !survey.has_names_or_notation()
        && !survey.nodes.iter().any(is_a_point)
}
