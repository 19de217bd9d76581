//! `mazescope check`: marks for a student's paths or cells.

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::listing::{Align, Table, write_objects};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::screen::LookArgs;
use super::search_args::SearchArgs;
use crate::app::watch::{self, Setup};
use crate::document::Document;
use crate::export::trace::spreadsheet_text;
use crate::format::{self, ReadError};
use crate::homework::{Answer, Fault, MAX_ANSWER_BYTES, Mark, Marker, Report, Strictness, check_answer_length};
use crate::maze::Maze;
use crate::source::{PIPED, is_standard_stream};
use crate::text::{counted, printable};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// A file of compact paths or of the cells in the order taken, or - for standard input
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// Accept every order of cells that the algorithm allows
    #[arg(long)]
    any_ties: bool,
    /// Print a row for each answer [default: table, if there are several]
    #[arg(long = "as", value_name = "STYLE", ignore_case = true)]
    style: Option<Style>,
    /// The same as --as json
    #[arg(long, conflicts_with = "style")]
    json: bool,
    /// Open the answer beside the right one, at the first difference
    #[arg(long, conflicts_with_all = ["style", "json"])]
    show: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    look: LookArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    Table,
    Json,
    Csv,
}

/// One answer file, marked or not.
struct Row {
    name: String,
    report: Result<Report, ReadError>,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    if args.answers.iter().chain([&args.file]).filter(|path| is_standard_stream(path)).count() > 1 {
        return Err(Failure::new("standard input can be read only once; give - once, and name files for the rest"));
    }
    if args.show && args.answers.len() > 1 {
        return Err(Failure::new("--show opens one answer at a time; name only one"));
    }
    let (source, document) = args.maze.load(&args.file)?;
    let (maze, rules) = (&document.maze, args.search.rules(&document)?);
    let marker =
        Marker { maze, rules, strictness: if args.any_ties { Strictness::AnyTies } else { Strictness::Exact } };
    let style = args.style.or(args.json.then_some(Style::Json)).or((args.answers.len() > 1).then_some(Style::Table));
    let Some(style) = style else {
        let report = mark_file(marker, &args.answers[0]).report?;
        output::print(|out| write_marks(out, maze, &report))?;
        if args.show {
            let title = args.answers[0]
                .file_name()
                .filter(|_| !is_standard_stream(&args.answers[0]))
                .map_or("The answer".into(), |name| name.to_string_lossy());
            let answer =
                watch::Answer { title: title.into(), mark: report.first_fault().unwrap_or(&report.marks[0]).clone() };
            let setup = Setup {
                rules: vec![rules],
                step: Some(answer.telling_step()),
                answer: Some(answer),
                ..Setup::default()
            };
            let title = document.title.clone().or(Some(source.name()));
            args.look.watch(Document { title, notes: Vec::new(), ..document.clone() }.into(), setup)?;
        }
        return Ok(report.first_fault().is_none().into());
    };
    let rows: Vec<Row> = args.answers.iter().map(|path| mark_file(marker, path)).collect();
    output::print(|out| match style {
        Style::Table => write_table(out, maze, &rows),
        Style::Json => write_json(out, maze, &rows),
        Style::Csv => write_csv(out, maze, &rows),
    })?;
    match rows.iter().filter(|row| row.report.is_err()).count() {
        0 => Ok(rows.iter().all(|row| row.result() == "right").into()),
        unread => Err(Failure::new(format!("{} could not be read; see the rows", counted(unread, "answer")))),
    }
}

fn mark_file(marker: Marker, path: &Path) -> Row {
    let name = if is_standard_stream(path) { PIPED.to_owned() } else { path.display().to_string() };
    let report = read_bytes(path).and_then(|bytes| {
        let mut answer = Answer::read(&bytes, marker.maze, marker.rules)?;
        if let Some(remark) = answer.remark.take() {
            output::note(format_args!("{}: {remark}", printable(&name)));
        }
        marker.mark(answer)
    });
    Row { report: report.map_err(|error| error.in_file(&name)), name }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    if !is_standard_stream(path) {
        check_answer_length(path.metadata().map_or(0, |file| file.len()))?;
        format::read_file(path)
    } else if io::stdin().is_terminal() {
        Err(ReadError::new("nothing is piped in; pipe an answer to it, or name a file"))
    } else {
        format::read_limited(io::stdin().lock().take(MAX_ANSWER_BYTES + 1))
    }
}

fn right_or_wrong(right: bool) -> &'static str {
    if right { "right" } else { "wrong" }
}

/// `A's path`.
fn subject(maze: &Maze, mark: &Mark) -> String {
    format!("{}'s {}", printable(&maze.starts()[mark.start].label), mark.kind.name())
}

/// Says so if the answer is of lists alone, and leaves out some starts.
fn unmarked(maze: &Maze, report: &Report) -> Option<String> {
    let left_out = report.unmarked(maze);
    let label = printable(&left_out.first()?.label);
    Some(match left_out.len() - 1 {
        0 => format!("No list was given for {label}."),
        1 => format!("No list was given for {label} or {}.", printable(&left_out[1].label)),
        more => format!("No list was given for {label} or {}.", counted(more, "other start")),
    })
}

fn write_marks(out: &mut impl Write, maze: &Maze, report: &Report) -> io::Result<()> {
    for mark in &report.marks {
        writeln!(out, "{} is {}. {}", subject(maze, mark), right_or_wrong(mark.fault.is_none()), mark.message)?;
    }
    if report.marks.len() > 1 {
        writeln!(out, "{} of {} right.", report.right(), report.marks.len())?;
    }
    unmarked(maze, report).map_or(Ok(()), |unmarked| writeln!(out, "{unmarked}"))
}

impl Row {
    fn result(&self) -> &'static str {
        self.report.as_ref().map_or("unreadable", |report| right_or_wrong(report.first_fault().is_none()))
    }

    /// How many marks are right, and how many there are.
    fn score(&self) -> Option<(usize, usize)> {
        self.report.as_ref().ok().map(|report| (report.right(), report.marks.len()))
    }

    /// The first mistake, or why the file could not be read.
    fn comment(&self, maze: &Maze) -> String {
        match &self.report {
            Ok(report) => (report.first_fault().map(|mark| format!("{}: {}", subject(maze, mark), mark.message)))
                .or_else(|| unmarked(maze, report))
                .unwrap_or_default(),
            Err(error) => error.headline(),
        }
    }
}

fn write_table(out: &mut impl Write, maze: &Maze, rows: &[Row]) -> io::Result<()> {
    let fields = |row: &Row| {
        let score = row.score().map_or("-".to_owned(), |(right, marks)| format!("{right}/{marks}"));
        [printable(&row.name).into_owned(), row.result().to_owned(), score, row.comment(maze)]
    };
    let lines: Vec<_> = rows.iter().map(fields).collect();
    let columns = ["answer", "result", "score", "comment"].map(|heading| (heading, Align::Left));
    Table::fitting(columns, &lines).write(&lines, out)
}

fn write_csv(out: &mut impl Write, maze: &Maze, rows: &[Row]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["answer", "result", "right", "marked", "fault", "comment"])?;
    for row in rows {
        let (right, marked) =
            row.score().map(|(right, marks)| (right.to_string(), marks.to_string())).unwrap_or_default();
        let fault = row.report.as_ref().ok().and_then(|report| report.first_fault()?.fault).map_or("", Fault::name);
        writer.write_record(
            [&row.name, row.result(), &right, &marked, fault, &row.comment(maze)].map(spreadsheet_text),
        )?;
    }
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn write_json(out: &mut impl Write, maze: &Maze, rows: &[Row]) -> io::Result<()> {
    let mark = |mark: &Mark| {
        json!({
            "label": maze.starts()[mark.start].label,
            "kind": mark.kind.name(),
            "right": mark.fault.is_none(),
            "fault": mark.fault.map(Fault::name),
            "first_wrong": mark.first_wrong,
            "message": mark.message,
        })
    };
    let object = |row: &Row| {
        let (right, marked) = row.score().unzip();
        json!({
            "answer": row.name,
            "result": row.result(),
            "right": right,
            "marked": marked,
            "comment": row.comment(maze),
            "marks": Value::from_iter(row.report.iter().flat_map(|report| &report.marks).map(mark)),
        })
    };
    write_objects(rows.iter().map(object), out)
}
