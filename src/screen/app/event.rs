//! The events that the app takes in. Each host translates its own input to these types, so the app
//! depends on no terminal library.

use std::fmt;
use std::time::Duration;

use ratatui::layout::Position as ScreenPosition;

/// Something that has happened, to be passed to `App::update`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    /// The screen has a new size.
    Resize {
        columns: u16,
        rows: u16,
    },
    /// This much time has passed while something was moving.
    Tick(Duration),
    /// A job or a bot has something to report.
    Progress,
    /// The open file may have changed on disk.
    FileChanged,
}

/// A key press, with its modifier. It displays as the help and the footer name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Up,
    Down,
    Left,
    Right,
    ShiftUp,
    ShiftDown,
    ShiftLeft,
    ShiftRight,
    PageUp,
    PageDown,
    Home,
    End,
    Tab,
    ShiftTab,
    Enter,
    Esc,
    Backspace,
    Delete,
    F1,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("space"),
            Self::Char(c) => c.fmt(f),
            Self::Ctrl(c) => write!(f, "ctrl-{c}"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::ShiftUp => f.write_str("shift-↑"),
            Self::ShiftDown => f.write_str("shift-↓"),
            Self::ShiftLeft => f.write_str("shift-←"),
            Self::ShiftRight => f.write_str("shift-→"),
            Self::PageUp => f.write_str("pgup"),
            Self::PageDown => f.write_str("pgdn"),
            Self::Home => f.write_str("home"),
            Self::End => f.write_str("end"),
            Self::Tab => f.write_str("tab"),
            Self::ShiftTab => f.write_str("shift-tab"),
            Self::Enter => f.write_str("enter"),
            Self::Esc => f.write_str("esc"),
            Self::Backspace => f.write_str("backspace"),
            Self::Delete => f.write_str("delete"),
            Self::F1 => f.write_str("F1"),
        }
    }
}

/// A mouse event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub gesture: Gesture,
    /// The column and row of the pointer.
    pub position: ScreenPosition,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Button),
    /// The pointer moved with a button held.
    Drag,
    Release,
    /// The wheel turned one notch, up (-1) or down (1).
    Scroll(i32),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// One of the large buttons under a touch screen.
#[cfg(any(test, feature = "browser"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchButton {
    Back,
    Play,
    Forward,
    Menu,
}
