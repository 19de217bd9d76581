//! Draws an `App` into a buffer of terminal cells. Nothing here changes the app.
//!
//! Begin with [`draw`], in `frame`. Where things go is decided in `app`, which needs the same
//! layout for the mouse. This module decides only how they look.
//!
//! | Modules | What they draw |
//! |---|---|
//! | `watch`, `edit`, `picker`, `chooser`, `import`, `play`, `carve` | A screen each. |
//! | `popups`, `bars` | The popups; the header, the timeline and the footer. |
//! | `maze_view`, `graph_view`, `thumbnail`, `rulers`, `legend`, `prose` | Parts that screens share. |
//! | `paint`, `skin`, `ascii` | Boxes and lines of text; the theme's styles; the ASCII fallback. |

mod ascii;
mod bars;
mod card_view;
mod carve;
mod chooser;
mod edit;
mod frame;
mod graph_view;
mod import;
mod legend;
mod maze_view;
mod paint;
mod picker;
mod play;
mod popups;
mod prose;
mod rulers;
mod skin;
#[cfg(test)]
mod tests;
mod thumbnail;
mod watch;

pub use frame::draw;
