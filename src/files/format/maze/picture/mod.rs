//! Pictures, in which dark is wall. A cell is a pixel, a square of a stated size, or what the [`lattice`] finds.

mod ink;
mod lattice;
mod pixels;
mod spots;

use std::num::NonZeroU32;
use std::ops::Range;

use super::draft::Draft;
use super::openings::{Basis, border, usual_points};
use crate::files::format::reading::Reading;
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{Grid, Position};
use ink::{Area, Ink};
use lattice::{Lattice, Seams};
use pixels::Pixels;
use spots::Spots;

/// With fewer bands than this, a lattice may be chance in a maze of one pixel a cell.
const ENOUGH_EVIDENCE: usize = 10;
const DARK_OR_LIGHT: &str =
    "colours were read as dark or light, not as marks; --start and --end place points";

struct Picture<'a> {
    pixels: Pixels,
    spots: Spots,
    light_is_wall: bool,
    format: Format,
    options: &'a ReadOptions,
}

pub fn read(bytes: &[u8], format: Format, options: &ReadOptions) -> Result<Draft, ReadError> {
    let light_is_wall = match options.walls.as_deref() {
        None | Some("0") => false,
        Some("1") => true,
        Some(_) => {
            return Err(ReadError::new(
                "a picture has no symbols; give --walls 0 for dark or --walls 1 for light",
            ));
        }
    };
    let pixels = Pixels::decode(
        bytes,
        format,
        options.cell_size.map_or(1, NonZeroU32::get) as usize,
    )?;
    let picture = Picture {
        spots: Spots::find(&pixels),
        pixels,
        light_is_wall,
        format,
        options,
    };
    if options.cell_size.is_some() {
        return picture.by_pixel();
    }
    if options.finds_cells {
        return Ok(picture.by_lattice()?.0);
    }
    let size = likely_size(&picture.pixels);
    let found = if is_as_written(bytes) {
        None
    } else {
        picture.enlarged(size.is_some())?
    };
    let cut = match found {
        // Points that are given count in pixels.
        Some((draft, _))
            if options.may_guess() && options.starts.is_empty() && options.ends.is_empty() =>
        {
            return Ok(draft);
        }
        _ => found.map(|(_, cut)| cut),
    };
    let mut draft = picture.by_pixel()?;
    if let Some(place) = cut.as_ref().and_then(|cut| cut.false_floor(&draft.grid))
        && !options.gives_both_points()
        && !options.may_guess()
    {
        return Err(ReadError::new(format!(
            "the picture is enlarged, and a path through its pixels would run {place}; \
             give --cell-size auto to find the cells, or --cell-size 1 to keep each pixel"
        )));
    }
    if size.is_some() || cut.is_some() {
        let size = size
            .map(|size| format!("--cell-size {size} or "))
            .unwrap_or_default();
        draft.remarks.push(format!(
            "read each pixel as a cell; if the picture is enlarged, try {size}--cell-size auto"
        ));
    }
    Ok(draft)
}

/// What looking for the cells showed.
struct Cut {
    area: Area,
    seams: Seams,
    /// 0 if there is no lattice.
    evidence: usize,
    is_exact: bool,
}

impl Cut {
    /// Where the picture misleads if each pixel is a cell.
    fn false_floor(&self, pixels: &Grid) -> Option<&'static str> {
        let is_inside = |at: Position| {
            self.area[0].contains(&(at.x as usize)) && self.area[1].contains(&(at.y as usize))
        };
        let (start, end, _) = usual_points(pixels)?;
        match self.seams {
            Seams::GridLines => Some("on or into its grid lines"),
            _ => (!is_inside(start) || !is_inside(end)).then_some("in its margin"),
        }
    }
}

impl Picture<'_> {
    /// The reading by its lattice, unless the picture may well have one pixel a cell.
    fn enlarged(&self, has_wide_runs: bool) -> Result<Option<(Draft, Cut)>, ReadError> {
        let is_drawn = has_wide_runs && is_smoothed(&self.pixels);
        if !is_drawn && !has_like_rows(&self.pixels) {
            return Ok(None);
        }
        let (draft, cut) = self.by_lattice()?;
        let [columns, rows] = &cut.area;
        let has_margin = columns.start.min(rows.start) > 0
            && columns.end < self.pixels.width
            && rows.end < self.pixels.height;
        let is_sure = cut.evidence >= ENOUGH_EVIDENCE
            && (cut.is_exact || is_smoothed(&self.pixels) || self.spots.leaves_colour);
        Ok((is_sure || is_drawn && has_margin).then_some((draft, cut)))
    }

    fn by_pixel(&self) -> Result<Draft, ReadError> {
        let Pixels {
            width,
            height,
            shades,
        } = &self.pixels;
        let cells: Vec<_> = shades
            .iter()
            .map(|&shade| u8::from((shade >= 128) != self.light_is_wall))
            .collect();
        let mut draft = self.draft(&[each(0..*width), each(0..*height)], &cells)?;
        draft.reading.light_is_wall = self.light_is_wall;
        if self.spots.leaves_colour {
            draft.remarks.push(DARK_OR_LIGHT.to_owned());
        }
        Ok(draft)
    }

    /// Colours are dark or light, unless they block the way: then they are a path that was drawn in.
    fn by_lattice(&self) -> Result<(Draft, Cut), ReadError> {
        let (mut draft, cut) = self.cut(self.light_is_wall, false)?;
        if self.spots.leaves_colour {
            let joins = |draft: &Draft| draft.joins_the_points(self.options);
            if cut.evidence == 0 || joins(&draft) != Some(Basis::Custom) {
                let (mut other, other_cut) = self.cut(self.light_is_wall, true)?;
                if (other_cut.evidence > 0, joins(&other)) > (cut.evidence > 0, joins(&draft)) {
                    other.remarks.push("colours were read as floor".to_owned());
                    return Ok((other, other_cut));
                }
            }
            draft.remarks.push(DARK_OR_LIGHT.to_owned());
        }
        Ok((draft, cut))
    }

    fn cut(&self, light_is_wall: bool, colour_is_floor: bool) -> Result<(Draft, Cut), ReadError> {
        let ink = Ink::new(&self.pixels, light_is_wall, |hue| {
            colour_is_floor || self.spots.has_hue(hue)
        });
        let reading = Reading {
            found_cells: true,
            light_is_wall,
            ..Reading::default()
        };
        let Some(lattice) = Lattice::find(&ink) else {
            let area = ink.inked();
            let [columns, rows] = area.clone();
            let row = |y| columns.clone().map(move |x| (x, y));
            let cells: Vec<_> = rows
                .flat_map(row)
                .map(|(x, y)| u8::from(!ink.is_wall(x, y)))
                .collect();
            let mut draft = Draft {
                reading,
                ..self.draft(&area.clone().map(each), &cells)?
            };
            let (x, y) = (area[0].start, area[1].start);
            draft.remarks.push(format!(
                "found no lattice, so each pixel from {x},{y} on is a cell; --start and --end place points"
            ));
            return Ok((
                draft,
                Cut {
                    area,
                    seams: Seams::Blank,
                    evidence: 0,
                    is_exact: false,
                },
            ));
        };
        if lattice.has_solid_rooms && !light_is_wall && self.options.walls.is_none() {
            let (mut draft, cut) = self.cut(true, colour_is_floor)?;
            draft.wall_remark = Some(
                "read the light lines as walls; if dark is the wall, add --walls 0".to_owned(),
            );
            return Ok((draft, cut));
        }
        let mut draft = Draft {
            reading,
            ..self.draft(&lattice.tracks, &lattice.cells)?
        };
        let grid = &draft.grid;
        let mut remark = format!("found {}x{} cells", grid.width(), grid.height());
        if lattice
            .margins(&ink)
            .iter()
            .any(|&margin| margin as f64 > lattice.pitch / 2.0)
        {
            remark += " inside a margin";
        }
        if lattice.doubtful > 0 {
            remark += &format!(", {} partly dark", lattice.doubtful);
        }
        let is_rim_light =
            border(grid).filter(|&at| !grid.is_open(at)).count() * 8 < border(grid).count();
        draft
            .remarks
            .push(remark + "; --cell-size N states their size in pixels");
        if self.options.walls.is_none()
            && (is_rim_light || draft.joins_the_points(self.options) != Some(Basis::Custom))
        {
            draft.wall_remark =
                Some("read dark as the wall; if light is the wall, add --walls 1".to_owned());
        }
        Ok((
            draft,
            Cut {
                area: lattice.area(),
                seams: lattice.seams,
                evidence: lattice.evidence,
                is_exact: lattice.doubtful == 0,
            },
        ))
    }

    fn draft(&self, tracks: &[Vec<Range<usize>>; 2], cells: &[u8]) -> Result<Draft, ReadError> {
        let mut draft = Draft::new(
            Grid::new(tracks[0].len() as u32, tracks[1].len() as u32, cells)?,
            self.format,
        );
        self.spots
            .mark(&mut draft, &self.pixels, tracks, self.options);
        Ok(draft)
    }
}

/// Whether it is a PNG of one grey bit a pixel, as `convert` writes. Its wide rooms may look like a lattice.
fn is_as_written(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG") && bytes.get(24..26) == Some(&[1, 0])
}

/// A track for each pixel.
fn each(pixels: Range<usize>) -> Vec<Range<usize>> {
    pixels.map(|at| at..at + 1).collect()
}

/// Whether many rows nearly repeat the one above, as in any enlarged picture. It spares a large maze the search.
fn has_like_rows(pixels: &Pixels) -> bool {
    let changes = |one: &[u8], other: &[u8]| {
        one.iter()
            .zip(other)
            .filter(|(a, b)| a.abs_diff(**b) >= 48)
            .count()
    };
    let repeats = |&y: &usize| {
        let row = pixels.row(y);
        y > 0 && changes(row, pixels.row(y - 1)) * 4 < changes(row, &row[1..])
    };
    pixels.probed().filter(repeats).count() * 4 > pixels.probed().count()
}

/// Whether it has greys, as a drawing has and a maze of one pixel a cell has not.
fn is_smoothed(pixels: &Pixels) -> bool {
    pixels
        .probed()
        .any(|y| pixels.row(y).iter().any(|shade| (64..192).contains(shade)))
}

/// The likely side of a cell, if hardly any wall or passage is only a pixel wide.
fn likely_size(pixels: &Pixels) -> Option<usize> {
    let mut counts = [0usize; 65];
    let runs = pixels
        .probed()
        .flat_map(|y| pixels.row(y).chunk_by(|a, b| a ^ b < 128));
    for run in runs.filter(|run| run.len() < pixels.width) {
        counts[run.len().min(64)] += 1;
    }
    let total: usize = counts.iter().sum();
    let shortest = (1..64)
        .find(|&length| counts[length] * 10 > total)
        .filter(|&length| length > 1 && total >= 16)?;
    // Smoothing makes some runs a pixel shorter than a cell.
    (shortest..=shortest + shortest / 4)
        .take_while(|&length| length < 64)
        .max_by_key(|&length| counts[length])
}
