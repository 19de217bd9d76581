//! `mazescope worksheet`: writes exercises to print, with their keys and the configs that mark them.
//!
//! The problems come from one file, or `exercise_args` generates them. Each becomes a sheet,
//! perhaps for a student of a roster, and `folder` names and writes the files. With
//! `--force`, the students of an `earlier_set` keep their sheets.

mod earlier_set;
mod exercise_args;
mod folder;

use std::path::{Path, PathBuf};

use clap::ArgGroup;

use super::inputs::Inputs;
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, CommandResult, Failure};
use super::overwrite::Overwrite;
use super::search_args::SearchArgs;
use crate::classroom::roster::{Roster, Student, assign_sheets};
use crate::files::document::{Ask, Document};
use crate::present::export::worksheet::{SheetIdentity, Worksheet};
use crate::search::Problem;
use crate::support::random::fresh_seed;
use crate::support::text::counted;
use earlier_set::EarlierSet;
use exercise_args::{ExerciseArgs, MAX_SHEETS};
use folder::{Assignment, WorksheetFolder};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("mazes").args(["file", "count", "graph", "roster"]).required(true).multiple(true))]
#[command(mut_group("MazeArgs", |group| group.requires("file")))]
pub struct WorksheetCommand {
    #[arg(help = FILE_HELP, conflicts_with = "ExerciseArgs")]
    file: Option<PathBuf>,
    /// The folder to write in, which is made if need be
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Make a named sheet for each student of a list or CSV
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    roster: Option<PathBuf>,
    /// What an answer must hold: any of order, numbers, path and cost [default: the file's, or else order,path,cost]
    #[arg(long, value_name = "PARTS")]
    ask: Option<Ask>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    exercises: ExerciseArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

impl WorksheetCommand {
    fn inputs(&self) -> Inputs {
        let mut inputs = match &self.file {
            Some(file) => self.maze.inputs(file),
            None => Inputs::default(),
        };
        if let Some(roster) = &self.roster {
            inputs.set_roster(roster);
        }
        inputs
    }
}

pub fn run(args: &WorksheetCommand) -> Result<CommandResult, Failure> {
    let mut students = match &args.roster {
        Some(roster) => read_roster(roster)?,
        None => Vec::new(),
    };
    let earlier = if args.overwrite.force && args.roster.is_some() {
        EarlierSet::open(&args.output)
    } else {
        EarlierSet::default()
    };
    // Another seed asks for a new set, which follows the roster's order.
    let is_same_set = args.exercises.seed.is_none() || args.exercises.seed == earlier.seed;
    let holders: &[Student] = if is_same_set { &earlier.students } else { &[] };
    let kept = assign_sheets(&mut students, holders, MAX_SHEETS);
    let seed = match (args.exercises.seed, earlier.seed) {
        (Some(seed), _) => seed,
        (None, Some(seed)) if kept > 0 => seed,
        (None, _) => fresh_seed(),
    };
    let last_sheet = students.iter().map(|student| student.sheet).max();
    let count = args
        .exercises
        .count
        .map_or(last_sheet.unwrap_or(1), usize::from);
    let mut documents = match &args.file {
        Some(file) => vec![read_exercise(file, args)?; count],
        None => args
            .exercises
            .generate(seed, count, args.search.options())?,
    };
    for document in &mut documents {
        record_marking_rules(document, args.ask);
    }
    let folder = make_files(&documents, &students, args)?;
    let changed = folder.count_changed_configs(holders);
    let inputs = args.inputs();
    folder.write(&args.overwrite, &inputs)?;
    folder.remove_stale(&earlier.students, &inputs)?;
    if kept > 0 {
        note_kept_sheets(kept, changed);
    }
    if args.file.is_none() && args.exercises.seed.is_none() {
        output::note(format!("the seed is {seed}"));
    }
    Ok(CommandResult::Success)
}

/// Tells the user how many students kept their sheets, and how many of those sheets `changed`.
fn note_kept_sheets(kept: usize, changed: usize) {
    let students = counted(kept, "student");
    if changed == 0 {
        output::note(format!(
            "{students} kept their sheets; another --seed or folder makes a new set"
        ));
    } else {
        output::note(format!(
            "{students} kept their sheets' numbers, but {} changed; if those are handed out, run this again with the options that made them",
            counted(changed, "sheet")
        ));
    }
}

fn read_roster(path: &Path) -> Result<Vec<Student>, Failure> {
    let Roster {
        students,
        has_header,
    } = Roster::open(path)?;
    let path = path.display();
    let count = counted(students.len(), "student");
    if students.len() > MAX_SHEETS {
        return Err(Failure::new(format!(
            "{path}: there are {count}, and the limit is {MAX_SHEETS}; split the roster"
        )));
    }
    if !has_header && let Some(first) = students.first() {
        output::note(format_args!(
            "{path} has no header such as name,id, so the first of {count} is '{}'",
            first.name
        ));
    }
    Ok(students)
}

/// The problem in `file`, with the search that the flags and the file settle together.
fn read_exercise(file: &Path, args: &WorksheetCommand) -> Result<Document<Problem>, Failure> {
    let (source, document) = args.maze.load_for_search(file, args.search.options())?;
    let search = args.search.rules_to_solve(&document)?.options();
    // Students get the config, so a lesson's notes, which would give the answer away, are left out.
    Ok(Document {
        title: document.title.or(Some(source.name())),
        search,
        ask: document.ask,
        ..document.maze.into()
    })
}

/// Puts into the config what the sheet tells the student, so that `check` marks by the same rules.
fn record_marking_rules(document: &mut Document<Problem>, ask_flag: Option<Ask>) {
    if let Some(ask) = ask_flag {
        document.ask = ask;
    } else if document.ask.is_empty() {
        document.ask = Ask::WORKSHEET_DEFAULT;
    }
    // The printed coordinates must hold whatever course the answers are marked by.
    if document.problem().maze().is_some() {
        document.search.coordinates = Some(document.search.coordinates_in_force());
    }
}

/// Each student with the document of their sheet, or with no roster each document alone.
fn assignments<'a>(
    documents: &'a [Document<Problem>],
    students: &'a [Student],
    args: &WorksheetCommand,
) -> Vec<Assignment<'a>> {
    let mut assignments = Vec::new();
    for (number, document) in (1..).zip(documents) {
        if students.is_empty() {
            assignments.push(Assignment {
                document,
                number: args.file.is_none().then_some(number),
                student: None,
            });
        }
        for student in students.iter().filter(|student| student.sheet == number) {
            assignments.push(Assignment {
                document,
                number: Some(number),
                student: Some(student),
            });
        }
    }
    assignments
}

/// Makes a sheet of each assignment, and all the files of the set.
fn make_files<'a>(
    documents: &[Document<Problem>],
    students: &[Student],
    args: &'a WorksheetCommand,
) -> Result<WorksheetFolder<'a>, Failure> {
    let mut folder = WorksheetFolder::new(&args.output);
    let mut sheets = Vec::new();
    for assignment in assignments(documents, students, args) {
        let document = assignment.document;
        let label = SheetIdentity {
            config: assignment.config_name(),
            number: assignment.number,
            student: assignment
                .student
                .map(|student| student.distinct_name(students)),
        };
        let sheet = Worksheet::new(document, label).map_err(|error| match &args.file {
            Some(file) => Failure::new(format!("{}: {error}", file.display())),
            None => Failure::new(error),
        })?;
        folder.add_sheet(&assignment, &sheet)?;
        sheets.push(sheet);
    }
    if sheets.len() > 1 {
        folder.add_collections(&sheets)?;
    }
    if !students.is_empty() {
        folder.add_students(students)?;
    }
    Ok(folder)
}
