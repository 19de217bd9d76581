//! The items that the picker can list, and the job that finds those in a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dropped_path::paths_meant_by;
use crate::files::bundled::{self, Bundled};
use crate::files::source::Source;
use crate::screen::app::edit::BlankKind;
use crate::screen::app::opened::visible_entries;
use crate::screen::app::widgets::typed_path;
use crate::screen::host::{FolderEntry, Host};
use crate::support::text::printable;

/// The search through subfolders stops after this many files.
const MAX_NESTED_FILES: usize = 50_000;
/// The job looks at this many files and folders each time it is advanced.
const BATCH_SIZE: usize = 1000;

/// What choosing an item opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemTarget {
    /// The editor, on a new document of this kind.
    Blank(BlankKind),
    Bundled(&'static Bundled),
    Folder(PathBuf),
    File(PathBuf),
}

impl ItemTarget {
    /// Where to read the maze from, unless this is a folder or is blank.
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::Bundled(maze) => Some(Source::Bundled(maze)),
            Self::File(path) => Some(Source::File(path.clone())),
            Self::Blank(_) | Self::Folder(_) => None,
        }
    }
}

/// The sections of the list, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemGroup {
    /// A path that was typed or pasted.
    Typed,
    Blank,
    /// The lessons of the group with this title.
    Lessons(&'static str),
    Bundled,
    Folder,
    /// A file in a subfolder, which is listed only when it matches the filter.
    Nested,
}

/// A maze, a file or a folder that the user can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PickerItem {
    /// The name is safe to print.
    pub name: String,
    pub destination: ItemTarget,
    pub group: ItemGroup,
}

impl PickerItem {
    /// The file or folder that `text` names, if `text` is a path and not a search. A relative path
    /// begins at `folder`.
    pub(super) fn of_typed_path(text: &str, folder: &Path, host: &dyn Host) -> Option<Self> {
        let full_path = |text: &str| folder.join(typed_path(text, host));
        let candidates = paths_meant_by(text);
        let existing = candidates
            .iter()
            .find(|candidate| host.resolve(&full_path(candidate)).is_some());
        let chosen = existing.or(candidates.first())?;
        let path = full_path(chosen);
        let destination = match host.resolve(&path) {
            Some(found) if found.is_folder => ItemTarget::Folder(found.path),
            _ => ItemTarget::File(path),
        };
        Some(Self {
            name: printable(chosen).into_owned(),
            destination,
            group: ItemGroup::Typed,
        })
    }

    fn of_blank(kind: BlankKind) -> Self {
        Self {
            name: kind.title().into(),
            destination: ItemTarget::Blank(kind),
            group: ItemGroup::Blank,
        }
    }

    fn of_bundled(maze: &'static Bundled) -> Self {
        let group = match maze.lesson_group() {
            Some(title) => ItemGroup::Lessons(title),
            None => ItemGroup::Bundled,
        };
        Self {
            name: maze.name.into(),
            destination: ItemTarget::Bundled(maze),
            group,
        }
    }

    /// An item that is named by its path from `folder`.
    fn of_found(found: FolderEntry, folder: &Path, group: ItemGroup) -> Self {
        let relative = found.path.strip_prefix(folder).unwrap_or(&found.path);
        // A search for `week/deep` should work on every system, so the separator is always `/`.
        let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
        let mut name = printable(&parts.join("/")).into_owned();
        let destination = if found.is_folder {
            name.push('/');
            ItemTarget::Folder(found.path)
        } else {
            ItemTarget::File(found.path)
        };
        Self {
            name,
            destination,
            group,
        }
    }
}

/// The items that are known without reading `folder`: the blank documents, the bundled ones, and
/// the folder's parent.
pub fn initial_items(folder: &Path) -> Vec<PickerItem> {
    let mut items: Vec<PickerItem> = bundled::ALL.iter().map(PickerItem::of_bundled).collect();
    items.sort_by_key(|item| item.group == ItemGroup::Bundled);
    items.splice(..0, BlankKind::ALL.map(PickerItem::of_blank));
    if let Some(parent) = folder.parent() {
        items.push(PickerItem {
            name: "../".into(),
            destination: ItemTarget::Folder(parent.into()),
            group: ItemGroup::Folder,
        });
    }
    items
}

/// One report of the listing job: some items, or why the folder cannot be read.
pub type ItemBatch = Result<Vec<PickerItem>, String>;

/// A job that reports the folder's own items, and then the files below it a batch at a time.
pub fn list(
    folder: PathBuf,
    host: Arc<dyn Host>,
) -> impl Iterator<Item = Option<ItemBatch>> + Send {
    let mut walk = None;
    let mut files_left = MAX_NESTED_FILES;
    std::iter::from_fn(move || {
        let Some(walk) = &mut walk else {
            walk = Some(host.walk(&folder).peekable());
            return Some(Some(own_items(&folder, &*host)));
        };
        if files_left == 0 || walk.peek().is_none() {
            return None;
        }
        let items: Vec<PickerItem> = walk
            .take(BATCH_SIZE)
            .filter(|found| !found.is_folder && found.path.parent() != Some(&folder))
            .take(files_left)
            .map(|found| PickerItem::of_found(found, &folder, ItemGroup::Nested))
            .collect();
        files_left -= items.len();
        let report = if items.is_empty() {
            None
        } else {
            Some(Ok(items))
        };
        Some(report)
    })
}

/// What lies directly in `folder`, with the folders first.
fn own_items(folder: &Path, host: &dyn Host) -> ItemBatch {
    let mut children = visible_entries(folder, host)
        .map_err(|error| format!("This folder cannot be read: {error}."))?;
    children.sort_by_key(|child| !child.is_folder);
    let items = children
        .into_iter()
        .map(|child| PickerItem::of_found(child, folder, ItemGroup::Folder));
    Ok(items.collect())
}
