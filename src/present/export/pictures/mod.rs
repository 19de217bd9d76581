//! A search or a comparison as an animated GIF, or one step of it as a PNG or an SVG.
//!
//! Each search is a [`lane`]. [`page`] turns the lanes at one moment into a [`figure`] of simple shapes, which
//! [`svg`] and [`raster`] both draw. Its [`subject`] is a [`board`], a [`network`] or a [`tree`].

mod board;
mod drawing;
mod figure;
mod frames;
mod ink;
mod lane;
mod layout;
mod legend;
mod lettering;
mod network;
mod page;
mod raster;
mod schedule;
mod signs;
mod subject;
mod svg;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

pub use drawing::Drawing;
pub use layout::Size;
pub use lettering::can_letter;
pub(super) use subject::diagram;

use crate::present::scene::{Overlay, Palette};
use crate::search::{Problem, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Gif,
    Png,
    Svg,
}

impl Medium {
    const EXTENSIONS: [(&str, Self); 3] =
        [("gif", Self::Gif), ("png", Self::Png), ("svg", Self::Svg)];

    /// The medium that a path's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::EXTENSIONS
            .into_iter()
            .find(|(name, _)| extension.eq_ignore_ascii_case(name))
            .map(|(_, medium)| medium)
    }
}

/// What a [`Drawing`] draws.
#[derive(Clone)]
pub struct Job {
    pub medium: Medium,
    pub problem: Problem,
    /// Whether to draw the search tree, of one start, in place of the maze or the graph.
    pub is_tree: bool,
    pub title: String,
    /// One to four, which stand side by side.
    pub searches: Vec<Rules>,
    /// At least one index among the starts. A GIF plays each in turn, and a still shows the
    /// last. Starts before the one in view show as solved.
    pub starts: Range<usize>,
    /// The step of the last start that a still shows and a GIF ends on. One past the last means the last.
    pub step: u32,
    pub overlay: Overlay,
    pub palette: &'static Palette,
    /// The most room that the picture may take. By default 1280x720 for a GIF and 1920x1080 for a still,
    /// or as much more as the names of a graph or a tree need.
    pub size: Option<Size>,
    /// How long a GIF lasts. By default 6 seconds and 4 more for each start.
    pub duration: Option<Duration>,
}
