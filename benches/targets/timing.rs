//! Times work. Noise only ever adds time, so most results are the least of several runs.

use std::hint::black_box;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 5;
/// Quick work gets more rounds, until it has had this long.
const MIN_TIME: Duration = Duration::from_millis(500);
/// Two costs this close count as equal, because each solver rounds √2 in its own way.
const COST_TOLERANCE: f64 = 1e-3;
/// How many different steps [`sample_steps`] times.
const SAMPLES: u64 = 200;
/// This stride is coprime to [`SAMPLES`], so it visits every sample, each far from the last.
const SAMPLE_STRIDE: u64 = 77;

/// What some work returned, and how long it took.
pub struct Timed<T> {
    pub time: Duration,
    pub result: T,
}

/// The typical time of some work, and nearly its worst.
#[derive(Clone, Copy)]
pub struct Percentiles {
    pub median: Duration,
    pub p99: Duration,
}

/// Times a single run of `work`.
pub fn once<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let began = Instant::now();
    let result = black_box(work());
    Timed {
        time: began.elapsed(),
        result,
    }
}

/// The best time and the last result of each of `works`. They take turns, so that all meet the
/// same noise.
pub fn best<T, const COUNT: usize>(works: [&dyn Fn() -> T; COUNT]) -> [Timed<T>; COUNT] {
    let began = Instant::now();
    let mut best_runs = works.map(once);
    let mut rounds = 1;
    while rounds < MIN_ROUNDS || began.elapsed() < MIN_TIME {
        for (best_run, work) in best_runs.iter_mut().zip(works) {
            let run = once(work);
            best_run.time = best_run.time.min(run.time);
            best_run.result = run.result;
        }
        rounds += 1;
    }
    best_runs
}

/// The best time of each of `works`, which take turns.
pub fn best_times<T, const COUNT: usize>(works: [&dyn Fn() -> T; COUNT]) -> [Duration; COUNT] {
    best(works).map(|run| run.time)
}

/// The best time of one piece of work.
pub fn best_time<T>(work: impl Fn() -> T) -> Duration {
    let [time] = best_times([&work]);
    time
}

/// The best times of our solver and the peer's, which must find the same costs.
pub fn race(
    ours: impl Fn() -> Vec<Option<f64>>,
    peer: impl Fn() -> Vec<Option<f64>>,
) -> [Duration; 2] {
    let [ours, peer] = best([&ours, &peer]);
    assert_eq!(ours.result.len(), peer.result.len());
    for (our_cost, peer_cost) in ours.result.into_iter().zip(peer.result) {
        let is_same = match (our_cost, peer_cost) {
            (Some(a), Some(b)) => (a - b).abs() < COST_TOLERANCE,
            _ => our_cost == peer_cost,
        };
        assert!(
            is_same,
            "we found a cost of {our_cost:?} where the peer found {peer_cost:?}"
        );
    }
    [ours.time, peer.time]
}

/// Times `show` at steps that are spread evenly up to `last_step`, and visited out of order.
pub fn sample_steps(last_step: u32, mut show: impl FnMut(u32)) -> Percentiles {
    let mut times = vec![Duration::MAX; SAMPLES as usize];
    for _ in 0..MIN_ROUNDS {
        for (turn, best_time) in (0..).zip(&mut times) {
            let sample = turn * SAMPLE_STRIDE % SAMPLES + 1;
            let step = (sample * u64::from(last_step) / SAMPLES) as u32;
            *best_time = once(|| show(step)).time.min(*best_time);
        }
    }
    percentiles(times)
}

/// Runs `round` several times. It gives the time of each of its samples, of which the best counts.
pub fn sample_rounds(mut round: impl FnMut() -> Vec<Duration>) -> Percentiles {
    let mut times = round();
    for _ in 1..MIN_ROUNDS {
        for (best_time, time) in times.iter_mut().zip(round()) {
            *best_time = time.min(*best_time);
        }
    }
    percentiles(times)
}

fn percentiles(mut times: Vec<Duration>) -> Percentiles {
    times.sort_unstable();
    Percentiles {
        median: times[times.len() / 2],
        p99: times[times.len() * 99 / 100],
    }
}
