//! The one rule by which a reading is chosen.

use std::cmp::Reverse;

use super::candidate::Candidate;
use super::evidence::CLEAR_LEAD;
use crate::files::format::error::ReadError;
use crate::files::format::question::Choice;

/// A question offers at most this many readings.
const MAX_CHOICES: usize = 6;

/// The reading that was chosen.
pub struct Decision<T> {
    pub value: T,
    /// The reading in words, with its reason: "1 is the wall, as it runs all round the border".
    pub description: String,
}

/// Chooses among `candidates`, or asks.
///
/// The *plausible* readings are those within [`CLEAR_LEAD`] of the best score. If they all mean the
/// same, that is the answer, unless more speaks against even the best of them than for it.
/// Otherwise the error is a question, with a choice for each plausible reading.
pub fn weigh<T>(
    mut candidates: Vec<Candidate<'_, T>>,
    mean_the_same: impl Fn(&T, &T) -> bool,
) -> Result<Decision<T>, ReadError> {
    candidates.sort_by_key(|candidate| Reverse(candidate.score()));
    let Some(best_score) = candidates.first().map(Candidate::score) else {
        return Err(ReadError::new("there is no maze or graph in the file"));
    };
    candidates.retain(|candidate| best_score - candidate.score() < CLEAR_LEAD);
    let choices: Vec<Choice> = candidates
        .iter()
        .take(MAX_CHOICES)
        .map(Candidate::as_choice)
        .collect();
    let description = choices[0].description().to_owned();

    let is_alone = candidates.len() == 1;
    let mut results = candidates.into_iter().map(Candidate::build);
    match results.next() {
        // The only plausible reading has a fault, so that fault is what the user needs to hear.
        Some(Err(error)) if is_alone => Err(error),
        Some(Ok(value))
            if best_score >= 0
                && results.all(|other| other.is_ok_and(|other| mean_the_same(&value, &other))) =>
        {
            Ok(Decision { value, description })
        }
        _ => Err(ReadError::question(choices)),
    }
}

#[cfg(test)]
mod tests {
    use super::super::Evidence;
    use super::*;

    /// Weighs readings that each have a value and one piece of evidence.
    fn decide(readings: &[(&'static str, i32)]) -> Result<&'static str, String> {
        let candidates = readings.iter().map(|&(wall, weight)| {
            let evidence = Evidence {
                weight,
                reason: "it fits",
            };
            Candidate::new(format!("{wall} is the wall"), move || Ok(wall))
                .with_flag("walls", wall)
                .with_evidence([evidence])
        });
        match weigh(candidates.collect(), |a, b| a == b) {
            Ok(decision) => Ok(decision.value),
            Err(error) => Err(error.in_file("maze.txt").to_string()),
        }
    }

    #[test]
    fn a_clear_lead_is_an_answer() {
        assert_eq!(decide(&[("0", 1), ("1", 1 + CLEAR_LEAD)]), Ok("1"));
    }

    #[test]
    fn a_narrow_lead_is_a_question_that_leaves_out_what_is_implausible() {
        let question = "maze.txt can be read in two ways; choose one:\n  \
                        --walls 1     1 is the wall, as it fits\n  \
                        --walls '#'   # is the wall";
        assert_eq!(
            decide(&[("#", 0), ("1", 2), ("2", -1)]),
            Err(question.to_owned())
        );
    }

    #[test]
    fn readings_that_mean_the_same_need_no_question() {
        assert_eq!(decide(&[("1", 1), ("1", 1)]), Ok("1"));
    }

    #[test]
    fn a_reading_with_more_against_it_than_for_it_is_asked_about_even_alone() {
        assert!(decide(&[("1", -1)]).unwrap_err().contains("--walls 1"));
    }
}
