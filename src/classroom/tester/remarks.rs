//! The sentences that say how a program was read, and what its problems could not show.

use std::sync::Arc;

use super::attempt::Attempt;
use super::convention::{AnswerForm, Convention, LengthField, LengthUnit, ListStyle, Selector};
use super::drawing::Pen;
use super::trials::Trials;
use crate::model::graph::Graph;
use crate::model::maze::{Maze, PointKind};
use crate::search::{Coordinates, Corners, Guarantee, Rules};
use crate::support::text::{excerpt, listed};

const MAX_LABEL_COLUMNS: usize = 30;

/// How the sample was read, and a line for each answer that was checked.
pub fn on_reading(trials: &Trials, conventions: &[Convention]) -> Vec<String> {
    let log = trials.log();
    let checks = conventions
        .iter()
        .map(|&convention| format!("Checked: {}.", check(convention, &log)));
    trials
        .setup
        .summary
        .clone()
        .into_iter()
        .chain(checks)
        .collect()
}

fn check(convention: Convention, log: &[Arc<Attempt>]) -> String {
    let rules = convention.rules;
    let place_of = |selector: Selector| {
        let item = log.iter().find_map(|attempt| {
            selector.find(&attempt.sections.get(&convention.section)?.printout)
        });
        let label = item
            .map(|item| &item.label)
            .filter(|label| !label.is_empty());
        label
            .map(|label| format!(" after '{}'", excerpt(label, MAX_LABEL_COLUMNS)))
            .unwrap_or_default()
    };
    let number = |field: LengthField| {
        format!(
            "the number{}, as {}",
            place_of(field.selector),
            unit_name(field.unit, rules)
        )
    };
    let mut parts = vec![match convention.form {
        AnswerForm::Path(selector, style) => {
            format!("the path{}{}", place_of(selector), list_style(style, rules))
        }
        AnswerForm::Moves(selector) => format!("the moves{}", place_of(selector)),
        AnswerForm::Drawing(Pen::Glyph(glyph)) => format!(
            "the path drawn with {}",
            excerpt(&glyph.text(), MAX_LABEL_COLUMNS)
        ),
        AnswerForm::Drawing(Pen::Strokes) => "the path drawn with arrows or lines".to_owned(),
        AnswerForm::Order(selector, style) => {
            format!(
                "the list{}{}, as the order of {}",
                place_of(selector),
                list_style(style, rules),
                rules.algorithm.title()
            )
        }
        AnswerForm::Length(field) => number(field),
        AnswerForm::EachStart(_) => "the answer for each start".to_owned(),
    }];
    parts.extend(convention.length.map(number));
    if rules.space_kind.has_cells() {
        parts.push(moves(rules));
    }
    if !matches!(convention.form, AnswerForm::Order(..)) {
        let has_equal_moves = log
            .iter()
            .all(|attempt| rules.has_equal_moves(&attempt.case.problem));
        parts.push(match rules.guarantee() {
            Guarantee::Nothing(_) => format!("any path is right for {}", rules.algorithm.title()),
            _ if has_equal_moves => "it must be a shortest".to_owned(),
            Guarantee::FewestMoves => "it must have the fewest moves".to_owned(),
            Guarantee::Cheapest => "it must be a cheapest".to_owned(),
        });
    }
    parts.join("; ")
}

fn unit_name(unit: LengthUnit, rules: Rules) -> &'static str {
    match unit {
        LengthUnit::Cost => "the cost",
        LengthUnit::Moves => "the moves",
        LengthUnit::Places if rules.space_kind.has_cells() => "the cells",
        LengthUnit::Places => "the nodes",
        LengthUnit::CostWithStart => "the cost with the start's own",
        LengthUnit::TenfoldCost => "ten times the cost",
    }
}

/// The order in which a program that lists cells in `style` gives their numbers.
pub fn coordinates(style: ListStyle, rules: Rules) -> Coordinates {
    match (style.is_swapped, rules.coordinates) {
        (false, coordinates) => coordinates,
        (true, Coordinates::RowCol) => Coordinates::Xy,
        (true, Coordinates::Xy | Coordinates::XyUp) => Coordinates::RowCol,
    }
}

fn list_style(style: ListStyle, rules: Rules) -> String {
    let mut text = String::new();
    if rules.space_kind.has_cells() {
        text = format!(
            ", as {} from {}",
            coordinates(style, rules).pattern(),
            u8::from(style.counts_from_one)
        );
    }
    if style.is_reversed {
        text += ", backwards";
    }
    text + match (style.omits_start, style.omits_end) {
        (true, true) => ", without the start and the end",
        (true, false) => ", without the start",
        (false, true) => ", without the end",
        (false, false) => "",
    }
}

fn moves(rules: Rules) -> String {
    if !rules.diagonal {
        return "4 moves".to_owned();
    }
    let corners = match rules.corners {
        Corners::Keep => "never past a wall",
        Corners::Cut => "past one wall",
        Corners::Squeeze => "even between walls",
    };
    format!(
        "8 moves, a diagonal costing {} and going {corners}",
        rules.prices().diagonal
    )
}

/// What never varied among `attempts`, and the bugs that the sample's form would hide.
pub fn on_limits(trials: &Trials, attempts: &[Arc<Attempt>], rules: Rules) -> Vec<String> {
    let mut remarks = Vec::new();
    let mazes: Vec<&Maze> = attempts
        .iter()
        .filter_map(|attempt| attempt.case.problem.maze())
        .collect();
    let constants = if mazes.is_empty() {
        vec!["the start".to_owned(), "the end".to_owned()]
    } else {
        maze_constants(&mazes)
    };
    if !constants.is_empty() {
        remarks.push(format!("Never varied: {}.", listed(constants, "and")));
    }
    if trials
        .setup
        .sample
        .problem
        .graph()
        .is_some_and(Graph::has_h)
    {
        remarks.push("Every h was consistent, so no node had to be reopened.".to_owned());
    }
    if trials.plan.needs_way_out {
        remarks.push(format!(
            "Every {} had a way out; --no-way-out tries others too.",
            trials.setup.sample.problem.noun()
        ));
    }
    for (bugs, cause) in trials.family.hidden(rules) {
        let names = listed(bugs.iter().map(|bug| bug.name()), "and");
        remarks.push(format!("{cause}, which would hide {names}."));
    }
    remarks
}

fn maze_constants(mazes: &[&Maze]) -> Vec<String> {
    let mut constants = Vec::new();
    let sides = |maze: &Maze| (maze.grid().width(), maze.grid().height());
    let (width, height) = sides(mazes[0]);
    if mazes.iter().all(|maze| sides(maze) == (width, height)) {
        constants.push(format!("the size ({width}x{height})"));
    } else if mazes
        .iter()
        .all(|maze| maze.grid().width() == maze.grid().height())
    {
        constants.push("the square shape".to_owned());
    }
    for kind in [PointKind::Start, PointKind::End] {
        let point = |maze: &Maze| match kind {
            PointKind::Start => maze.starts()[0].at,
            PointKind::End => maze.ends()[0].at,
        };
        let from_far_corner = |maze: &Maze| {
            (
                maze.grid().width() - point(maze).x,
                maze.grid().height() - point(maze).y,
            )
        };
        if mazes.iter().all(|maze| point(maze) == point(mazes[0])) {
            constants.push(format!("the {kind}"));
        } else if mazes
            .iter()
            .all(|maze| from_far_corner(maze) == from_far_corner(mazes[0]))
        {
            constants.push(format!("the {kind}'s corner"));
        }
    }
    constants
}
