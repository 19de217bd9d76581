//! All that the app asks of the world outside it: files, folders and bots.
//!
//! [`Host`] is the interface. The terminal implements it with real files and processes, and the web
//! page and most screen tests use the `MemoryHost`. A host that lacks something, as a browser lacks
//! processes, answers with an error.

mod interface;
#[cfg(any(test, feature = "browser"))]
mod memory;

pub use interface::{FolderEntry, Host};
#[cfg(any(test, feature = "browser"))]
pub use memory::{FileChange, MemoryHost};
