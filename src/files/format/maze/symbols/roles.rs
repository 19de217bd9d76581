//! A role for each symbol of a sheet, and the maze that those roles make of it.

use super::census::Census;
use crate::files::format::error::quoted;
use crate::files::format::maze::draft::Draft;
use crate::files::format::reading::{Meaning, SymbolUse};
use crate::files::format::table::sheet::{SYMBOLS, Symbol};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{FLOOR, Grid, MAX_POINTS, MazeError, Point, PointKind, WALL};

pub const AS_WALL: Meaning = Meaning::Cell(WALL);
pub const AS_FLOOR: Meaning = Meaning::Cell(FLOOR);
pub const KINDS: [PointKind; 2] = [PointKind::Start, PointKind::End];

/// What each symbol stands for, as far as that is known.
#[derive(Clone, PartialEq, Eq)]
pub struct Roles([Option<Meaning>; SYMBOLS]);

impl Roles {
    /// The roles that the options give. A mark outranks a cost, and a cost outranks a wall.
    pub fn stated(census: &Census, options: &ReadOptions) -> Self {
        let mut roles = Self([None; _]);
        if let Some(walls) = &options.walls {
            roles.set_all(&census.named_walls(walls), AS_WALL);
        }
        for cost in &options.costs {
            if let Some(symbol) = census.sheet.find(&cost.symbol) {
                roles.set(symbol, Meaning::Cell(cost.cost));
            }
        }
        for kind in [PointKind::End, PointKind::Start] {
            for name in options.names_of(kind) {
                if let Some(symbol) = census.sheet.find(name) {
                    roles.set(symbol, Meaning::Mark(kind));
                }
            }
        }
        roles
    }

    pub fn of(&self, symbol: Symbol) -> Option<Meaning> {
        self.0[usize::from(symbol)]
    }

    pub fn set(&mut self, symbol: Symbol, role: Meaning) {
        self.0[usize::from(symbol)] = Some(role);
    }

    pub fn set_all(&mut self, symbols: &[Symbol], role: Meaning) {
        for &symbol in symbols {
            self.set(symbol, role);
        }
    }

    pub fn is_wall(&self, symbol: Symbol) -> bool {
        self.of(symbol) == Some(AS_WALL)
    }

    pub fn is_mark(&self, symbol: Symbol) -> bool {
        matches!(self.of(symbol), Some(Meaning::Mark(_)))
    }

    pub fn having(&self, census: &Census, role: Meaning) -> Vec<Symbol> {
        census.select(|symbol| self.of(symbol) == Some(role))
    }

    /// The symbols that have no role.
    pub fn missing(&self, census: &Census) -> Vec<Symbol> {
        census.select(|symbol| self.of(symbol).is_none())
    }

    /// The value of each symbol's cells. A mark, or a symbol with no role, stands on floor.
    pub fn cell_values(&self) -> [u8; SYMBOLS] {
        self.0.map(|role| match role {
            Some(Meaning::Cell(value)) => value,
            Some(Meaning::Mark(_)) | None => FLOOR,
        })
    }

    pub fn grid(&self, census: &Census) -> Result<Grid, MazeError> {
        let sheet = census.sheet;
        let size = (sheet.width, sheet.height);
        Grid::from_symbols(size, &sheet.cells, &self.cell_values(), &census.counts)
    }

    /// The grid with its marks, and a remark on any option that names no symbol.
    pub fn draft(
        &self,
        census: &Census,
        format: Format,
        options: &ReadOptions,
    ) -> Result<Draft, ReadError> {
        let mut draft = Draft::new(self.grid(census)?, format);
        for &symbol in &census.symbols {
            draft.reading.symbols.push(SymbolUse {
                name: census.name(symbol),
                count: census.count(symbol),
                meaning: self.of(symbol),
            });
        }
        let mut named = Vec::new();
        for name in options.names() {
            if let Some(symbol) = census.sheet.find(name) {
                let points = marked_points(census, &[symbol], PointKind::Start)?;
                draft.marks.insert(name.to_owned(), points);
                named.push(symbol);
            }
        }
        for kind in KINDS {
            let mut marks = self.having(census, Meaning::Mark(kind));
            marks.retain(|mark| !named.contains(mark));
            *draft.points_mut(kind) = marked_points(census, &marks, kind)?;
        }
        draft.remarks.extend(idle_option(census, options));
        Ok(draft)
    }
}

/// A remark on a `--walls` or a `--cost` whose symbol the sheet lacks.
fn idle_option(census: &Census, options: &ReadOptions) -> Option<String> {
    if let Some(walls) = &options.walls
        && !walls.is_empty()
        && census.named_walls(walls).is_empty()
    {
        return Some(format!(
            "the maze has no {}, so --walls leaves it without walls",
            quoted(walls)
        ));
    }
    let mut costs = options.costs.iter();
    let idle = costs.find(|cost| census.sheet.find(&cost.symbol).is_none())?;
    Some(format!(
        "the maze has no {}, so --cost {idle} changes nothing",
        quoted(&idle.symbol)
    ))
}

/// A point for each of these marks. A letter that occurs once is its point's label.
fn marked_points(
    census: &Census,
    marks: &[Symbol],
    kind: PointKind,
) -> Result<Vec<Point>, ReadError> {
    let count: usize = marks.iter().map(|&mark| census.count(mark) as usize).sum();
    if let Some(&first) = marks.first()
        && count > MAX_POINTS
    {
        let offset = census.sheet.offset(first);
        return Err(ReadError::at(offset, MazeError::TooManyPoints(kind)));
    }
    let mut points = Vec::new();
    let places = census.sheet.places(|symbol| marks.contains(&symbol));
    for (mark, at) in places.take(count) {
        let is_letter = u8::try_from(mark).is_ok_and(|byte| byte.is_ascii_alphabetic());
        if is_letter && census.count(mark) == 1 {
            let label = census.name(mark);
            points.push(Point { at, label });
        } else {
            points.push(Point::unlabelled(at));
        }
    }
    Ok(points)
}
