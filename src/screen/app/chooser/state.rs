//! The state of the screen that asks for a reading, and how keys, the mouse and jobs change it.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::card::CardPreview;
use super::layout::ChooserLayout;
use crate::files::format::{Choice, ReadError, ReadOptions};
use crate::model::maze::Direction;
use crate::screen::app::context::{Appearance, Context};
use crate::screen::app::event::{Button, Gesture, Mouse};
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::task::Task;
use crate::screen::app::unopened::UnopenedFile;
use crate::screen::app::widgets::wrap_index;

type CardResult = Result<CardPreview, ReadError>;

/// A question about how a file is read.
pub struct ReadingChooser {
    pub file: UnopenedFile,
    /// The readings to choose from, the likeliest first. There is at least one.
    pub choices: Vec<Choice>,
    /// The index of the choice that Enter takes.
    pub selected: usize,
    /// A card for each choice.
    cards: Vec<Card>,
    /// What the cards' pictures were made for.
    request: Option<PictureRequest>,
}

/// The picture of one choice, or the job that is making it.
struct Card {
    result: Option<CardResult>,
    task: Option<Task<CardResult>>,
}

/// What the pictures depend on, besides the file. They are made again when this changes.
#[derive(Clone, Copy, PartialEq)]
struct PictureRequest {
    screen: Rect,
    appearance: Appearance,
}

impl ReadingChooser {
    /// The groups of keys that work on this screen, the most particular first.
    pub const MODES: [Mode; 2] = [Mode::Chooser, Mode::General];

    pub fn new(file: UnopenedFile, choices: Vec<Choice>, cx: &mut Context) -> Self {
        let mut chooser = Self {
            file,
            choices,
            selected: 0,
            cards: Vec::new(),
            request: None,
        };
        chooser.refresh(cx);
        chooser
    }

    /// The keys for the footer, the most important first.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![
            (Action::Back, "back"),
            (Action::ShowImport, "other ways"),
            (Action::Confirm, "open"),
        ];
        if self.choices.len() > 1 {
            hints.push((Action::Move(Direction::Left), "select"));
        }
        hints.push((Action::SwitchMaze(1), "next file"));
        hints
    }

    pub fn layout(&self, cx: &Context) -> ChooserLayout {
        ChooserLayout::new(&self.choices, cx)
    }

    /// What the choice at `index` makes of the file, once that has been read.
    pub fn card(&self, index: usize) -> Option<&CardResult> {
        self.cards.get(index)?.result.as_ref()
    }

    /// The options that read the file in the selected way.
    pub fn selected_options(&self) -> ReadOptions {
        let choice = self.choices.get(self.selected);
        choice
            .and_then(|choice| self.file.options.with_choice(choice).ok())
            .unwrap_or_else(|| self.file.options.clone())
    }

    /// Handles a key, and returns whether the user has chosen the selected card.
    pub fn act(&mut self, action: Action, cx: &Context) -> bool {
        match action {
            Action::Confirm => true,
            Action::ChooseReading(index) if index < self.choices.len() => {
                self.selected = index;
                true
            }
            Action::Move(direction) => {
                self.move_selection(direction, cx);
                false
            }
            _ => false,
        }
    }

    /// Up and Down move by a row of cards, or by one card if there is only one row.
    fn move_selection(&mut self, direction: Direction, cx: &Context) {
        let count = self.choices.len();
        let columns = self.layout(cx).columns;
        let (right, down) = direction.delta();
        if down == 0 || columns >= count {
            self.selected = wrap_index(self.selected, right + down, count);
        } else {
            let row = wrap_index(self.selected / columns, down, count.div_ceil(columns));
            self.selected = (row * columns + self.selected % columns).min(count - 1);
        }
    }

    /// Handles the mouse, and returns whether the user has chosen the selected card.
    pub fn mouse(&mut self, mouse: Mouse, cx: &Context) -> bool {
        if mouse.gesture != Gesture::Press(Button::Left) {
            return false;
        }
        let cards = self.layout(cx).cards;
        let clicked = cards
            .iter()
            .position(|card| card.pane.contains(mouse.position));
        clicked.is_some_and(|index| self.act(Action::ChooseReading(index), cx))
    }

    /// Takes the pictures that are finished, or starts again if the screen has changed.
    pub fn refresh(&mut self, cx: &mut Context) {
        let request = PictureRequest {
            screen: cx.screen,
            appearance: cx.appearance,
        };
        if self.request != Some(request) {
            self.request = Some(request);
            self.start_jobs(cx);
        }
        for card in &mut self.cards {
            if let Some(result) = Task::take_result(&mut card.task) {
                card.result = Some(result);
            }
        }
    }

    fn start_jobs(&mut self, cx: &mut Context) {
        self.cards.clear();
        for (choice, layout) in self.choices.iter().zip(self.layout(cx).cards) {
            let file = self.file.clone();
            let choice = choice.clone();
            let appearance = cx.appearance;
            let host = Arc::clone(&cx.host);
            let read = move || {
                let room = layout.picture;
                Some(CardPreview::read(&file, &choice, room, appearance, &*host))
            };
            self.cards.push(Card {
                result: None,
                task: Some(cx.spawn_serial(std::iter::once_with(read))),
            });
        }
    }
}
