//! Which columns the table of a trace has, how wide they are, and what goes in them.

use unicode_width::UnicodeWidthStr;

use super::writer::TraceDetail;
use crate::model::graph::Graph;
use crate::model::maze::{Grid, Position};
use crate::present::export::frontier_text::frontier_text;
use crate::search::{Measure, Place, Problem, Puzzle, PuzzleKind, Rules, Run, Sides, Step};

/// What a column shows about each step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepField {
    Number,
    Round,
    Limit,
    Place,
    Side,
    Parent,
    Action,
    Measure(Measure),
    FrontierLength,
    Frontier,
}

impl StepField {
    /// This field's value for `step`.
    pub fn text(self, run: &Run, step: &Step<Place>) -> String {
        let taken = &step.taken;
        match self {
            Self::Number => step.number.to_string(),
            Self::Round => {
                let number = run.round(step.number).map(|round| round.number);
                number.unwrap_or_default().to_string()
            }
            Self::Limit => {
                let limit = run.round(step.number).map(|round| round.limit);
                limit.unwrap_or_default().to_string()
            }
            Self::Place => run.space().name(taken.at),
            Self::Side => taken.side.name().into(),
            Self::Parent => match taken.parent {
                Some(parent) => run.space().name(parent),
                None => "-".into(),
            },
            Self::Action => run.action_to(taken).unwrap_or("-").into(),
            Self::Measure(measure) => taken.value(measure).unwrap_or_default().to_string(),
            Self::FrontierLength => run.frontier_len(step.number).to_string(),
            Self::Frontier => frontier_text(run, step.number),
        }
    }
}

/// A column that is padded to a fixed width.
pub struct TraceColumn {
    pub heading: &'static str,
    pub width: usize,
    pub field: StepField,
}

impl TraceColumn {
    fn new(heading: &'static str, width: usize, field: StepField) -> Self {
        Self {
            heading,
            width: width.max(heading.len()),
            field,
        }
    }

    /// Pads `text` to the column's width: the frontier on the right, and the rest on the left.
    pub fn pad(&self, text: String) -> String {
        let padding = " ".repeat(self.width.saturating_sub(text.width()));
        if self.field == StepField::Frontier {
            text + &padding
        } else {
            padding + &text
        }
    }
}

/// Every column but the last, which is as wide as its text.
pub fn fixed_columns(problem: &Problem, rules: Rules, detail: TraceDetail) -> Vec<TraceColumn> {
    let widths = match problem {
        Problem::Maze(maze) => ValueWidths::for_grid(maze.grid(), rules),
        Problem::Graph(graph) => ValueWidths::for_graph(graph),
        Problem::Puzzle(puzzle) => ValueWidths::for_puzzle(puzzle, rules),
    };
    let count_width = if rules.may_give_up() {
        digit_count(u64::from(rules.max_steps.0) - 1)
    } else {
        digit_count(problem.place_count().into())
    };
    let method = rules.method();

    let mut columns = Vec::new();
    let mut add = |heading, width, field| columns.push(TraceColumn::new(heading, width, field));
    add("step", count_width, StepField::Number);
    if method.bound.is_some() {
        add("round", 0, StepField::Round);
        add("limit", widths.cost, StepField::Limit);
    }
    add(rules.place_noun(), widths.place, StepField::Place);
    if method.sides == Sides::Both {
        add("side", "start".len(), StepField::Side);
    }
    add("from", widths.place, StepField::Parent);
    if let Some(puzzle) = problem.puzzle() {
        add("action", action_width(puzzle, rules), StepField::Action);
    }
    for &measure in method.measures() {
        add(measure.name(), widths.cost, StepField::Measure(measure));
    }
    if rules.space_kind.has_directions() {
        add("waiting", count_width, StepField::FrontierLength);
    } else if detail == TraceDetail::Reasons {
        // The explanation takes the last column, so the frontier gets room for four entries here.
        let entry_width = (widths.place + widths.cost + 3).min(10);
        add("frontier", 4 * entry_width, StepField::Frontier);
    }
    columns
}

pub fn last_column_heading(rules: Rules, detail: TraceDetail) -> &'static str {
    match detail {
        TraceDetail::Reasons => "why",
        TraceDetail::Numbers if rules.space_kind.has_directions() => "added",
        TraceDetail::Numbers => "frontier",
    }
}

/// How wide the values are likely to be. Each row is written before the later ones are known, so
/// the widths are estimated from the problem.
struct ValueWidths {
    place: usize,
    cost: usize,
}

impl ValueWidths {
    fn for_grid(grid: &Grid, rules: Rules) -> Self {
        let mut cost = digit_count(grid.open_count().into());
        if grid.has_terrain() {
            cost += digit_count(grid.max_cell_cost().into());
        }
        if rules.has_fractions() {
            cost += ".414".len();
        }
        let last_cell = Position::new(grid.width() - 1, grid.height() - 1);
        Self {
            place: last_cell.to_string().len(),
            cost,
        }
    }

    fn for_puzzle(puzzle: &Puzzle, rules: Rules) -> Self {
        let start = puzzle.name(puzzle.starts()[0].place, rules.coordinates);
        let start_width = start.unwrap_or_default().width();
        match puzzle.kind() {
            PuzzleKind::Tiles(_) => Self {
                place: start_width,
                cost: 2,
            },
            // Each variable may grow by a digit or a sign, and h may have a decimal.
            PuzzleKind::Rules(rules) => Self {
                place: start_width + rules.variables.len().max(2),
                cost: if puzzle.has_h() { "10.5".len() } else { 2 },
            },
            PuzzleKind::Tour(tour) => {
                let in_maze = Self::for_grid(tour.maze().grid(), rules);
                Self {
                    place: start_width + in_maze.place - "0,0".len(),
                    cost: in_maze.cost,
                }
            }
        }
    }

    fn for_graph(graph: &Graph) -> Self {
        let edge_costs = graph.edges().iter().map(|edge| edge.cost);
        let estimates = graph.nodes().flat_map(|node| graph.every_h(node));
        // The extra digit is for sums.
        let cost_widths = edge_costs
            .chain(estimates)
            .map(|cost| cost.to_string().len() + 1);
        let name_widths = graph.nodes().map(|node| graph.name(node).width());
        Self {
            place: name_widths.max().unwrap_or(0),
            cost: cost_widths.max().unwrap_or(0),
        }
    }
}

fn action_width(puzzle: &Puzzle, rules: Rules) -> usize {
    let widest = match puzzle.kind() {
        PuzzleKind::Rules(rules) => rules.actions.iter().map(|action| action.name.width()).max(),
        PuzzleKind::Tiles(_) | PuzzleKind::Tour(_) => rules
            .directions()
            .map(|direction| direction.word().len())
            .max(),
    };
    widest.unwrap_or(0)
}

fn digit_count(number: u64) -> usize {
    number.to_string().len()
}
