//! Whether a program's answer is right, when it is read by some convention.

use super::attempt::Attempt;
use super::claim::{Claim, OutputView, marker};
use super::convention::{AnswerForm, Convention, ItemKind, LengthUnit, fingerprint};
use super::path_size::{COST_TOLERANCE, PathSize};
use crate::classroom::bot::Ending;
use crate::classroom::homework::{Figure, ListName};
use crate::search::{Guarantee, HeuristicAudit, Place, Rules, Run};

/// Where there is no way, a length this large is a small stand-in for infinity, such as 999.
const MIN_SMALL_SENTINEL: f64 = 99.0;

/// How good an answer is, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    /// The path leads from the start to an end, but a better one is promised.
    Longer,
    WrongLength,
    /// The program says that there is no way, and there is one.
    MissedWay,
    /// The program says that there is a way, and there is none.
    FalseWay,
    /// The path has a move that cannot be made.
    Blocked,
    WrongOrder,
    /// The path does not begin at the start, or does not stop at an end.
    Incomplete,
    Unreadable,
    Crashed,
    Hung,
    Flooded,
}

impl Verdict {
    /// Whether the answer is a way from the start to an end, which shows that it was read as it was meant.
    pub const fn is_a_way(self) -> bool {
        matches!(self, Self::Right | Self::Longer)
    }
}

/// A verdict, with the claim that earned it.
pub struct Ruling {
    pub verdict: Verdict,
    /// The index of the start that the claim is about.
    pub start: usize,
    pub claim: Claim,
}

/// Judges an attempt by the convention that does it most credit.
pub fn best_verdict(attempt: &Attempt, conventions: &[Convention]) -> Verdict {
    let verdicts = conventions
        .iter()
        .map(|&convention| verdict(attempt, convention));
    verdicts.min().unwrap_or(Verdict::Unreadable)
}

pub fn verdict(attempt: &Attempt, convention: Convention) -> Verdict {
    ruling(attempt, convention).verdict
}

/// The ruling on the first start whose answer is wrong, or else on the last.
pub fn ruling(attempt: &Attempt, convention: Convention) -> Ruling {
    let mut ruling = Ruling {
        verdict: Verdict::Right,
        start: 0,
        claim: Claim::Missing,
    };
    ruling.verdict = match attempt.ran.ending {
        Ending::Hung => Verdict::Hung,
        Ending::Flooded => Verdict::Flooded,
        Ending::Exited(_) if attempt.has_crashed() && !convention.always_crashes => {
            Verdict::Crashed
        }
        Ending::Exited(_) => Verdict::Right,
    };
    for start in 0..attempt.case.problem.start_count() {
        if ruling.verdict == Verdict::Right {
            ruling = Referee::new(
                OutputView {
                    attempt,
                    convention,
                },
                start,
            )
            .ruling();
        }
    }
    if attempt.has_crashed() && matches!(ruling.verdict, Verdict::Unreadable | Verdict::MissedWay) {
        ruling.verdict = Verdict::Crashed;
    }
    ruling
}

/// Judges the claims about one start.
struct Referee<'a> {
    view: OutputView<'a>,
    start: usize,
    rules: Rules,
}

impl<'a> Referee<'a> {
    const fn new(view: OutputView<'a>, start: usize) -> Self {
        Self {
            view,
            start,
            rules: view.convention.rules,
        }
    }

    fn best(&self) -> Option<PathSize> {
        self.view.attempt.best(self.start, self.rules)
    }

    fn ruling(&self) -> Ruling {
        let rule_on = |claim: Claim| Ruling {
            verdict: self.verdict(&claim),
            start: self.start,
            claim,
        };
        let substitutes = self.view.substitutes().into_iter().map(rule_on);
        let rulings = self.view.claims(self.start).into_iter().map(rule_on);
        rulings
            .chain(substitutes.filter(|ruling| {
                ruling.verdict == Verdict::Right || ruling.verdict.is_a_way() && !self.view.denies()
            }))
            .min_by_key(|ruling| ruling.verdict)
            .unwrap_or_else(|| rule_on(Claim::Missing))
    }

    fn verdict(&self, claim: &Claim) -> Verdict {
        match claim {
            Claim::Path(path) => self.path_verdict(path),
            Claim::PathOutside => Verdict::Blocked,
            Claim::Order(order)
                if marker(self.view.problem(), self.rules).is_an_order(self.start, order) =>
            {
                Verdict::Right
            }
            Claim::Order(_) => Verdict::WrongOrder,
            &Claim::Length(number) => self.length_verdict(number),
            Claim::NoWay => self.without_a_way(Verdict::MissedWay),
            Claim::Missing => self.without_a_way(Verdict::Unreadable),
        }
    }

    /// Whether the search has a beam that cuts something off. Which ways survive then depends on the
    /// program's own ties, so it may rightly find none.
    fn may_lose_the_way(&self) -> bool {
        if !self.rules.method().has_beam() {
            return false;
        }
        let run = Run::of(self.view.problem(), self.start, self.rules);
        run.cut_count(run.steps()) > 0
    }

    /// The verdict on output that gives no way, which is `otherwise` if there is one.
    fn without_a_way(&self, otherwise: Verdict) -> Verdict {
        if self.best().is_some() && !self.may_lose_the_way() {
            return otherwise;
        }
        let success = self
            .view
            .section()
            .and_then(|section| section.printout.success.as_deref());
        let announces_success =
            success.is_some() && success.map(fingerprint) == self.view.convention.success;
        if announces_success && !self.view.denies() {
            Verdict::FalseWay
        } else {
            Verdict::Right
        }
    }

    fn path_verdict(&self, path: &[Place]) -> Verdict {
        let problem = self.view.problem();
        let is_whole = path.first() == Some(&problem.start(self.start).place())
            && path
                .last()
                .is_some_and(|&last| problem.end_at(last).is_some());
        let size = PathSize::of(path, problem, self.rules);
        let Some(size) = size.filter(|_| is_whole) else {
            return if self.view.denies() && !is_whole {
                self.without_a_way(Verdict::MissedWay)
            } else if is_whole {
                Verdict::Blocked
            } else {
                self.without_a_way(Verdict::Incomplete)
            };
        };
        let is_best = self.best().is_none_or(|best| match self.rules.guarantee() {
            Guarantee::FewestMoves => size.moves <= best.moves,
            Guarantee::Cheapest | Guarantee::Nothing(_) => size.cost <= best.cost + COST_TOLERANCE,
        });
        if !is_best && self.promises_best() {
            return if self.is_called_an_order() {
                Verdict::WrongOrder
            } else {
                Verdict::Longer
            };
        }
        let Some(field) = self.view.convention.length else {
            return Verdict::Right;
        };
        match self.view.length(field, self.start) {
            Some(number) if !size.is(number, field.unit, self.rules) => Verdict::WrongLength,
            Some(_) | None => Verdict::Right,
        }
    }

    fn is_called_an_order(&self) -> bool {
        matches!(self.view.convention.form, AnswerForm::Path(selector, _) if selector.kind == ItemKind::Places(ListName::Order))
    }

    fn length_verdict(&self, number: Figure) -> Verdict {
        let unit = match self.view.convention.form {
            AnswerForm::Length(field) => field.unit,
            _ => LengthUnit::Cost,
        };
        let Some(best) = self.best() else {
            let is_sentinel = number.value == 0.0 || number.value >= MIN_SMALL_SENTINEL;
            return if is_sentinel || self.view.denies() {
                self.without_a_way(Verdict::Right)
            } else {
                Verdict::FalseWay
            };
        };
        let is_excused = || number.value > best.in_unit(unit) && !self.promises_best();
        if best.is(number, unit, self.rules) || is_excused() {
            Verdict::Right
        } else if number.value == 0.0 {
            Verdict::MissedWay
        } else {
            Verdict::WrongLength
        }
    }

    /// Whether a correct search by these rules must find a best path here.
    fn promises_best(&self) -> bool {
        let problem = self.view.problem();
        if self.view.attempt.case.is_approximate {
            return false;
        }
        match self.rules.guarantee() {
            Guarantee::Nothing(_) => false,
            Guarantee::FewestMoves => true,
            Guarantee::Cheapest => {
                let audit = HeuristicAudit::of_harmful_flaws(problem, self.rules);
                self.rules.caveat(problem).is_none()
                    && audit.overestimate.is_none()
                    && audit.inconsistency.is_none()
            }
        }
    }
}
