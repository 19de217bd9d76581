//! Where a maze comes from, so that it can be read again with other options.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::bundled::{self, Bundled};
use crate::files::format::{self, Loaded, ReadError, ReadOptions};
use crate::search::Problem;
use crate::support::text::{nearest, printable};

pub const PIPED: &str = "standard input";

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    /// What came from standard input or a named pipe, which can be read only once.
    Piped(Arc<Vec<u8>>),
    Bundled(&'static Bundled),
}

impl Source {
    /// A path, `-` for standard input, or a bundled maze's name when there is no such file.
    pub fn named(arg: &Path) -> Result<Self, ReadError> {
        if is_standard_stream(arg) {
            if io::stdin().is_terminal() {
                return Err(ReadError::new(
                    "nothing is piped in; pipe a maze to it, or name a file",
                )
                .in_file(PIPED));
            }
            let bytes =
                format::read_limited(io::stdin().lock()).map_err(|error| error.in_file(PIPED))?;
            return Ok(Self::Piped(Arc::new(bytes)));
        }
        match arg.metadata() {
            Ok(found) if !found.is_file() && !found.is_dir() => {
                Ok(Self::Piped(Arc::new(format::read_file(arg)?)))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let bundled = bundled::ALL
                    .iter()
                    .find(|maze| arg == Path::new(maze.name) || arg == Path::new(maze.file));
                bundled.map(Self::Bundled).ok_or_else(|| not_found(arg))
            }
            _ => Ok(Self::File(arg.to_owned())),
        }
    }

    /// A short name that is safe to print: a file's name without its folder.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => printable(
                &path
                    .file_name()
                    .unwrap_or(path.as_os_str())
                    .to_string_lossy(),
            )
            .into_owned(),
            Self::Piped(_) => PIPED.to_owned(),
            Self::Bundled(maze) => maze.name.to_owned(),
        }
    }

    /// The bytes, leaving a file to `read`.
    pub fn bytes_with(
        &self,
        read: impl FnOnce(&Path) -> Result<Vec<u8>, ReadError>,
    ) -> Result<Cow<'_, [u8]>, ReadError> {
        match self {
            Self::File(path) => read(path).map(Cow::Owned),
            Self::Piped(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::Bundled(maze) => Ok(maze.text.as_bytes().into()),
        }
    }

    pub fn load(&self, options: &ReadOptions) -> Result<Loaded, ReadError> {
        if let Self::File(path) = self {
            return format::open(path, options);
        }
        format::read(&self.bytes_with(format::read_file)?, options)
            .map_err(|error| error.in_file(self.name()))
    }

    /// As [`Self::load`], for a maze or a graph.
    pub fn load_any(&self, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
        self.load_any_with(options, |file| format::open_any(file, options))
    }

    /// As [`Self::load_any`], leaving a file to `open`.
    pub fn load_any_with(
        &self,
        options: &ReadOptions,
        open: impl FnOnce(&Path) -> Result<Loaded<Problem>, ReadError>,
    ) -> Result<Loaded<Problem>, ReadError> {
        if let Self::File(path) = self {
            return open(path);
        }
        format::read_any(&self.bytes_with(format::read_file)?, options)
            .map_err(|error| error.in_file(self.name()))
    }
}

/// Suggests a file beside the missing one, or a bundled maze.
fn not_found(path: &Path) -> ReadError {
    let typed = path.file_name().unwrap_or_default().to_string_lossy();
    let entries = path
        .with_file_name(".")
        .read_dir()
        .into_iter()
        .flatten()
        .take(10_000);
    let beside: Vec<String> = entries
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    let names = bundled::ALL
        .iter()
        .map(|maze| maze.name)
        .chain(beside.iter().map(String::as_str));
    let fix = match nearest(
        &typed,
        names.filter(|name| *name != typed || !beside.iter().any(|file| file == name)),
    ) {
        Some(name) if beside.iter().any(|file| file == name) => {
            format!("did you mean {}?", path.with_file_name(name).display())
        }
        Some(name) => format!("did you mean {name}?"),
        None => "check the path".to_owned(),
    };
    ReadError::new(format!("there is no such file or bundled maze; {fix}")).in_file(path.display())
}
