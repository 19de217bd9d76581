//! Tables in a program: runs of equally long lists or strings, with the same text between each and the next.

use std::collections::BTreeMap;
use std::ops::Range;

use super::lexer::{Code, LexemeKind};
use crate::classroom::tester::setup::Replacement;

const MIN_SIDE: usize = 3;
/// The most characters between two rows, such as `])⏎maze.append([`, not counting spaces.
const MAX_ROW_GAP: usize = 40;
/// The most lexemes in a cell, such as `float('inf')`.
const MAX_CELL_LEXEMES: usize = 5;
/// A maze seldom has more symbols than a wall, a floor and two marks.
const MAX_PLAIN_SYMBOLS: usize = 4;

/// A list or a string that may be a row.
struct RowLiteral {
    /// From the first cell to the last.
    span: Range<usize>,
    lexemes: Range<usize>,
    cells: Vec<String>,
    /// The text between two cells. It is `None` in a string, whose cells are its characters.
    cell_gap: Option<String>,
}

/// A table in a program's source.
#[derive(Clone)]
pub struct GridLiteral {
    /// From the first cell to the last.
    pub span: Range<usize>,
    pub lexemes: Range<usize>,
    /// Each cell as it is written, with any quotes.
    pub rows: Vec<Vec<String>>,
    cell_gap: String,
    row_gap: String,
}

/// A cell without its quotes.
pub fn unquoted(cell: &str) -> &str {
    let inner = cell
        .strip_prefix(['\'', '"'])
        .and_then(|rest| rest.strip_suffix(['\'', '"']));
    inner.unwrap_or(cell)
}

fn list_row(code: &Code, opener: usize) -> Option<RowLiteral> {
    if code.at(opener) == "(" && code.follows_word(opener) {
        return None;
    }
    let items = code.items(opener);
    let is_cell = |item: &Range<usize>| {
        let is_nested = |index| matches!(code.at(index), "[" | "{" | ":" | "=");
        item.len() <= MAX_CELL_LEXEMES && code.at(item.start) != "(" && !item.clone().any(is_nested)
    };
    if items.len() < MIN_SIDE || !items.iter().all(is_cell) {
        return None;
    }
    let lexemes = items[0].start..items.last()?.end;
    Some(RowLiteral {
        span: code.span(&lexemes),
        lexemes,
        cells: items
            .iter()
            .map(|item| code.text[code.span(item)].to_owned())
            .collect(),
        cell_gap: Some(code.between(items[0].end - 1, items[1].start)),
    })
}

/// A row for each line of the string at `index`, unless the string only documents the program.
fn string_rows(code: &Code, index: usize) -> Vec<RowLiteral> {
    let lexeme = &code.lexemes[index];
    let text = code.value(index);
    let is_docstring = text.contains('\n')
        && lexeme.parent.is_none()
        && !["=", "\\", "r", "return"].contains(&code.before(index, 1));
    if is_docstring {
        return Vec::new();
    }
    let mut lines: Vec<&str> = text.lines().flat_map(|line| line.split("\\n")).collect();
    if lines.len() > 1 {
        lines.retain(|line| !line.trim().is_empty() && *line != "\\");
    }
    let indents = lines
        .iter()
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
    let indent = if lines.len() > 1 {
        indents.min().unwrap_or(0)
    } else {
        0
    };
    let rows = lines
        .iter()
        .map(|line| &line[indent..])
        .filter(|line| line.chars().count() >= MIN_SIDE);
    rows.map(|line| {
        let start = line.as_ptr().addr() - code.text.as_ptr().addr();
        RowLiteral {
            span: start..start + line.len(),
            lexemes: index..index + 1,
            cells: line.chars().map(String::from).collect(),
            cell_gap: None,
        }
    })
    .collect()
}

/// The text between two rows without its spaces and commas, if the rows may be of one table.
fn row_gap_shape(code: &Code, upper: &RowLiteral, lower: &RowLiteral) -> Option<String> {
    if upper.cells.len() != lower.cells.len()
        || upper.cell_gap.is_some() != lower.cell_gap.is_some()
        || lower.span.start < upper.span.end
    {
        return None;
    }
    let mut shape = code.gap(upper.span.end..lower.span.start);
    shape.retain(|c| !c.is_whitespace() && c != ',');
    let is_other_statement = shape.contains(':')
        || shape.contains('=') && !shape.contains("+=")
        || shape.contains("print");
    (shape.len() <= MAX_ROW_GAP && !is_other_statement).then_some(shape)
}

impl GridLiteral {
    pub fn all_in(code: &Code) -> Vec<Self> {
        let mut lists = Vec::new();
        let mut strings = Vec::new();
        for (index, lexeme) in code.lexemes.iter().enumerate() {
            if lexeme.closer.is_some() {
                lists.extend(list_row(code, index));
            } else if lexeme.kind == LexemeKind::String {
                strings.extend(string_rows(code, index));
            }
        }
        let mut grids = Vec::new();
        for rows in [lists, strings] {
            let mut rest = &rows[..];
            while !rest.is_empty() {
                let shapes = || {
                    rest.windows(2)
                        .map(|pair| row_gap_shape(code, &pair[0], &pair[1]))
                };
                let first_shape = shapes().next().flatten();
                let height = 1 + shapes()
                    .take_while(|shape| shape.is_some() && *shape == first_shape)
                    .count();
                if height < MIN_SIDE {
                    rest = &rest[1..];
                    continue;
                }
                grids.push(Self::of_rows(code, &rest[..height]));
                rest = &rest[height..];
            }
        }
        grids.retain(Self::is_a_table_of_cells);
        grids.sort_by_key(|grid| grid.span.start);
        grids
    }

    fn of_rows(code: &Code, rows: &[RowLiteral]) -> Self {
        let first = &rows[0];
        let last = &rows[rows.len() - 1];
        let mut grid = Self {
            span: first.span.start..last.span.end,
            lexemes: first.lexemes.start..last.lexemes.end,
            rows: rows.iter().map(|row| row.cells.clone()).collect(),
            cell_gap: first.cell_gap.clone().unwrap_or_default(),
            row_gap: code.gap(first.span.end..rows[1].span.start),
        };
        // A string may have a space or a comma between its cells.
        let gap = &first.cells[1];
        let is_spaced = |row: &Vec<String>| {
            row.len() % 2 == 1 && row.iter().skip(1).step_by(2).all(|cell| cell == gap)
        };
        if first.cell_gap.is_none() && (gap == " " || gap == ",") && grid.rows.iter().all(is_spaced)
        {
            grid.cell_gap.clone_from(gap);
            for row in &mut grid.rows {
                *row = row.iter().step_by(2).cloned().collect();
            }
        }
        grid
    }

    /// Whether the table is neither a list of words nor a list of moves with their costs.
    fn is_a_table_of_cells(&self) -> bool {
        let symbols = self.symbols();
        let is_numeric = symbols.keys().all(|symbol| symbol.parse::<f64>().is_ok());
        let lists_moves = self.width() == 3
            && [4, 8].contains(&self.height())
            && self.rows.iter().any(|row| row.contains(&"-1".to_owned()));
        !lists_moves && (is_numeric || 2 * symbols.len() <= self.width() * self.height())
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// How often each symbol occurs, by its text without quotes.
    pub fn symbols(&self) -> BTreeMap<&str, usize> {
        let mut counts = BTreeMap::new();
        for cell in self.rows.iter().flatten() {
            *counts.entry(unquoted(cell)).or_default() += 1;
        }
        counts
    }

    /// A symbol as the source writes it.
    pub fn spelling(&self, symbol: &str) -> Option<&str> {
        self.rows
            .iter()
            .flatten()
            .map(String::as_str)
            .find(|cell| unquoted(cell) == symbol)
    }

    pub fn has_few_symbols(&self) -> bool {
        self.symbols().len() <= MAX_PLAIN_SYMBOLS
    }

    /// The name that the table is given, if it stands in one bracket or string.
    pub fn name<'c>(&self, code: &'c Code) -> &'c str {
        let outwards = std::iter::successors(Some(self.lexemes.start), |&index| {
            code.lexemes[index].parent
        });
        outwards
            .take(4)
            .find_map(|index| code.name_of(index))
            .unwrap_or_default()
    }

    pub fn is_called_a_graph(&self, code: &Code) -> bool {
        let name = self.name(code).to_lowercase();
        ["graph", "adj", "edge", "graf"]
            .iter()
            .any(|word| name.contains(word))
    }

    /// These rows in place of the table's own.
    pub fn replacement(&self, rows: &[Vec<&str>]) -> Replacement {
        Replacement::new(&self.span, self.lines(rows).join(&self.row_gap))
    }

    /// The rows as the table writes them, without what stands between two.
    pub fn lines(&self, rows: &[Vec<&str>]) -> Vec<String> {
        rows.iter().map(|row| row.join(&self.cell_gap)).collect()
    }
}
