//! The band under the lanes: the legend, a caption for each search, and a note or another notice.
//!
//! The layout fixes the band's height. The notices take the rows that they need, and the rest is
//! shared out by a list of claims. A verdict comes before the legend, and the legend before a
//! caption that stands beside a notice.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::path_text::way_line_text;
use crate::present::explain::phrase;
use crate::present::scene::Overlay;
use crate::screen::app::chrome::cut_top;
use crate::screen::app::watch::captions::{lane_caption, notices};
use crate::screen::app::watch::panels::way_lines::way_lines;
use crate::screen::app::watch::{Passage, Tone, Watch, WatchLayout};
use crate::screen::ui::legend::{self, LegendKey};
use crate::screen::ui::skin::Skin;
use crate::screen::ui::{paint, prose};
use crate::search::{Outcome, Way};

/// A path of this many runs or nodes is too long for a caption.
const LONG_PATH: usize = 200;
/// The margins, and the word "Path" with its space.
const PATH_LABEL_COLUMNS: u16 = 7;
/// No more of a verdict than this takes precedence over the legend.
const MAX_VERDICT_ROWS: u16 = 2;
/// No band is as high as this.
const MAX_CAPTION_ROWS: usize = 100;

/// Passages about the searches, and the columns that they stand in.
struct CaptionColumn {
    /// Only the horizontal extent of this rectangle counts.
    area: Rect,
    passages: Vec<Passage>,
}

impl CaptionColumn {
    /// The rows that all the passages take.
    fn rows(&self, skin: Skin) -> u16 {
        let rows: usize = self
            .passages
            .iter()
            .map(|passage| self.rows_of(passage, skin))
            .sum();
        rows.min(MAX_CAPTION_ROWS) as u16
    }

    /// The rows that a verdict claims. A verdict comes first, and is the only passage with a tone.
    fn verdict_rows(&self, skin: Skin) -> u16 {
        match self.passages.first() {
            Some(first) if first.tone != Tone::Plain => {
                self.rows_of(first, skin).min(MAX_VERDICT_ROWS.into()) as u16
            }
            _ => 0,
        }
    }

    fn rows_of(&self, passage: &Passage, skin: Skin) -> usize {
        prose::lines_of(passage, paint::padded(self.area).width, skin).len()
    }
}

/// The rows that the contents of the band would take if there were room.
#[derive(Clone, Copy)]
struct WantedRows {
    notices: u16,
    captions: u16,
    verdict: u16,
}

/// A request for rows of the band.
#[derive(Clone, Copy)]
enum RowClaim {
    /// Lets the captions grow to this many rows.
    CaptionsUpTo(u16),
    /// As `CaptionsUpTo`, but only if they get at least `min` rows.
    CaptionsBetween {
        min: u16,
        max: u16,
    },
    Legend,
    GapUnderLegend,
    GapOverNotices,
}

/// The rows that each part of the band gets, from the top down. The notices have the rest.
#[derive(Default)]
struct BandRows {
    legend: u16,
    gap_under_legend: u16,
    captions: u16,
    gap_over_notices: u16,
}

impl BandRows {
    /// Grants each claim in turn, for as long as a band of this height has rows left.
    fn share_out(watch: &Watch, wanted: WantedRows, height: u16) -> Self {
        let available = height.saturating_sub(wanted.notices);
        let mut rows = Self::default();
        for claim in claims(watch, wanted) {
            let free = available - rows.total();
            if free == 0 {
                break;
            }
            let caption_limit = wanted.captions.min(rows.captions + free);
            match claim {
                RowClaim::CaptionsUpTo(max) => {
                    rows.captions = rows.captions.max(max.min(caption_limit));
                }
                RowClaim::CaptionsBetween { min, max } => {
                    let grown = rows.captions.max(max.min(caption_limit));
                    if grown >= min.min(wanted.captions) {
                        rows.captions = grown;
                    }
                }
                RowClaim::Legend => {
                    if !watch.is_maze_alone() {
                        rows.legend = 1;
                    }
                }
                RowClaim::GapUnderLegend => {
                    let is_crowded = wanted.verdict > 0 || watch.is_comparing();
                    if is_crowded && rows.legend > 0 && rows.captions > 0 {
                        rows.gap_under_legend = 1;
                    }
                }
                RowClaim::GapOverNotices => {
                    if rows.legend > 0 || wanted.captions > 0 {
                        rows.gap_over_notices = 1;
                    }
                }
            }
        }
        rows
    }

    fn total(&self) -> u16 {
        self.legend + self.gap_under_legend + self.captions + self.gap_over_notices
    }
}

/// The claims to the rows that the notices leave, the most important first.
fn claims(watch: &Watch, wanted: WantedRows) -> [RowClaim; 5] {
    use RowClaim::{CaptionsBetween, CaptionsUpTo, GapOverNotices, GapUnderLegend, Legend};

    // A shading that was asked for cannot be read without its key, so the legend comes sooner.
    let is_shaded = watch.overlay != Overlay::Recency;
    let whole_captions = CaptionsUpTo(wanted.captions);
    if wanted.notices == 0 {
        let first_rows = if is_shaded { 2 } else { 3 };
        [
            CaptionsUpTo(first_rows),
            Legend,
            CaptionsUpTo(4),
            GapUnderLegend,
            whole_captions,
        ]
    } else if wanted.verdict == 0 {
        // Beside a notice, a single row of a longer caption is not worth showing.
        let first_rows = CaptionsBetween { min: 2, max: 2 };
        let more_rows = CaptionsBetween {
            min: 2,
            max: wanted.captions,
        };
        [
            Legend,
            GapOverNotices,
            first_rows,
            GapUnderLegend,
            more_rows,
        ]
    } else if is_shaded {
        [
            Legend,
            CaptionsUpTo(wanted.verdict),
            GapOverNotices,
            GapUnderLegend,
            whole_captions,
        ]
    } else {
        let whole_verdict = CaptionsBetween {
            min: wanted.verdict,
            max: wanted.verdict,
        };
        [
            whole_verdict,
            GapOverNotices,
            Legend,
            GapUnderLegend,
            whole_captions,
        ]
    }
}

/// Draws the band. `flash` is a message that comes before the screen's own notices.
pub fn draw(
    buf: &mut Buffer,
    watch: &Watch,
    layout: &WatchLayout,
    flash: Option<&str>,
    keys: Vec<LegendKey>,
    skin: Skin,
) {
    let mut band = layout.text;
    let mut passages = notices(watch);
    if let Some(text) = flash {
        passages.insert(0, Passage::new(Tone::Warning, text));
    }
    let notice_lines = prose::leading_lines(&passages, band, skin);
    let columns = caption_columns(watch, layout);
    let wanted = WantedRows {
        notices: notice_lines.len() as u16,
        captions: columns
            .iter()
            .map(|column| column.rows(skin))
            .max()
            .unwrap_or(0),
        verdict: columns
            .iter()
            .map(|column| column.verdict_rows(skin))
            .max()
            .unwrap_or(0),
    };
    let rows = BandRows::share_out(watch, wanted, band.height);

    legend::draw(buf, cut_top(&mut band, rows.legend), keys, skin);
    cut_top(&mut band, rows.gap_under_legend);
    let caption_strip = cut_top(&mut band, rows.captions);
    let lanes_share_a_column = watch.is_comparing() && !layout.has_caption_columns();
    for column in &columns {
        let area = Rect {
            x: column.area.x,
            width: column.area.width,
            ..caption_strip
        };
        let mut lines = prose::abridged_lines(&column.passages, area, skin);
        // A search whose caption is left out must not seem to have nothing to say.
        if lanes_share_a_column
            && lines.len() < usize::from(column.rows(skin))
            && let Some(last) = lines.last_mut()
            && !last.to_string().ends_with('…')
        {
            last.push_span(" …");
        }
        paint::lines(buf, paint::padded(area), lines);
    }
    cut_top(&mut band, rows.gap_over_notices);
    prose::draw_growing_upwards(buf, band, notice_lines);
}

/// A column under each lane if there is room, and otherwise one column for all the lanes.
fn caption_columns(watch: &Watch, layout: &WatchLayout) -> Vec<CaptionColumn> {
    if layout.has_caption_columns() {
        let mut columns = Vec::new();
        for (index, lane) in layout.lanes.iter().enumerate() {
            columns.push(CaptionColumn {
                area: lane.pane,
                passages: caption_with_path(watch, index, lane.pane.width),
            });
        }
        return columns;
    }
    let passages = if watch.is_comparing() {
        titled_captions(watch)
    } else {
        lane_caption(watch, 0)
    };
    vec![CaptionColumn {
        area: layout.text,
        passages,
    }]
}

/// The first passage of each lane's caption, after the lane's number and title. The rows may not
/// hold them all, so the focused lane goes first.
fn titled_captions(watch: &Watch) -> Vec<Passage> {
    let focus = watch.lanes.focus();
    let others = (0..watch.lanes.count()).filter(|&index| index != focus);
    let mut passages = Vec::new();
    for index in std::iter::once(focus).chain(others) {
        if let Some(Passage { tone, text }) = lane_caption(watch, index).into_iter().next() {
            let title = watch.lane_title(index);
            passages.push(Passage::new(
                tone,
                phrase![index + 1, " ", title, ": ", text],
            ));
        }
    }
    passages
}

/// A lane's caption for a column of this width. Once the lane has a path, the path takes the place
/// of the sentence about the last step, as it says more.
fn caption_with_path(watch: &Watch, index: usize, width: u16) -> Vec<Passage> {
    let lane = &watch.lanes[index];
    let mut passages = lane_caption(watch, index);
    let found = lane.run.outcome_at(watch.step()).and_then(Outcome::way);
    let answered = lane.answer_way().filter(|way| way.moves() > 0);
    if let Some(way) = found.or(answered.as_ref())
        && !is_long(way)
        && watch.beat().is_none()
    {
        let columns = width.saturating_sub(PATH_LABEL_COLUMNS);
        let lines: Vec<String> = way_lines(way, columns.into()).map(way_line_text).collect();
        let text = format!("Path {}", lines.join("\n     "));
        passages.truncate(1);
        passages.push(Passage::new(Tone::Plain, text));
    }
    passages
}

fn is_long(way: &Way) -> bool {
    let length = match way.path() {
        Some(path) => path.runs().len(),
        None => way.moves(),
    };
    length >= LONG_PATH
}
