use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::*;
use crate::files::format::Locator;
use crate::model::maze::{Grid, Point, WALL};
use crate::search::tests::seeded;

const SAMPLES: &[&[u8]] = &[
    b"\xef\xbb\xbf\"1\";\"0\"\r\n\"1\";\"1\"",
    b"\xff\xfeS\0#\0.\0\r\0\n\0.\0.\0E\0",
    b"Caf\xe9 noir\n2\n3\nAXO\nOOB\nmade in Z\xfcrich\n",
    b"%%%%%%\n%P G.%\n%o%..%\n%%%%%%\n",
    b"type octile\nheight 2\nwidth 3\nmap\n..@\nT..\n",
    b"grid = [\n  ['S', 0, 1],  # top\n  [1, 0, 'E'],\n]\nprint(grid)\n",
    b"[[1,1,0],[0,1,1]]",
    b"1.0 1.0 0.0\n0.0 1.0 1.0\n",
    b"   0  1  2\n0  1  1  0\n1  0  1  1\n",
    b",,,,,\n,X,X,X,X,\n,X,S,E,X,\n,X,,,X,\n,X,X,X,X,\n",
    b"S #\n#\n# E",
    b"S..#\r\r#..E\r\r....\r",
    "█████\n█S 5█\n█ █ G\n".as_bytes(),
];

/// The options for one of these samples. The programs are too small to show that 1 is their wall.
fn options_for(sample: &[u8]) -> ReadOptions {
    let is_program = String::from_utf8_lossy(sample).contains("['S', 0");
    ReadOptions {
        walls: is_program.then(|| "1".to_owned()),
        ..ReadOptions::default()
    }
}

fn like(sample: &str, maze: &str) -> Result<Written, ReadError> {
    Form::learn(sample.as_bytes(), &options_for(sample.as_bytes()))?
        .write(&Maze::sketch(maze).into(), Symbols::Kept)
}

/// The files of a folder's `expected.tsv` that have rows of cells, with the options that it gives them.
fn listed_files(folder: &Path) -> Vec<(String, Vec<u8>, ReadOptions)> {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let file = |row: &str| {
        let (columns, mut options): (Vec<_>, _) =
            (row.split('\t').collect(), ReadOptions::default());
        for flag in columns[1].split_whitespace().collect::<Vec<_>>().chunks(2) {
            match flag[0] {
                "--walls" => options.walls = Some(flag[1].into()),
                "--start" => options.starts.push(flag[1].parse().unwrap()),
                "--end" => options.ends.push(flag[1].parse().unwrap()),
                "--separator" => options.separator = flag[1].parse().ok(),
                "--lines" => options.lines = flag[1].parse().ok(),
                _ => {}
            }
        }
        (
            columns[0].to_owned(),
            fs::read(folder.join(columns[0])).unwrap(),
            options,
        )
    };
    let has_rows = |(_, bytes, options): &(String, Vec<u8>, ReadOptions)| {
        let options = ReadOptions {
            missing: Missing::Guess,
            ..options.clone()
        };
        read(bytes, &options).is_ok_and(|loaded| loaded.format.is_edited_in_place())
    };
    table.lines().skip(1).map(file).filter(has_rows).collect()
}

fn samples() -> Vec<(String, Vec<u8>, ReadOptions)> {
    let own = SAMPLES.iter().map(|&bytes| {
        (
            bytes.escape_ascii().to_string(),
            bytes.to_vec(),
            options_for(bytes),
        )
    });
    own.chain(listed_files(Path::new("tests/fixtures/files")))
        .collect()
}

fn assert_written_back(files: &[(String, Vec<u8>, ReadOptions)]) {
    let fault =
        |(name, bytes, options): &(String, Vec<u8>, ReadOptions)| match Form::learn(bytes, options)
            .and_then(|form| form.write(&form.sample.document, Symbols::Kept))
        {
            Ok(written) if written.bytes == *bytes && written.warnings(name).is_empty() => None,
            Ok(written) => Some(format!(
                "{name}: {:?} {:.300}\n",
                written.losses,
                written.bytes.escape_ascii().to_string()
            )),
            Err(error) => Some(format!("{name}: {error}\n")),
        };
    let faults: String = files.iter().filter_map(fault).collect();
    assert!(
        faults.is_empty() && files.len() > 30,
        "of {}:\n{faults}",
        files.len()
    );
    println!("{} files were written back byte for byte", files.len());
}

#[test]
fn an_unedited_maze_is_written_back_byte_for_byte() {
    assert_written_back(&samples());
}

#[test]
#[ignore = "needs the public mazes in MAZESCOPE_CORPUS"]
fn an_unedited_maze_of_the_corpus_is_written_back_byte_for_byte() {
    let folder = std::path::PathBuf::from(
        std::env::var_os("MAZESCOPE_CORPUS").expect("set MAZESCOPE_CORPUS"),
    );
    let mut files = listed_files(&folder);
    for entry in ignore::Walk::new(&folder)
        .flatten()
        .filter(|entry| entry.path().is_file())
    {
        let (name, bytes) = (
            entry.path().strip_prefix(&folder).unwrap(),
            fs::read(entry.path()).unwrap(),
        );
        let is_listed = files.iter().any(|(listed, ..)| name == listed);
        if !is_listed
            && read(&bytes, &ReadOptions::default())
                .is_ok_and(|loaded| loaded.format.is_edited_in_place())
        {
            files.push((name.display().to_string(), bytes, ReadOptions::default()));
        }
    }
    assert_written_back(&files);
}

#[test]
fn another_maze_takes_the_samples_symbols_header_and_surroundings() {
    for (sample, expected) in [
        (
            "Level\n2 3\nAXO\nOOB\nby me",
            "Level\n3 4\nAOXO\nXOOO\nOOXB\nby me",
        ),
        (
            "3x2\n1, 1, 0,\n0, 1, 1\n",
            "4x3\n1, 1, 0, 1,\n0, 1, 1, 1,\n1, 1, 0, 1\n",
        ),
        (
            "m = [['S', 0, 1],\n     [1, 0, 'E']]",
            "m = [['S', 0, 1, 0],\n     [1, 0, 0, 0],\n     [0, 0, 1, 'E']]",
        ),
        (
            ",0,1,2\n0,1,1,0\n1,0,1,1\n",
            ",0,1,2,3\n0,1,1,0,1\n1,0,1,1,1\n2,1,1,0,1\n",
        ),
        ("%%%G%\n%Po.%\n", "P %G\n% o \n  %.\n"),
        (
            "type octile\nheight 1\nwidth 3\nmap\n..T\n",
            "type octile\nheight 3\nwidth 4\nmap\n..T.\nT...\n..T.\n",
        ),
    ] {
        let written = like(sample, "S.#./#.../..#G").unwrap();
        assert_eq!(
            (str::from_utf8(&written.bytes).unwrap(), &written.losses[..]),
            (expected, &[][..])
        );
    }
}

#[test]
fn what_is_left_out_or_in_doubt_is_named() {
    for (sample, maze, expected) in [
        (
            "%P.%",
            "S5S/#.G",
            "it cannot hold several starts or the terrain",
        ),
        ("110\n011", "G../..S", "it cannot hold the starts and ends"),
        ("2 2\nS#\n.E", "S.G", "it has the header of a square"),
        (
            "char m[2][4] = {\"S.#\",\n\"#.E\"};",
            "S../.../..G",
            "it may still give the old size",
        ),
        (
            "m = [[1, 1],\n[0, 1], # mine\n[0, 1]]",
            "SG",
            "the text after the row in line 2",
        ),
        (
            "+-+-+\n|S G|\n+-+-+",
            "SG",
            "cannot write this kind of thin-wall drawing",
        ),
    ] {
        let said = like(sample, maze).map_or_else(
            |error| error.to_string(),
            |written| written.warnings("it").concat(),
        );
        assert!(said.contains(expected), "{sample}: {said}");
    }
}

#[test]
fn stated_lines_follow_the_rows() {
    let options = ReadOptions {
        lines: "4-6".parse().ok(),
        ..ReadOptions::default()
    };
    let form = Form::learn(b"S.#\r\n#.E\r\n\r\nS #\r\n\r\n# E\r\nThe end", &options).unwrap();
    let written = form
        .write(&Maze::sketch("S../.#./.../#.G").into(), Symbols::Kept)
        .unwrap();
    assert_eq!(
        written.bytes,
        b"S.#\r\n#.E\r\n\r\nS  \r\n # \r\n   \r\n# E\r\nThe end"
    );
    assert_eq!(written.options.flags().join(" "), "--lines 4-7");
}

/// Open edges, rows of nothing but floor, and sometimes terrain.
fn any_maze() -> impl Strategy<Value = Maze> {
    let palettes: &[&[u8]] = &[&[0, 1], &[0, 1, 1, 1], &[0, 1, 1, 1, 2, 7, MAX_TERRAIN]];
    (2..9u32, 2..9u32, select(palettes)).prop_flat_map(|(width, height, palette)| {
        let row = prop_oneof![3 => prop::collection::vec(select(palette), width as usize), 1 => Just(vec![FLOOR; width as usize])];
        (prop::collection::vec(row, height as usize), 0..width * height, 1..width * height).prop_map(move |(rows, start, on)| {
            let mut grid = Grid::new(width, height, &rows.concat()).unwrap();
            let [start, end] = [start, (start + on) % (width * height)].map(|cell| Point::new(cell % width, cell / width, ""));
            [&start, &end].into_iter().for_each(|point| grid.set(point.at, FLOOR));
            Maze::new(grid, vec![start], vec![end]).unwrap()
        })
    })
}

#[test]
fn any_maze_reads_back_the_same_or_gets_a_message() {
    let (tried, refused) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    for (name, bytes, options) in samples() {
        let form = Form::learn(&bytes, &options).unwrap();
        let cases = (any_maze(), select(&[Symbols::Kept, Symbols::Usual][..]));
        let result = TestRunner::new(seeded(40)).run(&cases, |(maze, symbols)| {
            tried.set(tried.get() + 1);
            let Ok(written) = form.write(&maze.clone().into(), symbols) else {
                refused.set(refused.get() + 1);
                return Ok(());
            };
            let back = read(&written.bytes, &written.options)
                .unwrap()
                .document
                .maze;
            let is_flat = written.losses.contains(&"the terrain");
            let is_same = |at| {
                let (now, was) = (back.grid().get(at), maze.grid().get(at));
                now == was || is_flat && now == Some(FLOOR) && was != Some(WALL)
            };
            prop_assert!(
                back.grid().cell_count() == maze.grid().cell_count()
                    && maze.grid().positions().all(is_same)
            );
            let places = |maze: &Maze| {
                maze.starts()
                    .iter()
                    .chain(maze.ends())
                    .map(|point| point.at)
                    .collect::<Vec<_>>()
            };
            prop_assert_eq!(places(&back), places(&maze));
            if written
                .options
                .starts
                .contains(&Locator::At(maze.starts()[0].at))
                && places(&maze)[0] != places(&form.sample.document.maze)[0]
            {
                prop_assert!(
                    written
                        .losses
                        .iter()
                        .any(|loss| loss.starts_with("the starts"))
                );
            }
            Ok(())
        });
        result.unwrap_or_else(|error| panic!("{name}: {error}"));
    }
    assert!(
        refused.get() * 10 < tried.get(),
        "{refused:?} of {tried:?} were refused"
    );
}

#[test]
fn each_comment_stays_on_its_row() {
    const TALL: &str = "S./../../.G";
    const SHORT: &str = "S./.G";
    let python = "g = [\n  ['S', 0],  # a\n  [0, 0],  # b\n  [1, 'E'],  # c\n]\n";
    let closed = "g = [['S', 0],  # a\n     [0, 0],\n     [1, 'E']]  # c\n";
    let above = "g = [\n  # a\n  ['S', 0],\n  # b\n  [0, 0],\n  # c\n  [1, 'E']\n]\n";
    let strings = "g = {\r\n\"S.\" /* a */,\r\n\"..\" /* b */,\r\n\"#E\" // c\r\n};";
    let one_line = "g = [['S', 0], [0, 0], [1, 'E']]  # all\n";
    for (sample, maze, expected, lost_comment) in [
        (
            python,
            TALL,
            "g = [\n  ['S', 0],  # a\n  [0, 0],  # b\n  [0, 0],  # c\n  [0, 'E'],\n]\n",
            None,
        ),
        (
            python,
            SHORT,
            "g = [\n  ['S', 0],  # a\n  [0, 'E'],  # b\n]\n",
            Some(4),
        ),
        (
            python,
            "S../.../#.G",
            "g = [\n  ['S', 0, 0],  # a\n  [0, 0, 0],  # b\n  [1, 0, 'E'],  # c\n]\n",
            None,
        ),
        (
            closed,
            TALL,
            "g = [['S', 0],  # a\n     [0, 0],\n     [0, 0],  # c\n     [0, 'E']]\n",
            None,
        ),
        (
            closed,
            SHORT,
            "g = [['S', 0],  # a\n     [0, 'E']]\n",
            Some(3),
        ),
        (
            above,
            TALL,
            "g = [\n  # a\n  ['S', 0],\n  # b\n  [0, 0],\n  # c\n  [0, 0],\n  [0, 'E']\n]\n",
            None,
        ),
        (
            above,
            SHORT,
            "g = [\n  # a\n  ['S', 0],\n  # b\n  [0, 'E']\n]\n",
            Some(5),
        ),
        (
            strings,
            TALL,
            "g = {\r\n\"S.\" /* a */,\r\n\"..\" /* b */,\r\n\"..\", // c\r\n\".E\"\r\n};",
            None,
        ),
        (
            one_line,
            TALL,
            "g = [['S', 0], [0, 0], [0, 0], [0, 'E']]  # all\n",
            None,
        ),
        (one_line, SHORT, "g = [['S', 0], [0, 'E']]  # all\n", None),
    ] {
        let written = like(sample, maze).unwrap();
        assert_eq!(str::from_utf8(&written.bytes).unwrap(), expected);
        assert_eq!(written.lost_comment, lost_comment, "{expected}");
    }
    let numbered = "g[0] = ['S', 0]\ng[1] = [0, 0]\ng[2] = [1, 'E']\n";
    assert!(like(numbered, TALL).is_err());
}
