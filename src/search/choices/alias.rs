//! The names by which other courses know an algorithm, which the screen shows in place of ours.

use super::error::OptionError;
use super::named::Algorithm;
use super::named_enum::named_enum;

named_enum! {
    /// Another course's name for an algorithm. [`Algorithm`] accepts each of these spellings too.
    AlgorithmAlias, "algorithm" {
        /// Dijkstra, in Russell and Norvig's book.
        UniformCost = "uniform-cost",
        /// Dijkstra, in Berkeley's course.
        Ucs = "ucs",
        /// Dijkstra, in MIT's course.
        BranchAndBound = "branch-and-bound",
        /// Greedy search, in MIT's course.
        BestFirst = "best-first",
    }
}

impl AlgorithmAlias {
    pub const fn algorithm(self) -> Algorithm {
        match self {
            Self::UniformCost | Self::Ucs | Self::BranchAndBound => Algorithm::Dijkstra,
            Self::BestFirst => Algorithm::Greedy,
        }
    }

    /// The name in a heading.
    pub const fn title(self) -> &'static str {
        match self {
            Self::UniformCost => "Uniform-cost",
            Self::Ucs => "UCS",
            Self::BranchAndBound => "Branch and bound",
            Self::BestFirst => "Best-first",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_alias_is_read_as_its_algorithm() {
        for alias in AlgorithmAlias::ALL {
            assert_eq!(alias.name().parse().ok(), Some(alias.algorithm()));
        }
    }
}
