//! One search's maze or graph and, in a comparison, its counts and chart.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::{chart, numbers, tree};
use crate::model::maze::Maze;
use crate::present::diagram::Undrawable;
use crate::present::explain::round_title;
use crate::present::scene::{Entries, Look, Role, Scene, Shading};
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::watch::{Activity, Lane, LanePanes, View, Watch};
use crate::screen::ui::graph_view::{GraphView, HShown, Notes};
use crate::screen::ui::maze_view::{MazeView, has_marks, view_notes};
use crate::screen::ui::skin::Skin;
use crate::screen::ui::{paint, prose};
use crate::search::{Coordinates, Cost, Heuristic, Place, Problem, Run};
use crate::support::text::{capitalised, counted, dotted, grouped};

/// Gives the looks that it drew, and the range of the measure that it is shaded by, if it is.
pub fn draw(
    buf: &mut Buffer,
    watch: &Watch,
    index: usize,
    panes: &LanePanes,
    skin: Skin,
) -> (Vec<Look>, Option<(Cost, Cost)>) {
    let (lane, camera) = (&watch.lanes[index], panes.camera);
    let (run, has_focus) = (&lane.run, index == watch.focus);
    let others: Vec<&Run> = watch
        .lanes
        .iter()
        .map(|lane| &lane.run)
        .filter(|other| !std::ptr::eq(*other, run))
        .collect();
    let given = lane
        .answer
        .as_ref()
        .and_then(|answer| answer.way(watch.problem()));
    let mut paths = if watch.is_comparing() {
        Vec::new()
    } else {
        watch.earlier_paths()
    };
    paths.extend(
        given
            .iter()
            .filter_map(|way| way.path())
            .map(|path| (watch.start, path)),
    );
    let beat = watch.beat().filter(|_| has_focus);
    let scene = Scene {
        tiles: lane.tiles.as_ref(),
        shading: watch.overlay.shading(&others, watch.step()),
        solved: &paths,
        best: lane
            .verdict
            .as_ref()
            .and_then(|verdict| verdict.better.as_ref())
            .filter(|_| watch.shows_best),
        traced: if run.steps() == watch.step() {
            watch.traced()
        } else {
            1.0
        },
        has_marks: has_marks(camera.zoom, skin),
        is_brisk: watch.is_brisk(),
        ..watch.scene(index, beat.as_ref())
    };
    let mistake = match &watch.activity {
        Activity::Quiz(quiz) => quiz.mistake,
        _ => lane
            .answer
            .as_ref()
            .and_then(|answer| answer.mistake_by(watch.step())),
    };
    let passages = watch.passages();
    let pointers = Pointers {
        mistake,
        flags: prose::noted_places(&passages)
            .chain(watch.breakpoints.iter().copied())
            .collect(),
        cursors: scene.looked_at.into_iter().chain(watch.cursor()).collect(),
    };
    let border = if has_focus && watch.is_comparing() {
        skin.accent()
    } else {
        skin.faint()
    };
    let (title, notes) = (
        title(watch, index, camera),
        notes(watch, lane, &scene, camera),
    );
    chart::draw(buf, paint::padded(panes.chart), watch, run, skin);
    let graph = match watch.problem() {
        Problem::Graph(graph) => graph,
        Problem::Maze(maze) => {
            let (mut picture, range) = scene.paint_with_range(camera.window);
            pointers
                .mistake
                .into_iter()
                .for_each(|place| picture.mark(place.cell(), Role::Mistake));
            let view = MazeView {
                camera,
                picture: &picture,
                skin,
            };
            view.pane(buf, panes.pane, &title, &notes, border);
            cells(buf, view, maze, &scene, &pointers);
            return (picture.looks().to_vec(), range);
        }
    };
    paint::pane(buf, panes.pane, &title, border);
    let note = notes
        .into_iter()
        .find(|note| note.width() + 4 <= panes.pane.width.into())
        .unwrap_or_default();
    let Some(drawing) = watch.drawing() else {
        let more = watch
            .undrawable()
            .map(|_| tree::list(buf, panes.pane, watch, index, skin));
        paint::footnote(
            buf,
            panes.pane,
            &dotted([&note, more.as_deref().unwrap_or("drawing…")]),
            skin,
        );
        return (Vec::new(), None);
    };
    paint::footnote(buf, panes.pane, &note, skin);
    let mut picture = scene.paint_graph(graph);
    if let Some(way) = &given {
        picture = picture.with_way(
            graph,
            &Vec::from_iter(way.places(run.start().place())),
            watch.start,
        );
    }
    if let Some(node) = pointers
        .mistake
        .and_then(|place| picture.nodes.get_mut(place.node().index()))
    {
        node.look = Look::of(Role::Mistake);
    }
    nodes(
        buf,
        GraphView {
            camera,
            graph,
            drawing,
            picture: &picture,
            skin,
        },
        &scene,
        &pointers,
    );
    (
        picture.nodes.iter().map(|node| node.look).collect(),
        picture.range,
    )
}

/// The places that the screen points out, over the search.
struct Pointers {
    mistake: Option<Place>,
    flags: Vec<Place>,
    cursors: Vec<Place>,
}

fn cells(
    buf: &mut Buffer,
    view: MazeView<'_>,
    maze: &Maze,
    scene: &Scene<'_>,
    pointers: &Pointers,
) {
    view.cells(buf);
    if view.camera.zoom == Zoom::Numbers {
        numbers::draw(buf, view.camera, maze.grid(), scene, view.picture);
    }
    view.maze_labels(buf, maze);
    view.rulers(buf);
    pointers
        .flags
        .iter()
        .for_each(|place| view.stamp(buf, place.cell(), '◆'));
    view.minimap(buf, maze.grid(), |window| {
        Scene {
            shading: Shading::Recency,
            has_marks: false,
            ..*scene
        }
        .paint(window)
    });
    pointers
        .cursors
        .iter()
        .for_each(|place| view.cursor(buf, place.cell()));
}

fn nodes(buf: &mut Buffer, view: GraphView<'_>, scene: &Scene<'_>, pointers: &Pointers) {
    let (entries, rules) = (Entries::of(*scene), scene.run.rules());
    let h = match rules.heuristic {
        _ if !rules.method().uses_h() => HShown::Not,
        Heuristic::Zero => HShown::CrossedOut,
        _ => HShown::Plainly,
    };
    let notes = |place: Place| Notes {
        g: entries.get(place).map(|entry| entry.g),
        has_cursor: pointers.cursors.contains(&place),
        is_flagged: pointers.flags.contains(&place),
        h,
    };
    view.draw(
        buf,
        &view
            .graph
            .nodes()
            .map(Place::from)
            .map(notes)
            .collect::<Vec<_>>(),
    );
}

fn title(watch: &Watch, index: usize, camera: Camera) -> String {
    let lane = &watch.lanes[index];
    if !watch.is_comparing() {
        let is_named = lane.answer.is_some() || watch.view == View::MazeAlone;
        return match lane.run.round(watch.lane_step()) {
            _ if is_named => lane.title(),
            Some(round) => capitalised(&round_title(lane.rules(), round)),
            None => match watch.problem() {
                Problem::Maze(maze) => {
                    format!("Maze {}×{}", maze.grid().width(), maze.grid().height())
                }
                Problem::Graph(graph) => {
                    let (kind, nodes) = (
                        if watch.shown.has_maze {
                            "Junctions"
                        } else {
                            "Graph"
                        },
                        counted(graph.node_count(), "node"),
                    );
                    match watch.undrawable() {
                        None => format!("{kind} · {nodes}"),
                        Some(Undrawable::TooLarge) => {
                            "Search tree · graph too large to draw".into()
                        }
                        Some(Undrawable::TooTangled) => {
                            "Search tree · graph too tangled to draw".into()
                        }
                    }
                }
            },
        };
    }
    // A default goes unsaid, unless it is what is being compared.
    let (rules, others_differ) = (
        lane.rules(),
        watch
            .rules()
            .iter()
            .any(|other| other.options().ties.is_some()),
    );
    let ties = (others_differ
        && lane.answer.is_none()
        && rules.method().uses_f()
        && rules.options().ties.is_none())
    .then(|| format!("ties {}", rules.ties));
    let scale = (camera.window.scale > 1).then(|| format!("shrunk 1:{}", camera.window.scale));
    dotted(
        [Some(format!("{} {}", index + 1, lane.title())), ties, scale]
            .into_iter()
            .flatten(),
    )
}

/// What the pane's border may say, the longest first.
fn notes(watch: &Watch, lane: &Lane, scene: &Scene<'_>, camera: Camera) -> Vec<String> {
    let (run, step) = (&lane.run, watch.step().min(lane.run.steps()));
    let steps = counted(step, "step");
    let cut_off = run
        .round(step)
        .map(|_| format!("{} cut off", counted(scene.cut_count(), "way")));
    let mut notes = match (
        lane.answer
            .as_ref()
            .and_then(|answer| answer.way(watch.problem())),
        run.outcome_at(step),
    ) {
        _ if !watch.is_comparing() && watch.view != View::MazeAlone => {
            let views = match (watch.problem(), watch.drawing()) {
                (Problem::Maze(maze), _) => {
                    view_notes(camera, maze.grid(), watch.lane().rules().coordinates)
                }
                // The canvas's own coordinates would mean nothing.
                (_, Some(drawing)) if !camera.shows_all_of(&drawing.canvas) => {
                    view_notes(camera, &drawing.canvas, Coordinates::Xy).split_off(1)
                }
                (_, Some(drawing)) => view_notes(camera, &drawing.canvas, Coordinates::Xy),
                (_, None) => vec![String::new()],
            };
            let fuller = cut_off
                .iter()
                .flat_map(|cut_off| views.iter().map(move |view| dotted([cut_off, view])));
            return fuller.chain(views.iter().cloned()).collect();
        }
        (Some(path), _) => vec![counted(path.moves(), "move") + " walked"],
        (None, _) if step > run.possible_steps() => vec![steps],
        (None, None) => match run.round(step).zip(cut_off) {
            Some((round, cut_off)) => {
                let round = round_title(run.rules(), round);
                vec![
                    dotted([&steps, &round, &cut_off]),
                    dotted([&steps, &round]),
                    round,
                    steps,
                ]
            }
            None => vec![
                format!("{steps} · frontier {}", grouped(run.frontier_len(step))),
                steps,
            ],
        },
        (None, Some(outcome)) => {
            let cost = outcome.cost().map_or_else(
                || outcome.lack().into(),
                |cost| format!("cost {}", cost.fitted(7)),
            );
            vec![dotted([&steps, &cost]), steps]
        }
    };
    if watch.view == View::MazeAlone && std::ptr::eq(lane, watch.lane()) {
        notes.splice(
            ..0,
            notes
                .clone()
                .iter()
                .map(|note| dotted([note, "m shows all"]))
                .chain(["m shows all".into()]),
        );
    }
    notes
}
