//! crossterm's events as the app's.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::Message;
use super::bursts::Burst;
use super::sequences::Decoder;
use crate::screen::app::{Button, Event, Gesture, Key, Mouse};
use crate::support::platform;

/// Reads on a thread that is never joined: crossterm does not return once its terminal has closed.
pub(super) fn forward(sender: Sender<Message>) -> io::Result<()> {
    let read = move || {
        let mut reader = Reader::new(platform::PASTES_COME_AS_KEYS);
        while let Ok(event) = next_event(reader.patience()) {
            if reader
                .take(event)
                .into_iter()
                .any(|message| sender.send(message).is_err())
            {
                return;
            }
        }
        let _ = sender.send(Message::Broken("the terminal cannot be read".into()));
    };
    std::thread::Builder::new().spawn(read).map(drop)
}

/// The next event that means anything, unless `patience` runs out first.
fn next_event(patience: Option<Duration>) -> io::Result<Option<event::Event>> {
    let (began, mut left) = (Instant::now(), patience);
    while left.map_or(Ok(true), event::poll)? {
        match event::read()? {
            event::Event::Key(KeyEvent {
                kind: KeyEventKind::Release,
                ..
            })
            | event::Event::Mouse(MouseEvent {
                kind: MouseEventKind::Moved,
                ..
            }) => {}
            // On Windows the event has the size of the console's buffer, plus one.
            event::Event::Resize(columns, rows) => {
                let (columns, rows) = crossterm::terminal::size().unwrap_or((columns, rows));
                return Ok(Some(event::Event::Resize(columns, rows)));
            }
            event => return Ok(Some(event)),
        }
        left = patience.map(|patience| patience.saturating_sub(began.elapsed()));
    }
    Ok(None)
}

/// Sequences are picked out first, so that a terminal's answer is not taken for a paste.
struct Reader {
    decoder: Decoder,
    burst: Option<Burst>,
}

impl Reader {
    fn new(pastes_come_as_keys: bool) -> Self {
        Self {
            decoder: Decoder::default(),
            burst: pastes_come_as_keys.then(Burst::default),
        }
    }

    fn patience(&self) -> Option<Duration> {
        self.decoder
            .patience()
            .max(self.burst.as_ref().and_then(Burst::patience))
    }

    /// Takes an event, or `None` for a pause as long as [`Self::patience`].
    fn take(&mut self, event: Option<event::Event>) -> Vec<Message> {
        let is_pause = event.is_none();
        let decoded = self.decode(event);
        let Some(burst) = &mut self.burst else {
            return decoded;
        };
        let mut messages: Vec<Message> = decoded
            .into_iter()
            .flat_map(|message| burst.push(message))
            .collect();
        if is_pause {
            messages.extend(burst.flush());
        }
        messages
    }

    fn decode(&mut self, event: Option<event::Event>) -> Vec<Message> {
        let message = match event {
            Some(event::Event::Key(key)) => {
                return keys_of(key)
                    .into_iter()
                    .flat_map(|key| self.decoder.push(key))
                    .collect();
            }
            Some(event::Event::Resize(columns, rows)) => {
                return vec![Message::Event(Event::Resize { columns, rows })];
            }
            Some(event::Event::Mouse(mouse)) => gesture_of(mouse.kind).map(|gesture| {
                Message::Event(Event::Mouse(Mouse {
                    gesture,
                    spot: (mouse.column, mouse.row).into(),
                }))
            }),
            Some(event::Event::Paste(text)) => Some(Message::Paste(text)),
            _ => None,
        };
        self.decoder.flush().into_iter().chain(message).collect()
    }
}

/// A terminal sends Alt and a key just as it sends Esc and then that key. Nothing is bound to Alt, so it is the latter.
fn keys_of(key: KeyEvent) -> Vec<Key> {
    let held = |modifier| key.modifiers.contains(modifier);
    match key.code {
        _ if key.kind == KeyEventKind::Release => Vec::new(),
        // AltGr, which types brackets on many keyboards, is reported as Ctrl and Alt together.
        KeyCode::Char(c)
            if held(KeyModifiers::CONTROL | KeyModifiers::ALT) && !c.is_ascii_alphabetic() =>
        {
            vec![Key::Char(c)]
        }
        // Alt-Backspace is a habit from the shell, and should not close a prompt.
        code if held(KeyModifiers::ALT) && code != KeyCode::Backspace => {
            key_of(key).map_or_else(Vec::new, |key| vec![Key::Esc, key])
        }
        _ => key_of(key).into_iter().collect(),
    }
}

fn key_of(key: KeyEvent) -> Option<Key> {
    let held = |modifier| key.modifiers.contains(modifier);
    let arrow = |plain, shifted| {
        if held(KeyModifiers::SHIFT) {
            shifted
        } else {
            plain
        }
    };
    Some(match key.code {
        KeyCode::Char(c) if !held(KeyModifiers::CONTROL) => Key::Char(c),
        // Windows gives a capital with Caps Lock.
        KeyCode::Char(c) => match c.to_ascii_lowercase() {
            'h' => Key::Backspace,
            // What becomes of an Enter that was typed before the screen opened.
            'j' => Key::Enter,
            c => Key::Ctrl(c),
        },
        KeyCode::Up => arrow(Key::Up, Key::ShiftUp),
        KeyCode::Down => arrow(Key::Down, Key::ShiftDown),
        KeyCode::Left => arrow(Key::Left, Key::ShiftLeft),
        KeyCode::Right => arrow(Key::Right, Key::ShiftRight),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::ShiftTab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}

fn gesture_of(kind: MouseEventKind) -> Option<Gesture> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press(Button::Left),
        MouseEventKind::Down(MouseButton::Right) => Gesture::Press(Button::Right),
        MouseEventKind::Down(MouseButton::Middle) => Gesture::Press(Button::Middle),
        MouseEventKind::Drag(_) => Gesture::Drag,
        MouseEventKind::Up(_) => Gesture::Release,
        MouseEventKind::ScrollUp => Gesture::Scroll(-1),
        MouseEventKind::ScrollDown => Gesture::Scroll(1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a Windows console makes of each text, which comes all at once after its delay in milliseconds.
    fn read(parts: &[(u64, &str)]) -> String {
        let (mut reader, mut messages) = (Reader::new(true), Vec::new());
        for &(delay, text) in parts.iter().chain(&[(10_000, "")]) {
            if reader
                .patience()
                .is_some_and(|patience| patience < Duration::from_millis(delay))
            {
                messages.extend(reader.take(None));
            }
            for c in text.chars() {
                let code = match c {
                    '\r' => KeyCode::Enter,
                    '\t' => KeyCode::Tab,
                    '\x1b' => KeyCode::Esc,
                    '→' => KeyCode::Right,
                    c => KeyCode::Char(c),
                };
                messages.extend(reader.take(Some(event::Event::Key(code.into()))));
            }
        }
        assert_eq!(reader.patience(), None);
        let word = |message| match message {
            Message::Event(Event::Key(key)) => key.to_string(),
            Message::Background(theme) => format!("{theme:?}"),
            Message::Paste(text) => format!("<{text}>"),
            _ => unreachable!(),
        };
        messages.into_iter().map(word).collect::<Vec<_>>().join(" ")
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

    #[test]
    fn caps_lock_changes_letters_but_not_ctrl() {
        let capital = |modifiers| keys_of(KeyEvent::new(KeyCode::Char('S'), modifiers));
        assert_eq!(capital(KeyModifiers::CONTROL), [Key::Ctrl('s')]);
        assert_eq!(capital(KeyModifiers::NONE), [Key::Char('S')]);
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let keys = [KeyEventKind::Press, KeyEventKind::Release].map(|kind| {
            keys_of(KeyEvent::new_with_kind(
                KeyCode::Right,
                KeyModifiers::NONE,
                kind,
            ))
        });
        assert_eq!(keys.concat(), [Key::Right]);
    }

    #[test]
    fn alt_is_esc_but_alt_gr_types() {
        let both = |c| {
            keys_of(KeyEvent::new(
                KeyCode::Char(c),
                KeyModifiers::CONTROL | KeyModifiers::ALT,
            ))
        };
        assert_eq!(both('['), [Key::Char('[')]);
        assert_eq!(both('c'), [Key::Esc, Key::Ctrl('c')]);
        assert_eq!(
            keys_of(KeyEvent::new(KeyCode::Right, KeyModifiers::ALT)),
            [Key::Esc, Key::Right]
        );
        assert_eq!(
            keys_of(KeyEvent::new(KeyCode::Backspace, KeyModifiers::ALT)),
            [Key::Backspace]
        );
    }
}
