//! One search's maze and, in a comparison, its counts, chart and caption.

use ratatui::buffer::Buffer;

use super::{chart, numbers, paths};
use crate::app::camera::{Camera, Zoom};
use crate::app::watch::{Activity, Answer, LanePanes, Overlay, Passage, Tone, Watch, wrapped_runs};
use crate::homework::Kind;
use crate::maze::Path;
use crate::scene::{Picture, Role, Scene, Shading};
use crate::search::{Cost, Outcome, Recording, Side};
use crate::text::{counted, printable};
use crate::ui::maze_view::{MazeView, view_note};
use crate::ui::skin::Skin;
use crate::ui::{paint, prose};

/// Gives the range of the measure that it is shaded by, if it is.
pub fn draw(buf: &mut Buffer, watch: &Watch, index: usize, panes: &LanePanes, skin: Skin) -> Option<(Cost, Cost)> {
    let (lane, maze, camera) = (&watch.lanes[index], watch.maze(), panes.camera);
    let (recording, has_focus) = (&lane.recording, index == watch.focus);
    let others: Vec<&Recording> =
        watch.lanes.iter().map(|lane| &lane.recording).filter(|other| !std::ptr::eq(*other, recording)).collect();
    let earlier = if watch.is_comparing() { Vec::new() } else { watch.earlier_paths() };
    let beat = watch.beat().filter(|_| has_focus);
    let scene = Scene {
        tiles: lane.tiles.as_ref(),
        shading: match watch.overlay {
            Overlay::Recency => Shading::Recency,
            Overlay::By(measure) => Shading::By(measure),
            Overlay::Contrast => Shading::Against { others: &others, step: watch.step() },
        },
        solved: &earlier,
        best: lane.verdict.as_ref().and_then(|verdict| verdict.better.as_ref()).filter(|_| watch.shows_best),
        traced: if recording.steps() == watch.step() { watch.traced() } else { 1.0 },
        pending: beat.as_ref().map_or(&[], |beat| &beat.pending),
        foretell: !matches!(watch.activity, Activity::Quiz(_)),
        ..Scene::at(recording, watch.step())
    };
    let (mut picture, range) = scene.paint_with_range(camera.window);
    if let Activity::Quiz(quiz) = &watch.activity
        && let Some(mistake) = quiz.mistake
    {
        picture.mark(mistake, Role::Mistake);
    }

    if watch.is_comparing() {
        paint::pane(
            buf,
            panes.pane,
            &title(watch, index, camera),
            if has_focus { skin.accent() } else { skin.faint() },
        );
        paint::footnote(buf, panes.pane, &counts(recording, scene.step, panes.pane.width), skin);
        chart::draw(buf, paint::padded(panes.chart), watch, recording, skin);
        if panes.caption.height > 0 {
            prose::passages(buf, panes.caption, &caption(watch, index, panes), skin);
        }
    } else {
        paint::pane(buf, panes.pane, &format!("Maze {}×{}", maze.grid().width(), maze.grid().height()), skin.faint());
        paint::footnote(buf, panes.pane, &view_note(camera, maze.grid()), skin);
    }

    let view = MazeView { camera, picture: &picture, skin };
    view.cells(buf);
    if camera.zoom == Zoom::Numbers {
        numbers::draw(buf, camera, &scene);
    }
    view.maze_labels(buf, maze);
    let passages = watch.passages();
    prose::noted_cells(&passages).chain(watch.breakpoints.iter().copied()).for_each(|at| view.stamp(buf, at, '◆'));
    view.minimap(buf, maze.grid(), |window| Scene { shading: Shading::Recency, ..scene }.paint(window));
    beat.as_ref()
        .and_then(|beat| beat.looking_at)
        .into_iter()
        .chain(watch.cursor())
        .for_each(|at| view.cursor(buf, at));
    range
}

fn title(watch: &Watch, index: usize, camera: Camera) -> String {
    let rules = watch.lanes[index].rules();
    let number = if watch.lanes.len() > 1 { format!("{} ", index + 1) } else { String::new() };
    // A default goes unsaid, unless it is what is being compared.
    let others_differ = watch.rules().iter().any(|other| other.options().ties.is_some());
    let ties = (others_differ && rules.algorithm.uses_f() && rules.options().ties.is_none())
        .then(|| format!("ties {}", rules.ties));
    let scale = (camera.window.scale > 1).then(|| format!("shrunk 1:{}", camera.window.scale));
    [Some(number + &rules.title()), ties, scale].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What a lane is doing, cut to whole sentences where its caption is narrow.
fn caption(watch: &Watch, index: usize, panes: &LanePanes) -> Vec<Passage> {
    let mut passages = watch.passages_on(index);
    for passage in &mut passages {
        while prose::wrap(
            &passage.text,
            panes.caption.width.saturating_sub(if passage.tone == Tone::Plain { 2 } else { 4 }),
        )
        .len()
            > usize::from(panes.caption.height + if passage.tone == Tone::Plain { 0 } else { panes.chart.height })
            && let Some(end) = passage.text.rfind(". ")
        {
            passage.text.truncate(end + 1);
        }
    }
    let path = watch.lanes[index].recording.outcome_at(watch.step()).and_then(Outcome::path);
    // A compact path says more about a finished search than its last step does.
    if let Some(path) = path.filter(|path| path.runs().len() < 200 && watch.beat().is_none()) {
        passages.truncate(1);
        passages
            .push(Passage::new(Tone::Plain, format!("Path {}", wrapped(path, panes.caption.width.saturating_sub(7)))));
    }
    passages
}

fn wrapped(path: &Path, columns: u16) -> String {
    wrapped_runs(path, columns.into()).map(paths::compact).collect::<Vec<_>>().join("\n     ")
}

fn counts(recording: &Recording, step: u32, columns: u16) -> String {
    let cost = match recording.outcome_at(step) {
        Some(outcome) => outcome.cost().map_or_else(|| "no way out".into(), |cost| format!("cost {}", cost.fitted(7))),
        None => format!("g {}", recording.step(step).map_or(Cost::ZERO, |step| step.taken.g).fitted(5)),
    };
    let frontier = format!("frontier {}", recording.frontier_len(step));
    let long = format!("{} · {frontier} · {cost}", counted(step, "step"));
    if long.chars().count() + 4 <= columns.into() { long } else { format!("{} · {cost}", counted(step, "step")) }
}

/// A student's cells: a path whole, an order up to the step on screen.
pub fn draw_answer(buf: &mut Buffer, watch: &Watch, Answer { title, mark }: &Answer, panes: &LanePanes, skin: Skin) {
    let (maze, camera, cells) = (watch.maze(), panes.camera, &mark.cells);
    let shown = if mark.kind == Kind::Path { cells.len() } else { cells.len().min(watch.step() as usize) };
    let mut picture = Picture::of_grid(maze.grid(), camera.window, watch.lane().tiles.as_ref());
    for (index, &at) in cells[..shown].iter().enumerate() {
        let onward = cells.get(index + 1).and_then(|&next| at.towards(next)).map(|(way, _)| way);
        match mark.kind {
            Kind::Path => picture.mark_with(at, Role::Path(mark.start + 1), onward),
            Kind::Order if index + 1 == shown => picture.mark(at, Role::Current),
            Kind::Order => {
                picture.mark(at, Role::Taken { recency: (255 * (index + 1) / shown) as u8, side: Side::Start })
            }
        }
    }
    picture.points(maze);
    let wrong = mark.first_wrong.map(|step| if mark.kind == Kind::Path { shown } else { step as usize });
    if let Some(&at) = wrong.filter(|&step| step <= shown).and_then(|step| cells.get(step.checked_sub(1)?)) {
        picture.mark(at, Role::Mistake);
    }
    let count = if mark.kind == Kind::Path {
        counted(shown.saturating_sub(1), "move") + " walked"
    } else {
        counted(shown, "step")
    };
    paint::pane(buf, panes.pane, &printable(title), skin.faint());
    paint::footnote(buf, panes.pane, &count, skin);
    let view = MazeView { camera, picture: &picture, skin };
    view.cells(buf);
    view.maze_labels(buf, maze);
    watch.cursor().into_iter().for_each(|at| view.cursor(buf, at));
}
