//! Keeps `-h` short, with the commonest uses first, and the rarer flags hidden. `--help` shows them all.

use clap::Command;

/// The help of the program itself. Watching has no subcommand, so the usage says what it does.
const TEMPLATE: &str = "\
{about-with-newline}
{usage-heading} mazescope [OPTIONS] [FILE]  Watch a search; for the first lesson, FILE is bfs-wave
       mazescope <COMMAND>         Solve it, set it as homework, and more

{all-args}{after-help}";

/// The commands that most people need, in the order in which they are listed before the others.
const FIRST_COMMANDS: &[&str] = &["solve", "trace", "compare", "export", "edit", "generate"];

/// Each command's name with the flags that `-h` shows, which are as many as fit a small terminal.
const COMMON_FLAGS: &[(&str, &[&str])] = &[
    (
        "mazescope",
        &["step", "quiz", "algorithm", "compare", "theme"],
    ),
    ("solve", &["details", "algorithm", "start", "end"]),
    ("trace", &["as", "explain", "output", "algorithm", "order"]),
    ("check", &["any-ties", "as", "show", "algorithm", "order"]),
    ("test", &["count", "output", "show", "algorithm"]),
    (
        "worksheet",
        &["output", "roster", "count", "graph", "seed", "algorithm"],
    ),
    ("compare", &["json", "compare", "diagonal"]),
    ("heuristic", &["json", "heuristic", "weight", "diagonal"]),
    (
        "export",
        &["output", "step", "theme", "algorithm", "compare"],
    ),
    (
        "scenarios",
        &["sample", "problem", "show", "json", "algorithm"],
    ),
    (
        "play",
        &["width", "height", "seed", "board", "plain", "games", "bot"],
    ),
    ("edit", &["algorithm", "diagonal", "theme"]),
    ("generate", &["kind", "width", "height", "seed", "output"]),
    ("convert", &["output", "force", "start", "end", "walls"]),
];

/// The program's `command` with its help arranged for a newcomer.
pub fn arranged(command: Command) -> Command {
    let command = command
        .help_template(TEMPLATE)
        .mut_subcommands(|subcommand| {
            let first = FIRST_COMMANDS
                .iter()
                .position(|name| *name == subcommand.get_name());
            let order = first.unwrap_or(FIRST_COMMANDS.len() + subcommand.get_display_order());
            subcommand.display_order(order)
        });
    with_short_help(command)
}

/// Hides from the `-h` of `command` and its subcommands every flag that is not a common one.
fn with_short_help(command: Command) -> Command {
    let name = command.get_name();
    let Some((_, common_flags)) = COMMON_FLAGS.iter().find(|(listed, _)| *listed == name) else {
        return command;
    };
    command.mut_subcommands(with_short_help).mut_args(|arg| {
        let is_rare = arg
            .get_long()
            .is_some_and(|flag| !common_flags.contains(&flag));
        arg.hide_short_help(is_rare)
    })
}
