//! The public stepper, on each kind of space, against the plain engine.

use proptest::prelude::*;

use super::conventions::every_rule;
use super::graphs::{any_graph, every_graph_rule};
use super::properties::{maze_of, seeded};
use crate::model::graph::{Amount, Graph, GraphBuilder};
use crate::search::*;

/// A graph that shows a search only what a library user's space would.
struct HiddenGraph(Graph);

impl StateSpace for HiddenGraph {
    type State = String;

    fn start(&self) -> String {
        self.0.name(self.0.starts()[0]).to_owned()
    }

    fn is_goal(&self, name: &String) -> bool {
        self.0.ends().contains(&self.0.find(name).unwrap())
    }

    fn successors(&self, name: &String) -> Vec<(String, Cost)> {
        let edges = self.0.out_edges(self.0.find(name).unwrap()).iter();
        edges
            .map(|edge| (self.0.name(edge.to).to_owned(), edge.cost.into()))
            .collect()
    }

    fn heuristic(&self, name: &String) -> Cost {
        self.0.h(self.0.find(name).unwrap()).into()
    }

    fn name(&self, name: &String) -> String {
        name.clone()
    }
}

/// Steps through `search`, and checks each step and frontier against `run`.
fn check<S: PartialEq + std::fmt::Debug>(
    mut search: Search<S>,
    run: &Run,
    state_of: impl Fn(Place) -> Option<S>,
) {
    for step in 0..=run.steps() {
        let frontier = run.frontier(step, usize::MAX).into_iter();
        let frontier: Vec<_> = frontier
            .map(|entry| entry.with_states(&state_of).unwrap())
            .collect();
        assert_eq!(search.frontier(), frontier, "at step {step}");
        assert_eq!(
            search.next(),
            run.step(step + 1)
                .and_then(|next| next.with_states(&state_of))
        );
    }
    let recording = search.finish();
    let outcome = run.outcome().unwrap();
    let path = outcome.way().map(|way| {
        way.places(run.space().start())
            .filter_map(&state_of)
            .collect()
    });
    assert_eq!(recording.states_on_path(), path);
    assert_eq!(recording.cost(), outcome.cost());
    assert_eq!(
        recording.gave_up().is_some(),
        matches!(outcome, Outcome::GaveUp(_))
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_search_steps_through_a_maze_under_every_rule(maze in maze_of(5, 4, &[&[1], &[0, 1, 1, 2, 7]]), rules in every_rule()) {
        let search = Search::new(&maze, 0, rules.options()).unwrap();
        check(search, &Run::by_definition(&maze, 0, rules), Place::as_cell);
    }

    #[test]
    fn a_search_steps_through_a_graph_under_every_rule(listed in any_graph(), rules in every_graph_rule()) {
        let graph = listed.build();
        let search = Search::on_graph(&graph, 0, rules.options()).unwrap();
        check(search, &Run::by_definition(&graph, 0, rules), |place| Some(graph.name(place.as_node()?).to_owned()));
    }

    #[test]
    fn a_space_of_states_is_searched_as_the_same_graph_is(listed in any_graph(), mut rules in every_graph_rule()) {
        // States are numbered as they are met, and nodes by name, so these two rules differ.
        if matches!(rules.ties, Ties::Name | Ties::Path) {
            rules.ties = Ties::Oldest;
        }
        if !rules.may_retake() {
            rules.max_steps = "100".parse().unwrap();
        }
        let graph = listed.build();
        let options = Options { ties: Some(rules.ties), order: Some(rules.order), ..rules.options() };
        let search = Search::in_space(HiddenGraph(graph.clone()), options).unwrap();
        check(search, &Run::by_definition(&graph, 0, rules), |place| Some(graph.name(place.as_node()?).to_owned()));
    }
}

#[test]
fn tree_search_of_a_dense_graph_gives_up_before_it_fills_the_memory() {
    let names: Vec<String> = (0..200).map(|node| node.to_string()).collect();
    let mut builder = GraphBuilder::default();
    for from in &names {
        for to in &names {
            builder.add_edge(from, to, Amount::ONE).unwrap();
        }
    }
    builder.add_node("unreachable").unwrap();
    let (graph, _) = builder.build(true).unwrap();
    let rules = Rules::for_graph("bfs:repeats=tree".parse().unwrap(), &graph).unwrap();
    let result = Solver::new(&graph, rules).solve(0);
    assert_eq!(
        result.outcome,
        Outcome::GaveUp(LimitReached::Entries(10_000_001))
    );
    assert_eq!(result.steps, 50_000);
}
