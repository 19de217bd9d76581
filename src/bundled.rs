//! The mazes that are built into the program.

/// A file of `mazes/`.
#[derive(Debug, PartialEq, Eq)]
pub struct Bundled {
    /// What the command line calls it.
    pub name: &'static str,
    pub file: &'static str,
    pub text: &'static str,
}

macro_rules! bundled {
    ($name:literal, $extension:literal) => {
        Bundled {
            name: $name,
            file: concat!($name, ".", $extension),
            text: include_str!(concat!("../mazes/", $name, ".", $extension)),
        }
    };
}

pub const ALL: &[Bundled] = &[bundled!("three-entrances", "js"), bundled!("small-matrix", "txt")];
