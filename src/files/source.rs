//! Where a problem comes from: a file, a pipe or the bundled mazes. A [`Source`] is kept so that
//! the problem can be read again with other options.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::bundled::{self, Bundled};
use crate::files::format::{self, Loaded, ReadError, ReadOptions};
use crate::search::Problem;
use crate::support::text::{closest_name, printable};

/// What messages call piped input, where they would give a file's name.
pub const STANDARD_INPUT_NAME: &str = "standard input";

/// How many entries of a folder are searched for the name that a user may have meant.
const MAX_ENTRIES_SEARCHED: usize = 10_000;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Where the bytes of a maze or a graph are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    /// The bytes of standard input or a named pipe, kept because a pipe can be read only once.
    Piped(Arc<Vec<u8>>),
    Bundled(&'static Bundled),
}

impl Source {
    /// The source that a command-line argument names: a path, `-` for standard input, or a bundled
    /// maze if there is no such file. A pipe is read at once.
    pub fn from_argument(argument: &Path) -> Result<Self, ReadError> {
        if is_standard_stream(argument) {
            let bytes =
                read_standard_input().map_err(|error| error.in_file(STANDARD_INPUT_NAME))?;
            return Ok(Self::Piped(Arc::new(bytes)));
        }
        match argument.metadata() {
            // A named pipe or a device.
            Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => {
                Ok(Self::Piped(Arc::new(format::read_file(argument)?)))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => match find_bundled(argument) {
                Some(bundled) => Ok(Self::Bundled(bundled)),
                None => Err(not_found_error(argument)),
            },
            // Any other trouble is reported when the file is read.
            _ => Ok(Self::File(argument.to_owned())),
        }
    }

    /// A short name that is safe to print: a file's name without its folder.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => {
                let name = path.file_name().unwrap_or(path.as_os_str());
                printable(&name.to_string_lossy()).into_owned()
            }
            Self::Piped(_) => STANDARD_INPUT_NAME.to_owned(),
            Self::Bundled(bundled) => bundled.name.to_owned(),
        }
    }

    /// The bytes. The caller says how to read a file, as the screen must go through its host.
    pub fn bytes_with(
        &self,
        read_file: impl FnOnce(&Path) -> Result<Vec<u8>, ReadError>,
    ) -> Result<Cow<'_, [u8]>, ReadError> {
        match self {
            Self::File(path) => read_file(path).map(Cow::Owned),
            Self::Piped(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::Bundled(bundled) => Ok(Cow::Borrowed(bundled.text.as_bytes())),
        }
    }

    /// Reads a maze, and refuses any other kind of problem.
    pub fn load(&self, options: &ReadOptions) -> Result<Loaded, ReadError> {
        if let Self::File(path) = self {
            return format::open(path, options);
        }
        let bytes = self.bytes_with(format::read_file)?;
        format::read(&bytes, options).map_err(|error| error.in_file(self.name()))
    }

    /// Reads any kind of problem.
    pub fn load_any(&self, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
        self.load_any_with(options, |path| format::open_any(path, options))
    }

    /// As [`Self::load_any`], with the caller saying how to open a file.
    pub fn load_any_with(
        &self,
        options: &ReadOptions,
        open_file: impl FnOnce(&Path) -> Result<Loaded<Problem>, ReadError>,
    ) -> Result<Loaded<Problem>, ReadError> {
        if let Self::File(path) = self {
            return open_file(path);
        }
        let bytes = self.bytes_with(format::read_file)?;
        format::read_any(&bytes, options).map_err(|error| error.in_file(self.name()))
    }
}

fn read_standard_input() -> Result<Vec<u8>, ReadError> {
    if io::stdin().is_terminal() {
        return Err(ReadError::new(
            "nothing is piped in; pipe a maze to it, or name a file",
        ));
    }
    format::read_limited(io::stdin().lock())
}

/// The bundled maze with this name, which may have its extension.
fn find_bundled(name: &Path) -> Option<&'static Bundled> {
    bundled::ALL
        .iter()
        .find(|bundled| name == Path::new(bundled.name) || name == Path::new(bundled.file))
}

/// The error for a missing file, which suggests a similar name in its folder or a bundled maze.
fn not_found_error(path: &Path) -> ReadError {
    let typed = path.file_name().unwrap_or_default().to_string_lossy();
    let siblings = sibling_names(path);
    let is_sibling = |name: &str| siblings.iter().any(|sibling| sibling == name);
    // A broken link is listed in its folder, and must not be suggested for itself.
    let is_broken_link = |name: &str| name == typed && is_sibling(name);
    let candidates = bundled::ALL
        .iter()
        .map(|bundled| bundled.name)
        .chain(siblings.iter().map(String::as_str))
        .filter(|name| !is_broken_link(name));
    let fix = match closest_name(&typed, candidates) {
        Some(name) if is_sibling(name) => {
            format!("did you mean {}?", path.with_file_name(name).display())
        }
        Some(name) => format!("did you mean {name}?"),
        None => "check the path".to_owned(),
    };
    ReadError::new(format!("there is no such file or bundled maze; {fix}")).in_file(path.display())
}

/// The names in the folder where `path` would be.
fn sibling_names(path: &Path) -> Vec<String> {
    let Ok(entries) = path.with_file_name(".").read_dir() else {
        return Vec::new();
    };
    entries
        .take(MAX_ENTRIES_SEARCHED)
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect()
}
