//! Seeded maze generators, a file a kind, and the order in which they carve.
//!
//! A recipe must give the same maze for ever, so nothing here uses floating point, and the order in
//! which random numbers are drawn is part of the product. The tests pin it.

mod backtracker;
mod canvas;
mod carving;
mod caves;
mod division;
mod kruskal;
mod lattice;
mod loops;
mod prim;
mod recipe;
mod rocks;
mod rooms;
mod terrain;
#[cfg(test)]
mod tests;
mod wilson;

pub use carving::Carving;
pub use recipe::{Kind, Recipe, Share};
pub use rocks::{most_rocks, rock_field};
