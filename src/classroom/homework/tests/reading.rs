use super::*;
use crate::support::random::Random;

/// A's path is `1D2R` and B's is `1D`.
const TWO: &str = "S#S/..G";
const ONE: &str = "S##/..G";

const PATHS: &[&str] = &[
    "[\"1D2R\", \"1D\"]",
    "[\n  \"1D2R\",\n  \"1D\"\n]\n",
    "['1D2R', '1D']",
    "1D2R\n1D",
    "\u{feff}Homework 3, Ada Rudd\r\n2026-03-01\r\n\r\n1d 2r\r\n\r\n1d\r\n",
    "DRR\rD\r",
    "1D2R, 1D",
    "B: 1D\nA: 1D2R",
    "b = d\na = d, r, r",
    "1. 1D2R\n2) 1D",
    "- A 1D2R (3 moves)\n- B 1D # easy",
    "label,path\nA,1D2R\nB,1D",
    "A:\n1D2R\nB:\n1D",
    "Path from A: down right right\nCost: 3\nPath from B: ['South']\nPath length: 1",
    "D1 R2\n↓",
    "Order: ULRD\nAnswer: [\"1D2R\", \"1D\"]",
    "A path: [(0, 0), (0, 1), (1, 1), (2, 1)]\nB path: (2,0) -> (2,1)",
    r#"{"B": "1D", "A": "1D2R", "name": "Ada"}"#,
    r#"{"paths": ["1D2R", "1D"]}"#,
    r#"[{"start": {"x": 2, "y": 0, "label": "B"}, "path": "1D", "moves": 1}, {"path": "1D2R", "algorithm": "bfs"}]"#,
];

const ORDERS: &[&str] = &[
    "0,0\n0,1\n1,1\n2,1\n2,0\n2,1",
    "[(0, 0), (0, 1), (1, 1), (2, 1)]\n[(2, 0), (2, 1)]",
    "[[[2,0],[2,1]],[[0,0],[0,1],[1,1],[2,1]]]",
    "[\n [\n  0,\n  0\n ],\n [0, 1], [1, 1], [2, 1]\n]\n[[2, 0], [2, 1]]",
    "BFS by Ada\nA: 0,0; 0,1;\n1,1; 2,1\nB: 2,0 -> 2,1",
    "1. (0, 0)\n2. (0, 1)\n3. (1, 1)\n4. (2, 1)\n1. (2, 0)\n2. (2, 1)",
    "1 0,0\n2 0,1\n3 1,1\n4 2,1\n\n1\t2,0\n2\t2,1",
    "Step 0: (0,0)\nFrontier: (0,1)\nStep 1: (0,1)\nStep 2: (1,1)\nStep 3: (2,1)\nStep 0: (2,0)\nStep 1: (2,1)",
    "Goal: (2, 1)\nVisiting (0, 0)\nVisiting (0, 1)\nVisiting (1, 1)\nVisiting (2, 1)\nB\n2 0\n2\t1\nNodes expanded: 6",
    "My answer;;\nStep;X;Y\n1;0;0\n2;0;1\n;;\n3;1;1\n4;2;1\n1;2;0\n2;2;1",
    "row,col\n0,0\n1.0,0.0\n1,1\n1,2\n0,2\n1,2",
    "Step,Taken,Added\n1,\"0,0\",\"0,1\"\n2,0,1\n3,\"(1, 1)\",\n4,(2,1)\n1,2,0\n2,2,1\n3,,",
    "\"0,0\"\n\"0,1\"\n\"1,1\"\n\"2,1\"\n\"2,0\"\n\"2,1\"",
    r#"{"A": [[0,0],[0,1],[1,1],[2,1]], "B": {"visited": [{"x": 2, "y": 0}, {"x": 2, "y": 1}]}}"#,
];

fn exactly(sketch: &str, answer: &[u8]) -> Result<Vec<Mark>, String> {
    let maze = Maze::sketch(sketch);
    marked(&maze, rules(&maze, "bfs"), Strictness::Exact, answer).map(|report| report.marks)
}

fn assert_same(sketch: &str, spellings: &[&str], marks: usize) {
    let clean = exactly(sketch, spellings[0].as_bytes()).unwrap();
    assert_eq!(
        (
            clean.iter().filter(|mark| mark.fault.is_none()).count(),
            clean.len()
        ),
        (marks, marks)
    );
    for spelling in spellings {
        assert_eq!(
            exactly(sketch, spelling.as_bytes()).as_ref(),
            Ok(&clean),
            "{spelling}"
        );
        let text = spelling.trim_start_matches('\u{feff}');
        let utf16: Vec<u8> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(exactly(sketch, &utf16).as_ref(), Ok(&clean), "{spelling}");
    }
}

#[test]
fn every_spelling_gets_the_same_marks() {
    assert_same(TWO, PATHS, 2);
    assert_same(TWO, ORDERS, 2);
    assert_same(
        ONE,
        &[
            "1D2R",
            "1D, 2R",
            "DOWN\nRIGHT\nRIGHT",
            "[\"D\", \"R\", \"R\"]",
            "\"1D2R\"",
            "D2R.",
            "1D0L2R",
        ],
        1,
    );
    assert_same(
        "S#G",
        &[
            "null",
            "[null]",
            "None",
            "A: no way out",
            r#"{"path": null, "moves": null}"#,
        ],
        1,
    );
}

#[test]
fn what_cannot_be_read_gets_a_reason_that_quotes_the_line() {
    let answers = [
        "",
        "Homework 3",
        "DRX",
        "1D2X\n1D",
        "1D2R\nDX",
        "1D2R\nDRXD",
        "1D2",
        "1D2R\nC: 1D",
        "0,0\n0,\n1,1",
        "0,0\n0,l\n1,1",
        "(None, 0)\n0,1",
        "step,x,y\n1,N/A,0\n2,0,1",
        "1,0,0\n2,0,1",
        "(0, 0)\n(-1, 0)",
        "0,0\n0,99999999999",
        "99999999999R",
        "19000000R\n19000000L",
        "{\"A\": ",
        "{\"x\": 0.5, \"y\": 0}",
    ];
    let errors = answers.map(|answer| {
        format!(
            "{answer:?}\n{}",
            exactly(TWO, answer.as_bytes()).expect_err(answer)
        )
    });
    insta::assert_snapshot!(errors.join("\n\n"));
}

/// Set `MAZESCOPE_FUZZ_CASES` for a longer run.
#[test]
fn no_mutation_of_an_answer_panics() {
    let rounds =
        std::env::var("MAZESCOPE_FUZZ_CASES").map_or(500, |rounds| rounds.parse().unwrap());
    let samples = [PATHS, ORDERS].concat();
    let pieces = [
        "4294967295",
        "0",
        "-",
        "[",
        "]",
        "(",
        ")",
        "{",
        "\"",
        ":",
        ",",
        "\n",
        "é",
        "→",
        "UL",
        "A",
        " ",
        "|",
    ];
    let mazes = [TWO, "S../.S./..G", "S3./.#./G.G"].map(Maze::sketch);
    let searches = [
        "bfs",
        "dfs",
        "astar:diagonal",
        "bidirectional",
        "greedy:stop-on=added",
    ];
    let (mut random, mut read) = (Random::new(1), 0);
    for _ in 0..rounds {
        let mut bytes = random.pick(samples.iter()).unwrap().as_bytes().to_vec();
        for _ in 0..random.between(1, 4) {
            let from = random.below(bytes.len() as u32 + 1) as usize;
            let to = bytes.len().min(from + random.below(4) as usize);
            let other = random.pick(samples.iter()).unwrap().as_bytes();
            let piece = match random.below(3) {
                0 => vec![random.below(256) as u8],
                1 => other[random.below(other.len() as u32) as usize..].to_vec(),
                _ => random.pick(pieces.iter()).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(from..to, piece);
        }
        let maze = random.pick(mazes.iter()).unwrap();
        let strictness = random
            .pick([Strictness::Exact, Strictness::AnyTies].into_iter())
            .unwrap();
        match marked(
            maze,
            rules(maze, random.pick(searches.iter()).unwrap()),
            strictness,
            &bytes,
        ) {
            Ok(report) => read += u32::from(!report.marks.is_empty()),
            Err(error) => assert!(
                !error.contains(|c: char| c.is_control() && c != '\n'),
                "{error:?}"
            ),
        }
    }
    assert!(
        read > rounds / 10,
        "only {read} were read, so the marking was hardly tried"
    );
}
