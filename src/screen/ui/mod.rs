//! Draws an [`App`]. Nothing here changes it.

mod ascii;
mod bars;
mod carve;
mod edit;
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
mod watch;

use ratatui::buffer::Buffer;

use crate::screen::app::{App, Charset, Screen, chrome};
use skin::Skin;

/// `buf` should cover the screen that the app was last told of.
pub fn draw(app: &App, buf: &mut Buffer) {
    let (screen, skin) = (app.cx.screen, Skin::new(app.cx.appearance));
    if !chrome::is_large_enough(screen) {
        bars::too_small(buf, screen);
    } else {
        match &app.screen {
            Screen::Watch => watch::draw(buf, &app.watch, &app.cx, skin),
            Screen::Edit => edit::draw(buf, &app.edit, &app.workspace, &app.cx, skin),
            Screen::Picker(picker) => picker::draw(buf, picker, &app.cx, skin),
            Screen::Import(import) => import::draw(buf, import, &app.cx, skin),
            Screen::Play(play) => play::draw(buf, play, &app.cx, skin),
            Screen::Carve(carve) => carve::draw(buf, carve, &app.cx, skin),
        }
        popups::draw(buf, app, skin);
        bars::footer(buf, app, skin);
    }
    if app.cx.appearance.charset == Charset::Ascii {
        ascii::transliterate(buf);
    }
}
