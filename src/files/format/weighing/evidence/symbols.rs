//! Evidence on what a maze's symbols mean.

use super::rule::Evidence;

/// A size header over packed digits with no marks, as in `3 2`, `110`, `011`. Another wall is
/// weighed against 0 there only if both points are given on a 0.
pub const OUR_FORM: Evidence = Evidence::new(6, "in our own files");

/// The wall is `#` or a block, as in `S.#`.
pub const PLAIN_WALL: Evidence = Evidence::new(5, "nearly everyone draws walls so");

/// The wall is `X`, `W`, `*`, `@`, `%`, `-1`, `inf`, a set of lines such as `+-|`, or the one digit
/// among blanks or dots, as in `S,1,,E`.
pub const LIKELY_WALL: Evidence = Evidence::new(2, "many people draw walls so");

/// The wall of a matrix is 0, as in `1,1,0`.
pub const ZERO_IS_WALL: Evidence = Evidence::new(1, "in our own files");

/// The wall is 0 under a size header, where either digit would give a joined maze with a way out.
pub const ZERO_UNDER_A_HEADER: Evidence = Evidence::new(2, "in our own files");

/// 1 is floor and larger numbers are costs, as in `1,5,5`. A short run such as 1, 2 and 3 does not
/// count, since it may as well number the kinds of tile.
pub const NUMBERS_ARE_COSTS: Evidence = Evidence::new(2, "larger numbers are costs");

/// The wall is the blank, or the dot where nothing is blank, as in `S.X` with `X` as floor.
pub const FLOOR_AS_WALL: Evidence = Evidence::new(-6, "blanks and dots are nearly always floor");

/// A symbol has no role that custom gives it, as `~` in `S.~#`. It is tried in each role.
/// A reading with two kinds of floor and no wall counts so once more.
pub const UNEXPLAINED_SYMBOL: Evidence = Evidence::new(-2, "a symbol has no known role");

/// The wall fills the border but for a way in and a way out, as in `1111`, `S00E`, `1111`.
pub const ROUND_THE_BORDER: Evidence = Evidence::new(4, "it runs all round the border");

/// The start, or the end, is given on an open cell, as by `--start 0,0`. Each of the two counts.
pub const POINT_IS_OPEN: Evidence = Evidence::new(3, "the given points are on open cells");

/// A maze with no points and no outer wall has its first and last corners open, as in `001`, `100`.
pub const CORNERS_ARE_OPEN: Evidence = Evidence::new(2, "the corners are open");

/// Nine in ten of the open cells are joined to each other or to a point, as the 1s in `110`, `011`.
/// A border of one symbol is left out of the count.
pub const FLOOR_IS_JOINED: Evidence = Evidence::new(2, "the open cells are joined");

/// No region has half of the open cells, as the 1s in `10101`. Or the wall fills two thirds of the
/// cells that are not its border. Each of the two counts.
pub const LITTLE_ROOM: Evidence = Evidence::new(-2, "little room is left to move in");

/// The start has a way to the end, as along the 1s of `S11E`. Students test mazes with none too.
pub const WAY_OUT: Evidence = Evidence::new(1, "there is a way out");

/// Most of the points have no open neighbour, as in an open field whose floor is taken for
/// the wall. One alone does not count, as that is how people write a maze with no way out.
pub const BOXED_IN: Evidence = Evidence::new(-4, "the points are boxed in");

/// Nothing says which cells the points are, as in `p..g`, or in a walled maze with no marks.
pub const GUESSED_POINTS: Evidence = Evidence::new(-1, "the points are a guess");
