//! Evidence on graphs in lines of text.
