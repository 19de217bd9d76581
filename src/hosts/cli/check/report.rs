//! Prints marks: as sentences for one answer, or as a table, CSV or JSON with a row for each.

use std::io::{self, Write};

use serde::Serialize;

use super::row::{AnswerStatus, ResultRow, rounded, subject, unlisted_starts_remark};
use crate::classroom::homework::{Fault, Report};
use crate::hosts::cli::listing::{TextColumn, TextTable, write_objects};
use crate::present::export::trace::spreadsheet_text;
use crate::search::Problem;
use crate::support::text::{clipped_start, excerpt, printable};

/// How many of the first columns of the CSV are about the student.
const STUDENT_COLUMNS: usize = 3;
const MAX_NAME_WIDTH: usize = 40;

/// Writes a sentence for each mark of one answer, and then the total.
pub fn write_marks(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    if let Some(reason) = &report.review {
        return writeln!(out, "The answer needs review. {}", printable(reason));
    }
    for mark in &report.marks {
        writeln!(
            out,
            "{} is {}. {}",
            subject(problem, mark),
            AnswerStatus::of(mark.fault.is_none()).name(),
            mark.message
        )?;
    }
    let right = report.right();
    let marks = report.marks.len();
    let points = rounded(report.points());
    if right < marks && points > 0.0 {
        writeln!(out, "{right} of {marks} right; {points} points of 1.")?;
    } else if marks > 1 {
        writeln!(out, "{right} of {marks} right.")?;
    }
    if let Some(remark) = unlisted_starts_remark(problem, report) {
        writeln!(out, "{remark}")?;
    }
    Ok(())
}

fn has_students(rows: &[ResultRow]) -> bool {
    rows.iter().any(|row| row.student.is_some())
}

/// The student's name, first id and sheet, which are empty for a row with no student.
fn student_fields(row: &ResultRow) -> [String; STUDENT_COLUMNS] {
    let Some(student) = &row.student else {
        return Default::default();
    };
    [
        student.name.clone(),
        student.ids.first().cloned().unwrap_or_default(),
        student.sheet.to_string(),
    ]
}

pub fn write_table(out: &mut impl Write, rows: &[ResultRow]) -> io::Result<()> {
    if has_students(rows) {
        let headings = ["student", "sheet", "result", "score", "points", "comment"];
        write_columns(headings, rows.iter().map(student_table_row), out)
    } else {
        let headings = ["answer", "result", "score", "points", "comment"];
        write_columns(headings, rows.iter().map(answer_table_row), out)
    }
}

fn write_columns<const N: usize>(
    headings: [&'static str; N],
    rows: impl Iterator<Item = [String; N]>,
    out: &mut impl Write,
) -> io::Result<()> {
    let rows: Vec<_> = rows.collect();
    TextTable::fitting(headings.map(TextColumn::left), &rows).write(&rows, out)
}

fn answer_table_row(row: &ResultRow) -> [String; 5] {
    let score = row.score().map(|(right, marks)| format!("{right}/{marks}"));
    let points = row.points().map(|points| rounded(points).to_string());
    [
        printable(&row.answer).into_owned(),
        row.status.name().to_owned(),
        or_dash(score.unwrap_or_default()),
        or_dash(points.unwrap_or_default()),
        printable(&row.comment).into_owned(),
    ]
}

/// Downloads have long names, so a file is named only where no student is.
fn student_table_row(row: &ResultRow) -> [String; 6] {
    let [mut name, _, sheet] = student_fields(row);
    let [answer, result, score, points, mut comment] = answer_table_row(row);
    if row.status == AnswerStatus::Unmatched {
        comment = format!("{answer}: {comment}");
    } else if name.is_empty() {
        name = clipped_start(&answer, MAX_NAME_WIDTH).into_owned();
    } else {
        name = excerpt(&name, MAX_NAME_WIDTH);
    }
    [
        or_dash(name),
        or_dash(sheet),
        result,
        score,
        points,
        comment,
    ]
}

fn or_dash(field: String) -> String {
    if field.is_empty() {
        "-".to_owned()
    } else {
        field
    }
}

pub fn write_csv(out: &mut impl Write, rows: &[ResultRow]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let first = if has_students(rows) {
        0
    } else {
        STUDENT_COLUMNS
    };
    let headings = [
        "student", "id", "sheet", "answer", "result", "right", "marked", "fault", "comment",
        "points",
    ];
    writer.write_record(&headings[first..])?;
    for row in rows {
        let [student, id, sheet] = student_fields(row);
        let (right, marked) = row
            .score()
            .map(|(right, marks)| (right.to_string(), marks.to_string()))
            .unwrap_or_default();
        let fault = row
            .first_fault()
            .and_then(|mark| mark.fault)
            .map_or("", Fault::name);
        let points = row
            .points()
            .map(|points| rounded(points).to_string())
            .unwrap_or_default();
        let fields = [
            &student,
            &id,
            &sheet,
            &row.answer,
            row.status.name(),
            &right,
            &marked,
            fault,
            &row.comment,
            &points,
        ];
        writer.write_record(&fields.map(spreadsheet_text)[first..])?;
    }
    out.write_all(
        &writer
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?,
    )
}

/// A [`ResultRow`] as `--as json` prints it.
#[derive(Serialize)]
struct RowJson<'a> {
    answer: Option<&'a str>,
    result: &'static str,
    right: Option<usize>,
    marked: Option<usize>,
    comment: &'a str,
    marks: Vec<MarkJson<'a>>,
    points: Option<f64>,
    /// Every row of a class has these fields.
    #[serde(flatten)]
    student: Option<StudentJson<'a>>,
}

#[derive(Serialize)]
struct MarkJson<'a> {
    label: &'a str,
    kind: &'static str,
    right: bool,
    fault: Option<&'static str>,
    first_wrong: Option<u32>,
    message: &'a str,
    points: f64,
}

#[derive(Serialize)]
struct StudentJson<'a> {
    student: Option<&'a str>,
    id: Option<&'a String>,
    sheet: Option<usize>,
}

impl<'a> RowJson<'a> {
    fn new(row: &'a ResultRow, is_class: bool) -> Self {
        let marks = row.report.iter().flat_map(|(report, problem)| {
            report.marks.iter().map(|mark| MarkJson {
                label: problem.start(mark.start).label(),
                kind: mark.kind.name(),
                right: mark.fault.is_none(),
                fault: mark.fault.map(Fault::name),
                first_wrong: mark.first_wrong,
                message: &mark.message,
                points: rounded(mark.points),
            })
        });
        let (right, marked) = row.score().unzip();
        let student = row.student.as_ref();
        Self {
            answer: Some(&*row.answer).filter(|answer| !answer.is_empty()),
            result: row.status.name(),
            right,
            marked,
            comment: &row.comment,
            marks: marks.collect(),
            points: row.points().map(rounded),
            student: is_class.then(|| StudentJson {
                student: student
                    .map(|student| &*student.name)
                    .filter(|name| !name.is_empty()),
                id: student
                    .and_then(|student| student.ids.first())
                    .filter(|id| !id.is_empty()),
                sheet: student.map(|student| student.sheet),
            }),
        }
    }
}

pub fn write_json(out: &mut impl Write, rows: &[ResultRow]) -> io::Result<()> {
    let is_class = has_students(rows);
    write_objects(rows.iter().map(|row| RowJson::new(row, is_class)), out)
}
