//! `mazescope generate`.

use mazescope::ReadOptions;
use serde_json::{Value, json};

use crate::support::{Ran, run, run_with};

fn generate(flags: &str) -> Ran {
    run(&["generate"]
        .into_iter()
        .chain(flags.split_whitespace())
        .collect::<Vec<_>>())
}

#[test]
fn the_record_makes_the_same_maze_again() {
    let first = generate("--kind Caves --loops --terrain 7%");
    let file: Value = serde_json::from_str(&first.out).unwrap();
    let record = &file["generated"];
    let seed = &record["seed"];
    assert_eq!(
        record,
        &json!({"kind": "caves", "width": 41, "height": 21, "seed": seed, "loops": 0.5, "terrain": 0.07})
    );
    assert_eq!(
        file["title"],
        format!("Caves 41x21, seed {seed}, 50% loops, 7% terrain")
    );
    assert_eq!(first.err, format!("note: the seed is {seed}\n"));
    let flags = record
        .as_object()
        .unwrap()
        .iter()
        .map(|(flag, value)| format!("--{flag} {value} ").replace('"', ""));
    let again = generate(&flags.collect::<String>());
    assert_eq!(
        (again.code, again.out, again.err),
        (0, first.out, String::new())
    );
}

#[test]
fn the_largest_seed_survives_being_read_and_saved() {
    let made = generate("--seed 18446744073709551615 --terrain 0.29");
    let saved = run_with(&["convert", "-"], made.out.clone());
    assert_eq!((saved.out, saved.err), (made.out, String::new()));
}

#[test]
fn a_file_is_written_in_its_format_and_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let expected = |seed| {
        mazescope::read(generate(seed).out.as_bytes(), &ReadOptions::default())
            .unwrap()
            .document
            .maze
    };
    for name in ["maze.json", "maze.txt", "maze.png"] {
        let path = folder.path().join(name);
        let write =
            |flags: &[&str]| run(&[&["generate", "-o", path.to_str().unwrap()], flags].concat());
        let written = || {
            mazescope::open(&path, &ReadOptions::default())
                .unwrap()
                .document
                .maze
        };
        assert_eq!(write(&["--seed=1"]).out, "");
        let refused = write(&["--seed=2"]);
        assert!(
            refused.code == 2 && refused.err.contains("--force"),
            "{refused:?}"
        );
        assert_eq!(written(), expected("--seed=1"));
        assert_eq!(write(&["--seed=2", "--force"]).code, 0);
        assert_eq!(written(), expected("--seed=2"));
    }
}

#[test]
fn a_bad_recipe_says_how_to_mend_it() {
    for (flags, advice) in [
        ("--kind kruskall", "did you mean kruskal?"),
        ("--loops 30", "from 0% to 100%"),
        ("--width 9000 --height 9000", "67,108,864 cells"),
        ("-o maze.bmp", ".json"),
    ] {
        let ran = generate(flags);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(advice),
            "{ran:?}"
        );
    }
}
