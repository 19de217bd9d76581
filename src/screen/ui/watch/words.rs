//! The rows under the mazes: the legend, what each search is doing, and a note or a message.
//!
//! A note comes first. A verdict comes before the legend, and the legend before a sentence beside a note.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::paths::spelt;
use crate::present::explain::phrase;
use crate::present::scene::Overlay;
use crate::screen::app::chrome::cut_top;
use crate::screen::app::watch::{LanePanes, Passage, Tone, View, Watch, WatchLayout, way_lines};
use crate::screen::ui::legend::{self, Key};
use crate::screen::ui::skin::Skin;
use crate::screen::ui::{paint, prose};
use crate::search::{Outcome, Way};

/// A longer path is left to the list of a single search.
const MOST_RUNS: usize = 200;

#[derive(Clone, Copy)]
enum Claim {
    /// Up to this many rows in all for the captions, but only if at least the first number can be had.
    Captions(u16, u16),
    Legend,
    AirUnderLegend,
    AirOverNote,
}

#[derive(Default)]
struct Rows {
    legend: u16,
    air_under_legend: u16,
    captions: u16,
    air_over_note: u16,
}

pub fn draw(
    buf: &mut Buffer,
    watch: &Watch,
    layout: &WatchLayout,
    flash: Option<&str>,
    keys: Vec<Key>,
    skin: Skin,
) {
    let mut band = layout.words;
    let passages: Vec<Passage> = flash
        .map(|text| Passage::new(Tone::Warning, text))
        .into_iter()
        .chain(watch.passages())
        .collect();
    let note = prose::leading(&passages, band, skin);
    let captions = captions(watch, layout);
    let height = |area: Rect, passages: &[Passage]| {
        let lines = |passage| prose::lines_of(passage, area.width.saturating_sub(2), skin).len();
        passages.iter().map(lines).sum::<usize>().min(100) as u16
    };
    let wanted = captions
        .iter()
        .map(|(area, passages)| height(*area, passages))
        .max()
        .unwrap_or(0);
    let verdict_height = |(area, passages): &(Rect, Vec<Passage>)| {
        passages
            .get(..1)
            .filter(|first| first[0].tone != Tone::Plain)
            .map_or(0, |first| height(*area, first))
    };
    let verdict = captions
        .iter()
        .map(verdict_height)
        .max()
        .unwrap_or(0)
        .min(2);

    use Claim::*;
    // A shading that was asked for cannot be read without its key.
    let is_shaded = watch.overlay != Overlay::Recency;
    let claims: &[Claim] = match (note.is_empty(), verdict > 0) {
        (true, _) if is_shaded => &[
            Captions(1, 2),
            Legend,
            Captions(1, 4),
            AirUnderLegend,
            Captions(1, wanted),
        ],
        (false, true) if is_shaded => &[
            Legend,
            Captions(1, verdict),
            AirOverNote,
            AirUnderLegend,
            Captions(1, wanted),
        ],
        (true, _) => &[
            Captions(1, 3),
            Legend,
            Captions(1, 4),
            AirUnderLegend,
            Captions(1, wanted),
        ],
        (false, true) => &[
            Captions(verdict, verdict),
            AirOverNote,
            Legend,
            AirUnderLegend,
            Captions(1, wanted),
        ],
        (false, false) => &[
            Legend,
            AirOverNote,
            Captions(2, 2),
            AirUnderLegend,
            Captions(2, wanted),
        ],
    };
    let (mut rows, mut left) = (
        Rows::default(),
        band.height.saturating_sub(note.len() as u16),
    );
    for &claim in claims {
        let (granted, least, most) = match claim {
            Captions(least, most) => (&mut rows.captions, least.min(wanted), most.min(wanted)),
            Legend if watch.view != View::MazeAlone => (&mut rows.legend, 1, 1),
            AirUnderLegend
                if rows.legend > 0
                    && rows.captions > 0
                    && (verdict > 0 || watch.is_comparing()) =>
            {
                (&mut rows.air_under_legend, 1, 1)
            }
            AirOverNote if rows.legend + rows.captions + wanted > 0 => {
                (&mut rows.air_over_note, 1, 1)
            }
            Legend | AirUnderLegend | AirOverNote => continue,
        };
        let more = most.saturating_sub(*granted).min(left);
        if *granted + more >= least {
            (*granted, left) = (*granted + more, left - more);
        }
    }

    legend::draw(buf, cut_top(&mut band, rows.legend), keys, skin);
    cut_top(&mut band, rows.air_under_legend);
    let strip = cut_top(&mut band, rows.captions);
    for (column, passages) in &captions {
        let area = Rect {
            x: column.x,
            width: column.width,
            ..strip
        };
        let mut lines = prose::abridged(passages, area, skin);
        // Where the searches share the rows, one that is left out must not seem to have nothing to say.
        if watch.is_comparing()
            && !layout.has_columns()
            && lines.len() < height(area, passages).into()
        {
            lines
                .last_mut()
                .into_iter()
                .filter(|last| !last.to_string().ends_with('…'))
                .for_each(|last| last.push_span(" …"));
        }
        paint::lines(buf, paint::padded(area), lines);
    }
    cut_top(&mut band, rows.air_over_note);
    prose::overlay(buf, band, note);
}

/// What is said of each search, and the columns in which it stands.
fn captions(watch: &Watch, layout: &WatchLayout) -> Vec<(Rect, Vec<Passage>)> {
    if layout.has_columns() {
        let caption = |(index, lane): (usize, &LanePanes)| {
            (lane.pane, caption(watch, index, lane.pane.width))
        };
        return layout.lanes.iter().enumerate().map(caption).collect();
    }
    if !watch.is_comparing() {
        return vec![(layout.words, watch.passages_on(0))];
    }
    // The rows may not hold all of them, so the picked search goes first.
    let others = (0..watch.lanes.len()).filter(|&index| index != watch.focus);
    let titled = |index: usize| {
        let Passage { tone, text } = watch.passages_on(index).into_iter().next()?;
        Some(Passage::new(
            tone,
            phrase![index + 1, " ", watch.lanes[index].title(), ": ", text],
        ))
    };
    vec![(
        layout.words,
        std::iter::once(watch.focus)
            .chain(others)
            .filter_map(titled)
            .collect(),
    )]
}

/// A compact path says more about a finished search than its last step does.
fn caption(watch: &Watch, index: usize, columns: u16) -> Vec<Passage> {
    let (lane, mut passages) = (&watch.lanes[index], watch.passages_on(index));
    let given = lane
        .answer
        .as_ref()
        .and_then(|answer| answer.way(watch.problem()))
        .filter(|way| way.moves() > 0);
    let way = lane
        .run
        .outcome_at(watch.step())
        .and_then(Outcome::way)
        .or(given.as_ref());
    let is_short =
        |way: &&Way| way.path().map_or(way.moves(), |path| path.runs().len()) < MOST_RUNS;
    if let Some(way) = way.filter(|way| is_short(way) && watch.beat().is_none()) {
        let lines: Vec<String> = way_lines(way, columns.saturating_sub(7).into())
            .map(spelt)
            .collect();
        passages.truncate(1);
        passages.push(Passage::new(
            Tone::Plain,
            format!("Path {}", lines.join("\n     ")),
        ));
    }
    passages
}
