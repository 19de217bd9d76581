//! The words for each line of pseudocode that runs while a step looks at one neighbour.

use super::ending::{end_found, ending};
use super::phrase::{Phrase, mention, phrase};
use super::pseudocode::CodeLine;
use super::terms::{describe_limit_value, frontier_noun, rank_equation, reparent_verb};
use crate::search::{Cost, Entry, Fate, Neighbour, Obstacle, Place, Reach, Repeat, Run, Step};

/// A line of pseudocode, and what it does this time.
type LineText = (CodeLine, Phrase);

/// One step's look at one neighbour.
pub(super) struct NeighbourVisit<'a> {
    run: &'a Run,
    step: &'a Step<Place>,
    neighbour: Neighbour<Place>,
    /// The neighbour's place, unless the move leads off the grid.
    pub place: Option<Place>,
    /// What the sentences call the neighbour, and the place that is being expanded.
    subject: Phrase,
    parent: Phrase,
}

impl<'a> NeighbourVisit<'a> {
    pub fn new(run: &'a Run, step: &'a Step<Place>, neighbour: Neighbour<Place>) -> Self {
        let place = match neighbour.fate.entry() {
            Some(entry) => Some(entry.at),
            None => neighbour
                .direction
                .and_then(|direction| run.space().beside(step.taken.at, direction)),
        };
        let subject = match place {
            Some(place) => mention(run, place),
            None => "That way".into(),
        };
        Self {
            run,
            step,
            neighbour,
            place,
            subject,
            parent: mention(run, step.taken.at),
        }
    }

    /// Every line that the look could run, in order, whether or not this algorithm has it.
    pub fn lines(&self) -> Vec<LineText> {
        let mut lines = vec![(CodeLine::EachNeighbour, self.look())];
        if let Fate::Met(_) = self.neighbour.fate {
            lines.push((CodeLine::StopIfMet, ending(self.run, self.step)));
            return lines;
        }
        lines.push((
            CodeLine::StopIfMet,
            "The other side has not reached it.".into(),
        ));
        lines.extend(self.tests());
        if let Some(entry) = self.neighbour.fate.pushed() {
            lines.push((CodeLine::Add, self.addition(entry)));
            lines.push((CodeLine::StopIfAdded, self.goal_test(entry)));
        }
        lines
    }

    /// `Expanding 3,4: look up.`
    fn look(&self) -> Phrase {
        let direction = match self.neighbour.direction {
            Some(direction) => direction.word().into(),
            None => phrase!["at ", &self.subject],
        };
        let action = match self.run.rules().method().reach {
            Reach::Neighbours => phrase!["look ", direction],
            Reach::JumpPoints if self.neighbour.fate.entry().is_some() => {
                phrase!["scan ", direction, " to the jump point ", &self.subject]
            }
            Reach::JumpPoints => phrase!["scan ", direction],
        };
        phrase!["Expanding ", &self.parent, ": ", action, "."]
    }

    /// The tests that the neighbour passes, and the one that it fails, if any.
    fn tests(&self) -> Vec<LineText> {
        match self.neighbour.fate {
            Fate::Blocked(Obstacle::Outside) => self.skipped("leaves the maze"),
            Fate::Blocked(Obstacle::Wall) => self.skipped("is a wall"),
            Fate::Blocked(Obstacle::Corner) => self.skipped("is round a wall's corner"),
            Fate::Blocked(Obstacle::DeadEnd) => {
                let text = "The scan meets a wall before any jump point: skip it.";
                vec![(CodeLine::Skip, text.into())]
            }
            Fate::Taken(_) | Fate::Met(_) => self.skipped("has been taken"),
            Fate::OnWay(_) => self.skipped("is on the way that led here"),
            Fate::Kept { .. } if self.run.rules().repeat() == Repeat::Drop => {
                self.skipped(&self.already_in_frontier())
            }
            Fate::CutOff(_) => vec![
                (CodeLine::Skip, self.not_skipped()),
                (CodeLine::CutOff, self.against_limit().then(": cut it off.")),
            ],
            Fate::Kept { entry, offered } => {
                let comparison = self.against_old_g(entry.g, offered);
                self.priced(offered, comparison.then(" is no cheaper: skip it."))
            }
            Fate::Improved { entry, was } | Fate::Reopened { entry, was } => {
                let comparison = self.against_old_g(was, entry.g);
                self.priced(entry.g, comparison.then(" is cheaper."))
            }
            Fate::Added(entry) | Fate::Restacked(entry) => {
                let comparison = phrase![&self.subject, " has no g yet, so any cost is better."];
                self.priced(entry.g, comparison)
            }
        }
    }

    /// The line for a neighbour that fails the first test.
    fn skipped(&self, reason: &str) -> Vec<LineText> {
        vec![(
            CodeLine::Skip,
            phrase![&self.subject, " ", reason, ": skip it."],
        )]
    }

    /// The lines for a neighbour that gets as far as the `comparison` of its `new_g` with its old one.
    fn priced(&self, new_g: Cost, comparison: Phrase) -> Vec<LineText> {
        let parent_g = self.step.taken.g;
        let move_cost = new_g.saturating_sub(parent_g);
        let sum = format!(" it costs {parent_g} + {move_cost} = {new_g}.");
        vec![
            (CodeLine::Skip, self.not_skipped()),
            (CodeLine::CutOff, self.against_limit().then(".")),
            (CodeLine::Price, phrase!["Through ", &self.parent, sum]),
            (CodeLine::SkipIfNoCheaper, comparison),
        ]
    }

    /// Why the neighbour passes the first test.
    fn not_skipped(&self) -> Phrase {
        let rules = self.run.rules();
        let can_be_blocked = rules.space_kind.has_cells();
        let reason = match rules.repeat() {
            Repeat::Drop | Repeat::Restack | Repeat::Relax if can_be_blocked => {
                "is neither blocked nor taken"
            }
            Repeat::Drop => "has not been reached",
            Repeat::Restack | Repeat::Relax => "has not been taken",
            Repeat::UnlessOnWay if can_be_blocked => "is not blocked, and not on the way here",
            Repeat::UnlessOnWay => "is not on the way here",
            // Without cells these rules have no such test, so this line is left out.
            Repeat::Reopen | Repeat::Copy | Repeat::Always => "is not blocked",
        };
        phrase![&self.subject, " ", reason, "."]
    }

    /// `At 3 moves, A is within the limit of 4`. It is empty for a search without rounds.
    fn against_limit(&self) -> Phrase {
        let Some(round) = self.run.round(self.step.number) else {
            return Phrase::default();
        };
        let Some(entry) = self.neighbour.fate.entry() else {
            return Phrase::default();
        };
        let limit = round.limit;
        let value = self.run.bounded_value(entry);
        let relation = if value > limit { "beyond" } else { "within" };
        phrase![
            format!("At {}, ", describe_limit_value(self.run.rules(), value)),
            &self.subject,
            format!(" is {relation} the limit of {limit}")
        ]
    }

    /// `A was taken with g = 5, and 3`, to be followed by how the two compare.
    fn against_old_g(&self, old_g: Cost, new_g: Cost) -> Phrase {
        let previous_step = self.step.number - 1;
        let state = match self.place {
            Some(place) if !self.run.is_waiting(place, previous_step) => "was taken".into(),
            _ => self.already_in_frontier(),
        };
        let costs = format!(" {state} with g = {old_g}, and {new_g}");
        phrase![&self.subject, costs]
    }

    fn already_in_frontier(&self) -> String {
        format!("is already in the {}", frontier_noun(self.run.rules()))
    }

    /// `A is added, with g = 3 and parent S.`
    fn addition(&self, entry: &Entry<Place>) -> Phrase {
        let rules = self.run.rules();
        let verb = match self.neighbour.fate {
            Fate::Added(_) => "added",
            Fate::Reopened { .. } => "reopened",
            _ => reparent_verb(rules),
        };
        let rank = rank_equation(rules, entry);
        let predicate = format!(" is {verb}, with {rank} and parent ");
        phrase![&self.subject, predicate, &self.parent, "."]
    }

    fn goal_test(&self, entry: &Entry<Place>) -> Phrase {
        if end_found(self.run, self.step) == Some(entry.at) {
            ending(self.run, self.step)
        } else {
            phrase![&self.subject, " is not an end."]
        }
    }
}
