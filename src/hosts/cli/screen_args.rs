//! The flags for how the full screen looks, and the ways in which a command opens it.

use std::env;
use std::io::{self, IsTerminal, Write};

use super::output::{self, CommandResult, Failure};
use crate::files::document::Document;
use crate::files::format::ReadError;
use crate::files::recovery;
use crate::hosts::terminal;
use crate::screen::app::watch::{MarkedAnswer, WatchSetup};
use crate::screen::app::{
    App, AppDefaults, Appearance, Charset, ColourDepth, OpenError, Opened, Theme,
};
use crate::search::{Problem, Rules};
use crate::support::random::fresh_seed;

/// The value of `--theme`.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum ThemeName {
    #[default]
    Auto,
    Dark,
    Light,
    Mono,
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Look")]
pub struct ScreenArgs {
    /// The colours; auto asks the terminal, and obeys NO_COLOR
    #[arg(long, value_name = "NAME", default_value = "auto", ignore_case = true)]
    theme: ThemeName,
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
    /// How fast to play [default: to suit the maze]
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = clap::value_parser!(u32).range(1..=50_000_000))]
    speed: Option<u32>,
}

/// Why the full screen cannot be shown, if it cannot.
pub fn why_no_screen() -> Option<&'static str> {
    if !io::stdout().is_terminal() {
        Some("standard output is not a terminal")
    } else if env::var_os("TERM").is_some_and(|name| name == "dumb") {
        Some("TERM is dumb")
    } else {
        None
    }
}

/// Whether the full screen can be shown.
pub fn has_terminal() -> bool {
    why_no_screen().is_none()
}

/// Whether the user has asked for no colour, by the convention of no-color.org.
fn wants_no_colour() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// How many colours the terminal says that it has.
fn colour_depth() -> ColourDepth {
    match env::var("COLORTERM").as_deref() {
        Ok("truecolor" | "24bit") => ColourDepth::True,
        _ => ColourDepth::Indexed,
    }
}

impl ScreenArgs {
    fn terminal_settings(&self) -> terminal::TerminalSettings {
        let theme = match self.theme {
            ThemeName::Auto if wants_no_colour() => Theme::Mono,
            ThemeName::Auto | ThemeName::Dark => Theme::Dark,
            ThemeName::Light => Theme::Light,
            ThemeName::Mono => Theme::Mono,
        };
        let charset = if self.ascii {
            Charset::Ascii
        } else {
            Charset::Unicode
        };
        terminal::TerminalSettings {
            appearance: Appearance {
                theme,
                charset,
                depth: colour_depth(),
            },
            // `auto` is dark only until the terminal has said what its background is.
            follows_background: self.theme == ThemeName::Auto && theme == Theme::Dark,
            captures_mouse: !self.no_mouse,
        }
    }

    /// Runs the full screen on `opened` until the user quits, and returns the app as they left it.
    /// It begins on the watch screen, unless `prepare` goes on to another.
    pub fn run_app(
        &self,
        opened: Opened,
        setup: WatchSetup,
        defaults: AppDefaults,
        prepare: impl FnOnce(&mut App),
    ) -> Result<App, Failure> {
        if let Some(reason) = why_no_screen() {
            return Err(Failure::new(format!(
                "this needs the full screen, and {reason}"
            )));
        }
        let defaults = AppDefaults {
            folder: env::current_dir().unwrap_or_default(),
            speed: self.speed,
            seed: fresh_seed(),
            ..defaults
        };
        let app = terminal::run(self.terminal_settings(), |context| {
            let mut app = App::new(opened, setup, defaults, context);
            prepare(&mut app);
            app.watch.update_drawing(&mut app.cx);
            if let Some(folder) = recovery::folder() {
                app.offer_recovery(recovery::waiting(&folder));
            }
            app
        })?;
        output::print(|out| out.write_all(app.exit_summary().as_bytes()))?;
        Ok(app)
    }

    /// Runs the watch screen on `opened`.
    pub fn watch(&self, opened: Opened, setup: WatchSetup) -> Result<(), Failure> {
        self.run_app(opened, setup, AppDefaults::default(), |_| {})?;
        Ok(())
    }

    /// Shows an answer beside the right search, paused at the first difference.
    pub fn watch_answer(
        &self,
        mut document: Document<Problem>,
        rules: Rules,
        answer: MarkedAnswer,
    ) -> Result<(), Failure> {
        document.notes.clear();
        let setup = WatchSetup {
            rules: vec![rules],
            step: Some(answer.step_to_show()),
            answer: Some(answer),
            ..WatchSetup::default()
        };
        self.watch(document.into(), setup)
    }

    /// Asks on the screen how to read a file that would not open, if that could help.
    ///
    /// Behind that screen is `fallback`, on the screen that `prepare` goes to. If the user quits
    /// without having read the file, the result is the file's error.
    pub fn ask_how_to_read(
        &self,
        refusal: OpenError,
        fallback: Opened,
        defaults: AppDefaults,
        prepare: impl FnOnce(&mut App),
    ) -> Result<CommandResult, Failure> {
        if !refusal.has_screen() || !has_terminal() {
            return Err(refusal.into());
        }
        let error = refusal.error.clone();
        let fallback_origin = fallback.origin.clone();
        let app = self.run_app(fallback, WatchSetup::default(), defaults, |app| {
            prepare(app);
            app.show_open_error(refusal);
        })?;
        let is_still_asking = app.screen.source_being_read().is_some();
        if is_still_asking && app.workspace.origin() == fallback_origin.as_ref() {
            return Err(error.into());
        }
        Ok(CommandResult::Success)
    }
}

impl From<Box<ReadError>> for Failure {
    fn from(error: Box<ReadError>) -> Self {
        (*error).into()
    }
}
