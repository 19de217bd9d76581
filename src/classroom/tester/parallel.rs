//! Work on several threads whose results are seen in order, so that a seed gives one outcome.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Does `work` for each of `numbers`, and hands the results to `inspect` in order until that finds something.
pub fn find_in_order<T: Send, F>(
    numbers: Range<usize>,
    threads: usize,
    work: impl Fn(usize) -> T + Sync,
    mut inspect: impl FnMut(usize, T) -> Option<F>,
) -> Option<F> {
    let next_number = &AtomicUsize::new(numbers.start);
    let work = &work;
    let end = numbers.end;
    thread::scope(|scope| {
        // With no room in the channel, a thread takes no more work once something is found.
        let (sender, results) = mpsc::sync_channel(0);
        for sender in vec![sender; threads.min(numbers.len())] {
            scope.spawn(move || {
                loop {
                    let number = next_number.fetch_add(1, Relaxed);
                    if number >= end || sender.send((number, work(number))).is_err() {
                        break;
                    }
                }
            });
        }
        let mut early_results = BTreeMap::new();
        for number in numbers {
            while !early_results.contains_key(&number) {
                let (finished, result) = results.recv().ok()?;
                early_results.insert(finished, result);
            }
            if let Some(found) = inspect(number, early_results.remove(&number)?) {
                return Some(found);
            }
        }
        None
    })
}
