use serde_json::{Value, json};

use crate::support::{BINARY, run, run_with};

const PATHS: &str = "[\"4L6D4L4D4L2D8L2U4R4U4L4U8L2U2L\", \"4U4L4U2L8D6L4U2R2U2L4U2R2U8L2D2L8U4R4U4L4U8L2U2L\", \"12U2R2D2R2D2R2U4R8U4R4U4L4U8L2U2L\"]\n";

fn details(args: &[&str], input: &str) -> Vec<Value> {
    serde_json::from_str(&run_with(&[&["solve", "--details"], args].concat(), input).out).unwrap()
}

#[test]
fn three_entrances_has_its_paths_and_step_counts() {
    for (algorithm, steps) in [
        ("bfs", [343, 435, 374]),
        ("dfs", [113, 125, 109]),
        ("astar", [135, 215, 149]),
        ("greedy", [123, 145, 121]),
    ] {
        let ran = run(&["solve", "three-entrances", "-a", algorithm]);
        assert_eq!(
            (ran.code, ran.out.as_str(), ran.err.as_str()),
            (0, PATHS, "")
        );
        assert!(
            details(&["three-entrances", "-a", algorithm], "")
                .iter()
                .map(|entry| &entry["steps"])
                .eq(&steps)
        );
    }
}

#[test]
fn details_have_every_field() {
    let expected = json!({"start": {"x": 0, "y": 0, "label": "A"}, "end": {"x": 6, "y": 4, "label": "X"}, "algorithm": "bfs",
        "path": "2R2D4R2D", "moves": 10, "cost": 10, "steps": 18});
    assert_eq!(details(&["small-matrix"], ""), [expected]);
}

#[test]
fn a_start_with_no_way_out_is_null_and_the_others_are_solved() {
    let args = [
        "-", "--start", "0,0", "--start", "2,0", "--start", "3,0", "--end", "3,0",
    ];
    let ran = run_with(&[&["solve"], &args[..]].concat(), "4 1\n1011");
    assert_eq!((ran.code, ran.out.as_str()), (1, "[null, \"1R\", \"\"]\n"));
    assert!(
        ["end", "path", "moves", "cost"]
            .iter()
            .all(|field| details(&args, "4 1\n1011")[0][field].is_null())
    );
}

#[test]
fn a_heuristic_that_can_overestimate_is_pointed_out() {
    let ran = run_with(
        &["solve", "-", "--diagonal", "--heuristic", "manhattan"],
        "......\nS#....\n...#.G\n...#..",
    );
    assert!(ran.err.contains("is not admissible"), "{ran:?}");
}

#[test]
fn with_no_terminal_it_solves_and_says_why() {
    let ran = run(&[]);
    assert_eq!((ran.code, ran.out.as_str()), (0, PATHS));
    assert!(ran.err.contains("not a terminal"));
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    for (args, meant) in [
        (&["slove", "mud"][..], "solve"),
        (&["slove"], "solve"),
        (&["three-entrance"], "three-entrances"),
        (&["solve", "mud", "-a", "astra"], "astar"),
    ] {
        let ran = run(args);
        assert!(ran.code == 2 && ran.err.contains(meant), "{ran:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = std::process::Command::new(BINARY)
        .args(["solve", "three-entrances"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[ignore = "needs the public mazes in MAZESCOPE_CORPUS"]
fn berkeleys_published_counts_come_out_on_the_corpus() {
    let maze = crate::support::corpus("berkeley/mediumMaze.lay");
    for (options, steps, moves) in [
        ("-a bfs --order UDRL", 270, 68),
        ("-a dijkstra --order UDRL", 270, 68),
        ("-a astar --order UDRL --ties oldest", 222, 68),
        ("-a dfs --order LRDU", 147, 130),
    ] {
        let entry = &details(
            &options.split(' ').chain(maze.to_str()).collect::<Vec<_>>(),
            "",
        )[0];
        assert_eq!(
            (&entry["steps"], &entry["moves"]),
            (&steps.into(), &moves.into()),
            "{options}"
        );
    }
}
