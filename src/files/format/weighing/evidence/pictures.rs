//! Evidence on pictures: what a cell is, which shades are walls, and where the points are.

// A build that reads no pictures has no use for this part of the table.
#![cfg(feature = "png")]

use super::rule::Evidence;

/// For a cell a pixel: 41x41 pixels in flat colours with passages a pixel wide, an icon of 10x10,
/// or a robot's map.
pub const FINE_DETAIL: Evidence = Evidence::new(3, "its detail is one pixel wide");

/// Against a cell a pixel: passages 20 pixels wide, or a photograph.
pub const COARSE_DETAIL: Evidence = Evidence::new(-2, "it is enlarged or smoothed");

/// For the cells of a lattice: 21x21 squares, each 10 pixels wide.
pub const MANY_EDGES_FIT: Evidence = Evidence::new(3, "its edges lie on that lattice");

/// Against the cells of a lattice: some are half wall, or no outer wall shows where the margin
/// begins, or the given points may count pixels.
pub const DOUBTFUL_CELLS: Evidence = Evidence::new(-4, "some cells are in doubt");

/// For the darker of two shades as the wall: black on white, or blue on white.
pub const DARKER_SHADE: Evidence = Evidence::new(3, "is the convention");

/// For the darkest of three or more common shades as the wall: black, grey and white.
pub const DARKEST_SHADE: Evidence = Evidence::new(2, "is the convention");

/// For a shade as the wall: a black outer wall.
pub const ROUND_THE_BORDER: Evidence = Evidence::new(2, "it runs all round the border");

/// For a shade as the wall: an entrance in the top row and an exit in the bottom row.
pub const TWO_GAPS: Evidence = Evidence::new(1, "its border has two gaps");

/// For a shade as the wall: white lines between black rooms.
pub const THIN_LINES: Evidence = Evidence::new(3, "it is drawn as thin lines between rooms");

/// For a shade as the wall: the start is joined to the end.
pub const WAY_OUT: Evidence = Evidence::new(2, "there is then a way out");

/// Against a shade as the wall: `--start 1,1` is on it, or it fills the rooms between thin lines.
pub const COVERS_THE_FLOOR: Evidence = Evidence::new(-4, "it covers a point or the rooms");

/// For a start and an end: a green spot and a red one.
pub const GREEN_TO_RED: Evidence = Evidence::new(3, "is the convention");

/// Against green to red: the picture has grid lines, as those of CS50 have, which start on red.
pub const LIKE_CS50: Evidence = Evidence::new(-2, "it has grid lines");

/// Against a start and an end: one of them has no spot, corner or gap to show for it.
pub const UNMARKED_POINT: Evidence = Evidence::new(-1, "nothing marks a point");
