//! Clocks. Noise only ever adds time, so each figure is the least of several runs.

use std::hint::black_box;
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 5;
/// Quick work gets more rounds, until it has had this long.
const LEAST_TIME: Duration = Duration::from_millis(500);

pub fn once<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed(), result)
}

/// The best time and the last result of each piece of work. They take turns, so all meet the same noise.
pub fn best<T, const COUNT: usize>(
    works: [&dyn Fn() -> T; COUNT],
) -> ([Duration; COUNT], [T; COUNT]) {
    let began = Instant::now();
    let mut runs = works.map(once);
    for _ in (1..).take_while(|&round| round < LEAST_ROUNDS || began.elapsed() < LEAST_TIME) {
        for (run, work) in runs.iter_mut().zip(works) {
            let (time, result) = once(work);
            *run = (time.min(run.0), result);
        }
    }
    (runs.each_ref().map(|run| run.0), runs.map(|run| run.1))
}

/// The best times of our solver and the peer's, which must find the same costs.
pub fn race(
    ours: impl Fn() -> Vec<Option<f64>>,
    peer: impl Fn() -> Vec<Option<f64>>,
) -> [Duration; 2] {
    let (times, [ours, peer]) = best([&ours, &peer]);
    assert_eq!(ours.len(), peer.len());
    for (ours, peer) in ours.into_iter().zip(peer) {
        let same = ours
            .zip(peer)
            .map_or(ours == peer, |(ours, peer)| (ours - peer).abs() < 1e-3);
        assert!(
            same,
            "we found a cost of {ours:?} where the peer found {peer:?}"
        );
    }
    times
}

/// The median and the 99th percentile of the time to `show` a step, jumping about in a run of `steps`.
pub fn median_and_worst<T>(steps: u32, mut show: impl FnMut(u32) -> T) -> [Duration; 2] {
    const STOPS: u64 = 200;
    // Going by a number coprime to the count visits every stop, each far from the last.
    let stops = (0..STOPS).map(|turn| ((turn * 77 % STOPS + 1) * u64::from(steps) / STOPS) as u32);
    let mut times = vec![Duration::MAX; STOPS as usize];
    for _ in 0..LEAST_ROUNDS {
        times
            .iter_mut()
            .zip(stops.clone())
            .for_each(|(time, step)| *time = once(|| show(step)).0.min(*time));
    }
    times.sort_unstable();
    [50, 99].map(|percent| times[times.len() * percent / 100])
}
