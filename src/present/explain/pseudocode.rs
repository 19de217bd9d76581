//! The running algorithm as a textbook would write it, assembled from the facts in its rules.

use super::terms::{frontier_noun, move_noun, weight_prefix};
use crate::search::{
    Bound, EdgeOrder, Measure, Priority, Reach, Repeat, Rules, Sides, SpaceKind, StopOn, Ties,
};
use crate::support::text::wrap;

/// The columns to which a user's formula for h is wrapped. With `# ` before it, that makes 30.
const FORMULA_COLUMNS: u16 = 28;

/// A statement of the pseudocode, named for what it does. It may take several rows.
///
/// An algorithm has only some of these, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLine {
    /// Puts the start in the frontier.
    Begin,
    /// Tests whether the frontier is empty.
    Loop,
    Take,
    /// Throws away a copy of a place that was taken before.
    Discard,
    /// Stops if the place taken is an end.
    StopIfTaken,
    EachNeighbour,
    /// Stops if the other side of a bidirectional search has reached the neighbour.
    StopIfMet,
    /// Skips a neighbour that is blocked, or was met before.
    Skip,
    /// Skips a neighbour that is beyond the round's limit.
    CutOff,
    /// Works out the neighbour's g through the place taken.
    Price,
    SkipIfNoCheaper,
    Add,
    /// Stops if the neighbour just added is an end.
    StopIfAdded,
    /// Cuts the next layer down to the beam's width.
    Prune,
    /// Raises the limit and starts again, or gives up.
    NextRound,
    /// Reports that there is no path.
    Fail,
}

/// One row of pseudocode. A statement may take several rows.
#[derive(Debug)]
pub struct CodeRow {
    /// The statement that the row belongs to.
    pub line: CodeLine,
    pub text: String,
}

/// The rows of the pseudocode for these rules.
///
/// For a maze or a graph they are at most 30 columns wide, unless the weight has many digits.
pub fn pseudocode(rules: Rules) -> Vec<CodeRow> {
    let mut code = CodeWriter {
        rules,
        rows: Vec::new(),
    };
    code.write_setup();
    code.write_take();
    code.write_neighbour_tests();
    code.write_add();
    code.write_pruning();
    code.write_after_loop();
    code.rows
}

/// Writes the rows from top to bottom. One space is one level of indentation.
struct CodeWriter {
    rules: Rules,
    rows: Vec<CodeRow>,
}

impl CodeWriter {
    fn row(&mut self, line: CodeLine, text: impl Into<String>) {
        self.rows.push(CodeRow {
            line,
            text: text.into(),
        });
    }

    fn is_bidirectional(&self) -> bool {
        self.rules.method().sides == Sides::Both
    }

    /// A bidirectional search has neither test for an end, as it stops when its sides meet.
    fn stops_on(&self, event: StopOn) -> bool {
        !self.is_bidirectional() && self.rules.stop_on == event
    }

    fn write_setup(&mut self) {
        let rules = self.rules;
        if rules.method().uses_h()
            && let Some(formula) = rules.formula
        {
            for part in wrap(&format!("h = {formula}"), FORMULA_COLUMNS) {
                self.row(CodeLine::Begin, format!("# {part}"));
            }
        }
        match (rules.method().bound, rules.depth_limit) {
            (Some(Bound::Moves), Some(limit)) => {
                self.row(CodeLine::Begin, format!("limit = {limit}"))
            }
            (Some(Bound::Moves), None) => self.row(CodeLine::Begin, "limit = 0"),
            (Some(Bound::F), _) => self.row(CodeLine::Begin, "limit = f[start]"),
            (None, _) => {}
        }
        let frontier = frontier_noun(rules);
        match rules.method().sides {
            Sides::Start => {
                self.row(CodeLine::Begin, format!("{frontier} = [start]"));
                self.row(CodeLine::Loop, "while it is not empty:");
            }
            Sides::Both => {
                self.row(CodeLine::Begin, format!("{frontier}s = [start], [ends]"));
                self.row(CodeLine::Loop, "while neither is empty:");
            }
        }
    }

    fn write_take(&mut self) {
        let rules = self.rules;
        let place = rules.place_noun();
        if self.is_bidirectional() {
            self.row(CodeLine::Take, " # a layer of each in turn");
        }
        let which = match rules.method().priority {
            Priority::Oldest => "the oldest".into(),
            Priority::Newest | Priority::NewestThenH => "the newest".into(),
            Priority::LayerThenH => "the first".into(),
            Priority::Lowest(Measure::F) => format!("lowest g + {}h", weight_prefix(rules.weight)),
            Priority::Lowest(measure) => format!("lowest {}", measure.name()),
        };
        self.row(CodeLine::Take, format!(" {place} = take {which}"));
        match rules.tie_rule() {
            Ties::Name => self.row(CodeLine::Take, " # a tie: the first by name"),
            Ties::Path => self.row(CodeLine::Take, " # a tie: the first by its way"),
            Ties::LowerH | Ties::Oldest | Ties::Newest => {}
        }
        if rules.repeat() == Repeat::Copy {
            self.row(CodeLine::Discard, " if taken before: throw away");
        }
        if self.stops_on(StopOn::Taken) {
            self.row(
                CodeLine::StopIfTaken,
                format!(" if {place} is an end: stop"),
            );
        }
    }

    fn write_neighbour_tests(&mut self) {
        let rules = self.rules;
        let place = rules.place_noun();
        let order = neighbour_order(rules);
        self.row(
            CodeLine::EachNeighbour,
            format!(" for next in expand({place}):"),
        );
        self.row(CodeLine::EachNeighbour, format!("  # {order}"));
        if self.is_bidirectional() {
            self.row(CodeLine::StopIfMet, "  if the sides meet: stop");
        }
        if let Some(condition) = skip_condition(rules) {
            self.row(CodeLine::Skip, format!("  if {condition}: skip"));
        }
        match rules.method().bound {
            Some(Bound::Moves) => self.row(CodeLine::CutOff, "  if moves > limit: cut off"),
            Some(Bound::F) => self.row(CodeLine::CutOff, "  if f > limit: cut off"),
            None => {}
        }
    }

    fn write_add(&mut self) {
        let rules = self.rules;
        let place = rules.place_noun();
        match rules.repeat() {
            Repeat::Drop | Repeat::Copy | Repeat::UnlessOnWay | Repeat::Always => {
                self.row(CodeLine::Add, format!("  add next; parent = {place}"));
            }
            Repeat::Restack => {
                self.row(CodeLine::Add, format!("  (re-)add next; parent = {place}"))
            }
            Repeat::Relax => {
                self.write_relaxation();
                self.row(CodeLine::Add, "  add or improve next");
            }
            Repeat::Reopen => {
                self.write_relaxation();
                self.row(CodeLine::Add, "  add next, even if taken");
            }
        }
        match rules.method().priority {
            Priority::Newest => self.row(CodeLine::Add, "  # the first goes on top"),
            Priority::NewestThenH => self.row(CodeLine::Add, "  # the lowest h goes on top"),
            Priority::Oldest | Priority::LayerThenH | Priority::Lowest(_) => {}
        }
        if self.stops_on(StopOn::Added) {
            self.row(CodeLine::StopIfAdded, "  if next is an end: stop");
        }
    }

    fn write_relaxation(&mut self) {
        let place = self.rules.place_noun();
        let edge = move_noun(self.rules);
        self.row(
            CodeLine::Price,
            format!("  new = g[{place}] + {edge}'s cost"),
        );
        self.row(CodeLine::SkipIfNoCheaper, "  if new >= g[next]: skip");
        self.row(CodeLine::Add, format!("  g[next] = new; parent = {place}"));
    }

    fn write_pruning(&mut self) {
        if self.rules.method().has_beam() {
            let width = self.rules.beam_width;
            self.row(CodeLine::Prune, " if its layer is done:");
            self.row(CodeLine::Prune, "  sort the next layer by h");
            self.row(CodeLine::Prune, format!("  cut off all but {width}"));
        }
    }

    fn write_after_loop(&mut self) {
        if self.rules.method().has_beam() {
            self.row(CodeLine::NextRound, "if any was cut off: give up");
        }
        if let Some(bound) = self.rules.method().bound {
            let action = match bound {
                Bound::Moves if self.rules.depth_limit.is_some() => " give up",
                Bound::Moves => " limit += 1; start again",
                Bound::F => " limit = least f; start again",
            };
            self.row(CodeLine::NextRound, "if any was cut off:");
            self.row(CodeLine::NextRound, action);
        }
        self.row(CodeLine::Fail, "return no path");
    }
}

/// The comment that says in which order the neighbours are looked at.
fn neighbour_order(rules: Rules) -> String {
    if let Some(listing) = rules.order.edge_order() {
        let words = match listing {
            EdgeOrder::Names => "in the order of names",
            EdgeOrder::Listed => as_listed(rules),
            EdgeOrder::ReverseNames => "the last name first",
            EdgeOrder::ReverseListed => "the last listed first",
        };
        return words.into();
    }
    match rules.method().reach {
        Reach::Neighbours => {
            let letters: Vec<_> = rules.directions().map(|way| way.letters()).collect();
            format!("order {}", letters.join(" "))
        }
        Reach::JumpPoints => "jump points only".into(),
    }
}

/// The words for neighbours that come in the order in which the space lists them.
fn as_listed(rules: Rules) -> &'static str {
    match rules.space_kind {
        SpaceKind::Maze | SpaceKind::Graph => "in the file's order",
        SpaceKind::States | SpaceKind::Tiles | SpaceKind::Tour => "in the order of moves",
    }
}

/// When a neighbour is skipped before its cost is looked at, if it ever is.
fn skip_condition(rules: Rules) -> Option<String> {
    let met_before = match rules.repeat() {
        Repeat::Drop => Some("reached"),
        Repeat::Restack | Repeat::Relax => Some("taken"),
        Repeat::UnlessOnWay => Some("on way"),
        Repeat::Reopen | Repeat::Copy | Repeat::Always => None,
    };
    // Only a cell can be blocked. Other spaces list just the moves that can be made.
    if !rules.space_kind.has_cells() {
        return met_before.map(String::from);
    }
    Some(match met_before {
        Some(condition) => format!("blocked or {condition}"),
        None => "blocked".into(),
    })
}
