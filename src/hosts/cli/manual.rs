//! `mazescope completions` and `mazescope man`, both made from the argument definitions.

use std::io::Write;

use clap::Command;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{self, Failure, Verdict};
use crate::files::format::Format;
use crate::files::generate::Kind;
use crate::search::{Algorithm, Corners, Course, Heuristic, Repeats, StopOn, Ties};

/// The names that a flag takes, where clap cannot know them because we read the value ourselves, aliases and all.
fn names_for(flag: &str) -> Option<Vec<&'static str>> {
    fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
        all.iter().copied().map(name).collect()
    }
    Some(match flag {
        "algorithm" | "compare" => names(Algorithm::ALL, Algorithm::name),
        "corners" => names(Corners::ALL, Corners::name),
        "course" => names(Course::ALL, Course::name),
        "format" => names(&Format::NAMED, |(name, _)| name),
        "heuristic" => names(Heuristic::OF_MAZES, Heuristic::name),
        "kind" => names(&Kind::ALL, Kind::name),
        "repeats" => names(Repeats::ALL, Repeats::name),
        "stop-on" => names(StopOn::ALL, StopOn::name),
        "ties" => names(Ties::ALL, Ties::name),
        _ => return None,
    })
}

fn offering_names(command: Command) -> Command {
    command.mut_subcommands(offering_names).mut_args(|arg| {
        match arg.get_long().and_then(names_for) {
            Some(names) => arg.value_parser(PossibleValuesParser::new(names)),
            None => arg,
        }
    })
}

pub fn completions(shell: Shell, command: Command) -> Result<Verdict, Failure> {
    // Through memory, as the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut offering_names(command),
        "mazescope",
        &mut script,
    );
    output::print(|out| out.write_all(&script))?;
    Ok(Verdict::Yes)
}

/// One page, with a section for each subcommand.
pub fn man(command: Command) -> Result<Verdict, Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    output::print(|out| {
        let page = Man::new(command.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        for subcommand in command.get_subcommands() {
            let (page, mut body) = (Man::new(subcommand.clone()), Vec::new());
            page.render_synopsis_section(&mut body)?;
            page.render_description_section(&mut body)?;
            page.render_options_section(&mut body)?;
            writeln!(
                out,
                ".SH \"MAZESCOPE {}\"",
                subcommand.get_name().to_uppercase()
            )?;
            write!(
                out,
                "{}",
                String::from_utf8_lossy(&body).replace(".SH", ".SS")
            )?;
        }
        page.render_extra_section(out)
    })?;
    Ok(Verdict::Yes)
}
