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
    let mut items: Vec<String> = listed.iter().map(|entry| entry_text(run, entry)).collect();
    if length > listed.len() {
        items.push(format!("and {} more", with_commas(length - listed.len())));
    }
    items.join(", ")
}

fn entry_text(run: &Run, entry: &Entry<Place>) -> String {
    let name = run.space().name(entry.at);
    match run.rules().method().ranked_by() {
        Some(_) => format!("{name}({})", entry.key()),
        None => name,
    }
}
