//! Graphs in lines of text.

use super::*;
