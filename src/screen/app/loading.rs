//! Reads a document in a job, so that a large file does not hold up the screen.

use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use super::known_readings::KnownReadings;
use super::opened::{Opened, Origin, sibling_sources, text_of};
use super::task::Task;
use super::unopened::OpenError;
use crate::files::format::{ReadError, ReadOptions, is_h_table_for};
use crate::files::source::Source;
use crate::model::graph::Graph;

pub type LoadResult = Result<Opened, OpenError>;

/// Why a document is being read, which decides what is done with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoadPurpose {
    /// To open another document.
    Open,
    /// To take in what was pasted or dropped on a graph: a table of its h, or another document.
    Drop,
    /// To follow the open file, which has changed on disk.
    Reload,
    /// To read the open file with the options of the import screen or of a chosen card.
    Reimport {
        /// The workspace's revision when the reading began. Edits made since have not been asked
        /// about.
        revision: u64,
    },
    /// To restore edits from a recovery file.
    Recover,
}

/// A document that is being read. Dropping this cancels the reading.
pub struct Loading {
    /// What the progress bar calls the document.
    pub name: String,
    /// How long the reading has taken so far.
    pub waited: Duration,
    pub(super) purpose: LoadPurpose,
    /// Whether a lesson is to open at its last note, as the user is paging back into it.
    pub(super) opens_at_last_note: bool,
    task: Task<LoadResult>,
}

impl Loading {
    /// How often the progress bar moves. A reading that ends sooner never shows a bar.
    pub const FRAME_INTERVAL: Duration = Duration::from_millis(100);

    /// Begins to read `source`.
    pub(super) fn start(
        purpose: LoadPurpose,
        source: Source,
        options: ReadOptions,
        cx: &mut Context,
    ) -> Self {
        let name = match purpose {
            LoadPurpose::Recover => "your edits".into(),
            _ => source.name(),
        };
        let host = Arc::clone(&cx.host);
        let task = cx.compute(move || match purpose {
            LoadPurpose::Open => Opened::read_or_diagnose(source, options, &*host),
            LoadPurpose::Reload | LoadPurpose::Reimport { .. } => {
                Opened::read_or_ask(source, options, &*host)
            }
            LoadPurpose::Drop => Ok(Opened::read(source, &options, &*host)?),
            LoadPurpose::Recover => Ok(Opened::read_recovery_file(source, &*host)?),
        });
        Self::new(name, purpose, task)
    }

    const fn new(name: String, purpose: LoadPurpose, task: Task<LoadResult>) -> Self {
        Self {
            name,
            waited: Duration::ZERO,
            purpose,
            opens_at_last_note: false,
            task,
        }
    }

    /// Begins to read the open file again, as it has changed on disk.
    pub(super) fn start_reload(origin: Origin, cx: &mut Context) -> Self {
        let name = origin.source.name();
        let host = Arc::clone(&cx.host);
        let task = cx.compute(move || {
            let options = origin.options_for_reload(&*host);
            Opened::read_or_ask(origin.source, options, &*host)
        });
        Self::new(name, LoadPurpose::Reload, task)
    }

    /// Begins to read a file that was dropped on `graph`. If the file is a table of that graph's h,
    /// what is read is the graph's own `origin` with that table.
    pub(super) fn start_dropped(
        dropped: Source,
        readings: KnownReadings,
        graph: Graph,
        origin: Origin,
        cx: &mut Context,
    ) -> Self {
        let name = dropped.name();
        let host = Arc::clone(&cx.host);
        let task = cx.compute(move || {
            if let Some(text) = text_of(&dropped, &*host)
                && is_h_table_for(&text, &graph)
            {
                let options = origin.options_with_h_table(&text);
                return Ok(Opened::read(origin.source, &options, &*host)?);
            }
            let options = readings.options_for(&dropped, &*host);
            Opened::read_or_diagnose(dropped, options, &*host)
        });
        Self::new(name, LoadPurpose::Drop, task)
    }

    /// Begins to look for the nearest sibling of `current` that will open or needs a choice: after
    /// it, or before it if `sign` is negative. Each chunk of the job tries one file.
    pub(super) fn start_sibling(
        current: Source,
        sign: i32,
        readings: KnownReadings,
        cx: &mut Context,
    ) -> Self {
        let host = Arc::clone(&cx.host);
        // Listing a folder may be slow too, so it is left to the first chunk.
        let mut untried = None;
        let mut has_reported = false;
        let task = cx.spawn(std::iter::from_fn(move || {
            if has_reported {
                return None;
            }
            let untried =
                untried.get_or_insert_with(|| sibling_sources(&current, sign, &*host).into_iter());
            let report = match untried.next() {
                Some(sibling) => {
                    let options = readings.options_for(&sibling, &*host);
                    match Opened::read_or_ask(sibling, options, &*host) {
                        Err(failure) if !failure.has_screen() => None,
                        result => Some(result),
                    }
                }
                None => {
                    let error = ReadError::new("there is no other maze in this folder");
                    Some(Err(error.into()))
                }
            };
            has_reported = report.is_some();
            Some(report)
        }));
        Self::new("the next maze".into(), LoadPurpose::Open, task)
    }

    /// Whether the file that is being read may be the one that is already open.
    pub(super) fn is_of_open_file(&self) -> bool {
        matches!(
            self.purpose,
            LoadPurpose::Drop | LoadPurpose::Reload | LoadPurpose::Reimport { .. }
        )
    }

    /// Takes the result, once the reading has ended.
    pub(super) fn poll(&self) -> Option<LoadResult> {
        self.task.next_report()
    }
}
