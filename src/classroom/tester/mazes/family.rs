//! Mazes as a [`Family`], and the bugs that a sample's promises hide.

use super::anchors::PointAnchor;
use super::border::MazeAxis;
use super::promises::Mazes;
use crate::classroom::tester::bugs::Bug;
use crate::classroom::tester::family::{Cut, Family, HiddenBugs};
use crate::model::maze::FLOOR;
use crate::search::{Problem, Rules};
use crate::support::random::Random;

impl Family for Mazes {
    fn draw(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        self.draw_scattered(random, scale)
    }

    fn draw_hard(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        self.draw_winding(random, scale)
    }

    fn cuts<'a>(&'a self, problem: &'a Problem) -> Vec<Cut<'a>> {
        match problem.maze() {
            Some(maze) => self.cuts_of(maze),
            None => Vec::new(),
        }
    }

    fn hidden(&self, rules: Rules) -> Vec<HiddenBugs> {
        let mut hidden = Vec::<HiddenBugs>::new();
        let by_border = self.bugs_hidden_by_border();
        if !by_border.is_empty() {
            hidden.push((by_border, "The sample's border is closed"));
        }
        if self.costs == [FLOOR] && !rules.diagonal {
            hidden.push((&[Bug::IgnoresTerrain], "The sample has no terrain"));
        }
        if self.ends.len() == 1 && !rules.diagonal {
            let reason = "The end costs the same from every side";
            hidden.push((&[Bug::StopsWhenAdded], reason));
        }
        hidden
    }
}

impl Mazes {
    /// A search never reaches a side that is closed and has no point in it.
    fn bugs_hidden_by_border(&self) -> &'static [Bug] {
        let walls = MazeAxis::BOTH.map(|axis| self.border.along(axis));
        let hides_wrapping =
            walls.iter().all(|lines| lines.first > 0) && !self.has_point_at(PointAnchor::First(0));
        let hides_missed_edge =
            walls.iter().all(|lines| lines.last > 0) && !self.has_point_at(PointAnchor::Last(0));
        match (hides_wrapping, hides_missed_edge) {
            (true, true) => &[Bug::WrapsAround, Bug::MissesEdge],
            (true, false) => &[Bug::WrapsAround],
            (false, true) => &[Bug::MissesEdge],
            (false, false) => &[],
        }
    }

    fn has_point_at(&self, anchor: PointAnchor) -> bool {
        let mut points = self.starts.iter().chain(&self.ends);
        points.any(|point| {
            MazeAxis::BOTH
                .map(|axis| point.along(axis))
                .contains(&anchor)
        })
    }
}
