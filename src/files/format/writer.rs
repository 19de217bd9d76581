//! A document as our JSON, or as much of it as another format can hold.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use serde_json::{Map, Value};

use super::maze::openings::{Basis, usual_points};
use super::{ReadOptions, graph, puzzle, read_any};
use crate::files::document::{Document, Searchable};
use crate::model::maze::{FLOOR, Grid, MAX_DIGIT, MAX_TERRAIN, Maze, Point, WALL};
use crate::search::{Options, Problem, PuzzleKind};
use crate::support::text::printable_json;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Json,
    /// A size header and packed digits, or numbers where a cell needs more than one.
    Text,
    Csv,
    MovingAi,
    Png,
    /// Graphviz's language.
    Dot,
}

impl Target {
    /// The usual extension of each.
    pub const EXTENSIONS: [(&str, Self); 6] = [
        ("json", Self::Json),
        ("txt", Self::Text),
        ("csv", Self::Csv),
        ("map", Self::MovingAi),
        ("png", Self::Png),
        ("dot", Self::Dot),
    ];

    /// The format that a path's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let mut names = Self::EXTENSIONS.into_iter().chain([("gv", Self::Dot)]);
        names
            .find(|(name, _)| extension.eq_ignore_ascii_case(name))
            .map(|(_, target)| target)
    }

    pub fn holds(self, problem: &Problem) -> bool {
        match self {
            Self::Json => true,
            Self::Text | Self::Csv | Self::MovingAi | Self::Png => problem.maze().is_some(),
            Self::Dot => problem.graph().is_some(),
        }
    }

    /// The parts of `document` that this format cannot hold, such as `the title`.
    pub fn losses(self, document: &Document<impl Searchable>) -> Vec<&'static str> {
        if self == Self::Json {
            return Vec::new();
        }
        let problem: Problem = document.maze.clone().into();
        let named_tables = problem
            .graph()
            .and_then(|graph| match graph.h_names().len() {
                0 => None,
                1 => Some("the name of the table of h"),
                _ => Some("every table of h but the first"),
            });
        problem
            .maze()
            .into_iter()
            .flat_map(|maze| self.losses_of(maze))
            .chain(named_tables)
            .chain(details(document))
            .collect()
    }

    fn losses_of(self, maze: &Maze) -> impl Iterator<Item = &'static str> {
        let is_marked = self == Self::Csv && !marks(maze).is_empty();
        let keeps_points = is_marked || default_basis(maze).is_some();
        let loses_labels = self == Self::Csv && default_basis(maze) != Some(Basis::Custom);
        let losses = [
            (
                matches!(self, Self::MovingAi | Self::Png) && maze.grid().has_terrain(),
                "the terrain",
            ),
            (!keeps_points, "the starts and ends"),
            (loses_labels || maze.relabelled() != *maze, "the labels"),
        ];
        losses
            .into_iter()
            .filter_map(|(lost, what)| lost.then_some(what))
    }
}

/// What a document has beside its maze, such as `the title`.
pub(super) fn details<P>(document: &Document<P>) -> impl Iterator<Item = &'static str> + use<P> {
    let details = [
        (document.title.is_some(), "the title"),
        (document.about.is_some(), "the description"),
        (!document.notes.is_empty(), "the notes"),
        (
            document.search != Options::default() || !document.compare.is_empty(),
            "the search options",
        ),
        (!document.ask.is_empty(), "what is asked"),
        (!document.extra.is_empty(), "the other keys"),
    ];
    details
        .into_iter()
        .filter_map(|(has, what)| has.then_some(what))
}

/// Writes `document` so that it reads back the same, but for [`Target::losses`].
pub fn write(
    document: &Document<impl Searchable>,
    target: Target,
    out: &mut dyn Write,
) -> io::Result<()> {
    let problem: Problem = document.maze.clone().into();
    match (target, &problem) {
        (Target::Json, _) => write_config(document, &problem, out),
        (Target::Text, Problem::Maze(maze)) => write_text(maze.grid(), out),
        (Target::Csv, Problem::Maze(maze)) => write_table(maze.grid(), false, &marks(maze), out),
        (Target::MovingAi, Problem::Maze(maze)) => write_moving_ai(maze.grid(), out),
        (Target::Png, Problem::Maze(maze)) => write_png(maze.grid(), out),
        (Target::Dot, Problem::Graph(graph)) => graph::writer::write_dot(graph, out),
        _ => Err(io::Error::other(format!(
            "this format cannot hold a {}",
            problem.noun()
        ))),
    }
}

fn write_text(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    if grid.max_cell_cost() > MAX_DIGIT {
        return write_table(grid, true, &Marks::new(), out);
    }
    writeln!(out, "{} {}", grid.width(), grid.height())?;
    grid.rows()
        .try_for_each(|row| writeln!(out, "{}", digits(row)))
}

fn write_moving_ai(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "type octile\nheight {}\nwidth {}\nmap",
        grid.height(),
        grid.width()
    )?;
    let symbol = |&cell: &u8| if cell == WALL { '@' } else { '.' };
    grid.rows()
        .try_for_each(|row| writeln!(out, "{}", row.iter().map(symbol).collect::<String>()))
}

fn digits(row: &[u8]) -> String {
    row.iter().map(|cell| char::from(b'0' + cell)).collect()
}

/// How each value of a cell is written.
fn numbers() -> Vec<String> {
    (0..=MAX_TERRAIN).map(|value| value.to_string()).collect()
}

fn named<'n>(row: &[u8], names: &'n [String]) -> Vec<&'n str> {
    row.iter().map(|&cell| &*names[usize::from(cell)]).collect()
}

/// Why a reader would put the points where they are if the file had none, if it would.
fn default_basis(maze: &Maze) -> Option<Basis> {
    let ([start], [end]) = (maze.starts(), maze.ends()) else {
        return None;
    };
    let (default_start, default_end, basis) = usual_points(maze.grid())?;
    (start.at == default_start && end.at == default_end).then_some(basis)
}

/// Whether each point has a cell of plain floor to itself, which a letter can stand for.
fn can_be_marked(maze: &Maze) -> bool {
    let mut taken = std::collections::HashSet::new();
    let mut points = maze.starts().iter().chain(maze.ends());
    points.all(|point| maze.grid().get(point.at) == Some(FLOOR) && taken.insert(point.at))
}

fn write_json(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let numbers = (maze.grid().max_cell_cost() > MAX_DIGIT).then(numbers);
    let row = |row| match &numbers {
        Some(numbers) => format!("[{}]", named(row, numbers).join(", ")),
        None => format!("\"{}\"", digits(row)),
    };
    write_list(out, "maze", maze.grid().rows().map(row))?;
    for (key, points) in [("start", maze.starts()), ("end", maze.ends())] {
        let point = |Point { at, label }: &Point| {
            format!(
                r#"{{"x": {}, "y": {}, "label": {}}}"#,
                at.x,
                at.y,
                string(label)
            )
        };
        write_list(out, key, points.iter().map(point))?;
    }
    Ok(())
}

fn write_config<P>(
    document: &Document<P>,
    problem: &Problem,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Document {
        title,
        about,
        search,
        compare,
        notes,
        ask,
        extra,
        ..
    } = document;
    write!(out, "{{\n  \"version\": {}", version_for(problem))?;
    for (key, text) in [("title", title), ("about", about)] {
        text.iter()
            .try_for_each(|text| write!(out, ",\n  \"{key}\": {}", string(text)))?;
    }
    match problem {
        Problem::Maze(maze) => write_json(maze, out)?,
        Problem::Graph(graph) => graph::writer::write_json(graph, out)?,
        Problem::Puzzle(puzzle) => match puzzle.kind() {
            PuzzleKind::Tiles(tiles) => puzzle::writer::write_tiles(tiles, out)?,
            PuzzleKind::Rules(rules) => puzzle::writer::write_rules(rules, out)?,
            PuzzleKind::Tour(tour) => {
                write_json(tour.maze(), out)?;
                write!(out, ",\n  \"visit\": \"all\"")?;
            }
        },
    }
    search
        .coordinates
        .iter()
        .try_for_each(|coordinates| write!(out, ",\n  \"coordinates\": \"{coordinates}\""))?;
    let mut search = options_json(&Options {
        coordinates: None,
        ..*search
    });
    if !compare.is_empty() {
        search.insert(
            "compare".to_owned(),
            compare.iter().map(options_json).collect(),
        );
    }
    // The options that this version does not know.
    search.extend(
        extra
            .get("search")
            .and_then(Value::as_object)
            .cloned()
            .unwrap_or_default(),
    );
    if !search.is_empty() {
        write!(out, ",\n  \"search\": {}", inline(&search))?;
    }
    if !ask.is_empty() {
        write!(
            out,
            ",\n  \"ask\": [{}]",
            ask.names().map(string).collect::<Vec<_>>().join(", ")
        )?;
    }
    if !notes.is_empty() {
        write_list(
            out,
            "notes",
            notes
                .iter()
                .map(|note| inline(&super::config::notes::to_json(note, problem))),
        )?;
    }
    for (key, value) in extra.iter().filter(|(key, _)| *key != "search") {
        write!(
            out,
            ",\n  {}: {}",
            string(key),
            value
                .as_object()
                .map_or_else(|| printable_json(value), inline)
        )?;
    }
    writeln!(out, "\n}}")
}

/// Writes a key and its list, an item a line.
pub(super) fn write_list(
    out: &mut dyn Write,
    key: &str,
    items: impl Iterator<Item = String>,
) -> io::Result<()> {
    write!(out, ",\n  \"{key}\": [")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}\n    {item}", if index == 0 { "" } else { "," })?;
    }
    write!(out, "\n  ]")
}

pub(super) fn string(text: &str) -> String {
    printable_json(text)
}

/// An object on one line.
fn inline(object: &Map<String, Value>) -> String {
    let entries: Vec<_> = object
        .iter()
        .map(|(key, value)| format!("{}: {}", string(key), printable_json(value)))
        .collect();
    format!("{{{}}}", entries.join(", "))
}

/// The lowest version of a config that holds `problem`, so that older releases open what they can,
/// and refuse what they would misread.
fn version_for(problem: &Problem) -> u32 {
    match problem {
        Problem::Graph(graph) if graph.h_name().is_some() => 2,
        Problem::Puzzle(_) => 2,
        Problem::Maze(_) | Problem::Graph(_) => 1,
    }
}

fn options_json(options: &Options) -> Map<String, Value> {
    // A weight or a yes or no is JSON as it stands; a name needs quotes.
    options
        .entries()
        .map(|(name, value)| {
            (
                name.to_owned(),
                value.parse().unwrap_or(Value::String(value)),
            )
        })
        .collect()
}

/// The letters that stand for points, by row and column.
type Marks = BTreeMap<(u32, usize), &'static str>;

/// The marks for a maze whose points no corners or gaps imply.
fn marks(maze: &Maze) -> Marks {
    let mut marks = Marks::new();
    if default_basis(maze) != Some(Basis::Custom) && can_be_marked(maze) {
        for (points, mark) in [(maze.starts(), "S"), (maze.ends(), "E")] {
            marks.extend(
                points
                    .iter()
                    .map(|point| ((point.at.y, point.at.x as usize), mark)),
            );
        }
    }
    marks
}

/// Numbers, unless a reader would ask about them or read another maze: then a size header, `#` and `.`.
fn write_table(
    grid: &Grid,
    has_header: bool,
    marks: &Marks,
    out: &mut dyn Write,
) -> io::Result<()> {
    if grid.width() == 1 && grid.max_cell_cost() > MAX_DIGIT {
        return Err(io::Error::other(
            "a cost above 9 alone on its line would read as several cells; save as .json",
        ));
    }
    let table = |names: &[String], has_header: bool| {
        let mut text = if has_header {
            format!("{},{}\n", grid.width(), grid.height())
        } else {
            String::new()
        };
        for (y, row) in (0..).zip(grid.rows()) {
            let mut cells = named(row, names);
            marks
                .range((y, 0)..(y + 1, 0))
                .for_each(|(&(_, x), mark)| cells[x] = mark);
            text.extend([&cells.join(","), "\n"]);
        }
        text.into_bytes()
    };
    let mut names = numbers();
    let plain = table(&names, has_header);
    if read_any(&plain, &ReadOptions::default()).is_ok_and(|loaded| {
        let maze = loaded.document.problem().maze();
        maze.is_some_and(|maze| maze.grid() == grid)
    }) {
        return out.write_all(&plain);
    }
    drop(plain);
    names.splice(..2, ["#".into(), ".".into()]);
    out.write_all(&table(&names, true))
}

fn write_png(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, grid.width(), grid.height());
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::One);
    let byte = |cells: &[u8]| {
        (0..).zip(cells).fold(0, |byte, (bit, &cell)| {
            byte | u8::from(cell != WALL) << (7 - bit)
        })
    };
    let bits: Vec<u8> = grid
        .rows()
        .flat_map(|row| row.chunks(8).map(byte))
        .collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bits)?;
    Ok(writer.finish()?)
}
