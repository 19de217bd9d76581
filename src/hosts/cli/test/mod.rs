//! `mazescope test`: the smallest maze on which a program goes wrong.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::inputs::Inputs;
use super::maze_args::MazeArgs;
use super::output::{self, Failure, Verdict};
use super::overwrite::Overwrite;
use super::play::seconds;
use super::screen::LookArgs;
use super::search_args::SearchArgs;
use crate::classroom::bot::{Ran, StartError};
use crate::classroom::tester::{
    Case, Counterexample, Finding, Plan, Program, Progress, Refusal, Tester,
};
use crate::files::document::Document;
use crate::files::format::{self, Loaded};
use crate::files::source::Source;
use crate::screen::app::watch::Answer;
use crate::search::Problem;
use crate::support::platform::EndSignal;
use crate::support::text::{clipped, counted, grouped, listed, printable, printable_json};

const READABLE: &str = "It may print a path (2R1D, right right down, its cells or nodes, or the maze with * along it), \
    the places in the order taken, or a lone number for the cost.";
/// How many lines are shown of a file or an output, and of standard error.
const SHOWN_LINES: [usize; 2] = [40, 8];

#[derive(clap::Args)]
#[command(
    after_help = "The program runs with your rights, and no shell is involved.\n\
    Example: mazescope test maze.txt -- python3 solve.py {}"
)]
pub struct Args {
    /// A maze or a graph that the program can read. The trials are written in its form
    sample: PathBuf,
    /// The program and its arguments. {} is the maze's path; without it, the maze comes on standard input
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// How many mazes to try after the sample
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(..=100_000))]
    count: u32,
    /// The same seed gives the same mazes
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Try mazes with no way out too
    #[arg(long)]
    no_way_out: bool,
    /// Give every maze the sample's size
    #[arg(long)]
    same_size: bool,
    /// How long the program may take over a maze
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// How many to run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Save the maze on which it fails
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Open the program's answer beside the right one
    #[arg(long, conflicts_with = "json")]
    show: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Args {
    fn plan(
        &self,
        source: &Source,
        document: &Document<Problem>,
        h_file: Option<PathBuf>,
    ) -> Result<Plan, Failure> {
        let sample = match source {
            Source::File(path) => Some(path.clone()),
            Source::Bundled(maze) => Some(maze.file.into()),
            Source::Piped(_) => None,
        };
        let program = Program {
            words: self.command.clone(),
            samples: [sample, h_file],
        };
        if program.samples[1].is_some() && !program.names(1) {
            return Err(Failure::new(
                "each graph has its own h; write {h} in the command where that file goes",
            ));
        }
        Ok(Plan {
            program,
            rules: self.search.rules(document)?,
            chosen: self.search.options().or(document.search),
            count: self.count as usize,
            seed: self.seed,
            needs_way_out: !self.no_way_out,
            keeps_size: self.same_size,
            timeout: self.timeout,
            jobs: self.jobs.map_or_else(
                || std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
                usize::from,
            ),
        })
    }

    fn refusal(&self, refusal: Refusal, source: &Source) -> Failure {
        Failure::new(match refusal {
            Refusal::Form(cause) => format!("{}: {cause}; try a plainer sample", source.name()),
            Refusal::Slow => {
                "the program ran out of time once, but not when run again; raise --timeout".into()
            }
            Refusal::Misplaced(guess) => {
                format!(
                    "{}: the answer does not fit, but the file has numbers that were not read. {guess}",
                    source.name()
                )
            }
            Refusal::Start(cause) => StartError::of_solver(&self.command[0], cause).to_string(),
            Refusal::Unreadable(attempt) => {
                let cause = attempt
                    .output
                    .as_ref()
                    .err()
                    .map(ToString::to_string)
                    .unwrap_or_default();
                format!(
                    "the program's output for {} cannot be read: {cause}\n{}{READABLE}",
                    source.name(),
                    streams(&attempt.ran)
                )
            }
        })
    }

    /// The sample with its other files, and any file that the command names, such as a script.
    fn inputs(&self) -> Inputs {
        let mut inputs = self.maze.inputs(&self.sample);
        for word in &self.command {
            inputs.add(word);
        }
        inputs
    }

    /// Each file that `-o` may write: the maze's, and beside it that of a graph's h.
    fn outputs(&self) -> impl Iterator<Item = PathBuf> {
        self.output
            .iter()
            .flat_map(|path| [path.clone(), path.with_added_extension("h")])
    }
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let (source, options) = (Source::named(&args.sample)?, args.maze.read_options());
    if options.junctions.is_some() {
        return Err(Failure::new(
            "the program would get the maze and not its junctions; convert it, and test with that file",
        ));
    }
    let loaded: Loaded<Problem> = args.maze.read_any(&source)?;
    let (problem, bytes) = (
        loaded.document.problem(),
        source.bytes_with(format::read_file)?.into_owned(),
    );
    let h_bytes = options
        .h_file
        .as_deref()
        .map(format::read_file)
        .transpose()?;
    for path in args.outputs().take(1 + usize::from(h_bytes.is_some())) {
        args.overwrite.check(&path, &args.inputs())?;
    }
    let plan = args.plan(&source, &loaded.document, options.h_file.clone())?;
    let noun = problem.noun();
    EndSignal::obey_all()?;
    let sample = Case {
        made: problem.clone(),
        problem: problem.clone(),
        bytes,
        h_bytes,
    };
    let tester = Tester::new(plan, sample, &loaded, &options)
        .map_err(|refusal| args.refusal(refusal, &source))?;
    let bar = output::progress(args.count.into(), "tried");
    let finding = tester.run(&|progress| {
        let (Progress::Tried(done) | Progress::Shrinking(done) | Progress::Naming(done)) = progress;
        bar.set_position(done as u64 % (u64::from(args.count) + 1));
        bar.set_message(match progress {
            Progress::Tried(_) => "tried",
            Progress::Shrinking(_) => "smaller ones tried",
            Progress::Naming(_) => "compared with known bugs",
        });
    });
    drop(bar);
    let found = match finding.map_err(|refusal| args.refusal(refusal, &source))? {
        Finding::Failed(found) => found,
        Finding::Passed { tried, style } => {
            let hidden = tester.hidden.iter().map(|(bugs, cause)| {
                format!(
                    "{cause}, which would hide {}.",
                    listed(bugs.iter().map(|bug| bug.name()), "and")
                )
            });
            let passed = format!(
                "Passed: right on {} and {}.",
                source.name(),
                counted(tried - 1, &format!("more {noun}"))
            );
            let lines: Vec<String> = [passed]
                .into_iter()
                .chain(style.remarks())
                .chain(hidden)
                .collect();
            let json = FindingJson {
                passed: true,
                tried,
                maze: None,
                bug: None,
                message: lines.join(" "),
                failure: None,
            };
            output::print(|out| {
                writeln!(
                    out,
                    "{}",
                    if args.json {
                        printable_json(&json)
                    } else {
                        lines.join("\n")
                    }
                )
            })?;
            return Ok(Verdict::Yes);
        }
    };
    let case = &found.attempt.case;
    for (path, bytes) in args
        .outputs()
        .zip([&case.bytes].into_iter().chain(&case.h_bytes))
    {
        args.overwrite
            .write(&path, &args.inputs(), |out| out.write_all(bytes))?;
    }
    output::print(|out| {
        if args.json {
            write_json(out, &found)
        } else {
            write_failure(out, &found, noun)
        }
    })?;
    if args.show {
        show(args, &found)?;
    }
    Ok(Verdict::No)
}

fn show(args: &Args, found: &Counterexample) -> Result<(), Failure> {
    let document = Document {
        title: Some("Where it goes wrong".into()),
        ..found.attempt.case.problem.clone().into()
    };
    super::check::show(
        &args.look,
        document,
        found.style.rules,
        Answer {
            title: "Your program".into(),
            mark: found.wrong.mark.clone(),
        },
    )
}

/// Why the answer is wrong, what is right, and where to look.
fn explanation(found: &Counterexample) -> Vec<String> {
    let noun = found.attempt.case.problem.noun();
    let bugs = found.bugs.iter().enumerate().map(|(place, bug)| match (place, bug.name(), bug.advice()) {
        (0, name, advice) => {
            format!("The bug looks like {name}, which gives the same answers on every {noun} tried.\n{advice}")
        }
        (_, name, advice) => format!("It may also be {name}, which does too.\n{advice}"),
    });
    let lines = [found.wrong.message.clone(), found.wrong.right.clone()]
        .into_iter()
        .chain(found.style.remarks());
    lines.chain(bugs).chain(found.doubt.clone()).collect()
}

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

#[derive(Serialize)]
struct FailureJson {
    stderr: String,
    h: Option<String>,
}

fn write_json(out: &mut impl Write, found: &Counterexample) -> io::Result<()> {
    let (case, text) = (&found.attempt.case, |bytes: &[u8]| {
        String::from_utf8_lossy(bytes).into_owned()
    });
    let json = FindingJson {
        passed: false,
        tried: found.tried,
        maze: Some(text(&case.bytes)),
        bug: found.bugs.first().map(|bug| bug.name()),
        message: explanation(found).join(" ").replace('\n', " "),
        failure: Some(FailureJson {
            stderr: text(&found.attempt.ran.errors),
            h: case.h_bytes.as_deref().map(text),
        }),
    };
    writeln!(out, "{}", printable_json(&json))
}

fn write_failure(out: &mut impl Write, found: &Counterexample, noun: &str) -> io::Result<()> {
    let case = &found.attempt.case;
    let which = if found.tried == 1 {
        "the sample".to_owned()
    } else {
        format!("{noun} {}", grouped(found.tried - 1))
    };
    writeln!(
        out,
        "Failed on {which}. The smallest {noun} found on which it fails:\n\n{}",
        indented(&case.bytes, usize::MAX)
    )?;
    if let Some(h) = &case.h_bytes {
        writeln!(out, "Its h:\n\n{}", indented(h, usize::MAX))?;
    }
    writeln!(
        out,
        "{}{}",
        streams(&found.attempt.ran),
        explanation(found).join("\n")
    )
}

fn streams(ran: &Ran) -> String {
    let said = match ran.output.trim_ascii() {
        [] => "The program printed nothing.\n\n".to_owned(),
        _ => format!(
            "The program printed:\n\n{}\n",
            indented(&ran.output, SHOWN_LINES[0])
        ),
    };
    match ran.errors.trim_ascii() {
        [] => said,
        _ => format!(
            "{said}Its standard error ends:\n\n{}\n",
            indented(&ran.errors, SHOWN_LINES[1])
        ),
    }
}

/// The last lines of some text, safe to print.
fn indented(bytes: &[u8], most: usize) -> String {
    let Some(text) = format::decode(bytes)
        .ok()
        .filter(|_| !bytes.starts_with(b"\x89PNG"))
    else {
        return "    (not text)\n".to_owned();
    };
    let text = text.replace('\t', "    ");
    let lines: Vec<&str> = text.trim_end_matches(['\r', '\n']).lines().collect();
    let shown = (lines.len() > most)
        .then_some("…")
        .into_iter()
        .chain(lines[lines.len().saturating_sub(most)..].iter().copied());
    shown
        .map(|line| format!("    {}\n", printable(&clipped(line, 400))))
        .collect()
}
