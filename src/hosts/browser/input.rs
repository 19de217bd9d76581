//! A page's events as the app's.

use crate::screen::app::{Button, Gesture, Key};

/// The key that a `KeyboardEvent` names, unless it types a character, which arrives as text.
pub fn key_named(name: &str, is_shifted: bool) -> Option<Key> {
    let (plain, shifted) = match name {
        "ArrowUp" => (Key::Up, Some(Key::ShiftUp)),
        "ArrowDown" => (Key::Down, Some(Key::ShiftDown)),
        "ArrowLeft" => (Key::Left, Some(Key::ShiftLeft)),
        "ArrowRight" => (Key::Right, Some(Key::ShiftRight)),
        "Tab" => (Key::Tab, Some(Key::ShiftTab)),
        "PageUp" => (Key::PageUp, None),
        "PageDown" => (Key::PageDown, None),
        "Home" => (Key::Home, None),
        "End" => (Key::End, None),
        "Enter" => (Key::Enter, None),
        "Escape" => (Key::Esc, None),
        "Backspace" => (Key::Backspace, None),
        "Delete" => (Key::Delete, None),
        "F1" => (Key::F1, None),
        _ => return None,
    };
    Some(shifted.filter(|_| is_shifted).unwrap_or(plain))
}

/// A phone's keyboard sends even Enter and Backspace as text.
pub fn key_typing(character: char) -> Option<Key> {
    match character {
        '\r' | '\n' => Some(Key::Enter),
        '\x7f' => Some(Key::Backspace),
        _ => (!character.is_control()).then_some(Key::Char(character)),
    }
}

/// `detail` is the button of a `pointerdown`, or the direction of a `wheel`.
pub fn gesture_named(event: &str, detail: i32) -> Option<Gesture> {
    Some(match (event, detail) {
        ("pointerdown", 0) => Gesture::Press(Button::Left),
        ("pointerdown", 1) => Gesture::Press(Button::Middle),
        ("pointerdown", 2) => Gesture::Press(Button::Right),
        ("pointermove", _) => Gesture::Drag,
        ("pointerup" | "pointercancel", _) => Gesture::Release,
        ("wheel", _) => Gesture::Scroll(detail.signum()),
        _ => return None,
    })
}
