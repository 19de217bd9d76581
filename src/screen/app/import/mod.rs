//! How a file is read, to be seen and corrected: its lines, its separator and the role of each symbol.

mod choices;
mod controls;
mod layout;
mod screen;
mod trial;

use std::sync::Arc;

pub use controls::Control;
pub use layout::LABEL;
use trial::{Request, Trial};

use super::Screen;
use super::chrome::inside;
use super::context::Context;
use super::event::{Gesture, Mouse};
use super::keys::{Action, Hint, Mode};
use super::popup::wrapped;
use super::task::Task;
use crate::files::format::{Format, Lines, ReadError, ReadOptions, Reading};
use crate::files::source::Source;
use crate::model::maze::Direction;

pub struct Import {
    pub source: Source,
    /// The last that has come in.
    pub trial: Option<Trial>,
    /// The last that could be made, with the roles given since.
    pub reading: Reading,
    pub selected: usize,
    /// How many lines of the text are above the view.
    pub top_line: usize,
    /// An answer to the last key or click.
    pub said: Option<String>,
    pub options: ReadOptions,
    format: Format,
    top_control: usize,
    /// The digits typed in this row.
    typed: usize,
    /// The line on which the mouse was pressed.
    anchor: Option<usize>,
    requested: Option<Request>,
    task: Option<Task<Trial>>,
    /// Where Esc leads.
    pub back: Screen,
}

impl Import {
    pub const MODES: [Mode; 4] = [Mode::Import, Mode::Menu, Mode::Number, Mode::General];

    pub fn new(source: Source, options: ReadOptions, back: Screen) -> Self {
        Self {
            source,
            trial: None,
            reading: Reading::default(),
            selected: 0,
            top_line: 0,
            said: None,
            options,
            format: Format::Drawing,
            top_control: 0,
            typed: 0,
            anchor: None,
            requested: None,
            task: None,
            back,
        }
    }

    pub fn lines(&self) -> &[String] {
        self.trial.as_ref().map_or(&[], |trial| &trial.text.lines)
    }

    pub fn is_picture(&self) -> bool {
        self.format.is_picture() || self.trial.is_some() && self.lines().is_empty()
    }

    pub fn is_reading(&self) -> bool {
        self.task.is_some()
    }

    pub fn error(&self) -> Option<&ReadError> {
        self.trial.as_ref()?.remarks.as_ref().err()
    }

    /// The flags that give the maze on screen.
    pub fn flags(&self) -> Vec<String> {
        self.trial
            .as_ref()
            .map_or(&self.options, |trial| &trial.stated)
            .flags()
    }

    pub fn hints(&self) -> Vec<Hint> {
        let opens = self.error().is_none().then_some((Action::Confirm, "open"));
        let arrows = [
            (Action::Move(Direction::Up), "choose"),
            (Action::Move(Direction::Left), "change"),
        ];
        let rest = [
            (Action::Back, "cancel"),
            (Action::SwapWalls, "swap"),
            (Action::EraseAll, "reset"),
        ];
        let copies = (!self.flags().is_empty()).then_some((Action::CopyFlags, "copy the flags"));
        arrows
            .into_iter()
            .chain(opens)
            .chain(rest)
            .chain(copies)
            .collect()
    }

    pub fn act(&mut self, action: Action, cx: &Context) {
        let (controls, typed) = (self.controls(), std::mem::take(&mut self.typed));
        let (control, page) = (
            controls[self.selected],
            inside(self.layout(cx.screen).text).height,
        );
        match action {
            Action::Move(direction @ (Direction::Up | Direction::Down)) => {
                self.selected = wrapped(self.selected, direction.delta().1, controls.len());
            }
            Action::Move(direction) => self.change(control, direction.delta().0),
            Action::Type(digit) => {
                self.typed = (typed * 10 + digit.to_digit(10).unwrap_or(0) as usize).min(999_999);
                self.set_number(control, self.typed);
            }
            Action::Erase if typed > 0 => {
                self.typed = typed / 10;
                self.set_number(control, self.typed.max(1));
            }
            Action::Leap(sign) => return self.scroll(sign * i32::from(page)),
            Action::SwapWalls => self.swap_walls(),
            Action::EraseAll => (self.options, self.reading, self.requested) = Default::default(),
            _ => {}
        }
        match self.controls().get(self.selected) {
            Some(Control::FirstLine) => self.reveal(self.lines_in_use().first, cx),
            Some(Control::LastLine) => self.reveal(self.lines_in_use().last, cx),
            _ => {}
        }
    }

    /// In the text, a click moves the nearer end of the lines in use, and a drag marks them all.
    pub fn mouse(&mut self, Mouse { gesture, spot }: Mouse, cx: &Context) {
        let layout = self.layout(cx.screen);
        let (text, Lines { first, last }) = (inside(layout.text), self.lines_in_use());
        let line = (self.top_line + usize::from(spot.y) + 1).saturating_sub(text.y.into());
        let line = line.min(self.lines().len()).max(1);
        match (gesture, self.anchor) {
            (Gesture::Scroll(sign), _) if layout.choices.contains(spot) => {
                (self.selected, self.typed) =
                    (self.selected.saturating_add_signed(sign as isize), 0);
            }
            (Gesture::Scroll(sign), _) => self.scroll(3 * sign),
            (Gesture::Press(_), _) if text.contains(spot) => {
                self.anchor = Some(line);
                let is_upper = line <= first.midpoint(last);
                self.set_number(
                    if is_upper {
                        Control::FirstLine
                    } else {
                        Control::LastLine
                    },
                    line,
                );
            }
            (Gesture::Drag, Some(anchor)) if anchor != line => {
                self.options.lines = Some(Lines {
                    first: anchor.min(line),
                    last: anchor.max(line),
                });
                self.reveal(line, cx);
            }
            (Gesture::Press(_), _) => {
                let Some((place, control, row)) = self
                    .rows(layout.choices)
                    .find(|(.., row)| row.contains(spot))
                else {
                    return;
                };
                (self.selected, self.typed, self.said) = (place, 0, None);
                if let Some(&(offer, _)) = self
                    .buttons(control, row)
                    .iter()
                    .find(|(_, area)| area.contains(spot))
                {
                    self.choose(control, offer);
                }
            }
            (Gesture::Release, _) => self.anchor = None,
            (Gesture::Drag, _) => {}
        }
    }

    fn scroll(&mut self, lines: i32) {
        self.top_line = self.top_line.saturating_add_signed(lines as isize);
    }

    /// Scrolls to a line and its neighbours.
    fn reveal(&mut self, line: usize, cx: &Context) {
        let rows = usize::from(inside(self.layout(cx.screen).text).height);
        self.top_line = self
            .top_line
            .max(line.saturating_add(1).saturating_sub(rows))
            .min(line.saturating_sub(2));
    }

    /// Asks for a trial if the last is out of date, takes one in, and keeps the selection in view.
    pub fn settle(&mut self, cx: &mut Context) {
        if self
            .requested
            .as_ref()
            .is_some_and(|request| request.options == self.options)
            && let Some(trial) = Task::finish(&mut self.task)
        {
            self.take_in(trial, cx);
        }
        let layout = self.layout(cx.screen);
        let request = Request {
            options: self.options.clone(),
            room: inside(layout.maze),
            appearance: cx.appearance,
        };
        if self.requested.replace(request.clone()).as_ref() != Some(&request) {
            let (source, host) = (self.source.clone(), Arc::clone(&cx.host));
            let text = self.trial.as_ref().map(|trial| Arc::clone(&trial.text));
            let trial =
                std::iter::once_with(move || Some(Trial::new(&source, request, text, &*host)));
            self.task = Some(cx.spawn_in_turn(trial));
        }
        let (count, rows) = (
            self.controls().len(),
            usize::from(inside(layout.choices).height),
        );
        self.selected = self.selected.min(count - 1);
        let least = (self.selected + 1).saturating_sub(rows);
        self.top_control = self
            .top_control
            .max(least)
            .min(self.selected)
            .min(count.saturating_sub(rows));
        self.top_line = self.top_line.min(
            self.lines()
                .len()
                .saturating_sub(inside(layout.text).height.into()),
        );
    }

    /// The first trial opens on what needs a choice.
    fn take_in(&mut self, mut trial: Trial, cx: &Context) {
        if let Some(reading) = trial.reading.take() {
            (self.format, self.reading) = reading;
        }
        if self.trial.replace(trial).is_none() {
            let unknown = self
                .reading
                .symbols
                .iter()
                .position(|symbol| symbol.meaning.is_none());
            let wanted = Control::Symbol(unknown.unwrap_or(0));
            self.selected = self
                .controls()
                .iter()
                .position(|&control| control == wanted)
                .unwrap_or(0);
            self.top_line = self.lines_in_use().first.saturating_sub(3);
        }
        if let Some((line, _)) = self
            .error()
            .and_then(ReadError::place)
            .filter(|_| self.anchor.is_none())
        {
            self.reveal(line, cx);
        }
    }
}
