//! Keeps the last lines that a bot wrote to standard error, for the screen to show in a panel.
//! A bot that wrote straight to the terminal would garble the screen.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::support::text::printable;

const MAX_LINES: usize = 200;

/// The last lines of a bot's standard error, with control characters replaced. Clones share one
/// log, so one thread can write while another reads.
#[derive(Clone, Debug, Default)]
pub struct DebugLog(Arc<Mutex<VecDeque<String>>>);

impl DebugLog {
    /// A function that adds a line to the log, to pass to [`super::Bot::start`].
    pub fn writer(&self) -> impl FnMut(&[u8]) + Send + use<> {
        let shared = Arc::clone(&self.0);
        move |line| {
            let mut lines = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if lines.len() == MAX_LINES {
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
