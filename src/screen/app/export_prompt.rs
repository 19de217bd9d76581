//! Asking for a file name, and exporting what is on screen to it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::context::Context;
use super::keys::Action;
use super::opened::Origin;
use super::popup::{Prompt, cycled, edit_text, typed_path};
use super::task::Task;
use super::watch::Watch;
use crate::files::save::Existing;
use crate::files::source::Source;
use crate::present::export::pictures::{Drawing, Job, Medium};
use crate::present::scene::{Overlay, Palette};
use crate::screen::host::Host;

const EXTENSIONS: [&str; 3] = ["gif", "png", "svg"];

enum Report {
    Percent(u32),
    Finished(io::Result<()>),
}

enum Stage {
    Naming,
    Failed(String),
    /// Going ahead again replaces the file.
    Exists,
    /// The name is that of the open maze, which its picture must not replace.
    IsOpenMaze,
    Writing {
        percent: u32,
        task: Task<Report>,
    },
}

pub struct ExportPrompt {
    name: String,
    stage: Stage,
    /// What was on screen. Its medium follows from the name.
    subject: Job,
    open_file: Option<PathBuf>,
}

impl ExportPrompt {
    pub fn new(watch: &Watch, origin: Option<&Origin>, cx: &Context) -> Self {
        let title = watch.shown.title.clone();
        let words = title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem: Vec<String> = words.take(5).map(str::to_lowercase).collect();
        let subject = Job {
            medium: Medium::Png,
            problem: watch.problem().clone(),
            is_tree: watch.shows_tree == Some(true) || watch.undrawable().is_some(),
            title,
            searches: watch.rules(),
            starts: watch.start..watch.start + 1,
            step: watch.step(),
            overlay: if watch.overlay.objection(&watch.rules()).is_none() {
                watch.overlay
            } else {
                Overlay::Recency
            },
            palette: cx.appearance.theme.palette().unwrap_or(&Palette::LIGHT),
            size: None,
            duration: None,
        };
        Self {
            name: format!(
                "{}.gif",
                if stem.is_empty() {
                    "maze".into()
                } else {
                    stem.join("-")
                }
            ),
            stage: Stage::Naming,
            subject,
            open_file: match origin.map(|origin| &origin.source) {
                Some(Source::File(file)) => cx.host.resolve(file).map(|found| found.path),
                _ => None,
            },
        }
    }

    pub fn prompt(&self) -> Prompt<'_> {
        let about = match (&self.stage, Medium::of(Path::new(&self.name))) {
            (Stage::Writing { percent, .. }, _) => Ok(format!("Drawing: {percent}%")),
            (Stage::Failed(reason), _) => Err(format!("It could not be written: {reason}.")),
            (Stage::Exists, _) => Err("That file exists. Enter replaces it.".into()),
            (Stage::IsOpenMaze, _) => {
                Err("That is the open maze. Give the picture another name.".into())
            }
            (_, None) => Err("End the name in .gif, .png or .svg.".into()),
            (_, Some(Medium::Gif)) if self.subject.is_tree => {
                Ok("An animation of the search tree.".into())
            }
            (_, Some(_)) if self.subject.is_tree => {
                Ok(format!("The search tree at step {}.", self.subject.step))
            }
            (_, Some(Medium::Gif)) => {
                Ok("An animation of the whole search from this start.".into())
            }
            (_, Some(_)) => Ok(format!("A picture of step {}.", self.subject.step)),
        };
        Prompt {
            title: "Export to",
            text: &self.name,
            about,
        }
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            _ if matches!(self.stage, Stage::Writing { .. }) => {}
            Action::Confirm => self.export(cx),
            Action::Complete => {
                let (stem, extension) = self.name.rsplit_once('.').unwrap_or((&self.name, ""));
                (self.name, self.stage) = (
                    format!("{stem}.{}", cycled(&EXTENSIONS, extension, 1)),
                    Stage::Naming,
                );
            }
            _ if edit_text(&mut self.name, action) => self.stage = Stage::Naming,
            _ => {}
        }
    }

    fn export(&mut self, cx: &mut Context) {
        let path = typed_path(&self.name, &*cx.host);
        let Some(medium) = Medium::of(&path) else {
            return;
        };
        let existing = if matches!(self.stage, Stage::Exists) {
            Existing::Replace
        } else {
            Existing::Keep
        };
        let replaced = cx
            .host
            .resolve(&path)
            .filter(|found| !found.is_folder)
            .map(|found| found.path);
        if replaced.is_some() && replaced == self.open_file {
            self.stage = Stage::IsOpenMaze;
            return;
        }
        if existing == Existing::Keep && replaced.is_some() {
            self.stage = Stage::Exists;
            return;
        }
        let step = if medium == Medium::Gif {
            u32::MAX
        } else {
            self.subject.step
        };
        let task = cx.spawn(draw_and_write(
            Job {
                medium,
                step,
                ..self.subject.clone()
            },
            path,
            existing,
            Arc::clone(&cx.host),
        ));
        self.stage = Stage::Writing { percent: 0, task };
    }

    /// Gives a message once the file has been written.
    pub fn poll(&mut self) -> Option<String> {
        let Stage::Writing { percent, task } = &mut self.stage else {
            return None;
        };
        let report = task.reports().last()?;
        match report {
            Report::Percent(done) => *percent = done,
            Report::Finished(Ok(())) => return Some(format!("Wrote {}.", self.name)),
            Report::Finished(Err(error)) if error.kind() == io::ErrorKind::AlreadyExists => {
                self.stage = Stage::Exists
            }
            Report::Finished(Err(error)) => self.stage = Stage::Failed(error.to_string()),
        }
        None
    }
}

/// The file is written only once the picture is whole, so a cancelled export leaves nothing.
fn draw_and_write(
    job: Job,
    path: PathBuf,
    existing: Existing,
    host: Arc<dyn Host>,
) -> impl Iterator<Item = Option<Report>> + Send {
    let (mut drawing, mut bytes) = (Some(Drawing::new(job)), Vec::new());
    std::iter::from_fn(move || {
        let written = match drawing.as_mut()?.advance(&mut bytes) {
            Ok(true) => {
                return Some(Report::Percent(
                    (drawing.as_ref()?.progress() * 100.0) as u32,
                ));
            }
            Ok(false) => host.write(&path, existing, &|out| out.write_all(&bytes)),
            Err(error) => Err(error),
        };
        drawing = None;
        Some(Report::Finished(written))
    })
    .map(Some)
}
