//! The command under test, and how a case reaches it.

use std::ffi::{OsStr, OsString};
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use super::case::Case;
use super::folder::{FolderCopies, FolderCopy};
use crate::classroom::bot::{Ending, Ran, run_once};

pub const SAMPLE_PLACEHOLDER: &str = "{}";
pub const H_PLACEHOLDER: &str = "{h}";

/// Settings that the program gets unless the user has set them.
const ENVIRONMENT: [(&str, &str); 7] = [
    // Python would otherwise write to a pipe in the Windows code page, and crash on a wall such as █.
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONUTF8", "1"),
    // A set of names is then in the same order in every run, so a failure can be repeated.
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // No window opens and waits to be closed.
    ("MPLBACKEND", "Agg"),
    ("SDL_VIDEODRIVER", "dummy"),
    ("PYGAME_HIDE_SUPPORT_PROMPT", "1"),
];

/// A file that each case replaces.
pub struct ReplacedFile {
    placeholder: &'static str,
    /// The user's own file, if there is one.
    original: Option<PathBuf>,
    /// Where the file is written, from the root of a [`FolderCopy`].
    path_in_copy: PathBuf,
}

impl ReplacedFile {
    /// The file called `name`, which need not exist.
    fn new(placeholder: &'static str, name: &Path, copies: &FolderCopies) -> Self {
        Self {
            placeholder,
            original: name.is_file().then(|| name.to_owned()),
            path_in_copy: copies.path_in_copy(name),
        }
    }

    /// `word` with `path` for this file, if the word stands for the file.
    fn substituted(&self, word: &OsStr, path: &Path) -> Option<OsString> {
        let is_original = |original: &PathBuf| {
            Path::new(word).is_file() && same_file::is_same_file(word, original).unwrap_or(false)
        };
        if self.original.as_ref().is_some_and(is_original) {
            return Some(path.into());
        }
        // A word with spaces is a script, whose braces are its own.
        let word = word
            .to_str()
            .filter(|word| !word.contains(char::is_whitespace))?;
        let (before, after) = word.split_once(self.placeholder)?;
        Some(
            [before.as_ref(), path.as_os_str(), after.as_ref()]
                .into_iter()
                .collect(),
        )
    }

    fn is_named_in(&self, words: &[OsString]) -> bool {
        words
            .iter()
            .any(|word| self.substituted(word, Path::new("")).is_some())
    }
}

/// The commands that run a program.
#[derive(Default)]
pub struct Commands {
    /// The compiler and its arguments, or nothing.
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
}

/// A program, and the private copies of its folder in which it runs.
pub struct Program {
    commands: Commands,
    copies: FolderCopies,
    sample: ReplacedFile,
    /// The file of a graph's h, or the program that imports the sample.
    second_file: Option<ReplacedFile>,
    /// Whether the case comes on standard input too, as no command names its file.
    is_piped: bool,
}

impl Program {
    pub fn new(
        commands: Commands,
        copies: FolderCopies,
        sample: &Path,
        second_file: Option<&Path>,
    ) -> Self {
        let sample = ReplacedFile::new(SAMPLE_PLACEHOLDER, sample, &copies);
        Self {
            is_piped: !sample.is_named_in(&commands.run) && !sample.is_named_in(&commands.build),
            second_file: second_file.map(|path| ReplacedFile::new(H_PLACEHOLDER, path, &copies)),
            commands,
            copies,
            sample,
        }
    }

    /// The first word of the first command.
    pub fn name(&self) -> &OsStr {
        let first = self.commands.build.first().or(self.commands.run.first());
        first.map_or(OsStr::new(""), OsString::as_os_str)
    }

    /// Whether the program runs in the user's own folder, as that is too large to copy.
    pub fn runs_in_place(&self) -> bool {
        !self.copies.has_folder()
    }

    /// Whether the program has no way to get each graph's own h.
    pub fn misses_h(&self) -> bool {
        let is_missed = |file: &ReplacedFile| {
            !file.is_named_in(&self.commands.run) && !self.copies.is_in_folder(&file.path_in_copy)
        };
        self.second_file.as_ref().is_some_and(is_missed)
    }

    pub fn run(&self, case: &Case, timeout: Duration) -> io::Result<Ran> {
        let mut files = vec![(&*self.sample.path_in_copy, &*case.bytes)];
        if let (Some(file), Some(bytes)) = (
            &self.second_file,
            case.h_bytes.as_ref().or(case.importer.as_ref()),
        ) {
            files.push((&file.path_in_copy, bytes));
        }
        let copy = self.copies.take(&files)?;
        if !self.commands.build.is_empty() {
            let built = run_once(
                &mut self.command(&self.commands.build, &copy)?,
                Vec::new(),
                timeout,
            )?;
            if !matches!(built.ending, Ending::Exited(status) if status.success()) {
                return Ok(built);
            }
        }
        let input = if self.is_piped && case.excerpt.is_none() {
            case.bytes.clone()
        } else {
            case.typed.clone().into_bytes()
        };
        let mut ran = run_once(
            &mut self.command(&self.commands.run, &copy)?,
            input,
            timeout,
        )?;
        // A traceback then names the files as the user knows them.
        if let Some(folder) = self.copies.working_folder(&copy) {
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
            ran.errors = String::from_utf8_lossy(&ran.errors)
                .replace(&prefix, "")
                .into_bytes();
        }
        self.copies.give_back(copy);
        Ok(ran)
    }

    fn command(&self, words: &[OsString], copy: &FolderCopy) -> io::Result<Command> {
        let (name, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(self.executable(name, copy)?);
        command.args(arguments.iter().map(|word| self.argument(word, copy)));
        if let Some(folder) = self.copies.working_folder(copy) {
            command.env("PWD", &folder).current_dir(folder);
        }
        for (name, value) in ENVIRONMENT {
            if env::var_os(name).is_none() {
                command.env(name, value);
            }
        }
        Ok(command)
    }

    /// A path to a program is made absolute, as systems differ in which folder it would be taken from.
    fn executable(&self, name: &OsStr, copy: &FolderCopy) -> io::Result<OsString> {
        if let Some(path) = self
            .sample
            .substituted(name, &copy.root().join(&self.sample.path_in_copy))
        {
            return Ok(path);
        }
        let path = Path::new(name);
        if path.components().count() < 2 {
            return Ok(name.to_owned());
        }
        match self.copies.working_folder(copy) {
            Some(folder) if !self.commands.build.is_empty() => Ok(folder.join(path).into()),
            _ => Ok(std::path::absolute(path)?.into()),
        }
    }

    /// `word`, with any file that it names as the program will find it.
    fn argument(&self, word: &OsStr, copy: &FolderCopy) -> OsString {
        for file in [Some(&self.sample), self.second_file.as_ref()]
            .into_iter()
            .flatten()
        {
            if let Some(word) = file.substituted(word, &copy.root().join(&file.path_in_copy)) {
                return word;
            }
        }
        let path = Path::new(word);
        let leaves_folder =
            path.is_absolute() || path.components().any(|part| part == Component::ParentDir);
        if !leaves_folder || !path.exists() {
            return word.to_owned();
        }
        let path_in_copy = self.copies.path_in_copy(path);
        let copied = copy.root().join(&path_in_copy);
        if self.copies.is_in_folder(&path_in_copy) && copied.exists() {
            return copied.into();
        }
        std::path::absolute(path).map_or_else(|_| word.to_owned(), OsString::from)
    }
}
