//! Deciding which searches the lanes run: on opening a document, after it changes, and when the
//! user adds a lane.

use std::mem::discriminant;

use super::lane_set::LaneSet;
use crate::files::document::Document;
use crate::screen::app::context::Context;
use crate::screen::app::workspace::Snapshot;
use crate::search::{Algorithm, Heuristic, OptionError, Options, Problem, Rules};
use crate::support::text::sentence_case;

/// The most searches that can be compared at once.
pub const MAX_LANES: usize = 4;

/// The rules for each lane, or why one of the searches cannot run.
pub type WantedRules = Result<Vec<Rules>, OptionError>;

/// The searches that a document asks for.
pub struct RequestedSearches {
    pub rules: Vec<Rules>,
    /// Why Dijkstra runs in place of A*, if the default search had to do without the graph's h.
    pub note: Option<String>,
}

impl RequestedSearches {
    /// `defaults` fill in the options that `document` leaves open. This may audit a graph's h.
    pub fn of(document: &Document<Problem>, defaults: Options) -> Result<Self, OptionError> {
        let problem = document.problem();
        let shared = document.search.or(defaults);
        let lanes = if document.compare.is_empty() {
            &[shared][..]
        } else {
            &document.compare
        };
        let mut rules = Vec::new();
        let mut note = None;
        for lane in lanes.iter().take(MAX_LANES) {
            let chosen = problem.choose_search(lane.or(shared))?;
            if let Some(audit) = chosen.rejected_h {
                let reason = audit.why_dijkstra_runs(problem, chosen.rules);
                note = Some(format!("{} For A*, press a.", sentence_case(&reason)));
            }
            rules.push(chosen.rules);
        }
        Ok(Self {
            rules: Rules::side_by_side(rules),
            note,
        })
    }

    /// The searches to open `document` with: those that are `given`, or else the document's own.
    pub fn on_opening(
        document: &Document<Problem>,
        given: Vec<Rules>,
        defaults: Options,
    ) -> Result<Self, OptionError> {
        if given.is_empty() {
            return Self::of(document, defaults);
        }
        // A command or a link gives the default search by name, and its note is still wanted.
        let is_dijkstra = |rules: &Rules| rules.algorithm == Algorithm::Dijkstra;
        if given.iter().any(is_dijkstra)
            && let Ok(requested) = Self::of(document, defaults)
            && requested.rules == given
        {
            return Ok(requested);
        }
        Ok(Self {
            rules: given,
            note: None,
        })
    }
}

/// The rules of the searches that `document` asks for.
pub fn requested_by(document: &Document<Problem>, defaults: Options) -> WantedRules {
    Ok(RequestedSearches::of(document, defaults)?.rules)
}

/// Whether `rules` are just those that `document` asks for, so that the user has changed nothing.
fn are_requested_by(document: &Document<Problem>, rules: &[Rules]) -> bool {
    requested_by(document, Options::default()).is_ok_and(|requested| requested == rules)
}

/// Whether two revisions of a document ask for the same searches.
pub fn request_same_searches(old: &Document<Problem>, new: &Document<Problem>) -> bool {
    old.search == new.search && old.compare == new.compare
}

/// The index of the lane that a document is about. A lesson is about the algorithm that it names,
/// or else about its last lane. Any other document is about its first lane.
pub fn main_lane(document: &Document<Problem>, rules: &[Rules]) -> usize {
    if document.notes.is_empty() {
        return 0;
    }
    let named = document.search.algorithm;
    rules
        .iter()
        .rposition(|rules| named.is_none_or(|named| named == rules.algorithm))
        .unwrap_or(0)
}

/// The `wanted` rules, if all can run on `problem`. Otherwise the default search, and the user is
/// told why.
pub fn runnable_or_default(wanted: WantedRules, problem: &Problem, cx: &mut Context) -> Vec<Rules> {
    let checked: WantedRules = wanted.and_then(|lanes| {
        lanes
            .iter()
            .map(|rules| problem.rules(rules.options()))
            .collect()
    });
    match checked {
        Ok(rules) => rules,
        Err(error) => {
            cx.show_status(sentence_case(&error.to_string()));
            Vec::from_iter(problem.rules(Options::default()))
        }
    }
}

/// Whether `new` is the same file read in another way, or another kind of problem. Its default
/// search is then picked afresh, as it is on opening.
fn is_read_anew(old: &Snapshot, new: &Snapshot) -> bool {
    old.read_options != new.read_options
        || discriminant(old.document.problem()) != discriminant(new.document.problem())
}

/// The searches for a new revision of the document. A change to the maze or the graph keeps the
/// running searches, even if the default is now another, so that the user sees what the change does
/// to them. `chosen` replaces the focused search.
pub fn after_revision(
    lanes: &LaneSet,
    old: &Snapshot,
    new: &Snapshot,
    chosen: Option<Rules>,
    cx: &mut Context,
) -> WantedRules {
    let current = lanes.search_rules();
    let follows_document = !request_same_searches(&old.document, &new.document)
        || (is_read_anew(old, new) && are_requested_by(&old.document, &current));
    let wanted = if follows_document {
        requested_with_note(&new.document, cx)
    } else {
        Ok(current)
    };
    let Some(chosen) = chosen else {
        return wanted;
    };

    let mut wanted = wanted.unwrap_or_else(|_| vec![chosen]);
    for rules in &mut wanted {
        rules.coordinates = chosen.coordinates;
    }
    let focus = lanes.focus().min(wanted.len() - 1);
    wanted[focus] = chosen;
    Ok(wanted)
}

/// As [`requested_by`], and shows the note on the default search if there is one.
fn requested_with_note(document: &Document<Problem>, cx: &mut Context) -> WantedRules {
    let requested = RequestedSearches::of(document, Options::default())?;
    if let Some(note) = requested.note {
        cx.show_status(note);
    }
    Ok(requested.rules)
}

/// The searches for when a maze turns into the graph of its junctions, or that graph back into the
/// maze. Searches that the user has set up go along, and the document's own give way to those of
/// the new document. `maze_options` are what the maze was last searched by.
pub fn after_conversion(
    lanes: &LaneSet,
    old: &Document<Problem>,
    new: &Document<Problem>,
    maze_options: Options,
) -> WantedRules {
    let current = lanes.search_rules();
    let restored = match old.problem() {
        Problem::Graph(_) => maze_options,
        Problem::Maze(_) => Options::default(),
        // The graph lists its edges in the order of the moves.
        Problem::Puzzle(_) => Options {
            order: new.search.order,
            ..Options::default()
        },
    };
    if !are_requested_by(old, &current) {
        let convert = |&rules: &Rules| new.problem().rules(converted_options(rules, restored));
        return current.iter().map(convert).collect();
    }
    if restored.algorithm.is_some() && current.len() == 1 {
        return Ok(vec![new.problem().rules(restored)?]);
    }
    requested_by(new, Options::default())
}

/// The options of `rules`, but with the neighbour order and the heuristic of `restored`, as those
/// two belong to one kind of space. Only the zero heuristic means the same everywhere.
fn converted_options(rules: Rules, restored: Options) -> Options {
    let own = rules.options();
    let heuristic = if rules.heuristic == Heuristic::Zero {
        own.heuristic_choice().or(restored.heuristic_choice())
    } else {
        restored.heuristic_choice()
    };
    let options = Options {
        order: restored.order,
        ..own
    };
    options.with_heuristic(heuristic)
}

/// The best-known algorithm that no lane runs yet, with the moves and the course of the focused lane.
pub fn for_new_lane(lanes: &LaneSet, problem: &Problem) -> Option<Rules> {
    let focused = lanes.focused().rules();
    let is_running = |algorithm| {
        lanes
            .searches()
            .any(|lane| lane.rules().algorithm == algorithm)
    };
    let algorithm = algorithms_worth_comparing(problem, focused)
        .into_iter()
        .find(|&algorithm| !is_running(algorithm))?;

    let mut options = focused.optimal().options();
    options.course = focused.course;
    options.coordinates = Some(focused.coordinates);
    if focused.course.is_some() {
        // The course decides the neighbour order.
        options.order = None;
    }
    let rules = Rules::unchecked(focused.space_kind, options, algorithm);
    // The problem fills in the name of its default heuristic.
    Some(problem.rules(rules.options()).unwrap_or(rules))
}

/// The algorithms that behave differently on `problem`, the best-known first.
fn algorithms_worth_comparing(problem: &Problem, rules: Rules) -> [Algorithm; MAX_LANES] {
    use Algorithm::{AStar, Bfs, Dfs, Dijkstra, Greedy, Iddfs};

    let has_heuristic = match problem {
        Problem::Maze(_) => true,
        Problem::Graph(graph) => graph.has_h(),
        Problem::Puzzle(puzzle) => puzzle.has_h(),
    };
    if !has_heuristic {
        // A* would be Dijkstra under another name, and greedy search would be blind.
        [Dijkstra, Bfs, Dfs, Iddfs]
    } else if rules.has_equal_moves(problem) {
        // Dijkstra would be BFS under another name.
        [AStar, Bfs, Greedy, Dfs]
    } else {
        [AStar, Bfs, Dijkstra, Greedy]
    }
}
