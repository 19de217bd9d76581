//! Works out where the parts of a picture go.
//!
//! ```text
//! Title                     step 40/215    header
//! ━━━━━━━━━━━────────────────────────────  timeline
//! BFS                  A*                  ┐ heading
//! 40 steps · …         40 steps · …        │ status
//!    0 1 2 3              0 1 2 3          │ ruler      a panel for each search
//! 0  ▒▒▒▒▒▒▒           0  ▒▒▒▒▒▒▒          ┘ content
//! ■ taken  ■ frontier  ■ path              legend
//! ```
//!
//! Margins and text are sized in multiples of one unit, the width of a character of ordinary text.

use super::geometry::PixelRect;
use super::spec::{MAX_SIDE, PixelSize};
use crate::model::maze::{Grid, Position};
use crate::present::scene::Window;

/// The unit is small enough for the picture to be this many units wide.
const MIN_UNITS_ACROSS: u32 = 100;
/// The unit is small enough for the picture to be this many units high. A line of text takes two.
const MIN_UNITS_DOWN: u32 = 64;
/// A panel is at least this many units wide, however narrow its content.
const MIN_PANEL_UNITS: u32 = 40;
/// The panels of one row are together at least this many units wide.
const MIN_ROW_UNITS: u32 = 60;
/// A cell is at most this many units wide, however small the maze.
const MAX_CELL_UNITS: u32 = 8;
/// The narrowest character of a heading, a ruler or a legend, in pixels.
const MIN_CHAR_WIDTH: u32 = 6;
/// The width of a character in a graph or a tree that is easy to read, in pixels.
const COMFORTABLE_CHAR_WIDTH: u32 = 8;
/// Cell sizes are compared in this many parts of a pixel, as a cell may be smaller than one.
const SUBPIXELS: u32 = 1000;
/// The least side, in pixels, of a block that stands for several cells.
const MIN_BLOCK_SIZE: u32 = 2;

/// How much room a picture has.
#[derive(Clone, Copy)]
pub enum SizeLimit {
    /// The picture is no larger than this.
    Strict(PixelSize),
    /// The picture grows past this if the names in a graph or a tree would be hard to read.
    Preferred(PixelSize),
}

/// The size of what each panel must hold.
#[derive(Clone, Copy)]
pub enum ContentExtent<'a> {
    Maze(&'a Grid),
    /// A graph or a tree, measured in the width of its characters.
    Diagram {
        width: u32,
        height: u32,
    },
}

impl ContentExtent<'_> {
    fn columns(self) -> u32 {
        match self {
            Self::Maze(grid) => grid.width(),
            Self::Diagram { width, .. } => width,
        }
    }

    fn rows(self) -> u32 {
        match self {
            Self::Maze(grid) => grid.height(),
            Self::Diagram { height, .. } => height,
        }
    }
}

/// Where the parts of one search's panel go.
#[derive(Clone, Copy, Debug)]
pub struct PanelAreas {
    pub heading: PixelRect,
    pub status: PixelRect,
    /// The maze without its rulers, or the graph or the tree.
    pub content: PixelRect,
}

/// Where everything in a picture goes. All the frames of a GIF share one layout.
#[derive(Debug)]
pub struct PageLayout {
    pub size: PixelSize,
    /// The width of a character of ordinary text, in pixels.
    pub unit: u32,
    /// The cells to draw. A maze too large to draw cell by cell is drawn in blocks of cells.
    pub window: Window,
    /// In pixels, the side of a cell or a block, or the width of a character of a graph or a tree.
    pub cell_size: u32,
    pub header: PixelRect,
    pub timeline: PixelRect,
    pub panels: Vec<PanelAreas>,
    pub legend: PixelRect,
}

/// The text of a graph or a tree is at most a quarter larger than ordinary text.
pub fn max_diagram_char_width(unit: u32) -> u32 {
    unit * 5 / 4
}

/// The width of a character of the coordinates beside a maze: two thirds of ordinary text.
pub fn ruler_char_width(unit: u32) -> u32 {
    (unit * 2 / 3).max(MIN_CHAR_WIDTH)
}

impl PageLayout {
    /// Makes the panels as large as `limit` allows, and the picture no larger than they need.
    ///
    /// `legend_rows` says how many rows the legend needs if a row has so many characters.
    pub fn new(
        limit: SizeLimit,
        extent: ContentExtent<'_>,
        panel_count: u32,
        legend_rows: impl Fn(u32) -> u32,
    ) -> Self {
        let (SizeLimit::Strict(max_size) | SizeLimit::Preferred(max_size)) = limit;
        let unit = (max_size.width / (MIN_PANEL_UNITS * panel_count).max(MIN_UNITS_ACROSS))
            .min(max_size.height / MIN_UNITS_DOWN)
            .max(MIN_CHAR_WIDTH);
        let max_cell_size = match extent {
            ContentExtent::Maze(_) => MAX_CELL_UNITS * unit,
            ContentExtent::Diagram { .. } => max_diagram_char_width(unit),
        };
        let constraints = LayoutConstraints {
            max_size,
            extent,
            panel_count,
            unit,
            max_cell_size,
            legend_rows: 1,
        };
        let layout = constraints.solve(&legend_rows);

        let has_small_names = matches!(extent, ContentExtent::Diagram { .. })
            && layout.cell_size < COMFORTABLE_CHAR_WIDTH;
        if has_small_names && matches!(limit, SizeLimit::Preferred(_)) {
            let enlarged = LayoutConstraints {
                max_size: PixelSize::new(MAX_SIDE, MAX_SIDE),
                max_cell_size: COMFORTABLE_CHAR_WIDTH,
                ..constraints
            };
            return enlarged.solve(&legend_rows);
        }
        layout
    }
}

/// The inputs to one attempt at a layout. In its methods, `across` is the number of panels in
/// a row.
#[derive(Clone, Copy)]
struct LayoutConstraints<'a> {
    max_size: PixelSize,
    extent: ContentExtent<'a>,
    panel_count: u32,
    unit: u32,
    max_cell_size: u32,
    legend_rows: u32,
}

impl LayoutConstraints<'_> {
    /// The legend's height depends on the picture's width, which depends on the height left for the
    /// panels. So this gives the legend more rows until it has enough.
    fn solve(mut self, legend_rows: &impl Fn(u32) -> u32) -> PageLayout {
        loop {
            let layout = self.arrange();
            let rows_needed = legend_rows(layout.legend.width / self.unit);
            if rows_needed <= self.legend_rows {
                return layout;
            }
            self.legend_rows = rows_needed;
        }
    }

    fn arrange(&self) -> PageLayout {
        let unit = self.unit;
        let across = self.best_panels_across();
        let available = self.max_content_size(across);
        let window = self.window(available);
        let cell_size = (available.width / window.columns)
            .min(available.height / window.rows)
            .clamp(1, self.max_cell_size);
        let content = PixelSize::new(window.columns * cell_size, window.rows * cell_size);

        let min_panel_width = MIN_PANEL_UNITS.max(MIN_ROW_UNITS / across) * unit;
        let panel_width = (self.ruler_size().width + content.width)
            .max(min_panel_width)
            .min(self.max_panel_size(across).width);
        let panel_height = self.height_above_content() + content.height + unit;
        let panels = (0..self.panel_count)
            .map(|index| PixelRect {
                x: self.margin() + index % across * (panel_width + self.gutter()),
                y: self.panels_top() + index / across * panel_height,
                width: panel_width,
                height: panel_height,
            })
            .map(|panel| self.divide_panel(panel, content))
            .collect();

        let full_width_row = |y, height| PixelRect {
            x: self.margin(),
            y,
            width: across * (panel_width + self.gutter()) - self.gutter(),
            height,
        };
        let panels_bottom = self.panels_top() + self.panel_count.div_ceil(across) * panel_height;
        let legend = full_width_row(panels_bottom, self.legend_height());
        PageLayout {
            size: PixelSize {
                width: legend.right() + self.margin(),
                height: (legend.bottom() + unit).min(self.max_size.height),
            },
            unit,
            window,
            cell_size,
            header: full_width_row(unit, self.header_height()),
            timeline: full_width_row(self.timeline_top(), self.timeline_height()),
            panels,
            legend,
        }
    }

    /// Chooses one column, two columns or one row of panels, whichever gives the largest cells.
    fn best_panels_across(&self) -> u32 {
        let cell_size = |&across: &u32| {
            let available = self.max_content_size(across);
            (available.width * SUBPIXELS / self.extent.columns())
                .min(available.height * SUBPIXELS / self.extent.rows())
                .min(self.max_cell_size * SUBPIXELS)
        };
        [1, 2, self.panel_count]
            .into_iter()
            .filter(|&across| across <= self.panel_count)
            .max_by_key(cell_size)
            .unwrap_or(1)
    }

    /// A maze with more cells than there are pixels is drawn in blocks.
    fn window(&self, available: PixelSize) -> Window {
        let columns = self.extent.columns();
        let rows = self.extent.rows();
        if let ContentExtent::Maze(grid) = self.extent
            && (available.width < columns || available.height < rows)
        {
            return Window::fitting(
                grid,
                available.width / MIN_BLOCK_SIZE,
                available.height / MIN_BLOCK_SIZE,
            );
        }
        Window {
            origin: Position::default(),
            columns,
            rows,
            scale: 1,
        }
    }

    /// Stacks the heading, the status and the content, and centres the content with its ruler.
    fn divide_panel(&self, panel: PixelRect, content: PixelSize) -> PanelAreas {
        let heading = PixelRect {
            height: self.heading_height(),
            ..panel
        };
        let status = PixelRect {
            y: heading.bottom(),
            height: self.line_height(),
            ..panel
        };
        let ruler_width = self.ruler_size().width;
        let spare_width = panel.width.saturating_sub(ruler_width + content.width);
        let content = PixelRect {
            x: panel.x + ruler_width + spare_width / 2,
            y: panel.y + self.height_above_content(),
            width: content.width,
            height: content.height,
        };
        PanelAreas {
            heading,
            status,
            content,
        }
    }

    fn max_panel_size(&self, across: u32) -> PixelSize {
        let total_width = self.max_size.width - 2 * self.margin();
        let other_height = self.panels_top() + self.legend_height() + self.unit;
        let total_height = self.max_size.height.saturating_sub(other_height);
        PixelSize {
            width: (total_width + self.gutter()) / across - self.gutter(),
            height: total_height / self.panel_count.div_ceil(across),
        }
    }

    fn max_content_size(&self, across: u32) -> PixelSize {
        let panel = self.max_panel_size(across);
        let other_height = self.height_above_content() + self.unit;
        PixelSize {
            width: panel.width.saturating_sub(self.ruler_size().width).max(1),
            height: panel.height.saturating_sub(other_height).max(1),
        }
    }

    /// The width of the coordinates left of a maze, and the height of the coordinates above it.
    fn ruler_size(&self) -> PixelSize {
        match self.extent {
            ContentExtent::Maze(grid) => {
                let char_width = ruler_char_width(self.unit);
                let digits = grid.height().ilog10() + 1;
                // A space follows the digits, and a line of text is two characters high.
                PixelSize::new((digits + 1) * char_width, 2 * char_width)
            }
            ContentExtent::Diagram { .. } => PixelSize::new(0, 0),
        }
    }

    fn height_above_content(&self) -> u32 {
        self.heading_height() + self.line_height() + self.unit / 2 + self.ruler_size().height
    }

    fn legend_height(&self) -> u32 {
        self.legend_rows * self.line_height()
    }

    /// The header has room for two lines of ordinary text.
    fn header_height(&self) -> u32 {
        2 * self.line_height()
    }

    /// The timeline lies half a unit below the header, which ends five units from the top.
    fn timeline_top(&self) -> u32 {
        self.unit * 11 / 2
    }

    fn timeline_height(&self) -> u32 {
        self.unit / 3
    }

    /// A panel's heading is a quarter higher than a line of ordinary text.
    fn heading_height(&self) -> u32 {
        self.unit * 5 / 2
    }

    fn line_height(&self) -> u32 {
        2 * self.unit
    }

    /// The space at the left and the right of the picture.
    fn margin(&self) -> u32 {
        2 * self.unit
    }

    /// The space between two panels of a row.
    fn gutter(&self) -> u32 {
        3 * self.unit
    }

    /// The height of the header and the timeline, with the space around them.
    fn panels_top(&self) -> u32 {
        7 * self.unit
    }
}
