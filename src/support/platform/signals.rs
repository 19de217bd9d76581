//! Catching the signals that ask the program to end, and cleaning up before it does.

use std::{fs, io};

use super::process_group::kill_all_groups;
use super::temporary_file::remove_temporary_files;

/// Shells report a process that a signal ended with this exit code plus the signal's number.
const SIGNAL_EXIT_CODE_BASE: i32 = 128;

/// Stops this process and the others in its pipeline, as Ctrl-Z does in a shell. Returns when they
/// are resumed. Outside Unix it does nothing.
pub fn suspend() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// A request from outside to end the program: Ctrl-C, `Ctrl-\`, SIGTERM, SIGHUP, or the closing of
/// a Windows console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndSignal {
    /// The signal's number on Unix.
    number: i32,
}

impl EndSignal {
    /// Stops these signals from ending the program, and passes each to `handle` on a separate
    /// thread. The handler replaces any earlier one.
    #[cfg(unix)]
    pub fn catch(mut handle: impl FnMut(Self) + Send + 'static) -> io::Result<()> {
        use std::sync::{Arc, Mutex, PoisonError};

        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
        use signal_hook::iterator::{Handle, Signals};

        static CURRENT_LISTENER: Mutex<Option<Handle>> = Mutex::new(None);

        // With SIGXFSZ caught, a write past `ulimit -f` returns an error like any other failed
        // write, instead of ending the program.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;

        let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP])?;
        let earlier_listener = CURRENT_LISTENER
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .replace(signals.handle());
        if let Some(listener) = earlier_listener {
            listener.close();
        }
        std::thread::Builder::new().spawn(move || {
            for number in signals.forever() {
                handle(Self { number });
            }
        })?;
        Ok(())
    }

    /// Stops these events from ending the program, and passes each to `handle` on a separate
    /// thread.
    ///
    /// When a console is closed, Windows ends the program as soon as its handler returns, or else
    /// after five seconds. tokio's handler does not return, unlike that of the `ctrlc` crate, which
    /// leaves time to keep unsaved edits.
    #[cfg(windows)]
    pub fn catch(mut handle: impl FnMut(Self) + Send + 'static) -> io::Result<()> {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

        // The events take the numbers of the matching Unix signals, for the same exit codes.
        const SIGHUP: i32 = 1;
        const SIGINT: i32 = 2;
        const SIGQUIT: i32 = 3;

        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let mut close = runtime.block_on(async { ctrl_close() })?;
        let mut interrupt = runtime.block_on(async { ctrl_c() })?;
        let mut quit = runtime.block_on(async { ctrl_break() })?;
        let listen = async move {
            loop {
                let number = tokio::select! {
                    _ = close.recv() => SIGHUP,
                    _ = interrupt.recv() => SIGINT,
                    _ = quit.recv() => SIGQUIT,
                };
                handle(Self { number });
            }
        };
        std::thread::Builder::new()
            .spawn(move || runtime.block_on(listen))
            .map(drop)
    }

    /// Does nothing, because a web page gets no signals.
    #[cfg(not(any(unix, windows)))]
    pub fn catch(_handle: impl FnMut(Self) + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    /// Makes each of these signals clean up and end the program at once. A signal that was being
    /// ignored, as SIGHUP is under `nohup`, stays ignored.
    pub fn exit_on_any() -> io::Result<()> {
        let ignored_mask = ignored_signals_mask().unwrap_or(0);
        Self::catch(move |signal| {
            let signal_bit = 1 << (signal.number - 1);
            if ignored_mask & signal_bit == 0 {
                signal.clean_up_and_exit();
            }
        })
    }

    /// Kills every process group and removes every temporary file, and then ends this process as
    /// the signal would have.
    pub fn clean_up_and_exit(self) -> ! {
        kill_all_groups();
        remove_temporary_files();
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.number);
        std::process::exit(SIGNAL_EXIT_CODE_BASE + self.number)
    }
}

/// The signals that this process ignores, with bit 0 for signal 1. Only Linux reveals them without
/// `unsafe` code, so other systems give `None`.
fn ignored_signals_mask() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}
