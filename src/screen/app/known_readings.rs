//! Remembers how each file was last read, so that a file which is opened again is not asked about
//! again.

use super::opened::Origin;
use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::screen::host::Host;

/// The options to read each file with.
#[derive(Clone)]
pub struct KnownReadings {
    /// The options for any file that has not been open, or has changed since.
    default: ReadOptions,
    /// Each origin has its file's canonical path.
    origins: Vec<Origin>,
}

impl KnownReadings {
    pub const fn new(default: ReadOptions) -> Self {
        Self {
            default,
            origins: Vec::new(),
        }
    }

    /// Records how a document was read, in place of any earlier reading of its source.
    pub fn remember(&mut self, origin: &Origin, host: &dyn Host) {
        let source = canonical(&origin.source, host);
        self.origins.retain(|known| known.source != source);
        self.origins.push(Origin {
            source,
            ..origin.clone()
        });
    }

    /// The options with which `source` was last read if it is still the same, or else the default.
    pub fn options_for(&self, source: &Source, host: &dyn Host) -> ReadOptions {
        let source = canonical(source, host);
        let stamp = match &source {
            Source::File(path) => host.stamp(path),
            Source::Piped(_) | Source::Bundled(_) => None,
        };
        let mut origins = self.origins.iter();
        match origins.find(|known| known.source == source && known.stamp == stamp) {
            Some(known) => ReadOptions {
                junctions: self.default.junctions,
                ..known.options.clone()
            },
            None => self.default.clone(),
        }
    }
}

/// `source` in a form that is the same by whatever path a file was named.
pub fn canonical(source: &Source, host: &dyn Host) -> Source {
    if let Source::File(path) = source
        && let Some(entry) = host.resolve(path)
    {
        return Source::File(entry.path);
    }
    source.clone()
}
