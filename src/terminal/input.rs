//! crossterm's events as the app's.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use super::Message;
use crate::app::{Button, Event, Gesture, Key, Mouse};

/// Reads on a thread that is never joined: crossterm does not return once its terminal has closed.
pub(super) fn forward(sender: Sender<Message>) -> io::Result<()> {
    let read = move || {
        let mut translator = Translator::default();
        while let Ok(event) = event::read() {
            let message = match event {
                event::Event::Paste(text) => Some(Message::Paste(text)),
                event => translator.translate(event).map(Message::Event),
            };
            if message.is_some_and(|message| sender.send(message).is_err()) {
                return;
            }
        }
        let _ = sender.send(Message::Broken("the terminal cannot be read".into()));
    };
    std::thread::Builder::new().spawn(read).map(drop)
}

#[derive(Default)]
struct Translator {
    /// A late answer about the background colour arrives as Alt-], letters, and Alt-\ or Ctrl-G.
    /// This counts down the keys that may still belong to it.
    reply_left: u8,
}

impl Translator {
    fn translate(&mut self, event: event::Event) -> Option<Event> {
        match event {
            event::Event::Key(key) if key.kind == KeyEventKind::Release || self.is_reply(key) => None,
            event::Event::Key(key) => key_of(key).map(Event::Key),
            event::Event::Mouse(mouse) => {
                Some(Event::Mouse(Mouse { gesture: gesture_of(mouse.kind)?, spot: (mouse.column, mouse.row).into() }))
            }
            event::Event::Resize(columns, rows) => Some(Event::Resize { columns, rows }),
            _ => None,
        }
    }

    fn is_reply(&mut self, key: KeyEvent) -> bool {
        let left = std::mem::take(&mut self.reply_left);
        self.reply_left = match (key.code, key.modifiers) {
            (KeyCode::Char(']'), KeyModifiers::ALT) => 32,
            (KeyCode::Char(c), KeyModifiers::NONE | KeyModifiers::SHIFT)
                if c.is_ascii_hexdigit() || "rg;:/".contains(c) =>
            {
                left.saturating_sub(1)
            }
            _ => 0,
        };
        self.reply_left > 0
    }
}

fn key_of(key: KeyEvent) -> Option<Key> {
    let held = |modifier| key.modifiers.contains(modifier);
    let arrow = |plain, shifted| if held(KeyModifiers::SHIFT) { shifted } else { plain };
    Some(match key.code {
        // AltGr, which types brackets on many keyboards, is reported as Ctrl and Alt together.
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) == held(KeyModifiers::ALT) => Key::Char(c),
        KeyCode::Char('h') if held(KeyModifiers::CONTROL) => Key::Backspace,
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) => Key::Ctrl(c),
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

    fn translated(keys: impl IntoIterator<Item = KeyEvent>) -> Vec<Event> {
        let mut translator = Translator::default();
        keys.into_iter().filter_map(|key| translator.translate(event::Event::Key(key))).collect()
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let keys = [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, kind));
        assert_eq!(translated(keys), [Event::Key(Key::Right)]);
    }

    #[test]
    fn a_late_answer_about_the_background_is_not_typed() {
        let alt = |c| KeyEvent::new(KeyCode::Char(c), KeyModifiers::ALT);
        let plain = |c| KeyEvent::from(KeyCode::Char(c));
        let keys =
            [alt(']')].into_iter().chain("11;rgb:eaea/cccc/ffff".chars().map(plain)).chain([alt('\\'), plain('a')]);
        assert_eq!(translated(keys), [Event::Key(Key::Char('a'))]);
    }
}
