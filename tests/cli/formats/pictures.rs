//! Mazes in pictures, and files of other kinds.

use super::*;

const BEND: &str = "0000000/1101110/0101010/0111011/0000000";

/// Draws rows that are parted by `/`, with `sizes` as the pixels of even and odd rows and columns.
fn draw(maze: &str, sizes: [usize; 2]) -> Vec<u8> {
    let rgba = |symbol| match symbol {
        b'0' => [0, 0, 0, 255],
        b'?' => [205, 205, 205, 255],
        b'G' => [0, 171, 28, 255],
        b'R' => [255, 0, 0, 255],
        b'B' => [0, 0, 255, 255],
        b'_' => [0; 4],
        _ => [255; 4],
    };
    let rows: Vec<&[u8]> = maze.split('/').map(str::as_bytes).collect();
    let cell_of_each_pixel = |count: usize| -> Vec<usize> {
        (0..count)
            .flat_map(|cell| vec![cell; sizes[cell % 2]])
            .collect()
    };
    let across = cell_of_each_pixel(rows[0].len());
    let down = cell_of_each_pixel(rows.len());
    let mut samples = Vec::new();
    for &y in &down {
        samples.extend(across.iter().flat_map(|&x| rgba(rows[y][x])));
    }
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, across.len() as u32, down.len() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&samples).unwrap();
    writer.finish().unwrap();
    picture
}

/// The flags of each choice in the question that reading the picture gets.
#[track_caller]
fn choices(picture: &[u8], options: &str) -> Vec<String> {
    let ran = convert(picture, options);
    assert_eq!(ran.code, 2, "{ran:?}");
    let lines = ran.err.lines().filter(|line| line.starts_with("  --"));
    lines
        .map(|line| line.trim().split("   ").next().unwrap().to_owned())
        .collect()
}

#[test]
fn an_enlarged_picture_is_read_by_its_cells_and_transparency_is_floor() {
    let picture = draw(&BEND.replace('1', "_"), [4, 4]);
    for options in ["", "--cell-size 4", "--start 0,1 --end 6,3"] {
        let read = summary(&convert(&*picture, options));
        assert_eq!(read, format!("{BEND} 0,1 > 6,3"));
    }
    let cut_short = convert(&picture[..60], "");
    assert!(cut_short.err.contains("the PNG is damaged"));
}

#[test]
fn points_beyond_the_cells_may_count_pixels() {
    let picture = draw(BEND, [10, 10]);
    assert_eq!(
        choices(&picture, "--start 5,15 --end 65,35"),
        ["--cell-size auto --start 0,1 --end 6,3", "--cell-size 1"]
    );
    let by_pixel = convert(picture, "--start 5,15 --end 65,35 --cell-size 1");
    assert!(summary(&by_pixel).ends_with(" 5,15 > 65,35"));
}

#[test]
fn a_thin_wall_that_stops_short_still_ends_in_a_post() {
    let maze = "0100000/0111110/0000,10/0111110/01,0000/0111110/0000010";
    assert_eq!(
        summary(&convert(draw(maze, [2, 14]), "")),
        format!("{} 1,0 > 5,6", maze.replace(',', "0"))
    );
}

#[test]
fn a_mark_that_fills_a_room_between_thin_walls_is_no_wall() {
    let maze = "0100000/0m11110/0000010/0111110/0100000/0111110/0000010";
    assert_eq!(
        summary(&convert(draw(&maze.replace('m', "0"), [2, 14]), "")),
        format!("{} 1,0 > 5,6", maze.replace('m', "1"))
    );
}

#[test]
fn an_outer_wall_that_may_be_a_frame_is_asked_about() {
    let framed = |maze: &str, width: usize| {
        let rows: Vec<String> = maze.split('/').map(|row| format!("01{row}10")).collect();
        let bar = "0".repeat(width + 4);
        let gap = format!("0{}0", "1".repeat(width + 2));
        format!("{bar}/{gap}/{}/{gap}/{bar}", rows.join("/"))
    };
    let on_the_lattice = draw(&framed(BEND, 7), [6, 6]);
    assert!(choices(&on_the_lattice, "--start 1,1 --end 5,3").contains(&"--cell-size auto".into()));
    let found = convert(on_the_lattice, "--cell-size auto --walls dark");
    assert_eq!(summary(&found), format!("{BEND} 0,1 > 6,3"));
}

#[test]
fn light_lines_between_dark_rooms_are_walls() {
    let maze = "0100000/0111110/0000010/0111110/0100000/0111110/0000010";
    let inverted = maze.replace('0', "w").replace('1', "0");
    let ran = convert(draw(&inverted, [2, 14]), "");
    assert_eq!(summary(&ran), format!("{maze} 1,0 > 5,6"));
    assert!(ran.err.contains("light is the wall"), "{ran:?}");
}

#[test]
fn a_third_shade_is_asked_about() {
    for (symbol, name) in [("?", "grey"), ("B", "blue")] {
        let maze = "1x1x1/1x101/111x1/x0111".replace('x', symbol);
        let picture = draw(&maze, [1, 1]);
        let both = format!("--walls dark,{name}");
        let offered = choices(&picture, "");
        assert!(offered.contains(&both) && offered.contains(&"--walls dark".to_owned()));
        assert!(summary(&convert(&*picture, &both)).starts_with("10101/10101/"));
        assert!(summary(&convert(&*picture, "--walls dark")).starts_with("11111/11101/"));
    }
}

#[test]
fn a_colour_that_alone_joins_the_gaps_is_a_drawn_path() {
    let picture = draw(&BEND.replace('1', "B").replacen("B0/", "10/", 1), [8, 8]);
    let read = convert(picture, "--walls 0");
    assert_eq!(summary(&read), format!("{BEND} 0,1 > 6,3"));
}

#[test]
fn only_green_and_red_say_which_spot_is_the_start() {
    let picture = draw("0000000/1R01110/0101010/01110G1/0000000", [6, 6]);
    assert!(summary(&convert(picture, "")).ends_with(" 5,3 > 1,1"));
    let picture = draw("0000000/1R01110/0101010/01110B1/0000000", [6, 6]);
    assert_eq!(
        choices(&picture, ""),
        ["--start 1,1 --end 5,3", "--start 5,3 --end 1,1"]
    );
    assert!(summary(&convert(picture, "--start 5,3 --end 1,1")).ends_with(" 5,3 > 1,1"));
}

#[test]
fn points_that_nothing_marks_are_asked_about() {
    let closed = draw("0000000/0101110/0101010/0111010/0000000", [1, 1]);
    assert_eq!(choices(&closed, ""), ["--start 1,1 --end 5,3"]);
    let in_a_margin = draw("1111111/1000001/1111001/1001111/1000001/1111111", [1, 1]);
    assert_eq!(choices(&in_a_margin, ""), ["--start 0,0 --end 6,5"]);
}

#[test]
fn a_round_maze_gets_no_cost_unless_pixels_are_asked_for() {
    let symbol = |x: i32, y: i32| match x * x + y * y {
        300..=400 => '0',
        _ => '1',
    };
    let row = |y| (-25..=25).map(|x| symbol(x, y)).collect::<String>();
    let ring: Vec<String> = (-25..=25).map(row).collect();
    let picture = draw(&ring.join("/"), [1, 1]);
    for options in ["", "--cell-size auto", "--start 25,25 --end 25,30"] {
        assert_eq!(choices(&picture, options), ["--cell-size 1"]);
    }
}

#[test]
fn a_file_of_another_kind_is_told_its_kind_and_the_fix() {
    let late_sheet = [
        &b"PK\x03\x04[Content_Types].xml"[..],
        &[7; 9000],
        b"xl/workbook.xml",
    ];
    let files: [(&[u8], &str); 7] = [
        (&late_sheet.concat(), "a spreadsheet; save it as CSV"),
        (
            b"<?xml version='1.0'?>\n<gexf version='1.2'>",
            "GEXF; write",
        ),
        (b"graph [\n  node [\n    id 0\n  ]\n]\n", "GML; write"),
        (
            b"*Vertices 2\n1 \"a\"\n2 \"b\"\n*Edges\n1 2\n",
            "a Pajek network",
        ),
        (b"\x80\x04\x95\x05\0\0\0]\x94K\x01a.", "a Python pickle"),
        (
            b"%%MatrixMarket matrix coordinate\n2 2 1\n",
            "a Matrix Market",
        ),
        (b"P3\n1 1\n255\n0 0 0\n", "PPM; save it as PNG"),
    ];
    for (bytes, message) in files {
        let ran = convert(bytes, "");
        assert!(ran.err.contains(&format!("this is {message}")), "{ran:?}");
    }
}
