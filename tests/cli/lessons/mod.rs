//! Every claim that a bundled maze makes, against the search itself.

mod graphs;
mod informed;
mod lesson;
mod notes;
mod puzzles;

use std::collections::HashSet;

use mazescope::{Entry, Fate, Position};
use serde_json::Value;

use crate::support::run;
use lesson::{Lesson, Traced, trace};

fn distance(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// How many cells of open ground lie within `radius` moves of one.
fn diamond(radius: u32) -> usize {
    (2 * radius * (radius + 1) + 1) as usize
}

fn count_within(nodes: &[Entry], centre: Position, radius: u32) -> usize {
    nodes
        .iter()
        .filter(|node| distance(node.at, centre) <= radius)
        .count()
}

#[test]
fn bfs_spreads_in_rings() {
    let (mut lesson, [bfs]) = Lesson::open("bfs-wave", ["bfs"]);
    let (start, open) = (lesson.start, lesson.open_cells().count());
    assert!(bfs.taken.is_sorted_by_key(|node| node.g));
    let (near, waiting) = (
        count_within(bfs.by(5), start, 1) - 1,
        count_within(&bfs.frontier(5), start, 2),
    );
    lesson.says(
        5,
        format!("The {near} cells next to S have been expanded, and the {waiting} beyond them"),
    );
    assert_eq!(count_within(bfs.by(41), start, 4), diamond(4));
    lesson.says(
        41,
        format!(
            "These {} cells are all those within {} moves",
            diamond(4),
            bfs.took(41).g
        ),
    );
    let gap = bfs.took(114);
    assert_eq!(
        lesson
            .open_cells()
            .filter(|at| at.x == gap.at.x)
            .collect::<Vec<_>>(),
        [gap.at]
    );
    lesson.says(114, format!("the gap at {} after {} moves", gap.at, gap.g));
    lesson.says(bfs.steps, format!("G is {} moves away", bfs.moves));
    lesson.says(
        bfs.steps,
        format!("took {} of the {open} open cells", bfs.steps),
    );
}

#[test]
fn dfs_wanders() {
    let (mut lesson, [dfs]) = Lesson::open("dfs-wanders", ["dfs"]);
    assert_eq!(
        run(&["solve", "dfs-wanders", "-a", "bfs"]).out,
        "[\"3R\"]\n"
    );
    lesson.says(0, "only 3 moves");
    let (bottom, fork) = (dfs.frontier(6).pop().unwrap().at, dfs.took(6).at);
    assert_eq!(
        (distance(bottom, lesson.end), dfs.took(7).at.x),
        (2, fork.x - 1)
    );
    lesson.says(
        6,
        format!("({bottom}) lies at the bottom of the stack. Now DFS is at a fork ({fork})"),
    );
    assert!(
        dfs.step(44)
            .neighbours
            .iter()
            .all(|look| !matches!(look.fate, Fate::Added(_) | Fate::Restacked(_)))
    );
    let room = lesson.open_cells().filter(|at| at.x < 7).count();
    assert_eq!(dfs.by(44).iter().filter(|node| node.at.x < 7).count(), room);
    lesson.says(
        44,
        format!("A dead end at {} after all {room} cells", dfs.took(44).at),
    );
    assert_eq!(dfs.took(45).parent, Some(fork));
    lesson.says(44, format!("top of the stack: {}", dfs.took(45).at));
    lesson.says(
        dfs.steps,
        format!("a path of {} moves where 3 would do", dfs.moves),
    );
}

fn times_taken(steps: &[Traced], at: Position) -> usize {
    steps.iter().filter(|step| step.at == at).count()
}

#[test]
fn a_tree_search_takes_the_same_cells_again_and_again() {
    let (mut lesson, [bfs, tree]) = Lesson::traced("remembering", ["bfs", "bfs:repeats=tree"]);
    lesson.says(0, format!("{} open cells", lesson.open_cells().count()));
    assert_eq!(
        (tree[8].at, times_taken(&tree[..9], lesson.start)),
        (lesson.start, 2)
    );
    lesson.says(
        9,
        format!(
            "up to {},{} and back",
            tree[8].line["parent"]["x"], tree[8].line["parent"]["y"]
        ),
    );
    let (early, late) = (bfs.len(), tree.len());
    let seen: HashSet<Position> = tree[..early].iter().map(|step| step.at).collect();
    lesson.says(early as u32, format!("done in {early} steps"));
    lesson.says(
        early as u32,
        format!(
            "{} different cells, and {} ways",
            seen.len(),
            tree[early - 1].line["waiting"]
        ),
    );
    let (moves, above) = (&bfs[early - 1].line["g"], tree[1].at);
    assert_eq!(&tree[late - 1].line["g"], moves);
    lesson.says(late as u32, format!("{moves} moves, after {late} steps"));
    lesson.says(
        late as u32,
        format!("{above} alone {} times", times_taken(&tree, above)),
    );
}

#[test]
fn deepening_pays_in_steps_for_a_small_stack() {
    let (mut lesson, [rounds]) = Lesson::traced("deepening", ["iddfs"]);
    let (ending, beginning) = (&rounds[24].line, &rounds[25].line);
    let same_round = rounds
        .iter()
        .filter(|step| step.line["round"] == ending["round"]);
    let cuts: Vec<&Value> = same_round
        .flat_map(|step| step.line["cut_off"].as_array().unwrap())
        .collect();
    let (round, limit, cut) = (&ending["round"], &ending["limit"], &ending["cut_off"][0]);
    lesson.says(
        25,
        format!(
            "Round {round} went {limit} moves deep, and cut off {} ways",
            cuts.len()
        ),
    );
    lesson.says(25, format!("the one to {},{}.", cut["x"], cut["y"]));
    assert_eq!(rounds[25].at, lesson.start);
    lesson.says(26, format!("Round {} has", beginning["round"]));
    lesson.says(26, format!("may go {} moves", beginning["limit"]));
    let (bfs, last) = (trace("deepening", "bfs"), rounds.len() as u32);
    let [stack, queue] = [&rounds, &bfs].map(|run| {
        run.iter()
            .filter_map(|step| step.line["waiting"].as_u64())
            .max()
    });
    let moves = &bfs.last().unwrap().line["g"];
    assert_eq!(&rounds.last().unwrap().line["g"], moves);
    lesson.says(last, format!("{moves} moves away. That took {last} steps"));
    lesson.says(
        last,
        format!(
            "S {} times, where BFS needs {}.",
            times_taken(&rounds, lesson.start),
            bfs.len()
        ),
    );
    lesson.says(
        last,
        format!(
            "at most {} cells, and the queue of BFS holds {}.",
            stack.unwrap(),
            queue.unwrap()
        ),
    );
}

#[test]
fn mud_makes_bfs_wrong() {
    let (mut lesson, [bfs, dijkstra]) = Lesson::open("mud", ["bfs", "dijkstra"]);
    assert!(
        lesson
            .open_cells()
            .all(|at| [1, 5].contains(&lesson.cost_of(at)))
    );
    lesson.says(0, "Mud costs 5 to enter, and dry ground costs 1");
    let first = *dijkstra
        .taken
        .iter()
        .find(|node| lesson.cost_of(node.at) > 1)
        .unwrap();
    let [early, late] = [&bfs, &dijkstra].map(|run| run.step_of(first.at).unwrap() as u32);
    lesson.says(
        late,
        format!(
            "at {} with g = {}. BFS took that cell back at step {early}",
            first.at, first.g
        ),
    );
    let [wet, dry] = [&bfs, &dijkstra].map(|run| {
        run.path
            .iter()
            .filter(|&&at| lesson.cost_of(at) > 1)
            .count()
    });
    assert_eq!(
        (dry, bfs.moves as u32),
        (0, distance(lesson.start, lesson.end))
    );
    let (dear, cheap) = (bfs.route.cost, dijkstra.route.cost);
    lesson.says(
        bfs.steps,
        format!(
            "{}. But {wet} of them are into mud, so its path costs {dear}",
            bfs.moves
        ),
    );
    lesson.says(
        dijkstra.steps,
        format!(
            "at {} moves, but costs {cheap} instead of {dear}",
            dijkstra.moves
        ),
    );
}

#[test]
fn astar_aims() {
    let (mut lesson, [dijkstra, astar]) = Lesson::open("astar-aims", ["dijkstra", "astar"]);
    let (stopped, turn) = (astar.took(6), astar.took(35));
    assert!(
        astar
            .by(6)
            .iter()
            .all(|node| node.f == stopped.f && node.at.y == lesson.end.y)
    );
    assert_eq!(
        lesson.cost_of(Position::new(stopped.at.x + 1, stopped.at.y)),
        0
    );
    assert_eq!(count_within(dijkstra.by(6), lesson.start, 2), 6);
    lesson.says(
        6,
        format!(
            "f = {} all the way, until the wall stopped it at {}",
            stopped.f.unwrap(),
            stopped.at
        ),
    );
    assert!(
        astar
            .by(34)
            .iter()
            .all(|node| node.f < turn.f && node.at.x <= stopped.at.x)
    );
    assert!(
        astar.taken[34..]
            .windows(2)
            .all(|pair| pair[1].f == turn.f && pair[1].parent == Some(pair[0].at))
    );
    lesson.says(
        35,
        format!(
            "f below {0} led past the wall. Now A* takes {1} with f = {0}",
            turn.f.unwrap(),
            turn.at
        ),
    );
    lesson.says(35, "raises g by 1 and lowers h by 1");
    lesson.says(
        astar.steps,
        format!(
            "in {} steps, with a path of {} moves",
            astar.steps, astar.moves
        ),
    );
    assert_eq!(
        count_within(dijkstra.by(astar.steps), lesson.start, 4),
        diamond(4)
    );
    assert_eq!(
        (dijkstra.moves, dijkstra.steps),
        (astar.moves, 5 * astar.steps)
    );
    lesson.says(
        dijkstra.steps,
        format!("{} steps, 5 times as many", dijkstra.steps),
    );
}

#[test]
fn greedy_is_trapped() {
    let (mut lesson, [greedy, astar]) = Lesson::open("greedy-trap", ["greedy", "astar"]);
    let (door, deep) = (greedy.took(3).at, greedy.took(13));
    assert!(door.y == lesson.end.y && astar.took(3).at == door && !astar.path.contains(&door));
    lesson.says(0, format!("The tunnel at {door}"));
    let outside = greedy
        .frontier(13)
        .iter()
        .filter(|node| node.at.x < door.x)
        .filter_map(|node| node.h)
        .min()
        .unwrap();
    lesson.says(
        13,
        format!(
            "at {} with h = {}, which still beats h = {outside} for",
            deep.at,
            deep.h.unwrap()
        ),
    );
    assert_eq!(greedy.taken.len(), greedy.path.len());
    let (left, instead) = (astar.recording.entry(deep.at, 30).unwrap(), astar.took(30));
    assert!(astar.step_of(deep.at).is_none() && astar.path.contains(&instead.at));
    lesson.says(
        30,
        format!("{} would have f = {}.", left.at, left.f.unwrap()),
    );
    lesson.says(
        30,
        format!(
            "It takes {} with f = {} instead",
            instead.at,
            instead.f.unwrap()
        ),
    );
    lesson.says(
        astar.steps,
        format!("in {} steps against {},", greedy.steps, astar.steps),
    );
    lesson.says(
        astar.steps,
        format!("has {} moves and A*'s has {}.", greedy.moves, astar.moves),
    );
}

#[test]
fn ties_decide_the_work_in_an_open_field() {
    let (mut lesson, [oldest, lower]) = Lesson::open("open-field", ["astar:ties=oldest", "astar"]);
    let (old, near, f) = (oldest.took(3), lower.took(3), lower.took(1).f.unwrap());
    assert!(oldest.by(2) == lower.by(2) && old.since < near.since);
    assert!(
        oldest
            .taken
            .iter()
            .chain(&lower.taken)
            .all(|node| node.f == Some(f))
    );
    lesson.says(
        3,
        format!(
            "Both {0} and {1} have f = {f}. The first search takes {0} because",
            old.at, near.at
        ),
    );
    lesson.says(
        3,
        format!(
            "takes {} because its h is {} rather than {}",
            near.at,
            near.h.unwrap(),
            old.h.unwrap()
        ),
    );
    assert_eq!(lower.taken.len(), lower.path.len());
    lesson.says(lower.steps, format!("in {} steps", lower.steps));
    lesson.says(lower.steps, format!("has f = {f}."));
    let rectangle = (lesson.end.x - lesson.start.x + 1) * (lesson.end.y - lesson.start.y + 1);
    assert_eq!(oldest.path, lower.path);
    lesson.says(
        oldest.steps,
        format!("{rectangle} steps for the same {} moves", lower.moves),
    );
    assert_eq!(oldest.steps, rectangle);
}

#[test]
fn an_overestimate_misses_the_bridge() {
    let (mut lesson, [plain, weighted]) = Lesson::open("overestimate", ["astar", "astar:weight=3"]);
    let (aside, wet, best, waded) = (
        plain.took(8).at,
        weighted.took(8),
        plain.route.cost,
        weighted.route.cost,
    );
    let bridge = lesson
        .open_cells()
        .find(|&at| at.x == wet.at.x + 1 && lesson.cost_of(at) == 1)
        .unwrap();
    assert!(
        plain.path.contains(&bridge)
            && plain.path.contains(&aside)
            && plain.took(7).at == weighted.took(7).at
    );
    lesson.says(
        0,
        format!(
            "costs {} a cell, but there is a bridge at {bridge}.",
            lesson.cost_of(wet.at)
        ),
    );
    lesson.says(0, "multiplies h by 3");
    let dry = weighted.recording.entry(aside, 8).unwrap().f.unwrap();
    lesson.says(
        8,
        format!(
            "aside to {aside}. The weighted one wades in at {} with f = {},",
            wet.at,
            wet.f.unwrap()
        ),
    );
    lesson.says(
        8,
        format!("f = {dry}. In truth, the whole trip that way costs only {best}."),
    );
    assert_eq!(weighted.taken.len(), weighted.path.len());
    assert!(
        plain
            .by(weighted.steps)
            .iter()
            .all(|node| node.at.x < wet.at.x)
    );
    lesson.says(weighted.steps, format!("in {} steps", weighted.steps));
    lesson.says(weighted.steps, format!("a cost of {waded}."));
    lesson.says(
        plain.steps,
        format!(
            "{} steps, and finds the bridge: cost {best} instead of {waded}",
            plain.steps
        ),
    );
}

#[test]
fn two_waves_meet_in_the_middle() {
    let (mut lesson, [bfs, both]) = Lesson::open("meet-in-the-middle", ["bfs", "bidirectional"]);
    let (start, end) = (lesson.start, lesson.end);
    lesson.says(0, format!("G is {} moves", bfs.moves));
    assert_eq!(count_within(bfs.by(26), start, 3), diamond(3));
    assert_eq!(
        [start, end].map(|centre| count_within(both.by(26), centre, 2)),
        [diamond(2); 2]
    );
    lesson.says(26, "26 cells. BFS has one diamond, complete to 3 moves");
    lesson.says(26, "each complete to 2 moves");
    let last = both.step(both.steps);
    let Fate::Met(met) = last.neighbours.last().unwrap().fate else {
        panic!("the waves do not meet")
    };
    assert!(distance(last.taken.at, end) < distance(last.taken.at, start));
    assert_eq!(
        (distance(met.at, start), both.moves),
        (distance(met.at, end), bfs.moves)
    );
    lesson.says(
        both.steps,
        format!(
            "Expanding {} on the side of G finds {} already",
            last.taken.at, met.at
        ),
    );
    lesson.says(both.steps, format!("is {} moves from both", met.g));
    lesson.says(
        bfs.steps,
        format!(
            "{} steps against {}, for the same {} moves",
            bfs.steps, both.steps, bfs.moves
        ),
    );
}

#[test]
fn jump_points_skip_the_plain_cells() {
    let (mut lesson, [astar, jps]) =
        Lesson::open("jump-points", ["astar:diagonal=true", "jps:diagonal=true"]);
    let [low, high] = jps.frontier(1)[..] else {
        panic!("there should be two jump points")
    };
    assert_eq!(jps.step(1).neighbours.len(), astar.frontier(1).len());
    lesson.says(1, format!("all {} neighbours", astar.frontier(1).len()));
    lesson.says(1, format!("just 2 cells: {} and {}.", high.at, low.at));
    let wall: Vec<u32> = (0..lesson.grid.height())
        .filter(|&y| lesson.cost_of(Position::new(6, y)) == 0)
        .collect();
    assert_eq!(
        [high.at.y + 1, low.at.y - 1],
        [wall[0], wall[wall.len() - 1]]
    );
    let road = [2, 3, 4].map(|step| jps.took(step));
    assert!(
        road.windows(2)
            .all(|pair| pair[1].parent == Some(pair[0].at))
    );
    assert!(
        [(6, 9), (8, 8), (9, 7), (10, 6)]
            .iter()
            .all(|&(x, y)| jps.recording.entry(Position::new(x, y), 9).is_none())
    );
    lesson.says(
        4,
        format!(
            "from {} to {} and up to {}.",
            road[0].at, road[1].at, road[2].at
        ),
    );
    let moves: Vec<_> = jps.route.path.moves().collect();
    assert!((1..moves.len()).all(|index| moves[index - 1] == moves[index] || jps.step_of(jps.path[index]).is_some()));
    assert!(jps.path.contains(&high.at) && astar.by(jps.steps).iter().all(|node| node.at.x < 6));
    lesson.says(
        jps.steps,
        format!(
            "in {} steps, by the high road, at a cost of {}.",
            jps.steps, jps.route.cost
        ),
    );
    assert_eq!(astar.route.cost, jps.route.cost);
    lesson.says(astar.steps, format!("{} steps", astar.steps));
    assert_eq!(
        run(&["solve", "jump-points", "-a", "jps", "--diagonal=false"]).code,
        2
    );
    assert_eq!(run(&["solve", "mud", "-a", "jps", "--diagonal"]).code, 2);
}

#[test]
fn bfs_and_astar_look_different_on_the_other_mazes() {
    let solved = |maze, algorithm| -> Value {
        serde_json::from_str(&run(&["solve", maze, "--details", "-a", algorithm]).out).unwrap()
    };
    for maze in ["orchard", "old-town", "ripples", "river-valley"] {
        let [bfs, astar] =
            ["bfs", "astar"].map(|algorithm| solved(maze, algorithm)[0]["steps"].as_u64().unwrap());
        assert!(bfs > 2 * astar, "{maze}: {bfs} against {astar}");
    }
    assert_ne!(
        solved("river-valley", "bfs")[0]["end"],
        solved("river-valley", "astar")[0]["end"]
    );
}
