//! A plain sentence or two for each step, made from what happened in it.

use crate::maze::Position;
use crate::search::{Algorithm, Fate, Node, Outcome, Recording, Rules, Side, Step, Ties, Weight};
use crate::text::listed;

/// Rivals named or counted in a tie; with more, the sentence says "many".
const MOST_RIVALS: usize = 20;

/// Why `number` took its cell, and what came of it.
pub fn sentence(recording: &Recording, number: u32) -> String {
    let Some(step) = recording.step(number) else { return opening(recording) };
    let parts = [why_taken(recording, &step), neighbours(recording, &step), ending(recording, &step)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn opening(recording: &Recording) -> String {
    let (rules, start) = (recording.rules(), recording.start().at);
    let rule = match rules.algorithm {
        Algorithm::Bfs => "takes its oldest cell".into(),
        Algorithm::Dfs => "takes its newest cell".into(),
        Algorithm::Dijkstra => "takes the cell with the lowest g, the cost so far".into(),
        Algorithm::Greedy => {
            format!("takes the cell with the lowest h, the {} estimate of the cost left", rules.heuristic.title())
        }
        Algorithm::Bidirectional => {
            return format!(
                "The frontier holds the start, {start}, and every end. The two sides take a layer each in turn."
            );
        }
        Algorithm::AStar | Algorithm::Jps => format!(
            "takes the cell with the lowest f = g + {}h: the cost so far plus the {} estimate of the cost left",
            times(rules.weight),
            rules.heuristic.title()
        ),
    };
    format!("The frontier holds only the start, {start}. Each step {rule}.")
}

/// `2·`, or nothing for a weight of 1.
pub(super) fn times(weight: Weight) -> String {
    if weight == Weight::ONE { String::new() } else { format!("{weight}·") }
}

/// The number that ranks a cell, with its name, and its sum if it is one.
pub(super) fn working(rules: Rules, node: &Node) -> String {
    match (node.f, node.h) {
        (Some(f), Some(h)) => format!("f = {} + {}{h} = {f}", node.g, times(rules.weight)),
        (None, Some(h)) => format!("h = {h}"),
        _ => format!("g = {}", node.g),
    }
}

/// Whether step `number` of a best-first search had to choose between cells of equal rank.
pub fn is_tie(recording: &Recording, number: u32) -> bool {
    recording.rules().algorithm.is_best_first()
        && matches!(&recording.frontier(number - 1, 2)[..], [first, second] if first.key() == second.key())
}

/// Why this cell won, and against whom.
pub fn why_taken(recording: &Recording, step: &Step) -> String {
    let (rules, taken) = (recording.rules(), &step.taken);
    let at = taken.at;
    let waiting = recording.frontier_len(step.number - 1);
    match rules.algorithm {
        _ if step.number == 1 => format!("Took the start, {at}."),
        Algorithm::Bidirectional => {
            let side = if taken.side == Side::Start { "start's" } else { "end's" };
            format!("Took {at}: it is the {side} turn, and this is its oldest cell.")
        }
        _ if waiting == 1 => format!("Took {at}, the only cell waiting ({}).", working(rules, taken)),
        Algorithm::Bfs => format!("Took {at}: the oldest of {waiting} waiting, added at step {}.", taken.since),
        Algorithm::Dfs if taken.since + 1 < step.number => {
            format!("Backed up to {at}: the newest cell still waiting, stacked at step {}.", taken.since)
        }
        Algorithm::Dfs => format!("Took {at}: the newest of {waiting} waiting, on top of the stack."),
        _ => {
            format!("Took {at}: {}.", contest(rules, taken, &recording.frontier(step.number - 1, MOST_RIVALS + 2)[1..]))
        }
    }
}

/// How `winner` beat `others`, the rest of a best-first frontier in order.
fn contest(rules: Rules, winner: &Node, others: &[Node]) -> String {
    let (working, runner_up) = (working(rules, winner), &others[0]);
    let rivals = match others.iter().take_while(|other| other.key() == winner.key()).count() {
        0 => return format!("{working} is the lowest; next is {} with {}", runner_up.at, runner_up.key()),
        1 => runner_up.at.to_string(),
        2 => format!("{} and {}", runner_up.at, others[1].at),
        tied if tied <= MOST_RIVALS => format!("{} and {} more", runner_up.at, tied - 1),
        _ => format!("{} and many more", runner_up.at),
    };
    let ties = if rules.algorithm.uses_f() { rules.ties } else { Ties::Oldest };
    let reason = match (ties, winner.h.zip(runner_up.h)) {
        (Ties::LowerH, Some((ours, theirs))) if ours < theirs => format!("its h is lower ({ours} < {theirs})"),
        (Ties::LowerH, _) => format!("it has the same h as {} but is older", runner_up.at),
        (Ties::Newest, _) => "it was added last".into(),
        _ => "it was added first".into(),
    };
    format!("{working} ties with {rivals}; {reason}")
}

fn neighbours(recording: &Recording, step: &Step) -> String {
    let algorithm = recording.rules().algorithm;
    let (mut added, mut improved, mut restacked, mut kept) = (vec![], vec![], vec![], vec![]);
    for neighbour in &step.neighbours {
        match neighbour.fate {
            Fate::Added(node) => added.push(node.at.to_string()),
            Fate::Improved { node, was } => improved.push(format!("{} from g = {was} to {}", node.at, node.g)),
            Fate::Restacked(node) => restacked.push(node.at.to_string()),
            Fate::Kept { node, .. } => kept.push(node.at.to_string()),
            _ => {}
        }
    }
    let why_kept = if matches!(algorithm, Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Jps) {
        "no cheaper this way"
    } else {
        "already waiting"
    };
    let groups = [
        (if algorithm == Algorithm::Jps { "Jumped to" } else { "Added" }, added, String::new()),
        ("Improved", improved, String::new()),
        ("Moved", restacked, " to the top".into()),
        ("Passed over", kept, format!(": {why_kept}")),
    ];
    let told = groups.into_iter().filter(|(_, cells, _)| !cells.is_empty());
    let sentences: Vec<String> =
        told.map(|(verb, cells, rest)| format!("{verb} {}{rest}.", listed(cells, "and"))).collect();
    let met = step.neighbours.iter().any(|neighbour| matches!(neighbour.fate, Fate::Met(_)));
    match algorithm {
        _ if !sentences.is_empty() || met || took_end(recording, step) => sentences.join(" "),
        Algorithm::Jps => "No scan from it found a new jump point.".into(),
        _ => "Nothing to add: its neighbours are blocked or taken.".into(),
    }
}

pub(super) fn end_found(recording: &Recording, step: &Step) -> Option<Position> {
    match recording.outcome_at(step.number)? {
        Outcome::Found { end, .. } => Some(*end),
        Outcome::NoWayOut => None,
    }
}

pub(super) fn took_end(recording: &Recording, step: &Step) -> bool {
    step.neighbours.is_empty() && end_found(recording, step).is_some()
}

pub(super) fn ending(recording: &Recording, step: &Step) -> String {
    match (recording.outcome_at(step.number), step.neighbours.last().map(|last| last.fate)) {
        (None, _) => String::new(),
        (Some(Outcome::NoWayOut), _) if recording.rules().algorithm == Algorithm::Bidirectional => {
            "This side has run out of cells, so there is no way out.".into()
        }
        (Some(Outcome::NoWayOut), _) => "The frontier is empty, so there is no way out.".into(),
        (_, Some(Fate::Met(node))) => format!("The other side has reached {}, so the two have met.", node.at),
        (_, Some(Fate::Added(node))) => format!("{} is an end, so the search stops.", node.at),
        _ => "It is an end, so the search stops.".into(),
    }
}
