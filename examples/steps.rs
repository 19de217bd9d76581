//! Runs A* a step at a time, then looks back through its recording: `cargo run --example steps`.

use mazescope::{Algorithm, ReadOptions, Search};

const MAZE: &str = "\
S.#.
..3G";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = mazescope::read(MAZE.as_bytes(), &ReadOptions::default())?
        .document
        .maze;
    let mut search = Search::new(&maze, 0, Algorithm::AStar.into())?;
    while let Some(step) = search.next() {
        let frontier: Vec<String> = search
            .frontier()
            .iter()
            .map(|node| node.at.to_string())
            .collect();
        println!(
            "step {} takes {} with g = {}; frontier: {}",
            step.number,
            step.taken.at,
            step.taken.g,
            frontier.join(" ")
        );
    }

    let recording = search.finish();
    println!(
        "after step 2 the frontier held {} cells",
        recording.frontier_len(2)
    );
    if let Some(path) = recording.path() {
        println!("the path is {path}");
    }
    Ok(())
}
