//! Turning a maze into a graph. Its starts, ends, forks and dead ends become the nodes, and the
//! corridors between them become the edges.

use std::collections::{BTreeMap, HashSet};

use super::choices::{Algorithm, Coordinates, OptionError};
use super::estimate::Estimator;
use super::options::Options;
use super::rules::Rules;
use crate::model::graph::{Amount, Graph, GraphBuilder, GraphError, MAX_NODES, NodeId};
use crate::model::maze::{Direction, Grid, Maze, Point, Position};

/// The graph of a maze's junctions. It has the same cheapest costs as the maze, and the h that
/// `options` would give the maze.
pub fn junctions(maze: &Maze, options: Options) -> Result<Graph, OptionError> {
    let rules = Rules::unchecked_for_maze(options, Algorithm::AStar);
    if rules.diagonal {
        return Err(OptionError(
            "with diagonal moves a maze has no corridors; turn them off (--diagonal=false)".into(),
        ));
    }
    rules.checked_for_ends(maze.grid(), maze.ends().iter().map(|end| end.at))?;
    build_graph(maze, rules).map_err(|error| match error {
        GraphError::TooManyNodes => {
            OptionError("the maze has more than 100,000 junctions, the limit for a graph".into())
        }
        error => OptionError(error.to_string()),
    })
}

fn build_graph(maze: &Maze, rules: Rules) -> Result<Graph, GraphError> {
    let junctions = Junctions::find(maze, rules.coordinates)?;
    let mut builder = GraphBuilder::default();
    for (from, name) in junctions.iter() {
        builder.add_node(name)?;
        for first in open_neighbours(maze.grid(), from) {
            let corridor = junctions.follow_corridor(maze.grid(), from, first);
            if corridor.end != from
                && let Some(end_name) = junctions.name(corridor.end)
            {
                builder.add_edge(name, end_name, Amount::whole(corridor.cost))?;
            }
        }
    }
    // A corridor costs what its cells cost, so the two directions may differ.
    let is_directed = true;
    let (mut graph, _) = builder.build(is_directed)?;
    graph.h_formula = rules.formula.map(|formula| formula.text());

    let node_at = |at: Position| graph.find(junctions.name(at)?);
    let nodes_of = |points: &[Point]| -> Vec<NodeId> {
        points
            .iter()
            .filter_map(|point| node_at(point.at))
            .collect()
    };
    let starts = nodes_of(maze.starts());
    let ends = nodes_of(maze.ends());

    let estimator = Estimator::new(rules, maze.ends().iter().map(|end| end.at));
    let mut estimates = Vec::new();
    let mut positions = Vec::new();
    for (at, name) in junctions.iter() {
        if let Some(node) = graph.find(name) {
            estimates.push((node, rounded_down(estimator.at(at).to_f64())));
            positions.push((node, [at.x.into(), at.y.into()]));
        }
    }
    Ok(graph
        .with_points(&starts, &ends)
        .with_h(estimates)
        .with_positions(positions))
}

/// Rounding down keeps an admissible h admissible.
fn rounded_down(h: f64) -> Amount {
    // The tenth keeps a decimal such as 0.3, which floating point holds a little low, from losing a millionth.
    Amount {
        millionths: (h * 1e6 + 0.1) as u64,
    }
}

/// The cells that become nodes, with their names.
struct Junctions {
    /// The keys are row and column, so that the cells come in reading order.
    names: BTreeMap<(u32, u32), String>,
}

/// Where a corridor leads, and what walking it costs.
struct Corridor {
    end: Position,
    cost: u64,
}

impl Junctions {
    /// A start or an end is named by its label if it can be, and any other cell by its coordinates.
    fn find(maze: &Maze, coordinates: Coordinates) -> Result<Self, GraphError> {
        let cell_names = coordinates.in_grid(maze.grid());
        let mut names = BTreeMap::new();
        let mut labels_used = HashSet::new();
        for Point { at, label } in maze.starts().iter().chain(maze.ends()) {
            names.entry((at.y, at.x)).or_insert_with(|| {
                if can_name_a_node(label) && labels_used.insert(label) {
                    label.clone()
                } else {
                    cell_names.format(*at)
                }
            });
        }
        let grid = maze.grid();
        for at in grid.positions() {
            // A cell with two open neighbours is part of a corridor, and one with none leads nowhere.
            if grid.is_open(at) && !matches!(open_neighbours(grid, at).count(), 0 | 2) {
                names
                    .entry((at.y, at.x))
                    .or_insert_with(|| cell_names.format(at));
            }
            if names.len() > MAX_NODES {
                return Err(GraphError::TooManyNodes);
            }
        }
        Ok(Self { names })
    }

    fn name(&self, at: Position) -> Option<&str> {
        self.names.get(&(at.y, at.x)).map(String::as_str)
    }

    fn iter(&self) -> impl Iterator<Item = (Position, &str)> {
        self.names
            .iter()
            .map(|(&(y, x), name)| (Position::new(x, y), name.as_str()))
    }

    /// Walks from the junction `from`, by way of its neighbour `first`, to the next junction.
    fn follow_corridor(&self, grid: &Grid, from: Position, first: Position) -> Corridor {
        let mut previous = from;
        let mut here = first;
        let mut cost = 0;
        loop {
            cost += u64::from(grid.get(here).unwrap_or_default());
            let onward = open_neighbours(grid, here).find(|&next| next != previous);
            match onward {
                Some(next) if self.name(here).is_none() => {
                    previous = here;
                    here = next;
                }
                _ => return Corridor { end: here, cost },
            }
        }
    }
}

/// Whether `label` is a valid name that cannot be mistaken for another cell's coordinates.
fn can_name_a_node(label: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let looks_like_a_cell = label
        .split_once(',')
        .is_some_and(|(x, y)| is_number(x) && is_number(y));
    !looks_like_a_cell && GraphBuilder::default().add_node(label).is_ok()
}

fn open_neighbours(grid: &Grid, at: Position) -> impl Iterator<Item = Position> {
    Direction::STRAIGHT
        .into_iter()
        .filter_map(move |direction| at.step(direction))
        .filter(|&next| grid.is_open(next))
}
