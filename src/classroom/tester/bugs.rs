//! The known bugs, each as all the ways in which a student might write a search that has it.

use super::imitation::{Distance, Flaw, Frontier, Imitation, Seen, Tie};
use crate::model::maze::Direction;
use crate::search::{Algorithm, Problem, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    CountsCells,
    SwapsXy,
    MissesEdge,
    WrapsAround,
    IgnoresTerrain,
    StackForQueue,
    StopsWhenAdded,
    NeverImproves,
    HOnly,
    Overestimates,
}

impl Bug {
    /// If several give all of a program's answers, the first is named.
    pub const ALL: [Self; 10] = [
        Self::CountsCells,
        Self::SwapsXy,
        Self::MissesEdge,
        Self::WrapsAround,
        Self::IgnoresTerrain,
        Self::StackForQueue,
        Self::StopsWhenAdded,
        Self::NeverImproves,
        Self::HOnly,
        Self::Overestimates,
    ];

    pub const fn name(self) -> &'static str {
        self.words()[0]
    }

    /// Where to look.
    pub const fn advice(self) -> &'static str {
        self.words()[1]
    }

    const fn words(self) -> [&'static str; 2] {
        match self {
            Self::CountsCells => [
                "counts-cells",
                "The length counts the start too. A path has one move fewer than places: look at len(path), and at the start's g.",
            ],
            Self::SwapsXy => [
                "swaps-xy",
                "x and y are mixed up: x is the column and y the row. Look at each grid[y][x], and at the order in which a cell is printed.",
            ],
            Self::MissesEdge => [
                "misses-edge",
                "The last row or column is never entered. Look at the bounds test: it should be 0 <= x < width, with no - 1.",
            ],
            Self::WrapsAround => [
                "wraps-around",
                "A step off the top or the left comes back on the far side, as index -1 does in Python. Test 0 <= x and 0 <= y before looking at a cell.",
            ],
            Self::IgnoresTerrain => [
                "ignores-terrain",
                "Every move is taken to cost the same. Look at where g grows: it should add the move's own cost, and the frontier should be ordered by it.",
            ],
            Self::StackForQueue => [
                "stack-for-queue",
                "The newest entry is taken first, which makes it DFS. Look at how the frontier is popped: BFS takes from the front, with popleft() or pop(0).",
            ],
            Self::StopsWhenAdded => [
                "stops-when-added",
                "It stops on first seeing the end, when a cheaper way may still be waiting. Test for the end when an entry is taken from the frontier.",
            ],
            Self::NeverImproves => [
                "never-improves",
                "The first way to a place is kept, even if a cheaper one turns up. Look at the test for having seen a neighbour: a lower g must replace the old one.",
            ],
            Self::HOnly => [
                "h-only",
                "The frontier is ordered by h alone, which makes it greedy search. Look at the priority: A* orders by g + h.",
            ],
            Self::Overestimates => [
                "overestimates",
                "h is too large beside g, so the best way looks too dear. Look for a factor on h, or for h and g in different units.",
            ],
        }
    }

    pub fn imitations(self, problem: &Problem, rules: Rules) -> Vec<Imitation> {
        let is_maze = match problem {
            Problem::Maze(_) => true,
            Problem::Graph(_) => false,
        };
        let (sound, careless) = (
            [Seen::Improved, Seen::Reopened, Seen::Taken],
            [Seen::Added, Seen::Reopened, Seen::Taken],
        );
        let ranked = |g, h, seen: &[Seen]| -> Vec<_> {
            seen.iter()
                .map(|&seen| (Frontier::Ranked { g, h }, seen))
                .collect()
        };
        let cheapest = |seen: &[Seen]| [ranked(1.0, 0.0, seen), ranked(1.0, 1.0, seen)].concat();
        // Elsewhere a queue would be a second mistake.
        let may_queue = rules.has_equal_moves(problem)
            || self == Self::IgnoresTerrain
            || rules.algorithm == Algorithm::Bfs;
        let right: Vec<_> = may_queue
            .then_some((Frontier::Queue, Seen::Added))
            .into_iter()
            .chain(cheapest(&[Seen::Improved]))
            .collect();
        let (searches, flaws): (_, &[Flaw]) = match self {
            Self::SwapsXy | Self::MissesEdge | Self::WrapsAround if !is_maze => return Vec::new(),
            Self::CountsCells => (right, &[Flaw::CountsStart]),
            Self::SwapsXy => (right, &Flaw::SWAPS),
            Self::MissesEdge => (
                right,
                &[Flaw::Short(1, 1), Flaw::Short(1, 0), Flaw::Short(0, 1)],
            ),
            Self::WrapsAround => (right, &Flaw::WRAPS),
            // Beside a graph's h, so small a g is as good as none.
            Self::IgnoresTerrain if !is_maze => (right[..2].to_vec(), &Flaw::FLATS),
            Self::IgnoresTerrain => (right, &Flaw::FLATS),
            Self::StackForQueue => (
                vec![
                    (Frontier::Stack, Seen::Added),
                    (Frontier::Stack, Seen::Taken),
                ],
                &[Flaw::None],
            ),
            Self::StopsWhenAdded => (cheapest(&sound), &[Flaw::StopsEarly]),
            Self::NeverImproves => (cheapest(&[Seen::Added]), &[Flaw::None]),
            Self::HOnly => (
                ranked(0.0, 1.0, &[&careless[..], &[Seen::Improved]].concat()),
                &[Flaw::None],
            ),
            Self::Overestimates => (
                [2.0, 3.0, 5.0, 10.0]
                    .map(|times| ranked(1.0, times, &sound))
                    .concat(),
                &[Flaw::None],
            ),
        };
        let (orders, mut all) = (orders(is_maze, rules.diagonal), Vec::new());
        for (&flaw, &(frontier, seen)) in flaws
            .iter()
            .flat_map(|flaw| searches.iter().map(move |search| (flaw, search)))
        {
            let (ties, has_distance) = match frontier {
                Frontier::Ranked { h, .. } => (Tie::all(), is_maze && h > 0.0),
                _ => (vec![Tie::default()], false),
            };
            let distances = [Distance::ByMoves]
                .into_iter()
                .chain(has_distance.then_some(Distance::Euclidean));
            for (distance, &tie) in
                distances.flat_map(|distance| ties.iter().map(move |tie| (distance, tie)))
            {
                // Where a tie goes by the place, the order of the neighbours changes nothing.
                let orders = orders
                    .iter()
                    .take(if tie.is_by_age() { usize::MAX } else { 1 });
                all.extend(orders.map(|&order| Imitation {
                    frontier,
                    seen,
                    tie,
                    order,
                    distance,
                    flaw,
                }));
            }
        }
        all
    }
}

/// Each order of the moves. On a graph, whether the first is `Up`, `Left`, `Right` or `Down` picks one of four listings.
fn orders(is_maze: bool, diagonal: bool) -> Vec<[Direction; 8]> {
    let shuffled = |number: usize| {
        let mut order = Direction::ALL;
        (0..3).fold(number, |left, place| {
            order.swap(place, place + left % (4 - place));
            left / (4 - place)
        });
        order
    };
    let sorted = |key: fn((i32, i32)) -> (i32, i32)| {
        let mut order = Direction::ALL;
        order.sort_by_key(|direction| key(direction.delta()));
        order
    };
    let loops = [sorted(|(x, y)| (x, y)), sorted(|(x, y)| (y, x))]
        .into_iter()
        .filter(|_| diagonal);
    (0..if is_maze { 24 } else { 4 })
        .map(shuffled)
        .chain(loops)
        .collect()
}
