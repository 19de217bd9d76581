//! Evidence on pictures.
