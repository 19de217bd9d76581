//! What became of one answer, or of one student of a class.

use crate::classroom::homework::{Mark, Report};
use crate::classroom::roster::Student;
use crate::files::format::ReadError;
use crate::search::Problem;
use crate::support::text::{counted, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Right,
    Wrong,
    Missing,
    Unreadable,
    Doubled,
    Unmatched,
}

impl Status {
    pub const fn name(self) -> &'static str {
        [
            "right",
            "wrong",
            "missing",
            "unreadable",
            "doubled",
            "unmatched",
        ][self as usize]
    }

    pub const fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }

    /// Whether there is a file that has no mark.
    pub fn needs_attention(self) -> bool {
        self > Self::Missing
    }
}

pub struct Row {
    pub student: Option<Student>,
    /// The file's name.
    pub answer: String,
    pub status: Status,
    /// The marks, and the problem that they are for.
    pub report: Option<(Report, Problem)>,
    /// The first mistake, or why there is no mark.
    pub comment: String,
}

impl Row {
    pub fn marked(answer: String, problem: &Problem, report: Result<Report, ReadError>) -> Self {
        let report = match report {
            Ok(report) => report,
            Err(error) => {
                return Self::unmarked(
                    answer.clone(),
                    Status::Unreadable,
                    error.in_file(answer).headline(),
                );
            }
        };
        let mistake = report
            .first_fault()
            .map(|mark| format!("{}: {}", subject(problem, mark), mark.message));
        let status = Status::of(mistake.is_none());
        let remarks: Vec<_> = mistake
            .or_else(|| unlisted(problem, &report))
            .into_iter()
            .chain(doubted(&report))
            .collect();
        Self {
            student: None,
            answer,
            status,
            report: Some((report, problem.clone())),
            comment: remarks.join(" "),
        }
    }

    pub const fn unmarked(answer: String, status: Status, comment: String) -> Self {
        Self {
            student: None,
            answer,
            status,
            report: None,
            comment,
        }
    }

    pub fn remark(&mut self, sentence: &str) {
        self.comment = format!("{} {sentence}", self.comment).trim().to_owned();
    }

    /// How many marks are right, and how many there are.
    pub fn score(&self) -> Option<(usize, usize)> {
        self.report
            .as_ref()
            .map(|(report, _)| (report.right(), report.marks.len()))
    }

    pub fn points(&self) -> Option<f64> {
        self.report.as_ref().map(|(report, _)| report.points())
    }

    pub fn first_fault(&self) -> Option<&Mark> {
        self.report.as_ref()?.0.first_fault()
    }
}

/// To three decimals, but never up to 1.
pub fn rounded(points: f64) -> f64 {
    ((points * 1000.0).round() / 1000.0).min(if points < 1.0 { 0.999 } else { 1.0 })
}

/// `A's path`.
pub fn subject(problem: &Problem, mark: &Mark) -> String {
    format!(
        "{}'s {}",
        printable(problem.start(mark.start).label()),
        mark.kind.name()
    )
}

/// Says so if the answer is of lists alone, and leaves out some starts.
pub fn unlisted(problem: &Problem, report: &Report) -> Option<String> {
    let left_out = report.unmarked(problem);
    let label = printable(left_out.first()?);
    Some(match left_out.len() - 1 {
        0 => format!("No list was given for {label}."),
        1 => format!(
            "No list was given for {label} or {}.",
            printable(left_out[1])
        ),
        more => format!(
            "No list was given for {label} or {}.",
            counted(more, "other start")
        ),
    })
}

/// Says so if a line that may hold an answer was passed over.
pub fn doubted(report: &Report) -> Option<String> {
    report
        .doubted
        .as_ref()
        .map(|lines| format!("Not marked, so look at it: {lines}."))
}
