//! Tests of the real binary, in one crate so that they link once.

mod bots;
mod convert;
mod corpus;
mod formats;
mod generate;
mod limits;
mod play;
mod support;
