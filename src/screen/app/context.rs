//! The [`Context`] that every screen is given: the size and look of the terminal, the host, and a
//! queue of [`Effect`]s through which a screen asks the event loop for things.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::keys::Action;
use super::task::{Job, Task};
use super::wording::Wording;
use crate::present::scene::Palette;
use crate::screen::host::Host;

/// A request for something that only the event loop can do.
pub enum Effect {
    /// Advances a job until it ends.
    Run(Job),
    /// Puts text on the clipboard.
    Copy(String),
    /// Stops the program and returns to the shell, as ctrl-z does.
    Suspend,
    Quit,
}

/// The set of colours in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Dark,
    Light,
    /// No colour at all.
    Mono,
}

impl Theme {
    /// The theme that the theme key changes to.
    pub const fn next(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Mono,
            Self::Mono => Self::Dark,
        }
    }

    /// The theme's colours, if it has any.
    pub const fn palette(self) -> Option<&'static Palette> {
        match self {
            Self::Dark => Some(&Palette::DARK),
            Self::Light => Some(&Palette::LIGHT),
            Self::Mono => None,
        }
    }
}

/// The characters that the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

/// How many colours the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// The 256 numbered colours.
    Indexed,
    /// Any 24-bit colour.
    True,
}

/// The colours and characters to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub theme: Theme,
    pub charset: Charset,
    pub depth: ColourDepth,
}

impl Appearance {
    /// Whether one character can show two cells, as `▀` does. That needs colour and Unicode.
    pub fn has_half_blocks(self) -> bool {
        self.theme != Theme::Mono && self.charset == Charset::Unicode
    }
}

/// What every screen may know and ask for. Variables of this type are called `cx`.
pub struct Context {
    /// The whole area of the terminal.
    pub screen: Rect,
    pub appearance: Appearance,
    /// A message that stays until the next key.
    pub status_message: Option<String>,
    pub host: Arc<dyn Host>,
    /// Whether there is a shell to go back to, and folders to go through. A web page has neither.
    pub has_shell: bool,
    /// The requests that the event loop has yet to take.
    pub(super) effects: Vec<Effect>,
}

impl Context {
    pub fn new(screen: Rect, appearance: Appearance, host: Arc<dyn Host>) -> Self {
        Self {
            screen,
            appearance,
            status_message: None,
            host,
            has_shell: true,
            effects: Vec::new(),
        }
    }

    /// Whether `action` can be done on this host at all.
    pub fn supports(&self, action: Action) -> bool {
        let needs_shell = matches!(action, Action::Quit | Action::Suspend | Action::CopyFlags);
        self.has_shell || !needs_shell
    }

    /// Shows `message` until the next key.
    pub fn show_status(&mut self, message: impl Into<String>) {
        self.status_message = Some(self.wording().apply(&message.into()).into_owned());
    }

    /// What a message may tell the user to do on this host.
    pub const fn wording(&self) -> Wording {
        if self.has_shell {
            Wording::Flags
        } else {
            Wording::Keys
        }
    }

    /// Starts a job. Each item of `work` is one short chunk of the job, which may give a report.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl Iterator<Item = Option<T>> + Send + 'static,
    ) -> Task<T> {
        let (task, job) = Task::new(work);
        self.effects.push(Effect::Run(job));
        task
    }

    /// As [`Self::spawn`], for work that the next key may make obsolete, such as a preview.
    /// Such jobs run one at a time, so that a held key does not start many at once.
    pub fn spawn_serial<T: Send + 'static>(
        &mut self,
        work: impl Iterator<Item = Option<T>> + Send + 'static,
    ) -> Task<T> {
        let (task, mut job) = Task::new(work);
        job.is_serial = true;
        self.effects.push(Effect::Run(job));
        task
    }

    /// Starts a job of one chunk, whose only report is what `work` returns.
    pub fn compute<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        self.spawn(std::iter::once_with(work).map(Some))
    }
}
