//! `mazescope convert`: a maze in another format.

use std::path::PathBuf;

use super::maze_args::MazeArgs;
use super::output::{self, Failure, Overwrite, Verdict};
use crate::format::{self, Target};
use crate::text::listed;

#[derive(clap::Args)]
pub struct Args {
    /// A maze file, - for standard input, or a bundled maze's name
    file: PathBuf,
    /// The file to write: .json, .txt, .csv, .map or .png [default: JSON on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let Some(path) = args.output.as_ref().filter(|path| path.as_os_str() != "-") else {
        let (_, document) = args.maze.load(&args.file)?;
        output::print(|out| format::write(&document, Target::Json, out))?;
        return Ok(Verdict::Yes);
    };
    let target = Target::of(path).ok_or_else(|| {
        let extensions = listed(Target::EXTENSIONS.map(|(extension, _)| format!(".{extension}")), "or");
        Failure::new(format!("{} names no format that can be written; end it in {extensions}", path.display()))
    })?;
    let (_, document) = args.maze.load(&args.file)?;
    args.overwrite.write(path, |out| format::write(&document, target, out))?;
    let losses = target.losses(&document);
    if !losses.is_empty() {
        output::note(format!("{} cannot hold {}; .json holds everything", path.display(), listed(losses, "or")));
    }
    Ok(Verdict::Yes)
}
