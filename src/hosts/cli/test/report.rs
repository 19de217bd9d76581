//! What `mazescope test` found, as text for people and as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use crate::classroom::bot::Ran;
use crate::classroom::tester::{Counterexample, Pass};
use crate::files::format;
use crate::support::text::{clipped, counted, printable, printable_json, with_commas};

/// How many of the last lines of the program's standard output are shown.
const MAX_OUTPUT_LINES: usize = 40;
/// How many of the last lines of its standard error are shown.
const MAX_ERROR_LINES: usize = 8;
const MAX_LINE_WIDTH: usize = 400;
const INDENT: &str = "    ";

/// What `--json` prints.
#[derive(Serialize)]
struct FindingJson {
    passed: bool,
    tried: usize,
    maze: Option<String>,
    bug: Option<&'static str>,
    message: String,
    #[serde(flatten)]
    failure: Option<FailureJson>,
}

/// The fields that only a failure has.
#[derive(Serialize)]
struct FailureJson {
    stderr: String,
    h: Option<String>,
}

/// The lines that report a pass.
pub fn pass_lines(pass: &Pass, sample_name: &str) -> Vec<String> {
    let others = counted(pass.tried - 1, &format!("more {}", pass.noun));
    let mut lines = vec![format!("Passed: right on {sample_name} and {others}.")];
    lines.extend(pass.remarks.iter().cloned());
    lines
}

pub fn write_pass_json(out: &mut impl Write, pass: &Pass, sample_name: &str) -> io::Result<()> {
    let json = FindingJson {
        passed: true,
        tried: pass.tried,
        maze: None,
        bug: None,
        message: pass_lines(pass, sample_name).join(" "),
        failure: None,
    };
    writeln!(out, "{}", printable_json(&json))
}

pub fn write_failure_json(
    out: &mut impl Write,
    found: &Counterexample,
    timeout: Duration,
) -> io::Result<()> {
    let case = &found.attempt.case;
    let json = FindingJson {
        passed: false,
        tried: found.tried,
        maze: Some(lossy_text(case.shown())),
        bug: found.bugs.first().map(|bug| bug.name()),
        message: explanation(found, timeout).join(" ").replace('\n', " "),
        failure: Some(FailureJson {
            stderr: lossy_text(&found.attempt.ran.errors),
            h: case.h_bytes.as_deref().map(lossy_text),
        }),
    };
    writeln!(out, "{}", printable_json(&json))
}

fn lossy_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Writes the smallest failing case, what the program printed for it, and why that is wrong.
pub fn write_failure(
    out: &mut impl Write,
    found: &Counterexample,
    timeout: Duration,
) -> io::Result<()> {
    let noun = found.attempt.case.problem.noun();
    let first_failure = if found.tried == 1 {
        "the sample".to_owned()
    } else {
        format!("{noun} {}", with_commas(found.tried - 1))
    };
    writeln!(
        out,
        "Failed on {first_failure}. The smallest {noun} found on which it fails:\n"
    )?;
    writeln!(out, "{}", failure_text(found, timeout))
}

/// A counterexample's problem, the program's output, and what is wrong with that.
pub fn failure_text(found: &Counterexample, timeout: Duration) -> String {
    let case = &found.attempt.case;
    let mut text = indented_tail(case.shown(), usize::MAX) + "\n";
    if let Some(h) = &case.h_bytes {
        text += &format!("Its h:\n\n{}\n", indented_tail(h, usize::MAX));
    }
    text + &program_output(&found.attempt.ran) + &explanation(found, timeout).join("\n")
}

/// Why the answer is wrong, what is right, and where to look for the bug.
fn explanation(found: &Counterexample, timeout: Duration) -> Vec<String> {
    let noun = found.attempt.case.problem.noun();
    let wrong = found.wrong_answer(timeout);
    let mut lines = vec![wrong.message, wrong.right];
    for (index, bug) in found.bugs.iter().enumerate() {
        let name = bug.name();
        let diagnosis = if index == 0 {
            format!(
                "The bug looks like {name}, which gives the same answers on every {noun} tried."
            )
        } else {
            format!("It may also be {name}, which does too.")
        };
        lines.push(format!("{diagnosis}\n{}", bug.advice()));
    }
    if !found.is_repeatable {
        lines.push("It was right when run on this again, so it may be random.".to_owned());
    }
    lines.extend(found.remarks.iter().cloned());
    lines
}

/// The end of what the program wrote to standard output and to standard error, under headings.
pub fn program_output(ran: &Ran) -> String {
    let mut text = if ran.output.trim_ascii().is_empty() {
        "The program printed nothing.\n\n".to_owned()
    } else {
        let output = indented_tail(&ran.output, MAX_OUTPUT_LINES);
        format!("The program printed:\n\n{output}\n")
    };
    if !ran.errors.trim_ascii().is_empty() {
        let errors = indented_tail(&ran.errors, MAX_ERROR_LINES);
        text += &format!("Its standard error ends:\n\n{errors}\n");
    }
    text
}

/// The last `max_lines` lines of some text, indented and safe to print.
fn indented_tail(bytes: &[u8], max_lines: usize) -> String {
    let text = match format::decode(bytes) {
        Ok(text) if !bytes.starts_with(b"\x89PNG") => text.replace('\t', INDENT),
        _ => return format!("{INDENT}(not text)\n"),
    };
    let mut lines: Vec<&str> = text.trim_end_matches(['\r', '\n']).lines().collect();
    if lines.len() > max_lines {
        lines.splice(..lines.len() - max_lines, ["…"]);
    }
    let indented = |line: &str| match line {
        "" => "\n".to_owned(),
        _ => format!("{INDENT}{}\n", printable(&clipped(line, MAX_LINE_WIDTH))),
    };
    lines.into_iter().map(indented).collect()
}
