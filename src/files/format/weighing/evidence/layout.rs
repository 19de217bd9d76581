//! Evidence on the format in which a text holds its maze, and on where its rows and cells are.

use super::rule::Evidence;

/// A table is a scrap beside another: one row, pairs of numbers such as `[(0, 1), (1, 0)]`, or a few
/// uneven lines.
pub const SCRAP: Evidence = Evidence::new(-3, "it is only a scrap beside another table");

/// A table has one symbol throughout, as the ground layer of a Tiled map has.
pub const ONE_SYMBOL: Evidence = Evidence::new(-2, "it has only one symbol");

/// `--end 30,20` lies outside the maze under this reading, and inside it under another.
pub const POINT_OUTSIDE: Evidence = Evidence::new(-3, "a given point lies outside it");

/// The lines have a start and an end of their own, as `S.#` over `#.G` has.
pub const OWN_MARKS: Evidence = Evidence::new(1, "it has a start and an end");

/// A line at the top or the bottom is unlike the rest: it gives their size, as `10x10* o12` does,
/// it counts the columns, or it is mostly of symbols that no row has.
pub const UNLIKE_THE_ROWS: Evidence = Evidence::new(1, "it is unlike the other lines");

/// The reading has to make something up, or leave numbers unexplained: the rest of a short row, an
/// empty line as floor, a wall that is drawn halfway, or what `0 3` above the rows means.
pub const UNEXPLAINED: Evidence = Evidence::new(-1, "the file does not say so");

/// The maze is one long row, such as 100 cells, which a program that knows the width may cut up.
pub const RUN_TOGETHER: Evidence = Evidence::new(-1, "its rows may have been run together");

/// Every other column is blank, as in `# #` over `S G`.
pub const BLANK_COLUMNS: Evidence = Evidence::new(1, "every other column is blank");

/// Posts and walls stand on a lattice, as in `+--+--+`.
pub const LATTICE: Evidence = Evidence::new(3, "the posts stand on a lattice");

/// Read as four bits each, at least 3 by 3 numbers such as `D53` agree with their neighbours about
/// every wall, and close the outline.
pub const WALLS_AGREE: Evidence = Evidence::new(6, "neighbours agree about every wall");

/// The same, but for a few walls, an open outline or a tiny maze.
pub const MOST_WALLS_AGREE: Evidence = Evidence::new(2, "neighbours agree about their walls");

/// A maze of rooms has no marks, and its border has just two gaps.
pub const TWO_GAPS: Evidence = Evidence::new(3, "the border has no other gap");

/// A closed maze of 16 by 16 or 32 by 32 rooms has no wall between the four in its middle, or a
/// maze is in the micromouse simulator's format.
pub const MICROMOUSE: Evidence = Evidence::new(3, "it is built as a micromouse maze is");
