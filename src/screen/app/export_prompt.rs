//! The popup that asks for a file name and exports the search on screen to it, as a picture.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::context::Context;
use super::keys::Action;
use super::task::Task;
use super::watch::Watch;
use super::widgets::{PromptView, cycle_item, edit_text, typed_path};
use crate::files::save::IfExists;
use crate::present::export::pictures::{PictureFormat, PictureRenderer, PictureSpec};
use crate::present::scene::{Overlay, Palette};
use crate::screen::host::Host;
use crate::support::text::sentence_case;

/// The extensions that Tab goes through.
const EXTENSIONS: [&str; 3] = ["gif", "png", "svg"];
/// The suggested file name has at most this many words of the title.
const MAX_NAME_WORDS: usize = 5;

/// What the job that draws and writes the picture reports.
enum ExportReport {
    Percent(u32),
    Finished(io::Result<()>),
}

/// How far the export has come.
enum ExportStage {
    /// The user is typing the name.
    Typing,
    /// The file could not be written, for this reason.
    Failed(String),
    /// The file exists. Confirming again replaces it.
    FileExists,
    /// The name is that of the open maze, which its own picture must not replace.
    IsOpenFile,
    Writing {
        percent: u32,
        task: Task<ExportReport>,
    },
}

/// The state of the export popup.
pub struct ExportPrompt {
    /// The file name as it has been typed.
    name: String,
    stage: ExportStage,
    /// What was on screen when the popup opened. The medium is set later, from the name.
    picture: PictureSpec,
    /// The canonical path of the open file.
    open_file: Option<PathBuf>,
}

impl ExportPrompt {
    pub fn new(watch: &Watch, open_file: Option<&Path>, cx: &Context) -> Self {
        let open_file = open_file.and_then(|file| cx.host.resolve(file));
        Self {
            name: suggested_name(&watch.snapshot.title),
            stage: ExportStage::Typing,
            picture: picture_of(watch, cx),
            open_file: open_file.map(|entry| entry.path),
        }
    }

    /// The popup as it is to be drawn.
    pub fn prompt(&self) -> PromptView<'_> {
        let explanation = match &self.stage {
            ExportStage::Typing => self.describe_picture(),
            ExportStage::Failed(reason) => Err(format!("It could not be written: {reason}.")),
            ExportStage::FileExists => Err("That file exists. Enter replaces it.".into()),
            ExportStage::IsOpenFile => {
                Err("That is the open maze. Give the picture another name.".into())
            }
            ExportStage::Writing { percent, .. } => Ok(format!("Drawing: {percent}%")),
        };
        PromptView {
            title: "Export to",
            text: &self.name,
            explanation,
        }
    }

    /// What a file of the typed name would show, or what is wrong with the name.
    fn describe_picture(&self) -> Result<String, String> {
        let Some(medium) = PictureFormat::from_path(Path::new(&self.name)) else {
            return Err("End the name in .gif, .png or .svg.".into());
        };
        let step = self.picture.step;
        let is_tree = self.picture.shows_tree;
        Ok(match medium {
            PictureFormat::Gif if is_tree => "An animation of the search tree.".into(),
            PictureFormat::Gif => "An animation of the whole search from this start.".into(),
            _ if is_tree => format!("The search tree at step {step}."),
            _ => format!("A picture of step {step}."),
        })
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        if matches!(self.stage, ExportStage::Writing { .. }) {
            return;
        }
        match action {
            Action::Confirm => self.export(cx),
            Action::Complete => {
                let (stem, extension) = self.name.rsplit_once('.').unwrap_or((&self.name, ""));
                self.name = format!("{stem}.{}", cycle_item(&EXTENSIONS, extension, 1));
                self.stage = ExportStage::Typing;
            }
            _ => {
                if edit_text(&mut self.name, action) {
                    self.stage = ExportStage::Typing;
                }
            }
        }
    }

    /// Starts the export, unless it would replace a file that the user has not agreed to lose.
    fn export(&mut self, cx: &mut Context) {
        let path = typed_path(&self.name, &*cx.host);
        let Some(medium) = PictureFormat::from_path(&path) else {
            return;
        };
        let existing = match self.stage {
            ExportStage::FileExists => IfExists::Replace,
            _ => IfExists::Keep,
        };
        if let Some(entry) = cx.host.resolve(&path)
            && !entry.is_folder
        {
            if Some(entry.path) == self.open_file {
                self.stage = ExportStage::IsOpenFile;
                return;
            }
            if existing == IfExists::Keep {
                self.stage = ExportStage::FileExists;
                return;
            }
        }
        self.picture.format = medium;
        let mut picture = self.picture.clone();
        if medium == PictureFormat::Gif {
            // An animation runs to the end, whichever step is on screen.
            picture.step = u32::MAX;
        }
        let host = Arc::clone(&cx.host);
        let task = cx.spawn(draw_and_write(picture, path, existing, host));
        self.stage = ExportStage::Writing { percent: 0, task };
    }

    /// Takes in the job's reports. Returns a message for the user once the file has been written.
    pub fn poll(&mut self) -> Option<String> {
        let ExportStage::Writing { percent, task } = &mut self.stage else {
            return None;
        };
        let report = task.reports().last()?;
        match report {
            ExportReport::Percent(done) => *percent = done,
            ExportReport::Finished(Ok(())) => {
                let note = self.picture.note_on_missing_glyphs().map(sentence_case);
                let sentences = [format!("Wrote {}.", self.name)].into_iter().chain(note);
                return Some(Vec::from_iter(sentences).join(" "));
            }
            ExportReport::Finished(Err(error)) => {
                self.stage = match error.kind() {
                    io::ErrorKind::AlreadyExists => ExportStage::FileExists,
                    _ => ExportStage::Failed(error.to_string()),
                };
            }
        }
        None
    }
}

/// A file name made from a title: "Prim 21x11, seed 78" gives `prim-21x11-seed-78.gif`.
fn suggested_name(title: &str) -> String {
    let words: Vec<String> = title
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(MAX_NAME_WORDS)
        .map(str::to_lowercase)
        .collect();
    if words.is_empty() {
        return "maze.gif".into();
    }
    format!("{}.gif", words.join("-"))
}

/// Describes a still picture of what `watch` shows.
fn picture_of(watch: &Watch, cx: &Context) -> PictureSpec {
    let searches = watch.search_rules();
    let overlay = match watch.overlay.unmet_need(&searches) {
        None => watch.overlay,
        Some(_) => Overlay::Recency,
    };
    PictureSpec {
        format: PictureFormat::Png,
        problem: watch.problem().clone(),
        shows_tree: watch.shows_tree == Some(true) || watch.undrawable().is_some(),
        title: watch.snapshot.title.clone(),
        searches,
        starts: watch.start..watch.start + 1,
        step: watch.step(),
        overlay,
        palette: cx.appearance.theme.palette().unwrap_or(&Palette::LIGHT),
        size: None,
        duration: None,
    }
}

/// The chunks of an export. The file is written only once the picture is whole, so a cancelled
/// export leaves nothing behind.
fn draw_and_write(
    picture: PictureSpec,
    path: PathBuf,
    existing: IfExists,
    host: Arc<dyn Host>,
) -> impl Iterator<Item = Option<ExportReport>> + Send {
    let mut unfinished = Some(PictureRenderer::new(picture));
    let mut bytes = Vec::new();
    let reports = std::iter::from_fn(move || {
        let drawing = unfinished.as_mut()?;
        let result = match drawing.advance(&mut bytes) {
            Ok(has_more) if has_more => {
                let percent = (drawing.progress() * 100.0) as u32;
                return Some(ExportReport::Percent(percent));
            }
            Ok(_) => host.write(&path, existing, &|out| out.write_all(&bytes)),
            Err(error) => Err(error),
        };
        unfinished = None;
        Some(ExportReport::Finished(result))
    });
    reports.map(Some)
}
