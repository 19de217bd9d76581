//! A graph's drawing in the colours of a search, with what each node has to say on its border.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::maze_view::glyph;
use super::paint;
use super::skin::Skin;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::Position;
use crate::present::diagram::{Cell, CellBox, Part};
use crate::present::scene::{GraphPicture, LinkRole, NodeLook, Role};
use crate::screen::app::camera::Camera;
use crate::screen::app::watch::Drawing;
use crate::search::Cost;
use crate::support::text::clipped;

/// The same pieces of line in three weights, which tell a path and an end without colour.
const LIGHT: &str = "─│╭╮╰╯├┤┬┴";
const HEAVY: &str = "━┃┏┓┗┛";
const DOUBLE: &str = "═║╔╗╚╝╟╢╤╧";

/// What the screen adds to one node.
#[derive(Clone, Copy, Default)]
pub struct Notes {
    pub g: Option<Cost>,
    pub has_cursor: bool,
    /// By a note or a breakpoint.
    pub is_flagged: bool,
    pub h: HShown,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum HShown {
    #[default]
    Plainly,
    /// The search goes by an h of 0 instead.
    CrossedOut,
    /// The search has no use for one.
    Not,
}

#[derive(Clone, Copy)]
pub struct GraphView<'a> {
    /// On the drawing's canvas.
    pub camera: Camera,
    pub graph: &'a Graph,
    pub drawing: &'a Drawing,
    pub picture: &'a GraphPicture,
    pub skin: Skin,
}

impl GraphView<'_> {
    /// `notes` are by node, or there are none.
    pub fn draw(self, buf: &mut Buffer, notes: &[Notes]) {
        let notes_on = |node: NodeId| notes.get(node.index()).copied().unwrap_or_default();
        if self.camera.window.scale > 1 {
            self.far_lines(buf);
            return self
                .graph
                .nodes()
                .for_each(|node| self.far_node(buf, node, notes_on(node)));
        }
        for at in self.camera.window.corners() {
            let Some(Cell { glyph, part }) =
                self.drawing.diagram.cell(at.x as usize, at.y as usize)
            else {
                continue;
            };
            let (glyph, part) = self
                .without_h(at, *part, notes_on)
                .unwrap_or((glyph, *part));
            let (weight, style) = match part {
                Part::Blank => continue,
                Part::Border(node) => self.border(node, notes_on(node)),
                Part::Name(node) => (LIGHT, self.fill(node).bold()),
                Part::H(node) => (LIGHT, self.h(node, at, notes_on(node))),
                Part::Line(link) | Part::Crossing { over: link, .. } => self.line(link),
                Part::Cost(link) if self.picture.links[link].role == LinkRole::Plain => {
                    (LIGHT, Style::new())
                }
                Part::Cost(_) => (LIGHT, Style::new().bold()),
            };
            let weighted = LIGHT
                .chars()
                .zip(weight.chars())
                .find(|&(light, _)| glyph.starts_with(light));
            self.put(
                buf,
                at,
                &weighted.map_or_else(|| glyph.to_string(), |(_, other)| other.into()),
                style,
            );
        }
        let mut used = Vec::new();
        self.graph
            .nodes()
            .for_each(|node| self.annotate(buf, node, notes_on(node), &mut used));
    }

    fn put(self, buf: &mut Buffer, at: Position, symbol: &str, style: Style) {
        // Half of a wide character cannot be drawn.
        let fits =
            |area: &Rect| usize::from(area.x) + symbol.width() <= self.camera.area.right().into();
        if let Some(cell) = self
            .camera
            .area_of(at)
            .filter(fits)
            .and_then(|area| buf.cell_mut(area.as_position()))
        {
            cell.set_symbol(if symbol.is_empty() { " " } else { symbol })
                .set_style(Style::reset().patch(style));
        }
    }

    fn line(self, link: usize) -> (&'static str, Style) {
        let role = self.picture.links[link].role;
        let weight = match role {
            LinkRole::Plain | LinkRole::Parent => LIGHT,
            LinkRole::Best if self.skin.is_mono() => DOUBLE,
            LinkRole::Best | LinkRole::Path(_) | LinkRole::LookedAt => HEAVY,
        };
        (weight, self.skin.link(role))
    }

    fn fill(self, node: NodeId) -> Style {
        match self.picture.nodes[node.index()] {
            NodeLook {
                look,
                point: Some(point),
            } if look.role == Role::Floor && !self.skin.is_mono() => self.skin.chip(point),
            NodeLook {
                point: Some(start @ Role::Start(_)),
                ..
            } if self.skin.is_mono() => self.skin.chip(start),
            NodeLook { look, .. } if look.role == Role::Floor => Style::new(),
            NodeLook { look, .. } => self.skin.cell(look, 0),
        }
    }

    /// An end has a double border, as in a textbook.
    fn border(self, node: NodeId, notes: Notes) -> (&'static str, Style) {
        let NodeLook { look, point } = self.picture.nodes[node.index()];
        let style = match point.unwrap_or(look.role) {
            _ if notes.has_cursor => self.skin.cursor(),
            Role::Floor => self.skin.muted(),
            role @ (Role::Start(_) | Role::End | Role::Path(_) | Role::Frontier | Role::Best) => {
                self.skin.outline(role)
            }
            _ => self.skin.link(LinkRole::Parent),
        };
        (
            if point == Some(Role::End) {
                DOUBLE
            } else {
                LIGHT
            },
            style,
        )
    }

    fn h(self, node: NodeId, at: Position, notes: Notes) -> Style {
        let style = if self.is_in_bottom_border(node, at) {
            Style::new()
        } else {
            self.fill(node).not_bold()
        };
        if notes.h == HShown::CrossedOut {
            style.crossed_out()
        } else {
            style
        }
    }

    /// What stands in for a character of an h that is not shown. The box keeps its size, and the drawing its shape.
    fn without_h(
        self,
        at: Position,
        part: Part,
        notes_on: impl Fn(NodeId) -> Notes,
    ) -> Option<(&'static str, Part)> {
        let Part::H(node) = part else { return None };
        let blank = if self.is_in_bottom_border(node, at) {
            ("─", Part::Border(node))
        } else {
            (" ", Part::Name(node))
        };
        (notes_on(node).h == HShown::Not).then_some(blank)
    }

    fn is_in_bottom_border(self, node: NodeId, at: Position) -> bool {
        let CellBox { y, height, .. } = self.drawing.diagram.boxes[node.index()];
        at.y as usize + 1 == y + height
    }

    /// Its role or mark in the top left corner, a flag in the bottom right one, and its g.
    fn annotate(self, buf: &mut Buffer, node: NodeId, notes: Notes, used: &mut Vec<Position>) {
        let CellBox {
            x,
            y,
            width,
            height,
        } = self.drawing.diagram.boxes[node.index()];
        let look = self.picture.nodes[node.index()].look;
        let (corner, sign) = (Position::new(x as u32, y as u32), glyph(look, self.skin));
        if sign != ' ' {
            self.put(buf, corner, &sign.to_string(), self.skin.cell(look, 0));
        }
        if notes.is_flagged {
            self.put(
                buf,
                Position::new((x + width - 1) as u32, (y + height - 1) as u32),
                "◆",
                self.skin.cursor(),
            );
        }
        let Some(g) = notes.g.map(|g| g.fitted(6)) else {
            return;
        };
        let Some((text, cells)) = self.room_for(node, &g, used) else {
            return;
        };
        for (&at, symbol) in cells.iter().zip(text.chars()) {
            self.put(buf, at, &symbol.to_string(), Style::new().bold());
        }
        used.extend(cells);
    }

    /// A node's g goes in its top or bottom border where no line joins that, or else in blank cells that touch it.
    fn room_for(self, node: NodeId, g: &str, used: &[Position]) -> Option<(String, Vec<Position>)> {
        let diagram = &self.drawing.diagram;
        let CellBox {
            x,
            y,
            width,
            height,
        } = diagram.boxes[node.index()];
        let is_blank = |x: usize, y: usize| {
            diagram
                .cell(x, y)
                .is_some_and(|cell| cell.part == Part::Blank)
                && !used.contains(&Position::new(x as u32, y as u32))
        };
        let is_own = |x: usize, y: usize| {
            diagram
                .cell(x, y)
                .is_some_and(|cell| cell.part == Part::Border(node))
        };
        let is_free = |at: usize, row: usize| match diagram.cell(at, row) {
            Some(cell) if is_own(at, row) => ["─", "╮", "╰"].contains(&&*cell.glyph),
            _ => is_blank(at, row),
        };
        // Next to a cost or another box, it could be read as theirs.
        let is_apart = |at: usize, row: usize| {
            !used.contains(&Position::new(at as u32, row as u32))
                && diagram.cell(at, row).is_none_or(|cell| match cell.part {
                    Part::Border(other) | Part::H(other) => other == node,
                    part => !matches!(part, Part::Cost(_)),
                })
        };
        let mut choices = Vec::new();
        for (shortened, text) in [format!("g={g}"), format!("g{g}")].into_iter().enumerate() {
            for (rank, row) in [y, y + height - 1, y.wrapping_sub(1), y + height, y + 1]
                .into_iter()
                .enumerate()
            {
                for first in x.saturating_sub(text.len())..=x + width {
                    let span = first..first + text.len();
                    let touches = (span.start < x + width && span.end > x) || rank == 4;
                    if touches
                        && span.clone().all(|at| is_free(at, row))
                        && is_apart(first.wrapping_sub(1), row)
                        && is_apart(span.end, row)
                    {
                        let outside = span
                            .clone()
                            .filter(|&at| at <= x || at + 1 >= x + width || rank > 1)
                            .count();
                        let off_centre = (2 * first + text.len()).abs_diff(2 * x + width);
                        let cells: Vec<_> = span
                            .map(|at| Position::new(at as u32, row as u32))
                            .collect();
                        choices.push((
                            (2 * outside + 7 * shortened + rank, off_centre),
                            text.clone(),
                            cells,
                        ));
                    }
                }
            }
        }
        choices
            .into_iter()
            .min_by_key(|choice| choice.0)
            .map(|(_, text, cells)| (text, cells))
    }

    /// From afar, each character shows the weightiest piece of line among those that it stands for.
    fn far_lines(self, buf: &mut Buffer) {
        for wanted in [LIGHT, HEAVY, DOUBLE] {
            for (y, row) in (0..).zip(self.drawing.diagram.rows()) {
                for (x, Cell { glyph, part }) in (0..).zip(row) {
                    let (Part::Line(link) | Part::Cost(link) | Part::Crossing { over: link, .. }) =
                        *part
                    else {
                        continue;
                    };
                    let (weight, style) = self.line(link);
                    let glyph = if *part == Part::Cost(link) {
                        self.line_under_cost(x, y, link)
                    } else {
                        glyph
                    };
                    let piece = LIGHT
                        .chars()
                        .zip(weight.chars())
                        .find(|&(light, _)| glyph.starts_with(light));
                    if let Some((_, piece)) = piece.filter(|_| weight == wanted) {
                        self.put(buf, Position::new(x, y), &piece.to_string(), style);
                    }
                }
            }
        }
    }

    /// The piece of line that a character of a cost stands in, if it does not only lie beside its line.
    fn line_under_cost(self, x: u32, y: u32, link: usize) -> &'static str {
        let part = |x: u32, y: u32| {
            self.drawing
                .diagram
                .cell(x as usize, y as usize)
                .map(|cell| cell.part)
        };
        let before = (0..x)
            .rev()
            .filter_map(|x| part(x, y))
            .find(|&part| part != Part::Cost(link));
        match [y.wrapping_sub(1), y + 1]
            .map(|y| part(x, y))
            .contains(&Some(Part::Line(link)))
        {
            true => "│",
            false if before == Some(Part::Line(link)) => "─",
            false => "",
        }
    }

    /// As much of its name as its box has room for from afar.
    fn far_node(self, buf: &mut Buffer, node: NodeId, notes: Notes) {
        let Some(middle) = self
            .drawing
            .centre(node)
            .and_then(|at| self.camera.area_of(at))
        else {
            return;
        };
        let columns = (self.drawing.diagram.boxes[node.index()].width + 2)
            .div_ceil(self.camera.window.scale as usize);
        let name = clipped(self.graph.name(node), columns.max(2));
        let width = name.width() as u16;
        let x = middle
            .x
            .saturating_sub(width / 2)
            .min(self.camera.room.right().saturating_sub(width));
        let area = Rect {
            x: x.max(self.camera.room.x),
            width,
            ..middle
        }
        .intersection(self.camera.room);
        let style = if notes.has_cursor {
            self.skin.cursor()
        } else {
            self.fill(node).bold()
        };
        paint::line(buf, area, Span::styled(name, Style::reset().patch(style)));
    }
}
