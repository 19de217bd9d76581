//! Mazes in pictures, and files of other kinds.

use super::*;

#[test]
fn an_enlarged_picture_is_noticed_and_transparency_is_floor() {
    let rows = ["10111", "10101", "11101"];
    let pixel = |x: usize, y: usize| {
        [
            0,
            0,
            0,
            if rows[y / 4].as_bytes()[x / 4] == b'0' {
                255
            } else {
                0
            },
        ]
    };
    let pixels: Vec<u8> = (0..12)
        .flat_map(|y| (0..20).flat_map(move |x| pixel(x, y)))
        .collect();
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, 20, 12);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    assert!(convert(&*picture, "").err.contains("try --cell-size 4"));
    assert_eq!(
        summary(&convert(&*picture, "--cell-size 4")),
        "10111/10101/11101 0,0 > 4,2"
    );
    assert!(
        convert(&picture[..60], "")
            .err
            .contains("the PNG is damaged")
    );
}
