//! A copy of the maze in which each cell that was taken holds the number of its step.

use std::collections::BTreeMap;

use crate::model::maze::{Maze, Position, WALL};
use crate::search::Place;

const MIN_NUMBERS: usize = 3;

/// What the numbers on a copy of the maze are.
pub enum NumberGrid {
    Order(Vec<Place>),
    /// Some are the same or are left out, so they may be distances.
    Other,
}

/// The `width` fields of a row, without the row's own number in front of them.
fn fields(row: &str, width: usize) -> Option<Vec<&str>> {
    let mut fields: Vec<&str> = if row.contains('|') {
        let inner = row.trim().trim_matches('|');
        inner.split('|').map(str::trim).take(width + 2).collect()
    } else {
        // Without brackets, commas part the fields of a table of steps.
        let is_list = row.contains('[');
        let parts = row.split(|c: char| c.is_whitespace() || is_list && "[],".contains(c));
        parts
            .filter(|field| !field.is_empty())
            .take(width + 2)
            .collect()
    };
    if fields.len() == width + 1 && fields[0].trim_end_matches(':').parse::<u32>().is_ok() {
        fields.remove(0);
    }
    let is_short = |field: &&str| field.chars().count() <= 5 && !field.contains(['(', ',']);
    (fields.len() == width && fields.iter().all(is_short)).then_some(fields)
}

pub fn read(rows: &[&str], maze: &Maze) -> Option<NumberGrid> {
    let mut by_number = BTreeMap::<u32, Place>::new();
    let mut count = 0;
    let mut has_walls = false;
    let mut lettered = Vec::new();
    for ((y, row), cells) in (0..).zip(rows).zip(maze.grid().rows()) {
        for ((x, field), &cell) in (0..).zip(fields(row, cells.len())?).zip(cells) {
            let at = Position::new(x, y);
            match field.parse::<u32>() {
                Ok(0) if cell == WALL => {}
                Ok(_) if cell == WALL => return None,
                Ok(number) => {
                    by_number.insert(number, at.into());
                    count += 1;
                }
                Err(_) if cell == WALL => has_walls |= !field.contains(char::is_alphabetic),
                Err(_) if field.contains(char::is_alphabetic) => lettered.push(at),
                Err(_) => {}
            }
        }
    }
    let first = *by_number.keys().next().filter(|_| count >= MIN_NUMBERS)?;
    let is_counted = first <= 2 && by_number.keys().copied().eq((first..).take(count));
    if !is_counted {
        return has_walls.then_some(NumberGrid::Other);
    }
    // The start and the end may keep their letters.
    let mut order = Vec::new();
    let start = maze
        .starts()
        .iter()
        .find(|start| lettered.contains(&start.at));
    order.extend(start.map(|start| Place::from(start.at)));
    order.extend(by_number.into_values());
    if let [end] = maze.ends()
        && lettered.contains(&end.at)
    {
        order.push(end.at.into());
    }
    Some(NumberGrid::Order(order))
}
