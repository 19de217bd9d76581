//! A graph as its file lists it, and the rules that make a document of that.

use std::collections::HashSet;

use super::letter_case::{self, Spellings};

use super::named::SHOWN;
pub use super::named::{Named, some_names};
use super::{h_file, points};
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::loaded::NEEDS_A_MAZE;
use crate::files::format::{
    Format, Loaded, Locator, ReadError, ReadOptions, Reading, decode, read_file,
};
use crate::model::graph::{Amount, DuplicateEdge, Graph, GraphBuilder, NodeId};
use crate::model::maze::PointKind;
use crate::search::{HeuristicName, Problem};
use crate::support::text::{closest_name, printable, with_commas};

/// The nodes, edges, h and points that a reader has found so far.
pub struct Listing {
    builder: GraphBuilder,
    format: Format,
    pub is_directed: bool,
    h: Vec<Named<Amount>>,
    /// The tables of a config that names its heuristics. `h` is then empty.
    named_h: Vec<(HeuristicName, Vec<Named<Amount>>)>,
    at: Vec<Named<[f64; 2]>>,
    /// The starts and the ends.
    pub points: [Vec<Named>; 2],
    pub remarks: Vec<String>,
}

impl Listing {
    pub fn new(format: Format, is_directed: bool) -> Self {
        Self {
            builder: GraphBuilder::default(),
            format,
            is_directed,
            h: Vec::new(),
            named_h: Vec::new(),
            at: Vec::new(),
            points: Default::default(),
            remarks: Vec::new(),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.builder.has(name)
    }

    pub fn node_count(&self) -> usize {
        self.builder.names().len()
    }

    pub fn name_points(&mut self, kind: PointKind, names: &[Span]) {
        self.points[kind as usize].extend(names.iter().map(|&name| Named::new(name, ())));
    }

    pub fn has_h(&self) -> bool {
        !self.h.is_empty() || !self.named_h.is_empty()
    }

    /// Whether names are never asked about or merged, as in a language that defines them so.
    fn has_exact_names(&self) -> bool {
        matches!(self.format, Format::Config | Format::Dot)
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

    /// Comes after the edges, as does [`Self::set_positions`].
    pub fn set_h(&mut self, table: Vec<Named<Amount>>) -> Result<(), ReadError> {
        self.admit(&table, "an h")?;
        self.h = table;
        self.named_h.clear();
        Ok(())
    }

    pub fn add_named_h(
        &mut self,
        name: HeuristicName,
        table: Vec<Named<Amount>>,
    ) -> Result<(), ReadError> {
        self.admit(&table, "an h")?;
        self.named_h.push((name, table));
        Ok(())
    }

    pub fn set_positions(&mut self, table: Vec<Named<[f64; 2]>>) -> Result<(), ReadError> {
        self.admit(&table, "a position")?;
        self.at = table;
        Ok(())
    }

    /// Makes lone nodes of the names that only `table` has, unless one looks like a typo of a node that it lacks.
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
            // A name that differs only by case is asked about later.
            if let Some(meant) = closest_name(name, lacking.iter().copied())
                && (self.has_exact_names() || meant.to_lowercase() != name.to_lowercase())
            {
                return Err(ReadError::at(
                    *at,
                    format!(
                        "no edge has the node {}; did you mean {meant}?",
                        quoted(name)
                    ),
                ));
            }
        }
        let known: HashSet<String> = lacking.iter().map(|name| name.to_lowercase()).collect();
        let lone = new.iter().map(|item| &*item.name);
        let lone = some_names(lone.filter(|name| !known.contains(&name.to_lowercase())));
        if !lone.is_empty() {
            self.remarks
                .push(format!("there is {what} but no edge for {lone}"));
        }
        new.iter().try_for_each(|item| {
            self.node(Span {
                at: item.at,
                text: &item.name,
            })
        })
    }

    /// Takes h from the table that the options give, if they give one.
    fn replace_h(&mut self, options: &ReadOptions) -> Result<(), ReadError> {
        if let Some(text) = &options.h_table {
            return self
                .read_h(text)
                .map_err(|error| error.in_file("the table of h"));
        }
        let Some(path) = &options.h_file else {
            return Ok(());
        };
        let bytes = read_file(path)?;
        decode(&bytes)
            .and_then(|text| self.read_h(&text))
            .map_err(|error| error.in_file(path.display()))
    }

    fn read_h(&mut self, text: &str) -> Result<(), ReadError> {
        let lowercase: HashSet<String> = self.builder.names().map(str::to_lowercase).collect();
        h_file::read(text, &|name| lowercase.contains(&name.to_lowercase()))
            .and_then(|table| self.set_h(table))
            .map_err(|error| error.located_in(text))
    }

    /// A line such as `Goal: G1 G2` names several nodes, unless one has that name.
    fn split_lists_of_points(&mut self) {
        for points in &mut self.points {
            let [Named { name, at, .. }] = &points[..] else {
                continue;
            };
            let names = Span {
                at: *at,
                text: name,
            };
            let is_list = !self.builder.has(name)
                && !names.is_blank()
                && names.words().all(|word| self.builder.has(word.text));
            if is_list {
                *points = names.words().map(|word| Named::new(word, ())).collect();
            }
        }
    }

    /// Spells each name in the tables, and in the points of `options`, as its node is spelt.
    fn respell(&mut self, spellings: &Spellings, options: &mut ReadOptions) {
        let names = self.h.iter_mut().map(|item| &mut item.name);
        let names = names.chain(self.at.iter_mut().map(|item| &mut item.name));
        let names = names.chain(self.points.iter_mut().flatten().map(|item| &mut item.name));
        for name in names {
            *name = spellings.spell(name).to_owned();
        }
        for point in options.starts.iter_mut().chain(&mut options.ends) {
            if let Locator::Named(name) = point {
                *name = spellings.spell(name).to_owned();
            }
        }
    }

    /// Makes the document: the graph with its h, its positions and its points.
    pub fn finish(mut self, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
        if options.needs_maze {
            return Err(ReadError::new(NEEDS_A_MAZE));
        }
        let mut options = options.clone();
        self.replace_h(&options)?;
        if options.directed == Some(true) && !self.is_directed {
            self.remarks.push(
                "--directed has no effect, as the file says that its edges are two-way".to_owned(),
            );
        }
        self.split_lists_of_points();
        let ignores_case =
            !self.has_exact_names() && letter_case::is_ignored(self.builder.names(), &options)?;
        let builder = std::mem::take(&mut self.builder);
        let (mut graph, mut doubled) = builder.build(self.is_directed).map_err(ReadError::new)?;
        if ignores_case {
            let spellings = Spellings::of(&graph);
            self.respell(&spellings, &mut options);
            (graph, doubled) = spellings.merge(&graph).map_err(ReadError::new)?;
        }
        let h = by_node(&graph, &self.h);
        let positions = by_node(&graph, &self.at);
        let mut graph = graph.with_h(h).with_positions(positions);
        for (name, table) in &self.named_h {
            let values = by_node(&graph, table);
            graph = graph.with_named_h(name.text(), values);
        }
        self.remarks.extend(on_doubled(&graph, &doubled));
        self.remarks.extend(
            graph
                .using_each_h()
                .filter_map(|graph| on_missing_h(&graph)),
        );
        let (graph, guessed) = points::settle(graph, &self.points, &options, &mut self.remarks)?;
        let mut implied = vec![PointKind::Start, PointKind::End];
        implied.retain(|&kind| {
            self.points[kind as usize].is_empty() && options.locators(kind).is_empty()
        });
        let remarks = self.remarks.iter();
        Ok(Loaded {
            document: Problem::Graph(graph).into(),
            format: self.format,
            remarks: remarks
                .map(|remark| printable(remark).into_owned())
                .collect(),
            reading: Reading::default(),
            lost_by_saving: Some("its format"),
            guessed,
            implied,
        })
    }
}

fn on_missing_h(graph: &Graph) -> Option<String> {
    let lacking = graph
        .nodes()
        .filter(|&node| graph.has_h() && graph.given_h(node).is_none());
    let names = some_names(lacking.map(|node| graph.name(node)));
    let h = graph.h_name().unwrap_or("h");
    (!names.is_empty()).then(|| format!("no {h} is given for {names}, so it is 0 there"))
}

fn by_node<T: Copy>(graph: &Graph, table: &[Named<T>]) -> Vec<(NodeId, T)> {
    table
        .iter()
        .filter_map(|item| Some((graph.find(&item.name)?, item.value)))
        .collect()
}

fn on_doubled(graph: &Graph, doubled: &[DuplicateEdge]) -> Option<String> {
    let (DuplicateEdge { kept, dropped }, others) = doubled.split_first()?;
    let from = graph.name(kept.from);
    let to = graph.name(kept.to);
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
