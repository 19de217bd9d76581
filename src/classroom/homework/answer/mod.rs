//! A student's lists, paths and numbers, read as people type them and programs print them.
//!
//! The shape of some work decides what it is, and words only break ties. Begin with `reader`, which goes
//! through the text. `tokens` and `context` cut a line into tokens, `shapes` is the table of what tokens can
//! form, and `clauses` says what each shape is for. `table`, `drawing`, `visit_grid` and `json` read the forms
//! that span lines. `assembly` joins the clauses into [`Findings`], which account for every line.
//!
//! One place is read by `cells`, `names` or `states`, and one move by `moves` or `actions`. For the
//! tester of programs, `printout` lists the shapes of each line and leaves the choice among them open.

mod actions;
mod assembly;
mod cells;
mod characters;
mod clauses;
mod context;
mod drawing;
mod figure;
mod findings;
mod heading;
mod json;
mod lead;
mod lines;
mod mistakes;
mod moves;
mod names;
mod notation;
mod page;
mod partial_paths;
mod path_end;
mod printout;
mod puzzle_context;
mod reader;
mod shapes;
mod stacked_boards;
mod states;
mod table;
mod table_header;
mod tokens;
mod visit_grid;
mod vocabulary;
mod work;

pub use figure::Figure;
pub use findings::{Concern, Findings, Leftover, Quote, Role, Statement};
pub use heading::GoalRule;
pub use page::{MAX_ANSWER_BYTES, answer_text, check_answer_length};
pub use printout::{ListName, PrintedItem, PrintedValue, Printout, Quantity};
pub use work::{Kind, Listed, Piece, Work, places};

use crate::files::format::ReadError;
use crate::search::{Problem, Rules};
use notation::Notation;
use reader::Reader;

/// Reads `text`. The problem says which words are names and labels, and the rules whether a bare `UL` is one move.
/// It fails only if the paths are too long.
pub fn findings(text: &str, problem: &Problem, rules: Rules) -> Result<Findings, ReadError> {
    let mut text = characters::plain(text);
    let notation = Notation::new(problem, rules, &text);
    if let Some(states) = notation.states
        && let Some(board) = states.board()
        && !json::recognises(&text)
    {
        text = stacked_boards::folded(&text, states, board).into();
    }
    let mut reader = Reader::new(&text, &notation);
    if json::recognises(&text) {
        json::read(&text, &mut reader);
    } else {
        reader.read_text();
    }
    assembly::assemble(reader.clauses, &notation)
}

/// What to say of an answer in which there is no work.
pub fn no_work_found(problem: &Problem, rules: Rules) -> String {
    match problem {
        Problem::Puzzle(_) => {
            let moves = if rules.space_kind.has_directions() {
                "moves such as 2L1U"
            } else {
                "the names of the actions"
            };
            let start = problem.start(0).label();
            format!("no path or states were found; give {moves}, or states such as {start}")
        }
        Problem::Graph(_) => "no path or nodes were found; give their names, as in S A G".into(),
        Problem::Maze(_) => format!(
            "no path or cells were found; give paths such as 4L2D, or the cells taken as {}",
            rules.coordinates.pattern()
        ),
    }
}

/// The work that a program's output plainly states, with no other reading weighed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// As they were written. Never empty.
    pub pieces: Vec<Piece>,
}

impl Answer {
    /// Fails if there is no work, or some begins and then goes wrong.
    pub fn read(bytes: &[u8], problem: &Problem, rules: Rules) -> Result<Self, ReadError> {
        let text = answer_text(bytes)?;
        let Findings {
            mut statements,
            leftovers,
        } = findings(&text, problem, rules)?;
        for Leftover { quote, concern } in leftovers {
            if let Concern::Broken(reason) = concern {
                return Err(
                    ReadError::at(quote.offset, reason).located_in(&characters::plain(&text))
                );
            }
        }
        statements.retain(|statement| matches!(statement.role, Role::Stated | Role::Remark));
        // Of a program's running costs, the last is the path's.
        let is_cost = |statement: &Statement| matches!(statement.piece.work, Work::Cost(_));
        let costs = statements
            .iter()
            .filter(|statement| is_cost(statement))
            .count();
        let mut surplus = 0..costs.saturating_sub(problem.start_count());
        statements.retain(|statement| !is_cost(statement) || surplus.next().is_none());
        if statements.is_empty() {
            return Err(ReadError::new(no_work_found(problem, rules)));
        }
        Ok(Self {
            pieces: statements
                .into_iter()
                .map(|statement| statement.piece)
                .collect(),
        })
    }
}
