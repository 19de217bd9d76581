//! Students' work: their answers and their programs.
//!
//! [`homework`] makes exercises and marks answers, and `roster` says which student a file belongs
//! to. `tester` runs a student's program on many problems and names its bug. [`game`] has the rules
//! of Pathfinder. [`bot`] runs a student's program, as a player of that game or for the tester.

pub mod bot;
pub mod game;
pub mod homework;
#[cfg(feature = "cli")]
pub mod roster;
#[cfg(feature = "cli")]
pub mod tester;
