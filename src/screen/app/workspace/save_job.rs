//! The slow part of a save, which runs as a job: finding out what the file would lose, and writing
//! it only if the user has agreed to that.

use std::io;
use std::path::{Path, PathBuf};

use crate::files::document::Document;
use crate::files::format::{self, Form, ReadError, ReadOptions, Symbols, Target, overrides};
use crate::files::save::Existing;
use crate::files::source::Source;
use crate::screen::app::opened::Origin;
use crate::screen::host::Host;
use crate::support::text::listed;

/// What a save may replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// The open file, if it is still as it was read.
    Unchanged,
    Anything,
}

/// How a save ended, unless the disk refused it.
pub enum Outcome {
    Saved(Box<Origin>),
    /// Nothing was written, as JSON over the open file would lose this.
    WouldLose(String),
    /// Nothing was written, as the file's own form falls short in this way.
    Warned(String),
    /// Nothing can be written in that form, for this reason.
    Refused(ReadError),
}

/// Everything that a save needs, copied so that editing can go on meanwhile.
pub struct SaveJob {
    pub file: PathBuf,
    pub document: Document,
    pub consent: Consent,
    /// A warning that the user has seen, and chosen to go on.
    pub accepted: Option<String>,
    pub origin: Option<Origin>,
    /// The document as it was last read or saved.
    pub last_saved: Option<Document>,
    /// Whether `file` is the open file.
    pub is_in_place: bool,
    /// The file in whose form to write. Without one, JSON is written.
    pub sample: Option<PathBuf>,
}

impl SaveJob {
    pub fn run(&self, host: &dyn Host) -> io::Result<Outcome> {
        let existing = match self.consent {
            Consent::Anything => Existing::Replace,
            Consent::Unchanged if self.is_open_file_unchanged(host) => Existing::Replace,
            Consent::Unchanged | Consent::Nothing => Existing::Keep,
        };
        match (&self.sample, &self.origin) {
            (Some(sample), Some(origin)) => self.write_in_form(sample, origin, existing, host),
            (None, Some(origin)) if self.is_in_place => {
                self.write_json_in_place(origin, existing, host)
            }
            _ => self.write_json(existing, host),
        }
    }

    /// Whether the open file still holds what was last read or saved. A new stamp alone is no change.
    fn is_open_file_unchanged(&self, host: &dyn Host) -> bool {
        let (Some(origin), Some(saved)) = (&self.origin, &self.last_saved) else {
            return false;
        };
        let Source::File(file) = &origin.source else {
            return false;
        };
        if origin.stamp.is_some() && host.stamp(file) == origin.stamp {
            return true;
        }
        host.read_maze(file, &origin.options).is_ok_and(|now| {
            now.lost_by_saving == origin.lost_by_saving
                && now.document.into_maze().as_ref() == Some(saved)
        })
    }

    fn write_json(&self, existing: Existing, host: &dyn Host) -> io::Result<Outcome> {
        host.write(&self.file, existing, &|out| {
            format::write(&self.document, Target::Json, out)
        })?;
        let origin = Origin::of_json(self.file.clone(), host.stamp(&self.file));
        Ok(Outcome::Saved(Box::new(origin)))
    }

    /// Writes over the open file. Points that `--start` or `--end` hid stay in it if they can, and
    /// any other loss needs the user's consent.
    fn write_json_in_place(
        &self,
        origin: &Origin,
        existing: Existing,
        host: &dyn Host,
    ) -> io::Result<Outcome> {
        let has_changed_on_disk = self.consent == Consent::Unchanged && existing == Existing::Keep;
        let is_gone = host.stamp(&self.file).is_none();
        if self.consent == Consent::Anything || has_changed_on_disk || is_gone {
            return self.write_json(existing, host);
        }
        let mut losses = Vec::new();
        if origin.options.may_override() {
            let bytes = host
                .read(&self.file)
                .map_err(|error| io::Error::other(error.headline()))?;
            losses = overrides::overridden(&bytes, &origin.options);
            if !losses.is_empty()
                && self.consent == Consent::Unchanged
                && let Some(json) =
                    overrides::json_with_hidden_points(&self.document, &bytes, &origin.options)
            {
                host.write(&self.file, existing, &|out| out.write_all(&json))?;
                return Ok(self.saved(origin, origin.options.clone(), host));
            }
        }
        if let Some(lost) = origin.lost_by_saving
            && !losses.iter().any(|loss| loss == lost)
        {
            losses.push(lost.to_owned());
        }
        if losses.is_empty() {
            self.write_json(existing, host)
        } else {
            Ok(Outcome::WouldLose(listed(losses, "and")))
        }
    }

    /// Writes the maze as `sample` is written, with the text round the maze unchanged.
    fn write_in_form(
        &self,
        sample: &Path,
        origin: &Origin,
        existing: Existing,
        host: &dyn Host,
    ) -> io::Result<Outcome> {
        if existing == Existing::Keep && host.stamp(&self.file).is_some() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        // The form is learnt only now, so that the text round the maze is the latest.
        let old_bytes = match host.read(sample) {
            Ok(bytes) => bytes,
            Err(error) => return Ok(Outcome::Refused(error)),
        };
        let form = Form::learn_for_edits(&old_bytes, &origin.options);
        let written = match form.and_then(|form| form.write(&self.document, Symbols::Kept)) {
            Ok(written) => written,
            Err(error) => return Ok(Outcome::Refused(error)),
        };

        let name = Source::File(self.file.clone()).name();
        let mut warnings = Vec::new();
        let erased = overrides::erased_marks(
            &old_bytes,
            &origin.options,
            &written.bytes,
            &written.options,
        );
        if !erased.is_empty() {
            let erased = listed(erased, "and");
            warnings.push(format!(
                "{name} would lose {erased}, which the options hide"
            ));
        }
        warnings.extend(written.warnings(&name));
        if written.options != ReadOptions::default() && written.read_with(&origin.options).is_none()
        {
            let flags = written.options.flags().join(" ");
            warnings.push(format!("{name} will have to be opened with {flags}"));
        }
        if !warnings.is_empty() {
            let warning = warnings.join(". ") + ".";
            if self.accepted.as_ref() != Some(&warning) {
                return Ok(Outcome::Warned(warning));
            }
        }

        host.write(&self.file, existing, &|out| out.write_all(&written.bytes))?;
        let options = ReadOptions {
            missing: origin.options.missing,
            ..written.options
        };
        Ok(self.saved(origin, options, host))
    }

    /// The outcome of having written a file in the format of `origin`, which `options` read back.
    fn saved(&self, origin: &Origin, options: ReadOptions, host: &dyn Host) -> Outcome {
        Outcome::Saved(Box::new(Origin {
            source: Source::File(self.file.clone()),
            options,
            stamp: host.stamp(&self.file),
            ..origin.clone()
        }))
    }
}
