//! A diagram in a terminal's cells: boxes, joined by lines that never merge and that each carry their own cost.

mod place;
mod route;

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::embedding::{Embedding, ends};
use super::{Undrawable, caption};
use crate::model::graph::{Link, NodeId};
use route::{Board, Route, Spot, Wire};

/// Whose a cell is. A number is an index into [`CellDiagram::links`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Blank,
    Border(NodeId),
    /// All of the inside of a box, except its h.
    Name(NodeId),
    H(NodeId),
    /// A piece of line, or an arrowhead.
    Line(usize),
    /// The upright line is drawn, and the level one passes behind it.
    Crossing {
        over: usize,
        under: usize,
    },
    Cost(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Empty where a wide glyph reaches in from the left.
    pub glyph: Cow<'static, str>,
    pub part: Part,
}

/// A node's cells, with its border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellBox {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// It has no blank margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellDiagram {
    pub width: usize,
    pub height: usize,
    /// One for each node.
    pub boxes: Vec<CellBox>,
    pub links: Vec<Link>,
    cells: Vec<Cell>,
}

/// A node's box before it has a place.
struct Tile<'a> {
    name: Vec<&'a str>,
    h: Option<String>,
    /// Otherwise it follows the name.
    has_h_in_border: bool,
    width: usize,
    height: usize,
}

/// How many placings are tried on one canvas, times the number of links.
const EFFORT: usize = 400;
/// How many ever larger canvases are tried, and the most cells of one.
const CANVASES: usize = 6;
const LARGEST_CANVAS: usize = 120_000;

impl CellDiagram {
    /// A diagram within `width` by `height` cells if one is found, and otherwise a larger one.
    pub fn new(
        embedding: &Embedding,
        width: usize,
        height: usize,
        shows_h: bool,
    ) -> Result<Self, Undrawable> {
        let wire = |link: &Link| Wire {
            ends: ends(link),
            label: link.edge.cost.to_string().len() as i32,
            has_arrow: link.is_one_way,
        };
        let wires: Vec<Wire> = embedding.links.iter().map(wire).collect();
        let [padded, tight] = [true, false].map(|is_padded| tiles(embedding, shows_h, is_padded));
        let need = |tiles: &[Tile]| {
            tiles
                .iter()
                .map(|tile| (tile.width + 3) * (tile.height + 1))
                .sum::<usize>()
                + wires
                    .iter()
                    .map(|wire| 8 + wire.label as usize + wires.len() / 4)
                    .sum::<usize>()
        };
        let (mut width, mut height, mut failures) = (width.clamp(1, 600), height.clamp(1, 200), 0);
        let mut least = need(&tight);
        while failures < CANVASES && width * height <= LARGEST_CANVAS {
            let tiles = if 2 * need(&padded) <= width * height {
                &padded
            } else {
                &tight
            };
            let is_narrow = tiles.iter().any(|tile| tile.width > width);
            if !is_narrow
                && tiles.iter().all(|tile| tile.height <= height)
                && least <= width * height
            {
                if let Some((boxes, routes)) =
                    best_attempt(embedding, tiles, &wires, width, height, failures)
                {
                    return Ok(Self::painted(embedding, tiles, boxes, &routes));
                }
                (failures, least) = (failures + 1, width * height * 3 / 2);
            }
            // What must be panned anyway may as well have room. The side that is short for a figure grows.
            least = least.max(3 * need(&tight));
            if is_narrow || width < 3 * height {
                width += 3
            } else {
                height += 1
            }
        }
        Err(Undrawable::TooTangled)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.width)
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<&Cell> {
        self.rows().nth(y)?.get(x)
    }

    pub fn node_at(&self, x: usize, y: usize) -> Option<NodeId> {
        match self.cell(x, y)?.part {
            Part::Border(node) | Part::Name(node) | Part::H(node) => Some(node),
            _ => None,
        }
    }

    fn painted(
        embedding: &Embedding,
        tiles: &[Tile],
        mut boxes: Vec<CellBox>,
        routes: &[Route],
    ) -> Self {
        let corners = boxes
            .iter()
            .flat_map(|b| [(b.x, b.y), (b.x + b.width - 1, b.y + b.height - 1)]);
        let lines = routes
            .iter()
            .flat_map(|route| route.path.iter().chain(&route.label));
        let used = corners.chain(lines.map(|&(x, y)| (x as usize, y as usize)));
        let (left, top, right, bottom) = used.fold(
            (usize::MAX, usize::MAX, 0, 0),
            |(left, top, right, bottom), (x, y)| {
                (left.min(x), top.min(y), right.max(x), bottom.max(y))
            },
        );
        boxes
            .iter_mut()
            .for_each(|b| (b.x, b.y) = (b.x - left, b.y - top));
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        let cells = vec![
            Cell {
                glyph: " ".into(),
                part: Part::Blank
            };
            width * height
        ];
        let mut diagram = Self {
            width,
            height,
            boxes,
            links: embedding.links.clone(),
            cells,
        };
        embedding
            .graph
            .nodes()
            .zip(tiles)
            .for_each(|(node, tile)| diagram.paint_box(node, tile));
        for (link, route) in routes.iter().enumerate() {
            diagram.paint_line(link, route, |(x, y)| (x as usize - left, y as usize - top));
        }
        diagram
    }

    fn paint_box(&mut self, node: NodeId, tile: &Tile) {
        let CellBox {
            x,
            y,
            width,
            height,
        } = self.boxes[node.index()];
        let (inside, bottom) = (width - 2, y + height - 1);
        let after_name = tile
            .h
            .as_ref()
            .filter(|_| !tile.has_h_in_border)
            .map_or(0, |h| h.len() + 1);
        self.write(
            x,
            y,
            &format!("╭{}╮", "─".repeat(inside)),
            Part::Border(node),
        );
        self.write(
            x,
            bottom,
            &format!("╰{}╯", "─".repeat(inside)),
            Part::Border(node),
        );
        let mut h_at = (x + tile.h_column(), bottom);
        for (row, line) in (y + 1..).zip(&tile.name) {
            self.write(x, row, &"│".repeat(width), Part::Border(node));
            self.write(x + 1, row, &" ".repeat(inside), Part::Name(node));
            let column = x + 1 + (inside - columns(line) - after_name) / 2;
            self.write(column, row, line, Part::Name(node));
            if !tile.has_h_in_border {
                h_at = (column + columns(line) + 1, row);
            }
        }
        self.write(
            h_at.0,
            h_at.1,
            tile.h.as_deref().unwrap_or(""),
            Part::H(node),
        );
    }

    fn paint_line(&mut self, link: usize, route: &Route, moved: impl Fn(Spot) -> (usize, usize)) {
        let Link { edge, is_one_way } = self.links[link];
        let (path, last) = (&route.path, route.path.len() - 1);
        let way = |from: usize, to: usize| route::heading(path[from], path[to]);
        for (step, &spot) in path.iter().enumerate() {
            let (x, y) = moved(spot);
            let cell = &mut self.cells[y * self.width + x];
            let (glyph, part) = match cell.part {
                Part::Border(_) if step == 0 => (TEES[way(0, 1)], cell.part),
                Part::Border(_) if is_one_way => continue,
                Part::Border(_) => (TEES[way(last, last - 1)], cell.part),
                Part::Line(under) if path[step - 1].0 == spot.0 => {
                    ("│", Part::Crossing { over: link, under })
                }
                Part::Line(over) => ("│", Part::Crossing { over, under: link }),
                _ if is_one_way && step + 1 == last => (ARROWS[way(step, last)], Part::Line(link)),
                _ => (
                    LINES[way(step - 1, step)][way(step, step + 1)],
                    Part::Line(link),
                ),
            };
            *cell = Cell {
                glyph: glyph.into(),
                part,
            };
        }
        let (x, y) = moved(route.label[0]);
        self.write(x, y, &edge.cost.to_string(), Part::Cost(link));
    }

    fn write(&mut self, x: usize, y: usize, text: &str, part: Part) {
        let glyphs = text
            .graphemes(true)
            .flat_map(|glyph| (0..glyph.width()).map(move |i| if i == 0 { glyph } else { "" }));
        for (cell, glyph) in self.cells[y * self.width + x..].iter_mut().zip(glyphs) {
            *cell = Cell {
                glyph: glyph.to_owned().into(),
                part,
            };
        }
    }
}

/// These are by heading: right, down, left, up. A line's glyph is by its heading into the cell, and then out of it.
const TEES: [&str; 4] = ["├", "┬", "┤", "┴"];
const ARROWS: [&str; 4] = ["►", "▼", "◄", "▲"];
const LINES: [[&str; 4]; 4] = [
    ["─", "╮", "─", "╯"],
    ["╰", "│", "╯", "│"],
    ["─", "╭", "─", "╰"],
    ["╭", "│", "╮", "│"],
];

/// The cells that `text` takes when each glyph has its own.
fn columns(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

impl Tile<'_> {
    fn h_column(&self) -> usize {
        (self.width - self.h.as_ref().map_or(0, String::len)) / 2
    }
}

fn tiles(embedding: &Embedding, shows_h: bool, is_padded: bool) -> Vec<Tile<'_>> {
    let graph = &embedding.graph;
    let has_h_in_border = graph.nodes().any(|node| columns(graph.name(node)) > 5);
    let tile = |node: NodeId| {
        let (name, h) = caption(graph, node, shows_h);
        let name_width = name.iter().map(|line| columns(line)).max().unwrap_or(0);
        let padding = if is_padded || (h.is_none() && name_width < 3) {
            2
        } else {
            0
        };
        let lines = embedding
            .links
            .iter()
            .flat_map(|link| [link.edge.from, link.edge.to])
            .filter(|&end| end == node)
            .count();
        // Lines leave from the top and the bottom, with room between them.
        let ports = if lines > 4 {
            (lines + if is_padded { lines / 2 - 2 } else { 0 }) | 1
        } else {
            0
        };
        let inside = match &h {
            Some(h) if has_h_in_border => (name_width + padding).max(h.len() + ports.max(2)),
            Some(h) => name_width + 1 + h.len() + padding,
            None => name_width + padding,
        };
        Tile {
            width: inside.max(ports) + 2,
            height: name.len() + 2,
            name,
            h,
            has_h_in_border,
        }
    };
    graph.nodes().map(tile).collect()
}

/// The neatest of a few placings that can be wired. More are tried while none can.
fn best_attempt(
    embedding: &Embedding,
    tiles: &[Tile],
    wires: &[Wire],
    width: usize,
    height: usize,
    failures: usize,
) -> Option<(Vec<CellBox>, Vec<Route>)> {
    let most = (EFFORT / (1 + 3 * failures) / wires.len().max(tiles.len())).clamp(1, 24);
    let mut best: Option<(u32, Vec<CellBox>, Vec<Route>)> = None;
    let mut jams = 0;
    for attempt in 0..most {
        // Finding that lines have no way is the slow part.
        if (best.is_some() && attempt >= most / 3) || jams > most / 2 {
            break;
        }
        let Some(boxes) = place::boxes(embedding, tiles, wires, width, height, attempt, failures)
        else {
            continue;
        };
        let mut board = Board::new(width, height, tiles, &boxes);
        let Some(routes) = board.wired(wires) else {
            jams += 1;
            continue;
        };
        let penalty = board.lay_all(routes.iter());
        if best.as_ref().is_none_or(|best| penalty < best.0) {
            best = Some((penalty, boxes, routes));
        }
    }
    let (_, boxes, mut routes) = best?;
    Board::new(width, height, tiles, &boxes).tidy(wires, &mut routes);
    Some((boxes, routes))
}
