//! The flags that say where a maze is written.

use std::path::PathBuf;

use super::output::{self, Failure, Overwrite};
use crate::document::Document;
use crate::format::{self, Target};
use crate::source::is_standard_stream;
use crate::text::listed;

#[derive(clap::Args)]
pub struct Destination {
    /// The file to write: .json, .txt, .csv, .map or .png [default: JSON on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Destination {
    /// Checks the extension, then writes what `make` gives and says what the format could not hold.
    pub fn write(&self, make: impl FnOnce() -> Result<Document, Failure>) -> Result<(), Failure> {
        let Some(path) = self.output.as_ref().filter(|path| !is_standard_stream(path)) else {
            let document = make()?;
            return output::print(|out| format::write(&document, Target::Json, out));
        };
        let target = Target::of(path).ok_or_else(|| {
            let extensions = listed(Target::EXTENSIONS.map(|(extension, _)| format!(".{extension}")), "or");
            Failure::new(format!("{} names no format that can be written; end it in {extensions}", path.display()))
        })?;
        let document = make()?;
        self.overwrite.write(path, |out| format::write(&document, target, out))?;
        let losses = target.losses(&document);
        if !losses.is_empty() {
            output::note(format!("{} cannot hold {}; .json holds everything", path.display(), listed(losses, "or")));
        }
        Ok(())
    }
}
