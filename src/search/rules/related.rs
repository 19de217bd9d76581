//! The rules of the searches that a given search is compared with.

use crate::search::choices::{Algorithm, Repeats};
use crate::search::method::Bound;
use crate::search::options::{Options, Rules};

impl Rules {
    /// Makes searches that are shown side by side all name cells as the first one does.
    pub fn side_by_side(mut all: Vec<Self>) -> Vec<Self> {
        if let Some((first, others)) = all.split_first_mut() {
            for rules in others {
                rules.coordinates = first.coordinates;
            }
        }
        all
    }

    /// Rules with the same moves that always find a cheapest path.
    pub fn optimal(self) -> Self {
        let same_moves = Options {
            diagonal: Some(self.diagonal),
            corners: Some(self.corners),
            diagonal_cost: self.diagonal_cost,
            order: Some(self.order),
            ..Options::default()
        };
        // A built-in default heuristic is admissible, but an h that a user supplies may not be.
        let algorithm = if self.space_kind.has_built_in_h() {
            Algorithm::AStar
        } else {
            Algorithm::Dijkstra
        };
        Self::unchecked(self.space_kind, same_moves, algorithm)
    }

    /// The graph search that corresponds to these rules: it takes each place at most once.
    pub fn as_graph_search(self) -> Self {
        let algorithm = match self.method().bound {
            Some(Bound::Moves) => Algorithm::Bfs,
            Some(Bound::F) => Algorithm::AStar,
            None => self.algorithm,
        };
        Self {
            algorithm,
            repeats: Repeats::Update,
            depth_limit: None,
            course: None,
            ..self
        }
    }
}
