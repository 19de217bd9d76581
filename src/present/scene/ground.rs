//! The colour of the searched ground, whether that is cells or nodes.

use super::picture::{Look, Role, share};
use super::search::{Scene, Shading};
use crate::search::{Accuracy, Cost, Measure, Place};

impl Scene<'_> {
    /// Shades the look of each place. When that is by a number, gives its lowest and highest value among them.
    pub(super) fn shade_ground<'p>(
        &self,
        looks: impl Iterator<Item = (Place, &'p mut Look)>,
    ) -> Option<(Cost, Cost)> {
        let run = self.run;
        match self.shading {
            Shading::Recency => {
                let earlier = run.before_round(self.step);
                for (place, look) in looks {
                    if let Some((step, side)) = run.taken_by(place, self.step) {
                        let recency = share((step - earlier).into(), (self.step - earlier).into());
                        look.role = Role::Taken { recency, side };
                    }
                }
                None
            }
            Shading::Against { others, step } => {
                for (place, look) in looks.filter(|(place, _)| run.taken_by(*place, step).is_some())
                {
                    let is_shared = others
                        .iter()
                        .any(|other| other.taken_by(place, step).is_some());
                    look.role = if is_shared { Role::Shared } else { Role::Alone };
                }
                None
            }
            Shading::By(Measure::H) => shade(
                looks,
                |place| run.space().h(place),
                |above_lowest| above_lowest,
            ),
            Shading::By(measure) => shade(
                looks,
                |place| run.entry(place, self.step)?.value(measure),
                |above_lowest| above_lowest,
            ),
            Shading::Accuracy => {
                for (accuracy, look) in
                    looks.filter_map(|(place, look)| Some((run.accuracy(place)?, look)))
                {
                    look.role = match accuracy {
                        Accuracy::Share(share) => Role::Shaded((share * 255.0) as u8),
                        Accuracy::TooHigh => Role::TooHigh,
                    };
                }
                None
            }
            Shading::Times => {
                let times = |place| {
                    Some(run.takings(place, self.step).len() as u32).filter(|&times| times > 0)
                };
                // The counts grow by a factor with each move, so an even scale would show only the highest.
                shade(looks, |place| times(place).map(Cost::whole), f64::ln_1p)
            }
        }
    }

    /// Whether `place` keeps its shade while it waits. Nearly every place of a tree search waits again, which would
    /// hide how often it was taken.
    #[inline]
    pub(super) fn is_counted(&self, place: Place) -> bool {
        matches!(self.shading, Shading::Times) && !self.run.takings(place, self.step).is_empty()
    }
}

fn shade<'p>(
    looks: impl Iterator<Item = (Place, &'p mut Look)>,
    value: impl Fn(Place) -> Option<Cost>,
    scale: fn(f64) -> f64,
) -> Option<(Cost, Cost)> {
    let valued: Vec<(Cost, &mut Look)> = looks
        .filter_map(|(place, look)| Some((value(place)?, look)))
        .collect();
    let (low, high) = (
        valued.iter().map(|(value, _)| *value).min()?,
        valued.iter().map(|(value, _)| *value).max()?,
    );
    let height = |value: Cost| scale(value.saturating_sub(low).to_f64());
    for (value, look) in valued {
        look.role = Role::Shaded((height(value) / height(high) * 255.0) as u8);
    }
    Some((low, high))
}
