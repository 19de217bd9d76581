//! What every screen may know and ask for.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::keys::Action;
use super::task::{Job, Task};
use crate::present::scene::Palette;
use crate::screen::host::Host;

/// What only the event loop can do.
pub enum Effect {
    Run(Job),
    /// Puts text on the clipboard.
    Copy(String),
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Dark,
    Light,
    Mono,
}

impl Theme {
    pub const fn palette(self) -> Option<&'static Palette> {
        match self {
            Self::Dark => Some(&Palette::DARK),
            Self::Light => Some(&Palette::LIGHT),
            Self::Mono => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub theme: Theme,
    pub charset: Charset,
    pub depth: ColourDepth,
}

impl Appearance {
    /// Half blocks need both colour and Unicode.
    pub fn has_half_blocks(self) -> bool {
        self.theme != Theme::Mono && self.charset == Charset::Unicode
    }
}

pub struct Context {
    pub screen: Rect,
    pub appearance: Appearance,
    /// A message that stays until the next key.
    pub flash: Option<String>,
    pub host: Arc<dyn Host>,
    /// Whether there is a shell to go back to, and folders to go through. A web page has neither.
    pub has_shell: bool,
    pub(super) effects: Vec<Effect>,
}

impl Context {
    pub fn new(screen: Rect, appearance: Appearance, host: Arc<dyn Host>) -> Self {
        Self {
            screen,
            appearance,
            flash: None,
            host,
            has_shell: true,
            effects: Vec::new(),
        }
    }

    /// Whether `action` can be done here at all.
    pub fn offers(&self, action: Action) -> bool {
        self.has_shell || !matches!(action, Action::Quit | Action::Suspend | Action::CopyFlags)
    }

    pub fn say(&mut self, message: impl Into<String>) {
        self.flash = Some(message.into());
    }

    pub fn copy_paths(&mut self, paths: String) {
        if paths.is_empty() {
            return self.say("There is no path to copy until a search has ended.");
        }
        self.effects.push(Effect::Copy(paths));
        let advice = if self.has_shell {
            " If nothing pastes, run with --no-mouse and select them."
        } else {
            ""
        };
        self.say(format!("Copied the paths.{advice}"));
    }

    /// Each item of `work` is a short piece of it, with a report or without.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl Iterator<Item = Option<T>> + Send + 'static,
    ) -> Task<T> {
        let (task, job) = Task::new(work);
        self.effects.push(Effect::Run(job));
        task
    }

    /// As [`Self::spawn`], for work that each key press makes obsolete.
    pub fn spawn_in_turn<T: Send + 'static>(
        &mut self,
        work: impl Iterator<Item = Option<T>> + Send + 'static,
    ) -> Task<T> {
        let (task, mut job) = Task::new(work);
        job.takes_turns = true;
        self.effects.push(Effect::Run(job));
        task
    }

    /// A task of one piece, whose only report is what `work` returns.
    pub fn compute<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        self.spawn(std::iter::once_with(work).map(Some))
    }
}
