//! From rules back to the options that give them, and to a title.

use crate::search::choices::Heuristic;
use crate::search::formula::HeuristicChoice;
use crate::search::options::{OptionSpec, Options, Rules};
use crate::support::text::joined_with_dots;

impl Rules {
    /// The fewest options that give this search again: the algorithm, the course, and whatever
    /// else applies and differs from its default.
    pub fn options(mut self) -> Options {
        // The other defaults depend on these three options, so these are always stated.
        let stated = Options {
            algorithm: Some(self.algorithm),
            course: self.course,
            diagonal: self.diagonal.then_some(true),
            ..Options::default()
        };
        let defaults = Self::unchecked(self.space_kind, stated, self.algorithm);
        // A choice of ties that falls back on the same rule as the default changes nothing.
        if self.tie_rule() == defaults.tie_rule() {
            self.ties = defaults.ties;
        }
        let mut options = self.differences_from(defaults);
        options.algorithm = stated.algorithm;
        options.algorithm_alias = self.algorithm_alias;
        options.course = stated.course;
        options.diagonal = stated.diagonal;
        if self.method().uses_h() {
            options.formula = self.formula;
        }
        if let Some(name) = self.heuristic_name {
            options = options.with_heuristic(Some(name.into()));
        }
        options
    }

    /// A short heading that tells these rules from others, such as `A* · w 2 · ties oldest`.
    pub fn title(self) -> String {
        let mentioned = self.options_for_title();
        let mut parts = Vec::new();
        for spec in OptionSpec::ALL {
            if let Some(part) = &spec.title
                && (spec.accessors.get)(&mentioned).is_some()
            {
                parts.push(part);
            }
        }
        parts.sort_by_key(|part| part.position);
        joined_with_dots(parts.iter().map(|part| (part.words)(self)))
    }

    /// The algorithm's name in a heading, in the words in which it was chosen.
    pub fn algorithm_title(self) -> &'static str {
        match self.algorithm_alias {
            Some(alias) if alias.algorithm() == self.algorithm => alias.title(),
            _ => self.algorithm.title(),
        }
    }

    /// These rules under our own name for the algorithm, which is what scripts expect.
    pub const fn with_standard_name(self) -> Self {
        Self {
            algorithm_alias: None,
            ..self
        }
    }

    /// A title spells out what a course sets, and names the course only if it sets anything.
    fn options_for_title(self) -> Options {
        let without_course = Self {
            course: None,
            ..self
        };
        let mut options = without_course.options();
        options.course = self
            .course
            .filter(|course| course.options(self.algorithm, self.space_kind) != Options::default());
        options
    }

    /// The heuristic together with its formula.
    pub const fn heuristic_choice(self) -> HeuristicChoice {
        HeuristicChoice {
            heuristic: self.heuristic,
            formula: self.formula,
            name: self.heuristic_name,
        }
    }

    /// The heuristic's name in a sentence, or its formula.
    pub fn heuristic_title(self) -> &'static str {
        match self.heuristic {
            Heuristic::Given | Heuristic::Formula => self.heuristic_choice().text(),
            distance => distance.title(),
        }
    }
}
