//! Drives an [`App`] as a terminal would.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::files::document::Document;
use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::hosts::terminal::NativeHost;
use crate::model::maze::Maze;
use crate::screen::app::watch::{Watch, WatchSetup};
use crate::screen::app::*;
use crate::screen::host::{Host, MemoryHost};

/// The working folder.
pub const FOLDER: &str = "/no/such/folder";

/// A maze in which either digit may be the wall.
pub const AMBIGUOUS_MAZE: &str = "S01\n001\n10G\n";

impl Default for MemoryHost {
    fn default() -> Self {
        Self::new(FOLDER)
    }
}

pub const NAMED_KEYS: [(&str, Key); 20] = [
    ("Space", Key::Char(' ')),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("S-Up", Key::ShiftUp),
    ("S-Down", Key::ShiftDown),
    ("S-Left", Key::ShiftLeft),
    ("S-Right", Key::ShiftRight),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Home", Key::Home),
    ("End", Key::End),
    ("Tab", Key::Tab),
    ("S-Tab", Key::ShiftTab),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("F1", Key::F1),
];

impl Watch {
    #[track_caller]
    pub fn maze(&self) -> &Maze {
        self.problem().maze().unwrap()
    }
}

pub struct Rig {
    pub app: App,
    pub has_quit: bool,
    /// While it is set, jobs advance only when they are told to.
    pub holds_jobs: bool,
    runner: Runner,
}

impl Rig {
    /// At 80x24 in mono, where the text of the screen shows every role.
    pub fn hosted(opened: Opened, host: Arc<dyn Host>) -> Self {
        let appearance = Appearance {
            theme: Theme::Mono,
            charset: Charset::Unicode,
            depth: ColourDepth::True,
        };
        let defaults = AppDefaults {
            folder: FOLDER.into(),
            ..AppDefaults::default()
        };
        let app = App::new(
            opened,
            WatchSetup::default(),
            defaults,
            Context::new(Rect::new(0, 0, 80, 24), appearance, host),
        );
        let mut rig = Self {
            app,
            has_quit: false,
            holds_jobs: false,
            runner: Runner::default(),
        };
        rig.settle();
        rig
    }

    pub fn new(opened: Opened) -> Self {
        Self::hosted(opened, Arc::new(MemoryHost::default()))
    }

    pub fn reading(source: Source, host: Arc<dyn Host>) -> Self {
        Self::hosted(
            Opened::read(source, &ReadOptions::default(), &*host).unwrap(),
            host,
        )
    }

    /// A bundled maze.
    pub fn open(name: &str) -> Self {
        Self::reading(
            Source::from_argument(name.as_ref()).unwrap(),
            Arc::new(MemoryHost::default()),
        )
    }

    /// A real file.
    pub fn open_file(file: impl AsRef<Path>) -> Self {
        Self::reading(
            Source::File(file.as_ref().into()),
            Arc::new(NativeHost::default()),
        )
    }

    /// With real files and processes from here on.
    pub fn native(mut self) -> Self {
        self.app.cx.host = Arc::new(NativeHost::default());
        self
    }

    pub fn sketch(rows: &str) -> Self {
        Self::new(Document::from(Maze::sketch(rows)).into())
    }

    pub fn coloured(mut self) -> Self {
        self.app.cx.appearance.theme = Theme::Dark;
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.update(event);
        if self.holds_jobs {
            self.advance_jobs(|| false)
        } else {
            self.settle()
        }
    }

    /// Advances by one piece each job for which `is_due` says so.
    pub fn advance_jobs(&mut self, is_due: impl FnMut() -> bool) -> &mut Self {
        self.runner.advance(&mut self.app, is_due);
        self.has_quit |= std::mem::take(&mut self.runner.has_quit);
        self
    }

    /// Runs every job to its end, and waits for a bot that has been asked.
    pub fn settle(&mut self) -> &mut Self {
        self.runner.finish_jobs(&mut self.app);
        while matches!(&self.app.screen, Screen::Play(play) if play.bot.as_ref().is_some_and(|bot| bot.is_thinking()))
        {
            std::thread::sleep(Duration::from_millis(1));
            self.app.update(Event::Progress);
        }
        self.advance_jobs(|| false)
    }

    /// Leaves the keyboard alone for a second.
    pub fn rest(&mut self) -> &mut Self {
        self.send(Event::Tick(Duration::from_secs(1)))
    }

    /// Keys apart by spaces: `a`, `Enter`, `C-s`, `Right*9`, or `'text` to type it. The word
    /// `open-ambiguous` opens a maze that needs a choice, as no bundled maze does.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            if word == "open-ambiguous" {
                self.app
                    .open(Source::Piped(Arc::new(AMBIGUOUS_MAZE.into())));
                self.send(Event::Progress);
                continue;
            }
            let (name, times) = word
                .rsplit_once('*')
                .and_then(|(name, times)| Some((name, times.parse().ok()?)))
                .unwrap_or((word, 1));
            let keys: Vec<Key> = match (
                NAMED_KEYS.iter().find(|(known, _)| *known == name),
                name.strip_prefix("C-"),
            ) {
                (Some(&(_, key)), _) => vec![key],
                (_, Some(letter)) => letter.chars().map(Key::Ctrl).collect(),
                _ if name.starts_with('\'') => name.chars().skip(1).map(Key::Char).collect(),
                _ => vec![Key::Char(name.parse().expect(name))],
            };
            for key in keys.repeat(times) {
                self.send(Event::Key(key));
            }
        }
        self
    }

    pub fn mouse(&mut self, gesture: Gesture, column: u16, row: u16) -> &mut Self {
        self.send(Event::Mouse(Mouse {
            gesture,
            position: (column, row).into(),
        }))
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(Gesture::Press(Button::Left), column, row)
            .mouse(Gesture::Release, column, row)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.send(Event::Resize { columns, rows })
    }

    /// Lets time pass until nothing moves, and gives how long that was.
    pub fn play_out(&mut self) -> Duration {
        let mut passed = Duration::ZERO;
        while let Some(tick) = self.app.next_tick() {
            passed += tick;
            assert!(passed < Duration::from_secs(600), "it never stops");
            self.send(Event::Tick(tick));
        }
        passed
    }

    pub fn buffer(&self) -> Buffer {
        let mut buf = Buffer::empty(self.app.cx.screen);
        crate::screen::ui::draw(&self.app, &mut buf);
        buf
    }

    pub fn text(&self) -> String {
        let buf = self.buffer();
        let line = |row: Rect| {
            let mut line = String::new();
            for spot in row.positions() {
                // The cell after a wide character is hidden by it.
                if line.width() <= usize::from(spot.x) {
                    line += buf[spot].symbol();
                }
            }
            line.trim_end().to_owned() + "\n"
        };
        buf.area.rows().map(line).collect()
    }

    #[track_caller]
    pub fn shows(&mut self, wanted: &str) -> &mut Self {
        assert!(
            self.text().contains(wanted),
            "{wanted:?} is not on screen:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, unwanted: &str) -> &mut Self {
        assert!(
            !self.text().contains(unwanted),
            "{unwanted:?} is on screen:\n{}",
            self.text()
        );
        self
    }
}
