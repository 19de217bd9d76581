//! Seeded maze generators.
//!
//! Begin with [`recipe`]: a [`Recipe`] names a [`kind`] of maze, a size and a seed. The generator
//! of that kind draws on a [`canvas`], and then [`loops`] and [`terrain`] add to the result. The
//! canvas can record every change in a [`carving`], which the screen plays as an animation.
//!
//! | Generators | What they make |
//! |---|---|
//! | [`backtracker`], [`prim`], [`kruskal`], [`wilson`], [`division`] | Perfect mazes: spanning trees of a [`lattice`] of junctions |
//! | [`rooms`] | Rooms and corridors, on the same lattice |
//! | [`caves`], [`rocks`] | Open areas, cell by cell |
//!
//! [`tiles`] makes no maze, but a board of sliding tiles.
//!
//! A recipe must give the same maze for ever. So no generator uses floating point, and the order
//! in which random numbers are drawn must never change. A snapshot test pins both.

mod backtracker;
mod canvas;
mod carving;
mod caves;
mod division;
mod kind;
mod kruskal;
mod lattice;
mod loops;
mod prim;
mod recipe;
mod rocks;
mod rooms;
mod share;
mod terrain;
#[cfg(test)]
mod tests;
mod tiles;
mod wilson;

pub use carving::Carving;
pub use kind::MazeKind;
pub use recipe::Recipe;
pub use rocks::{max_rocks, rock_field};
pub use share::Share;
pub use tiles::TileRecipe;
