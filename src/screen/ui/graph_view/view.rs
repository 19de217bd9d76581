//! A graph that is ready to draw, and the styles of its lines and nodes at any zoom.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::model::graph::{Graph, NodeId};
use crate::model::maze::Position;
use crate::present::scene::{GraphPicture, LinkRole, NodeLook, Role};
use crate::screen::app::camera::Camera;
use crate::screen::app::watch::GraphDrawing;
use crate::screen::ui::skin::Skin;
use crate::search::Cost;

/// What the screen shows on one node, besides the node's look.
#[derive(Clone, Copy, Default)]
pub struct NodeAnnotations {
    pub g: Option<Cost>,
    /// The cost of the cheapest path to an end, which is shown where a g would be.
    pub true_cost: Option<Cost>,
    pub has_cursor: bool,
    /// Whether a note names the node, or the node has a breakpoint.
    pub is_flagged: bool,
    pub h: HeuristicDisplay,
}

impl NodeAnnotations {
    /// The annotations of `node`, which has none if `all` is empty.
    pub(super) fn of(node: NodeId, all: &[Self]) -> Self {
        all.get(node.index()).copied().unwrap_or_default()
    }
}

/// How the h that the file gives a node is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum HeuristicDisplay {
    #[default]
    Normal,
    /// The search uses an h of 0 instead.
    CrossedOut,
    /// The search has no use for an h.
    Hidden,
}

/// The weight of a line, which tells a path or an end from the rest without colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineWeight {
    Light,
    Heavy,
    Double,
}

impl LineWeight {
    /// The box-drawing characters of this weight, in the same order for every weight.
    fn characters(self) -> &'static str {
        match self {
            Self::Light => "─│╭╮╰╯├┤┬┴",
            Self::Heavy => "━┃┏┓┗┛",
            Self::Double => "═║╔╗╚╝╟╢╤╧",
        }
    }

    /// The character of this weight that has the shape of a light `glyph`, if there is one.
    pub(super) fn apply(self, glyph: &str) -> Option<char> {
        let mut light = Self::Light.characters().chars();
        let index = light.position(|shape| glyph.starts_with(shape))?;
        self.characters().chars().nth(index)
    }
}

/// A graph, with where and in what colours to draw it.
#[derive(Clone, Copy)]
pub struct GraphView<'a> {
    /// The camera looks at the drawing's canvas, a grid with one cell for each character.
    pub camera: Camera,
    pub graph: &'a Graph,
    pub drawing: &'a GraphDrawing,
    pub picture: &'a GraphPicture,
    pub skin: Skin,
}

impl GraphView<'_> {
    /// Draws one character at a position of the canvas, if that position is in view.
    pub(super) fn put(self, buf: &mut Buffer, at: Position, symbol: &str, style: Style) {
        let Some(area) = self.camera.area_of(at) else {
            return;
        };
        // Half of a wide character cannot be drawn.
        let fits = usize::from(area.x) + symbol.width() <= self.camera.area.right().into();
        if fits && let Some(cell) = buf.cell_mut(area.as_position()) {
            cell.set_symbol(if symbol.is_empty() { " " } else { symbol })
                .set_style(Style::reset().patch(style));
        }
    }

    pub(super) fn link_style(self, link: usize) -> (LineWeight, Style) {
        let role = self.picture.links[link].role;
        let weight = match role {
            LinkRole::Plain | LinkRole::Parent => LineWeight::Light,
            LinkRole::Best if self.skin.is_mono() => LineWeight::Double,
            LinkRole::Best | LinkRole::Path(_) | LinkRole::LookedAt => LineWeight::Heavy,
        };
        (weight, self.skin.link(role))
    }

    /// The style of the inside of a node's box. With colour, a start or an end has its own colour
    /// until the search reaches it. Without colour, a start always stands out.
    pub(super) fn fill_style(self, node: NodeId) -> Style {
        let NodeLook {
            look,
            start_or_end: point,
        } = self.picture.nodes[node.index()];
        let is_unreached = look.role == Role::Floor;
        match point {
            Some(role) if is_unreached && !self.skin.is_mono() => self.skin.chip(role),
            Some(start @ Role::Start(_)) if self.skin.is_mono() => self.skin.chip(start),
            _ if is_unreached => Style::new(),
            _ => self.skin.cell(look, 0),
        }
    }
}
