//! A job under way. It is drawn a piece at a time, so it needs no thread, and dropping it cancels it.

use std::io::{self, Write};
use std::mem;
use std::time::Duration;

use super::frames::Frames;
use super::lane::{self, Lane, Solved, Unfinished};
use super::page::Page;
use super::raster::{Glyphs, Raster};
use super::schedule::{self, Moment};
use super::{Job, Medium, svg};

/// About how much of a start's work in a GIF is searching rather than drawing.
const SEARCHING: f32 = 0.2;

pub struct Drawing {
    job: Job,
    /// The start in hand.
    start: usize,
    /// Its searches that have still to end, the next one last, and those that have ended.
    unfinished: Vec<Unfinished>,
    lanes: Vec<Lane>,
    /// Made when the first start's searches have ended.
    page: Option<Page>,
    /// A still has none.
    animation: Option<Animation>,
    is_done: bool,
}

#[derive(Default)]
struct Animation {
    frames: Frames,
    /// The frames of the start in hand with their delays, once its searches have ended.
    moments: Vec<(Moment, u32)>,
    shown: usize,
}

impl Drawing {
    /// Does none of the work yet.
    pub fn new(job: Job) -> Self {
        let animation = (job.medium == Medium::Gif).then(Animation::default);
        let start = if animation.is_some() {
            job.starts.start
        } else {
            job.starts.end - 1
        };
        let unfinished = searches(&job, start, Vec::new());
        Self {
            job,
            start,
            unfinished,
            lanes: Vec::new(),
            page: None,
            animation,
            is_done: false,
        }
    }

    /// Does a piece of the work that comes before the next bytes. Says whether there may be more of it, or why no
    /// picture can be drawn, which is known before any are written.
    pub fn prepare(&mut self) -> Result<bool, String> {
        if let Some(search) = self.unfinished.last_mut() {
            if !search.advance() {
                self.lanes
                    .extend(self.unfinished.pop().map(Unfinished::finish));
            }
            return Ok(true);
        } else if self.page.is_none() {
            self.page = Some(Page::new(&self.job, &self.lanes)?);
        }
        Ok(false)
    }

    /// Runs a stretch of a search or draws one frame, and writes the next bytes of the file, if any, to `out`.
    ///
    /// Says whether there is more to do.
    pub fn advance(&mut self, out: &mut dyn Write) -> io::Result<bool> {
        if !self.prepare().map_err(io::Error::other)? && !self.is_done {
            match self.job.medium {
                Medium::Gif => self.draw_frame(out)?,
                Medium::Png | Medium::Svg => self.draw_still(out)?,
            }
        }
        Ok(!self.is_done)
    }

    /// How much is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        let running = self.unfinished.last().map_or(0.0, Unfinished::progress);
        let searched = (self.lanes.len() as f32 + running) / self.job.searches.len() as f32;
        let Some(Animation { moments, shown, .. }) = &self.animation else {
            return searched;
        };
        let drawn = *shown as f32 / moments.len().max(1) as f32;
        let earlier = (self.start - self.job.starts.start) as f32;
        (earlier + (SEARCHING * searched + (1.0 - SEARCHING) * drawn))
            / self.job.starts.len() as f32
    }

    fn draw_still(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let moment = Moment::at(self.job.step.min(lane::longest(&self.lanes)));
        let Some(figure) = self
            .page
            .as_ref()
            .map(|page| page.figure(&self.lanes, moment))
        else {
            return Ok(());
        };
        self.is_done = true;
        if self.job.medium == Medium::Svg {
            svg::write(&figure, &self.job.title, out)
        } else {
            Raster::of(&figure, &mut Glyphs::default()).write_png(out)
        }
    }

    fn draw_frame(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (Some(animation), Some(page)) = (&mut self.animation, &self.page) else {
            return Ok(());
        };
        if animation.moments.is_empty() {
            animation.moments = moments(&self.job, self.start, lane::longest(&self.lanes));
        }
        let (moment, delay) = animation.moments[animation.shown];
        animation
            .frames
            .push(&page.figure(&self.lanes, moment), delay, out)?;
        animation.shown += 1;
        if animation.shown < animation.moments.len() {
            return Ok(());
        }
        if self.start + 1 == self.job.starts.end {
            self.is_done = true;
            return mem::take(&mut animation.frames).finish(out);
        }
        (animation.moments, animation.shown) = (Vec::new(), 0);
        self.start += 1;
        self.unfinished = searches(
            &self.job,
            self.start,
            self.lanes.drain(..).map(Lane::into_solved).collect(),
        );
        Ok(())
    }
}

/// Each search from `start`, the first one last. `solved` holds the earlier paths that each has found already.
fn searches(job: &Job, start: usize, mut solved: Vec<Solved>) -> Vec<Unfinished> {
    solved.resize(job.searches.len(), Solved::new());
    job.searches
        .iter()
        .zip(solved)
        .rev()
        .map(|(&rules, solved)| Unfinished::new(&job.problem, start, rules, solved))
        .collect()
}

/// The frames of `start`, whose searches take `steps`, in its share of the GIF's time.
fn moments(job: &Job, start: usize, steps: u32) -> Vec<(Moment, u32)> {
    let (turn, turns) = ((start - job.starts.start) as u32, job.starts.len() as u32);
    let duration = job
        .duration
        .unwrap_or(Duration::from_secs((6 + 4 * turns).into()));
    let hundredths = (duration.as_millis() / 10) as u32;
    let last = if turn + 1 == turns {
        steps.min(job.step)
    } else {
        steps
    };
    schedule::moments(last, (hundredths + turn) / turns)
}
