//! Atomic writes, which leave a file either whole or untouched, and stamps that tell when a file
//! has changed.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::SystemTime;

use crate::support::platform::TemporaryFile;

/// What a write does about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// A file's modification time and length, which are enough to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    modified: Option<SystemTime>,
    length: u64,
}

impl FileStamp {
    pub const fn new(modified: Option<SystemTime>, length: u64) -> Self {
        Self { modified, length }
    }

    /// The stamp that `file` has on disk, if it is there.
    pub fn of(file: &Path) -> Option<Self> {
        let metadata = file.metadata().ok()?;
        Some(Self::new(metadata.modified().ok(), metadata.len()))
    }
}

/// The folder that holds `file`, which is `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Has `write` fill a temporary file beside `path`, then moves that into place.
///
/// A replaced file keeps its permissions, and a symbolic link keeps pointing at it.
pub fn atomically(
    path: &Path,
    if_exists: IfExists,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let path = match &old {
        Some(old) => {
            check_replaceable(old, if_exists)?;
            // Following links first replaces the file itself, and not a link to it.
            fs::canonicalize(path)?
        }
        None => path.to_owned(),
    };
    let (temporary, file) = TemporaryFile::create_in(folder_of(&path), "")?;
    if let Some(old) = &old {
        copy_permissions(old, &file)?;
    }
    fill_and_close(file, write)?;
    match if_exists {
        IfExists::Keep => {
            move_unless_taken(temporary.path(), &path, |from, to| fs::hard_link(from, to))
        }
        IfExists::Replace => fs::rename(temporary.path(), &path),
    }
}

fn check_replaceable(old: &Metadata, if_exists: IfExists) -> io::Result<()> {
    if !old.is_file() {
        Err(io::Error::other("it is not a regular file"))
    } else if if_exists == IfExists::Keep {
        Err(io::ErrorKind::AlreadyExists.into())
    } else if old.permissions().readonly() {
        Err(io::Error::other("the file is read-only"))
    } else {
        Ok(())
    }
}

fn copy_permissions(old: &Metadata, new: &File) -> io::Result<()> {
    // A disk without permissions, such as FAT, shows the same for every file and may refuse to
    // set any.
    if old.permissions() != new.metadata()?.permissions() {
        new.set_permissions(old.permissions())?;
    }
    Ok(())
}

/// Returns only once what `write` wrote has reached the disk.
fn fill_and_close(
    file: File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    write(&mut buffered)?;
    let file = buffered
        .into_inner()
        .map_err(io::IntoInnerError::into_error)?;
    file.sync_all()
}

/// Gives the file at `from` the name `to`, if that name is free.
///
/// A rename would replace a file that appeared meanwhile, but making a hard link fails. So a
/// rename is only the fallback, for a disk without hard links.
fn move_unless_taken(
    from: &Path,
    to: &Path,
    hard_link: fn(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    match hard_link(from, to) {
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
        atomically(&path, IfExists::Keep, |out| out.write_all(b"old")).unwrap();
        let refused = atomically(&path, IfExists::Keep, |out| out.write_all(b"new"));
        assert_eq!(refused.unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        let disk_full = atomically(&path, IfExists::Replace, |out| {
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
        let refused = atomically(&path, IfExists::Keep, |out| {
            fs::write(&path, "theirs").and(out.write_all(b"ours"))
        });
        assert_eq!(refused.unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"theirs");
    }

    #[test]
    fn a_disk_without_hard_links_takes_a_new_file_and_keeps_an_old_one() {
        let folder = tempfile::tempdir().unwrap();
        let from = folder.path().join("from");
        let to = folder.path().join("to");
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
