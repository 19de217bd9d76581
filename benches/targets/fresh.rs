//! Runs one job in a fresh copy of this program.
//!
//! A fresh process gives the job's peak memory. It also compares sizes fairly: in one process a
//! small job reuses the pages of its last run, while a large one gets new pages every time.

use std::process::Command;
use std::time::Duration;

/// The flag that tells a copy of this program to do one job.
const FLAG: &str = "--fresh-job";
const ROUNDS: usize = 5;

/// Work that a copy of this program can be asked for by name.
#[derive(Clone, Copy)]
pub struct FreshJob {
    pub name: &'static str,
    /// Does the work for one argument, and returns the time of the part that counts.
    pub work: fn(&str) -> Duration,
}

/// The job that this process was started to do.
pub struct JobRequest<'a> {
    name: &'a str,
    argument: &'a str,
}

/// The time and memory that a process used.
pub struct Usage {
    pub time: Duration,
    /// Only Linux reports this.
    pub peak_bytes: Option<u64>,
}

fn run(job: FreshJob, argument: &str) -> Usage {
    let program = std::env::current_exe().expect("this program should know its own path");
    let output = Command::new(program)
        .args([FLAG, job.name, argument])
        .output()
        .expect("a copy of this program should start");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let (time, peak_bytes) = serde_json::from_slice(&output.stdout)
        .expect("the job should print its time and its peak memory");
    Usage { time, peak_bytes }
}

/// The most bytes that a process held while it did `job`, or the reason that this is unknown.
pub fn peak(job: FreshJob, argument: &str) -> Result<f64, &'static str> {
    Ok(run(job, argument).peak_bytes.ok_or("needs Linux")? as f64)
}

/// The best time of `job` with each argument. The arguments take turns.
pub fn best_fresh_times(job: FreshJob, arguments: [&str; 2]) -> [Duration; 2] {
    let mut best_times = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (best_time, argument) in best_times.iter_mut().zip(arguments) {
            *best_time = run(job, argument).time.min(*best_time);
        }
    }
    best_times
}

/// The job that the command line asks for, if it asks for one.
pub fn requested_job(arguments: &[String]) -> Option<JobRequest<'_>> {
    match arguments {
        [flag, name, argument] if flag == FLAG => Some(JobRequest { name, argument }),
        _ => None,
    }
}

/// Does the requested one of `jobs`, and prints its usage as JSON for the parent process.
pub fn serve(request: JobRequest<'_>, jobs: &[FreshJob]) {
    let job = jobs
        .iter()
        .find(|job| job.name == request.name)
        .expect("the job should be listed in `main`");
    let time = (job.work)(request.argument);
    println!("{}", serde_json::json!([time, peak_of(std::process::id())]));
}

/// The most bytes that a running process has held so far. Linux calls this its high water mark.
pub fn peak_of(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
