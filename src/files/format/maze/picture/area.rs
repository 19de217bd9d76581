//! Rectangles of pixels, kept by axis so that one piece of code serves both columns and rows.

use std::ops::Range;

/// The axes, as indices into a [`PerAxis`].
pub const X: usize = 0;
pub const Y: usize = 1;

/// One value for the columns and one for the rows.
pub type PerAxis<T> = [T; 2];

/// A rectangle of pixels.
pub type Area = PerAxis<Range<usize>>;

/// Runs of pixels along one axis, in order.
pub type Bands = Vec<Range<usize>>;

/// The range from the first index that passes the test to the last.
pub fn span(length: usize, test: impl Fn(&usize) -> bool) -> Option<Range<usize>> {
    let first = (0..length).find(&test)?;
    let last = (0..length).rfind(&test)?;
    Some(first..last + 1)
}
