//! A maze as the graph of its starts, ends, forks and dead ends.

use std::collections::{BTreeMap, HashSet};

use super::choices::{Algorithm, Coordinates, OptionError};
use super::estimate::Estimator;
use super::options::Options;
use super::rules::Rules;
use crate::model::graph::{Amount, Builder, Graph, GraphError, MAX_NODES, NodeId};
use crate::model::maze::{Direction, Grid, Maze, Point, Position};

/// The graph has the h that `options` would give the maze, and the same cheapest costs.
pub fn junctions(maze: &Maze, options: Options) -> Result<Graph, OptionError> {
    let rules = Rules::filled(options, Algorithm::AStar);
    if rules.diagonal {
        return Err(OptionError(
            "with diagonal moves a maze has no corridors; turn them off (--diagonal=false)".into(),
        ));
    }
    rules.towards(maze.grid(), maze.ends().iter().map(|end| end.at))?;
    let refusal = |error| match error {
        GraphError::TooManyNodes => {
            OptionError("the maze has more than 100,000 junctions, the limit for a graph".into())
        }
        error => OptionError(error.to_string()),
    };
    let (grid, mut builder) = (maze.grid(), Builder::default());
    let names = names(maze, rules.coordinates).map_err(refusal)?;
    for (&(y, x), name) in &names {
        builder.node(name).map_err(refusal)?;
        let from = Position::new(x, y);
        for first in neighbours(grid, from) {
            let (to, cost) = corridor(grid, from, first, |at| names.contains_key(&(at.y, at.x)));
            if to != from {
                builder
                    .edge(name, &names[&(to.y, to.x)], Amount::whole(cost))
                    .map_err(refusal)?;
            }
        }
    }
    let (mut graph, _) = builder.build(true).map_err(refusal)?;
    graph.h_formula = rules.formula.map(|formula| formula.text());
    let nodes: Vec<(NodeId, Position)> = names
        .iter()
        .filter_map(|(&(y, x), name)| Some((graph.find(name)?, Position::new(x, y))))
        .collect();
    let at = |points: &[Point]| -> Vec<NodeId> {
        points
            .iter()
            .filter_map(|point| graph.find(&names[&(point.at.y, point.at.x)]))
            .collect()
    };
    let (starts, ends) = (at(maze.starts()), at(maze.ends()));
    let estimator = Estimator::new(rules, maze.ends().iter().map(|end| end.at));
    // Rounding down keeps an admissible h admissible. The tenth makes up for a decimal that fell between ticks.
    let h = |at| Amount {
        millionths: (estimator.at(at).to_f64() * 1e6 + 0.1) as u64,
    };
    Ok(graph
        .with_points(&starts, &ends)
        .with_h(nodes.iter().map(|&(node, at)| (node, h(at))))
        .with_positions(
            nodes
                .iter()
                .map(|&(node, at)| (node, [at.x.into(), at.y.into()])),
        ))
}

/// By row and column. A label names one cell, if it can be a name and is not another cell's `x,y`.
fn names(
    maze: &Maze,
    coordinates: Coordinates,
) -> Result<BTreeMap<(u32, u32), String>, GraphError> {
    let (grid, mut names, mut used) = (maze.grid(), BTreeMap::new(), HashSet::new());
    for Point { at, label } in maze.starts().iter().chain(maze.ends()) {
        let is_like_a_cell = label
            .split_once(',')
            .is_some_and(|(x, y)| x.parse::<u32>().and(y.parse::<u32>()).is_ok());
        let is_usable = !is_like_a_cell && Builder::default().node(label).is_ok();
        let name = || {
            if is_usable && used.insert(label) {
                label.clone()
            } else {
                coordinates.written(*at)
            }
        };
        names.entry((at.y, at.x)).or_insert_with(name);
    }
    for at in grid.positions() {
        if grid.is_open(at) && !matches!(neighbours(grid, at).count(), 0 | 2) {
            names
                .entry((at.y, at.x))
                .or_insert_with(|| coordinates.written(at));
        }
        if names.len() > MAX_NODES {
            return Err(GraphError::TooManyNodes);
        }
    }
    Ok(names)
}

fn neighbours(grid: &Grid, at: Position) -> impl Iterator<Item = Position> {
    Direction::STRAIGHT
        .into_iter()
        .filter_map(move |direction| at.step(direction))
        .filter(|&next| grid.is_open(next))
}

/// Where the corridor that begins with `first` ends, and what it costs.
fn corridor(
    grid: &Grid,
    from: Position,
    first: Position,
    is_node: impl Fn(Position) -> bool,
) -> (Position, u64) {
    let (mut before, mut here, mut cost) = (from, first, 0);
    loop {
        cost += u64::from(grid.get(here).unwrap_or_default());
        match neighbours(grid, here)
            .find(|&next| next != before)
            .filter(|_| !is_node(here))
        {
            Some(next) => (before, here) = (here, next),
            None => return (here, cost),
        }
    }
}
