//! Draws a maze at one step: its coloured cells, the coordinates along two sides, and the labels of
//! its starts and ends.

use unicode_width::UnicodeWidthStr;

use super::display_list::{DisplayList, Primitive, SquareGrid, TextAlign, TextStyle};
use super::geometry::{PixelPoint, PixelRect};
use super::layout::{PageLayout, ruler_char_width};
use super::maze_cells::{CellAnnotator, CellNumbers, MIN_CELL_FOR_MARKS, PaintedCell};
use crate::model::maze::{FLOOR, Maze, Point, Position};
use crate::present::scene::{Look, MazePicture, Overlay, Palette, Rgb, Role};
use crate::search::{Outcome, Run, TourState};
use crate::support::text::{clipped, counted, printable};

/// Cells with a side of fewer pixels than this have no gaps between them.
const MIN_CELL_FOR_GAPS: u32 = 14;
/// A path is drawn at least this many pixels wide, however small the cells.
const MIN_PATH_WIDTH: u32 = 3;
/// With more starts or ends than this, only those of the search in view are labelled.
const MAX_LABELS: usize = 26;
const MAX_LABEL_COLUMNS: usize = 12;

// Levels from 0 to 255 are rounded into bands of these widths. Most taken cells then keep their
// colour from one frame to the next, and the blocks of a large maze need few colours.
const SHADE_BAND: u8 = 16;
const COVER_BAND: u8 = 32;
const WALL_BAND: u8 = 51;

/// One lane's maze in one frame.
pub struct MazePanel<'a> {
    pub maze: &'a Maze,
    pub run: &'a Run,
    pub step: u32,
    pub overlay: Overlay,
    /// The state of a tour whose ends are shown as visited or left.
    pub tour_state: Option<TourState>,
    /// The look of each cell, or of each block of cells.
    pub picture: MazePicture,
    /// Where the cells go. The rulers lie outside it.
    pub area: PixelRect,
    pub layout: &'a PageLayout,
    pub palette: &'a Palette,
}

impl MazePanel<'_> {
    pub fn draw(&self, list: &mut DisplayList) {
        self.draw_squares(list);
        let cell_size = self.layout.cell_size;
        if cell_size < MIN_PATH_WIDTH {
            self.widen_paths(list);
        } else if self.layout.window.scale == 1 && cell_size >= MIN_CELL_FOR_MARKS {
            self.annotate_cells(list);
        }
        self.draw_rulers(list);
        self.draw_labels(list);
    }

    /// Tells the reader how many ends a tour has left, or what the numbers in the cells are.
    pub fn hint(&self) -> Option<String> {
        match self.tour_state {
            Some(state) => Some(format!(
                "{} left",
                counted(state.indices_left().count(), "end")
            )),
            None => self.numbers().hint(self.run.rules()).map(str::to_owned),
        }
    }

    fn numbers(&self) -> CellNumbers {
        // A cell of a tour has many states, each with numbers of its own.
        if self.run.rules().space_kind.has_states() {
            return CellNumbers::None;
        }
        CellNumbers::choose(self.run.rules(), self.overlay, self.layout.cell_size)
    }

    /// The pixels between two cells.
    fn gap(&self) -> u32 {
        if self.layout.cell_size < MIN_CELL_FOR_GAPS {
            0
        } else {
            1 + self.layout.cell_size / 64
        }
    }

    /// Each cell with its look. A block of cells has the position of its top left cell.
    fn cells(&self) -> impl Iterator<Item = (Position, Look)> {
        let looks = self.picture.looks().iter().copied();
        self.picture.window.corners().zip(looks)
    }

    /// The square of the cell at `at`, or of its block, without the gap.
    fn square(&self, at: Position) -> PixelRect {
        let cell_size = self.layout.cell_size;
        let cells_per_block = self.layout.window.scale;
        let x = self.area.x + at.x / cells_per_block * cell_size;
        let y = self.area.y + at.y / cells_per_block * cell_size;
        PixelRect::square(x, y, cell_size - self.gap())
    }

    fn fill_colour(&self, mut look: Look) -> Rgb {
        if let Role::Taken { recency: level, .. } | Role::Shaded(level) = &mut look.role {
            *level = top_of_band(*level, SHADE_BAND);
        }
        if look.role != Role::Floor && self.layout.cell_size >= MIN_CELL_FOR_MARKS {
            // There is room to show the terrain as an outline, which is clear under any colour.
            look.terrain = FLOOR;
        }
        look.role_share = top_of_band(look.role_share, COVER_BAND);
        look.wall_share = bottom_of_band(look.wall_share, WALL_BAND);
        self.palette.look(look)
    }

    fn draw_squares(&self, list: &mut DisplayList) {
        let gap_colour = self.palette.background.mix(self.palette.faint, 90);
        list.fill(self.area, gap_colour);
        let looks = self.picture.looks();
        list.push(Primitive::Squares(SquareGrid {
            area: self.area,
            side: self.layout.cell_size,
            gap: self.gap(),
            colours: looks.iter().map(|&look| self.fill_colour(look)).collect(),
        }));
    }

    fn widen_paths(&self, list: &mut DisplayList) {
        let path_cells = || {
            self.cells()
                .filter(|(_, look)| matches!(look.role, Role::Path(_)))
        };
        // A path over a fiftieth of the maze is easy to see, and a wider one would hide the rest.
        if path_cells().count() >= self.picture.looks().len() / 50 {
            return;
        }
        for (at, look) in path_cells() {
            let centre = self.square(at).centre();
            let widened = PixelRect::around(centre, MIN_PATH_WIDTH, MIN_PATH_WIDTH);
            list.fill(widened, self.fill_colour(look));
        }
    }

    fn annotate_cells(&self, list: &mut DisplayList) {
        let annotator = CellAnnotator::new(self.run, self.step, self.numbers(), self.palette);
        for (at, look) in self.cells() {
            let cell = PaintedCell {
                at,
                look,
                square: self.square(at),
                fill: self.fill_colour(look),
            };
            annotator.annotate(list, cell);
        }
    }

    /// Numbers the columns above the maze, and the rows on its left.
    fn draw_rulers(&self, list: &mut DisplayList) {
        let grid = self.maze.grid();
        let char_width = ruler_char_width(self.layout.unit);
        let interval = self.ruler_interval(char_width);
        let ticks = |count: u32| (0..count).step_by(interval.unwrap_or(count) as usize);

        let style = TextStyle::centred(char_width, self.palette.muted);
        let above_maze = self.area.y - char_width * 5 / 4;
        for x in ticks(grid.width()) {
            let column = self.square(Position::new(x, 0)).centre();
            list.text(PixelPoint::new(column.x, above_maze), style, x.to_string());
        }

        let style = TextStyle::new(char_width, self.palette.muted, TextAlign::Right);
        let left_of_maze = self.area.x - char_width * 2 / 3;
        let names = self.run.rules().coordinates.in_grid(grid);
        for number in ticks(grid.height()) {
            let row = self
                .square(Position::new(0, names.row_number(number)))
                .centre();
            list.text(
                PixelPoint::new(left_of_maze, row.y),
                style,
                number.to_string(),
            );
        }
    }

    /// The first of 1, 2, 5, 10, 20, 50… cells that leaves room between the numbers of a ruler.
    fn ruler_interval(&self, char_width: u32) -> Option<u32> {
        let grid = self.maze.grid();
        let largest_coordinate = grid.width().max(grid.height()) - 1;
        let digits = largest_coordinate.to_string().len().max(2) as u32;
        let label_width = (digits + 1) * char_width;
        let mut intervals = (0..6).flat_map(|power| [1, 2, 5].map(|lead| lead * 10u32.pow(power)));
        intervals.find(|&interval| {
            let pixels = interval * self.layout.cell_size / self.layout.window.scale;
            // Numbers that are ten or more cells apart get twice the room.
            let spacing = if interval >= 10 { 2 } else { 1 };
            pixels >= spacing * label_width
        })
    }

    /// The end that was reached and the start in view are drawn last, so that no label covers them.
    fn draw_labels(&self, list: &mut DisplayList) {
        let ends = self.maze.ends();
        if ends.len() <= MAX_LABELS {
            for (index, end) in ends.iter().enumerate() {
                self.draw_label(list, end, self.role_of_end(index));
            }
        }
        if let Some(Outcome::Found { end, .. }) = self.run.outcome_at(self.step)
            && let Some(cell) = end.as_cell()
            && let Some(reached_end) = self.maze.end_at(cell)
        {
            self.draw_label(list, reached_end, Role::End);
        }

        let starts = self.maze.starts();
        if starts.len() <= MAX_LABELS {
            for (index, start) in starts.iter().enumerate() {
                self.draw_label(list, start, Role::Start(index));
            }
        }
        let index = self.run.start_index();
        self.draw_label(list, &starts[index], Role::Start(index));
    }

    /// An end that a tour has visited takes the colour of its start.
    fn role_of_end(&self, index: usize) -> Role {
        match self.tour_state {
            Some(state) if state.indices_left().all(|left| left != index) => {
                Role::Start(self.run.start_index())
            }
            Some(_) | None => Role::End,
        }
    }

    /// Draws a point's label in its cell. If the cell is too small, the label gets a larger box.
    fn draw_label(&self, list: &mut DisplayList, point: &Point, role: Role) {
        let square = self.square(point.at);
        let fill = self.palette.role(role);
        let label = printable(&point.label);
        let text = clipped(&label, MAX_LABEL_COLUMNS);
        let padded_columns = text.width() as u32 + 1;
        let min_char_width = ruler_char_width(self.layout.unit);
        let char_width = (square.width / padded_columns.max(3)).max(min_char_width);

        let width = square.width.max(padded_columns * char_width);
        let height = square.height.max(2 * char_width);
        let mut label_box = PixelRect::around(square.centre(), width, height);
        // The box stays inside the maze if it can, and otherwise sticks out at the right or bottom.
        let max_x = self.area.right().saturating_sub(width);
        let max_y = self.area.bottom().saturating_sub(height);
        label_box.x = label_box.x.min(max_x).max(self.area.x);
        label_box.y = label_box.y.min(max_y).max(self.area.y);

        list.fill(label_box, fill);
        let style = TextStyle::centred(char_width, fill.text_colour());
        list.text(label_box.centre(), style, text);
    }
}

fn bottom_of_band(level: u8, band: u8) -> u8 {
    level / band * band
}

/// `band` must divide 256.
fn top_of_band(level: u8, band: u8) -> u8 {
    bottom_of_band(level, band) + (band - 1)
}
