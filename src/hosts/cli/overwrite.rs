//! Writing a command's files: whole or not at all, over another file only with `--force`, and
//! never over one of the command's [`Inputs`].

use std::io::{self, Write};
use std::path::Path;
use std::sync::Once;

use super::inputs::Inputs;
use super::output::Failure;
use crate::files::save::{self, IfExists};
use crate::support::platform::EndSignal;

/// The `--force` flag of every command that writes files.
#[derive(clap::Args)]
pub struct Overwrite {
    /// Replace a file that exists
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Fails if `path` may not be written, so that a command can stop before any slow work.
    pub fn check(&self, path: &Path, inputs: &Inputs) -> Result<(), Failure> {
        inputs.check_output(path)?;
        let exists = path.symlink_metadata().is_ok();
        if exists && !self.force {
            return Err(needs_force(path));
        }
        Ok(())
    }

    /// Writes `path` atomically, if it passes [`Self::check`].
    pub fn write(
        &self,
        path: &Path,
        inputs: &Inputs,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.check(path, inputs)?;
        remove_temporary_files_on_signals();
        let existing = if self.force {
            IfExists::Replace
        } else {
            IfExists::Keep
        };
        save::atomically(path, existing, write).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => needs_force(path),
            _ => Failure::new(format!("cannot write {}: {error}", path.display())),
        })
    }
}

/// Makes sure that Ctrl-C leaves no half-written file behind.
fn remove_temporary_files_on_signals() {
    static INSTALL_HANDLERS: Once = Once::new();
    INSTALL_HANDLERS.call_once(|| {
        // The file is worth writing even if the handlers cannot be installed.
        let _ = EndSignal::exit_on_any();
    });
}

fn needs_force(path: &Path) -> Failure {
    Failure::new(format!(
        "{} exists; add --force to replace it",
        path.display()
    ))
}
