//! A stroke runs from where it began to the cursor, whether the mouse or the keys move that.

use super::Edit;
use crate::model::maze::{PointKind, Position};
use crate::screen::editor::{Editor, PointId, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Shape(Shape),
}

impl Tool {
    pub const ALL: [Self; 4] = [
        Self::Pen,
        Self::Shape(Shape::Line),
        Self::Shape(Shape::Outline),
        Self::Shape(Shape::Filled),
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Pen => "pen",
            Self::Shape(Shape::Line) => "line",
            Self::Shape(Shape::Outline) => "box",
            Self::Shape(Shape::Filled) => "solid",
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Pen {
        value: u8,
    },
    Shape {
        shape: Shape,
        from: Position,
        value: u8,
    },
    Carry(PointId),
}

impl Edit {
    /// Begins painting `value` at the cursor, with the tool in hand.
    pub(super) fn begin_stroke(&mut self, value: u8, editor: &mut Editor) {
        self.stroke = Some(match self.tool {
            Tool::Pen => Stroke::Pen { value },
            Tool::Shape(shape) => Stroke::Shape {
                shape,
                from: self.cursor,
                value,
            },
        });
        self.move_cursor(self.cursor, editor);
    }

    pub(super) fn pick_up(&mut self, point: PointId) {
        self.stroke = Some(Stroke::Carry(point));
        self.focus_on(point);
    }

    /// Moves the cursor, and with it the stroke under way.
    pub(super) fn move_cursor(&mut self, to: Position, editor: &mut Editor) {
        let last = std::mem::replace(&mut self.cursor, to);
        match self.stroke {
            None => {}
            Some(Stroke::Pen { value }) => editor.paint(Shape::Line, last, to, value),
            Some(Stroke::Shape { shape, from, value }) => {
                editor.cancel();
                editor.paint(shape, from, to, value);
            }
            Some(Stroke::Carry(point)) => {
                // Walls that it has passed over come back. Over another of its kind, it waits where it was picked up.
                editor.cancel();
                let _ = editor.move_point(point, to);
            }
        }
    }

    /// Makes one undo step of the stroke under way.
    pub fn end_stroke(&mut self, editor: &mut Editor) {
        (self.stroke, self.drag) = (None, None);
        editor.commit();
    }

    /// Drops a shape or a move that is under way, but keeps what the pen drew. Says whether there was any.
    pub fn abandon_stroke(&mut self, editor: &mut Editor) -> bool {
        let Some(stroke) = self.stroke else {
            return false;
        };
        if !matches!(stroke, Stroke::Pen { .. }) {
            editor.cancel();
        }
        self.end_stroke(editor);
        true
    }

    /// Takes up another brush, even in the middle of a stroke.
    pub(super) fn set_brush(&mut self, brush: u8, editor: &mut Editor) {
        self.brush = brush;
        if let Some(Stroke::Pen { value } | Stroke::Shape { value, .. }) = &mut self.stroke {
            *value = brush;
            self.move_cursor(self.cursor, editor);
        }
    }

    /// Shows the search from `point`, if that is a start.
    pub fn focus_on(&mut self, point: PointId) {
        if point.kind == PointKind::Start {
            self.start = point.index;
        }
    }
}
