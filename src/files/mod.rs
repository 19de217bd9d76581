//! Where a problem comes from, and how it is kept.
//!
//! A [`document`] is a maze or a graph with its title, notes and search options. [`format`] reads
//! one from bytes and writes it back, and is the place to begin. `source` says whether the bytes
//! are a file, standard input or one of the `bundled` lessons. `generate` makes new mazes, `save`
//! writes a file atomically, and `recovery` keeps unsaved edits on disk.

#[cfg(feature = "screen")]
pub mod bundled;
pub mod document;
pub mod format;
#[cfg(feature = "screen")]
pub mod generate;
#[cfg(feature = "screen")]
pub mod recovery;
#[cfg(feature = "screen")]
pub mod save;
#[cfg(feature = "screen")]
pub mod source;
