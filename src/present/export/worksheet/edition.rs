//! The two editions of a worksheet.

/// Whether a page is the student's or the teacher's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// Only the first step is filled in.
    Exercise,
    /// Every step and the path are filled in.
    AnswerKey,
}
