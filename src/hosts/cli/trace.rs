//! `mazescope trace`: every step, for people or for other programs.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::overwrite::Overwrite;
use super::search_args::SearchArgs;
use crate::files::source::is_standard_stream;
use crate::present::export::trace::{self, Detail, Style};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// How to write the steps [default: by OUT's extension, or else table]
    #[arg(long = "as", value_name = "STYLE", ignore_case = true)]
    style: Option<Style>,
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

impl ValueEnum for Style {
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
        Some(PossibleValue::new(
            ["table", "jsonl", "csv", "markdown", "posthoc"][*self as usize],
        ))
    }
}

fn style_of(path: &Path) -> Option<Style> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let endings = [
        (".jsonl", Style::Jsonl),
        (".csv", Style::Csv),
        (".md", Style::Markdown),
        (".trace.json", Style::Posthoc),
    ];
    endings
        .into_iter()
        .find(|(ending, _)| name.ends_with(ending))
        .map(|(_, style)| style)
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let (_, document) = args.maze.load_for(&args.file, args.search.options())?;
    let rules = args.search.rules_with_warning(&document)?;
    let path = args
        .output
        .as_deref()
        .filter(|path| !is_standard_stream(path));
    let style = args
        .style
        .or_else(|| style_of(path?))
        .unwrap_or(Style::Table);
    let detail = if args.explain {
        Detail::Reasons
    } else {
        Detail::Numbers
    };
    let mut unsolved = None;
    let mut write = |out: &mut dyn std::io::Write| {
        trace::write(document.problem(), rules, style, detail, out).map(|found| unsolved = found)
    };
    match path {
        Some(path) => args
            .overwrite
            .write(path, &args.maze.inputs(&args.file), write)?,
        None => output::print(|out| write(out))?,
    }
    let first_unsolved = unsolved
        .map(|(start, outcome)| outcome.answered().map(|_| start))
        .transpose()?;
    Ok(super::solve::verdict(
        document.problem(),
        rules,
        first_unsolved,
    ))
}
