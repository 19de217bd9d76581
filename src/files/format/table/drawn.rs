//! Finding a drawing of thin walls in a text. Its lines are too unlike each other to be found as rows are.

use super::heading::{has_word, is_punctuation};
use super::{Found, Table, bare, embedded, surroundings};
use crate::files::format::ReadOptions;
use crate::files::format::input::{Line, gather, numbered_lines};
use crate::files::format::maze::strokes::{
    DOWN, LEFT, RIGHT, UP, arms, has_crossing, is_drawn, is_top,
};

/// The first drawing that has at least half as many lines as any.
pub fn find<'a>(text: &'a str, options: &ReadOptions) -> Option<Found<'a>> {
    let lines = gather(numbered_lines(text)).ok()?;
    let unfenced: Vec<Line> = lines
        .iter()
        .map(|&line| bare::unfenced(line).unwrap_or(line))
        .collect();
    let mut tables = drawings(&unfenced, false, options);
    if tables.is_empty() {
        let comments: Vec<Line> = lines
            .iter()
            .copied()
            .filter_map(bare::uncommented)
            .collect();
        tables = drawings(&comments, false, options);
    }
    if tables.is_empty() {
        let lists = embedded::tables(text, &lines, options).unwrap_or_default();
        tables.extend(
            lists
                .iter()
                .flat_map(|list| drawings(&list.rows, true, options)),
        );
    }
    let most = tables
        .iter()
        .map(|table| table.rows.len())
        .max()
        .unwrap_or(0);
    let chosen = tables
        .iter()
        .position(|table| 2 * table.rows.len() >= most)?;
    let table = tables.remove(chosen);
    let (title, passed_over) = surroundings(&table, &lines, options);
    Some(Found {
        table,
        title,
        passed_over,
        rivals: tables.iter().map(Table::lines).collect(),
    })
}

fn drawings<'a>(lines: &[Line<'a>], is_embedded: bool, options: &ReadOptions) -> Vec<Table<'a>> {
    let filled: Vec<Line> = lines
        .iter()
        .copied()
        .filter(|line| !line.span.is_blank())
        .collect();
    let is_inside = |text: &str| {
        text.contains(|c| c != 'I' && c != '!' && arms(c) & UP != 0)
            || is_drawn(text, options)
            || !has_word(text, options) && !is_punctuation(text)
    };
    let is_edge = |line: &Line| has_crossing(line.span.text) || line.span.text.contains('_');
    let has_corners = |line: &Line, arm: u8| {
        let text = line.span.text.trim();
        text.starts_with(|c| arms(c) == arm | RIGHT) && text.ends_with(|c| arms(c) == arm | LEFT)
    };
    let are_joined = |upper: &Line, lower: &Line| {
        let is_gap = lower.number > upper.number + 1 && options.lines.is_none();
        let is_parted =
            is_gap && is_edge(upper) && (is_edge(lower) || !is_drawn(lower.span.text, options));
        let is_stacked =
            has_corners(upper, UP) && has_corners(lower, DOWN) && options.lines.is_none();
        is_inside(upper.span.text) && is_inside(lower.span.text) && !is_parted && !is_stacked
    };
    let drawing = |run: &[Line<'a>]| {
        // A rule under a title may look like the top of a drawing too.
        let is_rule =
            |top: usize| run[top].span.text.contains('_') && is_top(run[top + 1].span.text);
        let top = (0..run.len() - 1).find(|&top| is_top(run[top].span.text) && !is_rule(top))?;
        let rows = &run[top..=top
            + run[top..]
                .iter()
                .rposition(|line| is_drawn(line.span.text, options))?];
        let texts = || rows.iter().skip(1).map(|line| line.span.text);
        // A frame round a title, or round a drawing of blocks, is no maze.
        let is_frame = texts().any(|text| text.contains(['#', '█']))
            || 2 * texts().filter(|text| has_word(text, options)).count() >= texts().count();
        let has_uprights = texts().any(|text| text.contains(|c| c != '+' && arms(c) & UP != 0));
        (options.format.is_some() || has_uprights && !is_frame).then(|| Table {
            rows: rows.to_vec(),
            is_embedded,
        })
    };
    // Most texts have no such line, and are not looked at further.
    if !filled.iter().any(|line| is_top(line.span.text)) {
        return Vec::new();
    }
    filled.chunk_by(are_joined).filter_map(drawing).collect()
}
