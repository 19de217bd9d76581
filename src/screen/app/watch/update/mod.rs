//! Everything that changes a `Watch`. These methods keep its parts in step with each other; what
//! concerns only one part is a method of that part.
//!
//! Each file calls only the files above it. To see what a key does, begin with [`keys`].
//!
//! | File | What it changes |
//! |---|---|
//! | [`view`] | What is looked at: the viewport, the cursor, scrolling, and a note's settings. |
//! | [`searches`] | What the lanes search: restarting, and adding, replacing or removing a lane. |
//! | [`opening`] | The document: opening one, and following it to a new revision. |
//! | [`path`] | A puzzle's finished path, while it is played through. |
//! | [`playing`] | The moment: time passing, and jumps to notes, ties and differences. |
//! | [`what_if`] | A graph's numbers, for as long as the user tries out others. |
//! | [`keys`], [`mouse`] | Whatever the user asks for, mostly by calling the files above. |

mod keys;
mod mouse;
mod opening;
mod path;
mod playing;
mod searches;
mod view;
mod what_if;

pub use opening::WatchSetup;
