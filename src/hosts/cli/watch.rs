//! `mazescope [FILE]`: opens the full screen to watch a search, or to choose a maze from a folder.

use std::path::{Path, PathBuf};

use super::compare_args::CompareArgs;
use super::maze_args::MazeArgs;
use super::output::{self, CommandResult, Failure};
use super::screen_args::{ScreenArgs, has_terminal, why_no_screen};
use super::search_args::SearchArgs;
use super::solve;
use crate::files::bundled;
use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::hosts::terminal::NativeHost;
use crate::screen::app::keys::Action;
use crate::screen::app::watch::WatchSetup;
use crate::screen::app::{App, AppDefaults, Opened};
use crate::search::Rules;

/// What opens when no file is named.
const DEFAULT_MAZE: Source = Source::Bundled(&bundled::ALL[0]);

#[derive(clap::Args)]
pub struct WatchCommand {
    /// A maze or graph file, a folder to choose from, - for standard input, or a bundled maze's name [default: three-entrances]
    file: Option<PathBuf>,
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
    screen: ScreenArgs,
}

pub fn run(args: &WatchCommand) -> Result<CommandResult, Failure> {
    let defaults = AppDefaults {
        search: args.search.options(),
        ..AppDefaults::default()
    };
    let source = match args.file.as_deref() {
        None => DEFAULT_MAZE,
        Some(folder) if folder.is_dir() => return browse(folder, args, defaults),
        Some(file) => Source::from_argument(file)?,
    };
    if let Some(reason) = why_no_screen() {
        return solve_instead(&source, reason, args);
    }
    let opened = match args.maze.open_for_screen(source, defaults.search) {
        Ok(opened) => opened,
        Err(refusal) => {
            let open_picker = |app: &mut App| app.act(Action::Open);
            return args.screen.ask_how_to_read(
                refusal,
                open_default_maze()?,
                defaults,
                open_picker,
            );
        }
    };
    let setup = WatchSetup {
        rules: choose_searches(&opened, args)?,
        step: args.step,
        ..WatchSetup::default()
    };
    args.screen.run_app(opened, setup, defaults, |app| {
        if args.quiz {
            app.watch.begin_quiz(&mut app.cx);
        }
    })?;
    Ok(CommandResult::Success)
}

/// Prints the paths, for when there is a `reason` why the screen cannot be shown.
fn solve_instead(
    source: &Source,
    reason: &str,
    args: &WatchCommand,
) -> Result<CommandResult, Failure> {
    let document = args.maze.load_any(source)?.document;
    output::note(format_args!(
        "{reason}, so this prints what `mazescope solve` would"
    ));
    solve::print_paths(
        document.problem(),
        args.search.rules_with_warning(&document)?,
    )
}

/// The rules of each lane.
fn choose_searches(opened: &Opened, args: &WatchCommand) -> Result<Vec<Rules>, Failure> {
    let mut document = opened.document.clone();
    // With `--junctions` the maze itself is opened, but the searches run on its graph.
    if let Some(flags) = opened.junctions
        && let Some(maze) = document.clone().into_maze()
    {
        document = maze.junction_graph(flags)?;
    }
    let mut searches = args.compare.side_by_side(&args.search, &document)?;
    if args.quiz {
        searches.truncate(1);
    }
    Ok(searches)
}

fn open_default_maze() -> Result<Opened, Failure> {
    let options = ReadOptions::default();
    Ok(Opened::read(
        DEFAULT_MAZE,
        &options,
        &NativeHost::default(),
    )?)
}

/// Opens the picker on `folder`. The flags for reading apply to whichever maze is chosen.
fn browse(
    folder: &Path,
    args: &WatchCommand,
    mut defaults: AppDefaults,
) -> Result<CommandResult, Failure> {
    if !has_terminal() {
        return Err(Failure::new(format!(
            "{} is a folder, and choosing from it needs a terminal; name a file",
            folder.display()
        )));
    }
    let folder = dunce::canonicalize(folder)?;
    defaults.read = args.maze.read_options_for_search(defaults.search);
    args.screen.run_app(
        open_default_maze()?,
        WatchSetup::default(),
        defaults,
        |app| app.browse(folder),
    )?;
    Ok(CommandResult::Success)
}
