//! The students of a class: who they are, which files are theirs, and their rows in a grade book.
//!
//! Begin with `students`, which reads a roster: `table` splits the text into fields, and `columns`
//! says what each column holds. `directory` finds a student of one list in another. `owners` says
//! whose a file is, with what `sites` knows of each course site's downloads. `gradebook` fills in
//! a column of a site's export.

mod columns;
mod directory;
mod gradebook;
mod owners;
mod sites;
mod student;
mod students;
mod table;
mod words;

pub use directory::assign_sheets;
pub use gradebook::{Grade, Gradebook, GradebookError};
pub use owners::{Owner, Owners, stated_sheet};
pub use sites::{
    GRADESCOPE_METADATA, Receipt, gradescope_submitters, is_cover_note, is_typed_text,
    without_canvas_heading,
};
pub use student::Student;
pub use students::{Roster, SEATING};
