//! The command line: a file for each subcommand, and the options and output that they share.

mod check;
mod compare;
mod compare_args;
mod convert;
mod destination;
mod export;
mod generate;
mod maze_args;
mod output;
mod play;
mod scenarios;
mod screen;
mod search_args;
mod solve;
mod trace;
mod watch;
mod worksheet;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::{Failure, Verdict};

#[derive(Parser)]
#[command(name = "mazescope", version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    watch: watch::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print each start's compact path, as JSON
    Solve(solve::Args),
    /// Print every step: as a table, JSON Lines, CSV, Markdown or a Posthoc trace
    Trace(trace::Args),
    /// Mark a student's paths, or their cells in the order taken
    Check(check::Args),
    /// Write an exercise to print, and its answer key
    Worksheet(worksheet::Args),
    /// Print a table of how several searches do on a maze
    Compare(compare::Args),
    /// Draw a search as an animated GIF, or one step of it as a PNG or an SVG
    Export(export::Args),
    /// Check a search against the published costs of a Moving AI problem set
    Scenarios(scenarios::Args),
    /// Play Pathfinder: by hand, by script or with a bot
    Play(play::Args),
    /// Make a maze from a seed
    Generate(generate::Args),
    /// Write a maze as JSON, a packed matrix, CSV, a Moving AI map or a PNG
    Convert(convert::Args),
}

/// Runs the program on its arguments.
pub fn main() -> ExitCode {
    output::exit_code(run(Cli::parse()))
}

fn run(cli: Cli) -> Result<Verdict, Failure> {
    match cli.command {
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Worksheet(args)) => worksheet::run(&args),
        Some(Command::Compare(args)) => compare::run(&args),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Scenarios(args)) => scenarios::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Play(args)) => play::run(&args),
        None => watch::run(&cli.watch),
    }
}
