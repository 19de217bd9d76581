//! The conventions that each course teaches, expressed as search options.
//!
//! A course sets up to four options: repeats, the order of neighbours, ties and the stop rule.

use super::choices::{Algorithm, Course, EdgeOrder, Order, Repeats, SpaceKind, StopOn, Ties};
use super::method::Priority;
use super::options::Options;
use crate::model::maze::Direction::{self, Down, Left, Right, Up};

impl Course {
    /// A sentence on what sets the course's searches apart.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Cs188 => {
                "Berkeley's CS188 adds every neighbour, and throws away those taken since."
            }
            Self::Cs50 => "Harvard's CS50 never adds a neighbour that it has met before.",
            Self::Aima => "Russell and Norvig's 4th edition reopens a place for a cheaper way.",
            Self::Mit => "MIT's 6.034 queues whole paths. Its extended set is Repeats: copies.",
        }
    }

    /// The options that the course sets for `algorithm`.
    pub(super) fn options(self, algorithm: Algorithm, space_kind: SpaceKind) -> Options {
        // No course has conventions for bidirectional search or jump point search.
        if algorithm.is_maze_only() {
            return Options::default();
        }
        Options {
            repeats: self.repeats(algorithm),
            order: self.order(algorithm, space_kind),
            ties: self.ties(space_kind),
            stop_on: self.stop_on(algorithm),
            ..Options::default()
        }
    }

    fn repeats(self, algorithm: Algorithm) -> Option<Repeats> {
        // Iterative deepening remembers only its current path, whatever the course.
        if algorithm.method().bound.is_some() {
            return None;
        }
        Some(match self {
            Self::Cs188 => Repeats::Copies,
            Self::Cs50 => Repeats::First,
            Self::Aima => Repeats::Reopen,
            Self::Mit => Repeats::Path,
        })
    }

    /// A course's DFS pushes its first neighbour first, and so takes it last. An `Order` lists
    /// neighbours in the order of taking, so for a stack it is the reverse of the course's list.
    fn order(self, algorithm: Algorithm, space_kind: SpaceKind) -> Option<Order> {
        let is_stack = algorithm.method().priority == Priority::Newest;
        let pushed_as = |mut moves: [Direction; 4]| {
            if is_stack {
                moves.reverse();
            }
            Order::of_moves(moves)
        };
        match space_kind {
            SpaceKind::Maze | SpaceKind::Tiles | SpaceKind::Tour => Some(match self {
                Self::Cs188 => pushed_as([Up, Down, Right, Left]),
                Self::Cs50 => pushed_as([Up, Down, Left, Right]),
                Self::Aima | Self::Mit => Order::READING,
            }),
            SpaceKind::Graph => Some(Order::of_edges(match self {
                Self::Cs188 | Self::Mit => EdgeOrder::Names,
                Self::Cs50 if is_stack => EdgeOrder::ReverseListed,
                Self::Cs50 | Self::Aima => EdgeOrder::Listed,
            })),
            // The successor function decides the order.
            SpaceKind::States => None,
        }
    }

    fn ties(self, space_kind: SpaceKind) -> Option<Ties> {
        match self {
            Self::Cs188 if space_kind.has_directions() => Some(Ties::Oldest),
            Self::Cs188 | Self::Mit => Some(Ties::Path),
            Self::Cs50 => None,
            Self::Aima => Some(Ties::Oldest),
        }
    }

    fn stop_on(self, algorithm: Algorithm) -> Option<StopOn> {
        // The book's BFS tests for the goal when it generates a node.
        (self == Self::Aima && algorithm == Algorithm::Bfs).then_some(StopOn::Added)
    }
}

impl Options {
    /// These options with their course's conventions filled in. The course overrides the options
    /// that were chosen before it, and gives way to the rest.
    pub(super) fn with_course_applied(self, algorithm: Algorithm, space_kind: SpaceKind) -> Self {
        let Some(course) = self.course else {
            return self;
        };
        let taught = course.options(algorithm, space_kind);
        let before = self.before_course;
        Self {
            repeats: later_choice(self.repeats, taught.repeats, before.repeats),
            order: later_choice(self.order, taught.order, before.order),
            ties: later_choice(self.ties, taught.ties, before.ties),
            stop_on: later_choice(self.stop_on, taught.stop_on, before.stop_on),
            ..self
        }
    }

    /// These options without the four that a course sets.
    #[must_use]
    pub(crate) fn without_course_conventions(self) -> Self {
        Self {
            repeats: None,
            order: None,
            ties: None,
            stop_on: None,
            ..self
        }
    }
}

/// The user's own value or the course's, whichever was chosen later.
fn later_choice<T>(own: Option<T>, taught: Option<T>, course_is_later: bool) -> Option<T> {
    if course_is_later {
        taught.or(own)
    } else {
        own.or(taught)
    }
}
