//! Evidence on graphs in DOT, JSON and programs.
