//! The formats that hold a maze. Each reader returns a [`draft`], which then gets its points.

pub mod board;
pub mod draft;
pub mod hex_rooms;
pub mod margins;
pub mod matrix;
pub mod mms;
pub mod movingai;
pub mod openings;
#[cfg(feature = "png")]
pub mod picture;
pub mod room_table;
pub mod rows;
pub mod scenario;
pub mod strokes;
pub mod symbols;
pub mod text;
pub mod thin_walls;
