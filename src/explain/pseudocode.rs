//! The running algorithm as a textbook would write it.

use super::sentences::times;
use crate::search::{Algorithm, Rules, StopOn};

/// What a line does. No listing has two of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Begin,
    Loop,
    Take,
    StopIfTaken,
    EachNeighbour,
    StopIfMet,
    Skip,
    Price,
    SkipIfNoCheaper,
    Add,
    StopIfAdded,
    Fail,
}

/// The lines for these rules, at most 36 columns wide with a usual weight.
pub fn pseudocode(rules: Rules) -> Vec<(Line, String)> {
    use Algorithm::*;
    let algorithm = rules.algorithm;
    let relaxes = matches!(algorithm, Dijkstra | AStar | Jps);
    let (two_sided, stops_on_add) = (algorithm == Bidirectional, rules.stop_on == StopOn::Added);
    let take = match algorithm {
        Bfs => "the oldest".into(),
        Bidirectional => "this side's oldest".into(),
        Dfs => "the newest".into(),
        Dijkstra => "the lowest g".into(),
        Greedy => "the lowest h".into(),
        AStar | Jps => format!("the lowest g + {}h", times(rules.weight)),
    };
    let each = match algorithm {
        Jps => "each jump from cell".into(),
        _ => rules.directions().map(|direction| direction.letters()).collect::<Vec<_>>().join(" "),
    };
    let add = match algorithm {
        Dfs => "put next on top, parent = cell",
        _ if relaxes => "g[next] = new; add, parent = cell",
        _ => "add next, parent = cell",
    };
    let lines = [
        (Line::Begin, true, format!("frontier = [start{}]", if two_sided { ", ends" } else { "" })),
        (
            Line::Loop,
            true,
            format!("while {}:", if two_sided { "both sides have cells" } else { "frontier is not empty" }),
        ),
        (Line::Take, true, format!(" cell = take {take}")),
        (Line::StopIfTaken, !two_sided && !stops_on_add, " if cell is an end: stop".into()),
        (Line::EachNeighbour, true, format!(" for next in {each}:")),
        (Line::StopIfMet, two_sided, "  if the other side has it: stop".into()),
        (
            Line::Skip,
            true,
            format!("  if blocked or {}: skip", if relaxes || algorithm == Dfs { "taken" } else { "seen" }),
        ),
        (Line::Price, relaxes, "  new = g[cell] + cost of move".into()),
        (Line::SkipIfNoCheaper, relaxes, "  if new >= g[next]: skip".into()),
        (Line::Add, true, format!("  {add}")),
        (Line::StopIfAdded, !two_sided && stops_on_add, "  if next is an end: stop".into()),
        (Line::Fail, true, "return no path".into()),
    ];
    lines.into_iter().filter(|(_, applies, _)| *applies).map(|(line, _, text)| (line, text)).collect()
}
