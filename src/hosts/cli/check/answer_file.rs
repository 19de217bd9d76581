//! Reads the bytes of an answer, within the limits on its size.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::classroom::homework::{MAX_ANSWER_BYTES, check_answer_length};
use crate::files::format::{self, ReadError};
use crate::files::source::is_standard_stream;

/// A sheet's answer is short, and the output of a program that never stopped would hold up the
/// marking of the whole class.
const MAX_SUBMISSION_BYTES: u64 = 1 << 20;

/// Reads an answer that the user named: a file, or `-` for standard input.
pub fn read_answer(path: &Path) -> Result<Vec<u8>, ReadError> {
    if !is_standard_stream(path) {
        check_answer_length(path.metadata().map_or(0, |metadata| metadata.len()))?;
        return format::read_file(path);
    }
    if io::stdin().is_terminal() {
        return Err(ReadError::new(
            "nothing is piped in; pipe an answer to it, or name a file",
        ));
    }
    // One byte past the limit is enough for the marker to refuse it.
    format::read_limited(io::stdin().lock().take(MAX_ANSWER_BYTES + 1))
}

/// Reads a file that a student handed in. It must be a regular file, as opening a named pipe would
/// wait for ever, and a link may lead to what is not the student's.
pub fn read_submission(path: &Path) -> Result<Vec<u8>, ReadError> {
    match path.symlink_metadata() {
        Ok(metadata) if !metadata.is_file() => Err(ReadError::new(
            "this is a link or a device; put the file itself there",
        )),
        Ok(metadata) if metadata.len() > MAX_SUBMISSION_BYTES => Err(ReadError::new(
            "this is over 1 MiB, too large for a sheet; keep only the answer, as plain text",
        )),
        _ => read_answer(path),
    }
}
