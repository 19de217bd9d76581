//! `mazescope check`: marks for a student's orders, paths and numbers.

mod report;
mod row;
mod sheets;
mod submissions;
mod summary;

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::maze_args::MazeArgs;
use super::output::{self, Failure, Verdict};
use super::screen::LookArgs;
use super::search_args::SearchArgs;
use crate::classroom::homework::{
    MAX_ANSWER_BYTES, Marker, Report, Strictness, check_answer_length,
};
use crate::classroom::roster::SEATING;
use crate::files::document::{Ask, Document};
use crate::files::format::{self, ReadError};
use crate::files::source::{PIPED, Source, is_standard_stream};
use crate::screen::app::watch::{self, Setup};
use crate::search::{Problem, Rules};
use crate::support::text::{counted, printable};
use report::{write_csv, write_json, write_marks, write_table};
use row::{Row, Status};
use sheets::Sheets;
use submissions::Class;

#[derive(clap::Args)]
pub struct Args {
    /// A maze or graph, or the folder of a class's worksheets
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

impl Args {
    fn style(&self) -> Option<Style> {
        self.style.or(self.json.then_some(Style::Json))
    }

    fn load(&self, file: &Path) -> Result<(Source, Document<Problem>), Failure> {
        let (source, document) = self.maze.load_for(file, self.search.options())?;
        Ok((
            source,
            Document {
                ask: self.ask.unwrap_or(document.ask),
                ..document
            },
        ))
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

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    if args
        .answers
        .iter()
        .chain([&args.file])
        .filter(|path| is_standard_stream(path))
        .count()
        > 1
    {
        return Err(Failure::new(
            "standard input can be read only once; give - once, and name files for the rest",
        ));
    }
    if args.show && args.answers.len() > 1 {
        return Err(Failure::new(
            "--show opens one answer at a time; name only one",
        ));
    }
    if args.file.is_dir()
        && (args.answers.iter().any(|path| path.is_dir()) || args.file.join(SEATING).exists())
    {
        return mark_class(args);
    }
    let (source, document) = args.load(&args.file)?;
    let marker = args.marker(&document)?;
    let Marker { problem, rules, .. } = marker;
    let style = args
        .style()
        .or((args.answers.len() > 1).then_some(Style::Table));
    let Some(style) = style else {
        let report = mark_file(marker, &args.answers[0]).1?;
        output::print(|out| write_marks(out, problem, &report))?;
        if args.show {
            let title = args.answers[0]
                .file_name()
                .filter(|_| !is_standard_stream(&args.answers[0]))
                .map_or("The answer".into(), |name| name.to_string_lossy());
            let mark = report.first_fault().unwrap_or(&report.marks[0]).clone();
            let document = Document {
                title: document.title.clone().or(Some(source.name())),
                ..document.clone()
            };
            show(
                &args.look,
                document,
                rules,
                watch::Answer {
                    title: title.into(),
                    mark,
                },
            )?;
        }
        return Ok(report.first_fault().is_none().into());
    };
    let marked = args.answers.iter().map(|path| mark_file(marker, path));
    let rows: Vec<Row> = marked
        .map(|(name, report)| Row::marked(name, problem, report))
        .collect();
    print_rows(&rows, style)?;
    match rows
        .iter()
        .filter(|row| row.status.needs_attention())
        .count()
    {
        0 => Ok(rows.iter().all(|row| row.status == Status::Right).into()),
        unread => Err(Failure::new(format!(
            "{} could not be read; see the rows",
            counted(unread, "answer")
        ))),
    }
}

/// Opens an answer beside the right one, at the first difference.
pub fn show(
    look: &LookArgs,
    document: Document<Problem>,
    rules: Rules,
    answer: watch::Answer,
) -> Result<(), Failure> {
    let setup = Setup {
        rules: vec![rules],
        step: Some(answer.telling_step()),
        answer: Some(answer),
        ..Setup::default()
    };
    look.watch(
        Document {
            notes: Vec::new(),
            ..document
        }
        .into(),
        setup,
    )
    .map(drop)
}

fn mark_class(args: &Args) -> Result<Verdict, Failure> {
    if args.show {
        return Err(Failure::new(
            "--show opens one answer at a time; name its sheet's .json file and the answer",
        ));
    }
    let Sheets { students, configs } = Sheets::open(&args.file)?;
    let files = submissions::gather(&args.answers)?;
    let documents = configs
        .iter()
        .map(|config| args.load(config))
        .collect::<Result<Vec<_>, _>>()?;
    let markers = documents
        .iter()
        .map(|(_, document)| args.marker(document))
        .collect::<Result<_, _>>()?;
    let rows = Class {
        students: &students,
        markers,
    }
    .rows(&files);
    let (style, summary) = (
        args.style().unwrap_or(Style::Table),
        summary::summary(&rows),
    );
    print_rows(&rows, style)?;
    match style {
        Style::Table => output::print(|out| writeln!(out, "\n{summary}"))?,
        Style::Json | Style::Csv => output::note(summary),
    }
    match rows
        .iter()
        .filter(|row| row.status.needs_attention())
        .count()
    {
        0 => Ok(rows.iter().all(|row| row.status == Status::Right).into()),
        left => Err(Failure::new(format!(
            "{} could not be marked; see the comments",
            counted(left, "row")
        ))),
    }
}

fn print_rows(rows: &[Row], style: Style) -> Result<(), Failure> {
    output::print(|out| match style {
        Style::Table => write_table(out, rows),
        Style::Json => write_json(out, rows),
        Style::Csv => write_csv(out, rows),
    })
}

/// The answer's name, and its marks.
fn mark_file(marker: Marker, path: &Path) -> (String, Result<Report, ReadError>) {
    let name = if is_standard_stream(path) {
        PIPED.to_owned()
    } else {
        path.display().to_string()
    };
    let report = read_bytes(path).and_then(|bytes| marker.mark(&bytes));
    if let Some(lines) = report
        .as_ref()
        .ok()
        .and_then(|report| report.ignored.as_ref())
    {
        output::note(format_args!("{}: ignored {lines}", printable(&name)));
    }
    (name.clone(), report.map_err(|error| error.in_file(name)))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    if !is_standard_stream(path) {
        check_answer_length(path.metadata().map_or(0, |file| file.len()))?;
        format::read_file(path)
    } else if io::stdin().is_terminal() {
        Err(ReadError::new(
            "nothing is piped in; pipe an answer to it, or name a file",
        ))
    } else {
        format::read_limited(io::stdin().lock().take(MAX_ANSWER_BYTES + 1))
    }
}
