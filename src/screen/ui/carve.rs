//! Draws the screen that shows a maze being generated.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::legend::{self, LegendKey};
use super::maze_view::MazeView;
use super::skin::Skin;
use super::{bars, paint, prose};
use crate::files::generate::{Carving, Share};
use crate::model::maze::{FLOOR, Position, WALL};
use crate::present::scene::{Look, MazePicture, Role, Window};
use crate::screen::app::Context;
use crate::screen::app::carve::{Carve, CarveLayout, CarvedMaze};
use crate::screen::app::watch::{Passage, Tone};
use crate::search::Side;

/// Zoomed out, each block is judged by a square of cells at most this wide, so that a frame costs
/// the same for a maze of any size.
const SAMPLE_SIDE: u32 = 4;
/// The bounds on how many changed cells one frame may highlight.
const MIN_HIGHLIGHT_LIMIT: usize = 40;
const MAX_HIGHLIGHT_LIMIT: usize = 20_000;

// The carving borrows the colours of a search.
const NEW_FLOOR: Role = Role::Frontier;
const NEW_WALL: Role = Role::Best;

/// The role of a cell that an earlier step opened. A `recency` of 255 is the brightest.
const fn recently_opened(recency: u8) -> Role {
    Role::Taken {
        recency,
        side: Side::Start,
    }
}

pub fn draw(buf: &mut Buffer, carve: &Carve, cx: &Context, skin: Skin) {
    let layout = CarveLayout::new(cx.screen);
    draw_header(buf, carve, cx.screen, skin);
    let title = format!("Maze {}×{}", carve.recipe.width, carve.recipe.height);
    paint::pane(buf, layout.maze, &title, skin.faint());

    let Some(carved) = &carve.carved else {
        draw_placeholder(buf, layout.maze, carve, skin);
        return;
    };
    draw_maze(buf, layout.maze, carve, carved, cx, skin);
    legend::draw(buf, layout.legend, legend_keys(carve), skin);
    prose::draw_passages(buf, layout.caption, &[caption(carve, carved)], skin);
    let stops = std::iter::empty();
    bars::timeline(buf, layout.timeline, &carve.transport, stops, skin);
}

fn draw_header(buf: &mut Buffer, carve: &Carve, screen: Rect, skin: Skin) {
    let kind = Span::styled(carve.recipe.kind.name(), skin.key());
    let seed = Span::styled(format!("seed {}", carve.recipe.seed), skin.muted());
    let state = match carve.carved {
        Some(_) => bars::play_state(&carve.transport, skin),
        None => Span::styled("computing", skin.warning()),
    };
    let facts = [vec![kind], vec![seed]];
    bars::header(buf, screen, "Making a maze", facts, state);
}

/// Draws the line that stands in for the maze until it has been generated.
fn draw_placeholder(buf: &mut Buffer, pane: Rect, carve: &Carve, skin: Skin) {
    const WIDTH: u16 = 30;

    let is_skipped = carve.leaves_in.is_some();
    let text = if is_skipped {
        "Making it, for the search…"
    } else {
        "Making it…"
    };
    let line = Line::styled(text, skin.muted()).centered();
    paint::line(buf, paint::centred(pane, WIDTH, 1), line);
}

fn draw_maze(
    buf: &mut Buffer,
    pane: Rect,
    carve: &Carve,
    carved: &CarvedMaze,
    cx: &Context,
    skin: Skin,
) {
    let step = carve.transport.step();
    let picture_of = |window| {
        let mut picture = cells_at_step(&carved.carving, step, window);
        if carve.transport.is_at_end() {
            picture.draw_starts_and_ends(&carved.maze);
        } else {
            highlight_changes(&mut picture, carved, step);
        }
        picture
    };
    let camera = carve.camera(carved, cx);
    let view = MazeView {
        camera,
        picture: &picture_of(camera.window),
        skin,
    };
    view.draw_cells(buf);
    view.draw_maze_labels(buf, &carved.maze);
    view.draw_minimap(buf, carved.maze.grid(), picture_of);
    if camera.window.scale > 1 {
        paint::footnote(buf, pane, &format!("1:{}", camera.window.scale), skin);
    }
}

fn legend_keys(carve: &Carve) -> Vec<LegendKey> {
    let mut keys = if carve.transport.is_at_end() {
        vec![
            LegendKey::new([Role::Start(0)], "start"),
            LegendKey::new([Role::End], "end"),
        ]
    } else {
        vec![
            LegendKey::new([NEW_FLOOR], "new ground"),
            LegendKey::new([NEW_WALL], "new wall"),
            LegendKey::new([0, 180, 255].map(recently_opened), "lately opened"),
        ]
    };
    keys.push(LegendKey::new([Role::Wall], "wall"));
    if carve.recipe.terrain != Share::NONE {
        keys.push(LegendKey::terrain());
    }
    keys
}

fn caption(carve: &Carve, carved: &CarvedMaze) -> Passage {
    if carve.transport.is_at_end() {
        let description = carve.recipe.kind.description();
        Passage::new(Tone::Good, format!("Done. {description}."))
    } else {
        Passage::new(Tone::Plain, carved.carving.caption(carve.transport.step()))
    }
}

/// A picture of the walls and the floor in `window`, as they are after `step`.
fn cells_at_step(carving: &Carving, step: u32, window: Window) -> MazePicture {
    let sample_side = window.scale.min(SAMPLE_SIDE);
    MazePicture::from_fn(window, |corner| {
        if window.scale == 1 {
            Look::of_cell(carving.get(corner, step).unwrap_or(WALL))
        } else {
            sample_block(carving, step, corner, sample_side)
        }
    })
}

/// The look of a block of cells, shaded by the share of walls in the square at its `corner`.
fn sample_block(carving: &Carving, step: u32, corner: Position, side: u32) -> Look {
    let mut cells = 0_u32;
    let mut walls = 0_u32;
    for y in corner.y..corner.y + side {
        for x in corner.x..corner.x + side {
            let Some(cell) = carving.get(Position::new(x, y), step) else {
                continue;
            };
            cells += 1;
            if cell == WALL {
                walls += 1;
            }
        }
    }
    if walls == cells {
        return Look::of_cell(WALL);
    }
    Look {
        wall_share: (255 * walls / cells) as u8,
        ..Look::of_cell(FLOOR)
    }
}

/// Highlights the cells that `step` changed, and a fading trail of those that were opened before.
fn highlight_changes(picture: &mut MazePicture, carved: &CarvedMaze, step: u32) {
    let carving = &carved.carving;
    // The trail fades out over an eighth of the carving.
    let max_age = (carving.steps() / 8).min(MAX_HIGHLIGHT_LIMIT as u32 / 2);
    // The oldest step comes first, so that newer changes cover it.
    for age in (0..highlighted_step_count(carved, step, max_age)).rev() {
        for cell in carving.changed(step - age) {
            let role = match (age, carving.get(cell, step)) {
                (0, Some(WALL)) => NEW_WALL,
                (0, _) => NEW_FLOOR,
                (_, Some(FLOOR)) => recently_opened((255 - 255 * age / max_age) as u8),
                _ => continue,
            };
            picture.set_role(cell, role);
        }
    }
}

/// How many steps, going back from `step`, can be highlighted without covering much of the maze.
/// One generation of a cave changes cells all over, and highlighting them would hide the cave.
fn highlighted_step_count(carved: &CarvedMaze, step: u32, max_age: u32) -> u32 {
    let fifth_of_maze = carved.maze.grid().cell_count() as usize / 5;
    let limit = fifth_of_maze.clamp(MIN_HIGHLIGHT_LIMIT, MAX_HIGHLIGHT_LIMIT);
    let available_steps = step.min(max_age + 1);
    let mut highlighted_cells = 0;
    for age in 0..available_steps {
        highlighted_cells += carved.carving.changed(step - age).len();
        if highlighted_cells > limit {
            return age;
        }
    }
    available_steps
}
