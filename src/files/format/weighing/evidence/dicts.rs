//! Evidence on JSON, DOT and the dicts of programs.

use super::Evidence;

/// For a graph: the keys of `{'A': ['B'], 'B': []}` are each other's neighbours, and
/// `[{"from": "A", "to": "B"}]` names the ends of its edges.
pub const LISTS_EDGES: Evidence = Evidence::new(3, "it lists nodes and their edges");

/// For a reading that the file names: `graph = {…}` for a graph, `weight=2` for a cost, and
/// `"walls": {"top": true}` for `true` as a wall.
pub const NAMED_SO: Evidence = Evidence::new(3, "its name says so");

/// Against an attribute as the cost: `A -> B [label=2]; B -> C`.
pub const MISSING_ON_SOME_EDGES: Evidence = Evidence::new(-2, "some edges lack it");

/// Against `weight` as the cost: `weight=0.1` on every edge, which is how one slackens a drawing.
pub const ONE_FRACTION_THROUGHOUT: Evidence = Evidence::new(-2, "every edge has the same");

/// Against a cost of 1 for every edge: `A -> B [label="3/5"]`, or `costs = {…}` beside a graph
/// that has none.
pub const LEAVES_NUMBERS: Evidence = Evidence::new(-1, "it leaves numbers unexplained");

/// For one number of each pair as the neighbour: the second in `{0: [(9, 1)], 1: []}`.
pub const NEIGHBOURS_ARE_KEYS: Evidence = Evidence::new(3, "each neighbour is then a key");

/// Against one number of each pair as the neighbour: the first in `{0: [(0, 1), (0, 2)]}`.
pub const REPEATS_A_NODE: Evidence =
    Evidence::new(-3, "a node then lists itself, or a neighbour twice");

/// For a reading by which every edge has its reverse: the first number as the neighbour in
/// `{0: [(1, 1)], 1: [(0, 1)]}`.
pub const EDGES_MATCH: Evidence = Evidence::new(3, "each edge then has its reverse");

/// For `true` as a wall, if the outer sides of the rooms have `"north": true` and the like.
pub const CLOSES_THE_BORDER: Evidence = Evidence::new(3, "it runs round the border");

/// Against `"start": [1, 3]` as x and y, if the maze has two rows or a wall at 1,3.
pub const POINT_DOES_NOT_FIT: Evidence = Evidence::new(-3, "a point is outside or on a wall");
