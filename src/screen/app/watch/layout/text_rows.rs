//! How many rows the legend and the text under the lanes get.
//!
//! The number allows for any step of the search, so that the lanes keep still while it plays.

use crate::screen::app::watch::state::Watch;
use crate::support::text::{printable, wrap};

/// A lane needs this width to have a caption of its own under it.
pub const MIN_CAPTION_WIDTH: u16 = 30;
/// Few sentences about a step have more characters than this.
const LONG_SENTENCE: u16 = 170;
const MIN_TEXT_ROWS: u16 = 2;
const MAX_SENTENCE_ROWS: u16 = 4;
/// A longer note lies over the lanes while it shows.
const MAX_NOTE_ROWS: u16 = 3;
/// Only this many of a lesson's notes are measured.
const MAX_NOTES_MEASURED: usize = 100;
/// A blank column on each side of the text.
const MARGIN_COLUMNS: u16 = 2;
/// The coloured bar before a note, and the space after the bar.
const BAR_COLUMNS: u16 = 2;

/// Rows that the text has only if there is room to spare.
#[derive(Clone, Copy)]
pub enum TextExtra {
    Legend,
    GapUnderLegend,
    /// Enough rows for a long sentence about a step.
    WholeSentence,
    /// Enough rows for a note and, at the same time, the beginning of a sentence.
    SentenceBesideNote,
    WholeSentenceBesideNote,
}

/// The rows that the text could use, and the rows that it has been granted.
pub struct TextRows {
    /// The rows of the longest note, question or mark that may show, or 0 if none may.
    note: u16,
    /// The rows of a long sentence about a step, for all the lanes together.
    sentence: u16,
    has_legend: bool,
    is_comparing: bool,
    granted_to_text: u16,
    /// This includes the gap under the legend.
    granted_to_legend: u16,
}

impl TextRows {
    /// The necessary rows on a screen of this width.
    pub fn of(watch: &Watch, width: u16) -> Self {
        let note = longest_note_rows(watch, width);
        let sentence = if watch.activity.is_quiz() {
            0
        } else {
            sentence_rows(width)
        };
        Self {
            note,
            sentence,
            has_legend: !watch.is_maze_alone(),
            is_comparing: watch.is_comparing(),
            granted_to_text: note.max(MIN_TEXT_ROWS),
            granted_to_legend: 0,
        }
    }

    /// Allows for a sentence from each lane: in a column under the lane if there is room, and
    /// otherwise one sentence above the other.
    pub fn fit_to_lanes(&mut self, lane_count: u16, lanes_across: u16, lane_width: u16) {
        if lane_count <= 1 {
            return;
        }
        if lanes_across == lane_count && lane_width >= MIN_CAPTION_WIDTH {
            self.sentence = sentence_rows(lane_width);
        } else {
            self.sentence *= lane_count;
        }
    }

    /// All the rows that have been granted.
    pub const fn total(&self) -> u16 {
        self.granted_to_text + self.granted_to_legend
    }

    /// Gives back whatever exceeds `rows`, beginning with the legend.
    pub fn limit_to(&mut self, rows: u16) {
        self.granted_to_text = self.granted_to_text.min(rows);
        self.granted_to_legend = self.granted_to_legend.min(rows - self.granted_to_text);
    }

    pub fn grant_in_full(&mut self, extra: TextExtra) {
        self.grant(extra, u16::MAX);
    }

    /// Gives `extra` what it needs of the `spare` rows, and returns how many rows that took.
    pub fn grant(&mut self, extra: TextExtra, spare: u16) -> u16 {
        match extra {
            TextExtra::Legend if self.has_legend => self.grow_legend(1, spare),
            TextExtra::GapUnderLegend if self.has_legend && self.is_comparing => {
                self.grow_legend(2, spare)
            }
            TextExtra::Legend | TextExtra::GapUnderLegend => 0,
            TextExtra::WholeSentence => self.grow_text(self.sentence, spare),
            TextExtra::SentenceBesideNote => {
                self.grow_text(self.rows_with_note(self.sentence.min(MIN_TEXT_ROWS)), spare)
            }
            TextExtra::WholeSentenceBesideNote => {
                self.grow_text(self.rows_with_note(self.sentence), spare)
            }
        }
    }

    /// The rows for a sentence, a blank row and a note, or 0 if the two never show together.
    fn rows_with_note(&self, sentence: u16) -> u16 {
        if self.note > 0 && sentence > 0 {
            sentence + 1 + self.note
        } else {
            0
        }
    }

    fn grow_legend(&mut self, wanted: u16, spare: u16) -> u16 {
        let added = wanted.saturating_sub(self.granted_to_legend).min(spare);
        self.granted_to_legend += added;
        added
    }

    fn grow_text(&mut self, wanted: u16, spare: u16) -> u16 {
        let added = wanted.saturating_sub(self.granted_to_text).min(spare);
        self.granted_to_text += added;
        added
    }
}

fn longest_note_rows(watch: &Watch, width: u16) -> u16 {
    if watch.activity.is_quiz() {
        return MAX_NOTE_ROWS;
    }
    if let Some(answer) = watch.lanes.answer() {
        return note_rows(&answer.verdict(), width);
    }
    let notes = watch.lesson().notes().take(MAX_NOTES_MEASURED);
    notes
        .map(|note| note_rows(&note.text, width))
        .max()
        .unwrap_or(0)
}

fn note_rows(text: &str, width: u16) -> u16 {
    let columns = width.saturating_sub(MARGIN_COLUMNS + BAR_COLUMNS);
    let rows = wrap(&printable(text), columns).len();
    rows.min(MAX_NOTE_ROWS.into()) as u16
}

fn sentence_rows(width: u16) -> u16 {
    let columns = width.saturating_sub(MARGIN_COLUMNS).max(1);
    LONG_SENTENCE
        .div_ceil(columns)
        .clamp(MIN_TEXT_ROWS, MAX_SENTENCE_ROWS)
}
