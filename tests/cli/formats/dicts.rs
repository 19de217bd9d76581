//! Graphs in DOT, JSON and programs.

use super::*;
