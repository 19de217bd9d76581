//! Judging a student's guess at a step, and marking a whole answer.

mod judgement;

pub use judgement::{Grade, Judgement, judge};
