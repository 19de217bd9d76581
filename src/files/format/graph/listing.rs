//! A graph as its file lists it, and the rules that make a document of that.

use std::collections::HashSet;

use super::line::{Arrow, Stated, amount, fields, is_name, is_number, unquoted};
use super::{h_file, points};
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::loaded::NEEDS_A_MAZE;
use crate::files::format::{Format, Loaded, ReadError, ReadOptions, Reading};
use crate::model::graph::{Amount, DuplicateEdge, Graph, GraphBuilder, NodeId};
use crate::model::maze::PointKind;
use crate::search::Problem;
use crate::support::text::{clipped, closest_name, listed_up_to, printable, with_commas};

/// How many names a message shows.
const SHOWN: usize = 6;

/// What a file says of a node, and where.
pub struct Named<T = ()> {
    pub name: String,
    pub at: usize,
    pub value: T,
}

impl<T> Named<T> {
    pub fn new(name: Span, value: T) -> Self {
        Self {
            name: name.text.to_owned(),
            at: name.at,
            value,
        }
    }
}

pub struct Listing {
    builder: GraphBuilder,
    format: Format,
    pub is_directed: bool,
    h: Vec<Named<Amount>>,
    at: Vec<Named<[f64; 2]>>,
    /// The starts and the ends.
    pub points: [Vec<Named>; 2],
    pub remarks: Vec<String>,
}

impl Listing {
    pub fn new(format: Format, is_directed: bool) -> Self {
        let (builder, points) = Default::default();
        Self {
            builder,
            format,
            is_directed,
            h: Vec::new(),
            at: Vec::new(),
            points,
            remarks: Vec::new(),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.builder.has(name)
    }

    pub fn node_count(&self) -> usize {
        self.builder.names().len()
    }

    pub fn is_empty(&self) -> bool {
        self.node_count() == 0
    }

    pub fn name_points(&mut self, kind: PointKind, names: &[Span]) {
        self.points[kind as usize].extend(names.iter().map(|&name| Named::new(name, ())));
    }

    /// Tells of the lines above the graph, other than counts, and refuses one that is a faulty edge.
    pub fn pass_over(&mut self, lines: &[Span]) -> Result<(), ReadError> {
        let mut prose = lines
            .iter()
            .filter(|&&line| !fields(line, 4).iter().all(|field| is_number(field.text)));
        let is_node = |field: &Span| is_name(field.text) && self.has(field.text);
        let is_faulty = |line: &&Span| match &fields(**line, 8)[..] {
            [first, _] => is_node(first),
            all @ [_, .., last] => {
                all.iter().any(is_node) && (all.len() == 3 || is_number(last.text))
            }
            _ => false,
        };
        if let Some(line) = prose.clone().find(is_faulty) {
            return Err(ReadError::at(
                line.at,
                "this line names a node, but is not like those below; mend or remove it",
            ));
        }
        if let Some(&first) = prose.next() {
            let more = Some(prose.count())
                .filter(|&more| more > 0)
                .map(|more| format!(" and {} more", with_commas(more)));
            self.remarks.push(format!(
                "passed over the line {}{}",
                quoted(unquoted(first).text),
                more.unwrap_or_default()
            ));
        }
        Ok(())
    }

    pub fn node(&mut self, name: Span) -> Result<(), ReadError> {
        self.builder
            .add_node(name.text)
            .map_err(|error| ReadError::at(name.at, error))
    }

    pub fn edge(&mut self, from: Span, to: Span, cost: Amount) -> Result<(), ReadError> {
        let added = self.builder.add_edge(from.text, to.text, cost);
        added.map_err(|error| {
            ReadError::at(if self.has(from.text) { to.at } else { from.at }, error)
        })
    }

    pub fn add(
        &mut self,
        Stated {
            from,
            to,
            cost,
            way,
        }: Stated,
    ) -> Result<(), ReadError> {
        let Some(to) = to else { return self.node(from) };
        let cost = cost.map_or(Ok(Amount::ONE), amount)?;
        self.edge(from, to, cost)?;
        if way == Arrow::Both && self.is_directed {
            self.edge(to, from, cost)
        } else {
            Ok(())
        }
    }

    /// Comes after the edges, as does [`Self::set_positions`].
    pub fn set_h(&mut self, table: Vec<Named<Amount>>) -> Result<(), ReadError> {
        self.admit(&table, "an h")?;
        self.h = table;
        Ok(())
    }

    pub fn set_positions(&mut self, table: Vec<Named<[f64; 2]>>) -> Result<(), ReadError> {
        self.admit(&table, "a position")?;
        self.at = table;
        Ok(())
    }

    /// Makes lone nodes of the names that only `table` has, unless one looks like a slip for a node that it lacks.
    fn admit<T>(&mut self, table: &[Named<T>], what: &str) -> Result<(), ReadError> {
        let mut given = HashSet::new();
        if let Some(Named { name, at, .. }) = table.iter().find(|item| !given.insert(&*item.name)) {
            return Err(ReadError::at(
                *at,
                format!("{} has {what} already; keep one of the two", quoted(name)),
            ));
        }
        let new: Vec<_> = table.iter().filter(|item| !self.has(&item.name)).collect();
        if new.is_empty() {
            return Ok(());
        }
        let mut lacking: Vec<_> = self
            .builder
            .names()
            .filter(|name| !given.contains(name))
            .collect();
        lacking.sort_unstable();
        for Named { name, at, .. } in new.iter().take(SHOWN) {
            if let Some(meant) = closest_name(name, lacking.iter().copied()) {
                return Err(ReadError::at(
                    *at,
                    format!(
                        "no edge has the node {}; did you mean {meant}?",
                        quoted(name)
                    ),
                ));
            }
        }
        self.remarks.push(format!(
            "there is {what} but no edge for {}",
            some_names(new.iter().map(|item| &*item.name))
        ));
        new.iter().try_for_each(|item| {
            self.node(Span {
                at: item.at,
                text: &item.name,
            })
        })
    }

    pub fn finish(mut self, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
        if options.needs_maze {
            return Err(ReadError::new(NEEDS_A_MAZE));
        }
        if let Some(path) = &options.h_file {
            h_file::apply(path, &mut self)?;
        }
        if options.directed == Some(true) && !self.is_directed {
            self.remarks.push(
                "--directed has no effect, as the file says that its edges are two-way".to_owned(),
            );
        }
        // A line such as `Goal: G1 G2` names several nodes, unless one has that name.
        for points in &mut self.points {
            if let [Named { name, at, .. }] = &points[..]
                && let names = (Span {
                    at: *at,
                    text: name,
                })
                && !self.builder.has(name)
                && names.words().all(|word| self.builder.has(word.text))
                && !names.is_blank()
            {
                *points = names.words().map(|word| Named::new(word, ())).collect();
            }
        }
        let (graph, doubled) = self
            .builder
            .build(self.is_directed)
            .map_err(ReadError::new)?;
        let (h, at) = (by_node(&graph, &self.h), by_node(&graph, &self.at));
        let graph = graph.with_h(h).with_positions(at);
        self.remarks.extend(on_doubled(&graph, &doubled));
        let lacking = graph
            .nodes()
            .filter(|&node| graph.has_h() && graph.given_h(node).is_none());
        let lacking = some_names(lacking.map(|node| graph.name(node)));
        if !lacking.is_empty() {
            self.remarks
                .push(format!("no h is given for {lacking}, so it is 0 there"));
        }
        let (graph, guessed) = points::settle(graph, &self.points, options, &mut self.remarks)?;
        let mut implied = vec![PointKind::Start, PointKind::End];
        implied.retain(|&kind| {
            self.points[kind as usize].is_empty() && options.locators(kind).is_empty()
        });
        Ok(Loaded {
            document: Problem::Graph(graph).into(),
            format: self.format,
            remarks: self
                .remarks
                .iter()
                .map(|remark| printable(remark).into_owned())
                .collect(),
            reading: Reading::default(),
            lost_by_saving: Some("its format"),
            guessed,
            implied,
        })
    }
}

fn by_node<T: Copy>(graph: &Graph, table: &[Named<T>]) -> Vec<(NodeId, T)> {
    table
        .iter()
        .filter_map(|item| Some((graph.find(&item.name)?, item.value)))
        .collect()
}

fn on_doubled(graph: &Graph, doubled: &[DuplicateEdge]) -> Option<String> {
    let (DuplicateEdge { kept, dropped }, others) = doubled.split_first()?;
    let (from, to) = (graph.name(kept.from), graph.name(kept.to));
    let edge = if graph.is_directed() {
        format!("from {from} to {to}")
    } else {
        format!("between {from} and {to}")
    };
    let others = if others.is_empty() {
        String::new()
    } else {
        format!(", as for {} more", with_commas(others.len()))
    };
    Some(format!(
        "the edge {edge} is listed at {} and at {dropped}; the cheaper is kept{others}",
        kept.cost
    ))
}

/// `A, B and C`, or the first few and how many more there are.
pub fn some_names<'a>(names: impl Iterator<Item = &'a str>) -> String {
    listed_up_to(names.map(|name| clipped(name, 30)), SHOWN, "and")
}
