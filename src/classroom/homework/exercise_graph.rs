//! A graph of the kind that exams set: eight lettered nodes in columns, whose edges never cross.

use crate::model::graph::{Amount, Graph, GraphBuilder, GraphError};
use crate::search::{Algorithm, Rules, Run, SpaceKind};
use crate::support::random::Random;

const NODES: usize = 8;
const EDGES: usize = 12;
const DEAREST: u32 = 9;
/// How many nodes each column has, from the start to the end.
const SHAPES: [&[usize]; 2] = [&[1, 3, 3, 1], &[1, 2, 2, 2, 1]];

/// One in which Dijkstra lowers a g, and whose h is consistent.
pub fn exercise_graph(seed: u64) -> Result<Graph, GraphError> {
    let mut random = Random::new(seed);
    let dijkstra = Rules::unchecked(SpaceKind::Graph, Default::default(), Algorithm::Dijkstra);
    loop {
        if let Some(graph) =
            draw(&mut random)?.filter(|graph| Run::of(graph, 0, dijkstra).next_revisit(0).is_some())
        {
            return Ok(graph);
        }
    }
}

/// There is none if it falls apart, or a node has but one edge.
fn draw(random: &mut Random) -> Result<Option<Graph>, GraphError> {
    let shape = SHAPES[random.below(SHAPES.len() as u32) as usize];
    let mut names = ["S", "A", "B", "C", "D", "E", "F", "G"];
    random.shuffle(&mut names[1..NODES - 1]);
    let mut pairs = triangles(shape, random);
    random.shuffle(&mut pairs);
    pairs.truncate(EDGES);
    pairs.sort_unstable();
    if (0..NODES).any(|node| {
        pairs
            .iter()
            .filter(|&&(a, b)| a == node || b == node)
            .count()
            < 2
    }) {
        return Ok(None);
    }
    let costs: Vec<u32> = pairs.iter().map(|_| random.between(1, DEAREST)).collect();
    // The true cost left over edges that are no dearer than these is consistent, whatever they are.
    let lowered: Vec<u32> = costs
        .iter()
        .map(|&cost| random.between(cost.div_ceil(2), cost))
        .collect();
    let Some(h) = costs_left(&pairs, &lowered) else {
        return Ok(None);
    };

    let mut builder = GraphBuilder::default();
    for (&(from, to), &cost) in pairs.iter().zip(&costs) {
        builder.add_edge(names[from], names[to], Amount::whole(cost.into()))?;
    }
    let graph = builder.build(false)?.0;
    let nodes: Vec<_> = names.iter().filter_map(|name| graph.find(name)).collect();
    let places = shape.iter().enumerate().flat_map(|(column, &size)| {
        (0..size).map(move |row| [(2 * column) as f64, (2 * row + 3 - size) as f64])
    });
    let graph = graph.with_h(
        nodes
            .iter()
            .copied()
            .zip(h.into_iter().map(|h| Amount::whole(h.into()))),
    );
    Ok(Some(
        graph
            .with_positions(nodes.iter().copied().zip(places))
            .with_points(&nodes[..1], &nodes[NODES - 1..]),
    ))
}

/// Edges that fill the room between each two columns with triangles. Nodes count down each column in turn.
fn triangles(shape: &[usize], random: &mut Random) -> Vec<(usize, usize)> {
    let (mut pairs, mut first) = (Vec::new(), 0);
    for sizes in shape.windows(2) {
        let (mut left, mut right) = (first, first + sizes[0]);
        let (last_left, last_right) = (right - 1, right + sizes[1] - 1);
        first = right;
        pairs.extend((right..last_right).map(|node| (node, node + 1)));
        pairs.push((left, right));
        while (left, right) != (last_left, last_right) {
            if right == last_right || left < last_left && random.below(2) == 0 {
                left += 1
            } else {
                right += 1
            }
            pairs.push((left, right));
        }
    }
    pairs
}

/// From each node to the last, unless one has no way there.
fn costs_left(pairs: &[(usize, usize)], costs: &[u32]) -> Option<[u32; NODES]> {
    let mut left = [u32::MAX; NODES];
    left[NODES - 1] = 0;
    for _ in 0..NODES {
        for (&(a, b), &cost) in pairs.iter().zip(costs) {
            left[a] = left[a].min(left[b].saturating_add(cost));
            left[b] = left[b].min(left[a].saturating_add(cost));
        }
    }
    (!left.contains(&u32::MAX)).then_some(left)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::classroom::homework::{Stock, exercises};
    use crate::present::diagram::{Embedding, NodeNumbers, VectorDiagram};
    use crate::search::{Algorithm, Fate, Options, Run};

    #[test]
    fn each_seed_has_its_own_graph_in_which_dijkstra_lowers_a_g_and_h_is_consistent() {
        let (mut graphs, mut lengths) = (HashSet::new(), HashSet::new());
        for seed in 0..30 {
            for document in exercises(Stock::Graphs { seed }, Options::default(), 10, 500).unwrap()
            {
                let (problem, graph) = (document.problem(), document.problem().graph().unwrap());
                let h = |node| graph.h(node).millionths;
                assert!(
                    graph
                        .edges()
                        .iter()
                        .all(|edge| h(edge.from).abs_diff(h(edge.to)) <= edge.cost.millionths)
                );
                assert!(
                    graph
                        .nodes()
                        .all(|node| (h(node) == 0) == graph.ends().contains(&node))
                );
                let run = |options| Run::of(problem, 0, problem.rules(options).unwrap());
                let dijkstra = run(Algorithm::Dijkstra.into());
                let mut fates = (1..)
                    .map_while(|step| dijkstra.step(step))
                    .flat_map(|step| step.neighbours);
                assert!(fates.any(
                    |seen| matches!(seen.fate, Fate::Improved { entry, was } if entry.g < was)
                ));
                let numbers = NodeNumbers {
                    shows_h: true,
                    g_columns: None,
                };
                assert!(
                    VectorDiagram::new(&Embedding::of(graph).unwrap(), 1.0, 2.0, numbers).is_ok()
                );
                assert!(graphs.insert(format!("{:?}", graph.edges())));
                lengths.insert(run(document.search).steps());
            }
        }
        assert_eq!(lengths.len(), 1);
    }
}
