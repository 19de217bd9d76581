//! What a folder holds, found by a job.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::spelling::paths_meant_by;
use crate::files::bundled::Bundled;
use crate::screen::app::opened::children;
use crate::screen::app::popup::typed_path;
use crate::screen::host::{Found, Host};
use crate::support::text::printable;

/// The search through subfolders stops after this many files.
pub const MOST_NESTED: usize = 50_000;
const BATCH: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Bundled(&'static Bundled),
    Folder(PathBuf),
    File(PathBuf),
}

/// The headings of the list, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// A path that was typed or pasted.
    Typed,
    Lessons,
    Bundled,
    Folder,
    /// In a subfolder, and listed only when it matches what was typed.
    Nested,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Safe to print.
    pub name: String,
    pub destination: Destination,
    pub group: Group,
}

impl Item {
    /// The file or folder that `text` names, if it is a path that leads out of `folder`.
    pub(super) fn typed(text: &str, folder: &Path, host: &dyn Host) -> Option<Self> {
        let (readings, path_of) = (paths_meant_by(text), |text: &str| {
            folder.join(typed_path(text, host))
        });
        let text = readings
            .iter()
            .find(|text| host.resolve(&path_of(text)).is_some())
            .or(readings.first())?;
        let path = path_of(text);
        let destination = match host.resolve(&path) {
            Some(Found {
                path,
                is_folder: true,
            }) => Destination::Folder(path),
            _ => Destination::File(path),
        };
        Some(Self {
            name: printable(text).into_owned(),
            destination,
            group: Group::Typed,
        })
    }
}

pub type Batch = Result<Vec<Item>, String>;

/// Reports the folder's own items, and then the files below it a batch at a time.
pub fn list(folder: PathBuf, host: Arc<dyn Host>) -> impl Iterator<Item = Option<Batch>> + Send {
    let (mut walk, mut room) = (None, MOST_NESTED);
    std::iter::from_fn(move || {
        let Some(walk) = &mut walk else {
            walk = Some(host.walk(&folder).peekable());
            return Some(Some(own_entries(&folder, &*host)));
        };
        if room == 0 || walk.peek().is_none() {
            return None;
        }
        let nested = walk
            .take(BATCH)
            .filter(|found| !found.is_folder && found.path.parent() != Some(&folder));
        let items: Vec<Item> = nested
            .take(room)
            .map(|found| item(found, &folder, Group::Nested))
            .collect();
        room -= items.len();
        Some((!items.is_empty()).then_some(Ok(items)))
    })
}

fn own_entries(folder: &Path, host: &dyn Host) -> Batch {
    let mut children =
        children(folder, host).map_err(|error| format!("This folder cannot be read: {error}."))?;
    children.sort_by_key(|child| !child.is_folder);
    Ok(children
        .into_iter()
        .map(|child| item(child, folder, Group::Folder))
        .collect())
}

fn item(Found { path, is_folder }: Found, folder: &Path, group: Group) -> Item {
    let name =
        printable(&path.strip_prefix(folder).unwrap_or(&path).to_string_lossy()).into_owned();
    match is_folder {
        true => Item {
            name: name + "/",
            destination: Destination::Folder(path),
            group,
        },
        false => Item {
            name,
            destination: Destination::File(path),
            group,
        },
    }
}
