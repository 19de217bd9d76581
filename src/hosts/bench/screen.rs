//! The whole screen, drawn into the bytes that a terminal would be sent.

use std::io::{self, Sink};
use std::sync::Arc;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::files::document::Document;
use crate::hosts::terminal::NativeHost;
use crate::model::maze::Maze;
use crate::screen::app::watch::WatchSetup;
use crate::screen::app::{
    App, AppDefaults, Appearance, Button, Charset, ColourDepth, Context, Event, Gesture, Key,
    Mouse, Runner, Theme,
};
use crate::screen::ui;

const SCREEN: Rect = Rect::new(0, 0, 200, 50);

/// The app at 200x50 in 24-bit colour.
pub struct Screen {
    app: App,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl Screen {
    /// With the search computed to its end.
    pub fn new(maze: &Maze, options: &str) -> Self {
        let appearance = Appearance {
            theme: Theme::Dark,
            charset: Charset::Unicode,
            depth: ColourDepth::True,
        };
        let setup = WatchSetup {
            rules: vec![super::rules(options, maze.grid())],
            ..WatchSetup::default()
        };
        let mut app = App::new(
            Document::from(maze.clone()).into(),
            setup,
            AppDefaults::default(),
            Context::new(SCREEN, appearance, Arc::new(NativeHost::default())),
        );
        Runner::default().finish_jobs(&mut app);
        let options = TerminalOptions {
            viewport: Viewport::Fixed(SCREEN),
        };
        Self {
            app,
            terminal: Terminal::with_options(CrosstermBackend::new(io::sink()), options)
                .expect("a sink takes anything"),
        }
    }

    /// The steps of the search.
    pub fn steps(&self) -> u32 {
        self.app.watch.transport.length.known_steps()
    }

    /// Seeks to `step` and draws.
    pub fn show(&mut self, step: u32) {
        self.app.watch.transport.pause_at(step);
        self.draw();
    }

    /// Presses a key.
    pub fn press(&mut self, key: char) {
        self.app.update(Event::Key(Key::Char(key)));
        Runner::default().finish_jobs(&mut self.app);
    }

    /// In the editor, drags the mouse from one character to another, waits for all that follows, and draws.
    pub fn stroke(&mut self, from: (u16, u16), to: (u16, u16)) {
        for (gesture, spot) in [
            (Gesture::Press(Button::Left), from),
            (Gesture::Drag, to),
            (Gesture::Release, to),
        ] {
            self.app.update(Event::Mouse(Mouse {
                gesture,
                position: spot.into(),
            }));
        }
        Runner::default().finish_jobs(&mut self.app);
        assert!(
            self.app.edit.solution(&self.app.workspace.editor).is_some(),
            "the editor has searched"
        );
        self.draw();
    }

    fn draw(&mut self) {
        self.terminal
            .draw(|frame| ui::draw(&self.app, frame.buffer_mut()))
            .expect("a sink takes anything");
    }
}
