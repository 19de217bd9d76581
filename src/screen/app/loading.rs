//! Opening mazes without holding up the screen.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::opened::{Opened, Origin, Refusal};
use super::picker::{Destination, Landing, Picker};
use super::popup::Popup;
use super::task::Task;
use super::workspace::Next;
use super::{App, Screen};
use crate::files::bundled::Shelf;
use crate::files::format::{ReadError, ReadOptions};
use crate::files::save::folder_of;
use crate::files::source::Source;

type Reading = Result<Opened, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Another maze.
    Open,
    /// The same one, as it has changed on disk.
    Reload,
    /// The same one with other options, in place of the workspace at this revision.
    Reread(u64),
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
        self.workspace.origin()?.stamp.and(self.workspace.file())
    }

    /// Opens the picker on the first maze of `folder`, an absolute path.
    pub fn browse(&mut self, folder: PathBuf) {
        self.show_picker(folder, Landing::FirstInFolder);
    }

    pub(super) fn open_picker(&mut self) {
        let here = self.defaults.folder.clone();
        match self.workspace.origin().map(|origin| &origin.source) {
            Some(Source::File(path)) => {
                let folder = self
                    .cx
                    .host
                    .resolve(folder_of(path))
                    .map_or(here, |folder| folder.path);
                let file = folder.join(path.file_name().unwrap_or_default());
                self.show_picker(folder, Landing::On(Destination::File(file)));
            }
            Some(&Source::Bundled(maze)) if maze.shelf == Shelf::Lesson => {
                self.show_picker(here, Landing::On(Destination::Bundled(maze)))
            }
            _ => self.show_picker(here, Landing::Done),
        }
    }

    fn show_picker(&mut self, folder: PathBuf, landing: Landing) {
        let picker = Picker::new(folder, landing, self.defaults.read.clone(), &mut self.cx);
        self.go_to(Screen::Picker(Box::new(picker)));
    }

    pub fn open(&mut self, source: Source) {
        self.open_with(source, self.defaults.read.clone());
    }

    pub(super) fn open_with(&mut self, source: Source, options: ReadOptions) {
        self.read(source.name(), Purpose::Open, source, options);
    }

    pub(super) fn recover(&mut self, file: PathBuf) {
        self.read(
            "your edits".into(),
            Purpose::Recover,
            Source::File(file),
            ReadOptions::default(),
        );
    }

    /// Opens the nearest maze before or after this one that will open.
    pub(super) fn open_neighbour(&mut self, sign: i32) {
        let source = self
            .workspace
            .origin()
            .map_or(Source::Piped(Default::default()), |origin| {
                origin.source.clone()
            });
        let (options, host) = (self.defaults.read.clone(), Arc::clone(&self.cx.host));
        let (mut others, mut is_over) = (None, false);
        let task = self.cx.spawn(std::iter::from_fn(move || {
            if is_over {
                return None;
            }
            let reading = match others
                .get_or_insert_with(|| Opened::beside(&source, sign, &*host).into_iter())
                .next()
            {
                Some(other) => Opened::read(other, &options, &*host).ok().map(Ok),
                None => Some(Err(
                    ReadError::new("there is no other maze in this folder").into()
                )),
            };
            is_over = reading.is_some();
            Some(reading)
        }));
        self.loading = Some(Loading {
            name: "the next maze".into(),
            waited: Duration::ZERO,
            purpose: Purpose::Open,
            task,
        });
    }

    pub(super) fn reload(&mut self) {
        if let Some(Origin { source, options, stamp, .. }) = self.workspace.origin().cloned()
            // The editor's own save is no news.
            && !self.workspace.is_saving()
            && self.followed_file().and_then(|file| self.cx.host.stamp(file)) != stamp
            && self.loading.as_ref().is_none_or(|loading| loading.purpose == Purpose::Reload)
        {
            self.interruption.is_expected = false;
            self.read(source.name(), Purpose::Reload, source, options);
        }
    }

    pub(super) fn reread(&mut self) {
        if let Some((source, options)) = self.imported() {
            self.read(
                source.name(),
                Purpose::Reread(self.workspace.revision()),
                source,
                options,
            );
        }
    }

    /// Call it when the open file is about to be written or left: a reading of it would come too late.
    pub(super) fn cancel_rereading(&mut self) {
        self.loading
            .take_if(|loading| matches!(loading.purpose, Purpose::Reload | Purpose::Reread(_)));
    }

    fn read(&mut self, name: String, purpose: Purpose, source: Source, options: ReadOptions) {
        let host = Arc::clone(&self.cx.host);
        let task = self.cx.compute(move || match purpose {
            Purpose::Open => Opened::read_or_offer(source, options, &*host),
            _ => Ok(Opened::read(source, &options, &*host)?),
        });
        self.loading = Some(Loading {
            name,
            waited: Duration::ZERO,
            purpose,
            task,
        });
    }

    pub(super) fn finish_loading(&mut self) {
        let Some((purpose, reading)) = self
            .loading
            .as_ref()
            .and_then(|loading| Some((loading.purpose, loading.task.reports().next()?)))
        else {
            return;
        };
        self.loading = None;
        match (purpose, reading) {
            (Purpose::Open, Ok(opened)) => self.show(opened),
            (Purpose::Recover, Ok(opened)) => self.restore(opened),
            (
                _,
                Err(Refusal {
                    mendable: Some(file),
                    ..
                }),
            ) => self.import(file.0, file.1),
            (Purpose::Open | Purpose::Recover | Purpose::Reread(_), Err(Refusal { error, .. })) => {
                self.ask(Popup::Unreadable(error))
            }
            (Purpose::Reload, Ok(opened)) if self.workspace.was_read_as(&opened) => {
                self.popup.take_if(
                    |popup| matches!(popup, Popup::Edit(dialog) if dialog.offers_reload()),
                );
                self.workspace.set_origin(opened.origin);
                self.watch.trouble = None;
            }
            (Purpose::Reload, Ok(opened)) => self.guard(Next::Reload(Box::new(opened))),
            (Purpose::Reread(revision), Ok(opened)) if revision == self.workspace.revision() => {
                self.finish_import();
                self.take_up(opened);
            }
            (Purpose::Reread(_), Ok(_)) => self.guard(Next::Reread),
            (Purpose::Reload, Err(Refusal { error, .. })) => {
                let kind = if self.watch.shown.has_maze {
                    "maze"
                } else {
                    "graph"
                };
                self.watch.trouble = Some(format!(
                    "Showing the last good {kind}. {}",
                    error.headline()
                ));
            }
        }
    }

    /// Goes home with a new maze, once any edits to the old one are saved or discarded.
    pub(super) fn show(&mut self, opened: Opened) {
        self.guard(Next::Show(Box::new(opened)));
    }
}
