//! A number from 0 to 15 for each room, in decimal or hexadecimal, whose four bits are its sides.
//!
//! Such numbers could as well be costs. But costs do not happen to agree with their neighbours about
//! every wall, and that agreement also shows which bit is which side.

use super::draft::Draft;
use super::mms::{self, Origin, Room};
use super::room_points;
use super::stray_numbers::{self, Unit};
use crate::files::format::input::Span;
use crate::files::format::table::number_lines::few_numbers;
use crate::files::format::table::sheet::{SYMBOLS, Sheet, Symbol};
use crate::files::format::weighing::evidence::layout::{MOST_WALLS_AGREE, WALLS_AGREE};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{Point, PointKind};

const BITS: [u8; 4] = [1, 2, 4, 8];
/// Agreement is judged in the top left corner, up to this many rooms each way.
const MAX_SAMPLE_SIDE: usize = 64;
/// Among fewer inner walls than this, most may agree by chance.
const MIN_WALLS_FOR_MOST: usize = 24;
/// An entrance and an exit.
const MAX_GAPS: usize = 2;

/// Which bit of a room's number stands for which side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct WallCode {
    north: u8,
    east: u8,
    south: u8,
    west: u8,
    /// Whether a bit that is set is a wall, and not a door.
    is_set_for_wall: bool,
}

impl WallCode {
    /// The documented code, under whose rows two lines of `X,Y` are the start and the end.
    const DEFAULT: Self = Self {
        north: 1,
        east: 2,
        south: 4,
        west: 8,
        is_set_for_wall: true,
    };

    /// Every code, with the default first.
    fn all() -> Vec<Self> {
        let mut codes = Vec::new();
        for north in BITS {
            for east in BITS.into_iter().filter(|&bit| bit != north) {
                for south in BITS.into_iter().filter(|&bit| bit != north && bit != east) {
                    codes.extend([true, false].map(|is_set_for_wall| Self {
                        north,
                        east,
                        south,
                        west: 15 - north - east - south,
                        is_set_for_wall,
                    }));
                }
            }
        }
        codes
    }

    fn has_wall(self, number: u8, side: u8) -> bool {
        (number & side != 0) == self.is_set_for_wall
    }

    fn in_words(self) -> String {
        let Self {
            north,
            east,
            south,
            west,
            ..
        } = self;
        let sides = if self.is_set_for_wall {
            "walls"
        } else {
            "doors"
        };
        format!(
            "each number sums a room's {sides}: {north} north, {east} east, {south} south and {west} west"
        )
    }
}

/// A sheet whose symbols are all numbers from 0 to 15.
struct RoomNumbers<'s> {
    sheet: &'s Sheet,
    values: [u8; SYMBOLS],
    width: usize,
    height: usize,
}

/// How well a code fits the numbers. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    disputed_walls: usize,
    gaps: usize,
}

impl<'s> RoomNumbers<'s> {
    fn of(sheet: &'s Sheet) -> Option<Self> {
        let mut values = [0; SYMBOLS];
        for symbol in sheet.symbols() {
            let name = sheet.name(symbol);
            let digit = name.strip_prefix("0x").unwrap_or(&name);
            let radix = if digit.len() == 1 { 16 } else { 10 };
            let value = u8::from_str_radix(digit, radix).ok()?;
            if value > 15 {
                return None;
            }
            values[usize::from(symbol)] = value;
        }
        Some(Self {
            sheet,
            values,
            width: sheet.width as usize,
            height: sheet.height as usize,
        })
    }

    fn at(&self, x: usize, y: usize) -> u8 {
        self.values[usize::from(self.sheet.cells[y * self.width + x])]
    }

    fn sample(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let width = self.width.min(MAX_SAMPLE_SIDE);
        (0..self.height.min(MAX_SAMPLE_SIDE)).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Judges the sample's inner walls, and the part of the outline that is in line with it.
    fn misfit(&self, code: WallCode) -> Misfit {
        let mut misfit = Misfit {
            disputed_walls: 0,
            gaps: 0,
        };
        let has_wall = |x, y, side| code.has_wall(self.at(x, y), side);
        for (x, y) in self.sample() {
            if x > 0 && has_wall(x, y, code.west) != has_wall(x - 1, y, code.east) {
                misfit.disputed_walls += 1;
            }
            if y > 0 && has_wall(x, y, code.north) != has_wall(x, y - 1, code.south) {
                misfit.disputed_walls += 1;
            }
            let mut outline = Vec::new();
            if x == 0 {
                outline.extend([
                    has_wall(0, y, code.west),
                    has_wall(self.width - 1, y, code.east),
                ]);
            }
            if y == 0 {
                outline.extend([
                    has_wall(x, 0, code.north),
                    has_wall(x, self.height - 1, code.south),
                ]);
            }
            misfit.gaps += outline.into_iter().filter(|is_wall| !is_wall).count();
        }
        misfit
    }

    /// Whether each bit is often set and often not. Bits that hardly vary agree by themselves.
    fn varies_in_every_bit(&self) -> bool {
        let rooms = self.sample().count();
        BITS.into_iter().all(|bit| {
            let set = self
                .sample()
                .filter(|&(x, y)| self.at(x, y) & bit != 0)
                .count();
            5 * set.min(rooms - set) >= rooms
        })
    }

    fn evidence(&self, misfit: Misfit) -> Option<Evidence> {
        let side = self.width.min(self.height);
        let inner_walls = self
            .sample()
            .map(|(x, y)| x.min(1) + y.min(1))
            .sum::<usize>();
        let is_exact = misfit.disputed_walls == 0 && misfit.gaps <= MAX_GAPS;
        if is_exact && side >= 3 {
            return Some(WALLS_AGREE);
        }
        let is_tiny = side == 2 && misfit.disputed_walls == 0 && misfit.gaps == 0;
        let mostly_agree = inner_walls >= MIN_WALLS_FOR_MOST
            && 10 * misfit.disputed_walls <= inner_walls
            && self.varies_in_every_bit();
        (is_tiny || mostly_agree).then_some(MOST_WALLS_AGREE)
    }
}

/// The code in which a sheet gives the walls of rooms, or `None` if its symbols are cells.
pub fn recognise(sheet: &Sheet, options: &ReadOptions) -> Result<Option<WallCode>, ReadError> {
    let is_given = options.format == Some(Format::ThinWalls);
    let has_symbol_options = options.walls.is_some() || !options.costs.is_empty();
    if !has_symbol_options {
        refuse_pictured_walls(sheet)?;
    }
    if !is_given && (options.format.is_some() || has_symbol_options) {
        return Ok(None);
    }
    let numbers = RoomNumbers::of(sheet);
    let Some(numbers) = numbers.filter(|numbers| numbers.sheet.symbols().len() >= BITS.len())
    else {
        if is_given {
            return Err(ReadError::new(
                "there is no line of posts; begin the drawing with +---+---+",
            ));
        }
        return Ok(None);
    };
    let fits = WallCode::all()
        .into_iter()
        .map(|code| (numbers.misfit(code), code));
    let Some((misfit, code)) = fits.min_by_key(|&(misfit, _)| misfit) else {
        return Ok(None);
    };
    if is_given {
        return Ok(Some(code));
    }
    let Some(evidence) = numbers.evidence(misfit) else {
        return Ok(None);
    };
    let rooms = Candidate::new(code.in_words(), move || Ok(Some(code)))
        .with_flag("format", Format::ThinWalls.name())
        .with_evidence([evidence]);
    let cells = Candidate::new("each number is one cell", || Ok(None))
        .with_flag("format", Format::Matrix.name());
    Ok(weigh(vec![rooms, cells], PartialEq::eq)?.value)
}

/// Refuses rooms that are each a character shaped like their walls, such as `7` for the top and the
/// right, or `L` for the left and the bottom.
fn refuse_pictured_walls(sheet: &Sheet) -> Result<(), ReadError> {
    let last_column = sheet.width.saturating_sub(1) as usize;
    for (corner, alphabet, closed_column) in [(b'7', "7_|*", last_column), (b'L', "L_|-", 0)] {
        let is_in_alphabet = |&symbol: &Symbol| alphabet.contains(&sheet.name(symbol));
        if !sheet.has(corner) || !sheet.has(b'_') || !sheet.symbols().iter().all(is_in_alphabet) {
            continue;
        }
        let mut column = sheet
            .cells
            .iter()
            .skip(closed_column)
            .step_by(last_column + 1);
        if column.all(|&symbol| [corner, b'|'].map(Symbol::from).contains(&symbol)) {
            let cause = format!(
                "each character pictures the walls of a room, as {} does two of them, and that \
                 code is not read; draw the walls with +, - and |, or name wall cells with --walls",
                char::from(corner)
            );
            return Err(ReadError::at(sheet.offset(corner.into()), cause));
        }
    }
    Ok(())
}

/// Reads a sheet in the `code` that [`recognise`] found. `other_text` is what stands round its rows.
pub fn read(
    sheet: &Sheet,
    code: WallCode,
    other_text: &[Span],
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    let numbers = RoomNumbers::of(sheet)
        .ok_or_else(|| ReadError::new("a room's walls are a number from 0 to 15"))?;
    let first_cell = sheet
        .cells
        .first()
        .map_or(0, |&symbol| sheet.offset(symbol));
    let room = |x: usize, y: usize| Room {
        x: x as u32,
        y: y as u32,
        walls: [code.north, code.east, code.south, code.west]
            .map(|side| code.has_wall(numbers.at(x, y), side)),
    };
    let rooms = || {
        let row = |y| (0..numbers.width).map(move |x| Ok((first_cell, room(x, y))));
        (0..numbers.height).flat_map(row)
    };
    let mut draft = mms::build_or_ask(rooms, Origin::TopRowFirst, Format::ThinWalls, options)?;
    let below = &other_text[other_text.partition_point(|line| line.at < first_cell)..];
    if code == WallCode::DEFAULT && take_points(&mut draft, below) {
        let remark = "read each digit as the walls of a room, and the numbers below as X,Y of the \
                      start and the end; --format matrix reads cells";
        draft.remarks.push(remark.to_owned());
    } else {
        draft.remarks.push(code.in_words());
    }
    stray_numbers::check(&draft, other_text, Unit::Room, options)?;
    room_points::supply(&mut draft, options)?;
    Ok(draft)
}

/// Takes the first two lines `below` the rows as the rooms of the start and the end, if both are `X,Y`.
fn take_points(draft: &mut Draft, below: &[Span]) -> bool {
    let mut below = below.iter();
    let mut next_point = || {
        let line = below.next()?;
        let [x, y] = few_numbers(*line)?[..] else {
            return None;
        };
        Some((
            line.at,
            Point::new(Unit::Room.cell(x)?, Unit::Room.cell(y)?, ""),
        ))
    };
    let (Some(start), Some(end)) = (next_point(), next_point()) else {
        return false;
    };
    for (kind, (offset, point)) in [(PointKind::Start, start), (PointKind::End, end)] {
        draft.points_mut(kind).push(point);
        draft.offsets[kind as usize].push(offset);
    }
    true
}
