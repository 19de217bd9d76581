//! A search of a graph at one step: the role of each node and of each line.

use std::collections::HashMap;

use super::entries::Entries;
use super::palette::{Palette, Rgb};
use super::picture::{Look, Mark, Role};
use super::search::Scene;
use crate::model::graph::{Graph, NodeId};
use crate::search::{Cost, Place};

/// No more than this of the way so far is followed. Only a way that goes in circles is longer than a drawing.
const LONGEST_WAY: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeLook {
    /// What the search has made of it; [`Role::Floor`] if nothing.
    pub look: Look,
    /// [`Role::Start`] or [`Role::End`]. Unlike a cell, a node has room to show this and its look too.
    pub point: Option<Role>,
}

/// What a line is to the viewer. Where it is several of these, it is the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRole {
    Plain,
    /// From a node's parent to it.
    Parent,
    /// On a cheaper path than the one found.
    Best,
    /// On the path found or the way to the entry just taken, from the start with this index.
    Path(usize),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkLook {
    pub role: LinkRole,
    /// The node that the search goes to along it, unless it is plain.
    pub towards: Option<NodeId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphPicture {
    /// By [`NodeId::index`].
    pub nodes: Vec<NodeLook>,
    /// As [`Graph::links`] lists them.
    pub links: Vec<LinkLook>,
    /// When shading by a number, its lowest and highest value.
    pub range: Option<(Cost, Cost)>,
}

impl GraphPicture {
    /// The graph before any search.
    pub fn of_graph(graph: &Graph) -> Self {
        let mut nodes = vec![
            NodeLook {
                look: Look::of(Role::Floor),
                point: None
            };
            graph.node_count()
        ];
        graph
            .ends()
            .iter()
            .for_each(|end| nodes[end.index()].point = Some(Role::End));
        (0..)
            .zip(graph.starts())
            .for_each(|(index, start)| nodes[start.index()].point = Some(Role::Start(index)));
        let links = graph
            .links()
            .map(|_| LinkLook {
                role: LinkRole::Plain,
                towards: None,
            })
            .collect();
        Self {
            nodes,
            links,
            range: None,
        }
    }

    /// With a path that no search found, from the start with this index.
    pub fn with_way(self, graph: &Graph, way: &[Place], start: usize) -> Self {
        let mut painting = Painting {
            picture: self,
            ..Painting::of(graph)
        };
        painting.trace(way, (Role::Path(start), LinkRole::Path(start)));
        painting.picture
    }
}

/// A picture that is painted in layers.
struct Painting {
    picture: GraphPicture,
    /// The link that each edge is drawn as.
    links: HashMap<(NodeId, NodeId), usize>,
}

impl Painting {
    fn of(graph: &Graph) -> Self {
        let mut links = HashMap::new();
        for (index, link) in graph.links().enumerate() {
            links.insert((link.edge.from, link.edge.to), index);
            links.extend((!link.is_one_way).then_some(((link.edge.to, link.edge.from), index)));
        }
        Self {
            picture: GraphPicture::of_graph(graph),
            links,
        }
    }

    /// A student may list a place that the graph does not have.
    fn look_at(&mut self, place: Place) -> Option<&mut Look> {
        Some(&mut self.picture.nodes.get_mut(place.node().index())?.look)
    }

    fn mark(&mut self, place: Place, role: Role) {
        self.look_at(place)
            .into_iter()
            .for_each(|look| *look = Look::of(role));
    }

    fn flag(&mut self, place: Place, mark: Mark) {
        self.look_at(place)
            .into_iter()
            .for_each(|look| look.mark = Some(mark));
    }

    fn join(&mut self, from: Place, to: Place, role: LinkRole) {
        if let Some(&index) = self.links.get(&(from.node(), to.node())) {
            self.picture.links[index] = LinkLook {
                role,
                towards: Some(to.node()),
            };
        }
    }

    fn trace(&mut self, way: &[Place], (role, link): (Role, LinkRole)) {
        way.iter().for_each(|&place| self.mark(place, role));
        way.windows(2)
            .for_each(|pair| self.join(pair[0], pair[1], link));
    }
}

impl Scene<'_> {
    /// The picture of `graph`, which is what the run searches. The work grows with the graph, so ask only for one
    /// that can be drawn.
    pub fn paint_graph(&self, graph: &Graph) -> GraphPicture {
        let (entries, mut painting) = (Entries::of(*self), Painting::of(graph));
        let places = graph.nodes().map(Place::from);
        let looks = painting.picture.nodes.iter_mut().map(|node| &mut node.look);
        painting.picture.range = self.shade_ground(places.clone().zip(looks));
        for place in self.cut_places() {
            if let Some(look) = painting
                .look_at(place)
                .filter(|look| look.role == Role::Floor)
            {
                look.role = Role::CutOff;
            }
        }
        for place in places {
            if self.is_waiting(place) && !self.is_counted(place) {
                painting.mark(place, Role::Frontier);
            }
            if let Some(parent) = entries.get(place).and_then(|entry| entry.parent) {
                painting.join(parent, place, LinkRole::Parent);
            }
        }
        match self.outcome() {
            Some(_) => self.found_way(&mut painting),
            None if self.is_brisk => {}
            None => self.step_so_far(&mut painting),
        }
        painting.picture
    }

    fn found_way(&self, painting: &mut Painting) {
        let (start, index) = (self.run.start().place(), self.run.start_index());
        let Some(way) = self.run.way() else { return };
        let best: Vec<Place> = self
            .best
            .iter()
            .flat_map(|best| best.places(start))
            .collect();
        painting.trace(&best, (Role::Best, LinkRole::Best));

        let way: Vec<Place> = way.places(start).skip(self.untraced(way.moves())).collect();
        painting.trace(&way, (Role::Path(index), LinkRole::Path(index)));
    }

    /// The way to the entry just taken, what the step has done, and what comes next.
    fn step_so_far(&self, painting: &mut Painting) {
        let (run, index) = (self.run, self.run.start_index());
        if self.step <= run.possible_steps() {
            let mut way: Vec<Place> = run
                .way_back(self.step)
                .take(LONGEST_WAY)
                .map(|entry| entry.place)
                .collect();
            way.reverse();
            painting.trace(&way, (Role::Path(index), LinkRole::Path(index)));
        }
        if let Some((current, place)) = run.taken(self.step).zip(self.looked_at) {
            painting.join(current, place, LinkRole::LookedAt);
        }
        let mut marks = self.frontier_marks();
        if let Some(current) = run.taken(self.step) {
            painting.mark(current, Role::Path(index));
            marks.push((current, Mark::Current));
        }
        marks
            .into_iter()
            .filter(|_| self.has_marks)
            .for_each(|(place, mark)| painting.flag(place, mark));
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

    fn links(scene: Scene<'_>, graph: &Graph) -> Vec<LinkRole> {
        scene
            .paint_graph(graph)
            .links
            .iter()
            .map(|link| link.role)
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
            links(during, &graph),
            [Path(0), Parent, LookedAt, Plain, Plain]
        );
        assert_eq!(
            links(after, &graph),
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
        let current = Look::marked(Role::Path(0), Mark::Current);
        assert_eq!(
            looks(after)[..3],
            [current, frontier(Mark::Next), frontier(Mark::Added)]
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
            links(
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
