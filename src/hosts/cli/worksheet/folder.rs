//! The files of a set of worksheets: their names, their content, and writing all of them or none.

use std::collections::BTreeSet;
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
use crate::support::text::{counted, printable};

const ALL_EXERCISES: &str = "all-exercises.html";
const ALL_KEYS: &str = "all-keys.html";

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
        format!(
            "{}{}.json",
            self.document.problem().short_noun(),
            suffix(self.number)
        )
    }
}

/// The name of a student's page, such as `exercise-01-ada-lovelace.html`.
fn exercise_name(number: Option<usize>, student: Option<&Student>) -> String {
    let slug = student.map(Student::slug).unwrap_or_default();
    let stem = format!("exercise{}-{slug}", suffix(number));
    format!("{}.html", stem.trim_end_matches('-'))
}

/// The number has two digits however many sheets there are, so that a set can be added to.
fn suffix(number: Option<usize>) -> String {
    match number {
        Some(number) => format!("-{number:02}"),
        None => String::new(),
    }
}

/// The names that the config of a numbered sheet may have.
pub fn config_names(sheet: usize) -> [String; 3] {
    ["maze", "graph", "puzzle"].map(|noun| format!("{noun}{}.json", suffix(Some(sheet))))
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
        let suffix = suffix(assignment.number);
        let alone = std::slice::from_ref(sheet);
        self.add(
            &exercise_name(assignment.number, assignment.student),
            |out| write_html(alone, Edition::Exercise, out),
        )?;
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
        self.add(ALL_EXERCISES, |out| {
            write_html(sheets, Edition::Exercise, out)
        })?;
        self.add(ALL_KEYS, |out| write_html(sheets, Edition::AnswerKey, out))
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

    /// How many configs of these students' sheets are in the folder with other content.
    pub fn count_changed_configs(&self, students: &[Student]) -> usize {
        let paths: BTreeSet<PathBuf> = students
            .iter()
            .flat_map(|student| config_names(student.sheet))
            .map(|name| self.path.join(name))
            .collect();
        let is_changed = |file: &&PendingFile| {
            paths.contains(&file.path)
                && format::read_file(&file.path).is_ok_and(|old| old != file.bytes)
        };
        self.files.iter().filter(is_changed).count()
    }

    /// Removes the files that were written for the `earlier` students and are not in this set.
    pub fn remove_stale(&self, earlier: &[Student], inputs: &Inputs) -> Result<(), Failure> {
        let mut names = BTreeSet::new();
        for student in earlier {
            let number = Some(student.sheet);
            names.insert(exercise_name(number, Some(student)));
            names.extend(config_names(student.sheet));
            names.extend(["html", "txt"].map(|ending| format!("key{}.{ending}", suffix(number))));
        }
        if earlier.len() > 1 {
            names.extend([ALL_EXERCISES, ALL_KEYS].map(String::from));
        }
        let current: BTreeSet<&PathBuf> = self.files.iter().map(|file| &file.path).collect();
        let mut removed = 0;
        for name in names {
            let path = self.path.join(name);
            if current.contains(&path) || !path.is_file() || inputs.check_output(&path).is_err() {
                continue;
            }
            fs::remove_file(&path).map_err(|error| {
                Failure::new(format!("cannot remove {}: {error}", path.display()))
            })?;
            removed += 1;
        }
        if removed > 0 {
            output::note(format!(
                "removed {} of the earlier roster",
                counted(removed, "file")
            ));
        }
        Ok(())
    }
}
