//! The text round a table: its title, and the lines that are passed over.

use super::bare::unfenced;
use super::block::Table;
use super::cut::is_empty;
use super::prose;
use crate::files::format::ReadOptions;
use crate::files::format::input::Line;
use crate::files::format::reading::Lines;

/// What stands above and below a table.
pub struct Surroundings {
    pub title: Option<String>,
    /// The lines with other text on them, as the first and the last on each side of the table.
    pub passed_over: Vec<Lines>,
}

impl Surroundings {
    /// The first line of prose above the table is its title. A title alone is not passed over,
    /// unless it has numbers too.
    pub fn of(table: &Table, lines: &[Line], options: &ReadOptions) -> Self {
        let own = table.lines();
        let last_byte = table.rows.last().map_or(0, |row| row.span.end());
        let others = lines
            .iter()
            .filter(|line| !is_empty(line.span) && !prose::is_punctuation(line.span.text));
        let mut above: Vec<&Line> = others
            .clone()
            .filter(|line| line.number < own.first)
            .collect();
        let below: Vec<&Line> = others
            .filter(|line| line.number > own.last && line.span.at >= last_byte)
            .collect();

        let opens_a_string = above
            .last()
            .is_some_and(|line| line.span.text.contains('=') && unfenced(**line).is_none());
        let is_program = (table.is_embedded || opens_a_string) && above.len() + below.len() > 1;
        let title_line = above
            .iter()
            .find(|line| !is_program && prose::has_word(line.span.text, options));
        let title = title_line.and_then(|line| prose::title(line.span));
        if matches!(above[..], [only] if title_line.is_some() && count_numbers(only.span.text) < 2)
        {
            above.clear();
        }
        let passed_over = [above, below]
            .into_iter()
            .filter(|side| !side.is_empty())
            .map(|side| Lines::spanning(side.iter().map(|line| line.number)))
            .collect();
        Self { title, passed_over }
    }
}

fn count_numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .count()
}
