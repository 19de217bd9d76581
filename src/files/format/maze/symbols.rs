//! The one table of what symbols mean, and a sheet read by it.

use super::draft::Draft;
use crate::files::format::error::quoted;
pub use crate::files::format::reading::Meaning;
use crate::files::format::reading::{SymbolUse, not_a_cost};
use crate::files::format::table::sheet::{BLANK, SYMBOLS, Sheet, Symbol};
use crate::files::format::{Format, Missing, ReadError, ReadOptions};
use crate::model::maze::{FLOOR, Grid, MAX_POINTS, MazeError, Point, PointKind, WALL};
use crate::support::text::listed;

/// What the symbols of one format mean. A capital letter also stands for its small one.
#[derive(Clone, Copy)]
pub struct Legend {
    pub format: Format,
    pub walls: &'static str,
    pub floor: &'static str,
    pub terrain: &'static str,
    pub starts: &'static str,
    pub ends: &'static str,
}

pub const DRAWING: Legend = Legend {
    format: Format::Drawing,
    walls: "#XW*█▓■⬛",
    floor: " .-O01·□⬜",
    terrain: "23456789",
    starts: "SA",
    ends: "EGFB",
};
pub const MATRIX: Legend = Legend {
    format: Format::Matrix,
    walls: "0",
    floor: "1",
    ..DRAWING
};
/// A config that lists its points has no use for marks.
pub const DIGITS: Legend = Legend {
    format: Format::Config,
    starts: "",
    ends: "",
    ..MATRIX
};
pub const PACMAN: Legend = Legend {
    format: Format::Pacman,
    walls: "%",
    floor: " GO1234",
    terrain: "",
    starts: "P",
    ends: ".",
};
pub const BOARD: Legend = Legend {
    format: Format::Pathfinder,
    walls: "@X",
    floor: ".",
    terrain: "",
    starts: "O$",
    ends: "",
};
pub const THIN_WALLS: Legend = Legend {
    format: Format::ThinWalls,
    walls: "|",
    floor: " .",
    terrain: "",
    ..DRAWING
};
pub const MOVING_AI: Legend = Legend {
    format: Format::MovingAi,
    walls: "@OTW",
    floor: ".GS",
    terrain: "",
    starts: "",
    ends: "",
};

/// A note names no more symbols than this.
const MOST_NAMED: usize = 8;

impl Legend {
    pub fn meaning(&self, name: &str) -> Option<Meaning> {
        if let Some(cost @ 10..) = name.parse().ok().filter(|_| !name.starts_with('0')) {
            return (!self.terrain.is_empty()).then_some(Meaning::Cell(cost));
        }
        let c = name.parse::<char>().ok()?.to_ascii_uppercase();
        let rows = [
            (self.walls, Meaning::Cell(WALL)),
            (self.floor, Meaning::Cell(FLOOR)),
            (
                self.terrain,
                Meaning::Cell(c.to_digit(10).map_or(FLOOR, |cost| cost as u8)),
            ),
            (self.starts, Meaning::Mark(PointKind::Start)),
            (self.ends, Meaning::Mark(PointKind::End)),
        ];
        rows.into_iter()
            .find(|(symbols, _)| symbols.contains(c))
            .map(|(_, meaning)| meaning)
    }

    /// The sheet's symbols to which this legend gives that meaning.
    pub fn meaning_in(&self, sheet: &Sheet, meaning: Meaning) -> Vec<Symbol> {
        sheet
            .symbols()
            .into_iter()
            .filter(|&symbol| self.meaning(&sheet.name(symbol)) == Some(meaning))
            .collect()
    }

    /// Reads a sheet by this legend, as far as `options` do not override it.
    pub fn read(&self, sheet: &Sheet, options: &ReadOptions) -> Result<Draft, ReadError> {
        let counts = sheet.counts();
        let meanings = self.meanings(sheet, &counts, options)?;
        let values = meanings.map(|meaning| {
            if let Some(Meaning::Cell(value)) = meaning {
                value
            } else {
                FLOOR
            }
        });
        let mut draft = Draft::new(
            Grid::from_symbols((sheet.width, sheet.height), &sheet.cells, &values, &counts)?,
            self.format,
        );
        let used = |symbol: Symbol| SymbolUse {
            name: sheet.name(symbol),
            count: counts[usize::from(symbol)],
            meaning: meanings[usize::from(symbol)],
        };
        draft.reading.symbols = sheet.symbols().into_iter().map(used).collect();
        let having = |meaning| -> Vec<Symbol> {
            sheet
                .symbols()
                .into_iter()
                .filter(|&symbol| meanings[usize::from(symbol)] == Some(meaning))
                .collect()
        };
        let names = |symbols: &[Symbol]| {
            listed(
                symbols.iter().map(|&symbol| quoted(&sheet.name(symbol))),
                "and",
            )
        };
        let differ = |symbols: &[Symbol]| {
            symbols.iter().any(|&symbol| {
                !sheet
                    .name(symbol)
                    .eq_ignore_ascii_case(&sheet.name(symbols[0]))
            })
        };

        for kind in [PointKind::Start, PointKind::End] {
            let mut marks = having(Meaning::Mark(kind));
            marks.retain(|&symbol| options.names().all(|name| sheet.find(name) != Some(symbol)));
            if differ(&marks) && options.locators(kind).is_empty() {
                draft.remarks.push(format!(
                    "read {} as {kind}s; --{kind} chooses",
                    names(&marks)
                ));
            }
            *draft.points_mut(kind) = marked(sheet, &marks, kind)?;
        }
        for name in options.names() {
            if let Some(symbol) = sheet.find(name) {
                draft
                    .marks
                    .insert(name.to_owned(), marked(sheet, &[symbol], PointKind::Start)?);
            }
        }
        let (walls, floor) = (having(Meaning::Cell(WALL)), having(Meaning::Cell(FLOOR)));
        let is_stated = |symbol: Symbol| {
            options
                .costs
                .iter()
                .any(|cost| sheet.find(&cost.symbol) == Some(symbol))
        };
        let floor: Vec<Symbol> = floor
            .into_iter()
            .filter(|&symbol| !is_stated(symbol))
            .collect();
        let was_no_floor = |&symbol: &Symbol| {
            let is_usual = [BLANK, b'0'.into()].contains(&symbol);
            !is_usual
                && self.meaning(&sheet.name(symbol)) != Some(Meaning::Cell(FLOOR))
                && DRAWING.meaning(&sheet.name(symbol)) != Some(Meaning::Cell(FLOOR))
        };
        let became_floor: Vec<Symbol> = floor.iter().copied().filter(was_no_floor).collect();
        if let Some(unused) = options
            .costs
            .iter()
            .find(|cost| sheet.find(&cost.symbol).is_none())
        {
            draft.remarks.push(format!(
                "the maze has no {}, so --cost {unused} changes nothing",
                quoted(&unused.symbol)
            ));
        }
        match &options.walls {
            Some(asked) if walls.is_empty() => {
                draft.remarks.push(format!(
                    "the maze has no {}, so --walls leaves it without walls",
                    quoted(asked)
                ));
            }
            Some(_) if !became_floor.is_empty() => {
                let floor = names(&became_floor[..became_floor.len().min(MOST_NAMED)]);
                let more = if became_floor.len() > MOST_NAMED {
                    ", among others,"
                } else {
                    ""
                };
                draft.remarks.push(format!(
                    "read {floor}{more} as floor; --walls, --cost, --start and --end give other meanings"
                ));
            }
            // `*` may as well be a drawn path, and `X` a treasure.
            None if self.format == Format::Drawing && differ(&walls) => {
                draft.wall_remark =
                    Some(format!("read {} as walls; --walls chooses", names(&walls)));
            }
            // `O` and `-` are walls to some people.
            None if self.format == Format::Drawing
                && differ(&floor)
                && (walls.is_empty() || sheet.has(b'-')) =>
            {
                draft.wall_remark = Some(format!(
                    "read {} as floor; --walls names the walls",
                    names(&floor)
                ));
            }
            _ => {}
        }
        Ok(draft)
    }

    /// A mark that is asked for comes first, then a cost, then the walls, and last this legend.
    fn meanings(
        &self,
        sheet: &Sheet,
        counts: &[u32; SYMBOLS],
        options: &ReadOptions,
    ) -> Result<[Option<Meaning>; SYMBOLS], ReadError> {
        let walls = options
            .walls
            .as_deref()
            .map(|walls| named_walls(sheet, walls));
        let mut meanings = [None; SYMBOLS];
        for symbol in sheet.symbols() {
            let (name, is_it) = (sheet.name(symbol), |name: &str| {
                sheet.find(name) == Some(symbol)
            });
            let asked = [PointKind::Start, PointKind::End]
                .into_iter()
                .find(|&kind| options.names_of(kind).any(is_it));
            let cost = options
                .costs
                .iter()
                .rfind(|cost| is_it(&cost.symbol))
                .map(|cost| Meaning::Cell(cost.cost));
            // A number that cannot be a cost is not floor either.
            let is_no_cost =
                !self.terrain.is_empty() && name.parse::<f64>().is_ok_and(|number| number > 0.0);
            meanings[usize::from(symbol)] =
                asked
                    .map(Meaning::Mark)
                    .or(cost)
                    .or(match (&walls, self.meaning(&name)) {
                        (Some(walls), _) if walls.contains(&symbol) => Some(Meaning::Cell(WALL)),
                        (Some(_), None) if is_no_cost => None,
                        (Some(_), None | Some(Meaning::Cell(WALL))) => Some(Meaning::Cell(FLOOR)),
                        (_, meaning) => meaning,
                    });
        }
        let unknown: Vec<Symbol> = sheet
            .symbols()
            .into_iter()
            .filter(|&symbol| meanings[usize::from(symbol)].is_none())
            .collect();
        if unknown.is_empty() || options.missing == Missing::Tolerate {
            return Ok(meanings);
        }
        let is_wall = |&symbol: &Symbol| meanings[usize::from(symbol)] == Some(Meaning::Cell(WALL));
        let walls: Vec<Symbol> = sheet.symbols().into_iter().filter(is_wall).collect();
        Err(ReadError::at(
            sheet.offset(unknown[0]),
            self.advice(sheet, &unknown, counts, &walls),
        ))
    }

    /// What would give a meaning to the first of the `unknown` symbols, judging by how often it occurs.
    fn advice(
        &self,
        sheet: &Sheet,
        unknown: &[Symbol],
        counts: &[u32; SYMBOLS],
        walls: &[Symbol],
    ) -> String {
        let (name, count) = (sheet.name(unknown[0]), counts[usize::from(unknown[0])]);
        let (shown, format) = (quoted(&name), self.format);
        // Where a new wall is a number, 0 is seldom one too.
        let kept = walls
            .iter()
            .map(|&wall| sheet.name(wall))
            .filter(|wall| wall != "0");
        let known: String = kept.clone().collect();
        let walls: Vec<String> = kept.chain([name.clone()]).collect();
        let walls = quoted(
            &walls.join(if walls.iter().all(|wall| wall.chars().count() == 1) {
                ""
            } else {
                ","
            }),
        );
        let number = name
            .parse::<f64>()
            .ok()
            .filter(|_| !self.terrain.is_empty());
        let is_rare = |symbol: &Symbol| counts[usize::from(*symbol)] == 1;
        match number {
            _ if unknown[0] == BLANK => {
                "this cell is empty; fill it in, or give --cost ' =1' if empty cells are floor"
                    .to_owned()
            }
            _ if name == "\t" => {
                "a tab has no set width, so its cells cannot be counted; use spaces".to_owned()
            }
            _ if name.contains(char::is_control) => {
                format!("{shown} has no meaning in a {format}; remove it")
            }
            Some(_) if name.starts_with('0') && !name.contains('.') => {
                format!("{shown} is not one cell; if each digit is, add --separator none")
            }
            Some(number) if number > 0.0 && number.is_finite() => {
                let other = if count == 1 {
                    "a mark, give it to --start or --end".into()
                } else {
                    format!("a wall, add --walls {walls}")
                };
                format!("{}; or if it is {other}", not_a_cost(&name))
            }
            _ if format == Format::Config => {
                format!(
                    "{shown} is not a cell; use 0 for a wall, 1 for floor and a larger number for terrain"
                )
            }
            _ if unknown.len() > 2 * MOST_NAMED && !unknown.iter().all(is_rare) => {
                format!(
                    "{shown} and {} other symbols have no meaning in a {format}; if the rows are elsewhere, give --lines",
                    unknown.len() - 1
                )
            }
            // One at a time, each would take a run of its own.
            _ if format == Format::Drawing
                && !known.is_empty()
                && unknown.len() > 1 + usize::from(unknown.iter().all(is_rare)) =>
            {
                let names = listed(
                    unknown
                        .iter()
                        .take(MOST_NAMED)
                        .map(|&symbol| quoted(&sheet.name(symbol))),
                    "and",
                );
                let more = if unknown.len() > MOST_NAMED {
                    ", among others,"
                } else {
                    ""
                };
                format!(
                    "{names}{more} have no meaning in a {format}; name all the walls, as in --walls {}, \
                     and the rest is floor; --start and --end name the marks",
                    quoted(&known)
                )
            }
            _ if count == 1 && number.is_none() || format == Format::ThinWalls => {
                format!(
                    "{shown} has no meaning in a {format}; if it is a mark, add --start {shown} or --end {shown}"
                )
            }
            _ => {
                let floor = quoted(&format!("{name}=1"));
                format!(
                    "{shown} has no meaning in a {format}; add --walls {walls} if it is a wall, or --cost {floor} if it is floor"
                )
            }
        }
    }
}

/// The symbols that `--walls` names: each character, or a whole piece if the sheet has such a cell.
fn named_walls(sheet: &Sheet, walls: &str) -> Vec<Symbol> {
    let named = |piece: &str| match sheet.find(piece) {
        Some(symbol) => vec![symbol],
        None => piece
            .chars()
            .filter_map(|c| sheet.find(&c.to_string()))
            .collect(),
    };
    walls.split(',').flat_map(named).collect()
}

/// A point for each of these marks. A letter that occurs once is its point's label.
fn marked(sheet: &Sheet, marks: &[Symbol], kind: PointKind) -> Result<Vec<Point>, ReadError> {
    let Some(&first) = marks.first() else {
        return Ok(Vec::new());
    };
    let mut counts = [0; SYMBOLS];
    let places: Vec<_> = sheet
        .places(|symbol| marks.contains(&symbol))
        .take(MAX_POINTS + 1)
        .collect();
    if places.len() > MAX_POINTS {
        return Err(ReadError::at(
            sheet.offset(first),
            MazeError::TooManyPoints(kind),
        ));
    }
    for &(symbol, _) in &places {
        counts[usize::from(symbol)] += 1;
    }
    let point = |(symbol, at): (Symbol, _)| match counts[usize::from(symbol)] {
        1 if u8::try_from(symbol).is_ok_and(|letter| letter.is_ascii_alphabetic()) => Point {
            at,
            label: sheet.name(symbol),
        },
        _ => Point::unlabelled(at),
    };
    Ok(places.into_iter().map(point).collect())
}
