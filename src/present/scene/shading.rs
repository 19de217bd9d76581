//! Gives searched places the colours of a scene's [`Shading`]. Cells and nodes are shaded alike.

use std::convert::identity;

use super::look::{Look, Role, out_of_255};
use super::search::{Scene, Shading};
use crate::search::{Accuracy, Cost, Measure, Place, Run};

/// The values at the two ends of the scale of shades, when places are shaded by a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CostRange {
    pub lowest: Cost,
    pub highest: Cost,
}

impl Scene<'_> {
    /// Shades the look of each place. When shading by a number, returns its lowest and highest value.
    pub(super) fn shade<'p>(
        &self,
        looks: impl Iterator<Item = (Place, &'p mut Look)>,
    ) -> Option<CostRange> {
        let run = self.run;
        match self.shading {
            Shading::Recency => {
                shade_by_recency(looks, run, self.step);
                None
            }
            Shading::Against { others, step } => {
                shade_against_others(looks, run, others, step);
                None
            }
            Shading::Accuracy => {
                shade_by_accuracy(looks, run);
                None
            }
            // A place has an h even if the search never reaches it.
            Shading::By(Measure::H) => {
                shade_by_value(looks, |place| run.space().h(place), identity)
            }
            Shading::By(measure) => {
                let value = |place| run.entry(place, self.step)?.value(measure);
                shade_by_value(looks, value, identity)
            }
            // The counts grow by a factor with each move, so a linear scale would show only the highest.
            Shading::Times => shade_by_value(looks, |place| self.times_taken(place), f64::ln_1p),
        }
    }

    /// How often `place` has been taken, unless that is never.
    fn times_taken(&self, place: Place) -> Option<Cost> {
        let times = self.run.steps_taking(place, self.step).len() as u32;
        (times > 0).then(|| Cost::whole(times))
    }

    /// Whether `place` keeps its shade while it is in the frontier.
    ///
    /// Nearly every place of a tree search is in the frontier again, and the frontier's colour would
    /// hide how often it was taken.
    #[inline]
    pub(super) fn keeps_shade_in_frontier(&self, place: Place) -> bool {
        matches!(self.shading, Shading::Times)
            && !self.run.steps_taking(place, self.step).is_empty()
    }
}

fn shade_by_recency<'p>(looks: impl Iterator<Item = (Place, &'p mut Look)>, run: &Run, now: u32) {
    let steps_before_round = run.steps_before_round(now);
    for (place, look) in looks {
        if let Some((step, side)) = run.taken_by(place, now) {
            let recency = recency(step, now, steps_before_round);
            look.role = Role::Taken { recency, side };
        }
    }
}

/// How recent `step` is at the step `now`, from 0 at the start of the round to 255.
#[inline]
pub(super) fn recency(step: u32, now: u32, steps_before_round: u32) -> u8 {
    out_of_255(
        (step - steps_before_round).into(),
        (now - steps_before_round).into(),
    )
}

fn shade_against_others<'p>(
    looks: impl Iterator<Item = (Place, &'p mut Look)>,
    run: &Run,
    others: &[&Run],
    step: u32,
) {
    for (place, look) in looks {
        let has_taken = |run: &Run| run.taken_by(place, step).is_some();
        if has_taken(run) {
            let is_shared = others.iter().any(|other| has_taken(other));
            look.role = if is_shared { Role::Shared } else { Role::Alone };
        }
    }
}

fn shade_by_accuracy<'p>(looks: impl Iterator<Item = (Place, &'p mut Look)>, run: &Run) {
    for (place, look) in looks {
        match run.accuracy(place) {
            Some(Accuracy::Share(share)) => look.role = Role::Shaded((share * 255.0) as u8),
            Some(Accuracy::TooHigh) => look.role = Role::TooHigh,
            None => {}
        }
    }
}

/// Shades each place that has a value, and returns the lowest and highest value.
///
/// `curve` maps a value's distance above the lowest onto the scale of shades.
pub(super) fn shade_by_value<'p>(
    looks: impl Iterator<Item = (Place, &'p mut Look)>,
    value_of: impl Fn(Place) -> Option<Cost>,
    curve: fn(f64) -> f64,
) -> Option<CostRange> {
    let valued: Vec<(Cost, &mut Look)> = looks
        .filter_map(|(place, look)| Some((value_of(place)?, look)))
        .collect();
    let lowest = valued.iter().map(|(value, _)| *value).min()?;
    let highest = valued.iter().map(|(value, _)| *value).max()?;
    let level = |value: Cost| curve(value.saturating_sub(lowest).to_f64());
    let top_level = level(highest);
    for (value, look) in valued {
        look.role = Role::Shaded((level(value) / top_level * 255.0) as u8);
    }
    Some(CostRange { lowest, highest })
}
