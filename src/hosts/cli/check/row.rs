//! What became of one answer, or of one student of a class.

use crate::classroom::homework::{Mark, Report};
use crate::classroom::roster::Student;
use crate::files::format::ReadError;
use crate::search::Problem;
use crate::support::text::{counted, printable};

/// What became of an answer. A summary lists these in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerStatus {
    Right,
    Wrong,
    /// Some of the answer was not understood, so a person must mark it.
    Review,
    /// The student handed nothing in.
    Missing,
    Unreadable,
    /// The student handed in several files.
    Doubled,
    /// The file could not be given to a student.
    Unmatched,
}

impl AnswerStatus {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Review => "review",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
            Self::Doubled => "doubled",
            Self::Unmatched => "unmatched",
        }
    }

    pub const fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }

    /// Whether there is a file that has no mark.
    pub fn needs_attention(self) -> bool {
        matches!(
            self,
            Self::Review | Self::Unreadable | Self::Doubled | Self::Unmatched
        )
    }
}

/// One line of the results.
pub struct ResultRow {
    pub student: Option<Student>,
    /// The file's name.
    pub answer: String,
    pub status: AnswerStatus,
    /// The marks, and the problem that they are for.
    pub report: Option<(Report, Problem)>,
    /// The first mistake, or why there is no mark.
    pub comment: String,
}

impl ResultRow {
    pub fn marked(answer: String, problem: &Problem, report: Result<Report, ReadError>) -> Self {
        let report = match report {
            Ok(Report {
                review: Some(reason),
                ..
            }) => return Self::unmarked(answer, AnswerStatus::Review, reason),
            Ok(report) => report,
            Err(error) => {
                return Self::unmarked(
                    answer.clone(),
                    AnswerStatus::Unreadable,
                    error.in_file(answer).headline(),
                );
            }
        };
        let mistake = report
            .first_fault()
            .map(|mark| format!("{}: {}", subject(problem, mark), mark.message));
        let status = AnswerStatus::of(mistake.is_none());
        let comment = mistake.or_else(|| unlisted_starts_remark(problem, &report));
        Self {
            student: None,
            answer,
            status,
            report: Some((report, problem.clone())),
            comment: comment.unwrap_or_default(),
        }
    }

    pub const fn unmarked(answer: String, status: AnswerStatus, comment: String) -> Self {
        Self {
            student: None,
            answer,
            status,
            report: None,
            comment,
        }
    }

    /// Adds a sentence to the comment.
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
        let (report, _) = self.report.as_ref()?;
        report.first_fault()
    }
}

/// Points to three decimals. Anything short of full points stays below 1.
pub fn rounded(points: f64) -> f64 {
    let ceiling = if points < 1.0 { 0.999 } else { 1.0 };
    ((points * 1000.0).round() / 1000.0).min(ceiling)
}

/// What a mark is for, such as `A's path`.
pub fn subject(problem: &Problem, mark: &Mark) -> String {
    // A puzzle has one start, whose label is a whole state.
    if problem.puzzle().is_some() {
        return format!("The {}", mark.kind.name());
    }
    format!(
        "{}'s {}",
        printable(problem.start(mark.start).label()),
        mark.kind.name()
    )
}

/// A remark on the starts that an answer leaves out, if it holds only orders.
pub fn unlisted_starts_remark(problem: &Problem, report: &Report) -> Option<String> {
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
