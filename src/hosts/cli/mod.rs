//! The command line: a file for each subcommand, and the options and output that they share.

mod check;
mod compare;
mod compare_args;
mod convert;
mod edit;
mod export;
mod generate;
mod help;
mod heuristic;
mod inputs;
mod listing;
mod manual;
mod maze_args;
mod output;
mod output_args;
mod overwrite;
mod play;
mod scenarios;
mod screen;
mod search_args;
mod solve;
mod test;
mod trace;
mod watch;
mod worksheet;

#[cfg(test)]
pub use maze_args::MazeArgs;
use std::panic;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::support::platform;
use crate::support::text::nearest;
use output::{Failure, Verdict};

const EXAMPLES: &str = "\
Examples:
  mazescope                             Watch the three-entrances maze; ? shows the keys
  mazescope bfs-wave                    Take the first lesson
  mazescope my-maze.txt -a astar        Watch A* on your own maze
  mazescope orchard --compare bfs,dfs   Run two searches side by side
  mazescope solve three-entrances       Print the paths as JSON
  mazescope export mud -o mud.gif       Make an animation for a slide

Exit codes: 0 done; 1 no way out, game lost or answer wrong; 2 bad input or usage.";

#[derive(Parser)]
#[command(name = "mazescope", version, about, after_long_help = EXAMPLES, max_term_width = 100, args_conflicts_with_subcommands = true)]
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
    /// Print every step as a table, JSON Lines, CSV, Markdown or Posthoc
    Trace(trace::Args),
    /// Mark a student's paths, or their cells in the order taken
    Check(check::Args),
    /// Find the smallest maze on which a program goes wrong, and name its bug
    Test(test::Args),
    /// Write an exercise to print, and its answer key
    Worksheet(worksheet::Args),
    /// Print a table of how several searches do on a maze
    Compare(compare::Args),
    /// Say whether a heuristic is admissible and consistent
    Heuristic(heuristic::Args),
    /// Draw a search as an animated GIF, or one step as a PNG or an SVG
    Export(export::Args),
    /// Check a search against a Moving AI problem set's published costs
    Scenarios(scenarios::Args),
    /// Play Pathfinder: by hand, by script or with a bot
    Play(play::Args),
    /// Draw or change a maze, and see it solved as you go
    Edit(edit::Args),
    /// Make a maze from a seed
    Generate(generate::Args),
    /// Write a maze as JSON, a packed matrix, CSV, Moving AI map or PNG
    Convert(convert::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

/// Runs the program on its arguments.
pub fn main() -> ExitCode {
    let code =
        panic::catch_unwind(|| output::exit_code(check_first_word().and_then(|()| run(parse()))));
    platform::remove_temporary_files();
    code.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn parse() -> Cli {
    // Windows's shells leave wildcards to the program.
    Cli::from_arg_matches(&help::abridged(Cli::command()).get_matches_from(wild::args_os()))
        .unwrap_or_else(|error| error.exit())
}

/// A slip in a subcommand's name would otherwise be taken for a missing file.
fn check_first_word() -> Result<(), Failure> {
    let Some(word) = std::env::args_os()
        .nth(1)
        .and_then(|word| word.into_string().ok())
    else {
        return Ok(());
    };
    if !word.chars().all(char::is_alphabetic)
        || Command::has_subcommand(&word)
        || word == "help"
        || std::path::Path::new(&word).exists()
    {
        return Ok(());
    }
    let command = Cli::command();
    let names = command
        .get_subcommands()
        .map(clap::Command::get_name)
        .chain(crate::files::bundled::ALL.iter().map(|maze| maze.name));
    match nearest(&word, names).filter(|name| Command::has_subcommand(name)) {
        Some(name) => Err(Failure::new(format!(
            "'{word}' is no command, file or bundled maze; did you mean {name}?"
        ))),
        None => Ok(()),
    }
}

fn run(cli: Cli) -> Result<Verdict, Failure> {
    match cli.command {
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Test(args)) => test::run(&args),
        Some(Command::Worksheet(args)) => worksheet::run(&args),
        Some(Command::Compare(args)) => compare::run(&args),
        Some(Command::Heuristic(args)) => heuristic::run(&args),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Scenarios(args)) => scenarios::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Edit(args)) => edit::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Completions { shell }) => manual::completions(shell, Cli::command()),
        Some(Command::Man) => manual::man(Cli::command()),
        None => watch::run(&cli.watch),
    }
}
