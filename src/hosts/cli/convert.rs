//! `mazescope convert`: a maze or a graph in another format, or a maze in the form of a sample.

use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::overwrite::is_read_as;
use crate::files::format::{self, Form, Format, Loaded, Locator, ReadOptions, Symbols};
use crate::files::source::Source;
use crate::support::text::excerpt;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Write it with the symbols, separator, header and other text of this maze file, whatever OUT is called
    #[arg(long, value_name = "SAMPLE")]
    like: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    match &args.like {
        Some(sample) => write_like(sample, args)?,
        None => args.destination.convert(&args.file, || {
            args.maze.read_any(&Source::named(&args.file)?)
        })?,
    }
    Ok(Verdict::Yes)
}

fn write_like(path: &Path, args: &Args) -> Result<(), Failure> {
    let (source, is_own) = (
        Source::named(&args.file)?,
        path == args.file || is_read_as(path, &args.file),
    );
    let sample = if is_own {
        source.clone()
    } else {
        Source::named(path)?
    };
    let (loaded, options) = read_and_share_flags(&source, is_own, args.maze.read_options())?;
    loaded.remarks.iter().for_each(output::note);
    let bytes = sample.bytes_with(format::read_file)?;
    let in_sample = |error: format::ReadError| error.in_file(path.display());
    let form = Form::learn(&bytes, &options).map_err(in_sample)?;
    for remark in form.sample.remarks.iter().filter(|_| !is_own) {
        output::note(format!("{}: {remark}", sample.name()));
    }
    let size = |loaded: &Loaded| {
        (
            loaded.document.maze.grid().width(),
            loaded.document.maze.grid().height(),
        )
    };
    let symbols = if size(&loaded) == size(&form.sample) {
        Symbols::Kept
    } else {
        Symbols::Usual
    };
    let written = form.write(&loaded.document, symbols).map_err(in_sample)?;
    args.destination
        .write_bytes(&written.bytes, (!is_own).then_some(&args.file))?;
    written
        .warnings(&format!("the form of {}", sample.name()))
        .iter()
        .for_each(output::note);
    if written.options != ReadOptions::default() {
        output::note(format!(
            "to read it back, add {}",
            excerpt(&written.options.flags().join(" "), 400)
        ));
    }
    Ok(())
}

/// Reads the maze, and gives the sample's options. A config needs none but `X,Y`, so it leaves the rest to the sample.
fn read_and_share_flags(
    source: &Source,
    is_own: bool,
    all: ReadOptions,
) -> Result<(Loaded, ReadOptions), Failure> {
    if is_own {
        return Ok((source.load(&all)?, all));
    }
    let (mut places, mut rest) = (ReadOptions::default(), all.clone());
    for (from, to) in [
        (&mut rest.starts, &mut places.starts),
        (&mut rest.ends, &mut places.ends),
    ] {
        to.extend(from.extract_if(.., |locator| matches!(locator, Locator::At(_))));
    }
    match source.load(&places) {
        Ok(loaded) if loaded.format == Format::Config || all == places => Ok((loaded, rest)),
        _ => Ok((source.load(&all)?, ReadOptions::default())),
    }
}
