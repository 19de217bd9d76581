//! `mazescope trace`: prints every step of a search, for people or for other programs.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, CommandResult, Failure};
use super::overwrite::Overwrite;
use super::search_args::SearchArgs;
use super::solve;
use crate::present::export::trace::{self, TraceDetail, TraceFormat};
use crate::search::Solver;

#[derive(clap::Args)]
pub struct TraceCommand {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// How to write the steps [default: by OUT's extension, or else table]
    #[arg(long = "as", value_name = "STYLE", ignore_case = true)]
    style: Option<TraceFormat>,
    /// Say why each cell or node was taken, and what came of it
    #[arg(long)]
    explain: bool,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

impl ValueEnum for TraceFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Table,
            Self::Jsonl,
            Self::Csv,
            Self::Markdown,
            Self::Posthoc,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Table => "table",
            Self::Jsonl => "jsonl",
            Self::Csv => "csv",
            Self::Markdown => "markdown",
            Self::Posthoc => "posthoc",
        }))
    }
}

/// The style that the ending of a file's name asks for.
fn style_of(path: &Path) -> Option<TraceFormat> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let endings = [
        (".jsonl", TraceFormat::Jsonl),
        (".csv", TraceFormat::Csv),
        (".md", TraceFormat::Markdown),
        (".trace.json", TraceFormat::Posthoc),
    ];
    endings
        .into_iter()
        .find(|(ending, _)| name.ends_with(ending))
        .map(|(_, style)| style)
}

pub fn run(args: &TraceCommand) -> Result<CommandResult, Failure> {
    let (_, document) = args
        .maze
        .load_for_search(&args.file, args.search.options())?;
    let rules = args.search.rules_with_warning(&document)?;
    let problem = document.problem();
    let path = output::file_named(args.output.as_deref());
    let style = args
        .style
        .or(path.and_then(style_of))
        .unwrap_or(TraceFormat::Table);
    let detail = if args.explain {
        TraceDetail::Reasons
    } else {
        TraceDetail::Numbers
    };

    let mut unsolved = None;
    let mut write = |out: &mut dyn Write| {
        unsolved = trace::write(problem, rules, style, detail, out)?;
        Ok(())
    };
    match path {
        Some(path) => args
            .overwrite
            .write(path, &args.maze.inputs(&args.file), write)?,
        None => output::print(|out| write(out))?,
    }
    let outcomes = Solver::new(problem, rules).outcomes();
    solve::note_misses(problem, rules, outcomes.map(|outcome| outcome.cost()));
    let Some((start, outcome)) = unsolved else {
        return Ok(CommandResult::Success);
    };
    // A search that gave up is an error, though its steps have been written.
    outcome.into_result()?;
    Ok(solve::conclude(problem, rules, Some(start)))
}
