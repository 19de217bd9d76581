//! Runs the app in a web page. Begin with [`Page`], which is all that the page's script calls.
//!
//! The script in `web/src` has the clock, xterm.js and the browser. It passes events to the `Page`,
//! advances its jobs for a few milliseconds at a time, and asks it for frames, which `ansi` writes
//! as escape sequences. What only a browser can do, such as a download, goes back as an [`Errand`].
//! This module calls no JavaScript, so `cargo test` runs it natively.
//!
//! Files live in a [`MemoryHost`]. `link` encodes the screen in a URL, `checksum` guards that, and
//! `opening` makes the app from it. `stored_edits` keeps unsaved edits in the browser's storage,
//! `pasted` makes files of pasted text, `input` translates the browser's events, and `touch_menu`
//! lists a popup's rows as large buttons.

mod ansi;
mod checksum;
mod errand;
mod file_name;
mod input;
mod link;
mod opening;
mod pasted;
mod stored_edits;
#[cfg(test)]
mod tests;
mod touch_menu;

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::recovery::WaitingEdits;
use crate::files::source::Source;
use crate::present::scene::Rgb;
use crate::screen::app::keys::{self, Action, Mode};
use crate::screen::app::popup::Popup;
use crate::screen::app::{App, Event, Key, Mouse, Runner, Screen, Theme};
use crate::screen::host::{FileChange, Host, MemoryHost};
use crate::screen::ui;
use crate::support::text::{excerpt, sentence_case};
use errand::Errand;
use file_name::safe_file_name;
use input::BarButton;
use link::{CompressionCache, SharedAs};
use opening::{FOLDER, Fragments};
use pasted::PastedFiles;
use stored_edits::StoredEdits;
use touch_menu::TouchMenu;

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
    /// The recovery files that have yet to be offered.
    waiting_edits: Vec<WaitingEdits>,
    pasted_files: PastedFiles,
    compression_cache: CompressionCache,
    /// The frame that xterm.js shows.
    last_frame: Buffer,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Page {
    /// Opens the fragment of the address, or else the fragment that the page was saved with, or
    /// else the first bundled maze. Either fragment may be empty. `seed` should differ from one
    /// visit to the next.
    pub fn open(
        link: &str,
        saved: &str,
        finished_lessons: Vec<String>,
        columns: u16,
        rows: u16,
        seed: u32,
    ) -> Result<Self, String> {
        let host = Arc::new(MemoryHost::new(FOLDER));
        for lesson in finished_lessons {
            host.mark_lesson_finished(&lesson);
        }
        let screen = Rect::new(0, 0, columns, rows);
        Ok(Self {
            app: opening::app_for(Fragments { link, saved }, &host, screen, seed)?,
            host,
            runner: Runner::default(),
            stored_edits: StoredEdits::new(seed),
            waiting_edits: Vec::new(),
            pasted_files: PastedFiles::default(),
            compression_cache: CompressionCache::default(),
            last_frame: Buffer::default(),
        })
    }

    /// Shows another address, and keeps the files and the theme. Any unsaved edits are dropped, so
    /// the script reloads the page if there are some.
    pub fn reopen(&mut self, link: &str, saved: &str, seed: u32) -> Result<(), String> {
        let appearance = self.app.cx.appearance;
        let screen = self.app.cx.screen;
        self.app = opening::app_for(Fragments { link, saved }, &self.host, screen, seed)?;
        self.app.cx.appearance = appearance;
        self.runner = Runner::default();
        Ok(())
    }

    /// Takes a recovery file from the browser's storage, with the milliseconds since it was written.
    pub fn add_recovery_file(&mut self, name: &str, json: &str, age: Option<f64>) {
        self.waiting_edits.push(WaitingEdits {
            file: stored_edits::add_recovery_file(&self.host, name, json),
            age: age.map(duration_of),
        });
    }

    /// Offers the recovery files that have been added.
    pub fn offer_recovery(&mut self) {
        let waiting = std::mem::take(&mut self.waiting_edits);
        // An error about the link comes first. The edits are then offered on the next visit.
        if !matches!(self.app.popup, Some(Popup::Message { .. })) {
            self.app.offer_recovery(waiting);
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
        let is_editing = self.app.modes().contains(&Mode::Edit);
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
        let is_one_line = content.lines().count() <= 1;
        let is_config_in_picker =
            matches!(self.app.screen, Screen::Picker(_)) && content.contains(['{', '[']);
        if is_typing && (self.app.popup.is_some() || (is_one_line && !is_config_in_picker)) {
            self.app.paste(text);
        } else if !content.is_empty() {
            self.pasted_files.open(text, &mut self.app, &self.host);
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

    /// How many rows a notch of the wheel scrolls at this cell, if a swipe there should scroll.
    pub fn scrolls_at(&self, column: u16, row: u16) -> Option<u16> {
        self.app.scrolls_at((column, row).into())
    }

    /// What a button of the bar does just now, or `None` if it does nothing.
    pub fn touch_label(&self, button: BarButton) -> Option<String> {
        self.app.touch_label(button.into()).map(str::to_owned)
    }

    /// Presses a button of the bar.
    pub fn touch(&mut self, button: BarButton) {
        self.app.touch(button.into());
    }

    /// The popup as JSON for a touch screen, if it is the help or a menu.
    pub fn touch_menu(&self) -> Option<String> {
        serde_json::to_string(&TouchMenu::of(&self.app)?).ok()
    }

    /// Presses a button of [`Self::touch_menu`], by its row and its place in that row.
    pub fn press_in_menu(&mut self, row: usize, button: usize) {
        if let Some(menu) = TouchMenu::of(&self.app) {
            menu.press(row, button, &mut self.app);
        }
    }

    /// Whether the arrow keys move a player, so that a touch screen needs the pad.
    pub fn wants_arrows(&self) -> bool {
        self.app.modes().contains(&Mode::Walk)
    }

    /// Whether a line is waiting for text or a number, so that a touch screen needs its keyboard.
    /// A keyboard would cover what there is to pick in the picker and in a what-if, which has a
    /// keypad of its own.
    pub fn wants_text(&self) -> bool {
        let mode = self.app.modes()[0];
        // Only such a line takes a full stop as text. Elsewhere a digit may be a command.
        let is_line = keys::action_for(Key::Char('.'), &[mode]) == Some(Action::Type('.'));
        is_line && !matches!(mode, Mode::Picker | Mode::WhatIfPrompt)
    }

    /// The names of the lessons that have been finished, on this visit or an earlier one.
    pub fn finished_lessons(&self) -> Vec<String> {
        self.host.finished_lessons()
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
        self.app.update(Event::Tick(duration_of(milliseconds)));
    }

    /// The milliseconds until the app needs a tick, or `None` while nothing moves.
    pub fn next_tick(&self) -> Option<f64> {
        let delay = self.app.next_tick()?;
        Some(delay.as_secs_f64() * MILLISECONDS_PER_SECOND)
    }

    /// Advances each job by one chunk of its work. Returns whether there were any jobs.
    pub fn work(&mut self) -> bool {
        self.pasted_files.remove_failures(&self.app, &self.host);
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

    /// The fragment for the browser's address, unless the document is too large for a link.
    pub fn address(&mut self) -> Option<String> {
        link::encode(&self.app, SharedAs::Link, &mut self.compression_cache).ok()
    }

    /// The fragment that reopens what is on screen, for a saved page or for a link. If none can be
    /// made, a popup tells the user why.
    pub fn share(&mut self, is_for_saved_page: bool) -> Option<String> {
        let shared_as = if is_for_saved_page {
            SharedAs::SavedPage
        } else {
            SharedAs::Link
        };
        match link::encode(&self.app, shared_as, &mut self.compression_cache) {
            Ok(fragment) => Some(fragment),
            Err(error) => {
                self.complain(&sentence_case(&error));
                None
            }
        }
    }
}

fn duration_of(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / MILLISECONDS_PER_SECOND).unwrap_or_default()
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
