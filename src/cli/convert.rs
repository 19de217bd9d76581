//! `mazescope convert`: a maze in another format.

use std::path::PathBuf;

use super::destination::Destination;
use super::maze_args::MazeArgs;
use super::output::{Failure, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// A maze file, - for standard input, or a bundled maze's name
    file: PathBuf,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    args.destination.write(|| Ok(args.maze.load(&args.file)?.1))?;
    Ok(Verdict::Yes)
}
