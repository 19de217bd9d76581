//! `mazescope worksheet`: exercises to print, with their keys and the configs that mark them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{ArgGroup, value_parser};

use super::inputs::Inputs;
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::overwrite::Overwrite;
use super::search_args::SearchArgs;
use crate::classroom::homework::{self, Stock};
use crate::classroom::roster::{Roster, SEATING, Student};
use crate::files::document::{Ask, Document};
use crate::files::format::{self, Target};
use crate::files::generate::{Kind, Recipe, Share};
use crate::present::export::worksheet::{self, Edition, Label, Sheet};
use crate::search::Problem;
use crate::support::random::fresh_seed;
use crate::support::text::{counted, printable};

const MOST_SHEETS: usize = 500;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("mazes").args(["file", "count", "graph", "roster"]).required(true).multiple(true))]
#[command(mut_group("MazeArgs", |group| group.requires("file")))]
pub struct Args {
    #[arg(help = FILE_HELP, conflicts_with = "Making")]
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
    making: Making,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "New exercises")]
struct Making {
    /// Make this many different sheets of about equal difficulty
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_SHEETS as i64), conflicts_with = "MazeArgs")]
    count: Option<u16>,
    /// Make graphs of eight lettered nodes, with costs and h, in place of mazes
    #[arg(long, conflicts_with_all = ["MazeArgs", "kind", "width", "height", "loops", "terrain"])]
    graph: bool,
    /// The same seed gives the same sheets [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One of the kinds that `generate` makes
    #[arg(long, value_name = "NAME", default_value_t = Kind::Rocks)]
    kind: Kind,
    /// Columns, walls included
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = value_parser!(u32).range(1..))]
    width: u32,
    /// Rows, walls included
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u32).range(1..))]
    height: u32,
    /// Open this share of the dead ends, such as 0.3 or 30% [alone: 50%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "50%")]
    loops: Option<Share>,
    /// Make this share of the open cells costly [alone: 30%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "30%")]
    terrain: Option<Share>,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let seed = args.making.seed.unwrap_or_else(fresh_seed);
    let students = args
        .roster
        .as_deref()
        .map(read_roster)
        .transpose()?
        .unwrap_or_default();
    let count = args.making.count.map_or(students.len().max(1), usize::from);
    let mut documents = match &args.file {
        Some(file) => vec![from_file(args, file)?; count],
        None => from_seed(args, seed, count)?,
    };
    for document in &mut documents {
        document.ask = args.ask.unwrap_or(if document.ask.is_empty() {
            Ask::USUAL
        } else {
            document.ask
        });
        // What is printed on a sheet must hold whatever course it is marked by.
        if document.problem().maze().is_some() {
            document.search.coordinates = Some(document.search.coordinates_in_force());
        }
    }
    // The names do not depend on the count, so that more sheets can be added to a set.
    let number = |index: usize| (args.file.is_none() || args.roster.is_some()).then_some(index + 1);
    let suffix = |index: usize| {
        number(index)
            .map(|number| format!("-{number:02}"))
            .unwrap_or_default()
    };
    let config = |index: usize| {
        format!(
            "{}{}.json",
            documents[index].problem().noun(),
            suffix(index)
        )
    };
    let sheet = |(index, document): (usize, &Document<Problem>)| {
        let student = students
            .get(index)
            .map(|student| student.told_from(&students));
        let label = Label {
            config: config(index),
            number: number(index),
            student,
        };
        Sheet::new(document, label).map_err(|refusal| match &args.file {
            Some(file) => Failure::new(format!("{}: {refusal}", file.display())),
            None => Failure::new(refusal),
        })
    };
    let sheets = documents
        .iter()
        .enumerate()
        .map(sheet)
        .collect::<Result<Vec<_>, _>>()?;

    let mut files = Vec::new();
    let mut plan = |name: String, write: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
        let mut bytes = Vec::new();
        write(&mut bytes).map(|()| files.push((args.output.join(name), bytes)))
    };
    for (index, (document, sheet)) in documents.iter().zip(&sheets).enumerate() {
        let (suffix, alone) = (suffix(index), std::slice::from_ref(sheet));
        let slug = students
            .get(index)
            .map(|student| format!("-{}", student.slug()))
            .unwrap_or_default();
        plan(
            format!("exercise{suffix}{}.html", slug.trim_end_matches('-')),
            &|out| worksheet::write_html(alone, Edition::Exercise, out),
        )?;
        plan(config(index), &|out| {
            format::write(document, Target::Json, out)
        })?;
        plan(format!("key{suffix}.html"), &|out| {
            worksheet::write_html(alone, Edition::Key, out)
        })?;
        plan(format!("key{suffix}.txt"), &|out| sheet.write_answer(out))?;
    }
    if sheets.len() > 1 {
        plan("all-exercises.html".into(), &|out| {
            worksheet::write_html(&sheets, Edition::Exercise, out)
        })?;
        plan("all-keys.html".into(), &|out| {
            worksheet::write_html(&sheets, Edition::Key, out)
        })?;
    }
    if !students.is_empty() {
        plan(SEATING.into(), &|out| Roster::write(&students, out))?;
    }
    write_all(args, &files)?;
    if args.file.is_none() && args.making.seed.is_none() {
        output::note(format!("the seed is {seed}"));
    }
    Ok(Verdict::Yes)
}

fn read_roster(path: &Path) -> Result<Vec<Student>, Failure> {
    let Roster {
        mut students,
        has_header,
    } = Roster::open(path)?;
    let (path, count) = (path.display(), counted(students.len(), "student"));
    if students.len() > MOST_SHEETS {
        return Err(Failure::new(format!(
            "{path}: there are {count}, and the limit is {MOST_SHEETS}; split the roster"
        )));
    } else if !has_header {
        output::note(format_args!(
            "{path} has no header such as name,id, so the first of {count} is '{}'",
            students[0].name
        ));
    }
    (1..)
        .zip(&mut students)
        .for_each(|(sheet, student)| student.sheet = sheet);
    Ok(students)
}

fn from_file(args: &Args, file: &Path) -> Result<Document<Problem>, Failure> {
    let (source, document) = args.maze.load_for(file, args.search.options())?;
    let search = args.search.rules(&document)?.options();
    // Students get the config, and a lesson's notes would give the answer away.
    Ok(Document {
        title: document.title.or(Some(source.name())),
        search,
        ask: document.ask,
        ..document.maze.into()
    })
}

fn from_seed(args: &Args, seed: u64, count: usize) -> Result<Vec<Document<Problem>>, Failure> {
    let &Making {
        graph,
        kind,
        width,
        height,
        loops,
        terrain,
        ..
    } = &args.making;
    worksheet::check_size(width, height).map_err(Failure::new)?;
    let recipe = Recipe {
        kind,
        width,
        height,
        seed,
        loops: loops.unwrap_or_default(),
        terrain: terrain.unwrap_or_default(),
    };
    let stock = if graph {
        Stock::Graphs { seed }
    } else {
        Stock::Mazes(recipe)
    };
    let documents = homework::exercises(stock, args.search.options(), count, worksheet::MAX_STEPS)
        .map_err(Failure::new)?;
    let titled = |(number, document)| Document {
        title: Some(format!("Sheet {number}, seed {seed}")),
        ..document
    };
    Ok((1..).zip(documents).map(titled).collect())
}

/// Writes nothing if any of the files may not be replaced, and lists what it wrote.
fn write_all(args: &Args, files: &[(PathBuf, Vec<u8>)]) -> Result<(), Failure> {
    let mut inputs = match &args.file {
        Some(file) => args.maze.inputs(file),
        None => Inputs::default(),
    };
    if let Some(roster) = &args.roster {
        inputs.set_roster(roster);
    }
    // A clash with an input is reported first, as `--force` would not get past it.
    for (path, _) in files {
        inputs.check_output(path)?;
    }
    for (path, _) in files {
        args.overwrite.check(path, &inputs)?;
    }
    std::fs::create_dir_all(&args.output).map_err(|error| {
        Failure::new(format!(
            "cannot make the folder {}: {error}",
            args.output.display()
        ))
    })?;
    files.iter().try_for_each(|(path, bytes)| {
        args.overwrite
            .write(path, &inputs, |out| out.write_all(bytes))
    })?;
    output::print(|out| {
        files
            .iter()
            .try_for_each(|(path, _)| writeln!(out, "{}", printable(&path.to_string_lossy())))
    })
}
