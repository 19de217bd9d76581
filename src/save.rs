//! Writing a file so that it is either whole or untouched, and telling that one has changed.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::SystemTime;

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Enough of a file to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

impl Stamp {
    pub fn of(file: &Path) -> Option<Self> {
        file.metadata().ok().map(|found| Self { modified: found.modified().ok(), length: found.len() })
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Has `write` fill a temporary file beside `path`, then moves that into place.
///
/// A replaced file keeps its permissions, and a symbolic link keeps pointing at it.
pub fn atomically(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let path = match &old {
        None => path.to_owned(),
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a regular file")),
        Some(_) if existing == Existing::Keep => return Err(io::ErrorKind::AlreadyExists.into()),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        Some(_) => fs::canonicalize(path)?,
    };
    let folder = folder_of(&path);
    // Created like any other file: the default of `tempfile` is readable by its owner alone.
    let file = tempfile::Builder::new().prefix(".mazescope-").make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    let mut buffered = BufWriter::new(file.as_file());
    write(&mut buffered)?;
    buffered.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    match existing {
        Existing::Keep => file.persist_noclobber(&path)?,
        Existing::Replace => file.persist(&path)?,
    };
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.json");
        atomically(&path, Existing::Keep, |out| out.write_all(b"old")).unwrap();
        let refused = atomically(&path, Existing::Keep, |out| out.write_all(b"new"));
        assert_eq!(refused.unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        let disk_full = atomically(&path, Existing::Replace, |out| {
            out.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into()))
        });
        assert_eq!(disk_full.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
