//! Mazes in pictures. Begin with `read`.
//!
//! 1. `decode` turns the file into `pixels`, and `palette` lists the shades and `spots` in them.
//! 2. `walls` lists the sets of shades that may be the wall. Each gives a `mask` of wall pixels,
//!    and a `view` of that mask as cells: a pixel each, or those of a `lattice`.
//! 3. Three things are then weighed in turn: the `cell_size`, the `wall_choice` and the `points`.

mod area;
mod cell_size;
mod decode;
mod lattice;
mod mask;
mod palette;
mod pixels;
mod points;
mod spots;
mod view;
mod wall_choice;
mod walls;

use std::num::NonZeroU32;

use super::draft::Draft;
use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;
use crate::files::format::options::ReadOptions;
use view::{Picture, View};

pub fn read(bytes: &[u8], format: Format, options: &ReadOptions) -> Result<Draft, ReadError> {
    let step = options.cell_size.map_or(1, NonZeroU32::get) as usize;
    let pixels = decode::decode(bytes, format, step)?;
    let is_ours = step == 1 && !options.finds_cells && decode::is_our_png(bytes, &pixels);
    let picture = Picture::new(pixels, format, options);
    let wall_sets = walls::possible_walls(&picture.palette, options)?;

    // Our own file declares what it is, so nothing in it is weighed.
    if is_ours && let Some(&walls) = wall_sets.first() {
        return View::of_pixels(&picture, walls).draft();
    }
    let views = cell_size::choose(&picture, &wall_sets)?;
    let (view, wall_remark) = wall_choice::choose(views)?;
    let mut draft = view.draft()?;
    draft.remarks.extend(view.remark());
    draft.remarks.extend(wall_remark);
    points::place(&view, &mut draft)?;
    Ok(draft)
}
