//! The fast engine's frontiers: the data structures that decide which cell is taken next.
//!
//! Begin with the [`Frontier`] trait in `interface`. Each search uses the first of these that fits:
//!
//! | Frontier | Searches | Technique |
//! |---|---|---|
//! | [`Queue`] | BFS, bidirectional | Two layers |
//! | [`Stack`] | DFS | A vector |
//! | [`Detours`] | Plain A* to one end, with no terrain | Two lists, for f and f + 2 |
//! | [`BucketQueue`] | Dijkstra and plain A*, with straight moves | A bucket for each f |
//! | [`BandedQueue`] | Any other best-first search | Bands sorted on demand, and a small heap |
//!
//! All of them use lazy deletion. A cell that gets a new parent is simply entered again. Its newer
//! entry always comes out first, so an entry is *stale* exactly when its cell has been taken.

mod banded;
mod buckets;
mod detours;
mod interface;
mod queue;
mod rank;
mod stack;
mod waiting_g;

pub use banded::BandedQueue;
pub use buckets::BucketQueue;
pub use detours::Detours;
pub use interface::{Frontier, Successor};
pub use queue::Queue;
pub use rank::{Rank, Ranking};
pub use stack::Stack;
