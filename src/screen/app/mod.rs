//! The state of the full screen, and how events change it.
//!
//! The design is that of Elm: [`App`] is the model, [`App::update`] applies an [`Event`] to it, and
//! `ui` draws it. Layout is a pure function of the state, which the mouse and the drawing both use.
//!
//! Nothing here does I/O, waits, starts a thread or reads a clock, so the same code runs in a
//! terminal, in a web page and in tests.
//!
//! | The app needs | It gets |
//! |---|---|
//! | Time | [`Event::Tick`], after as long as [`App::next_tick`] asks for. |
//! | Files, folders and bots | The `Host` in its [`Context`]. |
//! | Slow work | A [`Job`], which leaves as an [`Effect`]. The app keeps the job's `Task`. |
//!
//! Begin with `state.rs`, then `update/mod.rs`. Each row below uses only the rows under it.
//!
//! | Modules | Their job |
//! |---|---|
//! | `update` | Sends each event to the part that it is for, and moves between screens. |
//! | `state`, `screen`, `popup` | The `App`, and the lists of its screens and popups. |
//! | `watch`, `edit`, `picker`, `chooser`, `import`, `play`, `carve` | A screen each. Watching is home. |
//! | `dialog`, `search_menu`, `generate_menu`, `export_prompt` | A popup each. |
//! | `workspace`, `loading`, `known_readings` | The open document, and reading another. |
//! | `opened`, `unopened` | A document that has been read, and a file that would not open. |
//! | `keys`, `footer`, `popup_layout`, `type_ahead` | What each key and click does, and when a key is ignored. |
//! | `camera`, `viewport`, `transport`, `widgets`, `chrome` | Parts that screens share. |
//! | `context`, `event`, `task`, `wording` | What comes in from the host, and what goes out. |

pub mod camera;
pub mod cards;
pub mod carve;
pub mod chooser;
pub mod chrome;
mod context;
pub mod dialog;
pub mod edit;
mod event;
mod export_prompt;
mod footer;
mod generate_menu;
pub mod import;
pub mod keys;
mod known_readings;
mod loading;
mod opened;
pub mod picker;
pub mod play;
pub mod popup;
pub mod popup_layout;
#[cfg(any(test, feature = "bench", feature = "browser"))]
mod runner;
mod screen;
mod search_menu;
mod state;
mod task;
pub mod transport;
mod type_ahead;
mod unopened;
mod update;
pub mod viewport;
pub mod watch;
pub mod widgets;
mod wording;
pub mod workspace;

pub use context::{Appearance, Charset, ColourDepth, Context, Effect, Theme};
#[cfg(any(test, feature = "browser"))]
pub use event::TouchButton;
pub use event::{Button, Event, Gesture, Key, Mouse};
pub use loading::Loading;
pub use opened::Opened;
#[cfg(any(test, feature = "bench", feature = "browser"))]
pub use runner::Runner;
pub use screen::Screen;
pub use state::{App, AppDefaults};
pub use task::{Job, JobStatus};
pub use unopened::OpenError;
pub use wording::Wording;
