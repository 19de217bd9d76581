//! Work on several threads whose results are seen in order, so that a seed gives one outcome.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Hands each number and its `work` to `look` until that finds something.
pub fn find_in_order<T: Send, F>(
    numbers: Range<usize>,
    threads: usize,
    work: impl Fn(usize) -> T + Sync,
    mut look: impl FnMut(usize, T) -> Option<F>,
) -> Option<F> {
    let (next, work, end) = (&AtomicUsize::new(numbers.start), &work, numbers.end);
    thread::scope(|scope| {
        // With no room in the channel, a thread takes no more work once something is found.
        let (report, results) = mpsc::sync_channel(0);
        for report in vec![report; threads.min(numbers.len())] {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(move |&number| number < end);
            scope.spawn(move || {
                numbers
                    .into_iter()
                    .try_for_each(|number| report.send((number, work(number))).ok())
            });
        }
        let mut early = BTreeMap::new();
        numbers.into_iter().find_map(|number| {
            while !early.contains_key(&number) {
                early.extend([results.recv().ok()?]);
            }
            look(number, early.remove(&number)?)
        })
    })
}
