//! How terminals spell the path of a file that is dropped on them.

use std::path::{self, Path};

use percent_encoding::percent_decode_str;

/// The paths that `text` may mean. The literal ones come first, as a shell's rules would eat Windows's backslashes.
pub fn paths_meant_by(text: &str) -> Vec<String> {
    let text = text.trim();
    let mut readings = vec![text.to_owned(), text.trim_matches(['\'', '"']).to_owned()];
    // Several files may be dropped at once, and the first is taken.
    let words = shlex::split(text).filter(|words| {
        words
            .iter()
            .all(|word| is_path(word) || word.starts_with("file:"))
    });
    readings.extend(words.into_iter().flatten().next());
    let addressed: Vec<String> = readings
        .iter()
        .filter_map(|reading| path_of_address(reading))
        .collect();
    readings
        .into_iter()
        .chain(addressed)
        .filter(|reading| is_path(reading))
        .collect()
}

fn is_path(text: &str) -> bool {
    Path::new(text).has_root() || has_lead(text, path::is_separator)
}

/// Whether `text` begins at the home folder, the parent or this one.
fn has_lead(text: &str, is_separator: fn(char) -> bool) -> bool {
    text.split_once(is_separator)
        .is_some_and(|(lead, _)| ["~", "..", "."].contains(&lead))
}

fn path_of_address(address: &str) -> Option<String> {
    let host_and_path = address.strip_prefix("file://")?;
    let path = percent_decode_str(&host_and_path[host_and_path.find('/')?..]).decode_utf8_lossy();
    // In `file:///C:/maze.json`, the path begins at the drive.
    Some(if Path::new(&path[1..]).has_root() {
        path[1..].to_owned()
    } else {
        path.into_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_begin_with_any_separator_of_its_system() {
        let (unix, windows) = (|c| c == '/', |c| c == '/' || c == '\\');
        for text in [r"..\", r"~\mazes", r".\a/b"] {
            assert!(has_lead(text, windows) && !has_lead(text, unix), "{text}");
        }
        assert!(has_lead("../a", windows) && has_lead("../a", unix));
        assert!(
            ![r"a\..\b", "..", r"~a\b"]
                .iter()
                .any(|text| has_lead(text, windows))
        );
    }
}
