//! The state of the full screen, and how events change it.
//!
//! Nothing here does I/O, starts a thread or reads a clock. Time arrives as [`Event::Tick`], slow work leaves as
//! a [`Job`], and files and processes are the host's. Watching is home, and every other screen leads back to it.

pub mod camera;
pub mod carve;
pub mod chrome;
mod context;
pub mod edit;
mod event;
mod export_prompt;
mod footer;
mod generate_menu;
pub mod import;
mod interruption;
pub mod keys;
mod loading;
mod opened;
pub mod picker;
pub mod play;
pub mod popup;
#[cfg(any(test, feature = "bench", feature = "browser"))]
mod runner;
mod search_menu;
mod task;
pub mod transport;
pub mod viewport;
pub mod watch;
pub mod widgets;
pub mod workspace;

use std::path::PathBuf;
use std::time::Duration;

pub use context::{Appearance, Charset, ColourDepth, Context, Effect, Theme};
pub use event::{Button, Event, Gesture, Key, Mouse};
pub use loading::Loading;
pub use opened::{Opened, Refusal};
use ratatui::layout::Rect;
#[cfg(any(test, feature = "bench", feature = "browser"))]
pub use runner::Runner;
pub use task::{Job, Status};

use crate::files::format::ReadOptions;
use crate::files::generate::Recipe;
use crate::model::maze::Direction;
use crate::search::Options;
use crate::support::random::Random;
use carve::Carve;
use edit::Edit;
use export_prompt::ExportPrompt;
use import::Import;
use interruption::Interruption;
use keys::{Action, Hint, Mode};
use picker::Picker;
use play::{Play, Series};
use popup::{Popup, cycled};
use search_menu::SearchMenu;
use watch::{Setup, View, Watch};
use workspace::{Next, Workspace};

/// Watching and editing are two views of the workspace, which last as long as it does.
pub enum Screen {
    Watch,
    Edit,
    Picker(Box<Picker>),
    Import(Box<Import>),
    Play(Box<Play>),
    Carve(Box<Carve>),
}

/// What the command line says about every maze that is opened later.
#[derive(Clone, Debug, Default)]
pub struct Defaults {
    /// Where the picker opens for a maze that is not a file; an absolute path.
    pub folder: PathBuf,
    pub read: ReadOptions,
    pub search: Options,
    pub speed: Option<u32>,
    /// The seeds of new boards and mazes follow from this one.
    pub seed: u64,
}

pub struct App {
    pub cx: Context,
    pub workspace: Workspace,
    /// The last maze whose edits were discarded for another, which undo can bring back.
    discarded: Option<Workspace>,
    pub watch: Watch,
    pub edit: Edit,
    pub screen: Screen,
    pub popup: Option<Popup>,
    interruption: Interruption,
    pub loading: Option<Loading>,
    pub series: Series,
    seeds: Random,
    last_recipe: Option<Recipe>,
    defaults: Defaults,
}

impl App {
    pub fn new(opened: Opened, setup: Setup, defaults: Defaults, mut cx: Context) -> Self {
        let (remarks, mut workspace) = (opened.remarks.clone(), Workspace::new(opened));
        let setup = Setup {
            speed: setup.speed.or(defaults.speed),
            ..setup
        };
        let watch = Watch::new(
            workspace.snapshot(),
            &remarks,
            setup,
            defaults.search,
            &mut cx,
        );
        let (series, seeds) = (Series::default(), Random::new(defaults.seed));
        Self {
            cx,
            watch,
            series,
            seeds,
            edit: Edit::new(workspace.editor.grid()),
            workspace,
            discarded: None,
            last_recipe: None,
            screen: Screen::Watch,
            popup: None,
            interruption: Interruption::default(),
            loading: None,
            defaults,
        }
    }

    pub fn update(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Resize { columns, rows } => {
                self.cx.screen = Rect::new(0, 0, columns, rows);
                self.watch.follow(&self.cx);
                match &mut self.screen {
                    Screen::Watch | Screen::Import(_) => {}
                    Screen::Edit => self.edit.follow(&self.workspace.editor, &self.cx),
                    Screen::Picker(picker) => picker.settle(&mut self.cx),
                    Screen::Play(play) => play.follow(&self.cx),
                    Screen::Carve(carve) => carve.follow(&self.cx),
                }
            }
            Event::Tick(elapsed) => self.tick(elapsed),
            Event::Progress => self.poll(),
            Event::FileChanged => self.reload(),
        }
        if let Screen::Import(import) = &mut self.screen {
            import.settle(&mut self.cx);
        }
        self.follow_workspace();
        self.watch.settle(&mut self.cx);
    }

    /// Brings the view of the workspace that is in use up to its revision.
    fn follow_workspace(&mut self) {
        if matches!(self.screen, Screen::Edit) {
            self.edit.catch_up(&self.workspace.editor);
        } else if self.watch.shown.revision != self.workspace.revision() {
            self.watch
                .show(self.workspace.snapshot(), None, &mut self.cx);
        }
    }

    fn go_to(&mut self, screen: Screen) {
        if matches!(std::mem::replace(&mut self.screen, screen), Screen::Edit) {
            self.close_editor();
        }
    }

    /// Pasted text is typed, never taken for keys. A file dropped on the terminal is pasted as its path,
    /// so where no text is being typed it goes to the picker, which opens it.
    pub fn paste(&mut self, text: &str) {
        if self
            .modes()
            .iter()
            .any(|mode| matches!(mode, Mode::Mazes | Mode::Import))
        {
            self.act(Action::Open);
        }
        let line = text.lines().next().unwrap_or_default();
        if let (None, Screen::Picker(picker)) = (&self.popup, &self.screen)
            && let Some(source) = picker.dropped_file(line, &self.cx)
        {
            self.open(source);
        } else if self.modes()[0].takes_text() {
            line.chars()
                .take(1024)
                .for_each(|c| self.act(Action::Type(c)));
        }
    }

    /// What the terminal should now do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    /// How long until something moves by itself. With `None`, nothing will until the next event.
    pub fn next_tick(&self) -> Option<Duration> {
        let moving = match &self.screen {
            _ if self.popup.is_some() => None,
            Screen::Watch => self.watch.next_tick(),
            Screen::Edit => self.edit.next_tick(),
            Screen::Picker(_) | Screen::Import(_) => None,
            Screen::Play(play) => play.next_tick(),
            Screen::Carve(carve) => carve.next_tick(),
        };
        let pause = Some(self.interruption.pause_left).filter(|left| !left.is_zero());
        moving
            .into_iter()
            .chain(pause)
            .chain(self.loading.as_ref().map(|_| Loading::PULSE))
            .min()
    }

    /// What to leave in the shell on quitting.
    pub fn farewell(&self) -> String {
        match &self.screen {
            Screen::Play(play) => play.summary(),
            Screen::Edit | Screen::Import(_) => String::new(),
            _ => self.watch.summary(),
        }
    }

    /// The groups of keys in force, the most particular first.
    pub fn modes(&self) -> Vec<Mode> {
        self.popup.as_ref().map_or_else(
            || self.screen_modes(),
            |popup| [popup.modes(), vec![Mode::Always]].concat(),
        )
    }

    /// As [`Self::modes`], for the screen under any popup.
    pub fn screen_modes(&self) -> Vec<Mode> {
        let mut modes = match &self.screen {
            Screen::Watch => self.watch.modes(),
            Screen::Edit => Edit::MODES.into(),
            Screen::Picker(_) => vec![Mode::Picker],
            Screen::Import(_) => Import::MODES.into(),
            Screen::Play(play) => play.modes(),
            Screen::Carve(_) => Carve::MODES.into(),
        };
        modes.push(Mode::Always);
        modes
    }

    /// The help for the screen under any popup.
    pub fn help_page(&self) -> keys::HelpPage {
        keys::HelpPage::new(&self.screen_modes(), &self.cx)
    }

    fn has_footer(&self) -> bool {
        self.popup.is_some()
            || !matches!(self.screen, Screen::Watch)
            || self.watch.view != View::MazeAlone
    }

    pub fn hints(&self) -> Vec<Hint> {
        match (&self.popup, &self.screen) {
            (Some(popup), _) => popup.hints(),
            (None, Screen::Watch) => self.watch.hints(&self.cx),
            (None, Screen::Edit) => self.edit.hints(&self.workspace.editor),
            (None, Screen::Picker(_)) => Picker::hints(&self.cx),
            (None, Screen::Import(import)) => import.hints(),
            (None, Screen::Play(play)) => play.hints(),
            (None, Screen::Carve(carve)) => carve.hints(),
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.guard(Next::Quit),
            Action::Suspend => self.cx.effects.push(Effect::Suspend),
            Action::CycleTheme => {
                self.cx.appearance.theme = cycled(
                    &[Theme::Dark, Theme::Light, Theme::Mono],
                    self.cx.appearance.theme,
                    1,
                )
            }
            Action::Help => match self.popup {
                None => self.popup = Some(Popup::Help { scroll: 0 }),
                Some(Popup::Help { .. }) => self.popup = None,
                Some(_) => {}
            },
            Action::Back if self.popup.is_some() => self.popup = None,
            Action::Back if self.loading.is_some() => self.loading = None,
            _ if self.popup.is_some() => self.act_in_popup(action),
            Action::Open => self.open_picker(),
            Action::ShowReading => self.show_reading(),
            Action::Play => self.play_watched(),
            Action::ToggleJunctions => self.toggle_junctions(),
            Action::Generate => self.open_generate_menu(),
            Action::SwitchMaze(sign) => self.open_neighbour(sign),
            _ => self.act_on_screen(action),
        }
    }

    fn act_on_screen(&mut self, action: Action) {
        match (&mut self.screen, action) {
            (Screen::Watch, Action::ChooseSearch) => {
                self.popup = Some(Popup::Search(SearchMenu::new(
                    self.watch.lane().rules(),
                    self.watch.problem().clone(),
                )))
            }
            (Screen::Watch, Action::Export) => {
                self.popup = Some(Popup::Export(ExportPrompt::new(
                    &self.watch,
                    self.workspace.origin(),
                    &self.cx,
                )))
            }
            (Screen::Watch, Action::TurnNote(sign)) => self.turn_note(sign),
            (Screen::Watch, Action::CopyPaths) => self.cx.copy_paths(self.watch.summary()),
            (Screen::Watch, Action::Place(kind)) => self.place_point(kind),
            (Screen::Edit, _) => self.act_in_editor(action),
            (_, Action::Edit) => self.open_editor(),
            (Screen::Watch, _) => self.watch.act(action, &mut self.cx),
            (Screen::Import(_), _) => self.act_in_import(action),
            (Screen::Play(_), _) => self.act_in_game(action),
            (Screen::Carve(_), _) => self.act_in_carving(action),
            (Screen::Picker(picker), Action::Back) if picker.filter.is_empty() => {
                self.screen = Screen::Watch
            }
            (Screen::Picker(picker), _) => {
                if let Some(source) = picker.act(
                    if action == Action::Back {
                        Action::EraseAll
                    } else {
                        action
                    },
                    &mut self.cx,
                ) {
                    self.open(source);
                }
            }
        }
    }

    /// Past a lesson's last note lies the next lesson, and before its first the one before.
    fn turn_note(&mut self, sign: i32) {
        if self.watch.turn_note(sign, &mut self.cx) {
            return;
        }
        match self.watch.shown.lesson_number {
            Some((1, _)) if sign < 0 => {}
            Some((number, count)) if number == count && sign > 0 => {
                self.cx.say("That was the last lesson.")
            }
            _ => self.open_neighbour(sign),
        }
    }

    fn act_in_popup(&mut self, action: Action) {
        let most_scroll = self.help_page().hidden_rows();
        match (&mut self.popup, action) {
            (
                Some(Popup::Help { .. } | Popup::Message { .. } | Popup::Unreadable(_)),
                Action::Confirm,
            ) => self.popup = None,
            (Some(Popup::Help { scroll }), Action::Move(direction)) => {
                *scroll = scroll
                    .saturating_add_signed(direction.delta().1 as i16)
                    .min(most_scroll)
            }
            (Some(Popup::Help { scroll }), Action::Leap(sign)) => {
                *scroll = scroll
                    .saturating_add_signed(10 * sign as i16)
                    .min(most_scroll)
            }
            (Some(Popup::Search(menu)), _) => {
                if let Some(rules) = menu.act(action) {
                    self.popup = None;
                    match self.screen {
                        Screen::Edit => self.edit.choose(rules),
                        _ => self.watch.choose(rules, &mut self.cx),
                    }
                }
            }
            (Some(Popup::Edit(_)), _) => self.act_in_dialog(action),
            (Some(Popup::Generate(menu)), _) => {
                if let Some(recipe) = menu.act(action) {
                    self.generate(recipe);
                }
            }
            (Some(Popup::Export(prompt)), _) => prompt.act(action, &mut self.cx),
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: Mouse) {
        if mouse.gesture == Gesture::Press(Button::Left) {
            if let Some(key) = self.key_in_footer(mouse.spot) {
                return self.press(key);
            }
            if let Some(Popup::Help { scroll }) = self.popup
                && let Some(key) = self.help_page().key_at(mouse.spot, scroll)
            {
                self.popup = None;
                return self.press(key);
            }
        }
        match (&mut self.screen, mouse.gesture) {
            (_, Gesture::Scroll(sign)) if self.popup.is_some() => {
                self.act_in_popup(Action::Move(if sign < 0 {
                    Direction::Up
                } else {
                    Direction::Down
                }))
            }
            _ if self.popup.is_some() => {}
            (Screen::Watch, _) => self.watch.mouse(mouse, &mut self.cx),
            (Screen::Import(import), _) => import.mouse(mouse, &self.cx),
            (Screen::Play(play), _) => play.mouse(mouse, &self.cx),
            (Screen::Edit, _) => self
                .edit
                .mouse(mouse, &mut self.workspace.editor, &mut self.cx),
            (Screen::Carve(carve), _) => carve.mouse(mouse, &self.cx),
            (Screen::Picker(picker), _) => {
                if let Some(source) = picker.mouse(mouse, &mut self.cx) {
                    self.open(source);
                }
            }
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.interruption.pause_left = self.interruption.pause_left.saturating_sub(elapsed);
        if let Some(loading) = &mut self.loading {
            loading.waited += elapsed;
        }
        match &mut self.screen {
            _ if self.popup.is_some() => {}
            Screen::Watch => self.watch.tick(elapsed, &mut self.cx),
            Screen::Play(play) => play.tick(elapsed),
            Screen::Edit => self.edit.tick(&self.workspace.editor, &mut self.cx),
            Screen::Carve(_) => self.tick_carving(elapsed),
            Screen::Picker(_) | Screen::Import(_) => {}
        }
    }

    fn poll(&mut self) {
        self.watch.poll(&self.cx);
        self.edit.poll();
        self.finish_saving();
        self.finish_loading();
        self.poll_game();
        self.poll_carving();
        if let Screen::Picker(picker) = &mut self.screen {
            picker.poll(&mut self.cx);
        }
        if let Some(Popup::Export(prompt)) = &mut self.popup
            && let Some(done) = prompt.poll()
        {
            self.cx.say(done);
            self.popup = None;
        }
    }
}
