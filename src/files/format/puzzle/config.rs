//! Tells a puzzle's config from other JSON, and reads the keys that it shares with other configs.

use super::{rules, tiles};
use crate::files::format::config::keys::{ConfigKind, Reader, check_repeats, known};
use crate::files::format::config::node::Member;
use crate::files::format::config::{has_any_key, literal, names};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions, Reading};
use crate::search::{Problem, Puzzle};
use crate::support::text::printable;

/// The keys of a puzzle's config that say how to search and show it.
const SHARED_KEYS: [&str; 7] = [
    "version",
    "title",
    "about",
    "search",
    "notes",
    "ask",
    "generated",
];
/// A longer text with the key `tiles` is a game's map, which is not worth parsing twice.
const MAX_TILES_TEXT: usize = 1 << 16;

/// Whether a text is a puzzle's config. Rules are known even with a syntax error. Tiles are not,
/// because other programs keep a maze under that key.
pub fn is_declared(text: &str) -> bool {
    if has_any_key(text, &["state"]) && has_any_key(text, &["actions"]) {
        return !has_any_key(text, &rules::FOREIGN_KEYS);
    }
    let may_be_tiles = text.len() <= MAX_TILES_TEXT && has_any_key(text, &["tiles"]);
    if !may_be_tiles && !has_any_key(text, &["state", "actions"]) {
        return false;
    }
    literal::parse(text).is_ok_and(|(root, _)| {
        let members = root.as_object().unwrap_or_default();
        tiles::are_sliding(members) || rules::are_meant(members)
    })
}

/// Reads the object with these `members`, if it is a puzzle's config.
pub fn read(
    members: &[Member],
    lost: Option<&'static str>,
    options: &ReadOptions,
) -> Option<Result<Loaded<Problem>, ReadError>> {
    if names::member(members, "maze graph").is_some() {
        return None;
    }
    let (kind, own_keys) = if tiles::are_sliding(members) {
        (tiles::read(members), &tiles::KEYS[..])
    } else if rules::are_meant(members) {
        (rules::read(members), &rules::KEYS[..])
    } else {
        return None;
    };
    Some(kind.and_then(|kind| {
        let puzzle = Puzzle::new(kind);
        refuse_options(&puzzle, options)?;
        read_details(puzzle, members, own_keys, lost)
    }))
}

/// Refuses the reading options that are about cells, nodes or edges.
fn refuse_options(puzzle: &Puzzle, options: &ReadOptions) -> Result<(), ReadError> {
    let flags = [
        ("--start", !options.starts.is_empty()),
        ("--end", !options.ends.is_empty()),
        ("--walls", options.walls.is_some()),
        ("--cost", !options.costs.is_empty()),
        ("--junctions", options.junctions.is_some()),
        ("--directed", options.directed.is_some()),
        ("--cost-column", options.cost_column.is_some()),
        ("--ignore-case", options.ignore_case.is_some()),
        ("--h-file", options.h_file.is_some()),
    ];
    match flags.into_iter().find(|&(_, is_given)| is_given) {
        Some((flag, _)) => Err(ReadError::new(format!(
            "{flag} does not apply to a {}; leave it out, and change the file",
            puzzle.noun()
        ))),
        None => Ok(()),
    }
}

fn read_details(
    puzzle: Puzzle,
    members: &[Member],
    own_keys: &[&'static str],
    lost: Option<&'static str>,
) -> Result<Loaded<Problem>, ReadError> {
    let keys = [own_keys, &SHARED_KEYS].concat();
    check_repeats(members, &keys)?;
    let mut reader = Reader::new(lost);
    reader.kind = ConfigKind::Puzzle(puzzle.clone());
    for member in members {
        if let Some(key) = known(&member.key, &SHARED_KEYS) {
            reader.entry(Some(key), member)?;
        } else if known(&member.key, own_keys).is_none() {
            reader.unknown(member, &keys);
            reader.keep(member);
        }
    }
    let remarks = reader.remarks.iter();
    Ok(Loaded {
        remarks: remarks.map(|text| printable(text).into_owned()).collect(),
        document: reader.details.with_problem(Problem::Puzzle(puzzle)),
        format: Format::Config,
        reading: Reading::default(),
        lost_by_saving: reader.lost,
        guessed: Vec::new(),
        implied: Vec::new(),
    })
}
