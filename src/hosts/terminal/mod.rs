//! The event loop: the only place where the app meets a real terminal, a clock, threads and files.

mod bursts;
mod file_watch;
mod host;
mod input;
mod jobs;
mod sequences;
mod session;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use file_watch::FileWatch;
pub use host::NativeHost;
use ratatui::layout::Rect;
use session::Session;

use crate::files::recovery;
use crate::screen::app::transport::FRAME;
use crate::screen::app::{App, Appearance, Context, Effect, Event, Theme};
use crate::screen::ui;
use crate::support::platform::{self, EndSignal};
use crate::support::text::printable;

/// A terminal can close without a hang-up signal, and crossterm then spins in silence. This is how often to look.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// How long the first frame waits to learn the background. A later answer still counts, and changes the theme.
const BACKGROUND_WAIT: Duration = Duration::from_millis(100);

pub struct Settings {
    pub appearance: Appearance,
    /// Whether a dark theme gives way to the light one, if the terminal says that its background is light.
    pub follows_background: bool,
    pub captures_mouse: bool,
}

enum Message {
    Event(Event),
    Paste(String),
    /// The theme that suits the terminal's background.
    Background(Theme),
    Signal(EndSignal),
    /// Why the screen cannot go on: its terminal is gone, or another thread has panicked.
    Broken(String),
}

/// Why the loop ended.
enum Exit {
    Quit,
    Signal(EndSignal),
}

/// Runs the app that `build` makes until it quits, and gives it back with the terminal restored.
pub fn run(settings: Settings, build: impl FnOnce(Context) -> App) -> io::Result<App> {
    let (sender, messages) = channel();
    let has_edits = catch_signals(sender.clone())?;
    let (columns, rows) = crossterm::terminal::size()?;
    let host = Arc::new(NativeHost {
        event_loop: Some(sender.clone()),
    });
    let mut app = build(Context::new(
        Rect::new(0, 0, columns, rows),
        settings.appearance,
        host,
    ));

    let mut session = Session::enter(settings.captures_mouse, sender.clone())?;
    input::forward(sender.clone())?;
    let mut events = Loop {
        app: &mut app,
        session: &mut session,
        messages,
        sender,
        has_edits,
        ticked: Instant::now(),
    };
    let exit = panic::catch_unwind(AssertUnwindSafe(|| events.run(settings.follows_background)));
    // First, as giving back a terminal that is stuck could take for ever.
    let rescue = rescue_edits(&app);
    drop(session);
    if let Some(note) = rescue {
        let _ = writeln!(io::stderr(), "mazescope: {}", printable(&note));
    }
    match exit.unwrap_or_else(|cause| panic::resume_unwind(cause))? {
        Exit::Quit => Ok(app),
        Exit::Signal(signal) => signal.obey(),
    }
}

/// Passes signals to the loop. If that is stuck writing to a terminal that takes no more, the signal ends the
/// program all the same, unless the flag that this gives says that there are edits to lose.
fn catch_signals(sender: Sender<Message>) -> io::Result<Arc<AtomicBool>> {
    let has_edits = Arc::new(AtomicBool::new(false));
    let must_wait = Arc::clone(&has_edits);
    EndSignal::catch(move |signal| {
        let _ = sender.send(Message::Signal(signal));
        thread::sleep(POLL_INTERVAL);
        if !must_wait.load(Ordering::SeqCst) {
            let _ = crossterm::terminal::disable_raw_mode();
            signal.obey();
        }
    })?;
    Ok(has_edits)
}

/// Puts any unsaved edits in a recovery file, and gives what to tell the user.
fn rescue_edits(app: &App) -> Option<String> {
    let folder = recovery::folder().unwrap_or_default();
    Some(match recovery::keep(&folder, app.edits_to_rescue()?) {
        Ok(file) => format!(
            "your unsaved edits are in {}, and will be offered next time",
            file.display()
        ),
        Err(error) => format!(
            "your unsaved edits could not be kept in {}: {error}",
            folder.display()
        ),
    })
}

/// No input causes a panic, so the test of what one leaves behind asks for it, on a paste.
#[cfg(debug_assertions)]
fn panic_if_asked() {
    match std::env::var("MAZESCOPE_TEST_PANIC").as_deref() {
        Ok("drawing") => panic!("as asked"),
        Ok("worker") => drop(thread::spawn(|| panic!("as asked"))),
        _ => {}
    }
}

struct Loop<'a> {
    app: &'a mut App,
    session: &'a mut Session,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    has_edits: Arc<AtomicBool>,
    /// Up to when the app has been told that time passed.
    ticked: Instant,
}

impl Loop<'_> {
    fn run(&mut self, follows_background: bool) -> io::Result<Exit> {
        let mut file_watch = FileWatch::default();
        if let Some(exit) = self.perform_effects()? {
            return Ok(exit);
        }
        if follows_background && let Some(exit) = self.learn_background()? {
            return Ok(exit);
        }
        loop {
            self.has_edits
                .store(self.app.has_unsaved_edits(), Ordering::SeqCst);
            self.session.draw(|buf| ui::draw(self.app, buf))?;
            let drawn = Instant::now();
            file_watch.follow(self.app.followed_file(), &self.sender);
            let tick = self.app.next_tick();
            let mut message = self.wait(tick);
            if tick.is_none() {
                self.ticked = Instant::now();
            }
            self.tick();
            // Everything that is waiting goes in before the next frame, so a slow terminal skips frames and never lags.
            let mut deadline = drawn + FRAME;
            while let Some(received) = message {
                if !matches!(received, Message::Event(Event::Progress)) {
                    deadline = drawn;
                }
                if let Some(exit) = self.handle(received)? {
                    return Ok(exit);
                }
                let now = Instant::now();
                message = if now < self.ticked + 2 * FRAME {
                    self.messages
                        .recv_timeout(deadline.saturating_duration_since(now))
                        .ok()
                } else {
                    None
                };
            }
            if let Some(exit) = self.perform_effects()? {
                return Ok(exit);
            }
        }
    }

    /// Keys typed ahead wait for the answer too, or a `q` among them would leave it to be typed in the shell.
    fn learn_background(&mut self) -> io::Result<Option<Exit>> {
        self.session.ask_background()?;
        let (asked, mut early) = (Instant::now(), Vec::new());
        while let Ok(message) = self
            .messages
            .recv_timeout(BACKGROUND_WAIT.saturating_sub(asked.elapsed()))
        {
            if matches!(message, Message::Background(_)) {
                early.insert(0, message);
                break;
            }
            early.push(message);
        }
        self.ticked = Instant::now();
        early
            .into_iter()
            .find_map(|message| self.handle(message).transpose())
            .transpose()
    }

    /// The next message, or `None` when it is time for a tick.
    fn wait(&self, tick: Option<Duration>) -> Option<Message> {
        loop {
            match self
                .messages
                .recv_timeout(tick.map_or(POLL_INTERVAL, |tick| {
                    tick.saturating_sub(self.ticked.elapsed())
                })) {
                Ok(message) => return Some(message),
                Err(_) if !io::stdout().is_terminal() => {
                    return Some(Message::Broken("the terminal has closed".into()));
                }
                Err(RecvTimeoutError::Timeout) if tick.is_none() => {}
                Err(_) => return None,
            }
        }
    }

    fn tick(&mut self) {
        let now = Instant::now();
        self.app
            .update(Event::Tick(now - std::mem::replace(&mut self.ticked, now)));
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Exit>> {
        match message {
            Message::Event(event) => self.app.update(event),
            Message::Paste(text) => {
                #[cfg(debug_assertions)]
                panic_if_asked();
                self.app.paste(&text);
            }
            // Any other theme is one that the user has chosen since.
            Message::Background(theme) if self.app.cx.appearance.theme == Theme::Dark => {
                self.app.cx.appearance.theme = theme;
            }
            Message::Background(_) => {}
            Message::Signal(signal) => {
                self.has_edits
                    .store(self.app.has_unsaved_edits(), Ordering::SeqCst);
                return Ok(Some(Exit::Signal(signal)));
            }
            Message::Broken(cause) => return Err(io::Error::other(cause)),
        }
        self.perform_effects()
    }

    fn perform_effects(&mut self) -> io::Result<Option<Exit>> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Quit => return Ok(Some(Exit::Quit)),
                Effect::Run(job) => jobs::spawn(job, self.sender.clone())?,
                Effect::Copy(text) => self.session.copy(&text),
                Effect::Suspend => {
                    let (columns, rows) = self.session.step_out(platform::suspend)?;
                    self.app.update(Event::Resize { columns, rows });
                    self.ticked = Instant::now();
                }
            }
        }
        Ok(None)
    }
}
