//! Mazes in pictures, and files of other kinds.

use super::*;

/// Adam7 passes are pieced together before the cells are picked.
#[test]
fn an_interlaced_picture_reads_as_a_plain_one() {
    // 4x4 pixels in which the top right quarter is black, a filter byte before each row of each pass.
    let passes: [&[u8]; 7] = [
        &[255],
        &[0],
        &[255, 255],
        &[255, 0],
        &[255, 255],
        &[255, 255, 0, 0],
        &[255; 4],
    ];
    let data: Vec<u8> = passes
        .iter()
        .flat_map(|row| [&[0], *row].concat())
        .collect();
    let (low, high) = data.iter().fold((1u32, 0), |(a, b), &byte| {
        (a + u32::from(byte), b + a + u32::from(byte))
    });
    let stored = [0x78, 1, 1, data.len() as u8, 0, !(data.len() as u8), 255];
    let stream = [
        &stored,
        &data[..],
        &((high % 65521) << 16 | low).to_be_bytes(),
    ]
    .concat();
    let mut info = png::Info::with_size(4, 4);
    info.interlaced = true;
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::with_info(&mut bytes, info)
        .unwrap()
        .write_header()
        .unwrap();
    writer.write_chunk(png::chunk::IDAT, &stream).unwrap();
    drop(writer);
    assert_eq!(
        plain(&bytes).document.maze,
        Maze::sketch("S.##/..##/..../...G")
    );
    let halved = ReadOptions {
        cell_size: 2.try_into().ok(),
        ..ReadOptions::default()
    };
    assert_eq!(
        read(&bytes, &halved).unwrap().document.maze,
        Maze::sketch("S#/.G")
    );
}

#[test]
fn the_screen_finds_the_cells_of_an_enlarged_picture_and_no_other() {
    let guess = ReadOptions {
        missing: Missing::Guess,
        ..ReadOptions::default()
    };
    for name in [
        "margin.jpg",
        "grid-lines.png",
        "thin-lines.png",
        "robot.pgm",
    ] {
        let maze = open(format!("tests/fixtures/files/{name}"), &guess)
            .unwrap()
            .document
            .maze;
        assert_eq!(maze.grid().width(), 7, "{name}");
    }
    let field = open(
        "tests/fixtures/files/margin.png",
        &ReadOptions {
            cell_size: 1.try_into().ok(),
            ..guess.clone()
        },
    );
    let field = field.unwrap().document;
    assert_eq!(
        read(&written(&field, Target::Png), &guess)
            .unwrap()
            .document
            .maze
            .grid(),
        field.maze.grid()
    );
}
