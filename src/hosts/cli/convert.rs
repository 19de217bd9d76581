//! `mazescope convert`: writes a maze or a graph in another format, or a maze in the form of a
//! sample file.

use std::path::{Path, PathBuf};

use super::inputs::{Inputs, is_same_file};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, CommandResult, Failure};
use super::output_args::{OutputArgs, check_target_holds};
use crate::files::format::{
    self, Form, Format, Loaded, Locator, ReadError, ReadOptions, Symbols, Target, overrides,
};
use crate::files::source::Source;
use crate::model::maze::Maze;
use crate::search::Problem;
use crate::support::text::{excerpt, listed};

/// How many characters of the flags that read a file back are shown.
const MAX_FLAGS_SHOWN: usize = 400;

#[derive(clap::Args)]
pub struct ConvertCommand {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Write it with the symbols, separator, header and other text of this maze file, whatever OUT is called
    #[arg(long, value_name = "SAMPLE")]
    like: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

impl ConvertCommand {
    /// The file to write, if that is the very file that is read.
    fn output_in_place(&self) -> Option<&Path> {
        self.output
            .file()
            .filter(|path| is_same_file(path, &self.file))
    }
}

pub fn run(args: &ConvertCommand) -> Result<CommandResult, Failure> {
    match &args.like {
        Some(sample) => write_like_sample(sample, args)?,
        None => write_by_extension(args)?,
    }
    Ok(CommandResult::Success)
}

fn write_by_extension(args: &ConvertCommand) -> Result<(), Failure> {
    let target = args.output.target()?;
    let source = Source::from_argument(&args.file)?;
    let loaded = args.maze.load_any(&source)?;
    match args.output_in_place() {
        Some(path) => rewrite_in_place(path, target, &source, &loaded, args),
        None => {
            let inputs = args.maze.inputs(&args.file);
            args.output.write_document(&loaded.document, &inputs)
        }
    }
}

/// Replaces the input with its conversion. `--force` agrees to what any rewriting drops, such as
/// comments, but not to losing what a reading option has hidden.
fn rewrite_in_place(
    path: &Path,
    target: Target,
    source: &Source,
    loaded: &Loaded<Problem>,
    args: &ConvertCommand,
) -> Result<(), Failure> {
    let document = &loaded.document;
    check_target_holds(path, target, document.problem())?;
    let options = args.maze.read_options();
    if options.may_override() {
        let bytes = source.bytes_with(format::read_file)?;
        refuse_to_lose(path, &overrides::overridden(&bytes, &options))?;
    }

    let mut dropped = target.losses(document);
    dropped.extend(dropped_by_reading(loaded));
    let which_drops = if dropped.is_empty() {
        String::new()
    } else {
        format!(", which drops {}", listed(&dropped, "and"))
    };
    let name = path.display();
    let overwrite = &args.output.overwrite;
    if !overwrite.force {
        return Err(Failure::new(format!(
            "{name} is the input; add --force to rewrite it in place{which_drops}"
        )));
    }
    let other_inputs = Inputs::read_beside(&args.file, &options);
    overwrite.write(path, &other_inputs, |out| {
        format::write(document, target, out)
    })?;
    if !dropped.is_empty() {
        output::note(format!("rewrote {name} in place{which_drops}"));
    }
    Ok(())
}

/// What the file held that its document does not.
fn dropped_by_reading(loaded: &Loaded<Problem>) -> Option<&'static str> {
    if loaded.format == Format::Config {
        return loaded.lost_by_saving;
    }
    Some(match loaded.document.problem() {
        // Only a tour comes from a file that is no config.
        Problem::Maze(_) | Problem::Puzzle(_) => {
            "whatever else it held beside the maze, such as its own symbols, colours or comments"
        }
        Problem::Graph(_) => {
            "whatever else it held beside the graph, such as its styles or comments"
        }
    })
}

/// Fails if there are `losses`, which rewriting `path` with the reading options would cause.
fn refuse_to_lose(path: &Path, losses: &[String]) -> Result<(), Failure> {
    if losses.is_empty() {
        return Ok(());
    }
    Err(Failure::new(format!(
        "{} is the input, and rewriting it with these reading options would lose {}; \
         give -o another name",
        path.display(),
        listed(losses, "and")
    )))
}

fn write_like_sample(sample_path: &Path, args: &ConvertCommand) -> Result<(), Failure> {
    let source = Source::from_argument(&args.file)?;
    let is_own_sample = sample_path == args.file || is_same_file(sample_path, &args.file);
    let options = args.maze.read_options();
    let sample;
    let loaded;
    let sample_options;
    if is_own_sample {
        sample = source.clone();
        loaded = source.load(&options)?;
        sample_options = options.clone();
    } else {
        sample = Source::from_argument(sample_path)?;
        (loaded, sample_options) = read_and_share_options(&source, &options)?;
    }
    output::notes(&loaded.remarks);

    let sample_bytes = sample.bytes_with(format::read_file)?;
    let in_sample = |error: ReadError| error.in_file(sample_path.display());
    let form = Form::learn(&sample_bytes, &sample_options).map_err(in_sample)?;
    if !is_own_sample {
        for remark in &form.sample.remarks {
            output::note(format!("{}: {remark}", sample.name()));
        }
    }
    let symbols = if have_same_size(&loaded.document.maze, &form.sample.document.maze) {
        Symbols::Kept
    } else {
        Symbols::Usual
    };
    let written = form.write(&loaded.document, symbols).map_err(in_sample)?;

    // The sample is no protected input: `-o SAMPLE` is how a maze is put into a program.
    let inputs = if is_own_sample {
        Inputs::read_beside(&args.file, &options)
    } else {
        args.maze.inputs(&args.file)
    };
    if is_own_sample && let Some(path) = args.output_in_place() {
        let losses = if loaded.format.is_edited_in_place() {
            overrides::erased_marks(&sample_bytes, &options, &written.bytes, &written.options)
        } else {
            overrides::overridden(&sample_bytes, &options)
        };
        refuse_to_lose(path, &losses)?;
    }
    args.output.write_bytes(&written.bytes, &inputs)?;

    output::notes(&written.warnings(&format!("the form of {}", sample.name())));
    if written.options != ReadOptions::default() {
        let flags = written.options.flags().join(" ");
        output::note(format!(
            "to read it back, add {}",
            excerpt(&flags, MAX_FLAGS_SHOWN)
        ));
    }
    Ok(())
}

fn have_same_size(maze: &Maze, other: &Maze) -> bool {
    maze.grid().width() == other.grid().width() && maze.grid().height() == other.grid().height()
}

/// Reads the maze, and returns it with the options that are left for reading the sample.
///
/// A config needs no options but `--start X,Y` and `--end X,Y`, so it leaves the rest to the
/// sample. Any other file takes them all.
fn read_and_share_options(
    source: &Source,
    all: &ReadOptions,
) -> Result<(Loaded, ReadOptions), Failure> {
    let is_cell = |locator: &mut Locator| matches!(locator, Locator::At(_));
    let mut rest = all.clone();
    let only_cells = ReadOptions {
        starts: rest.starts.extract_if(.., is_cell).collect(),
        ends: rest.ends.extract_if(.., is_cell).collect(),
        ..ReadOptions::default()
    };
    if let Ok(loaded) = source.load(&only_cells)
        && (loaded.format == Format::Config || *all == only_cells)
    {
        return Ok((loaded, rest));
    }
    Ok((source.load(all)?, ReadOptions::default()))
}
