//! The files of a set of worksheets: their names, their content, and writing all of them or none.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::classroom::roster::{Roster, SEATING, Student};
use crate::files::document::Document;
use crate::files::format::{self, Target};
use crate::hosts::cli::inputs::Inputs;
use crate::hosts::cli::output::{self, Failure};
use crate::hosts::cli::overwrite::Overwrite;
use crate::present::export::worksheet::{Edition, Worksheet, write_html};
use crate::search::Problem;
use crate::support::text::printable;

/// One exercise of a set, with what its files are named after.
pub struct Assignment<'a> {
    pub document: &'a Document<Problem>,
    /// It counts from 1. The only sheet of a file has no number.
    pub number: Option<usize>,
    pub student: Option<&'a Student>,
}

impl Assignment<'_> {
    /// The name of the config that marks the answers, such as `maze-01.json`.
    pub fn config_name(&self) -> String {
        format!("{}{}.json", self.document.problem().noun(), self.suffix())
    }

    /// The name of the student's page, such as `exercise-01-ada-lovelace.html`.
    fn exercise_name(&self) -> String {
        let student = self.student.map(|student| format!("-{}", student.slug()));
        let student = student.unwrap_or_default();
        format!(
            "exercise{}{}.html",
            self.suffix(),
            student.trim_end_matches('-')
        )
    }

    /// The number has two digits however many sheets there are, so that a set can be added to.
    fn suffix(&self) -> String {
        match self.number {
            Some(number) => format!("-{number:02}"),
            None => String::new(),
        }
    }
}

/// A file that has been made in memory.
struct PendingFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

/// The files for a folder. They are all made before any is written.
pub struct WorksheetFolder<'a> {
    path: &'a Path,
    files: Vec<PendingFile>,
}

impl<'a> WorksheetFolder<'a> {
    pub const fn new(path: &'a Path) -> Self {
        Self {
            path,
            files: Vec::new(),
        }
    }

    /// Adds the exercise, its config, and its key as a page and as an answer that `check` reads.
    pub fn add_sheet(&mut self, assignment: &Assignment, sheet: &Worksheet) -> io::Result<()> {
        let suffix = assignment.suffix();
        let alone = std::slice::from_ref(sheet);
        self.add(&assignment.exercise_name(), |out| {
            write_html(alone, Edition::Exercise, out)
        })?;
        self.add(&assignment.config_name(), |out| {
            format::write(assignment.document, Target::Json, out)
        })?;
        self.add(&format!("key{suffix}.html"), |out| {
            write_html(alone, Edition::AnswerKey, out)
        })?;
        self.add(&format!("key{suffix}.txt"), |out| sheet.write_answer(out))
    }

    /// Adds all the exercises on one page and all the keys on another, for printing in one go.
    pub fn add_collections(&mut self, sheets: &[Worksheet]) -> io::Result<()> {
        self.add("all-exercises.html", |out| {
            write_html(sheets, Edition::Exercise, out)
        })?;
        self.add("all-keys.html", |out| {
            write_html(sheets, Edition::AnswerKey, out)
        })
    }

    /// Adds the list of who has which sheet.
    pub fn add_students(&mut self, students: &[Student]) -> io::Result<()> {
        self.add(SEATING, |out| Roster::write(students, out))
    }

    fn add(
        &mut self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        let path = self.path.join(name);
        self.files.push(PendingFile { path, bytes });
        Ok(())
    }

    /// Writes the files and prints their paths. If any may not be written, none is.
    pub fn write(&self, overwrite: &Overwrite, inputs: &Inputs) -> Result<(), Failure> {
        // A clash with an input is reported first, as `--force` would not get past it.
        for file in &self.files {
            inputs.check_output(&file.path)?;
        }
        for file in &self.files {
            overwrite.check(&file.path, inputs)?;
        }
        fs::create_dir_all(self.path).map_err(|error| {
            Failure::new(format!(
                "cannot make the folder {}: {error}",
                self.path.display()
            ))
        })?;
        for file in &self.files {
            overwrite.write(&file.path, inputs, |out| out.write_all(&file.bytes))?;
        }
        output::print(|out| {
            for file in &self.files {
                writeln!(out, "{}", printable(&file.path.to_string_lossy()))?;
            }
            Ok(())
        })
    }
}
