//! The rules that each course teaches.

use super::choices::{Algorithm, Course, Listing, Order, Repeats, StopOn, Ties};
use super::method::{Priority, Reach, Sides};
use super::options::Options;
use super::rules::SpaceKind;
use crate::model::maze::Direction::{Down, Left, Right, Up};

impl Course {
    pub const fn about(self) -> &'static str {
        match self {
            Self::Cs188 => {
                "Berkeley's CS188 adds every neighbour, and throws away those taken since."
            }
            Self::Cs50 => "Harvard's CS50 never adds a neighbour that it has met before.",
            Self::Aima => "Russell and Norvig's 4th edition reopens a place for a cheaper way.",
        }
    }

    /// What it says of `algorithm`.
    pub(super) fn options(self, algorithm: Algorithm, space_kind: SpaceKind) -> Options {
        let (method, nothing) = (algorithm.method(), Options::default());
        if method.sides == Sides::Both || method.reach == Reach::JumpPoints {
            return nothing;
        }
        // A course's program pushes its first neighbour first, and so takes it last.
        let is_stack = method.priority == Priority::Newest;
        let pushed = |[first, second, third, fourth]: [_; 4]| {
            Order::of_moves(if is_stack {
                [fourth, third, second, first]
            } else {
                [first, second, third, fourth]
            })
        };
        let (order, ties) = match (self, space_kind) {
            (Self::Cs188, SpaceKind::Maze) => (pushed([Up, Down, Right, Left]), Some(Ties::Oldest)),
            (Self::Cs188, SpaceKind::Graph | SpaceKind::States) => {
                (Order::of_edges(Listing::Names), Some(Ties::Path))
            }
            (Self::Cs50, SpaceKind::Maze) => (pushed([Up, Down, Left, Right]), None),
            (Self::Cs50, SpaceKind::Graph | SpaceKind::States) if is_stack => {
                (Order::of_edges(Listing::ReverseListed), None)
            }
            (Self::Cs50, SpaceKind::Graph | SpaceKind::States) => {
                (Order::of_edges(Listing::Listed), None)
            }
            (Self::Aima, SpaceKind::Maze) => (Order::READING, Some(Ties::Oldest)),
            (Self::Aima, SpaceKind::Graph | SpaceKind::States) => {
                (Order::of_edges(Listing::Listed), Some(Ties::Oldest))
            }
        };
        let repeats = match self {
            Self::Cs188 => Repeats::Copies,
            Self::Cs50 => Repeats::First,
            Self::Aima => Repeats::Reopen,
        };
        let stop_on = (self == Self::Aima && algorithm == Algorithm::Bfs).then_some(StopOn::Added);
        Options {
            repeats: method.bound.is_none().then_some(repeats),
            order: match space_kind {
                SpaceKind::Maze | SpaceKind::Graph => Some(order),
                SpaceKind::States => None,
            },
            ties,
            stop_on,
            ..nothing
        }
    }
}

impl Options {
    /// With the course's choices for `algorithm` in their place: over those made before it, and under the rest.
    pub(super) fn by_course(self, algorithm: Algorithm, space_kind: SpaceKind) -> Self {
        fn later<T>(own: Option<T>, is_before: bool, course: Option<T>) -> Option<T> {
            if is_before {
                course.or(own)
            } else {
                own.or(course)
            }
        }
        let Some(course) = self
            .course
            .map(|course| course.options(algorithm, space_kind))
        else {
            return self;
        };
        let [repeats, order, ties, stop_on] = self.before_course;
        Self {
            repeats: later(self.repeats, repeats, course.repeats),
            order: later(self.order, order, course.order),
            ties: later(self.ties, ties, course.ties),
            stop_on: later(self.stop_on, stop_on, course.stop_on),
            ..self
        }
    }
}
