//! The flags that say where `convert` and `generate` write a maze or a graph, and in what format.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::inputs::Inputs;
use super::output::{self, Failure};
use super::overwrite::Overwrite;
use crate::files::document::Document;
use crate::files::format::{self, Target};
use crate::search::Problem;
use crate::support::text::{listed, printable};

#[derive(clap::Args)]
pub struct OutputArgs {
    /// The file to write: .json, .txt, .csv, .map or .png, or for a graph .json or .dot [default: JSON on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

impl OutputArgs {
    /// The file to write, or `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        output::file_named(self.output.as_deref())
    }

    /// The format that the file's extension names. Standard output gets JSON.
    pub fn target(&self) -> Result<Target, Failure> {
        let Some(path) = self.file() else {
            return Ok(Target::Json);
        };
        Target::of(path).ok_or_else(|| {
            Failure::new(format!(
                "{} names no format that can be written; end it in {}",
                path.display(),
                list_extensions(|_| true)
            ))
        })
    }

    /// Writes `document`, and tells the user what the format could not hold.
    pub fn write_document(
        &self,
        document: &Document<Problem>,
        inputs: &Inputs,
    ) -> Result<(), Failure> {
        let target = self.target()?;
        let write = |out: &mut dyn Write| format::write(document, target, out);
        let Some(path) = self.file() else {
            return output::print(|out| write(out));
        };
        check_target_holds(path, target, document.problem())?;
        self.overwrite.write(path, inputs, write)?;
        let losses = target.losses(document);
        if !losses.is_empty() {
            output::note(format!(
                "{} cannot hold {}; .json holds everything",
                path.display(),
                listed(losses, "or")
            ));
        }
        Ok(())
    }

    /// Writes a finished file, whatever its extension.
    pub fn write_bytes(&self, bytes: &[u8], inputs: &Inputs) -> Result<(), Failure> {
        if let Some(path) = self.file() {
            return self
                .overwrite
                .write(path, inputs, |out| out.write_all(bytes));
        }
        if io::stdout().is_terminal() && !is_plain_text(bytes) {
            return Err(Failure::new(
                "the result is not plain text, so a terminal cannot show it; give -o and a file",
            ));
        }
        output::print(|out| out.write_all(bytes))
    }
}

/// Whether `bytes` are UTF-8 with no control characters but line breaks, tabs and a byte order mark.
fn is_plain_text(bytes: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(bytes) else {
        return false;
    };
    text.split(['\n', '\r', '\t', '\u{feff}'])
        .all(|part| printable(part) == part)
}

/// Fails if `target` is a format for another kind of problem, as `.dot` is for a maze.
pub fn check_target_holds(path: &Path, target: Target, problem: &Problem) -> Result<(), Failure> {
    if target.holds(problem) {
        return Ok(());
    }
    Err(Failure::new(format!(
        "{} cannot hold a {}; end it in {}",
        path.display(),
        problem.noun(),
        list_extensions(|other| other.holds(problem))
    )))
}

/// The extensions of the wanted formats, as `.json or .dot`.
fn list_extensions(is_wanted: impl Fn(Target) -> bool) -> String {
    let extensions = Target::EXTENSIONS
        .into_iter()
        .filter(|&(_, target)| is_wanted(target))
        .map(|(extension, _)| format!(".{extension}"));
    listed(extensions, "or")
}
