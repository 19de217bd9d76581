//! A maze being made.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::legend::{self, Key};
use super::maze_view::MazeView;
use super::skin::Skin;
use super::{bars, paint, prose};
use crate::files::generate::Share;
use crate::model::maze::{FLOOR, Position, WALL};
use crate::present::scene::{Look, Picture, Role, Window};
use crate::screen::app::Context;
use crate::screen::app::carve::{Carve, CarveLayout, Made};
use crate::screen::app::watch::{Passage, Tone};
use crate::search::Side;

/// A far view judges each block by a square of cells this wide, so a frame costs the same for any maze.
const SAMPLE: u32 = 4;
/// No more changes than this are picked out in one frame.
const MOST_MARKS: usize = 20_000;
const LAID: Role = Role::Frontier;
const BUILT: Role = Role::Best;

const fn recent(recency: u8) -> Role {
    Role::Taken {
        recency,
        side: Side::Start,
    }
}

pub fn draw(buf: &mut Buffer, carve: &Carve, cx: &Context, skin: Skin) {
    let (layout, recipe, transport) = (CarveLayout::new(cx.screen), carve.recipe, &carve.transport);
    let facts = [
        Span::styled(recipe.kind.name(), skin.key()),
        Span::styled(format!("seed {}", recipe.seed), skin.muted()),
    ];
    let state = if carve.made.is_some() {
        bars::play_state(transport, skin)
    } else {
        Span::styled("computing", skin.warning())
    };
    bars::header(
        buf,
        cx.screen,
        "Making a maze",
        facts.map(|fact| vec![fact]),
        state,
    );
    paint::pane(
        buf,
        layout.maze,
        &format!("Maze {}×{}", recipe.width, recipe.height),
        skin.faint(),
    );
    let Some(made) = &carve.made else {
        let text = if carve.leaves_in.is_some() {
            "Making it, for the search…"
        } else {
            "Making it…"
        };
        return paint::line(
            buf,
            paint::centred(layout.maze, 30, 1),
            Line::styled(text, skin.muted()).centered(),
        );
    };

    let camera = carve.camera(made, cx);
    let paint_window = |window| {
        let mut picture = ground(made, transport.step(), window);
        if transport.is_at_end() {
            picture.points(&made.maze);
        } else {
            mark_latest(&mut picture, made, transport.step());
        }
        picture
    };
    let view = MazeView {
        camera,
        picture: &paint_window(camera.window),
        skin,
    };
    view.cells(buf);
    view.maze_labels(buf, &made.maze);
    view.minimap(buf, made.maze.grid(), paint_window);
    if camera.window.scale > 1 {
        paint::footnote(
            buf,
            layout.maze,
            &format!("1:{}", camera.window.scale),
            skin,
        );
    }

    let (mut keys, caption) = if transport.is_at_end() {
        let text = format!("Done. {}.", recipe.kind.description());
        (
            vec![
                Key::new([Role::Start(0)], "start"),
                Key::new([Role::End], "end"),
            ],
            Passage::new(Tone::Good, text),
        )
    } else {
        let keys = vec![
            Key::new([LAID], "new ground"),
            Key::new([BUILT], "new wall"),
            Key::new([0, 180, 255].map(recent), "lately opened"),
        ];
        (
            keys,
            Passage::new(Tone::Plain, made.carving.caption(transport.step())),
        )
    };
    keys.push(Key::new([Role::Wall], "wall"));
    keys.extend((recipe.terrain != Share::NONE).then(Key::terrain));
    legend::draw(buf, layout.legend, keys, skin);
    prose::passages(buf, layout.caption, &[caption], skin);
    bars::timeline(buf, layout.timeline, transport, std::iter::empty(), skin);
}

fn ground(made: &Made, step: u32, window: Window) -> Picture {
    let side = window.scale.min(SAMPLE);
    Picture::from_fn(window, |corner| {
        if window.scale == 1 {
            return Look::of_cell(made.carving.get(corner, step).unwrap_or(WALL));
        }
        let sample = (0..side * side)
            .map(|cell| Position::new(corner.x + cell % side, corner.y + cell / side));
        let cells = sample.filter_map(|at| made.carving.get(at, step));
        let (all, walls) = cells.fold((0, 0), |(all, walls), cell| {
            (all + 1, walls + u32::from(cell == WALL))
        });
        if walls == all {
            Look::of_cell(WALL)
        } else {
            Look {
                walls: (255 * walls / all) as u8,
                ..Look::of_cell(FLOOR)
            }
        }
    })
}

/// This step's changes, behind them a fading wake of the cells opened before.
fn mark_latest(picture: &mut Picture, Made { maze, carving }: &Made, step: u32) {
    let (wake, mut marks) = ((carving.steps() / 8).min(MOST_MARKS as u32 / 2), 0);
    // A generation of a cave changes cells all over, and picking them out would hide the cave.
    let most_marks = (maze.grid().cell_count() as usize / 5).clamp(40, MOST_MARKS);
    let shown = (0..=wake).take_while(|&age| {
        marks += carving.changed(step.saturating_sub(age)).len();
        age < step && marks <= most_marks
    });
    for age in (0..shown.count() as u32).rev() {
        for at in carving.changed(step - age) {
            match (age, carving.get(at, step)) {
                (0, Some(WALL)) => picture.mark(at, BUILT),
                (0, _) => picture.mark(at, LAID),
                (_, Some(FLOOR)) => picture.mark(at, recent((255 - 255 * age / wake) as u8)),
                _ => {}
            }
        }
    }
}
