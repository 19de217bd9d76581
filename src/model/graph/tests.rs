use super::*;

impl Graph {
    /// A test graph in one line, from S to G: `S>A 2, A>G, Z | S 3, A 1`. Edges with `-` for `>` are two-way.
    pub(crate) fn sketch(text: &str) -> Self {
        let (edges, h) = text.split_once('|').unwrap_or((text, ""));
        let mut builder = GraphBuilder::default();
        for item in edges.split(',') {
            match item.trim().split(['>', '-', ' ']).collect::<Vec<_>>()[..] {
                [from, to, cost] => builder.add_edge(from, to, cost.parse().unwrap()),
                [from, to] => builder.add_edge(from, to, Amount::ONE),
                _ => builder.add_node(item.trim()),
            }
            .unwrap();
        }
        let graph = builder.build(edges.contains('>')).unwrap().0;
        let pairs = h.split(',').filter_map(|pair| pair.trim().split_once(' '));
        let h: Vec<_> = pairs
            .map(|(name, h)| (graph.find(name).unwrap(), h.parse().unwrap()))
            .collect();
        let (start, end) = (graph.find("S"), graph.find("G"));
        graph
            .with_h(h)
            .with_points(start.as_slice(), end.as_slice())
    }
}

fn names(graph: &Graph, nodes: impl IntoIterator<Item = NodeId>) -> String {
    nodes
        .into_iter()
        .map(|node| graph.name(node))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn names_sort_without_case_with_digits_as_numbers_and_then_by_code_point() {
    let graph = Graph::sketch("n10, b, n2, B, a, n02, 10, 9, n, n2a, é, Z");
    assert_eq!(
        names(&graph, graph.nodes()),
        "9 10 a B b n n02 n2 n2a n10 Z é"
    );
    assert!(
        graph
            .nodes()
            .all(|node| graph.find(graph.name(node)) == Some(node))
    );
    assert_eq!(graph.find("A"), None);
}

#[test]
fn a_doubled_edge_keeps_its_first_place_and_its_least_cost() {
    let graph = Graph::sketch("S-B 5, S-A 1, B-S 2, S-S 1");
    let start = graph.starts()[0];
    assert_eq!(
        names(&graph, graph.out_edges(start).iter().map(|exit| exit.to)),
        "B A S"
    );
    assert_eq!(
        names(
            &graph,
            graph.out_edges_by_name(start).iter().map(|exit| exit.to)
        ),
        "A B S"
    );
    assert_eq!(
        graph.cost(start, graph.find("B").unwrap()),
        Some(Amount::whole(2))
    );
}

#[test]
fn opposite_edges_are_one_line_only_if_they_cost_the_same() {
    let graph = Graph::sketch("S>A 2, A>S 2, A>G 1, G>A 3");
    assert_eq!(
        graph
            .drawn_edges()
            .map(|edge| edge.is_one_way)
            .collect::<Vec<_>>(),
        [false, true, true]
    );
}

#[test]
fn amounts_are_exact_and_bounded() {
    let amount = |text: &str| text.parse::<Amount>();
    assert_eq!(
        amount("0.1").unwrap().millionths + amount("0.2").unwrap().millionths,
        300_000
    );
    assert_eq!(
        amount("999999.999999").unwrap().to_string(),
        "999999.999999"
    );
    assert!(matches!(amount("-1"), Err(GraphError::Negative(_))));
    assert!(matches!(amount("1e7"), Err(GraphError::TooLarge(_))));
    assert!(matches!(amount("NaN"), Err(GraphError::NotANumber(_))));
}

#[test]
fn a_change_of_h_touches_only_the_table_in_use() {
    let graph = Graph::sketch("S-A 1, A-G 1");
    let a = graph.find("A").unwrap();
    let graph = graph
        .with_named_h("h1", [(a, Amount::whole(1))])
        .with_named_h("h2", [(a, Amount::whole(2))]);
    assert_eq!((graph.h_name(), graph.h(a)), (Some("h1"), Amount::ONE));
    assert_eq!(graph.clone().using_h("h2"), graph);

    let changed = graph.using_h("h2").with_node_h(a, Some(Amount::whole(9)));
    assert_eq!(
        Vec::from_iter(changed.every_h(a)),
        [1, 9].map(Amount::whole)
    );
    let renamed = Graph::sketch("S-Z 1, Z-G 1");
    let old_name = |node| renamed.name(node).replace('Z', "A");
    let carried = renamed
        .clone()
        .with_tables_of(&changed, |node| changed.find(&old_name(node)));
    assert_eq!(carried.h(renamed.find("Z").unwrap()), Amount::whole(9));
}

#[test]
fn taking_back_the_only_h_leaves_no_table() {
    let graph = Graph::sketch("S-G 1");
    let with_h = graph.clone().with_node_h(NodeId(1), Some(Amount::ONE));
    assert!(with_h.has_h());
    assert_eq!(with_h.with_node_h(NodeId(1), None), graph);
}

#[test]
fn a_cost_changes_both_ways_only_on_a_two_way_edge() {
    let changed = |sketch| Graph::sketch(sketch).with_cost(NodeId(0), NodeId(1), Amount::whole(7));
    assert_eq!(changed("S-G 1"), Graph::sketch("S-G 7"));
    assert_eq!(changed("S>G 1, G>S 1"), Graph::sketch("S>G 1, G>S 7"));
}
