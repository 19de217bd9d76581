//! Deciding whether a text is a maze or a graph.

use std::path::Path;

use super::error::ReadError;
use super::file_format::Format;
use super::graph::{self, Likeness};
use super::loaded::Loaded;
use super::options::ReadOptions;
use super::{config, maze};
use crate::search::Problem;

pub(super) fn read(
    text: &str,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    if options.format == Some(Format::Config)
        || options.format.is_none() && config::is_declared(text)
    {
        return config::read(text, options);
    }
    let in_dicts = graph::dict_candidates(text, options);
    if !in_dicts.is_empty() {
        return Ok(super::weighing::weigh(in_dicts, |a, b| a == b)?.value);
    }
    match graph::recognise(text, options) {
        Some((format, Likeness::Certain)) => graph::read(text, format, options),
        _ => maze::text::read(text, path, options),
    }
}
