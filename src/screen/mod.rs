//! The interactive screen, which is the same in a terminal and in a web page.
//!
//! Begin with [`app`]: it holds all the state, and changes it for each event. [`ui`] draws that
//! state and changes nothing. [`editor`] applies edits with undo. Nothing here does I/O or reads a
//! clock; the app asks its [`host`] for files and processes.

pub mod app;
pub mod editor;
pub mod host;
pub mod ui;
