//! The family of mazes that keep what a sample may promise.
//!
//! Begin with [`promises`], which learns the promises from a sample and checks a maze against them.
//! It describes the sample's sides with [`border`] and its points with [`anchors`]. [`drawing`]
//! makes new mazes and [`cuts`] makes a maze simpler. [`family`] offers both to the tester.

mod anchors;
mod border;
mod cuts;
mod drawing;
mod family;
mod promises;

pub use anchors::PointSource;
pub use promises::Mazes;
