//! The names under which other people's JSON and programs keep things.

use super::node::{Kind, Member, Node};
use crate::model::maze::PointKind;

const STARTS: &str = "start source src origin init initial entrance entry begin from inicio";
const ENDS: &str = "end goal target destination dest dst exit finish final to fin";

/// The words that may follow the name of a point, as in `start_node`.
const POINT_SUFFIXES: &str = "node state point position pos cell vertex city location coord id";

/// A name in small letters and without punctuation, so that `start_pos` and `startPos` are the same.
pub fn plain(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// Whether `name` is among the words of `names`, but for its case and its punctuation.
pub fn is_one_of(name: &str, names: &str) -> bool {
    let letters = name
        .chars()
        .filter(|c| c.is_alphanumeric())
        .map(|c| c.to_ascii_lowercase());
    names
        .split(' ')
        .any(|known| letters.clone().eq(known.chars()))
}

/// The member that has the earliest of the words of `names` as its key, and is not null.
pub fn member<'n, 'a>(members: &'n [Member<'a>], names: &str) -> Option<&'n Member<'a>> {
    names.split(' ').find_map(|name| {
        members
            .iter()
            .find(|member| is_one_of(&member.key, name) && !matches!(member.value.kind, Kind::Null))
    })
}

/// The value of [`member`].
pub fn value<'n, 'a>(members: &'n [Member<'a>], names: &str) -> Option<&'n Node<'a>> {
    member(members, names).map(|member| &member.value)
}

/// As [`member`], where a key may also have words such as `node` and `id`, as `sourceNodeId` does.
pub fn node_member<'n, 'a>(members: &'n [Member<'a>], names: &str) -> Option<&'n Member<'a>> {
    let stem = |key: &str| {
        let words = [
            "node", "vertex", "city", "station", "point", "name", "index", "id",
        ];
        words
            .iter()
            .fold(plain(key), |key, word| key.replace(word, ""))
    };
    member(members, names).or_else(|| {
        members
            .iter()
            .find(|member| is_one_of(&stem(&member.key), names))
    })
}

/// Whether a name says that its value holds the costs of edges.
pub fn names_costs(name: &str) -> bool {
    is_one_of(
        name,
        "cost costs weight weights edgecost edgecosts edgeweight edgeweights distances lengths",
    )
}

/// The kind of point that a name such as `goal`, `startPos` or `is_start` stands for.
pub fn point_kind(name: &str) -> Option<PointKind> {
    let name = plain(name);
    let name = name.trim_start_matches("is");
    let name = match name.strip_suffix('s') {
        Some(singular) if !name.ends_with("pos") => singular,
        _ => name,
    };
    let stem = POINT_SUFFIXES
        .split(' ')
        .find_map(|suffix| name.strip_suffix(suffix))
        .unwrap_or(name);
    if is_one_of(stem, STARTS) || stem == "starting" {
        Some(PointKind::Start)
    } else if is_one_of(stem, ENDS) || stem == "ending" {
        Some(PointKind::End)
    } else {
        None
    }
}

/// Whether a name such as `h`, `H_dist` or `heuristics` says that a table is h.
pub fn names_h(name: &str) -> bool {
    let first_word = name.split('_').next().unwrap_or_default();
    let first_word = first_word.trim_end_matches(|c: char| c.is_ascii_digit());
    let name = plain(name);
    is_one_of(first_word, "h hn hval hvalue hvalues htable hdist hcost")
        || ["heur", "huer", "sld", "straight", "estimat"]
            .iter()
            .any(|part| name.contains(part))
}
