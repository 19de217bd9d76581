//! Other courses' rules, against their published answers, and searches that give up.

use serde_json::Value;

use crate::support::{Ran, corpus, run, run_with};

fn piped(command: &str, maze: &str, options: &str) -> Ran {
    run_with(
        &[command, "-"]
            .into_iter()
            .chain(options.split_whitespace())
            .collect::<Vec<_>>(),
        maze,
    )
}

fn first(ran: &Ran) -> Value {
    serde_json::from_str::<Value>(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))[0].clone()
}

#[test]
fn corners_and_costs_give_the_published_answers() {
    let details = |maze, options| first(&piped("solve", maze, &format!("--details {options}")));
    assert_eq!(
        details("[[0,1,1],[1,0,1],[1,1,0]]", "--walls 1 --corners squeeze")["moves"],
        2
    );
    assert_eq!(
        details("[[0,0,1],[1,0,1],[1,0,0]]", "--walls 1 --corners cut")["moves"],
        2
    );
    assert_eq!(
        details(
            include_str!("../fixtures/barrier.csv"),
            "--corners squeeze --diagonal-cost 1"
        )["cost"],
        11
    );
    assert_eq!(details("S..\n...\n..G", "--diagonal-cost 1.4")["cost"], 2.8);
}

#[test]
#[ignore = "needs the public mazes in MAZESCOPE_CORPUS"]
fn courses_take_the_published_number_of_steps_on_the_corpus() {
    let (pacman, cs50) = ("berkeley/mediumMaze.lay", "cs50/maze2.txt");
    for (file, course, algorithm, steps) in [
        (pacman, "cs188", "bfs", 270),
        (pacman, "cs188", "dijkstra", 270),
        (pacman, "cs188", "astar", 222),
        (pacman, "cs188", "dfs", 147),
        (cs50, "cs50", "bfs", 77),
        (cs50, "cs50", "dfs", 194),
    ] {
        let ran = run(&[
            "solve",
            "--details",
            corpus(file).to_str().unwrap(),
            "--course",
            course,
            "-a",
            algorithm,
        ]);
        assert_eq!(first(&ran)["steps"], steps, "{course} {algorithm}");
    }
}

#[test]
fn a_way_that_only_corners_shut_gets_a_note() {
    let ran = piped("solve", "S#\n.G\n", "--diagonal");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    let ran = piped("solve", "S#\n#G\n", "--diagonal");
    assert!(
        ran.code == 1 && ran.err.contains("--corners squeeze"),
        "{ran:?}"
    );
    assert_eq!(piped("solve", "S#G", "--diagonal").err, "");
}

#[test]
fn giving_up_is_never_called_no_way_out() {
    for options in [
        "-a dfs --repeats tree --max-steps 50",
        "-a iddfs --depth-limit 2",
    ] {
        for command in [
            "solve",
            "solve --details",
            "trace",
            "trace --explain",
            "compare",
            "compare --json",
        ] {
            let (command, flags) = command.split_once(' ').unwrap_or((command, ""));
            let ran = piped(command, "S...G", &format!("{flags} {options}"));
            let said = ran.out.clone() + &ran.err;
            assert!(
                said.replace('_', " ").contains("gave up") && !said.contains("no way out"),
                "{ran:?}"
            );
            assert_eq!(
                ran.code,
                if command == "compare" { 1 } else { 2 },
                "{ran:?}"
            );
            assert!(command != "solve" || ran.out.is_empty());
        }
    }
    assert_eq!(piped("solve", "S.#.G", "-a iddfs --depth-limit 5").code, 1);
}

#[test]
fn a_trace_has_the_round_and_its_limit() {
    let steps = piped("trace", "S.G", "-a iddfs --as jsonl").out;
    let field = |line: &str, name: &str| {
        serde_json::from_str::<Value>(line).unwrap()[name]
            .as_u64()
            .unwrap()
    };
    let rounds: Vec<_> = steps
        .lines()
        .map(|line| [field(line, "round"), field(line, "limit"), field(line, "x")])
        .collect();
    assert_eq!(
        rounds,
        [
            [1, 0, 0],
            [2, 1, 0],
            [2, 1, 1],
            [3, 2, 0],
            [3, 2, 1],
            [3, 2, 2]
        ]
    );
    assert!(
        piped("trace", "S.G", "-a idastar --as csv")
            .out
            .lines()
            .next()
            .unwrap()
            .ends_with("waiting,round,limit")
    );
}

#[test]
fn a_files_rules_are_saved_and_give_way_to_flags() {
    let config =
        "{maze: ['S..', '...', '..G'], search: {course: 'cs50', order: 'DRUL', maxSteps: 9}}";
    assert!(
        piped("trace", config, "")
            .out
            .starts_with("Start S at 0,0: BFS · cs50 · repeats first · DRUL")
    );
    assert!(
        piped("trace", config, "--course cs188")
            .out
            .starts_with("Start S at 0,0: BFS · cs188 · repeats copies · UDRL")
    );
    assert!(
        piped("convert", config, "")
            .out
            .contains(r#"{"order": "DRUL", "course": "cs50", "max-steps": 9}"#)
    );
}

#[test]
fn the_parents_in_a_posthoc_trace_are_each_entrys_own_way() {
    for options in [
        "-a bfs --repeats copies",
        "-a iddfs",
        "-a bfs --repeats tree --stop-on added",
    ] {
        let trace: Value = serde_json::from_str(
            &piped("trace", "S..\n...\n..G", &format!("--as posthoc {options}")).out,
        )
        .unwrap();
        let events = trace["events"].as_array().unwrap();
        // The viewer takes the latest event with a parent's id.
        for (index, event) in events
            .iter()
            .enumerate()
            .filter(|(_, event)| event["g"].is_number())
        {
            let parent = |child: &&Value| {
                events[..index]
                    .iter()
                    .rfind(|other| other["id"] == child["pId"])
            };
            assert_eq!(
                event["g"],
                std::iter::successors(Some(event), parent).take(99).count() - 1,
                "{options}: {event}"
            );
        }
    }
}

#[test]
fn scenarios_follow_every_rule() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("yard.scen");
    let map = "type octile\nheight 2\nwidth 4\nmap\n....\n....\n";
    std::fs::write(folder.path().join("yard.map"), map).unwrap();
    std::fs::write(&file, "version 1\n0 yard.map 4 2 0 0 3 0 3\n").unwrap();
    let scenarios = |options: &str| {
        run(&["scenarios", file.to_str().unwrap()]
            .into_iter()
            .chain(options.split(' '))
            .collect::<Vec<_>>())
    };
    for options in ["-a iddfs", "-a bfs --repeats tree"] {
        let report: Value =
            serde_json::from_str(&scenarios(&format!("--json {options}")).out).unwrap();
        let alone = first(&piped(
            "solve",
            "S..G\n....",
            &format!("--details --diagonal {options}"),
        ));
        assert_eq!(report["steps"], alone["steps"], "{options}");
    }
    let ran = scenarios("-a dfs --repeats tree --max-steps 9");
    assert!(
        ran.code == 1 && ran.out.contains("gave up after 9 steps") && !ran.out.contains("no way"),
        "{ran:?}"
    );
}
