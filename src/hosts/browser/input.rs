//! Translates the browser's keyboard and pointer events into the app's keys and gestures.

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::screen::app::{Button, Gesture, Key, TouchButton};

// The values of `PointerEvent.button`.
const LEFT_BUTTON: i32 = 0;
const MIDDLE_BUTTON: i32 = 1;
const RIGHT_BUTTON: i32 = 2;

/// A [`TouchButton`] as the page's script names it.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Clone, Copy)]
pub enum BarButton {
    Back,
    Play,
    Forward,
    Menu,
}

impl From<BarButton> for TouchButton {
    fn from(button: BarButton) -> Self {
        match button {
            BarButton::Back => Self::Back,
            BarButton::Play => Self::Play,
            BarButton::Forward => Self::Forward,
            BarButton::Menu => Self::Menu,
        }
    }
}

/// The key that a `KeyboardEvent` names. A key that types a character gives `None`, because it also
/// arrives as text.
pub fn key_named(name: &str, is_shifted: bool) -> Option<Key> {
    let key = match name {
        "ArrowUp" if is_shifted => Key::ShiftUp,
        "ArrowDown" if is_shifted => Key::ShiftDown,
        "ArrowLeft" if is_shifted => Key::ShiftLeft,
        "ArrowRight" if is_shifted => Key::ShiftRight,
        "Tab" if is_shifted => Key::ShiftTab,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Tab" => Key::Tab,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "F1" => Key::F1,
        _ => return None,
    };
    Some(key)
}

/// The key that types `character`. A phone's keyboard sends even Enter and Backspace as text.
pub fn key_for_character(character: char) -> Option<Key> {
    match character {
        '\r' | '\n' => Some(Key::Enter),
        '\x7f' => Some(Key::Backspace),
        _ if character.is_control() => None,
        _ => Some(Key::Char(character)),
    }
}

/// The gesture for a DOM event of the type `event`. `detail` is the button of a `pointerdown`, or
/// the direction of a `wheel`.
pub fn gesture_named(event: &str, detail: i32) -> Option<Gesture> {
    let gesture = match (event, detail) {
        ("pointerdown", LEFT_BUTTON) => Gesture::Press(Button::Left),
        ("pointerdown", MIDDLE_BUTTON) => Gesture::Press(Button::Middle),
        ("pointerdown", RIGHT_BUTTON) => Gesture::Press(Button::Right),
        // The script reports a move only while a button is held.
        ("pointermove", _) => Gesture::Drag,
        ("pointerup" | "pointercancel", _) => Gesture::Release,
        ("wheel", _) => Gesture::Scroll(detail.signum()),
        _ => return None,
    };
    Some(gesture)
}
