//! The choice of what the colour of the searched ground says, for the screen and for pictures.

use super::legend::{self, Key};
use super::picture::Role;
use super::search::Shading;
use crate::files::document::NoteShading;
use crate::search::{Cost, Measure, Rules, Run};
use crate::support::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Recency,
    /// How often each cell has been taken.
    Times,
    By(Measure),
    /// How near h comes to the true cost left.
    Accuracy,
    /// Which cells only one of the compared searches took.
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
    /// Why it would say nothing of these searches, if so.
    pub fn objection(self, searches: &[Rules]) -> Option<String> {
        let any = |has: &dyn Fn(Rules) -> bool| searches.iter().copied().any(has);
        Some(match self {
            Self::Times if !any(&Rules::may_retake) => "a search that may take a cell again".into(),
            Self::By(measure) if !any(&|rules| rules.method().measures().contains(&measure)) => {
                format!("an algorithm that uses {}", measure.name())
            }
            Self::Accuracy => return Self::By(Measure::H).objection(searches),
            Self::Contrast if searches.len() < 2 => "searches to compare".into(),
            _ => return None,
        })
    }

    /// For a search that stands beside `others` at `step`.
    pub fn shading<'a>(self, others: &'a [&'a Run], step: u32) -> Shading<'a> {
        match self {
            Self::Recency => Shading::Recency,
            Self::Times => Shading::Times,
            Self::By(measure) => Shading::By(measure),
            Self::Accuracy => Shading::Accuracy,
            Self::Contrast => Shading::Against { others, step },
        }
    }

    /// The keys to the ground that `searches` have reached. `range` is that of the number shaded by, if known.
    pub fn keys(self, searches: &[Rules], range: Option<(Cost, Cost)>) -> Vec<Key> {
        let ramp = |name: String| vec![Key::new([0, 64, 128, 192, 255].map(Role::Shaded), name)];
        let mut keys = match (self, range) {
            (Self::Recency, _) => legend::taken(searches),
            (Self::Times, Some((low, high))) if low < high => {
                ramp(format!("taken {low} to {} times", grouped(high)))
            }
            (Self::Times, _) => ramp("times taken, few to many".into()),
            (Self::By(measure), Some((low, high))) => ramp(format!(
                "{} from {} to {}",
                measure.name(),
                low.fitted(5),
                high.fitted(5)
            )),
            (Self::By(measure), None) => ramp(format!("{}, low to high", measure.name())),
            (Self::Accuracy, _) => vec![
                ramp("h from 0 to the true cost left".into())
                    .remove(0)
                    .or_just("h from 0 to exact"),
                Key::new([Role::TooHigh], "h too high").or_just("too high"),
            ],
            (Self::Contrast, _) => vec![
                Key::new([Role::Alone], "only this search took it").or_just("only here"),
                Key::new([Role::Shared], "another did too").or_just("shared"),
            ],
        };
        let has_rounds = searches.iter().any(|rules| rules.method().bound.is_some());
        keys.extend(
            has_rounds.then(|| Key::new([Role::CutOff], "cut off by the limit").or_just("cut off")),
        );
        keys
    }
}
