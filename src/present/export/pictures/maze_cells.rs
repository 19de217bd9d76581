//! Draws what goes inside the cells of a maze: numbers, marks, arrows and the outline of terrain.
//! The larger the cells are, the more they show.

use super::display_list::{DisplayList, TextAlign, TextStyle};
use super::geometry::{PixelPoint, PixelRect};
use super::icons;
use crate::model::maze::{FLOOR, Position};
use crate::present::scene::{Look, Overlay, Palette, Rgb, Role, Scene, ShownEntries};
use crate::search::{Cost, Entry, Measure, Place, Rules, Run};

// The smallest side of a cell, in pixels, that has room for each kind of content.
pub const MIN_CELL_FOR_MARKS: u32 = 12;
const MIN_CELL_FOR_ONE_INTEGER: u32 = 24;
const MIN_CELL_FOR_ONE_FRACTION: u32 = 30;
const MIN_CELL_FOR_THREE_INTEGERS: u32 = 40;
const MIN_CELL_FOR_THREE_FRACTIONS: u32 = 64;

/// Decimals are dropped to fit a number in this many characters.
const MAX_NUMBER_COLUMNS: usize = 4;
/// How far the colour of an arrow or a terrain cost is from the fill towards the text, out of 255.
const FAINT_MIX: u8 = 160;
/// A count or a terrain cost is written as if the cell were at least this many characters wide.
const MIN_TEXT_COLUMNS: u32 = 4;

/// A length as a fraction of the side of a cell.
#[derive(Clone, Copy)]
struct CellFraction {
    numerator: u32,
    denominator: u32,
}

impl CellFraction {
    const fn new(numerator: u32, denominator: u32) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The length in pixels, rounded down, in a cell that fills `square`.
    fn of(self, square: PixelRect) -> u32 {
        square.width * self.numerator / self.denominator
    }
}

const TERRAIN_OUTLINE: CellFraction = CellFraction::new(1, 7);
const CORNER_MARK_SIDE: CellFraction = CellFraction::new(3, 8);
// The width of a character of an entry's priority, where costs are whole and where they are not.
const INTEGER_CHAR: CellFraction = CellFraction::new(1, 3);
const FRACTION_CHAR: CellFraction = CellFraction::new(1, 5);

/// The lengths in a cell that shows g, h and f, which leave less room for the rest.
mod breakdown {
    use super::CellFraction;

    pub const TERRAIN_OUTLINE: CellFraction = CellFraction::new(1, 16);
    pub const CORNER_MARK_SIDE: CellFraction = CellFraction::new(3, 10);
    // The width of a character of g and h, where costs are whole and where they are not.
    pub const INTEGER_CHAR: CellFraction = CellFraction::new(1, 6);
    pub const FRACTION_CHAR: CellFraction = CellFraction::new(1, 9);
    /// The distance of g and h from the sides of the cell.
    pub const SIDE_INSET: CellFraction = CellFraction::new(1, 20);
    /// The distance of g and h from the top of the cell.
    pub const TOP_INSET: CellFraction = CellFraction::new(1, 5);
    /// How far f lies below the centre of the cell.
    pub const F_DROP: CellFraction = CellFraction::new(1, 9);
    pub const MAX_F_CHAR: CellFraction = CellFraction::new(1, 4);
}

/// Which numbers are written in the cells that the search has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellNumbers {
    None,
    /// The number by which the algorithm ranks entries, or else g.
    Priority,
    /// g and h in the top corners, and f below them.
    Breakdown,
    TimesTaken,
}

impl CellNumbers {
    /// Chooses as much as a cell of `cell_size` pixels has room for.
    pub fn choose(rules: Rules, overlay: Overlay, cell_size: u32) -> Self {
        let (min_for_one, min_for_three) = if rules.has_fractions() {
            (MIN_CELL_FOR_ONE_FRACTION, MIN_CELL_FOR_THREE_FRACTIONS)
        } else {
            (MIN_CELL_FOR_ONE_INTEGER, MIN_CELL_FOR_THREE_INTEGERS)
        };
        if overlay == Overlay::Times && cell_size >= MIN_CELL_FOR_ONE_INTEGER {
            Self::TimesTaken
        } else if rules.method().uses_f() && cell_size >= min_for_three {
            Self::Breakdown
        } else if cell_size >= min_for_one {
            Self::Priority
        } else {
            Self::None
        }
    }

    /// Tells the reader what the numbers are, if there are any.
    pub fn hint(self, rules: Rules) -> Option<&'static str> {
        let method = rules.method();
        let hint = match self {
            Self::None => return None,
            Self::TimesTaken => "cells: times taken",
            Self::Breakdown => "cells: g, h and, below them, f",
            // These cases name the number that `Entry::key` returns.
            Self::Priority if method.uses_f() => "cells: f",
            Self::Priority => match method.sorted_by() {
                Some(Measure::F) => "cells: f",
                Some(Measure::H) => "cells: h",
                Some(Measure::G) | None => "cells: g",
            },
        };
        Some(hint)
    }
}

/// A cell whose square has been filled with its colour.
#[derive(Clone, Copy)]
pub struct PaintedCell {
    pub at: Position,
    pub look: Look,
    pub square: PixelRect,
    pub fill: Rgb,
}

/// Draws the insides of cells at one step of a run.
pub struct CellAnnotator<'a> {
    run: &'a Run,
    step: u32,
    entries: ShownEntries<'a>,
    numbers: CellNumbers,
    palette: &'a Palette,
}

impl<'a> CellAnnotator<'a> {
    pub fn new(run: &'a Run, step: u32, numbers: CellNumbers, palette: &'a Palette) -> Self {
        Self {
            run,
            step,
            entries: ShownEntries::of(Scene::at(run, step)),
            numbers,
            palette,
        }
    }

    /// Draws the cell's numbers. A cell with none shows its mark, or else its arrow, or else the
    /// cost of its terrain.
    pub fn annotate(&self, list: &mut DisplayList, cell: PaintedCell) {
        let PaintedCell {
            look, square, fill, ..
        } = cell;
        let is_costly = look.terrain > FLOOR;
        if is_costly && look.role != Role::Floor {
            self.draw_terrain_outline(list, cell);
        }
        // A start or an end holds its label.
        if matches!(look.role, Role::Start(_) | Role::End) {
            return;
        }
        let faint_colour = fill.mix(fill.text_colour(), FAINT_MIX);
        if self.draw_numbers(list, cell) {
            self.draw_corner_mark(list, cell);
        } else if let Some(mark) = look.mark {
            list.push(icons::mark(mark, square, fill.text_colour()));
        } else if let Some(direction) = look.arrow {
            list.push(icons::arrow(direction, square, faint_colour));
        } else if is_costly && self.numbers != CellNumbers::None {
            draw_short_text(list, square, format!("×{}", look.terrain), faint_colour);
        }
    }

    /// Keeps the terrain of a cell visible after the search has coloured it.
    fn draw_terrain_outline(&self, list: &mut DisplayList, cell: PaintedCell) {
        let PaintedCell { look, square, .. } = cell;
        let thickness = if self.numbers == CellNumbers::Breakdown {
            breakdown::TERRAIN_OUTLINE.of(square)
        } else {
            TERRAIN_OUTLINE.of(square)
        };
        // A thin line needs a deeper shade than a whole cell does.
        let deepened =
            Look::of_cell(look.terrain.midpoint(look.max_cost)).with_max_cost(look.max_cost);
        list.fill(square, self.palette.look(deepened));
        let inner_side = square.width - 2 * thickness;
        let inside = PixelRect::around(square.centre(), inner_side, inner_side);
        list.fill(inside, cell.fill);
    }

    /// Draws the cell's numbers, and returns whether it has any.
    fn draw_numbers(&self, list: &mut DisplayList, cell: PaintedCell) -> bool {
        match self.numbers {
            CellNumbers::None => false,
            CellNumbers::TimesTaken => {
                let times = self.run.steps_taking(cell.at, self.step).len();
                if times == 0 {
                    return false;
                }
                draw_short_text(
                    list,
                    cell.square,
                    times.to_string(),
                    cell.fill.text_colour(),
                );
                true
            }
            CellNumbers::Priority | CellNumbers::Breakdown => {
                let Some(entry) = self.entries.get(cell.at.into()) else {
                    return false;
                };
                self.draw_entry(list, cell, &entry);
                true
            }
        }
    }

    /// Draws the entry's priority, with its g and h above if there is room.
    fn draw_entry(&self, list: &mut DisplayList, cell: PaintedCell, entry: &Entry<Place>) {
        let square = cell.square;
        let side = square.width;
        let has_fractions = self.run.rules().has_fractions();
        let mut centre = square.centre();
        let mut char_width = if has_fractions {
            FRACTION_CHAR.of(square)
        } else {
            INTEGER_CHAR.of(square)
        };
        if self.numbers == CellNumbers::Breakdown
            && let Some(h) = entry.h
        {
            let small_char_width = if has_fractions {
                breakdown::FRACTION_CHAR.of(square)
            } else {
                breakdown::INTEGER_CHAR.of(square)
            };
            let style = |align| TextStyle::new(small_char_width, cell.fill.text_colour(), align);
            let inset = breakdown::SIDE_INSET.of(square);
            // g and h each have half of the cell, less a pixel to keep them apart.
            let max_width = side / 2 - inset - 1;
            let top_left =
                PixelPoint::new(square.x + inset, square.y + breakdown::TOP_INSET.of(square));
            let top_right = PixelPoint::new(square.right() - inset, top_left.y);
            draw_number(list, entry.g, top_left, style(TextAlign::Left), max_width);
            draw_number(list, h, top_right, style(TextAlign::Right), max_width);
            centre.y += breakdown::F_DROP.of(square);
            char_width = char_width.min(breakdown::MAX_F_CHAR.of(square));
        }
        let style = TextStyle::centred(char_width, cell.fill.text_colour());
        // One pixel stays clear on each side.
        draw_number(list, entry.key(), centre, style, side - 2);
    }

    /// Draws the cell's mark, if it has one, in the corner that the numbers leave free.
    fn draw_corner_mark(&self, list: &mut DisplayList, cell: PaintedCell) {
        let Some(mark) = cell.look.mark else {
            return;
        };
        let square = cell.square;
        let side = if self.numbers == CellNumbers::Breakdown {
            breakdown::CORNER_MARK_SIDE.of(square)
        } else {
            CORNER_MARK_SIDE.of(square)
        };
        let corner = PixelRect::square(square.right() - side, square.bottom() - side, side);
        list.push(icons::mark(mark, corner, cell.fill.text_colour()));
    }
}

/// Draws `text` in the centre of `square`, small enough to leave room for one more character.
fn draw_short_text(list: &mut DisplayList, square: PixelRect, text: String, colour: Rgb) {
    let columns = (text.chars().count() as u32 + 1).max(MIN_TEXT_COLUMNS);
    let char_width = (square.width / columns).max(1);
    list.text(
        square.centre(),
        TextStyle::centred(char_width, colour),
        text,
    );
}

/// Draws `number`, in smaller characters than `style` has if it would be wider than `max_width`.
fn draw_number(
    list: &mut DisplayList,
    number: Cost,
    anchor: PixelPoint,
    mut style: TextStyle,
    max_width: u32,
) {
    let text = number.fitted(MAX_NUMBER_COLUMNS);
    style.char_width = style.char_width.min(max_width / text.len() as u32).max(1);
    list.text(anchor, style, text);
}
