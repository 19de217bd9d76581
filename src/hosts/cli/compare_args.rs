//! The `--compare` flag, which names several searches.

use super::output::Failure;
use super::search_args::SearchArgs;
use crate::files::document::{Document, Searchable};
use crate::search::{OptionError, Options, Rules};

const MAX_SIDE_BY_SIDE: usize = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct CompareArgs {
    /// The searches to compare, each with its own options, such as bfs,astar,astar:weight=2:ties=oldest
    #[arg(long, value_name = "SEARCHES", value_parser = parse_searches)]
    compare: Vec<SearchList>,
}

/// What one `--compare` lists.
#[derive(Clone)]
struct SearchList(Vec<Options>);

fn parse_searches(list: &str) -> Result<SearchList, OptionError> {
    Options::parse_list(list)
        .collect::<Result<_, _>>()
        .map(SearchList)
}

impl CompareArgs {
    /// The searches that `--compare` names, or else those that the file lists. Each one's own
    /// options come first, then the flags of `search`, and then the file's options.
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
        let listed = if named.is_empty() && flags.algorithm.is_none() {
            &document.compare
        } else {
            &named
        };
        let mut searches = Vec::new();
        for options in listed {
            searches.push(document.rules(options.or(flags))?);
        }
        Ok(searches)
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
            1..=MAX_SIDE_BY_SIDE => Ok(Rules::side_by_side(searches)),
            count => Err(Failure::new(format!(
                "{count} searches cannot stand side by side; give --compare at most {MAX_SIDE_BY_SIDE}, \
                 or run mazescope compare for a table"
            ))),
        }
    }
}
