//! Opening the full screen, and the flags for how it looks.

use std::env;
use std::io::{self, IsTerminal, Write};

use super::output::{self, Failure, Verdict};
use crate::files::recovery;
use crate::hosts::terminal;
use crate::screen::app::watch::Setup;
use crate::screen::app::{
    App, Appearance, Charset, ColourDepth, Defaults, Opened, Refusal, Screen, Theme,
};
use crate::support::random::fresh_seed;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ThemeName {
    #[default]
    Auto,
    Dark,
    Light,
    Mono,
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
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
    if io::stdout().is_terminal() {
        env::var_os("TERM")
            .is_some_and(|name| name == "dumb")
            .then_some("TERM is dumb")
    } else {
        Some("standard output is not a terminal")
    }
}

pub fn has_terminal() -> bool {
    why_no_screen().is_none()
}

impl LookArgs {
    fn settings(&self) -> terminal::Settings {
        let theme = match self.theme {
            ThemeName::Auto if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => {
                Theme::Mono
            }
            ThemeName::Auto | ThemeName::Dark => Theme::Dark,
            ThemeName::Light => Theme::Light,
            ThemeName::Mono => Theme::Mono,
        };
        let true_colour = env::var("COLORTERM")
            .is_ok_and(|promise| ["truecolor", "24bit"].contains(&promise.as_str()));
        let appearance = Appearance {
            theme,
            charset: if self.ascii {
                Charset::Ascii
            } else {
                Charset::Unicode
            },
            depth: if true_colour {
                ColourDepth::True
            } else {
                ColourDepth::Indexed
            },
        };
        let follows_background = matches!(self.theme, ThemeName::Auto) && theme == Theme::Dark;
        terminal::Settings {
            appearance,
            follows_background,
            captures_mouse: !self.no_mouse,
        }
    }

    /// Watches `opened` until the user quits. `prepare` may first go on to another screen.
    pub fn show(
        &self,
        opened: Opened,
        setup: Setup,
        defaults: Defaults,
        prepare: impl FnOnce(&mut App),
    ) -> Result<App, Failure> {
        if let Some(reason) = why_no_screen() {
            return Err(Failure::new(format!(
                "this needs the full screen, and {reason}"
            )));
        }
        let defaults = Defaults {
            folder: env::current_dir().unwrap_or_default(),
            speed: self.speed,
            seed: fresh_seed(),
            ..defaults
        };
        let app = terminal::run(self.settings(), |cx| {
            let mut app = App::new(opened, setup, defaults, cx);
            prepare(&mut app);
            app.watch.settle(&mut app.cx);
            app.offer_recovery(
                recovery::folder()
                    .as_deref()
                    .map(recovery::waiting)
                    .unwrap_or_default(),
            );
            app
        })?;
        output::print(|out| out.write_all(app.farewell().as_bytes()))?;
        Ok(app)
    }

    /// Lets the user correct how a refused file is read, if that could help. Behind that screen is the one to
    /// which `prepare` goes from `behind`. Quitting there ends with the file's error.
    pub fn mend(
        &self,
        Refusal { error, mendable }: Refusal,
        behind: Opened,
        defaults: Defaults,
        prepare: impl FnOnce(&mut App),
    ) -> Result<Verdict, Failure> {
        let Some((source, options)) = mendable.filter(|_| has_terminal()).map(|file| *file) else {
            return Err(error.into());
        };
        let origin = behind.origin.clone();
        let app = self.show(behind, Setup::default(), defaults, |app| {
            prepare(app);
            app.import(source, options);
        })?;
        let gave_up =
            matches!(app.screen, Screen::Import(_)) && app.workspace.origin() == origin.as_ref();
        if gave_up {
            Err(error.into())
        } else {
            Ok(Verdict::Yes)
        }
    }

    /// As [`Self::show`], with nothing more to prepare or to learn.
    pub fn watch(&self, opened: Opened, setup: Setup) -> Result<Verdict, Failure> {
        self.show(opened, setup, Defaults::default(), |_| {})
            .map(|_| Verdict::Yes)
    }
}
