//! The `mazescope` program.

fn main() -> std::process::ExitCode {
    mazescope::main()
}
