//! Pictures as people have them, and files that are no maze.

use mazescope::{Format, ReadOptions};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::formats::summary;
use crate::support::{Ran, run_with};

type Colour = [u8; 3];
const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

const BEND: &str = "0000000/1101110/0101010/0111011/0000000";

fn convert(input: &[u8], options: &str) -> Ran {
    run_with(
        &["convert", "-"]
            .into_iter()
            .chain(options.split_whitespace())
            .collect::<Vec<_>>(),
        input,
    )
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/files/{name}")).unwrap()
}

#[track_caller]
fn refuses(input: &[u8], options: &str, message: &str) {
    let ran = convert(input, options);
    assert!(ran.code == 2 && ran.err.contains(message), "{ran:?}");
}

/// How a maze is drawn.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// The pixels of an even row or column, and of an odd one.
    sizes: [f64; 2],
    margin: usize,
    grid_lines: Option<Colour>,
}

impl Style {
    fn blocks(size: f64, margin: usize) -> Self {
        Self {
            sizes: [size; 2],
            margin,
            grid_lines: None,
        }
    }

    /// For each pixel along a side: its cell, and whether it is that cell's first.
    fn side(self, cells: usize) -> Vec<Option<(usize, bool)>> {
        let edge = |cell: usize| {
            (0..cell)
                .map(|before| self.sizes[before % 2])
                .sum::<f64>()
                .round() as usize
        };
        let inner = (0..cells).flat_map(|cell| {
            (edge(cell)..edge(cell + 1)).map(move |at| Some((cell, at == edge(cell))))
        });
        [
            vec![None; self.margin],
            inner.collect(),
            vec![None; self.margin],
        ]
        .concat()
    }

    /// Rows are parted by `/`. Besides `0` and `1` there are green, red and blue cells.
    fn draw(self, maze: &str) -> Vec<u8> {
        let rows: Vec<_> = maze.split('/').map(str::as_bytes).collect();
        let (across, down) = (self.side(rows[0].len()), self.side(rows.len()));
        let colour = |x: Option<(usize, bool)>, y: Option<(usize, bool)>| match (
            x.zip(y),
            self.grid_lines,
        ) {
            (Some(((_, true), _) | (_, (_, true))), Some(line)) => line,
            (Some(((x, _), (y, _))), _) => match rows[y][x] {
                b'0' => BLACK,
                b'G' => [0, 128, 0],
                b'R' => [220, 30, 30],
                b'B' => [0, 0, 255],
                _ => WHITE,
            },
            (None, _) => WHITE,
        };
        let pixels: Vec<_> = down
            .iter()
            .flat_map(|&y| across.iter().flat_map(move |&x| colour(x, y)))
            .collect();
        let mut picture = Vec::new();
        let mut encoder = png::Encoder::new(&mut picture, across.len() as u32, down.len() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&pixels)
            .unwrap();
        picture
    }
}

/// Random cells, in which a row may be all floor, or random walls between rooms, with a style that suits them.
fn drawn_mazes() -> impl Strategy<Value = (Vec<String>, Style)> {
    let cells = prop::collection::vec(prop::collection::vec(any::<bool>(), 21), 21);
    let floor_rows = prop::collection::vec(prop::bool::weighted(0.12), 21);
    let margin = prop_oneof![Just(0), 1..30usize];
    let parts = (
        4..11usize,
        4..11usize,
        cells,
        floor_rows,
        0..5usize,
        2.0..14.0f64,
        1..5u8,
        margin,
    );
    parts.prop_map(
        |(width, height, cells, floor_rows, kind, size, wall, margin)| {
            let is_open = |x: usize, y: usize| match (kind, x % 2 + y % 2) {
                (4, 0) => false,
                (4, 2) => true,
                _ => cells[y][x] || kind != 4 && floor_rows[y],
            };
            let row = |y| {
                (0..=2 * width)
                    .map(|x| if is_open(x, y) { '1' } else { '0' })
                    .collect()
            };
            let style = match kind {
                0 | 1 => Style::blocks(size, margin),
                2 | 3 => Style {
                    grid_lines: Some([[200; 3], [60; 3]][kind - 2]),
                    ..Style::blocks(size + 4.0, margin)
                },
                _ => Style {
                    sizes: [wall.into(), size + 5.0],
                    margin,
                    grid_lines: None,
                },
            };
            ((0..=2 * height).map(row).collect(), style)
        },
    )
}

/// Without the rows and columns of floor at its edges, which look just like a margin.
fn trimmed(rows: &[&str]) -> Vec<String> {
    let left = rows.iter().filter_map(|row| row.find('0')).min().unwrap();
    let right = rows.iter().filter_map(|row| row.rfind('0')).max().unwrap();
    let has_wall = |row: &&str| row.contains('0');
    let (top, bottom) = (
        rows.iter().position(has_wall).unwrap(),
        rows.iter().rposition(has_wall).unwrap(),
    );
    rows[top..=bottom]
        .iter()
        .map(|row| row[left..=right].to_owned())
        .collect()
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn a_drawn_maze_reads_back((rows, style) in drawn_mazes()) {
        let picture = style.draw(&rows.join("/"));
        let mut options = "--cell-size auto --walls dark".to_owned();
        let mut ran = convert(&picture, &options);
        // Random cells seldom show where their points are.
        if let Some(choice) = ran.err.lines().find(|line| line.starts_with("  --start")) {
            options += choice.split("   ").next().unwrap();
            ran = convert(&picture, &options);
        }
        let summary = summary(&ran);
        let read: Vec<_> = summary.split(' ').next().unwrap().split('/').collect();
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        if style.margin > 0 && ran.err.contains("margin") {
            prop_assert_eq!(trimmed(&read), trimmed(&rows), "{}", ran.err);
        } else {
            prop_assert_eq!(read, rows, "{}", ran.err);
        }
    }
}

#[test]
fn a_margin_and_grid_lines_are_not_floor() {
    for name in ["margin.png", "margin.jpg", "grid-lines.png"] {
        for options in ["", "--cell-size auto"] {
            assert_eq!(
                summary(&convert(&fixture(name), options)),
                format!("{BEND} 0,1 > 6,3")
            );
        }
    }
    let in_pixels = "--cell-size 1 --start 6,20 --end 75,40";
    assert!(summary(&convert(&fixture("margin.png"), in_pixels)).ends_with(" 6,20 > 75,40"));
}

#[test]
fn one_pixel_a_cell_is_read_whole() {
    let maze = "11111111/11111111/11001111/11001111/11111111/11111111";
    let ran = convert(&Style::blocks(1.0, 0).draw(maze), "");
    assert_eq!(
        (summary(&ran), &*ran.err),
        (format!("{maze} 0,0 > 7,5"), "")
    );
}

#[test]
fn spots_are_the_points_and_other_colours_are_not() {
    let read =
        |maze: &str, size, options| summary(&convert(&Style::blocks(size, 0).draw(maze), options));
    let marked = "0000000/1R01110/0101010/01110G1/0000000";
    for (size, options) in [(1.0, ""), (6.0, "--cell-size 6"), (7.5, "--cell-size auto")] {
        assert_eq!(read(marked, size, options), format!("{BEND} 5,3 > 1,1"));
    }
    assert_eq!(
        read("0000000/1101110/0101010/011101G/0000000", 1.0, "--end 0,1"),
        format!("{BEND} 6,3 > 0,1")
    );
    assert_eq!(
        read("1R1/111", 1.0, "--start 0,0 --end 2,0 --walls red"),
        "101/111 0,0 > 2,0"
    );
    assert_eq!(
        read(&BEND.replace('0', "R"), 1.0, ""),
        format!("{BEND} 0,1 > 6,3")
    );
    for (drawn, options) in [
        (BEND.replace('0', "B"), ""),
        (
            "0000000/1B0BBB0/0B0B0B0/0BBB0B1/0000000".to_owned(),
            "--walls dark",
        ),
    ] {
        assert_eq!(read(&drawn, 8.0, options), format!("{BEND} 0,1 > 6,3"));
    }
}

#[test]
fn a_pgm_may_be_text_or_bytes_of_any_depth() {
    let mut options = ReadOptions::default();
    options.walls = Some("dark".to_owned());
    for pgm in [
        &b"P2\r\n# made by hand\r\n3 2\r\n15\r\n15 12 0\r\n3 15 15\r\n"[..],
        b"P5 3 2 255\n\xff\xcd\0\n\xfe\xfe",
        b"P5\r\n3 2\r\n1\r\n\x01\x01\0\0\x01\x01",
        b"P5\n3 2\n65535\n\xff\0\xff\0\0\xff\0\xff\xff\0\xff\0",
    ] {
        assert_eq!(summary(&convert(pgm, "--walls dark")), "110/011 0,0 > 2,1");
        assert_eq!(mazescope::read(pgm, &options).unwrap().format, Format::Pgm);
    }
}

#[test]
fn a_jpeg_is_turned_as_a_viewer_shows_it() {
    let (jpeg, exif) = (
        fixture("margin.jpg"),
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
    );
    let ran = convert(&[&jpeg[..2], exif, &jpeg[2..]].concat(), "--cell-size auto");
    assert_eq!(
        summary(&ran),
        "00010/01110/01000/01110/00010/01110/01000 3,0 > 1,6"
    );
}

#[test]
fn a_damaged_or_huge_picture_is_refused() {
    refuses(
        b"P5 3 2 255\n\xff\xff",
        "",
        "the PGM is damaged (it has 2 of its 6 pixels)",
    );
    refuses(b"P5 9000 9000 255\n", "", "too large");
    refuses(
        b"P2 18446744073709551615 18446744073709551615 1\n",
        "",
        "too large",
    );
    let mut jpeg = fixture("margin.jpg");
    refuses(
        &jpeg[..jpeg.len() - 200],
        "--cell-size auto",
        "the JPEG is damaged",
    );
    let size = jpeg
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap()
        + 5;
    jpeg[size..size + 4].fill(0xf0);
    refuses(&jpeg, "--cell-size 100", "too large");
}

#[test]
fn a_file_that_is_no_maze_is_named() {
    for (bytes, message) in [
        (
            &b"\xef\xbb\xbf<?xml version='1.0'?>\n<svg/>"[..],
            "this is SVG; save it as PNG",
        ),
        (b"%PDF-1.7\n", "this is PDF"),
        (b"GIF89a\x01\0", "this is GIF"),
        (b"BM\x3a\0\0\0\0\0\0\0", "this is BMP"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "this is WebP"),
        (
            b"PK\x03\x04\0\0xl/workbook.xml",
            "this is a spreadsheet; save it as CSV",
        ),
        (
            b"PK\x03\x04\0\0word/document.xml",
            "this is an office document",
        ),
        (b"PK\x03\x04\0\0maze.txt", "this is a zip archive"),
    ] {
        refuses(bytes, "", message);
        refuses(bytes, "--format png", message);
    }
    assert_eq!(
        summary(&convert(b"BM maze\n110\n011\n", "")),
        "110/011 0,0 > 2,1"
    );
}
