//! The audit of h, against relaxing every edge in floats until nothing changes.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::formulas::with;
use super::graphs::{any_graph, every_graph_rule};
use super::naive;
use super::properties::{any_maze, any_rules, seeded};
use crate::present::explain::{Hindsight, SearchVerdict, best_outcome};
use crate::search::*;

fn check(problem: &Problem, rules: Rules, naive: &naive::Problem, places: &[Place]) {
    let h = |at| (naive.h)(at) * f64::from(rules.weight.thousandths) / 1000.0;
    let edges_from = |&from: &Place| {
        (naive.edges)(from, false)
            .into_iter()
            .map(move |(to, cost)| (from, to, cost))
    };
    let edges: Vec<_> = places.iter().flat_map(edges_from).collect();
    let at_first = |&at| {
        (
            at,
            if naive.ends.contains(&at) {
                0.0
            } else {
                f64::INFINITY
            },
        )
    };
    let mut left: BTreeMap<Place, f64> = places.iter().map(at_first).collect();
    while let Some(&(from, to, cost)) = edges
        .iter()
        .find(|(from, to, cost)| left[to] + cost < left[from])
    {
        left.insert(from, left[&to] + cost);
    }
    let excesses: Vec<f64> = places
        .iter()
        .map(|&at| h(at) - left[&at])
        .filter(|&excess| excess > 1e-6)
        .collect();
    let falls = edges
        .iter()
        .map(|&(from, to, cost)| h(from) - h(to) - cost)
        .filter(|&excess| excess > 1e-6);
    let is_near = |ours: Option<f64>, worst: Option<f64>| match ours.zip(worst) {
        Some((ours, worst)) => (ours - worst).abs() < 1e-3,
        None => ours == worst,
    };

    let audit = HeuristicAudit::of(problem, rules);
    let too_high = audit
        .overestimate
        .map(|found| h(found.at) - left[&found.at]);
    assert!(
        is_near(too_high, excesses.iter().copied().reduce(f64::max)),
        "{audit:?}"
    );
    assert!(is_near(
        too_high,
        audit.overestimate.map(|found| found.excess().to_f64())
    ));
    let fall = audit
        .inconsistency
        .map(|found| h(found.places[0]) - h(found.places[1]) - found.cost.to_f64());
    assert!(is_near(fall, falls.reduce(f64::max)), "{audit:?}");
    let stranded = left.values().filter(|left| left.is_infinite()).count();
    assert_eq!(
        (audit.places, audit.overestimated, audit.stranded),
        (places.len(), excesses.len(), stranded)
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mazes_audit_finds_the_worst_witnesses(maze in any_maze(), rules in any_rules()) {
        let (rules, grid) = (Rules { algorithm: Algorithm::AStar, ..rules }, maze.grid());
        let places: Vec<Place> = grid.positions().filter(|&at| grid.is_open(at)).map(Place::from).collect();
        check(&Problem::from(&maze), rules, &naive::Problem::of_maze(&maze, 0, rules), &places);
    }

    #[test]
    fn a_graphs_audit_finds_the_worst_witnesses(listed in any_graph(), rules in every_graph_rule()) {
        let (rules, graph) = (Rules { algorithm: Algorithm::AStar, ..rules }, listed.build());
        let places: Vec<Place> = graph.nodes().map(Place::from).collect();
        check(&Problem::Graph(graph), rules, &listed.for_naive(rules), &places);
    }

    #[test]
    fn rounding_never_condemns_a_formula(maze in any_maze(), diagonal in any::<bool>(), scale in select(&[1, 3, 7, 1000][..])) {
        for formula in ["sqrt(dx^2+dy^2)", "max(dx,dy)+(sqrt(2)-1)*min(dx,dy)"] {
            let rules = Rules { diagonal, weight: scale.to_string().parse().unwrap(), ..Rules::maze_defaults(Algorithm::AStar) };
            let audit = HeuristicAudit::of(&Problem::from(&maze), with(rules, &format!("({formula})/{scale}")));
            prop_assert_eq!((audit.overestimate, audit.inconsistency), (None, None));
        }
    }

    #[test]
    fn a_formulas_verdict_goes_by_the_facts(maze in any_maze(), rules in any_rules(), formula in select(super::formulas::FORMULAS)) {
        let rules = with(Rules { algorithm: Algorithm::AStar, ..rules }, formula.0);
        let run = Run::of(&maze, 0, rules);
        let (found, least) = (run.outcome().unwrap(), Solver::new(run.problem(), rules.optimal()).solve(0).outcome.cost());
        let hindsight = Hindsight::new(&maze, 0, rules, best_outcome(&maze, 0, rules, found));
        if least.is_some() {
            prop_assert_eq!(SearchVerdict::new(&run, &hindsight).unwrap().is_optimal, found.cost() == least);
        }
    }
}
