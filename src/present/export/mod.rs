//! A search as pictures, traces and worksheets, written to any writer.

pub mod json;
pub mod markup;
pub mod pictures;
pub mod trace;
pub mod worksheet;
