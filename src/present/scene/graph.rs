//! Paints a scene of a graph: a look for each node, and a role for each edge.

use std::collections::HashMap;

use super::entries::ShownEntries;
use super::look::{Look, Role, StepMark};
use super::palette::{Palette, Rgb};
use super::search::Scene;
use super::shading::CostRange;
use crate::model::graph::{Edge, Graph, NodeId};
use crate::search::Place;

/// The most places of an unfinished path that are painted. Only a path that goes in circles has more.
const MAX_PATH_PLACES: usize = 1000;

/// How one node looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeLook {
    /// The node's part in the search. A node that has none yet has the role [`Role::Floor`].
    pub look: Look,
    /// [`Role::Start`] or [`Role::End`]. Unlike a cell, a node has room to show this beside its look.
    pub start_or_end: Option<Role>,
}

/// An edge's part in the search. If several variants apply, the edge gets the last of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRole {
    Plain,
    /// From a node's parent to the node.
    Parent,
    /// On a cheaper path than the one found.
    Best,
    /// On the path found or the path to the entry just taken, from the start with this index.
    Path(usize),
    /// To the neighbour that the step is looking at.
    LookedAt,
}

impl LinkRole {
    pub fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Plain => palette.muted,
            Self::Parent => palette.accent,
            Self::Best => palette.role(Role::Best),
            Self::Path(start) => palette.role(Role::Path(start)),
            Self::LookedAt => palette.role(Role::Frontier),
        }
    }
}

/// How one edge looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeLook {
    pub role: LinkRole,
    /// The node to which the search goes along the edge, unless the edge is plain.
    pub towards: Option<NodeId>,
}

/// The looks of all the nodes and edges of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphPicture {
    /// Indexed by [`NodeId::index`].
    pub nodes: Vec<NodeLook>,
    /// In the order of [`Graph::drawn_edges`].
    pub links: Vec<EdgeLook>,
    /// When shading by a number, its lowest and highest value.
    pub range: Option<CostRange>,
}

impl GraphPicture {
    /// The graph before any search.
    pub fn of_graph(graph: &Graph) -> Self {
        let plain_node = NodeLook {
            look: Look::of(Role::Floor),
            start_or_end: None,
        };
        let plain_edge = EdgeLook {
            role: LinkRole::Plain,
            towards: None,
        };
        let mut nodes = vec![plain_node; graph.node_count()];
        for end in graph.ends() {
            nodes[end.index()].start_or_end = Some(Role::End);
        }
        for (index, start) in graph.starts().iter().enumerate() {
            nodes[start.index()].start_or_end = Some(Role::Start(index));
        }
        Self {
            nodes,
            links: vec![plain_edge; graph.drawn_edges().count()],
            range: None,
        }
    }

    /// Adds a path that no search found, in the colour of the start with this index.
    pub fn with_way(self, graph: &Graph, way: &[Place], start: usize) -> Self {
        let mut painter = GraphPainter::new(graph, self);
        painter.draw_path(way, Role::Path(start), LinkRole::Path(start));
        painter.picture
    }
}

/// Paints on a [`GraphPicture`] by place. A student may list a place that the graph does not have,
/// and such a place is ignored.
struct GraphPainter {
    picture: GraphPicture,
    /// The index of the edge that leads from one place to another.
    edge_indexes: HashMap<(Place, Place), usize>,
}

impl GraphPainter {
    fn new(graph: &Graph, picture: GraphPicture) -> Self {
        let mut edge_indexes = HashMap::new();
        for (index, drawn) in graph.drawn_edges().enumerate() {
            let Edge { from, to, .. } = drawn.edge;
            edge_indexes.insert((from.into(), to.into()), index);
            if !drawn.is_one_way {
                edge_indexes.insert((to.into(), from.into()), index);
            }
        }
        Self {
            picture,
            edge_indexes,
        }
    }

    fn look_mut(&mut self, place: Place) -> Option<&mut Look> {
        let node = self.picture.nodes.get_mut(place.as_node()?.index())?;
        Some(&mut node.look)
    }

    fn set_role(&mut self, place: Place, role: Role) {
        if let Some(look) = self.look_mut(place) {
            *look = Look::of(role);
        }
    }

    fn set_mark(&mut self, place: Place, mark: StepMark) {
        if let Some(look) = self.look_mut(place) {
            look.mark = Some(mark);
        }
    }

    fn set_edge_role(&mut self, from: Place, to: Place, role: LinkRole) {
        if let Some(&index) = self.edge_indexes.get(&(from, to)) {
            self.picture.links[index] = EdgeLook {
                role,
                towards: to.as_node(),
            };
        }
    }

    fn draw_path(&mut self, path: &[Place], node_role: Role, edge_role: LinkRole) {
        for &place in path {
            self.set_role(place, node_role);
        }
        for pair in path.windows(2) {
            self.set_edge_role(pair[0], pair[1], edge_role);
        }
    }
}

impl Scene<'_> {
    /// The picture of `graph`, which must be what the run searches.
    ///
    /// The work grows with the graph, so ask only for one that is small enough to draw.
    pub fn paint_graph(&self, graph: &Graph) -> GraphPicture {
        let places = graph.nodes().map(Place::from);
        let mut picture = GraphPicture::of_graph(graph);
        let looks = picture.nodes.iter_mut().map(|node| &mut node.look);
        picture.range = self.shade(places.clone().zip(looks));

        let mut painter = GraphPainter::new(graph, picture);
        for place in self.cut_places() {
            if let Some(look) = painter.look_mut(place) {
                look.cut_off_if_floor();
            }
        }
        let entries = ShownEntries::of(*self);
        for place in places {
            if self.is_waiting(place) && !self.keeps_shade_in_frontier(place) {
                painter.set_role(place, Role::Frontier);
            }
            if let Some(parent) = entries.get(place).and_then(|entry| entry.parent) {
                painter.set_edge_role(parent, place, LinkRole::Parent);
            }
        }
        if self.outcome().is_some() {
            paint_found_path(self, &mut painter);
        } else if !self.is_too_fast {
            paint_step(self, &mut painter);
        }
        painter.picture
    }
}

/// Paints as much of the finished path as has been traced, over a cheaper path if there is one.
fn paint_found_path(scene: &Scene, painter: &mut GraphPainter) {
    let Some(found) = scene.run.way() else {
        return;
    };
    let start = scene.run.start().place();
    if let Some(best) = scene.best {
        let places: Vec<Place> = best.places(start).collect();
        painter.draw_path(&places, Role::Best, LinkRole::Best);
    }
    let untraced = scene.untraced_places(found.moves());
    let places: Vec<Place> = found.places(start).skip(untraced).collect();
    let start_index = scene.run.start_index();
    painter.draw_path(
        &places,
        Role::Path(start_index),
        LinkRole::Path(start_index),
    );
}

/// Paints what changes with every step: the path to the entry just taken, and the marks.
fn paint_step(scene: &Scene, painter: &mut GraphPainter) {
    let run = scene.run;
    let start_index = run.start_index();
    // An impossible step of a student's list has no path.
    if scene.step <= run.valid_steps() {
        let mut path: Vec<Place> = run
            .path_back(scene.step)
            .take(MAX_PATH_PLACES)
            .map(|entry| entry.at)
            .collect();
        path.reverse();
        painter.draw_path(&path, Role::Path(start_index), LinkRole::Path(start_index));
    }
    let mut marks = scene.frontier_marks();
    if let Some(current) = run.taken(scene.step) {
        if let Some(neighbour) = scene.looked_at {
            painter.set_edge_role(current, neighbour, LinkRole::LookedAt);
        }
        painter.set_role(current, Role::Path(start_index));
        marks.push((current, StepMark::Current));
    }
    if scene.has_marks {
        for (place, mark) in marks {
            painter.set_mark(place, mark);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Algorithm, Options, Rules, Run, Way};

    fn run(graph: &Graph, algorithm: Algorithm) -> Run {
        Run::of(
            graph,
            0,
            Rules::for_graph(
                Options {
                    algorithm: Some(algorithm),
                    ..Options::default()
                },
                graph,
            )
            .unwrap(),
        )
    }

    fn edges(scene: Scene<'_>, graph: &Graph) -> Vec<LinkRole> {
        scene
            .paint_graph(graph)
            .links
            .iter()
            .map(|edge| edge.role)
            .collect()
    }

    #[test]
    fn a_cheaper_way_moves_the_parent_edge_once_it_has_been_looked_at() {
        use LinkRole::*;
        let graph = Graph::sketch("S-A 1, S-B 5, A-B 1, A-C 1, B-G 1");
        let (run, b) = (run(&graph, Algorithm::Dijkstra), graph.find("B").unwrap());
        let (after, pending) = (
            Scene::at(&run, 2),
            [b.into(), graph.find("C").unwrap().into()],
        );
        let during = Scene {
            pending: &pending,
            looked_at: Some(b.into()),
            ..after
        };
        assert_eq!(
            edges(during, &graph),
            [Path(0), Parent, LookedAt, Plain, Plain]
        );
        assert_eq!(
            edges(after, &graph),
            [Path(0), Plain, Parent, Parent, Plain]
        );
        let looks = |scene: Scene<'_>| {
            scene
                .paint_graph(&graph)
                .nodes
                .iter()
                .map(|node| node.look)
                .collect::<Vec<_>>()
        };
        assert_eq!(looks(during)[2], Look::of(Role::Floor));
        let frontier = |mark| Look::marked(Role::Frontier, mark);
        let current = Look::marked(Role::Path(0), StepMark::Current);
        assert_eq!(
            looks(after)[..3],
            [current, frontier(StepMark::Next), frontier(StepMark::Added)]
        );
    }

    #[test]
    fn the_better_path_lies_beside_the_one_found_on_edges_that_go_its_way() {
        use LinkRole::*;
        let graph = Graph::sketch("S>G 9, G>S 2, S>A 1, A>G 1");
        let (run, best) = (
            run(&graph, Algorithm::Bfs),
            Way::through(&graph, [2, 0, 1].map(NodeId)),
        );
        assert_eq!(
            edges(
                Scene {
                    best: Some(&best),
                    ..Scene::at(&run, 9)
                },
                &graph
            ),
            [Path(0), Plain, Best, Best]
        );
    }
}
