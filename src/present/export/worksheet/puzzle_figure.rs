//! A puzzle on a worksheet: the start and the goal of sliding tiles as SVG, or the variables and the
//! actions of a puzzle by rules as HTML. Each comes with the caption that says how to read it.

use std::io::{self, Write};

use crate::model::tiles::{BLANK, TileBoard};
use crate::present::export::markup::escape;
use crate::search::{RuleAction, RulePuzzle, TilePuzzle};
use crate::support::text::with_commas;

/// More actions than this do not fit on a page beside the table.
const MAX_ACTIONS: usize = 30;

// Lengths in the SVG's units.
const TILE_SIDE: usize = 100;
const TILE_INSET: usize = 6;
const MARGIN: usize = 8;
const BOARD_GAP: usize = 120;
/// The room for a line of text above the boards, and for another below them.
const TEXT_HEIGHT: usize = 64;
/// The width of a tile on paper, if the page has room.
const TILE_MILLIMETRES: usize = 11;

/// Refuses rules that cannot be printed.
pub fn check_size(puzzle: &RulePuzzle) -> Result<(), String> {
    if puzzle.actions.len() <= MAX_ACTIONS {
        return Ok(());
    }
    let count = with_commas(puzzle.actions.len());
    Err(format!(
        "{count} actions are too many for paper: the limit is {MAX_ACTIONS}; use a smaller puzzle"
    ))
}

/// Writes the start and the goal side by side, and returns their caption.
pub fn write_tiles(puzzle: &TilePuzzle, out: &mut dyn Write) -> io::Result<String> {
    let start = puzzle.start();
    let board_width = start.width() * TILE_SIDE;
    let width = 2 * (board_width + MARGIN) + BOARD_GAP;
    let height = start.height() * TILE_SIDE + 2 * TEXT_HEIGHT;
    let millimetres = width * TILE_MILLIMETRES / TILE_SIDE;
    writeln!(
        out,
        r#"<svg class="boards" viewBox="0 0 {width} {height}" width="{millimetres}mm" role="img" aria-label="The start {start} and the goal {}">"#,
        puzzle.goal()
    )?;
    write_board("Start", start, MARGIN, out)?;
    write_board("Goal", puzzle.goal(), MARGIN + board_width + BOARD_GAP, out)?;
    writeln!(out, "</svg>")?;
    Ok("A state is written row by row, with _ for the blank, as under each board. A move is named by the way \
        that the <b>blank</b> goes: in <b>left</b>, the blank changes places with the tile on its left."
        .into())
}

fn write_board(title: &str, board: &TileBoard, left: usize, out: &mut dyn Write) -> io::Result<()> {
    let width = board.width() * TILE_SIDE;
    let height = board.height() * TILE_SIDE;
    let middle = left + width / 2;
    let title_y = TEXT_HEIGHT / 2;
    writeln!(
        out,
        r#"<text class="label" x="{middle}" y="{title_y}">{title}</text>"#
    )?;
    writeln!(
        out,
        r#"<rect class="frame" x="{left}" y="{TEXT_HEIGHT}" width="{width}" height="{height}" rx="10"/>"#
    )?;
    for (cell, &tile) in board.tiles().iter().enumerate() {
        if tile == BLANK {
            continue;
        }
        let x = left + cell % board.width() * TILE_SIDE + TILE_INSET;
        let y = TEXT_HEIGHT + cell / board.width() * TILE_SIDE + TILE_INSET;
        let side = TILE_SIDE - 2 * TILE_INSET;
        writeln!(
            out,
            r#"<rect class="tile" x="{x}" y="{y}" width="{side}" height="{side}" rx="8"/><text class="number" x="{}" y="{}">{tile}</text>"#,
            x + side / 2,
            y + side / 2
        )?;
    }
    // A monospaced character is three fifths as wide as it is high.
    let written = board.to_string();
    let font_size = ((width + BOARD_GAP / 8) * 5 / 3 / written.len()).min(TEXT_HEIGHT * 5 / 8);
    let y = TEXT_HEIGHT + height + TEXT_HEIGHT / 2;
    writeln!(
        out,
        r#"<text class="written" x="{middle}" y="{y}" font-size="{font_size}">{written}</text>"#
    )
}

/// Writes the state, the goal and the actions, and returns their caption. `start` is the start's written form.
pub fn write_rules(puzzle: &RulePuzzle, start: &str, out: &mut dyn Write) -> io::Result<String> {
    let names: Vec<&str> = puzzle
        .variables
        .iter()
        .map(|variable| &*variable.name)
        .collect();
    writeln!(out, r#"<div class="puzzle"><h2>The puzzle</h2><dl>"#)?;
    write_definition("State", &code(&format!("({})", names.join(","))), out)?;
    write_definition("Start", &code(start), out)?;
    write_definition("Goal", &code(puzzle.goal.text()), out)?;
    if let Some(legal) = &puzzle.legal {
        write_definition("Legal", &code(legal.text()), out)?;
    }
    writeln!(out, r#"</dl><h2>Its actions</h2><dl class="actions">"#)?;
    for action in &puzzle.actions {
        write_definition(&escape(&action.name), &effect(action, &names), out)?;
    }
    writeln!(out, "</dl></div>")?;
    let or_illegal = if puzzle.legal.is_some() {
        ", or leads to a state that is not legal,"
    } else {
        ""
    };
    Ok(format!(
        "An action works out all its new values from the old state. One that changes nothing{or_illegal} is no move. \
         Two that reach the same state are one move: the cheaper, or else the first."
    ))
}

fn write_definition(term: &str, definition: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<dt>{term}</dt><dd>{definition}</dd>")
}

fn code(text: &str) -> String {
    format!("<code>{}</code>", escape(text))
}

/// When `action` applies, what it sets and what it costs, a line for each.
fn effect(action: &RuleAction, variables: &[&str]) -> String {
    let mut lines = Vec::new();
    if let Some(when) = &action.when {
        lines.push(format!("if {}", code(when.text())));
    }
    for assignment in &action.set {
        lines.push(code(&format!(
            "{} ← {}",
            variables[assignment.variable],
            assignment.value.text()
        )));
    }
    if let Some(cost) = &action.cost {
        lines.push(format!("costs {}", code(cost.text())));
    }
    let spans: Vec<String> = lines
        .iter()
        .map(|line| format!("<span>{line}</span>"))
        .collect();
    spans.join(" ")
}
