//! What the symbols of a program's own grid may mean: the wall, the floor or terrain, and the marks of the points.

use std::cmp::Reverse;

use super::grid::GridLiteral;
use super::lexer::Code;
use crate::files::format::{Locator, ReadOptions};
use crate::model::maze::{FLOOR, WALL};

/// The usual marks, of which the earlier is the likelier.
const START_MARKS: [&str; 11] = ["S", "s", "A", "P", "R", "I", "O", "@", "start", "2", "M"];
const END_MARKS: [&str; 16] = [
    "G", "g", "E", "e", "B", "F", "T", "D", "X", "x", "$", "*", "goal", "end", "3", "9",
];
/// Symbols that are never the floor, and symbols that are never the wall.
const WALLS: [&str; 8] = ["#", "█", "■", "%", "|", "+", "-1", "None"];
const FLOORS: [&str; 2] = [".", " "];
/// Of two symbols that may each be the wall, one of these is the likelier.
const LIKELY_WALLS: [&str; 8] = ["1", "X", "x", "W", "w", "*", "True", "true"];
/// A cost this high stands for a wall.
const MIN_WALL_COST: f64 = 99.0;

/// One meaning for each symbol of a grid.
#[derive(Clone, Default)]
pub struct SourceLegend {
    pub start_mark: Option<String>,
    pub end_mark: Option<String>,
    /// The symbols of the wall, the floor and any terrain, each with its cell's value.
    pub cells: Vec<(String, u8)>,
    /// Symbols whose meaning is not known. They are taken as floor in the sample, and are never written.
    pub unknown: Vec<String>,
}

impl SourceLegend {
    /// The legends that `grid` allows, the likeliest first.
    pub fn all_for(grid: &GridLiteral, code: &Code, options: &ReadOptions) -> Vec<Self> {
        let mut counts: Vec<(&str, usize)> = grid.symbols().into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let mut legends = Vec::new();
        for marks in mark_choices(&counts, options) {
            let symbols = counts.iter().map(|&(symbol, _)| symbol);
            let others: Vec<&str> = symbols.filter(|symbol| !marks.is_mark(symbol)).collect();
            for cells in cell_choices(&others, code, options) {
                let is_unknown = |symbol: &&&str| cells.iter().all(|(known, _)| known != **symbol);
                let unknown = others
                    .iter()
                    .filter(is_unknown)
                    .map(ToString::to_string)
                    .collect();
                legends.push(Self {
                    cells,
                    unknown,
                    ..marks.clone()
                });
            }
        }
        legends.sort_by_key(|legend| legend.unknown.len());
        legends
    }

    fn is_mark(&self, symbol: &str) -> bool {
        [&self.start_mark, &self.end_mark]
            .iter()
            .any(|mark| mark.as_deref() == Some(symbol))
    }

    /// The cost of the plainest open cell.
    pub fn floor(&self) -> u8 {
        self.cells
            .iter()
            .map(|&(_, value)| value)
            .filter(|&value| value != WALL)
            .min()
            .unwrap_or(FLOOR)
    }

    pub fn value_of(&self, symbol: &str) -> u8 {
        let known = self.cells.iter().find(|(own, _)| own == symbol);
        known.map_or(self.floor(), |&(_, value)| value)
    }

    pub fn symbol_of(&self, value: u8) -> Option<&str> {
        self.cells
            .iter()
            .find(|&&(_, own)| own == value)
            .map(|(symbol, _)| &**symbol)
    }
}

fn is_number(symbol: &str) -> bool {
    symbol.parse::<f64>().is_ok()
}

/// The choices of marks, as legends that say nothing else. A mark is a symbol that occurs once.
fn mark_choices(counts: &[(&str, usize)], options: &ReadOptions) -> Vec<SourceLegend> {
    let marks = |start: Option<&str>, end: Option<&str>| SourceLegend {
        start_mark: start.map(str::to_owned),
        end_mark: end.map(str::to_owned),
        ..SourceLegend::default()
    };
    let mut singles: Vec<&str> = counts
        .iter()
        .filter(|&&(_, count)| count == 1)
        .map(|&(symbol, _)| symbol)
        .collect();
    // Among many numbers, one that occurs once is a cost.
    singles.retain(|symbol| {
        !WALLS.contains(symbol) && (!is_number(symbol) || (3..=4).contains(&counts.len()))
    });
    let chosen = |flags: &[Locator], usual: &[&str]| {
        let is_flagged = |symbol: &&str| flags.contains(&Locator::Named((*symbol).to_owned()));
        let flagged = singles.iter().copied().find(is_flagged);
        flagged.or_else(|| {
            usual
                .iter()
                .find_map(|mark| singles.iter().copied().find(|symbol| symbol == mark))
        })
    };
    let mut start = chosen(&options.starts, &START_MARKS);
    let mut end = chosen(&options.ends, &END_MARKS).filter(|&end| Some(end) != start);
    if let [first, second] = singles[..] {
        start = start.or(Some(if end == Some(first) { second } else { first }));
        end = end.or(Some(if start == Some(second) { first } else { second }));
    }
    let mut choices = vec![marks(start, end)];
    if let [only] = singles[..] {
        choices = vec![marks(None, Some(only)), marks(Some(only), None)];
        if start.is_some() {
            choices.reverse();
        }
    }
    if !singles.is_empty() && singles.iter().all(|symbol| is_number(symbol)) {
        if singles.len() == 2 {
            choices.push(marks(end, start));
        }
        choices.push(marks(None, None));
    }
    choices
}

/// The choices of values for `symbols`, of which the commonest comes first.
fn cell_choices(symbols: &[&str], code: &Code, options: &ReadOptions) -> Vec<Vec<(String, u8)>> {
    let is_flagged = |symbol: &&str| {
        options.walls.as_deref().is_some_and(|walls| {
            walls.split(',').any(|wall| wall == *symbol)
                || symbol.chars().count() == 1 && walls.contains(symbol)
        })
    };
    let is_sure = |symbol: &&str| {
        WALLS.contains(symbol)
            || symbol.to_lowercase().contains("inf")
            || symbol.parse().is_ok_and(|cost: f64| cost >= MIN_WALL_COST)
    };
    let mut walls: Vec<Option<&str>> = match symbols
        .iter()
        .copied()
        .find(is_flagged)
        .or(symbols.iter().copied().find(is_sure))
    {
        Some(wall) => vec![Some(wall)],
        None => {
            let is_possible = |symbol: &&str| {
                !FLOORS.contains(symbol)
                    && (symbols.len() == 2 || !is_number(symbol) || ["0", "1"].contains(symbol))
            };
            symbols
                .iter()
                .copied()
                .filter(is_possible)
                .take(3)
                .map(Some)
                .chain([None])
                .collect()
        }
    };
    walls.sort_by_key(|wall| !wall.is_some_and(|wall| LIKELY_WALLS.contains(&wall)));
    let mut choices = Vec::new();
    for wall in walls {
        let open: Vec<&str> = symbols
            .iter()
            .copied()
            .filter(|&symbol| Some(symbol) != wall && !is_sure(&symbol))
            .collect();
        let costs: Option<Vec<u8>> = open
            .iter()
            .map(|symbol| cost_of(symbol, code, options))
            .collect();
        let mut cells: Vec<(String, u8)> = match costs {
            Some(costs) if open.len() > 1 => {
                open.iter().map(ToString::to_string).zip(costs).collect()
            }
            _ if wall.is_some() => {
                let floor = open
                    .iter()
                    .find(|symbol| FLOORS.contains(symbol) || **symbol == "0")
                    .or(open.first());
                floor
                    .map(|floor| (floor.to_string(), FLOOR))
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        };
        let is_cost_taken_for_wall =
            wall == Some("1") && open.len() > 1 && !open.contains(&"0") && options.walls.is_none();
        if !cells.is_empty() && !is_cost_taken_for_wall {
            cells.extend(wall.map(|wall| (wall.to_owned(), WALL)));
            choices.push(cells);
        }
    }
    choices
}

/// What a symbol costs by a flag, by a table in the source such as `{'~': 5}`, or by being a number.
fn cost_of(symbol: &str, code: &Code, options: &ReadOptions) -> Option<u8> {
    if let Some(flag) = options.costs.iter().find(|flag| flag.symbol == symbol) {
        return Some(flag.cost);
    }
    let is_key = |&index: &usize| {
        code.value(index) == symbol
            && code.at(index + 1) == ":"
            && matches!(code.before(index, 1), "{" | ",")
    };
    let in_table = (0..code.lexemes.len())
        .filter(is_key)
        .find_map(|index| code.at(index + 2).parse().ok());
    let by_default = FLOORS.contains(&symbol).then_some(FLOOR);
    in_table
        .or(symbol.parse().ok())
        .or(by_default)
        .filter(|&cost| cost != WALL)
}
