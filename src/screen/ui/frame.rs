//! Draws one whole frame: the screen in use, then any popup over it, then the footer.

use ratatui::buffer::Buffer;

use super::skin::Skin;
use super::{ascii, bars, carve, chooser, edit, import, picker, play, popups, watch};
use crate::screen::app::{App, Charset, Screen, chrome};

/// Draws `app` into `buf`, which should have the size that the app was last told of.
pub fn draw(app: &App, buf: &mut Buffer) {
    let skin = Skin::new(app.cx.appearance).with_wording(app.wording());
    if chrome::is_large_enough(app.cx.screen) {
        draw_screen(buf, app, skin);
        popups::draw(buf, app, skin);
        bars::footer(buf, app, skin);
    } else {
        bars::too_small(buf, app.cx.screen);
    }
    if app.cx.appearance.charset == Charset::Ascii {
        ascii::transliterate(buf);
    }
}

fn draw_screen(buf: &mut Buffer, app: &App, skin: Skin) {
    let cx = &app.cx;
    match &app.screen {
        Screen::Watch => watch::draw(buf, &app.watch, cx, skin),
        Screen::Edit => edit::draw(buf, &app.edit, &app.workspace, cx, skin),
        Screen::EditGraph(state) => edit::draw_graph(buf, state, &app.workspace, cx, skin),
        Screen::Picker(picker) => picker::draw(buf, picker, cx, skin),
        Screen::Chooser(chooser) => chooser::draw(buf, chooser, cx, skin),
        Screen::Import(import) => import::draw(buf, import, cx, skin),
        Screen::Play(play) => play::draw(buf, play, cx, skin),
        Screen::Carve(carve) => carve::draw(buf, carve, cx, skin),
    }
}
