//! A sample that is a file of its own: the ways to read it, and other problems in its very form.
//!
//! `readings` lists the ways. Where the file's reader would ask the user, each answer is listed, and the program's
//! own runs settle the question. `writer` writes a problem and reads it back, so that none is unfair to a program. It
//! uses `config_text` for a config, `graph_text` for a graph, and the reader's own `Form` for other mazes.
//! `typed_graph` reads and writes the input of judges and prompts, which is in no format of ours.

mod config_text;
mod graph_text;
mod readings;
mod typed_graph;
mod writer;

use super::case::Case;
use super::mazes::PointSource;
use super::setup::{Setup, SetupDoubt};
use crate::files::format::{self, Locator, ReadError, ReadOptions};
use crate::files::source::Source;
use readings::SampleReading;
use writer::SampleWriter;

/// Why a sample cannot be used.
pub enum SampleError {
    Unreadable(ReadError),
    /// No other problem can be written in its form, for this reason.
    Unwritable(String),
}

impl From<ReadError> for SampleError {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

/// Every way to understand `source`, the likeliest first. There is at least one.
pub fn setups(source: &Source, options: &ReadOptions) -> Result<Vec<Setup>, SampleError> {
    let bytes = source.bytes_with(format::read_file)?;
    let h_bytes = options
        .h_file
        .as_deref()
        .map(format::read_file)
        .transpose()?;
    let mut typed = match str::from_utf8(&bytes) {
        Ok(text) if h_bytes.is_none() => typed_graph::setups(text, options),
        _ => Vec::new(),
    };
    let readings = match readings::of_sample(source, options) {
        Err(_) if !typed.is_empty() => return Ok(typed),
        readings => readings?,
    };
    let is_plainly_a_maze = |reading: &SampleReading| {
        reading.options == *options && reading.loaded.document.problem().maze().is_some()
    };
    let mut setups = Vec::new();
    if !readings.iter().any(is_plainly_a_maze) {
        setups.append(&mut typed);
    }
    let mut first_error = None;
    for reading in readings {
        let sample = Case {
            h_bytes: h_bytes.clone(),
            ..Case::new(reading.loaded.document.problem().clone(), bytes.to_vec())
        };
        match setup(sample, &reading, source, options) {
            Ok(setup) => setups.push(setup),
            Err(cause) => first_error = first_error.or(Some(cause)),
        }
    }
    setups.append(&mut typed);
    match first_error {
        Some(cause) if setups.is_empty() => Err(SampleError::Unwritable(cause)),
        _ => Ok(setups),
    }
}

fn setup(
    sample: Case,
    reading: &SampleReading,
    source: &Source,
    given_options: &ReadOptions,
) -> Result<Setup, String> {
    let writer = SampleWriter::learn(&sample, reading)?;
    let given = writer.given;
    let may_misplace = writer.may_misplace;
    let mut summary = Vec::new();
    let given_flags = given_options.flags();
    let mut added_flags = reading.options.flags();
    added_flags.retain(|flag| !given_flags.contains(flag));
    if !added_flags.is_empty() {
        summary.push(format!(
            "It reads {} as with {}.",
            source.name(),
            added_flags.join(" ")
        ));
    }
    if let Some(maze) = sample
        .problem
        .maze()
        .filter(|_| may_misplace || given.contains(&PointSource::ByCustom))
    {
        let start = maze.starts()[0].at;
        let end = maze.ends()[0].at;
        summary.push(format!(
            "The start was taken to be {start} and the end {end}, as x,y (see --start and --end)."
        ));
    }
    let names_end = reading
        .options
        .ends
        .iter()
        .any(|end| matches!(end, Locator::Named(_)))
        && !given_options.ends.is_empty();
    let may_traverse =
        sample.problem.graph().is_some() && !names_end && !reading.loaded.implied.is_empty();
    let mut setup = Setup::new(sample, writer, given);
    setup.names_axes = given.contains(&PointSource::ByCoordinates);
    setup.may_traverse = may_traverse;
    setup.options = reading.loaded.document.search;
    setup.summary = (!summary.is_empty()).then(|| summary.join(" "));
    setup.doubt = may_misplace.then_some(SetupDoubt::UnreadNumbers);
    Ok(setup)
}
