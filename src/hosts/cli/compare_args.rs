//! The `--compare` flag, which names several searches.

use super::output::Failure;
use super::search_args::SearchArgs;
use crate::files::document::Document;
use crate::search::{OptionError, Options, Problem, Rules};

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

/// The rules of a search by `options`, laid over the document's own.
fn rules_to_run(options: Options, document: &Document<Problem>) -> Result<Rules, OptionError> {
    document.problem().rules(options.or(document.search))
}

impl CompareArgs {
    /// The searches that `--compare` names, or else those that the file lists. Each one's own
    /// options come first, then the flags of `search`, and then the file's options.
    ///
    /// `--algorithm` asks for that one search, so it sets the file's list aside.
    pub fn rules(
        &self,
        search: &SearchArgs,
        document: &Document<Problem>,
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
            searches.push(rules_to_run(options.or(flags), document)?);
        }
        Ok(searches)
    }

    /// One to four searches to draw: those of [`Self::rules`], or else the one that `search` asks for.
    pub fn side_by_side(
        &self,
        search: &SearchArgs,
        document: &Document<Problem>,
    ) -> Result<Vec<Rules>, Failure> {
        let searches = self.listed_side_by_side(search, document)?;
        if searches.is_empty() {
            return Ok(vec![rules_to_run(search.options(), document)?]);
        }
        Ok(searches)
    }

    /// The searches of [`Self::rules`], which may be none, if they are few enough to draw.
    pub fn listed_side_by_side(
        &self,
        search: &SearchArgs,
        document: &Document<Problem>,
    ) -> Result<Vec<Rules>, Failure> {
        let searches = self.rules(search, document)?;
        match searches.len() {
            0..=MAX_SIDE_BY_SIDE => Ok(Rules::side_by_side(searches)),
            count => Err(Failure::new(format!(
                "{count} searches cannot stand side by side; give --compare at most {MAX_SIDE_BY_SIDE}, \
                 or run mazescope compare for a table"
            ))),
        }
    }
}
