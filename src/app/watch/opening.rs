//! Putting a maze on the watch screen, and changing it there.

use std::time::Duration;

use super::solved::Solved;
use super::{Activity, Answer, Overlay, Pace, Visibility, Watch};
use crate::app::context::Context;
use crate::app::opened::Opened;
use crate::app::transport::{Extent, Transport};
use crate::app::viewport::Viewport;
use crate::document::Document;
use crate::maze::{Maze, Point, PointKind, Position};
use crate::search::{OptionError, Options, Rules};
use crate::text::sentence_case;

pub const MOST_LANES: usize = 4;

/// How to begin watching.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The searches to run; if there are none, those that the document asks for.
    pub rules: Vec<Rules>,
    /// Open paused at this step.
    pub step: Option<u32>,
    pub speed: Option<u32>,
    pub answer: Option<Answer>,
}

/// The searches that `document` asks for, with `defaults` for what it leaves open.
pub(super) fn rules_of(document: &Document, defaults: Options) -> Result<Vec<Rules>, OptionError> {
    let base = document.search.or(defaults);
    let lanes = if document.compare.is_empty() { &[base][..] } else { &document.compare };
    lanes.iter().take(MOST_LANES).map(|lane| Rules::new(lane.or(base), document.maze.grid())).collect()
}

/// Each of `wanted` if it can run on the document's maze, and otherwise the default search with a word on why.
fn runnable(wanted: Result<Vec<Rules>, OptionError>, document: &Document, cx: &mut Context) -> Vec<Rules> {
    let grid = document.maze.grid();
    let checked = wanted.and_then(|lanes| lanes.iter().map(|rules| Rules::new(rules.options(), grid)).collect());
    checked.unwrap_or_else(|error| {
        cx.say(sentence_case(&error.to_string()));
        Rules::new(Options::default(), grid).into_iter().collect()
    })
}

impl Watch {
    pub fn new(opened: Opened, setup: Setup, defaults: Options, cx: &mut Context) -> Self {
        let document = &opened.document;
        let rules =
            runnable(if setup.rules.is_empty() { rules_of(document, defaults) } else { Ok(setup.rules) }, document, cx);

        let warning = rules.iter().find_map(|rules| rules.overestimate_warning()).filter(|_| document.notes.is_empty());
        let remarks: Vec<String> = opened.remarks.iter().chain(&warning).map(|remark| sentence_case(remark)).collect();
        if !remarks.is_empty() {
            let said = remarks[..remarks.len().min(3)].join(" ");
            let keys = [
                ("--walls", " Here, w swaps walls and floor."),
                ("--start", " Here, i and then S or E moves a point."),
            ];
            cx.say(
                keys.into_iter()
                    .filter(|(flag, _)| said.contains(flag))
                    .fold(said.clone(), |said, (_, key)| said + key),
            );
        }
        // A lesson that compares is about the search that it names, or else its last.
        let named =
            rules.iter().rposition(|rules| document.search.algorithm.is_none_or(|named| named == rules.algorithm));
        let focus = named.filter(|_| !document.notes.is_empty()).unwrap_or(0);
        let start = setup.answer.as_ref().map_or(0, |answer| answer.mark.start);
        let mut watch = Self {
            opened,
            start,
            lanes: Vec::new(),
            focus,
            answer: setup.answer,
            transport: Transport::new(Extent::Growing(0), setup.speed.unwrap_or(1)),
            activity: Activity::Playback,
            overlay: Overlay::Recency,
            shows_best: false,
            breakpoints: Vec::new(),
            frontier_scroll: 0,
            trouble: None,
            has_unsaved_edits: false,
            beat: None,
            finale: None,
            pace: if setup.speed.is_some() { Pace::Chosen } else { Pace::Adapting },
            viewport: Viewport::default(),
            unfollowed_for: Duration::ZERO,
            holds_view: false,
            code: Visibility::Auto,
            chosen_list: None,
            paths_top: None,
            drag: None,
            solved: Solved::default(),
            placed: Vec::new(),
        };
        watch.restart(start, &rules, cx);
        match setup.step {
            Some(step) => watch.transport.pause_at(step),
            None => watch.play_from_the_top(),
        }
        watch.follow(cx);
        watch
    }

    /// Shows a new version of the same maze, keeping the start, the step, the view and the searches.
    pub fn refresh(&mut self, opened: Opened, cx: &mut Context) {
        let (old, new) = (&self.opened.document, &opened.document);
        let asks_the_same = (old.search, &old.compare) == (new.search, &new.compare);
        let untouched = rules_of(old, Options::default()).is_ok_and(|rules| rules == self.rules());
        let wanted = if asks_the_same && !untouched { Ok(self.rules()) } else { rules_of(new, Options::default()) };
        (self.opened, self.trouble) = (opened, None);
        for (kind, index, at) in self.placed.clone() {
            self.move_point(kind, index, at);
        }
        let rules = runnable(wanted, &self.opened.document, cx);
        self.search_again(&rules, cx);
    }

    /// Moves this start, or the end nearest the cursor, to `at`.
    pub(super) fn place(&mut self, kind: PointKind, at: Position, cx: &mut Context) {
        let distance = |end: &Point| end.at.x.abs_diff(at.x) + end.at.y.abs_diff(at.y);
        let nearest_end =
            self.maze().ends().iter().enumerate().min_by_key(|(_, end)| distance(end)).map_or(0, |(index, _)| index);
        let index = if kind == PointKind::Start { self.start } else { nearest_end };
        if self.move_point(kind, index, at).is_none() {
            return cx.say(format!("The {kind} cannot go on a wall."));
        }
        self.placed.push((kind, index, at));
        self.search_again(&self.rules(), cx);
    }

    fn move_point(&mut self, kind: PointKind, index: usize, at: Position) -> Option<()> {
        let maze = &mut self.opened.document.maze;
        let (mut starts, mut ends) = (maze.starts().to_vec(), maze.ends().to_vec());
        (if kind == PointKind::Start { &mut starts } else { &mut ends }).get_mut(index)?.at = at;
        *maze = Maze::new(maze.grid().clone(), starts, ends).ok()?;
        Some(())
    }

    pub(super) fn search_again(&mut self, rules: &[Rules], cx: &mut Context) {
        let step = if self.transport.is_at_end() { u32::MAX } else { self.step() };
        let grid = self.maze().grid().clone();
        if self.cursor().is_some_and(|cursor| !grid.contains(cursor)) || matches!(self.activity, Activity::Quiz(_)) {
            self.activity = Activity::Playback;
        }
        self.breakpoints.retain(|&at| grid.contains(at));
        (self.solved, self.answer) = (Solved::default(), None);
        self.restart(self.start.min(self.maze().starts().len() - 1), rules, cx);
        self.transport.seek(step);
        self.follow(cx);
    }

    /// Runs `rules` in the lane that has the focus, from the top.
    pub fn choose(&mut self, rules: Rules, cx: &mut Context) {
        let mut lanes = self.rules();
        lanes[self.focus] = rules;
        (self.solved, self.answer) = (Solved::default(), None);
        self.restart(self.start, &lanes, cx);
        self.play_from_the_top();
        self.follow(cx);
    }
}
