//! Which of the costs that an answer mentions are its own. A remark, as in `each move costs 1`, has the same shape.

use super::{Piece, Work};

/// Where a cost was found.
pub struct Mention {
    /// Its index among the pieces.
    pub piece: usize,
    pub line: String,
    /// Whether it opens its line or follows a colon, and so is not in the middle of a sentence.
    pub is_headed: bool,
}

/// Leaves at most a cost for each of the `starts`. It gives the lines of those dropped that differ from all that are kept.
pub fn thin(pieces: &mut Vec<Piece>, mut mentions: Vec<Mention>, starts: usize) -> Vec<String> {
    let follows_path = |mention: &Mention| {
        let before = mention
            .piece
            .checked_sub(1)
            .map(|before| &pieces[before].work);
        before.is_some_and(|work| {
            !matches!(
                work,
                Work::Cost(_) | Work::List(Some(super::Kind::Order), _)
            )
        })
    };
    // Of a program's running costs, the last is the path's.
    mentions.sort_by_key(|mention| (mention.is_headed, follows_path(mention), mention.piece));
    let kept = mentions.split_off(mentions.len().saturating_sub(starts));
    let differs = |other: &Mention| {
        kept.iter()
            .take(100)
            .all(|own| pieces[own.piece].work != pieces[other.piece].work)
    };
    mentions.sort_by_key(|mention| mention.piece);
    let lines = mentions
        .iter()
        .filter(|mention| differs(mention))
        .map(|mention| mention.line.clone())
        .collect();
    let mut indices = 0..;
    pieces.retain(|_| {
        indices.next().is_some_and(|index| {
            mentions
                .binary_search_by_key(&index, |it| it.piece)
                .is_err()
        })
    });
    lines
}
