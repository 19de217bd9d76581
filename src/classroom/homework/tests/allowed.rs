use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::sample::select;

use super::super::orders::agreed;
use super::*;
use crate::model::maze::{Direction, Position};
use crate::search::tests::{any_maze, any_rules, seeded};
use crate::search::{Algorithm, Order, Place, Run, Ties};

type Orders = BTreeSet<Vec<(u32, u32)>>;

/// A textbook search with a plain list, run again for every neighbour order at every step and every choice in a tie.
#[derive(Clone)]
struct Textbook<'m> {
    maze: &'m Maze,
    algorithm: Algorithm,
    list: Vec<Position>,
    g: HashMap<Position, u32>,
    taken: Vec<Position>,
}

impl Textbook<'_> {
    fn every_order(&self, orders: &mut Orders) {
        let end = self.maze.ends()[0].at;
        if self.list.is_empty() || self.taken.last() == Some(&end) {
            orders.insert(self.taken.iter().map(|at| (at.x, at.y)).collect());
            return;
        }
        let rank = |index: usize| {
            let at = self.list[index];
            let h = at.x.abs_diff(end.x) + at.y.abs_diff(end.y);
            match self.algorithm {
                Algorithm::Bfs => index as u32,
                Algorithm::Dfs => !(index as u32),
                Algorithm::Dijkstra => self.g[&at],
                Algorithm::Greedy => h,
                _ => self.g[&at] + h,
            }
        };
        let best = (0..self.list.len()).map(rank).min();
        for index in (0..self.list.len()).filter(|&index| Some(rank(index)) == best) {
            let mut lists = Vec::new();
            for order in Order::all().take(if self.algorithm.method().ranked_by().is_some() {
                1
            } else {
                24
            }) {
                let next = self.after(index, order.moves());
                if !lists.contains(&next.list) {
                    next.every_order(orders);
                    lists.push(next.list);
                }
            }
        }
    }

    fn after(&self, index: usize, order: [Direction; 4]) -> Self {
        let (mut next, grid) = (self.clone(), self.maze.grid());
        let from = next.list.remove(index);
        next.taken.push(from);
        for to in order
            .into_iter()
            .filter_map(|way| grid.walk(from, way))
            .filter(|to| !self.taken.contains(to))
        {
            let g = self.g[&from] + u32::from(grid.get(to).unwrap());
            let is_new = !self.g.contains_key(&to);
            if is_new
                || self.algorithm == Algorithm::Dfs
                || self.algorithm.method().ranked_by().is_some() && g < self.g[&to]
            {
                next.list.retain(|&at| at != to);
                next.list.push(to);
                next.g.insert(to, g);
            }
        }
        next
    }
}

fn places(cells: &[Position]) -> Vec<Place> {
    cells.iter().map(|&at| at.into()).collect()
}

fn accepted(maze: &Maze, rules: Rules, so_far: &[Position], orders: &mut Orders) {
    let run = Run::guided_by(maze, 0, rules, &places(so_far));
    let is_allowed = agreed(&run, &places(so_far)) as usize == so_far.len();
    if is_allowed && run.steps() as usize == so_far.len() {
        orders.insert(so_far.iter().map(|at| (at.x, at.y)).collect());
    } else if is_allowed {
        maze.grid()
            .positions()
            .for_each(|at| accepted(maze, rules, &[so_far, &[at]].concat(), orders));
    }
}

#[test]
fn any_ties_accepts_just_the_orders_that_some_choices_give() {
    for sketch in ["S../.../..G", ".S./.#./..G", "S2./.3./.2G", ".S#G/..#."] {
        let maze = Maze::sketch(sketch);
        let start = maze.starts()[0].at;
        for algorithm in [
            Algorithm::Bfs,
            Algorithm::Dfs,
            Algorithm::Dijkstra,
            Algorithm::Greedy,
            Algorithm::AStar,
        ] {
            let (mut expected, mut found) = (Orders::new(), Orders::new());
            Textbook {
                maze: &maze,
                algorithm,
                list: vec![start],
                g: [(start, 0)].into(),
                taken: vec![],
            }
            .every_order(&mut expected);
            accepted(&maze, Rules::maze_defaults(algorithm), &[], &mut found);
            assert_eq!(found, expected, "{algorithm} on {sketch}");
        }
    }
}

fn listed_run(maze: &Maze, rules: Rules) -> String {
    Run::of(maze, 0, rules)
        .order()
        .fold("Order:\n".into(), |list, place| {
            list + &format!("{}\n", place.as_cell().unwrap())
        })
}

fn with_jumps(maze: &Maze, rules: Rules) -> Rules {
    let jumping = Rules {
        algorithm: Algorithm::Jps,
        ..rules
    };
    if Rules::for_grid(jumping.options(), maze.grid()).is_ok() {
        jumping
    } else {
        rules
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_run_by_other_tie_rules_is_allowed_and_is_recognised(
        maze in any_maze(),
        set in any_rules(),
        order in select(Order::all().collect::<Vec<_>>()),
        ties in select(Ties::ALL),
        jumps in any::<bool>(),
    ) {
        let set = if jumps { with_jumps(&maze, set) } else { set };
        let answer = listed_run(&maze, Rules { order, ties, ..set });
        let loose = marked(&maze, set, Strictness::AnyTies, answer.as_bytes()).unwrap();
        prop_assert_eq!(loose.first_fault(), None);
        let strict = marked(&maze, set, Strictness::Exact, answer.as_bytes()).unwrap();
        let expected = (answer != listed_run(&maze, set)).then_some(Fault::Convention);
        prop_assert_eq!(strict.marks[0].fault, expected);
        prop_assert!(!strict.marks[0].message.contains("right with --any-ties"), "{}", strict.marks[0].message);
    }
}
