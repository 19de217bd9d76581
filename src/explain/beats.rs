//! A step slowed down to the lines of pseudocode that it runs.

use super::pseudocode::{Line, pseudocode};
use super::sentences::{end_found, ending, took_end, why_taken, working};
use crate::maze::Position;
use crate::search::{Algorithm, Cost, Fate, Neighbour, Outcome, Recording, Step};

/// One line of pseudocode being run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub line: Line,
    pub text: String,
    /// The neighbour being looked at.
    pub looking_at: Option<Position>,
    /// The cells that this step will add or give a new parent, but has not yet.
    pub pending: Vec<Position>,
}

/// The beats of step `number` in order; none for step 0.
pub fn beats(recording: &Recording, number: u32) -> Vec<Beat> {
    let Some(step) = recording.step(number) else { return Vec::new() };
    let changed_from = |first: usize| {
        step.neighbours[first..].iter().filter_map(|next| next.fate.changed()).map(|node| node.at).collect::<Vec<_>>()
    };
    let whole = |line, text, pending| Beat { line, text, looking_at: None, pending };
    let at_end = took_end(recording, &step);
    let mut beats = vec![
        whole(
            Line::Loop,
            format!("The frontier holds {}, so the search goes on.", cells(recording.frontier_len(number - 1))),
            changed_from(0),
        ),
        whole(Line::Take, why_taken(recording, &step), changed_from(0)),
        whole(
            Line::StopIfTaken,
            if at_end { ending(recording, &step) } else { format!("{} is not an end.", step.taken.at) },
            changed_from(0),
        ),
    ];
    for (index, neighbour) in step.neighbours.iter().enumerate() {
        let adjacent = step.taken.at.step(neighbour.direction).filter(|&at| recording.maze().grid().contains(at));
        let looking_at = neighbour.fate.node().map(|node| node.at).or(adjacent);
        for (line, text) in lines_for(recording, &step, neighbour, looking_at) {
            let done = matches!(line, Line::Add | Line::StopIfAdded);
            beats.push(Beat { line, text, looking_at, pending: changed_from(index + usize::from(done)) });
        }
    }
    if recording.outcome_at(number) == Some(&Outcome::NoWayOut) {
        beats.push(whole(Line::Fail, ending(recording, &step), Vec::new()));
    }
    let listing = pseudocode(recording.rules());
    beats.retain(|beat| listing.iter().any(|(line, _)| *line == beat.line));
    beats
}

/// The line to light for a whole step: the last one that did something.
pub fn lit_line(recording: &Recording, number: u32) -> Line {
    let Some(step) = recording.step(number) else { return Line::Begin };
    match (recording.outcome_at(number), step.neighbours.last().map(|last| last.fate)) {
        (Some(Outcome::NoWayOut), _) => Line::Fail,
        (Some(_), Some(Fate::Met(_))) => Line::StopIfMet,
        (Some(_), Some(_)) => Line::StopIfAdded,
        (Some(_), None) if number > 1 => Line::StopIfTaken,
        _ if step.neighbours.iter().any(|next| next.fate.changed().is_some()) => Line::Add,
        _ => Line::Take,
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// Every line that a look could run, whether or not this algorithm's listing has it.
fn lines_for(recording: &Recording, step: &Step, neighbour: &Neighbour, at: Option<Position>) -> Vec<(Line, String)> {
    let rules = recording.rules();
    let name = at.map_or_else(|| "That way".to_owned(), |at| at.to_string());
    let (way, from) = (neighbour.direction.word(), step.taken.at);
    let look = match neighbour.fate.node() {
        Some(_) if rules.algorithm == Algorithm::Jps => format!("Scan {way} from {from} to the jump point {name}."),
        None if rules.algorithm == Algorithm::Jps => format!("Scan {way} from {from}."),
        _ => format!("Look {way} from {from}."),
    };
    let mut lines = vec![(Line::EachNeighbour, look)];
    if let Fate::Met(_) = neighbour.fate {
        lines.push((Line::StopIfMet, ending(recording, step)));
        return lines;
    }
    lines.push((Line::StopIfMet, "The other side has not been there.".into()));
    let skip = |reason: &str| vec![(Line::Skip, format!("{name} {reason}: skip it."))];
    let priced = |offered: Cost, verdict: String| {
        let price =
            format!("Through {from} it costs {} + {} = {offered}.", step.taken.g, offered.saturating_sub(step.taken.g));
        vec![
            (Line::Skip, format!("{name} is open and has not been taken.")),
            (Line::Price, price),
            (Line::SkipIfNoCheaper, verdict),
        ]
    };
    lines.extend(match neighbour.fate {
        Fate::Outside => skip("leaves the maze"),
        Fate::Wall => skip("is a wall"),
        Fate::Corner => skip("is round a wall's corner"),
        Fate::DeadEnd => vec![(Line::Skip, "The scan meets a wall before any jump point: skip it.".into())],
        Fate::Taken(_) | Fate::Met(_) => skip("has been taken"),
        Fate::Kept { .. }
            if matches!(rules.algorithm, Algorithm::Bfs | Algorithm::Greedy | Algorithm::Bidirectional) =>
        {
            skip("is waiting in the frontier already")
        }
        Fate::Kept { node, offered } => {
            priced(offered, format!("{name} is waiting with g = {}, and {offered} is no cheaper: skip it.", node.g))
        }
        Fate::Added(node) | Fate::Restacked(node) => {
            priced(node.g, format!("{name} has no g yet, so any cost is better."))
        }
        Fate::Improved { node, was } => {
            priced(node.g, format!("{name} is waiting with g = {was}, and {} is cheaper.", node.g))
        }
    });
    if let Some(node) = neighbour.fate.changed() {
        let verb = match neighbour.fate {
            Fate::Improved { .. } => "Improved",
            Fate::Restacked(_) => "Moved up",
            _ => "Added",
        };
        lines.push((Line::Add, format!("{verb} {name}, with {} and parent {from}.", working(rules, node))));
        let stops = end_found(recording, step) == Some(node.at);
        lines.push((Line::StopIfAdded, if stops { ending(recording, step) } else { format!("{name} is not an end.") }));
    }
    lines
}
