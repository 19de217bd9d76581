//! Runs the app in a web page. Begin with [`Page`], which is all that the page's script calls.
//!
//! The script in `web/src` has the clock, xterm.js and the browser. It passes events to the `Page`,
//! advances its jobs for a few milliseconds at a time, and asks it for frames, which `ansi` writes
//! as escape sequences. What only a browser can do, such as a download, goes back as an [`Errand`].
//! This module calls no JavaScript, so `cargo test` runs it natively.
//!
//! Files live in a [`MemoryHost`]. `link` encodes the screen in a URL, `stored_edits` keeps unsaved
//! edits in the browser's storage, and `input` translates the browser's events.

mod ansi;
mod errand;
mod file_name;
mod input;
mod link;
mod stored_edits;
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
use crate::present::scene::Rgb;
use crate::screen::app::keys;
use crate::screen::app::popup::Popup;
use crate::screen::app::{
    App, AppDefaults, Appearance, Charset, ColourDepth, Context, Event, Key, Mouse, Runner, Screen,
    Theme,
};
use crate::screen::host::{FileChange, MemoryHost};
use crate::screen::ui;
use crate::support::text::{excerpt, sentence_case};
use errand::Errand;
use file_name::safe_file_name;
use link::{LinkError, SharedAs};
use stored_edits::StoredEdits;

/// The one folder of the page's in-memory file system.
const FOLDER: &str = "/";
/// A message from the script is cut to this width.
const MAX_MESSAGE_COLUMNS: usize = 300;
const MILLISECONDS_PER_SECOND: f64 = 1000.0;

/// The app as the page's script sees it. The methods take plain numbers, strings and flags, because
/// wasm-bindgen exports them to JavaScript.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Page {
    app: App,
    host: Arc<MemoryHost>,
    /// Advances the app's jobs, as a page has no threads.
    runner: Runner,
    stored_edits: StoredEdits,
    /// The frame that xterm.js shows.
    last_frame: Buffer,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Page {
    /// Opens the fragment of the address, or else the fragment that the page was saved with, or
    /// else the first bundled maze. Either fragment may be empty. `seed` should differ from one
    /// visit to the next.
    pub fn open(
        link_fragment: &str,
        saved_fragment: &str,
        columns: u16,
        rows: u16,
        seed: u32,
    ) -> Result<Self, String> {
        let default_fragment = bundled::ALL[0].name;
        let (fragment, shared_as) = match (link_fragment, saved_fragment) {
            ("", "") => (default_fragment, SharedAs::Link),
            ("", _) => (saved_fragment, SharedAs::SavedPage),
            _ => (link_fragment, SharedAs::Link),
        };

        let host = Arc::new(MemoryHost::new(FOLDER));
        let mut failure = None;
        let (opened, setup) = match link::decode(fragment, shared_as, &host) {
            Ok(decoded) => decoded,
            Err(error) => {
                failure = Some(error);
                link::decode(default_fragment, shared_as, &host)
                    .map_err(|_| "the first bundled maze would not open")?
            }
        };

        let defaults = AppDefaults {
            folder: FOLDER.into(),
            seed: seed.into(),
            ..AppDefaults::default()
        };
        let cx = page_context(Rect::new(0, 0, columns, rows), host.clone());
        let mut app = App::new(opened, setup, defaults, cx);
        match failure {
            Some(LinkError::Invalid(cause)) => {
                app.popup = Some(bad_fragment_popup(shared_as, &cause))
            }
            Some(LinkError::NeedsChoice(question)) => app.show_open_error(question),
            None => {}
        }
        Ok(Self {
            app,
            host,
            runner: Runner::default(),
            stored_edits: StoredEdits::new(seed),
            last_frame: Buffer::default(),
        })
    }

    /// Takes a recovery file from the browser's storage, and offers it along with any earlier ones.
    pub fn offer_recovery(&mut self, name: &str, json: &str) {
        stored_edits::add_recovery_file(&self.host, name, json);
        // An error about the link comes first. The edits are then offered on the next visit.
        if !matches!(self.app.popup, Some(Popup::Message { .. })) {
            let files = stored_edits::recovery_files(&self.host);
            self.app.offer_recovery(files);
        }
    }

    /// Handles a key that types no character, by its name in a `KeyboardEvent`. Returns whether the
    /// app knows the key.
    pub fn press(&mut self, name: &str, is_shifted: bool) -> bool {
        let Some(key) = input::key_named(name, is_shifted) else {
            return false;
        };
        self.app.update(Event::Key(key));
        true
    }

    /// Handles a letter with Ctrl or ⌘. Returns whether the app used it; if not, the browser
    /// should.
    pub fn command(&mut self, letter: char, is_shifted: bool) -> bool {
        let is_editing = matches!(self.app.screen, Screen::Edit) && self.app.popup.is_none();
        // Caps Lock gives a capital.
        let key = match letter.to_ascii_lowercase() {
            // A page cannot be suspended, so Ctrl-Z is free for the editor's redo and undo.
            'z' if is_editing && is_shifted => Key::Char('U'),
            'z' if is_editing => Key::Char('u'),
            _ if is_shifted => return false,
            letter => Key::Ctrl(letter),
        };
        let is_bound = keys::action_for(key, &self.app.modes())
            .is_some_and(|action| self.app.cx.supports(action));
        if is_bound {
            self.app.update(Event::Key(key));
        }
        is_bound
    }

    /// Handles each character of `text` as a key.
    pub fn type_text(&mut self, text: &str) {
        for key in text.chars().filter_map(input::key_for_character) {
            self.app.update(Event::Key(key));
        }
    }

    /// Pastes `text` into the field that is being typed in, or else opens it as a file. Outside a
    /// popup, a field takes only a single line. A table of the open graph's h becomes its h.
    pub fn paste(&mut self, text: &str) {
        if self.app.paste_h_table(text) {
            return;
        }
        let is_typing = self.app.modes()[0].takes_text();
        let content = text.trim();
        if is_typing && (self.app.popup.is_some() || content.lines().count() <= 1) {
            self.app.paste(text);
        } else if content.starts_with('{') {
            self.add_file("pasted.json", text.into(), true);
        } else if !content.is_empty() {
            self.add_file("pasted.txt", text.into(), true);
        }
    }

    /// Handles a pointer or wheel event over a cell of the screen. `detail` is the button of a
    /// `pointerdown`, or the direction of a `wheel`.
    pub fn point(&mut self, event: &str, detail: i32, column: u16, row: u16) {
        if let Some(gesture) = input::gesture_named(event, detail) {
            self.app.update(Event::Mouse(Mouse {
                gesture,
                position: (column, row).into(),
            }));
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        // xterm.js has reflowed whatever it showed, so the next frame is drawn in full.
        self.last_frame = Buffer::default();
        self.app.update(Event::Resize { columns, rows });
    }

    /// Chooses the dark theme or the light one.
    pub fn set_dark(&mut self, is_dark: bool) {
        self.app.cx.appearance.theme = if is_dark { Theme::Dark } else { Theme::Light };
    }

    /// Adds a file for the picker to list, and opens the file if `should_open` is set.
    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>, should_open: bool) {
        let name = safe_file_name(name);
        self.host.put(&name, bytes);
        if should_open {
            self.app.open_dropped(Source::File(name.into()));
        }
    }

    /// Shows a message until the next key.
    pub fn say(&mut self, message: &str) {
        self.app
            .cx
            .show_status(excerpt(message, MAX_MESSAGE_COLUMNS));
    }

    /// Shows an error in a popup.
    pub fn complain(&mut self, error: &str) {
        self.app.popup = Some(Popup::Message {
            title: "That did not work",
            text: excerpt(error, MAX_MESSAGE_COLUMNS),
        });
    }

    /// Tells the app how much time has passed since the last tick.
    pub fn tick(&mut self, milliseconds: f64) {
        let seconds = milliseconds / MILLISECONDS_PER_SECOND;
        let elapsed = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        self.app.update(Event::Tick(elapsed));
    }

    /// The milliseconds until the app needs a tick, or `None` while nothing moves.
    pub fn next_tick(&self) -> Option<f64> {
        let delay = self.app.next_tick()?;
        Some(delay.as_secs_f64() * MILLISECONDS_PER_SECOND)
    }

    /// Advances each job by one chunk of its work. Returns whether there were any jobs.
    pub fn work(&mut self) -> bool {
        self.runner.advance(&mut self.app, || true)
    }

    /// Draws a frame, and returns the output that brings xterm.js up to date with it.
    pub fn draw(&mut self) -> String {
        let mut frame = Buffer::empty(self.app.cx.screen);
        ui::draw(&self.app, &mut frame);
        let output = ansi::difference(&self.last_frame, &frame);
        self.last_frame = frame;
        output
    }

    /// The title of the open document.
    pub fn title(&self) -> String {
        self.app.workspace.title()
    }

    /// The theme's background, text, muted, faint and accent colours as CSS, for the page around
    /// the screen. The mono theme has none.
    pub fn colours(&self) -> Vec<String> {
        let Some(palette) = self.app.cx.appearance.theme.palette() else {
            return Vec::new();
        };
        let colours = [
            palette.background,
            palette.text,
            palette.muted,
            palette.faint,
            palette.accent,
        ];
        colours.into_iter().map(css_colour).collect()
    }

    /// The errands that have come up since the last call.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        let mut errands: Vec<Errand> = self
            .host
            .take_changes()
            .into_iter()
            .filter_map(|change| errand_for_change(change, &self.host))
            .collect();
        if let Some(text) = self.runner.copied.take() {
            errands.push(Errand::copy(text));
        }
        errands
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.app.has_unsaved_edits()
    }

    /// Whether the edits have changed since the last [`Self::keep_edits`].
    pub fn has_edits_to_keep(&self) -> bool {
        self.stored_edits.is_out_of_date(&self.app)
    }

    /// The errands that put the unsaved edits in the browser's storage, after any other errands.
    pub fn keep_edits(&mut self) -> Vec<Errand> {
        let storing_errands = self.stored_edits.update(&self.app);
        // Updating may remove the file that the edits were restored from. That errand goes first,
        // because the storage may have no room for both files.
        let mut errands = self.take_errands();
        errands.extend(storing_errands);
        errands
    }

    /// The fragment that reopens what is on screen, for a saved page or for a link. If none can be
    /// made, a popup tells the user why.
    pub fn share(&mut self, is_for_saved_page: bool) -> Option<String> {
        let shared_as = if is_for_saved_page {
            SharedAs::SavedPage
        } else {
            SharedAs::Link
        };
        match link::encode(&self.app, shared_as) {
            Ok(fragment) => Some(fragment),
            Err(error) => {
                self.complain(&sentence_case(&error));
                None
            }
        }
    }
}

/// The app's context in a page, which has true colour and no shell.
fn page_context(screen: Rect, host: Arc<MemoryHost>) -> Context {
    let appearance = Appearance {
        theme: Theme::Dark,
        charset: Charset::Unicode,
        depth: ColourDepth::True,
    };
    let mut cx = Context::new(screen, appearance, host);
    cx.has_shell = false;
    cx
}

fn bad_fragment_popup(shared_as: SharedAs, error: &str) -> Popup {
    let title = match shared_as {
        SharedAs::Link => "This link would not open",
        SharedAs::SavedPage => "This page would not open",
    };
    Popup::Message {
        title,
        text: sentence_case(error),
    }
}

/// What the browser must do about a change to the host's files. A file that the app writes is
/// downloaded, and a recovery file that it removes is also removed from the storage.
fn errand_for_change(change: FileChange, host: &MemoryHost) -> Option<Errand> {
    match change {
        FileChange::Written(file) => {
            let name = file.file_name()?.to_string_lossy().into_owned();
            Some(Errand::download(name, host.get(&file)?))
        }
        FileChange::Removed(file) => stored_edits::name_in_storage(&file).map(Errand::forget),
    }
}

fn css_colour(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
