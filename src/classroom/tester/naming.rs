//! Which known bugs would give all of a program's answers.

use std::sync::Arc;

use super::bugs::Bug;
use super::family::{Family, size};
use super::imitation::{Distance, Flaw, Imitation, Seen};
use super::said::{Attempt, Manner};
use super::style::Style;
use crate::search::{Problem, Rules};
use crate::support::random::Random;

/// A maze with more cells is slow to try on thousands of imitations.
const LARGE: usize = 3000;
/// How many cells in all are searched for a maze that tells bugs apart.
const MOST_CELLS: usize = 2_000_000;

/// A bug that, written in this way and read in this style, gives every answer so far.
#[derive(Clone, Copy)]
pub struct Suspect {
    /// `None` for a mistake that has no name, and is only here to be told from those that have.
    pub bug: Option<Bug>,
    pub imitation: Imitation,
    pub style: Style,
}

/// The likeliest first. There are none if a search with no bug would say all the same.
pub fn suspects(
    bugs: &[Bug],
    mut log: Vec<Arc<Attempt>>,
    styles: &[Style],
    rules: Rules,
) -> Vec<Suspect> {
    // A program that never answers has shown nothing of its search.
    let Some(answered) = log
        .iter()
        .find(|attempt| attempt.manner() == Manner::Answered)
        .cloned()
    else {
        return Vec::new();
    };
    let mut fit = |imitation: Imitation| {
        let mut fitting = styles.to_vec();
        let unlike = log.iter().position(|attempt| {
            let problem = &attempt.case.problem;
            let forecasts: Vec<_> = (0..problem.start_count())
                .map(|start| imitation.forecast(problem, start, rules))
                .collect();
            fitting.retain(|&style| attempt.is_as_forecast(style, &forecasts));
            fitting.is_empty()
        });
        let Some(place) = unlike else {
            return Some(Some((imitation, fitting[0])));
        };
        if size(&log[place].case.problem) > LARGE {
            return Some(None);
        }
        // What told one imitation from the program is likely to tell the next.
        log[..=place].rotate_right(1);
        None
    };
    // Those that fit all but a large maze are much alike, so a few stand for the rest.
    let mut first = |all: Vec<Imitation>| {
        all.into_iter()
            .filter_map(&mut fit)
            .take(8)
            .find_map(|fit| fit)
    };
    let imitations = |bug: Bug| bug.imitations(&answered.case.problem, rules);
    let sound: Vec<_> = imitations(Bug::CountsCells)
        .into_iter()
        .map(|other| Imitation {
            flaw: Flaw::None,
            ..other
        })
        .collect();
    if first(sound.clone()).is_some() {
        return Vec::new();
    }
    let mut suspect = |bug, all| {
        first(all).map(|(imitation, style)| Suspect {
            bug,
            imitation,
            style,
        })
    };
    let mut found: Vec<_> = bugs
        .iter()
        .filter_map(|&bug| suspect(Some(bug), imitations(bug)))
        .collect();
    if !found.is_empty() {
        // A square root left out makes h so large that it passes for h alone.
        let rooted = sound
            .into_iter()
            .filter(|other| other.distance == Distance::Euclidean);
        let squared = rooted.map(|other| Imitation {
            distance: Distance::Squared,
            ..other
        });
        found.extend(suspect(
            None,
            squared
                .flat_map(|other| {
                    [
                        other,
                        Imitation {
                            seen: Seen::Added,
                            ..other
                        },
                    ]
                })
                .collect(),
        ));
    }
    found
}

/// Problems on which some of `suspects` differ in their cost or, if the program `shows_way`, in their path.
pub fn telling<'a>(
    family: &'a dyn Family,
    suspects: &'a [Suspect],
    (mut random, rules): (Random, Rules),
    shows_way: bool,
) -> impl Iterator<Item = Problem> + 'a {
    // A large factor on h parts from h alone only on a long way.
    let draws =
        (0..4000).filter_map(move |number| family.draw(&mut random, (2 + number / 4).min(48)));
    let mut cells = 0;
    let affordable = draws.take_while(move |problem| {
        cells += size(problem);
        cells < MOST_CELLS
    });
    affordable.filter(move |problem| {
        let mut forecasts = suspects
            .iter()
            .map(|suspect| suspect.imitation.forecast(problem, 0, rules));
        let Some(one) = forecasts.next() else {
            return false;
        };
        forecasts.any(|other| {
            (one.cost - other.cost).abs() > 1e-6 || shows_way && one.path != other.path
        })
    })
}
