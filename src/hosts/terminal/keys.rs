//! Translates crossterm's key presses and mouse actions into the app's.

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::screen::app::{Button, Gesture, Key};

/// The keys that `event` stands for: none, one, or Esc and another.
///
/// A terminal sends Alt with a key just as it sends Esc and then that key. No command uses Alt, so
/// the event is taken as the two keys.
pub fn translate_key(event: KeyEvent) -> Vec<Key> {
    if event.kind == KeyEventKind::Release {
        return Vec::new();
    }
    // AltGr, which types brackets on many keyboards, is reported as Ctrl and Alt together.
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if let KeyCode::Char(c) = event.code
        && event.modifiers.contains(alt_gr)
        && !c.is_ascii_alphabetic()
    {
        return vec![Key::Char(c)];
    }
    let Some(key) = key_without_alt(event) else {
        return Vec::new();
    };
    // Alt-Backspace is a habit from the shell, and its Esc should not close a prompt.
    if event.modifiers.contains(KeyModifiers::ALT) && event.code != KeyCode::Backspace {
        vec![Key::Esc, key]
    } else {
        vec![key]
    }
}

/// The key of `event` with Alt ignored, or `None` for a key that the app does not use.
fn key_without_alt(event: KeyEvent) -> Option<Key> {
    let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let key = match event.code {
        KeyCode::Char(c) if has_ctrl => ctrl_key(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up if has_shift => Key::ShiftUp,
        KeyCode::Down if has_shift => Key::ShiftDown,
        KeyCode::Left if has_shift => Key::ShiftLeft,
        KeyCode::Right if has_shift => Key::ShiftRight,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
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
    };
    Some(key)
}

/// The key that Ctrl with `letter` stands for.
fn ctrl_key(letter: char) -> Key {
    // Windows reports a capital while Caps Lock is on.
    match letter.to_ascii_lowercase() {
        'h' => Key::Backspace,
        // An Enter that was typed before raw mode began arrives as a line feed, which is Ctrl-J.
        'j' => Key::Enter,
        letter => Key::Ctrl(letter),
    }
}

/// The gesture that a mouse action stands for, or `None` for one that the app does not use.
pub fn gesture_of(kind: MouseEventKind) -> Option<Gesture> {
    let gesture = match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press(Button::Left),
        MouseEventKind::Down(MouseButton::Right) => Gesture::Press(Button::Right),
        MouseEventKind::Down(MouseButton::Middle) => Gesture::Press(Button::Middle),
        MouseEventKind::Drag(_) => Gesture::Drag,
        MouseEventKind::Up(_) => Gesture::Release,
        MouseEventKind::ScrollUp => Gesture::Scroll(-1),
        MouseEventKind::ScrollDown => Gesture::Scroll(1),
        _ => return None,
    };
    Some(gesture)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caps_lock_changes_letters_but_not_ctrl() {
        let capital = |modifiers| translate_key(KeyEvent::new(KeyCode::Char('S'), modifiers));
        assert_eq!(capital(KeyModifiers::CONTROL), [Key::Ctrl('s')]);
        assert_eq!(capital(KeyModifiers::NONE), [Key::Char('S')]);
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let keys = [KeyEventKind::Press, KeyEventKind::Release].map(|kind| {
            translate_key(KeyEvent::new_with_kind(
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
            translate_key(KeyEvent::new(
                KeyCode::Char(c),
                KeyModifiers::CONTROL | KeyModifiers::ALT,
            ))
        };
        assert_eq!(both('['), [Key::Char('[')]);
        assert_eq!(both('c'), [Key::Esc, Key::Ctrl('c')]);
        assert_eq!(
            translate_key(KeyEvent::new(KeyCode::Right, KeyModifiers::ALT)),
            [Key::Esc, Key::Right]
        );
        assert_eq!(
            translate_key(KeyEvent::new(KeyCode::Backspace, KeyModifiers::ALT)),
            [Key::Backspace]
        );
    }
}
