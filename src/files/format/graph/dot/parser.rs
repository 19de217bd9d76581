//! A recursive-descent parser for DOT. It gives each node and edge with the attributes that hold for it.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::token::{Token, scan};
use crate::files::format::ReadError;
use crate::files::format::graph::dict::edge_set::{Attribute, AttributedEdge, Word};
use crate::files::format::graph::line::Arrow;
use crate::model::graph::{GraphError, MAX_EDGES, MAX_NODES};

const MAX_DEPTH: usize = 64;
/// Graphviz knows fewer attributes than this for a node or an edge.
const MAX_ATTRIBUTES: usize = 100;
/// How often edges and subgraphs may mention nodes, which bounds the work that a short file can ask for.
const MAX_MENTIONS: usize = 8 * MAX_EDGES;

/// The attributes of a node that are read.
const NODE_ATTRIBUTES: [&str; 4] = ["h", "heuristic", "pos", "role"];

type Attributes<'a> = Rc<[Attribute<'a>]>;

pub struct DotNode<'a> {
    pub name: Word<'a>,
    pub attributes: Attributes<'a>,
}

/// A graph as DOT states it.
#[derive(Default)]
pub struct DotGraph<'a> {
    pub is_digraph: bool,
    pub nodes: Vec<DotNode<'a>>,
    pub edges: Vec<AttributedEdge<'a>>,
    /// The offset after its closing brace.
    pub end: usize,
}

/// The graph or a subgraph: the defaults that hold in it, and its nodes as indices.
#[derive(Clone, Default)]
struct Scope<'a> {
    node_defaults: Attributes<'a>,
    edge_defaults: Attributes<'a>,
    members: Vec<usize>,
}

pub struct Parser<'a> {
    text: &'a str,
    next: Token<'a>,
    graph: DotGraph<'a>,
    node_indices: HashMap<Cow<'a, str>, usize>,
    /// A subgraph that is named again goes on where it left off.
    subgraphs: HashMap<Cow<'a, str>, Scope<'a>>,
    /// In a `strict` graph, the index of the one edge between two nodes.
    strict_edges: Option<HashMap<(usize, usize), usize>>,
    mentions: usize,
}

impl<'a> Parser<'a> {
    /// Reads up to and including the first brace.
    pub fn open(text: &'a str) -> Result<Self, ReadError> {
        let mut parser = Self {
            text,
            next: scan(text, 0)?,
            graph: DotGraph::default(),
            node_indices: HashMap::new(),
            subgraphs: HashMap::new(),
            strict_edges: None,
            mentions: 0,
        };
        if parser.skip("strict")? {
            parser.strict_edges = Some(HashMap::new());
        }
        parser.graph.is_digraph = parser.skip("digraph")?;
        if !parser.graph.is_digraph {
            parser.expect("graph")?;
        }
        if !parser.next.is("{") {
            parser.name()?;
        }
        parser.expect("{")?;
        Ok(parser)
    }

    pub fn finish(mut self) -> Result<DotGraph<'a>, ReadError> {
        self.statements(&mut Scope::default(), 0)?;
        self.graph.end = self.next.end;
        Ok(self.graph)
    }

    fn take(&mut self) -> Result<Word<'a>, ReadError> {
        let next = scan(self.text, self.next.end)?;
        Ok(std::mem::replace(&mut self.next, next).word)
    }

    /// Takes the next token if it is `keyword`, and says whether it was.
    fn skip(&mut self, keyword: &str) -> Result<bool, ReadError> {
        let is_there = self.next.is(keyword);
        if is_there {
            self.take()?;
        }
        Ok(is_there)
    }

    fn error(&self, cause: impl std::fmt::Display) -> ReadError {
        ReadError::at(self.next.word.at, cause)
    }

    fn expect(&mut self, keyword: &str) -> Result<(), ReadError> {
        if self.skip(keyword)? {
            return Ok(());
        }
        Err(self.error(format!("'{keyword}' is missing here; add it")))
    }

    fn name(&mut self) -> Result<Word<'a>, ReadError> {
        if self.next.is_name() {
            self.take()
        } else if self.next.is("") {
            Err(ReadError::at(
                self.text.trim_end().len(),
                "the file ends too early; close every { and [",
            ))
        } else {
            Err(self.error("a name is missing here; put one that has punctuation in quotes"))
        }
    }

    /// The lists of attributes that come next, if any.
    fn attributes(&mut self) -> Result<Vec<Attribute<'a>>, ReadError> {
        let mut attributes = Vec::new();
        while self.skip("[")? {
            while !self.skip("]")? {
                let name = self.name()?.text;
                self.expect("=")?;
                let value = self.name()?;
                attributes.push(Attribute { name, value });
                while self.skip(",")? || self.skip(";")? {}
            }
        }
        Ok(attributes)
    }

    fn node_attributes(&mut self) -> Result<Vec<Attribute<'a>>, ReadError> {
        let mut attributes = self.attributes()?;
        attributes.retain(|attribute| NODE_ATTRIBUTES.contains(&&*attribute.name));
        Ok(attributes)
    }

    /// Reads the statements up to a closing brace, which is left as the next token.
    fn statements(&mut self, scope: &mut Scope<'a>, depth: usize) -> Result<(), ReadError> {
        if depth == MAX_DEPTH {
            return Err(self.error("the nesting is too deep: the limit is 64 levels"));
        }
        while !self.next.is("}") {
            if self.skip("edge")? {
                scope.edge_defaults = overridden(&scope.edge_defaults, &self.attributes()?)?;
            } else if self.skip("node")? {
                scope.node_defaults = overridden(&scope.node_defaults, &self.node_attributes()?)?;
            } else if self.skip("graph")? {
                self.attributes()?;
            } else if !self.skip(";")? && !self.skip(",")? {
                self.statement(scope, depth)?;
            }
        }
        let mut seen = HashSet::new();
        scope.members.retain(|&node| seen.insert(node));
        Ok(())
    }

    /// Reads nodes or edges, with their attributes.
    fn statement(&mut self, scope: &mut Scope<'a>, depth: usize) -> Result<(), ReadError> {
        let mut groups = vec![self.group(scope, depth)?];
        while self.next.is("->") || self.next.is("--") {
            if self.next.is("->") != self.graph.is_digraph {
                return Err(
                    self.error("this edge does not fit; a digraph has -> and a graph has --")
                );
            }
            self.take()?;
            groups.push(self.group(scope, depth)?);
        }
        if let [nodes] = &groups[..] {
            let own = self.node_attributes()?;
            for &index in nodes {
                let node = &mut self.graph.nodes[index];
                node.attributes = overridden(&node.attributes, &own)?;
            }
            return Ok(());
        }
        let own = self.attributes()?;
        let attributes = overridden(&scope.edge_defaults, &own)?;
        for pair in groups.windows(2) {
            for &from in &pair[0] {
                for &to in &pair[1] {
                    self.add_edge(from, to, &own, &attributes)?;
                }
            }
        }
        Ok(())
    }

    /// Reads a subgraph, or nodes with commas between them. An attribute of the graph has no nodes.
    fn group(&mut self, scope: &mut Scope<'a>, depth: usize) -> Result<Vec<usize>, ReadError> {
        let nodes = if self.next.is("subgraph") || self.next.is("{") {
            self.subgraph(scope, depth)?
        } else {
            self.node_list(scope)?
        };
        self.count_mentions(nodes.len())?;
        scope.members.extend(&nodes);
        Ok(nodes)
    }

    fn subgraph(&mut self, outer: &Scope<'a>, depth: usize) -> Result<Vec<usize>, ReadError> {
        let mut name = None;
        if self.skip("subgraph")? && !self.next.is("{") {
            name = Some(self.name()?.text);
        }
        let earlier = name.as_ref().and_then(|name| self.subgraphs.remove(name));
        let mut scope = earlier.unwrap_or_else(|| Scope {
            node_defaults: Rc::clone(&outer.node_defaults),
            edge_defaults: Rc::clone(&outer.edge_defaults),
            members: Vec::new(),
        });
        if self.skip("{")? {
            self.statements(&mut scope, depth + 1)?;
            self.take()?;
        }
        let members = scope.members.clone();
        if let Some(name) = name {
            self.subgraphs.insert(name, scope);
        }
        Ok(members)
    }

    fn node_list(&mut self, scope: &Scope<'a>) -> Result<Vec<usize>, ReadError> {
        let mut nodes = Vec::new();
        loop {
            let name = self.name()?;
            if self.skip("=")? {
                self.name()?;
                return Ok(nodes);
            }
            // A port says only where on the node an edge is drawn.
            while self.skip(":")? {
                self.name()?;
            }
            nodes.push(self.node(name, scope)?);
            if !self.skip(",")? {
                return Ok(nodes);
            }
        }
    }

    /// The index of a node. A new one gets the defaults of `scope`.
    fn node(&mut self, name: Word<'a>, scope: &Scope<'a>) -> Result<usize, ReadError> {
        if let Some(&index) = self.node_indices.get(&name.text) {
            return Ok(index);
        }
        let index = self.graph.nodes.len();
        if index == MAX_NODES {
            return Err(ReadError::at(name.at, GraphError::TooManyNodes));
        }
        self.node_indices.insert(name.text.clone(), index);
        self.graph.nodes.push(DotNode {
            name,
            attributes: Rc::clone(&scope.node_defaults),
        });
        Ok(index)
    }

    /// Adds an edge with `all` its attributes, of which the statement gave its `own`.
    fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        own: &[Attribute<'a>],
        all: &Attributes<'a>,
    ) -> Result<(), ReadError> {
        self.count_mentions(1)?;
        let edges = &mut self.graph.edges;
        if let Some(strict_edges) = &mut self.strict_edges {
            let ends = if self.graph.is_digraph || from < to {
                (from, to)
            } else {
                (to, from)
            };
            let index = *strict_edges.entry(ends).or_insert(edges.len());
            if let Some(edge) = edges.get_mut(index) {
                edge.attributes = overridden(&edge.attributes, own)?;
                return Ok(());
            }
        }
        if edges.len() == MAX_EDGES {
            return Err(self.error(GraphError::TooManyEdges));
        }
        edges.push(AttributedEdge {
            from: self.graph.nodes[from].name.clone(),
            to: self.graph.nodes[to].name.clone(),
            way: Arrow::Unstated,
            attributes: Rc::clone(all),
        });
        Ok(())
    }

    fn count_mentions(&mut self, count: usize) -> Result<(), ReadError> {
        self.mentions += count;
        if self.mentions > MAX_MENTIONS {
            return Err(self.error(GraphError::TooManyEdges));
        }
        Ok(())
    }
}

/// The attributes `old`, with `new` in place of those that have the same names.
fn overridden<'a>(
    old: &Attributes<'a>,
    new: &[Attribute<'a>],
) -> Result<Attributes<'a>, ReadError> {
    if new.is_empty() {
        return Ok(Rc::clone(old));
    }
    let mut attributes = old.to_vec();
    for attribute in new {
        attributes.retain(|other| other.name != attribute.name);
        if attributes.len() == MAX_ATTRIBUTES {
            return Err(ReadError::at(
                attribute.value.at,
                "there are too many attributes: the limit is 100",
            ));
        }
        // Graphviz takes an empty value for none.
        if !attribute.value.text.is_empty() {
            attributes.push(attribute.clone());
        }
    }
    Ok(attributes.into())
}
