//! The running algorithm as a textbook would write it.

use super::sentences::{structure, times};
use crate::search::{
    Bound, Listing, Measure, Priority, Reach, Repeat, Rules, Sides, SpaceKind, StopOn, Ties,
};
use crate::support::text::wrap;

/// What a line does. One may run over several rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Begin,
    Loop,
    Take,
    Discard,
    StopIfTaken,
    EachNeighbour,
    StopIfMet,
    Skip,
    CutOff,
    Price,
    SkipIfNoCheaper,
    Add,
    StopIfAdded,
    NextRound,
    Fail,
}

/// The rows for these rules, at most 30 columns wide with a usual weight.
pub fn pseudocode(rules: Rules) -> Vec<(Line, String)> {
    let (method, frontier) = (rules.method(), structure(rules));
    let (two_sided, begin, goes_on) = match method.sides {
        Sides::Start => (
            false,
            format!("{frontier} = [start]"),
            "while it is not empty:",
        ),
        Sides::Both => (
            true,
            format!("{frontier}s = [start], [ends]"),
            "while neither is empty:",
        ),
    };
    let (take, is_stack) = match method.priority {
        Priority::Oldest => ("the oldest".into(), false),
        Priority::Newest => ("the newest".into(), true),
        Priority::Lowest(Measure::F) => (format!("lowest g + {}h", times(rules.weight)), false),
        Priority::Lowest(measure) => (format!("lowest {}", measure.name()), false),
    };
    let ways = match (method.reach, rules.order.listing()) {
        (_, Some(listing)) => match listing {
            Listing::Names => "in the order of names",
            Listing::Listed => "in the file's order",
            Listing::ReverseNames => "the last name first",
            Listing::ReverseListed => "the last listed first",
        }
        .into(),
        (Reach::Neighbours, _) => rules.directions().fold("order".to_owned(), |ways, way| {
            format!("{ways} {}", way.letters())
        }),
        (Reach::JumpPoints, _) => "jump points only".into(),
    };
    let (skipped, relaxes, add) = match rules.repeat() {
        Repeat::Drop => ("blocked or reached", false, "add next; parent = cell"),
        Repeat::Restack => ("blocked or taken", false, "(re-)add next; parent = cell"),
        Repeat::Relax => ("blocked or taken", true, "add or improve next"),
        Repeat::Reopen => ("blocked", true, "add next, even if taken"),
        Repeat::UnlessOnWay => ("blocked or on way", false, "add next; parent = cell"),
        Repeat::Copy | Repeat::Always => ("blocked", false, "add next; parent = cell"),
    };
    // Nothing blocks an edge of a graph.
    let skipped = if rules.space_kind == SpaceKind::Graph {
        skipped.strip_prefix("blocked or ")
    } else {
        Some(skipped)
    };
    let (first_limit, beyond, next_limit) = match (method.bound, rules.depth_limit) {
        (None, _) => Default::default(),
        (Some(Bound::Moves), Some(limit)) => (limit.to_string(), "moves", "give up"),
        (Some(Bound::Moves), None) => ("0".into(), "moves", "limit += 1; start again"),
        (Some(Bound::F), _) => ("f[start]".into(), "f", "limit = least f; start again"),
    };
    let ties = match rules.tie_rule() {
        Ties::Name => " # a tie: the first by name",
        Ties::Path => " # a tie: the first by its way",
        Ties::LowerH | Ties::Oldest | Ties::Newest => "",
    };
    let (stops_on, has_rounds) = (
        |when| !two_sided && rules.stop_on == when,
        method.bound.is_some(),
    );
    let rows: &[(Line, bool, &str)] = &[
        (Line::Begin, has_rounds, &format!("limit = {first_limit}")),
        (Line::Begin, true, &begin),
        (Line::Loop, true, goes_on),
        (Line::Take, two_sided, " # a layer of each in turn"),
        (Line::Take, true, &format!(" cell = take {take}")),
        (Line::Take, !ties.is_empty(), ties),
        (
            Line::Discard,
            rules.repeat() == Repeat::Copy,
            " if taken before: throw away",
        ),
        (
            Line::StopIfTaken,
            stops_on(StopOn::Taken),
            " if cell is an end: stop",
        ),
        (Line::EachNeighbour, true, " for next in expand(cell):"),
        (Line::EachNeighbour, true, &format!("  # {ways}")),
        (Line::StopIfMet, two_sided, "  if the sides meet: stop"),
        (
            Line::Skip,
            skipped.is_some(),
            &format!("  if {}: skip", skipped.unwrap_or_default()),
        ),
        (
            Line::CutOff,
            has_rounds,
            &format!("  if {beyond} > limit: cut off"),
        ),
        (Line::Price, relaxes, "  new = g[cell] + move's cost"),
        (Line::SkipIfNoCheaper, relaxes, "  if new >= g[next]: skip"),
        (Line::Add, relaxes, "  g[next] = new; parent = cell"),
        (Line::Add, true, &format!("  {add}")),
        (Line::Add, is_stack, "  # the first goes on top"),
        (
            Line::StopIfAdded,
            stops_on(StopOn::Added),
            "  if next is an end: stop",
        ),
        (Line::NextRound, has_rounds, "if any was cut off:"),
        (Line::NextRound, has_rounds, &format!(" {next_limit}")),
        (Line::Fail, true, "return no path"),
    ];
    let worded = |text: &str| match rules.space_kind {
        SpaceKind::Maze => text.to_owned(),
        SpaceKind::Graph | SpaceKind::States => {
            text.replace("cell", "node").replace("move's", "edge's")
        }
    };
    let formula = rules
        .formula
        .filter(|_| method.uses_h())
        .map(|formula| format!("h = {formula}"));
    let definition = formula
        .iter()
        .flat_map(|text| wrap(text, 28))
        .map(|row| (Line::Begin, format!("# {row}")));
    let rows = rows
        .iter()
        .filter(|(_, applies, _)| *applies)
        .map(|&(line, _, text)| (line, worded(text)));
    definition.chain(rows).collect()
}
