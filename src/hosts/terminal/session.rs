//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Message;
use super::sequences::BACKGROUND_QUERY;

/// Leaving twice would put the cursor back over whatever was printed in between, such as a panic's message.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Session {
    /// Never dropped: ratatui reports a failure to show the cursor with a print that panics on a closed terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    captures_mouse: bool,
}

impl Session {
    pub(super) fn enter(captures_mouse: bool, sender: Sender<Message>) -> io::Result<Self> {
        let (report, drawing) = (std::panic::take_hook(), std::thread::current().id());
        std::panic::set_hook(Box::new(move |panic| {
            // Another thread must not touch the terminal, or a frame could land on its message. The loop tells it.
            if std::thread::current().id() == drawing
                || sender
                    .send(Message::Broken(format!("a thread {panic}")))
                    .is_err()
            {
                leave();
                report(panic);
            }
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let session = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
            captures_mouse,
        };
        enter(captures_mouse)?;
        Ok(session)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal
            .draw(|frame| draw(frame.buffer_mut()))
            .map(drop)
    }

    /// The answer, if there is one, comes among the keys.
    pub fn ask_background(&mut self) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), Print(BACKGROUND_QUERY))
    }

    /// A terminal that cannot copy does not say so, and a console that does say so is treated alike.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(
            self.terminal.backend_mut(),
            CopyToClipboard::to_clipboard_from(text)
        );
    }

    /// Gives the terminal back for as long as `away` takes, and then tells its size.
    pub fn step_out(&mut self, away: impl FnOnce()) -> io::Result<(u16, u16)> {
        leave();
        away();
        enter(self.captures_mouse)?;
        let (columns, rows) = terminal::size()?;
        // Unlike `clear`, this does not ask where the cursor is, which would block beside the input thread.
        self.terminal.resize(Rect::new(0, 0, columns, rows))?;
        Ok((columns, rows))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        leave();
    }
}

fn enter(captures_mouse: bool) -> io::Result<()> {
    ENTERED.store(true, Ordering::SeqCst);
    // `NO_COLOR` has had its say in the choice of theme, and `--theme` overrules it.
    crossterm::style::force_color_output(true);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    if captures_mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    // Some consoles have no such mode, and do without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: if the terminal is gone, there is nothing to restore.
fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        // Each by itself, as a Windows console refuses to end a mode that it is not in.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
    }
}
