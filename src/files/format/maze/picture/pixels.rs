//! A picture as one byte a pixel, which holds its lightness and its hue.

use crate::files::format::error::ReadError;
use crate::model::maze::Grid;

/// The low bits of a pixel hold its [`Hue`], and the rest its lightness on white paper.
const HUE_BITS: u8 = 7;
/// The lightness of white.
pub const WHITE: u8 = !HUE_BITS;
/// A colour whose channels differ by no more than this is a grey.
const MAX_GREY_CHROMA: u8 = 64;
/// At most about this many rows are looked at for evidence.
const MAX_SAMPLED_ROWS: usize = 200;

/// The colour of a pixel, apart from its lightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Neutral,
    Green,
    Red,
    /// A pale or dull red.
    Pink,
    Blue,
    Yellow,
    Purple,
}

impl Hue {
    pub const COLOURS: [Self; 6] = [
        Self::Green,
        Self::Red,
        Self::Pink,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
    ];

    pub fn of_pixel(pixel: u8) -> Self {
        match usize::from(pixel & HUE_BITS).checked_sub(1) {
            Some(index) => Self::COLOURS.get(index).copied().unwrap_or(Self::Neutral),
            None => Self::Neutral,
        }
    }

    fn of_rgb(red: u8, green: u8, blue: u8) -> Self {
        let highest = red.max(green).max(blue);
        let lowest = red.min(green).min(blue);
        let chroma = highest - lowest;
        let is_strong = |channel: u8| channel - lowest > chroma / 2;
        if chroma <= MAX_GREY_CHROMA {
            return Self::Neutral;
        }
        match (is_strong(red), is_strong(green), is_strong(blue)) {
            (true, true, _) if green - red.min(green) > chroma / 4 => Self::Green,
            (true, true, _) => Self::Yellow,
            (true, false, true) => Self::Purple,
            (true, false, false) if chroma >= 2 * MAX_GREY_CHROMA => Self::Red,
            (true, false, false) => Self::Pink,
            (false, true, true) if green - blue.min(green) > chroma / 4 => Self::Green,
            (false, true, false) => Self::Green,
            (false, _, _) => Self::Blue,
        }
    }
}

/// The pixel for a colour that lies on white paper.
pub fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> u8 {
    let grey = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
    let on_paper = 255 - (255 - grey) * u32::from(alpha) / 255;
    let hue = if alpha < 128 {
        Hue::Neutral
    } else {
        Hue::of_rgb(red, green, blue)
    };
    lightness(on_paper as u8) | hue as u8
}

/// A pixel's lightness, from 0 to [`WHITE`]. It is also the pixel for that grey.
pub const fn lightness(pixel: u8) -> u8 {
    pixel & WHITE
}

/// A decoded picture.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub values: Vec<u8>,
}

impl Pixels {
    /// No pixels yet, but room for those that `step` keeps of a picture of this size.
    pub fn with_room(
        full_width: usize,
        full_height: usize,
        step: usize,
    ) -> Result<Self, ReadError> {
        let width = (step / 2..full_width).step_by(step).len();
        let height = (step / 2..full_height).step_by(step).len();
        if width == 0 || height == 0 {
            return Err(ReadError::new(format!(
                "the picture is only {full_width}x{full_height}; give a smaller --cell-size"
            )));
        }
        Grid::check_size(width as u64, height as u64)?;
        Ok(Self {
            width,
            height,
            values: Vec::with_capacity(width * height),
        })
    }

    /// Keeps the pixel at the centre of each square of `step` by `step`.
    pub fn thinned(self, step: usize) -> Result<Self, ReadError> {
        if step == 1 {
            return Ok(self);
        }
        let mut thinned = Self::with_room(self.width, self.height, step)?;
        for y in (step / 2..self.height).step_by(step) {
            let kept = self.row(y).iter().skip(step / 2).step_by(step);
            thinned.values.extend(kept);
        }
        Ok(thinned)
    }

    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.values[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.values[y * self.width..][..self.width]
    }

    pub fn has_colour(&self) -> bool {
        self.values.iter().fold(0, |all, pixel| all | pixel) & HUE_BITS != 0
    }

    /// Some rows, evenly spread, but not in step with any lattice.
    pub fn sampled_rows(&self) -> impl Iterator<Item = usize> + use<> {
        let step = self.height.div_ceil(MAX_SAMPLED_ROWS);
        (0..self.height / step).map(move |index| index * step + index % step)
    }
}
