//! Runs the app with no terminal, so that the benchmark can time its frames.
//!
//! A frame is drawn all the way to the escape sequences that a terminal would be sent, and those
//! are thrown away. [`Screen::show`], [`Screen::stroke`] and [`Screen::enter`] draw a frame. No
//! other method does.

use std::io::{self, Sink};
use std::sync::Arc;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Position, Rect};
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::rules::rules_for_grid;
use crate::files::document::Document;
use crate::files::format::{ReadOptions, read_any};
use crate::hosts::terminal::NativeHost;
use crate::model::maze::Maze;
use crate::screen::app::watch::WatchSetup;
use crate::screen::app::{
    App, AppDefaults, Appearance, Button, Charset, ColourDepth, Context, Event, Gesture, Key,
    Mouse, Opened, Runner, Theme,
};
use crate::screen::ui;

/// The whole of the imaginary terminal: 200 columns by 50 rows.
const SCREEN: Rect = Rect::new(0, 0, 200, 50);

/// One character cell of the screen, counted from 0 at the top left.
#[derive(Clone, Copy)]
pub struct ScreenCell {
    pub column: u16,
    pub row: u16,
}

/// The app, in a terminal of 200 columns by 50 rows with 24-bit colour.
pub struct Screen {
    app: App,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl Screen {
    /// Opens `maze` and computes its search to the end. `options` names the algorithm and its
    /// options as `--compare` does, such as `astar:weight=2`.
    pub fn new(maze: &Maze, options: &str) -> Self {
        let setup = WatchSetup {
            rules: vec![rules_for_grid(options, maze.grid())],
            ..WatchSetup::default()
        };
        Self::showing(Document::from(maze.clone()).into(), setup)
    }

    /// Opens the graph or the puzzle in `text`, lays it out and computes its search to the end.
    pub fn of_text(text: &str) -> Self {
        let loaded = read_any(text.as_bytes(), &ReadOptions::default());
        let document = loaded.expect("the text should be readable").document;
        Self::showing(document.into(), WatchSetup::default())
    }

    fn showing(opened: Opened, setup: WatchSetup) -> Self {
        let appearance = Appearance {
            theme: Theme::Dark,
            charset: Charset::Unicode,
            depth: ColourDepth::True,
        };
        let mut app = App::new(
            opened,
            setup,
            AppDefaults::default(),
            Context::new(SCREEN, appearance, Arc::new(NativeHost::default())),
        );
        Runner::default().finish_jobs(&mut app);
        let terminal_options = TerminalOptions {
            viewport: Viewport::Fixed(SCREEN),
        };
        let terminal = Terminal::with_options(CrosstermBackend::new(io::sink()), terminal_options)
            .expect("writing to a sink should not fail");
        Self { app, terminal }
    }

    /// How many steps the search has.
    pub fn steps(&self) -> u32 {
        self.app.watch.transport.length.known_steps()
    }

    /// Seeks to `step` and draws a frame.
    pub fn show(&mut self, step: u32) {
        self.app.watch.transport.pause_at(step);
        self.draw();
    }

    /// Presses a key, and finishes any jobs that the key starts.
    pub fn press(&mut self, key: char) {
        self.app.update(Event::Key(Key::Char(key)));
        Runner::default().finish_jobs(&mut self.app);
    }

    /// Drags the mouse from one cell to another, waits for the editor to search the changed maze,
    /// and draws a frame. The editor must be open: press `e` first.
    pub fn stroke(&mut self, from: ScreenCell, to: ScreenCell) {
        self.send_mouse(Gesture::Press(Button::Left), from);
        self.send_mouse(Gesture::Drag, to);
        self.send_mouse(Gesture::Release, to);
        Runner::default().finish_jobs(&mut self.app);
        assert!(
            self.app.edit.solution(&self.app.workspace.editor).is_some(),
            "the editor has no solution after the stroke, so its search was not timed"
        );
        self.draw();
    }

    /// Types `line` and Enter, waits for the changed graph to be laid out and searched, and draws a
    /// frame. The graph editor's line must be open: press `e` and Space first.
    pub fn enter(&mut self, line: &str) {
        let revision = self.app.workspace.revision();
        for key in line.chars().map(Key::Char).chain([Key::Enter]) {
            self.app.update(Event::Key(key));
        }
        Runner::default().finish_jobs(&mut self.app);
        assert!(
            self.app.workspace.revision() > revision,
            "{line:?} changed nothing, so no edit was timed"
        );
        self.draw();
    }

    fn send_mouse(&mut self, gesture: Gesture, at: ScreenCell) {
        let position = Position::new(at.column, at.row);
        self.app.update(Event::Mouse(Mouse { gesture, position }));
    }

    fn draw(&mut self) {
        self.terminal
            .draw(|frame| ui::draw(&self.app, frame.buffer_mut()))
            .expect("writing to a sink should not fail");
    }
}
