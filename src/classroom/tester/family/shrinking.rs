//! Shrinking a problem greedily: any cut that keeps the failure is made, until none does.

use super::members::{Family, random_for, size};
use crate::classroom::tester::parallel::find_in_order;
use crate::search::Problem;

/// How many failing problems `smallest` shrinks.
const PROBLEMS_TO_SHRINK: usize = 12;

/// The use of the seed from which `smallest` draws. No trial has so high a number.
const SMALLEST_USE: usize = (1 << 31) - 1;

/// Cuts a problem for as long as the result `fails`. It gives the last problem and its failure.
pub fn shrink<T: Send>(
    family: &dyn Family,
    mut problem: Problem,
    mut failure: T,
    threads: usize,
    fails: impl Fn(&Problem) -> Option<T> + Sync,
) -> (Problem, T) {
    // The cuts that have just been tried in vain are the least likely to work, so a round begins
    // after them, unless the problem has become smaller.
    let mut first = 0;
    loop {
        let cuts = family.cuts(&problem);
        let try_cut = |number: usize| {
            let index = number % cuts.len();
            let simpler = cuts[index]()?;
            Some((index, fails(&simpler)?, simpler))
        };
        let numbers = first..first + cuts.len();
        let found = find_in_order(numbers, threads, try_cut, |_, result| result);
        drop(cuts);
        let Some((index, new_failure, simpler)) = found else {
            return (problem, failure);
        };
        first = if size(&simpler) < size(&problem) {
            0
        } else {
            index
        };
        problem = simpler;
        failure = new_failure;
    }
}

/// Draws a member at each of `scales`, shrinks the first few that fail a quick test, and gives the
/// smallest result.
pub fn smallest(
    family: &dyn Family,
    seed: u64,
    scales: impl Iterator<Item = u32>,
    fails: impl Fn(&Problem) -> bool + Sync,
) -> Option<Problem> {
    let mut random = random_for(seed, SMALLEST_USE);
    scales
        .filter_map(|scale| family.draw(&mut random, scale))
        .filter(&fails)
        .take(PROBLEMS_TO_SHRINK)
        .map(|problem| shrink(family, problem, (), 1, |cut| fails(cut).then_some(())).0)
        .min_by_key(size)
}
