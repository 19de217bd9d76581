//! The flags that choose a search.

use super::output;
use crate::files::document::{Document, Searchable};
use crate::search::*;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// bfs, dfs, dijkstra, astar, greedy, bidirectional, jps, iddfs or idastar [default: bfs if all moves cost the same]
    ///
    /// Otherwise it is astar. On a graph it is astar if there is an h, and else dijkstra or bfs.
    #[arg(short, long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    /// A course's rules: cs188, cs50 or aima. The options below override them
    #[arg(long, value_name = "NAME")]
    course: Option<Course>,
    /// What becomes of a neighbour met before: update, first, reopen, copies, path or tree [default: update]
    #[arg(long, value_name = "RULE")]
    repeats: Option<Repeats>,
    /// manhattan, octile, euclidean, chebyshev, zero, or a formula of dx, dy, x and y such as 'max(dx,dy)' [default: manhattan; octile with --diagonal; on a graph, its own h]
    #[arg(long, value_name = "H", allow_hyphen_values = true)]
    heuristic: Option<HeuristicChoice>,
    /// The w in A*'s f = g + w*h [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// How a tie is broken: lower-h, oldest, newest, name or path [default: lower-h; on a graph, name]
    #[arg(long, value_name = "RULE")]
    ties: Option<Ties>,
    /// The order in which neighbours are looked at [default: ULRD; on a graph, names]
    ///
    /// On a graph: names, listed, reverse-names or reverse-listed.
    #[arg(long, value_name = "ORDER")]
    order: Option<Order>,
    /// Stop when an end is taken, or when it is first added [default: taken]
    #[arg(long, value_name = "WHEN")]
    stop_on: Option<StopOn>,
    /// Allow diagonal moves; --diagonal=false forbids those a file asks for
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    diagonal: Option<bool>,
    /// Whether a diagonal move needs both cells beside it open, one or neither: keep, cut or squeeze [default: keep]
    #[arg(long, value_name = "RULE")]
    corners: Option<Corners>,
    /// What a diagonal move costs, from 1 to 2 [default: the square root of 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    diagonal_cost: Option<DiagonalCost>,
    /// With iddfs, run only the round with this limit
    #[arg(long, value_name = "MOVES", allow_negative_numbers = true)]
    depth_limit: Option<DepthLimit>,
    /// When a search that may take a place twice gives up [default: 1000000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_steps: Option<MaxSteps>,
    /// How cells are shown, and read in answers: xy or row-col [default: xy; row-col with --course cs50]
    ///
    /// --start, --end and fields named x and y keep their meaning.
    #[arg(long, value_name = "AXES")]
    coordinates: Option<Coordinates>,
}

impl SearchArgs {
    pub fn options(&self) -> Options {
        let &Self {
            algorithm,
            heuristic,
            weight,
            ties,
            order,
            stop_on,
            diagonal,
            coordinates,
            ..
        } = self;
        let &Self {
            repeats,
            course,
            corners,
            diagonal_cost,
            depth_limit,
            max_steps,
            ..
        } = self;
        let usual = Options {
            algorithm,
            weight,
            ties,
            order,
            stop_on,
            diagonal,
            coordinates,
            ..Options::default()
        };
        Options {
            repeats,
            course,
            corners,
            diagonal_cost,
            depth_limit,
            max_steps,
            ..usual
        }
        .with_heuristic(heuristic)
    }

    /// The flags on top of what the document asks for.
    pub fn rules(&self, document: &Document<impl Searchable>) -> Result<Rules, OptionError> {
        document.rules(self.options())
    }

    /// As [`Self::rules`], telling the user if their heuristic can overestimate.
    pub fn rules_with_warning(
        &self,
        document: &Document<impl Searchable>,
    ) -> Result<Rules, OptionError> {
        let rules = self.rules(document)?;
        let audited = || {
            let formula = rules.formula?;
            let audit = Audit::of_dangers(&document.maze.clone().into(), rules);
            let lack = audit
                .overestimate
                .map(|_| "admissible")
                .or(audit.inconsistency.map(|_| "consistent"))?;
            let weighted = if rules.weight == Weight::ONE {
                String::new()
            } else {
                format!(", weighted by {},", rules.weight)
            };
            Some(format!(
                "h = {formula}{weighted} is not {lack} here (mazescope heuristic shows where)"
            ))
        };
        if let Some(warning) = rules.overestimate_warning().or_else(audited) {
            output::note(format_args!("{warning}, so a path may not be the cheapest"));
        }
        Ok(rules)
    }
}
