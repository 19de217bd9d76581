//! `mazescope completions` and `mazescope man`, both made from the argument definitions.

use std::io::Write;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{self, Failure, Verdict};

pub fn completions(shell: Shell, mut command: Command) -> Result<Verdict, Failure> {
    // Through memory, as the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "mazescope", &mut script);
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
            writeln!(out, ".SH \"MAZESCOPE {}\"", subcommand.get_name().to_uppercase())?;
            write!(out, "{}", String::from_utf8_lossy(&body).replace(".SH", ".SS"))?;
        }
        page.render_extra_section(out)
    })?;
    Ok(Verdict::Yes)
}
