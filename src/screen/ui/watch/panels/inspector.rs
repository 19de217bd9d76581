//! The inspector's panel: the state, the numbers and the history of one place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::graph::{Graph, NodeId};
use crate::model::maze::WALL;
use crate::present::explain::{StoryLine, place_story};
use crate::present::scene::{Scene, ShownEntries, StateFace};
use crate::screen::app::chrome;
use crate::screen::app::watch::{TrueDistance, Watch};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::border::fits_in_border;
use crate::search::{Cost, Place};
use crate::support::text::{self, capitalised, counted, joined_with_dots};

const MAX_EDGES_LISTED: usize = 12;
const MAX_DIGITS: usize = 6;
/// A text area narrower than this gets the short label for the true distance.
const MIN_WIDTH_FOR_LONG_LABEL: u16 = 30;

/// The inspected place at the moment on screen.
#[derive(Clone, Copy)]
struct InspectedPlace<'a> {
    place: Place,
    scene: Scene<'a>,
    distance: TrueDistance,
}

impl InspectedPlace<'_> {
    /// The cost to enter the place, if it is a cell.
    fn terrain(self) -> Option<u8> {
        let grid = self.scene.run.problem().maze()?.grid();
        Some(grid.get(self.place.as_cell()?).unwrap_or(WALL))
    }

    fn is_wall(self) -> bool {
        self.terrain() == Some(WALL)
    }

    fn times_taken(self) -> usize {
        self.scene
            .run
            .steps_taking(self.place, self.scene.step)
            .len()
    }

    /// A few words on what the search has made of the place so far.
    fn state(self) -> &'static str {
        let Scene { run, step, .. } = self.scene;
        let is_taken = run.taken_by(self.place, step).is_some();
        let is_in_frontier = self.scene.is_waiting(self.place);
        if self.is_wall() {
            "a wall"
        } else if is_taken && is_in_frontier {
            "waiting again"
        } else if is_taken {
            "taken"
        } else if step > run.valid_steps() {
            // A student's list has gone where no search could, so the frontier is not known.
            "not taken"
        } else if is_in_frontier {
            "in the frontier"
        } else if self.scene.cut_places().any(|cut| cut == self.place) {
            "cut off"
        } else if self.times_taken() > 0 {
            "not in this round"
        } else {
            "not reached"
        }
    }

    /// The place's numbers and edges, in lines of this width.
    fn fact_lines(self, width: u16, skin: Skin) -> Vec<Line<'static>> {
        let run = self.scene.run;
        let entry = ShownEntries::of(self.scene).get(self.place);
        let number = |value: Option<Cost>| value.map(|value| value.fitted(MAX_DIGITS));
        let measures = [
            ("g ", number(entry.map(|entry| entry.g))),
            ("h ", number(run.space().h(self.place))),
            ("f ", number(entry.and_then(|entry| entry.f))),
        ];

        let parent = entry.and_then(|entry| entry.parent);
        let may_retake = run.rules().may_retake();
        let details = [
            ("parent ", parent.map(|parent| run.space().name(parent))),
            (
                "by ",
                entry.and_then(|entry| run.action_to(&entry).map(str::to_owned)),
            ),
            (
                "cost to enter ",
                self.terrain().map(|cost| cost.to_string()),
            ),
            (
                "taken ",
                may_retake.then(|| counted(self.times_taken(), "time")),
            ),
        ];

        let distance_label = if width < MIN_WIDTH_FOR_LONG_LABEL {
            "to the end "
        } else {
            "true distance to the end "
        };
        let distance = match self.distance {
            TrueDistance::Measuring => "…".to_owned(),
            TrueDistance::NoWayOut => "no way".to_owned(),
            TrueDistance::Unknown => "unknown".to_owned(),
            TrueDistance::Known(cost) => cost.to_string(),
        };

        let mut lines = variable_lines(StateFace::of(run, self.place, None), width, skin);
        lines.extend(labelled_values(measures, width, skin));
        lines.extend(labelled_values(details, width, skin));
        lines.extend(labelled_values(
            [(distance_label, Some(distance))],
            width,
            skin,
        ));
        if let Some(graph) = run.problem().graph()
            && let Some(node) = self.place.as_node()
        {
            lines.extend(edge_lines(graph, node, width, skin));
        }
        lines
    }

    /// Everything that the search does to the place, in lines of this width.
    fn history_lines(self, width: u16, skin: Skin) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for StoryLine { step, text: event } in
            place_story(self.scene.run, self.place, self.distance.cost())
        {
            let sentence = match step {
                Some(step) => format!("step {step}: {event}"),
                None => event,
            };
            // What has yet to happen is in the past tense too, so it is dimmed.
            let is_to_come = step.is_some_and(|step| step > self.scene.step);
            let style = if is_to_come {
                skin.muted()
            } else {
                Style::new()
            };
            for line in text::wrap(&sentence, width) {
                lines.push(Line::styled(line.to_owned(), style));
            }
        }
        lines
    }
}

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let Some(inspector) = watch.activity.inspector() else {
        return;
    };
    let place = inspector.place;
    let beat = watch.beat();
    let inspected = InspectedPlace {
        place,
        scene: watch.scene(watch.lanes.focus(), beat.as_ref()),
        distance: inspector.distance,
    };
    let area = chrome::text_area(pane);
    let height = usize::from(area.height);
    let mut lines = Vec::new();

    // The state moves from the title to the first line if the border is too short for it.
    let name = format!(
        "{} {}",
        capitalised(watch.place_noun()),
        watch.run().space().name(place)
    );
    let state = inspected.state();
    let mut title = format!("{name} · {state}");
    if !fits_in_border(&title, pane) {
        title = name;
        lines.push(Line::raw(state));
    }
    paint::pane(buf, pane, &title, skin.accent());

    if !inspected.is_wall() {
        lines.extend(inspected.fact_lines(area.width, skin));
        lines.push(Line::default());
    }
    lines.extend(inspected.history_lines(area.width, skin));
    if lines.len() > height {
        lines.retain(|line| line.width() > 0);
    }

    let mut footnotes = Vec::new();
    if watch.breakpoints.contains(&place) {
        footnotes.push("◆ breakpoint".to_owned());
    }
    if lines.len() > height {
        footnotes.push(counted(lines.len() - height, "more line"));
    }
    paint::footnote(buf, pane, &joined_with_dots(footnotes), skin);
    paint::lines(buf, area, lines);
}

/// Each label with its value, flowed into lines. A label that has no value is left out.
fn labelled_values(
    facts: impl IntoIterator<Item = (&'static str, Option<String>)>,
    width: u16,
    skin: Skin,
) -> Vec<Line<'static>> {
    let mut groups = Vec::new();
    for (label, value) in facts {
        if let Some(value) = value {
            groups.push(vec![
                Span::styled(label, skin.muted()),
                Span::styled(value, Style::new().bold()),
            ]);
        }
    }
    paint::join_wrapping(groups, "   ", width)
}

/// The variables of a puzzle by rules, each with its value.
fn variable_lines(face: StateFace, width: u16, skin: Skin) -> Vec<Line<'static>> {
    let groups = face.variables.iter().zip(&face.tiles).map(|(name, tile)| {
        vec![
            Span::styled(format!("{name} = "), skin.muted()),
            Span::styled(tile.number.unwrap_or(0).to_string(), Style::new().bold()),
        ]
    });
    paint::join_wrapping(groups, "   ", width)
}

/// A node's edges with their costs, which can be read here even if the graph is not drawn.
fn edge_lines(graph: &Graph, node: NodeId, width: u16, skin: Skin) -> Vec<Line<'static>> {
    let mut groups = Vec::new();
    for exit in graph.out_edges_by_name(node).iter().take(MAX_EDGES_LISTED) {
        groups.push(vec![
            Span::raw(format!("→ {} ", graph.name(exit.to))),
            Span::styled(exit.cost.to_string(), Style::new().bold()),
        ]);
    }
    let unlisted = graph.out_edges(node).len().saturating_sub(MAX_EDGES_LISTED);
    if unlisted > 0 {
        groups.push(vec![Span::styled(
            format!("and {unlisted} more"),
            skin.muted(),
        )]);
    }
    paint::join_wrapping(groups, "  ", width)
}
