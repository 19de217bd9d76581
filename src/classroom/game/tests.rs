//! The boards, the rules and the text protocol of Pathfinder.

use std::collections::HashSet;

use pathfinding::prelude::bfs;
use proptest::prelude::*;

use super::board::BoardError;
use super::*;
use crate::model::maze::Direction::{Down, DownRight, Left, Right, Up};
use crate::model::maze::{Direction, Maze, MazeError, Position};
use crate::search::tests::seeded;

fn played(sketch: &str, moves: &[Direction]) -> Game {
    let mut game = Game::new(Maze::sketch(sketch));
    moves.iter().for_each(|&direction| game.play(direction));
    game
}

/// Checks the rocks, then wins by following the hints, in as few moves as another BFS needs.
fn check_board(width: u32, height: u32, rocks: u32, seed: u64) {
    let board = BoardSettings::new(width, height, Some(rocks), seed).unwrap();
    let mut game = Game::new(board.maze());
    let grid = game.maze().grid().clone();
    assert_eq!(
        (
            grid.width(),
            grid.height(),
            grid.cell_count() - grid.open_count()
        ),
        (width, height, rocks),
        "{board}"
    );
    let exits = |&at: &Position| {
        Direction::STRAIGHT
            .map(|direction| grid.walk(at, direction))
            .into_iter()
            .flatten()
    };
    let way = bfs(&Position::new(0, 0), exits, |&at| {
        at == Position::new(width - 1, height - 1)
    })
    .expect("a way");
    while let Some(direction) = game.hint() {
        game.play(direction);
    }
    assert_eq!(
        (game.outcome(), game.moves().len()),
        (Some(GameOutcome::Won), way.len() - 1),
        "{board}"
    );
    assert_eq!(game.shortest_path(), Some(game.moves()));
}

#[test]
fn every_small_board_has_its_rocks_and_a_way_through() {
    for (width, height) in (1..=8).flat_map(|width| (1..=8).map(move |height| (width, height))) {
        (0..=(width - 1) * (height - 1))
            .for_each(|rocks| check_board(width, height, rocks, (rocks * width).into()));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_board_has_its_rocks_and_a_way_through(width in 1..50u32, height in 1..50u32, percent in 0..120u32, seed: u64) {
        check_board(width, height, (width - 1) * (height - 1) * percent.min(100) / 100, seed);
    }
}

#[test]
fn dense_boards_share_no_corridor() {
    let games = |rocks| {
        (0..200).map(move |seed| {
            Game::new(
                BoardSettings::new(20, 20, Some(rocks), seed)
                    .unwrap()
                    .maze(),
            )
        })
    };
    let fullest: Vec<_> = games(361).collect();
    let ways: HashSet<_> = fullest
        .iter()
        .map(|game| game.shortest_path().unwrap().to_string())
        .collect();
    assert!(ways.len() > 190, "{}", ways.len());
    // Every way crosses this diagonal once. Coin tosses would nearly always use its middle half.
    let is_central =
        |game: &&Game| (5..15).any(|x| game.maze().grid().is_open(Position::new(x, 19 - x)));
    let central = fullest.iter().filter(is_central).count();
    assert!(central < 150, "{central}");
    // With room to spare, going only right and down is often not enough.
    let winding = games(300)
        .filter(|game| game.shortest_path().unwrap().len() > 38)
        .count();
    assert!(winding > 50, "{winding}");
}

#[test]
fn on_a_sparse_board_the_middle_gets_as_many_rocks_as_an_edge() {
    let mazes: Vec<_> = (0..2000)
        .map(|seed| BoardSettings::new(10, 10, None, seed).unwrap().maze())
        .collect();
    for at in [
        Position::new(5, 5),
        Position::new(9, 0),
        Position::new(0, 4),
    ] {
        let rocks = mazes.iter().filter(|maze| !maze.grid().is_open(at)).count();
        assert!((165..245).contains(&rocks), "{rocks} at {at}");
    }
}

/// If this fails, seeds that people have written down have changed: mend the code, never the snapshot.
#[test]
fn known_boards_are_pinned() {
    let boards = [
        (10, 10, None, 1),
        (10, 10, Some(81), 2),
        (16, 6, Some(50), u64::MAX),
    ];
    let boards = boards.map(|(width, height, rocks, seed)| {
        BoardSettings::new(width, height, rocks, seed).unwrap()
    });
    let text = boards
        .map(|board| {
            format!(
                "{board}\n{}",
                text_protocol::board_text(&Game::new(board.maze()))
            )
        })
        .concat();
    insta::assert_snapshot!(text);
}

#[test]
fn the_default_rocks_always_fit_and_too_many_are_refused() {
    assert_eq!(
        BoardSettings::new(30, 1, None, 0).unwrap().to_string(),
        "30x1, 0 rocks, seed 0"
    );
    assert_eq!(
        BoardSettings::new(10, 10, Some(82), 0),
        Err(BoardError::TooManyRocks {
            width: 10,
            height: 10,
            max: 81
        })
    );
    assert_eq!(
        BoardSettings::new(0, 10, None, 0),
        Err(MazeError::Empty.into())
    );
}

#[test]
fn a_crash_ends_the_game_until_it_is_restarted() {
    let mut game = played("S.#/..G", &[Right, DownRight, Right, Down]);
    assert_eq!(
        (game.outcome(), game.position(), game.hint()),
        (Some(GameOutcome::Rock), (2, 0), None)
    );
    assert_eq!(
        (game.moves().to_string(), game.last_open_cell()),
        ("2R".into(), Position::new(1, 0))
    );
    game.restart();
    assert_eq!(
        (game.outcome(), game.position(), game.moves().len()),
        (None, (0, 0), 0)
    );
}

#[test]
fn leaving_by_each_side_marks_the_border() {
    let left_by = |moves: &[Direction]| text_protocol::board_text(&played("S../..G", moves));
    assert_eq!(
        left_by(&[Right, Up]),
        "Position is x=1, y=-1\n_____X_____\n| .  .  . |\n| .  .  . |\n___________\n"
    );
    assert_eq!(
        left_by(&[Down, Left]),
        "Position is x=-1, y=1\n___________\n| .  .  . |\nX .  .  . |\n___________\n"
    );
    assert_eq!(
        left_by(&[Right; 3]),
        "Position is x=3, y=0\n___________\n| .  .  . X\n| .  .  . |\n___________\n"
    );
    assert_eq!(
        left_by(&[Down; 2]),
        "Position is x=0, y=2\n___________\n| .  .  . |\n| .  .  . |\n__X________\n"
    );
}

#[test]
fn goals_elsewhere_are_listed_and_any_of_them_wins() {
    assert_eq!(
        text_protocol::turn_text(&played("G5S#G", &[Left, Left])),
        "Position is x=0, y=0\n_________________\n| $  .  .  @  . |\n_________________\n\
         Goal is x=0, y=0\nGoal is x=4, y=0\nWon in 2 moves; the shortest way takes 2.\n"
    );
    let walled_in = played("S#G", &[]);
    assert_eq!(
        (
            walled_in.shortest_path(),
            walled_in.hint(),
            walled_in.outcome()
        ),
        (None, None, None)
    );
}

#[test]
fn a_move_is_a_word_or_its_first_letter() {
    let parse = |line: &str| text_protocol::parse_move(line.as_bytes());
    assert_eq!(
        ["LEFT\n", " r \r\n", "\u{feff}Up", "d"].map(parse),
        [Left, Right, Up, Down].map(Some)
    );
    assert_eq!(["", "LE", "UL", "R R", "2R"].map(parse), [None; 5]);
}
