//! Small helpers that know nothing about searching. Every other folder may use them.
//!
//! [`text`] puts numbers and lists into words and makes other people's text safe to print, `random`
//! gives seeded numbers, and `platform` holds all the code that differs between Unix and Windows.

#[cfg(feature = "screen")]
pub mod platform;
#[cfg(feature = "screen")]
pub mod random;
pub mod text;
