//! Combining options, and the options that span several fields.
//!
//! Options come in layers: a file's, then the flags, then one search of `--compare`. A later layer
//! overrides an earlier one.

use super::before_course::BeforeCourse;
use super::table::Options;
use crate::search::choices::{Algorithm, Heuristic};
use crate::search::formula::HeuristicChoice;

impl From<Algorithm> for Options {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm: Some(algorithm),
            ..Self::default()
        }
    }
}

impl Options {
    /// These options, with `base` filling in whatever they leave open.
    #[must_use]
    pub fn or(self, base: Self) -> Self {
        let mut merged = self.with_unset_from(base);
        if self.algorithm.is_none() {
            merged.algorithm_alias = base.algorithm_alias;
        }
        if self.heuristic.is_none() {
            merged.formula = base.formula;
            merged.heuristic_name = base.heuristic_name;
        }
        // `corners=cut` implies diagonal moves, so it overrides an earlier `diagonal=false`.
        if base.diagonal.is_some() && self.asks_for_diagonals() == Some(true) {
            merged.diagonal = Some(true);
        }
        merged.before_course = match merged.course {
            Some(_) => self.before_course_when_laid_over(base),
            None => BeforeCourse::default(),
        };
        merged
    }

    /// Which options of `self.or(base)` were chosen before its course.
    fn before_course_when_laid_over(self, base: Self) -> BeforeCourse {
        // Everything in `base` is earlier than a course that this layer chooses.
        let mut before = if self.course.is_some() {
            BeforeCourse::ALL
        } else {
            base.before_course
        };
        if self.repeats.is_some() {
            before.repeats = self.before_course.repeats;
        }
        if self.order.is_some() {
            before.order = self.before_course.order;
        }
        if self.ties.is_some() {
            before.ties = self.before_course.ties;
        }
        if self.stop_on.is_some() {
            before.stop_on = self.before_course.stop_on;
        }
        before
    }

    /// The chosen heuristic with its formula or name. A `Heuristic::Formula` without one is no choice.
    pub(crate) fn heuristic_choice(self) -> Option<HeuristicChoice> {
        let heuristic = self.heuristic?;
        let formula = match heuristic {
            Heuristic::Formula => Some(self.formula?),
            _ => None,
        };
        let name = match heuristic {
            Heuristic::Given => self.heuristic_name,
            _ => None,
        };
        Some(HeuristicChoice {
            heuristic,
            formula,
            name,
        })
    }

    /// These options with another heuristic, or with none.
    #[must_use]
    pub(crate) fn with_heuristic(self, choice: Option<HeuristicChoice>) -> Self {
        Self {
            heuristic: choice.map(|choice| choice.heuristic),
            formula: choice.and_then(|choice| choice.formula),
            heuristic_name: choice.and_then(|choice| choice.name),
            ..self
        }
    }

    /// Whether these options turn diagonal moves on or off. A rule for such moves turns them on.
    pub(crate) fn asks_for_diagonals(self) -> Option<bool> {
        let has_diagonal_rule = self.corners.is_some() || self.diagonal_cost.is_some();
        match self.diagonal {
            None if has_diagonal_rule => Some(true),
            chosen => chosen,
        }
    }
}
