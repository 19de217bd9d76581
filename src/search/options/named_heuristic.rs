//! Choosing among the heuristics that a problem names, such as a graph's tables of h.

use super::table::{Options, Rules};
use crate::model::graph::Graph;
use crate::search::choices::{Heuristic, HeuristicName, OptionError};

impl Options {
    /// These options for a problem whose own heuristics have these `names`, the default first.
    ///
    /// A name may be spelt like one of a maze's heuristics or like a formula, and is then the
    /// problem's own all the same.
    pub(crate) fn with_heuristic_among(self, names: &[&str]) -> Result<Self, OptionError> {
        let choice = self.heuristic_choice().unwrap_or(Heuristic::Given.into());
        let Some(&default_name) = names.first() else {
            return match choice.name {
                Some(name) => Err(OptionError::invalid(
                    name.text(),
                    "a known heuristic",
                    "none has a name here, so use given or zero",
                )),
                None => Ok(self),
            };
        };
        let typed = match choice.heuristic {
            Heuristic::Zero => return Ok(self),
            Heuristic::Given if choice.name.is_none() => default_name,
            _ => choice.text(),
        };
        let is_meant = |name: &&&str| name.to_lowercase() == typed.to_lowercase();
        let Some(name) = names.iter().find(is_meant) else {
            let known = [names, &[Heuristic::Zero.name()]].concat();
            return Err(OptionError::unknown("heuristic", typed, &known));
        };
        let name: HeuristicName = name.parse()?;
        Ok(self.with_heuristic(Some(name.into())))
    }

    /// Refuses a heuristic that only a problem with names of its own could have.
    pub(crate) fn check_heuristic_for_maze(self) -> Result<(), OptionError> {
        match self.heuristic_choice() {
            Some(choice) => choice.check_for_maze(),
            None => Ok(()),
        }
    }
}

impl Rules {
    /// Whether the problem's h matters to the search: it uses an h, and that h is not zero.
    pub fn reads_h(self) -> bool {
        self.method().uses_h() && self.heuristic != Heuristic::Zero
    }

    /// `graph`, with the table of h in use that these rules choose.
    pub fn with_chosen_h(self, graph: &Graph) -> Graph {
        let name = self.heuristic_name.map_or("", HeuristicName::text);
        graph.clone().using_h(name)
    }
}
