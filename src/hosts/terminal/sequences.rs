//! Decodes the escape sequences that crossterm passes on as if they had been typed.
//!
//! There are two cases. crossterm does not know the OSC 11 report in which a terminal gives its
//! background colour. And when the Esc key is followed at once by a sequence, as happens in tmux,
//! crossterm takes both Esc bytes for one key and spells out the rest of the sequence.

use std::time::Duration;

use xterm_color::Color;

use super::message::LoopMessage;
use crate::screen::app::Key::{self, Char, Ctrl, Esc};
use crate::screen::app::Theme;

/// The OSC 11 sequence that asks a terminal for its background colour.
pub const BACKGROUND_QUERY: &str = "\x1b]11;?\x07";
/// The keys with which the report of the background colour begins, after its Esc.
const REPORT_PREFIX: [Key; 4] = [Char(']'), Char('1'), Char('1'), Char(';')];
/// A background is light if its perceived lightness, from 0 to 1, is above this.
const LIGHT_THRESHOLD: f32 = 0.5;
/// The parameter of `Esc [ 200 ~`, which begins a bracketed paste.
const PASTE_PARAMETER: &str = "200";

/// How long to wait for the rest of what may be a sequence. Nobody types this fast.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(30);
/// How long to wait for the rest of a report. It cannot be typing, and may be crossing a network.
const REPORT_TIMEOUT: Duration = Duration::from_secs(1);

/// Holds keys back for as long as they may be the beginning of a sequence.
#[derive(Default)]
pub struct SequenceDecoder {
    held_keys: Vec<Key>,
}

/// Whether more keys may follow those that are being decoded.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MoreKeys {
    MayFollow,
    /// The input has paused, so an unfinished sequence will stay unfinished.
    None,
}

/// The messages that the first of some keys stand for, and the keys that are left.
struct Decoded<'a> {
    messages: Vec<LoopMessage>,
    rest: &'a [Key],
}

impl SequenceDecoder {
    /// Takes the next key, and returns the messages that are complete.
    pub fn push(&mut self, key: Key) -> Vec<LoopMessage> {
        self.held_keys.push(key);
        self.decode_held_keys(MoreKeys::MayFollow)
    }

    /// How long to wait for the next key before calling [`Self::flush`], if any keys are held.
    pub fn timeout(&self) -> Option<Duration> {
        if self.held_keys.is_empty() {
            None
        } else if without_esc(&self.held_keys).starts_with(&REPORT_PREFIX) {
            Some(REPORT_TIMEOUT)
        } else {
            Some(SEQUENCE_TIMEOUT)
        }
    }

    /// Decodes all the held keys without waiting for more.
    pub fn flush(&mut self) -> Vec<LoopMessage> {
        self.decode_held_keys(MoreKeys::None)
    }

    fn decode_held_keys(&mut self, more: MoreKeys) -> Vec<LoopMessage> {
        let mut messages = Vec::new();
        while let Some(decoded) = decode_first(&self.held_keys, more) {
            messages.extend(decoded.messages);
            self.held_keys = decoded.rest.to_vec();
        }
        messages
    }
}

/// Decodes the sequence or the single key with which `keys` begin. Returns `None` if there are no
/// keys, or if the next key is needed to tell.
fn decode_first(keys: &[Key], more: MoreKeys) -> Option<Decoded<'_>> {
    if let Some(body) = without_esc(keys).strip_prefix(&REPORT_PREFIX) {
        return decode_background_report(body, more);
    }
    if let [Esc, Char('[' | 'O'), body @ ..] = keys {
        let (parameters, after_parameters) = split_text(body, is_parameter_byte);
        match after_parameters {
            [] if more == MoreKeys::MayFollow => return None,
            [Char('~'), pasted @ ..] if parameters == PASTE_PARAMETER => {
                return decode_paste(pasted, more);
            }
            [Char(final_byte), rest @ ..] => {
                let mut messages = vec![LoopMessage::key(Esc)];
                if let Some(key) = key_of_sequence(&parameters, *final_byte) {
                    messages.push(LoopMessage::key(key));
                }
                return Some(Decoded { messages, rest });
            }
            // The keys only began like a sequence.
            _ => {}
        }
    }
    let may_become_report = REPORT_PREFIX.starts_with(without_esc(keys));
    if may_become_report && more == MoreKeys::MayFollow {
        return None;
    }
    let (first, rest) = keys.split_first()?;
    Some(Decoded {
        messages: vec![LoopMessage::key(*first)],
        rest,
    })
}

/// Decodes what follows [`REPORT_PREFIX`]: a colour such as `rgb:1e/1e/1e`, and then BEL or `Esc
/// \`.
fn decode_background_report(body: &[Key], more: MoreKeys) -> Option<Decoded<'_>> {
    let (colour, after_colour) = split_text(body, |c| c.is_ascii_hexdigit() || "rg:/#".contains(c));
    let rest = match after_colour {
        [] | [Esc] if more == MoreKeys::MayFollow => return None,
        [Ctrl('g') | Char('\\'), rest @ ..] | [Esc, Char('\\'), rest @ ..] => rest,
        _ => after_colour,
    };
    let theme = match Color::parse(colour.as_bytes()) {
        Ok(colour) if colour.perceived_lightness() > LIGHT_THRESHOLD => Theme::Light,
        _ => Theme::Dark,
    };
    Some(Decoded {
        messages: vec![LoopMessage::Background(theme)],
        rest,
    })
}

/// Decodes the keys after the start of a bracketed paste. crossterm drops the sequence that ends
/// the paste, so only a pause can end it.
fn decode_paste(pasted: &[Key], more: MoreKeys) -> Option<Decoded<'_>> {
    if more == MoreKeys::MayFollow {
        return None;
    }
    let (first_line, _) = split_text(pasted, |_| true);
    Some(Decoded {
        messages: vec![LoopMessage::key(Esc), LoopMessage::Paste(first_line)],
        rest: &[],
    })
}

/// Whether `c` may stand between the `Esc [` of a control sequence and its final byte.
fn is_parameter_byte(c: char) -> bool {
    ('0'..='?').contains(&c)
}

fn without_esc(keys: &[Key]) -> &[Key] {
    keys.strip_prefix(&[Esc]).unwrap_or(keys)
}

/// Splits `keys` into the leading characters that `accepts` allows, and the keys after them.
fn split_text(keys: &[Key], accepts: impl Fn(char) -> bool) -> (String, &[Key]) {
    let mut text = String::new();
    let mut rest = keys;
    while let [Char(c), tail @ ..] = rest
        && accepts(*c)
    {
        text.push(*c);
        rest = tail;
    }
    (text, rest)
}

/// The key that a control sequence stands for. A mouse report gives none: tmux has not decoded it
/// either, so its coordinates are not relative to the pane.
fn key_of_sequence(parameters: &str, final_byte: char) -> Option<Key> {
    let key = match (parameters, final_byte) {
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
    };
    Some(key)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::screen::app::Event;

    /// What comes of `text` as keys, and then a pause.
    fn decoded(text: &str) -> String {
        let key = |c| match c {
            '\x1b' => Esc,
            '\x07' => Ctrl('g'),
            '\r' => Key::Enter,
            c => Char(c),
        };
        let mut decoder = SequenceDecoder::default();
        let mut messages: Vec<LoopMessage> =
            text.chars().flat_map(|c| decoder.push(key(c))).collect();
        messages.extend(decoder.flush());
        assert_eq!(decoder.timeout(), None);
        as_words(messages)
    }

    /// A word for each message.
    pub fn as_words(messages: Vec<LoopMessage>) -> String {
        let word = |message| match message {
            LoopMessage::Event(Event::Key(key)) => key.to_string(),
            LoopMessage::Background(theme) => format!("{theme:?}"),
            LoopMessage::Paste(text) => format!("<{text}>"),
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
