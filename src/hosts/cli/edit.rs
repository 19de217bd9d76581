//! `mazescope edit [FILE]`: opens the editor on a maze or a graph, or on a blank one.

use std::path::{Path, PathBuf};

use super::maze_args::MazeArgs;
use super::output::{CommandResult, Failure};
use super::screen_args::ScreenArgs;
use super::search_args::SearchArgs;
use crate::files::document::Document;
use crate::files::format::Target;
use crate::files::source::{Source, is_standard_stream};
use crate::screen::app::edit::BlankKind;
use crate::screen::app::watch::WatchSetup;
use crate::screen::app::{App, AppDefaults, Opened};
use crate::screen::editor::make_searches_runnable;
use crate::search::{OptionError, Problem, Rules};

#[derive(clap::Args)]
pub struct EditCommand {
    /// A maze or graph file, a bundled one's name, or the name of a new file [default: a blank maze]
    file: Option<PathBuf>,
    /// Begin with a blank graph in place of a blank maze
    #[arg(long)]
    graph: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub fn run(args: &EditCommand) -> Result<CommandResult, Failure> {
    let blank = if args.graph {
        BlankKind::Graph.document()
    } else {
        BlankKind::Maze.document()
    };
    let Some(file) = args.file.as_deref() else {
        return open_editor(blank.into(), args);
    };
    let source = match Source::from_argument(file) {
        Ok(source) => source,
        Err(error) if file.exists() || is_standard_stream(file) => return Err(error.into()),
        // There is no such file yet, so the first save will make it.
        Err(_) => return open_editor(Opened::new_file(blank, json_name(file)), args),
    };
    match args.maze.open_for_screen(source, args.search.options()) {
        Ok(opened) => open_editor(opened, args),
        Err(refusal) => {
            args.screen
                .ask_how_to_read(refusal, blank.into(), defaults(args), App::open_editor)
        }
    }
}

fn open_editor(mut opened: Opened, args: &EditCommand) -> Result<CommandResult, Failure> {
    if let Some(puzzle) = opened.document.problem().puzzle() {
        return Err(Failure::new(puzzle.refusal("the editor")));
    }
    // The editor works on cells, whatever `--junctions` asks for.
    opened.junctions = None;
    let setup = WatchSetup {
        rules: vec![runnable_rules(opened.document.clone(), &args.search)?],
        ..WatchSetup::default()
    };
    args.screen
        .run_app(opened, setup, defaults(args), App::open_editor)?;
    Ok(CommandResult::Success)
}

/// The search to show while editing. A file that asks for a search that cannot run on it opens all
/// the same, as the editor is the place to fix that.
fn runnable_rules(
    mut document: Document<Problem>,
    search: &SearchArgs,
) -> Result<Rules, OptionError> {
    if let Ok(rules) = search.rules(&document) {
        return Ok(rules);
    }
    make_searches_runnable(&mut document);
    search.rules(&document)
}

fn defaults(args: &EditCommand) -> AppDefaults {
    AppDefaults {
        search: args.search.options(),
        ..AppDefaults::default()
    }
}

/// The name under which a new document is saved, as that is always JSON: `a.json` for `a` or `a.txt`.
fn json_name(file: &Path) -> PathBuf {
    match Target::of(file) {
        Some(Target::Json) => file.to_owned(),
        Some(_) => file.with_extension("json"),
        None => file.with_added_extension("json"),
    }
}
