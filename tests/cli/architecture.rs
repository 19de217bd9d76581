//! Dependencies between modules point one way, as docs/reference/architecture.md says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use those in earlier layers, and no others.
const LAYERS: &[&[&str]] = &[
    &["support::text", "support::random", "support::platform"],
    &["model::maze", "model::graph"],
    &["model::tiles"],
    &["search"],
    &["files::document", "files::bundled", "files::save"],
    &["files::format", "files::generate"],
    &["files::source", "files::recovery"],
    &["present::explain", "present::scene", "present::diagram"],
    &["present::export"],
    &[
        "classroom::game",
        "classroom::homework",
        "classroom::roster",
    ],
    &["classroom::bot"],
    &["classroom::tester"],
    &["screen::editor", "screen::host"],
    &["screen::app"],
    &["screen::ui"],
    &["hosts::terminal", "hosts::browser"],
    &["hosts::cli", "hosts::bench"],
];

/// Each of these may be named only by its modules.
const CONFINED: &[(&str, &[&str])] = &[
    ("crossterm::", &["hosts::terminal"]),
    (
        "ratatui::",
        &[
            "screen::app",
            "screen::ui",
            "hosts::terminal",
            "hosts::browser",
            "hosts::bench",
        ],
    ),
    ("wasm_bindgen", &["hosts::browser"]),
    ("clap::", &["hosts::cli"]),
    ("cfg(unix)", &["support::platform"]),
    ("cfg(windows)", &["support::platform"]),
    (
        "Instant::now",
        &["hosts::terminal", "hosts::cli", "classroom::bot"],
    ),
];

/// The modules that also run in a web page, and so leave input and output to their host.
const WITHOUT_INPUT_OR_OUTPUT: &[&str] = &[
    "screen::app",
    "screen::ui",
    "screen::host",
    "hosts::browser",
];

/// Ways to reach files, processes, threads and the clock, or to wait, directly or through another module.
const INPUT_AND_OUTPUT: &str = "fs:: File:: process:: env:: net:: thread:: mpsc Condvar Instant SystemTime stdin( \
    stdout( stderr( print! println! ignore:: .metadata( .symlink_metadata( .canonicalize( .read_dir( .read_link( \
    .exists( .try_exists( .is_file( .is_dir( .is_symlink( absolute( platform:: atomically Stamp::of format::open \
    read_file Source::named .load( Bot::start fresh_seed recovery::keep recovery::waiting recovery::folder";

/// A source file, without its comments and its tests.
struct Source {
    path: PathBuf,
    module: &'static str,
    code: String,
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The module that a path such as `files::format::Loaded` lies in, with its layer.
fn module_of(item: &str) -> Option<(&'static str, usize)> {
    LAYERS.iter().enumerate().find_map(|(layer, modules)| {
        let module = modules.iter().find(|module| item.starts_with(**module))?;
        Some((*module, layer))
    })
}

fn sources() -> Vec<Source> {
    let mut sources = Vec::new();
    for path in rust_files(Path::new("src")) {
        let parts: Vec<&str> = path
            .iter()
            .skip(1)
            .map(|part| part.to_str().unwrap())
            .collect();
        let Some((module, _)) = module_of(&parts.join("::")) else {
            let only_lists_modules = matches!(parts[..], ["lib.rs" | "main.rs"] | [_, "mod.rs"]);
            assert!(only_lists_modules, "{} has no layer", path.display());
            continue;
        };
        let text = fs::read_to_string(&path).unwrap();
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = before_tests
            .lines()
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        sources.push(Source { path, module, code });
    }
    sources
}

/// The paths that follow `crate::` in the code. Of `files::{save, source}` there are two.
fn items_used(code: &str) -> Vec<String> {
    let mut items = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let end = rest
            .find(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
            .unwrap_or(rest.len());
        let (head, tail) = rest.split_at(end);
        match tail.strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some((list, _)) => {
                let names = list
                    .split(',')
                    .map(str::trim)
                    .filter(|name| !name.is_empty());
                items.extend(names.map(|name| format!("{head}{name}")));
            }
            None => items.push(head.to_owned()),
        }
    }
    items
}

#[test]
fn modules_use_only_what_lies_beneath_them() {
    for Source { path, module, code } in sources() {
        let (_, layer) = module_of(module).unwrap();
        for item in items_used(&code) {
            let is_allowed = module_of(&item)
                .is_some_and(|(used, used_layer)| used == module || used_layer < layer);
            assert!(is_allowed, "{} uses {item}", path.display());
        }
    }
}

#[test]
fn libraries_and_the_clock_stay_in_their_modules() {
    for Source { path, module, code } in sources() {
        for (name, modules) in CONFINED {
            assert!(
                modules.contains(&module) || !code.contains(name),
                "{} names {name}",
                path.display()
            );
        }
    }
}

#[test]
fn the_screen_leaves_input_and_output_to_its_host() {
    for source in sources() {
        if WITHOUT_INPUT_OR_OUTPUT.contains(&source.module) {
            for name in INPUT_AND_OUTPUT.split_whitespace() {
                assert!(
                    !source.code.contains(name),
                    "{} names {name}",
                    source.path.display()
                );
            }
        }
    }
}
