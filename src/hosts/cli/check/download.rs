//! Finds the files that a class handed in, and tells them from the records that a site adds.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::answer_file::read_submission;
use crate::classroom::roster::{
    GRADESCOPE_METADATA, Receipt, Student, gradescope_submitters, without_canvas_heading,
};
use crate::files::format::{self, ReadError};
use crate::hosts::cli::output::Failure;

/// Names that an operating system or an archiver leaves in a folder.
const IGNORED_NAMES: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// A file that was handed in.
pub struct Submission {
    /// Its path from the folder that was named, with `/` between the parts.
    pub name: String,
    path: PathBuf,
    /// Who handed it in, if the site's records say.
    pub submitters: Vec<Student>,
    /// The typed answer, if the file is a receipt that holds one.
    typed: Option<String>,
}

impl Submission {
    /// The student's own part of the file.
    pub fn read(&self) -> Result<Vec<u8>, ReadError> {
        if let Some(typed) = &self.typed {
            return Ok(typed.clone().into_bytes());
        }
        let bytes = read_submission(&self.path)?;
        Ok(without_canvas_heading(&self.name, bytes))
    }
}

/// The files in and under `paths`, except hidden ones, [`IGNORED_NAMES`] and a site's records.
pub fn gather(paths: &[PathBuf]) -> Result<Vec<Submission>, Failure> {
    if let [path] = paths
        && !path.is_dir()
    {
        let cause = if path.exists() {
            "this is not a folder"
        } else {
            "there is no such folder"
        };
        let fix = "name the folder of submissions, unzipped";
        return Err(Failure::new(format!("{}: {cause}; {fix}", path.display())));
    }
    let mut files = Vec::new();
    for root in paths {
        let walk = ignore::WalkBuilder::new(root)
            .standard_filters(false)
            .hidden(true)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(|entry| !IGNORED_NAMES.iter().any(|&name| entry.file_name() == name))
            .build();
        for entry in walk {
            let entry = entry.map_err(Failure::new)?;
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            if root.is_file() || !is_folder && entry.path() != root {
                files.push(Submission {
                    name: name_within(root, entry.path()),
                    path: entry.into_path(),
                    submitters: Vec::new(),
                    typed: None,
                });
            }
        }
    }
    apply_gradescope_metadata(&mut files);
    apply_blackboard_receipts(&mut files);
    Ok(files)
}

/// The path of `file` from the folder `root`, or all of `root` if that is the file itself.
fn name_within(root: &Path, file: &Path) -> String {
    let relative = match file.strip_prefix(root) {
        Ok(relative) if root.is_dir() => relative,
        _ => root,
    };
    let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// Removes Gradescope's metadata from `files`, and gives the others the submitters that it names.
fn apply_gradescope_metadata(files: &mut Vec<Submission>) {
    let mut submitters = HashMap::new();
    for file in files.iter() {
        if file.path.ends_with(GRADESCOPE_METADATA)
            && file.path.is_file()
            && let Ok(bytes) = format::read_file(&file.path)
        {
            for (name, students) in gradescope_submitters(&String::from_utf8_lossy(&bytes)) {
                submitters.insert(file.path.with_file_name(name), students);
            }
        }
    }
    if submitters.is_empty() {
        return;
    }
    files.retain(|file| !file.path.ends_with(GRADESCOPE_METADATA));
    for file in files {
        let outermost = file
            .path
            .ancestors()
            .filter_map(|path| submitters.get(path))
            .last();
        file.submitters = outermost.cloned().unwrap_or_default();
    }
}

/// Gives Blackboard's uploads the student on their receipt. A receipt stays among `files` only if
/// it holds a typed answer.
fn apply_blackboard_receipts(files: &mut Vec<Submission>) {
    let mut receipts = HashMap::new();
    for file in files.iter() {
        if Receipt::path_for(&file.name).as_ref() == Some(&file.name)
            && let Ok(bytes) = read_submission(&file.path)
            && let Ok(text) = format::decode(&bytes)
            && let Some(receipt) = Receipt::read(&text)
        {
            receipts.insert(file.name.clone(), receipt);
        }
    }
    files.retain_mut(|file| {
        let receipt = Receipt::path_for(&file.name).and_then(|path| receipts.get(&path));
        let Some(receipt) = receipt else {
            return true;
        };
        file.submitters = vec![receipt.student.clone()];
        if !receipts.contains_key(&file.name) {
            return true;
        }
        file.typed.clone_from(&receipt.typed);
        file.typed.is_some()
    });
}
