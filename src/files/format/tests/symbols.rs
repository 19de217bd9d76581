//! What a maze's symbols mean, and where its points are.

use super::*;

#[test]
fn the_screen_gets_a_guess_where_a_script_gets_a_question() {
    let options = ReadOptions {
        missing: Missing::Guess,
        ..ReadOptions::default()
    };
    for (text, start, end) in [
        ("#S.\n#..", (1, 0), (2, 1)),
        ("0,3,1\n0,0,2", (2, 1), (1, 0)),
        ("151\n011", (0, 0), (2, 1)),
    ] {
        assert!(read(text.as_bytes(), &ReadOptions::default()).is_err());
        let Loaded {
            document: Document { maze, .. },
            remarks,
            ..
        } = read(text.as_bytes(), &options).unwrap();
        assert_eq!(
            [maze.starts()[0].at, maze.ends()[0].at],
            [start, end].map(|(x, y)| Position::new(x, y))
        );
        assert!(remarks.concat().contains("--end"), "{remarks:?}");
    }
}

#[test]
fn guessed_marks_decide_which_digit_is_the_wall() {
    let guessing = ReadOptions {
        missing: Missing::Guess,
        ..ReadOptions::default()
    };
    let loaded = read(b"1,1,1,1,1\n1,2,0,0,1\n1,1,1,3,1\n1,1,1,1,1", &guessing).unwrap();
    assert_eq!(loaded.document.maze.grid().open_count(), 4);
    assert!(
        loaded
            .remarks
            .iter()
            .any(|remark| remark.contains("read 1 as the wall")),
        "{:?}",
        loaded.remarks
    );
}

#[test]
fn a_guessed_point_is_not_put_on_the_marked_one() {
    let guessing = ReadOptions {
        missing: Missing::Guess,
        ..ReadOptions::default()
    };
    for (text, start, end) in [("E..", 2, 0), ("..S", 2, 0), ("S..", 0, 2)] {
        let maze = read(text.as_bytes(), &guessing).unwrap().document.maze;
        assert_eq!(
            (maze.starts()[0].at.x, maze.ends()[0].at.x),
            (start, end),
            "{text}"
        );
    }
}
