//! The flags that let a program play Pathfinder.

use std::ffi::OsString;
use std::time::Duration;

use clap::value_parser;

use crate::classroom::bot::Program;
use crate::hosts::cli::output;
use crate::hosts::cli::timeout::parse_timeout;

/// Flags of `play` that a user may put after `--bot` by mistake.
const MISPLACED_FLAGS: [&str; 8] = [
    "--games",
    "--seed",
    "--json",
    "--board",
    "--width",
    "--height",
    "--rocks",
    "--timeout",
];

#[derive(clap::Args)]
#[command(next_help_heading = "Bots")]
pub struct BotArgs {
    /// Score the bot on this many boards, from consecutive seeds
    #[arg(long, value_name = "N", requires = "bot", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    /// Print the score as JSON
    #[arg(long, requires = "bot")]
    pub json: bool,
    /// How long the bot may take over a move
    #[arg(long, value_name = "SECONDS", requires = "bot", default_value = "5", value_parser = parse_timeout)]
    timeout: Duration,
    /// How many moves the bot may make [default: 4 for each cell, and at least 100]
    #[arg(long, value_name = "N", requires = "bot", value_parser = value_parser!(u32).range(1..))]
    max_moves: Option<u32>,
    /// Let a program play. Put this last: all that follows is the program's
    #[arg(long, value_names = ["PROGRAM", "ARG"], num_args = 1.., allow_hyphen_values = true)]
    bot: Vec<OsString>,
}

impl BotArgs {
    pub const fn has_bot(&self) -> bool {
        !self.bot.is_empty()
    }

    /// Whether a score is wanted, in place of the game itself.
    pub const fn is_scored(&self) -> bool {
        self.games.is_some() || self.json
    }

    /// The program that `--bot` names. It warns if one of our own flags would go to that program.
    pub fn program(&self) -> Option<Program> {
        let (name, arguments) = self.bot.split_first()?;
        let is_passed_on = |flag: &&str| arguments.iter().any(|argument| argument == flag);
        if let Some(flag) = MISPLACED_FLAGS.into_iter().find(is_passed_on) {
            output::note(format!(
                "{flag} comes after --bot, so it goes to the bot; mazescope's own flags go before"
            ));
        }
        Some(Program {
            name: name.clone(),
            arguments: arguments.into(),
            timeout: self.timeout,
            max_moves: self.max_moves,
        })
    }
}
