//! The [`App`], which holds all the state of the full screen, and what can be asked of it.
//! The code that changes it is in `update`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::carve::Carve;
use super::chooser::ReadingChooser;
use super::chrome;
use super::context::{Context, Effect};
use super::edit::Edit;
use super::footer::Footer;
use super::import::Import;
use super::keys::{Action, HelpPage, Hint, Mode};
use super::known_readings::KnownReadings;
use super::loading::Loading;
use super::opened::Opened;
use super::picker::Picker;
use super::play::Series;
use super::popup::Popup;
use super::screen::Screen;
use super::type_ahead::TypeAheadGuard;
use super::watch::{Watch, WatchSetup};
use super::wording::Wording;
use super::workspace::Workspace;
use crate::files::format::ReadOptions;
use crate::files::generate::Recipe;
use crate::files::recovery::UnsavedEdits;
use crate::search::Options;
use crate::support::random::Random;

/// Settings from the command line that also apply to every maze that is opened later.
#[derive(Clone, Debug, Default)]
pub struct AppDefaults {
    /// The absolute path at which the picker opens, unless the open maze is a file.
    pub folder: PathBuf,
    pub read: ReadOptions,
    pub search: Options,
    /// The speed of playback, in steps a second.
    pub speed: Option<u32>,
    /// The seeds of new boards and mazes follow from this one.
    pub seed: u64,
}

/// The whole state of the full screen.
pub struct App {
    pub cx: Context,
    pub(super) defaults: AppDefaults,

    /// The open document.
    pub workspace: Workspace,
    /// The last workspace whose edits were discarded for another maze. Undo brings it back.
    pub(super) discarded: Option<Workspace>,
    /// The file that is being read, if any.
    pub loading: Option<Loading>,
    /// How the files that have been open were read.
    pub(super) known_readings: KnownReadings,

    pub screen: Screen,
    pub watch: Watch,
    pub edit: Edit,
    /// The screens under the import screen or a question. Esc returns to the last of them.
    pub(super) covered_screens: Vec<Screen>,
    pub popup: Option<Popup>,
    pub(super) type_ahead: TypeAheadGuard,

    /// The lesson that the host was last told is finished, so that it is not told at every event.
    pub(super) last_finished_lesson: Option<&'static str>,

    /// What carries over from one game of Pathfinder to the next.
    pub series: Series,
    /// The settings of the last maze that was generated, which the menu offers again.
    pub(super) last_recipe: Option<Recipe>,
    /// The source of seeds for new boards and mazes.
    pub(super) seeds: Random,
}

impl App {
    /// An app that shows `opened` on the watch screen.
    pub fn new(opened: Opened, setup: WatchSetup, defaults: AppDefaults, mut cx: Context) -> Self {
        let remarks = opened.remarks.clone();
        let mut workspace = Workspace::new(opened);
        let setup = WatchSetup {
            speed: setup.speed.or(defaults.speed),
            ..setup
        };
        let snapshot = workspace.snapshot();
        let watch = Watch::new(snapshot, &remarks, setup, defaults.search, &mut cx);
        let edit = Edit::new(workspace.editor.grid());
        let seeds = Random::new(defaults.seed);
        let known_readings = KnownReadings::new(defaults.read.clone());
        Self {
            cx,
            defaults,
            workspace,
            discarded: None,
            loading: None,
            known_readings,
            screen: Screen::Watch,
            watch,
            edit,
            covered_screens: Vec::new(),
            popup: None,
            type_ahead: TypeAheadGuard::default(),
            last_finished_lesson: None,
            series: Series::default(),
            last_recipe: None,
            seeds,
        }
    }

    /// Hands over what the event loop should do, in the order in which it was asked for.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    /// How long until something moves by itself. With `None`, nothing will until the next event.
    pub fn next_tick(&self) -> Option<Duration> {
        let progress_bar = self.loading.as_ref().map(|_| Loading::FRAME_INTERVAL);
        let waits = [
            self.next_tick_of_screen(),
            self.type_ahead.next_tick(),
            progress_bar,
        ];
        waits.into_iter().flatten().min()
    }

    fn next_tick_of_screen(&self) -> Option<Duration> {
        // A screen stands still under a popup.
        if self.popup.is_some() {
            return None;
        }
        match &self.screen {
            Screen::Watch => self.watch.next_tick(),
            Screen::Edit => self.edit.next_tick(),
            Screen::EditGraph(_) | Screen::Picker(_) | Screen::Chooser(_) | Screen::Import(_) => {
                None
            }
            Screen::Play(play) => play.next_tick(),
            Screen::Carve(carve) => carve.next_tick(),
        }
    }

    /// The text to leave in the shell on quitting.
    pub fn exit_summary(&self) -> String {
        match &self.screen {
            Screen::Play(play) => play.summary(),
            Screen::Edit | Screen::EditGraph(_) | Screen::Chooser(_) | Screen::Import(_) => {
                String::new()
            }
            Screen::Watch | Screen::Picker(_) | Screen::Carve(_) => self.watch.paths_summary(),
        }
    }

    /// The file whose changes should arrive as `Event::FileChanged`.
    pub fn followed_file(&self) -> Option<&Path> {
        self.workspace.file_on_disk()
    }

    /// Whether ending the program now could lose anything.
    pub fn has_unsaved_edits(&self) -> bool {
        self.workspace.is_saving() || self.workspace.has_unsaved_edits()
    }

    /// What a recovery file should hold, if the program were to end now.
    pub fn edits_to_rescue(&self) -> Option<UnsavedEdits> {
        if !self.has_unsaved_edits() {
            return None;
        }
        Some(self.workspace.rescue(&*self.cx.host))
    }

    /// What a message on this screen may tell the user to do.
    pub fn wording(&self) -> Wording {
        match (self.cx.wording(), &self.screen, &self.popup) {
            (Wording::Keys, Screen::Picker(_), None) => Wording::KeysInPicker,
            (Wording::Keys, Screen::Import(_), None) => Wording::KeysInImport,
            (wording, ..) => wording,
        }
    }

    /// The groups of keys that are active, the most specific first.
    pub fn modes(&self) -> Vec<Mode> {
        let Some(popup) = &self.popup else {
            return self.screen_modes();
        };
        let mut modes = popup.modes();
        modes.push(Mode::Always);
        modes
    }

    /// As [`Self::modes`], for the screen under any popup.
    fn screen_modes(&self) -> Vec<Mode> {
        let mut modes = match &self.screen {
            Screen::Watch => self.watch.modes(),
            Screen::Edit => Edit::MODES.into(),
            Screen::EditGraph(edit) => edit.modes(),
            Screen::Picker(_) => vec![Mode::Picker],
            Screen::Chooser(_) => ReadingChooser::MODES.into(),
            Screen::Import(_) => Import::MODES.into(),
            Screen::Play(play) => play.modes(),
            Screen::Carve(_) => Carve::MODES.into(),
        };
        modes.push(Mode::Always);
        modes
    }

    /// The help for the screen under any popup.
    pub fn help_page(&self) -> HelpPage {
        HelpPage::new(&self.screen_modes(), &self.cx)
    }

    /// The keys that the bottom row shows.
    pub fn footer(&self) -> Footer {
        if !chrome::is_large_enough(self.cx.screen) {
            return Footer::default();
        }
        let help = self.popup.is_none().then_some((Action::Help, "help"));
        Footer::new(&self.hints(), help, &self.modes(), &self.cx)
    }

    /// Whether a file has taken long enough to read for a progress bar to show.
    pub fn shows_progress(&self) -> bool {
        let loading = self.loading.as_ref();
        loading.is_some_and(|loading| loading.waited >= Loading::FRAME_INTERVAL)
    }

    /// The actions for the footer. Away from home, they always include a way back.
    pub(super) fn hints(&self) -> Vec<Hint> {
        let mut hints = self.own_hints();
        let is_home = self.popup.is_none() && matches!(self.screen, Screen::Watch);
        if !is_home && hints.iter().all(|&(action, _)| action != Action::Back) {
            hints.push((Action::Back, "back"));
        }
        hints
    }

    /// The actions that the popup, or else the screen, wants in the footer.
    fn own_hints(&self) -> Vec<Hint> {
        if let Some(popup) = &self.popup {
            return popup.hints();
        }
        match &self.screen {
            Screen::Watch => self.watch.hints(&self.cx),
            Screen::Edit => self.edit.hints(&self.workspace.editor),
            Screen::EditGraph(edit) => edit.hints(),
            Screen::Picker(_) => Picker::hints(&self.cx),
            Screen::Chooser(chooser) => chooser.hints(),
            Screen::Import(import) => import.hints(),
            Screen::Play(play) => play.hints(),
            Screen::Carve(carve) => carve.hints(),
        }
    }
}
