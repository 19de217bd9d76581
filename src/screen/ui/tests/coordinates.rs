//! With other coordinates, every screen is the same but for the numbers that name cells.

use super::{Rig, SCREENS};

/// The cells that `text` names.
fn cells(text: &str) -> Vec<(u32, u32)> {
    let cell = |word: &str| {
        word.split_once(',')
            .and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()))
    };
    text.split(|c: char| !c.is_ascii_digit() && c != ',')
        .filter_map(|word| cell(word.trim_matches(',')))
        .collect()
}

#[test]
fn every_cell_on_every_screen_has_its_row_first() {
    let mut named = 0;
    // Another maze opens with its own search.
    let stays = |keys: &&&str| {
        !keys
            .split(' ')
            .any(|key| key.starts_with([']', '[', 'o', 'g', 'P', 'w']))
    };
    for keys in SCREENS.iter().filter(stays).chain(&[
        "Right*9 e Right Right",
        "Right*9 c Right*9",
        "Right*9 i b",
    ]) {
        let on_screen = |first: &str| {
            let mut rig = Rig::sketch("..S....../.###.#.#./....9...G");
            cells(
                &rig.resize(160, 45)
                    .press(first)
                    .press("Home")
                    .press(keys)
                    .text(),
            )
        };
        let swapped: Vec<_> = on_screen("a Enter")
            .into_iter()
            .map(|(x, y)| (y, x))
            .collect();
        assert_eq!(
            on_screen("a Up*4 Enter Down*5 Right Enter"),
            swapped,
            "{keys}"
        );
        named += swapped.len();
    }
    assert!(named > 100, "{named}");
}

#[test]
fn searches_side_by_side_name_cells_alike() {
    let mut rig = Rig::sketch("..S....../......G..");
    rig.resize(160, 45)
        .press("c")
        .press("a Up*4 Enter Down*5 Right Enter")
        .press("Home Right")
        .shows("0,2")
        .lacks("2,0");
}

#[test]
fn the_header_says_when_the_row_comes_first() {
    let mut rig = Rig::sketch("..S....../..9...G..");
    rig.lacks("row,col")
        .press("a Up*4 Enter Down*5 Right Enter")
        .shows("cells: row,col");
}

#[test]
fn the_ruler_counts_up_with_the_cells() {
    let mut rig = Rig::sketch("S../.9./..G");
    rig.press("a Up*4 Enter Down*5 Right Right Enter")
        .shows("cells: y counts up");
    let text = rig.text();
    let row_number = |line: &str| line.split_whitespace().nth(1)?.parse::<u32>().ok();
    let numbers: Vec<u32> = text.lines().filter_map(row_number).collect();
    assert!(numbers.ends_with(&[2, 1, 0]), "{text}");
}
