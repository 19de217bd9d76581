//! Putting a maze on the watch screen, and following its changes.

use std::time::Duration;

use super::figure::Figure;
use super::solved::Solved;
use super::{Activity, Answer, Lane, Overlay, Pace, View, Watch};
use crate::files::document::Document;
use crate::model::maze::{Maze, Point, PointKind, Position};
use crate::screen::app::context::Context;
use crate::screen::app::transport::{Extent, Transport};
use crate::screen::app::viewport::Viewport;
use crate::screen::app::workspace::Snapshot;
use crate::screen::editor::PointId;
use crate::search::{Heuristic, OptionError, Options, Place, Problem, Rules};
use crate::support::text::sentence_case;

pub const MOST_LANES: usize = 4;

/// How to begin watching.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The searches to run; if there are none, those that the document asks for.
    pub rules: Vec<Rules>,
    /// The index of the start to search from.
    pub start: usize,
    /// Open paused at this step.
    pub step: Option<u32>,
    pub speed: Option<u32>,
    pub answer: Option<Answer>,
}

/// The searches that `document` asks for, with `defaults` for what it leaves open.
pub(super) fn rules_of(
    document: &Document<Problem>,
    defaults: Options,
) -> Result<Vec<Rules>, OptionError> {
    let base = document.search.or(defaults);
    let lanes = if document.compare.is_empty() {
        &[base][..]
    } else {
        &document.compare
    };
    let rules = lanes
        .iter()
        .take(MOST_LANES)
        .map(|lane| document.problem().rules(lane.or(base)));
    rules.collect::<Result<_, _>>().map(Rules::side_by_side)
}

/// A lesson that compares is about the search that it names, or else its last.
pub(super) fn focus_of(document: &Document<Problem>, rules: &[Rules]) -> usize {
    let named = rules.iter().rposition(|rules| {
        document
            .search
            .algorithm
            .is_none_or(|named| named == rules.algorithm)
    });
    named.filter(|_| !document.notes.is_empty()).unwrap_or(0)
}

/// Each of `wanted` if it can run on the document, and otherwise the default search with a word on why.
fn runnable(
    wanted: Result<Vec<Rules>, OptionError>,
    document: &Document<Problem>,
    cx: &mut Context,
) -> Vec<Rules> {
    let problem = document.problem();
    let checked = wanted.and_then(|lanes| {
        lanes
            .iter()
            .map(|rules| problem.rules(rules.options()))
            .collect()
    });
    checked.unwrap_or_else(|error| {
        cx.say(sentence_case(&error.to_string()));
        problem.rules(Options::default()).into_iter().collect()
    })
}

/// Where the start at `index` of `old` is among `new`, though it may have been moved or renamed.
fn same_start(old: &Problem, index: usize, new: &Problem) -> usize {
    let (start, starts) = (old.start(index), || 0..new.start_count());
    let is_named = |&other: &usize| new.start(other).label() == start.label();
    if starts().contains(&index) && is_named(&index) {
        return index;
    }
    let place = same_place(old, start.place(), new);
    starts()
        .find(is_named)
        .or_else(|| starts().find(|&other| Some(new.start(other).place()) == place))
        .unwrap_or(index)
}

/// Where a place of `old` is in `new`: a cell stays where it is, and a node keeps its name.
fn same_place(old: &Problem, place: Place, new: &Problem) -> Option<Place> {
    match (old, new) {
        (Problem::Maze(_), Problem::Maze(_)) => new.contains(place).then_some(place),
        (Problem::Graph(old), Problem::Graph(new)) => {
            new.find(old.name(place.node())).map(Place::from)
        }
        _ => None,
    }
}

impl Watch {
    /// `remarks` say what was guessed in reading the maze.
    pub fn new(
        shown: Snapshot,
        remarks: &[String],
        setup: Setup,
        defaults: Options,
        cx: &mut Context,
    ) -> Self {
        let document = &shown.document;
        let rules = runnable(
            if setup.rules.is_empty() {
                rules_of(document, defaults)
            } else {
                Ok(setup.rules)
            },
            document,
            cx,
        );

        let warning = rules
            .iter()
            .find_map(|rules| rules.overestimate_warning())
            .filter(|_| document.notes.is_empty());
        let pointer = (!remarks.is_empty() && shown.has_maze)
            .then(|| "press w to see or change how it was read".to_owned());
        let said: Vec<String> = remarks
            .iter()
            .take(3)
            .chain(&pointer)
            .chain(&warning)
            .map(|remark| sentence_case(remark))
            .collect();
        if !said.is_empty() {
            cx.say(said.join(" "));
        }
        let focus = focus_of(document, &rules);
        let start = setup
            .answer
            .as_ref()
            .map_or(setup.start, |answer| answer.mark.start);
        let mut watch = Self {
            figure: document.problem().graph().and_then(Figure::new),
            shown,
            start,
            lanes: Vec::new(),
            focus,
            transport: Transport::new(Extent::Growing(0), setup.speed.unwrap_or(1)),
            activity: Activity::Playback,
            overlay: Overlay::Recency,
            shows_best: false,
            breakpoints: Vec::new(),
            frontier_scroll: 0,
            shows_tree: None,
            tree_top: None,
            trouble: None,
            beat: None,
            finale: None,
            pace: if setup.speed.is_some() {
                Pace::Chosen
            } else {
                Pace::Adapting
            },
            viewport: Viewport::default(),
            unfollowed_for: Duration::ZERO,
            holds_view: false,
            view: View::Usual,
            paths_top: None,
            drag: None,
            solved: Solved::default(),
        };
        watch.restart(start, &rules, cx);
        if let Some(answer) = setup.answer {
            if let Some(key) = &answer.mark.key {
                watch.lanes[0] = Lane::finished(crate::search::Run::guided_by(
                    watch.problem(),
                    start,
                    rules[0],
                    key,
                ));
            }
            watch
                .lanes
                .push(Lane::following(answer, watch.problem(), rules[0]));
            watch.focus = watch.lanes.len() - 1;
            watch.measure();
        }
        match setup.step {
            Some(step) => watch.transport.pause_at(step),
            None => watch.play_from_the_top(),
        }
        watch.set_view_by_note(cx);
        if !watch.shown.lacks.is_empty() {
            watch.transport.pause_at(0);
            watch.inspect(watch.point_of_interest(), cx);
        }
        watch.settle(cx);
        watch.follow(cx);
        watch
    }

    /// Shows another revision of the same maze, keeping the start, the step, the view and the searches.
    /// `chosen` replaces the search that has the focus.
    pub fn show(&mut self, shown: Snapshot, chosen: Option<Rules>, cx: &mut Context) {
        let (old, new) = (&self.shown.document, &shown.document);
        let asks_the_same = (old.search, &old.compare) == (new.search, &new.compare);
        let is_same = asks_the_same && old.maze == new.maze;
        if is_same && chosen.is_none_or(|chosen| chosen == self.lane().rules()) {
            self.shown = shown;
            return;
        }
        let untouched = rules_of(old, Options::default()).is_ok_and(|rules| rules == self.rules());
        let mut wanted = if asks_the_same && !untouched {
            Ok(self.rules())
        } else {
            rules_of(new, Options::default())
        };
        if let Some(chosen) = chosen {
            let mut lanes = wanted.unwrap_or_else(|_| vec![chosen]);
            let focus = self.focus.min(lanes.len() - 1);
            lanes
                .iter_mut()
                .for_each(|rules| rules.coordinates = chosen.coordinates);
            lanes[focus] = chosen;
            wanted = Ok(lanes);
        }
        let old = std::mem::replace(&mut self.shown, shown).document.maze;
        self.carry_over(&old);
        let rules = runnable(wanted, &self.shown.document, cx);
        self.search_again(&rules, cx);
    }

    /// Finds again, in the problem now shown, whatever pointed into `old`.
    fn carry_over(&mut self, old: &Problem) {
        let new = self.problem().clone();
        self.start = same_start(old, self.start, &new);
        self.breakpoints = self
            .breakpoints
            .iter()
            .filter_map(|&place| same_place(old, place, &new))
            .collect();
        match (
            self.cursor().and_then(|place| same_place(old, place, &new)),
            &mut self.activity,
        ) {
            (Some(place), Activity::Inspect(inspector)) => inspector.at = place,
            _ => self.activity = Activity::Playback,
        }
        if old.graph().is_some() != new.graph().is_some() {
            self.viewport = Viewport::default();
        }
        let kept = self
            .figure
            .take()
            .filter(|figure| new.graph().is_some_and(|graph| figure.is_of(graph)));
        self.figure = kept.or_else(|| Figure::new(new.graph()?));
    }

    /// Shows a maze as the graph of its junctions, or the maze again. `of_maze` is what the maze was searched by.
    /// Searches that the user has chosen go along, as far as they can run, and the usual ones give way.
    pub fn turn_into(&mut self, shown: Snapshot, of_maze: Options, cx: &mut Context) {
        let is_usual = rules_of(&self.shown.document, Options::default())
            .is_ok_and(|usual| usual == self.rules());
        let (searches, old) = (
            self.rules(),
            std::mem::replace(&mut self.shown, shown).document.maze,
        );
        let back = if old.graph().is_some() {
            of_maze
        } else {
            Options::default()
        };
        let suited = |rules: &Rules| {
            // Any other h of the maze's has become the graph's own.
            let zero = rules
                .options()
                .heuristic_choice()
                .filter(|_| rules.heuristic == Heuristic::Zero);
            let options = Options {
                order: back.order,
                ..rules.options()
            };
            self.problem()
                .rules(options.with_heuristic(zero.or(back.heuristic_choice())))
        };
        let wanted = match is_usual {
            true if back.algorithm.is_some() && searches.len() == 1 => {
                self.problem().rules(back).map(|rules| vec![rules])
            }
            true => rules_of(&self.shown.document, Options::default()),
            false => searches.iter().map(suited).collect(),
        };
        let rules = runnable(wanted, &self.shown.document, cx);
        self.carry_over(&old);
        self.solved = Solved::default();
        self.restart(self.start.min(self.problem().start_count() - 1), &rules, cx);
        self.transport.pause_at(0);
        self.follow(cx);
    }

    /// The point of a maze that a cursor at `at` would move: this start, or the nearest end.
    pub fn point_to_place(&self, kind: PointKind, at: Position, maze: &Maze) -> PointId {
        let nearest = |points: &[Point], at: Position| {
            let distance = |point: &Point| point.at.x.abs_diff(at.x) + point.at.y.abs_diff(at.y);
            points
                .iter()
                .enumerate()
                .min_by_key(|(_, point)| distance(point))
                .map_or(0, |(index, _)| index)
        };
        let index = match (kind, self.cell_of(self.run().start().place())) {
            (PointKind::End, _) => nearest(maze.ends(), at),
            // A graph has its starts in another order.
            (_, Some(start)) if self.figure.is_some() => nearest(maze.starts(), start),
            _ => self.start,
        };
        PointId { kind, index }
    }

    /// The cell that a place is, or that a junction stands for.
    pub fn cell_of(&self, place: Place) -> Option<Position> {
        let Some(graph) = self.problem().graph() else {
            return Some(place.cell());
        };
        graph
            .at(place.node())
            .filter(|_| self.shown.has_maze)
            .map(|[x, y]| Position::new(x as u32, y as u32))
    }

    pub(super) fn search_again(&mut self, rules: &[Rules], cx: &mut Context) {
        let step = if self.transport.is_at_end() {
            u32::MAX
        } else {
            self.step()
        };
        if matches!(self.activity, Activity::Quiz(_)) {
            self.activity = Activity::Playback;
        }
        self.solved = Solved::default();
        self.restart(self.start.min(self.problem().start_count() - 1), rules, cx);
        self.transport.seek(step);
        self.follow(cx);
    }

    /// Runs `rules` in the lane that has the focus. A student's run is kept, and another lane serves.
    pub fn choose(&mut self, mut rules: Rules, cx: &mut Context) {
        // All lanes name cells alike, and an answer's verdict is already written.
        if self.answer().is_some() {
            rules.coordinates = self.lane().rules().coordinates;
        } else if self.is_comparing() && rules.coordinates != self.lane().rules().coordinates {
            let renamed = self.rules().into_iter().map(|own| Rules {
                coordinates: rules.coordinates,
                ..own
            });
            self.restart(self.start, &Vec::from_iter(renamed), cx);
        }
        if self.lane().answer.is_some() {
            self.focus = self
                .lanes
                .iter()
                .position(|lane| lane.answer.is_none())
                .unwrap_or(self.lanes.len());
        }
        // The old run goes first: two of a large maze are more than need be held.
        if self.focus < self.lanes.len() {
            self.lanes.remove(self.focus);
        }
        self.lanes
            .insert(self.focus, Lane::new(self.problem(), self.start, rules, cx));
        self.solved = Solved::default();
        self.show_new_lane(cx);
    }
}
