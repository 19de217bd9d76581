//! The value of `--timeout`, which `play` and `test` share.

use std::time::Duration;

/// Parses a positive number of seconds, which may have a fraction.
pub fn parse_timeout(typed: &str) -> Result<Duration, &'static str> {
    const ADVICE: &str = "give a number of seconds above 0, such as 5 or 0.5";
    let seconds = typed.parse().map_err(|_| ADVICE)?;
    match Duration::try_from_secs_f64(seconds) {
        Ok(timeout) if !timeout.is_zero() => Ok(timeout),
        _ => Err(ADVICE),
    }
}
