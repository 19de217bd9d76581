//! Draws a graph in the colours of a search.
//!
//! The graph has already been laid out in characters, by `present::diagram`. `near` copies those
//! characters to the screen and styles them, and `g_label` finds room among them for each node's g.
//! `far` draws a graph that is shrunk to fit. `view` has the types and styles that both share,
//! and `marks` picks out single numbers afterwards.

mod far;
mod g_label;
mod marks;
mod near;
mod view;

use ratatui::buffer::Buffer;

pub use view::{GraphView, HeuristicDisplay, NodeAnnotations};

impl GraphView<'_> {
    /// Draws the graph. `annotations` has an item for each node, or is empty.
    pub fn draw(self, buf: &mut Buffer, annotations: &[NodeAnnotations]) {
        if self.camera.window.scale > 1 {
            far::draw(buf, self, annotations);
        } else {
            near::draw(buf, self, annotations);
        }
    }
}
