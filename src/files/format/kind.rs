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
        || options.format.is_none() && config::has_our_keys(text)
    {
        return config::read(text, options);
    }
    match graph::recognise(text, options) {
        Some((format, Likeness::Certain)) => graph::read(text, format, options),
        _ => maze::text::read(text, path, options),
    }
}
