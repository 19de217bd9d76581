//! `mazescope check`: marks a student's orders, paths and numbers, or those of a whole class.
//!
//! The marking itself is `classroom::homework`. For a class, `sheets` reads the folder that
//! `worksheet` wrote, `download` finds the files, and `submissions` decides whose each is. Every
//! answer becomes a `row`, which `report` or `gradebook` prints and `summary` counts.

mod answer_file;
mod download;
mod gradebook;
mod report;
mod row;
mod sheets;
mod submissions;
mod summary;

use std::io::Write;
use std::path::{Path, PathBuf};

use super::maze_args::MazeArgs;
use super::output::{self, CommandResult, Failure};
use super::screen_args::ScreenArgs;
use super::search_args::SearchArgs;
use crate::classroom::homework::{Marker, Report, Strictness};
use crate::classroom::roster::{SEATING, without_canvas_heading};
use crate::files::document::{Ask, Document};
use crate::files::format::ReadError;
use crate::files::source::{STANDARD_INPUT_NAME, Source, is_standard_stream};
use crate::screen::app::watch::MarkedAnswer;
use crate::search::{Problem, PuzzleKind};
use crate::support::text::{counted, printable};
use answer_file::read_answer;
use gradebook::GradebookArgs;
use report::{write_csv, write_json, write_marks, write_table};
use row::{AnswerStatus, ResultRow};
use sheets::Sheets;
use submissions::Class;

#[derive(clap::Args)]
pub struct CheckCommand {
    /// A maze, graph or puzzle, or a folder of worksheets
    file: PathBuf,
    /// A file of orders or paths, - for standard input, or the folder of a class's submissions
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// What an answer must hold: any of order, numbers, path and cost [default: the file's, or else any part]
    #[arg(long, value_name = "PARTS")]
    ask: Option<Ask>,
    /// Accept every order that the algorithm allows
    #[arg(long)]
    any_ties: bool,
    /// Print a row for each answer [default: table, if there are several]
    #[arg(long = "as", value_name = "STYLE", ignore_case = true)]
    style: Option<RowStyle>,
    /// The same as --as json
    #[arg(long, conflicts_with = "style")]
    json: bool,
    /// Open the answer beside the right one, at the first difference
    #[arg(long, conflicts_with_all = ["style", "json"])]
    show: bool,
    #[command(flatten)]
    gradebook: GradebookArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    screen: ScreenArgs,
}

/// The value of `--as`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum RowStyle {
    Table,
    Json,
    Csv,
}

impl CheckCommand {
    fn style(&self) -> Option<RowStyle> {
        self.style.or(self.json.then_some(RowStyle::Json))
    }

    /// Reads a problem, with `--ask` in place of what its file asks for.
    fn load(&self, file: &Path) -> Result<(Source, Document<Problem>), Failure> {
        let (source, mut document) = self.maze.load_for_search(file, self.search.options())?;
        if let Some(puzzle) = document.problem().puzzle()
            && let PuzzleKind::Tour(_) = puzzle.kind()
        {
            return Err(Failure::new(puzzle.refusal("check")));
        }
        document.ask = self.ask.unwrap_or(document.ask);
        Ok((source, document))
    }

    /// Whether the arguments are a folder of worksheets and the answers to them.
    fn names_a_class(&self) -> bool {
        self.file.is_dir()
            && (self.answers.iter().any(|path| path.is_dir()) || self.file.join(SEATING).exists())
    }

    fn marker<'d>(&self, document: &'d Document<Problem>) -> Result<Marker<'d>, Failure> {
        let strictness = if self.any_ties {
            Strictness::AnyTies
        } else {
            Strictness::Exact
        };
        Ok(Marker::new(document, self.search.options(), strictness)?)
    }
}

pub fn run(args: &CheckCommand) -> Result<CommandResult, Failure> {
    let paths = args.answers.iter().chain([&args.file]);
    if paths.filter(|path| is_standard_stream(path)).count() > 1 {
        return Err(Failure::new(
            "standard input can be read only once; give - once, and name files for the rest",
        ));
    }
    if args.show && args.answers.len() > 1 {
        return Err(Failure::new(
            "--show opens one answer at a time; name only one",
        ));
    }
    if args.names_a_class() {
        return mark_class(args);
    }
    if args.gradebook.is_given() {
        return Err(Failure::new(
            "--gradebook takes a whole class; name the folder that worksheet --roster wrote, and the folder of submissions",
        ));
    }
    match (&args.answers[..], args.style()) {
        ([answer], None) => mark_one_answer(answer, args),
        (_, style) => mark_answers_in_rows(style.unwrap_or(RowStyle::Table), args),
    }
}

/// Prints the marks of one answer as sentences, and perhaps shows it on the screen.
fn mark_one_answer(path: &Path, args: &CheckCommand) -> Result<CommandResult, Failure> {
    let (source, document) = args.load(&args.file)?;
    let marker = args.marker(&document)?;
    let report = mark_file(marker, path)?;
    output::print(|out| write_marks(out, marker.problem, &report))?;
    if report.review.is_some() {
        return Err(Failure::new(
            "the answer has no points; mark it yourself, or mend that line",
        ));
    }
    if args.show
        && let Some(mark) = report.first_fault().or(report.marks.first())
    {
        let title = match path.file_name() {
            Some(name) if !is_standard_stream(path) => name.to_string_lossy().into_owned(),
            Some(_) | None => "The answer".to_owned(),
        };
        let answer = MarkedAnswer {
            title,
            mark: mark.clone(),
        };
        let mut shown = document.clone();
        shown.title.get_or_insert(source.name());
        args.screen.watch_answer(shown, marker.rules, answer)?;
    }
    Ok(report.first_fault().is_none().into())
}

/// Prints a row for each answer to one problem.
fn mark_answers_in_rows(style: RowStyle, args: &CheckCommand) -> Result<CommandResult, Failure> {
    let (_, document) = args.load(&args.file)?;
    let marker = args.marker(&document)?;
    let rows: Vec<ResultRow> = args
        .answers
        .iter()
        .map(|path| ResultRow::marked(answer_name(path), marker.problem, mark_file(marker, path)))
        .collect();
    print_rows(&rows, style)?;
    match count_unmarked(&rows) {
        0 => Ok(verdict(&rows)),
        unread => Err(Failure::new(format!(
            "{} could not be marked; see the rows",
            counted(unread, "answer")
        ))),
    }
}

/// Prints a row for each student, marked against their own sheet, and then a summary.
fn mark_class(args: &CheckCommand) -> Result<CommandResult, Failure> {
    if args.show {
        return Err(Failure::new(
            "--show opens one answer at a time; name its sheet's .json file and the answer",
        ));
    }
    let Sheets { students, configs } = Sheets::open(&args.file)?;
    let grade_column = args.gradebook.open(&students)?;
    let files = download::gather(&args.answers)?;
    let mut documents = Vec::new();
    for config in &configs {
        let (_, document) = args.load(config)?;
        documents.push(document);
    }
    let markers = documents.iter().map(|document| args.marker(document));
    let class = Class {
        students: &students,
        markers: markers.collect::<Result<_, _>>()?,
    };
    let rows = class.rows(&files);

    let summary = summary::summary(&rows);
    if let Some(grade_column) = grade_column {
        output::note(summary);
        let unplaced = grade_column.print(&rows, &students)?;
        if unplaced > 0 {
            return Err(Failure::new(format!(
                "the points of {} found no row in the grade book; enter them by hand from --as csv",
                counted(unplaced, "student")
            )));
        }
    } else {
        let style = args.style().unwrap_or(RowStyle::Table);
        print_rows(&rows, style)?;
        match style {
            RowStyle::Table => output::print(|out| writeln!(out, "\n{summary}"))?,
            RowStyle::Json | RowStyle::Csv => output::note(summary),
        }
    }
    match count_unmarked(&rows) {
        0 => Ok(verdict(&rows)),
        unmarked => Err(Failure::new(format!(
            "{} could not be marked; see the comments",
            counted(unmarked, "row")
        ))),
    }
}

/// How many rows have a file with no mark.
fn count_unmarked(rows: &[ResultRow]) -> usize {
    rows.iter()
        .filter(|row| row.status.needs_attention())
        .count()
}

fn verdict(rows: &[ResultRow]) -> CommandResult {
    rows.iter()
        .all(|row| row.status == AnswerStatus::Right)
        .into()
}

fn print_rows(rows: &[ResultRow], style: RowStyle) -> Result<(), Failure> {
    output::print(|out| match style {
        RowStyle::Table => write_table(out, rows),
        RowStyle::Json => write_json(out, rows),
        RowStyle::Csv => write_csv(out, rows),
    })
}

/// What messages and rows call an answer.
fn answer_name(path: &Path) -> String {
    if is_standard_stream(path) {
        STANDARD_INPUT_NAME.to_owned()
    } else {
        path.display().to_string()
    }
}

/// Reads and marks an answer, and tells the user which of its lines were ignored.
fn mark_file(marker: Marker, path: &Path) -> Result<Report, ReadError> {
    let name = answer_name(path);
    let report = read_answer(path)
        .and_then(|bytes| marker.mark(&without_canvas_heading(&name, bytes)))
        .map_err(|error| error.in_file(&name))?;
    if let Some(lines) = &report.ignored {
        output::note(format_args!("{}: ignored {lines}", printable(&name)));
    }
    Ok(report)
}
