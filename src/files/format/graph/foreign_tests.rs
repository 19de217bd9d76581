//! Random graphs in other people's conventions are read rightly or asked about, never wrongly.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::files::format::{Locator, ReadOptions, read_any};
use crate::model::graph::{Amount, Graph};
use crate::search::tests::seeded;

/// A user follows at most this many questions.
const MAX_QUESTIONS: usize = 3;

/// Each way that leads from a node to another, with its cost.
type Ways = BTreeSet<(String, String, Amount)>;

#[derive(Clone, Copy, Debug)]
enum Layout {
    Edges,
    /// Edges under their counts, with this between the two numbers.
    Counted(&'static str),
    Headed([&'static str; 3]),
    Pandas,
    Networkx,
    Tuples,
    Dashes,
    Matrix,
    NamedMatrix,
    Colons,
    AdjacencyList,
}

const LAYOUTS: [Layout; 14] = [
    Layout::Edges,
    Layout::Counted(" "),
    Layout::Counted("\n"),
    Layout::Headed(["source", "target", "weight"]),
    Layout::Headed(["node1", "node2", "km"]),
    Layout::Headed(["Origem", "Destino", "Peso"]),
    Layout::Pandas,
    Layout::Networkx,
    Layout::Tuples,
    Layout::Dashes,
    Layout::Matrix,
    Layout::NamedMatrix,
    Layout::Colons,
    Layout::AdjacencyList,
];

const NAMES: [[&str; 8]; 4] = [
    ["0", "1", "2", "3", "4", "5", "6", "7"],
    ["1", "2", "3", "4", "5", "6", "7", "8"],
    ["S", "A", "B", "C", "D", "E", "F", "G"],
    [
        "Arad", "Sibiu", "Iasi", "Lugoj", "Oradea", "Zerind", "Neamt", "Pitesti",
    ],
];

#[derive(Clone, Copy, Debug)]
struct Link {
    from: usize,
    to: usize,
    cost: u64,
}

/// A connected graph, and how someone writes it.
#[derive(Clone, Debug)]
struct Foreign {
    names: Vec<&'static str>,
    links: Vec<Link>,
    has_costs: bool,
    is_directed: bool,
    layout: Layout,
    separator: &'static str,
}

impl Foreign {
    /// The links, with the way back of each that is two-way.
    fn arcs(&self) -> Vec<Link> {
        let mut arcs = self.links.clone();
        if !self.is_directed {
            arcs.extend(self.links.iter().map(|link| Link {
                from: link.to,
                to: link.from,
                ..*link
            }));
        }
        arcs
    }

    fn ways(&self) -> Ways {
        let way = |link: &Link| {
            (
                self.names[link.from].to_owned(),
                self.names[link.to].to_owned(),
                Amount::whole(link.cost),
            )
        };
        self.arcs().iter().map(way).collect()
    }

    fn edge_line(&self, index: usize, link: Link) -> String {
        let from = self.names[link.from];
        let to = self.names[link.to];
        let mut fields = vec![from.to_owned(), to.to_owned()];
        fields.extend(self.has_costs.then(|| link.cost.to_string()));
        match self.layout {
            Layout::Pandas => format!("{index},{}", fields.join(",")),
            Layout::Networkx if self.has_costs => {
                format!("{from} {to} {{'weight': {}}}", link.cost)
            }
            Layout::Networkx => format!("{from} {to} {{}}"),
            Layout::Tuples => format!("({})", fields.join(", ")),
            Layout::Dashes => format!("{from}-{}", fields[1..].join(" ")),
            _ => fields.join(self.separator),
        }
    }

    fn node_line(&self, node: usize) -> String {
        let name = self.names[node];
        let listed = match self.layout {
            Layout::AdjacencyList => self.links.clone(),
            _ => self.arcs(),
        };
        let out = || listed.iter().filter(|link| link.from == node);
        let cost_to = |to| {
            out()
                .find(|link| link.to == to)
                .map_or(0, |link| link.cost)
                .to_string()
        };
        let costs = (0..self.names.len())
            .map(cost_to)
            .collect::<Vec<_>>()
            .join(self.separator);
        let neighbour = |link: &Link| {
            let to = self.names[link.to];
            if self.has_costs {
                format!("({to}, {})", link.cost)
            } else {
                to.to_owned()
            }
        };
        let neighbours = out().map(neighbour).collect::<Vec<_>>().join(" ");
        match self.layout {
            Layout::Matrix => costs,
            Layout::NamedMatrix => format!("{name}{}{costs}", self.separator),
            Layout::Colons => format!("{name}: {neighbours}"),
            _ => format!("{name} {neighbours}"),
        }
    }

    fn text(&self) -> String {
        let columns = if self.has_costs { 3 } else { 2 };
        let mut lines = match self.layout {
            Layout::Counted(gap) => vec![format!("{}{gap}{}", self.names.len(), self.links.len())],
            Layout::Headed(titles) => vec![titles[..columns].join(self.separator)],
            Layout::Pandas => vec![[",source", "target", "weight"][..columns].join(",")],
            Layout::NamedMatrix => vec![format!(
                "{}{}",
                self.separator,
                self.names.join(self.separator)
            )],
            _ => Vec::new(),
        };
        if self.lists_nodes() {
            lines.extend((0..self.names.len()).map(|node| self.node_line(node)));
        } else {
            lines.extend(
                self.links
                    .iter()
                    .enumerate()
                    .map(|(index, &link)| self.edge_line(index, link)),
            );
        }
        lines.join("\n")
    }

    fn lists_nodes(&self) -> bool {
        matches!(
            self.layout,
            Layout::Matrix | Layout::NamedMatrix | Layout::Colons | Layout::AdjacencyList
        )
    }
}

fn foreign_graphs() -> impl Strategy<Value = Foreign> {
    let tree = vec((any::<Index>(), 1..30u64), 3..8);
    let more = vec((any::<Index>(), any::<Index>(), 1..30u64), 1..8);
    let style = (
        select(&NAMES[..]),
        select(&LAYOUTS[..]),
        select(&[" ", ",", "\t", ";", ", "][..]),
    );
    (tree, more, style, any::<bool>(), any::<bool>()).prop_map(
        |(tree, more, (names, layout, separator), has_costs, is_directed)| {
            let names = if matches!(layout, Layout::Matrix) {
                NAMES[0]
            } else {
                names
            };
            let count = tree.len() + 1;
            let mut foreign = Foreign {
                names: names[..count].to_vec(),
                links: Vec::new(),
                has_costs: has_costs && !matches!(layout, Layout::AdjacencyList),
                // An adjacency list with one neighbour a line cannot be told from two-way edges.
                is_directed: is_directed && !matches!(layout, Layout::AdjacencyList),
                layout,
                separator,
            };
            let branches = (1..).zip(tree).map(|(to, (from, cost))| Link {
                from: from.index(to),
                to,
                cost,
            });
            let others = more.into_iter().map(|(from, to, cost)| Link {
                from: from.index(count),
                to: to.index(count),
                cost,
            });
            for mut link in branches.chain(others) {
                link.cost = if foreign.has_costs { link.cost } else { 1 };
                let is_listed = foreign
                    .arcs()
                    .iter()
                    .any(|arc| arc.from == link.from && arc.to == link.to);
                if link.from != link.to && !is_listed {
                    foreign.links.push(link);
                }
            }
            // Edges that show no direction are two-way, so a one-way list has some pair both ways,
            // or counts above it.
            let first = foreign.links[0];
            let has_way_back = foreign
                .links
                .iter()
                .any(|link| link.from == first.to && link.to == first.from);
            let is_counted = matches!(foreign.layout, Layout::Counted(_));
            if is_directed && !has_way_back && !foreign.lists_nodes() && !is_counted {
                foreign.links.push(Link {
                    from: first.to,
                    to: first.from,
                    ..first
                });
            }
            foreign
        },
    )
}

fn ways_of(graph: &Graph) -> Ways {
    let mut ways = Ways::new();
    for from in graph.nodes() {
        for edge in graph.out_edges(from) {
            ways.insert((
                graph.name(from).into(),
                graph.name(edge.to).into(),
                edge.cost,
            ));
        }
    }
    ways
}

/// Whether a text gives the `wanted` graph, at once or by some answers to its questions.
fn can_be_read_as(text: &str, options: &ReadOptions, wanted: &Ways, questions: usize) -> bool {
    match read_any(text.as_bytes(), options) {
        Ok(loaded) => loaded.document.problem().graph().map(ways_of).as_ref() == Some(wanted),
        Err(error) => {
            questions < MAX_QUESTIONS
                && error.choices().iter().any(|choice| {
                    can_be_read_as(
                        text,
                        &options.with_choice(choice).unwrap(),
                        wanted,
                        questions + 1,
                    )
                })
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_foreign_graph_is_read_rightly_or_asked_about(foreign in foreign_graphs()) {
        let point = |name: &str| vec![Locator::Named(name.to_owned())];
        let options = ReadOptions {
            starts: point(foreign.names[0]),
            ends: point(foreign.names[foreign.names.len() - 1]),
            ..ReadOptions::default()
        };
        let text = foreign.text();
        let outcome = read_any(text.as_bytes(), &options).map(|loaded| loaded.format);
        prop_assert!(can_be_read_as(&text, &options, &foreign.ways(), 0), "{text}\n{outcome:?}");
    }
}
