//! A cursor on one place.

use super::lane::is_instant;
use super::{Activity, Watch};
use crate::present::explain;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::search::{Cost, Outcome, Place, route_in_pieces};

pub struct Inspector {
    pub at: Place,
    distance: Option<Cost>,
    measuring: Option<Task<Outcome>>,
}

impl Inspector {
    pub(super) fn poll(&mut self) {
        if let Some(outcome) = Task::finish(&mut self.measuring) {
            self.distance = outcome.cost();
        }
    }
}

impl Watch {
    /// Moves the cursor of whatever has one, or else begins inspecting.
    pub(super) fn point_at(&mut self, at: Place, cx: &mut Context) {
        match &mut self.activity {
            Activity::Quiz(quiz) => quiz.cursor = at,
            _ => self.inspect(at, cx),
        }
    }

    pub(super) fn inspect(&mut self, at: Place, cx: &mut Context) {
        let mut measure =
            route_in_pieces(self.problem().clone(), at, self.lane().rules().optimal());
        let (distance, measuring) = if self.run().space().obstacle(at).is_some() {
            (None, None)
        } else if is_instant(self.problem(), 1) {
            (measure.find_map(|outcome| outcome?.cost()), None)
        } else {
            (None, Some(cx.spawn_in_turn(measure)))
        };
        self.activity = Activity::Inspect(Inspector {
            at,
            distance,
            measuring,
        });
    }

    /// The true cost from the inspected place to an end: `None` until it is known, `Some(None)` with no way out.
    pub fn true_distance(&self) -> Option<Option<Cost>> {
        match &self.activity {
            Activity::Inspect(inspector) => {
                inspector.measuring.is_none().then_some(inspector.distance)
            }
            Activity::Playback | Activity::Quiz(_) => None,
        }
    }

    /// Goes to the next step that added, improved or took the place, and round again.
    pub(super) fn jump_to_milestone(&mut self, cx: &mut Context) {
        let steps = explain::milestones(self.run(), self.point_of_interest());
        match steps
            .iter()
            .find(|&&step| step > self.step())
            .or(steps.first())
        {
            Some(&step) => self.transport.pause_at(step),
            None => cx.say(format!("No step touches this {}.", self.noun())),
        }
    }

    pub(super) fn toggle_breakpoint(&mut self, cx: &mut Context) {
        let at = self.point_of_interest();
        if self.breakpoints.contains(&at) {
            self.breakpoints.retain(|&other| other != at);
        } else {
            self.breakpoints.push(at);
            let name = self.run().space().name(at);
            cx.say(format!(
                "Playback will stop when {name} is added, gets a new parent or is taken."
            ));
        }
    }
}
