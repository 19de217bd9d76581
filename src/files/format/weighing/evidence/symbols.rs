//! Evidence on what a maze's symbols mean.
