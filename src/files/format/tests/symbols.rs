//! What a maze's symbols mean, and where its points are.

mod conventions;

use super::*;
use crate::files::bundled;

fn guessing() -> ReadOptions {
    ReadOptions {
        missing: Missing::Guess,
        ..ReadOptions::default()
    }
}

#[test]
fn the_screen_guesses_points_where_a_script_gets_a_question() {
    for (text, start, end) in [
        ("#S.\n#..", (1, 0), (2, 1)),
        ("3,1,0\n0,1,2", (2, 1), (0, 0)),
        ("151\n011", (0, 0), (2, 1)),
        ("#####\n##..#\n#####", (2, 1), (3, 1)),
    ] {
        assert!(read(text.as_bytes(), &ReadOptions::default()).is_err());
        let maze = read(text.as_bytes(), &guessing()).unwrap().document.maze;
        assert_eq!(
            [maze.starts()[0].at, maze.ends()[0].at],
            [start, end].map(|(x, y)| Position::new(x, y))
        );
    }
}

#[test]
fn the_screen_is_asked_about_walls_as_a_script_is() {
    for text in ["S,1\n0,E", "S*#\n#.G", "S~~\n#.G"] {
        let asked = |options| read(text.as_bytes(), options).unwrap_err();
        let for_the_screen = guessing();
        let for_a_script = ReadOptions::default();
        assert!(asked(&for_a_script).choices().len() > 1);
        assert_eq!(asked(&for_the_screen), asked(&for_a_script));
    }
}

#[test]
fn guessed_marks_decide_which_digit_is_the_wall() {
    let text = b"1,1,1,1,1\n1,2,0,0,1\n1,1,1,3,1\n1,1,1,1,1";
    let loaded = read(text, &guessing()).unwrap();
    assert_eq!(loaded.document.maze.grid().open_count(), 4);
    assert!(loaded.remarks.concat().contains("read 1 as the wall"));
}

#[test]
fn a_guessed_point_is_not_put_on_the_marked_one() {
    for (text, start, end) in [("E..", 2, 0), ("..S", 2, 0), ("S..", 0, 2)] {
        let maze = read(text.as_bytes(), &guessing()).unwrap().document.maze;
        assert_eq!(
            (maze.starts()[0].at.x, maze.ends()[0].at.x),
            (start, end),
            "{text}"
        );
    }
}

#[test]
fn each_choice_settles_its_question_in_a_way_of_its_own() {
    for text in [
        "S,1\n0,E",
        "S*#\n#.G",
        "S~~\n#.G",
        "S,2,2\n1,1,0\n0,1,E",
        "S 255 0\n0 255 E",
        "S.,\n#.,\n#.G",
        "2,1,0\n0,1,3",
        "#pq#\n#..#\n####",
        "S.#\nF.E",
        "#####\n##..#\n#####",
    ] {
        let options = ReadOptions {
            separator: text.starts_with("S.,").then_some(Separator::None),
            ..ReadOptions::default()
        };
        let question = read(text.as_bytes(), &options).unwrap_err();
        assert!(!question.choices().is_empty(), "{question}");
        let mut mazes = Vec::new();
        for choice in question.choices() {
            match read(text.as_bytes(), &options.with_choice(choice).unwrap()) {
                Ok(loaded) => {
                    assert!(!mazes.contains(&loaded.document.maze), "{question}");
                    mazes.push(loaded.document.maze);
                }
                Err(next) => assert!(!next.choices().contains(choice), "{next}"),
            }
        }
        assert!(!mazes.is_empty(), "{question}");
    }
}

#[test]
fn every_bundled_maze_reads_back_at_once_in_each_format() {
    for file in bundled::ALL {
        let Ok(Loaded { document, .. }) = read(file.text.as_bytes(), &ReadOptions::default())
        else {
            continue;
        };
        let maze = &document.maze;
        for target in [
            Target::Json,
            Target::Text,
            Target::Csv,
            Target::MovingAi,
            Target::Png,
        ] {
            let bytes = written(&document, target);
            let back = read(&bytes, &ReadOptions::default())
                .unwrap_or_else(|error| panic!("{} as {target:?}: {error}", file.name))
                .document
                .maze;
            let losses = target.losses(&document);
            let has_cell = |at| {
                if losses.contains(&"the terrain") {
                    back.grid().is_open(at) == maze.grid().is_open(at)
                } else {
                    back.grid().get(at) == maze.grid().get(at)
                }
            };
            assert!(
                maze.grid().positions().all(has_cell),
                "{} as {target:?}",
                file.name
            );
            if target == Target::Csv && !losses.contains(&"the starts and ends") {
                // These are the very bytes that earlier releases wrote, so those files open too.
                assert!(!bytes.contains(&b'#'), "{} needs a size header", file.name);
                assert_eq!(back.starts().len(), maze.starts().len());
            }
        }
    }
}

#[test]
fn a_large_matrix_is_judged_by_a_sample() {
    const SIDE: usize = 301;
    for (wall, floor) in [('0', '1'), ('1', '0')] {
        let mut text = String::new();
        for y in 0..SIDE {
            for x in 0..SIDE {
                let is_edge = x.min(y) == 0 || x.max(y) == SIDE - 1;
                text.push(match (x, y) {
                    (1, 1) => 'S',
                    (299, 299) => 'E',
                    _ if is_edge || x % 2 == 0 && y % 2 == 0 => wall,
                    _ => floor,
                });
            }
            text.push('\n');
        }
        let maze = plain(text).document.maze;
        assert!(maze.grid().is_open(Position::new(2, 1)), "{wall}");
    }
}
