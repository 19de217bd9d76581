//! The job that writes a document to a file, and never over anything that the user has not agreed
//! to lose.

use std::io;
use std::path::{Path, PathBuf};

use super::pending::PendingAction;
use crate::files::document::Document;
use crate::files::format::{self, Form, ReadError, ReadOptions, Symbols, Target, overrides};
use crate::files::save::IfExists;
use crate::files::source::Source;
use crate::model::graph::Graph;
use crate::screen::app::opened::Origin;
use crate::screen::app::task::Task;
use crate::screen::host::Host;
use crate::search::Problem;
use crate::support::text::listed;

/// Whether a save may replace a file that exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    /// Only if the file is the open one, and no other program has changed it.
    IfUnchanged,
    Always,
}

/// A save that the user has asked for.
pub struct SaveRequest {
    pub path: PathBuf,
    pub overwrite: Overwrite,
    /// A warning about the file's format that the user has seen, and has chosen to save despite.
    pub accepted_warning: Option<String>,
    /// The action to go on with once the file is saved.
    pub pending: Option<PendingAction>,
}

impl SaveRequest {
    pub fn new(path: PathBuf, overwrite: Overwrite, pending: Option<PendingAction>) -> Self {
        Self {
            path,
            overwrite,
            accepted_warning: None,
            pending,
        }
    }
}

/// A save that is under way.
pub struct Saving {
    pub request: SaveRequest,
    /// What is being written. Editing may go on meanwhile.
    pub document: Document<Problem>,
    /// Whether the document asked for a search that cannot run on its maze, and so asks for A*.
    pub search_was_changed: bool,
    pub(super) task: Task<io::Result<SaveOutcome>>,
}

/// How a save ended, short of an error in writing.
pub enum SaveOutcome {
    /// The file was written, and is the document's new origin.
    Saved(Box<Origin>),
    /// Nothing was written, as JSON over the open file would lose the things that this names.
    JsonWouldLose(String),
    /// Nothing was written, as the file's own format falls short in the way that this warning says.
    FormatWarning(String),
    /// Nothing was written, as the file's format cannot hold the document at all.
    FormatRefused(ReadError),
}

/// All that the job needs to know, copied from the workspace.
pub(super) struct SaveJob {
    pub document: Document<Problem>,
    pub path: PathBuf,
    pub overwrite: Overwrite,
    pub accepted_warning: Option<String>,
    /// The open file, if the document is to be written in its format and not as JSON.
    pub template: Option<PathBuf>,
    /// Whether `path` is the open file.
    pub is_in_place: bool,
    /// Where the document came from.
    pub origin: Option<Origin>,
    /// The document as it was last read or saved.
    pub last_saved: Option<Document<Problem>>,
}

impl SaveJob {
    pub fn run(&self, host: &dyn Host) -> io::Result<SaveOutcome> {
        let existing = match self.overwrite {
            Overwrite::Always => IfExists::Replace,
            Overwrite::IfUnchanged if self.is_open_file_unchanged(host) => IfExists::Replace,
            Overwrite::IfUnchanged | Overwrite::Never => IfExists::Keep,
        };
        match (&self.template, &self.origin) {
            (Some(template), Some(origin)) => self.write_like(template, origin, existing, host),
            (None, Some(origin)) if self.is_in_place => {
                self.write_json_in_place(origin, existing, host)
            }
            _ => self.write_json(existing, host),
        }
    }

    /// Whether the open file still holds what was last read or saved. A new stamp alone, as after
    /// `touch`, is no change.
    fn is_open_file_unchanged(&self, host: &dyn Host) -> bool {
        let (Some(origin), Some(last_saved)) = (&self.origin, &self.last_saved) else {
            return false;
        };
        let Source::File(file) = &origin.source else {
            return false;
        };
        if origin.stamp.is_some() && host.stamp(file) == origin.stamp {
            return true;
        }
        let Ok(on_disk) = host.read_maze(file, &origin.options) else {
            return false;
        };
        on_disk.lost_by_saving == origin.lost_by_saving && on_disk.document == *last_saved
    }

    fn write_json(&self, existing: IfExists, host: &dyn Host) -> io::Result<SaveOutcome> {
        host.write(&self.path, existing, &|out| {
            format::write(&self.document, Target::Json, out)
        })?;
        let origin = Origin::of_json(self.path.clone(), host.stamp(&self.path));
        Ok(SaveOutcome::Saved(Box::new(origin)))
    }

    /// Writes JSON over the open file. Points that `--start` or `--end` hid stay in the file if
    /// they can, and any other loss needs the user's consent.
    fn write_json_in_place(
        &self,
        origin: &Origin,
        existing: IfExists,
        host: &dyn Host,
    ) -> io::Result<SaveOutcome> {
        let has_changed_on_disk =
            self.overwrite == Overwrite::IfUnchanged && existing == IfExists::Keep;
        let is_gone = host.stamp(&self.path).is_none();
        if self.overwrite == Overwrite::Always || has_changed_on_disk || is_gone {
            return self.write_json(existing, host);
        }
        let mut losses = Vec::new();
        if origin.options.may_override() {
            let bytes = host
                .read(&self.path)
                .map_err(|error| io::Error::other(error.headline()))?;
            losses = overrides::overridden(&bytes, &origin.options);
            if !losses.is_empty()
                && self.overwrite == Overwrite::IfUnchanged
                && let Some(maze) = self.document.clone().into_maze()
                && let Some(json) =
                    overrides::json_with_hidden_points(&maze, &bytes, &origin.options)
            {
                host.write(&self.path, existing, &|out| out.write_all(&json))?;
                return Ok(self.saved(origin, origin.options.clone(), host));
            }
        }
        if let Some(lost) = origin.lost_by_saving
            && !losses.iter().any(|loss| loss == lost)
        {
            losses.push(lost.to_owned());
        }
        if losses.is_empty() {
            self.write_json(existing, host)
        } else {
            Ok(SaveOutcome::JsonWouldLose(listed(losses, "and")))
        }
    }

    /// Writes the document in the format of `template`, the file that `origin` describes.
    fn write_like(
        &self,
        template: &Path,
        origin: &Origin,
        existing: IfExists,
        host: &dyn Host,
    ) -> io::Result<SaveOutcome> {
        // The user hears of a name that is taken before any warning about the format.
        if existing == IfExists::Keep && host.stamp(&self.path).is_some() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let rendered = match self.render_like(template, &origin.options, host) {
            Ok(rendered) => rendered,
            Err(error) => return Ok(SaveOutcome::FormatRefused(error)),
        };
        if !rendered.warnings.is_empty() {
            let warning = rendered.warnings.join(". ") + ".";
            if self.accepted_warning.as_ref() != Some(&warning) {
                return Ok(SaveOutcome::FormatWarning(warning));
            }
        }
        host.write(&self.path, existing, &|out| out.write_all(&rendered.bytes))?;
        let options = ReadOptions {
            missing: origin.options.missing,
            ..rendered.options
        };
        Ok(self.saved(origin, options, host))
    }

    /// Renders the document in the format of `template`, which was read with `options`. The
    /// template is read again here, so that the text which is kept is the latest.
    fn render_like(
        &self,
        template: &Path,
        options: &ReadOptions,
        host: &dyn Host,
    ) -> Result<RenderedFile, ReadError> {
        let old_bytes = host.read(template)?;
        let name = Source::File(self.path.clone()).name();
        match self.document.problem() {
            Problem::Maze(maze) => {
                let document = self.document.clone().with_problem(maze.clone());
                render_maze(&document, &old_bytes, options, &name)
            }
            Problem::Puzzle(puzzle) => Err(ReadError::new(puzzle.refusal("the form of this file"))),
            Problem::Graph(graph) => render_graph(graph, &old_bytes, options, &name),
        }
    }

    /// The outcome of having written a file in the format of `origin`, which `options` read back.
    fn saved(&self, origin: &Origin, options: ReadOptions, host: &dyn Host) -> SaveOutcome {
        SaveOutcome::Saved(Box::new(Origin {
            source: Source::File(self.path.clone()),
            options,
            stamp: host.stamp(&self.path),
            ..origin.clone()
        }))
    }
}

/// A document in the format of a template, ready to be written.
struct RenderedFile {
    bytes: Vec<u8>,
    /// The options with which the bytes read back as the document.
    options: ReadOptions,
    /// What the user should know first, as sentences without their full stops.
    warnings: Vec<String>,
}

/// Renders a maze in the form of the file `old_bytes`, for a file called `name`.
fn render_maze(
    document: &Document,
    old_bytes: &[u8],
    options: &ReadOptions,
    name: &str,
) -> Result<RenderedFile, ReadError> {
    let form = Form::learn_for_edits(old_bytes, options)?;
    let written = form.write(document, Symbols::Kept)?;

    let mut warnings = Vec::new();
    let erased = overrides::erased_marks(old_bytes, options, &written.bytes, &written.options);
    if !erased.is_empty() {
        let erased = listed(erased, "and");
        warnings.push(format!(
            "{name} would lose {erased}, which the options hide"
        ));
    }
    warnings.extend(written.warnings(name));
    if written.options != ReadOptions::default() && written.read_with(options).is_none() {
        let flags = written.options.flags().join(" ");
        warnings.push(format!("{name} will have to be opened with {flags}"));
    }
    Ok(RenderedFile {
        bytes: written.bytes,
        options: written.options,
        warnings,
    })
}

/// As [`render_maze`], for a graph.
fn render_graph(
    graph: &Graph,
    old_bytes: &[u8],
    options: &ReadOptions,
    name: &str,
) -> Result<RenderedFile, ReadError> {
    let written = format::rewrite_graph(old_bytes, options, graph)?;
    let mut warnings = Vec::new();
    if !written.losses.is_empty() {
        let losses = listed(written.losses, "and");
        warnings.push(format!("{name} would lose {losses}"));
    }
    Ok(RenderedFile {
        bytes: written.bytes,
        options: written.options,
        warnings,
    })
}
