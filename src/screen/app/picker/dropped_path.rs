//! Recognises a path in typed or pasted text. A terminal pastes the path of a file that is dropped
//! on it: bare, quoted, escaped as for a shell, or as a `file://` URL.

use std::path::{self, Path};

use percent_encoding::percent_decode_str;

/// The paths that `text` may mean. The literal ones come first, because a shell's rules would drop
/// the backslashes of a Windows path.
pub fn paths_meant_by(text: &str) -> Vec<String> {
    let text = text.trim();
    let unquoted = text.trim_matches(['\'', '"']);
    let mut candidates = vec![text.to_owned(), unquoted.to_owned()];
    candidates.extend(first_shell_word(text));
    let from_urls: Vec<String> = candidates
        .iter()
        .filter_map(|candidate| path_of_url(candidate))
        .collect();
    candidates.extend(from_urls);
    candidates.retain(|candidate| is_path(candidate));
    candidates
}

/// The first word of `text` as a shell would split it, if all the words are paths or URLs. Several
/// files may be dropped at once.
fn first_shell_word(text: &str) -> Option<String> {
    let words = shlex::split(text)?;
    let are_all_files = words
        .iter()
        .all(|word| is_path(word) || word.starts_with("file:"));
    if !are_all_files {
        return None;
    }
    words.into_iter().next()
}

fn is_path(text: &str) -> bool {
    Path::new(text).has_root() || begins_at_named_folder(text, path::is_separator)
}

/// Whether `text` begins with `~/`, `../` or `./`, for any separator.
fn begins_at_named_folder(text: &str, is_separator: fn(char) -> bool) -> bool {
    text.split_once(is_separator)
        .is_some_and(|(first, _)| ["~", "..", "."].contains(&first))
}

fn path_of_url(url: &str) -> Option<String> {
    let host_and_path = url.strip_prefix("file://")?;
    let encoded = &host_and_path[host_and_path.find('/')?..];
    let path = percent_decode_str(encoded).decode_utf8_lossy();
    // In `file:///C:/maze.json`, the path begins at the drive.
    let after_slash = &path[1..];
    if Path::new(after_slash).has_root() {
        Some(after_slash.to_owned())
    } else {
        Some(path.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_begin_with_any_separator_of_its_system() {
        let (unix, windows) = (|c| c == '/', |c| c == '/' || c == '\\');
        for text in [r"..\", r"~\mazes", r".\a/b"] {
            assert!(
                begins_at_named_folder(text, windows) && !begins_at_named_folder(text, unix),
                "{text}"
            );
        }
        assert!(begins_at_named_folder("../a", windows) && begins_at_named_folder("../a", unix));
        assert!(
            ![r"a\..\b", "..", r"~a\b"]
                .iter()
                .any(|text| begins_at_named_folder(text, windows))
        );
    }
}
