//! How many rows the legend and the words need. It does not change from step to step, so the maze keeps still.

use super::Extra;
use crate::screen::app::watch::{Activity, View, Watch};
use crate::support::text::{printable, wrap};

/// Words under each lane need a lane this wide.
pub const NARROWEST_COLUMN: u16 = 30;
/// Few sentences on a step are longer.
const SENTENCE: u16 = 170;
const LEAST_ROWS: u16 = 2;
/// A longer note lies over the maze while it shows.
const MOST_NOTE_ROWS: u16 = 3;

pub struct WordRows {
    /// For a note, a question or the mark of an answer, if there may be one.
    note: u16,
    /// For all that is said of a step.
    sentence: u16,
    is_alone: bool,
    is_comparing: bool,
    /// What has been granted.
    text: u16,
    legend_and_air: u16,
}

impl WordRows {
    pub fn of(watch: &Watch, columns: u16) -> Self {
        let rows = |text: &str| {
            wrap(&printable(text), columns.saturating_sub(4))
                .len()
                .min(MOST_NOTE_ROWS.into())
        };
        let note = match (&watch.activity, watch.answer()) {
            (Activity::Quiz(_), _) => MOST_NOTE_ROWS,
            (_, Some(answer)) => rows(&answer.verdict()) as u16,
            _ => watch
                .notes()
                .take(100)
                .map(|note| rows(&note.text))
                .max()
                .unwrap_or(0) as u16,
        };
        let sentence = if matches!(watch.activity, Activity::Quiz(_)) {
            0
        } else {
            sentence_rows(columns)
        };
        let (is_alone, is_comparing) = (watch.view == View::MazeAlone, watch.is_comparing());
        Self {
            note,
            sentence,
            is_alone,
            is_comparing,
            text: note.max(LEAST_ROWS),
            legend_and_air: 0,
        }
    }

    /// Learns how the lanes lie: in columns that each have their words, or not.
    pub fn fit_to(&mut self, lanes: u16, across: u16, lane_width: u16) {
        if lanes > 1 && across == lanes && lane_width >= NARROWEST_COLUMN {
            self.sentence = sentence_rows(lane_width);
        } else if lanes > 1 {
            self.sentence *= lanes;
        }
    }

    pub const fn total(&self) -> u16 {
        self.text + self.legend_and_air
    }

    pub fn limit(&mut self, rows: u16) {
        self.text = self.text.min(rows);
        self.legend_and_air = self.legend_and_air.min(rows - self.text);
    }

    /// Gives `extra` what it needs of the `spare` rows, and says how many that was.
    pub fn grant(&mut self, extra: Extra, spare: u16) -> u16 {
        let beside_note = |sentence: u16| {
            if self.note > 0 && sentence > 0 {
                self.note + 1 + sentence
            } else {
                0
            }
        };
        let (granted, wanted) = match extra {
            Extra::Legend if !self.is_alone => (&mut self.legend_and_air, 1),
            Extra::AirUnderLegend if !self.is_alone && self.is_comparing => {
                (&mut self.legend_and_air, 2)
            }
            Extra::WholeSentence => (&mut self.text, self.sentence),
            Extra::SentenceBesideNote => {
                (&mut self.text, beside_note(self.sentence.min(LEAST_ROWS)))
            }
            Extra::WholeSentenceBesideNote => (&mut self.text, beside_note(self.sentence)),
            _ => return 0,
        };
        let more = wanted.saturating_sub(*granted).min(spare);
        *granted += more;
        more
    }
}

fn sentence_rows(columns: u16) -> u16 {
    SENTENCE
        .div_ceil(columns.saturating_sub(2).max(1))
        .clamp(LEAST_ROWS, 4)
}
