//! Finding the known bugs that would give all of a program's answers.
//!
//! A bug is a suspect if one of its imitations prints what the program printed on every problem so
//! far. Where several are, more problems are found on which their imitations differ.

use std::sync::Arc;

use super::attempt::Attempt;
use super::bugs::Bug;
use super::convention::Convention;
use super::family::{Family, size};
use super::imitation::{Imitation, correct_imitations, imitations_of};
use super::verdict::{Verdict, best_verdict};
use crate::search::{Problem, Rules};
use crate::support::random::Random;

/// A maze with more cells is too slow to try on thousands of imitations.
const MAX_QUICK_CELLS: usize = 3000;

/// Imitations that fit all but a slow maze are much alike, so this many stand for the rest.
const MAX_SLOW_MISSES: usize = 8;

/// The limits of the search for a problem that tells suspects apart.
const MAX_DRAWS: u32 = 4000;
const MAX_CELLS_DRAWN: usize = 2_000_000;
const MAX_SCALE: u32 = 48;

/// A bug that, written in this way, gives every answer so far.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub bug: Bug,
    pub imitation: Imitation,
}

/// Those of `bugs` that give every answer in `log`, in their order. There are none unless an answer
/// is wrong, nor if a search with no bug would give the same answers.
pub fn suspects(
    bugs: &[Bug],
    mut log: Vec<Arc<Attempt>>,
    conventions: &[Convention],
    rules: Rules,
) -> Vec<Suspect> {
    // A run that was stopped gave no answer, so it speaks neither for a bug nor against it.
    log.retain(|attempt| !attempt.has_hung());
    if log
        .iter()
        .all(|attempt| best_verdict(attempt, conventions) == Verdict::Right)
    {
        return Vec::new();
    }
    let Some(example) = richest_answered(&log, rules) else {
        return Vec::new();
    };
    let problem = &example.case.problem;
    let mut answers = AnswerLog {
        log,
        conventions,
        rules,
    };
    if answers
        .first_fit(correct_imitations(problem, rules))
        .is_some()
    {
        return Vec::new();
    }
    let mut found = Vec::new();
    for &bug in bugs {
        if let Some(imitation) = answers.first_fit(imitations_of(bug, problem, rules)) {
            found.push(Suspect { bug, imitation });
        }
    }
    found
}

/// An attempt that the program answered, with unequal moves if there is one. A program that never
/// answers has shown nothing of its search.
fn richest_answered(log: &[Arc<Attempt>], rules: Rules) -> Option<Arc<Attempt>> {
    log.iter()
        .filter(|attempt| attempt.has_answer())
        .min_by_key(|attempt| rules.has_equal_moves(&attempt.case.problem))
        .cloned()
}

/// A program's answers, with which imitations are compared.
struct AnswerLog<'a> {
    log: Vec<Arc<Attempt>>,
    /// The ways in which the answers may be read.
    conventions: &'a [Convention],
    rules: Rules,
}

/// How an imitation compares with a program.
enum Likeness {
    /// It gives every answer, if they are read by some one convention.
    Same,
    /// It first differs on the attempt with this index.
    DiffersAt(usize),
}

impl AnswerLog<'_> {
    /// The first of `imitations` that gives every answer.
    fn first_fit(&mut self, imitations: Vec<Imitation>) -> Option<Imitation> {
        let mut slow_misses = 0;
        for imitation in imitations {
            let index = match self.compare(&imitation) {
                Likeness::Same => return Some(imitation),
                Likeness::DiffersAt(index) => index,
            };
            if size(&self.log[index].case.problem) <= MAX_QUICK_CELLS {
                // What told one imitation from the program is likely to tell the next.
                self.log[..=index].rotate_right(1);
                continue;
            }
            slow_misses += 1;
            if slow_misses == MAX_SLOW_MISSES {
                break;
            }
        }
        None
    }

    fn compare(&self, imitation: &Imitation) -> Likeness {
        let mut conventions = self.conventions.to_vec();
        for (index, attempt) in self.log.iter().enumerate() {
            let problem = &attempt.case.problem;
            let forecasts: Vec<_> = (0..problem.start_count())
                .map(|start| imitation.forecast(problem, start, self.rules))
                .collect();
            conventions.retain(|&convention| attempt.is_as_forecast(convention, &forecasts));
            if conventions.is_empty() {
                return Likeness::DiffersAt(index);
            }
        }
        Likeness::Same
    }
}

/// Problems on which some of `suspects` differ in their cost or, if the program `shows_way`, in
/// their path.
pub fn distinguishing_problems<'a>(
    family: &'a dyn Family,
    suspects: &'a [Suspect],
    mut random: Random,
    rules: Rules,
    shows_way: bool,
) -> impl Iterator<Item = Problem> + 'a {
    // The problems grow, since a large factor on h parts from h alone only on a long way.
    let scales = (0..MAX_DRAWS).map(|number| (2 + number / 4).min(MAX_SCALE));
    let mut cells_drawn = 0;
    scales
        .filter_map(move |scale| family.draw(&mut random, scale))
        .take_while(move |problem| {
            cells_drawn += size(problem);
            cells_drawn < MAX_CELLS_DRAWN
        })
        .filter(move |problem| {
            let mut forecasts = suspects
                .iter()
                .map(|suspect| suspect.imitation.forecast(problem, 0, rules));
            let Some(first) = forecasts.next() else {
                return false;
            };
            forecasts.any(|other| {
                first.differs_in_cost(other.cost) || shows_way && first.path != other.path
            })
        })
}
