//! The flags that say where a maze or a graph is written.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::output::{self, Failure};
use super::overwrite::{Overwrite, is_read_as};
use crate::files::document::Document;
use crate::files::format::{self, Format, Loaded, Target};
use crate::files::source::is_standard_stream;
use crate::search::Problem;
use crate::support::text::{listed, printable};

#[derive(clap::Args)]
pub struct Destination {
    /// The file to write: .json, .txt, .csv, .map or .png, or for a graph .json or .dot [default: JSON on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Destination {
    /// Checks the extension, then writes what `make` gives and says what the format could not hold.
    pub fn write(&self, make: impl FnOnce() -> Result<Document, Failure>) -> Result<(), Failure> {
        let target = self.target()?;
        self.write_new(&make()?.into_any(), target)
    }

    fn write_new(&self, document: &Document<Problem>, target: Target) -> Result<(), Failure> {
        let write = |out: &mut dyn Write| format::write(document, target, out);
        let Some(path) = self.file() else {
            return output::print(|out| write(out));
        };
        check_holds(path, target, document.problem())?;
        self.overwrite.write(path, None, write)?;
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

    /// As [`Self::write`], for the maze or graph that `read` gets from `input`. That may be the very file to write.
    pub fn convert(
        &self,
        input: &Path,
        read: impl FnOnce() -> Result<Loaded<Problem>, Failure>,
    ) -> Result<(), Failure> {
        let target = self.target()?;
        let Loaded {
            document,
            format,
            lost_by_saving,
            ..
        } = read()?;
        let Some(path) = self.file().filter(|path| is_read_as(path, input)) else {
            return self.write_new(&document, target);
        };
        check_holds(path, target, document.problem())?;
        let mut dropped = target.losses(&document);
        dropped.extend(match format {
            Format::Config => lost_by_saving,
            _ if format.is_graph() => Some("whatever else it held beside the graph, such as its styles or comments"),
            _ => Some("whatever else it held beside the maze, such as its own symbols, colours or comments"),
        });
        let drops =
            (!dropped.is_empty()).then(|| format!(", which drops {}", listed(dropped, "and")));
        if !self.overwrite.force {
            let (name, drops) = (path.display(), drops.unwrap_or_default());
            return Err(Failure::new(format!(
                "{name} is the input; add --force to rewrite it in place{drops}"
            )));
        }
        self.overwrite
            .write(path, None, |out| format::write(&document, target, out))?;
        if let Some(drops) = drops {
            output::note(format!("rewrote {} in place{drops}", path.display()));
        }
        Ok(())
    }

    /// Writes a finished file, whatever its extension, but not over `input`.
    pub fn write_bytes(&self, bytes: &[u8], input: Option<&Path>) -> Result<(), Failure> {
        let is_plain = |text: &str| {
            text.split(['\n', '\r', '\t', '\u{feff}'])
                .all(|piece| printable(piece) == piece)
        };
        match self.file() {
            Some(path) => self
                .overwrite
                .write(path, input, |out| out.write_all(bytes)),
            None if io::stdout().is_terminal() && !str::from_utf8(bytes).is_ok_and(is_plain) => {
                Err(Failure::new(
                    "the result is not plain text, so a terminal cannot show it; give -o and a file",
                ))
            }
            None => output::print(|out| out.write_all(bytes)),
        }
    }

    fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| !is_standard_stream(path))
    }

    fn target(&self) -> Result<Target, Failure> {
        let Some(path) = self.file() else {
            return Ok(Target::Json);
        };
        Target::of(path).ok_or_else(|| {
            Failure::new(format!(
                "{} names no format that can be written; end it in {}",
                path.display(),
                extensions(|_| true)
            ))
        })
    }
}

fn check_holds(path: &Path, target: Target, problem: &Problem) -> Result<(), Failure> {
    if target.holds(problem) {
        return Ok(());
    }
    let fitting = extensions(|other| other.holds(problem));
    Err(Failure::new(format!(
        "{} cannot hold a {}; end it in {fitting}",
        path.display(),
        problem.noun()
    )))
}

fn extensions(is_wanted: impl Fn(Target) -> bool) -> String {
    let wanted = Target::EXTENSIONS
        .into_iter()
        .filter(|&(_, target)| is_wanted(target));
    listed(wanted.map(|(extension, _)| format!(".{extension}")), "or")
}
