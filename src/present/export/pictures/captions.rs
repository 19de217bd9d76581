//! Draws the text around the panels: the picture's header and timeline, and each panel's heading
//! and status line.

use super::display_list::{DisplayList, TextAlign, TextStyle};
use super::geometry::PixelRect;
use super::lane::{PathOptimality, PictureLane};
use super::layout::PageLayout;
use super::schedule::fraction_of;
use super::spec::PictureSpec;
use crate::present::explain::round_title;
use crate::present::export::frontier_text::frontier_text;
use crate::present::scene::Rgb;
use crate::search::{Cost, Outcome, Run, Way};
use crate::support::text::{clipped, counted, printable, with_commas};

const SEPARATOR: &str = " · ";

// Sizes of text, in quarters of the layout's unit.
const BODY_SIZE: u32 = 4;
const HEADING_SIZE: u32 = 5;
/// The title takes the first of these at which it fits.
const TITLE_SIZES: [u32; 3] = [7, 6, 5];

/// The captions of one frame.
pub struct Captions<'a> {
    pub spec: &'a PictureSpec,
    pub layout: &'a PageLayout,
    /// The step that the frame shows.
    pub step: u32,
}

impl Captions<'_> {
    /// Draws the title, the step counter and the timeline.
    pub fn draw_header(&self, list: &mut DisplayList, last_step: u32) {
        let palette = self.spec.palette;
        let header = self.layout.header;
        let counter = format!("step {}/{}", with_commas(self.step), with_commas(last_step));
        let counter_style = self.style(HEADING_SIZE, palette.text, TextAlign::Right);
        list.text(header.middle_right(), counter_style, counter);

        // The counter gets room for the longest search, so that the title does not change in a GIF.
        let max_steps = with_commas(self.spec.problem.place_count().max(last_step));
        let counter_width = counter_style.width_of(&format!("  step {max_steps}/{max_steps}"));
        let title_area = PixelRect {
            width: header.width.saturating_sub(counter_width),
            ..header
        };
        self.draw_title(list, title_area);

        let timeline = self.layout.timeline;
        let elapsed = PixelRect {
            width: fraction_of(timeline.width, self.step, last_step.max(1)),
            ..timeline
        };
        list.fill(timeline, palette.faint);
        list.fill(elapsed, palette.accent);
    }

    fn draw_title(&self, list: &mut DisplayList, area: PixelRect) {
        let title = printable(&self.spec.title);
        let style_of = |size| self.style(size, self.spec.palette.text, TextAlign::Left);
        let size = TITLE_SIZES
            .into_iter()
            .find(|&size| style_of(size).width_of(&title) <= area.width)
            .unwrap_or(BODY_SIZE);
        draw_clipped(list, area, style_of(size), &title);
    }

    /// Draws the name of the search, and on the right a `hint` on how to read the panel if it fits.
    pub fn draw_heading(
        &self,
        list: &mut DisplayList,
        area: PixelRect,
        run: &Run,
        hint: Option<String>,
    ) {
        let palette = self.spec.palette;
        let mut heading = run.rules().title();
        if self.spec.problem.start_count() > 1 {
            heading += &format!("{SEPARATOR}from {}", printable(run.start().label()));
        }
        let style = self.style(HEADING_SIZE, palette.accent, TextAlign::Left);
        draw_clipped(list, area, style, &heading);

        let hint_style = self.style(BODY_SIZE, palette.muted, TextAlign::Right);
        let used_width = style.width_of(&heading) + style.char_width;
        if let Some(hint) = hint
            && used_width + hint_style.width_of(&hint) <= area.width
        {
            list.text(area.middle_right(), hint_style, hint);
        }
    }

    /// Draws as many phrases of the search's status as fit.
    pub fn draw_status(&self, list: &mut DisplayList, area: PixelRect, lane: &PictureLane) {
        let colour = if lane.has_failed(self.step) {
            self.spec.palette.warning
        } else {
            self.spec.palette.text
        };
        let style = self.style(BODY_SIZE, colour, TextAlign::Left);
        let mut phrases = match lane.run.outcome_at(self.step) {
            Some(outcome) => final_status(lane, outcome),
            None => running_status(&lane.run, self.step),
        };
        // The second phrase may list the frontier, which is useful even when clipped.
        let min_phrases = if lists_frontier(&lane.run) { 2 } else { 1 };
        while phrases.len() > min_phrases && style.width_of(&phrases.join(SEPARATOR)) > area.width {
            phrases.pop();
        }
        draw_clipped(list, area, style, &phrases.join(SEPARATOR));
    }

    fn style(&self, size: u32, colour: Rgb, align: TextAlign) -> TextStyle {
        TextStyle::new(self.layout.unit * size / BODY_SIZE, colour, align)
    }
}

fn draw_clipped(list: &mut DisplayList, area: PixelRect, style: TextStyle, text: &str) {
    let columns = (area.width / style.char_width) as usize;
    list.text(area.middle_left(), style, clipped(text, columns));
}

/// Whether the status names the frontier's entries. Cells and boards are only counted.
fn lists_frontier(run: &Run) -> bool {
    !run.rules().space_kind.has_directions()
}

/// The status of a search that is still going at `step`, the most important phrase first.
fn running_status(run: &Run, step: u32) -> Vec<String> {
    let mut phrases = vec![counted(step, "step")];
    if let Some(round) = run.round(step) {
        phrases.push(round_title(run.rules(), round));
        phrases.push(format!("{} cut off", counted(run.cut_count(step), "way")));
    } else if !lists_frontier(run) {
        phrases.push(format!("frontier {}", with_commas(run.frontier_len(step))));
    } else {
        phrases.push(format!("frontier {}", frontier_text(run, step)));
    }
    phrases
}

/// The status of a search that has ended, the most important phrase first.
fn final_status(lane: &PictureLane, outcome: &Outcome) -> Vec<String> {
    let mut phrases = vec![counted(lane.run.steps(), "step")];
    match outcome {
        Outcome::Found { way, cost, .. } => phrases.extend(describe_path(lane, way, *cost)),
        Outcome::NoWayOut | Outcome::GaveUp(_) => phrases.push(outcome.no_path_text().to_owned()),
    }
    phrases
}

fn describe_path(lane: &PictureLane, path: &Way, cost: Cost) -> Vec<String> {
    let verdict = match lane.optimality {
        PathOptimality::Optimal => "optimal".to_owned(),
        PathOptimality::Beaten(best) => format!("the best is {best}"),
        PathOptimality::Unknown => "the best is not known".to_owned(),
    };
    let moves = counted(path.moves(), "move");
    let cost_is_move_count = cost.to_whole() == Some(path.moves() as u64);
    match lane.run.problem().walked_maze() {
        Some(maze) if cost_is_move_count && !maze.grid().has_terrain() => vec![moves, verdict],
        Some(_) => vec![format!("cost {cost}"), verdict, moves],
        None if path.path().is_some() => vec![moves, verdict, path.to_string()],
        None => vec![format!("cost {cost}"), verdict, path.to_string()],
    }
}
