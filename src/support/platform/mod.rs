//! Everything that differs between Unix and other systems, and the cleaning up after a signal.
//!
//! A signal ends the program without running any destructor. So each [`ProcessGroup`] and each
//! [`TemporaryFile`] or [`TemporaryFolder`] is also listed in a global table, which [`EndSignal`] empties before it lets
//! the process end. Begin with `signals`.

mod process_group;
mod signals;
mod temporary_file;

pub use process_group::{ProcessGroup, is_abnormal_exit};
pub use signals::{EndSignal, suspend};
pub use temporary_file::{TemporaryFile, TemporaryFolder, remove_temporary_files};

/// The command for Python 3. On Windows, `python3` often only opens the Microsoft Store.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Whether pasted text arrives as ordinary key presses. It does in a Windows console, where
/// crossterm has nothing that marks a paste.
pub const PASTES_COME_AS_KEYS: bool = cfg!(windows);
