//! A program that uses every public item of the library, as its users would.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroU32;
use std::ops::{Add, Mul};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use mazescope::{
    Algorithm, Cost, Direction, Document, Entry, Fate, Format, Graph, GraphError, Grid, Heuristic,
    Loaded, Locator, Maze, MazeError, Neighbour, Obstacle, OptionError, Options, Order, Path,
    Point, PointKind, Position, ReadError, ReadOptions, Recording, Route, Search, Solution,
    StateSpace, Step, StopOn, Ties, Weight,
};

/// Compiles only if each of the types meets the bounds.
macro_rules! implement {
    ([$($bounds:tt)+] $($name:ty),+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$name>();)+
        };
    };
}

implement!([Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]
    Algorithm, Cost, Direction, Document, Fate, Format, Grid, Heuristic, Loaded, Locator, Maze, MazeError, Neighbour,
    Entry, OptionError, Options, Order, Path, Point, PointKind, Position, ReadError, ReadOptions, Route,
    Solution, Step, StopOn, Ties, Weight, Graph, GraphError, Obstacle);
implement!([Debug + Send + Sync + Unpin + 'static] Recording);
implement!([Debug + Send + Unpin + Iterator<Item = Step> + 'static] Search);
implement!([Clone + PartialEq] Document, Loaded);
implement!([Clone + Eq]
    Grid, Locator, Maze, MazeError, OptionError, Path, Point, ReadError, ReadOptions, Route, Solution, Step);
implement!([Copy + Eq] Fate, Neighbour, Entry, Options, PointKind);
implement!([Copy + Eq + Hash] Algorithm, Cost, Direction, Format, Heuristic, Order, Position, StopOn, Ties, Weight);
implement!([Ord] Cost, Weight);
implement!([Default] Cost, Options, Path, Position, ReadOptions);
implement!([Display] Cost, Direction, Format, Path, PointKind, Position);
implement!([Display + FromStr<Err = OptionError>] Algorithm, Heuristic, Options, Order, StopOn, Ties, Weight);
implement!([FromStr<Err = ReadError>] Format, Locator);
implement!([Error] MazeError, OptionError, ReadError);
implement!([Add<Output = Cost> + Mul<u32, Output = Cost>] Cost);
implement!([From<Algorithm>] Options);
implement!([From<Maze>] Document);
implement!([From<MazeError>] ReadError);
implement!([FromIterator<Direction>] Path);

// What each function takes and gives.
const _: fn(&[u8], &ReadOptions) -> Result<Loaded, ReadError> = mazescope::read;
const _: fn(std::path::PathBuf, &ReadOptions) -> Result<Loaded, ReadError> = mazescope::open;
const _: fn(&Maze, Options) -> Result<Vec<Solution>, OptionError> = mazescope::solve;
const _: fn(u32, u32, &[u8]) -> Result<Grid, MazeError> = Grid::new;
const _: [fn(&Grid) -> u32; 2] = [Grid::width, Grid::height];
const _: fn(&Grid, Position) -> Option<u8> = Grid::get;
const _: fn(u32, u32, String) -> Point = Point::new;
const _: fn(Grid, Vec<Point>, Vec<Point>) -> Result<Maze, MazeError> = Maze::new;
const _: fn(&Maze) -> &Grid = Maze::grid;
const _: [fn(&Maze) -> &[Point]; 2] = [Maze::starts, Maze::ends];
const _: fn(&Path) -> usize = Path::len;
const _: fn(Cost) -> f64 = Cost::to_f64;
const _: fn(Options, Options) -> Options = Options::or;
const _: fn(&Fate) -> Option<&Entry> = Fate::entry;
const _: fn(&Maze, usize, Options) -> Result<Search, OptionError> = Search::new;
const _: fn(&Search) -> Vec<Entry> = Search::frontier;
const _: fn(&Search) -> &Recording = Search::recording;
const _: fn(Search) -> Recording = Search::finish;
const _: fn(&Recording) -> u32 = Recording::steps;
const _: fn(&Recording) -> Option<&Path> = Recording::path;
const _: fn(&Recording, u32) -> Option<Step> = Recording::step;
const _: fn(&Recording, Position, u32) -> Option<Entry> = Recording::entry;
const _: fn(&Recording, u32, usize) -> Vec<Entry> = Recording::frontier;
const _: fn(&Recording, u32) -> usize = Recording::frontier_len;
const _: (i32, i32) = Direction::Up.delta();
const ORIGIN: Position = Position::new(0, 0);

/// The rows of a drawing are parted by `/`.
fn maze(drawing: &str) -> Maze {
    mazescope::read(
        drawing.replace('/', "\n").as_bytes(),
        &ReadOptions::default(),
    )
    .unwrap()
    .document
    .maze
}

fn shared<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(value: T) -> T {
    value
}

/// Checks that each value parses from its name, and displays as it.
fn named<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(values: &[T], names: &str) {
    assert_eq!(
        names
            .split(' ')
            .map(|name| name.parse().unwrap())
            .collect::<Vec<T>>(),
        values
    );
    assert_eq!(
        values
            .iter()
            .map(T::to_string)
            .collect::<Vec<_>>()
            .join(" "),
        names
    );
}

#[test]
fn a_maze_is_built_from_a_grid_and_points() {
    let grid = Grid::new(3, 2, &[1, 0, 1, 1, 5, 1]).unwrap();
    assert_eq!((grid.width(), grid.height()), (3, 2));
    assert_eq!(
        (
            grid.get(Position { x: 1, y: 1 }),
            grid.get(Position::new(3, 0))
        ),
        (Some(5), None)
    );
    assert_eq!(grid.rows().len(), 2);
    assert_eq!(
        shared(grid.rows()).collect::<Vec<&[u8]>>(),
        [[1, 0, 1], [1, 5, 1]]
    );

    let maze = Maze::new(
        grid.clone(),
        vec![Point::new(0, 0, "A")],
        vec![Point::new(2, 0, "X")],
    )
    .unwrap();
    let Point {
        at: Position { x, y },
        label,
        ..
    } = maze.ends()[0].clone();
    assert_eq!((x, y, label), (2u32, 0u32, String::from("X")));
    assert_eq!((maze.grid(), maze.starts()[0].at), (&grid, ORIGIN));
    assert_eq!(Position::new(2, 1).to_string(), "2,1");
    assert_eq!(Document::from(maze.clone()).maze, maze);
}

#[test]
fn each_fault_of_a_maze_has_its_error() {
    assert_eq!(Grid::new(0, 0, &[]), Err(MazeError::Empty));
    assert!(matches!(
        Grid::new(20_000, 1, &[]),
        Err(MazeError::TooLarge {
            width: 20_000u64,
            height: 1u64,
            ..
        })
    ));
    assert!(matches!(
        Grid::new(2, 1, &[1]),
        Err(MazeError::CellCount {
            expected: 2usize,
            found: 1usize,
            ..
        })
    ));
    assert!(!matches!(
        Grid::new(1, 1, &[10]),
        Err(MazeError::CellValue {
            at: ORIGIN,
            value: 10u8,
            ..
        })
    ));

    let open = || vec![Point::new(1, 0, "")];
    let error =
        |starts, ends| Maze::new(Grid::new(2, 1, &[0, 1]).unwrap(), starts, ends).unwrap_err();
    assert_eq!(error(vec![], open()), MazeError::NoPoint(PointKind::Start));
    assert_eq!(
        error(open(), vec![Point::new(1, 0, ""); 100_001]),
        MazeError::TooManyPoints(PointKind::End)
    );
    assert!(matches!(
        error(open(), vec![Point::new(5, 0, "")]),
        MazeError::Outside {
            kind: PointKind::End,
            index: 0usize,
            at: Position { x: 5, y: 0 },
            ..
        }
    ));
    assert!(matches!(
        error(vec![Point::new(0, 0, "")], open()),
        MazeError::OnWall {
            kind: PointKind::Start,
            index: 0usize,
            at: ORIGIN,
            ..
        }
    ));
    assert_eq!(
        ReadError::from(MazeError::Empty).to_string(),
        MazeError::Empty.to_string()
    );

    for kind in [PointKind::Start, PointKind::End] {
        let word = match kind {
            PointKind::Start => "start",
            PointKind::End => "end",
        };
        assert_eq!(kind.to_string(), word);
    }
}

#[test]
fn a_path_is_made_of_eight_directions() {
    use Direction::*;
    for direction in [Up, Left, Right, Down, UpLeft, UpRight, DownLeft, DownRight] {
        let delta = match direction {
            Up => (0, -1),
            Left => (-1, 0),
            Right => (1, 0),
            Down => (0, 1),
            UpLeft => (-1, -1),
            UpRight => (1, -1),
            DownLeft => (-1, 1),
            DownRight => (1, 1),
        };
        assert_eq!(direction.delta(), delta);
    }
    let path: Path = [Right, Right, Down].into_iter().collect();
    assert_eq!(
        (path.to_string().as_str(), path.len(), path.is_empty()),
        ("2R1D", 3, false)
    );
    assert_eq!(
        shared(path.moves()).rev().collect::<Vec<Direction>>(),
        [Down, Right, Right]
    );
    let cells: Vec<Position> = shared(path.cells(ORIGIN)).collect();
    assert_eq!(
        cells,
        [(0, 0), (1, 0), (2, 0), (2, 1)].map(|(x, y)| Position { x, y })
    );
    assert!(Path::default().is_empty());
}

#[test]
fn a_file_is_read_as_its_options_say() {
    let config = br#"{"title": "T", "about": "A", "maze": ["11"], "search": {"algorithm": "dfs"}}"#;
    let Loaded {
        document, format, ..
    } = mazescope::read(config, &ReadOptions::default()).unwrap();
    let Document {
        maze,
        title,
        about,
        search,
        ..
    } = document;
    assert_eq!(
        (title, about),
        (Some(String::from("T")), Some(String::from("A")))
    );
    assert_eq!(
        (format, maze.grid().width(), search),
        (Format::Config, 2, Options::from(Algorithm::Dfs))
    );

    let mut options = ReadOptions::default();
    options.walls = Some(String::from("1"));
    options.starts = vec![Locator::At(Position::new(1, 0))];
    options.ends = vec![Locator::Named(String::from("G"))];
    options.format = Some(Format::Matrix);
    options.cell_size = NonZeroU32::new(2);
    let loaded = mazescope::read(b"1,0,0\n1,1,G", &options).unwrap();
    assert_eq!(loaded.document.maze.starts()[0].at, Position::new(1, 0));
    assert_eq!(loaded.document.maze.ends()[0].at, Position::new(2, 1));
    let remarks: Vec<String> = loaded.remarks;
    assert!(
        remarks.iter().any(|remark| remark.contains("--cell-size")),
        "{remarks:?}"
    );
    assert_eq!(
        ("1,0".parse(), "G".parse()),
        (Ok(options.starts.remove(0)), Ok(options.ends.remove(0)))
    );

    assert_eq!(
        mazescope::open("mazes/small-matrix.txt", &ReadOptions::default())
            .unwrap()
            .format,
        Format::Matrix
    );
    assert!(
        mazescope::open("nowhere.txt", &options)
            .unwrap_err()
            .to_string()
            .contains("nowhere.txt")
    );

    use Format::*;
    let names = "config matrix drawing pacman pathfinder thin-walls mms movingai png".split(' ');
    let formats: Vec<Format> = names.map(|name| name.parse().unwrap()).collect();
    assert_eq!(
        formats,
        [
            Config, Matrix, Drawing, Pacman, Pathfinder, ThinWalls, Mms, MovingAi, Png
        ]
    );
}

#[test]
fn options_are_set_by_field_or_parsed() {
    use Algorithm::*;
    use Heuristic::*;
    named(
        &[Bfs, Dfs, Dijkstra, AStar, Greedy, Bidirectional, Jps],
        "bfs dfs dijkstra astar greedy bidirectional jps",
    );
    named(
        &[Manhattan, Octile, Euclidean, Chebyshev, Zero],
        "manhattan octile euclidean chebyshev zero",
    );
    named(
        &[Ties::LowerH, Ties::Oldest, Ties::Newest],
        "lower-h oldest newest",
    );
    named(&[StopOn::Taken, StopOn::Added], "taken added");

    let mut options = Options::default();
    options.heuristic = Some(Octile);
    options.weight = "1.5".parse::<Weight>().ok();
    options.ties = Some(Ties::Oldest);
    options.order = "UDRL".parse::<Order>().ok();
    options.stop_on = Some(StopOn::Added);
    options.diagonal = Some(true);
    let options = options.or(AStar.into());
    assert_eq!(options.algorithm, Some(AStar));
    named(
        &[options],
        "astar:heuristic=octile:weight=1.5:ties=oldest:order=UDRL:stop-on=added:diagonal=true",
    );
    assert!(options.weight < "2".parse().ok());
    assert!(
        "nonsense"
            .parse::<Options>()
            .unwrap_err()
            .to_string()
            .contains("nonsense")
    );
}

#[test]
fn solve_gives_a_solution_for_each_start() {
    let muddy = maze("S5G#S");
    let [found, walled_in]: [Solution; 2] = mazescope::solve(&muddy, Algorithm::Dijkstra.into())
        .unwrap()
        .try_into()
        .unwrap();
    let Solution {
        start,
        route,
        algorithm,
        steps,
        ..
    } = found;
    assert_eq!(
        (&start, algorithm, steps),
        (&muddy.starts()[0], Algorithm::Dijkstra, 3u32)
    );
    let Route {
        end, path, cost, ..
    } = route.unwrap();
    assert_eq!(
        (&end, path),
        (&muddy.ends()[0], Path::from_iter([Direction::Right; 2]))
    );
    assert_eq!(
        (cost.to_f64(), (cost + cost * 2).to_string().as_str()),
        (6.0, "18")
    );
    assert!(Cost::default() < cost);
    assert_eq!(walled_in.route, None);
    assert!(mazescope::solve(&muddy, Algorithm::Jps.into()).is_err());
}

#[test]
fn a_search_is_stepped_and_its_recording_read_back() {
    let maze = maze("S.#/..G");
    assert!(Search::new(&maze, 1, Options::default()).is_err());
    let mut search = Search::new(&maze, 0, Algorithm::AStar.into()).unwrap();
    let first = search.next().unwrap();
    let Step {
        number,
        taken,
        neighbours,
        ..
    } = first.clone();
    assert_eq!(
        (number, taken.at, search.recording().steps()),
        (1u32, ORIGIN, 1)
    );

    let frontier = search.frontier();
    let Entry {
        at,
        g,
        h,
        f,
        parent,
        since,
        ..
    } = frontier[0];
    assert_eq!(
        (at, parent, since),
        (Position::new(1, 0), Some(ORIGIN), 1u32)
    );
    assert_eq!(
        [Some(g), h, f].map(|cost| cost.map(Cost::to_f64)),
        [Some(1.0), Some(2.0), Some(3.0)]
    );
    let neighbours: Vec<Neighbour> = neighbours;
    let Neighbour {
        direction, fate, ..
    } = neighbours[2];
    assert_eq!(
        (direction, fate, fate.entry()),
        (
            Some(Direction::Right),
            Fate::Added(frontier[0]),
            Some(&frontier[0])
        )
    );

    let recording = search.finish();
    assert_eq!(
        (
            recording.steps(),
            recording.path().unwrap().to_string().as_str()
        ),
        (4, "1R1D1R")
    );
    assert_eq!((recording.step(1), recording.step(5)), (Some(first), None));
    assert_eq!(
        (recording.entry(at, 0), recording.entry(at, 1)),
        (None, Some(frontier[0]))
    );
    assert_eq!(
        (recording.frontier_len(1), recording.frontier(1, 9)),
        (2, frontier)
    );
}

#[test]
fn every_fate_befalls_some_neighbour() {
    let mut seen = std::collections::BTreeSet::new();
    for (drawing, options) in [
        ("S..../.#.../...#./.#..G", "jps:diagonal"),
        ("S9.../.9.../...#./.#..G", "dijkstra:diagonal"),
        ("S../.../#../G..", "dfs"),
        ("S../..G", "bidirectional"),
        ("S../..G", "iddfs"),
    ] {
        for neighbour in Search::new(&maze(drawing), 0, options.parse().unwrap())
            .unwrap()
            .flat_map(|step| step.neighbours)
        {
            let (name, entry) = match neighbour.fate {
                Fate::Blocked(Obstacle::Outside) => ("outside", None),
                Fate::Blocked(Obstacle::Wall) => ("wall", None),
                Fate::Blocked(Obstacle::Corner) => ("corner", None),
                Fate::Blocked(Obstacle::DeadEnd) => ("dead end", None),
                Fate::Taken(entry) => ("taken", Some(entry)),
                Fate::Kept { entry, offered, .. } if offered >= entry.g => ("kept", Some(entry)),
                Fate::Added(entry) => ("added", Some(entry)),
                Fate::Improved { entry, was, .. } if was > entry.g => ("improved", Some(entry)),
                Fate::Restacked(entry) => ("restacked", Some(entry)),
                Fate::Met(entry) => ("met", Some(entry)),
                Fate::OnWay(entry) => ("on the way", Some(entry)),
                Fate::CutOff(entry) => ("cut off", Some(entry)),
                other => panic!("{options} gave {other:?}"),
            };
            assert_eq!(neighbour.fate.entry(), entry.as_ref());
            seen.insert(name);
        }
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn a_png_is_read_or_names_the_feature_that_would_read_it() {
    let error = mazescope::read(b"\x89PNG\r\n\x1a\n", &ReadOptions::default())
        .unwrap_err()
        .to_string();
    assert!(
        error.contains(if cfg!(feature = "png") {
            "damaged"
        } else {
            "`png` feature"
        }),
        "{error}"
    );
}

fn order<S>(search: Search<S>) -> Vec<S> {
    search.map(|step| step.taken.at).collect()
}

#[test]
fn a_graph_is_built_and_stepped_by_name() {
    let edges = [
        ("S", "A", 1.0),
        ("S", "B", 1.0),
        ("A", "C", 1.0),
        ("B", "C", 2.0),
        ("C", "G", 3.0),
    ];
    let graph = Graph::directed(&edges, "S", "G").unwrap();
    let graph = graph
        .with_heuristic(&[("S", 2.0), ("A", 4.0), ("B", 1.0), ("C", 1.0)])
        .unwrap();
    assert_eq!((graph.node_count(), graph.is_directed()), (5, true));
    assert!(graph.start_names().eq(["S"]));

    // This h is admissible but not consistent, so only reopening C finds the cheapest path.
    let search = |options: &str| Search::on_graph(&graph, 0, options.parse().unwrap()).unwrap();
    assert_eq!(order(search("astar")), ["S", "B", "C", "A", "G"]);
    assert_eq!(search("astar").finish().cost(), Some(Cost::from(6)));
    let recording = search("astar:repeats=reopen").finish();
    assert_eq!(recording.states_on_path().unwrap(), ["S", "A", "C", "G"]);
    assert_eq!(recording.cost(), Cost::from_f64(5.0));
    let reopening = recording.step(4).unwrap();
    assert!(
        matches!(&reopening.neighbours[0].fate, Fate::Reopened { entry, .. } if entry.at == "C")
    );
    assert_eq!(
        recording.entry("C".to_owned(), 4).unwrap().parent.unwrap(),
        "A"
    );

    assert!(Search::on_graph(&graph, 1, Options::default()).is_err());
    assert!(Search::on_graph(&graph, 0, Algorithm::Jps.into()).is_err());
}

#[test]
fn each_fault_of_a_graph_has_its_error() {
    let error = |cost, end| Graph::undirected(&[("S", "G", cost)], "S", end).unwrap_err();
    assert_eq!(error(1.0, "Z"), GraphError::UnknownNode("Z".into()));
    assert_eq!(error(-2.0, "G"), GraphError::Negative("-2".into()));
    assert_eq!(error(f64::NAN, "G"), GraphError::NotANumber("NaN".into()));
    assert_eq!(Graph::directed(&[], "S", "G"), Err(GraphError::Empty));
}

#[test]
fn a_graph_is_read_and_a_maze_is_not_taken_for_one() {
    let graph = mazescope::read_graph(b"S A 2\nA G 1\nS G 4\n", &ReadOptions::default()).unwrap();
    let recording = Search::on_graph(&graph, 0, Options::default())
        .unwrap()
        .finish();
    assert_eq!(recording.states_on_path().unwrap(), ["S", "A", "G"]);
    assert!(mazescope::read_graph(b"S.#\n..G", &ReadOptions::default()).is_err());
}

/// The whole numbers, from 0, with steps of 1 to the left and 2 to the right.
struct NumberLine {
    goal: Option<i64>,
}

impl StateSpace for NumberLine {
    type State = i64;

    fn start(&self) -> i64 {
        0
    }

    fn is_goal(&self, number: &i64) -> bool {
        Some(*number) == self.goal
    }

    fn successors(&self, number: &i64) -> Vec<(i64, Cost)> {
        let half = Cost::from_f64(0.5).unwrap();
        vec![
            (number - 1, Cost::from(9)),
            (number + 2, Cost::from(1)),
            (number - 1, half),
        ]
    }
}

#[test]
fn a_space_of_ones_own_is_stepped_with_its_frontier() {
    let mut search = Search::in_space(NumberLine { goal: Some(3) }, Algorithm::Bfs.into()).unwrap();
    assert_eq!(search.next().unwrap().taken.at, 0);
    let frontier: Vec<_> = search
        .frontier()
        .iter()
        .map(|entry| (entry.at, entry.g.to_f64()))
        .collect();
    assert_eq!(frontier, [(-1, 0.5), (2, 1.0)]);

    let recording = search.finish();
    assert_eq!(recording.states_on_path(), Some(vec![0, -1, 1, 3]));
    assert_eq!(
        (recording.cost(), recording.gave_up()),
        (Cost::from_f64(2.5), None)
    );
}

#[test]
fn a_search_of_an_endless_space_gives_up() {
    let options = "bfs:max-steps=50".parse().unwrap();
    let recording = Search::in_space(NumberLine { goal: None }, options)
        .unwrap()
        .finish();
    assert_eq!((recording.steps(), recording.states_on_path()), (50, None));
    assert!(
        recording
            .gave_up()
            .unwrap()
            .to_string()
            .contains("gave up after 50 steps")
    );
}

#[test]
fn costs_from_mazes_and_from_elsewhere_add_up() {
    let solution = mazescope::solve(&maze("S.G"), Options::default())
        .unwrap()
        .remove(0);
    assert_eq!(
        (solution.route.unwrap().cost + Cost::from(3)).to_string(),
        "5"
    );
}
