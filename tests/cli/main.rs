//! Tests of the real binary, in one crate so that they link once.

mod bots;
mod generate;
mod play;
mod support;
