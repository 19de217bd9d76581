//! A folder that `worksheet` wrote: its numbered mazes or graphs, and whose they are.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::classroom::roster::{Roster, SEATING, Student};
use crate::hosts::cli::output::Failure;

/// Who has which sheet, and where its problem is.
pub struct Sheets {
    /// Without a roster, each sheet has a student with no name.
    pub students: Vec<Student>,
    /// The config of each student's sheet.
    pub configs: Vec<PathBuf>,
}

impl Sheets {
    pub fn open(folder: &Path) -> Result<Self, Failure> {
        let configs_by_sheet = find_configs(folder)?;
        let seating = folder.join(SEATING);
        let students = if seating.exists() {
            Roster::open(&seating)?.students
        } else {
            configs_by_sheet
                .keys()
                .copied()
                .map(nameless_student)
                .collect()
        };
        let mut configs = Vec::new();
        for Student { name, sheet, .. } in &students {
            let Some(config) = configs_by_sheet.get(sheet) else {
                let cause =
                    format!("{SEATING} gives sheet {sheet} to {name}, but there is no such sheet");
                return Err(folder_error(folder, &cause));
            };
            configs.push(config.clone());
        }
        Ok(Self { students, configs })
    }
}

/// The configs in `folder`, by the number of their sheet. There is at least one.
fn find_configs(folder: &Path) -> Result<BTreeMap<usize, PathBuf>, Failure> {
    let entries = folder
        .read_dir()
        .map_err(|error| folder_error(folder, &format!("cannot read it: {error}")))?;
    let mut configs = BTreeMap::new();
    for entry in entries {
        let path = entry?.path();
        let Some(number) = sheet_number(&path) else {
            continue;
        };
        if configs.insert(number, path).is_some() {
            let cause =
                format!("two files are sheet {number}; keep each set in a folder of its own");
            return Err(folder_error(folder, &cause));
        }
    }
    if configs.is_empty() {
        return Err(folder_error(
            folder,
            "this folder has no sheets such as maze-01.json; name one that worksheet --roster or --count wrote, \
             or a maze or graph file",
        ));
    }
    Ok(configs)
}

const fn nameless_student(sheet: usize) -> Student {
    Student {
        name: String::new(),
        ids: Vec::new(),
        sheet,
    }
}

fn folder_error(folder: &Path, cause: &str) -> Failure {
    Failure::new(format!("{}: {cause}", folder.display()))
}

/// The number in a config's name, such as `maze-01.json`.
fn sheet_number(config: &Path) -> Option<usize> {
    let (kind, number) = config
        .file_name()?
        .to_str()?
        .strip_suffix(".json")?
        .split_once('-')?;
    match kind {
        "maze" | "graph" | "puzzle" => number.parse().ok(),
        _ => None,
    }
}
