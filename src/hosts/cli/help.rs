//! Keeps `-h` short by hiding the rarer flags there. `--help` shows them all.

use clap::Command;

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

/// Hides from the `-h` of `command` and its subcommands every flag that is not a common one.
pub fn with_short_help(command: Command) -> Command {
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
