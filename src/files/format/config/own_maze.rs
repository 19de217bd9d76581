//! Our own config of a maze, and telling it from other people's JSON that has the key `maze` too.

use super::keys::{ConfigKind, KEYS, Reader, check_repeats, known};
use super::names::{self, is_one_of};
use super::node::{Kind, Member, Node, items};
use super::points;
use super::sheet::MazeSheet;
use crate::files::format::maze::draft::Draft;
use crate::files::format::maze::matrix;
use crate::files::format::maze::symbols::{DIGITS, DRAWING, MATRIX};
use crate::files::format::puzzle::stated_visit;
use crate::files::format::table::sheet::{Sheet, Symbol};
use crate::files::format::{Format, Loaded, Locator, ReadError, ReadOptions};
use crate::model::maze::{Point, PointKind};
use crate::search::Visit;

/// The keys that no other program would put beside a maze.
const ONLY_OURS: &str = "search ask generated coordinates";

const ZERO: Symbol = b'0' as Symbol;
const ONE: Symbol = b'1' as Symbol;

/// Whether the rows and the points of an object with the member `maze` are in our form.
pub fn is_ours(maze: &Member, members: &[Member], text: &str) -> bool {
    match &maze.value.kind {
        Kind::Object(_) => return false,
        Kind::List(rows) if rows.iter().any(|row| !matches!(row.kind, Kind::Text(_))) => {
            return false;
        }
        _ if names::member(members, ONLY_OURS).is_some() => return true,
        _ => {}
    }
    let mut has_foreign_form = false;
    // Other people's JSON often has a `goal`, so the key needs a further sign of our form.
    let has_our_keys = names::value(members, "version title about notes").is_some();
    let end_key =
        if goal_for_end(members).is_some() && (has_our_keys || is_typed_by_hand(maze, text)) {
            "goal"
        } else {
            "end"
        };
    for (kind, key) in [(PointKind::Start, "start"), (PointKind::End, end_key)] {
        match names::value(members, key) {
            Some(points) => has_foreign_form |= !items(points).iter().all(is_our_point),
            None if points::has_key_for(kind, members) => return false,
            None => {}
        }
    }
    let has_no_points = names::value(members, "start end").is_none();
    let has_version = names::value(members, "version").is_some();
    let is_foreign =
        has_foreign_form || has_no_points && !has_version && points::stray_pair(members).is_some();
    !is_foreign || is_typed_by_hand(maze, text)
}

/// The member `goal`, if it holds points in our form and there is no `end`.
fn goal_for_end<'m, 'a>(members: &'m [Member<'a>]) -> Option<&'m Member<'a>> {
    names::member(members, "end goal")
        .filter(|member| member.is("goal") && items(&member.value).iter().all(is_our_point))
}

fn is_our_point(point: &Node) -> bool {
    point
        .as_object()
        .is_some_and(|members| names::value(members, "x y").is_some())
}

/// Whether the maze is text under a bare key, as in our docs. Programs write JSON, or lists of cells.
fn is_typed_by_hand(maze: &Member, text: &str) -> bool {
    !has_quoted_key(maze, text) && !matches!(maze.value.kind, Kind::Cells(_))
}

fn has_quoted_key(member: &Member, text: &str) -> bool {
    text[member.at..].starts_with(['"', '\''])
}

pub fn read(
    maze: &Member,
    members: &[Member],
    lost: Option<&'static str>,
    text: &str,
    options: &ReadOptions,
) -> Result<Loaded, ReadError> {
    check_repeats(members, &KEYS)?;
    let mut reader = Reader::new(lost);
    if stated_visit(members) == Some(Visit::All) {
        reader.kind = ConfigKind::Tour;
    }
    let goal = goal_for_end(members);
    for member in members.iter().filter(|member| !member.is("maze")) {
        let key = if goal.is_some_and(|goal| goal.at == member.at) {
            Some("end")
        } else {
            known(&member.key, &KEYS)
        };
        reader.entry(key, member)?;
    }
    let rows = MazeSheet::of(&maze.value, text, options)?;
    let mut marks = without_labels(options, &reader);
    let is_surely_ours = is_typed_by_hand(maze, text)
        || names::member(members, ONLY_OURS).is_some()
        || names::member(members, "version").is_some() && !gives_its_size(members)
        || reader
            .points
            .iter()
            .flatten()
            .any(|point| !point.label.is_empty());
    let draft = if !is_surely_ours && has_foreign_symbols(maze, members, &rows.sheet, &reader, text)
    {
        // The file's points are evidence on its walls, as those of the options are.
        let [starts, ends] = &reader.points;
        for (locators, points) in [(&mut marks.starts, starts), (&mut marks.ends, ends)] {
            if locators.is_empty() {
                locators.extend(points.iter().map(|point| Locator::At(point.at)));
            }
        }
        rows.read_as_foreign(&marks)?
    } else {
        read_our_symbols(&rows.sheet, &reader, &marks)?
    };
    reader.complete(draft).finish(options)
}

fn read_our_symbols(
    sheet: &Sheet,
    reader: &Reader,
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    let legend = match matrix::kind(sheet) {
        Format::Matrix if reader.points.iter().any(Vec::is_empty) => MATRIX,
        Format::Drawing if !sheet.has(b'0') && (!sheet.has(b'1') || sheet.has(b'#')) => DRAWING,
        _ => DIGITS,
    };
    legend.read(sheet, options)
}

/// `--start 1` means the point with that label, if there is one, and not every cell with that digit.
fn without_labels(options: &ReadOptions, reader: &Reader) -> ReadOptions {
    let is_label = |locator: &Locator| {
        let mut points = reader.points.iter().flatten();
        matches!(locator, Locator::Named(name) if points.any(|point| point.label == *name))
    };
    let mut options = options.clone();
    options.starts.retain(|locator| !is_label(locator));
    options.ends.retain(|locator| !is_label(locator));
    options
}

fn gives_its_size(members: &[Member]) -> bool {
    let is_size = |member: &Member| is_one_of(&member.key, "width height rows cols columns size");
    members.iter().any(is_size)
}

/// Whether the file speaks against our symbols, so that they are to be weighed as in any other file.
fn has_foreign_symbols(
    maze: &Member,
    members: &[Member],
    sheet: &Sheet,
    reader: &Reader,
    text: &str,
) -> bool {
    let under_points: Vec<Symbol> = reader
        .points
        .iter()
        .flatten()
        .filter_map(|point| symbol_at(sheet, point))
        .collect();
    let is_lists = matches!(maze.value.kind, Kind::Cells(_));
    if !under_points.is_empty() {
        let are_on_zeros = under_points.iter().all(|&symbol| symbol == ZERO);
        let may_be_marks = !under_points.contains(&ONE) && is_lists;
        return are_on_zeros
            || may_be_marks && (gives_its_size(members) || is_walled_with_ones(sheet));
    }
    // With no points to contradict it, a bare key is our documented form, in which 0 is the wall.
    if !has_quoted_key(maze, text) {
        return false;
    }
    if is_walled_with_ones(sheet) {
        return true;
    }
    if !is_lists {
        return false;
    }
    let counts = sheet.counts();
    let symbols = sheet.symbols();
    let has_marks = symbols
        .iter()
        .any(|&symbol| ![ZERO, ONE].contains(&symbol) && counts[usize::from(symbol)] == 1);
    let has_zero_corners = sheet.cells.first() == Some(&ZERO) && sheet.cells.last() == Some(&ZERO);
    gives_its_size(members) || has_marks && sheet.has(ZERO) || !sheet.has(ONE) || has_zero_corners
}

fn symbol_at(sheet: &Sheet, point: &Point) -> Option<Symbol> {
    let at = point.at;
    if at.x >= sheet.width || at.y >= sheet.height {
        return None;
    }
    sheet
        .cells
        .get(at.y as usize * sheet.width as usize + at.x as usize)
        .copied()
}

/// Whether 1 fills the border but for a few doors, round an inside that is largely 0.
fn is_walled_with_ones(sheet: &Sheet) -> bool {
    const MIN_SIDE: u32 = 4;
    const MAX_DOORS: usize = 4;
    if sheet.width.min(sheet.height) < MIN_SIDE {
        return false;
    }
    let rows: Vec<&[Symbol]> = sheet.cells.chunks(sheet.width as usize).collect();
    let [top, middle @ .., bottom] = &rows[..] else {
        return false;
    };
    let sides = middle
        .iter()
        .flat_map(|row| [row.first(), row.last()])
        .flatten();
    let border = top.iter().chain(*bottom).chain(sides);
    if border.filter(|&&symbol| symbol != ONE).count() > MAX_DOORS {
        return false;
    }
    let inside = (sheet.width - 2) * (sheet.height - 2);
    3 * sheet.counts()[usize::from(ZERO)] >= inside
}
