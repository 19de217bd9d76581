//! What is on screen as the fragment of an address, and back.
//!
//! `bfs-wave&search=astar,bfs&start=2&step=12` names a bundled maze. Any other goes last, as `maze=` and its JSON,
//! packed by zlib and written in URL-safe Base64, so that a link that is cut short fails zlib's checksum.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::files::bundled;
use crate::files::format::{self, Format, ReadOptions, Target};
use crate::files::source::Source;
use crate::screen::app::watch::{MOST_LANES, Setup};
use crate::screen::app::{App, Opened};
use crate::screen::host::{Host, MemoryHost};
use crate::search::Options;
use crate::support::text::{excerpt, nearest};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b',')
    .remove(b':')
    .remove(b'=');
const DAMAGED: &str = "it is damaged, or was cut short in copying; ask for it again";

/// What holds a fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    Link,
    Page,
}

impl Carrier {
    const fn most_characters(self) -> usize {
        match self {
            Self::Link => 100_000,
            Self::Page => 16_000_000,
        }
    }

    const fn most_unpacked(self) -> usize {
        match self {
            Self::Link => 4_000_000,
            Self::Page => 64_000_000,
        }
    }

    fn too_large(self) -> String {
        let (carrier, fix) = match self {
            Self::Link => ("link", "a saved page holds more"),
            Self::Page => ("page", "send the maze as a file"),
        };
        let (packed, unpacked) = (
            self.most_characters() / 1000,
            self.most_unpacked() / 1_000_000,
        );
        format!(
            "the maze is too large for a {carrier}, whose limit is {packed} kB, or {unpacked} MB unpacked; {fix}"
        )
    }
}

/// The open maze with its edits, the searches, the start and the step.
pub fn write(app: &App, carrier: Carrier) -> Result<String, String> {
    let (opened, watch) = (app.workspace.as_opened(), &app.watch);
    let source = opened.origin.as_ref().map(|origin| &origin.source);
    let bundled = source
        .filter(|source| matches!(source, Source::Bundled(_)))
        .filter(|&source| {
            let as_bundled = Opened::read(source.clone(), &ReadOptions::default(), &*app.cx.host);
            as_bundled.is_ok_and(|as_bundled| as_bundled.document == opened.document)
        });
    let searches: Vec<String> = watch
        .rules()
        .into_iter()
        .map(|rules| rules.options().to_string())
        .collect();
    // While the editor is open, the step is one of an earlier maze.
    let is_current = watch.shown.revision == app.workspace.revision();
    let fields = [
        (
            "junctions",
            opened.junctions.map(|options| options.to_string()),
        ),
        ("search", Some(searches.join(","))),
        (
            "start",
            (is_current && watch.start > 0).then(|| (watch.start + 1).to_string()),
        ),
        ("step", is_current.then(|| watch.step().to_string())),
        (
            "name",
            source.filter(|_| bundled.is_none()).map(Source::name),
        ),
    ];
    let written = |(key, value): (&str, Option<String>)| {
        Some(format!("{key}={}", utf8_percent_encode(&value?, ESCAPED)))
    };
    let mut parts: Vec<String> = bundled
        .map(Source::name)
        .into_iter()
        .chain(fields.into_iter().filter_map(written))
        .collect();
    if bundled.is_none() {
        let mut json = Vec::new();
        format::write(&opened.document, Target::Json, &mut json)
            .map_err(|error| error.to_string())?;
        if json.len() > carrier.most_unpacked() {
            return Err(carrier.too_large());
        }
        parts.push(format!(
            "maze={}",
            URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&json, 6))
        ));
    }
    Some(parts.join("&"))
        .filter(|fragment| fragment.len() <= carrier.most_characters())
        .ok_or_else(|| carrier.too_large())
}

/// A maze that the fragment carries becomes a file of `host`. An error is a clause that is safe to print.
pub fn read(
    fragment: &str,
    carrier: Carrier,
    host: &MemoryHost,
) -> Result<(Opened, Setup), String> {
    if fragment.len() > carrier.most_characters() {
        return Err(carrier.too_large());
    }
    // Keys that mean nothing here are passed over: a later version may add some.
    let field = |key: &str| {
        let value = fragment
            .split('&')
            .find_map(|part| part.strip_prefix(key)?.strip_prefix('='))?;
        Some(percent_decode_str(value).decode_utf8_lossy())
    };
    let number = |key| {
        field(key)
            .map(|value| value.parse::<u32>().map_err(|_| DAMAGED))
            .transpose()
    };
    let (start, step) = (number("start")?.unwrap_or(1) as usize, number("step")?);
    let source = match field("maze") {
        Some(packed) => {
            let json = unpacked(&packed, carrier)?;
            let file = Path::new(&super::file_name(&field("name").unwrap_or_default()))
                .with_extension("json");
            host.put(&file, json);
            Source::File(file)
        }
        None => bundled_named(fragment.split('&').next().unwrap_or_default())?,
    };
    let mut opened = opened_from(source, host)?;
    opened.junctions = field("junctions")
        .map(|options| options.parse::<Options>())
        .transpose()
        .map_err(clause)?;
    let problem = match opened.junctions.zip(opened.document.clone().into_maze()) {
        Some((options, maze)) => maze.junctions(options).map_err(clause)?.maze,
        None => opened.document.problem().clone(),
    };
    if !(1..=problem.start_count()).contains(&start) {
        return Err(format!(
            "it asks for start {start}, and the maze has {}",
            problem.start_count()
        ));
    }
    let searches = field("search");
    let rules = searches
        .iter()
        .flat_map(|list| Options::each_in(list))
        .take(MOST_LANES);
    let rules = rules
        .map(|options| problem.rules(options?))
        .collect::<Result<_, _>>()
        .map_err(clause)?;
    Ok((
        opened,
        Setup {
            rules,
            start: start - 1,
            step,
            ..Setup::default()
        },
    ))
}

fn clause(error: impl ToString) -> String {
    error.to_string()
}

fn unpacked(packed: &str, carrier: Carrier) -> Result<Vec<u8>, String> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    decompress_to_vec_zlib_with_limit(&bytes, carrier.most_unpacked()).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            carrier.too_large()
        } else {
            DAMAGED.into()
        }
    })
}

/// A file is taken only as a config, which spells out every cell: a picture could unpack a second time.
fn opened_from(source: Source, host: &dyn Host) -> Result<Opened, String> {
    let format = matches!(source, Source::File(_)).then_some(Format::Config);
    let mut opened = Opened::read(
        source,
        &ReadOptions {
            format,
            ..ReadOptions::default()
        },
        host,
    )
    .map_err(|error| error.headline().to_string())?;
    opened
        .origin
        .iter_mut()
        .for_each(|origin| origin.options.format = None);
    Ok(opened)
}

fn bundled_named(name: &str) -> Result<Source, String> {
    if name.contains('=') {
        return Err(DAMAGED.into());
    }
    let found = bundled::ALL
        .iter()
        .find(|maze| maze.name.eq_ignore_ascii_case(name));
    found.map(Source::Bundled).ok_or_else(|| {
        let (names, name) = (bundled::ALL.iter().map(|maze| maze.name), excerpt(name, 40));
        let fix = nearest(&name, names).map_or("o lists them".into(), |near| {
            format!("did you mean {near}?")
        });
        format!("no lesson or bundled maze is called {name}; {fix}")
    })
}
