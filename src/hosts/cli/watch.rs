//! `mazescope [FILE]`: watch a search, or choose a maze from a folder.

use std::path::{Path, PathBuf};

use super::compare_args::CompareArgs;
use super::maze_args::MazeArgs;
use super::output::{self, Failure, Verdict};
use super::screen::{LookArgs, has_terminal, why_no_screen};
use super::search_args::SearchArgs;
use super::solve;
use crate::files::bundled;
use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::hosts::terminal::NativeHost;
use crate::screen::app::keys::Action;
use crate::screen::app::watch::Setup;
use crate::screen::app::{Defaults, Opened};

const HOME: Source = Source::Bundled(&bundled::ALL[0]);

#[derive(clap::Args)]
pub struct Args {
    /// A maze or graph file, a folder to choose from, - for standard input, or a bundled maze's name [default: three-entrances]
    pub file: Option<PathBuf>,
    /// Open paused at this step
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Ask which cell or node will be taken next
    #[arg(long, conflicts_with = "compare")]
    quiz: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let defaults = Defaults {
        search: args.search.options(),
        ..Defaults::default()
    };
    if let Some(folder) = args.file.as_deref().filter(|path| path.is_dir()) {
        return browse(folder, args, defaults);
    }
    let source = args.file.as_deref().map_or(Ok(HOME), Source::named)?;
    if let Some(reason) = why_no_screen() {
        let document = args.maze.read_any(&source)?.document;
        output::note(format_args!(
            "{reason}, so this prints what `mazescope solve` would"
        ));
        return solve::print_paths(document.problem(), args.search.rules(&document)?);
    }
    let opened = match args.maze.open(source, defaults.search) {
        Ok(opened) => opened,
        Err(refusal) => {
            return args
                .look
                .mend(refusal, home()?, defaults, |app| app.act(Action::Open));
        }
    };
    let junctions = opened.junctions.zip(opened.document.clone().into_maze());
    let junctions = junctions
        .map(|(flags, maze)| maze.junctions(flags))
        .transpose()?;
    let mut rules = args
        .compare
        .side_by_side(&args.search, junctions.as_ref().unwrap_or(&opened.document))?;
    rules.truncate(if args.quiz { 1 } else { usize::MAX });
    args.look.show(
        opened,
        Setup {
            rules,
            step: args.step,
            ..Setup::default()
        },
        defaults,
        |app| {
            if args.quiz {
                app.watch.begin_quiz(&mut app.cx);
            }
        },
    )?;
    Ok(Verdict::Yes)
}

fn home() -> Result<Opened, Failure> {
    Ok(Opened::read(
        HOME,
        &ReadOptions::default(),
        &NativeHost::default(),
    )?)
}

/// The flags for reading apply to whichever maze is chosen.
fn browse(folder: &Path, args: &Args, defaults: Defaults) -> Result<Verdict, Failure> {
    if !has_terminal() {
        return Err(Failure::new(format!(
            "{} is a folder, and choosing from it needs a terminal; name a file",
            folder.display()
        )));
    }
    let (folder, opened) = (dunce::canonicalize(folder)?, home()?);
    args.look.show(
        opened,
        Setup::default(),
        Defaults {
            read: args.maze.options_for(defaults.search),
            ..defaults
        },
        |app| app.browse(folder),
    )?;
    Ok(Verdict::Yes)
}
