//! Names the files that come from outside the page.

use std::path::PathBuf;

use crate::screen::host::Host;

const MAX_NAME_CHARS: usize = 200;
/// The name of a file whose own name has nothing usable in it.
const DEFAULT_NAME: &str = "maze";

/// Strips the folders and any leading dots from `name`, so that the file stays in the page's one
/// folder and is not hidden.
pub fn safe_file_name(name: &str) -> String {
    let last_component = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let visible_name = last_component.trim_start_matches('.');
    if visible_name.is_empty() {
        DEFAULT_NAME.into()
    } else {
        visible_name.chars().take(MAX_NAME_CHARS).collect()
    }
}

/// `STEM.EXTENSION`, or if `host` has that file, `STEM-2.EXTENSION` and so on.
pub fn unused_file_name(stem: &str, extension: &str, host: &dyn Host) -> PathBuf {
    let mut file = PathBuf::from(format!("{stem}.{extension}"));
    let mut number = 1;
    while host.stamp(&file).is_some() {
        number += 1;
        file = format!("{stem}-{number}.{extension}").into();
    }
    file
}
