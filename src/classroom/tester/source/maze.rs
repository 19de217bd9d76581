//! The mazes that a program's own grid may stand for, and the program with another maze in it.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use super::grid::{GridLiteral, unquoted};
use super::legend::SourceLegend;
use super::lexer::Code;
use super::names::{is_size, names_h};
use super::points::{NumberPair, SourcePoints};
use super::records::RecordRun;
use crate::classroom::tester::case::Case;
use crate::classroom::tester::mazes::PointSource;
use crate::classroom::tester::setup::{CaseWriter, Replacement, Setup, SetupDoubt, spliced};
use crate::files::format::{Locator, ReadOptions};
use crate::model::maze::{Grid, Maze, Point, PointKind, Position, WALL};
use crate::search::Problem;
use crate::support::text::{listed, printable};

const MAX_GRIDS: usize = 3;
/// How many unexplained pairs of numbers are tried as each point.
const MAX_OTHER_PAIRS: usize = 4;
const MAX_SETUPS: usize = 48;

/// Which of a pair's numbers comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AxisOrder {
    RowFirst,
    ColumnFirst,
}

impl AxisOrder {
    const fn position(self, [first, second]: [u32; 2]) -> Position {
        match self {
            Self::RowFirst => Position::new(second, first),
            Self::ColumnFirst => Position::new(first, second),
        }
    }

    const fn numbers(self, at: Position) -> [u32; 2] {
        match self {
            Self::RowFirst => [at.y, at.x],
            Self::ColumnFirst => [at.x, at.y],
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::RowFirst => "(row, column)",
            Self::ColumnFirst => "(x, y)",
        }
    }
}

/// Where the start or the end may be, and how the source says so.
#[derive(Clone)]
struct Placement {
    at: Position,
    source: PointSource,
    /// The pairs of numbers that follow the point when it moves.
    pairs: Vec<NumberPair>,
}

impl Placement {
    const fn new(at: Position, source: PointSource) -> Self {
        Self {
            at,
            source,
            pairs: Vec::new(),
        }
    }
}

/// Writes a program with another maze in it.
struct SourceMazeWriter {
    text: Arc<str>,
    grid: GridLiteral,
    legend: SourceLegend,
    order: AxisOrder,
    /// The spans of each pair of numbers that gives the start, and the end.
    start_spans: Vec<[Range<usize>; 2]>,
    end_spans: Vec<[Range<usize>; 2]>,
    width_spans: Vec<Range<usize>>,
    height_spans: Vec<Range<usize>>,
}

impl SourceMazeWriter {
    fn excerpt(&self, rows: &[Vec<&str>], maze: &Maze) -> String {
        let mut lines = self.grid.lines(rows);
        if self.legend.start_mark.is_none() || self.legend.end_mark.is_none() {
            lines.push(format!("\nFrom {}.", self.route(maze)));
        }
        lines.join("\n") + "\n"
    }

    /// The points, as the source would give them.
    fn route(&self, maze: &Maze) -> String {
        let [start, end] = [&maze.starts()[0], &maze.ends()[0]].map(|point| {
            let [first, second] = self.order.numbers(point.at);
            format!("({first}, {second})")
        });
        format!("{start} to {end}, as {}", self.order.name())
    }

    fn summary(&self, maze: &Maze, line: usize) -> String {
        let mut parts = vec![format!("The sample is the grid at line {line}")];
        parts.push(match self.legend.symbol_of(WALL) {
            Some(wall) => format!("with {} as the wall", printable(wall)),
            None => "with costs and no wall".to_owned(),
        });
        parts.push(match (&self.legend.start_mark, &self.legend.end_mark) {
            (Some(start), Some(end)) => format!("from {} to {}.", printable(start), printable(end)),
            _ => format!("from {}.", self.route(maze)),
        });
        let mut summary = parts.join(", ");
        if !self.legend.unknown.is_empty() {
            let symbols = listed(
                self.legend
                    .unknown
                    .iter()
                    .map(|symbol| format!("'{}'", printable(symbol))),
                "or",
            );
            summary +=
                &format!(" No other maze has {symbols}, whose meaning is not known (see --cost).");
        }
        summary
    }
}

impl CaseWriter for SourceMazeWriter {
    fn write(&self, problem: &Problem) -> Option<Case> {
        let maze = problem.maze()?;
        let start = maze.starts().first()?.at;
        let end = maze.ends().first()?.at;
        let mut rows = vec![Vec::new(); maze.grid().height() as usize];
        for at in maze.grid().positions() {
            let symbol = match (&self.legend.start_mark, &self.legend.end_mark) {
                (Some(mark), _) if at == start => mark,
                (_, Some(mark)) if at == end => mark,
                _ => self.legend.symbol_of(maze.grid().get(at)?)?,
            };
            rows[at.y as usize].push(self.grid.spelling(symbol)?);
        }
        let mut replacements = vec![self.grid.replacement(&rows)];
        for (pairs, at) in [(&self.start_spans, start), (&self.end_spans, end)] {
            for spans in pairs {
                replacements.extend(
                    spans
                        .iter()
                        .zip(self.order.numbers(at))
                        .map(|(span, number)| Replacement::new(span, number)),
                );
            }
        }
        replacements.extend(
            self.width_spans
                .iter()
                .map(|span| Replacement::new(span, maze.grid().width())),
        );
        replacements.extend(
            self.height_spans
                .iter()
                .map(|span| Replacement::new(span, maze.grid().height())),
        );
        Some(Case {
            excerpt: Some(self.excerpt(&rows, maze)),
            ..Case::new(
                problem.clone(),
                spliced(&self.text, replacements)?.into_bytes(),
            )
        })
    }
}

/// A grid of the program, with what else the source says.
struct SourceMaze<'a> {
    code: &'a Code,
    text: Arc<str>,
    grids: &'a [GridLiteral],
    grid: &'a GridLiteral,
    points: &'a SourcePoints,
    options: &'a ReadOptions,
    has_cell_list: bool,
}

/// Whether the source lists three cells or more outside its grids, which are not just the moves.
fn has_cell_list(code: &Code, grids: &[GridLiteral]) -> bool {
    RecordRun::all_in(code, |_| false).iter().any(|run| {
        let cell = |record: &Vec<usize>| {
            Some([
                code.whole_number(record[0])?,
                code.whole_number(*record.get(1)?)?,
            ])
        };
        let cells: Option<Vec<[u32; 2]>> = run.records.iter().map(cell).collect();
        let is_apart = grids.iter().all(|grid| {
            run.lexemes.end <= grid.lexemes.start || grid.lexemes.end <= run.lexemes.start
        });
        is_apart && cells.is_some_and(|cells| cells.iter().flatten().any(|&number| number > 1))
    })
}

pub fn setups(code: &Code, grids: &[GridLiteral], options: &ReadOptions) -> Vec<Setup> {
    let points = SourcePoints::find(code, |index| {
        grids.iter().any(|grid| grid.lexemes.contains(&index))
    });
    let text: Arc<str> = code.text.as_str().into();
    let is_chosen = |grid: &&GridLiteral| {
        let line = code.lexemes[grid.lexemes.start].line;
        grid.symbols().len() > 1
            && options
                .lines
                .is_none_or(|lines| (lines.first..=lines.last).contains(&line))
    };
    let mut setups = Vec::new();
    for grid in grids.iter().filter(is_chosen).take(MAX_GRIDS) {
        let source = SourceMaze {
            code,
            text: text.clone(),
            grids,
            grid,
            points: &points,
            options,
            has_cell_list: has_cell_list(code, grids),
        };
        setups.extend(source.setups().into_iter().take(MAX_SETUPS));
    }
    setups
}

impl SourceMaze<'_> {
    fn setups(&self) -> Vec<Setup> {
        let mut setups: Vec<(usize, Setup)> = Vec::new();
        for legend in SourceLegend::all_for(self.grid, self.code, self.options) {
            let mut fixed_points = Vec::new();
            for order in [AxisOrder::RowFirst, AxisOrder::ColumnFirst] {
                for start in self.placements(PointKind::Start, &legend, order) {
                    for end in self.placements(PointKind::End, &legend, order) {
                        // The order of the axes matters only to numbers that are rewritten.
                        let has_pairs = !start.pairs.is_empty() || !end.pairs.is_empty();
                        if has_pairs || !fixed_points.contains(&[start.at, end.at]) {
                            fixed_points.push([start.at, end.at]);
                            let pair_count = start.pairs.len() + end.pairs.len();
                            setups.extend(
                                self.setup(&legend, order, &start, &end)
                                    .map(|setup| (pair_count, setup)),
                            );
                        }
                    }
                }
            }
        }
        // A mark that the source also gives by its coordinates is surely that point.
        setups.sort_by_key(|&(pair_count, _)| Reverse(pair_count));
        setups.into_iter().map(|(_, setup)| setup).collect()
    }

    /// The places where the source may put a point.
    fn placements(
        &self,
        kind: PointKind,
        legend: &SourceLegend,
        order: AxisOrder,
    ) -> Vec<Placement> {
        let (mark, named, flags) = match kind {
            PointKind::Start => (
                &legend.start_mark,
                &self.points.starts,
                &self.options.starts,
            ),
            PointKind::End => (&legend.end_mark, &self.points.ends, &self.options.ends),
        };
        let with_pairs = |at: Position, source: PointSource| Placement {
            at,
            source,
            pairs: named
                .iter()
                .copied()
                .filter(|pair| order.position(pair.values) == at)
                .collect(),
        };
        if let Some(at) = mark.as_deref().and_then(|mark| self.position_of(mark)) {
            let placement = with_pairs(at, PointSource::ByMarks);
            let disagrees = placement.pairs.is_empty()
                && named
                    .iter()
                    .any(|pair| order.position([pair.values[1], pair.values[0]]) == at);
            return if disagrees {
                Vec::new()
            } else {
                vec![placement]
            };
        }
        if let Some(&Locator::At(at)) = flags.first() {
            let placement = with_pairs(at, PointSource::ByCoordinates);
            return vec![if placement.pairs.is_empty() {
                Placement::new(at, PointSource::Apart)
            } else {
                placement
            }];
        }
        let mut placements: Vec<Placement> = Vec::new();
        for pair in named {
            let at = order.position(pair.values);
            if placements.iter().all(|placement| placement.at != at) {
                placements.push(with_pairs(at, PointSource::ByCoordinates));
            }
        }
        if placements.is_empty() {
            placements.extend(
                self.corner(kind, legend)
                    .map(|at| Placement::new(at, PointSource::ByCustom)),
            );
            let others = self.points.others.iter().rev().take(MAX_OTHER_PAIRS);
            for at in others.map(|pair| order.position(pair.values)) {
                if placements.iter().all(|placement| placement.at != at) {
                    placements.push(Placement::new(at, PointSource::Apart));
                }
            }
        }
        placements
    }

    fn position_of(&self, symbol: &str) -> Option<Position> {
        self.grid.rows.iter().zip(0..).find_map(|(row, y)| {
            let x = row.iter().position(|cell| unquoted(cell) == symbol)?;
            Some(Position::new(x as u32, y))
        })
    }

    /// The first or the last cell, or the one diagonally inside it if that is a wall.
    fn corner(&self, kind: PointKind, legend: &SourceLegend) -> Option<Position> {
        (0..2).find_map(|inset| {
            let (x, y) = match kind {
                PointKind::Start => (inset, inset),
                PointKind::End => (
                    self.grid.width() - 1 - inset,
                    self.grid.height() - 1 - inset,
                ),
            };
            (legend.value_of(unquoted(&self.grid.rows[y][x])) != WALL)
                .then(|| Position::new(x as u32, y as u32))
        })
    }

    fn maze(&self, legend: &SourceLegend, start: Position, end: Position) -> Option<Maze> {
        let cells: Vec<u8> = self
            .grid
            .rows
            .iter()
            .flatten()
            .map(|cell| legend.value_of(unquoted(cell)))
            .collect();
        let mut grid =
            Grid::new(self.grid.width() as u32, self.grid.height() as u32, &cells).ok()?;
        // Few programs look at what their start stands on.
        if grid.get(start)? == WALL {
            grid.set(start, legend.floor());
        }
        let maze = Maze::new(
            grid,
            vec![Point::new(start.x, start.y, "S")],
            vec![Point::new(end.x, end.y, "G")],
        );
        maze.ok().filter(|_| start != end)
    }

    fn setup(
        &self,
        legend: &SourceLegend,
        order: AxisOrder,
        start: &Placement,
        end: &Placement,
    ) -> Option<Setup> {
        let maze = self.maze(legend, start.at, end.at)?;
        let span = |index: usize| self.code.lexemes[index].span.clone();
        let spans = |placement: &Placement| {
            placement
                .pairs
                .iter()
                .map(|pair| pair.lexemes.map(span))
                .collect()
        };
        let heights = self.size_constants(self.grid.height());
        let mut widths = self.size_constants(self.grid.width());
        widths.retain(|index| !heights.contains(index));
        let writer = SourceMazeWriter {
            text: self.text.clone(),
            grid: self.grid.clone(),
            legend: legend.clone(),
            order,
            start_spans: spans(start),
            end_spans: spans(end),
            width_spans: widths.iter().copied().map(span).collect(),
            height_spans: heights.iter().copied().map(span).collect(),
        };
        let rows: Vec<Vec<&str>> = self
            .grid
            .rows
            .iter()
            .map(|row| row.iter().map(String::as_str).collect())
            .collect();
        let sample = Case {
            excerpt: Some(writer.excerpt(&rows, &maze)),
            is_approximate: !legend.unknown.is_empty() || self.has_unread_table(),
            ..Case::new(maze.clone().into(), self.text.as_bytes().to_vec())
        };

        let rewritten: Vec<usize> = start
            .pairs
            .iter()
            .chain(&end.pairs)
            .flat_map(|pair| pair.lexemes)
            .chain(widths)
            .chain(heights)
            .collect();
        let named_count = self.points.starts.len() + self.points.ends.len();
        let has_other_queries = named_count > start.pairs.len() + end.pairs.len()
            && start.source != PointSource::ByMarks;
        // Another grid may share the points and the size, and keeps its own cells.
        let is_fixed = has_other_queries || self.grids.len() > 1;
        let given = if is_fixed {
            [PointSource::Apart; 2]
        } else {
            [start.source, end.source]
        };
        let summary = writer.summary(&maze, self.code.lexemes[self.grid.lexemes.start].line);
        let mut setup = Setup::new(sample, writer, given);
        setup.has_free_points = given == [PointSource::ByCoordinates; 2];
        setup.may_be_built_in = self.has_stray_numbers(&maze, &rewritten);
        setup.summary = Some(summary);
        if self.has_unread_table() {
            setup.doubt = Some(SetupDoubt::UnreadTable);
        } else if has_other_queries && self.grids.len() == 1 {
            setup.doubt = Some(SetupDoubt::OtherQueries);
        }
        Some(setup)
    }

    /// Whether another table of the same size may give each cell's h or cost, or a list of cells may give more walls.
    fn has_unread_table(&self) -> bool {
        self.has_cell_list
            || self.grids.iter().any(|other| {
                let name = other.name(self.code);
                let is_about_cells = names_h(name)
                    || name.to_lowercase().contains("cost")
                    || !other.has_few_symbols();
                other.span != self.grid.span
                    && (other.width(), other.height()) == (self.grid.width(), self.grid.height())
                    && is_about_cells
            })
    }

    /// The lexemes of constants such as `ROWS = 5` and `#define N 5` that are `length`.
    fn size_constants(&self, length: usize) -> Vec<usize> {
        let code = self.code;
        let is_constant = |&index: &usize| {
            let name = match code.before(index, 1) {
                "=" | "," | ":" => code.name_of(index),
                name => (code.before(index, 2) == "define").then_some(name),
            };
            code.whole_number(index) == Some(length as u32)
                && name.is_some_and(is_size)
                && !self.grid.lexemes.contains(&index)
        };
        (0..code.lexemes.len()).filter(is_constant).collect()
    }

    /// Whether a number that is not rewritten may be the size, the last index or a coordinate.
    fn has_stray_numbers(&self, maze: &Maze, rewritten: &[usize]) -> bool {
        let code = self.code;
        let sides = [maze.grid().width(), maze.grid().height()];
        let points = maze
            .starts()
            .iter()
            .chain(maze.ends())
            .flat_map(|point| [point.at.x, point.at.y]);
        let meaningful: Vec<u32> = sides
            .into_iter()
            .flat_map(|side| [side, side - 1, side * side])
            .chain(points)
            .collect();
        (0..code.lexemes.len()).any(|index| {
            let Some(number) = code
                .whole_number(index)
                .filter(|number| *number > 1 && meaningful.contains(number))
            else {
                return false;
            };
            let is_limit = code.before(index, 2) == "range" || code.before(index, 1) == "<";
            let counts_moves = is_limit && [4, 8].contains(&number) && !sides.contains(&number);
            !counts_moves
                && code.before(index, 1) != "**"
                && !rewritten.contains(&index)
                && !self.grid.lexemes.contains(&index)
        })
    }
}
