//! A graph as it is typed at a program's prompts, or as a judge gives it: counts, sections and points in a fixed order.
//!
//! Such input has no syntax to go by. So every usual order of its parts is tried, and those that account for every
//! word are kept.

use std::ops::Range;
use std::sync::Arc;

use crate::classroom::tester::case::Case;
use crate::classroom::tester::mazes::PointSource;
use crate::classroom::tester::setup::{
    CaseWriter, Replacement, Setup, matrix_cost, reaches_all, spliced,
};
use crate::files::format::{Locator, ReadOptions};
use crate::model::graph::{Amount, Graph, GraphBuilder, NodeId};
use crate::search::Problem;
use crate::support::text::printable;

const MAX_WORDS: usize = 30_000;

/// One part of the input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum InputPart {
    /// The 1 that says how many graphs follow.
    CaseCount,
    NodeCount,
    EdgeCount,
    Names,
    NamesWithH,
    Hs,
    Edges,
    EdgesWithCosts,
    Matrix,
    Start,
    End,
}

/// Every order of parts that is tried.
fn layouts() -> Vec<Vec<InputPart>> {
    use InputPart::{
        CaseCount, EdgeCount, Edges, EdgesWithCosts, End, Hs, Matrix, Names, NamesWithH, NodeCount,
        Start,
    };
    type Choices<'a> = &'a [&'a [InputPart]];
    const POINTS: Choices = &[&[], &[Start], &[Start, End]];
    let stages: [Choices; 7] = [
        &[&[], &[CaseCount]],
        &[
            &[NodeCount],
            &[NodeCount, Names],
            &[NodeCount, NamesWithH],
            &[],
        ],
        &[&[EdgeCount], &[]],
        POINTS,
        &[&[EdgesWithCosts], &[Edges], &[Matrix]],
        &[&[], &[NamesWithH], &[NodeCount, NamesWithH], &[Hs]],
        POINTS,
    ];
    let mut layouts = vec![Vec::new()];
    for choices in stages {
        layouts = layouts
            .iter()
            .flat_map(|layout| choices.iter().map(|&choice| [layout, choice].concat()))
            .collect();
    }
    layouts.retain(|layout| {
        let count = |wanted| layout.iter().filter(|&&part| part == wanted).count();
        count(Start) < 2
            && count(NamesWithH) + count(Hs) < 2
            && count(Matrix) + count(EdgeCount) == 1
    });
    layouts
}

/// A word of the input.
struct InputWord<'a> {
    text: &'a str,
    span: Range<usize>,
    begins_line: bool,
}

fn input_words(text: &str) -> Vec<InputWord<'_>> {
    let mut words = Vec::new();
    for line in text.lines() {
        for (index, word) in line.split_whitespace().enumerate() {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            words.push(InputWord {
                text: word,
                span: start..start + word.len(),
                begins_line: index == 0,
            });
        }
    }
    words
}

/// Where a part stands, and the text between its words.
#[derive(Clone)]
struct PartTemplate {
    part: InputPart,
    span: Range<usize>,
    field_gap: String,
    record_gap: String,
}

/// The input, cut into the parts of one layout.
struct TypedInput<'a> {
    templates: Vec<PartTemplate>,
    /// The words of each record of each part.
    records: Vec<Vec<Vec<&'a str>>>,
    node_count: Option<usize>,
}

impl<'a> TypedInput<'a> {
    /// The input in `layout`, if that accounts for every word.
    fn cut(text: &str, mut words: &[InputWord<'a>], layout: &[InputPart]) -> Option<Self> {
        let mut input = Self {
            templates: Vec::new(),
            records: Vec::new(),
            node_count: None,
        };
        let mut edge_count = None;
        for &part in layout {
            let (record_count, fields) = match part {
                InputPart::Names | InputPart::Hs => (input.node_count?, 1),
                InputPart::NamesWithH => (input.node_count?, 2),
                InputPart::Edges => (edge_count?, 2),
                InputPart::EdgesWithCosts => (edge_count?, 3),
                InputPart::Matrix => (input.node_count?, input.node_count?),
                InputPart::CaseCount
                | InputPart::NodeCount
                | InputPart::EdgeCount
                | InputPart::Start
                | InputPart::End => (1, 1),
            };
            let own = words.split_off(..record_count.checked_mul(fields)?)?;
            let first = own.first()?;
            match part {
                InputPart::CaseCount if first.text != "1" => return None,
                InputPart::NodeCount => input.node_count = Some(first.text.parse().ok()?),
                InputPart::EdgeCount => edge_count = Some(first.text.parse().ok()?),
                _ if fields > 1 && !own.iter().step_by(fields).all(|word| word.begins_line) => {
                    return None;
                }
                _ => {}
            }
            let gap = |index: usize| {
                Some(text[own.get(index - 1)?.span.end..own.get(index)?.span.start].to_owned())
            };
            input.templates.push(PartTemplate {
                part,
                span: first.span.start..own.last()?.span.end,
                field_gap: gap(1).unwrap_or_default(),
                record_gap: gap(fields).unwrap_or_else(|| "\n".to_owned()),
            });
            input.records.push(
                own.chunks(fields)
                    .map(|record| record.iter().map(|word| word.text).collect())
                    .collect(),
            );
        }
        words.is_empty().then_some(input)
    }

    fn records_of(&self, wanted: InputPart) -> &[Vec<&'a str>] {
        let position = self
            .templates
            .iter()
            .position(|template| template.part == wanted);
        position.map_or(&[], |position| &self.records[position])
    }

    /// The nodes in the order of a matrix, if numbered ones count from `first_number`.
    fn nodes(&self, first_number: usize) -> Vec<String> {
        let named = [InputPart::Names, InputPart::NamesWithH]
            .into_iter()
            .map(|part| self.records_of(part))
            .find(|records| !records.is_empty());
        if let Some(records) = named {
            return records.iter().map(|record| record[0].to_owned()).collect();
        }
        let is_numbered = self
            .edge_records()
            .all(|record| record[0].parse::<u32>().is_ok());
        let count = self
            .node_count
            .filter(|&count| is_numbered && count <= MAX_WORDS)
            .unwrap_or(0);
        (first_number..first_number + count)
            .map(|number| number.to_string())
            .collect()
    }

    fn edge_records(&self) -> impl Iterator<Item = &Vec<&'a str>> {
        self.records_of(InputPart::Edges)
            .iter()
            .chain(self.records_of(InputPart::EdgesWithCosts))
    }

    /// The graph with its h, from the first node listed to the last.
    fn graph(&self, first_number: usize, is_directed: bool) -> Option<Graph> {
        let nodes = self.nodes(first_number);
        let mut builder = GraphBuilder::default();
        for node in &nodes {
            builder.add_node(node).ok()?;
        }
        for record in self.edge_records().filter(|record| record[0] != record[1]) {
            let cost = record
                .get(2)
                .map_or(Some(Amount::whole(1)), |cost| cost.parse().ok())?;
            builder.add_edge(record[0], record[1], cost).ok()?;
        }
        for (from, row) in nodes.iter().zip(self.records_of(InputPart::Matrix)) {
            for (to, cost) in nodes
                .iter()
                .zip(row)
                .filter_map(|(to, cell)| Some((to, matrix_cost(cell)?)))
            {
                builder
                    .add_edge(from, to, cost)
                    .ok()
                    .filter(|()| from != to)?;
            }
        }
        let (graph, _) = builder.build(is_directed).ok()?;
        if self
            .node_count
            .is_some_and(|count| count != graph.node_count())
            || graph.edges().len() < 2
        {
            return None;
        }
        let by_name = self
            .records_of(InputPart::NamesWithH)
            .iter()
            .map(|record| (record[0], record[1]));
        let by_order = nodes
            .iter()
            .zip(self.records_of(InputPart::Hs))
            .map(|(name, record)| (&**name, record[0]));
        let h: Vec<(NodeId, Amount)> = by_name
            .chain(by_order)
            .map(|(name, h)| Some((graph.find(name)?, h.parse().ok()?)))
            .collect::<Option<_>>()?;
        Some(if h.is_empty() { graph } else { graph.with_h(h) })
    }

    /// The name that the input, or else a flag, gives for a point.
    fn point<'s>(&'s self, part: InputPart, flags: &'s [Locator]) -> Option<&'s str> {
        match (self.records_of(part).first(), flags.first()) {
            (Some(record), _) => Some(record[0]),
            (None, Some(Locator::Named(name))) => Some(name),
            (None, _) => None,
        }
    }

    fn setup(&self, text: &Arc<str>, graph: Graph, options: &ReadOptions) -> Option<Setup> {
        let is_numbered = graph.find("1").is_some();
        let named_end = self.point(InputPart::End, &options.ends);
        let start = match self.point(InputPart::Start, &options.starts) {
            Some(name) => graph.find(name)?,
            None if is_numbered => graph.nodes().next()?,
            None => return None,
        };
        let end = match named_end {
            Some(name) => graph.find(name)?,
            None => {
                let others = || graph.nodes().filter(|&node| node != start);
                others()
                    .find(|&node| graph.given_h(node) == Some(Amount::ZERO))
                    .or(others().next_back())?
            }
        };
        let graph = graph.with_points(&[start], &[end]);
        let matrix = self.records_of(InputPart::Matrix);
        let off_diagonal = matrix
            .iter()
            .enumerate()
            .flat_map(|(index, row)| row[..index].iter().chain(&row[index + 1..]));
        let writer = TypedGraphWriter {
            text: text.clone(),
            templates: self.templates.clone(),
            diagonal: matrix.first().map_or("0", |row| row[0]).to_owned(),
            no_edge: off_diagonal
                .copied()
                .find(|cell| matrix_cost(cell).is_none())
                .map(str::to_owned),
            reaches_all: reaches_all(&graph),
        };
        let edges = if graph.drawn_edges().any(|edge| edge.is_one_way) {
            "one-way"
        } else {
            "two-way"
        };
        let summary = format!(
            "The sample is a graph with {edges} edges, from {} to {}.",
            printable(graph.name(start)),
            printable(graph.name(end))
        );
        let mut setup = Setup::new(
            Case::new((&graph).into(), text.as_bytes().to_vec()),
            writer,
            [PointSource::Apart; 2],
        );
        setup.may_traverse = named_end.is_none();
        setup.summary = Some(summary);
        (start != end).then_some(setup)
    }
}

struct TypedGraphWriter {
    text: Arc<str>,
    templates: Vec<PartTemplate>,
    /// What a matrix has on its diagonal, and where there is no edge.
    diagonal: String,
    no_edge: Option<String>,
    /// Whether the sample's start leads to every node, which a program may rely on.
    reaches_all: bool,
}

impl TypedGraphWriter {
    /// The records of a part, unless the part stays as it is.
    fn records(&self, part: InputPart, graph: &Graph) -> Option<Vec<Vec<String>>> {
        let name = |node: NodeId| graph.name(node).to_owned();
        let h = |node: NodeId| graph.h(node).to_string();
        let cell = |from: NodeId, to: NodeId| match graph.cost(from, to) {
            Some(cost) => cost.to_string(),
            None if from == to => self.diagonal.clone(),
            None => self.no_edge.clone().unwrap_or_default(),
        };
        let edges = graph.edges().iter();
        Some(match part {
            InputPart::NodeCount => vec![vec![graph.node_count().to_string()]],
            InputPart::EdgeCount => vec![vec![graph.edges().len().to_string()]],
            InputPart::Names => graph.nodes().map(|node| vec![name(node)]).collect(),
            InputPart::NamesWithH => graph
                .nodes()
                .map(|node| vec![name(node), h(node)])
                .collect(),
            InputPart::Hs => graph.nodes().map(|node| vec![h(node)]).collect(),
            InputPart::Edges => edges
                .map(|edge| vec![name(edge.from), name(edge.to)])
                .collect(),
            InputPart::EdgesWithCosts => edges
                .map(|edge| vec![name(edge.from), name(edge.to), edge.cost.to_string()])
                .collect(),
            InputPart::Matrix => graph
                .nodes()
                .map(|from| graph.nodes().map(|to| cell(from, to)).collect())
                .collect(),
            InputPart::CaseCount | InputPart::Start | InputPart::End => return None,
        })
    }
}

impl CaseWriter for TypedGraphWriter {
    fn write(&self, problem: &Problem) -> Option<Case> {
        let graph = problem
            .graph()
            .filter(|graph| !self.reaches_all || reaches_all(graph))?;
        let mut replacements = Vec::new();
        for template in &self.templates {
            let Some(records) = self.records(template.part, graph) else {
                continue;
            };
            // A full matrix does not show how to say that there is no edge.
            if records.iter().flatten().any(String::is_empty) {
                return None;
            }
            let lines: Vec<String> = records
                .iter()
                .map(|record| record.join(&template.field_gap))
                .collect();
            replacements.push(Replacement::new(
                &template.span,
                lines.join(&template.record_gap),
            ));
        }
        Some(Case::new(
            problem.clone(),
            spliced(&self.text, replacements)?.into_bytes(),
        ))
    }
}

/// Every way to take `text` as a typed graph.
pub fn setups(text: &str, options: &ReadOptions) -> Vec<Setup> {
    let mut setups: Vec<Setup> = Vec::new();
    if text.split_whitespace().nth(MAX_WORDS).is_some() {
        return setups;
    }
    let words = input_words(text);
    let shared: Arc<str> = text.into();
    for input in layouts()
        .iter()
        .filter_map(|layout| TypedInput::cut(text, &words, layout))
    {
        let directions = match options.directed {
            _ if !input.records_of(InputPart::Matrix).is_empty() => vec![true],
            Some(is_directed) => vec![is_directed],
            None => vec![true, false],
        };
        for is_directed in directions {
            for graph in [1, 0]
                .into_iter()
                .filter_map(|first_number| input.graph(first_number, is_directed))
            {
                let setup = input.setup(&shared, graph, options);
                let is_new = |setup: &Setup| {
                    setups
                        .iter()
                        .all(|known| known.sample.problem != setup.sample.problem)
                };
                setups.extend(setup.filter(is_new));
            }
        }
    }
    setups
}
