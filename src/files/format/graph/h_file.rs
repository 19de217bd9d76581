//! The file that `--h-file` names: lines of a name and a number.

use std::path::Path;

use super::line::{amount, content, name_and_number};
use super::listing::{Listing, Named};
use crate::files::format::{ReadError, decode, read_file};
#[cfg(feature = "screen")]
use crate::model::graph::Graph;
use crate::model::graph::{GraphError, MAX_NODES};

pub fn apply(path: &Path, listing: &mut Listing) -> Result<(), ReadError> {
    let bytes = read_file(path)?;
    let read = decode(&bytes)
        .and_then(|text| read(&text, listing).map_err(|error| error.located_in(&text)));
    read.map_err(|error| error.in_file(path.display()))
}

fn read(text: &str, listing: &mut Listing) -> Result<(), ReadError> {
    let mut table = Vec::new();
    for line in content(text) {
        let begins_with_a_node = || {
            line.text
                .split([' ', '\t', ',', ';', ':'])
                .next()
                .is_some_and(|name| listing.has(name))
        };
        match name_and_number(line) {
            _ if table.len() == MAX_NODES => {
                return Err(ReadError::at(line.at, GraphError::TooManyNodes));
            }
            (name, Some(h)) => table.push(Named::new(name, amount(h)?)),
            // A title, a header or a count.
            (name, None)
                if table.is_empty()
                    && (super::line::is_number(name.text) || !begins_with_a_node()) => {}
            _ => {
                return Err(ReadError::at(
                    line.at,
                    "this is not a name and its h; write it as A 5",
                ));
            }
        }
    }
    if !table.iter().any(|item| listing.has(&item.name)) {
        return Err(ReadError::new(
            "this gives the h of no node of the graph; write a name and its h a line, as in A 5",
        ));
    }
    listing.set_h(table)
}

/// Whether a text is a table of h for the nodes of `graph`, and no graph or maze of its own.
#[cfg(feature = "screen")]
pub fn is_h_table_for(text: &str, graph: &Graph) -> bool {
    let lines = super::head(text);
    let mut names = std::collections::HashSet::new();
    for &line in &lines {
        if let (name, Some(_)) = name_and_number(line)
            && graph.find(name.text).is_some()
            && !names.insert(name.text)
        {
            return false;
        }
    }
    2 * names.len() > lines.len()
}
