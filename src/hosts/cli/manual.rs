//! `mazescope completions` and `mazescope man`, both made from the argument definitions.

use std::io::{self, Write};

use clap::Command;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{self, CommandResult, Failure};
use crate::files::format::Format;
use crate::files::generate::MazeKind;
use crate::search::{Algorithm, Corners, Course, Heuristic, Repeats, StopOn, Ties};

/// The values that a flag takes. clap cannot know these, as our own parsers read them and accept
/// aliases too.
fn values_of(flag: &str) -> Option<Vec<&'static str>> {
    fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
        all.iter().copied().map(name).collect()
    }
    Some(match flag {
        "algorithm" | "compare" => names(Algorithm::ALL, Algorithm::name),
        "corners" => names(Corners::ALL, Corners::name),
        "course" => names(Course::ALL, Course::name),
        "format" => names(&Format::NAMED, |(name, _)| name),
        "heuristic" => names(Heuristic::FOR_MAZES, Heuristic::name),
        "kind" => names(&MazeKind::ALL, MazeKind::name),
        "repeats" => names(Repeats::ALL, Repeats::name),
        "stop-on" => names(StopOn::ALL, StopOn::name),
        "ties" => names(Ties::ALL, Ties::name),
        _ => return None,
    })
}

/// Tells clap the values of such flags, so that a shell can complete them.
fn with_known_values(command: Command) -> Command {
    command.mut_subcommands(with_known_values).mut_args(|arg| {
        match arg.get_long().and_then(values_of) {
            Some(values) => arg.value_parser(PossibleValuesParser::new(values)),
            None => arg,
        }
    })
}

pub fn print_completions(shell: Shell, command: Command) -> Result<CommandResult, Failure> {
    // The generator panics if it cannot write, as to a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    let mut command = with_known_values(command);
    clap_complete::generate(shell, &mut command, "mazescope", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(CommandResult::Success)
}

/// Prints one page of roff, with a section for each subcommand.
pub fn print_man_page(command: Command) -> Result<CommandResult, Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    output::print(|out| {
        let page = Man::new(command.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        for subcommand in command.get_subcommands() {
            write_subcommand_section(subcommand, out)?;
        }
        page.render_extra_section(out)
    })?;
    Ok(CommandResult::Success)
}

/// Writes what would be a subcommand's own page as one section. Its sections (`.SH`) become
/// subsections (`.SS`).
fn write_subcommand_section(subcommand: &Command, out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(subcommand.clone());
    let mut body = Vec::new();
    page.render_synopsis_section(&mut body)?;
    page.render_description_section(&mut body)?;
    page.render_options_section(&mut body)?;
    let body = String::from_utf8_lossy(&body).replace(".SH", ".SS");
    let name = subcommand.get_name().to_uppercase();
    write!(out, ".SH \"MAZESCOPE {name}\"\n{body}")
}
