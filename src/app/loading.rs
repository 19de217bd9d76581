//! Opening mazes without holding up the screen.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::edit::Next;
use super::opened::{Opened, Origin};
use super::picker::{Landing, Picker, Target};
use super::popup::{Popup, cycled};
use super::task::{Reporter, Task};
use super::watch::{Setup, Watch};
use super::{App, Screen};
use crate::bundled::Shelf;
use crate::format::{Polarity, ReadError, ReadOptions};
use crate::save::{Stamp, folder_of};
use crate::source::Source;

type Reading = Result<Opened, ReadError>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Another maze.
    Open,
    /// The same one, read again or in another way.
    Refresh,
    /// Edits from a recovery file.
    Recover,
}

pub struct Loading {
    pub name: String,
    pub waited: Duration,
    purpose: Purpose,
    task: Task<Reading>,
}

impl Loading {
    /// How often the sign of life moves. A load that is over sooner never shows one.
    pub const PULSE: Duration = Duration::from_millis(100);
}

impl App {
    /// The file whose changes should arrive as `Event::FileChanged`.
    pub fn followed_file(&self) -> Option<&Path> {
        self.watch.opened.file().filter(|_| self.watch.opened.origin.iter().any(|origin| origin.stamp.is_some()))
    }

    /// Opens the picker on the first maze of `folder`, an absolute path.
    pub fn browse(&mut self, folder: PathBuf) {
        self.show_picker(folder, Landing::FirstInFolder);
    }

    pub(super) fn open_picker(&mut self) {
        let here = self.defaults.folder.clone();
        match self.watch.opened.origin.as_ref().map(|origin| &origin.source) {
            Some(Source::File(path)) => {
                let folder = folder_of(path).canonicalize().unwrap_or(here);
                let file = folder.join(path.file_name().unwrap_or_default());
                self.show_picker(folder, Landing::On(Target::File(file)));
            }
            Some(&Source::Bundled(maze)) if maze.shelf == Shelf::Lesson => {
                self.show_picker(here, Landing::On(Target::Bundled(maze)))
            }
            _ => self.show_picker(here, Landing::Done),
        }
    }

    fn show_picker(&mut self, folder: PathBuf, landing: Landing) {
        self.screen = Screen::Picker(Box::new(Picker::new(folder, landing, self.defaults.read.clone(), &mut self.cx)));
    }

    pub(super) fn open(&mut self, source: Source) {
        let options = self.defaults.read.clone();
        self.load(source.name(), Purpose::Open, move |_| Opened::read(source, &options));
    }

    pub(super) fn recover(&mut self, file: PathBuf) {
        self.load("your edits".into(), Purpose::Recover, |_| Opened::read(Source::File(file), &ReadOptions::default()));
    }

    pub(super) fn open_neighbour(&mut self, sign: i32) {
        let source =
            self.watch.opened.origin.as_ref().map_or(Source::Piped(Default::default()), |origin| origin.source.clone());
        let options = self.defaults.read.clone();
        self.load("the next maze".into(), Purpose::Open, move |reporter| {
            Opened::beside(&source, sign, &options, || reporter.is_wanted())
        });
    }

    pub(super) fn reload(&mut self) {
        if let Some(Origin { source, options, stamp, .. }) = self.watch.opened.origin.clone()
            // The editor's own save is no news.
            && self.edit.as_ref().is_none_or(|edit| !edit.is_saving() && self.followed_file().and_then(Stamp::of) != stamp)
            && self.loading.as_ref().is_none_or(|loading| loading.purpose == Purpose::Refresh)
        {
            self.load(source.name(), Purpose::Refresh, move |_| Opened::read(source, &options));
        }
    }

    pub(super) fn swap_walls(&mut self) {
        let Some(Origin { source, options, .. }) = self.watch.opened.origin.clone() else {
            return self.cx.say("Only a maze that was read from a file can be read the other way round.");
        };
        let options =
            ReadOptions { polarity: cycled(&[Polarity::AsRead, Polarity::Swapped], options.polarity, 1), ..options };
        self.load(source.name(), Purpose::Refresh, move |_| Opened::read(source, &options));
    }

    fn load(
        &mut self,
        name: String,
        purpose: Purpose,
        read: impl FnOnce(&Reporter<'_, Reading>) -> Reading + Send + 'static,
    ) {
        let task = self.cx.spawn(|reporter| {
            reporter.report(read(reporter));
        });
        self.loading = Some(Loading { name, waited: Duration::ZERO, purpose, task });
    }

    pub(super) fn finish_loading(&mut self) {
        let Some((purpose, reading)) =
            self.loading.as_ref().and_then(|loading| Some((loading.purpose, loading.task.reports().next()?)))
        else {
            return;
        };
        self.loading = None;
        match (purpose, reading) {
            (Purpose::Open, Ok(opened)) => self.show(opened),
            (Purpose::Recover, Ok(opened)) => self.restore(opened),
            (Purpose::Open | Purpose::Recover, Err(error)) => {
                self.popup = Some(Popup::Message { title: "That would not open", text: error.to_string() })
            }
            (Purpose::Refresh, Ok(opened)) => self.guard(Next::Refresh(Box::new(opened))),
            (Purpose::Refresh, Err(error)) => {
                self.watch.trouble = Some(format!("Showing the last good maze. {}", error.headline()));
            }
        }
    }

    /// Goes home with a new maze, once any edits to the old one are saved or discarded.
    pub(super) fn show(&mut self, opened: Opened) {
        if self.edit.is_some() {
            return self.guard(Next::Show(Box::new(opened)));
        }
        let setup = Setup { speed: self.defaults.speed, ..Setup::default() };
        self.watch = Watch::new(opened, setup, self.defaults.search, &mut self.cx);
        (self.screen, self.popup) = (Screen::Watch, None);
    }
}
