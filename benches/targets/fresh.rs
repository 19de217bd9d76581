//! One job in a fresh copy of this program.
//!
//! That gives its peak memory. It is also fair between sizes: in one process a small job reuses the pages of its last
//! run, while a large one gets new pages from the system every time.

use std::process::Command;
use std::time::Duration;

const FLAG: &str = "--fresh-job";
const ROUNDS: usize = 5;

/// A name, and work that takes one argument and gives the time of the part that counts.
pub type Job = (&'static str, fn(&str) -> Duration);

fn run((name, _): Job, argument: &str) -> (Duration, Option<u64>) {
    let program = std::env::current_exe().expect("this program's path");
    let output = Command::new(program)
        .args([FLAG, name, argument])
        .output()
        .expect("this program runs");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).expect("a time and a peak")
}

/// The most bytes that a process held while it did `job`.
pub fn peak(job: Job, argument: &str) -> Result<f64, &'static str> {
    Ok(run(job, argument).1.ok_or("needs Linux")? as f64)
}

/// The best time with each argument. They take turns.
pub fn best_times(job: Job, arguments: [&str; 2]) -> [Duration; 2] {
    (0..ROUNDS).fold([Duration::MAX; 2], |best, _| {
        [0, 1].map(|index| best[index].min(run(job, arguments[index]).0))
    })
}

/// The job's name and argument, if this process was started to do one.
pub fn job(arguments: &[String]) -> Option<(&str, &str)> {
    match arguments {
        [flag, name, argument] if flag == FLAG => Some((name, argument)),
        _ => None,
    }
}

pub fn serve((name, argument): (&str, &str), jobs: &[Job]) {
    let (_, work) = jobs
        .iter()
        .find(|job| job.0 == name)
        .expect("a job listed in main");
    let time = work(argument);
    println!("{}", serde_json::json!([time, peak_of(std::process::id())]));
}

pub fn peak_of(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
