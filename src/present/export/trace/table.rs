//! A table for each start, in aligned text or in Markdown.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Detail, Tracer};
use crate::model::maze::Position;
use crate::present::explain::revisited;
use crate::search::{Entry, Measure, Outcome, Problem, Rules, Run, Sides, SpaceKind, Step};
use crate::support::text::{counted, grouped, printable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Plain,
    Markdown,
}

impl Markup {
    fn text(self, text: &str) -> String {
        let escaped = |c: char| match c {
            _ if self == Self::Plain => c.into(),
            '<' => "&lt;".into(),
            '&' => "&amp;".into(),
            _ if "\\`*_[]|#~$!>@:".contains(c) => format!("\\{c}"),
            _ => c.to_string(),
        };
        printable(text).chars().map(escaped).collect()
    }
}

struct Column {
    name: &'static str,
    /// Rows are written before later ones are known, so this is reckoned from the maze's size.
    width: usize,
    field: Field,
}

#[derive(Clone, Copy)]
enum Field {
    Step,
    Round,
    Limit,
    Place,
    Side,
    Parent,
    Number(Measure),
    Waiting,
    Frontier,
}

impl Field {
    fn of(self, run: &Run, Step { number, taken, .. }: &Step) -> String {
        match self {
            Self::Step => number.to_string(),
            Self::Round => run
                .round(*number)
                .map_or(0, |round| round.number)
                .to_string(),
            Self::Limit => run
                .round(*number)
                .map(|round| round.limit)
                .unwrap_or_default()
                .to_string(),
            Self::Place => run.space().name(taken.place),
            Self::Side => taken.side.name().into(),
            Self::Parent => taken
                .parent
                .map_or("-".into(), |parent| run.space().name(parent)),
            Self::Number(measure) => taken.value(measure).unwrap_or_default().to_string(),
            Self::Waiting => run.frontier_len(*number).to_string(),
            Self::Frontier => frontier(run, *number),
        }
    }
}

/// As students write it: `B(3), A(9)`, with the number that ranks each entry, if one does.
pub fn frontier(run: &Run, step: u32) -> String {
    const MOST_LISTED: usize = 30;
    let size = run.frontier_len(step);
    // Ranking a long frontier at every step would cost more than the search.
    let first = if size > 10 * MOST_LISTED {
        Vec::from_iter(run.due(step))
    } else {
        run.frontier(step, MOST_LISTED)
    };
    let item = |entry: &Entry| match run.rules().method().ranked_by() {
        Some(_) => format!("{}({})", run.space().name(entry.place), entry.key()),
        None => run.space().name(entry.place),
    };
    let more = (size > first.len()).then(|| format!("and {} more", grouped(size - first.len())));
    first
        .iter()
        .map(item)
        .chain(more)
        .collect::<Vec<_>>()
        .join(", ")
}

pub struct Table<'o> {
    markup: Markup,
    columns: Vec<Column>,
    /// The name of the last column, which is as wide as it needs to be.
    last: &'static str,
    out: &'o mut dyn Write,
}

impl<'o> Table<'o> {
    pub fn new(
        markup: Markup,
        problem: &Problem,
        rules: Rules,
        detail: Detail,
        out: &'o mut dyn Write,
    ) -> Self {
        let digits = |number: u64| number.to_string().len();
        let (places, cell, cost) = match problem {
            Problem::Maze(maze) => {
                let grid = maze.grid();
                let terrain = if grid.has_terrain() {
                    digits(grid.dearest().into())
                } else {
                    0
                };
                let cost = digits(grid.open_count().into())
                    + terrain
                    + if rules.has_fractions() { 4 } else { 0 };
                (
                    grid.open_count().into(),
                    Position::new(grid.width() - 1, grid.height() - 1)
                        .to_string()
                        .len(),
                    cost,
                )
            }
            Problem::Graph(graph) => {
                let amounts = graph
                    .edges()
                    .iter()
                    .map(|edge| edge.cost)
                    .chain(graph.nodes().map(|node| graph.h(node)));
                let cost = amounts
                    .map(|amount| amount.to_string().len() + 1)
                    .max()
                    .unwrap_or(0);
                (
                    graph.node_count() as u64,
                    graph
                        .nodes()
                        .map(|node| graph.name(node).width())
                        .max()
                        .unwrap_or(0),
                    cost,
                )
            }
        };
        let (method, count) = (
            rules.method(),
            digits(if rules.may_retake() {
                u64::from(rules.max_steps.0) - 1
            } else {
                places
            }),
        );
        let column = |name: &'static str, width: usize, field| Column {
            name,
            width: width.max(name.len()),
            field,
        };
        let mut columns = vec![column("step", count, Field::Step)];
        if method.bound.is_some() {
            columns.extend([
                column("round", 0, Field::Round),
                column("limit", cost, Field::Limit),
            ]);
        }
        columns.push(column(rules.noun(), cell, Field::Place));
        columns.extend((method.sides == Sides::Both).then(|| column("side", 5, Field::Side)));
        columns.push(column("from", cell, Field::Parent));
        columns.extend(
            method
                .measures()
                .iter()
                .map(|&measure| column(measure.name(), cost, Field::Number(measure))),
        );
        let last = match (rules.space_kind, detail) {
            (SpaceKind::Maze, Detail::Numbers) => "added",
            (SpaceKind::Graph | SpaceKind::States, Detail::Numbers) => "frontier",
            (_, Detail::Reasons) => "why",
        };
        columns.extend(match (rules.space_kind, detail) {
            (SpaceKind::Maze, _) => Some(column("waiting", count, Field::Waiting)),
            (SpaceKind::Graph | SpaceKind::States, Detail::Numbers) => None,
            (SpaceKind::Graph | SpaceKind::States, Detail::Reasons) => Some(column(
                "frontier",
                4 * (cell + cost + 3).min(10),
                Field::Frontier,
            )),
        });
        Self {
            markup,
            columns,
            last,
            out,
        }
    }

    fn row(&mut self, value: impl Fn(&Column) -> String, last: &str) -> io::Result<()> {
        let fields = self.columns.iter().map(|column| {
            let text = value(column);
            let padding = " ".repeat(column.width.saturating_sub(text.width()));
            if let Field::Frontier = column.field {
                text + &padding
            } else {
                padding + &text
            }
        });
        let fields: Vec<String> = fields.chain([last.to_owned()]).collect();
        match self.markup {
            Markup::Plain => writeln!(self.out, "{}", fields.join("  ").trim_end()),
            Markup::Markdown => writeln!(self.out, "| {} |", fields.join(" | ")),
        }
    }
}

impl Tracer for Table<'_> {
    fn begin(&mut self, run: &Run) -> io::Result<()> {
        if run.start_index() > 0 {
            writeln!(self.out)?;
        }
        let (start, rules) = (run.start(), self.markup.text(&run.rules().title()));
        let heading = format!(
            "Start {}: {rules}",
            self.markup.text(&start.written(run.rules().coordinates))
        );
        if self.markup == Markup::Plain {
            writeln!(self.out, "{heading}")?;
            return self.row(|column| column.name.into(), self.last);
        }
        writeln!(self.out, "### {heading}\n")?;
        self.row(|column| column.name.into(), self.last)?;
        self.row(|column| format!("{:->1$}", ":", column.width.max(2)), "---")
    }

    fn step(&mut self, run: &Run, step: &Step, why: Option<String>) -> io::Result<()> {
        let changes = why.unwrap_or_else(|| {
            if run.rules().space_kind == SpaceKind::Graph {
                return frontier(run, step.number);
            }
            let name = |entry: &Entry| run.space().name(entry.place);
            let updated = step
                .updated()
                .map(|entry| format!("{} ({})", name(entry), revisited(run.rules())));
            let cut_off = step
                .cut_off()
                .map(|entry| format!("{} (cut off)", name(entry)));
            step.added()
                .map(name)
                .chain(updated)
                .chain(cut_off)
                .collect::<Vec<_>>()
                .join(" ")
        });
        // Only a graph's names are users' text.
        let markup = if run.rules().space_kind == SpaceKind::Graph {
            self.markup
        } else {
            Markup::Plain
        };
        self.row(
            |column| markup.text(&column.field.of(run, step)),
            &markup.text(&changes),
        )
    }

    fn end(&mut self, run: &Run) -> io::Result<()> {
        let gap = if self.markup == Markup::Markdown {
            "\n"
        } else {
            ""
        };
        let steps = counted(run.steps(), "step");
        if let Some(Outcome::GaveUp(stopped)) = run.outcome() {
            return writeln!(self.out, "{gap}The search {stopped}.");
        }
        let Some(Outcome::Found { end, way, cost }) = run.outcome() else {
            return writeln!(self.out, "{gap}Path: none (no way out, after {steps})");
        };
        let shown = Some(self.markup.text(&way.to_string()))
            .filter(|text| !text.is_empty())
            .unwrap_or("\"\"".into());
        let end = self.markup.text(&run.space().name(*end));
        writeln!(
            self.out,
            "{gap}Path: {shown} (to {end} in {}, cost {cost}, {steps})",
            counted(way.moves(), "move")
        )
    }
}
