//! Makes a file name that comes from outside the page safe to use.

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
