//! Produces a picture's file in small chunks of work.
//!
//! Each call runs part of a search or draws one frame. So the caller needs no thread, can show
//! progress, and cancels the work by dropping the renderer.

use std::io::{self, Write};
use std::mem;
use std::time::Duration;

use super::gif_writer::GifWriter;
use super::lane::{self, PendingLane, PictureLane};
use super::page::PicturePage;
use super::raster::{GlyphCache, Raster};
use super::schedule::{self, ScheduledFrame};
use super::spec::{PictureFormat, PictureSpec};
use super::svg;
use crate::search::Outcome;

/// Roughly the fraction of a GIF's work that is searching. The rest is drawing.
const SEARCH_SHARE: f32 = 0.2;
/// A GIF lasts this long by default, and longer for each of its starts.
const BASE_SECONDS: u32 = 6;
const SECONDS_PER_START: u32 = 4;

/// A picture that is being made. Call [`Self::advance`] until it returns false.
pub struct PictureRenderer {
    spec: PictureSpec,
    /// The index of the start that is being searched or drawn.
    start: usize,
    /// The searches from that start that have not ended. The next to run is last.
    pending_lanes: Vec<PendingLane>,
    /// The searches from that start that have ended.
    lanes: Vec<PictureLane>,
    /// Made when the first start's searches have ended.
    page: Option<PicturePage>,
    /// `None` for a still.
    animation: Option<GifProgress>,
    is_done: bool,
}

/// How far a GIF has got.
#[derive(Default)]
struct GifProgress {
    writer: GifWriter,
    /// The frames of the current start. Empty until its searches have ended.
    frames: Vec<ScheduledFrame>,
    /// How many of those frames have been written.
    frames_written: usize,
}

impl PictureRenderer {
    /// Does none of the work yet.
    pub fn new(spec: PictureSpec) -> Self {
        let is_animated = spec.format.is_animated();
        let start = if is_animated {
            spec.starts.start
        } else {
            spec.starts.end - 1
        };
        Self {
            start,
            pending_lanes: pending_lanes(&spec, start, Vec::new()),
            lanes: Vec::new(),
            page: None,
            animation: is_animated.then(GifProgress::default),
            is_done: false,
            spec,
        }
    }

    /// Does a chunk of the work that comes before the next bytes, and returns whether there may be
    /// more of it.
    ///
    /// If the picture cannot be drawn, this says why before any byte is written. A caller can
    /// therefore put off creating the file until this has returned false.
    pub fn prepare(&mut self) -> Result<bool, String> {
        if let Some(mut pending) = self.pending_lanes.pop() {
            if pending.advance() {
                self.pending_lanes.push(pending);
            } else {
                self.lanes.push(pending.finish());
            }
            return Ok(true);
        }
        if self.page.is_none() {
            self.page = Some(PicturePage::new(&self.spec, &self.lanes)?);
        }
        Ok(false)
    }

    /// Runs a chunk of a search, or draws one frame and writes it to `out`. Returns whether there
    /// is more to do.
    pub fn advance(&mut self, out: &mut dyn Write) -> io::Result<bool> {
        let is_preparing = self.prepare().map_err(io::Error::other)?;
        if !is_preparing && !self.is_done {
            match self.spec.format {
                PictureFormat::Gif => self.write_next_frame(out)?,
                PictureFormat::Png | PictureFormat::Svg => self.write_still(out)?,
            }
        }
        Ok(!self.is_done)
    }

    /// How much of the work is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        let current_lane = self.pending_lanes.last().map_or(0.0, PendingLane::progress);
        let searched = (self.lanes.len() as f32 + current_lane) / self.spec.searches.len() as f32;
        let Some(animation) = &self.animation else {
            return searched;
        };
        let drawn = animation.frames_written as f32 / animation.frames.len().max(1) as f32;
        let current_start = SEARCH_SHARE * searched + (1.0 - SEARCH_SHARE) * drawn;
        let finished_starts = (self.start - self.spec.starts.start) as f32;
        (finished_starts + current_start) / self.spec.starts.len() as f32
    }

    fn write_still(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let Some(page) = &self.page else {
            return Ok(());
        };
        let list = page.draw(&self.lanes, page.still_playhead(&self.lanes));
        self.is_done = true;
        if self.spec.format == PictureFormat::Svg {
            svg::write(&list, &self.spec.title, out)
        } else {
            Raster::of(&list, &mut GlyphCache::default()).write_png(out)
        }
    }

    fn write_next_frame(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (Some(animation), Some(page)) = (&mut self.animation, &self.page) else {
            return Ok(());
        };
        if animation.frames.is_empty() {
            animation.frames = schedule_start(&self.spec, self.start, lane::last_step(&self.lanes));
        }
        let frame = animation.frames[animation.frames_written];
        let list = page.draw(&self.lanes, frame.playhead);
        animation.writer.write_frame(&list, frame.delay, out)?;
        animation.frames_written += 1;
        if animation.frames_written < animation.frames.len() {
            return Ok(());
        }
        if self.start + 1 == self.spec.starts.end {
            self.is_done = true;
            return mem::take(&mut animation.writer).finish(out);
        }
        animation.frames.clear();
        animation.frames_written = 0;
        self.begin_next_start();
        Ok(())
    }

    fn begin_next_start(&mut self) {
        let outcomes = self.lanes.drain(..).map(PictureLane::into_outcomes);
        self.start += 1;
        self.pending_lanes = pending_lanes(&self.spec, self.start, outcomes.collect());
    }
}

/// A lane for each search from `start`, in reverse order. `earlier_outcomes` has each search's
/// outcomes for the earlier starts, or is empty if they are not known.
fn pending_lanes(
    spec: &PictureSpec,
    start: usize,
    mut earlier_outcomes: Vec<Vec<Outcome>>,
) -> Vec<PendingLane> {
    earlier_outcomes.resize(spec.searches.len(), Vec::new());
    spec.searches
        .iter()
        .zip(earlier_outcomes)
        .rev()
        .map(|(&rules, outcomes)| PendingLane::new(&spec.problem, start, rules, outcomes))
        .collect()
}

/// The frames for `start`, whose longest search has `steps`, in its share of the GIF's time.
fn schedule_start(spec: &PictureSpec, start: usize, steps: u32) -> Vec<ScheduledFrame> {
    let index = (start - spec.starts.start) as u32;
    let start_count = spec.starts.len() as u32;
    let default_seconds = BASE_SECONDS + SECONDS_PER_START * start_count;
    let duration = spec
        .duration
        .unwrap_or(Duration::from_secs(default_seconds.into()));
    let centiseconds = (duration.as_millis() / 10) as u32;
    // Adding the index spreads the remainder, so that the shares add up to the whole.
    let share = (centiseconds + index) / start_count;
    let is_last_start = index + 1 == start_count;
    let last_step = if is_last_start {
        steps.min(spec.step)
    } else {
        steps
    };
    schedule::frames(last_step, share)
}
