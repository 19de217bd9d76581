//! Rasterises characters at any size from the built-in font, DejaVu Sans Mono.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, point};

/// The id that a font gives to a character that it does not have.
const MISSING_GLYPH: GlyphId = GlyphId(0);

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans_mono::regular()).expect("the font is built in")
});

/// Whether the font of PNGs and GIFs has every character of `text`. It draws the others as `?`.
pub fn font_supports(text: &str) -> bool {
    text.chars()
        .all(|character| FONT.glyph_id(character) != MISSING_GLYPH)
}

/// How much of each pixel `character` covers, out of 255. The pixels are in reading order, in a box
/// that is `width` wide and twice as high.
pub fn coverage(character: char, width: u32) -> Vec<u8> {
    let height = 2 * width;
    let id = match FONT.glyph_id(character) {
        MISSING_GLYPH => FONT.glyph_id('?'),
        id => id,
    };
    let pixels_per_unit = width as f32 / FONT.h_advance_unscaled(FONT.glyph_id('0'));
    let baseline = point(0.0, (FONT.ascent_unscaled() * pixels_per_unit).round());
    let glyph = id.with_scale_and_position(FONT.height_unscaled() * pixels_per_unit, baseline);

    let mut pixels = vec![0; (width * height) as usize];
    // A space has no outline.
    let Some(outline) = FONT.outline_glyph(glyph) else {
        return pixels;
    };
    let corner = outline.px_bounds().min;
    outline.draw(|x, y, covered| {
        // A pixel above the box or left of it wraps round to a large number, and is skipped.
        let x = x.wrapping_add_signed(corner.x as i32);
        let y = y.wrapping_add_signed(corner.y as i32);
        if x < width && y < height {
            // Rounding to eighths still looks smooth, and saves a GIF's palette for the maze.
            let eighths = (covered * 8.0).round();
            pixels[(y * width + x) as usize] = (eighths * 255.0 / 8.0) as u8;
        }
    });
    pixels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_the_font_lacks_is_a_question_mark() {
        assert!(font_supports("Łódź, Ґрунт, λ → …") && !font_supports("迷"));
        assert_eq!(coverage('迷', 10), coverage('?', 10));
        assert_ne!(coverage('Ґ', 10), coverage('?', 10));
    }
}
