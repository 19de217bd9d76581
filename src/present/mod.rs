//! A search in words and pictures, with no tie to a terminal or a browser.
//!
//! [`explain`] puts a step into sentences and pseudocode. [`scene`] says what role each cell, node
//! and edge has at a step, and which colour that role gets. [`diagram`] lays out a graph's nodes and
//! edges. [`export`] uses all three to write pictures, traces and worksheets.

pub mod diagram;
pub mod explain;
pub mod export;
pub mod scene;
