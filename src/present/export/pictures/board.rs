//! One maze in a figure: its cells, their numbers, marks or arrows, its labels and its coordinates.

use super::figure::{Align, Area, Figure, Pen, Shape};
use super::layout::{PageLayout, ruler_pitch};
use super::signs;
use crate::model::maze::{FLOOR, Maze, Point, Position};
use crate::present::scene::{Entries, Look, Overlay, Palette, Picture, Rgb, Role, Scene};
use crate::search::{Cost, Entry, Measure, Outcome, Run};
use crate::support::text::{clipped, printable};

/// The least side of a cell, in pixels, that has each of these.
pub const ARROWS: u32 = 12;
const GAPS: u32 = 14;
const ONE_NUMBER: u32 = 24;
const ONE_FRACTION: u32 = 30;
const THREE_NUMBERS: u32 = 40;
const THREE_FRACTIONS: u32 = 64;
/// A line of cells thinner than this is drawn wider.
const THINNEST: u32 = 3;
/// Taken cells are shaded in bands, so that most keep their colour from one frame to the next.
const BAND: u8 = 16;
/// With more starts or ends than this, only those of the search in view are labelled.
const MOST_LABELS: usize = 26;

/// What the cells that a search has reached have room to show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    None,
    /// The one by which the algorithm ranks them, or else g.
    Rank,
    /// g and h, over f.
    Sum,
    /// How often each has been taken.
    Times,
}

pub struct Board<'a> {
    pub maze: &'a Maze,
    pub run: &'a Run,
    pub step: u32,
    pub overlay: Overlay,
    pub picture: Picture,
    pub area: Area,
    pub layout: &'a PageLayout,
    pub palette: &'a Palette,
}

impl Board<'_> {
    pub fn draw(&self, figure: &mut Figure) {
        let side = self.layout.side;
        let colours = self
            .picture
            .looks()
            .iter()
            .map(|&look| self.colour(look))
            .collect();
        figure.fill(self.area, self.palette.paper.mix(self.palette.faint, 90));
        figure.shapes.push(Shape::Squares {
            area: self.area,
            side,
            gap: self.gap(),
            colours,
        });
        if side < THINNEST {
            self.thicken_lines(figure);
        } else if self.layout.window.scale == 1 && side >= ARROWS {
            let entries = Entries::of(Scene::at(self.run, self.step));
            self.cells()
                .for_each(|(at, look)| self.annotate(figure, at, look, &entries));
        }
        self.rulers(figure);
        self.labels(figure);
    }

    /// What the numbers in the cells are, if there are any.
    pub fn key(&self) -> Option<&'static str> {
        Some(match (self.numbers(), self.rank()) {
            (Numbers::None, _) => return None,
            (Numbers::Times, _) => "cells: times taken",
            (Numbers::Sum, _) => "cells: g, h and, below them, f",
            (Numbers::Rank, Some(Measure::F)) => "cells: f",
            (Numbers::Rank, Some(Measure::H)) => "cells: h",
            (Numbers::Rank, Some(Measure::G) | None) => "cells: g",
        })
    }

    /// The number that [`Entry::key`] gives.
    fn rank(&self) -> Option<Measure> {
        let method = self.run.rules().method();
        if method.uses_f() {
            Some(Measure::F)
        } else {
            method.ranked_by()
        }
    }

    fn numbers(&self) -> Numbers {
        let (one, three) = if self.run.rules().has_fractions() {
            (ONE_FRACTION, THREE_FRACTIONS)
        } else {
            (ONE_NUMBER, THREE_NUMBERS)
        };
        match self.layout.side {
            side if side >= ONE_NUMBER && self.overlay == Overlay::Times => Numbers::Times,
            side if side >= three && self.run.rules().method().uses_f() => Numbers::Sum,
            side if side >= one => Numbers::Rank,
            _ => Numbers::None,
        }
    }

    fn gap(&self) -> u32 {
        if self.layout.side < GAPS {
            0
        } else {
            1 + self.layout.side / 64
        }
    }

    fn cells(&self) -> impl Iterator<Item = (Position, Look)> {
        self.picture
            .window
            .corners()
            .zip(self.picture.looks().iter().copied())
    }

    fn colour(&self, mut look: Look) -> Rgb {
        if let Role::Taken { recency: level, .. } | Role::Shaded(level) = &mut look.role {
            *level |= BAND - 1;
        }
        if look.role != Role::Floor && self.layout.side >= ARROWS {
            // There is room to show the terrain as a rim, which stays clear under any colour.
            look.terrain = FLOOR;
        }
        // The blocks of a far view would otherwise have thousands of colours.
        look.cover |= 2 * BAND - 1;
        look.walls = look.walls / 51 * 51;
        self.palette.look(look)
    }

    /// The square of the cell at `at`, or of its block.
    fn square(&self, at: Position) -> Area {
        let (side, scale) = (self.layout.side, self.layout.window.scale);
        let (x, y) = (
            self.area.x + at.x / scale * side,
            self.area.y + at.y / scale * side,
        );
        Area {
            x,
            y,
            width: side - self.gap(),
            height: side - self.gap(),
        }
    }

    fn thicken_lines(&self, figure: &mut Figure) {
        let line = || {
            self.cells()
                .filter(|(_, look)| matches!(look.role, Role::Path(_)))
        };
        // A path that winds everywhere is easy to see, and would hide the rest.
        if line().count() < self.picture.looks().len() / 50 {
            for (at, look) in line() {
                figure.fill(
                    Area::around(self.square(at).centre(), THINNEST, THINNEST),
                    self.colour(look),
                );
            }
        }
    }

    fn annotate(&self, figure: &mut Figure, at: Position, look: Look, entries: &Entries<'_>) {
        let (square, ground, is_costly) =
            (self.square(at), self.colour(look), look.terrain > FLOOR);
        if is_costly && look.role != Role::Floor {
            let rim = square.width
                / if self.numbers() == Numbers::Sum {
                    16
                } else {
                    7
                };
            let inside = square.width - 2 * rim;
            figure.fill(
                square,
                self.palette
                    .look(Look::of_cell(look.terrain.midpoint(look.dearest)).among(look.dearest)),
            );
            figure.fill(Area::around(square.centre(), inside, inside), ground);
        }
        let (quiet, has_room) = (
            ground.mix(ground.ink(), 160),
            self.numbers() != Numbers::None,
        );
        let times = if self.numbers() == Numbers::Times {
            self.run.takings(at, self.step).len()
        } else {
            0
        };
        let shows_entry = has_room && self.numbers() != Numbers::Times;
        match (
            shows_entry.then(|| entries.get(at.into())).flatten(),
            look.arrow,
        ) {
            _ if matches!(look.role, Role::Start(_) | Role::End) => {}
            _ if times > 0 => {
                let text = times.to_string();
                let pitch = (square.width / (text.len() as u32 + 1).max(4)).max(1);
                figure.write(
                    square.centre(),
                    Pen {
                        pitch,
                        colour: ground.ink(),
                        align: Align::Centre,
                    },
                    text,
                );
                self.mark_corner(figure, square, look);
            }
            (Some(entry), _) => {
                self.write_numbers(figure, &entry, ground);
                self.mark_corner(figure, square, look);
            }
            _ if look.mark.is_some() => figure.shapes.extend(
                look.mark
                    .map(|mark| signs::mark(mark, square, ground.ink())),
            ),
            (None, Some(way)) => figure.shapes.push(signs::arrow(way, square, quiet)),
            (None, None) if is_costly && has_room => {
                let pitch = square.width / if look.terrain < 100 { 4 } else { 5 };
                let pen = Pen {
                    pitch,
                    colour: quiet,
                    align: Align::Centre,
                };
                figure.write(square.centre(), pen, format!("×{}", look.terrain));
            }
            (None, None) => {}
        }
    }

    fn mark_corner(&self, figure: &mut Figure, square: Area, look: Look) {
        let side = square.width * 3
            / if self.numbers() == Numbers::Sum {
                10
            } else {
                8
            };
        let corner = Area {
            x: square.right() - side,
            y: square.bottom() - side,
            width: side,
            height: side,
        };
        figure.shapes.extend(
            look.mark
                .map(|mark| signs::mark(mark, corner, self.colour(look).ink())),
        );
    }

    fn write_numbers(&self, figure: &mut Figure, entry: &Entry, ground: Rgb) {
        let square = self.square(entry.place.cell());
        let (side, (x, mut y)) = (square.width, square.centre());
        let mut write = |at, number: Cost, pitch: u32, room: u32, align| {
            let text = number.fitted(4);
            figure.write(
                at,
                Pen {
                    pitch: pitch.min(room / text.len() as u32).max(1),
                    colour: ground.ink(),
                    align,
                },
                text,
            );
        };
        let (small, mut large) = if self.run.rules().has_fractions() {
            (side / 9, side / 5)
        } else {
            (side / 6, side / 3)
        };
        if let Some(h) = entry.h.filter(|_| self.numbers() == Numbers::Sum) {
            let (inset, top) = (side / 20, square.y + side / 5);
            let room = side / 2 - inset - 1;
            write((square.x + inset, top), entry.g, small, room, Align::Left);
            write((square.right() - inset, top), h, small, room, Align::Right);
            (y, large) = (y + side / 9, large.min(side / 4));
        }
        write((x, y), entry.key(), large, side - 2, Align::Centre);
    }

    fn rulers(&self, figure: &mut Figure) {
        let (
            grid,
            PageLayout {
                side, window, unit, ..
            },
        ) = (self.maze.grid(), self.layout);
        let pen = Pen {
            pitch: ruler_pitch(*unit),
            colour: self.palette.muted,
            align: Align::Centre,
        };
        let needed = pen
            .width(&(grid.width().max(grid.height()).max(10) - 1).to_string())
            .max(2 * pen.pitch)
            + pen.pitch;
        let mut strides = (0..6).flat_map(|power| [1, 2, 5].map(|first| first * 10u32.pow(power)));
        let stride = strides
            .find(|stride| stride * side / window.scale >= needed * (1 + stride / 10).min(2));
        let marks = |count: u32| (0..count).step_by(stride.unwrap_or(count) as usize);
        for x in marks(grid.width()) {
            figure.write(
                (
                    self.square(Position::new(x, 0)).centre().0,
                    self.area.y - pen.pitch * 5 / 4,
                ),
                pen,
                x.to_string(),
            );
        }
        for y in marks(grid.height()) {
            let at = (
                self.area.x - pen.pitch * 2 / 3,
                self.square(Position::new(0, y)).centre().1,
            );
            figure.write(
                at,
                Pen {
                    align: Align::Right,
                    ..pen
                },
                y.to_string(),
            );
        }
    }

    fn labels(&self, figure: &mut Figure) {
        let (run, maze) = (self.run, self.maze);
        let reached = match run.outcome_at(self.step) {
            Some(&Outcome::Found { end, .. }) => maze.end_at(end.cell()),
            _ => None,
        };
        for end in maze
            .ends()
            .iter()
            .filter(|_| maze.ends().len() <= MOST_LABELS)
            .chain(reached)
        {
            self.label(figure, end, Role::End);
        }
        let starts = (0..maze.starts().len()).filter(|_| maze.starts().len() <= MOST_LABELS);
        for start in starts.chain([run.start_index()]) {
            self.label(figure, &maze.starts()[start], Role::Start(start));
        }
    }

    /// The label in the point's cell, which grows into a badge if it is too small for it.
    fn label(&self, figure: &mut Figure, point: &Point, role: Role) {
        let (square, ground, label) = (
            self.square(point.at),
            self.palette.role(role),
            printable(&point.label),
        );
        let text = clipped(&label, 12);
        let least = ruler_pitch(self.layout.unit);
        let mut pen = Pen {
            pitch: 1,
            colour: ground.ink(),
            align: Align::Centre,
        };
        pen.pitch = (square.width / (pen.width(&text) + 1).max(3)).max(least);
        let (width, height) = (
            square.width.max(pen.width(&text) + pen.pitch),
            square.height.max(2 * pen.pitch),
        );
        let mut badge = Area::around(square.centre(), width, height);
        badge.x = badge
            .x
            .min(self.area.right().saturating_sub(width))
            .max(self.area.x);
        badge.y = badge
            .y
            .min(self.area.bottom().saturating_sub(height))
            .max(self.area.y);
        figure.fill(badge, ground);
        figure.write(badge.centre(), pen, text);
    }
}
