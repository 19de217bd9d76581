//! Everything that differs between Unix and the rest: process groups, signals, and what must be
//! cleared away when one ends the program.

use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, mem};

/// crossterm reads a Windows console as key presses, among which nothing marks a paste.
pub const PASTES_COME_AS_KEYS: bool = cfg!(windows);

/// The leader of every live [`ProcessGroup`], by serial number, where a signal can find them.
struct Leaders {
    spawned: u64,
    live: Vec<(u64, Child)>,
}

fn leaders() -> MutexGuard<'static, Leaders> {
    static LEADERS: Mutex<Leaders> = Mutex::new(Leaders {
        spawned: 0,
        live: Vec::new(),
    });
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A program and whatever it starts. Dropping it kills them all (outside Unix, the program alone).
pub struct ProcessGroup(u64);

impl ProcessGroup {
    /// Starts `command` with its three streams piped.
    pub fn spawn(
        command: &mut Command,
    ) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Locked first, so that no signal falls between starting it and listing it.
        let mut leaders = leaders();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let pipes = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .zip(child.stderr.take());
        let ((input, output), errors) = pipes.expect("all three were piped");
        let serial = leaders.spawned;
        leaders.spawned += 1;
        leaders.live.push((serial, child));
        Ok((Self(serial), input, output, errors))
    }

    /// How the program ended, if it has done so by itself.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        leaders()
            .live
            .iter_mut()
            .find(|(serial, _)| *serial == self.0)?
            .1
            .try_wait()
            .ok()?
    }

    pub fn kill(&self) {
        leaders()
            .live
            .extract_if(.., |(serial, _)| *serial == self.0)
            .for_each(|(_, leader)| kill_group(leader));
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Each call fails only if there is nothing left to kill.
fn kill_group(mut leader: Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&leader), Signal::KILL);
    }
    let _ = leader.kill();
    let _ = leader.wait();
}

fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    static FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A hidden file that is removed when this is dropped, or by [`remove_temporary_files`].
pub struct TemporaryFile(PathBuf);

impl TemporaryFile {
    /// Its name ends in `suffix`.
    pub fn create_in(folder: &Path, suffix: &str) -> io::Result<(Self, fs::File)> {
        // Locked first, so that no signal falls between making it and listing it.
        let mut files = temporary_files();
        // Created like any other file: the default of `tempfile` is readable by its owner alone.
        let made = tempfile::Builder::new()
            .prefix(".mazescope-")
            .suffix(suffix)
            .make_in(folder, |name| fs::File::create_new(name))?;
        let (file, path) = made.keep()?;
        files.push(path.clone());
        Ok((Self(path), file))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TemporaryFile {
    fn drop(&mut self) {
        // This fails if it has been moved into place.
        let _ = fs::remove_file(&self.0);
        temporary_files().retain(|path| *path != self.0);
    }
}

/// For the end of the program, which does not wait for other threads to drop theirs.
pub fn remove_temporary_files() {
    let files = temporary_files();
    files.iter().for_each(|path| drop(fs::remove_file(path)));
    // Never unlocked: no other thread may make a file, or report on one that went here.
    mem::forget(files);
}

/// Stops this process and those in its pipeline, as Ctrl-Z would in a shell, and returns when they are resumed.
pub fn suspend() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// A request from outside to end: Ctrl-C, `Ctrl-\`, SIGTERM, SIGHUP, or the closing of a Windows console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndSignal(i32);

impl EndSignal {
    /// From now on these signals end nothing, and are handed to `handle` on a thread of its own.
    /// It takes the place of any earlier one.
    #[cfg(unix)]
    pub fn catch(handle: impl FnMut(Self) + Send + 'static) -> io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
        // A write past `ulimit -f` then fails like any other, and ends nothing.
        signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP])?;
        static LATEST: Mutex<Option<signal_hook::iterator::Handle>> = Mutex::new(None);
        let earlier = LATEST
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .replace(signals.handle());
        earlier
            .iter()
            .for_each(signal_hook::iterator::Handle::close);
        std::thread::Builder::new()
            .spawn(move || signals.forever().map(Self).for_each(handle))
            .map(drop)
    }

    /// Windows ends a program as soon as its handler for a closed window returns, and otherwise after five seconds.
    /// Unlike that of `ctrlc`, tokio's handler does not return, which leaves time to keep edits.
    #[cfg(windows)]
    pub fn catch(mut handle: impl FnMut(Self) + Send + 'static) -> io::Result<()> {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let (mut close, mut interrupt, mut quit) = runtime
            .block_on(async { io::Result::Ok((ctrl_close()?, ctrl_c()?, ctrl_break()?)) })?;
        let listen = async move {
            loop {
                // Numbered as SIGHUP, SIGINT and SIGQUIT are, for the same exit codes.
                handle(Self(
                    tokio::select! { _ = close.recv() => 1, _ = interrupt.recv() => 2, _ = quit.recv() => 3 },
                ));
            }
        };
        std::thread::Builder::new()
            .spawn(move || runtime.block_on(listen))
            .map(drop)
    }

    #[cfg(not(any(unix, windows)))]
    pub fn catch(_handle: impl FnMut(Self) + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    /// From now on these signals are obeyed at once, but for those that are being ignored, as under `nohup`.
    pub fn obey_all() -> io::Result<()> {
        // Only Linux tells without `unsafe`: a bit for each signal.
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status
            .lines()
            .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        Self::catch(move |signal| {
            if ignored.is_none_or(|bits| bits & (1 << (signal.0 - 1)) == 0) {
                signal.obey();
            }
        })
    }

    /// Kills every [`ProcessGroup`] and removes every [`TemporaryFile`], then ends this process as the signal would have.
    pub fn obey(self) -> ! {
        // Never unlocked: no other thread may start a program, or report on one that died here.
        let mut leaders = leaders();
        leaders
            .live
            .drain(..)
            .for_each(|(_, leader)| kill_group(leader));
        remove_temporary_files();
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        std::process::exit(128 + self.0)
    }
}
