//! `mazescope export`: draws a search as a GIF, a PNG or an SVG.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::compare_args::CompareArgs;
use super::inputs::Inputs;
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, CommandResult, Failure};
use super::overwrite::Overwrite;
use super::search_args::SearchArgs;
use crate::files::document::{NoteSetting, NoteShading};
use crate::present::export::pictures::{PictureFormat, PictureRenderer, PictureSpec, PixelSize};
use crate::present::scene::{Overlay, Palette};
use crate::search::LAST_STEP;
use crate::support::text::with_commas;

/// More starts than this make a picture that nobody can follow.
const MAX_STARTS: usize = 20;
/// How many seconds a GIF may last.
const DURATION_RANGE: RangeInclusive<f64> = 1.0..=600.0;

/// The value of `--theme`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum PictureTheme {
    Dark,
    Light,
}

impl PictureTheme {
    const fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &Palette::DARK,
            Self::Light => &Palette::LIGHT,
        }
    }
}

#[derive(clap::Args)]
pub struct ExportCommand {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// The file to write: .gif for an animation, .png or .svg for one step
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The step of the first start to show, or to end a GIF on [default: the last step of the last start]
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Draw the search tree of the first start, in place of the maze, the graph or the states
    #[arg(long, conflicts_with = "shading")]
    tree: bool,
    /// How long a GIF lasts, from 1 to 600 [default: 6, and 4 more for each start]
    #[arg(long, value_name = "SECONDS", value_parser = parse_duration)]
    duration: Option<Duration>,
    /// The most pixels that the picture may take [default: 1280x720 for a GIF, else 1920x1080]
    #[arg(long, value_name = "WxH")]
    size: Option<PixelSize>,
    /// The colours
    #[arg(long, value_name = "NAME", default_value = "dark", ignore_case = true)]
    theme: PictureTheme,
    /// What the colour of the searched cells or nodes says: taken (when), times (how often), g, h, f or differences
    #[arg(long, value_name = "NAME", default_value = "taken", value_parser = parse_shading)]
    shading: NoteShading,
    /// The heading [default: the file's title, or its name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

/// Parses a number of seconds, such as `8` or `8s`.
fn parse_duration(typed: &str) -> Result<Duration, &'static str> {
    match typed.trim_end_matches('s').parse() {
        Ok(seconds) if DURATION_RANGE.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("write a number of seconds from 1 to 600"),
    }
}

fn parse_shading(typed: &str) -> Result<NoteShading, String> {
    NoteShading::from_name(typed).ok_or_else(|| format!("use {}", NoteShading::choices()))
}

pub fn run(args: &ExportCommand) -> Result<CommandResult, Failure> {
    let job = plan_picture(args)?;
    let inputs = args.maze.inputs(&args.file);
    // Drawing may take minutes, so a name that cannot be written is refused first.
    args.overwrite.check(&args.output, &inputs)?;
    draw_and_write(job.clone(), args, &inputs)?;
    note_shortfalls(&job);
    Ok(CommandResult::Success)
}

/// Reads the problem, and settles what to draw.
fn plan_picture(args: &ExportCommand) -> Result<PictureSpec, Failure> {
    let Some(format) = PictureFormat::from_path(&args.output) else {
        return Err(Failure::new(format!(
            "{} names no kind of picture; end it in .gif, .png or .svg",
            args.output.display()
        )));
    };
    let (source, document) = args
        .maze
        .load_for_search(&args.file, args.search.options())?;
    let mut searches = args.compare.listed_side_by_side(&args.search, &document)?;
    if searches.is_empty() {
        searches.push(args.search.rules_to_solve(&document)?);
    }
    let overlay = Overlay::from(args.shading);
    if let Some(needed) = overlay.unmet_need(&searches) {
        return Err(Failure::new(format!(
            "--shading {} needs {needed}",
            args.shading.name()
        )));
    }
    let problem = document.problem().clone();
    // A step or a tree belongs to the search from one start.
    let start_count = if args.step.is_some() || args.tree {
        1
    } else {
        problem.start_count().min(MAX_STARTS)
    };
    let title = args.title.clone().or(document.title);
    Ok(PictureSpec {
        format,
        problem,
        shows_tree: args.tree,
        title: title.unwrap_or_else(|| source.name()),
        searches,
        overlay,
        starts: 0..start_count,
        step: args.step.unwrap_or(LAST_STEP),
        palette: args.theme.palette(),
        size: args.size,
        duration: args.duration,
    })
}

fn draw_and_write(job: PictureSpec, args: &ExportCommand, inputs: &Inputs) -> Result<(), Failure> {
    let mut drawing = PictureRenderer::new(job);
    let bar = output::progress(100, "percent");
    let show_progress =
        |drawing: &PictureRenderer| bar.set_position((drawing.progress() * 100.0) as u64);
    // What cannot be drawn is a fault of the input, so it is found before the output is opened.
    let undrawable = |reason| Failure::new(format!("{}: {reason}", args.file.display()));
    while drawing.prepare().map_err(undrawable)? {
        show_progress(&drawing);
    }
    args.overwrite.write(&args.output, inputs, |out| {
        while drawing.advance(out)? {
            show_progress(&drawing);
        }
        Ok(())
    })
}

/// Tells the user where the picture is not quite what they asked for.
fn note_shortfalls(job: &PictureSpec) {
    let start_count = job.problem.start_count();
    if job.starts.len() == MAX_STARTS && start_count > MAX_STARTS {
        output::note(format!(
            "drew the first {MAX_STARTS} of {} starts; --start picks others",
            with_commas(start_count)
        ));
    }
    if job.format != PictureFormat::Gif && job.duration.is_some() {
        output::note("--duration was not used, as only a .gif moves");
    }
    if let Some(note) = job.note_on_missing_glyphs() {
        output::note(note);
    }
}
