//! Each limit on a file gives a clear refusal, on Linux under a 1 GiB cap on memory.

use assert_cmd::Command;

use crate::support::{BINARY, run_with};

/// `mazescope convert FILE`, with its memory capped where the shell can do that.
fn convert(file: &str) -> Command {
    let mut command = Command::new(if cfg!(target_os = "linux") {
        "sh"
    } else {
        BINARY
    });
    if cfg!(target_os = "linux") {
        command.args(["-c", r#"ulimit -v 1048576 && exec "$0" "$@""#, BINARY]);
    }
    command.args(["convert", file]);
    command
}

#[track_caller]
fn refused(command: &mut Command, message: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && said.contains(message) && said.len() < 500,
        "{said}"
    );
}

#[test]
fn a_maze_past_the_limits_is_refused() {
    for text in [
        "1".repeat(16_385),
        "1,".repeat(16_385),
        "1\n".repeat(16_385),
        "#\n".repeat(100_000),
        format!("{}\n{}", "# ##".repeat(4000), "#\n".repeat(5000)),
        format!("[[{}]]", "1,".repeat(16_385)),
        format!("[{}]", "[1],".repeat(16_385)),
        format!("{}+\n|", "+-".repeat(9000)),
        "99999 99999\n11\n11".to_owned(),
        "{maze: '9000 9000\n11\n11'}".to_owned(),
        "type octile\nheight 4000000000\nwidth 4000000000\nmap\n..".to_owned(),
        (0..8)
            .map(|y| format!("4000000000 {y} 1 1 1 1\n"))
            .collect(),
    ] {
        refused(convert("-").write_stdin(text), "16,384");
    }
    assert_eq!(run_with(&["convert", "-"], "1".repeat(16_384)).code, 0);
    assert_eq!(run_with(&["convert", "-"], "1\n".repeat(16_384)).code, 0);
}

#[test]
fn a_picture_that_claims_to_be_huge_is_refused() {
    for (side, message) in [
        (2_000_000_000, "too large"),
        (8193, "too large"),
        (8192, "damaged"),
    ] {
        let mut picture = Vec::new();
        drop(
            png::Encoder::new(&mut picture, side, side)
                .write_header()
                .unwrap(),
        );
        refused(convert("-").write_stdin(picture), message);
    }
}

#[test]
fn too_many_points_are_refused() {
    let drawing = |rows| {
        format!(
            "{}G{}",
            format!("{}\n", "S".repeat(1000)).repeat(rows),
            ".".repeat(999)
        )
    };
    assert_eq!(
        run_with(&["convert", "-", "--start", "S"], drawing(100)).code,
        0
    );
    refused(
        convert("-")
            .args(["--start", "S"])
            .write_stdin(drawing(101)),
        "more than 100,000 starts",
    );
    let config = format!("{{maze: '1', end: [{}]}}", "{},".repeat(100_001));
    refused(convert("-").write_stdin(config), "more than 100,000 ends");
}

#[test]
fn nesting_stops_at_512() {
    let nested = |depth| {
        format!(
            "{{maze: '1', deep: {}{}}}",
            "[".repeat(depth),
            "]".repeat(depth)
        )
    };
    assert_eq!(run_with(&["convert", "-"], nested(511)).code, 0);
    refused(convert("-").write_stdin(nested(512)), "the limit is 512");
    refused(
        convert("-").write_stdin("[".repeat(100_000)),
        "the limit is 512",
    );
}

#[cfg(unix)]
#[test]
fn a_huge_file_and_an_endless_stream_are_refused() {
    let sparse = tempfile::NamedTempFile::new().unwrap();
    sparse.as_file().set_len((300 << 20) + 1).unwrap();
    refused(&mut convert(sparse.path().to_str().unwrap()), "300 MiB");
    refused(&mut convert("/dev/zero"), "300 MiB");
}

#[cfg(unix)]
#[test]
fn a_pipe_may_be_named() {
    assert_eq!(
        run_with(&["convert", "/dev/stdin"], "S.G").out,
        run_with(&["convert", "-"], "S.G").out
    );
}
