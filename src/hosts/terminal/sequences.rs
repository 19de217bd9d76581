//! Escape sequences that crossterm passes on as if they had been typed.
//!
//! It does not know a terminal's answer about its background. And it takes Esc and the first byte of a
//! sequence for one key when they come together, as they do in tmux, and spells out the rest.

use std::time::Duration;

use xterm_color::Color;

use super::Message;
use crate::screen::app::Key::{self, Char, Ctrl, Esc};
use crate::screen::app::{Event, Theme};

pub const BACKGROUND_QUERY: &str = "\x1b]11;?\x07";
const ANSWER: [Key; 4] = [Char(']'), Char('1'), Char('1'), Char(';')];

/// Holds keys back for as long as they may be the beginning of a sequence.
#[derive(Default)]
pub struct Decoder {
    held: Vec<Key>,
}

impl Decoder {
    pub fn push(&mut self, key: Key) -> Vec<Message> {
        self.held.push(key);
        self.release(true)
    }

    /// How long to wait for the next key before calling [`Self::flush`], if any are held.
    pub fn patience(&self) -> Option<Duration> {
        // Nobody types as fast as the shorter time. What has come this far is no typing, and may be crossing a network.
        let is_answer = without_esc(&self.held).starts_with(&ANSWER);
        (!self.held.is_empty()).then_some(Duration::from_millis(if is_answer { 1000 } else { 30 }))
    }

    pub fn flush(&mut self) -> Vec<Message> {
        self.release(false)
    }

    fn release(&mut self, may_grow: bool) -> Vec<Message> {
        let mut messages = Vec::new();
        while let Some(rest) = decode(&self.held, may_grow, &mut messages) {
            self.held = rest.to_vec();
        }
        messages
    }
}

/// Reads a key or a sequence into `messages` and gives what follows it, unless more keys are needed.
fn decode<'a>(keys: &'a [Key], may_grow: bool, messages: &mut Vec<Message>) -> Option<&'a [Key]> {
    let pressed = |key| Message::Event(Event::Key(key));
    if let Some(answer) = without_esc(keys).strip_prefix(&ANSWER) {
        let (colour, rest) = split_text(answer, |c| c.is_ascii_hexdigit() || "rg:/#".contains(c));
        let rest = match rest {
            [] | [Esc] if may_grow => return None,
            [Ctrl('g') | Char('\\'), rest @ ..] | [Esc, Char('\\'), rest @ ..] => rest,
            _ => rest,
        };
        let is_light =
            Color::parse(colour.as_bytes()).is_ok_and(|colour| colour.perceived_lightness() > 0.5);
        messages.push(Message::Background(if is_light {
            Theme::Light
        } else {
            Theme::Dark
        }));
        return Some(rest);
    }
    if let [Esc, Char('[' | 'O'), body @ ..] = keys {
        match split_text(body, |c| ('0'..='?').contains(&c)) {
            (_, []) if may_grow => return None,
            // crossterm drops the mark at the end of a paste, so a pause ends it.
            (number, [Char('~'), pasted @ ..]) if number == "200" => {
                if may_grow {
                    return None;
                }
                messages.extend([pressed(Esc), Message::Paste(split_text(pasted, |_| true).0)]);
                return Some(&[]);
            }
            (parameters, [Char(last), rest @ ..]) => {
                messages.extend(
                    [Some(Esc), key_named(&parameters, *last)]
                        .into_iter()
                        .flatten()
                        .map(pressed),
                );
                return Some(rest);
            }
            _ => {}
        }
    }
    if may_grow && ANSWER.starts_with(without_esc(keys)) {
        return None;
    }
    let (first, rest) = keys.split_first()?;
    messages.push(pressed(*first));
    Some(rest)
}

fn without_esc(keys: &[Key]) -> &[Key] {
    keys.strip_prefix(&[Esc]).unwrap_or(keys)
}

/// The characters at the head of `keys` that `belongs` accepts, and the keys after them.
fn split_text(keys: &[Key], belongs: impl Fn(char) -> bool) -> (String, &[Key]) {
    let accepted = |key: &Key| match *key {
        Char(c) if belongs(c) => Some(c),
        _ => None,
    };
    let text: String = keys.iter().map_while(accepted).collect();
    let rest = &keys[text.chars().count()..];
    (text, rest)
}

/// A report of the mouse is left out: tmux has not seen it either, so its place is not counted from the pane.
fn key_named(parameters: &str, last: char) -> Option<Key> {
    Some(match (parameters, last) {
        ("1;2", 'A') => Key::ShiftUp,
        ("1;2", 'B') => Key::ShiftDown,
        ("1;2", 'C') => Key::ShiftRight,
        ("1;2", 'D') => Key::ShiftLeft,
        (_, 'A') => Key::Up,
        (_, 'B') => Key::Down,
        (_, 'C') => Key::Right,
        (_, 'D') => Key::Left,
        (_, 'H') | ("1" | "7", '~') => Key::Home,
        (_, 'F') | ("4" | "8", '~') => Key::End,
        (_, 'P') | ("11", '~') => Key::F1,
        (_, 'Z') => Key::ShiftTab,
        ("3", '~') => Key::Delete,
        ("5", '~') => Key::PageUp,
        ("6", '~') => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of `text` as keys, and then a pause.
    fn decoded(text: &str) -> String {
        let key = |c| match c {
            '\x1b' => Esc,
            '\x07' => Ctrl('g'),
            '\r' => Key::Enter,
            c => Char(c),
        };
        let mut decoder = Decoder::default();
        let mut messages: Vec<Message> = text.chars().flat_map(|c| decoder.push(key(c))).collect();
        messages.extend(decoder.flush());
        assert_eq!(decoder.patience(), None);
        let word = |message| match message {
            Message::Event(Event::Key(key)) => key.to_string(),
            Message::Background(theme) => format!("{theme:?}"),
            Message::Paste(text) => format!("<{text}>"),
            _ => unreachable!(),
        };
        messages.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn sequences_are_read_and_the_keys_around_them_are_kept() {
        for (text, expected) in [
            ("a\x1b]11;rgb:eaea/cccc/ffff\x1b\\c", "a Light c"),
            ("\x1b]11;rgb:1e/1e/1e\x07c", "Dark c"),
            ("]11;rgb:ffff/ffff/ffff\\c", "Light c"),
            ("\x1b\x1b]11;#ffffff\x07", "esc Light"),
            ("\x1b]11;rgb:ff", "Dark"),
            ("\x1b[Cq", "esc → q"),
            ("\x1bOA\x1b[1;2D\x1b[6~", "esc ↑ esc shift-← esc pgdn"),
            ("\x1b[<35;10;5Mq", "esc q"),
            ("\x1b[200~/a q\rq", "esc </a q>"),
        ] {
            assert_eq!(decoded(text), expected, "{text:?}");
        }
    }

    #[test]
    fn what_only_begins_like_a_sequence_is_typed() {
        for (text, expected) in [
            ("\x1b", "esc"),
            ("\x1b]", "esc ]"),
            ("]]1q", "] ] 1 q"),
            ("\x1b[", "esc ["),
        ] {
            assert_eq!(decoded(text), expected, "{text:?}");
        }
    }
}
