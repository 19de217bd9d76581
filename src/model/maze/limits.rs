//! How large a maze may be. The messages of `MazeError` quote these numbers.

/// The most cells in a row or a column.
pub(crate) const MAX_SIDE: u32 = 16_384;
/// The most cells in a maze.
pub(crate) const MAX_CELLS: u64 = 8192 * 8192;
/// The most starts, and also the most ends.
pub(crate) const MAX_POINTS: usize = 100_000;
