//! The kinds of problem that `generate` and `worksheet` make from a seed.

use crate::files::generate::MazeKind;

/// The value of `--kind`.
#[derive(Clone, Copy)]
pub enum GeneratedKind {
    Maze(MazeKind),
    Tiles,
}

pub const TILES: &str = "tiles";

pub fn parse_kind(typed: &str) -> Result<GeneratedKind, String> {
    if typed.eq_ignore_ascii_case(TILES) {
        return Ok(GeneratedKind::Tiles);
    }
    let kind = typed.parse().map(GeneratedKind::Maze);
    kind.map_err(|error| format!("{error}, or {TILES} for a sliding-tile puzzle"))
}
