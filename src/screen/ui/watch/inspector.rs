//! Everything about one cell or node.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::model::graph::Exit;
use crate::model::maze::WALL;
use crate::present::explain::story;
use crate::present::scene::Entries;
use crate::screen::app::chrome;
use crate::screen::app::watch::Watch;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::search::Cost;
use crate::support::text::{self, capitalised, counted, dotted};

const MOST_EDGES: usize = 12;

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let (run, place, step, area) = (
        watch.run(),
        watch.point_of_interest(),
        watch.lane_step(),
        chrome::text_area(pane),
    );
    let terrain = watch
        .problem()
        .maze()
        .map(|maze| maze.grid().get(place.cell()).unwrap_or(WALL));
    let beat = watch.beat();
    let scene = watch.scene(watch.focus, beat.as_ref());
    let (entry, times) = (
        Entries::of(scene).get(place),
        run.takings(place, step).len(),
    );
    let state = match (run.taken_by(place, step).is_some(), scene.is_waiting(place)) {
        _ if terrain == Some(WALL) => "a wall",
        (true, true) => "waiting again",
        (true, false) => "taken",
        _ if step > run.possible_steps() => "not taken",
        (false, true) => "in the frontier",
        _ if scene.cut_places().any(|cut| cut == place) => "cut off",
        _ if times > 0 => "not in this round",
        (false, false) => "not reached",
    };
    let name = format!("{} {}", capitalised(watch.noun()), run.space().name(place));
    let titles = [format!("{name} · {state}"), name];
    let is_titled = titles[0].width() + 4 <= pane.width.into();
    paint::pane(buf, pane, &titles[usize::from(!is_titled)], skin.accent());

    let fact = |name: &'static str, value: Option<String>| {
        Some(vec![
            Span::styled(name, skin.muted()),
            Span::styled(value?, Style::new().bold()),
        ])
    };
    let rows = |facts: Vec<Option<Vec<Span<'static>>>>| {
        paint::flowing(facts.into_iter().flatten(), "   ", area.width)
    };
    let distance = watch.true_distance();
    let mut lines: Vec<Line<'_>> = (!is_titled).then(|| Line::raw(state)).into_iter().collect();
    if terrain != Some(WALL) {
        let number = |value: Option<Cost>| value.map(|value| value.fitted(6));
        let left = distance.map_or("…".into(), |known| {
            known.map_or("no way".into(), |cost| cost.to_string())
        });
        lines.extend(rows(vec![
            fact("g ", number(entry.map(|entry| entry.g))),
            fact("h ", number(run.space().h(place))),
            fact("f ", number(entry.and_then(|entry| entry.f))),
        ]));
        lines.extend(rows(vec![
            fact(
                "parent ",
                entry
                    .and_then(|entry| entry.parent)
                    .map(|parent| run.space().name(parent)),
            ),
            fact("cost to enter ", terrain.map(|terrain| terrain.to_string())),
            fact(
                "taken ",
                run.rules().may_retake().then(|| counted(times, "time")),
            ),
        ]));
        lines.extend(rows(vec![fact(
            if area.width < 30 {
                "to the end "
            } else {
                "true distance to the end "
            },
            Some(left),
        )]));
        if let Some(graph) = watch.problem().graph() {
            // They can be read here when the graph is not drawn, or not all of it.
            let exits = graph.exits_by_name(place.node()).iter().take(MOST_EDGES);
            let edge = |exit: &Exit| {
                vec![
                    Span::raw(format!("→ {} ", graph.name(exit.to))),
                    Span::styled(exit.cost.to_string(), Style::new().bold()),
                ]
            };
            let more = graph
                .exits(place.node())
                .len()
                .checked_sub(MOST_EDGES)
                .filter(|&more| more > 0);
            let more =
                more.map(|more| vec![Span::styled(format!("and {more} more"), skin.muted())]);
            lines.extend(paint::flowing(
                exits.map(edge).chain(more),
                "  ",
                area.width,
            ));
        }
        lines.push(Line::default());
    }
    for (when, text) in story(run, place, distance.flatten()) {
        let text = when.map_or_else(|| text.clone(), |when| format!("step {when}: {text}"));
        // What has yet to happen is in the past tense too, so it is dimmed.
        let style = if when.is_some_and(|when| when > step) {
            skin.muted()
        } else {
            Style::new()
        };
        lines.extend(
            text::wrap(&text, area.width)
                .into_iter()
                .map(|line| Line::styled(line.to_owned(), style)),
        );
    }
    if lines.len() > area.height.into() {
        lines.retain(|line| line.width() > 0);
    }
    let hidden = lines.len().saturating_sub(area.height.into());
    let breakpoint = if watch.breakpoints.contains(&place) {
        "◆ breakpoint"
    } else {
        ""
    };
    let more = if hidden > 0 {
        counted(hidden, "more line")
    } else {
        String::new()
    };
    paint::footnote(buf, pane, &dotted([breakpoint, &more]), skin);
    paint::lines(buf, area, lines);
}
