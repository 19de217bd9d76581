//! The user's choice of what the colours of searched places show, and the legend for each choice.

use super::legend::{self, LegendKey};
use super::look::Role;
use super::search::Shading;
use super::shading::CostRange;
use crate::files::document::NoteShading;
use crate::search::{Measure, Rules, Run};
use crate::support::text::with_commas;

/// The shades that a legend shows of a colour ramp.
const RAMP_LEVELS: [u8; 5] = [0, 64, 128, 192, 255];
/// The most columns that a number takes in a ramp's label.
const MAX_NUMBER_COLUMNS: usize = 5;

/// A [`Shading`] as a setting, which borrows no runs and so can be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// When each place was taken.
    Recency,
    /// How often each place has been taken.
    Times,
    /// The place's g, h or f.
    By(Measure),
    /// How near h comes to the true cost left.
    Accuracy,
    /// Which places only one of the compared searches took.
    Contrast,
}

impl From<NoteShading> for Overlay {
    fn from(shading: NoteShading) -> Self {
        match shading {
            NoteShading::Taken => Self::Recency,
            NoteShading::Times => Self::Times,
            NoteShading::G => Self::By(Measure::G),
            NoteShading::H => Self::By(Measure::H),
            NoteShading::F => Self::By(Measure::F),
            NoteShading::Differences => Self::Contrast,
        }
    }
}

impl Overlay {
    /// Why the overlay cannot shade these searches, or `None` if it can. The words complete a
    /// sentence such as "This shading needs …".
    pub fn unmet_need(self, searches: &[Rules]) -> Option<String> {
        match self {
            Self::Recency => None,
            Self::Times => {
                let any_retakes = searches
                    .iter()
                    .any(|rules| rules.may_retake() || counts_states(rules));
                let noun = searches.first().map_or("place", |rules| rules.place_noun());
                (!any_retakes).then(|| format!("a search that may take a {noun} again"))
            }
            Self::By(measure) => {
                let is_used = searches
                    .iter()
                    .any(|rules| rules.method().measures().contains(&measure));
                (!is_used).then(|| format!("an algorithm that uses {}", measure.name()))
            }
            Self::Accuracy if searches.iter().any(|rules| rules.space_kind.has_states()) => {
                Some("a maze or a graph, whose true costs are known".into())
            }
            Self::Accuracy => Self::By(Measure::H).unmet_need(searches),
            Self::Contrast => (searches.len() < 2).then(|| "searches to compare".into()),
        }
    }

    /// The shading for a search that is compared with `others` at `step`.
    pub fn shading<'a>(self, others: &'a [&'a Run], step: u32) -> Shading<'a> {
        match self {
            Self::Recency => Shading::Recency,
            Self::Times => Shading::Times,
            Self::By(measure) => Shading::By(measure),
            Self::Accuracy => Shading::Accuracy,
            Self::Contrast => Shading::Against { others, step },
        }
    }

    /// The legend's keys for the places that `searches` have reached.
    ///
    /// `range` is the lowest and highest value of the number that is shaded by, if known.
    pub fn keys(self, searches: &[Rules], range: Option<CostRange>) -> Vec<LegendKey> {
        let mut keys = match self {
            Self::Recency => legend::taken_keys(searches),
            Self::Times if searches.iter().any(counts_states) => vec![ramp(states_label(range))],
            Self::Times => vec![ramp(times_label(range))],
            Self::By(measure) => vec![ramp(measure_label(measure, range))],
            Self::Accuracy => vec![
                ramp("h from 0 to the true cost left").with_short_name("h from 0 to exact"),
                LegendKey::new([Role::TooHigh], "h too high").with_short_name("too high"),
            ],
            Self::Contrast => vec![
                LegendKey::new([Role::Alone], "only this search took it")
                    .with_short_name("only here"),
                LegendKey::new([Role::Shared], "another did too").with_short_name("shared"),
            ],
        };
        let has_rounds = searches.iter().any(|rules| rules.method().bound.is_some());
        if has_rounds {
            keys.push(
                LegendKey::new([Role::CutOff], "cut off by the limit").with_short_name("cut off"),
            );
        } else if searches.iter().any(|rules| rules.method().has_beam()) {
            keys.push(LegendKey::new([Role::CutOff], "cut off"));
        }
        keys
    }
}

/// The key for shading by a number.
fn ramp(label: impl Into<String>) -> LegendKey {
    LegendKey::new(RAMP_LEVELS.map(Role::Shaded), label)
}

/// Whether shading by times counts the states that were taken in each cell, as it does in a tour.
fn counts_states(rules: &Rules) -> bool {
    rules.space_kind.walks_a_maze() && rules.space_kind.has_states()
}

fn states_label(range: Option<CostRange>) -> String {
    match range {
        Some(CostRange { lowest, highest }) if lowest < highest => {
            format!("{lowest} to {} states taken", with_commas(highest))
        }
        _ => "states taken, few to many".into(),
    }
}

fn times_label(range: Option<CostRange>) -> String {
    match range {
        Some(CostRange { lowest, highest }) if lowest < highest => {
            format!("taken {lowest} to {} times", with_commas(highest))
        }
        _ => "times taken, few to many".into(),
    }
}

fn measure_label(measure: Measure, range: Option<CostRange>) -> String {
    let name = measure.name();
    let Some(range) = range else {
        return format!("{name}, low to high");
    };
    let low = range.lowest.fitted(MAX_NUMBER_COLUMNS);
    let high = range.highest.fitted(MAX_NUMBER_COLUMNS);
    format!("{name} from {low} to {high}")
}
