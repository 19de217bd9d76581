//! All the ways in which a student might write a search that has a given bug.
//!
//! A bug fixes a few of an imitation's choices. The rest, such as the tie rule and the order of the
//! neighbours, take every value.

use super::design::{
    Distance, Flaw, Imitation, LastResort, NeighbourOrder, Outdated, PrintedCost, Priority,
    Reparenting, Revisit, TieNumber, TieRule,
};
use crate::classroom::tester::bugs::Bug;
use crate::model::maze::Direction::{
    self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight,
};
use crate::search::{Algorithm, Problem, Rules};

const WITH_CLOSED_SET: Revisit = Revisit::IfCheaperAndWaiting(Outdated::Skipped);
const WITH_TABLES: Revisit = Revisit::IfCheaper(Outdated::LookedUp);

/// The ways of revisiting that make a correct A*.
const CORRECT_REVISITS: [Revisit; 5] = [
    WITH_CLOSED_SET,
    Revisit::UpdatesInPlace,
    WITH_TABLES,
    Revisit::IfCheaper(Outdated::Skipped),
    Revisit::IfWaiting,
];

/// More correct ways, which differ from those only if a dearer entry for a place can be popped
/// before a cheaper one.
const FURTHER_REVISITS: [Revisit; 2] = [
    Revisit::IfCheaperAndWaiting(Outdated::Followed),
    Revisit::IfCheaperAndWaiting(Outdated::LookedUp),
];

const CHEAPEST_FIRST: [Priority; 2] = [Priority::DIJKSTRA, Priority::A_STAR];

/// The factors on h that count as `overestimates`.
const H_FACTORS: [f64; 4] = [2.0, 3.0, 5.0, 10.0];

/// The moves that a program may leave out: any one, two at a right angle, or all the diagonals.
const OMISSIONS: [&[Direction]; 13] = [
    &[Up],
    &[Left],
    &[Right],
    &[Down],
    &[Up, Left],
    &[Up, Right],
    &[Down, Left],
    &[Down, Right],
    &[UpLeft],
    &[UpRight],
    &[DownLeft],
    &[DownRight],
    &[UpLeft, UpRight, DownLeft, DownRight],
];

/// The commonest way to write a search that has `bug`, for the bugs that trials are chosen to show.
pub fn typical_imitation(bug: Bug) -> Option<Imitation> {
    let mut search = Imitation::A_STAR;
    match bug {
        Bug::Overestimates => search.priority = Priority::weighted_a_star(2.0),
        Bug::HOnly => search.priority = Priority::GREEDY,
        Bug::NeverImproves => search.revisit = Revisit::Never,
        Bug::StopsWhenAdded => {
            search.priority = Priority::DIJKSTRA;
            search.flaw = Flaw::StopsEarly;
        }
        Bug::WrapsAround => {
            search.priority = Priority::DIJKSTRA;
            search.flaw = Flaw::NegativeIndexes {
                shares_records: false,
                shares_ends: false,
            };
        }
        Bug::StaleG => search.flaw = Flaw::KeepsG(Reparenting::IfCheaper, PrintedCost::G),
        Bug::StaleHeap => {
            search.flaw = Flaw::KeepsHeapPosition {
                changes_priority: true,
            };
        }
        Bug::ParentH => search.flaw = Flaw::ParentH,
        _ => return None,
    }
    Some(search)
}

/// A search that is correct but for one move that it never makes.
pub fn without_move(direction: Direction) -> Imitation {
    let index = direction as usize;
    Imitation {
        flaw: Flaw::Omits(&Direction::ALL[index..=index]),
        ..Imitation::A_STAR
    }
}

/// The searches with no bug, for problems like `problem`.
pub fn correct_imitations(problem: &Problem, rules: Rules) -> Vec<Imitation> {
    in_every_style(&correct_searches(problem, rules), rules)
}

/// The searches whose mistake is `bug`, for problems like `problem`.
pub fn imitations_of(bug: Bug, problem: &Problem, rules: Rules) -> Vec<Imitation> {
    let searches = searches_for(bug, problem, rules);
    let mut flawed = Vec::new();
    for flaw in flaws_of(bug, rules) {
        flawed.extend(searches.iter().map(|&search| Imitation { flaw, ..search }));
    }
    let mut imitations = in_every_style(&flawed, rules);
    if bug == Bug::LargestFirst && rules.has_equal_moves(problem) {
        imitations.retain(|imitation| !is_stack_on_equal_moves(imitation));
    }
    imitations
}

/// Taking the largest g, with ties by age, is just depth-first search, which has its own name.
fn is_stack_on_equal_moves(imitation: &Imitation) -> bool {
    !imitation.priority.uses_h()
        && matches!(imitation.tie.last, LastResort::Oldest | LastResort::Newest)
}

/// Each of `priorities` with each of `revisits`.
fn combine(priorities: &[Priority], revisits: &[Revisit]) -> Vec<Imitation> {
    let mut searches = Vec::new();
    for &priority in priorities {
        searches.extend(revisits.iter().map(|&revisit| Imitation {
            priority,
            revisit,
            ..Imitation::A_STAR
        }));
    }
    searches
}

fn breadth_first() -> Vec<Imitation> {
    combine(&[Priority::Oldest], &[Revisit::Never])
}

/// Breadth-first search, where it would not be a mistake of its own.
fn correct_breadth_first(problem: &Problem, rules: Rules) -> Vec<Imitation> {
    if rules.has_equal_moves(problem) || rules.algorithm == Algorithm::Bfs {
        breadth_first()
    } else {
        Vec::new()
    }
}

fn correct_searches(problem: &Problem, rules: Rules) -> Vec<Imitation> {
    let cheapest_first = combine(&CHEAPEST_FIRST, &[WITH_CLOSED_SET, Revisit::UpdatesInPlace]);
    [correct_breadth_first(problem, rules), cheapest_first].concat()
}

/// The searches in which `bug` may be found, before its flaws are put in.
fn searches_for(bug: Bug, problem: &Problem, rules: Rules) -> Vec<Imitation> {
    let has_cells = rules.space_kind.has_cells();
    let correct_or_never = [&CORRECT_REVISITS[..], &[Revisit::Never]].concat();
    match bug {
        Bug::SwapsXy
        | Bug::MissesEdge
        | Bug::WrapsAround
        | Bug::MissingDirection
        | Bug::SquaredH
            if !has_cells =>
        {
            Vec::new()
        }
        Bug::CountsCells
        | Bug::SwapsXy
        | Bug::MissesEdge
        | Bug::WrapsAround
        | Bug::MissingDirection => correct_searches(problem, rules),
        Bug::IgnoresTerrain => {
            // Beside an h that comes with the problem, so small a g is as good as none: h-only.
            let priorities: &[Priority] = if has_cells {
                &CHEAPEST_FIRST
            } else {
                &[Priority::DIJKSTRA]
            };
            [breadth_first(), combine(priorities, &[WITH_CLOSED_SET])].concat()
        }
        Bug::StackForQueue => combine(&[Priority::Newest], &[Revisit::Never, Revisit::IfWaiting]),
        Bug::LargestFirst => {
            let revisits = [&correct_or_never[..], &FURTHER_REVISITS].concat();
            combine(&CHEAPEST_FIRST, &revisits)
        }
        Bug::StopsWhenAdded => combine(&CHEAPEST_FIRST, &CORRECT_REVISITS),
        Bug::NeverImproves => combine(&CHEAPEST_FIRST, &[Revisit::Never]),
        Bug::StaleG => {
            let cheapest_first = combine(&CHEAPEST_FIRST, &[WITH_CLOSED_SET]);
            [correct_breadth_first(problem, rules), cheapest_first].concat()
        }
        Bug::StaleHeap => combine(&CHEAPEST_FIRST, &[WITH_CLOSED_SET, WITH_TABLES]),
        Bug::HOnly => combine(&[Priority::GREEDY], &correct_or_never),
        Bug::Overestimates => combine(&H_FACTORS.map(Priority::weighted_a_star), &CORRECT_REVISITS),
        Bug::SquaredH => {
            let mut searches = combine(&[Priority::A_STAR], &correct_or_never);
            for search in &mut searches {
                search.distance = Distance::Squared;
            }
            searches
        }
        Bug::ParentH => {
            let revisits = [&CORRECT_REVISITS[..], &FURTHER_REVISITS].concat();
            combine(&[Priority::A_STAR], &revisits)
        }
    }
}

/// The forms that `bug` takes.
fn flaws_of(bug: Bug, rules: Rules) -> Vec<Flaw> {
    const PRINTED_COSTS: [PrintedCost; 2] = [PrintedCost::G, PrintedCost::SumOfPath];
    match bug {
        Bug::CountsCells => vec![Flaw::CountsStart],
        Bug::SwapsXy => [(false, true), (true, true), (true, false)]
            .map(|(points, answer)| Flaw::Swaps { points, answer })
            .to_vec(),
        Bug::MissesEdge => [(1, 1), (1, 0), (0, 1)]
            .map(|(columns, rows)| Flaw::ShortBounds { columns, rows })
            .to_vec(),
        Bug::WrapsAround => wrapping_flaws(),
        Bug::MissingDirection => OMISSIONS
            .into_iter()
            .filter(|moves| rules.diagonal || !moves.iter().any(|omitted| omitted.is_diagonal()))
            .map(Flaw::Omits)
            .collect(),
        Bug::IgnoresTerrain => PRINTED_COSTS.map(Flaw::UnitCosts).to_vec(),
        Bug::LargestFirst => [false, true]
            .map(|reverses_ties| Flaw::LargestFirst { reverses_ties })
            .to_vec(),
        Bug::StopsWhenAdded => vec![Flaw::StopsEarly],
        Bug::StaleG => [
            Reparenting::IfCheaper,
            Reparenting::IfCheaperWithPush,
            Reparenting::Always,
        ]
        .into_iter()
        .flat_map(|when| PRINTED_COSTS.map(|printed| Flaw::KeepsG(when, printed)))
        .collect(),
        Bug::StaleHeap => [false, true]
            .map(|changes_priority| Flaw::KeepsHeapPosition { changes_priority })
            .to_vec(),
        Bug::ParentH => vec![Flaw::ParentH],
        Bug::StackForQueue
        | Bug::NeverImproves
        | Bug::HOnly
        | Bug::Overestimates
        | Bug::SquaredH => {
            vec![Flaw::None]
        }
    }
}

fn wrapping_flaws() -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for shares_records in [false, true] {
        flaws.extend([false, true].map(|shares_ends| Flaw::NegativeIndexes {
            shares_records,
            shares_ends,
        }));
    }
    flaws.extend([false, true].map(|is_both_ways| Flaw::Modulo { is_both_ways }));
    flaws
}

/// Each of `searches` with every distance, tie rule and order that can change its answers.
fn in_every_style(searches: &[Imitation], rules: Rules) -> Vec<Imitation> {
    let all_orders = neighbour_orders(rules);
    let mut imitations = Vec::new();
    for search in searches {
        for distance in distances(search, rules) {
            for tie in tie_rules(search.priority) {
                let orders = if depends_on_order(search, tie) {
                    &all_orders[..]
                } else {
                    &[NeighbourOrder::DEFAULT]
                };
                imitations.extend(orders.iter().map(|&order| Imitation {
                    tie,
                    order,
                    distance,
                    ..*search
                }));
            }
        }
    }
    imitations
}

/// Where ties go by the place, the order of the neighbours changes nothing, unless the heap is
/// broken, so that its layout shows.
fn depends_on_order(search: &Imitation, tie: TieRule) -> bool {
    let is_by_place = matches!(
        tie.last,
        LastResort::ColumnThenRow | LastResort::RowThenColumn
    );
    let breaks_heap = Flaw::KeepsHeapPosition {
        changes_priority: true,
    };
    !is_by_place || search.flaw == breaks_heap
}

fn distances(search: &Imitation, rules: Rules) -> Vec<Distance> {
    let measures_h = rules.space_kind.has_cells() && search.priority.uses_h();
    if measures_h && search.distance == Distance::ByMoves {
        vec![Distance::ByMoves, Distance::Euclidean]
    } else {
        vec![search.distance]
    }
}

fn tie_rules(priority: Priority) -> Vec<TieRule> {
    let with_no_number = |last| TieRule {
        number: TieNumber::None,
        last,
    };
    if matches!(priority, Priority::Oldest | Priority::Newest) {
        return vec![with_no_number(LastResort::Oldest)];
    }
    // With no h, entries that tie have the same g too.
    let numbers: &[TieNumber] = if priority.uses_h() {
        &[TieNumber::None, TieNumber::G, TieNumber::H]
    } else {
        &[TieNumber::None]
    };
    let last_resorts = [
        LastResort::Oldest,
        LastResort::Newest,
        LastResort::ColumnThenRow,
        LastResort::RowThenColumn,
    ];
    let mut ties = Vec::new();
    for &number in numbers {
        ties.extend(last_resorts.map(|last| TieRule { number, last }));
    }
    ties.extend([LastResort::PythonHeap, LastResort::JavaHeap].map(with_no_number));
    ties
}

fn neighbour_orders(rules: Rules) -> Vec<NeighbourOrder> {
    let mut orders = Vec::new();
    if rules.space_kind.has_cells() {
        orders.extend(move_orders(rules).into_iter().map(|moves| NeighbourOrder {
            moves,
            ..NeighbourOrder::DEFAULT
        }));
    } else {
        for is_by_name in [true, false] {
            orders.extend([false, true].map(|is_reversed| NeighbourOrder {
                is_by_name,
                is_reversed,
                ..NeighbourOrder::DEFAULT
            }));
        }
    }
    orders
}

/// Every order of the four straight moves, with the diagonals after them. With diagonal moves there
/// are also the orders of two nested loops over -1, 0 and 1.
fn move_orders(rules: Rules) -> Vec<[Direction; 8]> {
    let straight_count = Direction::STRAIGHT.len();
    let mut orders = vec![Direction::ALL];
    // Each round fills one more position with each of the moves that are left.
    for position in 0..straight_count {
        for order in std::mem::take(&mut orders) {
            for chosen in position..straight_count {
                let mut next = order;
                next.swap(position, chosen);
                orders.push(next);
            }
        }
    }
    if rules.diagonal {
        orders.push([UpLeft, Left, DownLeft, Up, Down, UpRight, Right, DownRight]);
        orders.push([UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight]);
    }
    orders
}
