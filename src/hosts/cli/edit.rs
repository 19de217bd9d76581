//! `mazescope edit [FILE]`: draw a maze, or change one.

use std::path::PathBuf;

use super::maze_args::MazeArgs;
use super::output::{Failure, Verdict};
use super::screen::LookArgs;
use super::search_args::SearchArgs;
use crate::files::format::Target;
use crate::files::source::{Source, is_standard_stream};
use crate::screen::app::watch::Setup;
use crate::screen::app::{App, Defaults, Opened, edit};
use crate::screen::editor::mend_searches;

#[derive(clap::Args)]
pub struct Args {
    /// A maze file, a bundled maze's name, or the name of a new file [default: a blank maze]
    file: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let blank = || edit::blank().map_err(Failure::new);
    let defaults = Defaults {
        search: args.search.options(),
        ..Defaults::default()
    };
    let opened = match args.file.as_deref().map(|file| (file, Source::named(file))) {
        None => blank()?.into(),
        Some((_, Ok(source))) => match args.maze.open(source, defaults.search) {
            Ok(opened) => opened,
            Err(refusal) => {
                return args
                    .look
                    .mend(refusal, blank()?.into(), defaults, App::open_editor);
            }
        },
        Some((file, Err(error))) if file.exists() || is_standard_stream(file) => {
            return Err(error.into());
        }
        Some((file, Err(_))) => match Target::of(file) {
            Some(Target::Json) => Opened::unwritten(blank()?, file.into()),
            None => Opened::unwritten(blank()?, file.with_added_extension("json")),
            Some(_) => Opened::unwritten(blank()?, file.with_extension("json")),
        },
    };
    let Some(document) = opened.document.clone().into_maze() else {
        return Err(Failure::new(
            "this is a graph; edit it in a text editor, and the screen follows each save",
        ));
    };
    let opened = Opened {
        junctions: None,
        ..opened
    };
    // A file that asks for a search that cannot run on it is opened all the same, as this is where to mend it.
    let rules = args.search.rules(&document).or_else(|_| {
        let mut mended = document.clone();
        mend_searches(&mut mended);
        args.search.rules(&mended)
    })?;
    let setup = Setup {
        rules: vec![rules],
        ..Setup::default()
    };
    args.look.show(opened, setup, defaults, App::open_editor)?;
    Ok(Verdict::Yes)
}
