//! `mazescope test`: finds the smallest maze on which a program goes wrong.
//!
//! The testing itself is `classroom::tester`. `launch` works out how to run the program and to read its sample,
//! `report` words a verdict, and `question` words the lack of one.

mod launch;
mod question;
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
use crate::classroom::tester::{
    Case, Counterexample, LengthRule, Plan, Program, Progress, SelfDescription, Setup,
    TestQuestion, TestResult, test_program,
};
use crate::files::document::Document;
use crate::screen::app::watch::MarkedAnswer;
use crate::support::platform::EndSignal;
use launch::Launch;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
/// The default where each run compiles the program too.
const COMPILING_TIMEOUT: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
#[command(
    after_help = "The program runs with your rights, and no shell is involved.\n\
    Examples: mazescope test astar.py; mazescope test maze.txt -- ./solve {}"
)]
pub struct TestCommand {
    /// A program that holds its own maze or graph, or a file of one that the program reads
    sample: PathBuf,
    /// The program and its arguments. {} is the maze's path; without it, the maze comes on standard input
    #[arg(last = true)]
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
    /// Give every maze the sample's size; --same-size=false says that any size and points must work
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    same_size: Option<bool>,
    /// Give every maze the sample's size, start and end
    #[arg(long)]
    same_points: bool,
    /// What a printed length counts; none leaves the numbers beside a path unchecked
    #[arg(long, value_name = "UNIT", value_enum)]
    length: Option<LengthArg>,
    /// How long the program may take over a maze [default: 5, or 20 if it is compiled each time]
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    timeout: Option<Duration>,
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

/// The value of `--length`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum LengthArg {
    Moves,
    #[value(alias = "nodes")]
    Cells,
    None,
}

impl TestCommand {
    /// What to run, and how many problems of what kind to try it on.
    fn plan(
        &self,
        program: Program,
        description: SelfDescription,
        default_timeout: Duration,
    ) -> Plan {
        Plan {
            program,
            description,
            chosen: self.search.options(),
            length: self.length.map(|length| match length {
                LengthArg::Moves => LengthRule::Moves,
                LengthArg::Cells => LengthRule::Cells,
                LengthArg::None => LengthRule::Unchecked,
            }),
            count: self.count as usize,
            seed: self.seed,
            needs_way_out: !self.no_way_out,
            same_size: self.same_size,
            same_points: self.same_points,
            timeout: self.timeout.unwrap_or(default_timeout),
            jobs: match self.jobs {
                Some(jobs) => usize::from(jobs),
                None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            },
        }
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
    let options = args.maze.read_options();
    if options.junctions.is_some() {
        return Err(Failure::new(
            "the program would get the maze and not its junctions; convert it, and test with that file",
        ));
    }
    let Launch {
        program,
        description,
        setups,
        sample_name,
        is_compiled,
    } = Launch::new(&args.sample, &args.command, &options)?;
    if program.misses_h() {
        return Err(Failure::new(
            "each graph has its own h; write {h} in the command where that file goes",
        ));
    }
    // Testing takes a while, so options that cannot run and a name that cannot be written are refused first.
    if let Some(setup) = setups.first() {
        setup
            .sample
            .problem
            .rules(args.search.options().or(setup.options))?;
        for (path, _) in args.output_files(&setup.sample) {
            args.overwrite.check(&path, &args.inputs())?;
        }
    }
    let plan = args.plan(
        program,
        description,
        if is_compiled {
            COMPILING_TIMEOUT
        } else {
            DEFAULT_TIMEOUT
        },
    );
    EndSignal::exit_on_any()?;

    let result = test_with_progress(&plan, &setups).map_err(|question| {
        Failure::new(question::message(
            question,
            &plan.program,
            &sample_name,
            plan.timeout,
        ))
    })?;
    let timeout = plan.timeout;
    // The copies of the folder go before the screen opens.
    drop(plan);
    match result {
        TestResult::Passed(pass) => {
            output::print(|out| {
                if args.json {
                    report::write_pass_json(out, &pass, &sample_name)
                } else {
                    writeln!(
                        out,
                        "{}",
                        report::pass_lines(&pass, &sample_name).join("\n")
                    )
                }
            })?;
            Ok(CommandResult::Success)
        }
        TestResult::Failed(found) => {
            report_failure(&found, timeout, args)?;
            Ok(CommandResult::Negative)
        }
    }
}

fn test_with_progress(plan: &Plan, setups: &[Setup]) -> Result<TestResult, TestQuestion> {
    let count = plan.count as u64;
    let bar = output::progress(count, "tried");
    test_program(plan, setups, &|progress| {
        let (done, unit) = match progress {
            Progress::Tried(done) => (done, "tried"),
            Progress::Shrinking(done) => (done, "smaller ones tried"),
            Progress::Naming(done) => (done, "compared with known bugs"),
        };
        // The later stages have no known length, so the bar wraps round.
        bar.set_position(done as u64 % (count + 1));
        bar.set_message(unit);
    })
}

/// Saves, prints and shows the failing case, as the flags ask.
fn report_failure(
    found: &Counterexample,
    timeout: Duration,
    args: &TestCommand,
) -> Result<(), Failure> {
    let case = &found.attempt.case;
    for (path, bytes) in args.output_files(case) {
        args.overwrite
            .write(&path, &args.inputs(), |out| out.write_all(bytes))?;
    }
    output::print(|out| {
        if args.json {
            report::write_failure_json(out, found, timeout)
        } else {
            report::write_failure(out, found, timeout)
        }
    })?;
    if args.show {
        let document = Document {
            title: Some("Where it goes wrong".into()),
            ..case.problem.clone().into()
        };
        let answer = MarkedAnswer {
            title: "Your program".into(),
            mark: found.wrong_answer(timeout).mark,
        };
        args.screen.watch_answer(document, found.rules(), answer)?;
    }
    Ok(())
}
