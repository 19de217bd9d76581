//! Asking the terminal whether it is dark or light.

use std::time::Duration;

use terminal_colorsaurus::{QueryOptions, ThemeMode};

use crate::app::Theme;

/// Call it before anything else reads input. A terminal that does not answer in time counts as dark.
pub fn theme_for_background() -> Theme {
    let mut options = QueryOptions::default();
    // Short enough not to hold up the first frame, unless the answer has a network to cross.
    options.timeout = Duration::from_millis(if std::env::var_os("SSH_CONNECTION").is_some() { 300 } else { 20 });
    if matches!(terminal_colorsaurus::theme_mode(options), Ok(ThemeMode::Light)) { Theme::Light } else { Theme::Dark }
}
