//! Marks as sentences for one answer, or as a row each for several.

use std::io::{self, Write};

use serde::Serialize;

use super::row::{Row, Status, doubted, rounded, subject, unlisted};
use crate::classroom::homework::{Fault, Report};
use crate::hosts::cli::listing::{Align, Table, write_objects};
use crate::present::export::trace::spreadsheet_text;
use crate::search::Problem;
use crate::support::text::{clipped_start, excerpt, printable};

pub fn write_marks(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    for mark in &report.marks {
        writeln!(
            out,
            "{} is {}. {}",
            subject(problem, mark),
            Status::of(mark.fault.is_none()).name(),
            mark.message
        )?;
    }
    match (report.right(), report.marks.len(), rounded(report.points())) {
        (right, marks, points) if right < marks && points > 0.0 => {
            writeln!(out, "{right} of {marks} right; {points} points of 1.")?
        }
        (right, marks @ 2.., _) => writeln!(out, "{right} of {marks} right.")?,
        _ => {}
    }
    unlisted(problem, report)
        .into_iter()
        .chain(doubted(report))
        .try_for_each(|remark| writeln!(out, "{remark}"))
}

fn has_students(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.student.is_some())
}

/// The name, the first id and the sheet.
fn student_fields(row: &Row) -> [String; 3] {
    let fields = row.student.as_ref().map(|student| {
        [
            student.name.clone(),
            student.ids.first().cloned().unwrap_or_default(),
            student.sheet.to_string(),
        ]
    });
    fields.unwrap_or_default()
}

pub fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    fn write<const N: usize>(
        headings: [&'static str; N],
        lines: &[[String; N]],
        out: &mut impl Write,
    ) -> io::Result<()> {
        Table::fitting(headings.map(|heading| (heading, Align::Left)), lines).write(lines, out)
    }
    let or_dash = |field: Option<String>| {
        field
            .filter(|field| !field.is_empty())
            .unwrap_or_else(|| "-".into())
    };
    let fields = |row: &Row| {
        [
            printable(&row.answer).into_owned(),
            row.status.name().to_owned(),
            or_dash(row.score().map(|(right, marks)| format!("{right}/{marks}"))),
            or_dash(row.points().map(|points| rounded(points).to_string())),
            printable(&row.comment).into_owned(),
        ]
    };
    if !has_students(rows) {
        return write(
            ["answer", "result", "score", "points", "comment"],
            &Vec::from_iter(rows.iter().map(fields)),
            out,
        );
    }
    // Downloads have long names, so a file is named only where no student is.
    let with_student = |row: &Row| {
        let ([name, _, sheet], [answer, result, score, points, comment]) =
            (student_fields(row), fields(row));
        let (name, comment) = match row.status {
            Status::Unmatched => (name, format!("{answer}: {comment}")),
            _ if name.is_empty() => (clipped_start(&answer, 40).into_owned(), comment),
            _ => (excerpt(&name, 40), comment),
        };
        [
            or_dash(Some(name)),
            or_dash(Some(sheet)),
            result,
            score,
            points,
            comment,
        ]
    };
    write(
        ["student", "sheet", "result", "score", "points", "comment"],
        &Vec::from_iter(rows.iter().map(with_student)),
        out,
    )
}

pub fn write_csv(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let first = if has_students(rows) { 0 } else { 3 };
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
    fn new(row: &'a Row, is_class: bool) -> Self {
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
        let ((right, marked), student) = (row.score().unzip(), row.student.as_ref());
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
                id: student.and_then(|student| student.ids.first()),
                sheet: student.map(|student| student.sheet),
            }),
        }
    }
}

pub fn write_json(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let is_class = has_students(rows);
    write_objects(rows.iter().map(|row| RowJson::new(row, is_class)), out)
}
