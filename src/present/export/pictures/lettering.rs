//! Letters of any size, from DejaVu Sans Mono.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, point};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans_mono::regular()).expect("the font is built in")
});

/// Whether PNG and GIF have every character of `text`. The rest are drawn as `?`.
pub fn can_letter(text: &str) -> bool {
    text.chars().all(|letter| glyph(letter).is_some())
}

fn glyph(letter: char) -> Option<GlyphId> {
    Some(FONT.glyph_id(letter)).filter(|id| id.0 != 0)
}

/// How much of each pixel `letter` covers, out of 255, in rows `pitch` wide. There are twice as many rows.
pub fn coverage(letter: char, pitch: u32) -> Vec<u8> {
    let id = glyph(letter).unwrap_or_else(|| FONT.glyph_id('?'));
    let pixels_a_unit = pitch as f32 / FONT.h_advance_unscaled(FONT.glyph_id('0'));
    let baseline = point(0.0, (FONT.ascent_unscaled() * pixels_a_unit).round());
    let mut covers = vec![0; (2 * pitch * pitch) as usize];
    if let Some(outline) = FONT
        .outline_glyph(id.with_scale_and_position(FONT.height_unscaled() * pixels_a_unit, baseline))
    {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let (x, y) = (
                x.wrapping_add_signed(corner.x as i32),
                y.wrapping_add_signed(corner.y as i32),
            );
            if x < pitch && y < 2 * pitch {
                // Nine levels look smooth, and leave a GIF colours for the maze.
                covers[(y * pitch + x) as usize] = ((cover * 8.0).round() * 255.0 / 8.0) as u8;
            }
        });
    }
    covers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_the_font_lacks_is_a_question_mark() {
        assert!(can_letter("Łódź, Ґрунт, λ → …") && !can_letter("迷"));
        assert_eq!(coverage('迷', 10), coverage('?', 10));
        assert_ne!(coverage('Ґ', 10), coverage('?', 10));
    }
}
