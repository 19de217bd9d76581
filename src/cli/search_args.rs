//! The flags that choose a search.

use super::output;
use crate::document::Document;
use crate::search::{Algorithm, Heuristic, OptionError, Options, Order, Rules, StopOn, Ties, Weight};

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// bfs, dfs, dijkstra, astar, greedy, bidirectional or jps [default: bfs if all moves cost the same, else astar]
    #[arg(short, long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    /// manhattan, octile, euclidean, chebyshev or zero [default: manhattan; octile with --diagonal]
    #[arg(long, value_name = "NAME")]
    heuristic: Option<Heuristic>,
    /// The w in A*'s f = g + w*h [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// How A* breaks a tie in f: lower-h, oldest or newest [default: lower-h]
    #[arg(long, value_name = "RULE")]
    ties: Option<Ties>,
    /// The order in which neighbours are looked at [default: ULRD]
    #[arg(long, value_name = "LETTERS")]
    order: Option<Order>,
    /// Stop when an end is taken, or when it is first added [default: taken]
    #[arg(long, value_name = "WHEN")]
    stop_on: Option<StopOn>,
    /// Allow diagonal moves; --diagonal=false forbids those a file asks for
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    diagonal: Option<bool>,
}

impl SearchArgs {
    pub fn options(&self) -> Options {
        let &Self { algorithm, heuristic, weight, ties, order, stop_on, diagonal } = self;
        Options { algorithm, heuristic, weight, ties, order, stop_on, diagonal }
    }

    /// The flags on top of what the document asks for.
    pub fn rules(&self, document: &Document) -> Result<Rules, OptionError> {
        Rules::new(self.options().or(document.search), document.maze.grid())
    }

    /// As [`Self::rules`], telling the user if their heuristic can overestimate.
    pub fn rules_with_warning(&self, document: &Document) -> Result<Rules, OptionError> {
        let rules = self.rules(document)?;
        if let Some(warning) = rules.overestimate_warning() {
            output::note(format_args!("{warning}, so a path may not be the cheapest"));
        }
        Ok(rules)
    }
}
