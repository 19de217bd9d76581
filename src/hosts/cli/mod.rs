//! The command line: clap's definitions, and a module for each subcommand.
//!
//! [`main`] parses the arguments and calls the `run` of one subcommand, such as `solve::run`, which
//! is a good one to read first. A `run` returns a `CommandResult` or a `Failure`, and `output` turns that
//! into the exit code. With no subcommand, `watch` opens the full screen.
//!
//! | Shared module | Its job |
//! |---|---|
//! | `maze_args`, `search_args`, `compare_args`, `screen_args`, `output_args`, `timeout` | Flags that several subcommands take, and what is done with them. |
//! | `output`, `listing`, `comparison` | Results on standard output, and notes, progress and errors on standard error. |
//! | `overwrite`, `inputs` | Writing a file safely, and never over an input. |
//! | `help`, `manual` | The short help, the completions and the man page. |
//!
//! The doc comment of a flag or a subcommand is its text in `--help`.
//!
//! To add a subcommand, write a module with its arguments and a `run`, add it to `Subcommand` and to
//! [`run`], and name its commonest flags in `help`.

mod check;
mod compare;
mod compare_args;
mod comparison;
mod convert;
mod edit;
mod export;
mod generate;
mod generated_kind;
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
mod screen_args;
mod search_args;
mod solve;
mod test;
mod timeout;
mod trace;
mod watch;
mod worksheet;

use std::panic;
use std::path::Path;
use std::process::ExitCode;
use std::thread;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::files::bundled;
use crate::support::platform;
use crate::support::text::closest_name;
#[cfg(test)]
pub use maze_args::MazeArgs;
use output::{CommandResult, Failure};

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
    command: Option<Subcommand>,
    #[command(flatten)]
    watch: watch::WatchCommand,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Print each start's compact path, as JSON
    Solve(solve::SolveCommand),
    /// Print every step as a table, JSON Lines, CSV, Markdown or Posthoc
    Trace(trace::TraceCommand),
    /// Mark a student's paths, or their cells in the order taken
    Check(check::CheckCommand),
    /// Find the smallest maze on which a program goes wrong, and name its bug
    Test(test::TestCommand),
    /// Write an exercise to print, and its answer key
    Worksheet(worksheet::WorksheetCommand),
    /// Print a table of how several searches do on a maze
    Compare(compare::CompareCommand),
    /// Say whether a heuristic is admissible and consistent
    Heuristic(heuristic::HeuristicCommand),
    /// Draw a search as an animated GIF, or one step as a PNG or an SVG
    Export(export::ExportCommand),
    /// Check a search against a Moving AI problem set's published costs
    Scenarios(scenarios::ScenariosCommand),
    /// Play Pathfinder: by hand, by script or with a bot
    Play(play::PlayCommand),
    /// Draw or change a maze, and see it solved as you go
    Edit(edit::EditCommand),
    /// Make a maze from a seed
    Generate(generate::GenerateCommand),
    /// Write a maze as JSON, a packed matrix, CSV, Moving AI map or PNG
    Convert(convert::ConvertCommand),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

/// Runs the program on its arguments.
pub fn main() -> ExitCode {
    let result = with_large_stack(|| output::exit_code(parse_and_run()));
    // Not even a panic leaves a temporary file behind.
    platform::remove_temporary_files();
    result.unwrap_or_else(|payload| panic::resume_unwind(payload))
}

/// Runs `work` with the stack that Unix gives a main thread, and catches a panic. Windows gives an
/// eighth of that, which the most deeply nested file that is allowed could overflow.
fn with_large_stack(work: fn() -> ExitCode) -> thread::Result<ExitCode> {
    const STACK_BYTES: usize = 8 << 20;

    if cfg!(windows)
        && let Ok(worker) = thread::Builder::new()
            .name("main".into())
            .stack_size(STACK_BYTES)
            .spawn(work)
    {
        return worker.join();
    }
    panic::catch_unwind(work)
}

fn parse_and_run() -> Result<CommandResult, Failure> {
    check_for_misspelt_subcommand()?;
    // Windows's shells leave wildcards to the program, so `wild` expands them there.
    let matches = help::arranged(Cli::command()).get_matches_from(wild::args_os());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    run(cli)
}

/// Fails on a first argument such as `slove`, which would otherwise be taken for a missing file.
fn check_for_misspelt_subcommand() -> Result<(), Failure> {
    let first_argument = std::env::args_os().nth(1);
    let Some(word) = first_argument.and_then(|word| word.into_string().ok()) else {
        return Ok(());
    };
    let is_word = word.chars().all(char::is_alphabetic);
    if !is_word || is_subcommand(&word) || word == "help" || Path::new(&word).exists() {
        return Ok(());
    }
    // The word may be nearer still to a bundled maze's name, and reading the file suggests that.
    let command = Cli::command();
    let subcommands = command.get_subcommands().map(clap::Command::get_name);
    let bundled_names = bundled::ALL.iter().map(|bundled| bundled.name);
    match closest_name(&word, subcommands.chain(bundled_names)) {
        Some(name) if is_subcommand(name) => Err(Failure::new(format!(
            "'{word}' is no command, file or bundled maze; did you mean {name}?"
        ))),
        Some(_) | None => Ok(()),
    }
}

fn is_subcommand(name: &str) -> bool {
    <Subcommand as clap::Subcommand>::has_subcommand(name)
}

fn run(cli: Cli) -> Result<CommandResult, Failure> {
    match cli.command {
        Some(Subcommand::Solve(args)) => solve::run(&args),
        Some(Subcommand::Trace(args)) => trace::run(&args),
        Some(Subcommand::Check(args)) => check::run(&args),
        Some(Subcommand::Test(args)) => test::run(&args),
        Some(Subcommand::Worksheet(args)) => worksheet::run(&args),
        Some(Subcommand::Compare(args)) => compare::run(&args),
        Some(Subcommand::Heuristic(args)) => heuristic::run(&args),
        Some(Subcommand::Export(args)) => export::run(&args),
        Some(Subcommand::Scenarios(args)) => scenarios::run(&args),
        Some(Subcommand::Convert(args)) => convert::run(&args),
        Some(Subcommand::Edit(args)) => edit::run(&args),
        Some(Subcommand::Generate(args)) => generate::run(&args),
        Some(Subcommand::Play(args)) => play::run(&args),
        Some(Subcommand::Completions { shell }) => manual::print_completions(shell, Cli::command()),
        Some(Subcommand::Man) => manual::print_man_page(Cli::command()),
        None => watch::run(&cli.watch),
    }
}
