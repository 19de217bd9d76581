//! What is asked, what is stated, and the shapes that real answers have.

use super::*;

const SMALL: &str = "S..###./##.###./......./####.#./.....#G";
const ORDER: &str = "0,0 1,0 2,0 2,1 2,2 3,2 4,2 5,2 6,2 6,3 6,4";
const PATH: &str = "Path: 2R2D4R2D";

fn small(options: &str, ask: &str, answer: &str) -> Result<Report, String> {
    checked(
        &Maze::sketch(SMALL).into(),
        options,
        ask,
        &answer.replace("ORDER", ORDER).replace("PATH", PATH),
    )
}

fn message(options: &str, answer: &str) -> String {
    small(options, "", answer).unwrap().marks[0]
        .message
        .to_string()
}

/// A line for each step of A*, from its number, x, y and g.
fn steps(line: impl Fn(usize, &str, &str, usize) -> String) -> String {
    let cells = ORDER.split(' ').filter_map(|cell| cell.split_once(','));
    cells
        .enumerate()
        .map(|(g, (x, y))| line(g + 1, x, y, g) + "\n")
        .collect()
}

#[test]
fn a_stated_cost_is_marked() {
    for (answer, marks) in [
        ("ORDER\nPATH\nCost: 3", "order right, path cost"),
        ("ORDER\nCost: 3", "order right, path cost"),
        ("PATH (cost 9)", "path cost"),
        ("PATH\nThe total cost is 11.", "path cost"),
        ("PATH\nCost:\n11", "path cost"),
        (r#"{"path": "2R2D4R2D", "total_cost": 9}"#, "path cost"),
        ("ORDER\nPATH\nCost: 10.0", "order right, path right"),
        ("**Path:** 2R2D4R2D", "path right"),
        ("Path = 2R2D4R2D, cost = 10", "path right"),
        ("Path = 2R2D4R2D, cost = 12", "path cost"),
        (
            "Path found with total cost of 9 in 0.0 seconds\n2R2D4R2D",
            "path cost",
        ),
        (
            "path=[Point(x=0, y=0), Point(x=1, y=0), Point(x=1, y=1)]",
            "path blocked",
        ),
        ("path - 2r2d4r2d\ncost - 9", "path cost"),
        (
            "Q1) ORDER\nQ2. 2R2D4R2D\nc. cost 10",
            "order right, path right",
        ),
        (
            "\"Path\",\"2R2D4R2D\",\"\"\n\"Cost\",\"9\",\"\"",
            "path cost",
        ),
        (
            "Sheet 7\n{\"path\": \"2R2D4R2D\", \"cost\": 9}",
            "path cost",
        ),
        ("2R2D4R2D, 10 moves", "path right"),
    ] {
        assert_eq!(summary(small("astar", "", answer)), marks, "{answer}");
    }
    assert_eq!(message("astar", "PATH\nCost: 3"), "Its cost is 10, not 3.");
}

fn needs_review(ask: &str, answer: &str) -> bool {
    small("astar", ask, answer).is_err_and(|reason| reason.starts_with("review: "))
}

#[test]
fn a_hedged_cost_needs_review() {
    for hedge in [
        "Cost: A or B",
        "The cost is A or B",
        "Cost: A/B",
        "cost = A-B",
        "Cost: A units, or maybe B",
    ] {
        for cost in [
            hedge.replace('A', "10").replace('B', "11"),
            hedge.replace('A', "9").replace('B', "10"),
        ] {
            assert!(
                needs_review("path,cost", &format!("PATH\n{cost}")),
                "{cost}"
            );
        }
    }
}

#[test]
fn a_remark_about_costs_does_not_replace_the_cost() {
    for cost in [
        "Cost: 10 units",
        "Cost: g(6,4) = 10",
        "Cost: 10,0",
        "Cost: 10\nSo it costs 10",
        "Cost: 10 (each move costs 1)",
        "Cost: 10, 11 steps",
        "Cost: 10\nThe other way would cost 14",
        "Each move costs 1.\nCost: 10",
    ] {
        let points = |cost: &str| {
            small("astar", "path,cost", &format!("PATH\n{cost}")).map(|report| report.points())
        };
        assert_eq!(points(cost), Ok(1.0), "{cost}");
        assert_eq!(points(&cost.replace("10", "13")), Ok(0.5), "{cost}");
    }
    let two = Maze::sketch("S#S/.G.").into();
    let totalled = checked(
        &two,
        "bfs",
        "path,cost",
        "1D1R\nCost: 2\n1D1L\nCost: 2\nTotal cost: 4",
    );
    assert_eq!(summary(totalled), "path right, path right");
}

#[test]
fn a_part_is_not_called_missing_while_an_unread_line_may_be_it() {
    assert!(needs_review("path,cost", "PATH\nCost: ten"));
    assert!(needs_review(
        "order,path",
        "Order: ORDER\nPath: along the middle"
    ));
    assert!(!needs_review("path,cost", "Ada, sheet 7\nPATH"));
    assert!(!needs_review("path,cost", "PATH\nCost: 10\nThanks"));
}

#[test]
fn stated_numbers_are_marked_at_the_first_wrong_one() {
    let table = |wrong: usize| {
        format!(
            "step,x,y,g,h\n{}",
            steps(|step, x, y, g| format!(
                "{step},{x},{y},{g},{}",
                if step >= wrong { 99 } else { 10 - g }
            ))
        )
    };
    assert_eq!(summary(small("astar", "", &table(99))), "order right");
    let mark = small("astar", "", &table(4)).unwrap().marks.remove(0);
    assert_eq!(
        (mark.fault, mark.first_wrong, mark.points),
        (Some(Fault::Numbers), Some(4), 0.0)
    );
    assert!(
        mark.message
            .starts_with("At step 4, 2,1 has h = 7, not 99."),
        "{}",
        mark.message
    );
}

#[test]
fn each_part_that_is_asked_for_must_be_there() {
    for (ask, answer, marks, points) in [
        (
            "order,path,cost",
            "PATH",
            "order missing, path missing",
            0.25,
        ),
        (
            "order,path,cost",
            "Order: ORDER",
            "order right, path missing",
            0.5,
        ),
        (
            "order,path,cost",
            "ORDER",
            "order right, path missing",
            0.75,
        ),
        (
            "order,path,cost",
            "ORDER\nPATH\nCost: 10",
            "order right, path right",
            1.0,
        ),
        ("order", "ORDER", "order right", 1.0),
        ("path", "ORDER", "path right", 1.0),
        ("cost", "cost 10", "path right", 1.0),
        ("numbers", "ORDER", "order missing", 0.0),
    ] {
        let report = small("astar", ask, answer);
        assert_eq!(
            (
                report.as_ref().map(Report::points),
                &*summary(report.clone())
            ),
            (Ok(points), marks),
            "{ask}: {answer}"
        );
    }
    let three = Maze::sketch("S#S#S/....G").into();
    assert_eq!(
        summary(checked(&three, "bfs", "order", "4,0 4,1")),
        "order missing, order missing, order right"
    );
    assert_eq!(
        summary(checked(
            &Maze::sketch("S#G").into(),
            "bfs",
            "path,cost",
            "null"
        )),
        "path right"
    );
}

#[test]
fn a_line_that_may_hold_an_answer_is_marked_or_flagged() {
    assert_eq!(
        summary(small("astar", "", "ORDER\nMy route is 2R3D")),
        "order right, path blocked"
    );
    assert_eq!(
        summary(small("astar", "", "ORDER\nI would go 2R3D")),
        "order right, path blocked"
    );
    assert!(needs_review("", "PATH\nor maybe 2R3D"));
    assert!(!needs_review(
        "",
        "Ada Rudd, homework 3\nORDER\nI hope this is right"
    ));
}

#[test]
fn a_line_for_each_step_is_known_by_its_shape() {
    for answer in [
        steps(|_, x, y, _| format!("Exploring state: ({x}, {y})")),
        steps(|_, x, y, _| format!("current: ({x}, {y})")),
        steps(|_, x, y, _| format!("Knoten ({x}, {y})\n  Nachbar (9, 9)\n  Nachbar (8, 8)")),
        steps(|step, x, y, g| format!("{step}. ({x},{y}) g={g} h={} f=10", 10 - g)),
        steps(|step, x, y, g| {
            format!("[{step}] now at Cell(row={y}, col={x}), cost: {g}, frontier: [(9, 9), (8, 8)]")
        }),
    ] {
        assert_eq!(
            summary(small("astar", "", &format!("Goal: (6, 4)\n{answer}"))),
            "order right",
            "{answer}"
        );
    }
    let slip = steps(|step, x, y, g| format!("{step}. ({x},{y}) g={g} h=1 f=10"));
    assert_eq!(summary(small("astar", "", &slip)), "order numbers");
}

#[test]
fn bare_cells_that_are_a_shortest_path_are_one_unless_the_order_is_asked() {
    let arrows = steps(|_, x, y, _| format!("({x}, {y})"))
        .trim()
        .replace('\n', " -> ");
    assert_eq!(summary(small("bfs", "", &arrows)), "path right");
    assert_eq!(summary(small("bfs", "order", &arrows)), "order convention");
    assert_eq!(
        summary(small("bfs", "", &format!("Order: {arrows}"))),
        "order convention"
    );
}

#[test]
fn paths_on_one_line_may_be_parted_by_spaces() {
    let three = Maze::sketch("S#S#S/...G.").into();
    assert_eq!(
        summary(checked(&three, "bfs", "", "1D3R 1D1R 1D1L")),
        "path right, path right, path right"
    );
    assert_eq!(
        summary(checked(
            &Maze::sketch("S#S/##./..G").into(),
            "bfs",
            "",
            "null 2D"
        )),
        "path right, path right"
    );
}

#[test]
fn with_any_ties_the_path_is_that_of_the_students_own_search() {
    let dear = Maze::sketch("S./9G").into();
    assert_eq!(
        summary(checked(
            &dear,
            "bfs:any-ties",
            "",
            "0,0 0,1 1,0 1,1\nPath: 1D1R"
        )),
        "order right, path right"
    );
    assert_eq!(
        summary(checked(
            &dear,
            "bfs:any-ties",
            "",
            "0,0 1,0 0,1 1,1\nPath: 1D1R"
        )),
        "order right, path longer"
    );
}

#[test]
fn a_mistake_is_named_behind_swapped_coordinates_or_a_harmless_tie() {
    let swapped = message("astar", "0,0 0,1 0,2 1,2 2,2 2,1 2,3");
    assert!(
        swapped.contains("x and y swapped") && swapped.contains("Step 6 should be 3,2. Not 1,2"),
        "{swapped}"
    );
    let path = message("astar", "Path: 0,0 0,1 0,2 1,2 2,2 3,2");
    assert!(
        path.contains("x and y swapped") && path.ends_with("hits the wall at 2,3."),
        "{path}"
    );
    assert_eq!(
        summary(small(
            "astar",
            "",
            &format!("Path:\n{}", steps(|_, x, y, _| format!("{y},{x}")))
        )),
        "path convention"
    );
    let both = message("bfs", "0,0 1,0 2,0 2,1 2,2 3,2 1,2 4,2 5,2");
    assert!(
        both.contains("only loses a tie") && both.contains("Step 9 could be 0,2. Not 5,2"),
        "{both}"
    );
}

#[test]
fn a_path_may_be_drawn_on_the_maze() {
    let drawn = "S**###.\n##*###.\n..*****\n####.#*\n.....#G\n";
    let spaced: String = drawn
        .chars()
        .flat_map(|c| if c == '\n' { vec![c] } else { vec![c, ' '] })
        .collect();
    let digits = drawn
        .replace(['S', 'G', '*'], "2")
        .replace('#', "0")
        .replace('.', "1");
    let cs50 = format!(
        "Maze:\n{}\nSolving...\nStates Explored: 18\nSolution:\n{drawn}",
        drawn.replace('*', ".")
    )
    .replace(". ", " ");
    for answer in [
        drawn,
        &spaced,
        &drawn.replace('*', "\u{1b}[1;32m*\u{1b}[0m"),
        &drawn.replace('\n', "\r"),
        &digits,
        &cs50.replace('#', "█").replace('.', " "),
        &drawn.replace('.', " ").replace('*', "."),
        &drawn.replace('*', "x").replace('\n', "\r\n"),
    ] {
        assert_eq!(summary(small("bfs", "", answer)), "path right", "{answer}");
    }
    assert_eq!(
        summary(small("bfs", "", &drawn.replace("..***", ".****"))),
        "path longer"
    );
    assert_eq!(
        summary(small("bfs", "", &drawn.replace("*****", "**.**"))),
        "path unfinished"
    );
    assert_eq!(
        message("bfs", "S**###.\n##*###.\n..*....\n##*#.#.\n..****G"),
        "Move 5 goes down from 2,2 and hits the wall at 2,3."
    );
    let two = Maze::sketch("S.#.S/#...#/##G##").into();
    assert_eq!(
        summary(checked(&two, "bfs", "", "A*#*B\n#***#\n##G##")),
        "path right, path right"
    );
}
