//! Why a counterexample's answer is wrong, and what would be right.

use std::time::Duration;

use super::claim::{Claim, OutputView, marker};
use super::convention::{AnswerForm, LengthUnit};
use super::findings::Counterexample;
use super::path_size::{PathSize, best_rules};
use super::remarks::coordinates;
use super::verdict::{Ruling, Verdict, ruling};
use crate::classroom::bot::{Ending, MAX_OUTPUT_BYTES};
use crate::classroom::homework::{Given, Kind, Listed, Mark, Work};
use crate::search::{Cost, Guarantee, Place, Rules, Solver};
use crate::support::text::{counted, printable};

/// A wrong answer, in words.
pub struct WrongAnswer {
    pub message: String,
    /// A sentence that gives a right answer.
    pub right: String,
    /// What can be shown of the wrong answer on the screen.
    pub mark: Mark,
}

fn listed(places: &[Place]) -> Vec<Listed> {
    places.iter().map(|&place| place.into()).collect()
}

impl Counterexample {
    /// The rules by which the answer was judged, with cells named as the program names them.
    pub fn rules(&self) -> Rules {
        let rules = self.convention.rules;
        match self.convention.form {
            AnswerForm::Path(_, style) | AnswerForm::Order(_, style) => Rules {
                coordinates: coordinates(style, rules),
                ..rules
            },
            _ => rules,
        }
    }

    pub fn wrong_answer(&self, timeout: Duration) -> WrongAnswer {
        let problem = &self.attempt.case.problem;
        let ruling = ruling(&self.attempt, self.convention);
        let mut from = String::new();
        if problem.start_count() > 1 {
            from = format!(" from {}", printable(problem.start(ruling.start).label()));
        }
        let verb = if self.is_certain { "is" } else { "looks" };
        let mark = self.mark(&ruling);
        let message = match (ruling.verdict, self.attempt.ran.ending) {
            (Verdict::Hung, _) => format!(
                "It was still running after {} s (see --timeout).",
                timeout.as_secs_f64()
            ),
            (Verdict::Flooded, _) => format!(
                "It flooded its output with over {} MiB.",
                MAX_OUTPUT_BYTES >> 20
            ),
            (Verdict::Crashed, Ending::Exited(status)) => format!("It crashed ({status})."),
            (Verdict::Unreadable, _) => "Its answer is not where it was for the sample.".to_owned(),
            _ => format!(
                "Its answer{from} {verb} wrong. {}",
                self.fault(&ruling, mark.as_ref())
            ),
        };
        let best = Solver::new(problem, best_rules(self.convention.rules))
            .solve(ruling.start)
            .outcome;
        let right = match best.way().zip(best.cost()) {
            Some((way, cost)) => format!("A best path{from} is {way}, which costs {cost}."),
            None => format!("There is no way out{from}."),
        };
        let mark = mark.unwrap_or_else(|| Mark {
            message: message.clone().into(),
            ..Mark::missing(ruling.start, Kind::Path)
        });
        WrongAnswer {
            message,
            right,
            mark,
        }
    }

    /// The mark that `check` would give the path or the order.
    fn mark(&self, ruling: &Ruling) -> Option<Mark> {
        let problem = &self.attempt.case.problem;
        let rules = self.rules();
        match &ruling.claim {
            Claim::Order(order) => marker(problem, rules)
                .mark_order(ruling.start, &listed(order))
                .ok(),
            Claim::Path(path) if !path.is_empty() => {
                let optimal = Rules {
                    coordinates: rules.coordinates,
                    ..rules.optimal()
                };
                let best = Solver::new(problem, optimal).solve(ruling.start).outcome;
                let given = Given {
                    path: Some(Work::List(Some(Kind::Path), listed(path))),
                    ..Given::default()
                };
                marker(problem, optimal).mark_path(ruling.start, &given, &best)
            }
            _ => None,
        }
    }

    fn fault(&self, ruling: &Ruling, mark: Option<&Mark>) -> String {
        let problem = &self.attempt.case.problem;
        let rules = self.convention.rules;
        let best = PathSize::best(problem, ruling.start, rules);
        let own = match &ruling.claim {
            Claim::Path(path) => PathSize::of(path, problem, rules),
            _ => None,
        };
        match (ruling.verdict, &ruling.claim, own.zip(best)) {
            (Verdict::MissedWay, ..) => "It finds no way, and there is one.".to_owned(),
            (Verdict::FalseWay, ..) => "It says that there is a way.".to_owned(),
            (Verdict::WrongLength, ..) => self.length_fault(ruling, own.or(best)),
            (_, Claim::PathOutside, _) => {
                "It leaves the maze, through a cell with a negative coordinate.".to_owned()
            }
            (Verdict::Longer, _, Some((own, best)))
                if rules.guarantee() == Guarantee::FewestMoves
                    && !rules.has_equal_moves(problem) =>
            {
                format!(
                    "It has {}, and the fewest is {}.",
                    counted(own.moves, "move"),
                    best.moves
                )
            }
            _ => match mark.filter(|mark| mark.fault.is_some()) {
                Some(mark) => mark.message.to_string(),
                None => "It does not lead from the start to the end.".to_owned(),
            },
        }
    }

    /// Compares the printed number with `size`, which is that of the printed path or else of a best one.
    fn length_fault(&self, ruling: &Ruling, size: Option<PathSize>) -> String {
        let (field, subject) = match self.convention.form {
            AnswerForm::Length(field) => (Some(field), "a best path"),
            _ => (self.convention.length, "its path"),
        };
        let view = OutputView {
            attempt: &self.attempt,
            convention: self.convention,
        };
        let number = field.and_then(|field| view.length(field, ruling.start));
        let (Some(field), Some(number), Some(size)) = (field, number, size) else {
            return "Its length is not that of a best path.".to_owned();
        };
        let amount = Cost::from_f64(size.in_unit(field.unit)).unwrap_or(Cost::ZERO);
        let truth = match field.unit {
            LengthUnit::Moves => format!("has {}", counted(amount, "move")),
            LengthUnit::Places => format!(
                "has {}",
                counted(amount, self.convention.rules.place_noun())
            ),
            LengthUnit::Cost | LengthUnit::CostWithStart | LengthUnit::TenfoldCost => {
                format!("costs {amount}")
            }
        };
        format!("It says {number}, but {subject} {truth}.")
    }
}
