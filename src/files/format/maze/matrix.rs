//! Which legend a sheet of rows is written in, and which digit of a matrix is the wall.

use super::draft::Draft;
use super::openings::border;
use super::symbols::{DRAWING, Legend, MATRIX, Meaning, PACMAN};
use crate::files::format::error::quoted;
use crate::files::format::reading::SymbolUse;
use crate::files::format::table::sheet::{BLANK, Sheet, Symbol};
use crate::files::format::{Format, Locator, ReadError, ReadOptions};
use crate::model::maze::{FLOOR, Point, PointKind, WALL};
use crate::support::text::listed;

/// How the rows were written, which says something about who wrote them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packing {
    /// Whether there is nothing between the cells, as in our own matrices.
    pub packed: bool,
    pub has_header: bool,
}

/// A file has no more kinds of mark, or of tile, than this.
const MOST_MARKS: usize = 4;

const ONES_ARE_WALLS: Legend = Legend {
    walls: "1",
    floor: "0",
    ..MATRIX
};

/// Whether the sheet is a matrix, a Pacman layout or a drawing.
pub fn kind(sheet: &Sheet) -> Format {
    let is_number = |symbol: &Symbol| sheet.name(*symbol).parse::<f64>().is_ok();
    let drawn = |value| {
        DRAWING
            .meaning_in(sheet, Meaning::Cell(value))
            .iter()
            .any(|symbol| !is_number(symbol))
    };
    match (sheet.has(b'0'), sheet.has(b'1')) {
        _ if sheet.has(b'%') && sheet.has(b'P') => Format::Pacman,
        (true, true) => Format::Matrix,
        (false, false) if drawn(FLOOR) || !sheet.symbols().iter().any(is_number) => Format::Drawing,
        _ if drawn(WALL) => Format::Drawing,
        _ => Format::Matrix,
    }
}

pub fn read(sheet: &Sheet, packing: Packing, options: &ReadOptions) -> Result<Draft, ReadError> {
    let mut draft = match options.format.unwrap_or_else(|| kind(sheet)) {
        Format::Pacman => return PACMAN.read(sheet, options),
        Format::Drawing => DRAWING.read(sheet, options)?,
        _ => with_walls_chosen(sheet, packing, options)?,
    };
    question_lone_symbols(&mut draft, sheet, packing, options)?;
    question_lack_of_walls(&mut draft, packing, options);
    if options.walls.is_none() {
        let doubt = match draft.format {
            Format::Drawing if draft.wall_remark.is_none() => {
                doubt_of_floor(&draft, sheet, options)
            }
            Format::Matrix if options.costs.is_empty() => doubt_of_frame(&draft, sheet),
            _ => None,
        };
        draft.wall_remark = doubt.or(draft.wall_remark.take());
    }
    Ok(draft)
}

fn with_walls_chosen(
    sheet: &Sheet,
    packing: Packing,
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    if options.walls.is_some() {
        return MATRIX.read(sheet, options);
    }
    // One digit among blanks or dots, as in a spreadsheet in which only the walls are filled in.
    let floor = DRAWING.meaning_in(sheet, Meaning::Cell(FLOOR));
    if sheet.has(b'0') != sheet.has(b'1') && floor.len() > 1 {
        let walls = if sheet.has(b'0') { "0" } else { "1" };
        let mut draft = Legend {
            walls,
            floor: DRAWING.floor,
            ..MATRIX
        }
        .read(sheet, options)?;
        draft.wall_remark = Some(format!(
            "read {walls} as the wall and the rest as floor; --walls chooses"
        ));
        return Ok(draft);
    }
    let mut ours = MATRIX.read(sheet, options)?;
    let zeros_on_border = border(&ours.grid)
        .filter(|&at| !ours.grid.is_open(at))
        .count();
    let read_zero = "read 0 as the wall; if 1 is the wall, add --walls 1";
    if packing.packed {
        // We write packed digits under a header and without marks, so others may be the other way round.
        let ones_join = || {
            ONES_ARE_WALLS
                .read(sheet, options)
                .is_ok_and(|theirs| theirs.joins_the_points(options).is_some())
        };
        if !packing.has_header && looks_walled_with_ones(&ours, zeros_on_border)
            || ours.has_marks() && sheet.has(b'0') && ones_join()
        {
            ours.wall_remark = Some(read_zero.to_owned());
        }
        return Ok(ours);
    }
    if !sheet.has(b'0') {
        return Ok(ours);
    }
    let mut theirs = ONES_ARE_WALLS.read(sheet, options)?;
    let (ours_joins, theirs_joins) = (
        ours.joins_the_points(options),
        theirs.joins_the_points(options),
    );
    if theirs_joins > ours_joins
        || theirs_joins.is_some() && ours.has_marks() && zeros_on_border == 0
    {
        theirs.wall_remark = Some("read 1 as the wall; if 0 is the wall, add --walls 0".to_owned());
        return Ok(theirs);
    }
    if theirs_joins.is_some() || ours_joins.is_none() {
        ours.wall_remark = Some(read_zero.to_owned());
    }
    Ok(ours)
}

/// Whether a border of 1s, with a gap or two at most, surrounds a good share of 0s.
fn looks_walled_with_ones(ours: &Draft, gaps: usize) -> bool {
    let (width, height) = (ours.grid.width() as usize, ours.grid.height() as usize);
    let inside = width.saturating_sub(2) * height.saturating_sub(2);
    let zeros_inside = (ours.grid.cell_count() - ours.grid.open_count()) as usize - gaps;
    let could_be_entered = gaps > 0 || ours.has_marks() || width.min(height) >= 5;
    gaps <= 2 && could_be_entered && zeros_inside > 0 && zeros_inside * 4 >= inside
}

/// A few numbers, none of them a wall, are more likely the names of tiles than costs.
fn question_lack_of_walls(draft: &mut Draft, packing: Packing, options: &ReadOptions) {
    let numbers: Vec<&str> = draft
        .reading
        .symbols
        .iter()
        .map(|symbol| &*symbol.name)
        .filter(|name| name.parse::<u8>().is_ok())
        .collect();
    let is_stated = options.walls.is_some() || !options.costs.is_empty() || packing.has_header;
    if draft.format == Format::Matrix
        && draft.grid.open_count() == draft.grid.cell_count()
        && (2..=MOST_MARKS).contains(&numbers.len())
        && !is_stated
    {
        draft.wall_remark = Some(format!(
            "read {} as costs, so there is no wall; --walls names one",
            listed(numbers, "and")
        ));
    }
}

/// Only `#` and blocks are walls to everyone, so a drawing with no way out may be meant the other way round.
fn doubt_of_floor(draft: &Draft, sheet: &Sheet, options: &ReadOptions) -> Option<String> {
    let having = |value| {
        draft
            .reading
            .symbols
            .iter()
            .find(|used| used.meaning == Some(Meaning::Cell(value)))
    };
    let wall = having(WALL).filter(|wall| wall.name != "#" && wall.name.is_ascii())?;
    let floor = having(FLOOR).filter(|floor| floor.name != " ")?;
    if !draft.has_marks() || draft.joins_the_points(options).is_some() {
        return None;
    }
    let swapped = ReadOptions {
        walls: Some(floor.name.clone()),
        ..options.clone()
    };
    DRAWING
        .read(sheet, &swapped)
        .ok()?
        .joins_the_points(&swapped)?;
    let (wall, floor) = (quoted(&wall.name), quoted(&floor.name));
    Some(format!(
        "read {wall} as the wall, which leaves no way out; if {floor} is the wall, add --walls {floor}"
    ))
}

/// A cost that runs all round the maze, but for a gap or two, is more likely its outer wall.
fn doubt_of_frame(draft: &Draft, sheet: &Sheet) -> Option<String> {
    let symbols =
        || border(&draft.grid).map(|at| sheet.cells[(at.y * sheet.width + at.x) as usize]);
    let is_frame = |frame: &Symbol| symbols().filter(|symbol| symbol != frame).nth(2).is_none();
    let frame = sheet.name(
        symbols()
            .take(3)
            .find(is_frame)
            .filter(|_| sheet.width.min(sheet.height) > 3)?,
    );
    let is_cost = matches!(MATRIX.meaning(&frame), Some(Meaning::Cell(2..)));
    (is_cost && sheet.has(b'0') && sheet.has(b'1')).then(|| {
        let wall = if draft.reading.symbols.iter().any(is_zero_as_wall) {
            0
        } else {
            1
        };
        format!(
            "read {wall} as the wall, and the {frame} all round the maze as a cost; \
             if that is a wall too, add --walls 0,{frame} or --walls 1,{frame}"
        )
    })
}

fn is_zero_as_wall(used: &SymbolUse) -> bool {
    used.name == "0" && used.meaning == Some(Meaning::Cell(WALL))
}

/// With no marks, a symbol that occurs once may be one, unless it is the file's only way to write a wall or floor.
fn question_lone_symbols(
    draft: &mut Draft,
    sheet: &Sheet,
    packing: Packing,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    if !draft.lacks(PointKind::Start, options) || !draft.lacks(PointKind::End, options) {
        return Ok(());
    }
    let symbols = &draft.reading.symbols;
    let is_stated = |name: &str| {
        options.symbols().any(|stated| {
            stated
                .split(',')
                .any(|piece| piece == name || name.chars().count() == 1 && piece.contains(name))
        })
    };
    let is_lone = |(symbol, used): &(Symbol, &SymbolUse)| {
        let has_commoner = symbols
            .iter()
            .any(|other| other.meaning == used.meaning && other.count > 1);
        let is_usual = matches!(used.meaning, Some(Meaning::Cell(WALL | FLOOR)))
            && DRAWING.meaning(&used.name).is_some();
        used.count == 1
            && *symbol != BLANK
            && !is_stated(&used.name)
            && used.meaning.is_some()
            && (has_commoner || !is_usual)
    };
    let mut lone: Vec<(Symbol, &SymbolUse)> = sheet
        .symbols()
        .into_iter()
        .zip(symbols)
        .filter(is_lone)
        .collect();
    lone.sort_by_key(|&(symbol, _)| symbol);
    // Among many different costs, some are bound to occur once.
    if lone.is_empty() || lone.len() > MOST_MARKS || symbols.len() > 3 * MOST_MARKS {
        return Ok(());
    }
    let are_costs = lone
        .iter()
        .all(|(_, used)| matches!(used.meaning, Some(Meaning::Cell(2..))));
    let names = listed(
        lone.iter().map(|(_, used)| {
            if are_costs {
                used.name.clone()
            } else {
                quoted(&used.name)
            }
        }),
        "and",
    );
    // A header and numbers are how we write terrain ourselves.
    let has_common_cost = symbols
        .iter()
        .any(|used| used.count > 1 && matches!(used.meaning, Some(Meaning::Cell(2..))));
    let shows_terrain = packing.has_header || draft.format == Format::Drawing && has_common_cost;
    let otherwise = if are_costs {
        "terrain"
    } else {
        "ordinary cells"
    };
    let lone: Vec<Symbol> = lone.into_iter().map(|(symbol, _)| symbol).collect();
    match lone[..] {
        [start, end] if options.may_guess() && !packing.has_header => {
            // Which digit is the wall depends on the points, so it is chosen again.
            let [starts, ends] = [start, end].map(|mark| vec![Locator::Named(sheet.name(mark))]);
            *draft = read(
                sheet,
                packing,
                &ReadOptions {
                    starts,
                    ends,
                    ..options.clone()
                },
            )?;
            for (kind, mark) in [(PointKind::Start, start), (PointKind::End, end)] {
                let places = sheet.places(|symbol| symbol == mark);
                *draft.points_mut(kind) = places.map(|(_, at)| Point::unlabelled(at)).collect();
            }
            draft.remarks.push(format!(
                "read {names} as the start and the end; --start and --end move them"
            ));
        }
        _ if options.may_guess() || are_costs && shows_terrain => {
            draft.remarks.push(format!(
                "read {names} as {otherwise}; to read one as a mark, give it to --start or --end"
            ));
        }
        _ => {
            let occur = if lone.len() == 1 {
                "occurs once, so it may be a mark"
            } else {
                "occur once, so they may be marks"
            };
            let cause = format!(
                "{names} {occur} and not {otherwise}; give --start and --end, each a symbol or X,Y"
            );
            return Err(ReadError::at(sheet.offset(lone[0]), cause));
        }
    }
    Ok(())
}
