//! A bot's standard error, kept for a screen that it must not write on.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::support::text::printable;

const KEPT_LINES: usize = 200;

/// The last lines, safe to draw. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct DebugLog(Arc<Mutex<VecDeque<String>>>);

impl DebugLog {
    /// What [`super::Bot::start`] takes.
    pub fn writer(&self) -> impl FnMut(&[u8]) + Send + use<> {
        let shared = Arc::clone(&self.0);
        move |line| {
            let mut lines = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if lines.len() == KEPT_LINES {
                lines.pop_front();
            }
            lines.push_back(printable(String::from_utf8_lossy(line).trim_end()).into_owned());
        }
    }

    /// Up to `count` of the newest lines, oldest first.
    pub fn last(&self, count: usize) -> Vec<String> {
        let lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lines
            .iter()
            .skip(lines.len().saturating_sub(count))
            .cloned()
            .collect()
    }
}
