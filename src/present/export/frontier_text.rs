//! The frontier on one line, as students write it in a table of steps.

use crate::search::{Entry, Place, Run};
use crate::support::text::with_commas;

const MAX_LISTED: usize = 30;
/// Of a frontier longer than this only the next entry is listed, because sorting so many entries at
/// every step would cost more than the search.
const MAX_SORTED: usize = 10 * MAX_LISTED;

/// The frontier after `step`, next entry first: `B(3), A(9), and 40 more`. The number is the
/// entry's priority, and is left out if the algorithm has none.
pub fn frontier_text(run: &Run, step: u32) -> String {
    let length = run.frontier_len(step);
    let listed = if length > MAX_SORTED {
        Vec::from_iter(run.next_entry(step))
    } else {
        run.frontier(step, MAX_LISTED)
    };
    list_text(run, &listed, length)
}

/// As [`frontier_text`], and then what `step` cut off from the beam: `A(2), B(3); cut off C(4)`.
pub fn frontier_and_pruned_text(run: &Run, step: u32) -> String {
    let pruned = run.pruned(step);
    let mut text = frontier_text(run, step);
    if !pruned.is_empty() {
        let listed = &pruned[..pruned.len().min(MAX_LISTED)];
        text += &format!("; cut off {}", list_text(run, listed, pruned.len()));
    }
    text
}

/// The `listed` entries, which are the first of so many.
fn list_text(run: &Run, listed: &[Entry<Place>], length: usize) -> String {
    let mut items: Vec<String> = listed.iter().map(|entry| entry_text(run, entry)).collect();
    if length > listed.len() {
        items.push(format!("and {} more", with_commas(length - listed.len())));
    }
    items.join(", ")
}

/// An entry with its priority, as in `B(3)`.
pub fn entry_text(run: &Run, entry: &Entry<Place>) -> String {
    let name = run.space().name(entry.at);
    match run.rules().method().sorted_by() {
        Some(_) => format!("{name}({})", entry.key()),
        None => name,
    }
}
