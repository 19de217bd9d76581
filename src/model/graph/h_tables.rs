//! A graph's tables of h: none, one without a name, or several with names.

use std::sync::Arc;

use super::amount::Amount;
use super::edge::NodeId;

/// One heuristic of a graph.
#[derive(Clone, Debug, PartialEq)]
pub struct HTable {
    pub name: Option<Arc<str>>,
    /// For each node its h, if that is given.
    pub values: Arc<[Option<Amount>]>,
}

/// All the tables, and which one is in use. That choice belongs to a search or a view, so it has
/// no part in equality.
#[derive(Clone, Debug, Default)]
pub struct HTables {
    pub all: Vec<HTable>,
    pub in_use: usize,
}

impl PartialEq for HTables {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all
    }
}

impl HTables {
    /// One table without a name, or none.
    pub fn unnamed(values: Option<Arc<[Option<Amount>]>>) -> Self {
        Self {
            all: Vec::from_iter(values.map(|values| HTable { name: None, values })),
            in_use: 0,
        }
    }

    #[inline]
    pub fn current(&self) -> Option<&HTable> {
        self.all.get(self.in_use)
    }

    /// Changes one value of the table in use. A table without a name is made for its first value,
    /// and goes with its last.
    pub fn set(&mut self, node: NodeId, h: Option<Amount>, node_count: usize) {
        if self.all.is_empty() {
            *self = Self::unnamed(Some(vec![None; node_count].into()));
        }
        let table = &mut self.all[self.in_use];
        Arc::make_mut(&mut table.values)[node.index()] = h;
        if table.name.is_none() && table.values.iter().all(Option::is_none) {
            *self = Self::default();
        }
    }

    /// The tables for another numbering of the nodes. `sources` has, for each new node, the node
    /// whose values it takes.
    pub fn renumbered(&self, sources: &[Option<NodeId>]) -> Self {
        let mut tables = self.clone();
        for table in &mut tables.all {
            let value = |source: &Option<NodeId>| table.values[(*source)?.index()];
            table.values = sources.iter().map(value).collect();
        }
        let has_content =
            |table: &HTable| table.name.is_some() || table.values.iter().any(Option::is_some);
        tables.all.retain(has_content);
        tables
    }
}
