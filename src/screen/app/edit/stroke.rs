//! The drawing tools and their strokes. A stroke runs from where it began to the cursor, whether
//! the mouse or the keys move the cursor.

use ratatui::layout::Position as ScreenPosition;

use crate::model::maze::Position;
use crate::screen::app::camera::Camera;
use crate::screen::editor::{MazeEditor, PointId, StrokeShape};

/// What a new stroke draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Shape(StrokeShape),
}

impl Tool {
    pub const ALL: [Self; 4] = [
        Self::Pen,
        Self::Shape(StrokeShape::Line),
        Self::Shape(StrokeShape::Outline),
        Self::Shape(StrokeShape::Filled),
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Pen => "pen",
            Self::Shape(StrokeShape::Line) => "line",
            Self::Shape(StrokeShape::Outline) => "box",
            Self::Shape(StrokeShape::Filled) => "solid",
        }
    }
}

/// An edit that is under way, and not yet committed.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    /// Paints `value` wherever the cursor goes.
    Pen { value: u8 },
    /// Paints a shape between `from` and the cursor.
    Shape {
        shape: StrokeShape,
        from: Position,
        value: u8,
    },
    /// Moves a start or an end with the cursor.
    Carry(PointId),
}

impl Stroke {
    /// Edits the maze for a cursor that has moved from `previous` to `cursor`.
    pub(super) fn extend(self, previous: Position, cursor: Position, editor: &mut MazeEditor) {
        match self {
            Self::Pen { value } => editor.paint(StrokeShape::Line, previous, cursor, value),
            Self::Shape { shape, from, value } => {
                editor.cancel();
                editor.paint(shape, from, cursor, value);
            }
            Self::Carry(point) => {
                // Cancelling brings back the walls that the point has passed over.
                editor.cancel();
                // Over another point of its kind the move fails, and the point waits where it was
                // picked up.
                let _ = editor.move_point(point, cursor);
            }
        }
    }
}

/// What a mouse button that is held down is doing.
#[derive(Clone, Copy)]
pub(super) enum EditDrag {
    Stroke,
    /// The maze was grabbed at `from`, when the view was `camera`.
    Pan {
        from: ScreenPosition,
        camera: Camera,
    },
}
