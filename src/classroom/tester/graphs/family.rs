//! Graphs as a [`Family`], and the bugs that a sample's promises hide.

use super::promises::Graphs;
use crate::classroom::tester::bugs::Bug;
use crate::classroom::tester::family::{Cut, Family, HiddenBugs};
use crate::search::{Problem, Rules};
use crate::support::random::Random;

impl Family for Graphs {
    fn draw(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        self.draw_scattered(random, scale)
    }

    fn draw_hard(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        self.draw_near_tie(random, scale)
    }

    fn cuts<'a>(&'a self, problem: &'a Problem) -> Vec<Cut<'a>> {
        match problem.graph() {
            Some(graph) => self.cuts_of(graph),
            None => Vec::new(),
        }
    }

    fn hidden(&self, _: Rules) -> Vec<HiddenBugs> {
        let mut hidden = Vec::<HiddenBugs>::new();
        if self.sample.has_equal_costs() {
            let bugs = &[Bug::IgnoresTerrain, Bug::StopsWhenAdded];
            hidden.push((bugs, "The sample's edges all cost the same"));
        }
        if !self.sample.has_h() {
            let bugs = &[Bug::HOnly, Bug::Overestimates, Bug::ParentH];
            hidden.push((bugs, "The sample has no h"));
        }
        hidden
    }
}
