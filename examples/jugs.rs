//! Steps through a space of your own, the puzzle of the water jugs: `cargo run --example jugs`.

use mazescope::{Algorithm, Cost, Search, StateSpace};

/// Measure out two litres with a jug of four and a jug of three.
struct Jugs;

impl StateSpace for Jugs {
    /// The litres in the large jug and in the small one.
    type State = (u8, u8);

    fn start(&self) -> (u8, u8) {
        (0, 0)
    }

    fn is_goal(&self, &(large, _): &(u8, u8)) -> bool {
        large == 2
    }

    fn successors(&self, &(large, small): &(u8, u8)) -> Vec<((u8, u8), Cost)> {
        let into_small = large.min(3 - small);
        let into_large = small.min(4 - large);
        let filled_or_emptied = [(4, small), (large, 3), (0, small), (large, 0)];
        let poured = [
            (large - into_small, small + into_small),
            (large + into_large, small - into_large),
        ];
        let states = filled_or_emptied.into_iter().chain(poured);
        states.map(|state| (state, Cost::from(1))).collect()
    }
}

fn main() -> Result<(), mazescope::OptionError> {
    let mut search = Search::in_space(Jugs, Algorithm::Bfs.into())?;
    while let Some(step) = search.next() {
        let frontier: Vec<_> = search.frontier().iter().map(|entry| entry.at).collect();
        println!("took {:?}; the frontier is {frontier:?}", step.taken.at);
    }
    if let Some(path) = search.finish().states_on_path() {
        println!("the path is {path:?}");
    }
    Ok(())
}
