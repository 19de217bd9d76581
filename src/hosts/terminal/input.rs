//! The thread that reads the terminal, and turns crossterm's events into messages for the loop.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event as TerminalEvent, KeyEventKind, MouseEvent, MouseEventKind};

use super::bursts::PasteDetector;
use super::keys::{gesture_of, translate_key};
use super::message::LoopMessage;
use super::sequences::SequenceDecoder;
use crate::screen::app::{Event, Mouse};
use crate::support::platform;

/// Starts the thread that reads the terminal. The thread is never joined, because crossterm does
/// not return from a read once its terminal has closed.
pub fn spawn_reader(sender: Sender<LoopMessage>) -> io::Result<()> {
    thread::Builder::new().spawn(move || forward_input(&sender))?;
    Ok(())
}

/// Sends the terminal's input to the event loop, until either of them is gone.
fn forward_input(sender: &Sender<LoopMessage>) {
    let mut decoder = InputDecoder::new();
    while let Ok(event) = next_event(decoder.timeout()) {
        let messages = match event {
            Some(event) => decoder.push(event),
            None => decoder.flush(),
        };
        for message in messages {
            if sender.send(message).is_err() {
                return;
            }
        }
    }
    let _ = sender.send(LoopMessage::Failure("the terminal cannot be read".into()));
}

/// Waits for the next event that matters. Returns `None` if `timeout` passes first.
fn next_event(timeout: Option<Duration>) -> io::Result<Option<TerminalEvent>> {
    let deadline = timeout.map(|timeout| Instant::now() + timeout);
    loop {
        if let Some(deadline) = deadline
            && !event::poll(deadline.saturating_duration_since(Instant::now()))?
        {
            return Ok(None);
        }
        match event::read()? {
            TerminalEvent::Key(key) if key.kind == KeyEventKind::Release => continue,
            TerminalEvent::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => continue,
            TerminalEvent::Resize(columns, rows) => {
                // On Windows the event has the size of the console's buffer plus one, and not the
                // size of the window.
                let (columns, rows) = crossterm::terminal::size().unwrap_or((columns, rows));
                return Ok(Some(TerminalEvent::Resize(columns, rows)));
            }
            event => return Ok(Some(event)),
        }
    }
}

/// A pipeline of two stages, each of which may hold keys back. Escape sequences are decoded first,
/// so that a terminal's report is not taken for a paste.
struct InputDecoder {
    sequences: SequenceDecoder,
    /// Present only on a system where pastes arrive as keys.
    paste_detector: Option<PasteDetector>,
}

impl InputDecoder {
    fn new() -> Self {
        Self {
            sequences: SequenceDecoder::default(),
            paste_detector: platform::PASTES_COME_AS_KEYS.then(PasteDetector::default),
        }
    }

    /// How long to wait for the next event before calling [`Self::flush`], if any keys are held.
    fn timeout(&self) -> Option<Duration> {
        let paste_timeout = self
            .paste_detector
            .as_ref()
            .and_then(PasteDetector::timeout);
        // `None` is less than any `Some`, so this is the longer of the timeouts that there are.
        self.sequences.timeout().max(paste_timeout)
    }

    /// Takes the next event, and returns the messages that are ready for the event loop.
    fn push(&mut self, event: TerminalEvent) -> Vec<LoopMessage> {
        let messages = self.decode_sequences(event);
        self.detect_pastes(messages)
    }

    /// Releases all that both stages hold, after a pause in the input.
    fn flush(&mut self) -> Vec<LoopMessage> {
        let held_messages = self.sequences.flush();
        let mut messages = self.detect_pastes(held_messages);
        if let Some(detector) = &mut self.paste_detector {
            messages.extend(detector.flush());
        }
        messages
    }

    /// The first stage, which turns an event into messages.
    fn decode_sequences(&mut self, event: TerminalEvent) -> Vec<LoopMessage> {
        match event {
            TerminalEvent::Key(key) => translate_key(key)
                .into_iter()
                .flat_map(|key| self.sequences.push(key))
                .collect(),
            // A resize does not travel among the keys, so it may fall in the middle of a sequence.
            TerminalEvent::Resize(columns, rows) => {
                vec![LoopMessage::Event(Event::Resize { columns, rows })]
            }
            TerminalEvent::Mouse(mouse) => {
                let mut messages = self.sequences.flush();
                messages.extend(mouse_message(mouse));
                messages
            }
            TerminalEvent::Paste(text) => {
                let mut messages = self.sequences.flush();
                messages.push(LoopMessage::Paste(text));
                messages
            }
            TerminalEvent::FocusGained | TerminalEvent::FocusLost => self.sequences.flush(),
        }
    }

    /// The second stage, which joins a burst of keys into a paste.
    fn detect_pastes(&mut self, messages: Vec<LoopMessage>) -> Vec<LoopMessage> {
        let Some(detector) = &mut self.paste_detector else {
            return messages;
        };
        messages
            .into_iter()
            .flat_map(|message| detector.push(message))
            .collect()
    }
}

/// The message for a mouse action, or `None` for an action that the app does not use.
fn mouse_message(event: MouseEvent) -> Option<LoopMessage> {
    let mouse = Mouse {
        gesture: gesture_of(event.kind)?,
        position: (event.column, event.row).into(),
    };
    Some(LoopMessage::Event(Event::Mouse(mouse)))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;
    use crate::hosts::terminal::sequences::tests::as_words;

    /// What a Windows console makes of each text, which comes all at once after its delay in
    /// milliseconds.
    fn read(parts: &[(u64, &str)]) -> String {
        let mut decoder = InputDecoder {
            sequences: SequenceDecoder::default(),
            paste_detector: Some(PasteDetector::default()),
        };
        let mut messages = Vec::new();
        for &(delay, text) in parts.iter().chain(&[(10_000, "")]) {
            if decoder
                .timeout()
                .is_some_and(|timeout| timeout < Duration::from_millis(delay))
            {
                messages.extend(decoder.flush());
            }
            for c in text.chars() {
                let code = match c {
                    '\r' => KeyCode::Enter,
                    '\t' => KeyCode::Tab,
                    '\x1b' => KeyCode::Esc,
                    '→' => KeyCode::Right,
                    c => KeyCode::Char(c),
                };
                messages.extend(decoder.push(TerminalEvent::Key(code.into())));
            }
        }
        assert_eq!(decoder.timeout(), None);
        as_words(messages)
    }

    #[test]
    fn a_burst_of_keys_is_a_paste() {
        for text in [
            r"C:\Users\sam\maze.txt",
            r"D:\s",
            r#""C:\My mazes\a[1]""#,
            "the quick brown fox",
        ] {
            assert_eq!(
                read(&[(0, "e"), (500, text), (500, "q")]),
                format!("e <{text}> q")
            );
        }
        assert_eq!(
            read(&[(0, "#####\r#S\t.#\r#..E#\r")]),
            "<#####\n#S\t.#\n#..E#\n>"
        );
        assert_eq!(
            read(&[(0, r"C:\Us"), (60, "e"), (60, "rs→")]),
            r"<C:\Users> →"
        );
    }

    #[test]
    fn keys_that_are_held_or_typed_or_bunched_up_by_a_slow_link_stay_keys() {
        let spaced = |text: &str| text.chars().map(String::from).collect::<Vec<_>>().join(" ");
        let held = "l".repeat(40) + &"j".repeat(40);
        assert_eq!(read(&[(0, &held)]), spaced(&held));
        assert_eq!(
            read(&[(0, "orchard\r"), (300, "ljljljlj")]),
            "o r c h a r d enter l j l j l j l j"
        );
        let typed = r"C:\Users\sam\maze.txt";
        let keys: Vec<(u64, &str)> = (0..typed.len()).map(|at| (25, &typed[at..=at])).collect();
        assert_eq!(read(&keys), spaced(typed));
    }

    #[test]
    fn the_answer_about_the_background_is_no_paste() {
        assert_eq!(
            read(&[(0, "a\x1b]11;rgb:eaea/cccc/ffff\x1b\\c")]),
            "a Light c"
        );
    }
}
