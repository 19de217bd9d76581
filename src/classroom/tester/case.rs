//! A maze or a graph as a program gets it.

use crate::search::Problem;

/// A problem, and the files that give it to the program.
#[derive(Clone)]
pub struct Case {
    /// The problem as it was made, with the sample's labels.
    pub made: Problem,
    /// The problem as its bytes are read, which is what an answer is about.
    pub problem: Problem,
    /// What takes the place of the sample.
    pub bytes: Vec<u8>,
    /// The file of its h, if the sample has one.
    pub h_bytes: Option<Vec<u8>>,
    /// The program itself, if it imports its problem from the file that `bytes` replace.
    pub importer: Option<Vec<u8>>,
    /// The parts that state the problem, if `bytes` is a whole program.
    pub excerpt: Option<String>,
    /// What is typed for a program that holds its graph and asks for the start and the end.
    pub typed: String,
    /// Whether some costs or some h are not known, so that no path can be called too long.
    pub is_approximate: bool,
}

impl Case {
    pub fn new(problem: Problem, bytes: Vec<u8>) -> Self {
        Self {
            made: problem.clone(),
            problem,
            bytes,
            h_bytes: None,
            importer: None,
            excerpt: None,
            typed: String::new(),
            is_approximate: false,
        }
    }

    /// The bytes to show a user as the problem.
    pub fn shown(&self) -> &[u8] {
        self.excerpt.as_ref().map_or(&self.bytes, String::as_bytes)
    }
}
