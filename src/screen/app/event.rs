//! What can happen to the app, in its own terms.

use std::fmt;
use std::time::Duration;

use ratatui::layout::Position as Spot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    Resize {
        columns: u16,
        rows: u16,
    },
    /// This much time has passed while something was moving.
    Tick(Duration),
    /// A task or a bot has something to report.
    Progress,
    /// The open file may no longer be what was read.
    FileChanged,
}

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
            Self::ShiftTab => f.write_str("shift-tab"),
            Self::F1 => f.write_str("F1"),
            named => f.write_str(&format!("{named:?}").to_lowercase()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub gesture: Gesture,
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Button),
    Drag,
    Release,
    /// The wheel, a notch up (-1) or down (1).
    Scroll(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}
