//! The flags that say how a maze or graph file is read, and the reading itself.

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
use crate::screen::app::{OpenError, Opened};
use crate::search::{Heuristic, Options, Problem, Visit};

/// The help for the `FILE` argument of most commands.
pub const FILE_HELP: &str = "A maze or graph file, - for standard input, or a bundled name";

// A question may offer a flag that was given already, so the later of the two counts.
#[derive(clap::Args)]
#[command(next_help_heading = "Maze")]
pub struct MazeArgs {
    /// Start at X,Y, or at a label, mark or node that the file has; repeat it for several
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    start: Vec<Locator>,
    /// End at X,Y, or at a label, mark or node that the file has; repeat it for several
    ///
    /// --goal is another name for it.
    #[arg(long, alias = "goal", value_name = "PLACE", allow_hyphen_values = true)]
    end: Vec<Locator>,
    /// all asks for a cheapest walk through every end of a maze [default: any]
    #[arg(
        long,
        value_name = "ENDS",
        overrides_with = "visit",
        hide_short_help = true
    )]
    visit: Option<Visit>,
    /// The symbols that are walls, such as 1 or '#@', or a picture's shades, such as dark,grey
    #[arg(
        long,
        value_name = "CHARS",
        allow_hyphen_values = true,
        overrides_with = "walls"
    )]
    walls: Option<String>,
    /// config, matrix, drawing, pacman, pathfinder, thin-walls, mms, movingai or png; for a graph edges, neighbours,
    /// adjacency or dot [default: by content]
    #[arg(long, value_name = "NAME", overrides_with = "format")]
    format: Option<Format>,
    /// The lines that hold the maze, counted from 1 [default: found in the text]
    #[arg(long, value_name = "A-B", overrides_with = "lines")]
    lines: Option<Lines>,
    /// What parts the cells: none, space, tab, ',', ';' or '|' [default: the first that suits]
    #[arg(long, value_name = "NAME", overrides_with = "separator")]
    separator: Option<Separator>,
    /// What a symbol's cells cost to enter, such as '~=40'; repeat it for several
    #[arg(long, value_name = "SYMBOL=N", allow_hyphen_values = true)]
    cost: Vec<SymbolCost>,
    /// The side of a cell in an enlarged picture, or auto to find the cells [default: 1]
    #[arg(long, value_name = "PIXELS", value_parser = parse_cell_size, overrides_with = "cell_size")]
    cell_size: Option<CellSize>,
    /// Turn the maze into the graph of its starts, ends, forks and dead ends
    #[arg(long)]
    junctions: bool,
    /// Read a graph's edges as one-way; --directed=false reads them as two-way
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    directed: Option<bool>,
    /// The column or attribute with a graph's costs, by its name or its number; none makes every cost 1
    #[arg(long, value_name = "NAME", overrides_with = "cost_column")]
    cost_column: Option<String>,
    /// Read names that differ only by case as one node; --ignore-case=false keeps them apart
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    ignore_case: Option<bool>,
    /// A graph's h, as lines of a name and a number
    #[arg(long, value_name = "FILE")]
    h_file: Option<PathBuf>,
}

/// The value of `--cell-size`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CellSize {
    Auto,
    Pixels(NonZeroU32),
}

impl CellSize {
    const fn pixels(self) -> Option<NonZeroU32> {
        match self {
            Self::Auto => None,
            Self::Pixels(pixels) => Some(pixels),
        }
    }
}

fn parse_cell_size(typed: &str) -> Result<CellSize, &'static str> {
    if typed.eq_ignore_ascii_case("auto") {
        return Ok(CellSize::Auto);
    }
    typed
        .parse()
        .map(CellSize::Pixels)
        .map_err(|_| "give a whole number of pixels from 1, or auto")
}

impl MazeArgs {
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions {
            walls: self.walls.clone(),
            starts: self.start.clone(),
            ends: self.end.clone(),
            visit: self.visit,
            format: self.format,
            lines: self.lines,
            separator: self.separator,
            costs: self.cost.clone(),
            cell_size: self.cell_size.and_then(CellSize::pixels),
            finds_cells: self.cell_size == Some(CellSize::Auto),
            junctions: self.junctions.then(Options::default),
            directed: self.directed,
            cost_column: self.cost_column.clone(),
            ignore_case: self.ignore_case,
            h_file: self.h_file.clone(),
            ..ReadOptions::default()
        }
    }

    /// As [`Self::read_options`], for a search by `search_flags`. Those choose the h of the graph
    /// that `--junctions` makes.
    pub fn read_options_for_search(&self, search_flags: Options) -> ReadOptions {
        ReadOptions {
            junctions: self.junctions.then_some(search_flags),
            ..self.read_options()
        }
    }

    /// The files that are opened to read `file` with these flags.
    pub fn inputs(&self, file: &Path) -> Inputs {
        Inputs::of_problem(file, &self.read_options())
    }

    /// Reads any kind of problem, and tells the user what was guessed.
    pub fn load_any(&self, source: &Source) -> Result<Loaded<Problem>, Failure> {
        let loaded = source.load_any(&self.read_options())?;
        output::notes(&loaded.remarks);
        Ok(loaded)
    }

    /// Reads the maze that `file` names, and tells the user what was guessed.
    pub fn load_maze(&self, file: &Path) -> Result<Maze, Failure> {
        let loaded = Source::from_argument(file)?.load(&self.read_options())?;
        output::notes(&loaded.remarks);
        Ok(loaded.document.maze)
    }

    /// Reads the problem that `file` names, to be searched by `search_flags`, and tells the user
    /// what was guessed.
    pub fn load_for_search(
        &self,
        file: &Path,
        search_flags: Options,
    ) -> Result<(Source, Document<Problem>), Failure> {
        let source = Source::from_argument(file)?;
        let loaded = source.load_any(&self.read_options_for_search(search_flags))?;
        output::notes(&loaded.remarks);
        // The junctions of a maze do take their h from a distance between cells.
        let problem = loaded.document.problem();
        let own_h = match problem {
            _ if self.junctions || !problem.heuristic_names().is_empty() => None,
            Problem::Maze(_) => None,
            Problem::Graph(_) => Some("a graph's h is its own table"),
            Problem::Puzzle(_) => Some("this puzzle's h is its own formula"),
        };
        if let Some(heuristic) = search_flags.heuristic
            && let Some(own_h) = own_h
            && is_distance_between_cells(heuristic)
        {
            output::note(format_args!(
                "--heuristic {heuristic} is for mazes; {own_h}, or zero"
            ));
        }
        Ok((source, loaded.document))
    }

    /// Reads a problem for the full screen, which shows the guesses itself.
    pub fn open_for_screen(
        &self,
        source: Source,
        search_flags: Options,
    ) -> Result<Opened, OpenError> {
        let message = format!("Reading {}", source.name());
        let options = self.read_options_for_search(search_flags);
        output::with_spinner(&message, || {
            Opened::read_or_diagnose(source, options, &NativeHost::default())
        })
    }
}

fn is_distance_between_cells(heuristic: Heuristic) -> bool {
    !matches!(
        heuristic,
        Heuristic::Zero | Heuristic::Given | Heuristic::Formula
    )
}

impl From<OpenError> for Failure {
    fn from(refusal: OpenError) -> Self {
        refusal.error.into()
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::new(error)
    }
}
