//! Applies events to the [`App`]. This is the only code that knows about more than one screen.
//!
//! A screen or a popup changes its own state, and returns what it cannot do itself, such as a file
//! to open. The code here acts on that. Begin with `events`, which holds [`App::update`].
//!
//! | File | Its job |
//! |---|---|
//! | `events` | Takes each event, and passes time, resizes and reports on. |
//! | `input` | Turns keys and pasted text into actions. |
//! | `clicks`, `touch` | Turn a click on a shared control, or a touch screen's button, into keys. |
//! | `lessons` | From note to note, on to the next lesson, and which lessons are finished. |
//! | `actions` | Sends an action to the popup or the screen, and switches screens. |
//! | `watching`, `editing`, `choosing`, `importing`, `playing`, `generating` | Into and out of one screen each. |
//! | `opening` | The picker, and what is done with a file once it has been read. |
//! | `h_table` | A table of h that is pasted or dropped on a graph. |
//! | `unsaved` | The check that everything which would drop edits must pass. |
//! | `saving`, `recovering` | Saving edits, and restoring those of an earlier run. |
//! | `dialogs` | Acts on the answer to a question or a prompt. |
//!
//! Two rules hold throughout. Whatever would drop edits goes through `App::confirm_unsaved`, and a
//! popup that the user may not be waiting for is opened with `App::interrupt_with`.
//!
//! [`App`]: super::App
//! [`App::update`]: super::App::update

mod actions;
mod choosing;
mod clicks;
mod dialogs;
mod editing;
mod events;
mod generating;
mod h_table;
mod importing;
mod input;
mod lessons;
mod opening;
mod playing;
mod recovering;
mod saving;
#[cfg(any(test, feature = "browser"))]
mod touch;
mod unsaved;
mod watching;
