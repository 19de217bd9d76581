//! Random mazes in other people's conventions are read rightly or asked about, and never wrongly.

use crate::files::format::maze::openings::{all_reach, border};
use crate::files::format::{Locator, ReadOptions, read};
use crate::model::maze::{FLOOR, Grid, Maze, Point, Position, WALL};
use crate::support::random::Random;

const CASES: u64 = 600;
const MAX_QUESTIONS: u32 = 3;

/// Pairs of a wall and a floor. Digits are commonest in the wild, and the hardest to tell apart.
const CELLS: &[[&str; 2]] = &[
    ["0", "1"],
    ["0", "1"],
    ["0", "1"],
    ["1", "0"],
    ["1", "0"],
    ["1", "0"],
    ["1", "0"],
    ["#", "."],
    ["#", "."],
    ["#", " "],
    ["#", "-"],
    ["#", "="],
    ["█", "░"],
    ["X", "O"],
    ["x", "*"],
    ["*", "."],
    ["W", "F"],
    ["B", "."],
    ["o", "."],
    ["O", "-"],
    ["@", "."],
    ["+", "c"],
    ["2", "1"],
    ["1", "2"],
    ["9", "0"],
];
const MARKS: &[[&str; 2]] = &[
    ["S", "E"],
    ["S", "E"],
    ["S", "G"],
    ["A", "B"],
    ["S", "F"],
    ["s", "e"],
    ["p", "q"],
    ["3", "4"],
];
const SEPARATORS: &[&str] = &["", "", " ", ",", ";", "\t"];

/// A maze, the text that somebody wrote for it, and the options with which they open it.
struct Case {
    grid: Grid,
    start: Position,
    end: Position,
    text: String,
    options: ReadOptions,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    AtOnce,
    Asked,
    Wrong,
}

fn one_of<T: Copy>(random: &mut Random, items: &[T]) -> T {
    random.pick(items.iter().copied()).unwrap()
}

/// Corridors carved by a depth-first search, between rooms at even coordinates.
fn corridors(random: &mut Random, width: u32, height: u32) -> Grid {
    let mut grid = Grid::filled(width, height, WALL).unwrap();
    let mut path = vec![Position::new(0, 0)];
    grid.set(path[0], FLOOR);
    while let Some(&at) = path.last() {
        let rooms = [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(dx, dy)| {
            Position::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy))
        });
        let unvisited = rooms
            .into_iter()
            .filter(|&room| grid.get(room) == Some(WALL));
        let Some(next) = random.pick(unvisited) else {
            path.pop();
            continue;
        };
        grid.set(
            Position::new(at.x.midpoint(next.x), at.y.midpoint(next.y)),
            FLOOR,
        );
        grid.set(next, FLOOR);
        path.push(next);
    }
    grid
}

fn rocks(random: &mut Random, width: u32, height: u32) -> Grid {
    let percent = random.between(15, 35);
    let mut grid = Grid::filled(width, height, FLOOR).unwrap();
    for at in grid.positions() {
        if random.below(100) < percent {
            grid.set(at, WALL);
        }
    }
    grid
}

fn walled(inside: &Grid) -> Grid {
    let mut grid = Grid::filled(inside.width() + 2, inside.height() + 2, WALL).unwrap();
    for at in inside.positions() {
        grid.set(Position::new(at.x + 1, at.y + 1), inside.get(at).unwrap());
    }
    assert!(border(&grid).all(|at| !grid.is_open(at)));
    grid
}

/// Walls up one cell of the way out, if one is enough to block it.
fn block(random: &mut Random, grid: &mut Grid, start: Position, end: Position) {
    let mut cells: Vec<Position> = grid.positions().collect();
    cells.retain(|&at| grid.is_open(at) && at != start && at != end);
    random.shuffle(&mut cells);
    for at in cells.into_iter().take(20) {
        grid.set(at, WALL);
        if !all_reach(grid, &[Point::unlabelled(start)], &[Point::unlabelled(end)]) {
            return;
        }
        grid.set(at, FLOOR);
    }
}

impl Case {
    fn new(seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let width = 2 * random.between(2, 9) + 1;
        let height = 2 * random.between(2, 9) + 1;
        let makers = [corridors, corridors, rocks];
        let mut grid = one_of(random, &makers)(random, width, height);
        let mut start = Position::new(0, 2 * random.below(2));
        let mut end = Position::new(width - 1, height - 1 - 2 * random.below(2));
        grid.set(start, FLOOR);
        grid.set(end, FLOOR);
        if random.below(5) == 0 {
            block(random, &mut grid, start, end);
        }
        let [wall, floor] = one_of(random, CELLS);
        // Where blank is the floor, only an outer wall shows how far the maze reaches.
        if random.below(2) == 0 || floor == " " {
            grid = walled(&grid);
            start = Position::new(start.x + 1, start.y + 1);
            end = Position::new(end.x + 1, end.y + 1);
        }

        let is_free = |marks: &[&str; 2]| !marks.contains(&wall) && !marks.contains(&floor);
        let mut marks = random.pick(MARKS.iter().copied().filter(is_free)).unwrap();
        let mut options = ReadOptions::default();
        match random.below(4) {
            0 => {
                marks = [floor, floor];
                options.starts = vec![Locator::At(start)];
                options.ends = vec![Locator::At(end)];
            }
            1 => {
                options.starts = vec![Locator::Named(marks[0].into())];
                options.ends = vec![Locator::Named(marks[1].into())];
            }
            _ => {}
        }
        let separator = one_of(random, SEPARATORS);
        let symbol = |at| match grid.get(at) {
            _ if at == start => marks[0],
            _ if at == end => marks[1],
            Some(WALL) => wall,
            _ => floor,
        };
        let cells: Vec<&str> = grid.positions().map(symbol).collect();
        let rows = cells.chunks(grid.width() as usize);
        let text = rows.map(|row| row.join(separator) + "\n").collect();
        Self {
            grid,
            start,
            end,
            text,
            options,
        }
    }

    fn is(&self, maze: &Maze) -> bool {
        let is_at = |points: &[Point], at| matches!(points, [point] if point.at == at);
        *maze.grid() == self.grid
            && is_at(maze.starts(), self.start)
            && is_at(maze.ends(), self.end)
    }

    /// What comes of reading with `options`, and of answering up to `questions` questions rightly.
    fn outcome(&self, options: &ReadOptions, questions: u32) -> Outcome {
        let question = match read(self.text.as_bytes(), options) {
            Ok(loaded) if self.is(&loaded.document.maze) => return Outcome::AtOnce,
            Ok(_) => return Outcome::Wrong,
            Err(question) => question,
        };
        let leads_to_the_maze = |choice| {
            let answered = options.with_choice(choice).unwrap();
            self.outcome(&answered, questions - 1) != Outcome::Wrong
        };
        if questions > 0 && question.choices().iter().any(leads_to_the_maze) {
            Outcome::Asked
        } else {
            Outcome::Wrong
        }
    }
}

#[test]
fn other_peoples_mazes_are_read_rightly_or_asked_about() {
    let mut at_once = 0;
    let mut failures = Vec::new();
    for seed in 0..CASES {
        let case = Case::new(seed);
        match case.outcome(&case.options, MAX_QUESTIONS) {
            Outcome::AtOnce => at_once += 1,
            Outcome::Asked => {}
            Outcome::Wrong => {
                let result = match read(case.text.as_bytes(), &case.options) {
                    Ok(loaded) => loaded.remarks.concat(),
                    Err(error) => error.to_string(),
                };
                let flags = case.options.flags().join(" ");
                failures.push(format!("seed {seed} {flags}: {result}\n{}", case.text));
            }
        }
    }
    let summary = format!("of {CASES}, {at_once} at once and {} wrong", failures.len());
    failures.sort_by_key(String::len);
    failures.truncate(10);
    assert!(failures.is_empty(), "{summary}\n{}", failures.join("\n"));
    assert!(at_once * 3 >= CASES * 2, "{summary}");
}
