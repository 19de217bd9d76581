//! `mazescope export`: a search as a GIF, a PNG or an SVG.

use std::path::PathBuf;
use std::time::Duration;

use super::compare_args::CompareArgs;
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::overwrite::Overwrite;
use super::search_args::SearchArgs;
use crate::files::document::{NoteShading, Setting};
use crate::present::export::pictures::{Drawing, Job, Medium, Size, can_letter};
use crate::present::scene::{Overlay, Palette};
use crate::search::Problem;
use crate::support::text::grouped;

/// More starts than this make a picture that nobody can follow.
const MOST_STARTS: usize = 20;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Theme {
    Dark,
    Light,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// The file to write: .gif for an animation, .png or .svg for one step
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The step of the first start to show, or to end a GIF on [default: the last step of the last start]
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Draw the search tree of the first start, in place of the maze or the graph
    #[arg(long, conflicts_with = "shading")]
    tree: bool,
    /// How long a GIF lasts, from 1 to 600 [default: 6, and 4 more for each start]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    duration: Option<Duration>,
    /// The most pixels that the picture may take [default: 1280x720 for a GIF, else 1920x1080]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The colours
    #[arg(long, value_name = "NAME", default_value = "dark", ignore_case = true)]
    theme: Theme,
    /// What the colour of the searched cells or nodes says: taken (when), times (how often), g, h, f or differences
    #[arg(long, value_name = "NAME", default_value = "taken", value_parser = shading)]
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

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (1.0..=600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("write a number of seconds from 1 to 600")
}

fn shading(typed: &str) -> Result<NoteShading, String> {
    NoteShading::named(typed).ok_or_else(|| format!("use {}", NoteShading::choices()))
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let medium = Medium::of(&args.output).ok_or_else(|| {
        Failure::new(format!(
            "{} names no kind of picture; end it in .gif, .png or .svg",
            args.output.display()
        ))
    })?;
    let (source, document) = args.maze.load_for(&args.file, args.search.options())?;
    let problem = document.problem();
    let (searches, overlay) = (
        args.compare.side_by_side(&args.search, &document)?,
        Overlay::from(args.shading),
    );
    if let Some(needed) = overlay.objection(&searches) {
        return Err(Failure::new(format!(
            "--shading {} needs {needed}",
            args.shading.name()
        )));
    }
    let job = Job {
        medium,
        problem: problem.clone(),
        is_tree: args.tree,
        title: args
            .title
            .clone()
            .or_else(|| document.title.clone())
            .unwrap_or_else(|| source.name()),
        searches,
        overlay,
        starts: 0..if args.step.is_some() || args.tree {
            1
        } else {
            problem.start_count().min(MOST_STARTS)
        },
        step: args.step.unwrap_or(u32::MAX),
        palette: match args.theme {
            Theme::Dark => &Palette::DARK,
            Theme::Light => &Palette::LIGHT,
        },
        size: args.size,
        duration: args.duration,
    };
    let inputs = args.maze.inputs(&args.file);
    args.overwrite.check(&args.output, &inputs)?;
    let (mut drawing, bar) = (Drawing::new(job.clone()), output::progress(100, "percent"));
    let show = |drawing: &Drawing| bar.set_position((drawing.progress() * 100.0) as u64);
    while drawing
        .prepare()
        .map_err(|reason| Failure::new(format!("{}: {reason}", args.file.display())))?
    {
        show(&drawing);
    }
    args.overwrite.write(&args.output, &inputs, |out| {
        while drawing.advance(out)? {
            show(&drawing);
        }
        Ok(())
    })?;
    drop(bar);
    remark_on(&job);
    Ok(Verdict::Yes)
}

fn remark_on(job: &Job) {
    let starts = job.problem.start_count();
    if job.starts.len() == MOST_STARTS && starts > MOST_STARTS {
        output::note(format!(
            "drew the first {MOST_STARTS} of {} starts; --start picks others",
            grouped(starts)
        ));
    }
    if job.medium != Medium::Gif && job.duration.is_some() {
        output::note("--duration was not used, as only a .gif moves");
    }
    let labels: Vec<&str> = match &job.problem {
        Problem::Maze(maze) => maze
            .starts()
            .iter()
            .chain(maze.ends())
            .map(|point| point.label.as_str())
            .collect(),
        Problem::Graph(graph) => graph.nodes().map(|node| graph.name(node)).collect(),
    };
    if job.medium != Medium::Svg
        && !labels
            .into_iter()
            .chain([job.title.as_str()])
            .all(can_letter)
    {
        output::note(
            "some characters of the title or the labels were drawn as ?; an .svg can show them all",
        );
    }
}
