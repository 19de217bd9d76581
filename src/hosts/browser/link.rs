//! Encodes what is on screen as the fragment of a URL, and decodes such a fragment.
//!
//! `bfs-wave&search=astar,bfs&start=2&step=12` names a bundled maze. Any other maze or graph comes
//! last, as `maze=` and its JSON, compressed with zlib and written in URL-safe Base64. A fragment
//! that the page makes begins with a `checksum` of the rest.
//!
//! An error is a clause for the user, and is safe to print.

use std::borrow::Cow;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::checksum;
use super::file_name::{safe_file_name, unused_file_name};
use crate::files::bundled;
use crate::files::document::Document;
use crate::files::format::{self, Format, ReadOptions, Target};
use crate::files::source::Source;
use crate::present::diagram::MAX_NODES;
use crate::screen::app::watch::{MAX_LANES, WatchSetup};
use crate::screen::app::{App, OpenError, Opened};
use crate::screen::host::{Host, MemoryHost};
use crate::search::{Options, Problem, Rules};
use crate::support::text::{closest_name, excerpt};

/// The characters of a value that are percent-encoded. Those of search options stay readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b',')
    .remove(b':')
    .remove(b'=');
/// zlib's default level.
const COMPRESSION_LEVEL: u8 = 6;
/// How much of an unknown name an error quotes.
const MAX_QUOTED_COLUMNS: usize = 40;
const DAMAGED: &str = "it is damaged, or was cut short in copying; ask for it again";
/// Someone who changes the step in the address also breaks its checksum.
const HOW_TO_EDIT: &str = "To change a link by hand, remove its check= and all up to the first &";

/// How a fragment is passed on, which decides how large it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedAs {
    /// In the address of the page.
    Link,
    /// Inside a saved copy of the page.
    SavedPage,
}

impl SharedAs {
    const fn max_fragment_length(self) -> usize {
        match self {
            Self::Link => 100_000,
            Self::SavedPage => 16_000_000,
        }
    }

    /// The limit on the JSON before compression, which also defends against a zip bomb.
    const fn max_json_bytes(self) -> usize {
        match self {
            Self::Link => 4_000_000,
            Self::SavedPage => 64_000_000,
        }
    }

    fn too_large_error(self) -> String {
        let (noun, advice) = match self {
            Self::Link => ("link", "a saved page holds more"),
            Self::SavedPage => ("page", "send the maze as a file"),
        };
        let kilobytes = self.max_fragment_length() / 1000;
        let megabytes = self.max_json_bytes() / 1_000_000;
        format!(
            "the maze is too large for a {noun}, whose limit is {kilobytes} kB, or {megabytes} MB unpacked; {advice}"
        )
    }
}

/// Why a fragment did not open.
pub enum LinkError {
    /// The cause, as a clause for the user.
    Invalid(String),
    /// The fragment's document can be read in several ways.
    NeedsChoice(OpenError),
}

impl From<String> for LinkError {
    fn from(cause: String) -> Self {
        Self::Invalid(cause)
    }
}

/// The document that was last compressed. The address changes at every step, and its document
/// seldom does.
#[derive(Default)]
pub struct CompressionCache {
    last: Option<CompressedDocument>,
}

struct CompressedDocument {
    document: Document<Problem>,
    shared_as: SharedAs,
    result: Result<String, String>,
}

impl CompressionCache {
    fn compress(
        &mut self,
        document: &Document<Problem>,
        shared_as: SharedAs,
    ) -> Result<String, String> {
        if let Some(last) = &self.last
            && last.shared_as == shared_as
            && last.document == *document
        {
            return last.result.clone();
        }
        let result = compress_document(document, shared_as);
        self.last = Some(CompressedDocument {
            document: document.clone(),
            shared_as,
            result: result.clone(),
        });
        result
    }
}

/// Encodes the open document with its edits, and the searches, the start and the step on screen.
pub fn encode(
    app: &App,
    shared_as: SharedAs,
    cache: &mut CompressionCache,
) -> Result<String, String> {
    let opened = app.workspace.as_opened();
    let source = opened.origin.as_ref().map(|origin| &origin.source);

    let mut parts = Vec::new();
    match source {
        Some(source) if is_unedited_bundled(source, &opened, &*app.cx.host) => {
            parts.push(source.name());
            parts.extend(search_fields(app, &opened));
        }
        _ => {
            parts.extend(search_fields(app, &opened));
            if let Some(source) = source {
                parts.push(encode_field("name", &source.name()));
            }
            let compressed = cache.compress(&opened.document, shared_as)?;
            parts.push(format!("maze={compressed}"));
        }
    }

    let fragment = checksum::add(&parts.join("&"));
    if fragment.len() > shared_as.max_fragment_length() {
        return Err(shared_as.too_large_error());
    }
    Ok(fragment)
}

/// Whether `opened` is a bundled maze without changes, so that its name is enough for a link.
fn is_unedited_bundled(source: &Source, opened: &Opened, host: &dyn Host) -> bool {
    if !matches!(source, Source::Bundled(_)) {
        return false;
    }
    Opened::read(source.clone(), &ReadOptions::default(), host)
        .is_ok_and(|original| original.document == opened.document)
}

/// The fields that say how the document is searched, and how far the search has come.
fn search_fields(app: &App, opened: &Opened) -> Vec<String> {
    let watch = &app.watch;
    let mut fields = Vec::new();
    if let Some(options) = opened.junctions {
        fields.push(encode_field("junctions", &options.to_string()));
    }

    let searches: Vec<String> = app
        .searches_on_screen()
        .into_iter()
        .map(|rules| rules.options().to_string())
        .collect();
    fields.push(encode_field("search", &searches.join(",")));

    // While the editor is open, the start and the step may belong to an earlier revision.
    if watch.snapshot.revision == app.workspace.revision() {
        if watch.start > 0 {
            let start_number = watch.start + 1;
            fields.push(encode_field("start", &start_number.to_string()));
        }
        fields.push(encode_field("step", &watch.step().to_string()));
    }
    fields
}

fn encode_field(key: &str, value: &str) -> String {
    format!("{key}={}", utf8_percent_encode(value, ESCAPED))
}

/// The document as JSON, compressed and written in Base64.
fn compress_document(document: &Document<Problem>, shared_as: SharedAs) -> Result<String, String> {
    // Each cell takes a byte or more, so a huge maze is refused without being written.
    if let Some(maze) = document.problem().maze()
        && u64::from(maze.grid().width()) * u64::from(maze.grid().height())
            > shared_as.max_json_bytes() as u64
    {
        return Err(shared_as.too_large_error());
    }
    let json = json_of(document)?;
    if json.len() > shared_as.max_json_bytes() {
        return Err(shared_as.too_large_error());
    }
    Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, COMPRESSION_LEVEL)))
}

fn json_of(document: &Document<Problem>) -> Result<Vec<u8>, String> {
    let mut json = Vec::new();
    format::write(document, Target::Json, &mut json).map_err(error_text)?;
    Ok(json)
}

/// Decodes a fragment into the document to open and the searches to show. A document that the
/// fragment contains becomes a file of `host`.
///
/// Fields with unknown keys are ignored, because a later version may add some.
pub fn decode(
    fragment: &str,
    shared_as: SharedAs,
    host: &MemoryHost,
) -> Result<(Opened, WatchSetup), LinkError> {
    if fragment.len() > shared_as.max_fragment_length() {
        return Err(shared_as.too_large_error().into());
    }
    let fields = checksum::verify(fragment).map_err(|_| format!("{DAMAGED}. {HOW_TO_EDIT}"))?;
    let fragment = fields.as_str();
    let start_number = number_field(fragment, "start")?.unwrap_or(1) as usize;
    let step = number_field(fragment, "step")?;

    let mut opened = decode_document(fragment, shared_as, host)?;
    if let Some(options) = field(fragment, "junctions") {
        opened.junctions = Some(options.parse::<Options>().map_err(error_text)?);
    }

    let problem = searched_problem(&opened)?;
    let start_count = problem.start_count();
    if !(1..=start_count).contains(&start_number) {
        let cause = format!("it asks for start {start_number}, and the maze has {start_count}");
        return Err(cause.into());
    }
    let setup = WatchSetup {
        rules: decode_searches(fragment, &problem)?,
        start: start_number - 1,
        step,
        ..WatchSetup::default()
    };
    Ok((opened, setup))
}

/// The decoded value of the first field of `fragment` that has this `key`.
fn field<'a>(fragment: &'a str, key: &str) -> Option<Cow<'a, str>> {
    let value = fragment
        .split('&')
        .find_map(|part| part.strip_prefix(key)?.strip_prefix('='))?;
    Some(percent_decode_str(value).decode_utf8_lossy())
}

/// The value of a field that may be missing, but must otherwise be a number.
fn number_field(fragment: &str, key: &str) -> Result<Option<u32>, String> {
    let Some(value) = field(fragment, key) else {
        return Ok(None);
    };
    let number = value.parse().map_err(|_| DAMAGED)?;
    Ok(Some(number))
}

/// Opens the bundled maze that `fragment` names, or the document that it contains.
fn decode_document(
    fragment: &str,
    shared_as: SharedAs,
    host: &MemoryHost,
) -> Result<Opened, LinkError> {
    let Some(compressed) = field(fragment, "maze") else {
        let first_part = fragment.split('&').next().unwrap_or_default();
        return open_source(find_bundled(first_part)?, host);
    };
    let json = decompress_document(&compressed, shared_as)?;
    let name = safe_file_name(&field(fragment, "name").unwrap_or_default());
    let name = Path::new(&name);
    // Back leads to a file that the page may still have, under its own name or as JSON.
    for file in [name.to_owned(), name.with_extension("json")] {
        if let Ok(opened) = Opened::read(Source::File(file), &ReadOptions::default(), host)
            && json_of(&opened.document).is_ok_and(|written| written == json)
        {
            return Ok(opened);
        }
    }
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let file = unused_file_name(&stem, "json", host);
    host.put(&file, json);
    open_source(Source::File(file), host)
}

/// The inverse of [`compress_document`].
fn decompress_document(compressed: &str, shared_as: SharedAs) -> Result<Vec<u8>, String> {
    let bytes = URL_SAFE_NO_PAD.decode(compressed).map_err(|_| DAMAGED)?;
    match decompress_to_vec_zlib_with_limit(&bytes, shared_as.max_json_bytes()) {
        Ok(json) => Ok(json),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(shared_as.too_large_error())
        }
        Err(_) => Err(DAMAGED.into()),
    }
}

fn find_bundled(name: &str) -> Result<Source, String> {
    // A fragment that begins with a field had a `maze=` field too, which has been cut off.
    if name.contains('=') {
        return Err(DAMAGED.into());
    }
    let found = bundled::ALL
        .iter()
        .find(|maze| maze.name.eq_ignore_ascii_case(name));
    if let Some(maze) = found {
        return Ok(Source::Bundled(maze));
    }

    let name = excerpt(name, MAX_QUOTED_COLUMNS);
    let known_names = bundled::ALL.iter().map(|maze| maze.name);
    let advice = match closest_name(&name, known_names) {
        Some(similar_name) => format!("did you mean {similar_name}?"),
        None => "o lists them".to_owned(),
    };
    Err(format!(
        "no lesson or bundled maze is called {name}; {advice}"
    ))
}

/// Reads the document of a fragment.
///
/// A contained document is read only as a config, which spells out every cell. A picture would be
/// decompressed a second time, and so could get round the limit on size.
fn open_source(source: Source, host: &dyn Host) -> Result<Opened, LinkError> {
    let mut options = ReadOptions::default();
    if matches!(source, Source::File(_)) {
        options.format = Some(Format::Config);
    }
    let mut opened = match Opened::read_or_ask(source, options, host) {
        Ok(opened) => opened,
        Err(question) if question.has_screen() => return Err(LinkError::NeedsChoice(question)),
        Err(failure) => return Err(failure.error.headline().into()),
    };
    // The user did not choose the format, so it is not remembered with the file.
    if let Some(origin) = &mut opened.origin {
        origin.options.format = None;
    }
    Ok(opened)
}

/// The problem that the searches run on: the graph of a maze or a puzzle if the fragment asks for
/// that, and otherwise the document's own.
fn searched_problem(opened: &Opened) -> Result<Problem, String> {
    if let Some(options) = opened.junctions {
        let junctions = opened
            .document
            .as_graph(options, MAX_NODES)
            .map_err(error_text)?;
        return Ok(junctions.maze);
    }
    Ok(opened.document.problem().clone())
}

/// The rules of each search that `fragment` lists, up to as many as the screen can show.
fn decode_searches(fragment: &str, problem: &Problem) -> Result<Vec<Rules>, String> {
    let Some(list) = field(fragment, "search") else {
        return Ok(Vec::new());
    };
    Options::parse_list(&list)
        .take(MAX_LANES)
        .map(|options| problem.rules(options?))
        .collect::<Result<_, _>>()
        .map_err(error_text)
}

fn error_text(error: impl ToString) -> String {
    error.to_string()
}
