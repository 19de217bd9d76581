//! Writing a file so that it is either whole or untouched, and telling that one has changed.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::SystemTime;

use crate::support::platform::TemporaryFile;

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
    pub const fn new(modified: Option<SystemTime>, length: u64) -> Self {
        Self { modified, length }
    }

    pub fn of(file: &Path) -> Option<Self> {
        file.metadata()
            .ok()
            .map(|found| Self::new(found.modified().ok(), found.len()))
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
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
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        Some(_) => fs::canonicalize(path)?,
    };
    let (temporary, file) = TemporaryFile::create_in(folder_of(&path), "")?;
    // A disk without permissions, such as FAT, shows the same for every file and may refuse to set any.
    if let Some(old) = old
        && old.permissions() != file.metadata()?.permissions()
    {
        file.set_permissions(old.permissions())?;
    }
    let mut buffered = BufWriter::new(file);
    write(&mut buffered)?;
    buffered
        .into_inner()
        .map_err(io::IntoInnerError::into_error)?
        .sync_all()?;
    match existing {
        Existing::Keep => {
            move_unless_taken(temporary.path(), &path, |from, to| fs::hard_link(from, to))
        }
        Existing::Replace => fs::rename(temporary.path(), &path),
    }
}

/// Gives the file at `from` the name `to`, if that is free. `link` does so in one step, on a disk that has hard links.
fn move_unless_taken(
    from: &Path,
    to: &Path,
    link: fn(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    match link(from, to) {
        Ok(()) => Ok(()),
        Err(_) if to.symlink_metadata().is_ok() => Err(io::ErrorKind::AlreadyExists.into()),
        Err(_) => fs::rename(from, to),
    }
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
            out.write_all(b"ne")
                .and(Err(io::ErrorKind::StorageFull.into()))
        });
        assert_eq!(disk_full.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_during_the_write_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.json");
        let refused = atomically(&path, Existing::Keep, |out| {
            fs::write(&path, "theirs").and(out.write_all(b"ours"))
        });
        assert_eq!(refused.unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"theirs");
    }

    #[test]
    fn a_disk_without_hard_links_takes_a_new_file_and_keeps_an_old_one() {
        let folder = tempfile::tempdir().unwrap();
        let (from, to) = (folder.path().join("from"), folder.path().join("to"));
        let save = |text: &str| {
            fs::write(&from, text).unwrap();
            move_unless_taken(&from, &to, |_, _| {
                Err(io::ErrorKind::PermissionDenied.into())
            })
        };
        save("first").unwrap();
        assert_eq!(
            save("second").unwrap_err().kind(),
            io::ErrorKind::AlreadyExists
        );
        assert_eq!(fs::read(&to).unwrap(), b"first");
    }
}
