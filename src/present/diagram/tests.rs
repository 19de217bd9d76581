//! Diagrams are read back as a person would read them, from their glyphs or shapes alone, and compared with the graph.

use unicode_width::UnicodeWidthStr;

use super::geometry::xy;
use super::limits::MAX_NODES;
use super::*;
use crate::model::graph::{Amount, Graph, GraphBuilder, NodeId};
use crate::support::random::Random;

const WITH_H: NodeNumbers = NodeNumbers {
    shows_h: true,
    g_columns: None,
};

/// Two nodes, a cost, and whether there is an arrowhead. Without one the nodes are in order.
type Reading = (usize, usize, String, bool);

fn reading(from: usize, to: usize, cost: String, is_one_way: bool) -> Reading {
    // A line with no label costs 1. `check_cells` sees to it that labels are all there or all gone.
    let cost = if cost.is_empty() { "1".into() } else { cost };
    if is_one_way {
        (from, to, cost, true)
    } else {
        (from.min(to), from.max(to), cost, false)
    }
}

fn expected(drawn: &crate::model::graph::DrawnEdge) -> Reading {
    reading(
        drawn.edge.from.index(),
        drawn.edge.to.index(),
        drawn.edge.cost.to_string(),
        drawn.is_one_way,
    )
}

/// A random tree of 5 to 10 nodes, with up to half as many edges again.
fn sparse(seed: u64) -> Graph {
    let (mut random, mut builder) = (Random::new(seed), GraphBuilder::default());
    let count = random.between(5, 10);
    let name = |node: u32| char::from(b'A' + node as u8).to_string();
    for edge in 1..count + random.between(1, count / 2 + 1) {
        let to = if edge < count {
            edge
        } else {
            random.between(1, count - 1)
        };
        let from = if edge < count {
            random.below(to)
        } else {
            (to + random.between(1, count - 1)) % count
        };
        builder
            .add_edge(
                &name(from),
                &name(to),
                Amount::whole(random.between(1, 30).into()),
            )
            .unwrap();
    }
    let graph = builder.build(seed.is_multiple_of(2)).unwrap().0;
    let h: Vec<_> = graph
        .nodes()
        .map(|node| (node, Amount::whole(random.below(30).into())))
        .collect();
    graph
        .with_h(h)
        .with_points(&[NodeId(0)], &[NodeId(count - 1)])
}

fn text(diagram: &CellDiagram) -> String {
    diagram
        .rows()
        .map(|row| row.iter().map(|cell| &*cell.glyph).collect::<String>() + "\n")
        .collect()
}

/// Follows the line that leaves a box at `x`, `y`. Gives what it read, and the cells that it passed.
fn trace(
    diagram: &CellDiagram,
    (mut x, mut y): (usize, usize),
    mut way: (isize, isize),
) -> (Reading, Vec<CellOwner>) {
    let glyph = |x, y| diagram.cell(x, y).map_or(" ", |cell| &*cell.glyph);
    let is_digit = |x, y| "0123456789.".contains(glyph(x, y));
    let holds =
        |b: &CellBox, x, y| (b.x..b.x + b.width).contains(&x) && (b.y..b.y + b.height).contains(&y);
    let node = |x, y| diagram.boxes.iter().position(|b| holds(b, x, y));
    let (from, mut costs, mut parts, mut has_arrow) =
        (node(x, y).unwrap(), Vec::new(), Vec::new(), false);
    let (right, down, left, up) = ((1, 0), (0, 1), (-1, 0), (0, -1));
    loop {
        (x, y) = (x.wrapping_add_signed(way.0), y.wrapping_add_signed(way.1));
        if let Some(to) = node(x, y) {
            assert!(
                has_arrow != "├┤┬┴".contains(glyph(x, y)),
                "a loose end at {x},{y}\n{}",
                text(diagram)
            );
            costs.dedup();
            if costs.is_empty() {
                return (reading(from, to, String::new(), has_arrow), parts);
            }
            let [(first, y)] = costs[..] else {
                panic!("not one cost on the line to {x},{y}\n{}", text(diagram))
            };
            let cost = (first..)
                .take_while(|&x| is_digit(x, y))
                .map(|x| glyph(x, y))
                .collect();
            return (reading(from, to, cost, has_arrow), parts);
        }
        assert!(
            !has_arrow,
            "an arrowhead points at nothing\n{}",
            text(diagram)
        );
        parts.push(diagram.cell(x, y).unwrap().owner);
        way = match (glyph(x, y), way) {
            ("─", (_, 0)) | ("│", _) => way,
            ("╭", (0, -1)) | ("╰", (0, 1)) => right,
            ("╮", (0, -1)) | ("╯", (0, 1)) => left,
            ("╭", (-1, 0)) | ("╮", (1, 0)) => down,
            ("╰", (-1, 0)) | ("╯", (1, 0)) => up,
            ("►", (1, 0)) | ("▼", (0, 1)) | ("◄", (-1, 0)) | ("▲", (0, -1)) => {
                let is_crossed = matches!(parts[..], [.., CellOwner::Crossing { .. }, _]);
                assert!(
                    !is_crossed,
                    "the arrowhead at {x},{y} could be another line's\n{}",
                    text(diagram)
                );
                has_arrow = true;
                way
            }
            _ if is_digit(x, y) => {
                let first = (0..=x)
                    .rev()
                    .take_while(|&x| is_digit(x, y))
                    .last()
                    .unwrap();
                let after = (x..).find(|&x| !is_digit(x, y)).unwrap();
                let sides = [glyph(first.wrapping_sub(1), y), glyph(after, y)];
                assert!(
                    way.1 == 0 || sides == [" ", " "],
                    "the cost at {x},{y} touches something\n{}",
                    text(diagram)
                );
                costs.push((first, y));
                way
            }
            _ => panic!("the line breaks at {x},{y}\n{}", text(diagram)),
        };
    }
}

fn check_cells(graph: &Graph, diagram: &CellDiagram) {
    let picture = text(diagram);
    assert!(
        picture.lines().all(|line| line.width() == diagram.width),
        "{picture}"
    );
    let mut read = Vec::new();
    for (node, b) in graph.nodes().zip(&diagram.boxes) {
        let spots =
            || (b.y..b.y + b.height).flat_map(|y| (b.x..b.x + b.width).map(move |x| (x, y)));
        let glyphs: String = spots()
            .map(|(x, y)| &*diagram.cell(x, y).unwrap().glyph)
            .collect();
        let h = if graph.has_h() {
            format!("h={}", graph.h(node))
        } else {
            String::new()
        };
        let caption = glyphs.replace(|c| " ╭╮╰╯─│├┤┬┴".contains(c), "");
        assert_eq!(
            caption,
            graph.name(node).replace(' ', "") + &h,
            "\n{picture}"
        );
        for (x, y) in spots() {
            assert_eq!(diagram.node_at(x, y), Some(node));
            let tees = [("├", (1, 0)), ("┬", (0, 1)), ("┤", (-1, 0)), ("┴", (0, -1))];
            let Some(&(_, way)) = tees
                .iter()
                .find(|tee| tee.0 == diagram.cell(x, y).unwrap().glyph)
            else {
                continue;
            };
            let (reading, parts) = trace(diagram, (x, y), way);
            let edge = diagram
                .edges
                .iter()
                .position(|edge| expected(edge) == reading)
                .expect(&picture);
            assert!(parts.iter().all(|&part| match part {
                CellOwner::Crossing { over, under } => over == edge || under == edge,
                _ => part == CellOwner::Line(edge) || part == CellOwner::Cost(edge),
            }));
            let has_label = parts.contains(&CellOwner::Cost(edge));
            assert_eq!(has_label, !graph.has_unit_costs(), "\n{picture}");
            read.push(reading);
        }
    }
    // A two-way line is read from each end.
    let mut wanted: Vec<_> = graph
        .drawn_edges()
        .flat_map(|edge| vec![expected(&edge); 2 - usize::from(edge.is_one_way)])
        .collect();
    wanted.sort();
    read.sort();
    assert_eq!(read, wanted, "\n{picture}");
}

fn check_vector(graph: &Graph, diagram: &VectorDiagram) {
    // Lines are taken as dots about a pixel apart, so that none of the module's geometry judges itself.
    let dots = |edge: &vector::VectorEdge| -> Vec<DiagramPoint> {
        let piece = |ends: &[DiagramPoint]| {
            let (from, along) = (ends[0], ends[1] - ends[0]);
            let count = along.length().ceil().max(1.0);
            (0..=count as u32).map(move |dot| from + along * (f64::from(dot) / count))
        };
        edge.line.windows(2).flat_map(piece).collect()
    };
    let apart = |a: Rect, b: Rect| {
        let along = |a: f64, b: f64, reach: f64| ((a - b).abs() - reach).max(0.0);
        along(a.centre.x, b.centre.x, a.half_size.x + b.half_size.x).hypot(along(
            a.centre.y,
            b.centre.y,
            a.half_size.y + b.half_size.y,
        ))
    };
    let lines: Vec<_> = diagram.edges.iter().map(dots).collect();
    let from_line = |rect, line: &[DiagramPoint]| {
        line.iter()
            .map(|&centre| {
                apart(
                    rect,
                    Rect {
                        centre,
                        half_size: xy(0.0, 0.0),
                    },
                )
            })
            .fold(f64::MAX, f64::min)
    };
    let rects: Vec<Rect> = diagram
        .nodes
        .iter()
        .map(|node| node.rect)
        .chain(
            diagram
                .edges
                .iter()
                .filter_map(|edge| Some(edge.cost.as_ref()?.rect)),
        )
        .collect();
    for (index, &rect) in rects.iter().enumerate() {
        assert!(
            rects[..index].iter().all(|&other| apart(rect, other) > 0.0),
            "{graph:?}"
        );
        let (low, high) = (rect.top_left(), rect.centre + rect.half_size);
        assert!(low.x > 0.0 && low.y > 0.0 && high.x < diagram.width && high.y < diagram.height);
    }
    for (node, drawn) in graph.nodes().zip(&diagram.nodes) {
        assert_eq!(
            drawn
                .name
                .iter()
                .map(|line| &*line.text)
                .collect::<Vec<_>>()
                .join(" "),
            graph.name(node)
        );
        assert_eq!(
            drawn.h.as_ref().map(|h| h.text.clone()),
            graph.has_h().then(|| format!("h={}", graph.h(node)))
        );
        assert!(
            drawn
                .name
                .iter()
                .chain(&drawn.h)
                .all(|label| drawn.distance(label.rect.top_left()) < 0.0)
        );
    }
    assert_eq!(diagram.edges.len(), graph.drawn_edges().count());
    for (index, (edge, drawn)) in graph.drawn_edges().zip(&diagram.edges).enumerate() {
        let touched = |p: DiagramPoint| {
            diagram
                .nodes
                .iter()
                .position(|node| node.distance(p).abs() < 0.5)
                .unwrap()
        };
        let end = drawn
            .arrowhead
            .map_or(*drawn.line.last().unwrap(), |head| head[0]);
        let read = reading(
            touched(drawn.line[0]),
            touched(end),
            drawn.cost.iter().map(|cost| &*cost.text).collect(),
            drawn.arrowhead.is_some(),
        );
        assert_eq!(read, expected(&edge));
        assert!(
            diagram
                .nodes
                .iter()
                .all(|node| lines[index].iter().all(|&dot| node.distance(dot) > -0.5)),
            "{graph:?}"
        );
        assert_eq!(drawn.cost.is_none(), graph.has_unit_costs());
        let Some(cost) = &drawn.cost else { continue };
        let own = from_line(cost.rect, &lines[index]);
        assert!(own > 0.0 && own < 6.0, "{own} in {graph:?}");
        let mut others = lines
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != index);
        assert!(
            others.all(|(_, line)| from_line(cost.rect, line) > 2.0 * own),
            "{graph:?}"
        );
    }
}

fn drawn(graph: &Graph, width: usize, height: usize) -> CellDiagram {
    let embedding = Embedding::of(graph).unwrap();
    check_vector(
        graph,
        &VectorDiagram::new(&embedding, 9.0, 18.0, WITH_H).unwrap(),
    );
    let diagram = CellDiagram::new(&embedding, width, height, true).unwrap();
    check_cells(graph, &diagram);
    diagram
}

fn drawn_whole(graph: &Graph, width: usize, height: usize) -> CellDiagram {
    let mut diagram = drawn(graph, width, height);
    if (diagram.width > width || diagram.height > height)
        && let Some(squeezed) =
            CellDiagram::of_squeezed_tree(&Embedding::of(graph).unwrap(), width, height)
    {
        check_cells(graph, &squeezed);
        diagram = squeezed;
    }
    assert!(
        diagram.width <= width && diagram.height <= height,
        "it does not fit\n{}",
        text(&diagram)
    );
    diagram
}

#[test]
fn small_graphs_are_whole_and_can_be_read_back() {
    for graph in (0..40).map(sparse) {
        drawn_whole(&graph, 56, 16);
    }
}

#[test]
#[ignore = "an exhaustive sweep"]
fn many_more_small_graphs_are_whole() {
    for graph in (40..200).map(sparse) {
        drawn_whole(&graph, 56, 16);
    }
}

/// The roads of Romania, as Russell and Norvig give them.
#[test]
fn twenty_cities_are_whole() {
    let roads = "Arad-Zerind 75, Arad-Sibiu 140, Arad-Timisoara 118, Zerind-Oradea 71, Oradea-Sibiu 151, \
        Timisoara-Lugoj 111, Lugoj-Mehadia 70, Mehadia-Drobeta 75, Drobeta-Craiova 120, Craiova-Rimnicu_Vilcea 146, \
        Craiova-Pitesti 138, Sibiu-Fagaras 99, Sibiu-Rimnicu_Vilcea 80, Rimnicu_Vilcea-Pitesti 97, \
        Fagaras-Bucharest 211, Pitesti-Bucharest 101, Bucharest-Giurgiu 90, Bucharest-Urziceni 85, \
        Urziceni-Hirsova 98, Hirsova-Eforie 86, Urziceni-Vaslui 142, Vaslui-Iasi 92, Iasi-Neamt 87";
    let graph = Graph::sketch(roads);
    let (start, end) = (graph.find("Arad"), graph.find("Bucharest"));
    let h = graph.nodes().map(|node| (node, Amount::whole(100)));
    let graph = graph
        .with_h(h)
        .with_points(start.as_slice(), end.as_slice());
    drawn_whole(&graph, 92, 28);

    // On paper, a character of 1.6 mm is 7.5 points.
    let page = xy(182.0, 170.0);
    let embedding = Embedding::of(&graph).unwrap();
    let fitted = VectorDiagram::fitted_to(page, &embedding, xy(9.0, 18.0), WITH_H).unwrap();
    check_vector(&graph, &fitted);
    let char_mm = 9.0 * (page.x / fitted.width).min(page.y / fitted.height);
    assert!(char_mm >= 1.6, "{char_mm}");
}

#[test]
fn odd_graphs_can_be_read_back() {
    for sketch in [
        "S",
        "S, A, B, G",
        "S-S 3",
        "S>S 3, S>G 1, G>G 12.5, Z | S 4",
        "S>A 1, A>S 2, A>G 3, G>A 3",
        "S-迷路 1000000, 迷路-e\u{301} 0.000001, e\u{301}-G 0 | 迷路 3",
        "S>A, S>B, S>C, S>D, S>E, S>F, S>H, S>I, S>G",
    ] {
        drawn_whole(&Graph::sketch(sketch), 56, 16);
    }
    let mut builder = GraphBuilder::default();
    builder
        .add_edge(
            "The old bridge over the river by the mill",
            "Rimnicu Vilcea",
            Amount::ONE,
        )
        .unwrap();
    drawn_whole(&builder.build(false).unwrap().0, 56, 16);
}

#[test]
fn the_start_is_left_of_the_end_and_the_same_every_time() {
    for graph in (0..10).map(sparse) {
        let diagram = drawn(&graph, 100, 30);
        let is_tree = Embedding::of(&graph).unwrap().tree.is_some();
        assert!(
            is_tree || diagram.boxes[0].x < diagram.boxes[graph.node_count() - 1].x,
            "{}",
            text(&diagram)
        );
        assert_eq!(diagram, drawn(&graph, 100, 30));
    }
}

#[test]
fn given_places_are_kept_even_if_partial_shared_or_in_line() {
    let placed = |places: &[[f64; 2]]| {
        let graph = Graph::sketch("A-B 1, B-G 2, A-G 3, G-S 4");
        drawn_whole(
            &graph
                .clone()
                .with_positions(graph.nodes().zip(places.iter().copied())),
            56,
            16,
        )
        .boxes
    };
    let square = placed(&[[9.0, 9.0], [0.0, 9.0], [0.0, 0.0], [9.0, 0.0]]);
    assert!(square[0].x > square[1].x && square[1].y > square[2].y && square[2].x < square[3].x);
    assert!(
        placed(&[[0.0, 0.0], [1e300, 0.0], [2e300, 0.0], [3e300, 0.0]]).is_sorted_by_key(|b| b.x)
    );
    let partial = placed(&[[5.0, 0.0], [0.0, 0.0]]);
    assert!(partial[0].x > partial[1].x);
    placed(&[[1.0, 1.0]; 4]);
    placed(&[[0.0, 0.0], [f64::NAN, 0.0], [1e-9, 0.0], [1e9, 0.0]]);
}

#[test]
fn too_little_room_gives_a_larger_canvas() {
    for (width, height) in [(0, 0), (20, 5), (200, 2), (3, 100)] {
        drawn(&sparse(1), width, height);
    }
}

#[test]
fn the_room_for_g_is_inside_each_node_and_above_its_name() {
    let numbers = NodeNumbers {
        g_columns: Some(4),
        ..WITH_H
    };
    let graph = sparse(0);
    let diagram = VectorDiagram::new(&Embedding::of(&graph).unwrap(), 9.0, 18.0, numbers).unwrap();
    check_vector(&graph, &diagram);
    for node in &diagram.nodes {
        let centre = node.g_centre.unwrap();
        assert!(
            node.distance(centre + xy(18.0, -9.0)) < 0.0 && centre.y < node.name[0].rect.centre.y
        );
    }
}

#[test]
fn h_can_be_left_out() {
    let embedding = Embedding::of(&sparse(0)).unwrap();
    assert!(!text(&CellDiagram::new(&embedding, 56, 16, false).unwrap()).contains("h="));
    assert!(
        VectorDiagram::new(&embedding, 9.0, 18.0, NodeNumbers::default())
            .unwrap()
            .nodes
            .iter()
            .all(|node| node.h.is_none())
    );
}

#[test]
fn a_graph_past_the_limit_is_refused() {
    let lone: Vec<String> = (0..=MAX_NODES).map(|node| node.to_string()).collect();
    assert_eq!(
        Embedding::of(&Graph::sketch(&lone.join(","))).err(),
        Some(Undrawable::TooLarge)
    );
}

const EXAM: &str = "S>A 2, S>B 5, S>F 1, A>B 1, A>C 6, A>D 4, B>D 2, B>E 7, C>G 3, D>C 1, D>E 3, \
    D>G 7, E>G 2, F>E 12 | S 8, A 6, B 5, C 3, D 4, E 1, F 9, G 0";

/// The revised diagram, which has been read back.
fn revised(diagram: &CellDiagram, graph: &Graph, pins: &[PinnedNode]) -> CellDiagram {
    let revised = diagram.revised(graph, 100, 30, pins).unwrap();
    check_cells(graph, &revised);
    revised
}

/// The names of the nodes that are in both diagrams, but not in the same cells.
fn moved_nodes(old: (&Graph, &CellDiagram), new: (&Graph, &CellDiagram)) -> Vec<String> {
    let centre = |at: CellBox| [at.x + at.width / 2, at.y + at.height / 2].map(|n| n as i32);
    let mut moved = Vec::new();
    for node in old.0.nodes() {
        if let Some(same) = new.0.find(old.0.name(node)) {
            let [x, y] = centre(old.1.boxes[node.index()]);
            if centre(new.1.boxes[same.index()]) != [x + new.1.shift[0], y + new.1.shift[1]] {
                moved.push(old.0.name(node).to_owned());
            }
        }
    }
    moved
}

#[test]
fn another_h_or_cost_moves_nothing_even_in_a_fresh_layout() {
    let graph = Graph::sketch(EXAM);
    let first = drawn_whole(&graph, 64, 20);
    for other in [EXAM.replace("C 3", "C 12"), EXAM.replace("B 5", "B 45")] {
        let other = Graph::sketch(&other);
        let fresh = drawn(&other, 64, 20);
        assert_eq!(fresh.boxes, first.boxes);
        assert_eq!(text(&revised(&first, &other, &[])), text(&fresh));
        assert_eq!(text(&fresh.showing(&graph).unwrap()), text(&first));
    }
}

#[test]
fn a_long_number_moves_no_other_node_and_leaves_room_for_the_earlier_one() {
    for graph in (0..10).map(sparse) {
        let first = drawn(&graph, 100, 30);
        let edge = first.edges[0].edge;
        let changed = graph
            .clone()
            .with_node_h(NodeId(1), Some("12.25".parse().unwrap()))
            .with_cost(edge.from, edge.to, "100.5".parse().unwrap());
        let second = revised(&first, &changed, &[]);
        let moved = moved_nodes((&graph, &first), (&changed, &second));
        assert!(moved.iter().all(|name| name == "B"), "{}", text(&second));
        let back = revised(&second, &graph, &[]);
        check_cells(&changed, &back.showing(&changed).unwrap());
    }
}

#[test]
fn a_graph_grows_edge_by_edge_and_its_nodes_stay() {
    let (edges, _) = EXAM.split_once('|').unwrap();
    let edges: Vec<&str> = edges.split(',').collect();
    let mut graph = Graph::sketch(edges[0]);
    let mut diagram = drawn(&graph, 100, 30);
    for count in 2..=edges.len() {
        let next_graph = Graph::sketch(&edges[..count].join(","));
        let next = revised(&diagram, &next_graph, &[]);
        let moved = moved_nodes((&graph, &diagram), (&next_graph, &next));
        assert!(moved.is_empty(), "{}\n{}", text(&diagram), text(&next));
        graph = next_graph;
        diagram = next;
    }
    revised(&diagram, &Graph::sketch(EXAM), &[]);
    let renamed = Graph::sketch(&edges.join(",").replace('A', "Z"));
    let (was, is) = (graph.find("A").unwrap(), renamed.find("Z").unwrap());
    let after_renaming = revised(&diagram, &renamed, &[]);
    assert_eq!(after_renaming.boxes[is.index()], diagram.boxes[was.index()]);
    assert!(
        diagram
            .revised(&Graph::sketch("P-Q, Q-R"), 100, 30, &[])
            .is_none()
    );
}

#[test]
fn a_moved_node_is_where_it_was_put_also_after_saving_and_undoing() {
    let graph = Graph::sketch("S>A 2, S>B 3, A>B 1, A>G 4, B>G 2");
    let first = drawn(&graph, 100, 30);
    let graph = graph.with_positions(first.positions());
    let node = graph.find("A").unwrap();
    let second = revised(&first, &graph, &[PinnedNode { node, x: -8, y: -3 }]);
    assert_eq!(moved_nodes((&graph, &first), (&graph, &second)), ["A"]);
    let [x, y] = second.shift;
    assert_eq!(
        second.node_at((x - 8) as usize, (y - 3) as usize),
        Some(node)
    );

    let saved = graph.clone().with_positions(second.positions());
    let third = revised(&second, &saved, &[]);
    assert_eq!(third.boxes, second.boxes);
    let offsets = |diagram: &CellDiagram| -> Vec<[f64; 2]> {
        let (_, [x, y]) = diagram.positions().next().unwrap();
        diagram
            .positions()
            .map(|(_, at)| [at[0] - x, at[1] - y])
            .collect()
    };
    assert_eq!(offsets(&drawn(&saved, 90, 28)), offsets(&second));
    assert_eq!(offsets(&revised(&third, &graph, &[])), offsets(&first));
}

#[test]
fn a_tree_is_drawn_from_its_root_down() {
    for (link, cost, width, height) in [(">", 1, 56, 14), ("-", 1, 56, 14), (">", 7, 70, 22)] {
        let edge = |node: usize| format!("{}{link}{node} {cost}", node / 2);
        let graph = Graph::sketch(&Vec::from_iter((2..=15).map(edge)).join(","));
        let diagram = drawn_whole(&graph, width, height);
        let at = |node: usize| diagram.boxes[node - 1];
        for parent in 1..=7 {
            let (left, right) = (at(2 * parent), at(2 * parent + 1));
            assert!(left.y == right.y && left.y > at(parent).y);
            assert!(left.x < at(parent).x && at(parent).x < right.x);
        }
        let roomy = drawn(&graph, 100, 30);
        let dearer = graph.with_cost(NodeId(0), NodeId(1), Amount::whole(3));
        assert_eq!(revised(&roomy, &dearer, &[]).boxes, roomy.boxes);
    }
    let wide = Graph::sketch("S>A 1, S>B 2, S>C 3, S>D 4, S>E 5, A>F 1, C>H 2, C>I 2, C>G 3 | S 3");
    for width in [30, 100] {
        let diagram = drawn(&wide, width, 30);
        assert_eq!(diagram.boxes[wide.starts()[0].index()].y, 0);
    }
}
