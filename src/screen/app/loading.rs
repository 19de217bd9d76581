//! Reads a document in a job, so that a large file does not hold up the screen.

use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use super::opened::{OpenError, Opened, sibling_sources};
use super::task::Task;
use crate::files::format::{ReadError, ReadOptions};
use crate::files::source::Source;

pub type LoadResult = Result<Opened, OpenError>;

/// Why a document is being read, which decides what is done with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoadPurpose {
    /// To open another document.
    Open,
    /// To follow the open file, which has changed on disk.
    Reload,
    /// To read the open file with the options of the import screen.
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
            _ => Opened::read(source, &options, &*host).map_err(OpenError::from),
        });
        Self {
            name,
            waited: Duration::ZERO,
            purpose,
            task,
        }
    }

    /// Begins to look for the nearest sibling of `current` that will open: after it, or before it
    /// if `sign` is negative. Each chunk of the job tries one file.
    pub(super) fn start_sibling(
        current: Source,
        sign: i32,
        options: ReadOptions,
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
                Some(sibling) => Opened::read(sibling, &options, &*host).ok().map(Ok),
                None => {
                    let error = ReadError::new("there is no other maze in this folder");
                    Some(Err(error.into()))
                }
            };
            has_reported = report.is_some();
            Some(report)
        }));
        Self {
            name: "the next maze".into(),
            waited: Duration::ZERO,
            purpose: LoadPurpose::Open,
            task,
        }
    }

    /// Whether the file that is being read is the one that is already open.
    pub(super) fn is_of_open_file(&self) -> bool {
        matches!(
            self.purpose,
            LoadPurpose::Reload | LoadPurpose::Reimport { .. }
        )
    }

    /// Takes the result, once the reading has ended.
    pub(super) fn poll(&self) -> Option<LoadResult> {
        self.task.next_report()
    }
}
