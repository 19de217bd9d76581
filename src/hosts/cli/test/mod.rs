//! `mazescope test`: finds the smallest maze on which a program goes wrong.
//!
//! The testing itself is `classroom::tester`. This module sets it up, and `report` words the result.

mod report;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::inputs::Inputs;
use super::maze_args::MazeArgs;
use super::output::{self, CommandResult, Failure};
use super::overwrite::Overwrite;
use super::screen_args::ScreenArgs;
use super::search_args::SearchArgs;
use super::timeout::parse_timeout;
use crate::classroom::bot::StartError;
use crate::classroom::tester::{
    Case, Counterexample, Finding, Plan, Program, Progress, Refusal, Tester,
};
use crate::files::document::Document;
use crate::files::format;
use crate::files::source::Source;
use crate::screen::app::watch::MarkedAnswer;
use crate::search::Problem;
use crate::support::platform::EndSignal;
use crate::support::text::{counted, listed};

/// What to tell a user whose program's output cannot be read.
const READABLE_OUTPUTS: &str = "It may print a path (2R1D, right right down, its cells or nodes, or the maze with * along it), \
    the places in the order taken, or a lone number for the cost.";
/// Where a graph's h file stands among a [`Program`]'s samples.
const H_FILE_INDEX: usize = 1;

#[derive(clap::Args)]
#[command(
    after_help = "The program runs with your rights, and no shell is involved.\n\
    Example: mazescope test maze.txt -- python3 solve.py {}"
)]
pub struct TestCommand {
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
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_timeout)]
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
    screen: ScreenArgs,
}

impl TestCommand {
    /// What to run, and how many cases of what kind to try it on.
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
        let has_h_file = h_file.is_some();
        let program = Program {
            words: self.command.clone(),
            samples: [sample, h_file],
        };
        if has_h_file && !program.names(H_FILE_INDEX) {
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
            jobs: match self.jobs {
                Some(jobs) => usize::from(jobs),
                None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            },
        })
    }

    /// Says why the program could not be tested.
    fn explain_refusal(&self, refusal: Refusal, source: &Source) -> Failure {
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
                let cause = match &attempt.output {
                    Err(error) => error.to_string(),
                    Ok(_) => String::new(),
                };
                format!(
                    "the program's output for {} cannot be read: {cause}\n{}{READABLE_OUTPUTS}",
                    source.name(),
                    report::program_output(&attempt.ran)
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

    /// The files that `-o` writes for `case`, each with its content. A graph's h goes beside it.
    fn output_files<'a>(&self, case: &'a Case) -> Vec<(PathBuf, &'a [u8])> {
        let Some(path) = &self.output else {
            return Vec::new();
        };
        let mut files = vec![(path.clone(), &*case.bytes)];
        if let Some(h_bytes) = &case.h_bytes {
            files.push((path.with_added_extension("h"), h_bytes));
        }
        files
    }
}

pub fn run(args: &TestCommand) -> Result<CommandResult, Failure> {
    let source = Source::from_argument(&args.sample)?;
    let options = args.maze.read_options();
    if options.junctions.is_some() {
        return Err(Failure::new(
            "the program would get the maze and not its junctions; convert it, and test with that file",
        ));
    }
    let loaded = args.maze.load_any(&source)?;
    let problem = loaded.document.problem();
    let sample = Case {
        made: problem.clone(),
        problem: problem.clone(),
        bytes: source.bytes_with(format::read_file)?.into_owned(),
        h_bytes: options
            .h_file
            .as_deref()
            .map(format::read_file)
            .transpose()?,
    };
    // Testing takes a while, so a name that cannot be written is refused first.
    for (path, _) in args.output_files(&sample) {
        args.overwrite.check(&path, &args.inputs())?;
    }
    let plan = args.plan(&source, &loaded.document, options.h_file.clone())?;
    EndSignal::exit_on_any()?;

    let explain = |refusal| args.explain_refusal(refusal, &source);
    let tester = Tester::new(plan, sample, &loaded, &options).map_err(explain)?;
    match run_with_progress(&tester, args.count).map_err(explain)? {
        Finding::Passed { tried, style } => {
            let others = counted(tried - 1, &format!("more {}", problem.noun()));
            let mut sentences = vec![format!("Passed: right on {} and {others}.", source.name())];
            sentences.extend(style.remarks());
            sentences.extend(hidden_bug_warnings(&tester));
            output::print(|out| {
                if args.json {
                    report::write_pass_json(out, tried, &sentences)
                } else {
                    writeln!(out, "{}", sentences.join("\n"))
                }
            })?;
            Ok(CommandResult::Success)
        }
        Finding::Failed(found) => {
            report_failure(&found, problem.noun(), args)?;
            Ok(CommandResult::Negative)
        }
    }
}

fn run_with_progress(tester: &Tester, count: u32) -> Result<Finding, Refusal> {
    let bar = output::progress(count.into(), "tried");
    tester.run(&|progress| {
        let (done, unit) = match progress {
            Progress::Tried(done) => (done, "tried"),
            Progress::Shrinking(done) => (done, "smaller ones tried"),
            Progress::Naming(done) => (done, "compared with known bugs"),
        };
        // The later stages have no known length, so the bar wraps round.
        bar.set_position(done as u64 % (u64::from(count) + 1));
        bar.set_message(unit);
    })
}

/// A sentence for each kind of bug that a pass does not rule out, given the sample's form.
fn hidden_bug_warnings(tester: &Tester) -> Vec<String> {
    let mut warnings = Vec::new();
    for (bugs, cause) in &tester.hidden {
        let names = listed(bugs.iter().map(|bug| bug.name()), "and");
        warnings.push(format!("{cause}, which would hide {names}."));
    }
    warnings
}

/// Saves, prints and shows the failing case, as the flags ask.
fn report_failure(found: &Counterexample, noun: &str, args: &TestCommand) -> Result<(), Failure> {
    let case = &found.attempt.case;
    for (path, bytes) in args.output_files(case) {
        args.overwrite
            .write(&path, &args.inputs(), |out| out.write_all(bytes))?;
    }
    output::print(|out| {
        if args.json {
            report::write_failure_json(out, found)
        } else {
            report::write_failure(out, found, noun)
        }
    })?;
    if args.show {
        let document = Document {
            title: Some("Where it goes wrong".into()),
            ..case.problem.clone().into()
        };
        let answer = MarkedAnswer {
            title: "Your program".into(),
            mark: found.wrong.mark.clone(),
        };
        args.screen
            .watch_answer(document, found.style.rules, answer)?;
    }
    Ok(())
}
