//! Parses the rows of a maze straight into a sheet, as a node for each cell would not fit in memory.

use std::rc::Rc;

use jsonc_parser::tokens::Token;

use super::lexer::Lexer;
use super::node::{Kind, Node};
use crate::files::format::ReadError;
use crate::files::format::input::{Span, too_many_rows};
use crate::files::format::table::sheet::{Sheet, uneven_row};
use crate::model::maze::{Grid, MAX_SIDE};

pub const NOT_A_ROW: &str = "this is not a row; write all rows as \"101\", or all as [1, 0, 1]";

/// Whether the list that goes on with `rest` holds rows, and not objects, deeper lists or numbers.
pub fn are_next(rest: &str) -> bool {
    let cell = rest.strip_prefix('[').map(str::trim_start);
    let is_deeper = cell.is_some_and(|cell| cell.starts_with(['[', '(']) || opens_an_object(cell));
    !is_deeper && !opens_an_object(rest) && !rest.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a text begins with a brace and a key. Rows in C and Java have braces too.
fn opens_an_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|inside| {
        let first_item = inside
            .split([',', '{', '}', '['])
            .next()
            .unwrap_or_default();
        first_item.trim_start().len() > 3 && first_item.contains(':')
    })
}

/// The rest of a list of row strings, or of lists of cells in square or curly brackets.
pub fn rows<'a>(lexer: &mut Lexer<'a>) -> Result<Node<'a>, ReadError> {
    let at = lexer.at;
    let mut texts = Vec::new();
    let mut sheet = Sheet::new(1, 1)?;
    let mut width = 0;
    let mut height = 0;
    loop {
        match lexer.expect()? {
            Token::Comma => {}
            Token::CloseBracket | Token::CloseBrace => break,
            _ if height.max(texts.len()) > MAX_SIDE as usize => {
                return Err(too_many_rows(lexer.at));
            }
            Token::String(text) if height == 0 => texts.push(Node {
                at: lexer.at,
                kind: Kind::Text(text),
            }),
            Token::OpenBracket | Token::OpenBrace if texts.is_empty() => {
                let cells = row(lexer, &mut sheet)?;
                if height > 0 && cells != width {
                    return Err(uneven_row(lexer.at, cells, width));
                }
                width = cells;
                height += 1;
                Grid::check_size(width as u64, height as u64)
                    .map_err(|error| ReadError::at(at, error))?;
            }
            _ => return Err(lexer.error(NOT_A_ROW)),
        }
    }
    sheet.width = width as u32;
    sheet.height = height as u32;
    let kind = if height == 0 {
        Kind::List(texts)
    } else {
        Kind::Cells(Rc::new(sheet))
    };
    Ok(Node { at, kind })
}

/// Adds the rest of a list of cells to `sheet`, and counts them. NumPy prints them without commas.
fn row(lexer: &mut Lexer, sheet: &mut Sheet) -> Result<usize, ReadError> {
    let mut cells = 0;
    let mut is_after_cell = false;
    loop {
        let token = lexer.expect()?;
        let at = lexer.at;
        let text = match &token {
            Token::CloseBracket | Token::CloseBrace => return Ok(cells),
            Token::Comma if is_after_cell => {
                is_after_cell = false;
                continue;
            }
            _ if cells == MAX_SIDE as usize => {
                return Err(ReadError::at(
                    at,
                    "the maze is too large: the limit is 16,384 cells in a row",
                ));
            }
            Token::Number(text) | Token::Word(text) => text,
            Token::String(text) => text.as_ref(),
            Token::Boolean(_) | Token::Null => &lexer.text[at..lexer.end()],
            _ => {
                return Err(
                    lexer.error("this is not a cell; a row is a plain list such as [1, 0, 1]")
                );
            }
        };
        sheet.push(Span { at, text })?;
        cells += 1;
        is_after_cell = true;
    }
}
