//! Evidence on whether a text is a maze or a graph, and on graphs in lines of text.

use super::rule::Evidence;

// A maze or a graph, and in which format.

/// For a graph: a header, arrows or colons, as in `source,target`, `1 -> 2` or `1: 2 3`.
pub const GRAPH_NOTATION: Evidence = Evidence::new(3, "it is written as one");

/// For a graph: `Arad Sibiu 140`, or a matrix with names above it.
pub const NAMED_NODES: Evidence = Evidence::new(3, "its nodes have names");

/// For a graph: `--start 0 --end 4`, where 0 and 4 are nodes and not a maze's marks.
pub const POINTS_ARE_NODES: Evidence = Evidence::new(3, "the start and the end are nodes");

/// For edges: `1 2 7`, `1 3 9`, `2 3 1`, where a narrow maze would repeat its rows.
pub const DIFFERENT_PAIRS: Evidence = Evidence::new(2, "each line has another pair");

/// For neighbours: `1 2 3`, `2 3`, `3`.
pub const LINE_FOR_EACH_NODE: Evidence = Evidence::new(2, "each node has a line");

/// For a matrix: `0 1 5`, `0 0 1`, `2 1 0`.
pub const ZERO_DIAGONAL: Evidence = Evidence::new(2, "it is square with a zero diagonal");

/// For a matrix: `0 1 5`, `1 0 1`, `5 1 0`.
pub const SYMMETRIC: Evidence = Evidence::new(2, "it is symmetric");

/// Against a matrix: `1 0 1`, `1 1 1`, `0 0 1`.
pub const LOOPS: Evidence = Evidence::new(-3, "nodes would lead to themselves");

/// For a maze: `1 0 1`, `1 1 1`, `0 0 1`.
pub const FEW_SYMBOLS: Evidence = Evidence::new(2, "its rows repeat a few symbols");

/// For a maze: `--start 3,4`, or `--start 2` where just one cell is 2.
pub const POINTS_ARE_CELLS: Evidence = Evidence::new(2, "the start is a cell");

/// For either, if it is a list of lists: `maze = [[0, 1], [0, 0]]` or `graph = [[0, 1], [0, 0]]`.
pub const CALLED_SO: Evidence = Evidence::new(3, "its name says so");

/// Against a maze: `0.35` or `Arad` as a cell, or `--end 7` where no cell is 7.
pub const NOT_CELLS: Evidence = Evidence::new(-3, "it does not fit a maze's cells");

// Which lines and columns hold the graph.

/// For edges, and for a first line that is none: `4 3` above three edges among four nodes.
pub const COUNTS_MATCH: Evidence = Evidence::new(2, "its first numbers count the rest");

/// For a first line that is no edge: `9 12` above nodes up to 8, or `who,whom` above names.
pub const NOWHERE_ELSE: Evidence = Evidence::new(2, "the first line names no node of the rest");

/// Against any reading that leaves out a line or a column with numbers or nodes in it.
pub const UNEXPLAINED: Evidence = Evidence::new(-2, "it leaves something unexplained");

/// For a column of costs: `weight`, `cost`, `length`, `len`, `distance` or `label` above it.
pub const COST_NAME: Evidence = Evidence::new(3, "its name says so");

/// For a column of costs: `time` or `price` above it, beside a column called `distance`.
pub const RIVAL_MEASURE: Evidence = Evidence::new(1, "that too measures a road");
/// For a number that means no edge: `9999` or `-1`, where a matrix has no other way to say so.
pub const STANDS_APART: Evidence = Evidence::new(3, "it is far from every other cost");

/// For what the documentation promises: edges are two-way, the third of three columns is the cost,
/// and a matrix or a list of neighbours leads the way that it is written.
pub const CONVENTION: Evidence = Evidence::new(3, "is usual");

// One-way or two-way.

/// For either: a line or a comment such as `directed` or `# Undirected graph`.
pub const DIRECTION_IS_STATED: Evidence = Evidence::new(6, "the file says so");

/// For one-way: `S G 9` and `G S 1`.
pub const COSTS_DIFFER_BY_WAY: Evidence =
    Evidence::new(4, "a pair is listed both ways at different costs");

/// For one-way: `S A` and `A S`, but `A G` alone.
pub const SOME_LISTED_BOTH_WAYS: Evidence =
    Evidence::new(2, "only some pairs are listed both ways");

/// For one-way: `5 7` above seven edges. Such a file is the input of an exercise whose text gives
/// the direction, and most that people publish are one-way.
pub const UNDER_COUNTS: Evidence = Evidence::new(2, "edges under counts often are");
/// For one-way: `1 7` and then `2 1`. Those who list two-way edges tend to put the lower node first.
pub const HIGHER_NODE_FIRST: Evidence =
    Evidence::new(1, "some lead from a higher number to a lower");
/// For two-way: a matrix with one half empty, or networkx's `S A B`, `A B`, `B`.
pub const LISTED_ONCE: Evidence = Evidence::new(3, "no pair is listed both ways");
