//! The app in a web page. The script in `web/src` has the clock, xterm.js and the browser, and calls a [`Page`].

mod ansi;
mod errand;
mod input;
mod keeping;
mod link;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::bundled;
use crate::files::source::Source;
use crate::present::scene::{Palette, Rgb};
use crate::screen::app::keys;
use crate::screen::app::popup::Popup;
use crate::screen::app::{
    App, Appearance, Charset, ColourDepth, Context, Defaults, Event, Key, Mouse, Runner, Screen,
    Theme,
};
use crate::screen::host::{Change, MemoryHost};
use crate::screen::ui;
use crate::support::text::{excerpt, sentence_case};
use errand::{Errand, ErrandKind};
use keeping::Keeper;
use link::Carrier;

const FOLDER: &str = "/";

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Page {
    app: App,
    host: Arc<MemoryHost>,
    runner: Runner,
    keeper: Keeper,
    /// What xterm.js shows.
    shown: Buffer,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Page {
    /// Opens what the address's fragment asks for, or else the fragment that the page was saved with.
    /// `seed` should differ from one visit to the next.
    pub fn open(
        linked: &str,
        saved: &str,
        columns: u16,
        rows: u16,
        seed: u32,
    ) -> Result<Self, String> {
        let (host, home) = (Arc::new(MemoryHost::new(FOLDER)), bundled::ALL[0].name);
        let (fragment, carrier) = match (linked, saved) {
            ("", "") => (home, Carrier::Link),
            ("", _) => (saved, Carrier::Page),
            _ => (linked, Carrier::Link),
        };
        let ((opened, setup), trouble) = match link::read(fragment, carrier, &host) {
            Ok(read) => (read, None),
            Err(trouble) => (link::read(home, carrier, &host)?, Some(trouble)),
        };
        let appearance = Appearance {
            theme: Theme::Dark,
            charset: Charset::Unicode,
            depth: ColourDepth::True,
        };
        let mut cx = Context::new(Rect::new(0, 0, columns, rows), appearance, host.clone());
        cx.has_shell = false;
        let defaults = Defaults {
            folder: FOLDER.into(),
            seed: seed.into(),
            ..Defaults::default()
        };
        let mut app = App::new(opened, setup, defaults, cx);
        let title = if carrier == Carrier::Link {
            "This link would not open"
        } else {
            "This page would not open"
        };
        app.popup = trouble.map(|trouble| Popup::Message {
            title,
            text: sentence_case(&trouble),
        });
        Ok(Self {
            app,
            host,
            runner: Runner::default(),
            keeper: Keeper::new(seed),
            shown: Buffer::default(),
        })
    }

    /// Takes a recovery file from the browser's storage, and offers it with those before it.
    pub fn offer_recovery(&mut self, name: &str, json: &str) {
        keeping::bring_back(&self.host, name, json);
        // What is wrong with a link comes first; the edits are offered next time.
        if !matches!(self.app.popup, Some(Popup::Message { .. })) {
            self.app.offer_recovery(keeping::waiting(&self.host));
        }
    }

    /// Takes a key that types nothing, and says whether it was one of ours.
    pub fn press(&mut self, name: &str, is_shifted: bool) -> bool {
        input::key_named(name, is_shifted)
            .map(|key| self.app.update(Event::Key(key)))
            .is_some()
    }

    /// Takes a letter with Ctrl or ⌘, and says whether it did anything. If not, it is the browser's.
    pub fn command(&mut self, letter: char, is_shifted: bool) -> bool {
        let is_editing = matches!(self.app.screen, Screen::Edit) && self.app.popup.is_none();
        // Caps Lock gives a capital.
        let key = match letter.to_ascii_lowercase() {
            // With no shell to be suspended to, this key can mean what it does everywhere else.
            'z' if is_editing => Key::Char(if is_shifted { 'U' } else { 'u' }),
            _ if is_shifted => return false,
            letter => Key::Ctrl(letter),
        };
        let is_ours = keys::action_for(key, &self.app.modes())
            .is_some_and(|action| self.app.cx.offers(action));
        if is_ours {
            self.app.update(Event::Key(key));
        }
        is_ours
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .filter_map(input::key_typing)
            .for_each(|key| self.app.update(Event::Key(key)));
    }

    /// One line goes to a name that is being typed. Anything else is opened, as a file would be.
    pub fn paste(&mut self, text: &str) {
        let is_typing = self.app.modes()[0].takes_text();
        if is_typing && (self.app.popup.is_some() || text.trim().lines().count() <= 1) {
            self.app.paste(text);
        } else if !text.trim().is_empty() {
            let name = if text.trim_start().starts_with('{') {
                "pasted.json"
            } else {
                "pasted.txt"
            };
            self.add_file(name, text.into(), true);
        }
    }

    pub fn point(&mut self, event: &str, detail: i32, column: u16, row: u16) {
        if let Some(gesture) = input::gesture_named(event, detail) {
            self.app.update(Event::Mouse(Mouse {
                gesture,
                spot: (column, row).into(),
            }));
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        // xterm.js has reflowed whatever it showed.
        self.shown = Buffer::default();
        self.app.update(Event::Resize { columns, rows });
    }

    pub fn set_dark(&mut self, is_dark: bool) {
        self.app.cx.appearance.theme = if is_dark { Theme::Dark } else { Theme::Light };
    }

    /// Puts a file in the picker, and perhaps opens it.
    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>, opens: bool) {
        let name = file_name(name);
        self.host.put(&name, bytes);
        if opens {
            self.app.open(Source::File(name.into()));
        }
    }

    /// Tells the user something until the next key.
    pub fn say(&mut self, message: &str) {
        self.app.cx.say(excerpt(message, 300));
    }

    /// Tells the user what went wrong.
    pub fn complain(&mut self, trouble: &str) {
        self.app.popup = Some(Popup::Message {
            title: "That did not work",
            text: excerpt(trouble, 300),
        });
    }

    pub fn tick(&mut self, milliseconds: f64) {
        self.app.update(Event::Tick(
            Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default(),
        ));
    }

    /// In how many milliseconds something moves by itself.
    pub fn next_tick(&self) -> Option<f64> {
        self.app.next_tick().map(|wait| wait.as_secs_f64() * 1000.0)
    }

    /// Does a piece of each job, and says whether there were any.
    pub fn work(&mut self) -> bool {
        self.runner.advance(&mut self.app, || true)
    }

    /// What brings xterm.js up to date.
    pub fn draw(&mut self) -> String {
        let mut frame = Buffer::empty(self.app.cx.screen);
        ui::draw(&self.app, &mut frame);
        ansi::difference(&std::mem::replace(&mut self.shown, frame), &self.shown)
    }

    pub fn title(&self) -> String {
        self.app.workspace.title()
    }

    /// The theme's paper, text, muted, faint and accent colours, for the page round the screen. Mono has none.
    pub fn colours(&self) -> Vec<String> {
        let colours = |it: &Palette| [it.paper, it.text, it.muted, it.faint, it.accent];
        let all = self
            .app
            .cx
            .appearance
            .theme
            .palette()
            .into_iter()
            .flat_map(colours);
        all.map(|Rgb(red, green, blue)| format!("#{red:02x}{green:02x}{blue:02x}"))
            .collect()
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        let errand = |change| match change {
            Change::Written(file) => Some(Errand::new(
                ErrandKind::Download,
                &file.file_name()?.to_string_lossy(),
                self.host.get(&file)?,
            )),
            Change::Removed(file) => Some(Errand::new(
                ErrandKind::Forget,
                &keeping::name_of(&file)?,
                Vec::new(),
            )),
        };
        let copied = self
            .runner
            .copied
            .take()
            .map(|text| Errand::new(ErrandKind::Copy, "", text.into()));
        self.host
            .take_changes()
            .into_iter()
            .filter_map(errand)
            .chain(copied)
            .collect()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.app.has_unsaved_edits()
    }

    /// Whether the edits have changed since [`Self::keep_edits`].
    pub fn has_edits_to_keep(&self) -> bool {
        self.keeper.is_behind(&self.app)
    }

    pub fn keep_edits(&mut self) -> Vec<Errand> {
        let kept = self.keeper.catch_up(&self.app);
        // A file that was restored goes first, as the storage may have no room for both.
        self.take_errands().into_iter().chain(kept).collect()
    }

    /// The fragment that opens what is on screen. If there can be none, the user is told why.
    pub fn share(&mut self, is_for_page: bool) -> Option<String> {
        let fragment = link::write(
            &self.app,
            if is_for_page {
                Carrier::Page
            } else {
                Carrier::Link
            },
        );
        if let Err(trouble) = &fragment {
            self.complain(&sentence_case(trouble));
        }
        fragment.ok()
    }
}

/// A name from outside as that of a file that is in the one folder, and not hidden.
fn file_name(name: &str) -> String {
    let name = name
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or_default()
        .trim_start_matches('.');
    if name.is_empty() {
        "maze".into()
    } else {
        name.chars().take(200).collect()
    }
}
