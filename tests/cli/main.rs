//! Tests of the real binary, in one crate so that they link once.

mod bots;
mod check;
mod compare;
mod convert;
mod corpus;
mod export;
mod formats;
mod generate;
mod lessons;
mod limits;
mod play;
mod scenarios;
mod support;
mod trace;
mod worksheet;
