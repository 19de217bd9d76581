use proptest::prelude::*;

use super::*;
use crate::model::graph::Graph;
use crate::model::maze::Maze;
use crate::search::tests::graphs::{any_graph, every_graph_rule};
use crate::search::tests::{any_maze, any_rules, seeded};
use crate::search::{Algorithm, Options, Place, Rules, Run};

fn outline(scene: Scene<'_>) -> String {
    let line = |branch: &Branch| {
        let (name, loss) = (
            scene.run.space().name(branch.entry.at),
            branch.status.dead_end_label().unwrap_or(""),
        );
        format!(
            "{}{name} {} {loss}",
            "-".repeat(branch.depth),
            branch.entry.g
        )
        .trim_end()
        .to_owned()
    };
    SearchTree::of(scene, 99)
        .branches
        .iter()
        .map(line)
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn what_leads_nowhere_stays_in_the_tree_with_its_own_numbers() {
    let graph = Graph::sketch("S-A 1, S-B 5, A-B 1, B-G 9");
    let rules = Rules::for_graph(Options::default(), &graph).unwrap();
    let (run, b) = (
        Run::of(&graph, 0, rules),
        [Place::from(graph.find("B").unwrap())],
    );
    assert_eq!(outline(Scene::at(&run, 0)), "S 0");
    assert_eq!(
        outline(Scene {
            pending: &b,
            neighbours_done: Some(0),
            ..Scene::at(&run, 2)
        }),
        "S 0, -A 1, -B 5"
    );
    assert_eq!(
        outline(Scene::at(&run, 3)),
        "S 0, -A 1, --B 2, ---G 11, ---S 7 dropped, -B 5 replaced"
    );
}

#[test]
fn a_deep_tree_is_cut_above() {
    let run = Run::of(
        Maze::sketch(&format!("S{}G", ".".repeat(900))),
        0,
        Rules::maze_defaults(Algorithm::Dfs),
    );
    let tree = SearchTree::of(Scene::at(&run, 800), 20);
    assert!(tree.is_cut_above && (20..25).contains(&tree.branches.len()));
}

/// The tree holds the steps of the round and the frontier, each under its parent, and a part is a part of the whole.
fn holds_the_run(run: &Run, step: u32, limit: usize) {
    let scene = Scene::at(run, step % (run.steps() + 1));
    let whole = SearchTree::of(scene, usize::MAX);
    assert!(whole.is_whole() && SearchTree::of(scene, whole.branches.len()) == whole);
    let mut taken = Vec::new();
    for branch in &whole.branches {
        assert_eq!(
            branch.parent.map(|parent| whole.branches[parent].entry.at),
            branch.entry.parent
        );
        if let BranchStatus::Taken { step } = branch.status {
            assert_eq!(run.step(step).unwrap().taken, branch.entry);
            taken.push(step);
        }
    }
    taken.sort_unstable();
    assert!(
        taken
            .into_iter()
            .eq(whole.round.map_or(1, |round| round.first_step)..=scene.step)
    );
    if run.round(scene.step + 1) == whole.round {
        let waiting = whole
            .branches
            .iter()
            .filter(|branch| branch.status == BranchStatus::Waiting);
        let frontier = run.frontier(scene.step, usize::MAX);
        assert_eq!(
            waiting
                .inspect(|branch| assert!(frontier.contains(&branch.entry)))
                .count(),
            frontier.len()
        );
    }
    let part = SearchTree::of(scene, limit);
    assert!(part.branches.len() <= 2 * limit + 1 && part.current.is_some() == (scene.step > 0));
    assert!(!part.is_whole() || part == whole);
    let mut rest = whole.branches.iter();
    assert!(
        part.branches
            .iter()
            .all(|ours| rest.any(|theirs| (ours.entry, ours.look) == (theirs.entry, theirs.look)))
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_graph_s_tree_holds_its_run(listed in any_graph(), rules in every_graph_rule(), step: u32, limit in 1..20_usize) {
        holds_the_run(&Run::of(&listed.build(), 0, rules), step, limit);
    }

    #[test]
    fn a_maze_s_tree_holds_its_run(maze in any_maze(), rules in any_rules(), step: u32, limit in 1..20_usize) {
        holds_the_run(&Run::of(&maze, 0, rules), step, limit);
    }
}
