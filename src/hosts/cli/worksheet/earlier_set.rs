//! The named sheets that an earlier run left in the folder, which their students keep.

use std::path::Path;

use super::exercise_args::{MAX_SHEETS, seed_in_title};
use super::folder::config_names;
use crate::classroom::roster::{Roster, SEATING, Student};
use crate::files::format;
use crate::hosts::cli::output;

/// Who had which sheet. It is empty if the folder has no set with a roster.
#[derive(Default)]
pub struct EarlierSet {
    pub students: Vec<Student>,
    /// The seed, if the sheets were generated.
    pub seed: Option<u64>,
}

impl EarlierSet {
    pub fn open(folder: &Path) -> Self {
        let seating = folder.join(SEATING);
        if !seating.is_file() {
            return Self::default();
        }
        let mut students = match Roster::open(&seating) {
            Ok(roster) => roster.students,
            Err(error) => {
                output::note(format!(
                    "the sheets are numbered afresh: {}",
                    error.headline()
                ));
                return Self::default();
            }
        };
        students.retain(|student| (1..=MAX_SHEETS).contains(&student.sheet));
        let seed = students
            .iter()
            .flat_map(|student| config_names(student.sheet))
            .find_map(|name| read_seed(&folder.join(name)));
        Self { students, seed }
    }
}

fn read_seed(config: &Path) -> Option<u64> {
    let bytes = format::read_file(config).ok()?;
    let json: serde_json::Value = serde_json::from_slice(&bytes).ok()?;
    seed_in_title(json.get("title")?.as_str()?)
}
