//! Running the binary and finding the files that tests need.

use std::path::PathBuf;

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mazescope");

/// The path of Python itself. `python3` may be a version manager's script, which takes several
/// times as long to start.
#[cfg(unix)]
pub static PYTHON: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
    let script = "import sys; print(sys.executable, end='')";
    finish(Command::new("python3").args(["-c", script])).out
});

/// What a finished run left behind.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs `mazescope` in the project's folder, with `input` on standard input.
pub fn run_with(args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    finish(Command::new(BINARY).args(args).write_stdin(input))
}

/// Runs a shell script in `folder`, in which `$0` is `mazescope`.
#[cfg(unix)]
pub fn run_script(script: &str, folder: &std::path::Path) -> Ran {
    finish(
        Command::new("sh")
            .args(["-c", script, BINARY])
            .current_dir(folder),
    )
}

fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().expect("killed by a signal"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(args: &[&str]) -> Ran {
    run_with(args, "")
}

/// A file among the public mazes.
pub fn corpus(file: &str) -> PathBuf {
    PathBuf::from(
        std::env::var_os("MAZESCOPE_CORPUS")
            .expect("set MAZESCOPE_CORPUS to the folder of public mazes"),
    )
    .join(file)
}
