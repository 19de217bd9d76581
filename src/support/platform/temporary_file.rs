//! Temporary files and folders that are removed even when a signal ends the program.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, mem};

/// Locks the list of the files and folders that exist. It is global so that the thread that handles signals can
/// reach it.
fn lock_file_list() -> MutexGuard<'static, Vec<PathBuf>> {
    static FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A hidden file that is removed when this value is dropped, or by [`remove_temporary_files`].
pub struct TemporaryFile {
    path: PathBuf,
}

impl TemporaryFile {
    /// Creates and opens a file in `folder`, with a random name that ends in `suffix`.
    pub fn create_in(folder: &Path, suffix: &str) -> io::Result<(Self, fs::File)> {
        // The list is locked first, so that a signal cannot find a file that is not yet listed.
        let mut file_list = lock_file_list();
        // `File::create_new` gives ordinary permissions. By default, `tempfile` would make the file
        // readable by its owner alone.
        let created = tempfile::Builder::new()
            .prefix(".mazescope-")
            .suffix(suffix)
            .make_in(folder, |name| fs::File::create_new(name))?;
        let (file, path) = created.keep()?;
        file_list.push(path.clone());
        Ok((Self { path }, file))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryFile {
    fn drop(&mut self) {
        // Removing fails harmlessly if the file has been renamed to its final name.
        let _ = fs::remove_file(&self.path);
        lock_file_list().retain(|path| *path != self.path);
    }
}

/// A folder that is removed with all that it holds when this value is dropped, or by
/// [`remove_temporary_files`].
pub struct TemporaryFolder {
    path: PathBuf,
}

impl TemporaryFolder {
    /// Creates an empty folder among the system's temporary files.
    pub fn create() -> io::Result<Self> {
        let mut file_list = lock_file_list();
        let mut builder = tempfile::Builder::new();
        // The folder will hold copies of a user's files, which others may not be meant to read.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix(".mazescope-").tempdir()?.keep();
        file_list.push(path.clone());
        Ok(Self { path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Lets `write` add to the folder. A signal waits meanwhile, so that nothing is added after the
    /// folder has been removed.
    pub fn fill<T>(&self, write: impl FnOnce(&Path) -> T) -> T {
        let _file_list = lock_file_list();
        write(&self.path)
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        let mut file_list = lock_file_list();
        let _ = fs::remove_dir_all(&self.path);
        file_list.retain(|path| *path != self.path);
    }
}

/// Removes every [`TemporaryFile`] and [`TemporaryFolder`]. Call it only when this process is about to end, which does not
/// wait for other threads to drop their files.
pub fn remove_temporary_files() {
    let file_list = lock_file_list();
    for path in file_list.iter() {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
    }
    // The list stays locked, so that no other thread creates a file or reports one as missing.
    mem::forget(file_list);
}
