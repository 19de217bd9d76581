//! The command line: a file for each subcommand, and the options and output that they share.

mod output;
mod search_args;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::{Failure, Verdict};

#[derive(Parser)]
#[command(name = "mazescope", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

/// Runs the program on its arguments.
pub fn main() -> ExitCode {
    output::exit_code(run(Cli::parse()))
}

fn run(cli: Cli) -> Result<Verdict, Failure> {
    match cli.command {
        None => Ok(Verdict::Yes),
    }
}
