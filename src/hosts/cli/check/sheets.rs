//! A folder that `worksheet` wrote: its numbered mazes or graphs, and whose they are.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::classroom::roster::{Roster, SEATING, Student};
use crate::hosts::cli::output::Failure;

pub struct Sheets {
    /// Without a roster, each sheet has one with no name.
    pub students: Vec<Student>,
    /// The config of each student's sheet.
    pub configs: Vec<PathBuf>,
}

impl Sheets {
    pub fn open(folder: &Path) -> Result<Self, Failure> {
        let refusal = |cause: String| Failure::new(format!("{}: {cause}", folder.display()));
        let mut configs = BTreeMap::new();
        for entry in folder
            .read_dir()
            .map_err(|error| refusal(format!("cannot read it: {error}")))?
        {
            let path = entry?.path();
            if let Some(number) =
                number(&path).filter(|&number| configs.insert(number, path.clone()).is_some())
            {
                return Err(refusal(format!(
                    "two files are sheet {number}; keep each set in a folder of its own"
                )));
            }
        }
        if configs.is_empty() {
            return Err(refusal(
                "this folder has no sheets such as maze-01.json; name one that worksheet --roster or --count wrote, \
                 or a maze or graph file"
                    .into(),
            ));
        }
        let students = match folder.join(SEATING) {
            seating if seating.exists() => Roster::open(&seating)?.students,
            _ => configs
                .keys()
                .map(|&sheet| Student {
                    name: String::new(),
                    ids: Vec::new(),
                    sheet,
                })
                .collect(),
        };
        let config = |Student { name, sheet, .. }: &Student| {
            let lack = || {
                refusal(format!(
                    "{SEATING} gives sheet {sheet} to {name}, but there is no such sheet"
                ))
            };
            configs.get(sheet).cloned().ok_or_else(lack)
        };
        Ok(Self {
            configs: students.iter().map(config).collect::<Result<_, _>>()?,
            students,
        })
    }
}

fn number(config: &Path) -> Option<usize> {
    let (kind, number) = config
        .file_name()?
        .to_str()?
        .strip_suffix(".json")?
        .split_once('-')?;
    number
        .parse()
        .ok()
        .filter(|_| ["maze", "graph"].contains(&kind))
}
