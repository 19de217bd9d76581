//! Takes the terminal over for the full screen, and restores it however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::{panic, thread};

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
use ratatui::layout::{Rect, Size};

use super::message::LoopMessage;
use super::sequences::BACKGROUND_QUERY;

/// Large enough that most frames reach the terminal in one write.
const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

/// Whether the terminal still needs restoring. Restoring it twice would move the cursor back over
/// whatever was printed in between, such as a panic's message.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode on its alternate screen. Dropping the guard restores the terminal.
pub struct TerminalGuard {
    /// Never dropped, because ratatui's destructor prints an error if it cannot show the cursor,
    /// and printing panics on a closed terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    captures_mouse: bool,
}

impl TerminalGuard {
    /// Takes the terminal over for the calling thread. A panic on another thread goes to `sender`.
    pub fn enter(captures_mouse: bool, sender: Sender<LoopMessage>) -> io::Result<Self> {
        install_panic_hook(sender);
        let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
        // The guard exists before any mode is changed, so a failure halfway still restores them.
        let guard = Self {
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?),
            captures_mouse,
        };
        enter_full_screen(captures_mouse)?;
        Ok(guard)
    }

    /// Shows the frame that `draw` puts in the buffer.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| draw(frame.buffer_mut()))?;
        Ok(())
    }

    /// Asks the terminal for its background colour. A report, if one comes, arrives among the keys.
    pub fn query_background(&mut self) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), Print(BACKGROUND_QUERY))
    }

    /// Asks the terminal to copy `text`. Errors are ignored, because most terminals that cannot
    /// copy do not report it either.
    pub fn copy_to_clipboard(&mut self, text: &str) {
        let _ = execute!(
            self.terminal.backend_mut(),
            CopyToClipboard::to_clipboard_from(text)
        );
    }

    /// Restores the terminal while `action` runs, and then takes it over again. Returns the
    /// terminal's size, which may have changed meanwhile.
    pub fn release_during(&mut self, action: impl FnOnce()) -> io::Result<Size> {
        leave_full_screen();
        action();
        enter_full_screen(self.captures_mouse)?;
        let (columns, rows) = terminal::size()?;
        // Resizing forces a full redraw. So would `clear`, but that asks the terminal where the
        // cursor is, and would block because the input thread takes the reply.
        self.terminal.resize(Rect::new(0, 0, columns, rows))?;
        Ok(Size::new(columns, rows))
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        leave_full_screen();
    }
}

/// Makes a panic on the calling thread restore the terminal before its message is printed.
///
/// Any other thread must not touch the terminal, or a frame could be drawn over its message. Such a
/// thread sends the message to the event loop instead, for as long as there is one.
fn install_panic_hook(sender: Sender<LoopMessage>) {
    let default_hook = panic::take_hook();
    let drawing_thread = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() != drawing_thread {
            let failure = LoopMessage::Failure(format!("a thread {panic}"));
            if sender.send(failure).is_ok() {
                return;
            }
        }
        leave_full_screen();
        default_hook(panic);
    }));
}

fn enter_full_screen(captures_mouse: bool) -> io::Result<()> {
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    // crossterm must not apply `NO_COLOR`: the choice of theme has, and `--theme` overrules it.
    crossterm::style::force_color_output(true);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    if captures_mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    // Some consoles have no bracketed paste, and work without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Restores the terminal. Errors are ignored: if the terminal is gone, there is nothing to restore.
fn leave_full_screen() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        // These are separate calls, because a Windows console refuses to end a mode that it is not
        // in, and an error would skip the rest of its call.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
    }
}
