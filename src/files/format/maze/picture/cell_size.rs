//! Weighing what a cell of a picture is: a pixel, or a cell of the lattice that its edges lie on.

use super::lattice::{Lattice, Seams};
use super::palette::{MIN_CONTRAST, Shade};
use super::pixels::{Pixels, lightness};
use super::view::{Picture, View};
use super::wall_choice::likeliest;
use super::walls::WallShades;
use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;
use crate::files::format::options::Locator;
use crate::files::format::weighing::evidence::pictures as evidence;
use crate::files::format::weighing::{Candidate, weigh};
use crate::model::maze::{PointKind, Position};

/// With fewer bands than this, a lattice may be chance in a maze of one pixel a cell.
const MIN_BANDS: usize = 10;
/// Nobody enlarges a maze to no more than this many pixels a side.
const MAX_ICON_SIDE: usize = 16;
/// With a smaller pitch than this, points that count pixels may well fit the cells too.
const MIN_TELLING_PITCH: f64 = 3.0;
/// The grey in which ROS draws what a robot has not seen.
const UNKNOWN_GREY: u8 = lightness(205);

/// What a cell is.
#[derive(Clone, Copy, PartialEq)]
enum CellSize {
    Pixel,
    Lattice,
    /// A square of this many pixels, of which the margin has some too.
    Square(usize),
}

/// A view for each set of walls, with the right size of cell.
pub fn choose<'a>(
    picture: &'a Picture<'a>,
    wall_sets: &[WallShades],
) -> Result<Vec<View<'a>>, ReadError> {
    let options = picture.options;
    let pixel_views = || {
        let sets = wall_sets.iter();
        sets.map(|&walls| View::of_pixels(picture, walls)).collect()
    };
    if options.cell_size.is_some() {
        return Ok(pixel_views());
    }
    let repeats_rows = has_like_rows(&picture.pixels);
    let is_fine = is_icon_or_robot_map(picture) || !repeats_rows && has_fine_detail(picture);
    let mut lattice_views = Vec::new();
    if !is_fine || options.finds_cells || repeats_rows {
        let sets = wall_sets.iter();
        lattice_views.extend(sets.filter_map(|&walls| View::of_lattice(picture, walls)));
    }
    if options.finds_cells && !lattice_views.is_empty() {
        return Ok(lattice_views);
    }

    let mut candidates = Vec::new();
    let mut pixel_claim = "each pixel is a cell".to_owned();
    if let Some(view) = likeliest(&lattice_views)
        && let Some(lattice) = &view.lattice
    {
        candidates.push(lattice_candidate(view, lattice));
        candidates.extend(square_candidate(view, lattice));
    } else if !is_fine {
        pixel_claim += ", for no square lattice fits; a cost then counts pixels";
    }
    let detail = if is_fine {
        evidence::FINE_DETAIL
    } else {
        evidence::COARSE_DETAIL
    };
    candidates.push(
        Candidate::new(pixel_claim, || Ok(CellSize::Pixel))
            .with_flag("cell-size", 1)
            .with_evidence([detail]),
    );
    match weigh(candidates, PartialEq::eq)?.value {
        CellSize::Pixel => Ok(pixel_views()),
        // Squares have no evidence of their own, so only their flag chooses them.
        CellSize::Lattice | CellSize::Square(_) => Ok(lattice_views),
    }
}

fn lattice_candidate(view: &View, lattice: &Lattice) -> Candidate<'static, CellSize> {
    let points_may_be_pixels = may_count_pixels(view, lattice);
    let doubt = if points_may_be_pixels {
        Some("the points then count cells")
    } else if lattice.mixed_cells > 0 {
        Some("some only partly wall")
    } else if has_unclear_extent(view, lattice) {
        Some("where its margin ends is unclear")
    } else if !view.walls.contains(view.picture.palette.darkest_shade()) && !is_drawn_in_lines(view)
    {
        Some("not in its darkest shade")
    } else {
        None
    };
    let mut claim = format!("the picture shows {}", view.size_in_words());
    if let Some(doubt) = doubt {
        claim = format!("{claim} ({doubt})");
    }
    let mut candidate =
        Candidate::new(claim, || Ok(CellSize::Lattice)).with_flag("cell-size", "auto");
    if lattice.band_count >= MIN_BANDS {
        candidate = candidate.with_evidence([evidence::MANY_EDGES_FIT]);
    }
    if doubt.is_some() {
        candidate = candidate.with_evidence([evidence::DOUBTFUL_CELLS]);
    }
    if !view.picture.given_positions().all(|at| view.contains(at)) {
        candidate = with_points_in_cells(candidate, view);
    }
    candidate
}

/// Adds the flags that move the given points from pixels to the cells that hold them.
fn with_points_in_cells(
    mut candidate: Candidate<'static, CellSize>,
    view: &View,
) -> Candidate<'static, CellSize> {
    for (kind, flag) in [(PointKind::Start, "start"), (PointKind::End, "end")] {
        for locator in view.picture.options.locators(kind) {
            if let Locator::At(pixel) = locator {
                let cell = view.cell_of_pixel(pixel.x as usize, pixel.y as usize);
                candidate = candidate.with_flag(flag, cell);
            }
        }
    }
    candidate
}

/// The reading in which the margin is cells too, if it may be and is a whole number of them.
fn square_candidate(view: &View, lattice: &Lattice) -> Option<Candidate<'static, CellSize>> {
    let side = lattice.pitch.round() as usize;
    let pixels = &view.picture.pixels;
    let margins = lattice.margins_in_cells(&view.mask);
    let is_whole = |cells: &f64| (cells - cells.round()).abs() < 0.2;
    let fits = side > 1
        && lattice.seams != Seams::Walls
        && margins.iter().all(is_whole)
        && margins.iter().any(|&cells| cells > 0.5)
        && pixels.width % side <= 1
        && pixels.height % side <= 1;
    if !fits || view.is_ring_wall(0) {
        return None;
    }
    let claim = format!(
        "the picture shows {}x{} cells, and has no margin",
        pixels.width / side,
        pixels.height / side
    );
    Some(Candidate::new(claim, move || Ok(CellSize::Square(side))).with_flag("cell-size", side))
}

fn is_drawn_in_lines(view: &View) -> bool {
    view.has_seams(Seams::Walls) && view.is_ring_wall(0)
}

/// Whether the given points lie beyond the cells, or the cells are hardly larger than pixels.
fn may_count_pixels(view: &View, lattice: &Lattice) -> bool {
    let mut given = view.picture.given_positions();
    given.any(|at| !view.contains(at) || lattice.pitch < MIN_TELLING_PITCH)
}

/// Whether the margin may be floor, or the outermost wall may be a margin, a frame or a title bar.
/// Either shifts every cell.
fn has_unclear_extent(view: &View, lattice: &Lattice) -> bool {
    let width = view.width();
    let height = view.height();
    let is_row_wall = |y| is_mostly_wall(view, (0..width).map(|x| Position::new(x, y)));
    let is_column_wall = |x| is_mostly_wall(view, (0..height).map(|y| Position::new(x, y)));
    if view.is_ring_wall(0) {
        let is_frame = view.ring(1).iter().all(|&at| view.is_open(at));
        return is_frame || lattice.may_frame_be_wall || is_row_wall(1) || is_column_wall(1);
    }
    let margins = lattice.margins_in_cells(&view.mask);
    let has_margin = margins.iter().any(|&cells| cells > 0.7);
    let has_title_bar = is_row_wall(0) && (is_row_wall(1) || !is_row_wall(height - 1));
    let first_drawn_row =
        (0..height).find(|&y| (0..width).any(|x| !view.is_open(Position::new(x, y))));
    let has_floor_above_wall = first_drawn_row.is_some_and(|y| y > 0 && is_row_wall(y));
    has_floor_above_wall || lattice.seams != Seams::Walls && (has_margin || has_title_bar)
}

fn is_mostly_wall(view: &View, line: impl ExactSizeIterator<Item = Position>) -> bool {
    let length = line.len();
    line.filter(|&at| view.is_open(at)).count() * 4 < length
}

/// Whether the picture is drawn pixel by pixel: in flat shades, with walls and passages alike that
/// are often one pixel wide.
fn has_fine_detail(picture: &Picture) -> bool {
    let pixels = &picture.pixels;
    if picture.palette.is_smoothed {
        return false;
    }

    let background = if picture.palette.has(Shade::Light) {
        Shade::Light
    } else {
        Shade::Dark
    };
    let is_background_value: [bool; 256] =
        std::array::from_fn(|value| picture.palette.shade_of(value as u8) == background);
    let is_background = |pixel: u8| is_background_value[usize::from(pixel)];
    let mut background_runs = RunTally::default();
    let mut other_runs = RunTally::default();
    for y in pixels.sampled_rows() {
        for run in pixels
            .row(y)
            .chunk_by(|&a, &b| is_background(a) == is_background(b))
        {
            if is_background(run[0]) {
                background_runs.add(run.len());
            } else {
                other_runs.add(run.len());
            }
        }
    }
    background_runs.is_often_single() && other_runs.is_often_single()
}

/// Counts of the runs of one shade along rows.
#[derive(Default)]
struct RunTally {
    total: usize,
    /// The runs that are one pixel long.
    single: usize,
}

impl RunTally {
    fn add(&mut self, length: usize) {
        self.total += 1;
        if length == 1 {
            self.single += 1;
        }
    }

    fn is_often_single(&self) -> bool {
        self.single * 10 > self.total
    }
}

/// Whether the picture is of a kind that has a cell for each pixel, however wide its passages are.
fn is_icon_or_robot_map(picture: &Picture) -> bool {
    let pixels = &picture.pixels;
    let is_robot_map = picture.format == Format::Pgm
        && !picture.palette.is_smoothed
        && pixels.values.contains(&UNKNOWN_GREY);
    is_robot_map || pixels.width.max(pixels.height) <= MAX_ICON_SIDE
}

/// Whether many rows nearly repeat the one above, as in any enlarged picture. Checking this spares
/// a large maze the search for a lattice.
fn has_like_rows(pixels: &Pixels) -> bool {
    let change_count = |one: &[u8], other: &[u8]| {
        let pairs = one.iter().zip(other);
        pairs
            .filter(|&(&a, &b)| a.abs_diff(b) >= MIN_CONTRAST)
            .count()
    };
    let repeats_row_above = |&y: &usize| {
        let row = pixels.row(y);
        y > 0 && change_count(row, pixels.row(y - 1)) * 4 < change_count(row, &row[1..])
    };
    pixels.sampled_rows().filter(repeats_row_above).count() * 4 > pixels.sampled_rows().count()
}
