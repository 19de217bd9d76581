//! The event loop: draw a frame, wait for a message or the next tick, update the app, and repeat.
//!
//! The loop takes in every waiting message before it draws, so a held key or a slow terminal skips
//! frames and never lags. While nothing moves, it draws nothing.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::file_watch::FileWatch;
use super::guard::TerminalGuard;
use super::jobs;
use super::message::LoopMessage;
use crate::screen::app::transport::FRAME_TIME;
use crate::screen::app::{App, Effect, Event, Theme};
use crate::screen::ui;
use crate::support::platform::{self, EndSignal};

/// How often an idle loop checks that its terminal is still there. A terminal can close without a
/// hang-up signal, and crossterm then spins without reporting anything.
const TERMINAL_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// How long the first frame waits for the terminal to report its background colour. A later report
/// still changes the theme.
const BACKGROUND_TIMEOUT: Duration = Duration::from_millis(100);

/// Why the loop ended, when it was not for an error.
pub enum LoopExit {
    Quit,
    Signal(EndSignal),
}

/// Connects an app to a terminal. A method that returns `Some(LoopExit)` asks the loop to end.
pub struct EventLoop<'a> {
    app: &'a mut App,
    terminal: &'a mut TerminalGuard,
    /// Cloned for each thread that the loop starts.
    sender: Sender<LoopMessage>,
    receiver: Receiver<LoopMessage>,
    /// Shared with the thread that handles signals, which must not end the program while it is set.
    has_unsaved_edits: Arc<AtomicBool>,
    /// The moment up to which the app has been told that time has passed.
    last_tick: Instant,
}

impl<'a> EventLoop<'a> {
    pub fn new(
        app: &'a mut App,
        terminal: &'a mut TerminalGuard,
        sender: Sender<LoopMessage>,
        receiver: Receiver<LoopMessage>,
        has_unsaved_edits: Arc<AtomicBool>,
    ) -> Self {
        Self {
            app,
            terminal,
            sender,
            receiver,
            has_unsaved_edits,
            last_tick: Instant::now(),
        }
    }

    /// Runs until the app quits or a signal arrives. With `follows_background`, it first asks the
    /// terminal for its background colour.
    pub fn run(&mut self, follows_background: bool) -> io::Result<LoopExit> {
        let mut file_watch = FileWatch::default();
        if let Some(exit) = self.perform_effects()? {
            return Ok(exit);
        }
        if follows_background && let Some(exit) = self.detect_background()? {
            return Ok(exit);
        }
        loop {
            self.publish_unsaved_edits();
            self.terminal.draw(|buffer| ui::draw(self.app, buffer))?;
            let drawn_at = Instant::now();
            file_watch.follow(self.app.followed_file(), &self.sender);

            let next_tick = self.app.next_tick();
            let message = self.wait_for_message(next_tick);
            if next_tick.is_none() {
                // Time spent idle must not count towards an animation that starts afterwards.
                self.last_tick = Instant::now();
            }
            self.tick();

            if let Some(message) = message
                && let Some(exit) = self.handle_batch(message, drawn_at)?
            {
                return Ok(exit);
            }
            if let Some(exit) = self.perform_effects()? {
                return Ok(exit);
            }
        }
    }

    /// Asks the terminal for its background colour, and waits briefly for the report.
    ///
    /// Keys that were typed ahead are held back until then. Otherwise a `q` among them would end
    /// the program, and the report would be typed into the shell.
    fn detect_background(&mut self) -> io::Result<Option<LoopExit>> {
        self.terminal.query_background()?;
        let deadline = Instant::now() + BACKGROUND_TIMEOUT;
        let mut held_messages = Vec::new();
        while let Some(message) = self.receive_until(deadline) {
            if matches!(message, LoopMessage::Background(_)) {
                held_messages.insert(0, message);
                break;
            }
            held_messages.push(message);
        }
        self.last_tick = Instant::now();
        for message in held_messages {
            if let Some(exit) = self.handle(message)? {
                return Ok(Some(exit));
            }
        }
        Ok(None)
    }

    /// Waits for the next message. Returns `None` if `next_tick` passes first, counted from the
    /// last tick.
    fn wait_for_message(&self, next_tick: Option<Duration>) -> Option<LoopMessage> {
        loop {
            let timeout = match next_tick {
                Some(delay) => delay.saturating_sub(self.last_tick.elapsed()),
                None => TERMINAL_CHECK_INTERVAL,
            };
            match self.receiver.recv_timeout(timeout) {
                Ok(message) => return Some(message),
                Err(_) if !io::stdout().is_terminal() => {
                    return Some(LoopMessage::Failure("the terminal has closed".into()));
                }
                Err(RecvTimeoutError::Timeout) if next_tick.is_none() => continue,
                Err(_) => return None,
            }
        }
    }

    /// The next message, if one is waiting or arrives before `deadline`.
    fn receive_until(&self, deadline: Instant) -> Option<LoopMessage> {
        let timeout = deadline.saturating_duration_since(Instant::now());
        self.receiver.recv_timeout(timeout).ok()
    }

    /// Handles `first` and the messages behind it, until it is time to draw again.
    ///
    /// Progress reports from jobs are gathered until a frame after `drawn_at`, so that a busy job
    /// does not raise the frame rate. Any other message is drawn as soon as the channel is empty.
    fn handle_batch(
        &mut self,
        first: LoopMessage,
        drawn_at: Instant,
    ) -> io::Result<Option<LoopExit>> {
        let mut deadline = drawn_at + FRAME_TIME;
        let mut next = Some(first);
        while let Some(message) = next {
            if !matches!(message, LoopMessage::Event(Event::Progress)) {
                deadline = drawn_at;
            }
            if let Some(exit) = self.handle(message)? {
                return Ok(Some(exit));
            }
            // A flood of messages must not stop the drawing altogether.
            if self.last_tick.elapsed() >= 2 * FRAME_TIME {
                break;
            }
            next = self.receive_until(deadline);
        }
        Ok(None)
    }

    /// Tells the app how much time has passed since the last tick.
    fn tick(&mut self) {
        let now = Instant::now();
        let elapsed = now - self.last_tick;
        self.last_tick = now;
        self.app.update(Event::Tick(elapsed));
    }

    /// Applies one message to the app, and performs the effects that follow from it.
    fn handle(&mut self, message: LoopMessage) -> io::Result<Option<LoopExit>> {
        match message {
            LoopMessage::Event(event) => self.app.update(event),
            LoopMessage::Paste(text) => {
                #[cfg(debug_assertions)]
                panic_if_a_test_asks();
                self.app.paste(&text);
            }
            LoopMessage::Background(theme) => {
                // The app starts in the dark theme. Any other is the user's choice, and stays.
                if self.app.cx.appearance.theme == Theme::Dark {
                    self.app.cx.appearance.theme = theme;
                }
            }
            LoopMessage::Signal(signal) => {
                self.publish_unsaved_edits();
                return Ok(Some(LoopExit::Signal(signal)));
            }
            LoopMessage::Failure(cause) => return Err(io::Error::other(cause)),
        }
        self.perform_effects()
    }

    /// Does what the app has asked for and cannot do itself.
    fn perform_effects(&mut self) -> io::Result<Option<LoopExit>> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Quit => return Ok(Some(LoopExit::Quit)),
                Effect::Run(job) => jobs::spawn(job, self.sender.clone())?,
                Effect::Copy(text) => self.terminal.copy_to_clipboard(&text),
                Effect::Suspend => {
                    let size = self.terminal.release_during(platform::suspend)?;
                    self.app.update(Event::Resize {
                        columns: size.width,
                        rows: size.height,
                    });
                    self.last_tick = Instant::now();
                }
            }
        }
        Ok(None)
    }

    /// Lets the thread that handles signals know whether there are edits to lose.
    fn publish_unsaved_edits(&self) {
        self.has_unsaved_edits
            .store(self.app.has_unsaved_edits(), Ordering::SeqCst);
    }
}

/// Panics on the thread that `MAZESCOPE_TEST_PANIC` names. No input causes a panic, so this is how
/// a test checks that a panic restores the terminal and keeps the edits.
#[cfg(debug_assertions)]
fn panic_if_a_test_asks() {
    match std::env::var("MAZESCOPE_TEST_PANIC").as_deref() {
        Ok("drawing") => panic!("as asked"),
        Ok("worker") => drop(std::thread::spawn(|| panic!("as asked"))),
        _ => {}
    }
}
