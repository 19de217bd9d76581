//! Measures speed and memory, and prints them as one Markdown table.
//!
//! `cargo bench --features bench -- WORDS` runs only the rows whose names hold all the words.
//!
//! `summary` starts this program several times, and merges the rows that each run's `table` prints.
//! `timing` and `fresh` take the measurements, and `peer`, `peer_tiles` and `bare` are the searches that ours is
//! compared with. Each other file measures a group of rows.

mod bare;
mod class;
mod fresh;
mod graphs;
mod hard_cases;
mod making;
mod peer;
mod peer_tiles;
mod problem_sets;
mod puzzles;
mod repeats;
mod scaling;
mod screen;
mod searches;
mod summary;
mod table;
mod testing;
mod timing;

use table::Table;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let Some(request) = fresh::requested_job(&arguments) {
        return fresh::serve(
            request,
            &[
                repeats::JOB,
                graphs::CONFIG,
                graphs::EDGE_LIST,
                puzzles::KORF_JOB,
                puzzles::ENDLESS_JOB,
            ],
        );
    }
    // Flags are not words to filter by. Cargo itself passes `--bench`.
    let words: Vec<String> = arguments
        .iter()
        .filter(|argument| !argument.starts_with("--"))
        .cloned()
        .collect();
    let is_one_run = arguments
        .iter()
        .any(|argument| argument == summary::ONE_RUN);
    if !is_one_run {
        return summary::print(&words);
    }
    let table = Table::new(&words);
    searches::rows(&table);
    problem_sets::rows(&table);
    scaling::rows(&table);
    repeats::rows(&table);
    graphs::rows(&table);
    puzzles::rows(&table);
    screen::rows(&table);
    making::rows(&table);
    class::rows(&table);
    testing::rows(&table);
    hard_cases::rows(&table);
}
