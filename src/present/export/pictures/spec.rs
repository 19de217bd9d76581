//! What the user asks of a picture: its format, its searches, its size and so on.

use std::ops::Range;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use super::font::font_supports;
use crate::model::maze::Maze;
use crate::present::scene::{Overlay, Palette};
use crate::search::{Problem, PuzzleKind, Rules};

/// The limits on a picture's width and height, in pixels.
const MIN_SIDE: u32 = 300;
pub(super) const MAX_SIDE: u32 = 8192;

/// Everything that decides a picture.
#[derive(Clone)]
pub struct PictureSpec {
    pub format: PictureFormat,
    pub problem: Problem,
    /// Whether to draw the search tree, of one start, in place of the maze or the graph.
    pub shows_tree: bool,
    pub title: String,
    /// One to four searches, which are drawn side by side.
    pub searches: Vec<Rules>,
    /// The indices of one or more starts. A GIF plays each in turn, and a still shows the last.
    /// The starts before the one in view are shown as solved.
    pub starts: Range<usize>,
    /// The step of the last start that a still shows and a GIF ends on. A step past the end of the
    /// search means its last step.
    pub step: u32,
    pub overlay: Overlay,
    pub palette: &'static Palette,
    /// The largest that the picture may be. The default is 1280x720 for a GIF and 1920x1080 for a
    /// still, or as much more as the names in a graph or a tree need.
    pub size: Option<PixelSize>,
    /// How long a GIF lasts. The default is 6 seconds, and 4 more for each start.
    pub duration: Option<Duration>,
}

impl PictureSpec {
    /// A note for the user, if the picture's font lacks some characters of its text.
    pub fn note_on_missing_glyphs(&self) -> Option<&'static str> {
        let has_glyphs = font_supports(&self.title) && self.labels().into_iter().all(font_supports);
        if has_glyphs || self.format == PictureFormat::Svg {
            return None;
        }
        Some(
            "some characters of the title or the labels were drawn as ?; an .svg can show them all",
        )
    }

    /// The names that the picture shows.
    fn labels(&self) -> Vec<&str> {
        match &self.problem {
            Problem::Maze(maze) => point_labels(maze),
            Problem::Puzzle(puzzle) => match puzzle.kind() {
                PuzzleKind::Tiles(_) => Vec::new(),
                PuzzleKind::Rules(rules) => {
                    let variables = rules.variables.iter().map(|variable| &*variable.name);
                    variables
                        .chain(rules.actions.iter().map(|action| &*action.name))
                        .collect()
                }
                PuzzleKind::Tour(tour) => point_labels(tour.maze()),
            },
            Problem::Graph(graph) => graph.nodes().map(|node| graph.name(node)).collect(),
        }
    }
}

fn point_labels(maze: &Maze) -> Vec<&str> {
    let points = maze.starts().iter().chain(maze.ends());
    points.map(|point| point.label.as_str()).collect()
}

/// The file format of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Gif,
    Png,
    Svg,
}

impl PictureFormat {
    /// The format that the extension of `path` names.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "gif" => Some(Self::Gif),
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }

    pub(super) const fn is_animated(self) -> bool {
        match self {
            Self::Gif => true,
            Self::Png | Self::Svg => false,
        }
    }
}

/// A width and a height in pixels. Parses from `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelSize {
    pub width: u32,
    pub height: u32,
}

impl PixelSize {
    pub(super) const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }
}

impl FromStr for PixelSize {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if let Some((width, height)) = typed.split_once(['x', 'X', '×'])
            && let Some(width) = parse_side(width)
            && let Some(height) = parse_side(height)
        {
            return Ok(Self { width, height });
        }
        Err("write WIDTHxHEIGHT, each from 300 to 8192 pixels, such as 1280x720")
    }
}

fn parse_side(text: &str) -> Option<u32> {
    match text.trim().parse() {
        Ok(side @ MIN_SIDE..=MAX_SIDE) => Some(side),
        _ => None,
    }
}
