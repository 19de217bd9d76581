//! Whether a file that was refused is worth showing, so that its reading can be corrected.

use std::cmp::Reverse;

use super::config::{self, literal};
use super::{Lines, Loaded, Missing, ReadError, ReadOptions, decode, read};

/// Whether another reading gives something like a maze: with the unknown symbols as floor, with the other digit
/// or shade as the wall, or from the lines on one side of the `error`.
pub fn can_be_mended(bytes: &[u8], options: &ReadOptions, error: &ReadError) -> bool {
    let tolerant = ReadOptions {
        missing: Missing::Tolerate,
        ..options.clone()
    };
    let is_config =
        |text: &str| literal::opening(text).is_some() && !config::is_something_else(text, options);
    let line = error
        .place()
        .filter(|_| decode(bytes).is_ok_and(|text| !is_config(&text)))
        .map(|(line, _)| line);
    let sides = line
        .into_iter()
        .flat_map(|line| [(1, line - 1), (line + 1, usize::MAX)]);
    let parts = sides.map(|(first, last)| ReadOptions {
        lines: Some(Lines { first, last }),
        ..tolerant.clone()
    });
    let wholes = [
        tolerant.clone(),
        ReadOptions {
            walls: Some("1".into()),
            ..tolerant.clone()
        },
    ];
    wholes
        .into_iter()
        .chain(parts)
        .any(|options| read(bytes, &options).is_ok_and(|loaded| is_like_a_maze(&loaded)))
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
    let (commonest, rare) = others.split_at(others.len().min(4));
    let usual: u32 = numbers
        .iter()
        .chain(commonest)
        .map(|symbol| symbol.count)
        .sum();
    loaded.document.maze.grid().height() > 1
        && rare.iter().map(|symbol| symbol.count).sum::<u32>() <= usual / 3
}
