//! Finding the table of edges among a file's lines.
//!
//! Each line has a shape: how many fields it has, and which are numbers. The edges are the longest
//! block of lines with the commonest shape that edges can have.

use std::collections::HashMap;
use std::ops::Range;

use super::content::is_heading;
use super::fields::{cells, fields, is_amount, plain_cells};
use super::header::Header;
use super::line::{Arrow, EdgeRow, MAX_FIELDS};
use crate::files::format::input::Span;
use crate::files::format::{ReadError, ReadOptions};

/// A header, and the way in which edges are typed, are looked for in this many lines.
pub const SAMPLE_LINES: usize = 64;

/// What a line is like. Under a header, `from` and `to` are the columns that it names.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LineShape {
    /// The number of fields, or 0 for a line with an arrow that is no edge.
    pub width: usize,
    pub is_from_a_number: bool,
    pub is_to_a_number: bool,
    pub is_third_a_number: bool,
}

impl LineShape {
    /// `A 5` and `A 3 4` say something about one node.
    fn is_about_one_node(self) -> bool {
        let has_only_numbers_after =
            self.is_to_a_number && (self.width == 2 || self.width == 3 && self.is_third_a_number);
        self.width < 2 || !self.is_from_a_number && has_only_numbers_after
    }

    /// Whether the shapes are the same, but for which nodes are numbers.
    fn has_columns_of(self, other: Self) -> bool {
        self.width == other.width && self.is_third_a_number == other.is_third_a_number
    }

    fn is_all_numbers(self) -> bool {
        self.is_from_a_number && (self.width == 1 || self.is_to_a_number)
    }
}

/// A file's lines, and where among them its edges are.
pub struct EdgeTable<'a> {
    pub lines: Vec<Span<'a>>,
    pub shapes: Vec<LineShape>,
    /// The header, which is the line before `rows`.
    pub header: Option<Header<'a>>,
    /// The shape of an edge.
    pub shape: LineShape,
    /// The lines from the first edge to the last. Lone nodes and faulty lines may be among them.
    pub rows: Range<usize>,
    /// Other blocks of lines that could be the edges.
    pub other_blocks: Vec<Range<usize>>,
    /// Whether two fields are typed as one, as in `S-A 2`.
    regroups: bool,
}

impl<'a> EdgeTable<'a> {
    /// `None` if no line is like an edge.
    pub fn find(lines: Vec<Span<'a>>, options: &ReadOptions) -> Option<Self> {
        let mut table = Self {
            regroups: needs_regrouping(&lines),
            lines,
            shapes: Vec::new(),
            header: None,
            shape: LineShape::default(),
            rows: 0..0,
            other_blocks: Vec::new(),
        };
        let first_row = table.find_header_by_words();
        table.find_rows(first_row, options)?;
        if table.header.is_none()
            && let Some(above) = table.rows.start.checked_sub(1)
        {
            table.header = Header::by_its_place(table.lines[above], &table.lines[above + 1..]);
            if table.header.is_some() {
                table.find_rows(above + 1, options)?;
            }
        }
        Some(table)
    }

    /// Gives the index of the line after the header, or 0 if there is none.
    fn find_header_by_words(&mut self) -> usize {
        let width = |line: Span| cells(line).take(MAX_FIELDS).count();
        for (index, &line) in self.lines.iter().enumerate().take(SAMPLE_LINES) {
            // A header begins its table.
            if index > 1
                && self.lines[index - 2..index]
                    .iter()
                    .all(|&above| width(above) == width(line))
            {
                continue;
            }
            self.header = Header::by_its_words(line, &self.lines[index + 1..]);
            if self.header.is_some() {
                return index + 1;
            }
        }
        0
    }

    /// The line as a row. Under a header that it fits, its empty fields are kept.
    pub fn row(&self, line: Span<'a>) -> Result<EdgeRow<'a>, ReadError> {
        if let Some(header) = &self.header {
            let mut fields =
                plain_cells(line).unwrap_or_else(|| cells(line).take(MAX_FIELDS).collect());
            while fields.len() > header.names.len()
                && fields.pop_if(|last| last.is_blank()).is_some()
            {}
            if fields.len() == header.names.len() {
                return Ok(EdgeRow {
                    fields,
                    way: Arrow::Unstated,
                    attributes: None,
                });
            }
        }
        let mut row = EdgeRow::of(line)?;
        if self.regroups
            && let Some(fields) = row.regrouped()
        {
            row.fields = fields;
        }
        Ok(row)
    }

    /// The rows that have an edge's columns.
    pub fn edge_rows(&self) -> impl Iterator<Item = EdgeRow<'a>> {
        self.rows
            .clone()
            .filter(|&index| self.is_edge(index))
            .filter_map(|index| self.row(self.lines[index]).ok())
    }

    pub fn is_edge(&self, index: usize) -> bool {
        self.shapes[index].has_columns_of(self.shape)
    }

    /// The index of the table's first line, which is its header if it has one.
    pub fn top(&self) -> usize {
        self.rows.start - usize::from(self.header.is_some())
    }

    /// Whether a line of numbers alone, such as the counts of nodes and edges, stands above the edges.
    pub fn is_under_numbers(&self) -> bool {
        self.shapes[..self.top()]
            .iter()
            .any(|shape| shape.is_all_numbers())
    }

    fn shape_of(&self, line: Span<'a>) -> LineShape {
        let Ok(row) = self.row(line) else {
            return LineShape::default();
        };
        let is_number = |index: usize| {
            row.fields
                .get(index)
                .is_some_and(|field| is_amount(field.text))
        };
        let width = row.fields.len();
        match &self.header {
            Some(header) if width == header.names.len() => LineShape {
                width,
                is_from_a_number: is_number(header.from),
                is_to_a_number: is_number(header.to),
                is_third_a_number: false,
            },
            // An arrow says that it is between nodes, whatever they are called.
            _ => LineShape {
                width,
                is_from_a_number: row.way == Arrow::Unstated && is_number(0),
                is_to_a_number: row.way == Arrow::Unstated && is_number(1),
                is_third_a_number: is_number(2),
            },
        }
    }

    /// Finds the edges among the lines from `first` on.
    fn find_rows(&mut self, first: usize, options: &ReadOptions) -> Option<()> {
        self.shapes = self.lines.iter().map(|&line| self.shape_of(line)).collect();
        let mut counts: HashMap<LineShape, usize> = HashMap::new();
        for same in self.shapes[first..].chunk_by(LineShape::eq) {
            *counts.entry(same[0]).or_default() += same.len();
        }
        self.shape = match self.header {
            Some(_) => *self.shapes.get(first)?,
            None => commonest_edge_shape(&counts)?,
        };
        let mixes = self.mixes_names_and_numbers(&counts, options);
        let mut blocks = self.blocks(first, mixes);
        let chosen = match self.header {
            Some(_) => 0,
            None => (0..blocks.len())
                .rev()
                .max_by_key(|&index| blocks[index].len())?,
        };
        self.rows = blocks.get(chosen)?.clone();
        blocks.remove(chosen);
        self.other_blocks = blocks;
        Some(())
    }

    /// Whether some nodes are numbers and some are not, as in `S 1 4`, `1 G 2`.
    fn mixes_names_and_numbers(
        &self,
        counts: &HashMap<LineShape, usize>,
        options: &ReadOptions,
    ) -> bool {
        let alike = || {
            counts
                .keys()
                .filter(|shape| shape.has_columns_of(self.shape))
        };
        let leaves_a_number = alike().any(|shape| shape.is_from_a_number);
        let leaves_a_name = alike().any(|shape| !shape.is_from_a_number);
        let leads_to_a_name = alike().any(|shape| shape.is_from_a_number && !shape.is_to_a_number);
        let is_marked_out = self.header.is_some() || options.lines.is_some();
        is_marked_out && (leaves_a_number || self.shape.width > 2)
            || leads_to_a_name && leaves_a_name
    }

    /// The runs of edges that headings and lines of counts set apart.
    fn blocks(&self, first: usize, mixes: bool) -> Vec<Range<usize>> {
        let mut blocks: Vec<Range<usize>> = Vec::new();
        let mut is_open = false;
        for index in first..self.lines.len() {
            let shape = self.shapes[index];
            if shape == self.shape || mixes && self.is_edge(index) {
                match blocks.last_mut() {
                    Some(block) if is_open => block.end = index + 1,
                    _ => blocks.push(index..index + 1),
                }
                is_open = true;
            } else if shape.is_all_numbers() && !self.is_edge(index) && self.header.is_none()
                || is_heading(self.lines[index])
            {
                is_open = false;
            }
        }
        blocks
    }
}

fn commonest_edge_shape(counts: &HashMap<LineShape, usize>) -> Option<LineShape> {
    // Edges with costs come before a table of numbered nodes and their h, which may be longer.
    let merit = |shape: LineShape, count: usize| {
        let has_a_cost = shape.width == 3 && shape.is_third_a_number;
        if has_a_cost { 2 * count } else { count }
    };
    counts
        .iter()
        .filter(|(shape, _)| !shape.is_about_one_node())
        .max_by_key(|&(&shape, &count)| (merit(shape, count), count, shape))
        .map(|(&shape, _)| shape)
}

/// Whether the edges are typed as `S-A 2` or `S A, 2`, so that such a field is no single name.
fn needs_regrouping(lines: &[Span]) -> bool {
    let mut regrouped = 0;
    let mut pairs = 0;
    for row in lines
        .iter()
        .take(SAMPLE_LINES)
        .filter_map(|&line| EdgeRow::of(line).ok())
    {
        let is_compound =
            |name: &Span| !is_amount(name.text) && name.text.contains([' ', '-', ',']);
        match row.fields[..] {
            _ if row.regrouped().is_some() => regrouped += 1,
            [from, to, cost] if is_amount(cost.text) && [from, to].iter().any(is_compound) => {
                return false;
            }
            [_, to] if !is_amount(to.text) => pairs += 1,
            _ => {}
        }
    }
    // One pair of words may be a title.
    regrouped > pairs || regrouped > 1 && pairs == 1
}

/// Removes the `e` from lines such as `e 1 2 5`, and a last line such as `-1 -1 -1`.
pub fn strip_tags_and_terminator(lines: &mut Vec<Span>) {
    const MIN_TAGGED: usize = 3;
    lines.pop_if(|last| fields(*last).all(|field| field.text == "-1"));
    for tag in ["e ", "E ", "a ", "edge "] {
        let is_tagged = |line: &Span| {
            line.text.strip_prefix(tag).is_some_and(|rest| {
                rest.split_whitespace()
                    .take(2)
                    .filter(|word| is_amount(word))
                    .count()
                    == 2
            })
        };
        if lines.iter().filter(|line| is_tagged(line)).count() >= MIN_TAGGED {
            for line in lines.iter_mut().filter(|line| is_tagged(line)) {
                *line = line.part(&line.text[tag.len()..]);
            }
        }
    }
}
