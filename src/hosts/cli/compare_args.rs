//! The flag that names several searches.

use super::output::Failure;
use super::search_args::SearchArgs;
use crate::files::document::{Document, Searchable};
use crate::search::{OptionError, Options, Rules};

const MOST_SIDE_BY_SIDE: usize = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct CompareArgs {
    /// The searches to compare, each with its own options, such as bfs,astar,astar:weight=2:ties=oldest
    #[arg(long, value_name = "SEARCHES", value_parser = listed)]
    compare: Vec<Searches>,
}

/// What one `--compare` lists.
#[derive(Clone)]
struct Searches(Vec<Options>);

fn listed(list: &str) -> Result<Searches, OptionError> {
    Options::each_in(list)
        .collect::<Result<_, _>>()
        .map(Searches)
}

impl CompareArgs {
    /// The searches that the flag names or else the file does, each on top of `search`, on top of the file's options.
    ///
    /// `--algorithm` asks for that one search, so it sets the file's list aside.
    pub fn rules(
        &self,
        search: &SearchArgs,
        document: &Document<impl Searchable>,
    ) -> Result<Vec<Rules>, Failure> {
        let flags = search.options();
        let named: Vec<Options> = self
            .compare
            .iter()
            .flat_map(|list| &list.0)
            .copied()
            .collect();
        let entries = if named.is_empty() && flags.algorithm.is_none() {
            &document.compare
        } else {
            &named
        };
        let rules = |entry: &Options| Ok(document.rules(entry.or(flags))?);
        entries.iter().map(rules).collect()
    }

    /// One to four searches to draw: those of [`Self::rules`], or else the one that `search` asks for.
    pub fn side_by_side(
        &self,
        search: &SearchArgs,
        document: &Document<impl Searchable>,
    ) -> Result<Vec<Rules>, Failure> {
        let searches = self.rules(search, document)?;
        match searches.len() {
            0 => Ok(vec![search.rules(document)?]),
            1..=MOST_SIDE_BY_SIDE => Ok(Rules::side_by_side(searches)),
            count => Err(Failure::new(format!(
                "{count} searches cannot stand side by side; give --compare at most {MOST_SIDE_BY_SIDE}, \
                 or run mazescope compare for a table"
            ))),
        }
    }
}
