//! The command under test, and how a case reaches it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::files::{Case, temporary};
use crate::classroom::bot::{Ran, run_once};

const PLACEHOLDERS: [&str; 2] = ["{}", "{h}"];

pub struct Program {
    /// Never empty.
    pub words: Vec<OsString>,
    /// The sample's file and that of its h. A word that names one is as good as its placeholder.
    pub samples: [Option<PathBuf>; 2],
}

impl Program {
    /// `word` with `path` for the case's own file, or for that of its h, if it stands for that.
    fn with_path(&self, word: &OsStr, file: usize, path: &Path) -> Option<OsString> {
        let is_sample = |sample: &PathBuf| {
            Path::new(word).is_file() && same_file::is_same_file(word, sample).unwrap_or(false)
        };
        if self.samples[file].as_ref().is_some_and(is_sample) {
            return Some(path.into());
        }
        // A word with spaces is a script, whose braces are its own.
        let (before, after) = word
            .to_str()
            .filter(|word| !word.contains(char::is_whitespace))?
            .split_once(PLACEHOLDERS[file])?;
        Some(
            [before.as_ref(), path.as_os_str(), after.as_ref()]
                .into_iter()
                .collect(),
        )
    }

    /// Whether the command names the case's own file, or that of its h.
    pub fn names(&self, file: usize) -> bool {
        self.words[1..]
            .iter()
            .any(|word| self.with_path(word, file, Path::new("")).is_some())
    }

    pub fn run(&self, case: &Case, timeout: Duration) -> io::Result<Ran> {
        let (mut arguments, mut files) = (self.words[1..].to_vec(), Vec::new());
        for (file, bytes) in [Some(&case.bytes), case.h_bytes.as_ref()]
            .into_iter()
            .enumerate()
        {
            let Some(bytes) = bytes.filter(|_| self.names(file)) else {
                continue;
            };
            let extension = self.samples[file]
                .as_ref()
                .and_then(|sample| sample.extension()?.to_str());
            let made = temporary(
                bytes,
                &extension
                    .map(|extension| format!(".{extension}"))
                    .unwrap_or_default(),
            )?;
            for word in &mut arguments {
                *word = self
                    .with_path(word, file, made.path())
                    .unwrap_or_else(|| word.clone());
            }
            files.push(made);
        }
        let input = if self.names(0) {
            Vec::new()
        } else {
            case.bytes.clone()
        };
        run_once(Command::new(&self.words[0]).args(arguments), input, timeout)
    }
}
