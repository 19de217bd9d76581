//! The formats that hold a maze. Each reader returns a [`draft`], which then gets its points.
//!
//! Begin with `text`, which decides on the format. A maze is either cells or rooms:
//!
//! - Cells are found by `rows`, and `matrix` says what their `symbols` mean. A `board`, a `movingai`
//!   map and a `picture` are cells too.
//! - Rooms have walls between them, and each room, wall and post becomes a cell. They are drawn as
//!   `thin_walls`, or listed as `wall_codes`, in a `room_table` or for `mms`.

pub mod board;
pub mod draft;
pub mod margins;
pub mod matrix;
pub mod mms;
pub mod movingai;
pub mod openings;
#[cfg(feature = "png")]
pub mod picture;
pub mod room_points;
pub mod room_table;
pub mod rows;
pub mod scenario;
pub mod stray_numbers;
pub mod strokes;
pub mod symbols;
pub mod text;
pub mod thin_walls;
pub mod wall_codes;
