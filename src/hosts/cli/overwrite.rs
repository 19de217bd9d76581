//! Writing a command's files: whole or not at all, over another only with `--force`, and never over its input.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Once;

use same_file::{Handle, is_same_file};

use super::output::Failure;
use crate::files::format::scenario;
use crate::files::save::{self, Existing};
use crate::files::source::is_standard_stream;
use crate::support::platform::EndSignal;

/// The `--force` flag of every command that writes files.
#[derive(clap::Args)]
pub struct Overwrite {
    /// Replace a file that exists
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Fails if `path` may not be replaced by something made from the maze that `input` names.
    pub fn allows(&self, path: &Path, input: Option<&Path>) -> Result<(), Failure> {
        let problems = input.and_then(scenario::beside);
        if input
            .into_iter()
            .chain(problems.as_deref())
            .any(|input| is_read_as(path, input))
        {
            Err(Failure::new(format!(
                "{} is this command's input; give -o another name",
                path.display()
            )))
        } else if self.force || path.symlink_metadata().is_err() {
            Ok(())
        } else {
            Err(exists(path))
        }
    }

    /// Writes `path` atomically, if [`Self::allows`] it.
    pub fn write(
        &self,
        path: &Path,
        input: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.allows(path, input)?;
        static SIGNALS: Once = Once::new();
        // Failing that, the file is still worth writing.
        SIGNALS.call_once(|| drop(EndSignal::obey_all()));
        let existing = if self.force {
            Existing::Replace
        } else {
            Existing::Keep
        };
        save::atomically(path, existing, write).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => exists(path),
            _ => Failure::new(format!("cannot write {}: {error}", path.display())),
        })
    }
}

/// Whether `path` is the file that `input` names, by whatever spelling or link, or the one that `-` is redirected from.
pub fn is_read_as(path: &Path, input: &Path) -> bool {
    // Only regular files are compared, as opening a named pipe would wait.
    if !path.is_file() {
        false
    } else if is_standard_stream(input) {
        Handle::stdin()
            .is_ok_and(|input| Handle::from_path(path).is_ok_and(|output| input == output))
    } else {
        input.is_file() && is_same_file(path, input).unwrap_or(false)
    }
}

fn exists(path: &Path) -> Failure {
    Failure::new(format!(
        "{} exists; add --force to replace it",
        path.display()
    ))
}
