//! A class's files, each given to its student and marked: a row for every student, and one for each file left over.

use std::path::{Path, PathBuf};

use super::read_bytes;
use super::row::{Row, Status, rounded};
use crate::classroom::homework::{Marker, answer_text};
use crate::classroom::roster::{Owner, Owners, SEATING, Student, stated_sheet};
use crate::files::format::ReadError;
use crate::hosts::cli::output::Failure;
use crate::support::text::{counted, some_of};

/// Of files or students, in one comment.
const MOST_NAMED: usize = 4;

pub struct Submission {
    /// Its path from the folder that was named, with `/` between the parts.
    name: String,
    path: PathBuf,
}

/// The files in and under `places`, but for those that an operating system or an archiver leaves.
pub fn gather(places: &[PathBuf]) -> Result<Vec<Submission>, Failure> {
    const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    let mut files = Vec::new();
    for place in places {
        if !place.is_dir() && places.len() == 1 {
            let cause = if place.exists() {
                "this is not a folder"
            } else {
                "there is no such folder"
            };
            let fix = "name the folder of submissions, unzipped";
            return Err(Failure::new(format!("{}: {cause}; {fix}", place.display())));
        }
        let mut walk = ignore::WalkBuilder::new(place);
        walk.standard_filters(false)
            .hidden(true)
            .sort_by_file_name(Ord::cmp);
        for entry in walk
            .filter_entry(|entry| !LITTER.iter().any(|&name| entry.file_name() == name))
            .build()
        {
            let entry = entry.map_err(Failure::new)?;
            if !entry.file_type().is_some_and(|kind| kind.is_dir()) && entry.path() != place
                || place.is_file()
            {
                let inner = entry
                    .path()
                    .strip_prefix(place)
                    .ok()
                    .filter(|_| place.is_dir())
                    .unwrap_or(place);
                let parts: Vec<_> = inner.iter().map(|part| part.to_string_lossy()).collect();
                files.push(Submission {
                    name: parts.join("/"),
                    path: entry.into_path(),
                });
            }
        }
    }
    Ok(files)
}

pub struct Class<'c> {
    pub students: &'c [Student],
    /// One for each student.
    pub markers: Vec<Marker<'c>>,
}

/// A file that is given to nobody: why, and the students whose it may be.
type Doubt = (String, Vec<usize>);

impl Class<'_> {
    pub fn rows(&self, files: &[Submission]) -> Vec<Row> {
        let owners = Owners::new(self.students);
        let mut handed_in: Vec<Vec<Row>> = self.students.iter().map(|_| Vec::new()).collect();
        let mut suspected = vec![Vec::new(); self.students.len()];
        let mut left_over = Vec::new();
        for file in files {
            match self.place(file, owners.of(&file.name)) {
                Ok((student, row)) => handed_in[student].push(row),
                Err((why, students)) => {
                    students
                        .into_iter()
                        .for_each(|student| suspected[student].push(&*file.name));
                    left_over.push(Row::unmarked(file.name.clone(), Status::Unmatched, why));
                }
            }
        }
        let row = |((student, mut rows), suspected): ((&Student, Vec<Row>), Vec<&str>)| {
            let mut row = match rows.len() {
                0 => Row::unmarked(String::new(), Status::Missing, String::new()),
                1 => rows.remove(0),
                _ => doubled(&rows),
            };
            if !suspected.is_empty() && row.report.is_none() {
                row.remark(&format!(
                    "See the unmatched {}.",
                    some_of(suspected, MOST_NAMED, "and")
                ));
            }
            Row {
                student: Some(student.clone()),
                ..row
            }
        };
        self.students
            .iter()
            .zip(handed_in)
            .zip(suspected)
            .map(row)
            .chain(left_over)
            .collect()
    }

    fn place(&self, file: &Submission, owner: Owner) -> Result<(usize, Row), Doubt> {
        let bytes = read_regular(&file.path);
        let text = bytes
            .as_ref()
            .ok()
            .and_then(|bytes| answer_text(bytes).ok());
        let sheet = text
            .and_then(|text| stated_sheet(&text))
            .or_else(|| stated_sheet(&file.name));
        let holders: Vec<usize> = (0..self.students.len())
            .filter(|&at| Some(self.students[at].sheet) == sheet)
            .collect();
        let row = |student: usize| {
            let marker = self.markers[student];
            let report = bytes
                .as_ref()
                .map_err(Clone::clone)
                .and_then(|bytes| marker.mark(bytes));
            Row::marked(file.name.clone(), marker.problem, report)
        };
        let has_names = self.students.iter().any(|student| !student.name.is_empty());
        let student = match (owner, &holders[..]) {
            (Owner::One(student), &[holder]) if holder != student => {
                // `Sheet 3` may be only the course's name for this homework.
                let (own, other) = (row(student), row(holder));
                if other.points() <= own.points() {
                    return Ok((student, own));
                }
                let (name, own, sheet) = (
                    self.name(student),
                    self.students[student].sheet,
                    self.students[holder].sheet,
                );
                let points = rounded(other.points().unwrap_or_default());
                let why = format!(
                    "It is from {name}, who has sheet {own}, but it answers sheet {sheet}, where it gets {points}. \
                     If that is allowed, change the sheet in {SEATING}."
                );
                return Err((why, vec![student]));
            }
            (Owner::One(student), _) => student,
            (Owner::Several(students), &[holder])
                if self.are_namesakes(&students) && students.contains(&holder) =>
            {
                holder
            }
            (Owner::Several(students), _) => {
                let fix = if self.are_namesakes(&students) {
                    "Add the sheet, as in sheet-7"
                } else {
                    "Leave one name"
                };
                return Err((
                    format!(
                        "It may be from {}. {fix}, in its path.",
                        self.names(&students)
                    ),
                    students,
                ));
            }
            (Owner::Stranger, _) if has_names => {
                return Err(("Its name is not on the roster.".into(), holders));
            }
            (Owner::Unknown(alike), &[holder]) if !alike.is_empty() && !alike.contains(&holder) => {
                let (sheet, name) = (self.students[holder].sheet, self.name(holder));
                let why = format!(
                    "It names sheet {sheet}, of {name}, but may be from {}.",
                    self.names(&alike)
                );
                return Err((
                    why + " Put the full name in its path.",
                    [alike, holders].concat(),
                ));
            }
            (_, &[holder]) => {
                let mut row = row(holder);
                row.remark(if has_names {
                    "Matched by its sheet number alone."
                } else {
                    ""
                });
                return Ok((holder, row));
            }
            (Owner::Unknown(alike), _) if !alike.is_empty() => {
                return Err((
                    format!(
                        "It may be from {}. Put the full name in its path.",
                        self.names(&alike)
                    ),
                    alike,
                ));
            }
            _ if has_names => {
                return Err((
                    "It names no student or sheet. Put the name in its path.".into(),
                    holders,
                ));
            }
            _ => {
                return Err((
                    "It names none of the sheets. Add one to its path, as in sheet-7.".into(),
                    holders,
                ));
            }
        };
        Ok((student, row(student)))
    }

    fn name(&self, student: usize) -> &str {
        &self.students[student].name
    }

    fn names(&self, students: &[usize]) -> String {
        let name = |&student: &usize| {
            format!(
                "{} (sheet {})",
                self.name(student),
                self.students[student].sheet
            )
        };
        some_of(students.iter().map(name), MOST_NAMED, "or")
    }

    fn are_namesakes(&self, students: &[usize]) -> bool {
        students
            .iter()
            .all(|&other| self.students[other].is_namesake(&self.students[students[0]]))
    }
}

/// Opening a named pipe would wait for ever, and a link may lead to what is not the student's.
fn read_regular(path: &Path) -> Result<Vec<u8>, ReadError> {
    // A sheet's answer is short, and the output of a program that never stopped would hold up the class.
    const MOST_BYTES: u64 = 1 << 20;
    match path.symlink_metadata() {
        Ok(file) if !file.is_file() => Err(ReadError::new(
            "this is a link or a device; put the file itself there",
        )),
        Ok(file) if file.len() > MOST_BYTES => Err(ReadError::new(
            "this is over 1 MiB, too large for a sheet; keep only the answer, as plain text",
        )),
        _ => read_bytes(path),
    }
}

fn doubled(rows: &[Row]) -> Row {
    let with_points = |row: &Row| match row.points() {
        Some(points) => format!("{} ({})", row.answer, rounded(points)),
        None => format!("{} (unreadable)", row.answer),
    };
    let files = some_of(rows.iter().map(with_points), MOST_NAMED, "and");
    Row::unmarked(
        String::new(),
        Status::Doubled,
        format!("Keep one of {}: {files}.", counted(rows.len(), "file")),
    )
}
