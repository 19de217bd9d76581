//! Which attribute of a graph's edges is their cost.

use super::edge_set::{Attribute, AttributedEdge, EdgeSet};
use crate::files::format::config::names::is_one_of;
use crate::files::format::error::quoted;
use crate::files::format::graph::line::{amount, is_number};
use crate::files::format::graph::listing::Listing;
use crate::files::format::input::Span;
use crate::files::format::loaded::NEEDS_A_MAZE;
use crate::files::format::weighing::evidence::dicts::{
    LEAVES_NUMBERS, MISSING_ON_SOME_EDGES, NAMED_SO, ONE_FRACTION_THROUGHOUT,
};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::graph::Amount;
use crate::support::text::listed;

/// The names that say that an attribute is the cost.
const COST_NAMES: [&str; 6] = ["weight", "cost", "length", "len", "distance", "label"];

/// The attributes whose numbers tell an edge from the others, or say how to draw it.
const NEVER_COSTS: &str = "id key index edgeid uid color colour fontcolor fillcolor colorscheme \
    fontsize fontname labelfontsize labelfontname labelangle labeldistance penwidth arrowsize \
    minlen style pos lp xlp headlp taillp headport tailport lhead ltail samehead sametail \
    constraint tooltip url href opacity sourcehandle targethandle";

/// No more attributes than this are considered as the cost.
const MAX_ATTRIBUTES: usize = 16;

/// Lists a graph, once its costs and its direction are settled.
pub fn settle(set: &EdgeSet, format: Format, options: &ReadOptions) -> Result<Listing, ReadError> {
    if options.needs_maze {
        return Err(ReadError::new(NEEDS_A_MAZE));
    }
    let names = possible_costs(set);
    let mut remark = None;
    let costs = if let Some(asked) = &options.cost_column {
        asked_for(set, &names, asked)?
    } else {
        let decision = weigh(candidates(set, &names), Vec::eq)?;
        let has_other_numbers = names.iter().any(|name| !is_cost_name(name));
        if has_other_numbers && names.iter().any(|name| is_cost_name(name)) {
            remark = Some(decision.description);
        }
        decision.value
    };
    let mut listing = set.listing(&costs, format, options)?;
    listing.remarks.extend(remark);
    Ok(listing)
}

fn is_cost_name(name: &str) -> bool {
    COST_NAMES
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name))
}

fn is_label(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with("label")
}

/// The numbers that stand in a label, as in `5 km` or `w=5`. The digits of a name such as `e1` are none.
fn numbers_in(label: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let is_in_word = |c: char| c.is_alphanumeric() || "._-".contains(c);
    label
        .text
        .split(move |c| !is_in_word(c))
        .map(|word| word.trim_end_matches(char::is_alphabetic))
        .filter(|word| is_number(word))
        .map(move |word| label.part(word))
}

/// The text that `attribute` would give as a cost.
fn cost_in<'e>(attribute: &'e Attribute) -> Option<Span<'e>> {
    let value = attribute.value.span().trim();
    if is_number(value.text) {
        return Some(value);
    }
    if !is_label(&attribute.name) {
        // A cost that is no number is a mistake to be named, unlike the text of another attribute.
        if is_cost_name(&attribute.name) {
            return Some(value);
        }
        if !value.text.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
    }
    let mut numbers = numbers_in(value);
    let first = numbers.next()?;
    numbers.next().is_none().then_some(first)
}

/// The names of the attributes that give a number for some edge.
fn possible_costs<'s>(set: &'s EdgeSet) -> Vec<&'s str> {
    let mut names: Vec<&str> = Vec::new();
    for attribute in set.edges.iter().flat_map(|edge| edge.attributes.iter()) {
        let name = &*attribute.name;
        let is_new = !names.iter().any(|known| known.eq_ignore_ascii_case(name));
        if is_new
            && names.len() < MAX_ATTRIBUTES
            && cost_in(attribute).is_some()
            && !is_one_of(name, NEVER_COSTS)
        {
            names.push(name);
        }
    }
    names
}

/// What `edge` costs if the attribute `name` is the cost. One name for a cost stands in for another.
fn cost_of<'e>(edge: &'e AttributedEdge, name: &str) -> Option<Span<'e>> {
    let under = |name: &str| {
        let mut attributes = edge.attributes.iter();
        cost_in(attributes.rfind(|attribute| attribute.name.eq_ignore_ascii_case(name))?)
    };
    match under(name) {
        None if is_cost_name(name) => COST_NAMES.into_iter().find_map(under),
        cost => cost,
    }
}

/// The cost of each edge if the attribute `name` gives it, and 1 where that is missing.
pub fn costs_under(set: &EdgeSet, name: &str) -> Result<Vec<Amount>, ReadError> {
    set.edges
        .iter()
        .map(|edge| cost_of(edge, name).map_or(Ok(Amount::ONE), amount))
        .collect()
}

fn unit_costs(set: &EdgeSet) -> Vec<Amount> {
    vec![Amount::ONE; set.edges.len()]
}

/// The costs that `--cost-column` chooses.
fn asked_for(set: &EdgeSet, names: &[&str], asked: &str) -> Result<Vec<Amount>, ReadError> {
    if asked.eq_ignore_ascii_case("none") {
        return Ok(unit_costs(set));
    }
    if names.iter().any(|name| name.eq_ignore_ascii_case(asked)) {
        return costs_under(set, asked);
    }
    // A number is a place in a pair or a triple, which their reader has used already.
    if let [only] = names
        && asked.parse::<usize>().is_ok()
    {
        return costs_under(set, only);
    }
    Err(ReadError::new(format!(
        "no edge has a number under {}; give --cost-column {}",
        quoted(asked),
        listed(names.iter().chain(&["none"]), "or")
    )))
}

fn candidates<'s>(set: &'s EdgeSet, names: &[&'s str]) -> Vec<Candidate<'s, Vec<Amount>>> {
    let mut candidates: Vec<_> = names.iter().map(|name| as_the_cost(set, name)).collect();
    let mut claim = "every edge costs 1".to_owned();
    let mut evidence = None;
    if let Some(name) = set.costs_elsewhere {
        claim = format!("{claim}, and {} is not read", quoted(name));
        evidence = Some(LEAVES_NUMBERS);
    } else if labels(set).any(|label| numbers_in(label.value.span()).nth(1).is_some()) {
        claim = format!("{claim}, whatever its label says");
        evidence = Some(LEAVES_NUMBERS);
    }
    candidates.push(
        Candidate::new(claim, || Ok(unit_costs(set)))
            .with_flag("cost-column", "none")
            .with_evidence(evidence),
    );
    candidates
}

fn labels<'s, 'a>(set: &'s EdgeSet<'a>) -> impl Iterator<Item = &'s Attribute<'a>> {
    set.edges
        .iter()
        .flat_map(|edge| edge.attributes.iter())
        .filter(|attribute| is_label(&attribute.name))
}

/// Whether several edges all have the same number below 1 under `name`.
fn is_one_fraction_throughout(set: &EdgeSet, name: &str) -> bool {
    const MIN_EDGES: usize = 3;
    let mut costs = set
        .edges
        .iter()
        .map(|edge| amount(cost_of(edge, name)?).ok());
    let Some(Some(first)) = costs.next() else {
        return false;
    };
    set.edges.len() >= MIN_EDGES
        && first < Amount::ONE
        && name.eq_ignore_ascii_case("weight")
        && costs.all(|cost| cost == Some(first))
}

/// The reading by which the attribute `name` is the cost.
fn as_the_cost<'s>(set: &'s EdgeSet, name: &'s str) -> Candidate<'s, Vec<Amount>> {
    let is_among_words = labels(set).any(|label| {
        label.name.eq_ignore_ascii_case(name)
            && !is_number(label.value.text.trim())
            && cost_in(label).is_some()
    });
    let mut claim = format!("{} is the cost", quoted(name));
    let mut evidence = Vec::new();
    if is_among_words {
        claim = format!("the number in {claim}");
    } else if is_cost_name(name) {
        evidence.push(NAMED_SO);
    }
    if set.edges.iter().any(|edge| cost_of(edge, name).is_none()) {
        claim += " (1 where it is missing)";
        evidence.push(MISSING_ON_SOME_EDGES);
    }
    if is_one_fraction_throughout(set, name) {
        evidence.push(ONE_FRACTION_THROUGHOUT);
    }
    Candidate::new(claim, move || costs_under(set, name))
        .with_flag("cost-column", name)
        .with_evidence(evidence)
}
