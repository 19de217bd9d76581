//! Gives each of a class's files to its student and marks it. There is a row for every student,
//! and one for each file that is left over.

use super::download::Submission;
use super::row::{AnswerStatus, ResultRow, rounded};
use crate::classroom::homework::{Marker, answer_text};
use crate::classroom::roster::{
    Owner, Owners, SEATING, Student, is_cover_note, is_typed_text, stated_sheet,
};
use crate::support::text::{counted, excerpt, listed_up_to};

/// How many files or students one comment names.
const MAX_NAMED: usize = 4;
/// How much of a typed note a comment quotes.
const MAX_NOTE_WIDTH: usize = 60;

/// The students, and how to mark the sheet of each. Below, a student is an index into both.
pub struct Class<'c> {
    pub students: &'c [Student],
    pub markers: Vec<Marker<'c>>,
}

/// A file that has been given to a student, and marked.
struct Matched {
    student: usize,
    row: ResultRow,
    /// The text, if it was typed into the site and holds no work, as in `See attached`.
    cover_note: Option<String>,
}

/// A file that is given to nobody.
struct Unmatched {
    reason: String,
    /// The students whose it may be.
    candidates: Vec<usize>,
}

impl Unmatched {
    fn new(reason: impl Into<String>, candidates: Vec<usize>) -> Self {
        Self {
            reason: reason.into(),
            candidates,
        }
    }
}

impl Class<'_> {
    /// A row for each student, and then one for each file that is nobody's.
    pub fn rows(&self, files: &[Submission]) -> Vec<ResultRow> {
        let owners = Owners::new(self.students);
        let mut handed_in: Vec<Vec<Matched>> = self.students.iter().map(|_| Vec::new()).collect();
        let mut possible_files = vec![Vec::new(); self.students.len()];
        let mut left_over = Vec::new();
        for file in files {
            match self.match_and_mark(file, find_owner(file, &owners)) {
                Ok(matched) => handed_in[matched.student].push(matched),
                Err(Unmatched { reason, candidates }) => {
                    for student in candidates {
                        possible_files[student].push(&*file.name);
                    }
                    left_over.push(ResultRow::unmarked(
                        file.name.clone(),
                        AnswerStatus::Unmatched,
                        reason,
                    ));
                }
            }
        }
        let mut rows = Vec::new();
        for (student, marked) in handed_in.into_iter().enumerate() {
            rows.push(student_row(
                &self.students[student],
                marked,
                &possible_files[student],
            ));
        }
        rows.extend(left_over);
        rows
    }

    /// Decides whose `file` is, from the `owner` that its path names and the sheet that it states.
    fn match_and_mark(&self, file: &Submission, owner: Owner) -> Result<Matched, Unmatched> {
        let bytes = file.read();
        let text = bytes
            .as_ref()
            .ok()
            .and_then(|bytes| answer_text(bytes).ok());
        let sheet = text
            .as_deref()
            .and_then(stated_sheet)
            .or_else(|| stated_sheet(&file.name));
        let holders: Vec<usize> = (0..self.students.len())
            .filter(|&student| Some(self.students[student].sheet) == sheet)
            .collect();
        let mark_as = |student: usize| {
            let marker = self.markers[student];
            let report = match &bytes {
                Ok(bytes) => marker.mark(bytes),
                Err(error) => Err(error.clone()),
            };
            let row = ResultRow::marked(file.name.clone(), marker.problem, report);
            let cover_note = match &text {
                Some(text)
                    if is_typed_text(&file.name)
                        && row.points().is_none()
                        && is_cover_note(text) =>
                {
                    Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
                }
                _ => None,
            };
            Matched {
                student,
                row,
                cover_note,
            }
        };
        let has_names = self.students.iter().any(|student| !student.name.is_empty());
        match (owner, &holders[..]) {
            (Owner::One(student), &[holder]) if holder != student => {
                self.choose_own_sheet(mark_as(student), &mark_as(holder))
            }
            (Owner::One(student), _) => Ok(mark_as(student)),
            (Owner::Several(students), &[holder])
                if self.are_namesakes(&students) && students.contains(&holder) =>
            {
                Ok(mark_as(holder))
            }
            (Owner::Several(students), _) => {
                let fix = if self.are_namesakes(&students) {
                    "Add the sheet, as in sheet-7"
                } else {
                    "Leave one name"
                };
                let reason = format!(
                    "It may be from {}. {fix}, in its path.",
                    self.names(&students)
                );
                Err(Unmatched::new(reason, students))
            }
            (Owner::Stranger, _) if has_names => {
                Err(Unmatched::new("Its name is not on the roster.", holders))
            }
            (Owner::Unknown(alike), &[holder]) if !alike.is_empty() && !alike.contains(&holder) => {
                let reason = format!(
                    "It names sheet {}, of {}, but may be from {}. Put the full name in its path.",
                    self.students[holder].sheet,
                    self.name(holder),
                    self.names(&alike)
                );
                Err(Unmatched::new(reason, [alike, holders].concat()))
            }
            (_, &[holder]) => {
                let mut matched = mark_as(holder);
                matched.row.remark(if has_names {
                    "Matched by its sheet number alone."
                } else {
                    ""
                });
                Ok(matched)
            }
            (Owner::Unknown(alike), _) if !alike.is_empty() => {
                let names = self.names(&alike);
                let reason = format!("It may be from {names}. Put the full name in its path.");
                Err(Unmatched::new(reason, alike))
            }
            _ if has_names => {
                let reason = "It names no student or sheet. Put the name in its path.";
                Err(Unmatched::new(reason, holders))
            }
            _ => {
                let reason = "It names none of the sheets. Add one to its path, as in sheet-7.";
                Err(Unmatched::new(reason, holders))
            }
        }
    }

    /// Settles a student's file that states another student's sheet. `Sheet 3` may be only the
    /// course's name for this homework, so the file is theirs unless it does better on that sheet.
    fn choose_own_sheet(&self, own: Matched, stated: &Matched) -> Result<Matched, Unmatched> {
        if stated.row.points() <= own.row.points() {
            return Ok(own);
        }
        let name = self.name(own.student);
        let own_sheet = self.students[own.student].sheet;
        let sheet = self.students[stated.student].sheet;
        let points = rounded(stated.row.points().unwrap_or_default());
        let reason = format!(
            "It is from {name}, who has sheet {own_sheet}, but it answers sheet {sheet}, where it gets {points}. \
             If that is allowed, change the sheet in {SEATING}."
        );
        Err(Unmatched::new(reason, vec![own.student]))
    }

    fn name(&self, student: usize) -> &str {
        &self.students[student].name
    }

    /// `Ada (sheet 1) or Bo (sheet 2)`.
    fn names(&self, students: &[usize]) -> String {
        let name = |&student: &usize| {
            format!(
                "{} (sheet {})",
                self.name(student),
                self.students[student].sheet
            )
        };
        listed_up_to(students.iter().map(name), MAX_NAMED, "or")
    }

    /// Whether these students all have the same name.
    fn are_namesakes(&self, students: &[usize]) -> bool {
        students
            .iter()
            .all(|&other| self.students[other].is_namesake(&self.students[students[0]]))
    }
}

/// The owner by the site's records, or else by the file's path.
fn find_owner(file: &Submission, owners: &Owners) -> Owner {
    if file.submitters.is_empty() {
        owners.of(&file.name)
    } else {
        owners.of_submitters(&file.submitters)
    }
}

/// A student's one row, from the rows of their files and the unmatched files that may be theirs.
fn student_row(student: &Student, files: Vec<Matched>, possible_files: &[&str]) -> ResultRow {
    let has_work = files.iter().any(|file| file.cover_note.is_none());
    let mut marked = Vec::new();
    let mut cover_notes = Vec::new();
    for file in files {
        match file.cover_note {
            Some(note) if has_work => cover_notes.push(note),
            _ => marked.push(file.row),
        }
    }
    let mut row = match marked.len() {
        0 => ResultRow::unmarked(String::new(), AnswerStatus::Missing, String::new()),
        1 => marked.remove(0),
        _ => doubled_row(&marked),
    };
    for note in cover_notes.iter().filter(|note| !note.is_empty()) {
        row.remark(&format!(
            "Typed beside it: '{}'",
            excerpt(note, MAX_NOTE_WIDTH)
        ));
    }
    if !possible_files.is_empty() && row.report.is_none() {
        let files = listed_up_to(possible_files, MAX_NAMED, "and");
        row.remark(&format!("See the unmatched {files}."));
    }
    row.student = Some(student.clone());
    row
}

/// The row of a student who handed in several files, which is marked only once one is left.
fn doubled_row(rows: &[ResultRow]) -> ResultRow {
    let with_points = |row: &ResultRow| match row.points() {
        Some(points) => format!("{} ({})", row.answer, rounded(points)),
        None => format!("{} ({})", row.answer, row.status.name()),
    };
    let files = listed_up_to(rows.iter().map(with_points), MAX_NAMED, "and");
    ResultRow::unmarked(
        String::new(),
        AnswerStatus::Doubled,
        format!("Keep one of {}: {files}.", counted(rows.len(), "file")),
    )
}
