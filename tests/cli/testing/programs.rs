//! `mazescope test` on programs as students write them: with the problem in the source, under a
//! fixed name, or typed as a judge would type it.

use std::fs;
use std::path::Path;

use crate::support::{PYTHON, Ran, run_script};

/// A correct search over `neighbours(place)`, to follow a program's data.
const SEARCH: &str = "
def shortest(a, b, neighbours):
    best = {a: (0, [a])}; todo = [a]
    for at in todo:
        for to, cost in neighbours(at):
            if to not in best or best[at][0] + cost < best[to][0]:
                best[to] = (best[at][0] + cost, best[at][1] + [to]); todo.append(to)
    return best.get(b, (-1, None))
def cells(grid, wall, height=None, width=None):
    def beside(at):
        r, c = at
        for y, x in ((r+1, c), (r, c+1), (r-1, c), (r, c-1)):
            if 0 <= y < (height or len(grid)) and 0 <= x < (width or len(grid[0])) and grid[y][x] != wall:
                yield (y, x), 1
    return beside
";
const GRID: &str = "grid = [[0, 0, 1, 0, 0], [1, 0, 1, 0, 0], [0, 0, 0, 0, 1], [0, 1, 1, 0, 0], [0, 0, 1, 1, 0]]\n";

/// Runs `mazescope test WORDS` in `folder`, where `python3` is Python itself.
fn test_in(folder: &Path, words: &str) -> Ran {
    let python_folder = Path::new(&*PYTHON).parent().unwrap().display();
    let count = if words.contains("--count") {
        ""
    } else {
        "--count 8"
    };
    run_script(
        &format!("PATH='{python_folder}':$PATH \"$0\" test {count} {words}"),
        folder,
    )
}

/// Tests `main.py`, which is `program` after the search, among these other files.
fn test_program(program: &str, files: &[(&str, &str)], words: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("main.py"),
        format!("{SEARCH}{program}\n"),
    )
    .unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    test_in(folder.path(), words)
}

#[track_caller]
fn assert_result(ran: &Ran, code: i32, words: &str) {
    assert!(
        ran.code == code && (ran.out.contains(words) || ran.err.contains(words)),
        "{ran:#?}"
    );
}

#[test]
#[ignore = "slow, so .ci/release runs it"]
fn every_case_gets_an_acceptable_exit_code() {
    let folder = Path::new("tests/fixtures/programs");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1) {
        let [command, exits, why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let ran = test_in(folder, command);
        if !exits.contains(&ran.code.to_string()) {
            wrong.push(format!("{command} ({why}): {ran:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_failure_shows_the_grid_alone() {
    let ran = test_in(Path::new("tests/fixtures/programs"), "inline_no_up.py");
    assert_result(&ran, 1, "\n\n    From (");
    assert!(!ran.out.contains("def search"), "{ran:?}");
}

#[test]
fn a_size_that_is_built_in_is_asked_about_and_the_pass_says_so() {
    let program = format!(
        "{GRID}start, goal = (0, 0), (4, 4)\nprint(shortest(start, goal, cells(grid, 1, 5, 5))[1])"
    );
    assert_result(&test_program(&program, &[], "main.py"), 2, "--same-points");
    assert_result(
        &test_program(&program, &[], "main.py --same-points"),
        0,
        "Never varied: the size (5x5), the start and the end.",
    );
}

#[test]
fn a_size_that_the_sample_may_promise_is_asked_about() {
    let program = "grid = open('maze.txt').read().split()\n\
        a, b = (next((r, row.index(m)) for r, row in enumerate(grid) if m in row) for m in 'SG')\n\
        print(shortest(a, b, cells(grid, '#', 4, 6))[1])";
    let files = [("maze.txt", "S..#..\n.#....\n...#.#\n.#...G\n")];
    assert_result(
        &test_program(program, &files, "maze.txt -- python3 main.py"),
        2,
        "--same-size",
    );
    assert_result(
        &test_program(program, &files, "maze.txt --same-size -- python3 main.py"),
        0,
        "(6x4)",
    );
    assert_result(
        &test_program(
            program,
            &files,
            "maze.txt --same-size=false -- python3 main.py",
        ),
        1,
        "Failed",
    );
}

#[test]
fn points_that_were_given_as_row_and_column_are_offered_the_other_way_round() {
    let ran = test_in(
        Path::new("tests/fixtures/programs"),
        "inline_goal.py --end 4,1",
    );
    assert_result(&ran, 2, "--end 1,4");
}

#[test]
fn a_long_path_is_a_bug_only_in_a_search_that_promises_a_best_one() {
    let folder = tempfile::tempdir().unwrap();
    let program = format!(
        "{GRID}start = (0, 0)\ngoal = (4, 4)\nways = [[start]]; seen = set()\n\
         while ways[-1][-1] != goal:\n way = ways.pop(); r, c = way[-1]; seen.add((r, c))\n \
         ways += [way + [(y, x)] for y, x in ((r+1, c), (r, c+1), (r-1, c), (r, c-1)) \
         if 0 <= y < len(grid) and 0 <= x < len(grid) and not grid[y][x] and (y, x) not in seen]\nprint(ways[-1])\n"
    );
    for (name, code, words) in [
        ("dfs.py", 0, "any path is right for DFS"),
        ("bfs.py", 1, "stack-for-queue"),
        ("lab1.py", 2, "-a dfs"),
    ] {
        fs::write(folder.path().join(name), &program).unwrap();
        assert_result(&test_in(folder.path(), name), code, words);
    }
}

#[test]
fn each_of_several_searches_is_checked() {
    let program = |astar: &str| {
        format!(
            "{GRID}start = (0, 0)\ngoal = (4, 4)\npath = shortest(start, goal, cells(grid, 1))[1]\n\
             print('BFS path:', path)\nprint('A* path:', {astar})"
        )
    };
    let ran = test_program(&program("path"), &[], "main.py");
    assert_eq!(ran.out.matches("Checked:").count(), 2, "{ran:?}");
    let detour = program("path[:2] + path if goal[0] < start[0] else path");
    assert_result(
        &test_program(&detour, &[], "main.py"),
        1,
        "more than the shortest",
    );
}

#[test]
fn a_table_that_cannot_be_rewritten_leads_to_no_blame() {
    let program = "graph = {'S': ['A', 'G'], 'A': ['B'], 'B': ['G'], 'G': []}\n\
        tolls = {'SA': 1, 'SG': 9, 'AB': 2, 'BG': 3}\n\
        print(shortest('S', 'G', lambda at: [(to, tolls.get(at + to, 7)) for to in graph[at]])[1])";
    assert_ne!(test_program(program, &[], "main.py --count 12").code, 1);
}

#[test]
fn a_problem_may_be_imported_from_a_file_beside_the_program() {
    let files = [(
        "towns.py",
        "ROADS = {'S': {'A': 1, 'G': 9}, 'A': {'B': 2}, 'B': {'G': 3}, 'G': {}}\n",
    )];
    let program =
        "from towns import ROADS\nprint(shortest('S', 'G', lambda at: ROADS[at].items()))";
    assert_result(
        &test_program(program, &files, "main.py"),
        0,
        "It imports towns.py",
    );
}

#[test]
fn a_judge_s_graph_is_one_way_or_two_way_as_the_program_takes_it() {
    let files = [("input.txt", "4 4\n1\n1 2 3\n2 3 1\n1 3 7\n3 4 1\n")];
    for (reverse, words) in [
        ("[]", "one-way"),
        ("[(v, u, w) for u, v, w in e]", "two-way"),
    ] {
        let program = format!(
            "n, m = map(int, input().split()); s = int(input())\n\
             e = [tuple(map(int, input().split())) for _ in range(m)]; e += {reverse}\n\
             for t in range(1, n + 1): print(shortest(s, t, lambda at: [(v, w) for u, v, w in e if u == at])[0])"
        );
        assert_result(
            &test_program(&program, &files, "input.txt --count 20 -- python3 main.py"),
            0,
            words,
        );
    }
}

#[test]
fn runs_neither_share_nor_change_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let maze = "S..#\n.#..\n...G\n";
    fs::write(folder.path().join("maze.txt"), maze).unwrap();
    // It fails if any earlier run's file is still there.
    let script = "'mkdir lock && \"$0\" solve maze.txt && rm maze.txt'";
    assert_result(
        &test_in(folder.path(), &format!("maze.txt -- sh -c {script} \"$0\"")),
        0,
        "Passed",
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(
        fs::read_to_string(folder.path().join("maze.txt")).unwrap(),
        maze
    );
}

#[test]
fn braces_work_as_powershell_passes_them() {
    let words = "open.txt --count 2 -- python3 draw.py -encodedCommand '' '#' -inputFormat xml -outputFormat text";
    assert_result(
        &test_in(Path::new("tests/fixtures/programs"), words),
        0,
        "Passed",
    );
}

#[test]
fn python_prints_utf_8_unless_the_user_has_chosen_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let program =
        format!("{SEARCH}{GRID}print('\\u2588', shortest((0, 0), (4, 4), cells(grid, 1))[1])\n");
    fs::write(folder.path().join("main.py"), program).unwrap();
    let command = format!("\"$0\" test main.py --count 2 -- {} main.py", *PYTHON);
    // This locale stands for a Windows code page.
    let in_ascii = format!("LC_ALL=C PYTHONCOERCECLOCALE=0 PYTHONUTF8=0 {command}");
    assert_result(&run_script(&in_ascii, folder.path()), 0, "Passed");
    let chosen = format!("PYTHONIOENCODING=cp1252 {command}");
    assert_result(
        &run_script(&chosen, folder.path()),
        2,
        "crashed on main.py itself",
    );
}

#[test]
fn what_is_a_path_only_by_chance_is_not_held_to_be_one() {
    let graph = "graph = {'A': {'B': 1, 'C': 4}, 'B': {'C': 2, 'D': 5}, 'C': {'D': 1}, 'D': {}}\n\
        cost = {to: shortest('A', to, lambda at: graph[at].items())[0] for to in graph}\n";
    for output in [
        "print(cost)",
        "print(*graph); print('Answer', cost['D'])",
        "for to in graph: print(f'Shortest distance from A to {to} is {cost[to]}')",
    ] {
        assert_result(
            &test_program(&format!("{graph}{output}"), &[], "main.py"),
            0,
            "Checked: the number",
        );
    }
}

#[test]
fn a_length_that_counts_cells_is_not_explained_by_other_moves() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(
        "tests/fixtures/programs/cells.py",
        folder.path().join("bfs.py"),
    )
    .unwrap();
    fs::copy(
        "tests/fixtures/programs/cells.txt",
        folder.path().join("in.txt"),
    )
    .unwrap();
    assert_result(
        &test_in(folder.path(), "in.txt -- python3 bfs.py"),
        2,
        "--length cells",
    );
}

#[test]
fn a_crash_on_other_sizes_is_not_named_as_a_bug() {
    let program = "grid = ['S...', '.##.', '....', '.#.G']\nstart = (0, 0)\ngoal = (3, 3)\n\
        print(shortest(start, goal, cells(grid, '#', 4, 4))[1])";
    assert_result(&test_program(program, &[], "main.py"), 0, "the size (4x4)");
}

#[test]
fn of_the_routes_to_every_node_that_to_the_end_is_checked() {
    let program = "graph = {'A': {'B': 1, 'C': 4}, 'B': {'C': 2, 'D': 5}, 'C': {'D': 1}, 'D': {}}\n\
        print({to: {'route': ''.join(shortest('A', to, lambda at: graph[at].items())[1])} for to in graph})";
    assert_result(&test_program(program, &[], "main.py"), 0, "Passed");
}

#[test]
fn a_number_printed_before_a_crash_is_no_answer() {
    let program = format!("{GRID}print(8)\ninput()");
    assert_result(
        &test_program(&program, &[], "main.py"),
        2,
        "crashed on main.py itself",
    );
}

#[test]
fn a_long_path_from_a_program_whose_source_is_not_seen_is_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.txt"), "S..#\n.#..\n...G\n").unwrap();
    let ran = test_in(
        folder.path(),
        "maze.txt -- sh -c '\"$0\" solve - -a dfs' \"$0\"",
    );
    assert_result(&ran, 2, "does not say which search");
}

#[test]
fn a_distance_that_is_known_only_by_its_position_leads_to_no_blame() {
    let program = "graph = {'A': {'B': 4, 'C': 1}, 'B': {'D': 5}, 'C': {'B': 2, 'D': 9}, 'D': {}}\n\
        for to in sorted(graph): print(shortest('A', to, lambda at: graph[at].items())[0])";
    assert_ne!(test_program(program, &[], "main.py --count 12").code, 1);
}
