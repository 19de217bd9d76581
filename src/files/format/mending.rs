//! Whether a file that was refused is a maze whose symbols only need roles.

use std::cmp::Reverse;

use super::{Loaded, Missing, ReadOptions, read};

/// Apart from numbers, a maze is mostly made of this many symbols.
const MAX_COMMON_SYMBOLS: usize = 4;
/// In a maze, the common symbols fill at least this many times as many cells as the rest.
const MIN_COMMON_RATIO: u32 = 3;

/// Whether the file gives something like a maze when its unknown symbols are taken for floor.
pub fn can_be_mended(bytes: &[u8], options: &ReadOptions) -> bool {
    let tolerant = ReadOptions {
        missing: Missing::Tolerate,
        ..options.clone()
    };
    read(bytes, &tolerant).is_ok_and(|loaded| is_like_a_maze(&loaded))
}

/// Prose can be read as a drawing too, but it is not made of a few symbols, or of numbers.
fn is_like_a_maze(loaded: &Loaded) -> bool {
    let symbols = loaded
        .reading
        .symbols
        .iter()
        .filter(|symbol| symbol.name != " ");
    let (numbers, mut others): (Vec<_>, Vec<_>) =
        symbols.partition(|symbol| symbol.name.parse::<f64>().is_ok());
    others.sort_by_key(|symbol| Reverse(symbol.count));
    let (common, rare) = others.split_at(others.len().min(MAX_COMMON_SYMBOLS));
    let common_cells: u32 = numbers
        .iter()
        .chain(common)
        .map(|symbol| symbol.count)
        .sum();
    let rare_cells: u32 = rare.iter().map(|symbol| symbol.count).sum();
    loaded.document.maze.grid().height() > 1 && rare_cells <= common_cells / MIN_COMMON_RATIO
}
