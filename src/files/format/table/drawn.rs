//! Finding drawings of thin walls in a text. Their lines are too unlike each other to be found as
//! rows are.

use super::block::Table;
use super::prose::{has_word, is_punctuation};
use super::{bare, embedded};
use crate::files::format::input::Line;
use crate::files::format::maze::strokes::{
    DOWN, LEFT, RIGHT, UP, arms, has_crossing, is_drawn, is_top,
};
use crate::files::format::{Format, ReadOptions};

/// Whether the options leave room for `format`, in which a maze is rooms and not symbols. Such a
/// format has nothing that `--walls` or `--separator` could name.
pub fn allows_rooms(options: &ReadOptions, format: Format) -> bool {
    match options.format {
        Some(given) => given == format,
        None => options.walls.is_none() && options.separator.is_none(),
    }
}

/// The drawings that stand on lines of their own, or else in comments, or else in strings.
pub fn tables<'a>(text: &'a str, lines: &[Line<'a>], options: &ReadOptions) -> Vec<Table<'a>> {
    let may_have_uprights = !text.is_ascii()
        || ['|', 'I', '!']
            .into_iter()
            .any(|upright| text.contains(upright));
    if !may_have_uprights && options.format.is_none() {
        return Vec::new();
    }
    let unfenced: Vec<Line> = lines
        .iter()
        .map(|&line| bare::unfenced(line).unwrap_or(line))
        .collect();
    let mut tables = drawings(&unfenced, options);
    if tables.is_empty() {
        let comments: Vec<Line> = lines
            .iter()
            .copied()
            .filter_map(bare::uncommented)
            .collect();
        tables = drawings(&comments, options);
    }
    if tables.is_empty() {
        for list in embedded::tables(text, lines, options).unwrap_or_default() {
            tables.extend(drawings(&list.rows, options));
        }
        for table in &mut tables {
            table.is_embedded = true;
        }
    }
    tables
}

fn drawings<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Vec<Table<'a>> {
    // Most texts have no such line, and are not looked at further.
    if !lines.iter().any(|line| is_top(line.span.text)) {
        return Vec::new();
    }
    let filled: Vec<Line> = lines
        .iter()
        .copied()
        .filter(|line| !line.span.is_blank())
        .collect();
    filled
        .chunk_by(|upper, lower| are_joined(upper, lower, options))
        .filter_map(|run| drawing(run, options))
        .collect()
}

/// Whether two lines may follow each other in one drawing.
fn are_joined(upper: &Line, lower: &Line, options: &ReadOptions) -> bool {
    let are_inside =
        may_be_inside(upper.span.text, options) && may_be_inside(lower.span.text, options);
    if !are_inside || options.lines.is_some() {
        return are_inside;
    }
    let is_edge = |line: &Line| has_crossing(line.span.text) || line.span.text.contains('_');
    let is_parted = lower.number > upper.number + 1
        && is_edge(upper)
        && (is_edge(lower) || !is_drawn(lower.span.text, options));
    let is_stacked = has_corners(upper, UP) && has_corners(lower, DOWN);
    !is_parted && !is_stacked
}

fn may_be_inside(text: &str, options: &ReadOptions) -> bool {
    text.contains(|c| c != 'I' && c != '!' && arms(c) & UP != 0)
        || is_drawn(text, options)
        || !has_word(text, options) && !is_punctuation(text)
}

/// Whether a line runs between two corners that point up, or down, as `arm` says.
fn has_corners(line: &Line, arm: u8) -> bool {
    let text = line.span.text.trim();
    text.starts_with(|c| arms(c) == arm | RIGHT) && text.ends_with(|c| arms(c) == arm | LEFT)
}

/// The drawing in a run of joined lines, from its top to its last stroke.
fn drawing<'a>(run: &[Line<'a>], options: &ReadOptions) -> Option<Table<'a>> {
    let top = run.windows(2).position(|pair| {
        // A rule under a title may look like the top of a drawing too.
        let is_rule = pair[0].span.text.contains('_') && is_top(pair[1].span.text);
        is_top(pair[0].span.text) && !is_rule
    })?;
    let run = &run[top..];
    let bottom = run
        .iter()
        .rposition(|line| is_drawn(line.span.text, options))?;
    let rows = &run[..=bottom];

    let below_top = || rows.iter().skip(1).map(|line| line.span.text);
    // A frame round a title, or round a drawing of blocks, is no maze.
    let prose_lines = below_top().filter(|text| has_word(text, options)).count();
    let is_frame =
        below_top().any(|text| text.contains(['#', '█'])) || 2 * prose_lines >= below_top().count();
    let has_uprights = below_top().any(|text| text.contains(|c| c != '+' && arms(c) & UP != 0));
    (options.format.is_some() || has_uprights && !is_frame).then(|| Table::bare(rows))
}
