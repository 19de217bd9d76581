//! `check --gradebook`: prints a course site's export with the class's points in one column, and
//! tells the teacher whose grade was left alone.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::row::{ResultRow, rounded};
use crate::classroom::roster::{Grade, Gradebook, GradebookError, Student};
use crate::hosts::cli::output::{self, Failure};
use crate::support::text::{counted, printable};

const MIN_OUT_OF: f64 = 0.01;
const MAX_OUT_OF: f64 = 1_000_000.0;

/// The flags of `check` that fill in a grade book.
#[derive(clap::Args)]
pub struct GradebookArgs {
    /// Print this export of a course site's grade book, with a class's points filled in
    #[arg(long, value_name = "CSV", requires_all = ["column", "out_of"], conflicts_with_all = ["style", "json", "show"])]
    gradebook: Option<PathBuf>,
    /// Words of the name of the grade book's column, which is added if there is none
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// The grade for full marks
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = parse_out_of)]
    out_of: Option<f64>,
}

fn parse_out_of(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(number) if (MIN_OUT_OF..=MAX_OUT_OF).contains(&number) => Ok(number),
        _ => Err("give a number from 0.01 to 1000000, such as 10 or 2.5"),
    }
}

impl GradebookArgs {
    pub const fn is_given(&self) -> bool {
        self.gradebook.is_some()
    }

    /// Reads the export, if there is one, so that a question comes before any marking.
    pub fn open(&self, students: &[Student]) -> Result<Option<GradeColumn>, Failure> {
        let (Some(path), Some(column), Some(out_of)) = (&self.gradebook, &self.column, self.out_of)
        else {
            return Ok(None);
        };
        if students.iter().all(|student| student.name.is_empty()) {
            return Err(Failure::new(
                "these sheets have no names for --gradebook to match; put a students.csv with the columns sheet and student beside them",
            ));
        }
        match Gradebook::open(path, column) {
            Ok(gradebook) => Ok(Some(GradeColumn { gradebook, out_of })),
            Err(GradebookError::Unusable(error)) => Err(error.in_file(path.display()).into()),
            Err(GradebookError::SeveralColumns(headings)) => Err(ask_which_column(path, &headings)),
        }
    }
}

/// Gives each of the columns on a line, as the flag that chooses it.
fn ask_which_column(path: &Path, headings: &[String]) -> Failure {
    let mut question = format!("{} has several such columns; choose one:", path.display());
    for heading in headings {
        let heading = printable(heading);
        let quoted = shlex::try_quote(&heading).unwrap_or_default();
        question += &format!("\n  --column {quoted}");
    }
    Failure::new(question)
}

/// The column that a class's points go into.
pub struct GradeColumn {
    gradebook: Gradebook,
    out_of: f64,
}

impl GradeColumn {
    /// Prints the export and the notes on it. Returns how many students' points found no row.
    pub fn print(&self, rows: &[ResultRow], class: &[Student]) -> Result<usize, Failure> {
        let mut grades = Vec::new();
        for row in rows {
            if let Some(student) = &row.student {
                let points = row.points().map(rounded);
                grades.push(Grade { student, points });
            }
        }
        let result = self.gradebook.fill(&grades, self.out_of);
        output::print(|out| out.write_all(&result.bytes))?;

        let mut lines = self.describe_column(result.filled);
        lines.extend(describe_rows_without_points(rows, class));
        for (label, names) in [
            ("Not in the grade book", &result.absent),
            (
                "Left as it was, as no id tells them from a namesake",
                &result.ambiguous,
            ),
            ("Left as it was, with no sheet", &result.without_sheet),
            ("Matched by id under another name", &result.renamed),
            ("Replaced", &result.replaced),
        ] {
            if !names.is_empty() {
                lines.push(format!("{label}: {}.", printable(&names.join("; "))));
            }
        }
        output::note(lines.join("\n"));
        Ok(result.unplaced)
    }

    fn describe_column(&self, filled: usize) -> Vec<String> {
        let out_of = self.out_of;
        let grades = counted(filled, "grade");
        let heading = printable(self.gradebook.heading());
        let column = if self.gradebook.is_column_new() {
            "the new column"
        } else {
            "the column"
        };
        let mut lines = vec![format!(
            "{grades} out of {out_of} went into {column} '{heading}'."
        )];
        if let Some(possible) = self.gradebook.points_possible()
            && possible != out_of
        {
            lines.push(format!(
                "The grade book has that column out of {possible}; you may want --out-of {possible}."
            ));
        }
        lines
    }
}

/// Names the students with no points by their result, and then gives each row's reason.
fn describe_rows_without_points(rows: &[ResultRow], class: &[Student]) -> Vec<String> {
    let mut names_by_status: BTreeMap<_, Vec<String>> = BTreeMap::new();
    let mut reasons = Vec::new();
    for row in rows.iter().filter(|row| row.points().is_none()) {
        let mut subject = row.answer.clone();
        if let Some(student) = &row.student {
            subject = student.distinct_name(class);
            let names = names_by_status.entry(row.status).or_default();
            names.push(subject.clone());
        }
        if !row.comment.is_empty() {
            reasons.push(format!("  {subject}: {}", row.comment));
        }
    }
    let mut lines = Vec::new();
    for (status, names) in names_by_status {
        let status = status.name();
        lines.push(format!("Left as it was, {status}: {}.", names.join("; ")));
    }
    if !reasons.is_empty() {
        lines.push("To look at:".to_owned());
    }
    lines.extend(reasons.iter().map(|line| printable(line).into_owned()));
    lines
}
