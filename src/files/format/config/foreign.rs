//! Mazes in other programs' JSON: finds the grid under whatever key it has, or says why there is none.

use std::rc::Rc;

use super::cells::NOT_A_ROW;
use super::names::{self, is_one_of, plain};
use super::node::{Kind, Member, Node};
use super::points::{self, StatedPoints};
use super::rooms;
use super::sheet::MazeSheet;
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::table::sheet::{Sheet, uneven_row};
use crate::files::format::{Loaded, ReadError, ReadOptions};

/// A grid is looked for under this many levels of keys and lists.
const MAX_DEPTH: usize = 4;

const GRID_KEYS: &str =
    "grid map board layout cells matrix tiles data rows labyrinth level field rooms structure";

const WIDTH: &str = "width cols columns w";
const OBSTACLES: &str = "walls obstacles blocked blocks barriers";

/// How a value holds the cells of a maze.
enum Cells<'n> {
    /// In one of the forms that our own config takes.
    Rows,
    /// In a list for each row.
    Lists(Vec<&'n [Node<'n>]>),
    /// As objects with a flag for each wall.
    Rooms,
}

/// A value that may be the maze.
struct FoundGrid<'n> {
    key: &'n str,
    node: &'n Node<'n>,
    cells: Cells<'n>,
    /// The objects round it, from the nearest outwards.
    objects: Vec<&'n [Member<'n>]>,
}

/// Reads the maze in a file's one value, if it has one.
pub fn read(root: &Node, text: &str, options: &ReadOptions) -> Option<Result<Loaded, ReadError>> {
    let mut grids = Vec::new();
    find_grids(root, "maze", &[], 0, &mut grids);
    if grids.iter().any(|grid| names_a_grid(grid.key)) {
        grids.retain(|grid| names_a_grid(grid.key));
    }
    Some(match &grids[..] {
        [] => return None,
        [grid] => read_grid(grid, text, options),
        [_, second, ..] => Err(ReadError::at(
            second.node.at,
            "this is a second grid, and a maze is read from one; keep one, or choose its lines with --lines",
        )),
    })
}

fn names_a_grid(key: &str) -> bool {
    let key = plain(key);
    is_one_of(&key, GRID_KEYS) || key.starts_with("maze") || key.ends_with("grid")
}

fn find_grids<'n>(
    node: &'n Node,
    key: &'n str,
    objects: &[&'n [Member<'n>]],
    depth: usize,
    grids: &mut Vec<FoundGrid<'n>>,
) {
    if let Some(cells) = cells_of(node, key, objects.first().copied().unwrap_or_default()) {
        let objects = objects.to_vec();
        grids.push(FoundGrid {
            key,
            node,
            cells,
            objects,
        });
        return;
    }
    if depth == MAX_DEPTH {
        return;
    }
    if let Some(members) = node.as_object() {
        let objects = [&[members], objects].concat();
        for member in members {
            find_grids(&member.value, &member.key, &objects, depth + 1, grids);
        }
    } else if let Some(items) = node.as_list() {
        for item in items.iter().filter(|item| item.as_object().is_some()) {
            find_grids(item, key, objects, depth + 1, grids);
        }
    }
}

/// The cells in the value of `key`, which is one of `members`.
fn cells_of<'n>(node: &'n Node, key: &str, members: &[Member]) -> Option<Cells<'n>> {
    let is_named = names_a_grid(key);
    let items = match &node.kind {
        Kind::Cells(_) => return Some(Cells::Rows),
        Kind::Text(rows) if is_named && rows.trim().contains('\n') => return Some(Cells::Rows),
        Kind::List(items) if !items.is_empty() => items,
        _ => return None,
    };
    if rooms::are_listed_in(items) {
        return Some(Cells::Rooms);
    }
    if is_named && let Some(width) = width_of_flat_list(items, members) {
        return Some(Cells::Lists(items.chunks(width).collect()));
    }
    if is_named && items.iter().all(|item| matches!(item.kind, Kind::Text(_))) {
        return Some(Cells::Rows);
    }
    let rows: Vec<_> = items.iter().map(row).collect::<Option<_>>()?;
    // Shorter lists, and lists of larger numbers, are rather points or edges.
    let is_wide = rows.iter().all(|row| row.len() > 2);
    let is_small = |cell: &Node| cell.as_f64().is_none_or(|number| number.abs() <= 1.0);
    let is_grid = is_named
        || rows.len() > 4 && rows[0].len() > 4
        || rows.iter().copied().flatten().all(is_small);
    (is_grid && (is_wide || is_named && rows.len() <= 2)).then_some(Cells::Lists(rows))
}

/// The width that `members` give, if `items` are all the cells of a maze in one list.
fn width_of_flat_list(items: &[Node], members: &[Member]) -> Option<usize> {
    let width = names::value(members, WIDTH)?.as_u32()? as usize;
    let is_one_cell = |item: &Node| match &item.kind {
        Kind::Text(text) => text.chars().count() <= 1,
        _ => is_cell(item),
    };
    let fits = width > 1 && items.len().is_multiple_of(width) && items.iter().all(is_one_cell);
    fits.then_some(width)
}

/// The cells of `[1, 0]`, or of `{"row": [1, 0]}`.
fn row<'n>(node: &'n Node) -> Option<&'n [Node<'n>]> {
    let cells = match node.as_object() {
        Some([only]) => only.value.as_list()?,
        _ => node.as_list()?,
    };
    cells.iter().all(is_cell).then_some(cells)
}

fn is_cell(node: &Node) -> bool {
    !matches!(node.kind, Kind::List(_) | Kind::Object(_) | Kind::Cells(_))
}

fn cell_text<'n>(cell: &'n Node) -> Span<'n> {
    let text = match cell.kind {
        Kind::Bool(true) => "true",
        Kind::Bool(false) => "false",
        _ => "null",
    };
    cell.span().unwrap_or(Span { at: cell.at, text })
}

fn sheet_of(rows: &[&[Node]], at: usize) -> Result<Sheet, ReadError> {
    let width = rows.first().map_or(0, |row| row.len());
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        return Err(uneven_row(
            row.last().map_or(at, |cell| cell.at),
            row.len(),
            width,
        ));
    }
    let mut sheet = Sheet::new(width, rows.len())?;
    for cell in rows.iter().copied().flatten() {
        sheet.push(cell_text(cell))?;
    }
    Ok(sheet)
}

fn read_grid(grid: &FoundGrid, text: &str, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let points = StatedPoints::find(&grid.objects, options)?;
    let mut loaded = match &grid.cells {
        Cells::Rooms => rooms::read(grid.node, points, &grid.objects, options)?,
        Cells::Rows => read_sheet(
            &MazeSheet::of(grid.node, text, options)?,
            grid,
            &points,
            options,
        )?,
        Cells::Lists(rows) => {
            if options.format.is_none() {
                refuse_a_graph(grid, rows)?;
            }
            let sheet = MazeSheet::of_cells(Rc::new(sheet_of(rows, grid.node.at)?));
            read_sheet(&sheet, grid, &points, options)?
        }
    };
    points::check_none_is_missed(&loaded, &grid.objects, options)?;
    let title = grid
        .objects
        .iter()
        .find_map(|members| names::value(members, "title")?.span());
    loaded.document.title = title.map(|title| title.text.to_owned());
    Ok(loaded)
}

fn read_sheet(
    sheet: &MazeSheet,
    grid: &FoundGrid,
    points: &StatedPoints,
    options: &ReadOptions,
) -> Result<Loaded, ReadError> {
    let members = grid.objects.first().copied().unwrap_or_default();
    if let Some(more) = names::member(members, OBSTACLES)
        && more.value.at != grid.node.at
        && more.value.as_list().is_some_and(|walls| !walls.is_empty())
    {
        return Err(ReadError::at(
            more.at,
            "walls that are listed beside a grid are not read; put them in its rows, and remove this key",
        ));
    }
    let mut options = options.clone();
    if options.walls.is_none()
        && let Some(wall) =
            names::value(members, "wall wallchar wallvalue wallsymbol").and_then(Node::span)
        && sheet.sheet.find(wall.text).is_some()
    {
        options.walls = Some(wall.text.to_owned());
    }
    let read = |options: &ReadOptions| sheet.read_as_foreign(options)?.finish(options);
    points.settle(|at| at, read, &options)
}

/// Refuses a square table with a zero diagonal, unless its key says that it is a maze.
fn refuse_a_graph(grid: &FoundGrid, rows: &[&[Node]]) -> Result<(), ReadError> {
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    let has_zero_diagonal =
        (0..rows.len()).all(|index| rows[index].get(index).and_then(Node::as_f64) == Some(0.0));
    let may_be_costs = !names_a_grid(grid.key) || is_one_of(grid.key, "matrix data");
    if is_square && has_zero_diagonal && may_be_costs {
        return Err(ReadError::at(
            grid.node.at,
            "this may be a graph's matrix; add --format adjacency, or --format matrix for a maze",
        ));
    }
    Ok(())
}

/// Why a value in which no grid was found is not read.
pub fn refusal(root: &Node) -> ReadError {
    const AS_ROWS: &str = "write the maze as rows, as in maze: ['101', '111']";
    let members = root.as_object().unwrap_or_default();
    let grid = members
        .iter()
        .find(|member| names_a_grid(&member.key) && member.value.span().is_none());
    let grid = grid.map_or(root, |member| &member.value);
    if let Some(walls) = names::member(members, OBSTACLES).or(names::member(
        grid.as_object().unwrap_or_default(),
        OBSTACLES,
    )) {
        let cause = format!(
            "{} lists walls one by one, which is not read",
            quoted(&walls.key)
        );
        return ReadError::at(walls.at, format!("{cause}; {AS_ROWS}"));
    }
    let first = grid.as_list().and_then(<[Node]>::first);
    let cell = first
        .and_then(Node::as_list)
        .and_then(<[Node]>::first)
        .or(first);
    match cell {
        Some(cell) if cell.as_list().is_some() => ReadError::at(
            cell.at,
            format!(
                "each room here is a list, as of its neighbours or its walls, which is not read; {AS_ROWS}"
            ),
        ),
        Some(cell) if cell.as_object().is_some() => ReadError::at(
            cell.at,
            format!(
                "this object is neither an edge with a source and a target, nor a room with four walls; {AS_ROWS}"
            ),
        ),
        Some(cell) => ReadError::at(cell.at, NOT_A_ROW),
        None if names::member(members, "maze").is_some() => ReadError::at(
            grid.at,
            format!("'maze' is not text or a list of rows; {AS_ROWS}"),
        ),
        None => ReadError::at(
            root.at,
            "the config has no 'maze' key, and no rows or edges under another; put the rows under it, as in \
             maze: ['101', '111'], or write graph: ['S G 2']",
        ),
    }
}
