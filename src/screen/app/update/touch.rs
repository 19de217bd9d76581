//! What a touch screen needs to know: what its four large buttons do, and where a swipe scrolls.
//!
//! The buttons follow from the footer's hints, so a new screen has them for nothing.

use ratatui::layout::Position as ScreenPosition;

use crate::model::maze::Direction;
use crate::screen::app::keys::{Action, Hint, Mode, key_for};
use crate::screen::app::popup::Popup;
use crate::screen::app::{App, Event, Screen, TouchButton};

impl App {
    /// A word or two for what `button` does just now, or `None` if it does nothing.
    pub fn touch_label(&self, button: TouchButton) -> Option<&'static str> {
        let (action, label) = self.touch_hint(button)?;
        key_for(action, &self.modes())?;
        Some(label)
    }

    /// Presses the key that `button` stands for.
    pub fn touch(&mut self, button: TouchButton) {
        if let Some((action, _)) = self.touch_hint(button)
            && let Some(key) = key_for(action, &self.modes())
        {
            self.update(Event::Key(key));
        }
    }

    fn touch_hint(&self, button: TouchButton) -> Option<Hint> {
        let hints = self.hints();
        let first_of = |actions: &[Action]| {
            let hint_for = |wanted: &Action| hints.iter().find(|(action, _)| action == wanted);
            actions.iter().find_map(hint_for).copied()
        };
        let modes = self.modes();
        let is_home = matches!(self.screen, Screen::Watch) && self.popup.is_none();
        let is_on_timeline =
            is_home && modes.contains(&Mode::Playback) && self.watch.cursor().is_none();
        match button {
            TouchButton::Back if is_on_timeline && modes.contains(&Mode::Lesson) => {
                Some((Action::TurnNote(-1), "previous note"))
            }
            TouchButton::Back if is_on_timeline => Some((Action::Step(-1), "step back")),
            TouchButton::Back => first_of(&[Action::Back]),
            TouchButton::Play if modes.contains(&Mode::GraphDraw) => {
                first_of(&[Action::Confirm]).or(Some((Action::Confirm, "type edges")))
            }
            TouchButton::Play => first_of(&[Action::TogglePlay, Action::Confirm]),
            // An editor has nothing to step through, and a finger often slips.
            TouchButton::Forward if modes.contains(&Mode::Edit) => Some((Action::Undo, "undo")),
            TouchButton::Forward => {
                let lists = [Mode::Menu, Mode::Picker];
                if lists.iter().any(|list| modes.contains(list)) {
                    return Some((Action::Move(Direction::Down), "down"));
                }
                first_of(&[
                    Action::TurnNote(1),
                    Action::NextCandidate(1),
                    Action::Step(1),
                ])
            }
            TouchButton::Menu => match self.popup {
                None | Some(Popup::Help { .. }) => Some((Action::Help, "menu")),
                Some(_) => None,
            },
        }
    }

    /// How many rows one notch of the wheel scrolls at `position`, if a swipe there should scroll.
    /// Elsewhere a swipe drags: it pans, paints or seeks.
    pub fn scrolls_at(&self, position: ScreenPosition) -> Option<u16> {
        if self.popup.is_some() {
            return Some(1);
        }
        match &self.screen {
            Screen::Watch => self.watch.scrolls_at(position, &self.cx),
            Screen::Picker(_) => Some(1),
            Screen::Import(import) => Some(import.rows_per_notch(position, &self.cx)),
            _ => None,
        }
    }
}
