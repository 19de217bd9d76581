//! The flags that settle how a maze file is read.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use super::inputs::Inputs;
use super::output::{self, Failure};
use crate::files::document::Document;
use crate::files::format::{
    Format, Lines, Loaded, Locator, ReadError, ReadOptions, Separator, SymbolCost,
};
use crate::files::source::Source;
use crate::hosts::terminal::NativeHost;
use crate::model::maze::Maze;
use crate::screen::app::{Opened, Refusal};
use crate::search::{Heuristic, Options, Problem};

pub const FILE_HELP: &str = "A maze or graph file, - for standard input, or a bundled name";

#[derive(clap::Args)]
#[command(next_help_heading = "Maze")]
pub struct MazeArgs {
    /// Start at X,Y, or at a label, mark or node that the file has; repeat it for several
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    start: Vec<Locator>,
    /// End at X,Y, or at a label, mark or node that the file has; repeat it for several
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    end: Vec<Locator>,
    /// The symbols that are walls, such as 1 or '#@'; all others are floor or marks
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    walls: Option<String>,
    /// config, matrix, drawing, pacman, pathfinder, thin-walls, mms, movingai or png; for a graph edges, neighbours,
    /// adjacency or dot [default: by content]
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,
    /// The lines that hold the maze, counted from 1 [default: found in the text]
    #[arg(long, value_name = "A-B")]
    lines: Option<Lines>,
    /// What parts the cells: none, space, tab, ',', ';' or '|' [default: the first that suits]
    #[arg(long, value_name = "NAME")]
    separator: Option<Separator>,
    /// What a symbol's cells cost to enter, such as '~=40'; repeat it for several
    #[arg(long, value_name = "SYMBOL=N", allow_hyphen_values = true)]
    cost: Vec<SymbolCost>,
    /// The side of a cell in an enlarged picture, or auto to find the cells [default: 1]
    #[arg(long, value_name = "PIXELS", value_parser = cell_size)]
    cell_size: Option<CellSize>,
    /// Turn the maze into the graph of its starts, ends, forks and dead ends
    #[arg(long)]
    junctions: bool,
    /// Read a graph's edges as one-way
    #[arg(long)]
    directed: bool,
    /// A graph's h, as lines of a name and a number
    #[arg(long, value_name = "FILE")]
    h_file: Option<PathBuf>,
}

/// `None` is `auto`.
type CellSize = Option<NonZeroU32>;

fn cell_size(typed: &str) -> Result<CellSize, &'static str> {
    if typed.eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    typed
        .parse()
        .map(Some)
        .map_err(|_| "give a whole number of pixels from 1, or auto")
}

impl MazeArgs {
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions {
            walls: self.walls.clone(),
            starts: self.start.clone(),
            ends: self.end.clone(),
            format: self.format,
            lines: self.lines,
            separator: self.separator,
            costs: self.cost.clone(),
            cell_size: self.cell_size.flatten(),
            finds_cells: self.cell_size == Some(None),
            junctions: self.junctions.then(Options::default),
            directed: self.directed,
            h_file: self.h_file.clone(),
            ..ReadOptions::default()
        }
    }

    /// The files that are opened to read `file` with these flags.
    pub fn inputs(&self, file: &Path) -> Inputs {
        Inputs::of_problem(file, &self.read_options())
    }

    /// The same for a search by `flags`, which also choose the h of a maze's junctions.
    pub fn options_for(&self, flags: Options) -> ReadOptions {
        ReadOptions {
            junctions: self.junctions.then_some(flags),
            ..self.read_options()
        }
    }

    /// The maze or graph that `file` names, to be searched by `flags`.
    pub fn load_for(
        &self,
        file: &Path,
        flags: Options,
    ) -> Result<(Source, Document<Problem>), Failure> {
        let source = Source::named(file)?;
        let Loaded {
            document, remarks, ..
        } = source.load_any(&self.options_for(flags))?;
        remarks.iter().for_each(output::note);
        let distance = flags.heuristic.filter(|heuristic| {
            !matches!(
                heuristic,
                Heuristic::Zero | Heuristic::Given | Heuristic::Formula
            )
        });
        if let Some(heuristic) =
            distance.filter(|_| !self.junctions && document.problem().graph().is_some())
        {
            output::note(format_args!(
                "--heuristic {heuristic} is for mazes; a graph's h is its own table, or zero"
            ));
        }
        Ok((source, document))
    }

    /// The maze that `file` names. It tells the user what was guessed.
    pub fn load_maze(&self, file: &Path) -> Result<Maze, Failure> {
        let loaded = Source::named(file)?.load(&self.read_options())?;
        loaded.remarks.iter().for_each(output::note);
        Ok(loaded.document.maze)
    }

    /// The same for a maze or a graph, with what is known about the file.
    pub fn read_any(&self, source: &Source) -> Result<Loaded<Problem>, Failure> {
        let loaded = source.load_any(&self.read_options())?;
        loaded.remarks.iter().for_each(output::note);
        Ok(loaded)
    }

    /// Reads a maze or a graph for the full screen, which shows the guesses itself.
    pub fn open(&self, source: Source, flags: Options) -> Result<Opened, Refusal> {
        let reading = format!("Reading {}", source.name());
        output::with_spinner(&reading, || {
            Opened::read_or_offer(source, self.options_for(flags), &NativeHost::default())
        })
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        refusal.error.into()
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::new(error)
    }
}
