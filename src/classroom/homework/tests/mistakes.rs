use super::*;
use crate::model::maze::Position;

const ROOM: &str = ".S.#/..../#..G";

#[test]
fn each_kind_of_mistake_gets_its_own_message() {
    use Strictness::{AnyTies, Exact};
    let cases = [
        (ROOM, "bfs", Exact, "1R2D1R"),
        (ROOM, "bfs", Exact, "2R2D"),
        (ROOM, "bfs", Exact, "9999D"),
        (ROOM, "bfs", Exact, "2D1R"),
        (ROOM, "bfs", Exact, "1L1D3R1D"),
        (ROOM, "bfs", Exact, "2DR"),
        (ROOM, "bfs", Exact, "null"),
        (ROOM, "bfs", Exact, "Path: 1,0 1,1 3,1"),
        (ROOM, "astar:diagonal", Exact, "2DR"),
        (ROOM, "astar:diagonal", Exact, "1R1DR1D"),
        (ROOM, "astar:diagonal", Exact, "2D2R"),
        ("S#G", "bfs", Exact, "none"),
        ("S#G", "bfs", Exact, "2R"),
        ("S9G/...", "bfs", Exact, "2R"),
        ("S9G/...", "bfs", Exact, "0,0 1,0 0,1 2,0\nPath: 2R"),
        ("S.S.G", "bfs", Exact, "4R"),
        ("S.S.G", "bfs", Exact, "A: 4R\nA: 2R"),
        ("S.G", "bfs", Exact, "2R\n1R1L2R"),
        (
            ROOM,
            "bfs",
            Exact,
            "1,0 0,0 2,0 1,1 0,1 2,1 1,2 3,1 2,2 3,2",
        ),
        (ROOM, "bfs", Exact, "1,0 0,0 2,0 0,1"),
        (ROOM, "bfs", Exact, "1,0 0,0 2,0 1,1"),
        (ROOM, "bfs", Exact, "1,0 0,0 2,0 1,1 0,1 2,1 1,2 3,1 2,2"),
        (ROOM, "bfs", Exact, "0,0 2,0 1,1 0,1 2,1 1,2 3,1 2,2 3,2"),
        (ROOM, "bfs", Exact, "1,0 0,0 2,0 1,1 0,1 2,1 1,2 3,1"),
        (
            ROOM,
            "bfs",
            Exact,
            "1,0 0,0 2,0 1,1 0,1 2,1 1,2 3,1 2,2 3,2 3,2",
        ),
        (
            ROOM,
            "bfs",
            Exact,
            "1,0 1,1 0,0 2,0 1,2 0,1 2,1 2,2 3,1 3,2",
        ),
        (
            ROOM,
            "bfs",
            Exact,
            "1,0 1,1 0,0 2,0 0,1 2,1 1,2 3,1 2,2 3,2",
        ),
        (
            ROOM,
            "bfs",
            AnyTies,
            "1,0 1,1 0,0 2,0 0,1 2,1 1,2 3,1 2,2 3,2",
        ),
        (ROOM, "bfs", AnyTies, "1,0 0,0 2,0 1,1 2,1 0,1"),
        (
            ROOM,
            "bfs",
            Exact,
            "0,1 0,0 0,2 1,1 1,0 1,2 2,1 1,3 2,2 2,3",
        ),
        (
            ROOM,
            "bfs",
            Exact,
            "2,1 1,1 3,1 2,2 1,2 3,2 2,3 4,2 3,3 4,3",
        ),
        (ROOM, "bfs", Exact, "1,0 0,0 0,1 1,1 2,1 2,0 3,1 3,2"),
        (ROOM, "bfs", Exact, "Order: 1,0 1,1 2,1 2,2 3,2"),
        (ROOM, "astar", Exact, "1,0 0,0"),
        (ROOM, "astar", Exact, "1,0 2,0 1,1 2,1 1,2 3,1 2,2 3,2"),
    ];
    let told = cases.map(|(sketch, options, strictness, answer)| {
        let maze = Maze::sketch(sketch);
        let line = |mark: &Mark| {
            let step = mark
                .first_wrong
                .map(|step| format!(" at {step}"))
                .unwrap_or_default();
            format!(
                "{}{step}: {}",
                mark.fault.map_or("right", Fault::name),
                mark.message
            )
        };
        let result = marked(&maze, rules(&maze, options), strictness, answer.as_bytes());
        let lines = result.map_or_else(
            |error| vec![error],
            |report| report.marks.iter().map(line).collect(),
        );
        format!(
            "{sketch} {options} {strictness:?} {answer:?}\n  {}",
            lines.join("\n  ")
        )
    });
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_blocked_path_keeps_the_cells_that_were_walked() {
    let maze = Maze::sketch(ROOM);
    let report = marked(&maze, rules(&maze, "bfs"), Strictness::Exact, b"2R2D").unwrap();
    assert_eq!(
        report.marks[0].places,
        [Position::new(1, 0).into(), Position::new(2, 0).into()]
    );
}
