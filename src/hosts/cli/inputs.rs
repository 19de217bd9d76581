//! Every file that a command reads, so that none of its outputs can replace one.

use std::path::{Path, PathBuf};

use same_file::Handle;

use super::output::Failure;
use crate::files::format::{ReadOptions, scenario};
use crate::files::source::is_standard_stream;

/// The files that a command reads. Nothing is written without this list: see `Overwrite::write`.
#[derive(Default)]
pub struct Inputs {
    files: Vec<PathBuf>,
    /// A roster has a message of its own, as `worksheet` writes a folder and not a file.
    roster: Option<PathBuf>,
}

impl Inputs {
    /// The maze or graph `file`, and whatever reading it with `options` opens too.
    pub fn of_problem(file: &Path, options: &ReadOptions) -> Self {
        let mut inputs = Self::read_beside(file, options);
        inputs.add(file);
        inputs
    }

    /// As [`Self::of_problem`] without `file` itself, for a command that rewrites it in place.
    pub fn read_beside(file: &Path, options: &ReadOptions) -> Self {
        let mut inputs = Self::default();
        inputs.files.extend(scenario::beside(file));
        inputs.files.extend(options.h_file.clone());
        inputs
    }

    pub fn add(&mut self, file: impl AsRef<Path>) {
        self.files.push(file.as_ref().to_owned());
    }

    pub fn set_roster(&mut self, roster: &Path) {
        self.roster = Some(roster.to_owned());
    }

    /// Fails if writing `output` would replace one of these files.
    pub fn check_output(&self, output: &Path) -> Result<(), Failure> {
        let is_replaced = |input: &PathBuf| is_same_file(output, input);
        let name = output.display();
        if self.roster.as_ref().is_some_and(is_replaced) {
            Err(Failure::new(format!(
                "{name} is this command's roster; give -o another folder"
            )))
        } else if self.files.iter().any(is_replaced) {
            Err(Failure::new(format!(
                "{name} is this command's input; give -o another name"
            )))
        } else {
            Ok(())
        }
    }
}

/// Whether `path` is the file that `input` names, by whatever spelling or link. The input `-` is
/// the file that standard input is redirected from.
pub fn is_same_file(path: &Path, input: &Path) -> bool {
    // Only regular files are compared, as opening a named pipe would wait.
    if !path.is_file() {
        return false;
    }
    if is_standard_stream(input) && is_standard_input(path) {
        return true;
    }
    input.is_file() && same_file::is_same_file(path, input).unwrap_or(false)
}

fn is_standard_input(path: &Path) -> bool {
    match (Handle::stdin(), Handle::from_path(path)) {
        (Ok(standard_input), Ok(file)) => standard_input == file,
        _ => false,
    }
}
