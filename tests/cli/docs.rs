//! Every command that the README and the docs show is run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::pty::Pty;
use crate::support::{BINARY, PYTHON};

fn pages() -> Vec<PathBuf> {
    ["docs/guides", "docs/reference"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()])
        .collect()
}

/// The fenced blocks of a page, each with its language.
fn blocks(page: &Path) -> Vec<(String, String)> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("\n```").skip(1).step_by(2);
    fenced
        .map(|block| block.split_once('\n').unwrap_or((block, "")))
        .map(|(language, body)| (language.into(), body.into()))
        .collect()
}

/// A folder that looks like a checkout, as far as the docs go.
fn scratch() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Command::new("cp")
            .args(["-R", "mazes", "examples"])
            .arg(folder.path())
            .status()
            .unwrap()
            .success()
    );
    folder
}

/// A `PATH` that finds the program under test, and Python without a version manager in between.
fn path_with_binary() -> String {
    format!(
        "{}:{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        Path::new(&*PYTHON).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    )
}

/// A line of just `...` stands for any lines.
fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        (["...", rest @ ..], _) => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([wanted, expected @ ..], [line, actual @ ..]) => {
            wanted.trim_end() == line.trim_end() && matches(expected, actual)
        }
        _ => expected.is_empty() && actual.is_empty(),
    }
}

/// Runs each `$ command` of a transcript, with its continuation lines and here-document, and checks what it prints.
fn check_transcript(transcript: &str, folder: &Path, page: &Path) {
    for exchange in format!("\n{transcript}").split("\n$ ").skip(1) {
        let lines: Vec<&str> = exchange.trim_end().lines().collect();
        let length = match lines[0].split_once("<<") {
            Some((_, marker)) => lines
                .iter()
                .position(|line| {
                    *line == marker.split_whitespace().next().unwrap().trim_matches('\'')
                })
                .unwrap(),
            None => lines.iter().position(|line| !line.ends_with('\\')).unwrap(),
        };
        let (command, expected) = (lines[..=length].join("\n"), &lines[length + 1..]);
        let output = Command::new("sh")
            .args(["-c", &command])
            .env("PATH", path_with_binary())
            .current_dir(folder)
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            matches(expected, &printed.trim_end().lines().collect::<Vec<_>>()),
            "{}: `{command}` printed:\n{printed}",
            page.display()
        );
    }
}

/// Opens a full-screen command and leaves it again.
fn check_screen(command: &str, folder: &Path) {
    let script = format!("cd '{}' && {command}", folder.display());
    let mut pty = Pty::command(&["sh", "-c", &script], &[("PATH", &path_with_binary())]);
    pty.sees(" help").keys("\x03").ends();
}

#[test]
fn every_command_in_the_docs_does_what_they_say() {
    std::thread::scope(|scope| {
        for page in pages() {
            scope.spawn(move || {
                let folder = scratch();
                for (language, body) in blocks(&page) {
                    match language.as_str() {
                        "console" => check_transcript(&body, folder.path(), &page),
                        // The rest of these are cargo's, which is running this test.
                        "sh" => body
                            .lines()
                            .filter(|line| {
                                line.contains("mazescope ") && !line.contains("cargo ")
                                    || line.starts_with("mazescope")
                            })
                            .for_each(|line| check_screen(line, folder.path())),
                        _ => {}
                    }
                }
            });
        }
    });
}

/// The anchors that a page's headings get.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_somewhere_and_the_readme_lists_every_page() {
    let readme = fs::read_to_string("README.md").unwrap();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.parent().unwrap().join(file),
            };
            assert!(
                target.exists() && (anchor.is_empty() || anchors(&target).contains(&anchor.into())),
                "{} links to {link}",
                page.display()
            );
        }
        let path = page.to_string_lossy().replace('\\', "/");
        assert!(
            path == "README.md" || readme.contains(&format!("({path})")),
            "{path} is not listed"
        );
    }
}

#[test]
fn each_guide_is_short_and_has_a_picture() {
    for guide in pages()
        .iter()
        .filter(|page| page.starts_with("docs/guides"))
    {
        let text = fs::read_to_string(guide).unwrap();
        assert!(
            text.split_whitespace().count() < 1000 && text.contains("!["),
            "{}",
            guide.display()
        );
    }
}

fn subcommands() -> Vec<String> {
    let help = crate::support::run(&["--help"]).out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names
        .filter(|name| !["", "help"].contains(name))
        .map(Into::into)
        .collect()
}

#[test]
fn the_docs_completions_and_the_man_page_know_every_subcommand() {
    let (names, page) = (
        subcommands(),
        fs::read_to_string("docs/reference/command-line.md").unwrap(),
    );
    assert!(
        names.len() >= 13 && names.iter().all(|name| page.contains(&format!("`{name}"))),
        "{names:?}"
    );
    for args in [
        &["completions", "bash"][..],
        &["completions", "fish"],
        &["man"],
    ] {
        let ran = crate::support::run(args);
        assert!(
            ran.code == 0 && names.iter().all(|name| ran.out.contains(name)),
            "{ran:?}"
        );
    }
}

#[test]
fn tab_offers_the_values_of_an_option() {
    let script = crate::support::run(&["completions", "bash"]).out;
    for (typed, offered) in [
        ("-a d", "dfs dijkstra"),
        ("solve --heuristic e", "euclidean"),
        ("generate --kind r", "rooms rocks"),
        ("convert --format pa", "pacman pathfinder"),
    ] {
        let press = format!(
            "COMP_WORDS=(mazescope {typed}); n=${{#COMP_WORDS[@]}}; COMP_CWORD=$((n - 1))
            _mazescope mazescope ${{COMP_WORDS[n - 1]}} ${{COMP_WORDS[n - 2]}}; echo ${{COMPREPLY[@]}}"
        );
        let printed = assert_cmd::Command::new("bash")
            .write_stdin(format!("{script}\n{press}"))
            .unwrap()
            .stdout;
        assert_eq!(String::from_utf8(printed).unwrap().trim(), offered);
    }
}

#[test]
fn short_help_fits_a_small_terminal_and_long_help_has_the_rest() {
    let flags = |help: &str| {
        help.lines()
            .filter(|line| line.trim_start().starts_with('-'))
            .count()
    };
    for name in subcommands() {
        let mut pty = Pty::start(&[&name, "-h"]);
        assert!(pty.ends().success());
        let (short, long) = (pty.text(), crate::support::run(&[&name, "--help"]).out);
        let rows = pty.raw.iter().filter(|&&byte| byte == b'\n').count();
        assert!(rows < 24, "{name} -h has {rows} rows:\n{short}");
        let has_flags = flags(&long) > 1;
        assert_eq!(
            flags(&long) > flags(&short) && flags(&short) > 1,
            has_flags,
            "{short}"
        );
        assert_eq!(short.contains("see more with"), has_flags, "{short}");
    }
    let [short, long] = ["-h", "--help"].map(|flag| crate::support::run(&[flag]).out);
    let places = [
        "Watch a search",
        "\n  solve ",
        "\n  export ",
        "\n  check ",
        "\n  man ",
    ]
    .map(|text| short.find(text).expect(text));
    assert!(places.is_sorted(), "{short}");
    assert!(
        short.contains("--algorithm")
            && short.contains("see more with")
            && !short.contains("--ties"),
        "{short}"
    );
    assert!(
        long.contains("--ties") && long.contains("--no-mouse") && long.contains("Exit codes"),
        "{long}"
    );
}
