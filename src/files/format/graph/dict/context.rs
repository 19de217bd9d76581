//! What stands beside a graph in a program or in JSON: its h, its points, and costs that are not read.

use super::values::{h_table, node_name};
use crate::files::format::config::names::{is_one_of, names_h, point_kind};
use crate::files::format::config::node::{Member, Node, items};
use crate::files::format::error::quoted;
use crate::files::format::graph::listing::Listing;
use crate::files::format::{Locator, ReadError, ReadOptions};
use crate::model::maze::PointKind;

/// A variable of a program, or a key of JSON, with its value.
pub struct Binding<'n> {
    pub name: &'n str,
    pub value: &'n Node<'n>,
}

impl<'n> From<&'n Member<'n>> for Binding<'n> {
    fn from(member: &'n Member<'n>) -> Self {
        Self {
            name: &member.key,
            value: &member.value,
        }
    }
}

/// Gives the graph the points that such names as `start` and `goal` hold, unless it has some.
pub fn add_points(listing: &mut Listing, bindings: &[Binding]) {
    for binding in bindings {
        let Some(kind) = point_kind(binding.name) else {
            continue;
        };
        let names: Result<Vec<_>, _> = match node_name(binding.value) {
            Ok(name) if listing.has(&name.text) => Ok(vec![name]),
            _ => items(binding.value).iter().map(node_name).collect(),
        };
        if let Ok(names) = names
            && listing.points[kind as usize].is_empty()
            && names.iter().all(|name| listing.has(&name.text))
        {
            let spans: Vec<_> = names.iter().map(|name| name.span()).collect();
            listing.name_points(kind, &spans);
        }
    }
}

/// Gives the graph the first dict of numbers that is h by its name, or by its 0 at the end.
pub fn add_h(
    listing: &mut Listing,
    bindings: &[Binding],
    options: &ReadOptions,
) -> Result<(), ReadError> {
    if options.h_file.is_some() || options.h_table.is_some() {
        return Ok(());
    }
    let tables: Vec<(&str, &[Member])> = bindings
        .iter()
        .filter_map(|binding| Some((binding.name, binding.value.as_object()?)))
        .filter(|(_, members)| has_a_number_for_most_nodes(members, listing))
        .collect();
    let named = tables.iter().find(|(name, _)| names_h(name));
    let zero_at_the_end = tables
        .iter()
        .find(|(_, members)| is_zero_only_at_the_end(members, listing, options));
    let Some(&(name, members)) = named.or(zero_at_the_end) else {
        return Ok(());
    };
    listing.set_h(h_table(members)?)?;
    if named.is_none() || tables.len() > 1 {
        listing.remarks.push(format!("read {} as h", quoted(name)));
    }
    Ok(())
}

fn has_a_number_for_most_nodes(members: &[Member], listing: &Listing) -> bool {
    let given = members
        .iter()
        .filter(|member| member.value.is_number() && listing.has(&member.key));
    2 * given.count() >= listing.node_count().max(members.len())
}

fn is_zero_only_at_the_end(members: &[Member], listing: &Listing, options: &ReadOptions) -> bool {
    let own_ends = &listing.points[PointKind::End as usize];
    let is_end = |name: &str| {
        if !options.ends.is_empty() {
            options.ends.contains(&Locator::Named(name.to_owned()))
        } else if !own_ends.is_empty() {
            own_ends.iter().any(|end| end.name == name)
        } else {
            is_one_of(name, "g goal")
        }
    };
    let zeros: Vec<_> = members
        .iter()
        .filter(|member| member.value.as_f64() == Some(0.0))
        .collect();
    !zeros.is_empty() && zeros.iter().all(|member| is_end(&member.key))
}
