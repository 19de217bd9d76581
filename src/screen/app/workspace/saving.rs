//! Decides where the workspace is saved and in what format, and keeps track of the save.
//!
//! A document is saved as JSON, or in the format of the file that it was read from. That file is then
//! the *template*: its symbols and the text around its maze or its edges are kept.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::save_job::{SaveJob, SaveOutcome, SaveRequest, Saving};
use super::state::Workspace;
use crate::files::document::Document;
use crate::files::format::{Format, Target};
use crate::files::source::Source;
use crate::screen::app::context::Context;
use crate::screen::app::opened::Origin;
use crate::screen::editor::make_searches_runnable;
use crate::screen::host::Host;
use crate::search::Problem;

impl Workspace {
    /// The open file, if edits can be written in its own format.
    pub fn template_file(&self) -> Option<&Path> {
        let format = self.origin()?.format;
        if !format.is_edited_in_place() && !matches!(format, Format::Edges | Format::Dot) {
            return None;
        }
        self.file()
    }

    /// The open file, unless saving over it would lose something that the file holds.
    pub fn file_to_save_in_place(&self) -> Option<&Path> {
        match self.origin()?.lost_by_saving {
            None => self.file(),
            Some(_) => self.template_file(),
        }
    }

    /// The JSON file to save to, unless the user names another.
    pub fn suggested_file(&self) -> PathBuf {
        if let Some(origin) = &self.origin {
            match &origin.source {
                Source::File(path) => return json_path_for(path, origin),
                Source::Bundled(maze) => return Path::new(maze.name).with_extension("json"),
                _ => {}
            }
        }
        if let Some(recovery_file) = &self.recovery_file
            && let Some(path) = &recovery_file.meant_for
        {
            return path.clone();
        }
        Path::new(self.kind().noun()).with_extension("json")
    }

    /// Whether `path` leads to the open file, perhaps by another name.
    fn is_open_file(&self, path: &Path, host: &dyn Host) -> bool {
        let Some(open_file) = self.file() else {
            return false;
        };
        if open_file == path {
            return true;
        }
        match (host.resolve(open_file), host.resolve(path)) {
            (Some(open), Some(other)) => open.path == other.path,
            _ => false,
        }
    }

    /// The file in whose format `path` is to be written. With `None`, it is written as JSON.
    fn template_for(&self, path: &Path, host: &dyn Host) -> Option<&Path> {
        let template = self.template_file()?;
        let is_new_json = Target::of(path) == Some(Target::Json) && !self.is_open_file(path, host);
        if is_new_json { None } else { Some(template) }
    }

    /// The document as it is now, or else a clause that says which point it lacks.
    pub fn document_to_save(&self) -> Result<Document<Problem>, String> {
        let Some(graph) = &self.graph else {
            let maze = self.editor.document().map_err(|error| error.to_string())?;
            return Ok(maze.into_any());
        };
        match graph.content().missing.first() {
            Some(kind) => Err(format!("the graph has no {kind}")),
            None => Ok(graph.document()),
        }
    }

    /// Starts the job that saves `document`, which came from [`Self::document_to_save`].
    pub fn start_saving(
        &mut self,
        mut document: Document<Problem>,
        request: SaveRequest,
        cx: &mut Context,
    ) {
        let search_was_changed = make_searches_runnable(&mut document);
        let job = SaveJob {
            document: document.clone(),
            path: request.path.clone(),
            overwrite: request.overwrite,
            accepted_warning: request.accepted_warning.clone(),
            template: self
                .template_for(&request.path, &*cx.host)
                .map(Path::to_owned),
            is_in_place: self.is_open_file(&request.path, &*cx.host),
            origin: self.origin.clone(),
            last_saved: self.edits().saved().cloned(),
        };
        let host = Arc::clone(&cx.host);
        self.saving = Some(Saving {
            request,
            document,
            search_was_changed,
            task: cx.compute(move || job.run(&*host)),
        });
    }

    /// Takes the save and its result, if its job has ended.
    pub fn take_finished_save(&mut self) -> Option<(Saving, io::Result<SaveOutcome>)> {
        let result = self.saving.as_ref()?.task.next_report()?;
        let saving = self.saving.take()?;
        Some((saving, result))
    }

    /// Records that the file of `origin` holds `document`.
    pub fn mark_saved(&mut self, document: Document<Problem>, origin: Origin) {
        self.set_origin(Some(origin));
        self.edits_mut().mark_saved(document);
        self.moved_points.clear();
    }
}

/// A name for a JSON version of the file at `path`, which loses nothing of that file.
fn json_path_for(path: &Path, origin: &Origin) -> PathBuf {
    let may_lose_something = origin.lost_by_saving.is_some() || origin.options.may_override();
    match Target::of(path) {
        Some(Target::Json) if may_lose_something => edited_copy_path(path),
        Some(Target::Json) => path.to_owned(),
        _ => path.with_extension("json"),
    }
}

/// A name for a copy beside `path`: `maze.txt` gives `maze-edited.json`.
pub fn edited_copy_path(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{stem}-edited.json"))
}
