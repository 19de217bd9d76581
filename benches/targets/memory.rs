//! Peak memory, measured by running one job in a fresh copy of this program.

use std::process::Command;

const FLAG: &str = "--peak-memory-of";

/// A name, and work that takes one argument.
pub type Job = (&'static str, fn(&str));

/// The most bytes that a process held while it did `job`, and how many it began with.
pub fn peak_and_base((name, _): Job, argument: &str) -> Result<[f64; 2], &'static str> {
    peak_so_far().ok_or("needs Linux")?;
    let program = std::env::current_exe().expect("this program's path");
    let output = Command::new(program).args([FLAG, name, argument]).output().expect("this program runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8_lossy(&output.stdout);
    let mut figures = text.split_whitespace().map(|figure| figure.parse().expect("a number of bytes"));
    Ok([(); 2].map(|()| figures.next().expect("two figures")))
}

/// The job's name and argument, if this process was started to do one.
pub fn job(arguments: &[String]) -> Option<(&str, &str)> {
    match arguments {
        [flag, name, argument] if flag == FLAG => Some((name, argument)),
        _ => None,
    }
}

pub fn serve((name, argument): (&str, &str), jobs: &[Job]) {
    let base = peak_so_far();
    let (_, work) = jobs.iter().find(|job| job.0 == name).expect("a job listed in main");
    work(argument);
    [peak_so_far(), base].into_iter().flatten().for_each(|bytes| println!("{bytes}"));
}

fn peak_so_far() -> Option<u64> {
    peak_of(std::process::id())
}

pub fn peak_of(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
