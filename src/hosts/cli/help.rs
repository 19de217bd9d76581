//! Which flags `-h` shows. `--help` shows them all.

use clap::Command;

/// For each command, as many as fit a small terminal.
const COMMON: &[(&str, &[&str])] = &[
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

pub fn abridged(command: Command) -> Command {
    let Some((_, common)) = COMMON.iter().find(|(name, _)| *name == command.get_name()) else {
        return command;
    };
    command.mut_subcommands(abridged).mut_args(|arg| {
        let is_rare = arg.get_long().is_some_and(|flag| !common.contains(&flag));
        arg.hide_short_help(is_rare)
    })
}
