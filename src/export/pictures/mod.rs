//! A search or a comparison as an animated GIF, or one step of it as a PNG or an SVG.
//!
//! Each search is a [`lane`]. [`page`] turns the lanes at one moment into a [`figure`] of simple
//! shapes, which [`svg`] and [`raster`] both draw.

mod board;
mod figure;
mod frames;
mod lane;
mod layout;
mod legend;
mod lettering;
mod page;
mod raster;
mod schedule;
mod svg;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::ops::{ControlFlow, Range};
use std::path::Path;
use std::time::Duration;

pub use layout::Size;
pub use lettering::can_letter;

use crate::maze::Maze;
use crate::scene::Palette;
use crate::search::Rules;
use frames::Frames;
use lane::Lane;
use page::Page;
use raster::{Glyphs, Raster};
use schedule::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Gif,
    Png,
    Svg,
}

impl Medium {
    const EXTENSIONS: [(&str, Self); 3] = [("gif", Self::Gif), ("png", Self::Png), ("svg", Self::Svg)];

    /// The medium that a path's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::EXTENSIONS.into_iter().find(|(name, _)| extension.eq_ignore_ascii_case(name)).map(|(_, medium)| medium)
    }
}

/// What to draw.
#[derive(Clone)]
pub struct Job<'a> {
    pub medium: Medium,
    pub maze: &'a Maze,
    pub title: &'a str,
    /// One to four, which stand side by side.
    pub searches: &'a [Rules],
    /// At least one index into [`Maze::starts`]. A GIF plays each in turn, and a still shows the
    /// last. Starts before the one in view show as solved.
    pub starts: Range<usize>,
    /// The step of the last start that a still shows and a GIF ends on. One past the last means the last.
    pub step: u32,
    pub palette: &'a Palette,
    /// The most room that the picture may take. By default 1280x720 for a GIF and 1920x1080 for a still.
    pub size: Option<Size>,
    /// How long a GIF lasts. By default 6 seconds and 4 more for each start.
    pub duration: Option<Duration>,
}

/// Draws `job`. `progress` is told often how much is done, from 0 to 1, and may cancel.
///
/// A cancelled job fails with [`io::ErrorKind::Interrupted`].
pub fn write(job: &Job, out: &mut dyn Write, progress: &mut dyn FnMut(f32) -> ControlFlow<()>) -> io::Result<()> {
    let mut report = |done: f32| match progress(done) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(io::Error::new(io::ErrorKind::Interrupted, "the export was cancelled")),
    };
    if job.medium == Medium::Gif {
        return animate(job, out, &mut report);
    }
    let lanes = lanes(job, job.starts.end - 1, Vec::new(), &mut report)?;
    let moment = Moment::at(job.step.min(lane::longest(&lanes)));
    let figure = Page::still(job, &lanes, moment).figure(&lanes, moment);
    if job.medium == Medium::Svg {
        svg::write(&figure, job.title, out)
    } else {
        Raster::of(&figure, &mut Glyphs::default()).write_png(out)
    }
}

type Report<'a> = dyn FnMut(f32) -> io::Result<()> + 'a;

fn animate(job: &Job, out: &mut dyn Write, report: &mut Report) -> io::Result<()> {
    /// About how much of a start's work is searching rather than drawing.
    const SEARCHING: f32 = 0.2;
    let page = Page::animated(job);
    let mut frames = Frames::new(out, page.size())?;
    let turns = job.starts.len() as u32;
    let duration = job.duration.unwrap_or(Duration::from_secs((6 + 4 * turns).into()));
    let hundredths = (duration.as_millis() / 10) as u32;
    let mut solved = Vec::new();
    for (turn, start) in (0..).zip(job.starts.clone()) {
        let mut report = |done: f32| report((turn as f32 + done) / turns as f32);
        let lanes = lanes(job, start, solved, &mut |done| report(done * SEARCHING))?;
        let last = lane::longest(&lanes).min(if turn + 1 == turns { job.step } else { u32::MAX });
        let moments = schedule::moments(last, (hundredths + turn) / turns);
        for (index, &(moment, delay)) in moments.iter().enumerate() {
            report(SEARCHING + (1.0 - SEARCHING) * index as f32 / moments.len() as f32)?;
            frames.push(&page.figure(&lanes, moment), delay)?;
        }
        solved = lanes.into_iter().map(Lane::into_solved).collect();
    }
    frames.finish()
}

/// Runs each search from `start`. `solved` holds the earlier paths that each has found already.
fn lanes(job: &Job, start: usize, solved: Vec<lane::Solved>, report: &mut Report) -> io::Result<Vec<Lane>> {
    let mut solved = solved.into_iter();
    let run = |(index, &rules): (usize, &Rules)| {
        let mut report = |done: f32| report((index as f32 + done) / job.searches.len() as f32);
        Lane::run(job.maze, start, rules, solved.next().unwrap_or_default(), &mut report)
    };
    job.searches.iter().enumerate().map(run).collect()
}
