//! The shades that a picture is drawn in, leaving out the fringes that smoothing adds.

use std::cmp::Reverse;

use super::pixels::{Hue, Pixels, WHITE, lightness};
use super::spots::{self, Spot};

/// A neutral pixel is dark below this percentage of the way from the darkest to the lightest.
pub const DARK_BELOW: i32 = 30;
/// A neutral pixel is light from this percentage on. A robot's grey for the unknown is at 81.
pub const LIGHT_FROM: i32 = 88;
/// Shades that differ by less than this in lightness are hard to tell apart.
pub const MIN_CONTRAST: u8 = 48;
/// A picture with more greys than this has been smoothed.
const MAX_FLAT_GREYS: usize = 4;
/// In a smoothed picture, a hue with fewer pixels than this is a fringe.
const MIN_SMOOTHED_COLOUR: usize = 8;
/// A shade is common if it has one pixel in this many.
const COMMON_SHARE: usize = 20;

/// A class of pixels that is either all wall or all floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Grey,
    Light,
    Green,
    Red,
    Blue,
    Yellow,
    Purple,
}

impl Shade {
    pub const ALL: [Self; 8] = [
        Self::Dark,
        Self::Grey,
        Self::Light,
        Self::Green,
        Self::Red,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
    ];

    /// Its name in messages and in `--walls`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Grey => "grey",
            Self::Light => "light",
            Self::Green => "green",
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Purple => "purple",
        }
    }

    pub const fn of_hue(hue: Hue) -> Option<Self> {
        match hue {
            Hue::Neutral => None,
            Hue::Green => Some(Self::Green),
            Hue::Red | Hue::Pink => Some(Self::Red),
            Hue::Blue => Some(Self::Blue),
            Hue::Yellow => Some(Self::Yellow),
            Hue::Purple => Some(Self::Purple),
        }
    }

    pub const fn is_colour(self) -> bool {
        !matches!(self, Self::Dark | Self::Grey | Self::Light)
    }
}

/// A shade that the picture has.
pub struct ShadeUse {
    pub shade: Shade,
    pub is_common: bool,
    /// Whether all of it lies in spots.
    pub is_spots: bool,
    mean_lightness: usize,
}

/// How many pixels have each value.
type Histogram = [usize; 256];

/// What a picture is drawn in.
pub struct Palette {
    /// The commonest first.
    pub shades: Vec<ShadeUse>,
    pub spots: Vec<Spot>,
    /// Whether it has many greys, as a smoothed drawing or a photograph has.
    pub is_smoothed: bool,
    darkest: u8,
    lightest: u8,
}

impl Palette {
    pub fn of(pixels: &Pixels) -> Self {
        // A spot may be a single pixel, so only a picture with no colour is sampled.
        let rows: Vec<usize> = if pixels.has_colour() {
            (0..pixels.height).collect()
        } else {
            pixels.sampled_rows().collect()
        };
        let mut histogram = [0; 256];
        for &pixel in rows.iter().flat_map(|&y| pixels.row(y)) {
            histogram[usize::from(pixel)] += 1;
        }
        let mut palette = Self {
            shades: Vec::new(),
            spots: Vec::new(),
            is_smoothed: values_of_hue(&histogram, Hue::Neutral).count() > MAX_FLAT_GREYS,
            darkest: 0,
            lightest: WHITE,
        };
        let hues = palette.colours_in(&histogram);
        palette.spots = hues
            .iter()
            .flat_map(|&hue| spots::find(pixels, hue))
            .collect();
        palette.measure_range(&histogram);
        palette.list_shades(pixels, &histogram, &hues);
        palette
    }

    /// How far a pixel's lightness is from the darkest to the lightest, as a percentage.
    pub fn percent_light(&self, pixel: u8) -> i32 {
        let above_darkest = i32::from(lightness(pixel)) - i32::from(self.darkest);
        above_darkest * 100 / i32::from(self.lightest - self.darkest)
    }

    pub fn shade_of(&self, pixel: u8) -> Shade {
        let neutral = match self.percent_light(pixel) {
            ..DARK_BELOW => Shade::Dark,
            LIGHT_FROM.. => Shade::Light,
            _ => Shade::Grey,
        };
        Shade::of_hue(Hue::of_pixel(pixel)).unwrap_or(neutral)
    }

    pub fn has(&self, shade: Shade) -> bool {
        self.shades.iter().any(|used| used.shade == shade)
    }

    /// The shade that is the wall by convention.
    pub fn darkest_shade(&self) -> Shade {
        let drawn = self.shades.iter().filter(|used| !used.is_spots);
        match drawn.min_by_key(|used| used.mean_lightness) {
            Some(used) if used.shade != Shade::Light && !self.has(Shade::Dark) => used.shade,
            _ => Shade::Dark,
        }
    }

    fn has_spot_of(&self, hue: Hue) -> bool {
        self.spots.iter().any(|spot| spot.hue == hue)
    }

    fn colours_in(&self, histogram: &Histogram) -> Vec<Hue> {
        let count = |hue| -> usize {
            let values = values_of_hue(histogram, hue);
            values.map(|value| histogram[usize::from(value)]).sum()
        };
        let min_count = if self.is_smoothed {
            MIN_SMOOTHED_COLOUR
        } else {
            1
        };
        let is_fringe_of_red = |hue| hue == Hue::Pink && count(hue) <= 2 * count(Hue::Red);
        Hue::COLOURS
            .into_iter()
            .filter(|&hue| count(hue) >= min_count && !is_fringe_of_red(hue))
            .collect()
    }

    /// Finds the darkest and the lightest pixel outside the spots.
    fn measure_range(&mut self, histogram: &Histogram) {
        let levels: Vec<u8> = values_in(histogram)
            .filter(|&value| !self.has_spot_of(Hue::of_pixel(value)))
            .map(lightness)
            .collect();
        if let (Some(&darkest), Some(&lightest)) = (levels.first(), levels.last())
            && lightest - darkest >= MIN_CONTRAST
        {
            self.darkest = darkest;
            self.lightest = lightest;
        }
    }

    fn list_shades(&mut self, pixels: &Pixels, histogram: &Histogram, hues: &[Hue]) {
        let total: usize = histogram.iter().sum();
        let mut counted = Vec::new();
        for shade in Shade::ALL {
            let mut count = 0;
            let mut lightness_sum = 0;
            for value in values_in(histogram).filter(|&value| self.shade_of(value) == shade) {
                count += histogram[usize::from(value)];
                lightness_sum += histogram[usize::from(value)] * usize::from(lightness(value));
            }
            let mut own_hues = hues
                .iter()
                .filter(|&&hue| Shade::of_hue(hue) == Some(shade));
            let is_fringe = match shade {
                Shade::Dark | Shade::Light => false,
                Shade::Grey => self.is_smoothed && !self.has_flat_grey(pixels),
                _ => own_hues.clone().next().is_none(),
            };
            if count > 0 && !is_fringe {
                let used = ShadeUse {
                    shade,
                    is_common: count * COMMON_SHARE >= total,
                    is_spots: shade.is_colour() && own_hues.all(|&hue| self.has_spot_of(hue)),
                    mean_lightness: lightness_sum / count,
                };
                counted.push((count, used));
            }
        }
        counted.sort_by_key(|&(count, _)| Reverse(count));
        self.shades = counted.into_iter().map(|(_, used)| used).collect();
    }

    /// Whether grey fills areas of its own, and does not only lie between dark and light.
    fn has_flat_grey(&self, pixels: &Pixels) -> bool {
        const SIDE: usize = 3;
        const MIN_SQUARES: usize = 8;
        let is_flat_grey = |x: usize, y: usize| {
            let corner = pixels.at(x, y);
            let mut square = (y..y + SIDE).flat_map(|y| &pixels.row(y)[x..x + SIDE]);
            self.shade_of(corner) == Shade::Grey && square.all(|&pixel| pixel == corner)
        };
        let rows = pixels.sampled_rows().filter(|y| y + SIDE <= pixels.height);
        let columns = 0..pixels.width.saturating_sub(SIDE);
        let corners = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
        let mut squares = corners.filter(|&(x, y)| is_flat_grey(x, y));
        squares.nth(MIN_SQUARES).is_some()
    }
}

/// The pixel values that occur, the darkest first.
fn values_in(histogram: &Histogram) -> impl Iterator<Item = u8> {
    (0..=u8::MAX).filter(|&value| histogram[usize::from(value)] > 0)
}

fn values_of_hue(histogram: &Histogram, hue: Hue) -> impl Iterator<Item = u8> {
    values_in(histogram).filter(move |&value| Hue::of_pixel(value) == hue)
}
