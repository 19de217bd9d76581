//! The limits of a graph, and why one may be refused.

pub const MAX_NODES: usize = 100_000;
pub const MAX_EDGES: usize = 1_000_000;
/// The most characters in a node's name.
pub const MAX_NAME: usize = 100;

/// Why a graph could not be built. Any text in it is shortened and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// There are no nodes.
    #[error("the graph has no nodes; list its edges, as in 'S A 2'")]
    Empty,
    /// There are more than 100,000 nodes.
    #[error("the graph has more than 100,000 nodes, which is the limit")]
    TooManyNodes,
    /// There are more than 1,000,000 edges.
    #[error("the graph has more than 1,000,000 edges, which is the limit")]
    TooManyEdges,
    /// A name is blank.
    #[error("a node has no name; give it one")]
    NoName,
    /// This name has more than 100 characters.
    #[error("the name '{0}' is longer than 100 characters; shorten it")]
    LongName(String),
    /// This name has a control character.
    #[error("the name '{0}' holds a control character; take that out")]
    Unprintable(String),
    /// No node has this name.
    #[error("the graph has no node called '{0}'; use a name from its edges")]
    UnknownNode(String),
    /// This cost or h is not a number.
    #[error("'{0}' is not a number; write one such as 2 or 1.5")]
    NotANumber(String),
    /// This cost or h is below zero.
    #[error(
        "{0} is negative, and these searches count on a way never getting cheaper as it grows; use 0 or more"
    )]
    Negative(String),
    /// This cost or h is above 1,000,000.
    #[error("{0} is more than 1,000,000, which is the limit; divide all the numbers by one number")]
    TooLarge(String),
}
