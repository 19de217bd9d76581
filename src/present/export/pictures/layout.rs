//! Where the parts of a picture go.
//!
//! ```text
//! Title                     step 40/215    header
//! ━━━━━━━━━━━────────────────────────────  timeline
//! BFS                  A*                  ┐ heading
//! 40 steps · …         40 steps · …        │ standing
//!    0 1 2 3              0 1 2 3          │ ruler      a panel for each search
//! 0  ▒▒▒▒▒▒▒           0  ▒▒▒▒▒▒▒          ┘ maze
//! ■ taken  ■ frontier  ■ path              legend
//! ```

use std::str::FromStr;

use super::figure::Area;
use crate::model::maze::{Grid, Position};
use crate::present::scene::Window;

/// A panel has room for this many letters, however narrow its maze.
const PANEL_LETTERS: u32 = 40;
/// The same for the whole picture.
const PAGE_LETTERS: u32 = 60;
/// A cell is at most this many letters wide, however small the maze.
const CELL_LETTERS: u32 = 8;
/// In pixels: the longest side of a picture, and the width of a letter that is easy to read and of one that barely is.
const LONGEST: u32 = 8192;
const CLEAR: u32 = 8;
pub const LEGIBLE: u32 = 5;

/// A picture's width and height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|side| (300..=LONGEST).contains(side))
        };
        let sides = typed
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) =
            sides.ok_or("write WIDTHxHEIGHT, each from 300 to 8192 pixels, such as 1280x720")?;
        Ok(Self { width, height })
    }
}

/// What a panel must hold.
#[derive(Clone, Copy)]
pub enum Extent<'a> {
    Cells(&'a Grid),
    /// The width and the height of a graph or a tree, in the width of its letters.
    Letters(u32, u32),
}

/// What a layout is made for.
#[derive(Clone, Copy)]
struct Needs<'a> {
    extent: Extent<'a>,
    panels: u32,
    unit: u32,
    largest_side: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub heading: Area,
    pub standing: Area,
    pub subject: Area,
}

#[derive(Debug)]
pub struct PageLayout {
    pub size: Size,
    /// The width of a letter of plain text, in which everything else is measured.
    pub unit: u32,
    pub window: Window,
    /// The side of a cell or of a block of cells, or the width of a letter of a graph or a tree.
    pub side: u32,
    pub header: Area,
    pub timeline: Area,
    pub panels: Vec<Panel>,
    pub legend: Area,
}

/// The pitch of the coordinates beside a maze.
pub fn ruler_pitch(unit: u32) -> u32 {
    (unit * 2 / 3).max(6)
}

impl PageLayout {
    /// The largest panels that fit in `room`, with no more picture around them than they need. If it `may_grow`, it
    /// takes as much more room as keeps letters clear.
    ///
    /// `legend_rows` says how many rows the legend needs if each holds so many letters.
    pub fn new(
        room: Size,
        may_grow: bool,
        extent: Extent<'_>,
        panels: u32,
        legend_rows: impl Fn(u32) -> u32,
    ) -> Self {
        let unit = (room.width / (PANEL_LETTERS * panels).max(100))
            .min(room.height / 64)
            .max(6);
        let within = |room, largest_side| {
            let mut rows = 1;
            loop {
                let layout = Self::with_legend(
                    room,
                    Needs {
                        extent,
                        panels,
                        unit,
                        largest_side,
                    },
                    rows,
                );
                let needed = legend_rows(layout.legend.width / unit);
                if needed <= rows {
                    return layout;
                }
                rows = needed;
            }
        };
        match extent {
            Extent::Cells(_) => within(room, CELL_LETTERS * unit),
            Extent::Letters(..) => Some(within(room, unit * 5 / 4))
                .filter(|layout| layout.side >= CLEAR || !may_grow)
                .unwrap_or_else(|| {
                    within(
                        Size {
                            width: LONGEST,
                            height: LONGEST,
                        },
                        CLEAR,
                    )
                }),
        }
    }

    fn with_legend(room: Size, needs: Needs<'_>, legend_rows: u32) -> Self {
        let Needs {
            extent,
            panels: count,
            unit,
            largest_side,
        } = needs;
        let (margin, gutter, line) = (2 * unit, 3 * unit, 2 * unit);
        let (top, legend_height) = (7 * unit, legend_rows * line);
        let (columns, rows, ruler_width, ruler_height) = match extent {
            Extent::Cells(grid) => (
                grid.width(),
                grid.height(),
                (grid.height().ilog10() + 2) * ruler_pitch(unit),
                2 * ruler_pitch(unit),
            ),
            Extent::Letters(columns, rows) => (columns, rows, 0, 0),
        };
        let above_maze = unit * 5 / 2 + line + unit / 2 + ruler_height;
        let inner = room.width - 2 * margin;
        let room_for_panel = |across: u32| {
            let height =
                room.height.saturating_sub(top + legend_height + unit) / count.div_ceil(across);
            ((inner + gutter) / across - gutter, height)
        };
        let room_for_maze = |across: u32| {
            let (width, height) = room_for_panel(across);
            (
                width.saturating_sub(ruler_width).max(1),
                height.saturating_sub(above_maze + unit).max(1),
            )
        };
        let zoom = |&across: &u32| {
            let (width, height) = room_for_maze(across);
            (width * 1000 / columns)
                .min(height * 1000 / rows)
                .min(largest_side * 1000)
        };
        let across = [1, 2, count]
            .into_iter()
            .filter(|&across| across <= count)
            .max_by_key(zoom)
            .unwrap_or(1);

        let (width, height) = room_for_maze(across);
        let window = match extent {
            Extent::Cells(grid) if width < columns || height < rows => {
                Window::fitting(grid, width / 2, height / 2)
            }
            _ => Window {
                origin: Position::default(),
                columns,
                rows,
                scale: 1,
            },
        };
        let side = (width / window.columns)
            .min(height / window.rows)
            .clamp(1, largest_side);
        let (maze_width, maze_height) = (window.columns * side, window.rows * side);
        let letters = PANEL_LETTERS.max(PAGE_LETTERS / across);
        let panel_width = (ruler_width + maze_width)
            .max(letters * unit)
            .min(room_for_panel(across).0);
        let panel_height = above_maze + maze_height + unit;
        let panel = |index: u32| {
            let (x, y) = (
                margin + index % across * (panel_width + gutter),
                top + index / across * panel_height,
            );
            let heading = Area {
                x,
                y,
                width: panel_width,
                height: unit * 5 / 2,
            };
            let standing = Area {
                y: heading.bottom(),
                height: line,
                ..heading
            };
            let x = x + ruler_width + panel_width.saturating_sub(ruler_width + maze_width) / 2;
            Panel {
                heading,
                standing,
                subject: Area {
                    x,
                    y: y + above_maze,
                    width: maze_width,
                    height: maze_height,
                },
            }
        };
        let band = |y, height| Area {
            x: margin,
            y,
            width: across * (panel_width + gutter) - gutter,
            height,
        };
        let legend = band(top + count.div_ceil(across) * panel_height, legend_height);
        Self {
            size: Size {
                width: legend.right() + margin,
                height: (legend.bottom() + unit).min(room.height),
            },
            unit,
            window,
            side,
            header: band(unit, 4 * unit),
            timeline: band(unit * 11 / 2, unit / 3),
            panels: (0..count).map(panel).collect(),
            legend,
        }
    }
}
