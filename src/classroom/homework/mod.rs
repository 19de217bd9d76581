//! Judging a student's guess at a step, marking a whole answer, and choosing mazes and graphs for exercises.

mod answer;
mod conventions;
mod credit;
mod drawings;
mod exercise_graph;
mod exercises;
mod filled_sheet;
mod judgement;
mod marking;
mod matching;
mod orders;
mod paths;
mod puzzle_doubts;
mod readings;
mod review;
mod selection;
#[cfg(test)]
mod tests;

pub use answer::{
    Answer, Figure, ListName, Listed, MAX_ANSWER_BYTES, Piece, PrintedItem, PrintedValue, Printout,
    Quantity, Work, answer_text, check_answer_length, places,
};
pub use exercises::{Stock, exercises};
pub use judgement::{Grade, Judgement, judge};
pub use marking::{Fault, Kind, Mark, Marker, Report, Strictness};
pub use matching::Given;
