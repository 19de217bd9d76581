//! Runs the app in a real terminal, with a real clock, threads and files.
//!
//! Begin with [`run`], and then `event_loop`. The loop runs on the main thread and is the only code
//! that touches the app or draws. Every other thread sends it a `LoopMessage` over one channel:
//!
//! - `input` reads the terminal. `keys` translates crossterm's keys, `sequences` picks out escape
//!   sequences that crossterm does not know, and on Windows `bursts` tells a paste from typing.
//! - `jobs` gives each of the app's jobs a thread.
//! - `file_watch` reports when the open file changes on disk.
//! - `host` gives the app files and bots, and reports a bot's replies.
//!
//! `guard` puts the terminal in raw mode, and restores it however the program ends.

mod bursts;
mod event_loop;
mod file_watch;
mod guard;
mod host;
mod input;
mod jobs;
mod keys;
mod message;
mod sequences;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use event_loop::{EventLoop, LoopExit};
use guard::TerminalGuard;
pub use host::NativeHost;
use message::LoopMessage;
use ratatui::layout::Rect;

use crate::files::recovery;
use crate::screen::app::{App, Appearance, Context};
use crate::support::platform::EndSignal;
use crate::support::text::printable;

/// How long the event loop has to act on a signal before the signal's own thread ends the program.
const SIGNAL_GRACE_PERIOD: Duration = Duration::from_secs(1);

/// How the screen should look, and how it should use the terminal.
pub struct TerminalSettings {
    pub appearance: Appearance,
    /// Whether the dark theme gives way to the light one if the terminal's background is light.
    pub follows_background: bool,
    pub captures_mouse: bool,
}

/// Runs the app that `build` makes until it quits, and returns it with the terminal restored.
///
/// After a signal, an error or a panic, any unsaved edits are first written to a recovery file.
pub fn run(settings: TerminalSettings, build: impl FnOnce(Context) -> App) -> io::Result<App> {
    let (sender, receiver) = channel();
    let has_unsaved_edits = Arc::new(AtomicBool::new(false));
    forward_signals(sender.clone(), Arc::clone(&has_unsaved_edits))?;

    let (columns, rows) = crossterm::terminal::size()?;
    let screen = Rect::new(0, 0, columns, rows);
    let host = Arc::new(NativeHost::reporting_to(sender.clone()));
    let mut app = build(Context::new(screen, settings.appearance, host));

    let mut terminal = TerminalGuard::enter(settings.captures_mouse, sender.clone())?;
    input::spawn_reader(sender.clone())?;
    let mut event_loop =
        EventLoop::new(&mut app, &mut terminal, sender, receiver, has_unsaved_edits);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        event_loop.run(settings.follows_background)
    }));

    // The edits are rescued first, because restoring a terminal that is stuck could block for ever.
    let rescue_notice = rescue_edits(&app);
    drop(terminal);
    if let Some(notice) = rescue_notice {
        let _ = writeln!(io::stderr(), "mazescope: {}", printable(&notice));
    }
    match outcome {
        Ok(Ok(LoopExit::Quit)) => Ok(app),
        Ok(Ok(LoopExit::Signal(signal))) => signal.clean_up_and_exit(),
        Ok(Err(error)) => Err(error),
        Err(panic_payload) => panic::resume_unwind(panic_payload),
    }
}

/// Passes the signals that end a program to the event loop.
///
/// The loop may be blocked on a terminal that accepts no more output. So after a grace period the
/// signal ends the program anyway, unless that would lose unsaved edits.
fn forward_signals(
    sender: Sender<LoopMessage>,
    has_unsaved_edits: Arc<AtomicBool>,
) -> io::Result<()> {
    EndSignal::catch(move |signal| {
        let _ = sender.send(LoopMessage::Signal(signal));
        thread::sleep(SIGNAL_GRACE_PERIOD);
        if !has_unsaved_edits.load(Ordering::SeqCst) {
            let _ = crossterm::terminal::disable_raw_mode();
            signal.clean_up_and_exit();
        }
    })
}

/// Writes unsaved edits to a recovery file. Returns what to tell the user, if there were any edits.
fn rescue_edits(app: &App) -> Option<String> {
    let edits = app.edits_to_rescue()?;
    let folder = recovery::folder().unwrap_or_default();
    let notice = match recovery::store(&folder, edits) {
        Ok(file) => format!(
            "your unsaved edits are in {}, and will be offered next time",
            file.display()
        ),
        Err(error) => format!(
            "your unsaved edits could not be kept in {}: {error}",
            folder.display()
        ),
    };
    Some(notice)
}
